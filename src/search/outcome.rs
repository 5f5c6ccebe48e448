//! How asking one engine can end.

use serde::Serialize;
use ts_rs::TS;

use super::messages;
use crate::base::message::Message;
use crate::base::text::{clip, one_line};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Running,
    Results,
    /// Rows that may not answer the query.
    Doubtful,
    Empty,
    /// Well-formed rows that do not answer the query.
    Decoy,
    Blocked,
    Unreadable,
    Unreachable,
    /// The user's proxy is down or refused the request.
    Proxy,
    Timeout,
    RateLimited,
    Quota,
    BadKey,
    /// The engine refused this one request.
    Rejected,
    ServerError,
    /// Another engine answered first.
    Overtaken,
    Cancelled,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub outcome: Outcome,
    /// What the engine or the network said.
    pub detail: Option<Message>,
    pub retry_after_ms: Option<u64>,
}

impl Outcome {
    /// What an HTTP error status usually means. Engines that differ say so first.
    pub fn of_status(status: u16) -> Self {
        match status {
            401 | 403 => Self::BadKey,
            402 => Self::Quota,
            429 => Self::RateLimited,
            400 | 413 | 414 | 422 => Self::Rejected,
            _ => Self::ServerError,
        }
    }

    /// Another key of the same engine may fare better.
    pub fn is_about_the_key(self) -> bool {
        matches!(self, Self::BadKey | Self::Quota | Self::RateLimited)
    }

    /// In a few words, none of them the engine's or the network's.
    pub fn phrase(self) -> Message {
        match self {
            Self::Running => messages::running(),
            Self::Results => messages::answered(),
            Self::Doubtful => messages::doubtful(),
            Self::Empty => messages::empty(),
            Self::Decoy => messages::decoy(),
            Self::Blocked => messages::blocked(),
            Self::Unreadable => messages::unreadable(),
            Self::Unreachable => messages::unreachable(),
            Self::Proxy => messages::proxy_failed(),
            Self::Timeout => messages::timed_out(),
            Self::RateLimited => messages::rate_limited(),
            Self::Quota => messages::out_of_quota(),
            Self::BadKey => messages::access_refused(),
            Self::Rejected => messages::request_refused(),
            Self::ServerError => messages::service_failed(),
            Self::Overtaken => messages::overtaken(),
            Self::Cancelled => messages::cancelled(),
        }
    }
}

impl From<Outcome> for Failure {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, detail: None, retry_after_ms: None }
    }
}

impl Failure {
    pub fn new(outcome: Outcome, detail: Message) -> Self {
        Self { detail: Some(detail).filter(|detail| !detail.en.is_empty()), ..outcome.into() }
    }

    /// With the start of what the vendor said.
    pub fn quoting(outcome: Outcome, words: &str) -> Self {
        Self::new(outcome, Message::verbatim(clip(&one_line(&words[..words.floor_char_boundary(2000)]), 200)))
    }

    pub fn retry_after(self, seconds: Option<f64>) -> Self {
        Self { retry_after_ms: seconds.map(|seconds| (seconds * 1000.0) as u64).or(self.retry_after_ms), ..self }
    }

    /// The cause, and what to do about it.
    pub fn reason(&self) -> Message {
        let cause = match (self.outcome, &self.detail) {
            (outcome, None) => outcome.phrase(),
            (Outcome::Empty | Outcome::Proxy | Outcome::Timeout | Outcome::Overtaken, Some(detail)) => detail.clone(),
            (outcome, Some(detail)) => messages::with_detail(outcome.phrase(), detail),
        };
        match self.outcome {
            Outcome::Blocked => messages::tried_again_later(cause),
            Outcome::Unreachable => messages::check_network(cause),
            Outcome::RateLimited => messages::search_less(cause),
            Outcome::Quota => messages::top_up(cause),
            Outcome::BadKey => messages::check_key(cause),
            _ => cause,
        }
    }
}
