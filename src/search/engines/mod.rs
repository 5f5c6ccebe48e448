//! The engines. Each is one file and one line of [`ENGINES`]; settings, the page and the CLI derive from that.

mod address;
mod ask;
mod bing;
mod bing_rss;
mod bocha;
mod brave;
mod browser;
mod deepseek;
mod doubao;
mod duckduckgo;
mod exa;
mod github;
mod html;
mod json;
mod keenable;
mod mcp;
pub(super) mod messages;
mod parallel;
mod perplexity;
mod reply;
mod searxng;
mod serper;
mod so360;
mod stackexchange;
mod tavily;
mod yuanbao;

pub use address::Address;
pub use ask::{Ask, Limit, USER_AGENT};
pub use reply::{Reading, Reply};

use super::outcome::Failure;
use super::query::Query;
use super::row::Row;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
pub use crate::base::request::Request;

/// In their default order, except that engines in use with a key or an address go first.
pub const ENGINES: &[&Engine] = &[
    &yuanbao::ENGINE,
    &doubao::ENGINE,
    &bocha::ENGINE,
    &brave::ENGINE,
    &serper::ENGINE,
    &perplexity::ENGINE,
    &deepseek::ENGINE,
    &searxng::ENGINE,
    &github::ENGINE,
    &stackexchange::ENGINE,
    &bing::ENGINE,
    &bing_rss::ENGINE,
    &keenable::ENGINE,
    &tavily::ENGINE,
    &exa::ENGINE,
    &parallel::ENGINE,
    &duckduckgo::ENGINE,
    &so360::ENGINE,
    &browser::ENGINE,
];

pub fn find(id: &str) -> Result<&'static Engine> {
    let known = || Message::list(ENGINES.iter().map(|engine| engine.id));
    ENGINES.iter().copied().find(|engine| engine.id == id).ok_or_else(|| Error::invalid(messages::unknown(id, known())))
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
    /// Shown beside the switch of an engine that bills a key which the user has for something else.
    pub price: Option<Price>,
    /// For a specialist, which knows some sites only: whether it can answer a query.
    pub only_for: Option<fn(&Query) -> bool>,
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
    pub follow_up: Option<FollowUp>,
    /// For how long a reply, even a good one, says not to ask again.
    pub pause_ms: fn(&Reply) -> Option<u64>,
    /// The gap between searches that a reply says this account is allowed, in place of the service's own.
    pub gap_ms: fn(&Reply) -> Option<u64>,
}

/// Further requests of one search, to the same host, once its first reply has been read without a failure.
#[derive(Clone, Copy)]
pub struct FollowUp {
    /// At most two, from the first reply.
    pub requests: fn(&Ask, &Reply) -> Vec<Request>,
    /// Adds what one of their replies says to the rows. A failure counts only if there are no rows in the end.
    pub read: fn(&Reply, &mut Vec<Row>) -> Result<(), Failure>,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Price {
    pub usd_per_thousand: f64,
}

#[derive(Clone, Copy)]
pub struct Service {
    /// `None` when the user supplies the address.
    pub base: Option<&'static str>,
    pub filters: Filters,
    pub pace: Pace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum KeyKind {
    /// The engine's own, and billed.
    Token,
    /// Raises a limit, and costs nothing. It says who is searching, so it too is sent only with consent.
    Free,
    /// `user:password`. It costs nothing, so it is used whenever it is there.
    Login,
    /// DSH's key for its model, which is not ours to save or remove.
    Shared,
}

pub struct Key {
    pub kind: KeyKind,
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

impl KeyKind {
    pub fn is_billed(self) -> bool {
        matches!(self, Self::Token | Self::Shared)
    }
}

impl Key {
    const fn required(names: &'static [&'static str], link: &'static str) -> Option<Self> {
        Some(Self { kind: KeyKind::Token, names, link, without: None })
    }

    const fn optional(names: &'static [&'static str], link: &'static str, without: Service) -> Option<Self> {
        Some(Self { kind: KeyKind::Token, names, link, without: Some(without) })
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

/// Some engines and vendors go by another name in Chinese.
fn local_name(name: &str) -> Message {
    use messages::{bocha, browser, doubao, own_searxng, so360, tencent_cloud, volcengine, yuanbao};
    let known = [bocha(), browser(), doubao(), own_searxng(), so360(), tencent_cloud(), volcengine(), yuanbao()];
    known.into_iter().find(|known| known.en == name).unwrap_or_else(|| Message::verbatim(name))
}

impl Engine {
    pub fn needs_key(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.without.is_none())
    }

    pub fn title(&self) -> Message {
        local_name(self.name)
    }

    pub fn vendor_title(&self) -> Message {
        local_name(self.vendor)
    }

    pub fn is_bing(&self) -> bool {
        self.vendor == "Bing"
    }

    /// It runs on the user's own server.
    pub fn is_self_hosted(&self) -> bool {
        self.service.base.is_none()
    }

    pub fn is_specialist(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn takes(&self, query: &Query) -> bool {
        self.only_for.is_none_or(|takes| takes(query))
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
            price: None,
            only_for: None,
            limit: Limit::chars(400),
            counts: Counts::up_to(10),
            judged: !matches!(kind, Kind::Api),
            needs_cookies: false,
            domain: None,
            shares_address_with: None,
            read_early_at: None,
            request,
            read,
            follow_up: None,
            pause_ms: |_| None,
            gap_ms: |_| None,
        }
    }
}
