//! A file that the user hands to the CLI or the panel.

use serde::Deserialize;
use ts_rs::TS;

use super::body::{self, BodyKind, MAX_PDF_BYTES};
use super::reading::{Job, Received};
use crate::base::error::Result;

#[derive(Deserialize, TS)]
#[ts(rename = "FileToRead")]
pub struct File {
    name: String,
    size: usize,
    /// Its first bytes.
    opening: Vec<u8>,
}

pub fn job(File { name, size, opening }: File) -> Result<Job> {
    let content_type = match name.to_ascii_lowercase().rsplit_once('.').map(|(_, extension)| extension) {
        Some("html" | "htm") => "text/html",
        Some("md") => "text/markdown",
        Some("pdf") => "application/pdf",
        // The start of the file tells.
        _ => "",
    };
    let is_pdf = BodyKind::of(content_type, &opening)? == BodyKind::Pdf;
    if is_pdf && size > MAX_PDF_BYTES {
        return Err(body::pdf_too_large());
    }
    Ok(Job {
        replies: vec![Received { url: String::new(), status: Some(200), content_type: content_type.into() }],
        is_pdf,
    })
}
