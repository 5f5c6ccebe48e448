//! The address that a caller gives.

use url::Url;

use crate::base::error::{Error, Result};
use crate::base::text::{clip, one_line};
use crate::reader::messages;
use crate::reader::view::Fragment;

const MAX_ADDRESS_BYTES: usize = 8192;

/// What decides which page is loaded. The rest of a fragment only chooses from that page.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    /// Without a fragment.
    pub url: Url,
    /// For the page's scripts.
    pub route: Option<String>,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        let invalid = |message| Error::new(400, "INVALID_URL", message);
        if text.len() > MAX_ADDRESS_BYTES {
            return Err(invalid(messages::long_address(MAX_ADDRESS_BYTES)));
        }
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| invalid(messages::bad_address(clip(&one_line(text), 200))))?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err(invalid(messages::login_in_address()));
        }
        Ok(Self::of(url))
    }

    pub fn of(mut url: Url) -> Self {
        let route = Fragment::parse(url.fragment().unwrap_or_default()).route;
        url.set_fragment(None);
        // `#/` is where a page starts without being told.
        Self { url, route: route.filter(|route| !route.trim_matches(['!', '/']).is_empty()) }
    }

    /// Where a redirect leads. As in a browser, the route is kept unless the new address has its own.
    pub fn moved(&self, to: Url) -> Self {
        let Self { url, route } = Self::of(to);
        Self { url, route: route.or_else(|| self.route.clone()) }
    }

    pub fn with_route(&self) -> Url {
        let mut url = self.url.clone();
        url.set_fragment(self.route.as_deref());
        url
    }
}
