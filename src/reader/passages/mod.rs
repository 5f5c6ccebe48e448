//! The passages of a page that best answer a query.

mod score;
mod units;

use units::Unit;

pub const MAX_CHARS: usize = 1500;
/// How much of a page's text is looked through.
const MAX_TEXT_BYTES: usize = 500_000;
/// A unit with less than this share of the best score is not worth its room.
const WORTHWHILE: f32 = 0.1;
const SHORT_CHARS: usize = 40;
/// What stands between two units that the page does not have side by side.
const GAP: &str = " … ";

/// The passages of `text`, which is Markdown, in the page's order and with their headings: one line of at most
/// [`MAX_CHARS`] that holds no link. `None` if the page is not about the query.
pub fn choose(query: &str, title: &str, text: &str) -> Option<String> {
    let units = units::of(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)]);
    let scores = score::of(query, title, &units)?;
    Some(join(&units, &pick(&units, &scores))).filter(|passages| !passages.is_empty())
}

/// Takes units, best first, each with its heading and its table's head, while there is room.
fn pick(units: &[Unit], scores: &[f32]) -> Vec<bool> {
    let cost = |unit: &Unit| unit.chars + GAP.chars().count();
    if units.iter().map(cost).sum::<usize>() <= MAX_CHARS {
        return vec![true; units.len()];
    }
    // A heading comes with its text. Only one that has none, as in a listing, is worth showing alone.
    let heads_text = |at: usize| units.get(at + 1).is_some_and(|next| next.heading == Some(at));
    let floor = scores.iter().copied().fold(0.0, f32::max) * WORTHWHILE;
    let mut order: Vec<usize> = (0..units.len()).filter(|at| scores[*at] >= floor && !heads_text(*at)).collect();
    order.sort_by(|a, b| scores[*b].total_cmp(&scores[*a]));

    let (mut picked, mut shown, mut room) = (vec![false; units.len()], Vec::new(), MAX_CHARS);
    for at in order {
        let unit = &units[at];
        let new = [unit.heading, unit.table_head, Some(at)].map(|at| at.filter(|at| !picked[*at]));
        let needed: usize = new.iter().flatten().map(|at| cost(&units[*at])).sum();
        // Forums quote themselves. A short repeat, such as a price, may belong to another thing.
        let is_repeat = || unit.chars > SHORT_CHARS && shown.contains(&&unit.text);
        let is_beside = |at: usize| picked.get(at) == Some(&true) || unit.heading == Some(at);
        let is_stranded =
            unit.is_fragment() && !shown.is_empty() && !is_beside(at + 1) && !is_beside(at.wrapping_sub(1));
        if needed <= room && !is_stranded && !is_repeat() {
            room -= needed;
            new.into_iter().flatten().for_each(|at| picked[at] = true);
            shown.push(&unit.text);
        }
    }
    picked
}

fn join(units: &[Unit], picked: &[bool]) -> String {
    let mut line = String::new();
    for (at, unit) in units.iter().enumerate().filter(|(at, _)| picked[*at]) {
        if !line.is_empty() {
            line.push_str(if picked[at - 1] { " " } else { GAP });
        }
        line.push_str(&unit.text);
    }
    line
}
