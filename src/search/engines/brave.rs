//! The Brave Search API.

use super::reply::{self, Fields, MAX_ROWS, text};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service, html};
use crate::search::outcome::Outcome;

/// The free plan allows one request a second.
const SERVICE: Service = Service::at("https://api.search.brave.com", Filters::ALL).paced(5, 1050);

pub const ENGINE: Engine = Engine {
    key: Key::required(&["BRAVE_API_KEY", "BRAVE_SEARCH_API_KEY"], "https://api-dashboard.search.brave.com"),
    limit: Limit { words: 50, ..Limit::chars(400) },
    counts: Counts::up_to(20),
    ..Engine::new("brave", "Brave", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let language = match ask.market().written_language() {
        // Latin script says nothing about the language.
        "en" => None,
        "ja" => Some("jp".into()),
        language => Some(language.into()),
    };
    ask.at("res/v1/web/search")
        .header("x-subscription-token", ask.key.unwrap_or_default())
        .header("accept", "application/json")
        .param("q", ask.text_with_sites())
        .param("count", ask.count.to_string())
        .param("text_decorations", "false")
        .optional_param("search_lang", language)
        .optional_param("freshness", ask.range().map(|(from, to)| format!("{from}to{to}")))
}

/// The headers hold one number per window (a second, a month); the wait is the longest spent window's.
fn wait(reply: &Reply) -> Option<f64> {
    let numbers = |name| Some(reply.header(name)?.split(',').map(|number| number.trim().parse::<f64>().ok()));
    let windows = numbers("x-ratelimit-remaining")?.zip(numbers("x-ratelimit-reset")?);
    windows.filter(|(left, _)| *left == Some(0.0)).filter_map(|(_, reset)| reset).reduce(f64::max)
}

fn read(reply: &Reply) -> Reading {
    let mut body = reply::json(reply.body);
    if reply.status >= 300 || body["type"] == "ErrorResponse" {
        let outcome = match text(&body["error"], &["code"]) {
            "SUBSCRIPTION_TOKEN_INVALID" => Outcome::BadKey,
            "QUOTA_LIMITED" => Outcome::Quota,
            "RATE_LIMITED" => Outcome::RateLimited,
            _ => Outcome::of_status(reply.status),
        };
        return Err(reply.refusal(outcome, text(&body["error"], &["detail"])).retry_after(wait(reply)));
    }
    // Descriptions are HTML.
    let results = body.pointer_mut("/web/results").and_then(|results| results.as_array_mut());
    for description in results.into_iter().flatten().take(MAX_ROWS).filter_map(|row| row.get_mut("description")) {
        *description = html::plain(description.as_str().unwrap_or_default().as_bytes(), &[]).into();
    }
    let fields = Fields { title: "title", url: "url", snippet: &["description"], date: &["page_age", "age"] };
    reply.rows(&body["web"]["results"], body["type"] == "search" || body["query"].is_object(), &fields)
}
