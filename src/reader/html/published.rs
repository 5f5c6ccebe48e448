//! The day on which a page was published. Date filters act on it, so no date is better than a guess.

use chrono::{Datelike, NaiveDate as Date};

use super::head::Head;
use super::hints::DATE;
use super::outline::Outline;
use crate::base::date::printed;

const PROPERTIES: [&str; 13] = [
    "article:published_time",
    "datePublished",
    "og:published_time",
    "og:release_date",
    "bytedance:published_time",
    "citation_publication_date",
    "citation_date",
    "pubdate",
    "publishdate",
    "dc.date.issued",
    "dcterms.issued",
    "dateCreated",
    "date",
];

/// Forums print beside each post the day on which its author signed up.
const MEMBERSHIP: [&str; 6] = ["Joined", "Join Date", "Registered", "Member since", "注册时间", "加入于"];

/// A byline is at most this long, and this many blocks before or after the title.
const BYLINE_LENGTH: usize = 160;
const BEFORE_TITLE: usize = 2;
const AFTER_TITLE: usize = 8;

pub fn find(head: &Head, outline: &Outline, title: Option<usize>) -> Option<Date> {
    let declared = PROPERTIES.iter().filter_map(|name| head.property(name));
    let linked = head.linked_data.iter().filter_map(|json| linked_date(json));
    let first_post = || date_in(head.first_time.filter(|_| head.is_thread)?);
    let shown =
        || title.and_then(|title| byline(head, outline, title)).or_else(first_post).or_else(|| only_stamp(outline));
    declared.chain(linked).find_map(date_in).or_else(shown)
}

/// JSON-LD is often invalid JSON, so the value is cut out of it. That of a review or comment is not the page's.
fn linked_date(json: &str) -> Option<&str> {
    let (before, after) = json.split_once("\"datePublished\"")?;
    (!before.contains("\"Review\"")).then(|| after.split('"').nth(1))?
}

fn byline(head: &Head, outline: &Outline, title: usize) -> Option<Date> {
    let after =
        outline.blocks.iter().skip(title + 1).take(AFTER_TITLE).take_while(|block| block.length <= BYLINE_LENGTH);
    let before = outline.blocks[..title].iter().rev().take(BEFORE_TITLE).filter(|block| block.length <= BYLINE_LENGTH);
    // A sentence that names a day is content.
    let is_byline = |text: &str| !text.ends_with(['.', '。']) && !MEMBERSHIP.iter().any(|words| text.contains(words));
    after.chain(before).filter(|block| is_byline(block.text())).find_map(|block| {
        let is_dated = (block.hints | outline.containers[block.container].hints) & DATE != 0;
        date_in(block.text()).or_else(|| date_in(head.first_time.filter(|_| is_dated)?))
    })
}

/// Some blogs print the date under the post. Where there are several, they are other posts' or comments'.
fn only_stamp(outline: &Outline) -> Option<Date> {
    let stamps = outline.blocks.iter().filter(|block| block.hints & DATE != 0 && block.length <= BYLINE_LENGTH);
    let mut dates = stamps.filter_map(|block| date_in(block.text()));
    dates.next().filter(|_| dates.next().is_none())
}

/// The first full date in a short text.
fn date_in(text: &str) -> Option<Date> {
    let text = &text[..text.floor_char_boundary(2 * BYLINE_LENGTH)];
    let mut runs = Vec::new();
    let mut at = 0;
    for run in text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit() && a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
    {
        if run[0].is_ascii_alphanumeric() {
            runs.push(at..at + run.len());
        }
        at += run.len();
    }
    let is_year = |run: &std::ops::Range<usize>| run.len() == 4 && matches!(text[run.clone()].parse(), Ok(1991..=2099));
    // The year is the first of three parts, or the last of three or four: `March 7th, 2026`.
    let around = |year: usize| [(Some(year), year + 2), (year.checked_sub(2), year), (year.checked_sub(3), year)];
    (0..runs.len()).filter(|&at| is_year(&runs[at])).flat_map(around).find_map(|(first, last)| {
        printed(&text[runs[first?].start..runs.get(last)?.end], 0).filter(|date| date.year() > 1990)
    })
}
