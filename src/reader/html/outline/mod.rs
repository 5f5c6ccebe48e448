//! A page as a row of blocks of text, and the tree of boxes around them.

mod boxes;
mod builder;
pub mod code;
mod icon;
pub mod line;
mod maths;
pub mod picture;
pub mod table;
mod tabs;

use std::ops::Range;

use html5ever::LocalName;
use scraper::Html;
use scraper::node::Element;

use self::code::Code;
use self::line::{Line, Style};
use self::picture::Picture;
use self::table::Table;
use super::dom::NodeAt;
use super::dom::hints::Hints;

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
    /// It belongs to the frame around code: the name of its language, "Copy", line numbers, or the same code again
    /// in other colours. Or it is a table's head, which the next block has too.
    pub is_needless: bool,
}

/// An element that starts a new line.
pub struct Container<'a> {
    pub node: NodeAt<'a>,
    pub element: &'a Element,
    /// An index that is lower than this container's. The first, `<html>`, is its own parent.
    pub parent: usize,
    pub blocks: Range<usize>,
    pub hints: Hints,
    /// Those from all but its id, which in a manual names a subject: `method.next` is no pager.
    pub class_hints: Hints,
    /// Those from its tag or role alone.
    pub tag_hints: Hints,
}

/// An id, or the name of an `<a>`.
pub struct Mark<'a> {
    pub id: &'a str,
    /// The innermost container around it.
    pub container: usize,
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// The id is the container's own.
    Container,
    /// The block that it is in, or else the next, which may be one past the last.
    Block(usize),
    /// A table's block, and a row.
    Row(usize, usize),
}

pub struct Outline<'a> {
    pub blocks: Vec<Block<'a>>,
    /// In page order. Only the first can be empty.
    pub containers: Vec<Container<'a>>,
    /// Pictures are not blocks: they have no text by which to judge them, and follow the blocks around them.
    pub pictures: Vec<Picture<'a>>,
    pub marks: Vec<Mark<'a>>,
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
    pub fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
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

    /// The address and the text of each link.
    pub fn links(&self) -> impl Iterator<Item = (&str, &str)> {
        self.content.lines().flat_map(|line| {
            line.spans.iter().filter_map(|span| match span.style {
                Style::Link(href) => Some((href, &line.text[span.range.clone()])),
                _ => None,
            })
        })
    }

    pub fn is_code(&self) -> bool {
        matches!(self.content, Content::Code(_))
    }

    pub fn has_formula(&self) -> bool {
        self.content.lines().flat_map(|line| &line.spans).any(|span| span.style == Style::Formula)
    }

    pub fn heading_level(&self) -> Option<u8> {
        if let Content::Heading(level, _) = self.content { Some(level) } else { None }
    }
}

impl Container<'_> {
    pub fn is(&self, tag: LocalName) -> bool {
        self.element.name.local == tag
    }
}

impl<'a> Outline<'a> {
    pub fn new(html: &'a Html) -> Self {
        builder::build(html)
    }

    /// A container and those around it, from the inside out, without `<html>`.
    pub fn around(&self, container: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(container), |&at| Some(self.containers[at].parent)).take_while(|&at| at > 0)
    }

    /// The blocks of the element that has the id. They may start one past the last.
    pub fn marked(&self, mark: &Mark) -> Range<usize> {
        match mark.target {
            Target::Container => self.containers[mark.container].blocks.clone(),
            Target::Block(at) | Target::Row(at, _) => at..at + 1,
        }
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
