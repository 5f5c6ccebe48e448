//! What recent searches have shown of each engine: how fast it is, and whether to leave it alone for now.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::endpoint::Endpoint;
use super::engines::Kind;
use super::messages;
use super::outcome::{Failure, Outcome};
use crate::base::message::Message;

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
/// Cooldowns double with each failed trial, up to this or their first length.
const LONGEST_DOUBLED: u64 = 15 * MINUTE;
/// The longest wait that an engine can ask for.
pub const LONGEST_ASKED: u64 = 24 * 60 * MINUTE;
const SOONEST_HEDGE: u64 = 600;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "EngineStanding")]
pub enum Standing {
    Healthy,
    /// Asked only as a last resort.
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
    host: u64,
    cooldown: Cooldown,
    /// Failures in a row that prove little alone.
    strikes: u32,
    last_failure: Option<Failure>,
    /// It answered, and asked to be left alone until then.
    paused_until: u64,
    /// Smoothed time of one request, and its mean deviation.
    latency: Option<(u64, u64)>,
    last_latency: Option<u64>,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineHealth {
    /// Of the last good answer.
    pub latency_ms: Option<u64>,
    /// Both cleared by a good answer.
    pub last_outcome: Option<Outcome>,
    pub last_error: Option<Message>,
    /// Not waited for. With no cooldown left, the next search gives it a trial.
    pub cooling: bool,
    pub cooldown_ms: u64,
}

#[derive(Default)]
pub struct Health {
    engines: HashMap<u64, Record>,
    hosts: HashMap<u64, Cooldown>,
}

/// The starting guess, which makes the first hedge come after 1 s for a page and 3 s for an API.
fn prior(endpoint: &Endpoint) -> (u64, u64) {
    let delay = if endpoint.engine.kind == Kind::Api { 3 * SECOND } else { SECOND };
    (delay / 2, delay / 8)
}

fn is_off_topic(failure: &Failure) -> bool {
    matches!(failure.outcome, Outcome::Decoy | Outcome::Doubtful)
}

impl Health {
    fn known(&self, endpoint: &Endpoint) -> Option<&Record> {
        self.engines.get(&endpoint.identity)
    }

    fn record(&mut self, endpoint: &Endpoint) -> &mut Record {
        self.engines.entry(endpoint.identity).or_insert_with(|| Record { host: endpoint.host, ..Record::default() })
    }

    /// When the engine's and its host's cooldowns have both ended; `None` when healthy.
    fn cool_until(&self, endpoint: &Endpoint) -> Option<u64> {
        let cooldowns = [self.known(endpoint).map(|record| &record.cooldown), self.hosts.get(&endpoint.host)];
        cooldowns.into_iter().flatten().filter(|cooldown| cooldown.count > 0).map(|cooldown| cooldown.until).max()
    }

    /// How much longer it is only a last resort.
    fn time_left(&self, endpoint: &Endpoint, now: u64) -> u64 {
        let paused_until = self.known(endpoint).map(|record| record.paused_until);
        self.cool_until(endpoint).max(paused_until).unwrap_or(0).saturating_sub(now)
    }

    pub fn standing(&self, endpoint: &Endpoint, now: u64) -> Standing {
        match self.cool_until(endpoint) {
            _ if self.time_left(endpoint, now) > 0 => Standing::Cooling,
            Some(_) => Standing::Due,
            None => Standing::Healthy,
        }
    }

    /// Of an engine's keys, the first that has not been refused, else the one that is free again soonest.
    pub fn best<'a>(&self, keys: &'a [Rc<Endpoint>]) -> Option<&'a Rc<Endpoint>> {
        keys.iter().min_by_key(|endpoint| {
            let failure = self.known(endpoint).and_then(|record| record.last_failure.as_ref());
            self.cool_until(endpoint).filter(|_| failure.is_some_and(|failure| failure.outcome.is_about_the_key()))
        })
    }

    /// How long one request may take before it counts as slow for this engine.
    pub fn hedge_after(&self, endpoint: &Endpoint) -> u64 {
        let (mean, deviation) = self.known(endpoint).and_then(|record| record.latency).unwrap_or(prior(endpoint));
        (mean + (4 * deviation).max(mean)).max(SOONEST_HEDGE).min(endpoint.timeout_ms / 2)
    }

    /// Smooths as TCP does its round-trip time.
    fn learn(&mut self, endpoint: &Endpoint, ms: u64) {
        let latency = &mut self.record(endpoint).latency;
        let (mean, deviation) = latency.unwrap_or(prior(endpoint));
        *latency = Some(((3 * mean + ms) / 4, (3 * deviation + mean.abs_diff(ms)) / 4));
    }

    /// The host replied to a request sent at `sent_at`. One sent before a failure says nothing of recovery.
    pub fn reached(&mut self, endpoint: &Endpoint, sent_at: u64) {
        // The browser may get through where our own requests do not.
        if !endpoint.is_browser() && self.hosts.get(&endpoint.host).is_some_and(|cooldown| cooldown.since <= sent_at) {
            self.hosts.remove(&endpoint.host);
        }
    }

    pub fn succeeded(&mut self, endpoint: &Endpoint, sent_at: u64, took: u64) {
        self.reached(endpoint, sent_at);
        self.learn(endpoint, took);
        let record = self.record(endpoint);
        if record.cooldown.since <= sent_at {
            (record.cooldown, record.strikes, record.last_failure) = Default::default();
        }
        record.last_latency = Some(took);
    }

    pub fn pause(&mut self, endpoint: &Endpoint, until: u64) {
        self.record(endpoint).paused_until = until;
    }

    /// Another engine answered while this one, asked earlier, had taken `ms`.
    pub fn overtaken(&mut self, endpoint: &Endpoint, ms: u64, heard: bool, now: u64) {
        let failure = Failure::new(Outcome::Overtaken, messages::outrun(messages::duration(ms)));
        self.learn(endpoint, ms);
        self.record(endpoint).last_failure = Some(failure.clone());
        if heard {
            return self.strike(endpoint, &failure, now);
        }
        // Silence may be a hung host or a blip. With no cooldown, the next search finds out in the background.
        let cooldown = self.hosts.entry(endpoint.host).or_default();
        cooldown.count = cooldown.count.max(1);
    }

    /// A failure that counts when repeated: by this engine or, for rows that are off the topic, by two on one host.
    fn strike(&mut self, endpoint: &Endpoint, failure: &Failure, now: u64) {
        let record = self.record(endpoint);
        record.strikes += 1;
        let on_trial = record.cooldown.count > 0;
        let together = |id: &u64, record: &Record| {
            let is_alike = is_off_topic(failure) && record.last_failure.as_ref().is_some_and(is_off_topic);
            *id == endpoint.identity || (is_alike && record.host == endpoint.host)
        };
        let mut struck: Vec<&mut Record> =
            self.engines.iter_mut().filter(|(id, record)| together(id, record)).map(|(_, record)| record).collect();
        if on_trial || struck.iter().map(|record| record.strikes).sum::<u32>() >= 2 {
            struck.iter_mut().for_each(|record| record.cooldown.start(MINUTE / 2, None, now));
        }
    }

    pub fn failed(&mut self, endpoint: &Endpoint, failure: &Failure, now: u64) {
        self.record(endpoint).last_failure = Some(failure.clone());
        let (length, whole_host) = match failure.outcome {
            Outcome::Unreachable => (10 * SECOND, true),
            Outcome::RateLimited => (30 * SECOND, true),
            Outcome::Blocked => (2 * MINUTE, false),
            Outcome::Quota | Outcome::BadKey => (60 * MINUTE, false),
            Outcome::Rejected | Outcome::Proxy => return,
            _ => return self.strike(endpoint, failure, now),
        };
        let cooldown = if whole_host && !endpoint.is_browser() {
            self.hosts.entry(endpoint.host).or_default()
        } else {
            &mut self.record(endpoint).cooldown
        };
        cooldown.start(length, failure.retry_after_ms, now);
    }

    /// Shows the failure in the engine's state, and holds nothing against it.
    pub fn note(&mut self, endpoint: &Endpoint, failure: Failure) {
        self.record(endpoint).last_failure = Some(failure);
    }

    /// Some request got through, so what the proxy did to earlier ones is no longer news.
    pub fn forget_proxy_failures(&mut self) {
        for record in self.engines.values_mut() {
            record.last_failure.take_if(|failure| failure.outcome == Outcome::Proxy);
        }
    }

    pub fn view(&self, endpoint: &Endpoint, now: u64) -> EngineHealth {
        let record = self.known(endpoint);
        let failure = record.and_then(|record| record.last_failure.as_ref());
        EngineHealth {
            latency_ms: record.and_then(|record| record.last_latency),
            last_outcome: failure.map(|failure| failure.outcome),
            last_error: failure.map(Failure::reason),
            cooling: self.standing(endpoint, now) != Standing::Healthy,
            cooldown_ms: self.time_left(endpoint, now),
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
