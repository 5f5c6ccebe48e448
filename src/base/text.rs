//! Small operations on text that several features share.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// A file's bytes without their UTF-8 byte order mark.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)
}

/// `text` on one line: runs of white space become one space, and control and direction marks go.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let (mut rest, mut gap) = (text, false);
    while !rest.is_empty() {
        let (plain, others) = rest.split_at(plain_length(rest.as_bytes()));
        let (kept, length) = match others.chars().next().filter(|_| plain.is_empty()) {
            None => (plain, plain.len()),
            Some(c) if c.is_whitespace() || is_invisible(c) => {
                gap |= c.is_whitespace();
                ("", c.len_utf8())
            }
            Some(c) => (&others[..c.len_utf8()], c.len_utf8()),
        };
        if !kept.is_empty() && std::mem::take(&mut gap) && !line.is_empty() {
            line.push(' ');
        }
        line.push_str(kept);
        rest = &rest[length..];
    }
    line
}

/// [`one_line`], without a copy of a text that is so already.
pub fn as_one_line(text: &str) -> Cow<'_, str> {
    if plain_length(text.as_bytes()) == text.len() { text.into() } else { one_line(text).into() }
}

pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// How many bytes can be copied unseen: words with single spaces between them, up to a byte that may start
/// white space or an invisible character.
fn plain_length(bytes: &[u8]) -> usize {
    let (mut at, mut end) = (0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b' ' if at == end && at > 0 => {}
            0..=b' ' | 0x7F | 0xC2 | 0xE1..=0xE3 | 0xEF => break,
            _ => end = at + 1,
        }
        at += 1;
    }
    end
}

/// `text` cut to at most `max` characters, ending in `…` when cut, and never inside a grapheme.
pub fn clip(text: &str, max: usize) -> String {
    if text.len() <= max || text.chars().nth(max).is_none() {
        return text.into();
    }
    let limit = text.char_indices().nth(max.saturating_sub(1)).map_or(0, |(at, _)| at);
    let end = text.grapheme_indices(true).map(|(at, _)| at).take_while(|&at| at <= limit).last().unwrap_or(0);
    format!("{}…", text[..end].trim_end())
}

/// A run of backticks that `code` does not hold.
pub fn ticks(code: &str, at_least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(at_least, usize::max))
}

/// In any case of ASCII letters.
pub fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start)))
}

/// Whether `word`, in any case of ASCII letters, is one of the words of `list`.
pub fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

/// Whether `text` fits `pattern`, in which `*` stands for any text.
pub fn wildcard(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    between.and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{323AF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_between_graphemes() {
        assert_eq!(clip("ab👨‍👩‍👧cd", 6), "ab…");
        assert_eq!(clip("机器学习", 4), "机器学习");
        assert_eq!(clip("机器学习", 3), "机器…");
    }

    #[test]
    fn folds_text_onto_one_line() {
        assert_eq!(one_line("a  b \u{3000}（c）\u{FEFF} d "), "a b （c） d");
        assert_eq!(one_line(" a\r\n\u{200E}b\u{0}c\u{A0} "), "a bc");
    }
}
