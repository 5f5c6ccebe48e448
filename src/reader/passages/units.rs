//! Cuts blocks into the units that passages are made of: sentences, headings, table rows and runs of code.

use std::collections::HashMap;
use std::ops::Range;

use super::document::{Block, Document, Kind};

/// Longer sentences, rows and code are cut, so that one cannot take all the room.
const MAX_UNIT_CHARS: usize = 300;
/// Shorter sentences stay with the next: most are a number in a list, or end in an abbreviation.
const MIN_SENTENCE_BYTES: usize = 25;
const MAX_LABEL_BYTES: usize = 100;
/// How many blocks a label speaks for. One that a page has often, such as "Note", speaks for the next alone.
const LABEL_REACH: usize = 12;
const COMMON_LABEL: usize = 3;
/// How many labels in a row name one thing, as `-n` and `--dry-run` do.
const LABELS_IN_A_ROW: usize = 3;

#[derive(Debug)]
pub struct Unit<'a> {
    /// Without Markdown's syntax. Code has its lines, and a row its cell breaks.
    pub text: &'a str,
    pub chars: usize,
    /// Where it starts in [`Document::shown`].
    pub start: usize,
    pub block: usize,
    pub kind: Kind,
    /// It is the heading of a section, or the start of an entry.
    pub opens_section: bool,
    /// It is a short line that names what the next blocks are about.
    pub is_label: bool,
    /// The unit without which it could be misread: the start of its row, its table's head, its short lead, its label, or the opening
    /// of its section. That one may have a frame too.
    pub frame: Option<usize>,
    /// The opening of the section that it is in, or that its own section is in.
    pub section: Option<usize>,
    /// The sentence that introduces its list, table or code.
    pub lead: Option<usize>,
    /// The mark of the PDF's page that it is on.
    pub page_mark: Option<usize>,
}

impl Unit<'_> {
    /// Whether it names or introduces what follows.
    pub fn announces(&self) -> bool {
        self.is_label
            || (self.opens_section && self.kind == Kind::Paragraph)
            || self.text.trim_end().ends_with([':', '：'])
    }

    /// Whether it says nothing alone, like `Warning` or `For example:`.
    pub fn is_fragment(&self) -> bool {
        self.kind == Kind::Paragraph
            && self.text.len() < MIN_SENTENCE_BYTES
            && !self.text.contains(|c: char| c.is_ascii_digit())
    }
}

pub struct Units<'a> {
    pub list: Vec<Unit<'a>>,
    /// For each block its first unit, and then the number of units. Every block has one at least.
    firsts: Vec<usize>,
}

impl<'a> Units<'a> {
    pub fn of(document: &'a Document) -> Self {
        let (mut list, mut firsts) = (Vec::<Unit>::new(), Vec::new());
        let labels = labels(document);
        for (at, block) in document.blocks().iter().enumerate() {
            let (label, is_label) = (labels[at], labels.get(at + 1) == Some(&Some(at)));
            firsts.push(list.len());
            let own = document.section_at(at);
            let section =
                document.sections_around(at).nth(usize::from(own.is_some())).map(|it| firsts[it.blocks.start]);
            let lead = block.lead.map(|block| firsts[block + 1] - 1);
            let short_lead = lead.filter(|lead| list[*lead].announces() && list[*lead].text.len() <= MAX_LABEL_BYTES);
            let mut frame = match own {
                _ if matches!(block.kind, Kind::PageMark(_)) => None,
                Some(own) => section.filter(|_| own.has_common_title),
                None => block
                    .table_head
                    .map(|head| firsts[head])
                    .or(short_lead)
                    .or(label.map(|label| firsts[label]))
                    .or(section),
            };
            let page_mark = document.page_mark_over(at).map(|block| firsts[block]);
            for range in cut(document.shown(), block) {
                let (start, is_first) = (range.start, list.len() == firsts[at]);
                let text = &document.shown()[range];
                let (chars, opens_section) = (text.chars().count(), is_first && own.is_some());
                list.push(Unit {
                    text,
                    chars,
                    start,
                    block: at,
                    kind: block.kind,
                    opens_section,
                    is_label,
                    frame,
                    section,
                    lead,
                    page_mark,
                });
                if own.is_some() || matches!(block.kind, Kind::Row | Kind::TableHead) {
                    frame = Some(firsts[at]);
                }
            }
        }
        firsts.push(list.len());
        Self { list, firsts }
    }

    pub fn of_blocks(&self, blocks: Range<usize>) -> Range<usize> {
        self.firsts[blocks.start]..self.firsts[blocks.end]
    }

    /// Where a unit is in the page's text. A block's units cover it.
    pub fn source(&self, document: &Document, at: usize) -> Range<usize> {
        let (unit, next) = (&self.list[at], self.list.get(at + 1));
        let block = &document.blocks()[unit.block].source;
        let start_of = |unit: &Unit| document.source_at(unit.start).clamp(block.start, block.end);
        let start = if self.firsts[unit.block] == at { block.start } else { start_of(unit) };
        start..next.filter(|next| next.block == unit.block).map_or(block.end, start_of).max(start)
    }
}

/// For each block, the short line above that names what it is about: an option in a manual, or a post's author.
fn labels(document: &Document) -> Vec<Option<usize>> {
    let label_of = |block: &Block| {
        let text = &document.shown()[block.shown.clone()];
        let is_sentence =
            text.trim_end_matches(['"', '”', '*']).ends_with(['.', '!', '?', ':', ',', ';', '。', '！', '？', '：']);
        let is_picture = document.text[block.source.clone()].starts_with("![");
        (block.kind == Kind::Paragraph && text.len() <= MAX_LABEL_BYTES && !is_sentence && !is_picture).then_some(text)
    };
    let mut counts = HashMap::<&str, usize>::new();
    document.blocks().iter().filter_map(label_of).for_each(|text| *counts.entry(text).or_default() += 1);

    let (mut labels, mut last, mut in_a_row) = (Vec::new(), None, 0);
    for (at, block) in document.blocks().iter().enumerate() {
        let section = document.sections_around(at).next().map(|section| section.blocks.start);
        last = last.filter(|(label, its_section)| *its_section == section && at - label <= LABEL_REACH);
        let above = last.map(|(label, _)| label);
        // The first line of a PDF's page is its running head.
        let starts_page = at > 0 && document.page_marked_by(at - 1).is_some();
        if section != Some(at) && !starts_page && label_of(block).is_some_and(|text| counts[text] < COMMON_LABEL) {
            in_a_row = if above.is_some_and(|label| label + 1 == at) { (in_a_row + 1) % LABELS_IN_A_ROW } else { 0 };
            labels.push(above.filter(|_| in_a_row > 0));
            last = Some((at, section));
        } else {
            labels.push(above);
        }
    }
    labels
}

/// The units of a block, as places in `shown`. There is one at least.
fn cut(shown: &str, block: &Block) -> impl Iterator<Item = Range<usize>> {
    let end = block.shown.start + shown[block.shown.clone()].trim_end_matches([' ', '\n']).len();
    let from = move |start: usize| start..start + first_unit(&shown[start..end], block.kind);
    std::iter::successors(Some(from(block.shown.start)), move |last| (last.end < end).then(|| from(last.end)))
}

/// The length of the first sentence of `text`, or of as many lines or clauses as make a unit.
fn first_unit(text: &str, kind: Kind) -> usize {
    let head = &text[..text.char_indices().nth(MAX_UNIT_CHARS).map_or(text.len(), |(at, _)| at)];
    let sentence = matches!(kind, Kind::Paragraph | Kind::Item).then(|| sentence_end(head)).flatten();
    let last = |marks: &[&str]| {
        let ends = marks.iter().filter_map(|mark| Some(head.rfind(mark)? + mark.len()));
        ends.max().filter(|end| *end > head.len() / 3)
    };
    let line = || head.rfind('\n').map(|at| at + 1);
    let cut = || {
        last(&["\n\n"])
            .or_else(line)
            .or_else(|| last(&["\t", ". ", "; ", ", ", ": ", "。", "；", "，"]))
            .or_else(|| last(&[" "]))
    };
    sentence.or_else(|| (head.len() < text.len()).then(cut).flatten()).unwrap_or(head.len())
}

/// With the space after it.
fn sentence_end(text: &str) -> Option<usize> {
    text.match_indices(['.', '!', '?', '。', '！', '？']).find_map(|(at, mark)| {
        let after = text[at + mark.len()..].trim_start_matches(['"', '\'', ')', '”', '’', '）', '」', '*']);
        let ends =
            !mark.is_ascii() || after.strip_prefix(' ').is_some_and(|next| !next.starts_with(char::is_lowercase));
        (ends && at >= MIN_SENTENCE_BYTES).then_some(text.len() - after.trim_start().len())
    })
}
