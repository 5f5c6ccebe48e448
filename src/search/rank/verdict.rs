//! Does a page of results answer its query?

use super::Reading;
use crate::base::terms::{Found, Script, Term};

/// The strength from which a page is good.
pub(super) const GOOD: f32 = 0.64;
/// A decoy has less than this share of the query's weight, in all its rows together.
const UNRELATED: f32 = 0.25;
/// The weight that a decoy must lack, of terms that it could have used: about one rare word.
const SURELY_MISSING: f32 = 0.9;
/// A term of this weight says what a page is about.
const RARE: f32 = 0.9;
/// Fewer rows than this prove nothing.
const FEWEST_ROWS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Wholly unrelated, so thrown away.
    Decoy,
    /// Kept, while another engine is asked.
    Doubtful,
    Good,
}

/// The mean score of the best three rows in ten, the best counted twice. A page answers if some of its rows do,
/// and one alone can by chance.
pub(super) fn strength(scores: impl Iterator<Item = f32>) -> f32 {
    let mut scores: Vec<f32> = scores.collect();
    scores.sort_by(|a, b| b.total_cmp(a));
    scores.truncate((scores.len() * 3).div_ceil(10).min(3));
    scores.extend(scores.first().copied());
    scores.iter().sum::<f32>() / scores.len().max(1) as f32
}

impl Verdict {
    pub(super) fn of(readings: &[Reading], strength: f32) -> Self {
        let rows = readings.first().map_or(0, |reading| reading.found.len());
        if rows == 0 || strength >= GOOD {
            Self::Good
        } else if rows >= FEWEST_ROWS && readings.iter().all(is_unrelated) {
            Self::Decoy
        } else {
            Self::Doubtful
        }
    }
}

fn is_unrelated(Reading { terms, found: rows }: &Reading) -> bool {
    let terms = || terms.list().iter().enumerate();
    let weigh =
        |share: &dyn Fn(usize, &Term) -> f32| terms().map(|(at, term)| term.weight * share(at, term)).sum::<f32>();
    let best = |at: usize| rows.iter().map(|row| row.strengths[at]).fold(0.0, f32::max);
    let most = |holds: &dyn Fn(&Found) -> bool| rows.iter().filter(|row| holds(row)).count() * 2 >= rows.len();
    let is_common = |at: usize| most(&|row| row.strengths[at] >= 1.0);
    let is_written = |script| {
        most(&|row| row.script() == script) || terms().any(|(at, term)| term.script == Some(script) && is_common(at))
    };
    // A missing term proves nothing if the page is in another script, or if pages would spell it out. Two
    // characters prove less than a word, since they may be a nickname.
    let proof = |term: &Term| match term.script {
        script if term.may_be_abbreviation() || !script.is_none_or(is_written) => 0.0,
        Some(Script::Unspaced) => 0.8,
        _ => 1.0,
    };

    weigh(&|at, _| best(at) * best(at)) < UNRELATED * weigh(&|_, _| 1.0)
        && weigh(&|at, term| proof(term) * (1.0 - best(at))) >= SURELY_MISSING
        && !terms().any(|(at, term)| term.weight >= RARE && is_common(at))
}
