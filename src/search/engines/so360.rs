//! 360 Search (so.com), reachable in mainland China.

use scraper::{ElementRef, Html};

use super::html::{self, css};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service, messages};
use crate::base::date::printed;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::is_within;
use crate::search::row::Row;

/// It blocks an address after about five quick queries, and is known to read one `site:` only.
const SERVICE: Service = Service::at("https://www.so.com", Filters { sites: 1, ..Filters::NONE }).paced(1, 1000);
/// The parts of so.com that hold pages by people. The rest are its searches, AI answers and link wrappers.
const PUBLISHING: [&str; 4] = ["baike.so.com", "wenda.so.com", "wenku.so.com", "xinzhi.so.com"];
/// How the labels of a page's own date begin. Others, such as 活动时间, date an event.
const DATE_LABELS: [&str; 8] = ["发布", "发表", "发帖", "发贴", "提问", "回答", "更新", "上传"];

pub const ENGINE: Engine = Engine {
    limit: Limit::chars(100),
    read_early_at: Some("id=\"page\""),
    ..Engine::new("so360", "360 Search", Kind::Html, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let text = ask.keywords(ask.site_operators().filter(|_| ask.filters.honours_sites(ask.query)));
    ask.page("s").param("q", text).param("pn", "1").optional_param("adv_t", ask.recency(["d", "w", "m", "y"]))
}

fn read(reply: &Reply) -> Reading {
    reply.check_page_status()?;
    let list = html::list(reply, "ul", "result")?;
    let rows: Vec<Row> =
        list.select(css!("li.res-list")).take(MAX_ROWS).filter_map(|item| row(item, reply.now)).collect();
    if !rows.is_empty() {
        return Ok(rows);
    }
    let page = html::page(reply);
    let says = |selector, words| page.select(selector).any(|element| html::text(element).contains(words));
    if found_nothing(&page) {
        Ok(rows)
    } else if reply.body.is_empty() || says(css!("title"), "访问异常") {
        Err(Failure::new(Outcome::Blocked, messages::too_many_or_abroad()))
    } else {
        Err(unreadable(messages::no_list()))
    }
}

/// For `site:`, it shows its card about the site and an empty list in place of its usual notice.
fn found_nothing(page: &Html) -> bool {
    html::has(page, css!("#no-result, .no-result"))
        || (html::has(page, css!(".atom-webscan")) && !html::has(page, css!("li.res-list")))
}

/// 360's own cards (maps, videos, news boxes) have no `res-title`, and so are left out.
fn row(item: ElementRef, now: u64) -> Option<Row> {
    let link = item.select(css!("h3.res-title a")).next()?;
    let snippet = [css!(".best-ans, .so-ask-best"), css!(".res-desc, .res-list-summary"), css!(".res-rich")]
        .into_iter()
        .find_map(|body| item.select(body).next())
        .map(|body| html::text_without(body, |part| is_note(part) || is_clutter(part)));
    let url = ["data-mdurl", "data-url", "href"].into_iter().find_map(|name| link.attr(name))?;
    let row = Row::new(&html::text(link), url, &snippet.unwrap_or_default()).filter(|row| !is_own(row.host()))?;
    let notes = item.descendent_elements().filter(|part| is_note(*part)).map(html::text);
    let date = notes.map(|note| date_in(&note).to_string()).find(|date| printed(date, now).is_some());
    Some(row.dated(&date.unwrap_or_default(), now))
}

/// A line of counters and dates, or a date before the text.
fn is_note(part: ElementRef) -> bool {
    css!("[class*=gray], .info, .video-ext, p:has(> .gray ~ .gray)").matches(&part)
}

/// Addresses, pictures, labels, and links such as `更多>>`.
fn is_clutter(part: ElementRef) -> bool {
    css!(".res-linkinfo, .g-linkinfo, .pics, .res-comm-img, .g-c-darkgreen, .more-ans").matches(&part)
        || (part.value().name() == "a" && html::text(part).trim_end().ends_with(['>', '»']))
}

fn is_own(host: &str) -> bool {
    (is_within(host, "so.com") && !PUBLISHING.contains(&host)) || is_within(host, "n.cn")
}

/// What may be the date in a note such as `2个回答 - 提问时间：2023年6月7日` or `5小时前 -`.
fn date_in(note: &str) -> &str {
    let labelled = DATE_LABELS.iter().find_map(|label| {
        let (_, rest) = note.split_once(&format!("{label}时间")).or(note.split_once(&format!("{label}日期")))?;
        Some(rest.trim_start_matches([':', '：']))
    });
    labelled.unwrap_or(note).split_whitespace().next().unwrap_or_default()
}
