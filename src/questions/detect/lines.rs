//! A Markdown message as a flat list of lines, each split into sentences.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Text,
    Heading,
    /// A list item, or a line that starts like one, as in `A)` or `1、`.
    Item,
    /// A code block, a quotation or a table: never the agent's own words to the user.
    Opaque,
    Rule,
}

#[derive(Debug, Default)]
pub struct Line {
    pub kind: Kind,
    /// How many lists it is in.
    pub depth: usize,
    pub text: String,
    /// `text` byte for byte, in lower case, with code, links, URLs and quoted words replaced by `_`.
    pub bare: String,
    /// The length of the bold words that it starts with.
    pub bold: usize,
}

/// Replaces each byte of what the rules must not read.
const HIDDEN: char = '_';
const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('「', '」'), ('『', '』'), ('《', '》'), ('‘', '’')];

impl Line {
    fn push(&mut self, text: &str, hidden: bool) {
        self.text.push_str(text);
        if hidden {
            self.bare.extend(std::iter::repeat_n(HIDDEN, text.len()));
        } else {
            self.bare.push_str(text);
        }
    }

    fn finish(mut self) -> Self {
        self.bare.make_ascii_lowercase();
        if self.kind == Kind::Text
            && let Some(length) = marker(&self.text)
        {
            (self.kind, self.depth, self.bold) = (Kind::Item, self.depth + 1, self.bold.saturating_sub(length));
            self.text.drain(..length);
            self.bare.drain(..length);
        }
        let mut bare = String::with_capacity(self.bare.len());
        for span in quoted(&self.bare) {
            bare.push_str(&self.bare[bare.len()..span.start]);
            bare.extend(std::iter::repeat_n(HIDDEN, span.len()));
        }
        bare.push_str(&self.bare[bare.len()..]);
        Self { bare, ..self }
    }

    /// The ranges of its sentences, each with its closing punctuation.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        let is_stop = |c: char| matches!(c, '.' | '!' | '?' | '。' | '！' | '？');
        let mut ranges = Vec::new();
        let mut start = 0;
        let mut chars = self.bare.char_indices().peekable();
        while let Some((at, c)) = chars.next() {
            let end = at + c.len_utf8();
            let ends = match chars.peek() {
                None => true,
                Some(&(_, next)) if !is_stop(c) || is_stop(next) || matches!(next, ')' | '）') => false,
                Some(_)
                    if c == '.' && ["e.g.", "i.e.", " vs.", ".."].iter().any(|it| self.bare[..end].ends_with(it)) =>
                {
                    false
                }
                // Within a word, as in `a.b` or `x?.y`, an ASCII mark ends nothing.
                Some(&(_, next)) => !c.is_ascii() || next == ' ' || (c != '.' && !next.is_ascii()),
            };
            if ends {
                let sentence = self.bare[start..end].trim_start();
                // An emoji or a bracket after the last stop is no sentence.
                if sentence.chars().any(|c| c.is_alphanumeric() || c == HIDDEN) {
                    ranges.push(end - sentence.len()..end);
                }
                start = end;
            }
        }
        ranges
    }
}

/// The length of a list marker that Markdown does not know, such as `A. `, `(b) `, `1、`, `①` or `• `.
fn marker(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(|c| matches!(c, '•' | '·' | '①'..='⑳')).or_else(|| {
        text.trim_start_matches(['(', '（'])
            .strip_prefix(|c| matches!(c, '1'..='9' | 'A'..='H' | 'a'..='h'))?
            .strip_prefix(['.', ')', '）', '、', '．', '：'])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric()) || !text[1..].starts_with('.'))
    })?;
    Some(text.len() - rest.trim_start().len())
}

/// The quotations, URLs and lone question marks in `text`, in order.
fn quoted(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    // A quote that never closes is looked for once, which keeps this linear.
    let mut unclosed = Vec::new();
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let (rest, after) = (&text[at..], at + c.len_utf8());
        let end = if rest.starts_with("://") || rest.starts_with("www.") {
            let url = &rest[..rest.find(|c: char| !c.is_ascii_graphic()).unwrap_or(rest.len())];
            Some(at + url.trim_end_matches(['.', ',', '?', '!', ':', ')']).len())
        } else if c == '?' && text[..at].ends_with(' ') && after < text.len() {
            // The symbol itself, as in "a ? b : c".
            Some(after)
        } else if unclosed.contains(&c) {
            None
        } else if c == '\'' && !text[..at].ends_with(char::is_alphanumeric) {
            let closes = |&(i, _): &(usize, &str)| !text[after + i + 1..].starts_with(char::is_alphanumeric);
            let end = text[after..].match_indices('\'').find(closes).map(|(i, _)| after + i + 1);
            unclosed.extend(end.is_none().then_some(c));
            end
        } else if let Some(&(_, close)) = QUOTES.iter().find(|(open, _)| *open == c) {
            let end = text[after..].find(close).map(|i| after + i + close.len_utf8());
            unclosed.extend(end.is_none().then_some(c));
            end
        } else {
            None
        };
        spans.extend(end.map(|end| at..end));
        at = end.unwrap_or(after).max(after);
    }
    spans
}

#[derive(Default)]
struct Reader {
    lines: Vec<Line>,
    line: Line,
    lists: usize,
    links: usize,
    opaque: usize,
}

impl Reader {
    /// Ends the line in hand, and starts one of `kind`.
    fn start(&mut self, kind: Kind) {
        let line = std::mem::replace(&mut self.line, Line { kind, depth: self.lists, ..Line::default() });
        if !line.text.trim().is_empty() || matches!(line.kind, Kind::Opaque | Kind::Rule) {
            self.lines.push(line);
        }
    }

    fn read(&mut self, event: Event) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::BlockQuote(_) | Tag::Table(_) | Tag::HtmlBlock) => self.opaque += 1,
            Event::End(TagEnd::CodeBlock | TagEnd::BlockQuote(_) | TagEnd::Table | TagEnd::HtmlBlock) => {
                self.opaque -= 1;
                if self.opaque == 0 {
                    self.start(Kind::Opaque);
                    self.start(Kind::Text);
                }
            }
            _ if self.opaque > 0 => {}
            Event::Start(Tag::List(_)) => self.lists += 1,
            Event::End(TagEnd::List(_)) => {
                self.lists -= 1;
                self.start(Kind::Text);
            }
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::Strikethrough) => self.links += 1,
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::Strikethrough) => self.links -= 1,
            Event::Start(Tag::Item) => self.start(Kind::Item),
            Event::Start(Tag::Heading { .. }) => self.start(Kind::Heading),
            Event::Rule => {
                self.start(Kind::Rule);
                self.start(Kind::Text);
            }
            Event::SoftBreak if self.is_wrapped() => self.line.push(" ", false),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) | Event::SoftBreak | Event::HardBreak => {
                self.start(Kind::Text);
            }
            Event::Start(Tag::Strong) if self.line.text.is_empty() => self.line.bold = usize::MAX,
            Event::End(TagEnd::Strong) if self.line.bold == usize::MAX => self.line.bold = self.line.text.len(),
            // Markdown leaves the stars in `**标题：**正文`, where they touch punctuation on the inside.
            Event::Text(text) if &*text == "*" && !self.line.text.ends_with(|c: char| c.is_ascii()) => {}
            Event::Text(text) | Event::InlineHtml(text) => self.line.push(&text, self.links > 0),
            Event::Code(code) => self.line.push(&code, true),
            _ => {}
        }
    }

    /// Whether the line in hand looks cut at a fixed width in mid-sentence.
    fn is_wrapped(&self) -> bool {
        let Line { kind, text, .. } = &self.line;
        *kind == Kind::Text
            && text.len() > 60
            && text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ',')
            && marker(text).is_none()
    }
}

/// The last `count` lines. The whole message is parsed, since only its start says what is inside a code block.
pub fn last_lines(markdown: &str, count: usize) -> Vec<Line> {
    let mut reader = Reader::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).for_each(|it| reader.read(it));
    reader.start(Kind::Text);
    reader.lines.drain(reader.lines.len().saturating_sub(count)..).map(Line::finish).collect()
}
