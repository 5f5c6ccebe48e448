//! The state of search as the settings page and the panel show it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Search;
use super::chain::EngineHealth;
use super::engines::{Engine, Filters, Kind};
use super::keys::{self, KeySource, Keys};
use super::lineup::{LeftOut, Lineup, Seat};
use super::takeover::Selection;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KeyStatus {
    /// The name that it was found under, or would be saved under.
    pub name: String,
    pub source: KeySource,
    /// The engine also works without it; `useKey` then decides.
    optional: bool,
    /// Searches are billed to it.
    pub in_use: bool,
    link: &'static str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineStatus {
    pub id: &'static str,
    pub name: &'static str,
    /// Who sees the query.
    vendor: &'static str,
    kind: Kind,
    /// Its switch.
    enabled: bool,
    /// `null` when it is in the chain.
    pub left_out: Option<LeftOut>,
    /// The host that it is asked at, when it is in the chain.
    host: Option<String>,
    needs_address: bool,
    filters: Filters,
    pub key: Option<KeyStatus>,
    pub health: EngineHealth,
}

#[derive(Serialize, TS)]
pub struct SearchStatus {
    /// In the order in force.
    pub engines: Vec<EngineStatus>,
    /// The provider that answers `web_search` now: `sextant`, another's id, or `null` if DSH picks one.
    pub serving: Option<String>,
    pub fetching: Option<String>,
    /// The browser's path.
    pub browser: Option<String>,
}

/// What only the shim can find out.
#[derive(Deserialize, TS)]
pub struct Surroundings {
    keys: Keys,
    /// `null` without a running DSH.
    pub selection: Option<Selection>,
}

fn engine_status(app: &Search, lineup: &Lineup, engine: &'static Engine, seat: Result<Seat, LeftOut>) -> EngineStatus {
    let found = keys::find(engine, lineup.settings, lineup.keys);
    let key = engine.key.as_ref().map(|key| KeyStatus {
        name: found.map_or(keys::names(engine, lineup.settings)[0], |(name, _)| name).into(),
        source: keys::source(found),
        optional: key.without.is_some(),
        in_use: seat.as_ref().is_ok_and(|seat| seat.key.is_some()),
        link: key.link,
    });
    // An engine that is switched off can still be tested, and then has health to show.
    let usable = lineup.seat(engine).ok();
    EngineStatus {
        id: engine.id,
        name: engine.name,
        vendor: engine.vendor,
        kind: engine.kind,
        enabled: lineup.is_switched_on(engine),
        host: seat.as_ref().ok().and_then(|seat| seat.base.host_str()).map(Into::into),
        left_out: seat.err(),
        needs_address: engine.service.base.is_none(),
        filters: usable.as_ref().map_or(engine.service.filters, |seat| seat.filters),
        key,
        health: usable.map(|seat| app.searcher.health().view(&seat, app.env.now())).unwrap_or_default(),
    }
}

pub fn state(app: &mut Search, Surroundings { keys, selection }: &Surroundings) -> SearchStatus {
    let settings = app.settings.get();
    let browser = app.searcher.browser(&app.env.place, &*app.env.fs, false);
    let lineup = Lineup { settings: &settings, keys, browser: browser.as_deref() };
    let engines = lineup.all().into_iter().map(|(engine, seat)| engine_status(app, &lineup, engine, seat)).collect();
    SearchStatus { engines, fetching: selection.as_ref().and_then(|selection| selection.fetching.clone()), serving: selection.as_ref().and_then(|selection| selection.serving.clone()), browser }
}

impl Search {
    pub fn status(&mut self, surroundings: &Surroundings) -> SearchStatus {
        state(self, surroundings)
    }
}
