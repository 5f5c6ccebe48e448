//! What a reply's bytes are: their media type and their encoding.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};

use super::html::declared_encoding;

/// How much of a body is looked at to learn its type and encoding.
const START_BYTES: usize = 8 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Media {
    Html,
    /// Markdown, plain text and source code.
    Text,
    /// JSON and XML, which a program may answer differently each time.
    Data,
    /// The header does not say.
    Unknown,
    Binary,
}

impl Media {
    pub fn of(content_type: &str) -> Self {
        let essence = content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
        let (family, kind) = essence.split_once('/').unwrap_or_default();
        match (family, kind.rsplit(['+', '-']).next().unwrap_or_default()) {
            ("", _) => Self::Unknown,
            _ if kind == "octet-stream" => Self::Unknown,
            _ if kind == "html" || kind == "xhtml+xml" => Self::Html,
            (_, "json" | "ndjson" | "xml") => Self::Data,
            ("text", _) | ("application", "javascript" | "yaml" | "toml" | "sh" | "sql") => Self::Text,
            _ => Self::Binary,
        }
    }

    /// Corrects the header's word by the body's start.
    pub fn seen_in(self, bytes: &[u8]) -> Self {
        let (start, _, _) = UTF_8.decode(&bytes[..bytes.len().min(START_BYTES)]);
        let start = start.trim_start().to_ascii_lowercase();
        let controls = start.bytes().filter(|byte| *byte < 8).count();
        if start.starts_with("%pdf-") || controls * 200 > start.len() {
            return Self::Binary;
        }
        match self {
            Self::Unknown
                if start.starts_with('<')
                    && ["<!doctype html", "<html", "<body", "<title"].iter().any(|tag| start.contains(tag)) =>
            {
                Self::Html
            }
            Self::Unknown => Self::Text,
            declared => declared,
        }
    }
}

/// A byte order mark decides; then the bytes, if they are UTF-8; then the header; then a `<meta>`.
pub fn decode<'a>(bytes: &'a [u8], content_type: &str, media: Media) -> Cow<'a, str> {
    let named = |label: &str| Encoding::for_label_no_replacement(label.trim_matches(['"', '\'', ' ']).as_bytes());
    let parameters = content_type.split(';').filter_map(|parameter| parameter.split_once('='));
    let header =
        parameters.filter(|(key, _)| key.trim().eq_ignore_ascii_case("charset")).find_map(|(_, label)| named(label));
    // A page saved by a browser is UTF-8 whatever it says, and text in another encoding is almost never valid as it.
    if header.is_none_or(Encoding::is_ascii_compatible) && is_mostly_utf8(bytes) {
        return UTF_8.decode(bytes).0;
    }
    let meta = || {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START_BYTES)]);
        named(&declared_encoding(&start).filter(|_| media == Media::Html)?).filter(|named| named.is_ascii_compatible())
    };
    // Servers name these two by default, whatever the file is in.
    let chosen = header.filter(|&header| header != UTF_8 && header != WINDOWS_1252).or_else(meta).or(header);
    match chosen {
        Some(encoding) => encoding.decode(bytes).0,
        None => match GB18030.decode(bytes) {
            (text, _, false) => text,
            _ => WINDOWS_1252.decode(bytes).0,
        },
    }
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(bytes) == bytes.len() || {
        let wide = |text: &str| text.bytes().filter(|byte| !byte.is_ascii()).count();
        let (right, wrong) = bytes
            .utf8_chunks()
            .fold((0, 0), |(right, wrong), chunk| (right + wide(chunk.valid()), wrong + chunk.invalid().len()));
        right > 10 * wrong
    }
}
