//! Volcengine's web search API ("Custom" edition), the one behind Doubao.

use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service, messages};
use crate::base::date::day_in_china;
use crate::base::text::{clip, one_line};
use crate::search::outcome::{Failure, Outcome};

const FILTERS: Filters = Filters { sites: 20, excluded: 5, ..Filters::ALL };
const FIELDS: Fields = Fields {
    title: "Title",
    url: "Url",
    snippet: &["Summary", "Snippet", "Content"],
    text: &["Content", "Summary"],
    date: &["PublishTime"],
};

pub const ENGINE: Engine = Engine {
    vendor: "Volcengine",
    // `DOUBAO_API_KEY` often holds a key for Ark's models, which this API refuses, so it is the last resort.
    key: Key::required(
        &["ASK_ECHO_SEARCH_INFINITY_API_KEY", "DOUBAO_SEARCH_API_KEY", "WEB_SEARCH_API_KEY", "DOUBAO_API_KEY"],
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
    let body = json::parse(reply.body);
    let error = &body["ResponseMetadata"]["Error"];
    if error.is_object() {
        let known = |field| match json::text(&error[field]).as_str() {
            "10400" | "10402" => Some(Outcome::Rejected),
            "10401" | "10403" | "700901" | "invalid_api_key" => Some(Outcome::BadKey),
            "10406" | "10407" | "10408" | "10409" | "10410" | "10412" => Some(Outcome::Quota),
            "700429" => Some(Outcome::RateLimited),
            _ => None,
        };
        let outcome = known("CodeN").or(known("Code")).unwrap_or(Outcome::of_status(reply.status));
        let words = format!("{}: {}", json::text(&error["Code"]), json::text(&error["Message"]));
        return Err(match outcome {
            Outcome::BadKey => Failure::new(outcome, messages::ark_key(clip(&one_line(&words), 80))),
            _ => Failure::quoting(outcome, &words),
        });
    }
    json::check(reply, &body)?;
    let result = &body["Result"];
    FIELDS.rows(&result["WebResults"], json::has_any(result, &["WebResults"]) || result["ResultCount"] == 0, reply.now)
}
