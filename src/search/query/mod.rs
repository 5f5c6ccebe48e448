//! A query: its words, and the `site:`, `-site:`, `after:` and `before:` operators taken out of them.

mod market;
mod site;

use chrono::NaiveDate as Date;
pub use market::Market;
use serde::Serialize;
pub use site::{Site, is_within};
use ts_rs::TS;

use super::date::Period;
use super::row::Source;
use crate::base::error::{Error, Result};
use crate::base::text::one_line;

const MAX_CHARS: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Query {
    /// Empty when the query is operators alone.
    pub text: String,
    pub sites: Vec<Site>,
    pub excluded: Vec<Site>,
    /// The first and last day wanted.
    pub from: Option<Date>,
    pub to: Option<Date>,
}

/// A [`Query`] as the page shows it.
#[derive(Serialize, TS)]
pub struct ParsedQuery {
    text: String,
    sites: Vec<String>,
    excluded: Vec<String>,
    from: Option<String>,
    to: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Site,
    NotSite,
    After,
    Before,
}

const OPERATORS: [(&str, Operator); 4] =
    [("site", Operator::Site), ("-site", Operator::NotSite), ("after", Operator::After), ("before", Operator::Before)];

fn refuse(why: String) -> Error {
    Error::new(400, "BAD_QUERY", why)
}

/// The length of the quoted phrase that starts `text`. A quote that is never closed is an ordinary character.
fn quoted(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = match open {
        '"' | '`' => open,
        '“' => '”',
        '「' => '」',
        _ => return None,
    };
    Some(open.len_utf8() + text[open.len_utf8()..].find(close)? + close.len_utf8())
}

/// The operator that starts `text`, its value, and the length of both.
fn operator(text: &str) -> Option<(Operator, &str, usize)> {
    let (name, operator) = OPERATORS
        .iter()
        .find(|(name, _)| text.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name)))?;
    let after_colon = text[name.len()..].strip_prefix([':', '：'])?;
    let rest = after_colon.trim_start();
    let spaced = rest.len() < after_colon.len();
    let is_site = matches!(operator, Operator::Site | Operator::NotSite);
    let (value, length) = match quoted(rest) {
        Some(length) => (rest[..length].trim_matches(['"', '`', '“', '”', '「', '」']), length),
        None => {
            let value = if is_site { Site::value_in(rest) } else { Period::value_in(rest) };
            (value, value.len())
        }
    };
    // `after:save` and `the site: it is down` are prose, not mistyped operators.
    let meant = match (is_site, spaced) {
        (true, true) => value.contains('.') && Site::parse(value).is_some(),
        (true, false) => !value.is_empty(),
        (false, true) => Period::parse(value).is_some(),
        (false, false) => value.starts_with(char::is_numeric),
    };
    meant.then_some((*operator, value, text.len() - rest.len() + length))
}

/// Stands where an operator was, until the `OR`s and brackets around it have gone too.
const HOLE: &str = "\0";

fn close_holes(text: &str) -> String {
    let mut words: Vec<&str> = Vec::new();
    let joins = |word: &&str| matches!(*word, "OR" | "AND" | "|" | "," | "，" | "、");
    for word in text.split_whitespace() {
        let after_hole = words.last() == Some(&HOLE);
        if word == HOLE {
            while words.pop_if(|last| joins(&&**last) || *last == HOLE).is_some() {}
            words.push(HOLE);
        } else if after_hole && matches!(word, ")" | "）") && matches!(words[..], [.., "(" | "（", _]) {
            words.remove(words.len() - 2);
        } else if !(after_hole && joins(&word)) {
            words.push(word);
        }
    }
    words.retain(|word| *word != HOLE);
    words.join(" ")
}

impl Query {
    pub fn parse(raw: &str) -> Result<Self> {
        if raw.chars().nth(MAX_CHARS).is_some() {
            return Err(refuse("the query is over 2,000 characters; search for its key words".into()));
        }
        let raw = one_line(raw);
        if raw.is_empty() {
            return Err(refuse("the query is blank".into()));
        }
        let mut query = Self::default();
        let (mut text, mut rest) = (String::new(), raw.as_str());
        let mut range = Vec::new();
        while let Some(next) = rest.chars().next() {
            // Chinese is typed without spaces, so an operator may follow any non-ASCII character.
            let starts_word = text.chars().next_back().is_none_or(|c| !c.is_ascii() || " (,|".contains(c));
            let length = match operator(rest).filter(|_| starts_word) {
                Some((operator, value, length)) => {
                    query.apply(operator, value).map_err(|why| refuse(format!("`{}` {why}", &rest[..length])))?;
                    if matches!(operator, Operator::After | Operator::Before) {
                        range.push(&rest[..length]);
                    }
                    text.extend([" ", HOLE, " "]);
                    length
                }
                None => {
                    let length = quoted(rest).unwrap_or(next.len_utf8());
                    text.push_str(&rest[..length]);
                    length
                }
            };
            rest = &rest[length..];
        }
        if query.from.zip(query.to).is_some_and(|(from, to)| from > to) {
            return Err(refuse(format!("the date range `{}` is reversed: it ends before it starts", range.join(" "))));
        }
        query.text = close_holes(&text);
        Ok(query)
    }

    fn apply(&mut self, operator: Operator, value: &str) -> Result<(), &'static str> {
        let period = || Period::parse(value).ok_or("is not a real date; write it like 2026-01-05, 2026-01 or 2026");
        match operator {
            Operator::After => self.from = self.from.max(Some(period()?.first_day())),
            Operator::Before => self.to = self.to.into_iter().chain([period()?.last_day_before()]).min(),
            Operator::Site | Operator::NotSite => {
                let list = if operator == Operator::Site { &mut self.sites } else { &mut self.excluded };
                for part in value.split([',', '|']).filter(|part| !part.is_empty()) {
                    let site = Site::parse(part).ok_or("is not a site; write it like site:example.com")?;
                    if !list.contains(&site) {
                        list.push(site);
                    }
                }
            }
        }
        Ok(())
    }

    pub fn has_dates(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Whether a row passes the filters. One without a date passes the date filter.
    pub fn admits(&self, row: &Source) -> bool {
        let in_range = |day: Date| self.from.is_none_or(|from| from <= day) && self.to.is_none_or(|to| day <= to);
        let on_site = || {
            url::Url::parse(&row.url).is_ok_and(|url| {
                (self.sites.is_empty() || self.sites.iter().any(|site| site.holds(&url)))
                    && !self.excluded.iter().any(|site| site.holds(&url))
            })
        };
        row.published_at.is_none_or(in_range) && ((self.sites.is_empty() && self.excluded.is_empty()) || on_site())
    }

    pub fn view(&self) -> ParsedQuery {
        let names = |sites: &[Site]| sites.iter().map(Site::to_string).collect();
        ParsedQuery {
            text: self.text.clone(),
            sites: names(&self.sites),
            excluded: names(&self.excluded),
            from: self.from.map(|day| day.to_string()),
            to: self.to.map(|day| day.to_string()),
        }
    }
}
