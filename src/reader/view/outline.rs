//! The sections of a long text with their anchors, in as much detail as there is room for.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

use crate::base::text::clip;
use crate::reader::passages::document::{Document, Section, anchor_link};

const ROOM_CHARS: usize = 4500;
/// The most of that room for sections with a line each. The next level down gets the rest, in brief.
const LINES_CHARS: usize = 3500;
const TITLE_CHARS: usize = 70;

#[derive(Debug, Serialize, TS)]
pub struct OutlineEntry {
    /// From 0.
    pub depth: usize,
    pub title: String,
    /// What to put after the `#`.
    pub anchor: String,
    #[serde(skip)]
    start: usize,
}

impl OutlineEntry {
    /// As short as it can be told: by its anchor alone if that ends in a word of its title, as `#os.getcwd` does.
    fn brief(&self) -> String {
        let (anchor, title) = (self.anchor.to_lowercase(), self.title.to_lowercase());
        let word = anchor.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        match word.is_some_and(|word| title.contains(word)) {
            true => format!("#{}", self.anchor),
            false => format!("{} #{}", clip(&self.title, TITLE_CHARS / 2), self.anchor),
        }
    }
}

/// The sections that start in `within`. Those with a common title are left out, as is one that holds all the others.
pub fn entries(document: &Document, within: &Range<usize>) -> Vec<OutlineEntry> {
    let start_of = |section: &Section| document.blocks()[section.blocks.start].source.start;
    let is_telling = |section: &&Section| {
        let is_whole = start_of(section) <= within.start && document.source_of(&section.blocks).end + 2 >= within.end;
        within.contains(&start_of(section)) && !section.has_common_title && !is_whole
    };
    let mut open_ends = Vec::new();
    let entry = |section: &Section| {
        open_ends.retain(|end| *end > section.blocks.start);
        open_ends.push(section.blocks.end);
        let page = document.page_mark_over(section.blocks.start).and_then(|mark| document.page_marked_by(mark));
        let anchor = page.map_or_else(|| anchor_link(&section.anchor)[1..].into(), |page| format!("page={page}"));
        OutlineEntry { depth: open_ends.len() - 1, title: section.title.clone(), anchor, start: start_of(section) }
    };
    document.sections.iter().filter(is_telling).map(entry).collect()
}

/// A list in Markdown, or nothing. Where there are several `parts`, it says in which each section starts.
pub fn write(entries: &[OutlineEntry], parts: &[Range<usize>]) -> String {
    let line = |entry: &OutlineEntry| {
        format!("{}- {} #{}", "  ".repeat(entry.depth), clip(&entry.title, TITLE_CHARS), entry.anchor)
    };
    let fits = |levels: &usize| {
        let lines = entries.iter().filter(|entry| entry.depth < *levels);
        lines.map(|entry| line(entry).chars().count() + 1).sum::<usize>() <= LINES_CHARS
    };
    let deepest = entries.iter().map(|entry| entry.depth + 1).max().unwrap_or(0);
    let levels = (1..=deepest).take_while(fits).last().unwrap_or(0);
    if levels == 0 {
        return sampled(entries, line);
    }

    let families: Vec<&[OutlineEntry]> = entries.chunk_by(|_, next| next.depth >= levels).collect();
    let (mut lines, mut last_part) = (Vec::new(), 1);
    for family in &families {
        let part = parts.partition_point(|part| part.start <= family[0].start);
        let starts_part = std::mem::replace(&mut last_part, part) != part && part > 1;
        lines.push(line(&family[0]) + &if starts_part { format!(" (part {part})") } else { String::new() });
    }
    let children: Vec<Vec<String>> = families
        .iter()
        .map(|family| family.iter().filter(|it| it.depth == levels).map(OutlineEntry::brief).collect())
        .collect();
    let room = ROOM_CHARS.saturating_sub(lines.iter().map(|line| line.chars().count() + 1).sum());
    let lists = |most: usize| children.iter().map(move |anchors| listed(anchors, most));
    let longest = children.iter().map(Vec::len).max().unwrap_or(0);
    let most =
        (1..=longest).take_while(|most| lists(*most).map(|list| list.chars().count()).sum::<usize>() <= room).last();
    let lists = lists(most.unwrap_or(0));
    lines.into_iter().zip(lists).map(|(line, list)| line + &list).collect::<Vec<_>>().join("\n")
}

/// The first `most` anchors under a section, and how many more there are.
fn listed(anchors: &[String], most: usize) -> String {
    match (anchors.len(), most) {
        (0, _) | (_, 0) => String::new(),
        (count, _) if count <= most => format!(": {}", anchors.join(", ")),
        (count, _) => format!(": {} and {} more", anchors[..most].join(", "), count - most),
    }
}

/// For a top level that does not fit, as in a changelog: sections at even steps through it.
fn sampled(entries: &[OutlineEntry], line: impl Fn(&OutlineEntry) -> String) -> String {
    let lines: Vec<String> = entries.iter().filter(|entry| entry.depth == 0).map(line).collect();
    let step = lines.iter().map(|line| line.chars().count() + 1).sum::<usize>().div_ceil(ROOM_CHARS).max(1);
    let mut room = ROOM_CHARS;
    let fitting = |line: &&String| room.checked_sub(line.chars().count() + 1).inspect(|left| room = *left).is_some();
    let shown: Vec<&str> = lines.iter().step_by(step).filter(fitting).map(String::as_str).collect();
    let count = if shown.len() < lines.len() {
        format!("\n({} of the {} sections.)", shown.len(), lines.len())
    } else {
        String::new()
    };
    shown.join("\n") + &count
}
