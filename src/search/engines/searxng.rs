//! The user's own SearXNG instance.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

use super::json::{self, Fields};
use super::{Ask, Engine, Filters, Key, KeyKind, Kind, Reading, Reply, Request, Service, messages};
use crate::base::message::Message;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::Market;

const SERVICE: Service = Service { base: None, ..Service::at("", Filters::SITES) };
const FIELDS: Fields = Fields { snippet: &["content"], date: &["publishedDate"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    vendor: "your SearXNG instance",
    key: Some(Key {
        kind: KeyKind::Login,
        names: &["SEARXNG_LOGIN"],
        link: "https://docs.searxng.org",
        without: Some(SERVICE),
    }),
    // Bing's decoys pass through it.
    judged: true,
    ..Engine::new("searxng", "SearXNG", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    // A word that starts with one of these is a command to SearXNG, and `!!` redirects off the instance.
    let text = ask.keywords_with_sites();
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_start_matches(['!', ':', '<'])).collect();
    ask.at("search")
        // Its limiter refuses a client that does not accept HTML.
        .header("accept", "application/json, text/html;q=0.9")
        .header("accept-language", ask.market().accept_language())
        .param("q", words.join(" "))
        .param("format", "json")
        .param("language", ask.query.market().map_or("auto", Market::tag))
        .param("safesearch", ask.query.safe.pick(["0", "1", "2"]))
        .optional_param("time_range", ask.recency(["day", "week", "month", "year"]))
        .optional_header("authorization", ask.key.map(|login| format!("Basic {}", STANDARD.encode(login))))
}

fn read(reply: &Reply) -> Reading {
    match reply.status {
        401 => return Err(reply.explained(Outcome::BadKey, messages::needs_login())),
        403 => return Err(reply.explained(Outcome::BadKey, messages::json_is_off())),
        _ => {}
    }
    let body = json::parse(reply.body);
    let rows = FIELDS.results(reply, &body)?;
    // Each is a name and a reason.
    let silent = json::items(&body["unresponsive_engines"], true).unwrap_or_default();
    if rows.is_empty() && !silent.is_empty() {
        let names = Message::list(
            silent
                .iter()
                .take(5)
                .map(|engine| format!("{:.30} ({:.30})", json::text(&engine[0]), json::text(&engine[1]))),
        );
        return Err(Failure::new(Outcome::ServerError, messages::upstream_silent(names)));
    }
    Ok(rows)
}
