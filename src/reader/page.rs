//! What the reader makes of a reply or a file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::html::Anchor;
use super::html::Article;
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
    /// The page is over the size limit, and its end is missing.
    pub truncated: bool,
    /// The page only redirects, by a `<meta>`. A visit follows that, so only a file has it.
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
    /// For a person: what the address's fragment chooses, as the model would get it. Absent if it chooses nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub view: Option<String>,
}

const MAX_TITLE_CHARS: usize = 300;

impl Page {
    pub(super) fn of_article(mut article: Article) -> Self {
        let truncated = article.truncated || article.text.len() > MAX_BYTES;
        article.text.truncate(article.text.floor_char_boundary(MAX_BYTES));
        article.anchors.retain_mut(|anchor| {
            anchor.end = anchor.end.min(article.text.len());
            anchor.start <= anchor.end
        });
        Self {
            title: article.title,
            published: article.published.map(|day| day.to_string()),
            text: article.text,
            truncated,
            moved_to: article.moved_to.map(String::from),
            anchors: article.anchors,
            left_out: article.left_out,
            ..Self::default()
        }
    }

    /// Text that is not HTML. Where `is_markdown` is not known, a heading at its start tells.
    pub(super) fn of_text(text: &str, is_markdown: Option<bool>) -> Self {
        let text = text.replace("\r\n", "\n");
        let heading = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
        let plain = !is_markdown.unwrap_or(heading.is_some());
        Self { title: title(heading.filter(|_| !plain).unwrap_or_default()), plain, text, ..Self::default() }
    }
}

pub(super) fn title(text: &str) -> String {
    clip(&one_line(text), MAX_TITLE_CHARS)
}
