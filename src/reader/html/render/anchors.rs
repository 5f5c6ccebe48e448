//! What each id names in the text: a heading its section, a term its entry, and any other element itself.

use std::collections::HashSet;
use std::ops::Range;

use html5ever::local_name as name;

use super::Layout;
use crate::reader::html::Anchor;
use crate::reader::html::outline::{Container, Mark, Outline, Target};

/// How many boxes may lie between a term or a heading and the entry that it opens.
const ENTRY_LEVELS: usize = 3;

/// In page order. An id whose text was not kept has no anchor.
pub fn find(outline: &Outline, layout: &Layout) -> Vec<Anchor> {
    let ends = Ends { outline, sections: section_ends(outline), entries: entry_ends(outline) };
    let mut seen = HashSet::new();
    let anchor = |mark: &Mark| {
        let Range { start, end } = match mark.target {
            Target::Row(block, row) => layout.row(block, row),
            _ => layout.bytes(ends.blocks(mark)?),
        }?;
        Some(Anchor { id: mark.id.into(), start, end })
    };
    outline.marks.iter().filter(|mark| seen.insert(mark.id)).filter_map(anchor).collect()
}

struct Ends<'a> {
    outline: &'a Outline<'a>,
    /// For each block that is a heading, the block that ends its section.
    sections: Vec<usize>,
    /// For each container that is a `<dt>`, the block that ends its description.
    entries: Vec<usize>,
}

impl Ends<'_> {
    fn blocks(&self, mark: &Mark) -> Option<Range<usize>> {
        let (outline, around) = (self.outline, &self.outline.containers[mark.container]);
        let is_heading = |at: usize| outline.blocks[at].heading_level().is_some();
        let own = match mark.target {
            // GitHub puts the anchor after the heading, in a box with it.
            Target::Block(at) if at == around.blocks.end && around.blocks.len() == 1 => around.blocks.clone(),
            _ => outline.marked(mark),
        };
        let first = outline.blocks.get(own.start)?;
        let opens_entry = |&at: &usize| {
            let container = &outline.containers[at];
            (container.is(name!("dt")) || container.is(name!("summary"))) && container.blocks.end >= own.end
        };
        let end = match outline.around(first.container).take(ENTRY_LEVELS).find(opens_entry) {
            Some(term) if outline.containers[term].is(name!("dt")) => self.entries[term],
            // rustdoc's signature, or any other summary, with what it folds.
            Some(summary) => outline.containers[outline.containers[summary].parent].blocks.end,
            None if is_heading(own.start) && own.len() == 1 => self.sections[own.start],
            None => own.end,
        };
        Some(own.start..end.max(own.end))
    }
}

/// A section ends at the next heading of its level or a higher one, or with the entry or post that it is in.
fn section_ends(outline: &Outline) -> Vec<usize> {
    let count = outline.blocks.len();
    let is_bound = |container: &Container| {
        matches!(container.element.name.local, name!("dd") | name!("details") | name!("article") | name!("main"))
    };
    let bounds =
        outline.inherit(count, |&outer, _, container| if is_bound(container) { container.blocks.end } else { outer });
    let (mut ends, mut next_of_level) = (vec![0; count], [count; 7]);
    for (at, block) in outline.blocks.iter().enumerate().rev() {
        let Some(level) = block.heading_level().map(usize::from) else { continue };
        ends[at] = next_of_level[level].min(bounds[block.container]);
        next_of_level[level..].fill(at);
    }
    ends
}

/// Several terms may share a description, and a term may have several.
fn entry_ends(outline: &Outline) -> Vec<usize> {
    let containers = &outline.containers;
    let mut ends = vec![0; containers.len()];
    // For each list, going backwards: where the entry ends, and whether a term of it has been passed.
    let mut open: Vec<Option<(usize, bool)>> = vec![None; containers.len()];
    for (at, container) in containers.iter().enumerate().rev() {
        let entry = &mut open[container.parent];
        if container.is(name!("dd")) && entry.is_none_or(|(_, has_term)| has_term) {
            *entry = Some((container.blocks.end, false));
        } else if container.is(name!("dt")) {
            ends[at] = entry.map_or(container.blocks.end, |(end, _)| end);
            *entry = Some((ends[at], true));
        }
    }
    ends
}
