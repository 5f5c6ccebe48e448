//! All searches under way, as one state machine that takes each through its stages. Events go in with the time, and
//! [`Step`]s come out.

use std::borrow::Cow;
use std::rc::Rc;

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::answer::Answer;
use super::attempt::Attempt;
use super::browser::{Browser, Render};
use super::cache::Cache;
use super::endpoint::{Setup, hash_of};
use super::gather::page::{Goal, Page};
use super::gather::{Gather, Shared};
use super::health::Health;
use super::keys::Keys;
use super::messages;
use super::plan::{self, Route, Scope};
use super::query::{Query, Site};
use super::settings::{MAX_RESULTS, SearchSettings};
use crate::base::env::{Place, Time};
use crate::base::error::{Error, Result};
use crate::base::request::{Command, Event};
use crate::base::secrets::Secrets;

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
    /// Asks this engine alone, and never from the cache.
    pub engine: Option<String>,
    /// Capped by the total timeout.
    pub deadline_ms: Option<u64>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchStart")]
pub struct Start {
    /// Who is waiting for the answer.
    pub caller: u32,
    pub request: SearchRequest,
    pub keys: Keys,
    /// The request's `engine` is asked even if it is off. Never set from a request's own input.
    pub even_if_off: bool,
}

/// What a search starts in.
pub struct Circumstances<'a> {
    pub place: &'a Place,
    pub browser: Option<&'a Browser>,
    pub today: Date,
    pub secrets: Secrets,
}

/// What the shim is to do.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchStep")]
pub struct Step {
    pub renders: Vec<Render>,
    pub requests: Vec<Command>,
    /// With the caller that each is for.
    pub answers: Vec<(u32, Answer)>,
    /// How soon to call [`Searcher::step`] if nothing else has happened. Replaces the time given before.
    pub wake_in_ms: Option<u64>,
}

/// What makes two searches the same under the same settings.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Identity {
    query: Query,
    wanted: usize,
    scope: Scope,
    keys: u64,
    settings: u64,
}

struct Caller {
    id: u32,
    label: Option<String>,
    /// As it was sent.
    query: String,
    held_a_secret: bool,
}

struct Ongoing {
    identity: Identity,
    budget_ms: u64,
    callers: Vec<Caller>,
    gather: Gather,
}

#[derive(Default)]
pub struct Searcher {
    searches: Vec<Ongoing>,
    shared: Shared,
    cache: Cache<Identity>,
    answers: Vec<(u32, Answer)>,
    settings: Rc<SearchSettings>,
    /// How often they have changed.
    revision: u64,
    blocked: Rc<[Site]>,
}

impl Caller {
    fn give(self, answer: Answer) -> (u32, Answer) {
        let note = messages::sentences([self.held_a_secret.then(messages::secret_left_out), answer.note]);
        (self.id, Answer { query: self.query, note, ..answer })
    }
}

impl Searcher {
    pub fn health(&self) -> &Health {
        &self.shared.health
    }

    pub fn forget_proxy_failures(&mut self) {
        self.shared.health.forget_proxy_failures();
    }

    /// Takes the settings in force. An engine that they no longer allow is sent nothing more, even by a search under way.
    pub fn follow(&mut self, settings: Rc<SearchSettings>, now: u64) {
        if settings == self.settings {
            return;
        }
        for search in self.searches.iter_mut().filter(|search| !matches!(search.identity.scope, Scope::Forced(_))) {
            search.gather.give_up(|engine| !settings.allows(engine), &mut self.shared, now);
        }
        (self.blocked, self.settings, self.revision) = (settings.blocked().into(), settings, self.revision + 1);
    }

    /// Refuses a bad query or an empty plan at once. Anything else ends in one answer for the caller, from the
    /// [`step`](Self::step) that is now due or a later one.
    pub fn start(&mut self, start: Start, around: Circumstances, now: Time) -> Result<()> {
        let (Start { caller, request, keys, even_if_off }, settings) = (start, self.settings.clone());
        if !settings.enabled {
            return Err(Error::new(409, "DISABLED", messages::switched_off()));
        }
        let text = around.secrets.with(keys.values().map(|key| &key.value)).scrub(&request.query);
        let held_a_secret = matches!(text, Cow::Owned(_));
        if held_a_secret && !text.contains(char::is_alphanumeric) {
            return Err(Error::new(400, "BAD_QUERY", messages::only_a_secret()));
        }
        let identity = Identity {
            query: Query { region: settings.region, safe: settings.safe, ..Query::parse_on(&text, around.today)? },
            wanted: request.max_results.unwrap_or(MAX_RESULTS).clamp(1, settings.max_results),
            scope: Scope::of(request.route, request.engine.as_deref(), even_if_off)?,
            keys: hash_of(&keys),
            settings: self.revision,
        };
        let caller = Caller { id: caller, label: request.id, query: text.into(), held_a_secret };
        let budget_ms = settings.timeouts.total.min(request.deadline_ms.unwrap_or(u64::MAX)).max(1);
        let is_twin = |search: &&mut Ongoing| {
            !search.callers.is_empty() && search.identity == identity && search.budget_ms == budget_ms
        };
        if let Some(answer) = self.cache.get(&identity, now.steady) {
            self.answers.push(caller.give(answer));
        } else if let Some(search) = self.searches.iter_mut().find(is_twin) {
            search.callers.push(caller);
        } else if self.searches.len() >= MAX_SEARCHES {
            return Err(Error::new(429, "BUSY", messages::busy(MAX_SEARCHES)));
        } else {
            let setup = Setup { settings: &settings, keys: &keys, browser: around.browser };
            let plan = plan::plan(&identity.query, identity.scope, setup, &self.shared.health, now.steady)?;
            let (query, blocked) = (identity.query.clone(), self.blocked.clone());
            let goal = Goal { query, wanted: identity.wanted, blend: settings.blend, blocked };
            let gather = Gather::new(goal, plan, now.steady, now.steady + budget_ms);
            self.searches.push(Ongoing { identity, budget_ms, callers: vec![caller], gather });
            self.shared.network.session.get_or_insert_with(|| hash_of((now.wall, &around.place.cwd)));
        }
        Ok(())
    }

    /// The caller gets no answer. The search goes on only if another caller shares it.
    pub fn abort(&mut self, caller: u32, now: u64) {
        for search in &mut self.searches {
            if search.callers.extract_if(.., |waiting| waiting.id == caller).count() > 0 && search.callers.is_empty() {
                search.gather.abort(&mut self.shared, now);
            }
        }
    }

    /// Returns whether a [`step`](Self::step) is due, which after most bytes it is not.
    pub fn handle(&mut self, id: u32, event: Event, now: Time) -> bool {
        let only_bytes = matches!(event, Event::Bytes(_));
        match self.searches.iter_mut().find(|search| search.gather.owns(id)) {
            Some(search) => search.gather.handle(id, event, &mut self.shared, now) || !only_bytes,
            None => self.shared.network.client.discard(id, event),
        }
    }

    pub fn step(&mut self, now: Time) -> Step {
        // One search's end can cool an engine that an earlier one is queued for, so go round until nothing ends.
        while self.advance(now.steady) {}
        self.searches.retain(|search| !search.gather.is_over());
        let searches_wake_at =
            self.searches.iter_mut().filter_map(|search| search.gather.dispatch(&mut self.shared, now)).min();
        let (requests, client_wakes_at) = self.shared.network.client.poll(now.steady);
        Step {
            renders: std::mem::take(&mut self.shared.network.renders),
            requests,
            answers: std::mem::take(&mut self.answers),
            wake_in_ms: searches_wake_at.into_iter().chain(client_wakes_at).min().map(|at| at - now.steady),
        }
    }

    fn advance(&mut self, now: u64) -> bool {
        let mut any_stopped = false;
        for Ongoing { identity, callers, gather, .. } in &mut self.searches {
            if !gather.advance(&mut self.shared, now) {
                continue;
            }
            any_stopped = true;
            let answer = Answer::new(&gather.goal, &gather.pages, gather.attempts(now));
            self.answers.extend(callers.drain(..).map(|caller| caller.give(answer.clone())));
            if matches!(identity.scope, Scope::List { .. }) && gather.pages.iter().any(Page::is_good) {
                self.cache.put(identity.clone(), answer, now);
            }
        }
        any_stopped
    }

    /// The attempts so far of the search that its caller named `label`; none once it has finished.
    pub fn progress(&self, label: &str, now: u64) -> Vec<Attempt> {
        let named = |search: &&Ongoing| search.callers.iter().any(|caller| caller.label.as_deref() == Some(label));
        self.searches.iter().find(named).map(|search| search.gather.attempts(now)).unwrap_or_default()
    }
}
