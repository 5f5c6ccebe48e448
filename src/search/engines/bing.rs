//! Bing's result page.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use memchr::{memchr, memchr_iter};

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
    read_early_at: Some("</ol"),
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
    let items = html::items(reply, "b_results", "b_algo")?;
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
    let heading = html::element(bytes, "/h2", None)?;
    // The link is inside the heading or around it. The row's first link is the site's icon.
    let start = match html::tags(&bytes[heading.clone()]).find(|tag| tag.is("a")) {
        Some(link) => heading.start + link.at,
        None => html::tags(&bytes[..heading.start]).filter(|tag| tag.is("a")).last()?.at,
    };
    let link = &bytes[start..heading.end];
    // Building a tree costs more than all the rest, and most addresses hold nothing that needs one.
    let url = match html::raw_attribute(link, "href").filter(|raw| raw.contains("/ck/a?") || !raw.contains('&')) {
        Some(raw) => destination(&raw)?,
        None => destination(Part::parse(link).find("a")?.attr("href")?)?,
    };
    let inner = &bytes[start.max(heading.start)..heading.end];
    let title =
        html::plain(&inner[..html::tags(inner).find(|tag| tag.is("/a")).map_or(inner.len(), |tag| tag.at)], &[]);
    let below = &bytes[heading.end..];
    let snippet = html::element(below, "/p", None).map(|at| html::plain(&below[at], &["algoSlug_icon"]));
    Some(Source::new(&title, &url, &snippet.unwrap_or_default())?.dated("", now))
}

/// The `<base64url>` of `/ck/a?…&u=a1<base64url>`, where `&` may be written `&amp;`.
fn wrapped_in(link: &[u8]) -> Option<&[u8]> {
    let query = &link[memchr(b'?', link).filter(|at| link[..*at].ends_with(b"/ck/a"))?..];
    let names_it =
        |at: &usize| matches!(query[at.saturating_sub(2)..], [b'?' | b'&' | b';', b'u', b'=', b'a', b'1', ..]);
    let value = &query[memchr_iter(b'=', query).find(names_it)? + 3..];
    let end = value.iter().position(|byte| !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_'));
    Some(&value[..end.unwrap_or(value.len())])
}

fn unwrap(wrapped: &[u8]) -> Option<String> {
    String::from_utf8(URL_SAFE_NO_PAD.decode(wrapped).ok()?).ok()
}

/// Where a link leads. `None` for an advert, or a wrapper that cannot be decoded.
pub fn destination(href: &str) -> Option<String> {
    let url = wrapped_in(href.as_bytes()).map_or_else(|| Some(href.into()), unwrap)?;
    let address = &url[..memchr(b'?', url.as_bytes()).unwrap_or(url.len())];
    (!["bing.com/aclick", "bing.com/aclk", "bing.com/ck/a"].iter().any(|own| address.ends_with(own))).then_some(url)
}
