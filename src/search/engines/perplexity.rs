//! Perplexity's Search API (not its chat completions).

use chrono::{Datelike, NaiveDate as Date};
use serde_json::json;

use super::reply::{self, Fields, text};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;

const FILTERS: Filters = Filters { sites: 20, excluded: 20, mixed: false, dates: true };

pub const ENGINE: Engine = Engine {
    key: Key::required(&["PERPLEXITY_API_KEY"], "https://www.perplexity.ai/account/api"),
    counts: Counts::up_to(20),
    ..Engine::new(
        "perplexity",
        "Perplexity",
        Kind::Api,
        Service::at("https://api.perplexity.ai", FILTERS),
        request,
        read,
    )
};

fn request(ask: &Ask) -> Request {
    let american = |day: Date| format!("{:02}/{:02}/{}", day.month(), day.day(), day.year());
    let denied = ask.excluded_hosts().into_iter().map(|host| format!("-{host}"));
    ask.with_bearer("search").json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "max_tokens_per_page": 256,
        "search_domain_filter": ask.hosts().into_iter().map(String::from).chain(denied).collect::<Vec<_>>(),
        "search_after_date_filter": ask.query.from.map(american),
        "search_before_date_filter": ask.query.to.map(american),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let message = text(&body["error"], &["message"]);
    if body["error"]["type"] == "insufficient_quota" {
        return Err(reply.refusal(Outcome::Quota, message));
    }
    // It answers 401, sometimes in HTML, for an account without credit too.
    reply.check_status(if message.is_empty() && reply.status == 401 {
        "a wrong key, or no credit"
    } else {
        message
    })?;
    reply.rows(&body["results"], false, &Fields { title: "title", url: "url", snippet: &["snippet"], date: &["date"] })
}
