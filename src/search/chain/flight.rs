//! One search: whom to ask next, when to hedge, and when there is an answer.

use std::rc::Rc;

use super::answer::{Answer, Attempt, Batch, Pool, Role};
use super::exchange::{Event, Exchange};
use super::health::{Health, Standing};
use super::net::Net;
use crate::search::engines::Reading;
use crate::search::lineup::Seat;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::Query;
use crate::search::row;
use crate::search::verdict::{Verdict, judge};

/// How long a doubtful or thin page waits for something better.
const PATIENCE_MS: u64 = 4000;
/// How long an attempt waits for its turn at a busy host before another engine is asked too, at most.
const QUEUE_MS: u64 = 3000;

/// What every flight works with.
#[derive(Default)]
pub struct Shared {
    pub net: Net,
    pub health: Health,
    /// The hosts with a trial under way.
    pub trials: Vec<u64>,
}

struct Live {
    exchange: Exchange,
    /// Its place in the chain and in `attempts`.
    rank: usize,
    attempt: usize,
    role: Role,
    queued_at: u64,
    /// When it counts as slow if it is still in the queue.
    queue_until: u64,
    /// Its engine was healthy when it joined the queue.
    was_healthy: bool,
}

pub struct Flight {
    query: Query,
    wanted: usize,
    began: u64,
    deadline: u64,
    /// Those that honour the filters first. `None` once asked.
    chain: Vec<Option<Rc<Seat>>>,
    live: Vec<Live>,
    /// `None` for one that was withdrawn before anything was sent.
    attempts: Vec<Option<Attempt>>,
    pool: Pool,
    holding_since: Option<u64>,
    /// Decoys and empty pages, which count against an engine only if another has hits.
    misses: Vec<(Rc<Seat>, Failure)>,
    answered: bool,
}

impl Live {
    fn overdue_at(&self, health: &Health) -> u64 {
        match self.exchange.sent_at() {
            Some(at) => at + health.hedge_after(&self.exchange.seat),
            None => self.queue_until,
        }
    }
}

impl Flight {
    pub fn new(query: Query, wanted: usize, mut seats: Vec<Rc<Seat>>, now: u64, deadline: u64) -> Self {
        seats.sort_by_cached_key(|seat| u64::from(!seat.filters.honours(&query)));
        Self {
            query,
            wanted,
            began: now,
            deadline,
            chain: seats.into_iter().map(Some).collect(),
            live: Vec::new(),
            attempts: Vec::new(),
            pool: Pool::default(),
            holding_since: None,
            misses: Vec::new(),
            answered: false,
        }
    }

    /// Answered, with no trial left running.
    pub fn is_over(&self) -> bool {
        self.answered && self.live.is_empty()
    }

    pub fn is_cacheable(&self) -> bool {
        self.pool.has_good()
    }

    pub fn attempts(&self, now: u64) -> Vec<Attempt> {
        let so_far = |attempt: &Attempt| match attempt.outcome {
            Outcome::Running => Attempt { duration_ms: now - self.began - attempt.start_ms, ..attempt.clone() },
            _ => attempt.clone(),
        };
        self.attempts.iter().flatten().map(so_far).collect()
    }

    pub fn owns(&self, id: u32) -> bool {
        self.live.iter().any(|live| live.exchange.id() == Some(id))
    }

    /// Takes an event of a request that it [`owns`](Self::owns). Returns whether an attempt ended.
    pub fn handle(&mut self, id: u32, event: Event, shared: &mut Shared, now: u64) -> bool {
        let Some(at) = self.live.iter().position(|live| live.exchange.id() == Some(id)) else { return false };
        let exchange = &mut self.live[at].exchange;
        let sent_at = exchange.sent_at().unwrap_or(now);
        let reading = exchange.handle(event, &mut shared.net, now);
        reading.map(|reading| self.conclude(at, reading, sent_at, shared, now)).is_some()
    }

    /// Takes a live attempt out and records how it ended.
    fn end(&mut self, at: usize, outcome: Outcome, reason: Option<String>, shared: &mut Shared, now: u64) -> Live {
        let mut live = self.live.remove(at);
        live.exchange.cancel(&mut shared.net);
        if live.role == Role::Trial {
            shared.trials.retain(|host| *host != live.exchange.seat.host);
        }
        if let Some(attempt) = &mut self.attempts[live.attempt] {
            (attempt.outcome, attempt.reason) = (outcome, reason);
            attempt.duration_ms = now - live.queued_at;
        }
        live
    }

    fn conclude(&mut self, at: usize, reading: Reading, sent_at: u64, shared: &mut Shared, now: u64) {
        let (seat, role) = (self.live[at].exchange.seat.clone(), self.live[at].role);
        let judged = reading.and_then(|rows| {
            match if seat.engine.judged { judge(&self.query.text, &rows) } else { Verdict::Good } {
                Verdict::Decoy => Err(Failure::new(Outcome::Decoy, "")),
                _ if rows.is_empty() => Err(Failure::new(Outcome::Empty, "no results")),
                verdict => Ok((row::merge(rows), verdict == Verdict::Doubtful)),
            }
        });
        let (mut rows, doubtful) = match judged {
            Ok(page) => page,
            Err(failure) => {
                self.end(at, failure.outcome, Some(failure.message()), shared, now);
                return self.blame(seat, role, failure, shared, now);
            }
        };
        shared.health.succeeded(&seat, sent_at, now);
        let all = rows.len();
        rows.retain(|row| self.query.admits(row));
        if rows.is_empty() {
            self.end(at, Outcome::Empty, Some(format!("none of its {all} results passed the filters")), shared, now);
            return;
        }
        let live = self.end(at, if doubtful { Outcome::Doubtful } else { Outcome::Results }, None, shared, now);
        self.attempts[live.attempt].iter_mut().for_each(|attempt| attempt.rows = rows.len());
        let thinned = rows.len() < all;
        self.pool.0.push(Batch {
            engine: seat.engine.id,
            host: seat.host,
            filters: seat.filters,
            rows,
            doubtful,
            thinned,
        });
        self.holding_since.get_or_insert(now);
    }

    fn blame(&mut self, seat: Rc<Seat>, role: Role, failure: Failure, shared: &mut Shared, now: u64) {
        if !matches!(failure.outcome, Outcome::Unreachable | Outcome::RateLimited) && role == Role::Trial {
            shared.health.reached(&seat, self.began);
        }
        if matches!(failure.outcome, Outcome::Decoy | Outcome::Blocked) && seat.engine.needs_cookies {
            shared.net.session(&seat).good_until = 0;
        }
        match failure.outcome {
            Outcome::Decoy | Outcome::Empty if !self.answered => self.misses.push((seat, failure)),
            Outcome::Decoy | Outcome::Empty if !self.pool.has_good() => {}
            _ => shared.health.failed(&seat, &failure, now),
        }
    }

    /// Does all that is due. Returns the answer, once.
    pub fn advance(&mut self, shared: &mut Shared, now: u64) -> Option<Answer> {
        self.time_out(shared, now);
        if self.answered {
            return None;
        }
        if now < self.deadline && !self.has_answer(shared, now) {
            self.withdraw(shared, now);
            while let Some((rank, role)) = self.next(shared, now) {
                self.ask(rank, role, shared, now);
            }
            if !self.live.is_empty() {
                return None;
            }
        }
        Some(self.finish(shared, now))
    }

    fn time_out(&mut self, shared: &mut Shared, now: u64) {
        while let Some(at) = self.live.iter().position(|live| live.exchange.deadline().is_some_and(|at| at <= now)) {
            let exchange = &self.live[at].exchange;
            let outcome = if exchange.heard() { Outcome::Timeout } else { Outcome::Unreachable };
            let failure = Failure::new(outcome, format!("timed out after {} ms", exchange.seat.timeout_ms));
            let live = self.end(at, Outcome::Timeout, Some(failure.message()), shared, now);
            self.blame(live.exchange.seat, live.role, failure, shared, now);
        }
    }

    /// Sends back to the chain the attempts whose engine has failed for others while they were queued.
    fn withdraw(&mut self, shared: &Shared, now: u64) {
        let stale = |live: &mut Live| {
            let cooled = shared.health.standing(&live.exchange.seat, now) != Standing::Healthy;
            live.was_healthy && cooled && live.exchange.sent_at().is_none()
        };
        for live in self.live.extract_if(.., stale) {
            self.attempts[live.attempt] = None;
            self.chain[live.rank] = Some(live.exchange.seat);
        }
    }

    fn awaited(&self) -> impl Iterator<Item = &Live> {
        self.live.iter().filter(|live| live.role != Role::Trial)
    }

    fn has_answer(&self, shared: &Shared, now: u64) -> bool {
        let Some(since) = self.holding_since else { return false };
        let exact = |seat: &Seat| seat.filters.honours(&self.query);
        if self.pool.suffices(self.wanted, |batch| batch.filters.honours(&self.query)) {
            return true;
        }
        // A degraded answer waits for every healthy engine that honours the filters, each within its timeout.
        let degraded = self.pool.0.iter().any(|batch| !batch.filters.honours(&self.query));
        let may_yet = |seat: &Rc<Seat>| {
            exact(seat) && !seat.is_browser() && shared.health.standing(seat, now) == Standing::Healthy
        };
        if degraded
            && (self.awaited().any(|live| exact(&live.exchange.seat)) || self.chain.iter().flatten().any(may_yet))
        {
            return false;
        }
        let nobody_left = self.awaited().next().is_none() && self.next(shared, now).is_none();
        nobody_left
            || self.pool.suffices(self.wanted, |_| true)
            || self.pool.doubt_is_shared()
            || since + PATIENCE_MS <= now
    }

    /// The engine to ask now, if any.
    fn next(&self, shared: &Shared, now: u64) -> Option<(usize, Role)> {
        if self.awaited().any(|live| now < live.overdue_at(&shared.health)) {
            return None;
        }
        let hedging = self.awaited().next().is_some();
        let holding = self.holding_since.is_some();
        let only_exact = holding && self.pool.suffices(self.wanted, |_| true);
        let open = || {
            let unasked = self.chain.iter().enumerate().filter_map(|(rank, seat)| Some((rank, seat.as_ref()?)));
            unasked.filter(move |(_, seat)| {
                let host_is_busy = self.awaited().any(|live| live.exchange.seat.host == seat.host);
                let too_costly = (hedging && seat.key.is_some()) || ((hedging || holding) && seat.is_browser());
                !host_is_busy && !too_costly && (!only_exact || seat.filters.honours(&self.query))
            })
        };
        let ready = open().find_map(|(rank, seat)| match shared.health.standing(seat, now) {
            Standing::Healthy => Some((rank, if hedging { Role::Hedge } else { Role::Turn })),
            Standing::Due if seat.is_browser() => self.live.is_empty().then_some((rank, Role::Turn)),
            Standing::Due if !shared.trials.contains(&seat.host) => Some((rank, Role::Trial)),
            _ => None,
        });
        // Cooling engines are the last resort. A slow trial does not hold them up, as a slow turn would not.
        let trials_are_slow = self.live.iter().all(|live| live.overdue_at(&shared.health) <= now);
        let free = |seat: &Seat| {
            self.live.is_empty()
                || (seat.key.is_none() && self.live.iter().all(|live| live.exchange.seat.host != seat.host))
        };
        let last_resort = || open().find(|(_, seat)| !holding && trials_are_slow && free(seat));
        ready.or_else(|| last_resort().map(|(rank, _)| (rank, if hedging { Role::Hedge } else { Role::Turn })))
    }

    fn ask(&mut self, rank: usize, role: Role, shared: &mut Shared, now: u64) {
        let Some(seat) = self.chain[rank].take() else { return };
        // Filters and merging cost some rows, so a few more are asked for than are wanted.
        let request = (seat.engine.request)(&seat.ask(&self.query, self.wanted.max(10), now));
        if role == Role::Trial {
            shared.trials.push(seat.host);
        }
        let (engine, start_ms, outcome) = (seat.engine.id, now - self.began, Outcome::Running);
        let was_healthy = shared.health.standing(&seat, now) == Standing::Healthy;
        let (exchange, attempt) = (Exchange::new(seat, request), self.attempts.len());
        let queue_until = now + QUEUE_MS.min((self.deadline - self.began).div_ceil(8));
        self.live.push(Live { exchange, rank, attempt, role, queued_at: now, queue_until, was_healthy });
        self.attempts.push(Some(Attempt { engine, role, start_ms, duration_ms: 0, outcome, rows: 0, reason: None }));
    }

    /// Sends the queued requests whose turn has come, and returns when this flight next needs the time.
    pub fn dispatch(&mut self, shared: &mut Shared, now: u64) -> Option<u64> {
        let mut times = Vec::new();
        for live in &mut self.live {
            times.extend(live.exchange.try_start(&mut shared.net, now));
            times.extend(live.exchange.deadline());
            times.push(live.overdue_at(&shared.health));
        }
        times.extend(self.holding_since.map(|since| since + PATIENCE_MS));
        times.extend((!self.answered).then_some(self.deadline));
        times.into_iter().filter(|at| *at > now).min()
    }

    fn finish(&mut self, shared: &mut Shared, now: u64) -> Answer {
        self.answered = true;
        let found = self.pool.has_good();
        for (seat, failure) in std::mem::take(&mut self.misses).into_iter().filter(|_| found) {
            shared.health.failed(&seat, &failure, now);
        }
        // A trial that is under way runs on, for the sake of later searches.
        let stays = |live: &Live| live.role == Role::Trial && live.exchange.sent_at().is_some() && now < self.deadline;
        let leaving: Vec<usize> = (0..self.live.len()).rev().filter(|at| !stays(&self.live[*at])).collect();
        for at in leaving {
            let live = &self.live[at];
            if let Some(sent_at) = live.exchange.sent_at().filter(|_| live.overdue_at(&shared.health) <= now) {
                shared.health.overtaken(&live.exchange.seat, now - sent_at, live.exchange.heard(), now);
            }
            let (outcome, reason) = match self.holding_since {
                Some(_) => (Outcome::Overtaken, "another engine answered first".into()),
                None => (Outcome::Timeout, format!("the search ran out of time after {} ms", now - self.began)),
            };
            self.end(at, outcome, Some(reason), shared, now);
        }
        self.pool.answer(&self.query, self.wanted, self.attempts(now))
    }

    /// Stops everything, and holds it against no engine.
    pub fn abort(&mut self, shared: &mut Shared, now: u64) {
        self.answered = true;
        while !self.live.is_empty() {
            self.end(0, Outcome::Cancelled, None, shared, now);
        }
    }
}
