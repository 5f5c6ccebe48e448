//! DuckDuckGo's page for browsers without JavaScript.

use scraper::ElementRef;
use url::form_urlencoded;

use super::html::{self, css};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service, messages};
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::Market;
use crate::search::row::Row;

/// It blocks an address after about ten queries in a burst.
const SERVICE: Service = Service::at("https://html.duckduckgo.com", Filters::SITES).paced(2, 700);

pub const ENGINE: Engine =
    Engine { limit: Limit::chars(499), ..Engine::new("duckduckgo", "DuckDuckGo", Kind::Html, SERVICE, request, read) };

/// The country and then the language, but for these.
fn region(market: Market) -> String {
    let irregular = match market.tag() {
        "ar-SA" => "xa-ar",
        "en-GB" => "uk-en",
        "he-IL" => "il-en",
        "hi-IN" => "in-en",
        "id-ID" => "id-en",
        "ja-JP" => "jp-jp",
        "ko-KR" => "kr-kr",
        "nb-NO" => "no-no",
        "sl-SI" => "sl-sl",
        "th-TH" => "th-en",
        "vi-VN" => "vn-en",
        "zh-HK" => "hk-tzh",
        "zh-TW" => "tw-tzh",
        _ => return format!("{}-{}", market.country().to_lowercase(), market.language()),
    };
    irregular.into()
}

fn request(ask: &Ask) -> Request {
    // `!w` or `\w` would redirect the query to another site.
    let text = ask.keywords_with_sites();
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_matches('!').trim_start_matches('\\')).collect();
    let form = form_urlencoded::Serializer::new(String::new())
        .append_pair("q", &words.join(" "))
        .append_pair("b", "")
        .append_pair("kl", &ask.query.market().map_or("wt-wt".into(), region))
        .extend_pairs(ask.recency(["d", "w", "m", "y"]).map(|recency| ("df", recency)))
        .extend_pairs(ask.query.safe.pick([Some("-2"), None, Some("1")]).map(|safe| ("kp", safe)))
        .finish();
    // As when its own form is sent. Without these it blocks sooner.
    ask.page("html/")
        .header("referer", ask.at("").url)
        .header("sec-fetch-dest", "document")
        .header("sec-fetch-mode", "navigate")
        .header("sec-fetch-site", "same-origin")
        .header("sec-fetch-user", "?1")
        .body("application/x-www-form-urlencoded", form)
}

fn read(reply: &Reply) -> Reading {
    if reply.status == 202 {
        return Err(reply.explained(Outcome::Blocked, messages::too_many_queries()));
    }
    reply.check_page_status()?;
    // The page is little more than its list.
    let page = html::page(reply);
    let organic = page.select(css!("div.result:not(.result--ad)"));
    let rows: Vec<Row> = organic.take(MAX_ROWS).filter_map(|item| row(item, reply.now)).collect();
    if !rows.is_empty() || html::has(&page, css!(".result--no-result, .no-results")) {
        Ok(rows)
    } else if html::has(&page, css!("#challenge-form, [class*=anomaly-modal]")) {
        Err(Failure::new(Outcome::Blocked, messages::captcha()))
    } else {
        Err(unreadable(messages::no_list()))
    }
}

fn row(item: ElementRef, now: u64) -> Option<Row> {
    let link = item.select(css!("a.result__a")).next()?;
    let href = link.attr("href")?;
    let url = match href.split_once("/l/?").filter(|(host, _)| host.is_empty() || host.ends_with("duckduckgo.com")) {
        Some((_, query)) => form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "uddg")?.1,
        None => href.into(),
    };
    // An advert, or another search of its own.
    if url.contains("duckduckgo.com/y.js") || url.contains("//duckduckgo.com/?") {
        return None;
    }
    let text = |selector| item.select(selector).next().map(html::text).unwrap_or_default();
    let row = Row::new(&html::text(link), &url, &text(css!(".result__snippet")))?;
    Some(row.dated(&text(css!(".result__url ~ span")), now))
}
