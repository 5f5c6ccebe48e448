//! The stretches of a page that have a name: what lies under a heading, and the entries of a reference.

use std::collections::HashMap;
use std::ops::Range;

use super::blocks::{Blocks, Kind};
use crate::base::text::{clip, one_line};
use crate::reader::Anchor;

const MAX_TITLE_CHARS: usize = 90;
const MAX_ENTRY_OPENING_BYTES: usize = 600;
/// Ids may nest as deeply as elements do, but deeper entries say nothing new.
const MAX_DEPTH: usize = 12;
/// A title that this many sections have, such as "Examples", does not tell them apart.
const COMMON_TITLE: usize = 3;

#[derive(Debug)]
pub struct Section {
    /// The first is its heading, or the opening of the entry.
    pub blocks: Range<usize>,
    pub parent: Option<usize>,
    pub is_entry: bool,
    /// On one line.
    pub title: String,
    pub has_common_title: bool,
    /// The page's own id for it, or else one made from its title as GitHub does.
    pub anchor: String,
}

/// In the order of their starts.
pub fn of(blocks: &Blocks, anchors: &[Anchor]) -> Vec<Section> {
    let list = &blocks.list;
    let level = |at: usize| if let Kind::Heading(level) = list[at].kind { Some(level) } else { None };
    let headings: Vec<usize> = (0..list.len()).filter(|at| level(*at).is_some()).collect();
    let mut ids = ids_by_block(blocks, anchors);
    let mut taken: HashMap<String, usize> = anchors.iter().map(|anchor| (anchor.id.clone(), 1)).collect();

    let (mut sections, mut open) = (Vec::<Section>::new(), Vec::<usize>::new());
    for (at, block) in list.iter().enumerate() {
        let ends_here = |section: &Section| match (level(at), level(section.blocks.start)) {
            (Some(new), Some(own)) => new <= own,
            _ => section.blocks.end <= at,
        };
        while let Some(ended) = open.pop_if(|last| ends_here(&sections[*last])) {
            sections[ended].blocks.end = at;
        }
        let ids = ids.remove(&at).unwrap_or_default();
        let next_heading =
            headings.get(headings.partition_point(|heading| *heading <= at)).map_or(list.len(), |at| *at);
        let (id, end) = match block.kind {
            // Of the ids that start at a heading, those of wrappers reach farthest.
            Kind::Heading(_) => {
                (ids.iter().min_by_key(|(_, end)| next_heading.max(*end)).map(|(id, _)| *id), list.len())
            }
            Kind::Paragraph | Kind::Code
                if open.len() < MAX_DEPTH && can_open_entry(&blocks.shown[block.shown.clone()]) =>
            {
                let entries = ids.iter().filter(|(_, end)| (at + 2..=next_heading).contains(end));
                let Some((id, end)) = entries.min_by_key(|(_, end)| *end) else { continue };
                (Some(*id), open.last().map_or(*end, |parent| sections[*parent].blocks.end.min(*end)))
            }
            _ => continue,
        };
        let title = one_line(&blocks.shown[block.shown.clone()]);
        let title = clip(title.trim_end_matches([':', '：', '¶', ' ']), MAX_TITLE_CHARS);
        let anchor = id.map_or_else(|| unique(slug(&title), &mut taken), String::from);
        let (parent, is_entry) = (open.last().copied(), level(at).is_none());
        open.push(sections.len());
        sections.push(Section { blocks: at..end, parent, is_entry, title, has_common_title: false, anchor });
    }
    mark_common_titles(&mut sections);
    sections
}

/// An entry opens with a signature, a term or a byline. A sentence is the start of some wrapper.
fn can_open_entry(text: &str) -> bool {
    text.len() <= MAX_ENTRY_OPENING_BYTES && (text.ends_with("...") || !text.ends_with(['.', '!', '。', '！']))
}

/// For each block, the ids that start at it, each with the block that it ends before.
fn ids_by_block<'a>(blocks: &Blocks, anchors: &'a [Anchor]) -> HashMap<usize, Vec<(&'a str, usize)>> {
    let mut ids = HashMap::<usize, Vec<_>>::new();
    for Anchor { id, start, end } in anchors {
        let first = blocks.list.partition_point(|block| block.source.end <= *start);
        if blocks.list.get(first).is_some_and(|block| *start <= block.source.start) {
            ids.entry(first).or_default().push((&**id, blocks.list.partition_point(|block| block.source.start < *end)));
        }
    }
    ids
}

fn mark_common_titles(sections: &mut [Section]) {
    let mut counts = HashMap::<String, usize>::new();
    sections.iter().for_each(|section| *counts.entry(section.title.clone()).or_default() += 1);
    sections.iter_mut().for_each(|section| section.has_common_title = counts[&section.title] >= COMMON_TITLE);
}

fn slug(title: &str) -> String {
    let kept = title.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
    if kept.is_empty() { "section".into() } else { kept.replace(' ', "-") }
}

/// `slug`, with a number after it if it is taken.
fn unique(slug: String, taken: &mut HashMap<String, usize>) -> String {
    let mut anchor = slug.clone();
    while taken.contains_key(&anchor) {
        let uses = taken.entry(slug.clone()).or_default();
        anchor = format!("{slug}-{uses}");
        *uses += 1;
    }
    taken.insert(anchor.clone(), 1);
    anchor
}
