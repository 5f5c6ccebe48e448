//! The Brave Search API: its context search, which gives page text, or else its web search.

use serde_json::Value;

use super::json::{self, Fields};
use super::reply::usable;
use super::{Ask, Counts, Engine, Filters, FollowUp, Key, Kind, Limit, Reading, Reply, Request, Service, html};
use crate::search::outcome::Outcome;
use crate::search::query::{Market, Safe};

/// The free plan allows one request a second. A reply says if the plan allows more.
const GAP_MS: u64 = 1050;
const SERVICE: Service = Service::at("https://api.search.brave.com", Filters::ALL).paced(5, GAP_MS);
const WEB: Fields = Fields { snippet: &["description"], date: &["page_age", "age"], ..Fields::USUAL };
const CONTEXT: Fields = Fields { snippet: &["snippets"], text: &["snippets"], ..Fields::USUAL };
/// It refuses any other.
const COUNTRIES: &str = "AR AT AU BE BR CA CH CL CN DE DK ES FI FR GB HK ID IN IT JP KR MX MY NL NO NZ PH PL PT RU SA \
    SE TR TW US ZA";

pub const ENGINE: Engine = Engine {
    key: Key::required(&["BRAVE_API_KEY", "BRAVE_SEARCH_API_KEY"], "https://api-dashboard.search.brave.com"),
    limit: Limit { words: 50, ..Limit::chars(400) },
    counts: Counts::up_to(20),
    follow_up: Some(FollowUp {
        requests: |ask, reply| lacks_context(reply).then(|| web_search(ask)).into_iter().collect(),
        read: |reply, rows| read_rows(reply).map(|found| *rows = found),
    }),
    gap_ms: |reply| windows(reply, "x-ratelimit-limit").next().filter(|most| *most > 0).map(|most| GAP_MS / most),
    ..Engine::new("brave", "Brave", Kind::Api, SERVICE, request, read)
};

fn language(market: Market) -> Option<&'static str> {
    match (market.language(), market.country()) {
        ("el" | "id", _) => None,
        ("ja", _) => Some("jp"),
        ("en", "GB") => Some("en-gb"),
        ("pt", "BR") => Some("pt-br"),
        ("pt", _) => Some("pt-pt"),
        _ => Some(market.written_language()),
    }
}

fn search(ask: &Ask, path: &str) -> Request {
    let market = ask.query.market();
    let country = market.map(Market::country).filter(|country| COUNTRIES.contains(country));
    ask.at(path)
        .header("x-subscription-token", ask.key.unwrap_or_default())
        .header("accept", "application/json")
        .param("q", ask.keywords_with_sites())
        .param("count", ask.count.to_string())
        .optional_param("search_lang", market.and_then(language))
        .optional_param("country", country)
}

fn web_search(ask: &Ask) -> Request {
    search(ask, "res/v1/web/search")
        .param("text_decorations", "false")
        .param("safesearch", ask.query.safe.pick(["off", "moderate", "strict"]))
        .optional_param("freshness", ask.range().map(|(from, to)| format!("{from}to{to}")))
}

/// Only the web search is documented to take dates and safe search.
fn request(ask: &Ask) -> Request {
    if ask.query.has_dates() || ask.query.safe != Safe::Moderate {
        return web_search(ask);
    }
    search(ask, "res/v1/llm/context")
        .param("maximum_number_of_urls", ask.count.to_string())
        .param("maximum_number_of_tokens_per_url", "1024")
}

/// Older plans, and gateways made for the web search, have no context search.
fn lacks_context(reply: &Reply) -> bool {
    reply.status == 404 || (reply.status >= 300 && json::parse(reply.body)["error"]["code"] == "OPTION_NOT_IN_PLAN")
}

/// The rate headers hold one number for each window: a second, then a month.
fn windows<'a>(reply: &'a Reply, name: &str) -> impl Iterator<Item = u64> + use<'a> {
    reply.header(name).unwrap_or_default().split(',').map_while(|number| number.trim().parse().ok())
}

/// The seconds until every spent window opens again. One with a limit of 0 has no limit, and is never spent.
fn wait(reply: &Reply) -> Option<f64> {
    let limits = windows(reply, "x-ratelimit-limit").chain(std::iter::repeat(1));
    let windows = limits.zip(windows(reply, "x-ratelimit-remaining")).zip(windows(reply, "x-ratelimit-reset"));
    windows.filter(|((most, left), _)| *most > 0 && *left == 0).map(|(_, reset)| reset as f64).reduce(f64::max)
}

fn read(reply: &Reply) -> Reading {
    if lacks_context(reply) { Ok(Vec::new()) } else { read_rows(reply) }
}

fn read_rows(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    if reply.status >= 300 || body["type"] == "ErrorResponse" {
        let outcome = match body["error"]["code"].as_str() {
            Some("SUBSCRIPTION_TOKEN_INVALID") => Outcome::BadKey,
            Some("QUOTA_LIMITED") => Outcome::Quota,
            Some("RATE_LIMITED") => Outcome::RateLimited,
            _ => Outcome::of_status(reply.status),
        };
        return Err(reply.refusal(outcome, &json::complaint(&body)).retry_after(wait(reply)));
    }
    if body["grounding"].is_object() {
        // A source's age is given in three forms, the second of them ISO 8601.
        let age = |item: &Value| json::text(&body["sources"][json::text(&item["url"])]["age"][1]);
        let items = json::items(&body["grounding"]["generic"], false)?;
        return usable(items.iter().map(|item| Some(CONTEXT.row(item, reply.now)?.dated(&age(item), reply.now))));
    }
    let items = json::items(&body["web"]["results"], body["type"] == "search" || body["query"].is_object())?;
    usable(items.iter().map(|item| {
        let mut item = Value::from(item.as_object()?.clone());
        item["description"] = html::plain(&json::text(&item["description"])).into();
        WEB.row(&item, reply.now)
    }))
}
