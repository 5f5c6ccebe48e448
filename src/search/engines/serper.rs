//! Serper, an API over Google's results.

use chrono::{Datelike, NaiveDate as Date};
use serde_json::json;

use super::reply::{self, Fields, text};
use super::{Ask, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;
use crate::search::query::Market;

/// Keeps the usual ten results: free accounts are refused more when the query has operators.
pub const ENGINE: Engine = Engine {
    key: Key::required(&["SERPER_API_KEY"], "https://serper.dev/api-key"),
    ..Engine::new("serper", "Serper", Kind::Api, Service::at("https://google.serper.dev", Filters::ALL), request, read)
};

fn request(ask: &Ask) -> Request {
    let american = |day: Date| format!("{}/{}/{}", day.month(), day.day(), day.year());
    let market = Some(ask.market()).filter(|market| *market != Market::ENGLISH);
    let language =
        |market: Market| if market.language == "zh" { market.tag().to_lowercase() } else { market.language.into() };
    ask.at("search").header("x-api-key", ask.key.unwrap_or_default()).json(json!({
        "q": ask.text_with_sites(),
        "num": ask.count,
        "gl": market.map(|market| market.country.to_lowercase()),
        "hl": market.map(language),
        "tbs": ask.range().map(|(from, to)| format!("cdr:1,cd_min:{},cd_max:{}", american(from), american(to))),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let message = text(&body, &["message"]);
    if reply.status == 400 && message.to_lowercase().contains("credits") {
        return Err(reply.refusal(Outcome::Quota, message));
    }
    reply.check_status(message)?;
    let fields = Fields { title: "title", url: "link", snippet: &["snippet"], date: &["date"] };
    reply.rows(&body["organic"], body.is_object() && message.is_empty(), &fields)
}
