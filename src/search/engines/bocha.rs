//! Bocha's web search API.

use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::base::date::day_in_china;
use crate::search::outcome::{Failure, Outcome};

const FILTERS: Filters = Filters { sites: 20, excluded: 20, ..Filters::ALL };
/// `dateLastCrawled` is not a publication date.
const FIELDS: Fields = Fields {
    title: "name",
    url: "url",
    snippet: &["summary", "snippet"],
    text: &["summary"],
    date: &["datePublished"],
};

pub const ENGINE: Engine = Engine {
    key: Key::required(&["BOCHA_API_KEY", "BOCHA_SEARCH_API_KEY"], "https://open.bochaai.com"),
    counts: Counts::up_to(50),
    ..Engine::new("bocha", "Bocha", Kind::Api, Service::at("https://api.bochaai.com", FILTERS), request, read)
};

fn request(ask: &Ask) -> Request {
    ask.with_bearer("v1/web-search").json(json!({
        "query": ask.text(),
        "count": ask.count,
        "summary": true,
        "freshness": ask.range_until(day_in_china(ask.now)).map(|(from, to)| format!("{from}..{to}")),
        "include": ask.hosts().join("|"),
        "exclude": ask.excluded_hosts().join("|"),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    let code = json::text(&body["code"]).parse().ok();
    let status = code.filter(|code| *code != 200).unwrap_or(reply.status);
    if status >= 300 {
        let message = json::complaint(&body);
        let unpaid = status == 403 && ["money", "余额"].iter().any(|word| message.contains(word));
        let outcome = if unpaid { Outcome::Quota } else { Outcome::of_status(status) };
        return Err(Failure::quoting(outcome, &format!("{status}: {message}")));
    }
    FIELDS.rows(&body["data"]["webPages"]["value"], code.is_some() && body["data"].is_object(), reply.now)
}
