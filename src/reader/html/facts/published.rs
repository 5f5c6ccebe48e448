//! The day on which a page was published. Date filters act on it, so no date is better than a guess.

use std::ops::Range;

use chrono::{Datelike, NaiveDate as Date};
use html5ever::local_name as name;

use crate::base::date::{Order, day_in_china, printed};
use crate::base::text::starts_with_any;
use crate::reader::html::dom::has_class;
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::outline::{Block, Container, Outline};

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

const PUBLISHED: [&str; 10] =
    ["publish", "posted", "veröffentlicht", "publié", "publica", "发表", "发布", "發布", "公開", "投稿"];
/// A sentence or a label with one of those or these dates the page, where another may name the day of any event.
const STAMP_WORDS: [&str; 10] =
    ["this page", "modified", "updated", "created", "written", "本页", "更新", "修改", "创建", "上传"];

/// A byline is at most this long, and this many blocks before or after the title.
const BYLINE_LENGTH: usize = 160;
const BEFORE_TITLE: usize = 2;
const AFTER_TITLE: usize = 8;
const LABEL_BYTES: usize = 32;

pub fn find(head: &Head, outline: &Outline, title: Option<usize>) -> Option<Date> {
    let calendar = Calendar::of(head, outline);
    let declared = PROPERTIES.iter().filter_map(|name| head.property(name));
    let linked = head.linked_data.iter().filter_map(|json| linked_date(json));
    let stated = declared.chain(linked).find_map(|text| calendar.date_in(text));
    stated
        .or_else(|| scripted(head))
        .or_else(|| byline(head, outline, title?, calendar))
        .or_else(|| calendar.date_in(head.first_time.filter(|_| head.is_thread)?))
        .or_else(|| only_stamp(head, outline, calendar))
}

pub fn is_membership(line: &str) -> bool {
    MEMBERSHIP.iter().any(|words| line.contains(words))
}

/// WeChat fills its byline in by script, from the time as text or in seconds.
fn scripted(head: &Head) -> Option<Date> {
    let value = |name: &str| {
        let after = head.scripts.iter().find_map(|script| Some(script.split_once(name)?.1))?;
        after.strip_prefix(['"', '\''])?.split(['"', '\'']).next()
    };
    let in_seconds = || Some(day_in_china(u64::from(value("var ct = ")?.parse::<u32>().ok()?) * 1000));
    let is_wechat = head.address.contains("weixin.qq.com") || head.property("og:site_name") == Some("微信公众平台");
    is_wechat.then(|| value("var createTime = ").and_then(|text| Calendar::ANY.date_in(text)).or_else(in_seconds))?
}

/// JSON-LD is often invalid JSON, so the value is cut out of it. That of a review or comment is not the page's.
fn linked_date(json: &str) -> Option<&str> {
    let (before, after) = json.split_once("\"datePublished\"")?;
    (!before.contains("\"Review\"")).then(|| after.split('"').nth(1))?
}

fn byline(head: &Head, outline: &Outline, title: usize, calendar: Calendar) -> Option<Date> {
    let blocks = &outline.blocks;
    let is_short = |at: &usize| blocks[*at].length <= BYLINE_LENGTH;
    let is_in_menu =
        |at: &usize| outline.around(blocks[*at].container).any(|at| outline.containers[at].tag_hints.has(Hint::Menu));
    let after = (title + 1..blocks.len()).take(AFTER_TITLE).take_while(is_short);
    let before = (0..title).rev().take(BEFORE_TITLE).filter(|at| is_short(at) && !is_in_menu(at));
    let lines = after.chain(before).filter(|at| !is_of_other_page(outline, &blocks[*at]));
    // A sentence that names a day is content.
    let is_byline = |text: &str| !text.ends_with(['.', '。']) && !is_membership(text) && !dates_an_event(head, text);
    let mut lines = lines.map(|at| (&blocks[at], with_label(blocks, at))).filter(|(_, line)| is_byline(line));
    // The day of an update may come first.
    let labelled = |(_, line): (_, String)| {
        PUBLISHED.iter().find_map(|label| calendar.date_in(line.to_lowercase().split_once(label)?.1))
    };
    lines.clone().find_map(labelled).or_else(|| {
        lines.find_map(|(block, _)| {
            let is_dated = (block.hints | outline.containers[block.container].hints).has(Hint::Date);
            calendar.date_in(block.text()).or_else(|| calendar.date_in(head.first_time.filter(|_| is_dated)?))
        })
    })
}

/// A block's text, after that of the block before if this is its label.
fn with_label(blocks: &[Block], at: usize) -> String {
    let label =
        blocks[..at].last().map(Block::text).filter(|text| text.len() <= LABEL_BYTES && text.ends_with([':', '：']));
    format!("{}{}", label.unwrap_or_default(), blocks[at].text())
}

/// As in `Deadline: 3 May 2024`: the line is one label and a date, and the label is not one of a page's dates.
fn dates_an_event(head: &Head, line: &str) -> bool {
    // Only in these languages are the labels of a page's dates known.
    if head.language.is_some_and(|language| !language.is_empty() && !starts_with_any(language, &["en", "zh"])) {
        return false;
    }
    let Some((label, value)) = line.split_once([':', '：']).filter(|(label, _)| label.len() <= LABEL_BYTES) else {
        return false;
    };
    let is_plain = ["date", "time", "on", "日期", "时间", "時間"].contains(&&*label.trim().to_lowercase());
    let starts_with_date = candidates(value).any(|date| value.trim_start().starts_with(date));
    starts_with_date && !is_plain && !label.contains(|c: char| c.is_ascii_digit()) && !is_of_page(label)
}

fn is_of_page(words: &str) -> bool {
    let words = words.to_lowercase();
    PUBLISHED.iter().chain(&STAMP_WORDS).any(|known| words.contains(known))
}

/// An entry of a list in a sidebar, such as that of the latest posts.
fn is_of_other_page(outline: &Outline, block: &Block) -> bool {
    let around = || outline.around(block.container).map(|at| &outline.containers[at]);
    let has_link = |item: &Container| outline.blocks[item.blocks.clone()].iter().take(4).any(|line| line.linked > 0);
    around().take(3).any(|item| item.is(name!("li")) && has_link(item))
        && around().any(|it| it.tag_hints.has(Hint::Sidebar))
}

/// Some blogs print the date under the post. Where there are several, they are other posts'.
fn only_stamp(head: &Head, outline: &Outline, calendar: Calendar) -> Option<Date> {
    let is_of_comment = |block: &Block| {
        outline.around(block.container).take(6).any(|at| has_class(outline.containers[at].element, &["comment"]))
    };
    let stamps = outline.blocks.iter().filter(|block| block.hints.has(Hint::Date) && block.length <= BYLINE_LENGTH);
    let stamps = stamps.filter(|block| !is_of_other_page(outline, block) && !is_of_comment(block));
    let is_stamp =
        |text: &&str| if text.ends_with(['.', '。']) { is_of_page(text) } else { !dates_an_event(head, text) };
    let mut dates = stamps.map(|block| block.text()).filter(is_stamp).filter_map(|text| calendar.date_in(text));
    dates.next().filter(|_| dates.next().is_none())
}

/// How a page writes dates in numbers. Where that is not known, `05/03/2024` is no date.
#[derive(Clone, Copy)]
pub struct Calendar(Option<Order>);

impl Calendar {
    /// For dates that say their own order, and for telling whether there is a date at all.
    pub const ANY: Self = Self(Some(Order::MonthFirst));

    /// By the page's other dates, such as `21/01/2024`, and else by its language.
    pub fn of(head: &Head, outline: &Outline) -> Self {
        let lines = outline
            .blocks
            .iter()
            .map(|block| block.text())
            .filter(|line| line.len() <= BYLINE_LENGTH && line.contains('/'));
        let mut proofs = lines.flat_map(candidates).filter_map(|date| match numbers(date)? {
            (13..=31, 1..=12, _) => Some(Order::DayFirst),
            (1..=12, 13..=31, _) => Some(Order::MonthFirst),
            _ => None,
        });
        match proofs.next() {
            Some(order) => Self(proofs.all(|other| other == order).then_some(order)),
            None => Self(order_by_language(head)),
        }
    }

    /// The first full date in a short text.
    pub fn date_in(self, text: &str) -> Option<Date> {
        let read = |date: &str| match numbers(date) {
            Some((first, second, year)) => {
                let is_dotted = date.contains('.') && self.0 != Some(Order::MonthFirst);
                let is_day_first = match () {
                    _ if first > 12 || first == second || is_dotted && second <= 12 => true,
                    _ if second > 12 => false,
                    _ if date.contains('.') => return None,
                    _ => self.0? == Order::DayFirst,
                };
                if is_day_first {
                    Date::from_ymd_opt(year, second, first)
                } else {
                    Date::from_ymd_opt(year, first, second)
                }
            }
            None => printed(date, 0),
        };
        candidates(&text[..text.floor_char_boundary(2 * BYLINE_LENGTH)])
            .filter_map(read)
            .find(|date| date.year() > 1990)
    }
}

/// English is written both ways, so it needs a country. Chinese, Japanese and Korean put the year first, so a date
/// that does not is a foreign one.
fn order_by_language(head: &Head) -> Option<Order> {
    let tags = [head.language, head.property("og:locale"), head.property("content-language")];
    let country = head.address.split('/').nth(2).and_then(|host| host.rsplit('.').next());
    let is_day_first_site = matches!(country, Some("uk" | "au" | "nz" | "ie" | "in"));
    let order = |tag: &str| {
        let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
        match tag.split('-').next()? {
            "zh" | "ja" | "ko" => None,
            "en" if tag == "en" => is_day_first_site.then_some(Order::DayFirst),
            // Themes say `en-US` wherever the site is.
            "en" if tag == "en-ca" || tag == "en-us" && is_day_first_site => None,
            _ => Some(Order::of_locale(&tag)),
        }
    };
    tags.into_iter().flatten().find_map(order)
}

/// The parts of a date that is two numbers and a year.
fn numbers(date: &str) -> Option<(u32, u32, i32)> {
    let mut parts = date.split(['/', '.', '-', ' ']).filter(|part| !part.is_empty());
    let mut next = |digits: Range<usize>| parts.next().filter(|part| digits.contains(&part.len()))?.parse::<u16>().ok();
    Some((next(1..3)?.into(), next(1..3)?.into(), next(4..5)?.into()))
}

/// The stretches of `text` around each year that may be a date.
fn candidates(text: &str) -> impl Iterator<Item = &str> {
    // Letters of the scripts that have spaces. Any other, such as the 年 in `2026年3月`, only parts the numbers.
    let kind = |c: char| (c.is_ascii_digit(), c.is_alphabetic() && c < '\u{530}');
    let (mut runs, mut last) = (Vec::<Range<usize>>::new(), (false, false));
    for (at, c) in text.char_indices() {
        match (kind(c), runs.last_mut()) {
            ((false, false), _) => {}
            (kind, Some(run)) if kind == last => run.end = at + c.len_utf8(),
            _ => runs.push(at..at + c.len_utf8()),
        }
        last = kind(c);
    }
    let is_year = |run: &Range<usize>| run.len() == 4 && matches!(text[run.clone()].parse(), Ok(1991..=2099));
    // The year is the first of three parts, or the last of three to five: `March 7th, 2026`, `7 de marzo de 2026`.
    let around = |year: usize| {
        [(Some(year), year + 2), (year.checked_sub(2), year), (year.checked_sub(3), year), (year.checked_sub(4), year)]
    };
    let stretches = (0..runs.len()).filter(|&at| is_year(&runs[at])).flat_map(around);
    let stretches: Vec<&str> =
        stretches.filter_map(|(first, last)| Some(&text[runs[first?].start..runs.get(last)?.end])).collect();
    stretches.into_iter()
}
