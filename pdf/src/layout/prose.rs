//! Paragraphs, items of lists, and headings.

use std::ops::Range;

use super::line::{Line, is_unspaced};
use super::{Style, code};

const BULLETS: [char; 14] = ['•', '◦', '▪', '▫', '■', '□', '●', '○', '‣', '⁃', '·', '➢', '\u{F0B7}', '\u{F0A7}'];
const MAX_HEADING_CHARS: usize = 150;
/// In ems. Double-spaced text is a little under this.
const MAX_LEADING: f32 = 2.45;

/// A bullet, or such as `1.`, `(2)`, `a)` and `[3]`.
pub fn is_marker(word: &str) -> bool {
    let label = word.trim_start_matches(['(', '[']).strip_suffix(['.', ')', ']']).unwrap_or_default();
    let is_number = (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = label.len() == 1 && word.ends_with(')');
    is_number || is_letter || word.strip_prefix(BULLETS) == Some("")
}

/// Whether a row of dots leads to a page number.
pub fn has_leader(text: &str) -> bool {
    text.contains(". . . . .") || text.contains(".......")
}

fn without_leader(text: &str) -> String {
    let Some(start) = text.find(". . . . .").or_else(|| text.find(".......")) else { return text.into() };
    let after = text[start..].trim_start_matches(['.', ' ']);
    format!("{} … {}", text[..start].trim_end(), without_leader(after)).trim().into()
}

/// So that no line reads as a heading or a fence.
pub fn escaped(text: &str) -> String {
    let line =
        |line: &str| if line.starts_with('#') || line.starts_with("```") { format!("\\{line}") } else { line.into() };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// The paragraph at the start of `lines`, and how many lines it takes. `width` is that of their column.
pub fn block(lines: &[Line], width: &Range<f32>, style: &Style) -> (usize, String) {
    let count = 1 + (1..lines.len()).take_while(|&at| goes_on(&lines[..at], &lines[at], width, style)).count();
    let mut text = String::new();
    for line in &lines[..count] {
        style.vocabulary.join(&mut text, &line.text());
    }
    let text = match (heading_level(&lines[..count], &text, width, style), text.strip_prefix(BULLETS)) {
        (_, Some(item)) => format!("- {}", without_leader(item.trim_start())),
        (Some(level), _) => format!("{} {text}", "#".repeat(level)),
        _ => escaped(&without_leader(&text)),
    };
    (count, text)
}

fn is_large(line: &Line, style: &Style) -> bool {
    line.size > style.body_size * 1.15
}

fn is_bold(line: &Line) -> bool {
    // Chinese is seldom marked as bold, even beside a bold number.
    line.pieces[0].bold && line.share(|piece| piece.bold || piece.text.contains(is_unspaced)) > 0.9
}

fn goes_on(paragraph: &[Line], next: &Line, width: &Range<f32>, style: &Style) -> bool {
    let (last, em, text) = (&paragraph[paragraph.len() - 1], next.size, next.text());
    let leading = paragraph.first_chunk().map_or(MAX_LEADING, |[a, b]| a.distance(b) * 1.15);
    let is_alike = (last.size - em).abs() < em * 0.08 && is_bold(last) == is_bold(next);
    let word = text.split(' ').next().unwrap_or_default();
    if !is_alike || last.distance(next) > leading || text.starts_with(BULLETS) || has_leader(&last.text()) {
        return false;
    }
    if is_large(last, style) {
        return last.distance(next) < 1.5 && depth_of(&text).is_none();
    }
    let is_indented = next.left > last.left + em * 0.8;
    let is_outdented = next.left < last.left - em * 0.8;
    let starts_sentence = is_marker(word) && (is_outdented || last.text().ends_with(['.', ':', ';', '。', '：', '；']));
    // Only a first line is set differently from the others.
    if starts_sentence || (paragraph.len() > 1 && (is_indented || is_outdented)) || (is_indented && code::is_code(next))
    {
        return false;
    }
    // A line was broken because the next word did not fit.
    let needed = next.first_word_width();
    let edge = paragraph.iter().map(|line| line.right).fold(next.right, f32::max);
    let is_close = last.distance(next) < 1.7 || !last.text().ends_with(['.', ':', '。', '：']);
    is_close && last.right + needed + em > edge && last.right - width.start > (width.end - width.start) * 0.6
}

/// How many numbers a section's label, such as `2.1.3`, has.
fn depth_of(text: &str) -> Option<usize> {
    let (label, _) = text.split_once(' ')?;
    let parts: Vec<&str> = label.trim_end_matches('.').split('.').collect();
    let is_number = |part: &&str| part.len() <= 2 && part.parse::<u8>().is_ok();
    let is_appendix = parts.len() > 1 && parts[0].len() == 1;
    ((is_appendix || is_number(&parts[0])) && parts[1..].iter().all(is_number)).then_some(parts.len())
}

fn heading_level(lines: &[Line], text: &str, width: &Range<f32>, style: &Style) -> Option<usize> {
    let has_words = text.chars().filter(|letter| letter.is_alphabetic()).count() >= 2;
    if !has_words || lines.len() > 3 || text.chars().count() > MAX_HEADING_CHARS || has_leader(text) {
        return None;
    }
    let (line, scale) = (&lines[0], lines[0].size / style.body_size);
    let stands_out = is_large(line, style)
        || (is_bold(line) && scale > 0.95 && lines.len() == 1 && line.right < width.end - line.size);
    let by_size = match scale {
        1.5.. => 2,
        1.15.. => 3,
        _ => 4,
    };
    // Level 1 is left for the document's title.
    (stands_out && !text.ends_with(['.', ',', ';', '。', '，']))
        .then(|| depth_of(text).map_or(by_size, |depth| (depth + 1).min(6)))
}
