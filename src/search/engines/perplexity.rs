//! Perplexity's Search API (not its chat completions).

use chrono::{Datelike, NaiveDate as Date};
use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service, messages};
use crate::search::outcome::Outcome;

const SERVICE: Service =
    Service::at("https://api.perplexity.ai", Filters { sites: 20, excluded: 20, mixed: false, dates: true });
const FIELDS: Fields = Fields { text: &["snippet"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    key: Key::required(&["PERPLEXITY_API_KEY"], "https://www.perplexity.ai/account/api"),
    counts: Counts::up_to(20),
    ..Engine::new("perplexity", "Perplexity", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let american = |day: Date| format!("{:02}/{:02}/{}", day.month(), day.day(), day.year());
    let denied = ask.excluded_hosts().into_iter().map(|host| format!("-{host}"));
    ask.with_bearer("search").json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "max_tokens_per_page": 1024,
        "search_domain_filter": ask.hosts().into_iter().map(String::from).chain(denied).collect::<Vec<_>>(),
        "search_after_date_filter": ask.query.from.map(american),
        "search_before_date_filter": ask.query.to.map(american),
        "country": ask.country(),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    if body["error"]["type"] == "insufficient_quota" {
        return Err(reply.refusal(Outcome::Quota, &json::complaint(&body)));
    }
    // It answers 401, sometimes in HTML, for an account without credit too.
    if reply.status == 401 && body.is_null() {
        return Err(reply.explained(Outcome::BadKey, messages::wrong_key_or_no_credit()));
    }
    FIELDS.results(reply, &body)
}
