//! How asking one engine can end.

use serde::Serialize;
use ts_rs::TS;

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
    Timeout,
    RateLimited,
    Quota,
    BadKey,
    /// The engine refused this one request.
    Rejected,
    ServerError,
    /// Cancelled because another engine answered first.
    Overtaken,
    Cancelled,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub outcome: Outcome,
    /// What the engine or the network said.
    pub detail: String,
    pub retry_after_ms: Option<u64>,
}

impl Failure {
    pub fn new(outcome: Outcome, detail: impl AsRef<str>) -> Self {
        let detail = detail.as_ref();
        let detail = clip(&one_line(&detail[..detail.floor_char_boundary(2000)]), 200);
        Self { outcome, detail, retry_after_ms: None }
    }

    pub fn retry_after(self, seconds: Option<f64>) -> Self {
        Self { retry_after_ms: seconds.map(|seconds| (seconds * 1000.0) as u64).or(self.retry_after_ms), ..self }
    }

    /// The cause, and what to do about it.
    pub fn message(&self) -> String {
        let (cause, advice) = match self.outcome {
            Outcome::Decoy => ("its results did not answer the query", ""),
            Outcome::Blocked => ("blocked as a robot", "; it is tried again in a few minutes"),
            Outcome::Unreadable => ("the reply could not be read", ""),
            Outcome::Unreachable => ("unreachable", "; check the network or proxy"),
            Outcome::RateLimited => ("rate limited", "; wait, or search less often"),
            Outcome::Quota => ("out of quota", "; top up or activate the account, or switch the engine off"),
            Outcome::BadKey => ("access was refused", "; check the engine's key or address in Sextant's settings"),
            Outcome::Rejected => ("the request was refused", ""),
            Outcome::ServerError => ("the service failed", ""),
            _ => return self.detail.clone(),
        };
        if self.detail.is_empty() { format!("{cause}{advice}") } else { format!("{cause} ({}){advice}", self.detail) }
    }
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
}
