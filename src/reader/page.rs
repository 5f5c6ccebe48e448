//! From the bytes of a reply or a file to a page.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::decode::{Media, decode};
pub use super::html::Anchor;
use super::html::{self, Model, Obstacle, Scope};
use super::messages;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::text::{clip, one_line};

/// Of a body, after decompression, and of the text that is made from it.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// After redirects. Empty for a file.
    pub url: String,
    pub title: String,
    /// `YYYY-MM-DD`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub published: Option<String>,
    /// Markdown, without the title. What was not HTML is as it came.
    pub text: String,
    /// The page was over the size limit, and its end is missing.
    pub truncated: bool,
    /// The page only redirects, by a `<meta>`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moved_to: Option<String>,
    /// The places in `text` that a fragment can name.
    #[serde(default)]
    pub anchors: Vec<Anchor>,
    /// How many characters of visible text are not in `text`, or 0 if that is not much.
    #[serde(default)]
    pub left_out: usize,
    /// `text` is not Markdown but a file as it is, such as source code or JSON.
    #[serde(default)]
    pub plain: bool,
    /// How many pages a PDF has. `text` may hold only some of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub page_count: Option<usize>,
    /// What one must know to trust `text`, such as that the download broke off.
    #[serde(default)]
    pub notes: Vec<Message>,
}

/// Reads the first [`MAX_BYTES`] of `bytes`. `url` and `content_type` may be empty.
pub fn read(url: &str, content_type: &str, bytes: &[u8]) -> Result<Page> {
    let truncated = bytes.len() > MAX_BYTES;
    let bytes = &bytes[..bytes.len().min(MAX_BYTES)];
    let media = readable(Media::of(content_type).seen_in(bytes), content_type)?;
    let source = decode(bytes, content_type, media);
    let page = Page { url: url.into(), truncated, ..Page::default() };
    if media != Media::Html {
        let text = source.replace("\r\n", "\n");
        let heading = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
        return Ok(Page {
            title: heading.map(|heading| clip(&one_line(heading), 300)).unwrap_or_default(),
            plain: heading.is_none() && !content_type.contains("markdown"),
            text,
            ..page
        });
    }

    let mut article = html::read(&source, Url::parse(url).ok().as_ref(), Model::FITTED, Scope::Main);
    if let Some(obstacle) = article.obstacle.filter(|_| article.moved_to.is_none()) {
        return Err(refusal(obstacle));
    }
    let truncated = truncated || article.truncated || article.text.len() > MAX_BYTES;
    article.text.truncate(article.text.floor_char_boundary(MAX_BYTES));
    Ok(Page {
        title: article.title,
        published: article.published.map(|day| day.to_string()),
        text: article.text,
        truncated,
        moved_to: article.moved_to.map(String::from),
        anchors: article.anchors,
        left_out: article.left_out,
        ..page
    })
}

/// Like [`read`], but an error status needs no text: it says enough.
pub fn read_reply(url: &str, status: u16, content_type: &str, bytes: &[u8]) -> Result<Page> {
    read(url, content_type, bytes).or_else(|error| match error.code {
        "EMPTY_PAGE" | "NEEDS_SCRIPT" if status != 200 => Ok(Page { url: url.into(), ..Page::default() }),
        _ => Err(error),
    })
}

pub(super) fn readable(media: Media, content_type: &str) -> Result<Media> {
    match media {
        Media::Binary if content_type.is_empty() => Err(Error::new(415, "UNSUPPORTED_TYPE", messages::binary_file())),
        Media::Binary => Err(Error::new(415, "UNSUPPORTED_TYPE", messages::binary(clip(&one_line(content_type), 80)))),
        _ => Ok(media),
    }
}

fn refusal(obstacle: Obstacle) -> Error {
    let (code, message) = match obstacle {
        Obstacle::Captcha => ("CAPTCHA", messages::captcha()),
        Obstacle::Login => ("LOGIN_WALL", messages::login_wall()),
        Obstacle::Script => ("NEEDS_SCRIPT", messages::needs_script()),
        Obstacle::Empty => ("EMPTY_PAGE", messages::empty()),
    };
    Error::new(422, code, message)
}
