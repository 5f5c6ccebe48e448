//! Code as its author wrote it: with its white space, and without the numbers, bars and buttons of a highlighter.

mod frame;
mod language;
mod listing;

use std::ops::Range;

use html5ever::local_name as name;
use scraper::node::Element;

pub use self::frame::mark_frames;
pub use self::listing::is_listing;
use self::listing::{change, is_line, is_tooltip};
use crate::base::text::is_invisible;
use crate::reader::html::dom::visible::{Visitor, is_block, walk};
use crate::reader::html::dom::{
    NodeAt, class_mentions, element_of, elements, glance, has_class, is_tag, label, style, texts,
};

/// A bar above code says no more than this.
const MAX_BAR_BYTES: usize = 60;
/// A box with no more blocks than this, of which one is code, may be that code's frame.
const FRAME_BLOCKS: usize = 5;
/// How many boxes around code may name its language.
const FRAME_LEVELS: usize = 4;

pub struct Code<'a> {
    pub text: String,
    pub language: Option<&'a str>,
}

pub fn read(listing: NodeAt<'_>) -> Code<'_> {
    let mut lines = listing.children().flat_map(|child| std::iter::once(child).chain(child.children()));
    let mut reader = CodeReader {
        is_between_cells: element_of(listing).is_some_and(holds_cells),
        is_diff: lines.any(|line| element_of(line).and_then(change) == Some('-')),
        ..Default::default()
    };
    walk(listing, &mut reader);
    // A box that holds other things too, such as `<div class="lang-en">`, does not speak for this code.
    let frames = listing
        .ancestors()
        .take(FRAME_LEVELS)
        .take_while(|frame| elements(frame.children()).nth(FRAME_BLOCKS).is_none());
    let outer = || elements([listing].into_iter().chain(frames)).find_map(|(_, element)| language::of(element));
    let language = reader.language.or_else(outer).or(reader.bar_language);
    let text = reader.without_numbers();
    let first = text.find(|c: char| !c.is_whitespace()).unwrap_or(0);
    let text = text[text[..first].rfind('\n').map_or(0, |at| at + 1)..].trim_end();
    // Outside a `<pre>`, code is often indented with the markup around it.
    let is_indented = is_tag(listing, name!("div")) || is_tag(listing, name!("code"));
    Code { text: if is_indented { dedent(text) } else { text.into() }, language }
}

fn holds_cells(element: &Element) -> bool {
    matches!(element.name.local, name!("table") | name!("tbody") | name!("tr") | name!("ol"))
}

fn dedent(text: &str) -> String {
    let indents =
        text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.len() - line.trim_ascii_start().len());
    let shared = indents.min().unwrap_or(0);
    text.lines().map(|line| line.get(shared..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
struct CodeReader<'a> {
    text: String,
    language: Option<&'a str>,
    bar_language: Option<&'a str>,
    /// The element of the line that is being read, and where that starts.
    line: Option<(&'a Element, usize)>,
    /// An element has just ended a line, so a line feed in the markup would end it twice.
    is_line_ended: bool,
    /// White space here only lays out the markup of a table or a list.
    is_between_cells: bool,
    /// Some lines are to be removed, so that the code is wrong without its signs.
    is_diff: bool,
    /// The sign of the line that is being read, until that has text.
    sign: Option<char>,
    /// Elements that start a line and hold only a number, which may or may not be the line's.
    numbers: Vec<(Range<usize>, u32)>,
}

impl CodeReader<'_> {
    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn start_line(&mut self) {
        if !self.is_at_line_start() {
            self.text.push('\n');
        }
    }

    /// Line numbers that no class gives away start every line, count up, and stand apart from the code by markup
    /// alone. Data that starts with a count has a space or a comma after it.
    fn without_numbers(self) -> String {
        let counts_up = self.numbers.windows(2).all(|pair| pair[0].1.checked_add(1) == Some(pair[1].1));
        let touches_code = |(range, _): &(Range<usize>, u32)| self.text[range.end..].starts_with(char::is_alphabetic);
        let is_on_each_line = self.numbers.len() > 1 && self.numbers.len() >= self.text.trim().lines().count();
        if !(is_on_each_line && counts_up && self.numbers.iter().any(touches_code)) {
            return self.text;
        }
        let ends = self.numbers.iter().skip(1).map(|(next, _)| next.start).chain([self.text.len()]);
        self.numbers.iter().zip(ends).map(|((number, _), end)| &self.text[number.end..end]).collect()
    }

    /// Takes an element that starts a line, and returns whether it is surely a line number or a column of them.
    fn take_number(&mut self, node: NodeAt, element: &Element) -> bool {
        const NAMES: [&str; 8] =
            ["linenum", "line-num", "line_num", "lineno", "gutter", "select-none", "blob-num", "-nums"];
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        let Some(first) = texts(node).take(8).map(str::trim).find(|text| !text.is_empty()) else { return false };
        let Some(Ok(number)) = first.split_ascii_whitespace().next().map(str::parse::<u32>) else { return false };
        if matches!(element.name.local, name!("code") | name!("pre")) || is_line(element) || !texts(node).all(is_digits)
        {
            return false;
        }
        let has_box_beside =
            elements(node.next_siblings()).next().is_some_and(|(_, next)| is_block(next) && !is_line(next));
        let is_sure = class_mentions(element, &NAMES)
            || has_class(element, &["ln", "lnr"])
            || ["user-select", "-webkit-user-select"].iter().any(|property| style(element, property) == Some("none"))
            || has_box_beside && (!is_block(element) || element.name.local == name!("td"));
        let start = self.text.len();
        if !is_sure && self.numbers.last().is_none_or(|(last, _)| last.start < start) && texts(node).eq([first]) {
            self.numbers.push((start..start + first.len(), number));
        }
        is_sure
    }

    /// Returns whether an element is a bar or a control, and notes the language that it names.
    fn take_bar(&mut self, node: NodeAt, element: &Element) -> bool {
        const BARS: [&str; 7] = ["header", "toolbar", "copy", "-button", "-title", "-lang", "tools"];
        let is_code =
            |inner: &Element| inner.name.local == name!("code") || is_line(inner) || has_class(inner, &["cm-content"]);
        let is_bar = match element.name.local {
            name!("button") => return true,
            name!("div") if is_tooltip(element) => return true,
            name!("div") | name!("header") | name!("figcaption") if self.line.is_none() && !is_line(element) => {
                let beside = [node.prev_sibling(), node.next_sibling()];
                class_mentions(element, &BARS)
                    || beside.into_iter().flatten().any(|other| is_tag(other, name!("code")))
                    || self.text.len() <= MAX_BAR_BYTES
                        && self.text.trim().is_empty()
                        && node.next_sibling().is_some()
                        && glance(node).any(|(_, inner)| inner.name.local == name!("button"))
            }
            name!("span") | name!("a") => has_class(element, &["copy-code-btn", "code-copy", "code-lang", "tooltip"]),
            _ => false,
        };
        if !is_bar || glance(node).any(|(_, inner)| is_code(inner)) || label(node).len() > MAX_BAR_BYTES {
            return false;
        }
        self.bar_language = self.bar_language.or_else(|| texts(node).find_map(|text| language::known(text.trim())));
        true
    }
}

impl<'a> Visitor<'a> for CodeReader<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        if self.take_bar(node, element) {
            return false;
        }
        // Some highlighters put the whole listing in a table's one row.
        let is_only_row = element.name.local == name!("tr")
            && glance(node).any(|(_, inner)| is_line(inner) || inner.name.local == name!("pre"));
        if self.line.is_none() && is_line(element) && !is_only_row {
            self.start_line();
            self.line = Some((element, self.text.len()));
            self.is_line_ended = false;
            self.sign = self.is_diff.then(|| change(element).unwrap_or(' '));
        } else if self.line.is_none() && is_block(element) {
            self.start_line();
        }
        match element.name.local {
            name!("br") => {
                // After a box, which ends its own line, it makes an empty one.
                self.is_line_ended &= !node.prev_sibling().and_then(element_of).is_some_and(is_block);
                self.text("\n");
            }
            name!("sup") => self.text.push('^'),
            name!("code") | name!("pre") => {
                self.language = language::of(element).or(self.language);
                // WeChat's editor makes a `<code>` of each line.
                if self.line.is_none() && node.prev_sibling().is_some_and(|before| is_tag(before, name!("code"))) {
                    self.start_line();
                }
            }
            _ => {}
        }
        if self.is_at_line_start() && self.take_number(node, element) {
            return false;
        }
        self.is_between_cells = holds_cells(element);
        true
    }

    fn close(&mut self, element: &'a Element) {
        self.is_between_cells = matches!(element.name.local, name!("td") | name!("tr") | name!("tbody") | name!("li"));
        if let Some((_, start)) = self.line.take_if(|(line, _)| std::ptr::eq(*line, element)) {
            self.sign = None;
            // An empty line is kept open by a space, a line feed or a `<br>`.
            let is_blank = matches!(self.text[start..].trim_matches('\n'), "" | " ");
            if is_blank {
                self.text.truncate(start);
            }
            if is_blank || !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            self.is_line_ended = true;
        } else if self.line.is_none() && is_block(element) {
            self.is_line_ended |= !self.is_at_line_start();
            self.start_line();
        }
    }

    fn text(&mut self, text: &'a str) {
        if self.is_between_cells && text.trim().is_empty() {
            return;
        }
        let text = match text.strip_prefix('\n').filter(|_| std::mem::take(&mut self.is_line_ended)) {
            // The rest is the markup's own indentation.
            Some(rest) if rest.trim_matches([' ', '\t']).is_empty() => "",
            Some(rest) => rest,
            None => text,
        };
        self.is_line_ended &= text.is_empty();
        if !text.trim_matches('\n').is_empty() {
            self.text.extend(self.sign.take().filter(|sign| *sign == ' ' || !text.starts_with(*sign)));
        }
        let shown = text.chars().filter(|&c| c == '\n' || c == '\t' || !is_invisible(c));
        self.text.extend(shown.map(|c| if c == '\u{A0}' { ' ' } else { c }));
    }
}
