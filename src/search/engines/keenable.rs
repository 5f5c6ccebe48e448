//! Keenable, with a key or within its keyless allowance.

use serde_json::json;
use url::Host;

use super::ask::PRODUCT;
use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::Outcome;
use crate::search::query::is_public_suffix;

/// Ten requests a second, and without a key 1,000 an hour.
const SERVICE: Service =
    Service::at("https://api.keenable.ai", Filters { sites: 50, excluded: 100, ..Filters::ALL }).paced(5, 110);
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
    let dotted = |host| if is_public_suffix(host) { format!(".{host}") } else { host.into() };
    // It refuses an IP address, and to leave out a whole suffix. The rows are filtered in any case.
    let is_name = |host: &&str| matches!(Host::parse(host), Ok(Host::Domain(_)));
    let included = Some(ask.hosts()).filter(|hosts| hosts.iter().all(is_name)).unwrap_or_default();
    let excluded = ask.excluded_hosts().into_iter().filter(|host| is_name(host) && !is_public_suffix(host));
    request.header("x-keenable-title", PRODUCT).json(json!({
        "query": ask.text(),
        "max_results": ask.count,
        "snippet_max_length": TEXT_CHARS,
        "include_domains": included.into_iter().map(dotted).collect::<Vec<String>>(),
        "exclude_domains": excluded.collect::<Vec<_>>(),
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
