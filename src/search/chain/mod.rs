//! All searches under way, as one state machine. Events go in with the time; [`Step`]s come out.

mod answer;
mod exchange;
mod flight;
mod health;
mod net;

use std::hash::{BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;

pub use answer::{Answer, Attempt, Role, WebResult};
pub use exchange::Event;
use flight::{Flight, Shared};
pub use health::{EngineHealth, Health};
use lru::LruCache;
pub use net::{Command, MAX_REPLY_BYTES};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::browser;
use super::keys::Keys;
use super::lineup::{Lineup, Route, hash_of};
use super::query::Query;
use super::settings::{MAX_RESULTS, SearchSettings};
use crate::base::env::Place;
use crate::base::error::{Error, Result};
use crate::base::fs::Fs;

const CACHE_MS: u64 = 5 * 60 * 1000;
const CACHE_ENTRIES: NonZeroUsize = NonZeroUsize::new(200).unwrap();
const MAX_SEARCHES: usize = 256;

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct SearchRequest {
    pub query: String,
    /// The caller's name for this search, by which it can follow its progress.
    pub id: Option<String>,
    /// Capped by the setting.
    pub max_results: Option<usize>,
    pub route: Option<Route>,
    /// Asks this engine alone, even if it is switched off, and never from the cache.
    pub engine: Option<String>,
    /// Capped by the total timeout.
    pub deadline_ms: Option<u64>,
}

/// Who is waiting for a search.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pub caller: String,
    pub request: SearchRequest,
    pub keys: Keys,
    /// Finish with the result for `web_search`, and not with the whole answer.
    pub for_model: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchStep")]
pub struct Step {
    pub commands: Vec<Command>,
    /// When to call [`Searcher::step`] if nothing else has happened. Replaces the time given before.
    pub wake_at: Option<u64>,
}

/// What makes two searches the same.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Identity {
    query: Query,
    wanted: usize,
    route: Route,
    engine: Option<String>,
    keys: u64,
    settings: u64,
}

struct Caller {
    name: String,
    label: Option<String>,
    for_model: bool,
}

struct Running {
    identity: Identity,
    budget_ms: u64,
    callers: Vec<Caller>,
    flight: Flight,
}

pub struct Searcher {
    running: Vec<Running>,
    shared: Shared,
    cache: LruCache<Identity, (u64, Answer), BuildHasherDefault<DefaultHasher>>,
    /// The settings last seen, and how often they have changed.
    settings: (SearchSettings, u64),
    /// `None` until it is first looked for.
    browser: Option<Option<String>>,
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            running: Vec::new(),
            shared: Shared::default(),
            cache: LruCache::with_hasher(CACHE_ENTRIES, Default::default()),
            settings: Default::default(),
            browser: None,
        }
    }
}

impl Caller {
    fn finish(self, answer: Answer) -> Command {
        let caller = self.name;
        match self.for_model.then(|| answer.for_model()) {
            None => Command::Finish { caller, answer },
            Some(Ok(result)) => Command::Serve { caller, result },
            Some(Err(error)) => Command::Refuse { caller, error },
        }
    }
}

impl Searcher {
    pub fn health(&self) -> &Health {
        &self.shared.health
    }

    /// The browser's path. The disk is searched once, and again when `afresh`.
    pub fn browser(&mut self, place: &Place, fs: &dyn Fs, afresh: bool) -> Option<String> {
        if afresh || self.browser.is_none() {
            self.browser = Some(browser::find(place, fs));
            self.shared.net.root = place.root;
        }
        self.browser.clone().flatten()
    }

    /// Refuses a bad query or an empty chain at once. Anything else ends in one command for the caller.
    pub fn start(&mut self, start: Start, settings: &SearchSettings, now: u64) -> Result<Step> {
        let Start { caller, request, keys, for_model } = start;
        if !settings.enabled {
            return Err(Error::new(409, "DISABLED", "Sextant's search is switched off in its settings"));
        }
        if self.settings.0 != *settings {
            self.settings = (settings.clone(), self.settings.1 + 1);
        }
        let caller = Caller { name: caller, label: request.id, for_model };
        let budget_ms = settings.timeouts.total.min(request.deadline_ms.unwrap_or(u64::MAX)).max(1);
        let identity = Identity {
            query: Query::parse(&request.query)?,
            wanted: request.max_results.unwrap_or(MAX_RESULTS).clamp(1, settings.max_results),
            route: request.route.unwrap_or_default(),
            engine: request.engine,
            keys: keys.iter().fold(0, |sum, key| sum ^ hash_of(key)),
            settings: self.settings.1,
        };
        let twin = |running: &&mut Running| {
            !running.callers.is_empty() && running.identity == identity && running.budget_ms == budget_ms
        };
        if let Some((_, answer)) = self.cache.get(&identity).filter(|(stored, _)| now < stored + CACHE_MS) {
            self.shared.net.commands.push(caller.finish(Answer { cached: true, ..answer.clone() }));
        } else if let Some(running) = self.running.iter_mut().find(twin) {
            running.callers.push(caller);
        } else if self.running.len() >= MAX_SEARCHES {
            return Err(Error::new(429, "BUSY", format!("{MAX_SEARCHES} searches are under way already")));
        } else {
            let lineup = Lineup { settings, keys: &keys, browser: self.browser.as_ref().and_then(Option::as_deref) };
            let seats = lineup.seats(identity.route, identity.engine.as_deref())?;
            let flight = Flight::new(identity.query.clone(), identity.wanted, seats, now, now + budget_ms);
            self.running.push(Running { identity, budget_ms, callers: vec![caller], flight });
        }
        Ok(self.step(now))
    }

    /// The caller gets no further command. The search goes on only if another caller shares it.
    pub fn abort(&mut self, caller: &str, now: u64) -> Step {
        for running in &mut self.running {
            if running.callers.extract_if(.., |waiting| waiting.name == caller).count() > 0
                && running.callers.is_empty()
            {
                running.flight.abort(&mut self.shared, now);
            }
        }
        self.step(now)
    }

    /// `None` when nothing follows from the event, as for most bytes.
    pub fn handle(&mut self, id: u32, event: Event, now: u64) -> Option<Step> {
        let only_bytes = matches!(event, Event::Bytes(_));
        let changed = match (self.running.iter_mut().find(|running| running.flight.owns(id)), event) {
            (Some(running), event) => running.flight.handle(id, event, &mut self.shared, now),
            (None, Event::Bytes(bytes)) => self.shared.net.drained(id, bytes.len()),
            (None, _) => {
                self.shared.net.forget(id);
                true
            }
        };
        (changed || !only_bytes).then(|| self.step(now))
    }

    pub fn step(&mut self, now: u64) -> Step {
        // One search's end can cool an engine that an earlier one is queued for, so go round until nothing ends.
        while self.advance(now) {}
        self.running.retain(|running| !running.flight.is_over());
        let times: Vec<u64> =
            self.running.iter_mut().filter_map(|running| running.flight.dispatch(&mut self.shared, now)).collect();
        let wake_at = times.into_iter().chain(self.shared.net.expire(now)).min();
        Step { commands: std::mem::take(&mut self.shared.net.commands), wake_at }
    }

    fn advance(&mut self, now: u64) -> bool {
        let mut ended = false;
        for Running { identity, callers, flight, .. } in &mut self.running {
            let Some(answer) = flight.advance(&mut self.shared, now) else { continue };
            ended = true;
            self.shared.net.commands.extend(callers.drain(..).map(|caller| caller.finish(answer.clone())));
            if flight.is_cacheable() && identity.engine.is_none() {
                self.cache.put(identity.clone(), (now, answer));
            }
        }
        ended
    }

    /// The attempts so far of the search that its caller named `id`; none once it has finished.
    pub fn progress(&self, id: &str, now: u64) -> Vec<Attempt> {
        let named = |running: &&Running| running.callers.iter().any(|caller| caller.label.as_deref() == Some(id));
        self.running.iter().find(named).map(|running| running.flight.attempts(now)).unwrap_or_default()
    }
}
