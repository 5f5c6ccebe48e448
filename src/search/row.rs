//! One search result, cleaned.

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::{Position, Url};

use crate::base::date::{self, Order};
use crate::base::text::{clip, one_line};

const MAX_TITLE_CHARS: usize = 200;
pub const MAX_SNIPPET_CHARS: usize = 500;
const MAX_TEXT_CHARS: usize = 10_000;
const MAX_URL_BYTES: usize = 2048;

/// DSH, and so the shims, call it a source.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Source")]
pub struct Row {
    pub title: String,
    /// Always http or https.
    pub url: String,
    /// On one line.
    pub snippet: String,
    /// `YYYY-MM-DD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<String>")]
    pub published_at: Option<Date>,
    /// The id of the engine that found it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub engine: Option<String>,
    /// The page's text, where the engine gave it, for passages to be chosen from. It has lines, and may be Markdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<String>,
}

fn tidy(text: &str, max_chars: usize) -> String {
    clip(&one_line(&text[..text.floor_char_boundary(max_chars * 16)]), max_chars)
}

impl Row {
    /// `None` for a row that is of no use: no web address, or text that was not UTF-8.
    pub fn new(title: &str, url: &str, snippet: &str) -> Option<Self> {
        let url = url.trim();
        if url.len() > MAX_URL_BYTES || title.matches('\u{FFFD}').count() > 1 {
            return None;
        }
        let parsed = Url::parse(url).ok().filter(|parsed| matches!(parsed.scheme(), "http" | "https"))?;
        // The engine's spelling is kept unless two programs could read it differently.
        let plain =
            url.starts_with(&parsed[..Position::AfterPort]) && url.bytes().all(|b| b.is_ascii_graphic() && b != b'\\');
        let title = tidy(title, MAX_TITLE_CHARS);
        Some(Self {
            title: if title.is_empty() { parsed.host_str()?.into() } else { title },
            url: if plain { url.into() } else { parsed.into() },
            snippet: tidy(snippet, MAX_SNIPPET_CHARS),
            ..Self::default()
        })
    }

    /// Keeps the page's text, and starts the snippet from it if there is none.
    pub fn with_text(mut self, text: &str) -> Self {
        let text = text.trim();
        let text = text.char_indices().nth(MAX_TEXT_CHARS).map_or(text, |(end, _)| &text[..end]);
        if self.snippet.is_empty() {
            self.snippet = tidy(text, MAX_SNIPPET_CHARS);
        }
        self.text = (!text.is_empty()).then(|| text.replace(|c: char| c.is_control() && !"\n\t".contains(c), ""));
        self
    }

    /// Takes the date from the engine's own field, else from its stamp before the snippet.
    pub fn dated(self, field: &str, now: u64) -> Self {
        let row = self.unstamped(Order::MonthFirst, now);
        // The first day of 1970 is a missing date written as zero.
        let possible = |day: &Date| *day > date::EPOCH && *day <= date::latest_day(now);
        Self { published_at: date::printed(field, now).filter(possible).or(row.published_at), ..row }
    }

    /// Moves the date that the engine put before the snippet to `published_at`.
    pub fn unstamped(mut self, order: Order, now: u64) -> Self {
        if let Some((day, rest)) = date::stamped(&self.snippet, order, now) {
            (self.published_at, self.snippet) = (Some(day), rest.into());
        }
        self
    }

    /// The row as the model gets it, safe inside `[title](url)`. Look-alikes stand in for escapes, because DSH also
    /// shows titles as plain text.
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
        Self { title, url, snippet: self.snippet.clone(), published_at: self.published_at, ..Self::default() }
    }

    /// In lower case and Punycode.
    pub fn host(&self) -> &str {
        let authority = self.url.split(['/', '?', '#']).nth(2).unwrap_or_default();
        let host = authority.rsplit('@').next().unwrap_or(authority);
        host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(host, |(host, _)| host)
    }

    /// The address without its scheme, and apart from that the place in the page that it names.
    fn address(&self) -> (&str, &str) {
        let url = self.url.split_once("://").map_or(&*self.url, |(_, rest)| rest);
        let url = url.strip_prefix("www.").unwrap_or(url);
        match url.split_once('#') {
            // In a single-page app, this is the route to another page.
            Some((_, route)) if route.starts_with(['/', '!']) => (url, ""),
            // What follows `:~:` only says which words to highlight.
            Some((page, place)) => (page, place.split(":~:").next().unwrap_or(place)),
            None => (url, ""),
        }
    }

    /// The same for two addresses of one document.
    fn page(&self) -> String {
        let url = self.address().0;
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let tracks =
            |pair: &&str| ["utm_", "msockid=", "spm=", "gclid=", "fbclid="].iter().any(|name| pair.starts_with(name));
        let kept: Vec<&str> = query.split('&').filter(|pair| !tracks(pair)).collect();
        format!("{}?{}", path.trim_end_matches('/'), kept.join("&"))
    }

    /// Two places in one document are two results if each has a title of its own, as the methods of a class do.
    pub fn is_same_page(&self, other: &Self) -> bool {
        let same_place = self.address().1 == other.address().1 || self.title == other.title;
        same_place && self.page() == other.page()
    }

    /// Fills in what the row lacks from another row of the same page.
    pub fn absorb(&mut self, twin: Self) {
        self.published_at = self.published_at.or(twin.published_at);
        self.text = self.text.take().or(twin.text);
        if self.snippet.is_empty() {
            self.snippet = twin.snippet;
        }
    }
}

/// The rows in order, each page once. Each comes with a value, and `combine` adds a later twin's to the first's.
pub fn merge<T>(rows: impl IntoIterator<Item = (Row, T)>, mut combine: impl FnMut(&mut T, T)) -> Vec<(Row, T)> {
    let mut merged: Vec<(Row, T)> = Vec::new();
    for (row, value) in rows {
        match merged.iter_mut().find(|(first, _)| first.is_same_page(&row)) {
            Some((first, kept)) => {
                first.absorb(row);
                combine(kept, value);
            }
            None => merged.push((row, value)),
        }
    }
    merged
}
