//! Cuts a page's text into blocks, and takes the Markdown syntax out of a copy of it.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::page_number;

/// Stands for `<` while the text is parsed. A paragraph that begins with `<script>` or `<!--` is text here, and
/// CommonMark would make it an HTML block that swallows the rest of the page.
const MASK: &str = "\u{1}";
/// A backslash before any other mark is more often TeX, a pattern or a path than Markdown's escape.
const ESCAPED: [char; 8] = ['[', ']', '|', '#', '*', '_', '~', '`'];
/// What stands between the cells of a row in [`Blocks::shown`].
pub const CELL_BREAK: char = '\t';

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Paragraph,
    /// The first paragraph of a list's item.
    Item,
    /// With its level, from 1.
    Heading(u8),
    /// With the line of dashes under it.
    TableHead,
    Row,
    Code,
    /// The start of a PDF's page, with its number.
    PageMark(usize),
}

#[derive(Debug)]
pub struct Block {
    pub kind: Kind,
    /// Whole lines of the text, with a code block's fences, and without the last line break.
    pub source: Range<usize>,
    /// Its place in [`Blocks::shown`].
    pub shown: Range<usize>,
    /// Of a row, the block that heads its table.
    pub table_head: Option<usize>,
    /// The paragraph that introduces its list, table or code.
    pub lead: Option<usize>,
}

/// A link or a picture.
#[derive(Debug)]
pub struct Link {
    pub source: Range<usize>,
    /// The source between its square brackets.
    pub label: Range<usize>,
}

#[derive(Default)]
pub struct Blocks {
    pub list: Vec<Block>,
    /// What a reader sees of the blocks, one after another.
    pub shown: String,
    /// For each run that was copied, where it starts in `shown` and in the text.
    pub runs: Vec<(usize, usize)>,
    /// In order, and none inside another.
    pub links: Vec<Link>,
}

impl Blocks {
    /// Text that is not Markdown: each run of lines between empty ones is taken for code.
    pub fn of_plain(text: &str) -> Self {
        let (mut list, mut at) = (Vec::new(), 0);
        for lines in text.split_inclusive("\n\n") {
            let source = at + lines.len() - lines.trim_start_matches('\n').len()..at + lines.trim_end().len();
            if source.start < source.end {
                list.push(Block { kind: Kind::Code, shown: source.clone(), source, table_head: None, lead: None });
            }
            at += lines.len();
        }
        Self { list, shown: text.into(), runs: vec![(0, 0)], links: Vec::new() }
    }

    pub fn of_markdown(text: &str, has_pages: bool) -> Self {
        let mut cutter = Cutter { text, has_pages, ..Cutter::default() };
        let masked = text.replace('<', MASK);
        for (event, source) in
            Parser::new_ext(&masked, Options::ENABLE_TABLES | Options::ENABLE_MATH).into_offset_iter()
        {
            cutter.take(event, source);
        }
        cutter.blocks
    }
}

#[derive(Default)]
struct Cutter<'a> {
    text: &'a str,
    has_pages: bool,
    blocks: Blocks,
    /// The source of the block that is being read, so far.
    open: Option<Range<usize>>,
    starts_item: bool,
    in_row: bool,
    table_head: Option<usize>,
    /// The lead of each list, table or code block that is open.
    leads: Vec<Option<usize>>,
}

impl Cutter<'_> {
    fn take(&mut self, event: Event, source: Range<usize>) {
        let Range { start, end } = source;
        match event {
            Event::Text(_) => {
                let is_new = self.open.as_ref().is_none_or(|open| open.end < start);
                let keeps_backslash =
                    is_new && self.text[..start].ends_with('\\') && !self.text[start..].starts_with(ESCAPED);
                self.copy(start - usize::from(keeps_backslash)..end);
            }
            Event::InlineMath(_) | Event::DisplayMath(_) => self.copy(source),
            Event::Code(_) => {
                let ticks = self.text[start..end].bytes().take_while(|byte| *byte == b'`').count();
                self.copy(start + ticks..end - ticks);
                self.reach(source);
            }
            Event::SoftBreak | Event::HardBreak => self.insert(' ', start),
            // The marks stay, because `2*3*4` and `__init__` are not emphasis.
            Event::Start(Tag::Emphasis) => self.copy(start..start + 1),
            Event::End(TagEnd::Emphasis) => self.copy(end - 1..end),
            Event::Start(Tag::Strong) => self.copy(start..start + 2),
            Event::End(TagEnd::Strong) => self.copy(end - 2..end),
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => self.link(source),
            Event::Start(tag @ (Tag::List(_) | Tag::Table(_) | Tag::CodeBlock(_))) => {
                self.close_prose();
                let last = self.blocks.list.last().filter(|block| matches!(block.kind, Kind::Paragraph | Kind::Item));
                self.leads.push(last.map(|_| self.blocks.list.len() - 1));
                self.open = matches!(tag, Tag::CodeBlock(_)).then_some(source);
            }
            Event::Start(Tag::Item) => self.starts_item = true,
            Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::BlockQuote(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item)
            | Event::Rule => self.close_prose(),
            Event::End(TagEnd::Heading(level)) => {
                self.reach(source);
                self.close(Kind::Heading(level as u8));
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.in_row = true,
            Event::End(TagEnd::TableCell) => self.insert(CELL_BREAK, end),
            Event::End(TagEnd::TableHead) => {
                self.reach(start..self.line_end(self.text.ceil_char_boundary(end + 1)));
                self.close(Kind::TableHead);
                self.table_head = self.blocks.list.len().checked_sub(1);
            }
            Event::End(TagEnd::TableRow) => {
                self.reach(source);
                self.close(Kind::Row);
            }
            Event::End(TagEnd::List(_) | TagEnd::Table | TagEnd::CodeBlock) => {
                self.close(Kind::Code);
                self.leads.pop();
                (self.table_head, self.in_row) = (None, false);
            }
            _ => {}
        }
    }

    fn copy(&mut self, source: Range<usize>) {
        let (shown, text) = (&mut self.blocks.shown, &self.text[source.clone()]);
        self.blocks.runs.push((shown.len(), source.start));
        if self.in_row {
            shown.push_str(&text.replace(CELL_BREAK, " "))
        } else {
            shown.push_str(text)
        }
        self.reach(source);
    }

    fn insert(&mut self, mark: char, at: usize) {
        self.blocks.runs.push((self.blocks.shown.len(), at));
        self.blocks.shown.push(mark);
    }

    fn link(&mut self, source: Range<usize>) {
        let written = &self.text[source.clone()];
        let label = written.find('[').zip(written.rfind("](")).filter(|(open, close)| open < close);
        let is_outermost = self.blocks.links.last().is_none_or(|last| last.source.end <= source.start);
        if let Some((open, close)) = label.filter(|_| is_outermost) {
            self.blocks
                .links
                .push(Link { source: source.clone(), label: source.start + open + 1..source.start + close });
        }
        self.reach(source);
    }

    /// Widens the open block to hold `source`.
    fn reach(&mut self, source: Range<usize>) {
        let open = self.open.get_or_insert(source.clone());
        *open = open.start.min(source.start)..open.end.max(source.end);
    }

    /// The end of the last line that has text before `end`.
    fn line_end(&self, end: usize) -> usize {
        let end = self.text[..end].trim_end_matches('\n').len();
        self.text[end..].find('\n').map_or(self.text.len(), |length| end + length)
    }

    fn close_prose(&mut self) {
        let Some(open) = &self.open else { return };
        let page = page_number(&self.text[open.clone()]).filter(|_| self.has_pages);
        self.close(page.map_or(if self.starts_item { Kind::Item } else { Kind::Paragraph }, Kind::PageMark));
    }

    fn close(&mut self, kind: Kind) {
        let Some(open) = self.open.take() else { return };
        let (source_from, shown_from) =
            self.blocks.list.last().map_or((0, 0), |last| (last.source.end, last.shown.end));
        let start = self.text[..open.start].rfind('\n').map_or(0, |at| at + 1).max(source_from);
        self.blocks.list.push(Block {
            kind,
            source: start..self.line_end(open.end).max(start),
            shown: shown_from..self.blocks.shown.len(),
            table_head: self.table_head,
            lead: self.leads.last().copied().flatten(),
        });
        self.starts_item = false;
    }
}
