//! Bing's result page.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use scraper::ElementRef;
use url::Url;

use super::html::{self, css};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service, messages};
use crate::base::date::{Order, days_since_epoch};
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::is_within;
use crate::search::row::Row;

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
    let market = ask.market();
    ask.page("search")
        .param("q", ask.keywords_with_sites())
        .param("mkt", market.tag())
        .param("setlang", market.written_language())
        .optional_param("filters", dates)
        .optional_param("adlt", ask.query.safe.pick([Some("off"), None, Some("strict")]))
}

fn request(ask: &Ask) -> Request {
    search(ask).param("form", "QBRE")
}

fn read(reply: &Reply) -> Reading {
    reply.check_page_status()?;
    let list = html::list(reply, "ol", "b_results")?;
    let organic = list.select(css!("li.b_algo:not(.b_ad, .b_ad *, .b_ans *)"));
    let rows: Vec<Row> = organic.take(MAX_ROWS).filter_map(row).collect();
    if !rows.is_empty() || html::has(&list, css!("li.b_no")) {
        let order =
            rows.iter().find_map(|row| Order::proved_by(&row.snippet)).unwrap_or_else(|| page_order(reply.body));
        Ok(rows.into_iter().map(|row| row.unstamped(order, reply.now)).collect())
    } else if html::has(&html::page(reply), css!(".captcha, #b_captcha, .b_captcha, #turnstile-widget")) {
        Err(Failure::new(Outcome::Blocked, messages::captcha()))
    } else {
        Err(unreadable(messages::no_list()))
    }
}

/// Bing may answer in another market than the one asked for. It names that one at the top of the page.
fn page_order(page: &[u8]) -> Order {
    let head = String::from_utf8_lossy(&page[..page.len().min(8192)]);
    let locale = ["Mkt:\"", " lang=\""].iter().find_map(|name| head.split_once(name)?.1.split('"').next());
    locale.map_or(Order::MonthFirst, Order::of_locale)
}

fn row(item: ElementRef) -> Option<Row> {
    let heading = item.select(css!("h2")).next()?;
    // The link is inside the heading or around it. The row's first link is the site's icon.
    let inner = heading.select(css!("a[href]")).next();
    let link = inner.or_else(|| item.select(css!("a[href]:has(h2)")).next())?;
    // A card may hold its text in the first of some tabs, or in a plain block, and not in a paragraph.
    let snippet = [css!("p"), css!("[role=tabpanel], .tab-content > *"), css!("[class*=b_lineclamp], .b_snippet")]
        .into_iter()
        .flat_map(|holder| item.select(holder))
        .filter(|holder| row_around(*holder) == Some(item))
        .map(|holder| html::text_without(holder, |part| css!(".algoSlug_icon, .b_attribution").matches(&part)))
        .find(|text| !text.trim().is_empty());
    Row::new(&html::text(inner.unwrap_or(heading)), &destination(link.attr("href")?)?, &snippet.unwrap_or_default())
}

/// A row that leaves a list open has the rows after it inside it.
fn row_around(part: ElementRef) -> Option<ElementRef> {
    part.ancestors().filter_map(ElementRef::wrap).find(|outer| css!("li.b_algo").matches(outer))
}

fn path_within_bing(url: &Url) -> Option<&str> {
    url.host_str().is_some_and(|host| is_within(host, "bing.com")).then(|| url.path())
}

/// Where a link leads. `None` for an advert, another search of Bing's, or a wrapper that cannot be decoded.
pub fn destination(href: &str) -> Option<String> {
    let link = Url::parse("https://www.bing.com/ck/a").ok()?.join(href).ok()?;
    let target = if path_within_bing(&link) == Some("/ck/a") {
        let (_, wrapped) = link.query_pairs().find(|(name, _)| name == "u")?;
        String::from_utf8(URL_SAFE_NO_PAD.decode(wrapped.strip_prefix("a1")?.trim_end_matches('=')).ok()?).ok()?
    } else {
        href.into()
    };
    let is_own = |path: &str| ["/aclick", "/aclk", "/ck/a", "search"].iter().any(|own| path.ends_with(own));
    (!path_within_bing(&Url::parse(&target).ok()?).is_some_and(is_own)).then_some(target)
}
