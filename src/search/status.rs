//! The state of search as the settings page, the panel and `doctor` show it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::browser::VARIABLES;
use super::chain::EngineHealth;
use super::engines::{self, Engine, Filters, Kind};
use super::keys::{self, KeySource, Keys};
use super::lineup::{LeftOut, Lineup, Route, Seat};
use super::query::{ParsedQuery, Query};
use super::takeover::{PROVIDER, Selection};
use crate::app::App;
use crate::doctor::{self, Finding};
use crate::error::Result;
use crate::settings::SettingsView;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KeyStatus {
    /// The name that it was found under, or would be saved under.
    name: String,
    source: KeySource,
    /// The engine also works without it; `useKey` then decides.
    optional: bool,
    /// Searches are billed to it.
    in_use: bool,
    link: &'static str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineStatus {
    id: &'static str,
    name: &'static str,
    /// Who sees the query.
    vendor: &'static str,
    kind: Kind,
    /// Its switch.
    enabled: bool,
    /// `null` when it is in the chain.
    left_out: Option<LeftOut>,
    /// The host that it is asked at, when it is in the chain.
    host: Option<String>,
    needs_address: bool,
    filters: Filters,
    key: Option<KeyStatus>,
    health: EngineHealth,
}

#[derive(Serialize, TS)]
pub struct SearchState {
    #[serde(flatten)]
    view: SettingsView,
    /// In the order in force.
    engines: Vec<EngineStatus>,
    /// The provider that answers `web_search` now: `sextant`, another's id, or `null` if DSH picks one.
    serving: Option<String>,
    /// The browser's path.
    browser: Option<String>,
}

/// What only the shim can find out.
#[derive(Deserialize, TS)]
pub struct Surroundings {
    keys: Keys,
    /// `null` without a running DSH.
    selection: Option<Selection>,
}

#[derive(Serialize, TS)]
pub struct Probe {
    findings: Vec<Finding>,
    state: SearchState,
}

fn engine_status(app: &App, lineup: &Lineup, engine: &'static Engine, seat: Result<Seat, LeftOut>) -> EngineStatus {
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
        health: usable.map(|seat| app.search.health().view(&seat, app.now)).unwrap_or_default(),
    }
}

pub fn state(app: &mut App, Surroundings { keys, selection }: &Surroundings) -> SearchState {
    let view = app.settings_view().clone();
    let browser = app.search.browser(&app.place, &*app.fs, false);
    let lineup = Lineup { settings: &view.settings.search, keys, browser: browser.as_deref() };
    let engines = lineup.all().into_iter().map(|(engine, seat)| engine_status(app, &lineup, engine, seat)).collect();
    SearchState { engines, serving: selection.as_ref().and_then(|selection| selection.serving.clone()), browser, view }
}

fn engine_finding(state: &SearchState, status: &EngineStatus) -> Option<Finding> {
    let (id, name) = (status.id, status.name);
    let offer = |field: &str| {
        let key = status.key.as_ref().filter(|key| key.source != KeySource::Missing && !key.in_use)?;
        let how = format!("`dsh-sextant config set search.engines.{id}.{field} true`");
        Some(Finding::ok(
            "engines",
            format!("{} was found and is not used; to be billed by {name}, run {how}.", key.name),
        ))
    };
    match status.left_out {
        Some(LeftOut::KeyOffered) => offer("enabled"),
        Some(LeftOut::SwitchedOff | LeftOut::NoBrowser) => None,
        Some(why) => state.view.settings.search.engine(id).enabled.filter(|on| *on).and_then(|_| {
            let why = why.explain(engines::find(id).ok()?, &state.view.settings.search);
            Some(Finding::warning(
                "engines",
                format!("{name} is switched on but left out."),
                format!("Note that {why}."),
            ))
        }),
        None => match &status.health.last_error {
            Some(error) if status.health.cooling => Some(Finding::warning(
                "engines",
                format!("{name} is at the back of the chain: {error}."),
                "It is tried again by itself; its test button asks it now.",
            )),
            _ => offer("useKey"),
        },
    }
}

fn proxy_finding(app: &App) -> Finding {
    let Some(name) = ["HTTPS_PROXY", "ALL_PROXY"].into_iter().find(|name| app.place.var(name).is_some()) else {
        return Finding::ok("network", "No proxy is set, so requests go out directly.");
    };
    if app.place.var(name).is_some_and(|url| url.starts_with("socks")) {
        Finding::warning(
            "network",
            format!("{name} is a SOCKS proxy, which Node does not use."),
            "Set HTTPS_PROXY to the proxy's HTTP port.",
        )
    } else if app.place.var("NODE_USE_ENV_PROXY") == Some("1") {
        Finding::ok("network", format!("Requests follow {name}."))
    } else {
        let message = format!("{name} is set. DSH 0.2 follows it; DSH 0.1 and this CLI go out directly.");
        Finding::warning("network", message, "For those, also set NODE_USE_ENV_PROXY=1 (Node 22.21 or later).")
    }
}

fn findings(app: &App, state: &SearchState, running: bool) -> Vec<Finding> {
    let search = &state.view.settings.search;
    let chain: Vec<&str> =
        state.engines.iter().filter(|engine| engine.left_out.is_none()).map(|engine| engine.id).collect();
    let mut findings = vec![match &chain[..] {
        _ if !search.enabled => Finding::ok("search", "Search is switched off."),
        [] => Finding::error(
            "search",
            "No engine is enabled.",
            "Run `dsh-sextant config set search.engines.bing.enabled true`.",
        ),
        _ => Finding::ok("search", format!("The chain is {}.", chain.join(" → "))),
    }];
    let server = state.serving.as_deref().unwrap_or("the provider that DSH picks");
    findings.extend(running.then(|| {
        let message = format!("web_search is served by {server}.");
        if server != PROVIDER && search.enabled && search.takeover {
            Finding::warning("search", message, "To use Sextant, switch on Default search in its settings.")
        } else {
            Finding::ok("search", message)
        }
    }));
    findings.extend(state.engines.iter().filter_map(|engine| engine_finding(state, engine)));
    findings.push(match (&state.browser, VARIABLES.iter().find(|name| app.place.var(name).is_some())) {
        (Some(path), _) => Finding::ok("browser", format!("Found {path}.")),
        (None, Some(name)) => {
            Finding::warning("browser", format!("{name} does not name a file."), "Correct or unset it.")
        }
        (None, None) => Finding::ok("browser", "No Chrome, Edge or Chromium was found. Search works without one."),
    });
    findings.push(proxy_finding(app));
    findings
}

#[derive(Deserialize, TS)]
pub struct Checkup {
    surroundings: Surroundings,
    /// Mend what is ours.
    fix: bool,
}

pub fn probe(app: &mut App, Checkup { surroundings, fix }: Checkup) -> Result<Probe> {
    app.search.browser(&app.place, &*app.fs, true);
    let state = state(app, &surroundings);
    let findings = [findings(app, &state, surroundings.selection.is_some()), doctor::check(app, fix)].concat();
    Ok(Probe { findings, state })
}

/// The fields of an [`EngineStatus`] that decide when it is asked.
#[derive(Deserialize, TS)]
pub struct PreviewEngine {
    id: String,
    filters: Filters,
    cooling: bool,
}

#[derive(Deserialize, TS)]
pub struct PreviewRequest {
    query: String,
    route: Route,
    /// The engines in the chain, in the user's order.
    engines: Vec<PreviewEngine>,
}

#[derive(Serialize, TS)]
pub struct PlannedEngine {
    id: String,
    /// It does not honour all of the query's filters.
    degraded: bool,
    cooling: bool,
}

#[derive(Serialize, TS)]
pub struct Preview {
    query: ParsedQuery,
    order: Vec<PlannedEngine>,
}

/// The filters of a query, and the order in which engines would be asked for it.
pub fn preview(request: PreviewRequest) -> Result<Preview> {
    let query = Query::parse(&request.query)?;
    let taken = request
        .engines
        .into_iter()
        .filter(|engine| engines::find(&engine.id).is_ok_and(|found| request.route.takes(found)));
    let plan =
        |PreviewEngine { id, filters, cooling }| PlannedEngine { id, degraded: !filters.honours(&query), cooling };
    let mut order: Vec<PlannedEngine> = taken.map(plan).collect();
    order.sort_by_cached_key(|engine| 2 * u64::from(engine.cooling) + u64::from(engine.degraded));
    Ok(Preview { query: query.view(), order })
}
