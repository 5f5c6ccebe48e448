//! The `reader` section of the settings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Host;

use super::messages;
use crate::base::message::Message;
use crate::base::section::Section;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ReaderSettings {
    pub enabled: bool,
    /// Whether a search visits its top results.
    pub passages: bool,
    /// Whether Sextant answers `web_fetch`.
    pub fetch: bool,
    /// Whether a page that needs its scripts is opened in the user's browser.
    pub render: bool,
    /// Hosts that are read although their address is not public.
    pub allow_hosts: Vec<String>,
}

impl Default for ReaderSettings {
    fn default() -> Self {
        Self { enabled: true, passages: true, fetch: true, render: true, allow_hosts: Vec::new() }
    }
}

impl Section for ReaderSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "passages", "fetch", "render"];

    fn validate(&self) -> Result<(), Message> {
        let bad = self.allow_hosts.iter().find(|host| hostname(host).is_none());
        bad.map_or(Ok(()), |host| Err(messages::bad_allowed_host(host)))
    }
}

impl ReaderSettings {
    /// `allow_hosts`, spelt as in a parsed address.
    pub fn allowed_hostnames(&self) -> Vec<String> {
        self.allow_hosts.iter().filter_map(|host| hostname(host)).collect()
    }
}

fn hostname(host: &str) -> Option<String> {
    let parsed = Host::parse(host.trim()).or_else(|_| Host::parse(&format!("[{}]", host.trim()))).ok();
    parsed.filter(|_| !host.contains('*')).map(|host| host.to_string())
}
