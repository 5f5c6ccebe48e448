//! A query: its words, the `site:`, `-site:`, `after:` and `before:` operators taken out of them, and the user's
//! choice of region and safe search.

mod market;
mod messages;
mod operator;
mod period;
mod safe;
mod site;
mod words;

use chrono::NaiveDate as Date;
pub use market::{Market, Region};
use operator::Operator;
pub use safe::Safe;
use serde::Serialize;
pub use site::{Site, is_public_suffix, is_within};
use ts_rs::TS;
pub use words::as_keywords;

use super::row::Row;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::text::one_line;

const MAX_CHARS: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Query {
    /// As typed, with its flags and quotes. Empty when the query is operators alone.
    pub text: String,
    pub sites: Vec<Site>,
    pub excluded: Vec<Site>,
    /// The first and last day wanted.
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub region: Region,
    pub safe: Safe,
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

fn refuse(why: Message) -> Error {
    Error::new(400, "BAD_QUERY", why)
}

/// Stands where an operator was, until the `OR`s and brackets around it have gone too.
const HOLE: &str = "\0";

fn close_holes(text: &str) -> String {
    let mut words: Vec<&str> = Vec::new();
    let joins = |word: &str| matches!(word, "OR" | "AND" | "|" | "," | "，" | "、");
    for word in text.split_whitespace() {
        let after_hole = words.last() == Some(&HOLE);
        if word == HOLE {
            while words.pop_if(|last| joins(last) || *last == HOLE).is_some() {}
            words.push(HOLE);
        } else if after_hole && matches!(word, ")" | "）") && matches!(words[..], [.., "(" | "（", _]) {
            words.remove(words.len() - 2);
        } else if !(after_hole && joins(word)) {
            words.push(word);
        }
    }
    words.retain(|word| *word != HOLE);
    words.join(" ")
}

fn add_new(list: &mut Vec<Site>, sites: Vec<Site>) {
    for site in sites {
        if !list.contains(&site) {
            list.push(site);
        }
    }
}

impl Query {
    /// `today` is the user's own day, from which `after:7d` counts.
    pub fn parse_on(raw: &str, today: Date) -> Result<Self> {
        if raw.chars().nth(MAX_CHARS).is_some() {
            return Err(refuse(messages::too_long()));
        }
        let raw = one_line(raw);
        if raw.is_empty() {
            return Err(refuse(messages::blank()));
        }
        let mut query = Self::default();
        let (mut text, mut rest) = (String::new(), raw.as_str());
        let mut range = Vec::new();
        while let Some(next) = rest.chars().next() {
            let Some((operator, length)) = Operator::find(&text, rest, today) else {
                let (kept, after) = rest.split_at(words::quoted(rest).unwrap_or(next.len_utf8()));
                text.push_str(kept);
                rest = after;
                continue;
            };
            let (typed, after) = rest.split_at(length);
            match operator {
                Operator::Sites(sites) => add_new(&mut query.sites, sites),
                Operator::NotSites(sites) => add_new(&mut query.excluded, sites),
                Operator::From(day) => {
                    query.from = query.from.max(Some(day));
                    range.push(typed);
                }
                Operator::To(day) => {
                    query.to = Some(query.to.map_or(day, |to| to.min(day)));
                    range.push(typed);
                }
                Operator::ImpossibleDate => return Err(refuse(messages::not_a_date(typed))),
            }
            text.extend([" ", HOLE, " "]);
            rest = after;
        }
        if query.from.zip(query.to).is_some_and(|(from, to)| from > to) {
            return Err(refuse(messages::reversed(range.join(" "))));
        }
        query.text = close_holes(&text);
        Ok(query)
    }

    /// The words that a page should have: all but those excluded.
    pub fn wanted_text(&self) -> String {
        words::split(&self.text).filter(|word| !words::is_exclusion(word)).collect::<Vec<_>>().join(" ")
    }

    /// `None` when neither the user nor the script of the words says.
    pub fn market(&self) -> Option<Market> {
        self.region.market_for(&self.text)
    }

    pub fn has_dates(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Whether a row passes the filters. One without a date passes the date filter.
    pub fn admits(&self, row: &Row) -> bool {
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
