//! The `search` section of the settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::engines::{self, Kind};
use crate::base::section::Section;

pub const MAX_RESULTS: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchSettings {
    pub enabled: bool,
    /// The "Default search" switch: whether Sextant serves `web_search`.
    pub takeover: bool,
    /// From 1 to 50. `web_search` may ask for fewer.
    pub max_results: usize,
    /// Engine ids. Those left out follow in their default order.
    pub order: Vec<String>,
    pub timeouts: Timeouts,
    pub engines: BTreeMap<String, EngineSettings>,
}

/// In milliseconds, from 100 to 120,000.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Timeouts {
    pub html: u64,
    pub rss: u64,
    pub api: u64,
    pub browser: u64,
    pub total: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct EngineSettings {
    /// Unset, an engine is on unless it needs a key.
    pub enabled: Option<bool>,
    /// For an engine that also works without its key: send the key, and be billed.
    pub use_key: bool,
    /// The key's name in DSH's credentials or the environment, in place of the conventional ones.
    pub key_name: Option<String>,
    pub base_url: Option<String>,
    /// The least time between two searches, in place of the engine's own.
    pub gap_ms: Option<u64>,
}

impl Default for SearchSettings {
    fn default() -> Self {
        let timeouts = Timeouts::default();
        Self { enabled: true, takeover: true, max_results: 10, order: Vec::new(), timeouts, engines: BTreeMap::new() }
    }
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { html: 7_000, rss: 6_000, api: 10_000, browser: 22_000, total: 28_000 }
    }
}

impl Timeouts {
    pub fn of(&self, kind: Kind) -> u64 {
        match kind {
            Kind::Html => self.html,
            Kind::Rss => self.rss,
            Kind::Api => self.api,
            Kind::Browser => self.browser,
        }
    }
}

impl SearchSettings {
    pub fn engine(&self, id: &str) -> &EngineSettings {
        const UNSET: &EngineSettings =
            &EngineSettings { enabled: None, use_key: false, key_name: None, base_url: None, gap_ms: None };
        self.engines.get(id).unwrap_or(UNSET)
    }
}

fn require(holds: bool, why: &str) -> Result<(), crate::base::message::Message> {
    if holds { Ok(()) } else { Err(why.into()) }
}

impl Section for SearchSettings {
    // Not a keyed engine's address or key name: with those, a page could send any secret anywhere.
    const PAGE_WRITABLE: &[&str] = &[
        "enabled",
        "takeover",
        "maxResults",
        "order",
        "timeouts.*",
        "engines.*.enabled",
        "engines.*.useKey",
        "engines.searxng.baseUrl",
    ];

    fn validate(&self) -> Result<(), crate::base::message::Message> {
        require((1..=MAX_RESULTS).contains(&self.max_results), "the result count must be from 1 to 50")?;
        let Timeouts { html, rss, api, browser, total } = self.timeouts;
        let in_range = [html, rss, api, browser, total].iter().all(|ms| (100..=120_000).contains(ms));
        require(in_range, "a timeout must be from 100 to 120000 milliseconds")?;
        for id in self.order.iter().chain(self.engines.keys()) {
            engines::find(id).map_err(|error| error.message)?;
        }
        let repeats = self.order.iter().enumerate().any(|(at, id)| self.order[..at].contains(id));
        require(!repeats, "the order names an engine twice")?;
        for engine in self.engines.values() {
            let plain = |url: Url| {
                matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none()
            };
            let address = engine.base_url.as_deref().is_none_or(|url| Url::parse(url).is_ok_and(plain));
            require(address, "the address must start with http:// or https:// and hold no user name or password")?;
            let name = engine.key_name.as_deref().is_none_or(|name| {
                name.starts_with(|c: char| !c.is_ascii_digit())
                    && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            });
            require(name, "this is the name of the key, such as BRAVE_API_KEY, and not the key itself")?;
            require(engine.gap_ms.is_none_or(|ms| ms <= 60_000), "the gap must be at most 60000 milliseconds")?;
        }
        Ok(())
    }
}
