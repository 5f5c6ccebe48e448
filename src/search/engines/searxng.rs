//! The user's own SearXNG instance.

use super::reply::{self, Fields, text};
use super::{Ask, Engine, Filters, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::Market;

const SERVICE: Service = Service { base: None, ..Service::at("", Filters::SITES) };

pub const ENGINE: Engine = Engine {
    vendor: "your SearXNG instance",
    // Bing's decoys pass through it.
    judged: true,
    ..Engine::new("searxng", "SearXNG", Kind::Api, SERVICE, request, read)
};

fn request(ask: &Ask) -> Request {
    // A word that starts with one of these is a command to SearXNG, and `!!` redirects off the instance.
    let text = ask.text_with_sites();
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_start_matches(['!', ':', '<'])).collect();
    ask.at("search")
        .header("accept", "application/json")
        .header("accept-language", ask.market().accept_language())
        .param("q", words.join(" "))
        .param("format", "json")
        .param("language", if ask.market() == Market::ENGLISH { "auto".into() } else { ask.market().tag() })
        .optional_param("time_range", ask.recency(["day", "week", "month", "year"]))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let hint = "add `json` to `search.formats` in the instance's settings.yml";
    reply.check_status(if reply.status == 403 { hint } else { text(&body, &["error"]) })?;
    let fields = Fields { title: "title", url: "url", snippet: &["content"], date: &["publishedDate"] };
    let rows = reply.rows(&body["results"], false, &fields)?;
    match &body["unresponsive_engines"] {
        failed if rows.is_empty() && !failed[0].is_null() => {
            Err(Failure::new(Outcome::ServerError, format!("its engines did not answer: {failed}")))
        }
        _ => Ok(rows),
    }
}
