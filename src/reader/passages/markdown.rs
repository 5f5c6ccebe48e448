//! Passages for `#find=`: stretches of the page's own Markdown, each under the anchor of its section.

use std::ops::Range;

use super::document::{Document, Kind, anchor_link, fenced};
use super::pick::{Layout, pick};
use super::score::Scores;
use super::units::Units;

const ROOM_CHARS: usize = 6000;
/// A unit with less than this share of the best score is not worth its room.
const WORTHWHILE: f32 = 0.2;
/// The passages that are picked before this much room is used keep their links. In some manuals, addresses are half
/// of the text.
const LINKED_CHARS: usize = 1500;
/// A longer paragraph is cut into sentences.
const WHOLE_PARAGRAPH_CHARS: usize = 500;
/// A longer table is cut into rows, and longer code into runs of lines.
const WHOLE_BLOCK_CHARS: usize = 2000;
/// The same, for the best passage.
const WHOLE_BEST_CHARS: usize = 4500;
const WHOLE_SECTION_CHARS: usize = 1200;
/// More than this between two blocks is not a rule or a quotation mark, but definitions of links or empty lines.
const BETWEEN_BYTES: usize = 8;
/// About what a gap, a fence or a line's number adds.
const MARKS_CHARS: usize = 4;

pub struct Findings {
    /// Empty if the page has nothing of the query.
    pub markdown: String,
    /// The words of the query that are nowhere in the page, in any form.
    pub missing: Vec<String>,
}

pub fn find(query: &str, title: &str, document: &Document) -> Findings {
    let units = Units::of(document);
    let mut scores = Scores::of(query, title, document, &units.list);
    let layout = Markdown { document, units: &units };
    // A line of code brings its whole block, so it must be the better for that room.
    for (at, score) in scores.of_units.iter_mut().enumerate().filter(|(_, score)| **score > 0.0) {
        let chars: usize = units.list[layout.group(at, 1)].iter().map(|unit| unit.chars).sum();
        *score *= (units.list[at].chars as f32 / chars.max(1) as f32).powf(0.1);
    }
    let picked = scores.has_any.then(|| pick(&units.list, &scores.of_units, WORTHWHILE, ROOM_CHARS, &layout));
    Findings { markdown: picked.map(|picked| layout.write(&picked)).unwrap_or_default(), missing: scores.missing }
}

struct Markdown<'a> {
    document: &'a Document<'a>,
    units: &'a Units<'a>,
}

impl Layout for Markdown<'_> {
    fn cost(&self, unit: usize, used: usize) -> usize {
        self.text(unit, used).chars().count() + self.anchor(unit).map_or(0, |anchor| anchor.len()) + MARKS_CHARS
    }

    fn group(&self, unit: usize, used: usize) -> Range<usize> {
        let (blocks, at) = (self.document.blocks(), self.units.list[unit].block);
        let fitting = |run: Range<usize>, chars: usize| {
            let units = self.units.of_blocks(run);
            let mut sums = self.units.list[units.clone()].iter().scan(0, |sum, unit| {
                *sum += unit.chars + MARKS_CHARS;
                Some(*sum)
            });
            sums.all(|sum| sum <= chars).then_some(units)
        };
        // The best passage comes with all of a short section, whose other sentences often qualify it.
        let section = self.document.sections_around(at).find(|section| !section.has_common_title).filter(|_| used == 0);
        if let Some(whole) = section.and_then(|section| fitting(section.blocks.clone(), WHOLE_SECTION_CHARS)) {
            return whole;
        }
        let block_chars = if used == 0 { WHOLE_BEST_CHARS } else { WHOLE_BLOCK_CHARS };
        let whole = match blocks[at].kind {
            Kind::Code => fitting(at..at + 1, block_chars),
            Kind::Row | Kind::TableHead => {
                let head = blocks[at].table_head.unwrap_or(at);
                let rows = blocks[head + 1..].partition_point(|block| block.table_head == Some(head));
                fitting(head..head + 1 + rows, block_chars).or_else(|| fitting(at..at + 1, block_chars))
            }
            _ => fitting(at..at + 1, WHOLE_PARAGRAPH_CHARS),
        };
        whole.unwrap_or(unit..unit + 1)
    }
}

impl Markdown<'_> {
    fn text(&self, unit: usize, used: usize) -> String {
        let source = self.units.source(self.document, unit);
        match self.units.list[unit].kind {
            Kind::PageMark(number) => format!("[#page={number}]"),
            _ if used < LINKED_CHARS => self.document.text[source].into(),
            _ => self.document.without_links(source),
        }
    }

    /// The line before a unit that opens a section. In a PDF, the pages are the anchors.
    fn anchor(&self, unit: usize) -> Option<String> {
        let unit = Some(&self.units.list[unit]).filter(|unit| unit.opens_section && unit.page_mark.is_none())?;
        Some(format!("[{}]\n", anchor_link(&self.document.section_at(unit.block)?.anchor)))
    }

    fn write(&self, picked: &[Option<Range<usize>>]) -> String {
        let taken: Vec<(usize, usize)> =
            picked.iter().enumerate().filter_map(|(at, used)| Some((at, used.as_ref()?.start))).collect();
        let mut out = String::new();
        for run in taken.chunk_by(|(a, _), (b, _)| a + 1 == *b) {
            let first = run[0].0;
            if self.document.is_plain {
                let source = self.units.source(self.document, first).start
                    ..self.units.source(self.document, run[run.len() - 1].0).end;
                let lines = self.document.lines_of(&source);
                out += &format!("[#L{}-L{}]\n{}\n\n", lines.start(), lines.end(), fenced(&self.document.text[source]));
                continue;
            }
            let goes_on_in_table = self.units.list[first].kind == Kind::Row && out.trim_end().ends_with('|');
            if goes_on_in_table {
                out.truncate(out.trim_end().len());
                out += "\n| … |\n";
            } else if first > 0 {
                out += "…\n\n";
            }
            out += self.run(run).trim_end();
            out += "\n\n";
        }
        if taken.last().is_some_and(|(last, _)| last + 1 < picked.len()) && !self.document.is_plain {
            out += "…";
        }
        out.trim_end().into()
    }

    /// Units that follow each other in the page, each with the room that was used before it.
    fn run(&self, units: &[(usize, usize)]) -> String {
        let mut end = self.units.source(self.document, units[0].0).start;
        let mut out = self.document.fence_around(end).map(|fence| format!("{fence}\n")).unwrap_or_default();
        for (unit, used) in units {
            let source = self.units.source(self.document, *unit);
            out +=
                Some(&self.document.text[end..source.start]).filter(|it| it.len() <= BETWEEN_BYTES).unwrap_or("\n\n");
            out.extend(self.anchor(*unit));
            out += &self.text(*unit, *used);
            end = source.end;
        }
        match self.document.closing_fence_at(end) {
            Some(fence) => format!("{}\n{fence}", out.trim_end()),
            None => out,
        }
    }
}
