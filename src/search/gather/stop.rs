//! The one rule for stopping: a search ends when no engine that is being asked, or could be, can give what it still
//! lacks, and at its deadline at the latest.

use super::page::{self, Goal, Page};
use crate::search::endpoint::Endpoint;

/// How long after its first rows a search waits for better ones.
pub const PATIENCE_MS: u64 = 4000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Lack {
    /// It has none at all.
    Rows,
    /// Enough rows from engines that suit the filters.
    Filters,
    /// All that it has is in doubt, and from one service.
    SecondOpinion,
    /// The filters left too few.
    MoreRows,
    /// Fewer services have answered than are to be blended.
    Services { suitable: bool },
}

/// What a search still waits for.
pub struct Needs<'a> {
    goal: &'a Goal,
    pages: &'a [Page],
    lacks: Vec<Lack>,
}

impl<'a> Needs<'a> {
    /// `waited_ms` is the time since the first of `pages` came.
    pub fn of(goal: &'a Goal, pages: &'a [Page], waited_ms: u64) -> Self {
        let (services, suitable) = (page::services(pages), page::suitable_are_enough(pages, goal.wanted));
        let (patient, any_good) = (waited_ms < PATIENCE_MS, pages.iter().any(Page::is_good));
        let lacks = [
            (Lack::Rows, pages.is_empty()),
            (Lack::Filters, !suitable && pages.iter().any(|page| !page.suits)),
            (Lack::SecondOpinion, patient && !any_good && services == 1),
            (Lack::MoreRows, patient && any_good && !page::are_enough(pages, goal.wanted)),
            (Lack::Services { suitable }, patient && services < goal.blend),
        ];
        Self { goal, pages, lacks: lacks.into_iter().filter_map(|(lack, holds)| holds.then_some(lack)).collect() }
    }

    pub fn could_be_met_by(&self, endpoint: &Endpoint, is_healthy: bool) -> bool {
        let suits = || endpoint.suits(&self.goal.query);
        self.lacks.iter().any(|lack| match lack {
            Lack::Rows | Lack::SecondOpinion | Lack::MoreRows => true,
            Lack::Filters => is_healthy && suits(),
            Lack::Services { suitable } => !page::has_host(self.pages, endpoint.host) && (!suitable || suits()),
        })
    }
}
