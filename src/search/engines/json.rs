//! What the readers of JSON replies share.

use serde_json::Value;

use super::messages;
use super::reply::{Reading, Reply, unreadable, usable};
use crate::base::text::without_bom;
use crate::search::outcome::Failure;
use crate::search::row::{MAX_SNIPPET_CHARS, Row};

/// Real replies hold a few thousand values; millions would take far more memory than their bytes.
const MAX_COMMAS: usize = 100_000;
/// Where vendors put the words of an error.
const COMPLAINTS: [&str; 8] =
    ["/error/message", "/error/detail", "/detail/error", "/message", "/msg", "/error_message", "/error", "/detail"];

/// `Null` unless the bytes are JSON.
pub fn parse(bytes: &[u8]) -> Value {
    let sane = memchr::memchr_iter(b',', bytes).count() <= MAX_COMMAS;
    sane.then(|| serde_json::from_slice(without_bom(bytes)).ok()).flatten().unwrap_or_default()
}

/// A field as text: a string or a number as it is, a list as paragraphs, anything else as nothing.
pub fn text(field: &Value) -> String {
    match field {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(parts) => parts.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n\n"),
        _ => String::new(),
    }
}

fn first_text<'a>(fields: impl IntoIterator<Item = &'a Value>) -> String {
    fields.into_iter().map(text).find(|text| !text.trim().is_empty()).unwrap_or_default()
}

/// The vendor's words for what went wrong.
pub fn complaint(body: &Value) -> String {
    first_text(COMPLAINTS.iter().filter_map(|path| body.pointer(path)))
}

/// Fails on an error status, read in the usual way and quoting the vendor.
pub fn check(reply: &Reply, body: &Value) -> Result<(), Failure> {
    reply.check_status(&complaint(body))
}

/// Whether `object` has one of `fields`, if only as null. Some APIs leave out an empty list, and are known by these.
pub fn has_any(object: &Value, fields: &[&str]) -> bool {
    fields.iter().any(|field| object.get(field).is_some())
}

/// The items of `list`. A missing one has none if the reply is otherwise `recognised`.
pub fn items(list: &Value, recognised: bool) -> Result<&[Value], Failure> {
    match list {
        Value::Array(items) => Ok(items),
        Value::Null if recognised => Ok(&[]),
        _ => Err(unreadable(messages::not_its_json())),
    }
}

/// Where an API keeps a row's parts. Of several names, the first with text is taken.
pub struct Fields {
    pub title: &'static str,
    pub url: &'static str,
    pub snippet: &'static [&'static str],
    /// The page's text. One that would fit a snippet is only a teaser, and the page is still worth reading.
    pub text: &'static [&'static str],
    pub date: &'static [&'static str],
}

impl Fields {
    pub const USUAL: Self = Self { title: "title", url: "url", snippet: &["snippet"], text: &[], date: &["date"] };

    pub fn row(&self, item: &Value, now: u64) -> Option<Row> {
        let field = |names: &[&str]| first_text(names.iter().map(|name| &item[name]));
        let mut row = Row::new(&field(&[self.title]), &field(&[self.url]), &field(self.snippet))?;
        let page = field(self.text);
        if page.chars().nth(MAX_SNIPPET_CHARS).is_some() {
            row = row.with_text(&page);
        }
        Some(row.dated(&field(self.date), now))
    }

    /// Reads `list`, as [`items`] finds it.
    pub fn rows(&self, list: &Value, recognised: bool, now: u64) -> Reading {
        usable(items(list, recognised)?.iter().map(|item| self.row(item, now)))
    }

    /// Reads a reply of the usual shape: rows under `results`, and errors by their status.
    pub fn results(&self, reply: &Reply, body: &Value) -> Reading {
        check(reply, body)?;
        self.rows(&body["results"], false, reply.now)
    }
}
