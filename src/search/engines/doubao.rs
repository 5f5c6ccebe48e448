//! Volcengine's web search API ("Custom" edition), the one behind Doubao.

use serde_json::json;

use super::reply::{self, Fields, code, text};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service};
use crate::search::date::day_in_china;
use crate::search::outcome::{Failure, Outcome};

const FILTERS: Filters = Filters { sites: 20, excluded: 5, ..Filters::ALL };

pub const ENGINE: Engine = Engine {
    vendor: "Volcengine",
    key: Key::required(
        &["ASK_ECHO_SEARCH_INFINITY_API_KEY", "DOUBAO_SEARCH_API_KEY", "DOUBAO_API_KEY", "WEB_SEARCH_API_KEY"],
        "https://console.volcengine.com/search-infinity/api-key",
    ),
    limit: Limit::chars(100),
    counts: Counts::up_to(50),
    ..Engine::new("doubao", "Doubao", Kind::Api, Service::at("https://open.feedcoopapi.com", FILTERS), request, read)
};

fn request(ask: &Ask) -> Request {
    ask.with_bearer("search_api/web_search").json(json!({
        "Query": ask.text(),
        "SearchType": "web",
        "Count": ask.count,
        "NeedSummary": true,
        "TimeRange": ask.range_until(day_in_china(ask.now)).map(|(from, to)| format!("{from}..{to}")),
        "Filter": { "NeedUrl": true, "Sites": ask.hosts().join("|"), "BlockHosts": ask.excluded_hosts().join("|") },
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let error = &body["ResponseMetadata"]["Error"];
    if error.is_object() {
        let known = |field| match code(&error[field]).as_str() {
            "10400" | "10402" => Some(Outcome::Rejected),
            "10401" | "10403" | "700901" | "invalid_api_key" => Some(Outcome::BadKey),
            "10406" | "10407" | "10408" | "10409" | "10410" | "10412" => Some(Outcome::Quota),
            "700429" => Some(Outcome::RateLimited),
            _ => None,
        };
        let outcome = known("CodeN").or(known("Code")).unwrap_or(Outcome::of_status(reply.status));
        return Err(Failure::new(outcome, format!("{}: {}", code(&error["Code"]), text(error, &["Message"]))));
    }
    reply.check_status("")?;
    let fields =
        Fields { title: "Title", url: "Url", snippet: &["Summary", "Snippet", "Content"], date: &["PublishTime"] };
    reply.rows(
        &body["Result"]["WebResults"],
        body["ResponseMetadata"].is_object() || body["Result"].is_object(),
        &fields,
    )
}
