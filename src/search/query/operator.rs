//! Tells an operator from text that only looks like one.
//!
//! Pasted errors and code are full of `after:` and `site:`. An operator starts a word, has no space after its
//! colon, and has a value that can only be a site or a date. Everything else is searched for as it stands.

use chrono::NaiveDate as Date;

use super::period::{self, Period, Written};
use super::site::Site;
use super::words::quoted;

pub enum Operator {
    Sites(Vec<Site>),
    NotSites(Vec<Site>),
    From(Date),
    To(Date),
    /// Written as a date, but there is no such day.
    ImpossibleDate,
}

/// After one of these, `after:5m` is a wait.
const WAITS: [&str; 7] = ["retry", "retrying", "again", "out", "timeout", "expires", "expire"];
/// Before one of these, `after:2000` is an amount.
const UNITS: [&str; 10] = ["ms", "s", "sec", "secs", "seconds", "millis", "milliseconds", "bytes", "毫秒", "秒"];

impl Operator {
    /// The operator that starts `text`, and its length. `before` is the text that leads up to it.
    pub fn find(before: &str, text: &str, today: Date) -> Option<(Self, usize)> {
        // Chinese is typed without spaces, so an operator may follow any character outside ASCII.
        before.chars().next_back().is_none_or(|c| !c.is_ascii() || " (,|".contains(c)).then_some(())?;
        let (name, rest) = ["site", "-site", "after", "before"].into_iter().find_map(|name| {
            let (head, rest) = text.split_at_checked(name.len())?;
            Some((name, rest.strip_prefix([':', '：']).filter(|_| head.eq_ignore_ascii_case(name))?))
        })?;
        let is_site = name.ends_with("site");
        let (value, after) = match quoted(rest) {
            Some(length) => (unquote(&rest[..length]), &rest[length..]),
            None => rest.split_at(if is_site { sites_length(rest) } else { period::length(rest) }),
        };
        let operator = if is_site {
            let sites = value.split([',', '|']).filter(|part| !part.is_empty()).map(Site::parse);
            let sites = sites.collect::<Option<Vec<_>>>().filter(|sites| !sites.is_empty())?;
            if name == "site" { Self::Sites(sites) } else { Self::NotSites(sites) }
        } else {
            match period_meant(before, value, after, today)? {
                None => Self::ImpossibleDate,
                Some(period) if name == "after" => Self::From(period.first_day()),
                Some(period) => Self::To(period.last_day_before()),
            }
        };
        Some((operator, text.len() - after.len()))
    }
}

fn unquote(phrase: &str) -> &str {
    let mut chars = phrase.chars();
    chars.next();
    chars.next_back();
    chars.as_str()
}

/// How much of `text` is a list of sites, without the prose that may follow it unspaced.
fn sites_length(text: &str) -> usize {
    let word = text.split([' ', ')', '）', '，', '。', '、', '；', '？']).next().unwrap_or_default();
    let (ascii, others) = word.split_at(word.find(|c: char| !c.is_ascii()).unwrap_or(word.len()));
    let ends_a_domain = ascii.contains('.')
        && ascii.ends_with(|c: char| c.is_ascii_alphabetic())
        && !others.contains('.')
        && !ascii.replace("//", "").contains('/');
    let list = if ends_a_domain { ascii } else { word };
    let sites = list.split_inclusive([',', '|']);
    sites.take_while(|part| Site::parse(part.trim_end_matches([',', '|'])).is_some()).map(str::len).sum()
}

/// `None` if `value` is not meant as a date here; within that, `None` if there is no such date.
fn period_meant(before: &str, value: &str, after: &str, today: Date) -> Option<Option<Period>> {
    let among = |word: Option<&str>, list: &[&str]| {
        word.is_some_and(|word| list.contains(&&*word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()))
    };
    let (previous, next) = (before.split_whitespace().next_back(), after.split_whitespace().next());
    // A certificate is valid from `Not Before` to `Not After`.
    if among(previous, &["not"]) {
        return None;
    }
    match period::read(value, today)? {
        Written::Span(_) if among(previous, &WAITS) => None,
        Written::Year(_) if among(next, &UNITS) => None,
        Written::Span(period) | Written::Year(period) => Some(Some(period)),
        Written::Date(period) => Some(period),
    }
}
