//! The second stage: asks the engines of a plan until the rule in [`stop`] ends the search.

mod blame;
mod exchange;
mod network;
pub mod page;
mod schedule;
mod stop;

use std::rc::Rc;

use blame::Blame;
use exchange::Exchange;
use network::{Network, Visit};
use page::{Goal, Page};

use super::attempt::{Attempt, Role};
use super::endpoint::Endpoint;
use super::engines::{Engine, Reading};
use super::health::{Health, LONGEST_ASKED, Standing};
use super::messages;
use super::outcome::{Failure, Outcome};
use super::plan::Plan;
use crate::base::env::Time;
use crate::base::message::Message;
use crate::base::request::Event;

/// How long an attempt waits for its turn at a busy host before another engine is asked too, at most.
const QUEUE_MS: u64 = 3000;

/// What all searches work with.
#[derive(Default)]
pub struct Shared {
    pub network: Network,
    pub health: Health,
    /// The hosts with a trial under way.
    trials: Vec<u64>,
}

/// An engine of the plan.
struct Slot {
    /// One for each key that this search has not used.
    untried: Vec<Rc<Endpoint>>,
    /// It has not been asked, or its key was refused.
    is_waiting: bool,
}

/// An attempt under way.
struct Running {
    exchange: Exchange,
    /// Its index in the plan, and in the attempts.
    place: usize,
    attempt: usize,
    role: Role,
    /// When it counts as slow if it is still in the queue.
    queue_until: u64,
    /// Its engine was healthy when it joined the queue.
    was_healthy: bool,
}

/// One search.
pub struct Gather {
    pub goal: Rc<Goal>,
    /// None is empty or a decoy.
    pub pages: Vec<Page>,
    began: u64,
    deadline: u64,
    first_rows_at: Option<u64>,
    plan: Vec<Slot>,
    running: Vec<Running>,
    /// `None` for one that was withdrawn before anything was sent.
    attempts: Vec<Option<Attempt>>,
    blame: Blame,
    stopped: bool,
}

impl Running {
    fn endpoint(&self) -> &Rc<Endpoint> {
        &self.exchange.endpoint
    }

    fn slow_at(&self, health: &Health) -> u64 {
        self.exchange.sent_at().map_or(self.queue_until, |at| at + health.hedge_after(self.endpoint()))
    }
}

impl Gather {
    pub fn new(goal: Goal, plan: Plan, now: u64, deadline: u64) -> Self {
        Self {
            goal: Rc::new(goal),
            pages: Vec::new(),
            began: now,
            deadline,
            first_rows_at: None,
            plan: plan.into_iter().map(|untried| Slot { untried, is_waiting: true }).collect(),
            running: Vec::new(),
            attempts: Vec::new(),
            blame: Blame::default(),
            stopped: false,
        }
    }

    /// Stopped, with no trial left running.
    pub fn is_over(&self) -> bool {
        self.stopped && self.running.is_empty()
    }

    pub fn attempts(&self, now: u64) -> Vec<Attempt> {
        let so_far = |mut attempt: Attempt| {
            if attempt.outcome == Outcome::Running {
                attempt.duration_ms = now - self.began - attempt.start_ms;
                if self.stopped {
                    (attempt.outcome, attempt.reason) = (Outcome::Overtaken, Some(messages::checked_in_background()));
                }
            }
            attempt
        };
        self.attempts.iter().flatten().cloned().map(so_far).collect()
    }

    pub fn owns(&self, id: u32) -> bool {
        self.running.iter().any(|running| running.exchange.id() == Some(id))
    }

    /// Takes an event of a request that it [`owns`](Self::owns). Returns whether an attempt ended.
    pub fn handle(&mut self, id: u32, event: Event, shared: &mut Shared, now: Time) -> bool {
        let Some(at) = self.running.iter().position(|running| running.exchange.id() == Some(id)) else { return false };
        let exchange = &mut self.running[at].exchange;
        let sent_at = exchange.sent_at().unwrap_or(now.steady);
        let Some(reading) = exchange.handle(event, &mut shared.network, now) else { return false };
        self.conclude(at, reading, sent_at, shared, now.steady);
        true
    }

    /// Takes an attempt out of those under way, and records how it ended.
    fn end(&mut self, at: usize, outcome: Outcome, reason: Option<Message>, shared: &mut Shared, now: u64) -> Running {
        let mut running = self.running.remove(at);
        running.exchange.cancel(&mut shared.network);
        if running.role == Role::Trial {
            shared.trials.retain(|host| *host != running.endpoint().host);
        }
        if let Some(attempt) = &mut self.attempts[running.attempt] {
            (attempt.outcome, attempt.reason, attempt.code) = (outcome, reason, running.exchange.code.take());
            attempt.duration_ms = now - self.began - attempt.start_ms;
        }
        running
    }

    fn conclude(&mut self, at: usize, reading: Reading, sent_at: u64, shared: &mut Shared, now: u64) {
        let Running { exchange, place, .. } = &self.running[at];
        if let Some(until) = exchange.pause_ms.map(|ms| now + ms.min(LONGEST_ASKED)) {
            shared.health.pause(&exchange.endpoint, until);
            shared.network.lane(&exchange.endpoint).hold_until(until);
        }
        match reading.and_then(|rows| Ok(Page::new(&self.goal, &exchange.endpoint, *place, rows)?)) {
            Ok(page) => self.accept(at, page, sent_at, shared, now),
            Err(failure) => self.fail(at, failure.outcome, failure, shared, now),
        }
    }

    fn accept(&mut self, at: usize, page: Page, sent_at: u64, shared: &mut Shared, now: u64) {
        let (outcome, reason) = match page.rows.len() {
            0 => (Outcome::Empty, Some(messages::all_removed(page.removed))),
            _ => (if page.is_good() { Outcome::Results } else { Outcome::Doubtful }, None),
        };
        let running = self.end(at, outcome, reason, shared, now);
        if let Some(attempt) = &mut self.attempts[running.attempt] {
            (attempt.rows, attempt.removed) = (page.rows.len(), page.removed);
        }
        shared.health.forget_proxy_failures();
        if outcome == Outcome::Doubtful {
            shared.health.reached(&page.endpoint, sent_at);
            self.blame.doubted(self.pages.len(), sent_at, now - sent_at);
        } else {
            shared.health.succeeded(&page.endpoint, sent_at, now - sent_at);
        }
        if outcome != Outcome::Empty {
            self.pages.push(page);
            self.first_rows_at.get_or_insert(now);
        }
    }

    fn fail(&mut self, at: usize, outcome: Outcome, failure: Failure, shared: &mut Shared, now: u64) {
        let running = self.end(at, outcome, Some(failure.reason()), shared, now);
        let endpoint = running.endpoint();
        let host_failed = matches!(failure.outcome, Outcome::Unreachable | Outcome::RateLimited | Outcome::Proxy);
        if running.role == Role::Trial && !host_failed {
            shared.health.reached(endpoint, self.began);
        }
        // Its cookies may be what has marked us.
        let visit = shared.network.visit(endpoint);
        if matches!(outcome, Outcome::Decoy | Outcome::Blocked) && !visit.starting && !endpoint.is_browser() {
            *visit = Visit { origin: visit.origin.take(), ..Visit::default() };
        }
        self.plan[running.place].is_waiting = outcome.is_about_the_key();
        self.blame.failed(endpoint, &failure, &mut shared.health, now);
    }

    /// Does all that is due. Returns whether the search has just stopped.
    pub fn advance(&mut self, shared: &mut Shared, now: u64) -> bool {
        self.time_out(shared, now);
        let stops = !self.stopped && (now >= self.deadline || !self.keep_asking(shared, now));
        if stops {
            self.stop(shared, now);
        }
        if self.stopped {
            self.blame.settle(&self.pages, &mut shared.health, now);
        }
        stops
    }

    fn time_out(&mut self, shared: &mut Shared, now: u64) {
        let is_late = |running: &Running| running.exchange.deadline().is_some_and(|at| at <= now);
        while let Some(at) = self.running.iter().position(is_late) {
            let exchange = &mut self.running[at].exchange;
            let cause = if exchange.heard() { Outcome::Timeout } else { Outcome::Unreachable };
            let failure =
                Failure::new(cause, messages::timed_out_after(messages::duration(exchange.endpoint.timeout_ms)));
            match (exchange.salvage(failure), exchange.sent_at()) {
                (Err(failure), _) => self.fail(at, Outcome::Timeout, failure, shared, now),
                (rows, sent_at) => self.conclude(at, rows, sent_at.unwrap_or(now), shared, now),
            }
        }
    }

    /// Asks whoever is next. Returns whether anything is left to wait for.
    fn keep_asking(&mut self, shared: &mut Shared, now: u64) -> bool {
        // An engine that has failed for other searches while this one was in its queue goes back to the plan.
        let is_stale = |running: &mut Running| {
            let has_cooled = shared.health.standing(running.endpoint(), now) != Standing::Healthy;
            running.was_healthy && has_cooled && running.exchange.sent_at().is_none()
        };
        for running in self.running.extract_if(.., is_stale) {
            self.attempts[running.attempt] = None;
            self.plan[running.place].untried.insert(0, running.exchange.endpoint);
            self.plan[running.place].is_waiting = true;
        }
        while let Some((choice, role)) = self.next(shared, now) {
            self.ask(choice.place, choice.endpoint.clone(), role, shared, now);
        }
        // Even a trial is waited for while there is nothing else.
        if self.pages.is_empty() { !self.running.is_empty() } else { !self.awaited(&self.needs(now)).is_empty() }
    }

    fn ask(&mut self, place: usize, endpoint: Rc<Endpoint>, role: Role, shared: &mut Shared, now: u64) {
        self.plan[place].untried.retain(|other| other.identity != endpoint.identity);
        self.plan[place].is_waiting = false;
        if role == Role::Trial {
            shared.trials.push(endpoint.host);
        }
        self.attempts.push(Some(Attempt {
            engine: endpoint.engine.id,
            role,
            start_ms: now - self.began,
            duration_ms: 0,
            outcome: Outcome::Running,
            rows: 0,
            removed: 0,
            reason: None,
            code: None,
        }));
        self.running.push(Running {
            place,
            attempt: self.attempts.len() - 1,
            role,
            queue_until: now + QUEUE_MS.min((self.deadline - self.began).div_ceil(8)),
            was_healthy: shared.health.standing(&endpoint, now) == Standing::Healthy,
            exchange: Exchange::new(endpoint, self.goal.clone()),
        });
    }

    /// Sends the queued requests whose turn has come, and returns when this search next needs the time.
    pub fn dispatch(&mut self, shared: &mut Shared, now: Time) -> Option<u64> {
        let mut times = Vec::new();
        for running in &mut self.running {
            times.extend(running.exchange.try_start(&mut shared.network, now));
            times.extend(running.exchange.deadline());
            times.push(running.slow_at(&shared.health));
        }
        times.extend(self.first_rows_at.map(|at| at + stop::PATIENCE_MS));
        times.extend((!self.stopped).then_some(self.deadline));
        times.into_iter().filter(|at| *at > now.steady).min()
    }

    fn stop(&mut self, shared: &mut Shared, now: u64) {
        self.stopped = true;
        // A trial that has been sent runs on, for the sake of later searches.
        let in_time = now < self.deadline;
        let goes =
            |running: &Running| !(running.role == Role::Trial && running.exchange.sent_at().is_some() && in_time);
        while let Some(at) = self.running.iter().position(goes) {
            let running = &self.running[at];
            if let Some(sent_at) = running.exchange.sent_at().filter(|_| running.slow_at(&shared.health) <= now) {
                shared.health.overtaken(running.endpoint(), now - sent_at, running.exchange.heard(), now);
            }
            let (outcome, reason) = match self.pages[..] {
                [] => (Outcome::Timeout, messages::out_of_time(messages::duration(now - self.began))),
                _ => (Outcome::Overtaken, messages::overtaken()),
            };
            self.end(at, outcome, Some(reason), shared, now);
        }
    }

    /// Sends nothing more to the engines for which `is_out` holds, and holds that against none of them.
    pub fn give_up(&mut self, is_out: impl Fn(&Engine) -> bool, shared: &mut Shared, now: u64) {
        self.plan.iter_mut().for_each(|slot| slot.untried.retain(|endpoint| !is_out(endpoint.engine)));
        while let Some(at) = self.running.iter().position(|running| is_out(running.endpoint().engine)) {
            self.end(at, Outcome::Cancelled, Some(messages::cancelled()), shared, now);
        }
    }

    pub fn abort(&mut self, shared: &mut Shared, now: u64) {
        (self.stopped, self.blame) = (true, Blame::default());
        self.give_up(|_| true, shared, now);
    }
}
