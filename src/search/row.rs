//! One search result, cleaned.

use chrono::NaiveDate as Date;
use serde::{Serialize, Serializer};
use ts_rs::TS;
use url::{Position, Url};

use super::date;
use crate::base::text::{clip, one_line};

const MAX_TITLE_CHARS: usize = 200;
const MAX_SNIPPET_CHARS: usize = 500;
const MAX_URL_BYTES: usize = 2048;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub title: String,
    /// Always http or https.
    pub url: String,
    pub snippet: String,
    /// `YYYY-MM-DD`.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "iso_day")]
    #[ts(optional, as = "Option<String>")]
    pub published_at: Option<Date>,
}

fn iso_day<S: Serializer>(day: &Option<Date>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&day.unwrap_or_default())
}

fn tidy(text: &str, max_chars: usize) -> String {
    clip(&one_line(&text[..text.floor_char_boundary(max_chars * 16)]), max_chars)
}

impl Source {
    /// `None` for a row that is of no use: no web address, or text that was not UTF-8.
    pub fn new(title: &str, url: &str, snippet: &str) -> Option<Self> {
        let url = url.trim();
        let parsed = Url::parse(url).ok().filter(|parsed| matches!(parsed.scheme(), "http" | "https"))?;
        if url.len() > MAX_URL_BYTES || title.matches('\u{FFFD}').count() > 1 {
            return None;
        }
        // The engine's spelling is kept unless two programs could read it differently.
        let plain =
            url.starts_with(&parsed[..Position::AfterPort]) && url.bytes().all(|b| b.is_ascii_graphic() && b != b'\\');
        let title = tidy(title, MAX_TITLE_CHARS);
        Some(Self {
            title: if title.is_empty() { parsed.host_str()?.into() } else { title },
            url: if plain { url.into() } else { parsed.into() },
            snippet: tidy(snippet, MAX_SNIPPET_CHARS),
            published_at: None,
        })
    }

    /// Takes the date from the engine's own field, else from the start of the snippet.
    pub fn dated(mut self, field: &str, now: u64) -> Self {
        if let Some((day, rest)) = date::leading(&self.snippet, now) {
            (self.published_at, self.snippet) = (Some(day), rest.into());
        }
        self.published_at = date::printed(field, now).filter(|day| *day > date::EPOCH).or(self.published_at);
        self
    }

    /// The row, safe inside `[title](url)`. Look-alikes stand in for escapes, because DSH also shows titles as plain text.
    pub fn markdown_safe(&self) -> Self {
        let mut title = String::with_capacity(self.title.len());
        for (at, c) in self.title.char_indices() {
            let rest = &self.title[at + c.len_utf8()..];
            let harmless_tag =
                || rest.split_once('>').is_some_and(|(tag, _)| !tag.contains(['"', '\'', '`', '!', '?']));
            title.push(match c {
                '[' => '(',
                ']' => ')',
                '`' => '\'',
                '\\' if rest.is_empty() => '＼',
                '<' if !harmless_tag() => '‹',
                c => c,
            });
        }
        let mut url = String::with_capacity(self.url.len());
        for c in self.url.chars() {
            match c {
                '(' | ')' | '<' | '>' | '"' | '`' | '\\' | ' ' => url.push_str(&format!("%{:02X}", c as u8)),
                c => url.push(c),
            }
        }
        Self { title, url, ..self.clone() }
    }

    /// The same for two addresses of one page.
    fn page(&self) -> String {
        let url = self.url.split_once("://").map_or(&*self.url, |(_, rest)| rest);
        let url = url.strip_prefix("www.").unwrap_or(url);
        // A fragment is part of the address only in a single-page app's route.
        let url = url.split_once('#').filter(|(_, part)| !part.starts_with(['/', '!'])).map_or(url, |(page, _)| page);
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let tracks =
            |pair: &&str| ["utm_", "msockid=", "spm=", "gclid=", "fbclid="].iter().any(|name| pair.starts_with(name));
        let kept: Vec<&str> = query.split('&').filter(|pair| !tracks(pair)).collect();
        format!("{}?{}", path.trim_end_matches('/'), kept.join("&"))
    }
}

/// The rows in order, each page once. A later twin fills in what the first lacks.
pub fn merge(rows: impl IntoIterator<Item = Source>) -> Vec<Source> {
    let (mut pages, mut merged) = (Vec::new(), Vec::<Source>::new());
    for row in rows {
        let page = row.page();
        if let Some(at) = pages.iter().position(|seen| *seen == page) {
            let first = &mut merged[at];
            first.published_at = first.published_at.or(row.published_at);
            if first.snippet.is_empty() {
                first.snippet = row.snippet;
            }
        } else {
            pages.push(page);
            merged.push(row);
        }
    }
    merged
}
