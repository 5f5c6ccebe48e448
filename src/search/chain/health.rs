//! What recent searches have shown of each engine: how fast it is, and whether to leave it alone for now.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::search::engines::Kind;
use crate::search::lineup::Seat;
use crate::search::outcome::{Failure, Outcome};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
/// Cooldowns double with each failed trial, up to this or their first length.
const LONGEST_DOUBLED: u64 = 15 * MINUTE;
const LONGEST_ASKED: u64 = 24 * 60 * MINUTE;
const SOONEST_HEDGE: u64 = 600;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Healthy,
    Cooling,
    /// Its cooldown is over, and one trial may show that it has recovered.
    Due,
}

#[derive(Default, Clone, Copy)]
struct Cooldown {
    /// The time of the latest failure.
    since: u64,
    until: u64,
    /// Cooldowns in a row; zero when healthy.
    count: u32,
}

#[derive(Default)]
struct Record {
    cooldown: Cooldown,
    /// Failures in a row that prove little alone.
    strikes: u32,
    host: u64,
    /// Smoothed time of one request, and its mean deviation.
    latency: Option<(u64, u64)>,
    last_latency: Option<u64>,
    last_failure: Option<Failure>,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineHealth {
    /// Of the last good answer.
    pub latency_ms: Option<u64>,
    /// Both cleared by a good answer.
    pub last_outcome: Option<Outcome>,
    pub last_error: Option<String>,
    /// At the back of the chain. With no cooldown left, it is waiting for its trial.
    pub cooling: bool,
    pub cooldown_ms: u64,
}

#[derive(Default)]
pub struct Health {
    engines: HashMap<u64, Record>,
    hosts: HashMap<u64, Cooldown>,
}

/// The starting guess, which makes the first hedge come after 1 s for a page and 3 s for an API.
fn prior(seat: &Seat) -> (u64, u64) {
    let delay = if seat.engine.kind == Kind::Api { 3 * SECOND } else { SECOND };
    (delay / 2, delay / 8)
}

impl Health {
    fn record(&mut self, seat: &Seat) -> &mut Record {
        self.engines.entry(seat.identity).or_insert_with(|| Record { host: seat.host, ..Record::default() })
    }

    /// When the engine's and its host's cooldowns have both ended; `None` when healthy.
    fn cool_until(&self, seat: &Seat) -> Option<u64> {
        let cooldowns = [self.engines.get(&seat.identity).map(|record| &record.cooldown), self.hosts.get(&seat.host)];
        cooldowns.into_iter().flatten().filter(|cooldown| cooldown.count > 0).map(|cooldown| cooldown.until).max()
    }

    pub fn standing(&self, seat: &Seat, now: u64) -> Standing {
        match self.cool_until(seat) {
            None => Standing::Healthy,
            Some(until) if now < until => Standing::Cooling,
            Some(_) => Standing::Due,
        }
    }

    /// How long one request may take before it counts as slow for this engine.
    pub fn hedge_after(&self, seat: &Seat) -> u64 {
        let (mean, deviation) =
            self.engines.get(&seat.identity).and_then(|record| record.latency).unwrap_or(prior(seat));
        (mean + (4 * deviation).max(mean)).max(SOONEST_HEDGE).min(seat.timeout_ms / 2)
    }

    /// Smooths as TCP does its round-trip time.
    fn learn(&mut self, seat: &Seat, ms: u64) {
        let latency = &mut self.record(seat).latency;
        let (mean, deviation) = latency.unwrap_or(prior(seat));
        *latency = Some(((3 * mean + ms) / 4, (3 * deviation + mean.abs_diff(ms)) / 4));
    }

    /// The host replied to a request sent at `sent_at`. One sent before a failure says nothing of recovery.
    pub fn reached(&mut self, seat: &Seat, sent_at: u64) {
        // The browser may go through a system proxy that our own requests do not.
        if !seat.is_browser() && self.hosts.get(&seat.host).is_some_and(|cooldown| cooldown.since <= sent_at) {
            self.hosts.remove(&seat.host);
        }
    }

    pub fn succeeded(&mut self, seat: &Seat, sent_at: u64, now: u64) {
        self.reached(seat, sent_at);
        self.learn(seat, now - sent_at);
        let record = self.record(seat);
        if record.cooldown.since <= sent_at {
            *record = Record { host: seat.host, latency: record.latency, ..Record::default() };
        }
        record.last_latency = Some(now - sent_at);
    }

    /// Another engine answered while this one, asked earlier, had taken `ms`.
    pub fn overtaken(&mut self, seat: &Seat, ms: u64, heard: bool, now: u64) {
        let failure = Failure::new(Outcome::Overtaken, format!("no answer after {ms} ms, when another engine had one"));
        self.learn(seat, ms);
        if heard {
            return self.strike(seat, &failure, now);
        }
        // Silence may be a hung host or a blip. With no cooldown, the next search finds out in the background.
        self.record(seat).last_failure = Some(failure);
        let cooldown = self.hosts.entry(seat.host).or_default();
        cooldown.count = cooldown.count.max(1);
    }

    /// A failure that counts when repeated, by this engine or by two on one host.
    pub fn strike(&mut self, seat: &Seat, failure: &Failure, now: u64) {
        let record = self.record(seat);
        record.strikes += 1;
        record.last_failure = Some(failure.clone());
        let on_trial = record.cooldown.count > 0;
        // One query with no hits is no failure, however many of a host's engines say so.
        let together = |id: &u64, record: &Record| {
            *id == seat.identity
                || (failure.outcome == Outcome::Decoy
                    && record.host == seat.host
                    && record.last_failure == Some(failure.clone()))
        };
        let mut struck: Vec<&mut Record> =
            self.engines.iter_mut().filter(|(id, record)| together(id, record)).map(|(_, record)| record).collect();
        if on_trial || struck.iter().map(|record| record.strikes).sum::<u32>() >= 2 {
            struck.iter_mut().for_each(|record| record.cooldown.start(MINUTE / 2, None, now));
        }
    }

    pub fn failed(&mut self, seat: &Seat, failure: &Failure, now: u64) {
        let (length, whole_host) = match failure.outcome {
            Outcome::Unreachable => (10 * SECOND, true),
            Outcome::RateLimited => (30 * SECOND, true),
            Outcome::Blocked => (2 * MINUTE, false),
            Outcome::Quota | Outcome::BadKey => (60 * MINUTE, false),
            Outcome::Rejected => return self.record(seat).last_failure = Some(failure.clone()),
            _ => return self.strike(seat, failure, now),
        };
        self.record(seat).last_failure = Some(failure.clone());
        let cooldown = if whole_host && !seat.is_browser() {
            self.hosts.entry(seat.host).or_default()
        } else {
            &mut self.record(seat).cooldown
        };
        cooldown.start(length, failure.retry_after_ms, now);
    }

    pub fn view(&self, seat: &Seat, now: u64) -> EngineHealth {
        let record = self.engines.get(&seat.identity);
        let failure = record.and_then(|record| record.last_failure.as_ref());
        let until = self.cool_until(seat);
        EngineHealth {
            latency_ms: record.and_then(|record| record.last_latency),
            last_outcome: failure.map(|failure| failure.outcome),
            last_error: failure.map(Failure::message),
            cooling: until.is_some(),
            cooldown_ms: until.unwrap_or(0).saturating_sub(now),
        }
    }
}

impl Cooldown {
    fn start(&mut self, length: u64, asked: Option<u64>, now: u64) {
        self.since = now;
        // Ten queries failing together are one failure.
        if now < self.until && asked.is_none() {
            return;
        }
        let doubled = (length << self.count.min(8)).min(LONGEST_DOUBLED.max(length));
        self.count += u32::from(now >= self.until);
        self.until = self.until.max(now + asked.map_or(doubled, |asked| asked.min(LONGEST_ASKED)));
    }
}
