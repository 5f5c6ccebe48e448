//! What all searches share of the network: open requests, each host's pace, and our visit to each site.

use std::collections::HashMap;

use url::Url;

use crate::base::env::Time;
use crate::base::request::{Client, Jar, Lane, Request};
use crate::search::browser::Render;
use crate::search::endpoint::Endpoint;

/// What a site has given us: its cookies, and where its home page led.
#[derive(Default)]
pub struct Visit {
    pub cookies: Jar,
    pub origin: Option<Url>,
    /// Until then, the home page need not be fetched again.
    pub good_until: u64,
    /// An attempt is fetching the home page.
    pub starting: bool,
}

#[derive(Default)]
pub struct Network {
    pub client: Client,
    /// For the shim to carry out.
    pub renders: Vec<Render>,
    /// A number for this process, for a service that meters by one.
    pub session: Option<u64>,
    lanes: HashMap<(u64, bool), Lane>,
    visits: HashMap<u64, Visit>,
}

impl Network {
    pub fn lane(&mut self, endpoint: &Endpoint) -> &mut Lane {
        self.lanes.entry((endpoint.host, endpoint.is_browser())).or_default()
    }

    pub fn visit(&mut self, endpoint: &Endpoint) -> &mut Visit {
        self.visits.entry(endpoint.host).or_default()
    }

    pub fn send(&mut self, endpoint: &Endpoint, request: Request, now: Time) -> u32 {
        let Some(browser) = &endpoint.browser else {
            let cookies = self.visit(endpoint).cookies.header(now);
            return self.client.send(request.optional_header("cookie", cookies));
        };
        let id = self.client.new_id();
        self.renders.push(browser.render(id, &request, endpoint.timeout_ms));
        id
    }
}
