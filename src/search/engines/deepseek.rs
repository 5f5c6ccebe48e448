//! DeepSeek's Search API, which bills the key that DSH uses for its model.

use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, KeyKind, Kind, Limit, Price, Reading, Reply, Request, Service};

/// The operators share the query's 128 characters, which leaves room for few sites. An account may send five requests a second.
const SERVICE: Service =
    Service::at("https://api.deepseek.com", Filters { sites: 2, excluded: 2, ..Filters::ALL }).paced(5, 220);
const FIELDS: Fields = Fields { snippet: &["snippet", "summary"], text: &["summary"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    key: Some(Key {
        kind: KeyKind::Shared,
        names: &["DEEPSEEK_API_KEY"],
        link: "https://platform.deepseek.com/api_keys",
        without: None,
    }),
    price: Some(Price { usd_per_thousand: 0.75 }),
    limit: Limit::chars(128),
    counts: Counts::up_to(50),
    ..Engine::new("deepseek", "DeepSeek", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let dates = [ask.query.from.map(|day| format!("after:{day}")), ask.query.to.map(|day| format!("before:{day}"))];
    let query = ask.keywords(ask.site_operators().chain(dates.into_iter().flatten()));
    ask.with_bearer("v1/tools/search").json(json!({ "query": query, "count": ask.count, "need_content": false }))
}

fn read(reply: &Reply) -> Reading {
    FIELDS.results(reply, &json::parse(reply.body))
}
