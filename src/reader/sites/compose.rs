//! Puts a page together from a site's data: a list of facts, then sections that hold what its users wrote.

use std::fmt::Write;

use chrono::NaiveDate;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::Value;

use crate::base::text::one_line;
use crate::reader::page::{self, Anchor, MAX_BYTES, Page};

/// The HTML blocks of Markdown that no blank line ends, and what does.
const RAW_BLOCKS: [(&str, &str); 6] = [
    ("<pre", "</pre>"),
    ("<script", "</script>"),
    ("<style", "</style>"),
    ("<textarea", "</textarea>"),
    ("<?", "?>"),
    ("<!--", "-->"),
];

#[derive(Default)]
pub struct Composer {
    text: String,
    anchors: Vec<Anchor>,
}

impl Composer {
    /// Those with an empty value are left out.
    pub fn facts<'a>(&mut self, facts: impl IntoIterator<Item = (&'a str, String)>) {
        for (name, value) in facts.into_iter().filter(|(_, value)| !value.trim().is_empty()) {
            _ = writeln!(self.text, "- {name}: {}", one_line(&value));
        }
    }

    /// `body` is Markdown that anyone may have written. `anchor` may be empty.
    pub fn section(&mut self, heading: &str, anchor: &str, body: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        let start = self.text.len();
        _ = writeln!(self.text, "{}", format!("## {}\n\n{}", one_line(heading), nested(body)).trim_end());
        if !anchor.is_empty() {
            self.anchors.push(Anchor { id: anchor.into(), start, end: self.text.len() - 1 });
        }
    }

    pub fn finish(self, title: &str, published: Option<String>) -> Page {
        let Self { mut text, mut anchors } = self;
        let truncated = text.len() > MAX_BYTES;
        text.truncate(text.floor_char_boundary(MAX_BYTES).min(text.trim_end().len()));
        anchors.retain(|anchor| anchor.end <= text.len());
        Page { title: page::title(title), published, text, truncated, anchors, ..Page::default() }
    }
}

/// `markdown` as it can stand in a section without passing for another, or swallowing the next: its headings are two levels
/// lower, and a block that it leaves open is closed. Comments go, since no reader of the site sees them.
fn nested(markdown: &str) -> String {
    // In two passes, since what surrounds a comment may become a heading or a fence once that is gone.
    let visible = rewritten(&markdown.replace("\r\n", "\n"), |event, source, _| {
        let is_comment = matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_))
            && source.trim_start().starts_with("<!--");
        is_comment.then(|| source.find("-->").map_or("", |at| &source[at + 3..]).into())
    });
    rewritten(visible.trim_end(), |event, source, is_top| match event {
        Event::Start(Tag::Heading { level, .. }) => {
            let underlined = source.rsplit_once('\n').map(|(words, _)| words);
            let words = underlined.unwrap_or_else(|| source.trim_start().trim_start_matches('#'));
            Some(format!("{} {}", "#".repeat(6.min(*level as usize + 2)), one_line(words)))
        }
        // Inside a list or a quotation, a block ends with that.
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) if is_top => {
            let opening = source.trim_start();
            let mark = if opening.starts_with('~') { '~' } else { '`' };
            let fence = &opening[..opening.len() - opening.trim_start_matches(mark).len()];
            let last = source.rsplit_once('\n').map_or("", |(_, last)| last);
            let closing = last.trim_start_matches(' ');
            let is_closed = last.len() - closing.len() < 4
                && closing.starts_with(fence)
                && closing.trim_start_matches(mark).is_empty();
            (!is_closed).then(|| format!("{source}\n{fence}"))
        }
        Event::Start(Tag::HtmlBlock) if is_top => {
            let lower = source.trim_start().to_ascii_lowercase();
            let (_, end) = RAW_BLOCKS.iter().find(|(start, end)| lower.starts_with(start) && !lower.contains(end))?;
            Some(format!("{source}\n{end}"))
        }
        _ => None,
    })
}

/// `markdown` with each element replaced for which `new` gives a text. That is told the element's source, and whether it is
/// inside no other.
fn rewritten(markdown: &str, new: impl Fn(&Event, &str, bool) -> Option<String>) -> String {
    let (mut text, mut at, mut depth) = (String::new(), 0, 0);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let source = markdown[range.clone()].trim_end();
        if let Some(new) = (range.start >= at).then(|| new(&event, source, depth == 0)).flatten() {
            text.extend([&markdown[at..range.start], &new]);
            at = range.start + source.len();
        }
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
    }
    (text + &markdown[at..]).trim_start_matches('\n').into()
}

/// A string on one line, or nothing.
pub fn text(value: &Value) -> String {
    one_line(value.as_str().unwrap_or_default())
}

/// A name that is to be copied exactly, whatever Markdown would make of it.
pub fn code(name: &str) -> String {
    if name.contains('`') { format!("`` {name} ``") } else { format!("`{name}`") }
}

/// The day of an RFC 3339 time.
pub fn day(time: &str) -> Option<String> {
    time.get(..10)?.parse::<NaiveDate>().ok().map(|day| day.to_string())
}
