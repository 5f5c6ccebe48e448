//! What an engine is asked, and the parts that its request is built from.

use chrono::{Datelike, NaiveDate as Date};
use url::Url;

use super::{Filters, Request};
pub use crate::base::browser::USER_AGENT;
use crate::base::date::{self, EPOCH};
use crate::search::query::{Market, Query, Site, as_keywords};

/// For the services that ask who is calling.
pub const PRODUCT: &str = "dsh-sextant";

/// The longest query that an engine takes.
#[derive(Clone, Copy)]
pub struct Limit {
    pub chars: usize,
    pub bytes: usize,
    pub words: usize,
}

impl Limit {
    pub const fn chars(chars: usize) -> Self {
        Self { chars, bytes: usize::MAX, words: usize::MAX }
    }

    pub const fn bytes(bytes: usize) -> Self {
        Self { bytes, ..Self::chars(usize::MAX) }
    }

    /// The start of `text` that fits, ending at a word or phrase boundary unless that would lose half of it.
    pub fn fit(self, text: &str) -> &str {
        let by_chars = text.char_indices().nth(self.chars).map_or(text.len(), |(at, _)| at);
        let by_words = text.match_indices(' ').nth(self.words.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let end = text.floor_char_boundary(by_chars.min(by_words).min(self.bytes));
        let breaks = |c: char| c == ' ' || "，。、；：？！".contains(c);
        if end == text.len() || text[end..].starts_with(breaks) {
            return &text[..end];
        }
        &text[..text[..end].rfind(breaks).filter(|at| at * 2 >= end).unwrap_or(end)]
    }

    fn less(self, text: &str) -> Self {
        Self {
            chars: self.chars.saturating_sub(text.chars().count()),
            bytes: self.bytes.saturating_sub(text.len()),
            words: self.words.saturating_sub(text.split_whitespace().count()),
        }
    }
}

pub struct Ask<'a> {
    pub query: &'a Query,
    pub base: &'a Url,
    pub key: Option<&'a str>,
    /// One of the engine's legal counts.
    pub count: usize,
    pub limit: Limit,
    pub filters: Filters,
    /// Random for the process, and then constant.
    pub session: u64,
    pub now: u64,
}

impl Ask<'_> {
    /// A request for `path` below the engine's address, which may have a path of its own.
    pub fn at(&self, path: &str) -> Request {
        let mut url = self.base.clone();
        url.set_path(&format!("{}/{path}", self.base.path().trim_end_matches('/')));
        Request { url, headers: Vec::new(), body: None }
    }

    /// As a browser would ask for a page.
    pub fn page(&self, path: &str) -> Request {
        self.at(path)
            .header("user-agent", USER_AGENT)
            .header("accept", "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8")
            .header("accept-language", self.market().accept_language())
    }

    pub fn with_bearer(&self, path: &str) -> Request {
        self.at(path).header("authorization", format!("Bearer {}", self.key.unwrap_or_default()))
    }

    /// For an engine that must be given one.
    pub fn market(&self) -> Market {
        self.query.market().unwrap_or(Market::ENGLISH)
    }

    /// The country that the user chose, for engines that tell the language from the words themselves.
    pub fn country(&self) -> Option<&'static str> {
        self.query.region.0.map(Market::country)
    }

    /// The words alone, for an engine that reads no operators. None takes an empty query, so operators alone are
    /// searched for as text.
    pub fn text(&self) -> String {
        let Query { text, sites, excluded, from, to, .. } = self.query;
        let stand_in = || match (&sites[..], from.or(*to)) {
            ([], Some(day)) => day.year().to_string(),
            ([], None) => excluded.iter().map(|site| format!("-site:{site}")).collect::<Vec<_>>().join(" "),
            _ => sites.iter().map(Site::prefix).collect::<Vec<_>>().join(" "),
        };
        self.limit.fit(&if text.is_empty() { stand_in() } else { text.clone() }).into()
    }

    /// The words for an engine that reads operators from the query, and as many of `operators` as fit.
    pub fn keywords(&self, operators: impl IntoIterator<Item = String>) -> String {
        let mut tail = String::new();
        for operator in operators {
            // The words keep at least a third of the room; the rows are filtered in any case.
            let longer = format!("{tail} {operator}");
            if longer.len() <= self.limit.chars.min(self.limit.bytes) / 3 * 2
                && longer.matches(' ').count() < self.limit.words / 3 * 2
            {
                tail = longer;
            }
        }
        let text = format!("{}{tail}", self.limit.less(&tail).fit(&as_keywords(&self.query.text)));
        if text.is_empty() { self.text() } else { text.trim_start().into() }
    }

    /// `site:` and `-site:` as engines write them. Leaving out a path with a `*` is left to us.
    pub fn site_operators(&self) -> impl Iterator<Item = String> {
        let any: Vec<String> = self.query.sites.iter().map(|site| format!("site:{}", site.prefix())).collect();
        let wanted = if any.len() > 1 { vec![format!("({})", any.join(" OR "))] } else { any };
        let excluded = self.query.excluded.iter().filter(|site| !site.has_wildcard());
        wanted.into_iter().chain(excluded.map(|site| format!("-site:{site}")))
    }

    pub fn keywords_with_sites(&self) -> String {
        self.keywords(self.site_operators())
    }

    /// The hosts to search within: all of them, or none if the engine cannot take them all.
    pub fn hosts(&self) -> Vec<&str> {
        let mut hosts: Vec<&str> = self.query.sites.iter().map(|site| &*site.host).collect();
        hosts.dedup();
        if hosts.len() <= self.filters.sites { hosts } else { Vec::new() }
    }

    /// The hosts to leave out, as many as the engine takes. Leaving out a path is left to us.
    pub fn excluded_hosts(&self) -> Vec<&str> {
        let room = if self.filters.mixed || self.hosts().is_empty() { self.filters.excluded } else { 0 };
        self.query.excluded.iter().filter(|site| site.path.is_empty()).map(|site| &*site.host).take(room).collect()
    }

    /// The date filter with both ends, from 1970 to `today` at most.
    pub fn range_until(&self, today: Date) -> Option<(Date, Date)> {
        let within = |day: Date| day.min(today).max(EPOCH);
        self.query
            .has_dates()
            .then(|| (within(self.query.from.unwrap_or(EPOCH)), within(self.query.to.unwrap_or(today))))
    }

    /// As [`Self::range_until`], up to the latest date that it is anywhere.
    pub fn range(&self) -> Option<(Date, Date)> {
        self.range_until(date::latest_day(self.now))
    }

    /// Of the names for the last day, week, month and year, the shortest that covers the date filter.
    pub fn recency(&self, names: [&str; 4]) -> Option<String> {
        let age = date::days_since_epoch(date::day_at(self.now)) - date::days_since_epoch(self.query.from?);
        names.into_iter().zip([0, 6, 27, 364]).find(|(_, days)| age <= *days).map(|(name, _)| name.into())
    }
}
