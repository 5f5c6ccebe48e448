//! Tavily, with a key or within its keyless allowance.

use serde_json::json;

use super::reply::{self, Fields, text};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;

const SERVICE: Service = Service::at("https://api.tavily.com", Filters { sites: 100, excluded: 100, ..Filters::ALL });

pub const ENGINE: Engine = Engine {
    key: Some(Key { names: &["TAVILY_API_KEY"], link: "https://app.tavily.com", without: Some(SERVICE) }),
    counts: Counts::up_to(20),
    ..Engine::new("tavily", "Tavily", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let request = match ask.key {
        Some(_) => ask.with_bearer("search"),
        None => ask.at("search").header("x-tavily-access-mode", "keyless"),
    };
    request.json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "search_depth": "basic",
        "include_domains": ask.hosts(),
        "exclude_domains": ask.excluded_hosts(),
        "start_date": ask.query.from.map(|day| day.to_string()),
        // It refuses a range that starts and ends on one day; the rows are filtered in any case.
        "end_date": ask.query.to.map(|day| if ask.query.from == Some(day) { day.succ_opt().unwrap_or(day) } else { day }.to_string()),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let keyless = &body["error"];
    if reply.status >= 300 && keyless.is_object() {
        let wait = keyless["retry_after_seconds"].as_f64();
        let limited = wait.is_some() || keyless["window"].is_string();
        let outcome = if limited { Outcome::RateLimited } else { Outcome::of_status(reply.status) };
        return Err(reply.refusal(outcome, text(keyless, &["message"])).retry_after(wait));
    }
    let message = text(&body["detail"], &["error"]);
    if matches!(reply.status, 432 | 433) {
        return Err(reply.refusal(Outcome::Quota, message));
    }
    reply.check_status(message)?;
    let fields = Fields { title: "title", url: "url", snippet: &["content"], date: &["published_date"] };
    reply.rows(&body["results"], false, &fields)
}
