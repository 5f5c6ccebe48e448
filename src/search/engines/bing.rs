//! Bing's result page.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use url::form_urlencoded;

use super::html::{self, Part};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service};
use crate::search::date::days_since_epoch;
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Source;

pub const ENGINE: Engine = Engine {
    // Percent-encoded, this keeps the address near 2,000 characters.
    limit: Limit::bytes(600),
    needs_cookies: true,
    domain: Some("bing.com"),
    rows_end: Some("</ol"),
    // Dates are sent, but Bing often ignores them.
    ..Engine::new("bing", "Bing", Kind::Html, Service::at("https://www.bing.com", Filters::SITES), request, read)
};

/// What the page and the feed have in common. Sending `count` or `cc` brings decoys.
pub fn search(ask: &Ask) -> Request {
    let dates =
        ask.range().map(|(from, to)| format!("ex1:\"ez5_{}_{}\"", days_since_epoch(from), days_since_epoch(to)));
    ask.page("search")
        .param("q", ask.text_with_sites())
        .param("mkt", ask.market().tag())
        .param("setlang", ask.market().written_language())
        .optional_param("filters", dates)
}

fn request(ask: &Ask) -> Request {
    search(ask).param("form", "QBRE")
}

fn read(reply: &Reply) -> Reading {
    reply.check_page_status()?;
    let list = html::list(reply.body, "b_results", "b_algo");
    if !reply.complete && !list.as_ref().is_some_and(|list| list.closed) {
        return Err(unreadable("the page is incomplete"));
    }
    let items = list.map(|list| list.items).unwrap_or_default();
    let organic = items.iter().filter(|(tag, _)| tag.has("b_algo") && !tag.has("b_ad"));
    let rows: Vec<Source> = organic.take(MAX_ROWS).filter_map(|(_, bytes)| row(bytes, reply.now)).collect();
    if !rows.is_empty() || items.iter().any(|(tag, _)| tag.has("b_no")) {
        return Ok(rows);
    }
    Err(no_rows(reply.body))
}

/// Why a page has neither rows nor Bing's own "no results".
fn no_rows(page: &[u8]) -> Failure {
    let challenge =
        html::tags(page).any(|tag| ["captcha", "b_captcha", "turnstile-widget"].iter().any(|word| tag.has(word)));
    if challenge { Failure::new(Outcome::Blocked, "captcha") } else { unreadable("the page has no results list") }
}

fn row(bytes: &[u8], now: u64) -> Option<Source> {
    let heading = html::element(bytes, "/h2", |tag| tag.is("h2"))?;
    // The link is inside the heading or around it. The row's first link is the site's icon.
    let start = match html::tags(&bytes[heading.clone()]).find(|tag| tag.is("a")) {
        Some(_) => heading.start,
        None => html::tags(&bytes[..heading.start]).filter(|tag| tag.is("a")).last()?.at,
    };
    let title = Part::parse(&bytes[start..heading.end]);
    let url = destination(title.find("a")?.attr("href")?)?;
    let below = &bytes[heading.end..];
    let snippet = html::element(below, "/p", |tag| tag.is("p")).map(|at| html::plain(&below[at], &["algoSlug_icon"]));
    Some(Source::new(&html::text(title.find("h2")?, &[]), &url, &snippet.unwrap_or_default())?.dated("", now))
}

/// Unwraps `/ck/a?…&u=a1<base64url>`. `None` for an advert, or a link into Bing itself.
pub fn destination(href: &str) -> Option<String> {
    let (address, query) = href.split_once('?').unwrap_or((href, ""));
    let mut url = href.to_string();
    if address.ends_with("/ck/a") {
        let (_, wrapped) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "u")?;
        url =
            String::from_utf8(URL_SAFE_NO_PAD.decode(wrapped.strip_prefix("a1")?.trim_end_matches('=')).ok()?).ok()?;
    }
    let address = url.split('?').next()?;
    (!address.ends_with("bing.com/aclick") && !address.ends_with("bing.com/aclk")).then_some(url)
}
