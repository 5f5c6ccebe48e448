//! Footnotes. A marker in the text is worth nothing without its note, wherever the page puts that.

use std::collections::HashSet;

use super::Selection;

/// `[note 12]` is as long as a marker gets.
const MAX_MARKER_BYTES: usize = 10;
/// A box with more blocks than this is a section, not a note.
const MAX_NOTE_BLOCKS: usize = 8;

/// Keeps what the markers in the kept text point at.
pub fn keep_footnotes(selection: &mut Selection) {
    let kept = selection.blocks.iter().zip(&selection.kept).filter(|(block, kept)| **kept && block.is_unlinked());
    let markers = kept.flat_map(|(block, _)| block.links()).filter(|(_, text)| is_marker(text));
    let ids: HashSet<&str> =
        markers.filter_map(|(href, _)| Some(href.rsplit_once('#')?.1.trim_start_matches("user-content-"))).collect();
    let outline = selection.outline;
    for mark in outline.marks.iter().filter(|mark| ids.contains(mark.id)) {
        let mut note = outline.marked(mark);
        // The id may be on the note's number alone.
        if note.len() == 1 && outline.blocks.get(note.start).is_some_and(|block| is_marker(block.text())) {
            note.end += 1;
        }
        if note.len() <= MAX_NOTE_BLOCKS && note.end <= outline.blocks.len() {
            selection.kept[note].fill(true);
        }
    }
}

fn is_marker(text: &str) -> bool {
    let sign = text.trim_matches(['[', ']', '(', ')', '.', ' ']);
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    (1..=MAX_MARKER_BYTES).contains(&text.len())
        && (is_bracketed || sign.chars().all(|c| c.is_numeric() || "*†‡".contains(c)))
}
