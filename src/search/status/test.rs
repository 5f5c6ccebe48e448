//! The Test button: one engine is asked a fixed query, whether or not it is on.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Line;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::search::answer::Answer;
use crate::search::attempt::Attempt;
use crate::search::endpoint::{Endpoint, Setup, hash_of};
use crate::search::engines::{self, Engine};
use crate::search::keys::{self, Keys};
use crate::search::messages;
use crate::search::order::Entry;
use crate::search::outcome::Outcome;
use crate::search::searcher::{SearchRequest, Start};

pub const QUERY: &str = "open source software";
const SHOWN_MS: u64 = 10 * 60 * 1000;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TestRequest {
    pub engine: String,
}

#[derive(Deserialize, TS)]
pub struct TestStart {
    pub caller: u32,
    pub request: TestRequest,
    pub keys: Keys,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum KeyUse {
    Used,
    /// There is one, but the user has not agreed to be billed.
    NotUsed,
    Missing,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TestResult {
    /// With the last key that was tried.
    pub attempt: Attempt,
    /// `null` for an engine that takes none.
    pub key: Option<KeyUse>,
    pub summary: Line,
}

struct Subject {
    engine: &'static Engine,
    /// Of its address and keys.
    fingerprint: u64,
    key: Option<KeyUse>,
}

#[derive(Default)]
pub struct Tests {
    /// By caller.
    running: HashMap<u32, Subject>,
    /// By engine: the fingerprint, when it ended, and how.
    latest: HashMap<&'static str, (u64, u64, TestResult)>,
}

fn fingerprint(endpoints: &[Rc<Endpoint>]) -> u64 {
    hash_of(endpoints.iter().map(|endpoint| endpoint.identity).collect::<Vec<_>>())
}

impl KeyUse {
    pub fn phrase(self) -> Message {
        match self {
            Self::Used => messages::with_key(),
            Self::NotUsed => messages::without_key(),
            Self::Missing => messages::no_key_used(),
        }
    }
}

impl Tests {
    /// The search that tests `engine`.
    pub fn begin(&mut self, caller: u32, engine: &str, setup: Setup) -> Result<Start> {
        let engine = engines::find(engine)?;
        let endpoints = setup.endpoints(engine).unwrap_or_default();
        let key = engine.key.as_ref().map(|_| match keys::found(engine, setup.settings, setup.keys).next() {
            Some(_) if endpoints.iter().any(|endpoint| endpoint.key.is_some()) => KeyUse::Used,
            Some(_) => KeyUse::NotUsed,
            None => KeyUse::Missing,
        });
        self.running.insert(caller, Subject { engine, fingerprint: fingerprint(&endpoints), key });
        let request = SearchRequest { query: QUERY.into(), engine: Some(engine.id.into()), ..SearchRequest::default() };
        Ok(Start { caller, request, keys: setup.keys.clone(), even_if_off: true })
    }

    pub fn abandon(&mut self, caller: u32) {
        self.running.remove(&caller);
    }

    /// Keeps those of `answers` that end a test.
    pub fn finish(&mut self, answers: &[(u32, Answer)], now: u64) {
        for (caller, answer) in answers {
            let Some((subject, (attempt, refused))) = self.running.remove(caller).zip(answer.attempts.split_last())
            else {
                continue;
            };
            let text = messages::facts([
                Some(gist(attempt)),
                Some(messages::duration(attempt.duration_ms)),
                subject.key.map(KeyUse::phrase),
                (!refused.is_empty()).then(|| messages::keys_refused(refused.len())),
            ]);
            let result = TestResult {
                attempt: attempt.clone(),
                key: subject.key,
                summary: Line { tone: attempt.outcome.into(), text },
            };
            self.latest.insert(subject.engine.id, (subject.fingerprint, now, result));
        }
    }

    pub fn latest(&self, engine: &str) -> Result<TestResult> {
        let latest = self.latest.get(engines::find(engine)?.id).map(|(.., result)| result.clone());
        latest.ok_or_else(|| Error::not_found(messages::not_asked_yet()))
    }

    /// The last result, if it is recent and was had with the address and keys now in force.
    pub fn current(&self, entry: &Entry, now: u64) -> Option<&TestResult> {
        let (tested, ended, result) = self.latest.get(entry.engine.id)?;
        (*tested == fingerprint(&entry.endpoints) && now < ended + SHOWN_MS).then_some(result)
    }
}

fn gist(attempt: &Attempt) -> Message {
    match &attempt.reason {
        Some(reason) => reason.clone(),
        None if attempt.outcome == Outcome::Results => messages::results(attempt.rows),
        None => attempt.outcome.phrase(),
    }
}
