//! A search's request, as a page for the browser.

use serde::Serialize;
use ts_rs::TS;

use crate::base::browser::PageToRender;
pub use crate::base::browser::{Browser, VARIABLES};
use crate::base::request::Request;

/// Far above any result page.
const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize, TS)]
pub struct Render {
    pub id: u32,
    pub page: PageToRender,
}

impl Browser {
    pub fn render(&self, id: u32, request: &Request, timeout_ms: u64) -> Render {
        let language = request.headers.iter().find(|(name, _)| *name == "accept-language").map(|(_, list)| &**list);
        // The user may have set the engine's address to one of their own.
        let own_host = request.url.host_str().map(String::from);
        let mut page = self.page(&request.url, language, own_host.as_slice(), MAX_BYTES);
        // Takes what has loaded by then, before the search would give up on it.
        page.limit_ms = timeout_ms * 2 / 3;
        Render { id, page }
    }
}
