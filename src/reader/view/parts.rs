//! A page as `web_fetch` gives it to the model: whole, or one part with the way to the others.

use std::fmt::Write;
use std::ops::Range;

use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::base::error::{Error, Result};
use crate::base::text::clip;
use crate::reader::{Page, messages};

/// DSH moves a tool result of over 50,000 characters to a file, and shows the model only its ends.
pub(super) const PART_BYTES: usize = 42_000;
/// How many parts are listed with their first heading.
const LISTED_PARTS: usize = 40;

#[derive(Debug, Serialize)]
pub struct PagePart {
    pub content: String,
    /// There is more after this part.
    pub truncated: bool,
}

#[derive(Default)]
struct Part<'a> {
    bytes: Range<usize>,
    /// The line that opened the code block in which this part starts.
    fence: Option<&'a str>,
    headings: Vec<&'a str>,
}

/// The part that `fragment` names: `part=2`, or the anchor of a heading. Any other gives the first.
pub fn part(page: &Page, fragment: &str) -> Result<PagePart> {
    let parts = split(&page.text);
    let (number, count) = (number_in(fragment, &parts), parts.len());
    let part =
        parts.get(number.wrapping_sub(1)).ok_or_else(|| Error::invalid(messages::no_such_part(number, count)))?;
    let text = page.text[part.bytes.clone()].trim_matches('\n');

    let mut sections = Vec::new();
    if !page.title.is_empty() && text.lines().next().and_then(heading) != Some(&page.title) {
        sections.push(format!("# {}", page.title));
    }
    sections.extend(page.published.as_ref().map(|day| format!("Published: {day}")));
    if number > 1 {
        sections.push(format!("[Part {number} of {count}.]"));
    }
    let reopened = part.fence.map(|fence| format!("{fence}\n"));
    let closed = parts.get(number).and_then(|next| Some(format!("\n{}", ticks(next.fence?))));
    sections.push(format!("{}{text}{}", reopened.unwrap_or_default(), closed.unwrap_or_default()));
    if number < count {
        sections.push(way_on(page, &parts, number));
    } else if page.truncated {
        sections.push("[The page is over the size limit, and was read only to here.]".into());
    }
    Ok(PagePart { content: sections.join("\n\n"), truncated: number < count || page.truncated })
}

fn number_in(fragment: &str, parts: &[Part]) -> usize {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let anchor = letters(&percent_decode_str(fragment).decode_utf8_lossy());
    let by_anchor =
        || parts.iter().position(|part| !anchor.is_empty() && part.headings.iter().any(|text| letters(text) == anchor));
    let by_number = fragment.rsplit_once("part=").and_then(|(_, number)| number.parse().ok());
    by_number.unwrap_or_else(|| by_anchor().unwrap_or(0) + 1)
}

fn way_on(page: &Page, parts: &[Part], number: usize) -> String {
    let read = page.text[..parts[number].bytes.start].chars().count();
    let mut note = format!(
        "[Cut here: part {number} of {} ends at character {read} of {}. For the next part, fetch {}#part={}",
        parts.len(),
        page.text.chars().count(),
        page.url,
        number + 1
    );
    for (at, part) in parts.iter().enumerate().skip(number).take(LISTED_PARTS) {
        if let Some(heading) = part.headings.first() {
            _ = write!(note, "\n- #part={}: {}", at + 1, clip(heading, 60));
        }
    }
    note + " ]"
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ').map(str::trim)
}

fn ticks(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches('`').len()]
}

fn split(text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let (mut start, mut fence) = (0, None);
    loop {
        let mut part = Part { bytes: start..start + first_part_length(&text[start..]), fence, headings: Vec::new() };
        for line in text[part.bytes.clone()].lines() {
            match fence {
                Some(opening) if line.trim_end() == ticks(opening) => fence = None,
                Some(_) => {}
                None if ticks(line).len() >= 3 && line.len() <= 40 => fence = Some(line),
                None => part.headings.extend(heading(line)),
            }
        }
        start = part.bytes.end;
        parts.push(part);
        if start == text.len() {
            return parts;
        }
    }
}

/// Up to the best break in the last quarter of a part: before a heading, a block, a line or a word.
fn first_part_length(text: &str) -> usize {
    if text.len() <= PART_BYTES {
        return text.len();
    }
    let (from, limit) = (text.floor_char_boundary(PART_BYTES / 4 * 3), text.floor_char_boundary(PART_BYTES));
    let breaks = ["\n\n##", "\n\n", "\n", " "];
    breaks.iter().find_map(|mark| text[from..limit].rfind(mark)).map_or(limit, |at| from + at + 1)
}
