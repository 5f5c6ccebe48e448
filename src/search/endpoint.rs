//! An engine with all that it takes to ask it: an address, a key, a pace and a timeout.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::browser::Browser;
use super::engines::{Engine, Filters, KeyKind, Kind, Pace};
use super::keys::{self, Keys};
use super::messages;
use super::query::Query;
use super::settings::{self, SearchSettings};
use crate::base::message::Message;

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub struct Endpoint {
    pub engine: &'static Engine,
    pub base: Url,
    pub key: Option<String>,
    pub filters: Filters,
    pub pace: Pace,
    /// The user's own gap between searches, in place of the engine's.
    pub gap_ms: Option<u64>,
    pub timeout_ms: u64,
    /// What renders the page, for the engine that needs that.
    pub browser: Option<Browser>,
    /// What health is kept under. A changed key or address starts afresh.
    pub identity: u64,
    /// The same for engines that an outage or a rate limit hits together.
    pub host: u64,
}

impl Endpoint {
    pub fn is_browser(&self) -> bool {
        self.browser.is_some()
    }

    /// Whether its rows can settle a search with the query's filters, so that no other service is asked for their sake.
    pub fn suits(&self, query: &Query) -> bool {
        self.filters.honours(query) || self.engine.is_self_hosted()
    }

    pub fn is_billed(&self) -> bool {
        self.key.is_some() && self.engine.key.as_ref().is_some_and(|key| key.kind.is_billed())
    }
}

/// Why an engine is not asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LeftOut {
    SwitchedOff,
    BingOnly,
    /// A key was found, and is used once the user switches the engine on.
    KeyOffered,
    NoKey,
    MalformedKey,
    NoAddress,
    NoBrowser,
}

impl LeftOut {
    /// The cause, and how to bring the engine in.
    pub fn explain(self, engine: &Engine, settings: &SearchSettings) -> Message {
        match self {
            Self::SwitchedOff | Self::KeyOffered => messages::how_to_switch_on(engine.id),
            Self::BingOnly => messages::how_to_end_bing_only(),
            Self::NoKey => {
                keys::name_to_save(engine, settings, &Keys::new()).map_or_else(|why| why, messages::how_to_add_key)
            }
            Self::MalformedKey => messages::how_to_mend_key(),
            Self::NoAddress => messages::how_to_add_address(engine.id),
            Self::NoBrowser => messages::how_to_add_browser(),
        }
    }
}

/// What the user has set up.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub settings: &'a SearchSettings,
    pub keys: &'a Keys,
    pub browser: Option<&'a Browser>,
}

impl Setup<'_> {
    /// The keys to send, of which there are none unless the engine needs one or the user has agreed to pay.
    fn keys_of(&self, engine: &Engine) -> Result<Vec<&str>, LeftOut> {
        let Some(key) = &engine.key else { return Ok(Vec::new()) };
        let wanted = engine.needs_key() || key.kind == KeyKind::Login || self.settings.engine(engine.id).use_key;
        match keys::found(engine, self.settings, self.keys).next().filter(|_| wanted) {
            Some((_, found)) => keys::split(key.kind, &found.value).map_err(|_| LeftOut::MalformedKey),
            None => Ok(Vec::new()),
        }
    }

    /// One for each of the engine's keys, or one without, whatever its switch says.
    pub fn endpoints(&self, engine: &'static Engine) -> Result<Vec<Rc<Endpoint>>, LeftOut> {
        let (chosen, keys) = (self.settings.engine(engine.id), self.keys_of(engine)?);
        let service = match &engine.key {
            Some(key) if keys.is_empty() => key.without.ok_or(LeftOut::NoKey)?,
            _ => engine.service,
        };
        let shared = || self.settings.engine(engine.shares_address_with?).base_url.as_deref();
        let base = chosen.base_url.as_deref().or_else(shared).or(service.base);
        let base = base.and_then(|base| settings::address(engine, base).ok()).ok_or(LeftOut::NoAddress)?;
        let browser = (engine.kind == Kind::Browser).then(|| self.browser.ok_or(LeftOut::NoBrowser)).transpose()?;
        let endpoint = |key: Option<&str>| {
            Rc::new(Endpoint {
                engine,
                base: base.clone(),
                key: key.map(Into::into),
                filters: service.filters,
                pace: service.pace,
                gap_ms: chosen.gap_ms,
                timeout_ms: self.settings.timeouts.of(engine.kind),
                browser: browser.cloned(),
                identity: hash_of((engine.id, &base, key)),
                host: hash_of((engine.vendor, base.origin(), key)),
            })
        };
        Ok(if keys.is_empty() { vec![endpoint(None)] } else { keys.into_iter().map(Some).map(endpoint).collect() })
    }
}
