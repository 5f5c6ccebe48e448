//! A page of a manual is kept whole. Its short lines are parameters, types and defaults, which the model doubts, and
//! each generator has boxes of its own for them.

use std::collections::HashSet;
use std::ops::Range;

use html5ever::local_name as name;

use super::Selection;
use crate::reader::html::dom::attribute;
use crate::reader::html::outline::line::Style;
use crate::reader::html::outline::{Block, Mark};

/// A text is a manual if more than one in so many of its blocks has code, or if it has so many linked entries.
const BLOCKS_PER_CODE: usize = 10;
const MIN_ENTRIES: usize = 3;
/// The box of the text has at least this share of what is kept.
const BOX_SHARE: f32 = 0.95;

pub fn keep_whole(selection: &mut Selection) {
    let Some(text) = is_manual(selection).then(|| extent(selection)).flatten() else { return };
    let outline = selection.outline;
    let is_in_list = outline.inherit(false, |&outer, _, container| {
        outer || matches!(container.element.name.local, name!("ul") | name!("ol") | name!("dl"))
    });
    // Links before the text are a menu, a loose line of them is a pager, and those into the page are its contents.
    let first = selection.flow.start;
    let is_reference = |at: usize, block: &Block| {
        at > first && is_in_list[block.container] && block.links().any(|(href, _)| !href.starts_with('#'))
    };
    // From the end, so that a heading stays only if what follows it does.
    for at in text.rev() {
        let block = &selection.blocks[at];
        let is_dangling = block.heading_level().is_some() && selection.kept.get(at + 1) != Some(&true);
        let is_site_s = selection.place(at).is_foreign_to_manual();
        selection.kept[at] |= !is_site_s && !is_dangling && (block.is_unlinked() || is_reference(at, block));
    }
}

/// The blocks after the title in the box of the text.
fn extent(selection: &Selection) -> Option<Range<usize>> {
    let Selection { outline, blocks, kept, title, flow, .. } = selection;
    // A title amid the text is another heading with its words, such as a class's constructor.
    let title = title.block.filter(|&title| title <= flow.start);
    let mut code = (0..blocks.len()).filter(|&at| kept[at] && blocks[at].is_code());
    let outermost_code = [code.next(), code.next_back()];

    // One long description can be nearly all of the text, so the box is widened to hold all the code.
    let lengths = selection.kept_lengths();
    let core = outline.containers.iter().rposition(|container| lengths.share(&container.blocks) >= BOX_SHARE)?;
    let own = outline.around(core).map(|at| &outline.containers[at]).find(|container| {
        outermost_code.iter().flatten().all(|at| container.blocks.contains(at))
            || outline.containers[container.parent].is(name!("body"))
    })?;
    let start = title.map_or(if own.is(name!("body")) { flow.start } else { 0 }, |title| title + 1);
    Some(start.max(own.blocks.start)..own.blocks.end)
}

fn is_manual(selection: &Selection) -> bool {
    let head = selection.head;
    // Shops and blogs have such links too, but they describe their pages for sharing.
    let is_bare = head.linked_data.is_empty() && head.property("og:title").is_none();
    !head.is_story() && !head.is_thread && (has_much_code(selection) || is_bare && has_linked_entries(selection))
}

fn has_much_code(Selection { blocks, kept, .. }: &Selection) -> bool {
    let has_code = |block: &&Block| {
        block.is_code() || block.content.lines().flat_map(|line| &line.spans).any(|span| span.style == Style::Code)
    };
    let found = || blocks.iter().zip(kept).filter_map(|(block, &kept)| kept.then_some(block));
    found().filter(has_code).count() * BLOCKS_PER_CODE > found().count()
}

/// Whether the page links to places amid its own text, as an index or the permalinks of its entries do.
fn has_linked_entries(Selection { outline, head, flow, .. }: &Selection) -> bool {
    let linked: HashSet<&str> =
        head.links.iter().filter_map(|(_, link)| attribute(link, name!("href"))?.strip_prefix('#')).collect();
    let is_entry = |mark: &&Mark| linked.contains(mark.id) && flow.contains(&outline.marked(mark).start);
    outline.marks.iter().filter(is_entry).count() >= MIN_ENTRIES
}
