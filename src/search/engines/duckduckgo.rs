//! DuckDuckGo's page for browsers without JavaScript.

use url::form_urlencoded;

use super::html::{self, Part};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service};
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Source;

/// It blocks an address after about ten queries in a burst.
const SERVICE: Service = Service::at("https://html.duckduckgo.com", Filters::SITES).paced(2, 700);

pub const ENGINE: Engine =
    Engine { limit: Limit::chars(499), ..Engine::new("duckduckgo", "DuckDuckGo", Kind::Html, SERVICE, request, read) };

fn request(ask: &Ask) -> Request {
    // `!w` or `\w` would redirect the query to another site.
    let text = ask.text_with_sites();
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_matches('!').trim_start_matches('\\')).collect();
    let region = match ask.market().tag().as_str() {
        "zh-CN" => "cn-zh",
        "zh-TW" => "tw-tzh",
        "ja-JP" => "jp-jp",
        "ko-KR" => "kr-kr",
        _ => "wt-wt",
    };
    let mut form = form_urlencoded::Serializer::new(String::new());
    form.append_pair("q", &words.join(" ")).append_pair("b", "").append_pair("kl", region);
    if let Some(recency) = ask.recency(["d", "w", "m", "y"]) {
        form.append_pair("df", &recency);
    }
    ask.page("html/").header("referer", ask.at("").url).body("application/x-www-form-urlencoded", form.finish())
}

fn read(reply: &Reply) -> Reading {
    let page = reply.body;
    if reply.status == 202 {
        return Err(reply.refusal(Outcome::Blocked, "too many queries"));
    }
    reply.check_page_status()?;
    let starts: Vec<_> = html::tags(page).filter(|tag| tag.is("div") && tag.has("result")).take(MAX_ROWS).collect();
    let organic = html::spans(page, &starts, page.len()).into_iter().filter(|(tag, _)| !tag.has("result--ad"));
    let rows: Vec<Source> = organic.filter_map(|(_, bytes)| row(bytes, reply.now)).collect();
    let marked = |words: [&str; 2]| html::tags(page).any(|tag| words.iter().any(|word| tag.has(word)));
    if !rows.is_empty() || marked(["result--no-result", "no-results"]) {
        Ok(rows)
    } else if marked(["challenge-form", "anomaly-modal"]) {
        Err(Failure::new(Outcome::Blocked, "captcha"))
    } else {
        Err(unreadable("the page has no results list"))
    }
}

fn row(bytes: &[u8], now: u64) -> Option<Source> {
    let link_of = |class| html::element(bytes, "/a", Some(class));
    let title = Part::parse(&bytes[link_of("result__a")?]);
    let link = title.find("a")?;
    let href = link.attr("href")?;
    let url = match href.split_once("/l/?").filter(|(host, _)| host.is_empty() || host.ends_with("duckduckgo.com")) {
        Some((_, query)) => form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "uddg")?.1,
        None => href.into(),
    };
    if url.contains("duckduckgo.com/y.js") {
        return None;
    }
    let snippet = link_of("result__snippet")
        .or_else(|| html::element(bytes, "/div", Some("result__snippet")))
        .map(|at| html::plain(&bytes[at], &[]))
        .unwrap_or_default();
    // The date, when there is one, follows the address.
    let extras = html::element(bytes, "/div", Some("result__extras__url")).map(|at| &bytes[at]).unwrap_or_default();
    let address = html::element(extras, "/a", Some("result__url")).map(|at| &extras[at.end..]).unwrap_or_default();
    let date = html::element(address, "/span", None).map(|at| html::plain(&address[at], &[]));
    Some(Source::new(&html::text(link, &[]), &url, &snippet)?.dated(&date.unwrap_or_default(), now))
}
