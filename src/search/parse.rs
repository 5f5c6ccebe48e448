//! Reads a saved reply, for `dsh-sextant parse` and a page dropped on the panel.

use serde::Serialize;
use ts_rs::TS;

use super::engines::{self, Reply, messages};
use super::outcome::Outcome;
use super::query::Query;
use super::rank::{Verdict, judge};
use super::row::Row;
use crate::base::date::day_at;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::request::MAX_REPLY_BYTES;

#[derive(Debug, Serialize, TS)]
pub struct ParsedReply {
    /// `results`, `empty`, `decoy`, `blocked` or `unreadable`; for an API's error, its kind.
    pub outcome: Outcome,
    /// As the engine sent them, before any merging or filtering.
    pub results: Vec<Row>,
    /// The rows would be used only if nothing better came.
    pub doubtful: bool,
    pub reason: Option<Message>,
}

/// Without a `query`, no page is a decoy.
pub fn parse(engine: &str, query: &str, body: &[u8], now: u64) -> Result<ParsedReply> {
    let engine = engines::find(engine)?;
    let query = if query.trim().is_empty() { Query::default() } else { Query::parse_on(query, day_at(now))? };
    if body.len() > MAX_REPLY_BYTES {
        return Err(Error::new(413, "TOO_LARGE", messages::too_large()));
    }
    let (results, failure): (Vec<Row>, _) =
        match (engine.read)(&Reply { status: 200, headers: &[], body, complete: true, now }) {
            Ok(rows) => (rows.into_iter().map(|row| Row { text: None, ..row }).collect(), None),
            Err(failure) => (Vec::new(), Some(failure)),
        };
    let verdict =
        if engine.judged && !results.is_empty() { judge(&query, results.clone()).verdict } else { Verdict::Good };
    let outcome = match &failure {
        Some(failure) => failure.outcome,
        None if results.is_empty() => Outcome::Empty,
        None if verdict == Verdict::Decoy => Outcome::Decoy,
        None => Outcome::Results,
    };
    Ok(ParsedReply {
        outcome,
        results,
        doubtful: verdict == Verdict::Doubtful,
        reason: failure.map(|failure| failure.reason()),
    })
}
