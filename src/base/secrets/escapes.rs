//! Text with one layer of URL and JSON escapes undone, and the way back to where each part was written.

use std::ops::Range;

use percent_encoding::percent_decode_str;

pub struct Unescaped {
    pub text: String,
    /// For each byte of `text`, and for its end, the offset in the source.
    offsets: Vec<usize>,
}

impl Unescaped {
    /// `None` if `source` has no escape.
    pub fn of(source: &str) -> Option<Self> {
        source.find(['%', '\\'])?;
        let (mut text, mut offsets, mut at) = (String::new(), Vec::new(), 0);
        while let Some(first) = source[at..].chars().next() {
            let (character, written) = escape(&source[at..]).unwrap_or((first, first.len_utf8()));
            text.push(character);
            offsets.resize(text.len(), at);
            at += written;
        }
        offsets.push(at);
        (text.len() < source.len()).then_some(Self { text, offsets })
    }

    pub fn source(&self, range: Range<usize>) -> Range<usize> {
        self.offsets[range.start]..self.offsets[range.end]
    }
}

/// The character that `text` opens with an escape for, and the length of that escape.
fn escape(text: &str) -> Option<(char, usize)> {
    match text.as_bytes() {
        [b'%', ..] => (1..=4).find_map(|bytes| {
            let decoded = percent_decode_str(text.get(..3 * bytes)?).decode_utf8().ok()?;
            Some((decoded.parse().ok()?, 3 * bytes))
        }),
        [b'\\', b'u', ..] => Some((char::from_u32(u32::from_str_radix(text.get(2..6)?, 16).ok()?)?, 6)),
        [b'\\', b'n', ..] => Some(('\n', 2)),
        [b'\\', b'r', ..] => Some(('\r', 2)),
        [b'\\', b't', ..] => Some(('\t', 2)),
        [b'\\', quoted @ (b'"' | b'\'' | b'/' | b'\\'), ..] => Some((char::from(*quoted), 2)),
        _ => None,
    }
}
