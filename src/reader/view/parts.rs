//! Cuts a long text into parts.

use std::ops::Range;

/// DSH moves a tool result of over 50,000 characters to a file, and shows the model only its ends. The rest is for the
/// outline and the notes.
pub const PART_BYTES: usize = 42_000;

/// The parts of `text[whole]`, of which there is one at least. Where each ends depends on no text after it, so the parts
/// of a PDF stay the same as more of it is converted.
pub fn split(text: &str, whole: Range<usize>) -> Vec<Range<usize>> {
    let from = |start: usize| start..start + first_part_length(&text[start..whole.end]);
    std::iter::successors(Some(from(whole.start)), |last| (last.end < whole.end).then(|| from(last.end))).collect()
}

/// Up to the best break in the last quarter of a part: before a PDF's page, a heading, a block, a line or a word.
fn first_part_length(text: &str) -> usize {
    if text.len() <= PART_BYTES {
        return text.len();
    }
    let (from, limit) = (text.floor_char_boundary(PART_BYTES / 4 * 3), text.floor_char_boundary(PART_BYTES));
    let breaks = ["\n\n[Page ", "\n\n##", "\n\n", "\n", " "];
    breaks.iter().find_map(|mark| text[from..limit].rfind(mark)).map_or(limit, |at| from + at + 1)
}
