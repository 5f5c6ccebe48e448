//! The record of asking one engine once.

use serde::Serialize;
use ts_rs::TS;

use super::outcome::Outcome;
use crate::base::message::Message;

/// Why an engine was asked when it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "AttemptRole")]
pub enum Role {
    /// Its turn had come.
    Turn,
    /// The engines before it were slow.
    Hedge,
    /// To see whether it has recovered. Nobody waits for it while there are others to ask.
    Trial,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub engine: &'static str,
    pub role: Role,
    /// Since the search began.
    pub start_ms: u64,
    pub duration_ms: u64,
    pub outcome: Outcome,
    /// How many rows passed the filters.
    pub rows: usize,
    /// How many did not, or are from a blocked site.
    pub removed: usize,
    pub reason: Option<Message>,
    /// The HTTP status or the system's error code, such as `429` or `ECONNREFUSED`.
    pub code: Option<String>,
}
