//! What the start of a body says it is, and how much of it is taken.

use memchr::memmem;

use super::decode::Media;
use super::messages;
use super::page::MAX_BYTES;
use crate::base::error::{Error, Result};
use crate::base::text::{clip, one_line};

/// How much of a body is needed to tell its kind.
pub const OPENING_BYTES: usize = 1024;
pub const MAX_PDF_BYTES: usize = 50 * 1024 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BodyKind {
    Text,
    Pdf,
}

impl BodyKind {
    /// The bytes decide, since sites send PDFs under any type, and their error pages under a PDF's.
    pub fn of(content_type: &str, bytes: &[u8]) -> Result<Self> {
        let opening = &bytes[..bytes.len().min(OPENING_BYTES)];
        // PDF readers allow stray bytes before the header, but a text may quote it too.
        let is_declared = content_type.to_ascii_lowercase().contains("/pdf");
        let header = memmem::find(opening, b"%PDF-");
        if header.is_some_and(|at| is_declared || !opening[..at].iter().any(u8::is_ascii_graphic)) {
            return Ok(Self::Pdf);
        }
        match media(content_type, opening) {
            Media::Html => Ok(Self::Text),
            // The PDF module names what is wrong with it.
            _ if is_declared => Ok(Self::Pdf),
            Media::Binary => Err(binary(content_type)),
            _ => Ok(Self::Text),
        }
    }

    pub fn max_bytes(self) -> usize {
        match self {
            Self::Text => MAX_BYTES,
            Self::Pdf => MAX_PDF_BYTES,
        }
    }
}

/// The type of a body that is no PDF.
pub fn media(content_type: &str, bytes: &[u8]) -> Media {
    let is_pdf = content_type.to_ascii_lowercase().contains("/pdf");
    if is_pdf { Media::Unknown } else { Media::of(content_type) }.seen_in(bytes)
}

pub fn binary(content_type: &str) -> Error {
    let named = clip(&one_line(content_type), 80);
    Error::new(
        415,
        "UNSUPPORTED_TYPE",
        if named.is_empty() { messages::binary_file() } else { messages::binary(named) },
    )
}

pub fn pdf_too_large() -> Error {
    Error::new(413, "TOO_LARGE", messages::pdf_too_large(MAX_PDF_BYTES >> 20))
}
