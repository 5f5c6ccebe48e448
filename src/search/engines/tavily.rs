//! Tavily, with a key or within its keyless allowance.

use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;

const SERVICE: Service = Service::at("https://api.tavily.com", Filters { sites: 100, excluded: 100, ..Filters::ALL });
const FIELDS: Fields =
    Fields { snippet: &["content"], text: &["raw_content", "content"], date: &["published_date"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    key: Key::optional(&["TAVILY_API_KEY"], "https://app.tavily.com", SERVICE),
    counts: Counts::up_to(20),
    ..Engine::new("tavily", "Tavily", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let request = match ask.key {
        Some(_) => ask.with_bearer("search"),
        None => ask.at("search").header("x-tavily-access-mode", "keyless"),
    };
    // It refuses a range that starts and ends on one day; the rows are filtered in any case.
    let last = ask.query.to.and_then(|day| if ask.query.from == Some(day) { day.succ_opt() } else { Some(day) });
    request.json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "search_depth": "basic",
        "include_domains": ask.hosts(),
        "exclude_domains": ask.excluded_hosts(),
        "start_date": ask.query.from,
        "end_date": last,
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    // Without a key, a spent allowance is described in the body, under any error status.
    let wait = body["error"]["retry_after_seconds"].as_f64();
    if reply.status >= 300 && (wait.is_some() || body["error"]["window"].is_string()) {
        return Err(reply.refusal(Outcome::RateLimited, &json::complaint(&body)).retry_after(wait));
    }
    if matches!(reply.status, 432 | 433) {
        return Err(reply.refusal(Outcome::Quota, &json::complaint(&body)));
    }
    FIELDS.results(reply, &body)
}
