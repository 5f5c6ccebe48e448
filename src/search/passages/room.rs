//! Shares a search's room for passages among its pages.

use crate::reader::passages::Candidates;
use crate::search::row::MAX_SNIPPET_CHARS;

/// What each row that was to be read adds to the room, whether or not its page came.
const CHARS_PER_ROW: usize = 1500;
/// A page's weight is its score to this power: one with all of the query gets twice what one with five sixths does.
const STEEPNESS: i32 = 4;

/// The room of each row. A page gets that of the snippet which it replaces, and a part of the rest by its score. What
/// one cannot use, because it is short or has the most that any gets, goes to the others.
pub fn share(rows: &[Option<Candidates>]) -> Vec<usize> {
    let wanted = |at: usize| rows[at].as_ref().map_or(0, Candidates::chars);
    let weight = |at: usize| rows[at].as_ref().map_or(0.0, |candidates| candidates.score.powi(STEEPNESS));
    let mut rooms: Vec<usize> = (0..rows.len()).map(|at| wanted(at).min(MAX_SNIPPET_CHARS)).collect();
    let mut left = rows.len() * CHARS_PER_ROW - rooms.iter().sum::<usize>();

    // Those that are soonest full go first, so that what they leave is shared by the others.
    let mut order: Vec<usize> = (0..rows.len()).filter(|at| wanted(*at) > rooms[*at]).collect();
    let need = |at: usize| (wanted(at) - rooms[at]) as f32 / weight(at);
    order.sort_by(|a, b| need(*a).total_cmp(&need(*b)));
    for (turn, at) in order.iter().copied().enumerate() {
        let part = weight(at) / order[turn..].iter().copied().map(weight).sum::<f32>();
        let more = ((left as f32 * part) as usize).min(wanted(at) - rooms[at]).min(left);
        rooms[at] += more;
        left -= more;
    }
    rooms
}
