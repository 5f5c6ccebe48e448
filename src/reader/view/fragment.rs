//! What the fragment of an address asks of its page. This is the only place where one is parsed.

use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use super::parts::PART_BYTES;

/// Fields are joined by `&`: `#all&find=licence`, `#/guide&part=2`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fragment {
    /// The fragment that the page's own scripts read, as it was written: `/guide?id=setup`, `!/guide`.
    pub route: Option<String>,
    /// All the visible text is wanted, and not only the main text.
    pub all: bool,
    pub target: Target,
    /// Which part of the target, from 1.
    pub part: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    Whole,
    /// `find=words`, or a browser's `:~:text=words`.
    Find(String),
    /// `page=7` or `page=7-9`, of a PDF.
    Pages(RangeInclusive<usize>),
    /// `L10` or `L10-L40`.
    Lines(RangeInclusive<usize>),
    /// An element's id or a heading's anchor, percent-decoded.
    Id(String),
}

/// How much of a document that is converted page by page must be in its text to answer a fragment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Extent {
    /// From the first page, until the text has more than this many bytes.
    Start(usize),
    Pages(RangeInclusive<usize>),
    Whole,
}

/// What a PDF viewer takes from a fragment, and has no bearing on the text.
const VIEWER_KEYS: [&str; 6] = ["zoom", "view", "pagemode", "toolbar", "navpanes", "scrollbar"];
/// Their values are words, which may hold `&` and `#` themselves.
const FIND_KEYS: [&str; 2] = ["find", "search"];

impl Fragment {
    /// `fragment` is what follows the first `#`. Any text is some fragment.
    pub fn parse(fragment: &str) -> Self {
        let (plain, directives) = fragment.split_once(":~:").unwrap_or((fragment, ""));
        let mut parsed = Self::default();
        for field in fields(plain.trim()).into_iter().chain(fields(directives).into_iter().skip(1)) {
            parsed.take(field);
        }
        let quoted = fields(directives).first().map(|directives| quoted_words(directives));
        if let Some(words) = quoted.filter(|words| !words.is_empty()) {
            parsed.target = Target::Find(words);
        }
        parsed
    }

    /// The fragment of `address`, which need not have one.
    pub fn of_address(address: &str) -> Self {
        Self::parse(address.split_once('#').map_or("", |(_, fragment)| fragment))
    }

    pub fn extent(&self) -> Extent {
        match &self.target {
            Target::Whole => Extent::Start(self.part.unwrap_or(1).saturating_mul(PART_BYTES)),
            Target::Pages(pages) => Extent::Pages(pages.clone()),
            Target::Find(_) | Target::Lines(_) | Target::Id(_) => Extent::Whole,
        }
    }

    fn take(&mut self, field: &str) {
        let (key, value) = key_and_value(field);
        match (key.as_str(), value) {
            ("", _) => {}
            ("all", None) => self.all = true,
            ("part", Some(number)) if number.parse::<usize>().is_ok() => self.part = number.parse().ok(),
            ("page", Some(pages)) if let Some(pages) = range(pages, "") => self.target = Target::Pages(pages),
            ("nameddest", Some(name)) => self.target = Target::Id(decode(name)),
            (key, Some(words)) if FIND_KEYS.contains(&key) => self.target = Target::Find(form_words(words)),
            (key, Some(_)) if VIEWER_KEYS.contains(&key) => {}
            _ if field.starts_with(['/', '!']) => {
                // Docsify names a heading after the route, and other routers after a second `#`.
                let heading = field.split_once("?id=").or_else(|| field.split_once('#'));
                self.target = heading.map_or(Target::Whole, |(_, id)| Target::Id(decode(id)));
                self.route = Some(field.into());
            }
            _ => self.target = range(field, "L").map_or_else(|| Target::Id(decode(field)), Target::Lines),
        }
    }
}

fn key_and_value(field: &str) -> (String, Option<&str>) {
    let (key, value) = field.split_once('=').map_or((field, None), |(key, value)| (key, Some(value)));
    (key.to_ascii_lowercase(), value)
}

/// Cuts only before a field that we know, since an id, a route or a question may have a `&` or a `#` of its own.
/// A second `#` is taken because a model adds `#find=` to an address that has a fragment already.
fn fields(text: &str) -> Vec<&str> {
    let is_known = |piece: &str| match key_and_value(piece) {
        (key, None) => key == "all",
        (key, Some(_)) => [&["part", "page", "nameddest"][..], &FIND_KEYS, &VIEWER_KEYS].concat().contains(&&*key),
    };
    let (mut fields, mut start, mut at) = (Vec::new(), 0, 0);
    for piece in text.split(['&', '#']) {
        // `/list?sort=new&page=2` is all route.
        let is_routes_own = text[start..].starts_with(['/', '!']) && piece.starts_with("page=");
        if at > 0 && is_known(piece) && !is_routes_own {
            fields.push(&text[start..at - 1]);
            start = at;
        }
        at += piece.len() + 1;
    }
    fields.push(&text[start..]);
    fields
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// A `+` stands for a space, as in a form, unless the words have spaces or it is one of the two in `c++`.
fn form_words(value: &str) -> String {
    let has_spaces = value.contains(' ') || value.contains("%20");
    let spaced = if has_spaces { value.into() } else { value.replace("++", "%2B%2B").replace('+', " ") };
    decode(&spaced).trim().into()
}

/// The words of each `text=[prefix-,]start[,end][,-suffix]`.
fn quoted_words(directives: &str) -> String {
    let pieces =
        directives.split('&').filter_map(|directive| directive.strip_prefix("text=")).flat_map(|text| text.split(','));
    let words: Vec<String> = pieces.map(|piece| decode(piece.trim_matches('-'))).collect();
    words.join(" ").trim().into()
}

/// `7` or `7-9`; with the `mark` `L`, `L10-L40`, `L10-40` or, with columns, `L10C5-L40C2`.
fn range(text: &str, mark: &str) -> Option<RangeInclusive<usize>> {
    let number = |text: &str| {
        let (line, column) = text.split_once('C').unwrap_or((text, "1"));
        column.parse::<usize>().ok().and(line.parse::<usize>().ok())
    };
    let text = text.strip_prefix(mark)?;
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (number(first)?, number(last.strip_prefix(mark).unwrap_or(last))?);
    Some(first.min(last)..=first.max(last))
}
