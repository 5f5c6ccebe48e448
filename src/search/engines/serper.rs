//! Serper, an API over Google's results.

use chrono::{Datelike, NaiveDate as Date};
use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;
use crate::search::query::Market;

const FIELDS: Fields = Fields { url: "link", ..Fields::USUAL };

/// Keeps the usual ten results: free accounts are refused more when the query has operators.
pub const ENGINE: Engine = Engine {
    key: Key::required(&["SERPER_API_KEY"], "https://serper.dev/api-key"),
    ..Engine::new("serper", "Serper", Kind::Api, Service::at("https://google.serper.dev", Filters::ALL), request, read)
};

fn language(market: Market) -> &'static str {
    match market.written_language() {
        "zh-hans" => "zh-cn",
        "zh-hant" => "zh-tw",
        "nb" => "no",
        language => language,
    }
}

fn request(ask: &Ask) -> Request {
    let american = |day: Date| format!("{}/{}/{}", day.month(), day.day(), day.year());
    let market = ask.query.market();
    ask.at("search").header("x-api-key", ask.key.unwrap_or_default()).json(json!({
        "q": ask.keywords_with_sites(),
        "num": ask.count,
        "gl": market.map(|market| market.country().to_lowercase()),
        "hl": market.map(language),
        "tbs": ask.range().map(|(from, to)| format!("cdr:1,cd_min:{},cd_max:{}", american(from), american(to))),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    let message = json::complaint(&body);
    if reply.status == 400 && message.to_lowercase().contains("credits") {
        return Err(reply.refusal(Outcome::Quota, &message));
    }
    reply.check_status(&message)?;
    FIELDS.rows(&body["organic"], json::has_any(&body, &["searchParameters"]), reply.now)
}
