//! Writes the chosen blocks as Markdown.

use std::borrow::Cow;

use html5ever::local_name as name;
use url::{Position, Url};

use super::code::Code;
use super::line::{Line, Span, Style};
use super::outline::{Content, Outline};
use super::parse::attribute;
use super::table::Table;

/// Lists and quotations are indented no deeper than this.
const MAX_NESTING: usize = 8;
/// A longer address is tracking or data, and the link is written as its text.
const MAX_LINK_BYTES: usize = 600;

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

/// A rule is drawn before each block that `starts_post`, which may be empty.
pub fn write(outline: &Outline, kept: &[bool], starts_post: &[bool], base: Option<&Url>) -> String {
    let framed = outline.inherit(0, |&outer, at, container| match container.element.name.local {
        name!("li") | name!("blockquote") => at,
        _ => outer,
    });
    let numbers = item_numbers(outline);
    let frames_around = |container: usize| {
        let inner_first =
            std::iter::successors(Some(framed[container]), |&at| Some(framed[outline.containers[at].parent]));
        let mut containers: Vec<usize> = inner_first.take_while(|&at| at > 0).collect();
        containers.reverse();
        let frame = |container: usize| {
            let marker = match numbers[container] {
                _ if outline.containers[container].element.name.local == name!("blockquote") => "> ".into(),
                Some(number) => format!("{number}. ").into(),
                None => "- ".into(),
            };
            Frame { container, marker }
        };
        containers.into_iter().take(MAX_NESTING).map(frame).collect::<Vec<_>>()
    };

    let mut out = String::new();
    let mut before: Vec<Frame> = Vec::new();
    let mut is_new_post = false;
    for (at, block) in outline.blocks.iter().enumerate() {
        is_new_post |= starts_post.get(at) == Some(&true);
        if !kept[at] {
            continue;
        }
        let (text, frames) = match &block.content {
            Content::Paragraph(line) => (paragraph(line, base), frames_around(block.container)),
            Content::Heading(level, line) => (heading(*level, line, base), Vec::new()),
            // Not indented, so that code can be copied as it is.
            Content::Code(code) => (fenced(code), Vec::new()),
            Content::Table(table) => (grid(table, base), Vec::new()),
        };
        if text.is_empty() {
            continue;
        }
        let shared = frames.iter().zip(&before).take_while(|(a, b)| a.container == b.container).count();
        let indent = |frames: &[Frame]| -> String {
            frames
                .iter()
                .map(|frame| if frame.is_quote() { "> ".into() } else { " ".repeat(frame.marker.len()) })
                .collect()
        };
        let is_next_item =
            frames.get(shared).is_some_and(|new| !new.is_quote()) && before.iter().any(|old| !old.is_quote());
        // Posts that are items of a list are apart already.
        if std::mem::take(&mut is_new_post) && !out.is_empty() && !is_next_item && shared == 0 {
            out.push_str("\n---\n");
        }
        if !out.is_empty() && !is_next_item {
            out.push_str(indent(&frames[..shared]).trim_end());
            out.push('\n');
        }
        out.push_str(&indent(&frames[..shared]));
        out.extend(frames[shared..].iter().map(|frame| &*frame.marker));
        out.push_str(&if frames.is_empty() { text } else { text.replace('\n', &format!("\n{}", indent(&frames))) });
        out.push('\n');
        before = frames;
    }
    out.pop();
    out
}

/// The number of each container that is an item of an ordered list.
fn item_numbers(outline: &Outline) -> Vec<Option<u32>> {
    let mut items = vec![0; outline.containers.len()];
    outline.inherit(None, |_, _, item| {
        let list = outline.containers[item.parent].element;
        (item.element.name.local == name!("li") && list.name.local == name!("ol")).then(|| {
            let start = attribute(list, name!("start")).and_then(|start| start.parse::<u16>().ok()).unwrap_or(1);
            items[item.parent] += 1;
            u32::from(start) + items[item.parent] - 1
        })
    })
}

/// Text that would open a heading or a code block is escaped, so that only the page's own do.
fn paragraph(line: &Line, base: Option<&Url>) -> String {
    let text = inline(line, base);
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
    let text = inline(line, base).replace('\n', " ");
    if text.is_empty() { text } else { format!("{} {text}", "#".repeat(level.into())) }
}

/// A run of backticks that `code` does not hold.
fn ticks(code: &str, at_least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(at_least, usize::max))
}

fn fenced(code: &Code) -> String {
    let fence = ticks(&code.text, 3);
    format!("{fence}{}\n{}\n{fence}", code.language.unwrap_or_default(), code.text)
}

fn grid(table: &Table, base: Option<&Url>) -> String {
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    if !table.caption.text.is_empty() {
        rows.push(paragraph(&table.caption, base) + "\n");
    }
    for (at, row) in table.rows.iter().enumerate() {
        let mut cells: Vec<_> =
            row.iter().map(|cell| inline(cell, base).replace('\n', " ").replace('|', "\\|")).collect();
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

fn inline(line: &Line, base: Option<&Url>) -> String {
    let mut out = String::with_capacity(line.text.len());
    write_spans(&mut out, &line.text, 0..line.text.len(), &line.spans, base);
    out.trim().into()
}

/// Writes `text[range]`, which holds all of `spans`. They nest no deeper than there are styles.
fn write_spans(out: &mut String, text: &str, range: std::ops::Range<usize>, spans: &[Span], base: Option<&Url>) {
    let mut outermost = Vec::new();
    let mut rest = spans;
    while let Some((span, earlier)) = rest.split_last() {
        let inside = earlier.iter().rev().take_while(|inner| inner.range.start >= span.range.start).count();
        let (before, inner) = earlier.split_at(earlier.len() - inside);
        outermost.push((span, inner));
        rest = before;
    }
    let mut at = range.start;
    for (span, inner) in outermost.into_iter().rev() {
        out.push_str(&text[at..span.range.start]);
        let mut content = String::new();
        write_spans(&mut content, text, span.range.clone(), inner, base);
        out.push_str(&styled(content, span.style, inner.is_empty(), base));
        at = span.range.end;
    }
    out.push_str(&text[at..range.end]);
}

fn styled(text: String, style: Style, is_plain: bool, base: Option<&Url>) -> String {
    match style {
        Style::Code => {
            let (ticks, pad) = (ticks(&text, 1), if text.contains('`') { " " } else { "" });
            format!("{ticks}{pad}{text}{pad}{ticks}")
        }
        Style::Struck => format!("~~{text}~~"),
        // Without a mark, 10² would read as 102.
        Style::Raised if is_plain && text.starts_with(|c: char| c.is_ascii_digit() || "-−+".contains(c)) => {
            format!("^{text}")
        }
        Style::Link(href) if href.starts_with('#') && matches!(&*text, "#" | "¶" | "§" | "🔗") => String::new(),
        Style::Link(href) => match target(href, base) {
            Some(url) if url.trim_end_matches('/') == text.trim_end_matches('/') => url,
            Some(url) if is_plain => {
                format!("[{}]({url})", text.replace('\n', " ").replace('[', "\\[").replace(']', "\\]"))
            }
            Some(url) => format!("[{}]({url})", text.replace('\n', " ")),
            None => text,
        },
        Style::Raised | Style::SameLink => text,
    }
}

/// The absolute address of a link that leads to another web page.
fn target(href: &str, base: Option<&Url>) -> Option<String> {
    let url = Url::options().base_url(base).parse(href).ok()?;
    let is_here = base.is_some_and(|base| base[..Position::AfterQuery] == url[..Position::AfterQuery]);
    (matches!(url.scheme(), "http" | "https") && !is_here && url.as_str().len() <= MAX_LINK_BYTES)
        .then(|| url.as_str().replace('(', "%28").replace(')', "%29"))
}
