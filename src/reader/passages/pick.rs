//! Fills the room with the best units.

use std::collections::HashSet;
use std::ops::Range;

use super::document::Kind;
use super::units::Unit;

/// A short repeat, such as a price, may belong to another thing.
const SHORT_CHARS: usize = 40;
/// After this many groups that did not fit, the room counts as full.
const MAX_MISSES: usize = 100;
/// The most that a label or a colon brings with it.
const ANNOUNCED_CHARS: usize = 500;

/// How passages are written, as far as the choice depends on it.
pub trait Layout {
    /// The characters that a unit takes, when `used` of the room is gone.
    fn cost(&self, unit: usize, used: usize) -> usize;

    /// The units that are taken with this one, itself included.
    fn group(&self, unit: usize, _used: usize) -> Range<usize> {
        unit..unit + 1
    }
}

/// Takes units, best first, each with its frames, while there is room. None is taken that has less than the share
/// `worthwhile` of the best score. Each one that is taken gets how much room was used before its turn, and after.
pub fn pick(
    units: &[Unit],
    scores: &[f32],
    worthwhile: f32,
    room: usize,
    layout: &impl Layout,
) -> Vec<Option<Range<usize>>> {
    // A heading comes with its text. Only one that has none, as in a listing, is worth showing alone.
    let is_only_a_frame = |at: usize| match units[at].kind {
        Kind::Heading(_) => units.get(at + 1).is_some_and(|next| next.frame == Some(at) && !next.opens_section),
        kind => matches!(kind, Kind::PageMark(_)),
    };
    let floor = scores.iter().copied().fold(0.0, f32::max) * worthwhile;
    let mut order: Vec<usize> = (0..units.len()).filter(|at| scores[*at] >= floor && !is_only_a_frame(*at)).collect();
    order.sort_by(|a, b| scores[*b].total_cmp(&scores[*a]));

    let (mut picked, mut seen, mut used, mut misses) = (vec![None; units.len()], HashSet::new(), 0, 0);
    for at in order {
        let unit = &units[at];
        let is_beside = |at: usize| picked.get(at).is_some_and(Option::is_some) || unit.frame == Some(at);
        let is_stranded = unit.is_fragment() && used > 0 && !is_beside(at + 1) && !is_beside(at.wrapping_sub(1));
        // Forums quote themselves. In a reference, the same words are true of each entry that has them.
        let is_repeat = unit.chars > SHORT_CHARS && seen.contains(&(unit.text, unit.section));
        if picked[at].is_some() || is_stranded || is_repeat || used + layout.cost(at, used) > room {
            continue;
        }
        let group = with_what_it_announces(units, layout.group(at, used), |next| layout.group(next, used));
        let frames = std::iter::successors(units[group.start].frame, |frame| units[*frame].frame);
        let mut new: Vec<usize> = frames
            .chain(group.clone())
            .flat_map(|at| [Some(at), units[at].page_mark])
            .flatten()
            .filter(|at| picked[*at].is_none())
            .collect();
        new.sort_unstable();
        new.dedup();
        let after = used + new.iter().map(|at| layout.cost(*at, used)).sum::<usize>();
        if after <= room {
            new.into_iter().for_each(|at| picked[at] = Some(used..after));
            seen.insert((unit.text, unit.section));
            used = after;
        } else if misses == MAX_MISSES {
            break;
        } else {
            misses += 1;
        }
    }
    picked
}

/// `group`, and what follows it if it ends in a label or a colon, unless that is long.
fn with_what_it_announces(
    units: &[Unit],
    mut group: Range<usize>,
    group_of: impl Fn(usize) -> Range<usize>,
) -> Range<usize> {
    let mut room = ANNOUNCED_CHARS;
    while units[group.end - 1].announces()
        && units.get(group.end).is_some_and(|next| !matches!(next.kind, Kind::Heading(_) | Kind::PageMark(_)))
    {
        let next = group.end..group_of(group.end).end;
        let Some(left) = room.checked_sub(units[next.clone()].iter().map(|unit| unit.chars + 1).sum()) else { break };
        (group.end, room) = (next.end, left);
    }
    group
}
