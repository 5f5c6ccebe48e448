//! What a search is after, and the pages of rows that it has so far.

use std::rc::Rc;

use crate::search::endpoint::Endpoint;
use crate::search::outcome::Outcome;
use crate::search::query::{Query, Site};
use crate::search::rank::{self, Judged, Verdict};
use crate::search::row::{self, Row};

pub struct Goal {
    pub query: Query,
    /// How many rows.
    pub wanted: usize,
    /// From how many services.
    pub blend: usize,
    pub blocked: Rc<[Site]>,
}

/// One engine's rows, judged and then filtered.
pub struct Page {
    pub endpoint: Rc<Endpoint>,
    /// The engine's place in the plan.
    pub place: usize,
    pub rows: Judged,
    /// How many rows the filters and the blocked sites took away.
    pub removed: usize,
    /// See [`Endpoint::suits`].
    pub suits: bool,
}

impl Page {
    /// Fails for a decoy, and when the engine found nothing.
    pub fn new(goal: &Goal, endpoint: &Rc<Endpoint>, place: usize, mut rows: Vec<Row>) -> Result<Self, Outcome> {
        let (query, engine) = (&goal.query, endpoint.engine);
        if rows.is_empty() {
            return Err(Outcome::Empty);
        }
        rows.iter_mut().for_each(|row| row.engine = Some(engine.id.into()));
        let mut rows = if engine.judged { rank::judge(query, rows) } else { rank::trust(query, rows) };
        if rows.verdict == Verdict::Decoy {
            return Err(Outcome::Decoy);
        }
        let all = rows.len();
        rows.retain(|row| query.admits(row) && !rank::is_blocked(&goal.blocked, row));
        let suits = endpoint.suits(query);
        Ok(Self { endpoint: endpoint.clone(), place, removed: all - rows.len(), rows, suits })
    }

    pub fn is_good(&self) -> bool {
        self.rows.verdict == Verdict::Good
    }
}

/// Whether the good ones among `pages` make an answer: one is whole, or together they have half the rows wanted.
pub fn are_enough<'a>(pages: impl IntoIterator<Item = &'a Page>, wanted: usize) -> bool {
    let good: Vec<&Page> = pages.into_iter().filter(|page| page.is_good()).collect();
    let rows = good.iter().flat_map(|page| page.rows.rows()).map(|row| (row.clone(), ()));
    good.iter().any(|page| page.removed == 0) || row::merge(rows, |(), ()| {}).len() >= wanted.min(10).div_ceil(2)
}

pub fn suitable_are_enough(pages: &[Page], wanted: usize) -> bool {
    are_enough(pages.iter().filter(|page| page.suits), wanted)
}

pub fn has_host(pages: &[Page], host: u64) -> bool {
    pages.iter().any(|page| page.endpoint.host == host)
}

/// How many services the pages come from.
pub fn services(pages: &[Page]) -> usize {
    pages.iter().enumerate().filter(|(at, page)| !has_host(&pages[..*at], page.endpoint.host)).count()
}
