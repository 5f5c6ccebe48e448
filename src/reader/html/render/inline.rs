//! Writes a line with its links, code and raised or lowered text.

use std::ops::Range;

use url::{Position, Url};

use crate::base::text::ticks;
use crate::reader::html::outline::line::{Line, Span, Style};

/// A longer address is tracking or data, and the link is written as its text.
const MAX_LINK_BYTES: usize = 600;
/// Links into the same page that say nothing: a heading's to itself, and a footnote's back to its marker.
const SIGNS: [&str; 8] = ["#", "¶", "§", "🔗", "↩", "↩\u{FE0E}", "↩\u{FE0F}", "↑"];
const ORDINALS: [&str; 12] = ["st", "nd", "rd", "th", "er", "re", "ème", "º", "ª", "TM", "SM", "nde"];

pub fn write(line: &Line, base: Option<&Url>) -> String {
    if line.spans.is_empty() {
        return line.text.clone();
    }
    Writer { text: &line.text, base }.range(0..line.text.len(), &line.spans).trim().into()
}

/// The absolute address of a link that leads to another web page.
pub fn target(href: &str, base: Option<&Url>) -> Option<String> {
    let url = Url::options().base_url(base).parse(Some(href).filter(|href| !href.starts_with('#'))?).ok()?;
    let is_here = base.is_some_and(|base| base[..Position::AfterQuery] == url[..Position::AfterQuery]);
    (matches!(url.scheme(), "http" | "https") && !is_here && url.as_str().len() <= MAX_LINK_BYTES)
        .then(|| url.as_str().replace('(', "%28").replace(')', "%29"))
}

/// `text` as the text of a link.
pub fn bracketed(text: &str) -> String {
    format!("[{}]", text.replace('\n', " ").replace('[', "\\[").replace(']', "\\]"))
}

struct Writer<'a> {
    text: &'a str,
    base: Option<&'a Url>,
}

impl Writer<'_> {
    /// Writes `range` of the text, which holds all of `spans`. They nest only a few deep.
    fn range(&self, range: Range<usize>, spans: &[Span]) -> String {
        let mut outermost = Vec::new();
        let mut rest = spans;
        while let Some((span, earlier)) = rest.split_last() {
            let inside = earlier.iter().rev().take_while(|inner| inner.range.start >= span.range.start).count();
            let (before, inner) = earlier.split_at(earlier.len() - inside);
            outermost.push((span, inner));
            rest = before;
        }
        let (mut out, mut at) = (String::with_capacity(range.len()), range.start);
        for (span, inner) in outermost.into_iter().rev() {
            out.push_str(&self.text[at..span.range.start]);
            out.push_str(&self.span(span, inner));
            at = span.range.end;
        }
        out + &self.text[at..range.end]
    }

    fn span(&self, span: &Span, inner: &[Span]) -> String {
        let text = self.range(span.range.clone(), inner);
        match span.style {
            Style::Code => {
                let (ticks, pad) = (ticks(&text, 1), if text.contains('`') { " " } else { "" });
                format!("{ticks}{pad}{text}{pad}{ticks}")
            }
            Style::Struck => format!("~~{text}~~"),
            Style::Raised => self.shifted('^', text, &span.range),
            Style::Lowered => self.shifted('_', text, &span.range),
            Style::Aside => format!("{}({text})", if self.before(&span.range) == Some(' ') { "" } else { " " }),
            Style::Picture(address) => {
                target(address, self.base).map_or(text.clone(), |url| format!("!{}({url})", bracketed(&text)))
            }
            Style::Link(href) => match target(href, self.base) {
                Some(url) if url.trim_end_matches('/') == text.trim_end_matches('/') => url,
                Some(url) if inner.is_empty() => format!("{}({url})", bracketed(&text)),
                Some(url) => format!("[{}]({url})", text.replace('\n', " ")),
                None if href.contains('#') => self.within_page(text, &span.range),
                None => text,
            },
            Style::Formula | Style::SameLink => text,
        }
    }

    fn before(&self, range: &Range<usize>) -> Option<char> {
        self.text[..range.start].chars().next_back()
    }

    /// A link into the same page is its text. A footnote's number gets brackets, or "in 2019" and note 4 would be 20194.
    fn within_page(&self, text: String, range: &Range<usize>) -> String {
        let plain = &self.text[range.clone()];
        let is_number = plain.len() <= 3 && plain.bytes().all(|byte| byte.is_ascii_digit());
        let touches = |c: char| !c.is_whitespace() && !"([{（-–".contains(c);
        let is_glued =
            self.before(range).is_some_and(touches) || self.text[range.end..].starts_with(char::is_alphanumeric);
        match () {
            _ if SIGNS.contains(&plain) => String::new(),
            _ if is_number && (is_glued || text.starts_with('^')) => format!("[{plain}]"),
            _ => text,
        }
    }

    /// Without a mark, 10² would read as 102. Braces show where it ends, if that is in doubt.
    fn shifted(&self, mark: char, text: String, range: &Range<usize>) -> String {
        let is_ordinal = ORDINALS.contains(&&*text)
            && (text.starts_with(char::is_uppercase) || self.before(range).is_some_and(|c| c.is_ascii_digit()));
        let is_sign = !text.contains(|c: char| c.is_alphanumeric() || "+-−".contains(c));
        if is_ordinal || is_sign || text.starts_with('[') {
            return text;
        }
        let word = text.strip_prefix(['-', '−', '+']).unwrap_or(&text);
        let is_clear = word.chars().all(char::is_alphanumeric)
            && !self.text[range.end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        if is_clear { format!("{mark}{text}") } else { format!("{mark}{{{text}}}") }
    }
}
