//! 360 Search (so.com), reachable in mainland China.

use super::html::{self, Part};
use super::reply::{MAX_ROWS, unreadable};
use super::{Ask, Engine, Filters, Kind, Limit, Reading, Reply, Request, Service};
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Source;

/// It blocks an address after about five quick queries, and is known to read one `site:` only.
const SERVICE: Service = Service::at("https://www.so.com", Filters { sites: 1, ..Filters::NONE }).paced(1, 1000);

pub const ENGINE: Engine = Engine {
    limit: Limit::chars(100),
    read_early_at: Some("id=\"page\""),
    ..Engine::new("so360", "360 Search", Kind::Html, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let text = if ask.filters.honours_sites(ask.query) { ask.text_with_sites() } else { ask.text() };
    ask.page("s").param("q", text).param("pn", "1").optional_param("adv_t", ask.recency(["d", "w", "m", "y"]))
}

fn read(reply: &Reply) -> Reading {
    reply.check_page_status()?;
    let page = reply.body;
    let items = html::items(reply, "result", "res-list")?;
    let organic = items.iter().filter(|(tag, _)| tag.has("res-list"));
    let rows: Vec<Source> = organic.take(MAX_ROWS).filter_map(|(_, bytes)| row(bytes, reply.now)).collect();
    if !rows.is_empty() || html::tags(page).any(|tag| tag.has("no-result")) {
        return Ok(rows);
    }
    let title = html::element(page, "/title", None).map(|at| html::plain(&page[at], &[]));
    if page.is_empty() || title.is_some_and(|title| title.contains("访问异常")) {
        return Err(Failure::new(Outcome::Blocked, "too many queries, or an address outside China"));
    }
    Err(unreadable("the page has no results list"))
}

/// 360's own cards (maps, videos, news boxes) have no `res-title`, and so are left out.
fn row(bytes: &[u8], now: u64) -> Option<Source> {
    let heading = html::element(bytes, "/h3", Some("res-title"))?;
    let part = Part::parse(&bytes[heading.start..]);
    let link = part.find("a")?;
    let url = link.attr("data-mdurl").or(link.attr("href")).filter(|url| !url.contains("so.com/link?"))?;
    let body = ["res-desc", "res-list-summary", "best-ans", "res-rich"].iter().find_map(|class| part.find_class(class));
    let clutter = ["res-linkinfo", "g-linkinfo", "pics", "res-comm-img", "g-c-darkgreen"];
    let snippet = body.map(|body| html::text(body, &clutter)).unwrap_or_default();
    Some(Source::new(&html::text(link, &[]), url, &snippet)?.dated("", now))
}
