//! Exa: its REST API with a key, its public MCP server without.

use serde_json::json;

use super::json::Fields;
use super::reply::{unreadable, usable};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service, mcp, messages};
use crate::search::row::Row;

const REST: Service =
    Service::at("https://api.exa.ai", Filters { sites: 100, excluded: 100, ..Filters::ALL }).paced(5, 110);
/// Two requests a second and 50 a day for each address.
const MCP: Service = Service::at("https://mcp.exa.ai", Filters::NONE).paced(2, 550);
const FIELDS: Fields = Fields {
    snippet: &["highlights", "summary", "text"],
    text: &["text", "highlights"],
    date: &["publishedDate"],
    ..Fields::USUAL
};

pub const ENGINE: Engine = Engine {
    key: Key::optional(&["EXA_API_KEY"], "https://dashboard.exa.ai/api-keys", MCP),
    counts: Counts::up_to(100),
    ..Engine::new("exa", "Exa", Kind::Api, REST, request, read)
};

fn request(ask: &Ask) -> Request {
    let text = ask.text();
    let Some(key) = ask.key else {
        return mcp::call(ask, "web_search_exa", json!({ "query": text, "objective": text, "numResults": ask.count }));
    };
    ask.at("search").header("x-api-key", key).json(json!({
        "query": text,
        "type": "auto",
        "numResults": ask.count,
        "includeDomains": ask.hosts(),
        "excludeDomains": ask.excluded_hosts(),
        "startPublishedDate": ask.query.from.map(|day| format!("{day}T00:00:00.000Z")),
        "endPublishedDate": ask.query.to.map(|day| format!("{day}T23:59:59.999Z")),
        "userLocation": ask.country(),
        "moderation": ask.query.safe.pick([None, None, Some(true)]),
        "contents": { "highlights": true },
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = mcp::body(reply);
    let Some(texts) = mcp::texts(reply, &body)? else { return FIELDS.results(reply, &body) };
    // A page's own text can hold a `---` line, so a block starts only where a title follows one.
    let prose = format!("\n---\n{}", texts.join("\n---\n").replace("\r\n", "\n").trim_start());
    let prose = prose.replace("\n---\n\nTitle:", "\n---\nTitle:");
    let rows = usable(prose.split("\n---\nTitle:").skip(1).map(|block| row(block, reply.now)))?;
    if rows.is_empty() && !prose.contains("No search results found") {
        return Err(unreadable(messages::not_its_json()));
    }
    Ok(rows)
}

fn row(block: &str, now: u64) -> Option<Row> {
    let (head, passage) = block.split_once("\nHighlights:").or(block.split_once("\nText:")).unwrap_or((block, ""));
    let given = |value: &str| Some(value.trim().to_string()).filter(|value| value != "N/A");
    let field = |name| head.lines().find_map(|line| line.strip_prefix(name)).and_then(given);
    let item = json!({
        "title": given(head.lines().next()?),
        "url": field("URL:"),
        "publishedDate": field("Published:"),
        "text": given(passage),
    });
    FIELDS.row(&item, now)
}
