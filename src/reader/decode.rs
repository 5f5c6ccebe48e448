//! What a reply's bytes are: their media type and their encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use serde::de::IgnoredAny;

use super::html::declared_encoding;
use crate::base::text::without_bom;

/// How much of a body is looked at to learn its type and encoding.
const START_BYTES: usize = 8 * 1024;
/// How much of a body that names no encoding is looked at, from its first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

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
            // It is the type that many servers give to whatever a script prints.
            Self::Html if start.starts_with(['{', '[']) && is_json(bytes) => Self::Data,
            declared => declared,
        }
    }
}

/// Or the start of JSON, since a long body is cut.
fn is_json(bytes: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(without_bom(bytes)).err().is_none_or(|error| error.is_eof())
}

/// A byte order mark decides; then the bytes, if they are UTF-8; then the header; then the text's own declaration.
/// With none of these, the encoding is detected as Firefox would.
pub fn decode<'a>(bytes: &'a [u8], content_type: &str, media: Media) -> Cow<'a, str> {
    let parameters = content_type.split(';').filter_map(|parameter| parameter.split_once('='));
    let header =
        parameters.filter(|(key, _)| key.trim().eq_ignore_ascii_case("charset")).find_map(|(_, label)| named(label));
    // A page that a browser saved is UTF-8 whatever its `<meta>` says.
    if let Some(text) =
        str::from_utf8(without_bom(bytes)).ok().filter(|_| header.is_none_or(Encoding::is_ascii_compatible))
    {
        return text.into();
    }
    // Servers name Latin-1 by default, whatever the file is in.
    let declared = header.filter(|&header| header != WINDOWS_1252).or_else(|| self_declared(bytes, media)).or(header);
    declared.unwrap_or_else(|| detected(bytes)).decode(bytes).0
}

fn named(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.trim_matches(['"', '\'', ' ']).as_bytes())
}

/// By a `<meta>`, or by an XML declaration.
fn self_declared(bytes: &[u8], media: Media) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START_BYTES)]);
    let in_meta = (media == Media::Html).then(|| declared_encoding(&start)).flatten();
    let in_xml = || start.strip_prefix("<?xml")?.split_once("?>")?.0.split_once("encoding=")?.1.split(' ').next();
    named(in_meta.as_deref().or_else(in_xml)?).filter(|named| named.is_ascii_compatible())
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not as the last piece: a body may have been cut inside a character.
    detector.feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)], false);
    detector.guess(None, Utf8Detection::Allow)
}
