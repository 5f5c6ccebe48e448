//! The address of the user's own instance, as people paste it.

use percent_encoding::percent_decode_str;
use url::{Host, Url};

use crate::base::address::is_private_host;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    /// The instance's folder, ending in `/`. Parsing it again changes nothing.
    pub url: Url,
    /// `user:password`, if the address held one.
    pub login: Option<String>,
}

/// Pages of an instance, whose address is what people have at hand.
const PAGES: [&str; 3] = ["/search", "/preferences", "/stats"];

impl Address {
    /// `None` unless it is an HTTP or HTTPS address.
    pub fn parse(pasted: &str) -> Option<Self> {
        let pasted = pasted.trim();
        let has_scheme = pasted.split('?').next()?.contains("://");
        let mut url = if has_scheme { Url::parse(pasted).ok()? } else { with_scheme(pasted)? };
        matches!(url.scheme(), "http" | "https").then_some(())?;

        let decode = |part| percent_decode_str(part).decode_utf8_lossy();
        let login = (!url.username().is_empty() || url.password().is_some())
            .then(|| format!("{}:{}", decode(url.username()), decode(url.password().unwrap_or_default())));
        url.set_username("").and(url.set_password(None)).ok()?;

        let folder = PAGES.iter().find_map(|page| url.path().strip_suffix(page)).unwrap_or(url.path());
        url.set_path(&format!("{}/", folder.trim_end_matches('/')));
        // The parameters of a result page belong to that one search; any others are meant for every search.
        if url.query_pairs().any(|(name, _)| name == "q" || name == "format") {
            url.set_query(None);
        }
        url.set_fragment(None);
        Some(Self { url, login })
    }
}

/// An instance on one's own machine or network, or on a port of its own, seldom has a certificate.
fn with_scheme(bare: &str) -> Option<Url> {
    let mut url = Url::parse(&format!("https://{bare}")).ok()?;
    let is_local = match url.host()? {
        Host::Domain(name) if name.contains('.') => is_private_host(&url),
        // One word alone is more likely a slip than a host.
        Host::Domain(name) => (name == "localhost" || url.port().is_some()).then_some(true)?,
        Host::Ipv4(_) | Host::Ipv6(_) => true,
    };
    if is_local || url.port().is_some_and(|port| port != 8443) {
        url.set_scheme("http").ok()?;
    }
    Some(url)
}
