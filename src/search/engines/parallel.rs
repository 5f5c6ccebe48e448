//! Parallel: its Search API with a key, its public MCP server without.

use serde_json::json;

use super::json::{self, Fields};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service, mcp};

/// It takes a first day but no last one.
const REST: Service = Service::at("https://api.parallel.ai", Filters { sites: 100, excluded: 100, ..Filters::SITES });
const MCP: Service = Service::at("https://search.parallel.ai", Filters::NONE);
const FIELDS: Fields = Fields { snippet: &["excerpts"], text: &["excerpts"], date: &["publish_date"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    key: Key::optional(&["PARALLEL_API_KEY"], "https://platform.parallel.ai", MCP),
    limit: Limit::chars(200),
    counts: Counts::up_to(20),
    ..Engine::new("parallel", "Parallel", Kind::Api, REST, request, read)
};

/// A top-level domain is written with its dot.
fn domains(hosts: Vec<&str>) -> Vec<String> {
    hosts.into_iter().map(|host| if host.contains('.') { host.into() } else { format!(".{host}") }).collect()
}

fn request(ask: &Ask) -> Request {
    let text = ask.text();
    let Some(key) = ask.key else {
        // The free tier is metered by this id.
        let session = format!("{:032x}", ask.session);
        return mcp::call(
            ask,
            "web_search",
            json!({ "objective": text, "search_queries": [text], "session_id": session }),
        );
    };
    ask.at("v1/search").header("x-api-key", key).json(json!({
        "objective": text,
        "search_queries": [text],
        "mode": "fast",
        "advanced_settings": {
            "max_results": ask.count,
            "location": ask.country().map(str::to_lowercase),
            "source_policy": {
                "include_domains": domains(ask.hosts()),
                "exclude_domains": domains(ask.excluded_hosts()),
                "after_date": ask.query.from,
            },
        },
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = mcp::body(reply);
    let Some(texts) = mcp::texts(reply, &body)? else { return FIELDS.results(reply, &body) };
    let answer = texts.iter().map(|text| json::parse(text.as_bytes())).find(|block| block["results"].is_array());
    FIELDS.results(reply, &answer.unwrap_or_default())
}
