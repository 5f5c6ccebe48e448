//! The rank stage: scores each row against the query, judges each engine's page, and fuses the pages.

mod fuse;
mod verdict;

pub use fuse::{Fused, fuse};
use url::Url;
pub use verdict::Verdict;

use super::query::{Query, Site};
use super::row::Row;
use crate::base::terms::{Found, Script, Terms};

/// How much stronger one page must be to have clearly done better than another.
const CLEAR_LEAD: f32 = 0.25;

#[derive(Debug, Clone)]
struct Scored {
    row: Row,
    /// How much of the query it mentions, from 0 to 1.
    score: f32,
}

/// One engine's page of results, with each web page once.
#[derive(Debug, Clone)]
pub struct Judged {
    /// Of the page as it came, whatever [`retain`](Self::retain) takes away.
    pub verdict: Verdict,
    strength: f32,
    rows: Vec<Scored>,
}

/// The query's terms, as they were written or translated, and what each row has of them.
struct Reading {
    terms: Terms,
    found: Vec<Found>,
}

impl Reading {
    fn new(terms: Terms, rows: &[Row]) -> Self {
        Self { found: rows.iter().map(|row| find(&terms, row)).collect(), terms }
    }

    fn scores(&self) -> impl Iterator<Item = f32> {
        self.found.iter().map(|found| self.terms.coverage(found))
    }
}

/// What a row's title, snippet and address have of the terms. An address's query string may only echo ours.
fn find(terms: &Terms, row: &Row) -> Found {
    let address = row.url.split_once("://").map_or(&*row.url, |(_, rest)| rest);
    let address = percent_encoding::percent_decode_str(address.split('?').next().unwrap_or_default());
    terms.find(&[&row.title, &row.snippet, &*address.decode_utf8_lossy()].join(" | "))
}

pub fn judge(query: &Query, rows: Vec<Row>) -> Judged {
    let words = query.wanted_text();
    let mut readings = vec![Reading::new(Terms::of(&words), &rows)];
    let mut scores: Vec<f32> = readings[0].scores().collect();
    let scripts: Vec<Script> = readings[0].found.iter().map(Found::script).collect();
    for script in Script::ALL.into_iter().filter(|script| scripts.contains(script)) {
        let Some(reading) = Terms::translated(&words, script).map(|terms| Reading::new(terms, &rows)) else { continue };
        for (at, score) in reading.scores().enumerate().filter(|(at, _)| scripts[*at] == script) {
            scores[at] = scores[at].max(score);
        }
        readings.push(reading);
    }
    let strength = verdict::strength(scores.iter().copied());
    let mut judged = Judged { verdict: Verdict::of(&readings, strength), strength, rows: Vec::new() };
    for (row, score) in rows.into_iter().zip(scores) {
        match judged.rows.iter_mut().find(|first| first.row.is_same_page(&row)) {
            Some(first) => first.row.absorb(row),
            None => judged.rows.push(Scored { row, score }),
        }
    }
    judged
}

/// For an engine that sends no decoys, and may match by meaning where no word is shared: scored, and always good.
pub fn trust(query: &Query, rows: Vec<Row>) -> Judged {
    Judged { verdict: Verdict::Good, ..judge(query, rows) }
}

pub fn is_blocked(blocked: &[Site], row: &Row) -> bool {
    !blocked.is_empty() && Url::parse(&row.url).is_ok_and(|url| blocked.iter().any(|site| site.holds(&url)))
}

impl Judged {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().map(|scored| &scored.row)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Row) -> bool) {
        self.rows.retain(|scored| keep(&scored.row));
    }

    /// Whether this page shows that the other's engine was at fault, and not the query.
    pub fn clearly_beats(&self, other: &Self) -> bool {
        self.verdict == Verdict::Good && self.strength >= other.strength + CLEAR_LEAD
    }
}
