//! Which engines take part, with which address and key, and in what order.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::engines::{self, Ask, ENGINES, Engine, Filters, Kind, Pace};
use super::keys::{self, Keys};
use super::query::Query;
use super::settings::SearchSettings;
use crate::base::error::{Error, Result};

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// An engine that is ready to be asked.
pub struct Seat {
    pub engine: &'static Engine,
    pub base: Url,
    pub key: Option<String>,
    pub filters: Filters,
    pub pace: Pace,
    pub timeout_ms: u64,
    /// The browser to run, for that engine.
    pub program: Option<String>,
    /// What health is kept under. A changed key or address starts afresh.
    pub identity: u64,
    /// The same for engines that an outage or a rate limit hits together.
    pub host: u64,
}

impl Seat {
    pub fn is_browser(&self) -> bool {
        self.engine.kind == Kind::Browser
    }

    pub fn ask<'a>(&'a self, query: &'a Query, wanted: usize, now: u64) -> Ask<'a> {
        let Engine { limit, counts, .. } = *self.engine;
        let (base, key, filters) = (&self.base, self.key.as_deref(), self.filters);
        Ask { query, base, key, count: counts.covering(wanted), limit, filters, now, session: 0 }
    }
}

/// Why an engine is not in the chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LeftOut {
    SwitchedOff,
    /// A key was found, and is used once the user switches the engine on.
    KeyOffered,
    NoKey,
    MalformedKey,
    NoAddress,
    NoBrowser,
}

impl LeftOut {
    pub fn explain(self, engine: &Engine, settings: &SearchSettings) -> String {
        let (id, name) = (engine.id, keys::names(engine, settings).first().copied().unwrap_or_default());
        match self {
            Self::SwitchedOff | Self::KeyOffered => {
                format!("it is switched off; set search.engines.{id}.enabled to true")
            }
            Self::NoKey => format!("it has no key; save one in Sextant's settings or set {name}"),
            Self::MalformedKey => "its key holds spaces or characters outside ASCII; enter it again".into(),
            Self::NoAddress => format!("it has no address; set search.engines.{id}.baseUrl"),
            Self::NoBrowser => "no Chrome, Edge or Chromium was found; install one or set DSH_SEXTANT_CHROME".into(),
        }
    }
}

/// The part of the chain that a search may use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SearchRoute")]
pub enum Route {
    #[default]
    Auto,
    Http,
    Browser,
}

impl Route {
    pub fn takes(self, engine: &Engine) -> bool {
        self == Self::Auto || (self == Self::Browser) == (engine.kind == Kind::Browser)
    }
}

pub struct Lineup<'a> {
    pub settings: &'a SearchSettings,
    pub keys: &'a Keys,
    pub browser: Option<&'a str>,
}

impl Lineup<'_> {
    pub fn is_switched_on(&self, engine: &Engine) -> bool {
        self.settings.engine(engine.id).enabled.unwrap_or(!engine.needs_key())
    }

    /// Seats an engine whatever its switch says, for a search that names it.
    pub fn seat(&self, engine: &'static Engine) -> Result<Seat, LeftOut> {
        let chosen = self.settings.engine(engine.id);
        let found = keys::find(engine, self.settings, self.keys).filter(|_| engine.needs_key() || chosen.use_key);
        let key = found.map(|(_, key)| key.value.trim().to_string());
        let service = match (&engine.key, &key) {
            (Some(_), Some(key)) if !keys::is_well_formed(key) => return Err(LeftOut::MalformedKey),
            (Some(needed), None) => needed.without.ok_or(LeftOut::NoKey)?,
            _ => engine.service,
        };
        let shared = || self.settings.engine(engine.shares_address_with?).base_url.as_deref();
        let base = chosen.base_url.as_deref().or_else(shared).or(service.base);
        let base = base.and_then(|base| Url::parse(base).ok()).ok_or(LeftOut::NoAddress)?;
        let program = match engine.kind {
            Kind::Browser => Some(self.browser.ok_or(LeftOut::NoBrowser)?.into()),
            _ => None,
        };
        Ok(Seat {
            engine,
            filters: service.filters,
            pace: Pace { gap_ms: chosen.gap_ms.unwrap_or(service.pace.gap_ms), ..service.pace },
            timeout_ms: self.settings.timeouts.of(engine.kind),
            program,
            identity: hash_of((engine.id, &base, &key)),
            host: hash_of((engine.vendor, base.origin(), &key)),
            base,
            key,
        })
    }

    /// Every engine in the order in force, seated or with the reason why not.
    pub fn all(&self) -> Vec<(&'static Engine, Result<Seat, LeftOut>)> {
        let place = |engine: &'static Engine| match self.seat(engine) {
            Ok(_) if engine.needs_key() && self.settings.engine(engine.id).enabled.is_none() => {
                Err(LeftOut::KeyOffered)
            }
            Ok(_) if !self.is_switched_on(engine) => Err(LeftOut::SwitchedOff),
            seat => seat,
        };
        let mut all: Vec<_> = ENGINES.iter().copied().map(|engine| (engine, place(engine))).collect();
        all.sort_by_cached_key(|(engine, seat)| {
            let own = seat.as_ref().is_ok_and(|seat| seat.key.is_some() || engine.service.base.is_none());
            let unready = seat.is_err() && (engine.needs_key() || engine.service.base.is_none());
            let chosen = self.settings.order.iter().position(|id| id == engine.id);
            let by_default = if own { 0 } else { 1 + usize::from(unready) };
            chosen.unwrap_or(ENGINES.len() + by_default) as u64
        });
        all
    }

    /// The engines that a search may ask, in order.
    pub fn seats(&self, route: Route, only: Option<&str>) -> Result<Vec<Rc<Seat>>> {
        let refuse = |message: String| Error::new(409, "NO_ENGINE", message);
        if let Some(id) = only.or((route == Route::Browser).then_some("browser")) {
            let engine = engines::find(id)?;
            let unusable =
                |why: LeftOut| refuse(format!("{id} cannot be asked: {}", why.explain(engine, self.settings)));
            return Ok(vec![Rc::new(self.seat(engine).map_err(unusable)?)]);
        }
        let seated = self.all().into_iter().filter_map(|(engine, seat)| seat.ok().filter(|_| route.takes(engine)));
        let seats: Vec<_> = seated.map(Rc::new).collect();
        if seats.is_empty() {
            let advice =
                "switch one on in Sextant's settings, or set search.engines.bing.enabled to true (it needs no key)";
            return Err(refuse(format!("no search engine is enabled: {advice}")));
        }
        Ok(seats)
    }
}
