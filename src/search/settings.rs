//! The `search` section of the settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::engines::{self, Address, ENGINES, Engine, Kind};
use super::messages;
use super::query::{Region, Safe, Site};
use crate::base::message::Message;
use crate::base::section::{Section, Stricter};

pub const MAX_RESULTS: usize = 50;
const MAX_BLEND: usize = 3;
const MAX_LIST: usize = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchSettings {
    pub enabled: bool,
    /// The "Default search" switch: whether Sextant serves `web_search`.
    pub takeover: bool,
    /// No other service is asked, whatever its own switch says.
    pub bing_only: bool,
    /// From 1 to 50. `web_search` may ask for fewer.
    pub max_results: usize,
    /// How many services are asked at once, from 1 to 3.
    pub blend: usize,
    /// Written like the value of `site:`, or as an address.
    pub blocked_sites: Vec<String>,
    pub region: Region,
    pub safe: Safe,
    /// Engine ids. Those left out follow in their default order.
    pub order: Vec<String>,
    /// What the user moved on the page, applied in turn to that order.
    pub moves: Vec<Move>,
    pub timeouts: Timeouts,
    pub engines: BTreeMap<String, EngineSettings>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "MoveSide")]
pub enum Side {
    Before,
    After,
}

/// `engine` is asked before, or after, `other`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "EngineMove")]
pub struct Move {
    pub engine: String,
    pub side: Side,
    pub other: String,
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
        Self {
            enabled: true,
            takeover: true,
            bing_only: false,
            max_results: 10,
            blend: 1,
            blocked_sites: Vec::new(),
            region: Region::default(),
            safe: Safe::default(),
            order: Vec::new(),
            moves: Vec::new(),
            timeouts: Timeouts::default(),
            engines: BTreeMap::new(),
        }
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

/// The engines that work with nothing set up.
pub fn keyless() -> impl Iterator<Item = &'static Engine> {
    ENGINES.iter().copied().filter(|engine| !engine.needs_key() && engine.service.base.is_some())
}

/// The dotted path of one of an engine's settings.
pub fn path_of(engine: &Engine, field: &str) -> String {
    format!("search.engines.{}.{field}", engine.id)
}

impl SearchSettings {
    pub fn engine(&self, id: &str) -> &EngineSettings {
        const UNSET: &EngineSettings =
            &EngineSettings { enabled: None, use_key: false, key_name: None, base_url: None, gap_ms: None };
        self.engines.get(id).unwrap_or(UNSET)
    }

    /// The engine's own switch.
    pub fn is_switched_on(&self, engine: &Engine) -> bool {
        self.engine(engine.id).enabled.unwrap_or(!engine.needs_key())
    }

    pub fn is_barred(&self, engine: &Engine) -> bool {
        self.bing_only && !engine.is_bing()
    }

    /// Whether the user lets this engine see queries.
    pub fn allows(&self, engine: &Engine) -> bool {
        self.enabled && self.is_switched_on(engine) && !self.is_barred(engine)
    }

    pub fn blocked(&self) -> Vec<Site> {
        self.blocked_sites.iter().filter_map(|site| Site::to_block(site)).collect()
    }
}

fn require(holds: bool, why: impl FnOnce() -> Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(why()) }
}

/// The address in an engine's `baseUrl`. That of the user's own instance is read as people paste it.
pub fn address(engine: &Engine, text: &str) -> Result<Url, Message> {
    let (url, has_login) = match engine.service.base {
        None => Address::parse(text).map(|Address { url, login }| (url, login.is_some())),
        Some(_) => Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https")).map(|url| {
            let has_login = !url.username().is_empty() || url.password().is_some();
            (url, has_login)
        }),
    }
    .ok_or_else(messages::not_an_address)?;
    require(!has_login, messages::login_in_address).map(|()| url)
}

impl EngineSettings {
    fn validate(&self, engine: &Engine) -> Result<(), Message> {
        self.base_url.as_deref().map(|text| address(engine, text)).transpose()?;
        let is_a_name = |name: &str| {
            name.starts_with(|c: char| !c.is_ascii_digit())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        require(self.key_name.as_deref().is_none_or(is_a_name), messages::not_a_key_name)?;
        require(self.gap_ms.is_none_or(|ms| ms <= 60_000), messages::gap_range)
    }
}

impl Section for SearchSettings {
    // Not a keyed engine's address or key name: with those, a page could send any secret anywhere.
    const PAGE_WRITABLE: &[&str] = &[
        "enabled",
        "takeover",
        "bingOnly",
        "maxResults",
        "blend",
        "blockedSites",
        "region",
        "safe",
        "order",
        "timeouts.*",
        "engines.*.enabled",
        "engines.*.useKey",
        "engines.searxng.baseUrl",
    ];

    fn validate(&self) -> Result<(), Message> {
        require((1..=MAX_RESULTS).contains(&self.max_results), || messages::result_count_range(MAX_RESULTS))?;
        require((1..=MAX_BLEND).contains(&self.blend), || messages::blend_range(MAX_BLEND))?;
        let Timeouts { html, rss, api, browser, total } = self.timeouts;
        let in_range = [html, rss, api, browser, total].iter().all(|ms| (100..=120_000).contains(ms));
        require(in_range, messages::timeout_range)?;
        require(self.blocked_sites.len().max(self.moves.len()) <= MAX_LIST, || messages::too_many_entries(MAX_LIST))?;
        for site in &self.blocked_sites {
            require(Site::to_block(site).is_some(), || messages::not_a_site(site))?;
        }
        let find = |id: &str| engines::find(id).map_err(|error| error.message);
        for id in self.order.iter().chain(self.moves.iter().flat_map(|moved| [&moved.engine, &moved.other])) {
            find(id)?;
        }
        require(self.order.iter().enumerate().all(|(at, id)| !self.order[..at].contains(id)), messages::named_twice)?;
        self.engines.iter().try_for_each(|(id, chosen)| chosen.validate(find(id)?))
    }

    fn stricter(path: &[&str]) -> Stricter {
        match path {
            ["bingOnly"] => Stricter::Is(true.into()),
            ["safe"] => Stricter::Is("strict".into()),
            // It may have been meant to switch any of them off.
            ["engines"] => Stricter::Halt,
            _ => Stricter::Off,
        }
    }
}
