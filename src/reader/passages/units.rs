//! Cuts Markdown into the units that passages are made of: sentences, headings, table rows and runs of code.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::base::text::{clip, one_line};

/// Longer sentences and code are cut, so that one cannot take all the room.
const MAX_UNIT_CHARS: usize = 300;
const MAX_HEADING_CHARS: usize = 90;
/// Shorter sentences stay with the next: most are a number in a list, or end in an abbreviation.
const MIN_SENTENCE_BYTES: usize = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Prose,
    Heading,
    Row,
    Code,
}

#[derive(Debug)]
pub struct Unit {
    /// On one line, as it is shown.
    pub text: String,
    pub chars: usize,
    pub kind: Kind,
    /// The units that it is shown with: its nearest heading, and its table's head.
    pub heading: Option<usize>,
    pub table_head: Option<usize>,
    /// The sentence that introduces its list, table or code.
    pub lead: Option<usize>,
}

impl Unit {
    /// Whether it says nothing alone, like `Warning` or `For example:`.
    pub fn is_fragment(&self) -> bool {
        let is_fact = |c: char| c.is_ascii_digit() || c == '•';
        self.kind == Kind::Prose && self.text.len() < MIN_SENTENCE_BYTES && !self.text.contains(is_fact)
    }
}

#[derive(Default)]
struct Cutter {
    units: Vec<Unit>,
    /// The text of the block that is being read.
    open: String,
    heading: Option<usize>,
    table_head: Option<usize>,
    /// The lead of each list, table or code block that is open.
    leads: Vec<Option<usize>>,
}

pub fn of(markdown: &str) -> Vec<Unit> {
    let mut cutter = Cutter::default();
    for (event, source) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        cutter.take(event, &markdown[source]);
    }
    cutter.units
}

impl Cutter {
    fn take(&mut self, event: Event, source: &str) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => self.open += &text,
            Event::SoftBreak | Event::HardBreak => self.open.push(' '),
            // The marks stay, because `2*3*4` and `__init__` are not emphasis.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => self.open.extend(source.get(..1)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.open.extend(source.get(..2)),
            Event::Start(Tag::List(_) | Tag::Table(_) | Tag::CodeBlock(_)) => {
                self.close(Kind::Prose);
                let last = self.units.last().filter(|unit| unit.kind == Kind::Prose);
                self.leads.push(last.map(|_| self.units.len() - 1));
            }
            Event::Start(Tag::Item) => self.open += "• ",
            Event::Start(Tag::Heading { .. }) | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) => {
                self.close(Kind::Prose);
            }
            Event::End(TagEnd::Heading(_)) => {
                self.heading = None;
                self.heading = self.close(Kind::Heading);
            }
            Event::Start(Tag::TableCell) => self.open += " | ",
            Event::End(TagEnd::TableHead) => self.table_head = self.close(Kind::Row),
            Event::End(TagEnd::TableRow) => _ = self.close(Kind::Row),
            Event::End(TagEnd::List(_) | TagEnd::Table | TagEnd::CodeBlock) => {
                self.close(Kind::Code);
                self.leads.pop();
                self.table_head = None;
            }
            _ => {}
        }
    }

    /// Ends the open block, and returns its first unit.
    fn close(&mut self, kind: Kind) -> Option<usize> {
        let block = std::mem::take(&mut self.open);
        if !block.contains(char::is_alphanumeric) {
            return None;
        }
        let block = match kind {
            Kind::Heading => {
                format!("§ {}:", clip(one_line(&block).trim_end_matches([':', '：', '¶', '#', ' ']), MAX_HEADING_CHARS))
            }
            Kind::Row => one_line(&(block + " |")),
            Kind::Code => block.lines().map(one_line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ⏎ "),
            Kind::Prose => one_line(&block),
        };
        // With a link, a page's text could pass for another row of the results.
        let block = block.replace("](", "] (");
        let (first, mut rest) = (self.units.len(), block.as_str());
        while !rest.is_empty() {
            let (text, after) = rest.split_at(first_unit(rest, kind));
            self.units.push(Unit {
                text: text.trim_end().into(),
                chars: text.trim_end().chars().count(),
                kind,
                heading: self.heading,
                table_head: self.table_head,
                lead: self.leads.last().copied().flatten(),
            });
            rest = after.trim_start();
        }
        Some(first)
    }
}

/// The length of the first sentence of `text`, or of as many lines or clauses as make a unit.
fn first_unit(text: &str, kind: Kind) -> usize {
    let head = &text[..text.char_indices().nth(MAX_UNIT_CHARS).map_or(text.len(), |(at, _)| at)];
    let sentence = (kind == Kind::Prose).then(|| sentence_end(head)).flatten();
    let last = |marks: &[&str]| {
        let ends = marks.iter().filter_map(|mark| Some(head.rfind(mark)? + mark.len()));
        ends.max().filter(|end| *end > head.len() / 3)
    };
    let cut = || last(&["⏎ ", "; ", ", ", ": ", "；", "，", "| "]).or_else(|| last(&[" "]));
    sentence.or_else(|| (head.len() < text.len()).then(cut).flatten()).unwrap_or(head.len())
}

fn sentence_end(text: &str) -> Option<usize> {
    text.match_indices(['.', '!', '?', '。', '！', '？']).find_map(|(at, mark)| {
        let after = text[at + mark.len()..].trim_start_matches(['"', '\'', ')', '”', '’', '）', '」', '*']);
        let ends =
            !mark.is_ascii() || after.strip_prefix(' ').is_some_and(|next| !next.starts_with(char::is_lowercase));
        (ends && at >= MIN_SENTENCE_BYTES).then_some(text.len() - after.len())
    })
}
