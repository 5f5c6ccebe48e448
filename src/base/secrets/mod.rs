//! Keeps secrets out of outgoing queries and out of logs. A secret is known by its value, its form or the name before it,
//! never by looking random alone, so commit hashes, GUIDs and long identifiers pass.

mod escapes;
mod forms;
mod known;
mod named;
mod words;

use std::borrow::Cow;
use std::ops::Range;

use escapes::Unescaped;
pub use words::names_a_secret;

use super::env::Env;

/// What stands for a secret in a log.
pub const HIDDEN: &str = "(hidden)";
/// An address within JSON within JSON is escaped three times.
const MAX_ESCAPINGS: usize = 3;

/// What a text is for. A word taken out of a query spoils the search, while a log can spare one.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Query,
    Log,
}

impl Purpose {
    /// A shorter key is a placeholder, such as `ollama`, and a word that people search for.
    fn min_key_bytes(self) -> usize {
        match self {
            Self::Query => 8,
            Self::Log => 4,
        }
    }
}

/// The filter, with the values that it knows to be secret. The default knows none, and goes by form and name.
#[derive(Clone, Default)]
pub struct Secrets {
    values: Vec<String>,
}

impl Secrets {
    /// Knows what is now in DSH's store of keys, in the environment and in the `.env` files that DSH reads.
    pub fn of(env: &Env) -> Self {
        let mut secrets = Self::default().with(known::values(env));
        secrets.values.retain(|value| value.len() >= Purpose::Query.min_key_bytes());
        secrets
    }

    /// Also knows `values`, and their parts: each key of a list, a login's password, a header's token.
    pub fn with(mut self, values: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for value in values {
            self.values.extend(known::parts(value.as_ref()));
        }
        self.values.sort();
        self.values.dedup();
        self
    }

    /// `query` without its secrets. It is borrowed if it held none.
    pub fn scrub<'a>(&self, query: &'a str) -> Cow<'a, str> {
        match replace(query, self.find(query, Purpose::Query, MAX_ESCAPINGS), "") {
            Cow::Owned(rest) => rest.split_whitespace().collect::<Vec<_>>().join(" ").into(),
            whole => whole,
        }
    }

    /// `log` with [`HIDDEN`] for each secret. Give it whole, before it is cut: a private key spans lines.
    pub fn redact<'a>(&self, log: &'a str) -> Cow<'a, str> {
        replace(log, self.find(log, Purpose::Log, MAX_ESCAPINGS), HIDDEN)
    }

    fn find(&self, text: &str, purpose: Purpose, escapings: usize) -> Vec<Range<usize>> {
        let values = self.values.iter().filter(|value| value.len() >= purpose.min_key_bytes());
        let known = values.flat_map(|value| text.match_indices(value.as_str()).map(|(at, _)| at..at + value.len()));
        let mut found: Vec<_> = known.chain(forms::find(text, purpose)).chain(named::find(text, purpose)).collect();
        if let Some(inner) = Unescaped::of(text).filter(|_| escapings > 0) {
            found.extend(self.find(&inner.text, purpose, escapings - 1).into_iter().map(|range| inner.source(range)));
        }
        found
    }
}

/// Ranges that touch or overlap get one `mark`.
fn replace<'a>(text: &'a str, mut ranges: Vec<Range<usize>>, mark: &str) -> Cow<'a, str> {
    if ranges.is_empty() {
        return text.into();
    }
    ranges.sort_by_key(|range| range.start);
    let (mut kept, mut end) = (String::new(), None);
    for range in ranges {
        if end.is_none_or(|end| end < range.start) {
            kept.push_str(&text[end.unwrap_or(0)..range.start]);
            kept.push_str(mark);
        }
        end = end.max(Some(range.end));
    }
    (kept + &text[end.unwrap_or(0)..]).into()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
