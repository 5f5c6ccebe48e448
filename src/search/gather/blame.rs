//! What a search holds against its engines. Rows that are missing or off the topic may be the query's fault, so they
//! count only once another engine has done better.

use std::rc::Rc;

use super::page::Page;
use crate::search::endpoint::Endpoint;
use crate::search::health::Health;
use crate::search::outcome::{Failure, Outcome};

/// A page in doubt, by its index, and the request that brought it.
struct Doubt {
    page: usize,
    sent_at: u64,
    took: u64,
}

#[derive(Default)]
pub struct Blame {
    /// Decoys and empty pages.
    misses: Vec<(Rc<Endpoint>, Outcome)>,
    doubts: Vec<Doubt>,
    /// The hosts that doubt has been held against.
    doubted: Vec<u64>,
}

impl Blame {
    pub fn failed(&mut self, endpoint: &Rc<Endpoint>, failure: &Failure, health: &mut Health, now: u64) {
        match failure.outcome {
            // It searches one site, and often for all of the words.
            Outcome::Empty if endpoint.engine.is_specialist() => {}
            Outcome::Empty | Outcome::Decoy => self.misses.push((endpoint.clone(), failure.outcome)),
            _ => health.failed(endpoint, failure, now),
        }
    }

    pub fn doubted(&mut self, page: usize, sent_at: u64, took: u64) {
        self.doubts.push(Doubt { page, sent_at, took });
    }

    /// Decides all that is open, now that `pages` are all that there will be.
    pub fn settle(&mut self, pages: &[Page], health: &mut Health, now: u64) {
        let good = || pages.iter().filter(|page| page.is_good());
        for (endpoint, outcome) in self.misses.drain(..) {
            // An engine that applied a filter may rightly find nothing where one that ignored it has rows.
            if good().any(|page| page.suits || outcome == Outcome::Decoy) {
                health.failed(&endpoint, &outcome.into(), now);
            } else if outcome == Outcome::Decoy {
                health.note(&endpoint, outcome.into());
            }
        }
        for Doubt { page, sent_at, took } in self.doubts.drain(..) {
            let Page { endpoint, rows, .. } = &pages[page];
            if !good().any(|better| better.rows.clearly_beats(rows)) {
                health.succeeded(endpoint, sent_at, took);
            } else if !self.doubted.contains(&endpoint.host) {
                self.doubted.push(endpoint.host);
                health.failed(endpoint, &Outcome::Doubtful.into(), now);
            }
        }
    }
}
