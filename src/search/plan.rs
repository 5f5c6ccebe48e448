//! The first stage: which engines a query goes to, and in what order. The search and its preview share this one function.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::endpoint::{Endpoint, LeftOut, Setup};
use super::engines::{self, Engine, Filters, Kind};
use super::health::{Health, Standing};
use super::messages;
use super::order::{self, Entry};
use super::query::Query;
use super::settings::SearchSettings;
use crate::base::error::{Error, Result};

/// The part of the list that a search may use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SearchRoute")]
pub enum Route {
    #[default]
    Auto,
    Http,
    Browser,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    /// Those that are on; the browser only if it says so.
    List { browser: bool },
    /// One engine, if it is on.
    One(&'static str),
    /// One engine, even if it is off: for the Test button and the CLI's `--engine`.
    Forced(&'static str),
}

/// All that the plan needs to know of an engine. It holds no secret, so the page can plan too.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "EngineCandidate")]
pub struct Candidate {
    pub id: String,
    /// `null` when it is in the chain.
    pub left_out: Option<LeftOut>,
    pub filters: Filters,
    pub standing: Standing,
}

#[derive(Serialize, TS)]
#[ts(rename = "PlannedEngine")]
pub struct Planned {
    pub id: &'static str,
    /// It does not honour all of the query's filters.
    pub degraded: bool,
    /// It is asked only as a last resort.
    pub cooling: bool,
    /// It is asked only to see whether it has recovered, and nobody waits for it.
    pub recovering: bool,
}

/// The engines in order, each as one endpoint for every key.
pub type Plan = Vec<Vec<Rc<Endpoint>>>;

impl Scope {
    pub fn of(route: Option<Route>, engine: Option<&str>, even_if_off: bool) -> Result<Self> {
        match engine.or((route == Some(Route::Browser)).then_some("browser")).map(engines::find).transpose()? {
            Some(engine) if even_if_off => Ok(Self::Forced(engine.id)),
            Some(engine) => Ok(Self::One(engine.id)),
            None => Ok(Self::List { browser: route != Some(Route::Http) }),
        }
    }
}

impl Candidate {
    pub fn of(entry: &Entry, health: &Health, now: u64) -> Self {
        let next = health.best(&entry.endpoints);
        Self {
            id: entry.engine.id.into(),
            left_out: entry.left_out,
            filters: next.map_or(entry.engine.service.filters, |endpoint| endpoint.filters),
            standing: next.map_or(Standing::Healthy, |endpoint| health.standing(endpoint, now)),
        }
    }
}

fn unusable(engine: &Engine, why: LeftOut, settings: &SearchSettings) -> Error {
    Error::new(409, "NO_ENGINE", messages::cannot_be_asked(engine.id, why.explain(engine, settings)))
}

/// Takes the engines in the list's order. An engine made for the query's site goes first, then those that honour its
/// filters, and any that is cooling goes last. The user's own instance keeps its place whatever the filters: they run it
/// so that others do not see their queries.
pub fn arrange(query: &Query, scope: Scope, list: &[Candidate], settings: &SearchSettings) -> Result<Vec<Planned>> {
    let mut planned = Vec::new();
    for Candidate { id, left_out, filters, standing } in list {
        let engine = engines::find(id)?;
        let is_taken = match (scope, left_out) {
            (Scope::List { browser }, None) => engine.takes(query) && (browser || engine.kind != Kind::Browser),
            (Scope::List { .. }, Some(_)) => false,
            (Scope::One(only), Some(why)) if only == id => return Err(unusable(engine, *why, settings)),
            (Scope::One(only) | Scope::Forced(only), _) => only == id,
        };
        let (cooling, recovering) = (*standing == Standing::Cooling, *standing == Standing::Due);
        let degraded = !filters.honours(query);
        planned.extend(is_taken.then_some((engine, Planned { id: engine.id, degraded, cooling, recovering })));
    }
    if planned.is_empty() {
        return Err(Error::new(409, "NO_ENGINE", messages::no_engine()));
    }
    planned.sort_by_key(|(engine, planned)| {
        (planned.cooling, !engine.is_specialist(), planned.degraded && !engine.is_self_hosted())
    });
    Ok(planned.into_iter().map(|(_, planned)| planned).collect())
}

pub fn plan(query: &Query, scope: Scope, setup: Setup, health: &Health, now: u64) -> Result<Plan> {
    let list: Vec<Candidate> = order::list(setup).iter().map(|entry| Candidate::of(entry, health, now)).collect();
    let endpoints = |planned: Planned| {
        let engine = engines::find(planned.id)?;
        setup.endpoints(engine).map_err(|lack| unusable(engine, lack, setup.settings))
    };
    arrange(query, scope, &list, setup.settings)?.into_iter().map(endpoints).collect()
}
