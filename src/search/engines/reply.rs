//! An engine's reply, and what the readers of JSON replies share.

use serde_json::Value;

use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Source;

/// Rows beyond this are never wanted.
pub const MAX_ROWS: usize = 50;
/// Real replies hold a few thousand values; millions would take far more memory than their bytes.
const MAX_JSON_COMMAS: usize = 100_000;

/// The rows in the engine's order; none means that the engine said it found nothing.
pub type Reading = Result<Vec<Source>, Failure>;

pub struct Reply<'a> {
    pub status: u16,
    /// Names are in lower case.
    pub headers: &'a [(String, String)],
    pub body: &'a [u8],
    /// `false` while more is to come. The reader then fails unless all the rows are there.
    pub complete: bool,
    pub now: u64,
}

pub fn unreadable(why: &str) -> Failure {
    Failure::new(Outcome::Unreadable, why)
}

/// The first of the fields that holds text.
pub fn text<'a>(object: &'a Value, fields: &[&str]) -> &'a str {
    fields.iter().filter_map(|field| object[field].as_str()).find(|text| !text.trim().is_empty()).unwrap_or_default()
}

/// A code that may be a number or a string.
pub fn code(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// `Null` unless the bytes are JSON.
pub fn json(bytes: &[u8]) -> Value {
    let sane = memchr::memchr_iter(b',', bytes).count() <= MAX_JSON_COMMAS;
    sane.then(|| serde_json::from_slice(crate::base::text::without_bom(bytes)).ok()).flatten().unwrap_or_default()
}

/// Where an API keeps a row's parts. Of several names, the first with text is taken.
pub struct Fields {
    pub title: &'static str,
    pub url: &'static str,
    pub snippet: &'static [&'static str],
    pub date: &'static [&'static str],
}

impl Reply<'_> {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// `Retry-After` in seconds, whether it is a number or a date.
    pub fn retry_after(&self) -> Option<f64> {
        let value = self.header("retry-after")?.trim();
        value.parse().ok().or_else(|| {
            let at = chrono::DateTime::parse_from_rfc2822(value).ok()?;
            Some((at.timestamp_millis() - self.now as i64) as f64 / 1000.0)
        })
    }

    /// The failure that an error status stands for, in the vendor's `words`.
    pub fn refusal(&self, outcome: Outcome, words: &str) -> Failure {
        Failure::new(outcome, format!("HTTP {}{}{words}", self.status, if words.is_empty() { "" } else { ": " }))
    }

    /// Fails on an error status, read in the usual way.
    pub fn check_status(&self, words: &str) -> Result<(), Failure> {
        if self.status < 300 { Ok(()) } else { Err(self.refusal(Outcome::of_status(self.status), words)) }
    }

    /// As [`Self::check_status`], for a page: there is no key to be wrong.
    pub fn check_page_status(&self) -> Result<(), Failure> {
        match self.status {
            401..=403 => Err(self.refusal(Outcome::Blocked, "")),
            _ => self.check_status(""),
        }
    }

    /// Reads `list`. A missing one is no results if the reply is otherwise `recognised`.
    pub fn rows(&self, list: &Value, recognised: bool, fields: &Fields) -> Reading {
        let items = match list {
            Value::Array(items) => &items[..],
            Value::Null if recognised => &[],
            _ => return Err(unreadable("it is not the JSON that this engine sends")),
        };
        let row = |item: &Value| {
            let source =
                Source::new(text(item, &[fields.title]), text(item, &[fields.url]), text(item, fields.snippet))?;
            Some(source.dated(text(item, fields.date), self.now))
        };
        Ok(items.iter().filter_map(row).take(MAX_ROWS).collect())
    }
}
