//! An engine's reply, and the failures that all engines share.

use super::messages;
use crate::base::message::Message;
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Row;

/// Rows beyond this are never wanted.
pub const MAX_ROWS: usize = 50;

/// The rows in the engine's order; none means that the engine said it found nothing.
pub type Reading = Result<Vec<Row>, Failure>;

pub struct Reply<'a> {
    pub status: u16,
    /// Names are in lower case.
    pub headers: &'a [(String, String)],
    pub body: &'a [u8],
    /// `false` while more is to come. The reader then fails unless all the rows are there.
    pub complete: bool,
    pub now: u64,
}

pub fn unreadable(why: Message) -> Failure {
    Failure::new(Outcome::Unreadable, why)
}

/// The rows of a list's items. Items of which none makes a row are a changed format, not an empty result.
pub fn usable(items: impl IntoIterator<Item = Option<Row>>) -> Reading {
    let mut items = items.into_iter().peekable();
    let listed = items.peek().is_some();
    let rows: Vec<Row> = items.flatten().take(MAX_ROWS).collect();
    if listed && rows.is_empty() { Err(unreadable(messages::no_usable_rows())) } else { Ok(rows) }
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
        Failure::quoting(outcome, &format!("HTTP {}{}{words}", self.status, if words.is_empty() { "" } else { ": " }))
    }

    /// As [`Self::refusal`], where the vendor gives no words and we know the cause.
    pub fn explained(&self, outcome: Outcome, why: Message) -> Failure {
        Failure::new(outcome, messages::status(self.status, why))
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
}
