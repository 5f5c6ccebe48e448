//! Writes what was chosen as Markdown.

pub mod anchors;
mod inline;
mod numbering;

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use html5ever::local_name as name;
use url::Url;

use self::inline::{bracketed, target};
use super::dom::fold;
use super::facts::links::Link;
use super::outline::code::Code;
use super::outline::line::Line;
use super::outline::picture::Picture;
use super::outline::table::Table;
use super::outline::{Content, Outline};
use super::select::{Chosen, thread};
use crate::base::text::{clip, one_line, ticks};

/// Lists and quotations are indented no deeper than this.
const MAX_NESTING: usize = 8;
const MAX_DESCRIPTION_CHARS: usize = 200;

/// What is written around the main text.
#[derive(Default)]
pub struct Surroundings {
    /// Before it.
    pub story: Option<Link>,
    pub facts: Vec<String>,
    /// After it.
    pub pager: Vec<Link>,
}

/// Where in the text each block went.
#[derive(Default)]
pub struct Layout {
    /// The blocks that were written, in order, each with its bytes.
    blocks: Vec<(usize, Range<usize>)>,
    /// Likewise the rows of tables, by their block and number.
    rows: Vec<((usize, usize), Range<usize>)>,
}

impl Layout {
    /// The bytes of those among `blocks` that were written, if any was.
    fn bytes(&self, blocks: Range<usize>) -> Option<Range<usize>> {
        let written_before = |block: usize| self.blocks.partition_point(|(at, _)| *at < block);
        let written = &self.blocks[written_before(blocks.start)..written_before(blocks.end)];
        Some(written.first()?.1.start..written.last()?.1.end)
    }

    fn row(&self, block: usize, row: usize) -> Option<Range<usize>> {
        let at = self.rows.binary_search_by_key(&(block, row), |(key, _)| *key).ok()?;
        Some(self.rows[at].1.clone())
    }
}

/// A list item or a quotation.
struct Frame {
    container: usize,
    /// What starts its first line.
    marker: Cow<'static, str>,
}

impl Frame {
    fn is_quote(&self) -> bool {
        self.marker == "> "
    }
}

pub fn write(outline: &Outline, chosen: &Chosen, around: &Surroundings, base: Option<&Url>) -> (String, Layout) {
    let mut writer = Writer::new(outline, chosen, base);
    writer.add(&links(around.story.as_slice()), Vec::new());
    // A link post may have no words of its own for its byline to stand over.
    let first_post = chosen.posts.first().map(|post| post.blocks.clone()).filter(|_| around.story.is_some());
    if let Some(blocks) = first_post.filter(|blocks| !chosen.blocks[blocks.clone()].contains(&true)) {
        writer.introduce_post(blocks.start);
    }
    writer.add(&around.facts.iter().map(|fact| format!("- {fact}")).collect::<Vec<_>>().join("\n"), Vec::new());
    let kept_pictures = outline.pictures.iter().zip(&chosen.pictures).filter(|(_, kept)| **kept);
    let mut pictures = kept_pictures.map(|(picture, _)| picture).peekable();
    for at in 0..=outline.blocks.len() {
        while let Some(picture) = pictures.next_if(|picture| picture.before <= at) {
            writer.add_picture(picture);
        }
        if chosen.blocks.get(at) == Some(&true) {
            writer.add_block(at);
        }
    }
    writer.add(&links(&around.pager), Vec::new());
    writer.out.pop();
    (writer.out, writer.layout)
}

struct Writer<'a> {
    outline: &'a Outline<'a>,
    chosen: &'a Chosen,
    base: Option<&'a Url>,
    /// For each container, the nearest that is a frame, or 0.
    framed: Vec<usize>,
    /// The number of each container that is an item of an ordered list.
    numbers: Vec<Option<u32>>,
    /// For each post, whether its byline has been written.
    is_introduced: Vec<bool>,
    /// Of the pictures so far.
    descriptions: HashSet<String>,
    /// A footnote's number, which is a box of its own, waiting for its text.
    note_number: Option<String>,
    /// The frames of what was written last.
    frames: Vec<Frame>,
    out: String,
    layout: Layout,
}

impl<'a> Writer<'a> {
    fn new(outline: &'a Outline<'a>, chosen: &'a Chosen, base: Option<&'a Url>) -> Self {
        // Posts are parted by rules, even where the page makes a list of them.
        let is_post = |at: usize| chosen.posts.binary_search_by_key(&at, |post| post.container).is_ok();
        let framed = outline.inherit(0, |&outer, at, container| match container.element.name.local {
            _ if is_post(at) => 0,
            name!("li") | name!("blockquote") => at,
            _ => outer,
        });
        let (numbers, is_introduced) = (numbering::of_items(outline), vec![false; chosen.posts.len()]);
        Self {
            outline,
            chosen,
            base,
            framed,
            numbers,
            is_introduced,
            descriptions: HashSet::new(),
            note_number: None,
            frames: Vec::new(),
            out: String::new(),
            layout: Layout::default(),
        }
    }

    fn frames_around(&self, container: usize) -> Vec<Frame> {
        let containers = &self.outline.containers;
        let inner_first =
            std::iter::successors(Some(self.framed[container]), |&at| Some(self.framed[containers[at].parent]));
        let around: Vec<usize> = inner_first.take_while(|&at| at > 0).collect();
        let frame = |container: usize| {
            let marker = match self.numbers[container] {
                _ if containers[container].is(name!("blockquote")) => "> ".into(),
                Some(number) => numbering::marker(number, containers[containers[container].parent].element).into(),
                None => "- ".into(),
            };
            Frame { container, marker }
        };
        around.into_iter().rev().take(MAX_NESTING).map(frame).collect()
    }

    fn add_block(&mut self, at: usize) {
        let (block, base) = (&self.outline.blocks[at], self.base);
        let (text, frames) = match &block.content {
            Content::Paragraph(line) => (paragraph(line, base), self.frames_around(block.container)),
            Content::Heading(level, line) => (heading(*level, line, base), Vec::new()),
            // Not indented, so that code can be copied as it is.
            Content::Code(code) => (fenced(code), Vec::new()),
            Content::Table(table) => (grid(table, base), Vec::new()),
        };
        if text.is_empty() {
            return;
        }
        let is_paragraph = |at: usize| {
            self.chosen.blocks.get(at) == Some(&true)
                && matches!(self.outline.blocks[at].content, Content::Paragraph(_))
        };
        if is_note_number(&text) && is_paragraph(at + 1) && self.note_number.is_none() {
            self.note_number = Some(text);
            return;
        }
        let text = self.note_number.take().map(|number| format!("{number} {text}")).unwrap_or(text);
        let byline = self.introduce_post(at);
        let bytes = self.add(&text, frames);
        if let Content::Table(table) = &block.content {
            self.note_rows(at, table.rows.len(), &text, bytes.end);
        }
        self.layout.blocks.push((at, byline.unwrap_or(bytes.start)..bytes.end));
    }

    /// Writes a rule and a byline if this is the first block of a post, and returns where the byline starts.
    fn introduce_post(&mut self, block: usize) -> Option<usize> {
        let post = thread::owner(&self.chosen.posts, block).filter(|&post| !self.is_introduced[post])?;
        self.is_introduced[post] = true;
        if !self.out.is_empty() {
            self.add("---", Vec::new());
        }
        let byline = escaped(self.chosen.posts[post].byline.to_string());
        (!byline.is_empty()).then(|| self.add(&byline, Vec::new()).start)
    }

    /// The rows are the last lines of `grid`, but for the rule under the first.
    fn note_rows(&mut self, block: usize, count: usize, grid: &str, mut end: usize) {
        let first = self.layout.rows.len();
        for (line, number) in grid.rsplit('\n').zip((0..=count).rev()) {
            self.layout.rows.extend((number != 1).then(|| ((block, number.saturating_sub(1)), end - line.len()..end)));
            end = end.saturating_sub(line.len() + 1);
        }
        self.layout.rows[first..].reverse();
    }

    fn add_picture(&mut self, picture: &Picture) {
        let description = clip(&one_line(picture.description), MAX_DESCRIPTION_CHARS);
        // A caption or a heading often says the same.
        let beside = [picture.before.wrapping_sub(1), picture.before]
            .into_iter()
            .filter_map(|at| self.outline.blocks.get(at).filter(|_| self.chosen.blocks[at]));
        let is_said = beside
            .map(|block| block.text())
            .any(|text| text.len() <= 2 * description.len() && fold(text).contains(&fold(&description)));
        // Some sites describe every picture by the page's title.
        let is_said = is_said || !self.descriptions.insert(description.clone());
        let description = bracketed(if is_said { "" } else { &description });
        let text = match target(picture.address, self.base) {
            Some(url) => format!("!{description}({url})"),
            None if description == "[]" => return,
            None => format!("!{description}"),
        };
        self.introduce_post(
            picture.before.min(self.outline.containers[picture.container].blocks.end.saturating_sub(1)),
        );
        self.add(&text, self.frames_around(picture.container));
    }

    /// Writes `text` as a block of Markdown, and returns the bytes of its lines.
    fn add(&mut self, text: &str, frames: Vec<Frame>) -> Range<usize> {
        let out = &mut self.out;
        if text.is_empty() {
            return out.len()..out.len();
        }
        let shared = frames.iter().zip(&self.frames).take_while(|(a, b)| a.container == b.container).count();
        let is_next_item =
            frames.get(shared).is_some_and(|new| !new.is_quote()) && self.frames.iter().any(|old| !old.is_quote());
        if !out.is_empty() && !is_next_item {
            out.push_str(indent(&frames[..shared]).trim_end());
            out.push('\n');
        }
        let start = out.len();
        out.push_str(&indent(&frames[..shared]));
        out.extend(frames[shared..].iter().map(|frame| &*frame.marker));
        if frames.is_empty() {
            out.push_str(text);
        } else {
            out.push_str(&text.replace('\n', &format!("\n{}", indent(&frames))));
        }
        out.push('\n');
        self.frames = frames;
        start..out.len() - 1
    }
}

fn is_note_number(text: &str) -> bool {
    let number = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).or(text.strip_prefix('^'));
    number.is_some_and(|number| number.parse::<u16>().is_ok())
}

fn indent(frames: &[Frame]) -> String {
    let width = |frame: &Frame| frame.marker.find(' ').map_or(0, |end| end + 1);
    frames.iter().map(|frame| if frame.is_quote() { "> ".into() } else { " ".repeat(width(frame)) }).collect()
}

fn links(links: &[Link]) -> String {
    let line = |Link { role, name, url }: &Link| {
        let url = target(url.as_str(), None)?;
        Some(if name.is_empty() { format!("{role}: {url}") } else { format!("{role}: {}({url})", bracketed(name)) })
    };
    links.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn paragraph(line: &Line, base: Option<&Url>) -> String {
    escaped(inline::write(line, base))
}

/// Text that would open a heading or a code block is escaped, so that only the page's own do.
fn escaped(text: String) -> String {
    let opens_block = |row: &str| {
        row.starts_with("```")
            || row.starts_with("~~~")
            || row.starts_with('#') && row.trim_start_matches('#').starts_with(' ')
    };
    if !text.split('\n').any(opens_block) {
        return text;
    }
    let rows = text.split('\n').map(|row| if opens_block(row) { format!("\\{row}").into() } else { Cow::from(row) });
    rows.collect::<Vec<_>>().join("\n")
}

fn heading(level: u8, line: &Line, base: Option<&Url>) -> String {
    let text = inline::write(line, base).replace('\n', " ");
    if text.is_empty() { text } else { format!("{} {text}", "#".repeat(level.into())) }
}

fn fenced(code: &Code) -> String {
    let fence = ticks(&code.text, 3);
    format!("{fence}{}\n{}\n{fence}", code.language.unwrap_or_default().to_ascii_lowercase(), code.text)
}

fn grid(table: &Table, base: Option<&Url>) -> String {
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    if !table.caption.text.is_empty() {
        rows.push(paragraph(&table.caption, base) + "\n");
    }
    for (at, row) in table.rows.iter().enumerate() {
        let mut cells: Vec<_> =
            row.iter().map(|cell| inline::write(cell, base).replace('\n', " ").replace('|', "\\|")).collect();
        if at == 0 {
            cells.resize(columns, String::new());
        }
        rows.push(format!("| {} |", cells.join(" | ")));
        if at == 0 {
            rows.push(format!("|{}", " --- |".repeat(columns)));
        }
    }
    rows.join("\n")
}
