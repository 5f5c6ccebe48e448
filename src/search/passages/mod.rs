//! The stage after ranking: which rows get passages, and what becomes of each. The shim reads the pages between
//! [`plan`] and [`apply`].

mod messages;
mod room;

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::query::Query;
use super::row::Row;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::reader::Page;
use crate::reader::passages::{Candidates, Passage, on_one_line};

const TOP_ROWS: usize = 3;
const WAIT_MS: u32 = 1200;

/// A query's place among those of one `web_search` call.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Share {
    /// From 0.
    pub place: usize,
    pub queries: usize,
    /// How many rows the whole call returns.
    pub max_results: Option<usize>,
}

impl Share {
    /// How many of this query's rows are sure to reach the model: DSH takes a row of each query in turn.
    fn rows_kept(self) -> usize {
        self.max_results.map_or(usize::MAX, |all| all.saturating_sub(self.place).div_ceil(self.queries.max(1)))
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "RankedRows")]
pub struct Ranked {
    /// As it was searched, with its operators.
    pub query: String,
    pub sources: Vec<Row>,
    pub share: Share,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PassagePlan")]
pub struct Plan {
    /// What the passages are to answer.
    pub words: String,
    /// The rows that get passages, from the first.
    pub rows: Vec<PlannedRow>,
    pub wait_ms: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct PlannedRow {
    pub url: String,
    /// The page, if the engine sent its text. Then it is not visited.
    pub given: Option<Page>,
}

/// What came of one row of the plan.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "PassageReply")]
pub enum Reply {
    /// Without `passages` when the text is off topic.
    Read {
        passages: Option<Candidates>,
        published: Option<String>,
    },
    Failed {
        reason: Message,
    },
    Slow,
}

#[derive(Deserialize, TS)]
#[ts(rename = "PassageReplies")]
pub struct Replies {
    pub query: String,
    pub sources: Vec<Row>,
    /// In the order of the rows, each with the milliseconds that it took.
    pub replies: Vec<(Reply, u32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReadOutcome")]
pub enum Outcome {
    Passages,
    /// Passages from text that the engine gave, with no request.
    Given,
    OffTopic,
    /// The page's own date fails the date filter, so its row is left out.
    OutOfRange,
    Slow,
    Failed,
}

/// One row's reading, for the timeline. All begin when the rows are in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageRead {
    pub url: String,
    pub duration_ms: u32,
    pub outcome: Outcome,
    /// Why the row has no passages.
    pub reason: Option<Message>,
    /// What the row's `snippet` has on one line, for a person to read.
    pub passages: Vec<Passage>,
}

#[derive(Debug, Serialize, TS)]
pub struct WithPassages {
    /// Without their `text`.
    pub sources: Vec<Row>,
    pub reads: Vec<PageRead>,
    pub note: Option<Message>,
}

/// No row is read unless `is_on`, nor for a query of operators alone.
pub fn plan(ranked: Ranked, is_on: bool, today: Date) -> Result<Plan> {
    let words = Query::parse_on(&ranked.query, today)?.wanted_text();
    let most = if is_on && !words.is_empty() { TOP_ROWS.min(ranked.share.rows_kept()) } else { 0 };
    let planned = |Row { url, title, text, .. }| PlannedRow {
        url,
        given: text.map(|text| Page { title, text, ..Page::default() }),
    };
    Ok(Plan { words, rows: ranked.sources.into_iter().take(most).map(planned).collect(), wait_ms: WAIT_MS })
}

pub fn apply(Replies { query, sources: mut rows, replies }: Replies, today: Date) -> Result<WithPassages> {
    let query = Query::parse_on(&query, today)?;
    let (mut reads, mut candidates) = (Vec::new(), Vec::new());
    for (row, (reply, duration_ms)) in rows.iter_mut().zip(replies) {
        let (outcome, reason, passages) = take(reply, row, &query, today);
        reads.push(PageRead { url: row.url.clone(), duration_ms, outcome, reason, passages: Vec::new() });
        candidates.push(passages);
    }
    for (at, room) in room::share(&candidates).into_iter().enumerate() {
        if let Some(candidates) = &candidates[at] {
            reads[at].passages = candidates.within(room);
            rows[at].snippet = on_one_line(&reads[at].passages);
        }
    }
    let (all, is_kept) = (rows.len(), |at: usize| reads.get(at).is_none_or(|read| read.outcome != Outcome::OutOfRange));
    let kept = rows.into_iter().enumerate().filter(|(at, _)| is_kept(*at));
    let sources: Vec<Row> = kept.map(|(_, row)| Row { text: None, ..row }).collect();
    let note = (sources.len() < all).then(|| messages::left_out(all - sources.len()));
    Ok(WithPassages { sources, reads, note })
}

/// Dates the row by its page. Gives its passages, or else the reason why it has none.
fn take(reply: Reply, row: &mut Row, query: &Query, today: Date) -> (Outcome, Option<Message>, Option<Candidates>) {
    match reply {
        Reply::Slow => (Outcome::Slow, Some(messages::slow(f64::from(WAIT_MS) / 1000.0)), None),
        Reply::Failed { reason } => (Outcome::Failed, Some(reason), None),
        // It may be a home page that the address now leads to, so its date says nothing of the row either.
        Reply::Read { passages: None, .. } => (Outcome::OffTopic, Some(messages::off_topic()), None),
        Reply::Read { passages, published } => {
            // Somewhere it is already tomorrow.
            let is_past = |day: &Date| day.signed_duration_since(today).num_days() <= 1;
            row.published_at = row.published_at.or_else(|| published?.parse().ok().filter(is_past));
            match row.published_at.filter(|_| !query.admits(row)) {
                Some(day) => (Outcome::OutOfRange, Some(messages::out_of_range(day.to_string())), None),
                None if row.text.is_some() => (Outcome::Given, None, passages),
                None => (Outcome::Passages, None, passages),
            }
        }
    }
}
