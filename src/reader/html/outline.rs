//! A page as a row of blocks of text, and the tree of boxes around them.

use std::ops::Range;

use html5ever::local_name as name;
use scraper::Html;
use scraper::node::Element;

use super::code::{self, Code};
use super::hints::{self, Hints};
use super::line::{Line, LineWriter};
use super::table::{self, Table};
use super::visible::{NodeAt, Visitor, heading_level, is_block, walk};

/// No id spells a longer heading.
const MAX_ANCHOR_BYTES: usize = 200;

pub enum Content<'a> {
    Paragraph(Line<'a>),
    Heading(u8, Line<'a>),
    Code(Code<'a>),
    Table(Table<'a>),
}

/// What is kept or dropped as a whole.
pub struct Block<'a> {
    pub content: Content<'a>,
    /// The innermost container, as an index.
    pub container: usize,
    /// From the inline elements in it.
    pub hints: Hints,
    /// See [`length`].
    pub length: usize,
    /// The part of `length` that is in links.
    pub linked: usize,
}

/// An element that starts a new line.
pub struct Container<'a> {
    pub element: &'a Element,
    /// An index that is lower than this container's. The first, `<html>`, is its own parent.
    pub parent: usize,
    pub blocks: Range<usize>,
    pub hints: Hints,
    /// Those from its tag or role alone.
    pub tag_hints: Hints,
}

pub struct Outline<'a> {
    pub blocks: Vec<Block<'a>>,
    /// In page order. Only the first can be empty.
    pub containers: Vec<Container<'a>>,
}

/// How much `text` says, in Latin letters. A Chinese, Japanese or Korean character counts as three.
pub fn length(text: &str) -> usize {
    let weight = |byte| match byte {
        0x80..=0xBF => 0,
        0xE3..=0xEF => 3,
        _ => 1,
    };
    text.bytes().map(weight).sum()
}

impl<'a> Content<'a> {
    fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        let (line, rows) = match self {
            Self::Paragraph(line) | Self::Heading(_, line) => (Some(line), &[][..]),
            Self::Table(table) => (Some(&table.caption), &table.rows[..]),
            Self::Code(_) => (None, &[][..]),
        };
        line.into_iter().chain(rows.iter().flatten())
    }

    /// All the plain text: one piece, or a table's cells.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let code = if let Self::Code(code) = self { Some(&*code.text) } else { None };
        code.into_iter().chain(self.lines().map(|line| &*line.text))
    }
}

impl Block<'_> {
    /// The plain text of a paragraph or heading, and nothing for the others.
    pub fn text(&self) -> &str {
        match &self.content {
            Content::Paragraph(line) | Content::Heading(_, line) => &line.text,
            Content::Code(_) | Content::Table(_) => "",
        }
    }

    /// Whether most of it is outside links.
    pub fn is_unlinked(&self) -> bool {
        self.linked * 2 < self.length
    }

    pub fn heading_level(&self) -> Option<u8> {
        if let Content::Heading(level, _) = self.content { Some(level) } else { None }
    }
}

impl<'a> Outline<'a> {
    pub fn new(html: &'a Html) -> Self {
        let root = html.root_element();
        let containers = vec![Container { element: root.value(), parent: 0, blocks: 0..0, hints: 0, tag_hints: 0 }];
        let outline = Self { blocks: Vec::new(), containers };
        let mut builder = Builder { outline, current: 0, writer: LineWriter::default(), hints: 0, heading: None };
        walk(*root, &mut builder);
        builder.end_line();
        builder.outline.containers[0].blocks.end = builder.outline.blocks.len();
        builder.outline
    }

    /// For each container, a value made from its parent's. The first has `root`.
    pub fn inherit<T>(&self, root: T, mut derive: impl FnMut(&T, usize, &Container<'a>) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.containers.len());
        values.push(root);
        for (at, container) in self.containers.iter().enumerate().skip(1) {
            values.push(derive(&values[container.parent], at, container));
        }
        values
    }
}

struct Builder<'a> {
    outline: Outline<'a>,
    current: usize,
    writer: LineWriter<'a>,
    /// Of the inline elements in the line so far.
    hints: Hints,
    heading: Option<u8>,
}

impl<'a> Builder<'a> {
    fn end_line(&mut self) {
        let line = self.writer.take();
        if line.text.is_empty() {
            self.hints = 0;
            return;
        }
        self.add(match self.heading {
            Some(level) => Content::Heading(level, line),
            None => Content::Paragraph(line),
        });
    }

    fn add(&mut self, content: Content<'a>) {
        let linked_in = |line: &Line| -> usize {
            let links = line.spans.iter().filter(|span| span.style.is_link());
            links.map(|link| length(&line.text[link.range.clone()])).sum()
        };
        let (length, linked) = (content.texts().map(length).sum(), content.lines().map(linked_in).sum());
        let hints = std::mem::take(&mut self.hints);
        if length > 0 {
            self.outline.blocks.push(Block { content, container: self.current, hints, length, linked });
        }
    }

    fn enter(&mut self, element: &'a Element) {
        self.end_line();
        let start = self.outline.blocks.len();
        self.outline.containers.push(Container {
            element,
            parent: self.current,
            blocks: start..start,
            hints: 0,
            tag_hints: 0,
        });
        self.current = self.outline.containers.len() - 1;
        self.heading = heading_level(element).or(self.heading);
    }

    fn leave(&mut self) {
        self.end_line();
        let container = &mut self.outline.containers[self.current];
        container.blocks.end = self.outline.blocks.len();
        self.current = container.parent;
        if heading_level(container.element).is_some() {
            self.heading = None;
        }
        if container.blocks.is_empty() {
            self.outline.containers.pop();
        } else if container.element.name.local != name!("body") {
            // The classes of `<body>` describe the whole layout: `has-sidebar`.
            container.hints = match &self.outline.blocks[container.blocks.start].content {
                Content::Heading(_, line) if line.text.len() <= MAX_ANCHOR_BYTES => {
                    hints::of_section(container.element, &line.text)
                }
                _ => hints::of_element(container.element),
            };
            container.tag_hints = hints::of_tag(container.element);
        }
    }
}

/// Custom elements are inline by default, but those that hold blocks are the page's own boxes.
fn is_custom_box(node: NodeAt, element: &Element) -> bool {
    element.name.local.contains('-') && node.children().any(|child| child.value().as_element().is_some_and(is_block))
}

impl<'a> Visitor<'a> for Builder<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        let is_code = code::is_listing(node, element);
        if !is_code && !is_block(element) && !is_custom_box(node, element) {
            if element.name.local == name!("br") && self.writer.is_broken() {
                self.end_line();
            }
            if !element.attrs.is_empty() || element.name.local == name!("time") {
                self.hints |= hints::of_element(element);
            }
            return self.writer.open(node, element);
        }
        self.enter(element);
        let whole = match element.name.local {
            _ if is_code => Some(Content::Code(code::read(node))),
            name!("table") => table::read(node).map(Content::Table),
            _ => None,
        };
        let Some(content) = whole else { return true };
        self.add(content);
        self.leave();
        false
    }

    fn close(&mut self, element: &'a Element) {
        if std::ptr::eq(self.outline.containers[self.current].element, element) {
            self.leave();
        } else {
            self.writer.close(element);
        }
    }

    fn text(&mut self, text: &'a str) {
        self.writer.text(text);
    }
}
