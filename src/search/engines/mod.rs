//! The engines. Each is one file and one line of [`ENGINES`]; settings, the page and the CLI derive from that.

mod ask;
mod bing;
mod bing_rss;
mod bocha;
mod brave;
mod browser;
mod doubao;
mod duckduckgo;
mod exa;
mod html;
mod perplexity;
mod reply;
mod searxng;
mod serper;
mod so360;
mod tavily;
mod yuanbao;

pub use ask::{Ask, Limit, Request, USER_AGENT};
pub use reply::{Reading, Reply};

use super::query::Query;
use crate::base::error::{Error, Result};

/// In their default order, except that engines in use with a key or an address go first.
pub const ENGINES: &[&Engine] = &[
    &yuanbao::ENGINE,
    &doubao::ENGINE,
    &bocha::ENGINE,
    &brave::ENGINE,
    &serper::ENGINE,
    &perplexity::ENGINE,
    &searxng::ENGINE,
    &bing::ENGINE,
    &bing_rss::ENGINE,
    &tavily::ENGINE,
    &exa::ENGINE,
    &duckduckgo::ENGINE,
    &so360::ENGINE,
    &browser::ENGINE,
];

pub fn find(id: &str) -> Result<&'static Engine> {
    ENGINES.iter().copied().find(|engine| engine.id == id).ok_or_else(|| {
        Error::invalid(format!(
            "there is no engine `{id}`; the engines are {}",
            ENGINES.iter().map(|engine| engine.id).collect::<Vec<_>>().join(", ")
        ))
    })
}

/// Decides the timeout, and how failures and redirects are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "EngineKind")]
pub enum Kind {
    Html,
    Rss,
    Api,
    Browser,
}

pub struct Engine {
    pub id: &'static str,
    pub name: &'static str,
    /// Who sees the query.
    pub vendor: &'static str,
    pub kind: Kind,
    pub service: Service,
    pub key: Option<Key>,
    pub limit: Limit,
    pub counts: Counts,
    /// Whether its rows can be decoys.
    pub judged: bool,
    /// Whether it wants its home page's cookies before a search.
    pub needs_cookies: bool,
    /// Redirects to other hosts are followed within this domain only.
    pub domain: Option<&'static str>,
    /// The engine whose `baseUrl` it follows unless given its own.
    pub shares_address_with: Option<&'static str>,
    /// Bytes that may settle the outcome, which makes it worth reading the reply before it is complete.
    pub read_early_at: Option<&'static str>,
    pub request: fn(&Ask) -> Request,
    pub read: fn(&Reply) -> Reading,
}

#[derive(Clone, Copy)]
pub struct Service {
    /// `None` when the user supplies the address.
    pub base: Option<&'static str>,
    pub filters: Filters,
    pub pace: Pace,
}

pub struct Key {
    /// Conventional names in the environment or DSH's credentials. A key is saved under the first.
    pub names: &'static [&'static str],
    /// Where to get one.
    pub link: &'static str,
    /// The service that answers without a key, if there is one.
    pub without: Option<Service>,
}

/// The filters that an engine can be relied on to apply.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize, ts_rs::TS)]
pub struct Filters {
    /// How many `site:` and `-site:` it takes.
    pub sites: usize,
    pub excluded: usize,
    /// Whether it takes both at once.
    pub mixed: bool,
    pub dates: bool,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub at_once: usize,
    /// Between the starts of two searches.
    pub gap_ms: u64,
}

/// The result counts that an engine accepts: multiples of `step` up to `max`.
#[derive(Clone, Copy)]
pub struct Counts {
    pub step: usize,
    pub max: usize,
}

impl Filters {
    pub const NONE: Self = Self { sites: 0, excluded: 0, mixed: false, dates: false };
    pub const SITES: Self = Self { sites: 10, excluded: 10, mixed: true, dates: false };
    pub const ALL: Self = Self { dates: true, ..Self::SITES };

    pub fn honours_sites(&self, query: &Query) -> bool {
        query.sites.len() <= self.sites
            && query.excluded.len() <= self.excluded
            && (self.mixed || query.sites.is_empty() || query.excluded.is_empty())
    }

    pub fn honours_dates(&self, query: &Query) -> bool {
        self.dates || !query.has_dates()
    }

    pub fn honours(&self, query: &Query) -> bool {
        self.honours_sites(query) && self.honours_dates(query)
    }
}

impl Service {
    const fn at(base: &'static str, filters: Filters) -> Self {
        Self { base: Some(base), filters, pace: Pace { at_once: 5, gap_ms: 0 } }
    }

    const fn paced(self, at_once: usize, gap_ms: u64) -> Self {
        Self { pace: Pace { at_once, gap_ms }, ..self }
    }
}

impl Key {
    const fn required(names: &'static [&'static str], link: &'static str) -> Option<Self> {
        Some(Self { names, link, without: None })
    }
}

impl Counts {
    const fn up_to(max: usize) -> Self {
        Self { step: 1, max }
    }

    /// The smallest legal count that covers `wanted`.
    pub fn covering(self, wanted: usize) -> usize {
        wanted.next_multiple_of(self.step).min(self.max)
    }
}

impl Engine {
    pub fn needs_key(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.without.is_none())
    }

    /// An engine with the usual traits of its kind, for the definitions to start from.
    const fn new(
        id: &'static str,
        name: &'static str,
        kind: Kind,
        service: Service,
        request: fn(&Ask) -> Request,
        read: fn(&Reply) -> Reading,
    ) -> Self {
        Self {
            id,
            name,
            vendor: name,
            kind,
            service,
            key: None,
            limit: Limit::chars(400),
            counts: Counts::up_to(10),
            judged: !matches!(kind, Kind::Api),
            needs_cookies: false,
            domain: None,
            shares_address_with: None,
            read_early_at: None,
            request,
            read,
        }
    }
}
