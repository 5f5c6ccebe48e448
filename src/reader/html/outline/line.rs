//! A run of text with its links and inline code.

use std::ops::Range;

use html5ever::local_name as name;
use scraper::node::Element;

use super::maths::{self, Formula};
use crate::base::text::as_one_line;
use crate::reader::html::dom::visible::is_inline_note;
use crate::reader::html::dom::{NodeAt, attribute, class, element_of, label, style};

/// How deep raised or lowered text nests.
const MAX_POWERS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Style<'a> {
    Link(&'a str),
    /// More of a link whose address an earlier line has: a card is often one link around several lines.
    SameLink,
    Code,
    Struck,
    Raised,
    Lowered,
    /// TeX, with its dollar signs.
    Formula,
    /// A note that a style sheet moves to the margin.
    Aside,
    /// The description of the picture at this address.
    Picture(&'a str),
}

impl Style<'_> {
    pub fn is_link(self) -> bool {
        matches!(self, Self::Link(_) | Self::SameLink)
    }
}

#[derive(Clone)]
pub struct Span<'a> {
    pub range: Range<usize>,
    pub style: Style<'a>,
}

#[derive(Clone, Default)]
pub struct Line<'a> {
    /// Plain, with white space collapsed. A `<br>` is a line feed.
    pub text: String,
    /// In the order in which they end, so an inner one comes before the one around it.
    pub spans: Vec<Span<'a>>,
}

/// Where text goes on in an element of another class or purpose, which a style sheet may set apart.
#[derive(Clone, Copy, Default)]
enum Seam {
    #[default]
    None,
    AfterText,
    AfterElement,
}

impl Seam {
    /// Editors cut a word anywhere, so only what would make a false number or no word is parted: `537` and `4`, or
    /// `Merrell` and `Moab`.
    fn parts(self, before: &str, after: &str) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Self::None => false,
            Self::AfterText => before.ends_with(is_digit) && after.starts_with(is_digit),
            Self::AfterElement => {
                before.ends_with(|c: char| c.is_lowercase() || is_digit(c) || c == '%')
                    && after.starts_with(|c: char| c.is_uppercase() || is_digit(c) || "$€£¥".contains(c))
            }
        }
    }
}

/// Gathers inline content into lines.
#[derive(Default)]
pub struct LineWriter<'a> {
    line: Line<'a>,
    /// White space that is written if more text follows.
    gap: Option<char>,
    /// An element that has ended, with no text since.
    just_closed: Option<&'a Element>,
    /// An element has begun, and nothing has come since.
    just_opened: bool,
    seam: Seam,
    /// The styles in force, each with its element and where its text starts.
    open: Vec<(&'a Element, Style<'a>, Option<usize>)>,
}

impl<'a> LineWriter<'a> {
    /// Takes the start of an inline element.
    pub fn open(&mut self, node: NodeAt<'a>, element: &'a Element) {
        if element.name.local == name!("br") {
            self.gap = Some('\n');
        }
        let in_code = self.is_in_code();
        // Labels side by side are usually spaced by a style sheet. The tokens of highlighted code are not.
        if !in_code && self.just_closed.is_some_and(|before| are_apart(before, element)) {
            self.space();
        }
        let style = style_of(element);
        let is_shifted = matches!(style, Some(Style::Raised | Style::Lowered));
        let is_outermost = !std::mem::replace(&mut self.just_opened, true);
        if in_code || is_shifted {
            self.seam = Seam::None;
        } else if is_outermost
            && self.gap.is_none()
            && !self.is_empty()
            && (is_unlike(element, self.just_closed) || self.starts_another_figure(node, element))
        {
            self.seam = if self.just_closed.is_some() { Seam::AfterElement } else { Seam::AfterText };
        }
        if let Some(style) = style.filter(|_| !in_code || is_shifted) {
            self.open_as(element, style);
        }
    }

    /// As `5 mins` does after a date, or cents after a price, in the boxes of a template. An editor cuts a number anywhere,
    /// but does it in a paragraph or leaves its own attributes there. A counter has a box for each digit.
    fn starts_another_figure(&self, node: NodeAt, element: &Element) -> bool {
        let is_plain = |element: &Element| {
            element.name.local == name!("span")
                && element.attrs.iter().all(|(key, _)| matches!(key.local, name!("class") | name!("itemprop")))
        };
        let is_template = |parent: &Element| parent.name.local != name!("p") && !class(parent).is_empty();
        self.line.text.ends_with(|c: char| c.is_ascii_digit())
            && self.just_closed.is_some_and(is_plain)
            && is_plain(element)
            && node.parent().and_then(element_of).is_some_and(is_template)
            && matches!(label(node).as_bytes(), [b'0'..=b'9', _, ..])
    }

    /// Puts `style` in force until `element` closes.
    pub fn open_as(&mut self, element: &'a Element, style: Style<'a>) {
        // Only a power can have a power.
        let same = self.open.iter().filter(|(_, old, _)| *old == style || old.is_link() && style.is_link()).count();
        if same == 0 || same < MAX_POWERS && matches!(style, Style::Raised | Style::Lowered) {
            self.open.push((element, style, None));
        }
    }

    pub fn is_in_code(&self) -> bool {
        self.open.iter().any(|(_, style, _)| *style == Style::Code)
    }

    /// The address of the link that is open.
    pub fn link(&self) -> Option<&'a str> {
        let (element, ..) = self.open.iter().find(|(_, style, _)| style.is_link())?;
        attribute(element, name!("href"))
    }

    pub fn is_empty(&self) -> bool {
        self.line.text.is_empty()
    }

    /// Writes `text` as it is, in `style`.
    pub fn styled(&mut self, text: &str, style: Style<'a>) {
        if !text.is_empty() {
            self.words(text);
            let end = self.line.text.len();
            self.line.spans.push(Span { range: end - text.len()..end, style });
        }
    }

    /// Writes the formula that an element draws, and returns whether it is one. Its children are then not to be read.
    pub fn formula(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        let Some(Formula { tex, is_display }) = maths::read(node, element) else { return false };
        if tex.is_empty() {
            return true;
        }
        if is_display {
            self.gap = Some('\n');
            self.styled(&format!("$${tex}$$"), Style::Formula);
            self.gap = Some('\n');
        } else {
            // Two in a row would make `$$`.
            if self.line.text.ends_with('$') {
                self.space();
            }
            self.styled(&format!("${tex}$"), Style::Formula);
        }
        true
    }

    pub fn close(&mut self, element: &'a Element) {
        if let Some((_, style, Some(start))) = self.open.pop_if(|(opened, ..)| std::ptr::eq(*opened, element)) {
            self.line.spans.push(Span { range: start..self.line.text.len(), style });
        }
        (self.just_closed, self.just_opened) = (Some(element), false);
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
        if std::mem::take(&mut self.seam).parts(&self.line.text, words) {
            self.space();
        }
        let text = &mut self.line.text;
        if let Some(gap) = self.gap.take().filter(|_| !text.is_empty()) {
            text.push(gap);
        }
        for (.., start) in &mut self.open {
            start.get_or_insert(text.len());
        }
        text.push_str(words);
        (self.just_closed, self.just_opened) = (None, false);
    }
}

fn style_of(element: &Element) -> Option<Style<'_>> {
    match element.name.local {
        name!("a") => attribute(element, name!("href")).map(Style::Link),
        name!("code") | name!("kbd") | name!("samp") | name!("tt") => Some(Style::Code),
        name!("del") | name!("s") | name!("strike") => Some(Style::Struck),
        name!("sup") => Some(Style::Raised),
        name!("sub") => Some(Style::Lowered),
        // Word processors export these as styles.
        _ => match style(element, "vertical-align") {
            Some("super") => Some(Style::Raised),
            Some("sub") => Some(Style::Lowered),
            _ if style(element, "text-decoration") == Some("line-through") => Some(Style::Struck),
            _ if is_inline_note(element) => Some(Style::Aside),
            _ => class(element).split_ascii_whitespace().find_map(|class| match class {
                "sup" | "superscript" => Some(Style::Raised),
                "subscript" => Some(Style::Lowered),
                "line-through" | "strikethrough" => Some(Style::Struck),
                _ => None,
            }),
        },
    }
}

fn are_apart(before: &Element, after: &Element) -> bool {
    let names = [&before.name.local, &after.name.local];
    names.iter().any(|name| matches!(**name, name!("time") | name!("label"))) || names == [&name!("a"); 2]
}

/// By the first class alone: editors mark a piece of a word with further ones.
fn is_unlike(element: &Element, before: Option<&Element>) -> bool {
    let first_class = |element| class(element).split_ascii_whitespace().next();
    first_class(element).is_some_and(|own| before.and_then(first_class) != Some(own))
}
