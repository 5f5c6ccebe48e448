//! What is sent to a site, and which replies are taken.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::decode::Media;
use super::messages;
use super::page::{MAX_BYTES, readable};
use crate::base::error::{Error, Result};
use crate::base::text::{clip, one_line};

const MAX_REDIRECTS: usize = 5;
const MAX_ADDRESS_BYTES: usize = 8192;

/// All that a site is told. Many sites refuse an agent that does not start as a browser's does.
const HEADERS: [(&str, &str); 2] = [
    (
        "user-agent",
        "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 dsh-sextant",
    ),
    ("accept", "text/html,application/xhtml+xml,text/*;q=0.9,application/json;q=0.9,*/*;q=0.5"),
];

#[derive(Deserialize, TS)]
pub struct PageAddress {
    /// As it was asked for, or as a redirect gave it.
    pub url: String,
    /// The addresses that redirected to it, in order.
    pub via: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageRequest {
    /// Absolute, and without its fragment.
    pub url: String,
    pub headers: Vec<(&'static str, &'static str)>,
    pub allow_hosts: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageBody {
    pub max_bytes: usize,
    /// Whether asking again should get a new reply, as from an API.
    pub changes: bool,
}

pub fn request(PageAddress { url, via }: PageAddress, allow_hosts: Vec<String>) -> Result<PageRequest> {
    let invalid = |message| Error::new(400, "INVALID_URL", message);
    if via.len() > MAX_REDIRECTS {
        return Err(Error::new(502, "TOO_MANY_REDIRECTS", messages::too_many_redirects(MAX_REDIRECTS)));
    }
    if url.len() > MAX_ADDRESS_BYTES {
        return Err(invalid(messages::long_address(MAX_ADDRESS_BYTES)));
    }
    let from = via.last().and_then(|from| Url::parse(from).ok());
    let parsed = Url::options().base_url(from.as_ref()).parse(&url).ok();
    let mut parsed = parsed
        .filter(|parsed| matches!(parsed.scheme(), "http" | "https"))
        .ok_or_else(|| invalid(messages::bad_address(clip(&one_line(&url), 200))))?;
    if !parsed.username().is_empty() || parsed.password().is_some() {
        return Err(invalid(messages::login_in_address()));
    }
    parsed.set_fragment(None);
    Ok(PageRequest { url: parsed.into(), headers: HEADERS.into(), allow_hosts })
}

/// Refuses a binary type before its body is downloaded.
pub fn body(content_type: &str) -> Result<PageBody> {
    let media = readable(Media::of(content_type), content_type)?;
    Ok(PageBody { max_bytes: MAX_BYTES, changes: media == Media::Data })
}
