//! The last stage: what a search returns, put together from the pages that came in.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::attempt::Attempt;
use super::gather::page::{self, Goal, Page};
use super::messages;
use super::outcome::Outcome;
use super::passages::PageRead;
use super::rank;
use super::row::Row;
use crate::base::error::{Error, Result};
use crate::base::message::Message;

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(rename = "SearchAnswer")]
pub struct Answer {
    /// As it was sent, without anything that looked like a secret.
    pub query: String,
    /// The engine behind the first source.
    pub engine: Option<String>,
    /// Some sources are from an engine that does not honour all of the filters.
    pub degraded: bool,
    pub cached: bool,
    pub sources: Vec<Row>,
    /// How many rows the filters and the blocked sites took away.
    pub removed: usize,
    pub attempts: Vec<Attempt>,
    /// The pages that were read for their passages.
    pub reads: Vec<PageRead>,
    /// What the reader should know about the sources, in a sentence or two.
    pub note: Option<Message>,
    /// Set when every engine failed.
    pub error: Option<Message>,
}

/// The part of an [`Answer`] that the model is given.
#[derive(Deserialize, TS)]
pub struct ForModel {
    sources: Vec<Row>,
    note: Option<Message>,
    error: Option<Message>,
}

/// The result of a search provider, as DSH takes it.
#[derive(Serialize, TS)]
pub struct WebResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    content: Option<String>,
    sources: Vec<Row>,
    truncated: bool,
}

impl Answer {
    pub fn new(goal: &Goal, pages: &[Page], attempts: Vec<Attempt>) -> Self {
        let removed = attempts.iter().map(|attempt| attempt.removed).sum();
        let answer = if pages.is_empty() { without_rows(&attempts, removed) } else { ranked(goal, pages) };
        Self { removed, attempts, ..answer }
    }
}

fn ranked(Goal { query, wanted, .. }: &Goal, pages: &[Page]) -> Answer {
    let only_suitable = page::suitable_are_enough(pages, *wanted);
    let mut pages: Vec<&Page> = pages.iter().filter(|page| page.suits || !only_suitable).collect();
    pages.sort_by_key(|page| page.place);
    let fused = rank::fuse(query, &pages.iter().map(|page| &page.rows).collect::<Vec<_>>(), *wanted);
    pages.retain(|page| fused.rows.iter().any(|row| row.engine.as_deref() == Some(page.endpoint.engine.id)));
    let notes = [
        (fused.weak && !pages.iter().any(|page| page.is_good())).then(messages::may_not_match),
        pages.iter().any(|page| !page.endpoint.filters.honours_dates(query)).then(messages::dates_not_applied),
        pages.iter().any(|page| !page.endpoint.filters.honours_sites(query)).then(messages::sites_not_applied),
    ];
    Answer {
        engine: fused.rows.first().and_then(|row| row.engine.clone()),
        degraded: pages.iter().any(|page| !page.endpoint.filters.honours(query)),
        note: messages::sentences(notes),
        sources: fused.rows,
        ..Answer::default()
    }
}

/// Finding nothing is not an error, which would fail the model's whole batch of queries.
fn without_rows(attempts: &[Attempt], removed: usize) -> Answer {
    let (empty, failed): (Vec<&Attempt>, Vec<&Attempt>) =
        attempts.iter().partition(|attempt| attempt.outcome == Outcome::Empty);
    let (by_proxy, others): (Vec<&Attempt>, Vec<&Attempt>) =
        failed.iter().partition(|attempt| attempt.outcome == Outcome::Proxy);
    let proxy = by_proxy.first().map(|attempt| reason(attempt));
    if !empty.is_empty() {
        let details = messages::sentences([
            (removed > 0).then(|| messages::removed_by_filters(messages::results(removed))),
            (!failed.is_empty()).then(|| messages::these_failed(names(&failed))),
            proxy,
        ]);
        let note = details.and_then(|details| messages::sentences([Some(messages::nothing_found()), Some(details)]));
        return Answer { note, ..Answer::default() };
    }
    let error = match proxy {
        Some(proxy) if others.is_empty() => proxy,
        _ => {
            let lines = others.iter().map(|attempt| messages::reason_of(attempt.engine, reason(attempt)));
            let proxy = proxy.map(|proxy| messages::reason_of(names(&by_proxy), proxy));
            messages::all_failed(Message::join(lines.chain(proxy), "\n", "\n"))
        }
    };
    Answer { error: Some(error), ..Answer::default() }
}

fn reason(attempt: &Attempt) -> Message {
    attempt.reason.clone().unwrap_or_else(|| attempt.outcome.phrase())
}

fn names(attempts: &[&Attempt]) -> Message {
    let mut names: Vec<&str> = attempts.iter().map(|attempt| attempt.engine).collect();
    names.dedup();
    Message::list(names)
}

pub fn for_model(ForModel { sources, note, error }: ForModel) -> Result<WebResult> {
    if let Some(error) = error {
        return Err(Error::new(502, "WEB_PROVIDER_ERROR", error));
    }
    let sources = sources.iter().map(Row::markdown_safe).collect();
    Ok(WebResult { content: note.map(|note| note.en), sources, truncated: false })
}
