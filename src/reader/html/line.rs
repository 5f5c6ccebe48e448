//! A run of text with its links and inline code.

use std::ops::Range;

use html5ever::local_name as name;
use scraper::node::Element;

use super::parse::attribute;
use super::visible::NodeAt;
use crate::base::text::as_one_line;

#[derive(Clone, Copy, PartialEq)]
pub enum Style<'a> {
    Link(&'a str),
    /// More of a link whose address an earlier line has: a card is often one link around several lines.
    SameLink,
    Code,
    Struck,
    Raised,
}

impl Style<'_> {
    pub fn is_link(self) -> bool {
        matches!(self, Self::Link(_) | Self::SameLink)
    }
}

pub struct Span<'a> {
    pub range: Range<usize>,
    pub style: Style<'a>,
}

#[derive(Default)]
pub struct Line<'a> {
    /// Plain, with white space collapsed. A `<br>` is a line feed.
    pub text: String,
    /// In the order in which they end, so an inner one comes before the one around it.
    pub spans: Vec<Span<'a>>,
}

/// Gathers inline content into lines.
#[derive(Default)]
pub struct LineWriter<'a> {
    line: Line<'a>,
    /// White space that is written if more text follows.
    gap: Option<char>,
    /// An element that has ended, with no text since.
    just_closed: Option<&'a Element>,
    /// The styles in force, each with its element and where its text starts.
    open: Vec<(&'a Element, Style<'a>, Option<usize>)>,
}

impl<'a> LineWriter<'a> {
    /// Takes an inline element, and returns whether its children are to be read.
    pub fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        let style = match element.name.local {
            name!("a") => attribute(element, name!("href")).map(Style::Link),
            name!("code") | name!("kbd") | name!("samp") | name!("tt") => Some(Style::Code),
            name!("del") | name!("s") | name!("strike") => Some(Style::Struck),
            name!("sup") => Some(Style::Raised),
            name!("br") => {
                self.gap = Some('\n');
                None
            }
            name!("math") => return !self.formula(node, element),
            _ => None,
        };
        let in_code = self.open.iter().any(|(_, style, _)| *style == Style::Code);
        // Labels side by side are usually spaced by a style sheet. The tokens of highlighted code are not.
        if !in_code && self.just_closed.is_some_and(|before| are_apart(before, element)) {
            self.space();
        }
        let is_in_force =
            |new: &Style| self.open.iter().any(|(_, old, _)| old == new || old.is_link() && new.is_link());
        if let Some(style) = style.filter(|new| !in_code && !is_in_force(new)) {
            self.open.push((element, style, None));
        }
        true
    }

    pub fn close(&mut self, element: &'a Element) {
        if let Some((_, style, Some(start))) = self.open.pop_if(|(opened, ..)| std::ptr::eq(*opened, element)) {
            self.line.spans.push(Span { range: start..self.line.text.len(), style });
        }
        self.just_closed = Some(element);
    }

    pub fn text(&mut self, text: &str) {
        if text.starts_with(char::is_whitespace) {
            self.space();
        }
        self.words(&as_one_line(text.trim_ascii()));
        if text.ends_with(char::is_whitespace) {
            self.space();
        }
    }

    pub fn space(&mut self) {
        self.gap.get_or_insert(' ');
    }

    /// Whether the last thing was a `<br>`.
    pub fn is_broken(&self) -> bool {
        self.gap == Some('\n')
    }

    /// Ends the line. Styles that are still open go on in the next.
    pub fn take(&mut self) -> Line<'a> {
        for (_, style, start) in self.open.iter_mut().rev() {
            let Some(start) = start.take() else { continue };
            self.line.spans.push(Span { range: start..self.line.text.len(), style: *style });
            if style.is_link() {
                *style = Style::SameLink;
            }
        }
        self.gap = None;
        std::mem::take(&mut self.line)
    }

    fn words(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        let text = &mut self.line.text;
        if let Some(gap) = self.gap.take().filter(|_| !text.is_empty()) {
            text.push(gap);
        }
        for (.., start) in &mut self.open {
            start.get_or_insert(text.len());
        }
        text.push_str(words);
        self.just_closed = None;
    }

    /// Writes MathML as the TeX that it was made from, if it says.
    fn formula(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        let annotation = || {
            let last = node.first_child()?.last_child()?;
            last.value().as_element().filter(|last| last.name.local == name!("annotation"))?;
            last.first_child()?.value().as_text().map(|text| &**text)
        };
        let Some(tex) = attribute(element, name!("alttext")).or_else(annotation) else { return false };
        self.text(&format!("${}$", tex.trim()));
        true
    }
}

fn are_apart(before: &Element, after: &Element) -> bool {
    let names = [&before.name.local, &after.name.local];
    names.iter().any(|name| matches!(**name, name!("time") | name!("label"))) || names == [&name!("a"); 2]
}
