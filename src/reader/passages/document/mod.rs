//! The structure of a page's text: its blocks and its sections.

mod blocks;
mod sections;

use std::ops::{Range, RangeInclusive};

pub use blocks::{Block, CELL_BREAK, Kind};
use blocks::{Blocks, Link};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
pub use sections::Section;

use crate::base::text::ticks;
use crate::reader::Page;

/// A fence or a table's head that is longer is not repeated before an excerpt.
const MAX_OPENING_BYTES: usize = 2000;

pub struct Document<'a> {
    pub text: &'a str,
    /// It is not Markdown.
    pub is_plain: bool,
    pub sections: Vec<Section>,
    blocks: Blocks,
    /// The blocks that start a PDF's pages.
    page_marks: Vec<usize>,
}

/// The line that stands before the text of a PDF's page, counted from 1.
pub fn page_mark(number: usize) -> String {
    format!("[Page {number}]")
}

/// `#anchor`, as it is written after an address. Letters of any script stay readable.
pub fn anchor_link(anchor: &str) -> String {
    const RESERVED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'&').add(b'[').add(b']').add(b'=');
    let encoded = |c: char| {
        if c.is_alphanumeric() { c.into() } else { utf8_percent_encode(&c.to_string(), RESERVED).to_string() }
    };
    format!("#{}", anchor.chars().map(encoded).collect::<String>())
}

/// Text that is not Markdown, as a code block.
pub fn fenced(text: &str) -> String {
    let fence = ticks(text, 3);
    format!("{fence}\n{}\n{fence}", text.strip_suffix('\n').unwrap_or(text))
}

fn page_number(line: &str) -> Option<usize> {
    line.strip_prefix("[Page ")?.strip_suffix(']')?.parse().ok()
}

impl<'a> Document<'a> {
    pub fn of(page: &'a Page) -> Self {
        Self::of_start(page, page.text.len())
    }

    /// Of the first `bytes` of the page's text.
    pub fn of_start(page: &'a Page, bytes: usize) -> Self {
        let text = &page.text[..page.text.floor_char_boundary(bytes)];
        let blocks =
            if page.plain { Blocks::of_plain(text) } else { Blocks::of_markdown(text, page.page_count.is_some()) };
        let page_marks =
            (0..blocks.list.len()).filter(|at| matches!(blocks.list[*at].kind, Kind::PageMark(_))).collect();
        Self { text, is_plain: page.plain, sections: sections::of(&blocks, &page.anchors), blocks, page_marks }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks.list
    }

    /// The text of all blocks without Markdown's syntax, to which [`Block::shown`] points.
    pub fn shown(&self) -> &str {
        &self.blocks.shown
    }

    /// Where a place in [`shown`](Self::shown) is in the text. A place inside a link is moved to before it.
    pub fn source_at(&self, shown: usize) -> usize {
        let Blocks { runs, links, .. } = &self.blocks;
        let (from, source) = runs[runs.partition_point(|(from, _)| *from <= shown) - 1];
        let at = self.text.floor_char_boundary(source + shown - from);
        let link = links.get(links.partition_point(|link| link.source.end <= at));
        let at = link.map_or(at, |link| link.source.start.min(at));
        if shown == from { self.text[..at].trim_end_matches('`').len() } else { at }
    }

    /// The block that has the byte `at` of the text, or else the first after it.
    pub fn block_at(&self, at: usize) -> usize {
        self.blocks().partition_point(|block| block.source.end <= at)
    }

    /// The source of a run of blocks, which is not empty.
    pub fn source_of(&self, blocks: &Range<usize>) -> Range<usize> {
        self.blocks()[blocks.start].source.start..self.blocks()[blocks.end - 1].source.end
    }

    /// The sections that hold `block`, the innermost first.
    pub fn sections_around(&self, block: usize) -> impl Iterator<Item = &Section> {
        let last_begun = self.sections.partition_point(|section| section.blocks.start <= block).checked_sub(1);
        let outwards = std::iter::successors(last_begun, |at| self.sections[*at].parent);
        outwards.map(|at| &self.sections[at]).filter(move |section| section.blocks.contains(&block))
    }

    /// The section that `block` opens.
    pub fn section_at(&self, block: usize) -> Option<&Section> {
        self.sections_around(block).next().filter(|section| section.blocks.start == block)
    }

    /// The pages of a PDF that the text has: each one's number, and the block that marks its start.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.page_marks.iter().filter_map(|at| self.page_marked_by(*at).map(|number| (number, *at)))
    }

    /// The mark of the PDF's page that `block` is on.
    pub fn page_mark_over(&self, block: usize) -> Option<usize> {
        Some(self.page_marks[self.page_marks.partition_point(|mark| *mark <= block).checked_sub(1)?])
    }

    pub fn page_marked_by(&self, block: usize) -> Option<usize> {
        if let Kind::PageMark(number) = self.blocks()[block].kind { Some(number) } else { None }
    }

    /// A stretch of the text as Markdown that stands alone: one that starts inside a table gets the table's head, and
    /// one that starts or ends inside code gets the fence.
    pub fn excerpt(&self, source: Range<usize>) -> String {
        let opening = self.blocks().get(self.block_at(source.start)).and_then(|block| match block.kind {
            Kind::Row => Some(&self.text[self.blocks()[block.table_head?].source.clone()]),
            _ => self.fence_around(source.start),
        });
        let opening = opening.filter(|opening| opening.len() <= MAX_OPENING_BYTES);
        let closing = self.closing_fence_at(source.end);
        let lines: Vec<&str> =
            [opening, Some(self.text[source].trim_matches('\n')), closing].into_iter().flatten().collect();
        lines.join("\n")
    }

    /// The line that opens the code block which the byte `at` is strictly inside.
    pub fn fence_around(&self, at: usize) -> Option<&str> {
        let block =
            self.blocks().get(self.block_at(at)).filter(|block| block.kind == Kind::Code && block.source.start < at)?;
        let line = self.text[block.source.clone()].lines().next().filter(|line| line.len() <= MAX_OPENING_BYTES)?;
        let is_fence = ["```", "~~~"].iter().any(|fence| line.trim_start_matches([' ', '>']).starts_with(fence));
        (is_fence && !self.is_plain).then_some(line)
    }

    /// The line that closes the code block which the byte `at` is strictly inside.
    pub fn closing_fence_at(&self, at: usize) -> Option<&str> {
        self.fence_around(at)?.split(|c| !" >`~".contains(c)).next()
    }

    /// The numbers of the lines that a stretch of the text is on.
    pub fn lines_of(&self, source: &Range<usize>) -> RangeInclusive<usize> {
        let breaks = |text: &str| memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let first = breaks(&self.text[..source.start]) + 1;
        first..=first + breaks(self.text[source.clone()].trim_end_matches('\n'))
    }

    /// A stretch of the text in which each link is only its label.
    pub fn without_links(&self, source: Range<usize>) -> String {
        let links = &self.blocks.links[self.blocks.links.partition_point(|link| link.source.start < source.start)..];
        let (mut text, mut at) = (String::new(), source.start);
        for Link { source, label } in links.iter().take_while(|link| link.source.end <= source.end) {
            text.extend([&self.text[at..source.start], &self.text[label.clone()]]);
            at = source.end;
        }
        text + &self.text[at..source.end]
    }
}
