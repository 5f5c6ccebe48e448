//! Keenable, with a key or within its keyless allowance.

use serde_json::json;

use super::ask::PRODUCT;
use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;

/// Ten requests a second, and without a key 1,000 an hour.
const SERVICE: Service =
    Service::at("https://api.keenable.ai", Filters { sites: 1, excluded: 100, ..Filters::ALL }).paced(5, 110);
const FIELDS: Fields =
    Fields { snippet: &["snippet", "description"], text: &["snippet"], date: &["published_at"], ..Fields::USUAL };
const TEXT_CHARS: usize = 4000;

pub const ENGINE: Engine = Engine {
    key: Key::optional(&["KEENABLE_API_KEY"], "https://keenable.ai/console", SERVICE),
    counts: Counts::up_to(50),
    // A search by meaning gives its nearest pages, however far they are.
    judged: true,
    ..Engine::new("keenable", "Keenable", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    let request = match ask.key {
        Some(key) => ask.at("v1/search").header("x-api-key", key),
        None => ask.at("v1/search/public"),
    };
    request.header("x-keenable-title", PRODUCT).json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "snippet_max_length": TEXT_CHARS,
        "site": ask.hosts().first(),
        "exclude_domains": ask.excluded_hosts(),
        "published_after": ask.query.from,
        "published_before": ask.query.to,
        "moderation": ask.query.safe.pick([None, None, Some("strict")]),
        // Cards are results that Keenable writes itself, at addresses that last a day.
        "disable_cards": true,
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    if reply.status == 451 {
        return Err(reply.refusal(Outcome::Quota, &json::complaint(&body)));
    }
    FIELDS.results(reply, &body)
}
