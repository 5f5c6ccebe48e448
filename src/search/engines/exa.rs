//! Exa: its REST API with a key, its public MCP server without.

use serde_json::{Value, json};

use super::reply::{self, Fields, MAX_ROWS, text, unreadable};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Reading, Reply, Request, Service};
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Source;

const REST: Service =
    Service::at("https://api.exa.ai", Filters { sites: 100, excluded: 100, ..Filters::ALL }).paced(5, 110);
/// Two requests a second and 50 a day for each address.
const MCP: Service = Service::at("https://mcp.exa.ai", Filters::NONE).paced(2, 550);

pub const ENGINE: Engine = Engine {
    key: Some(Key { names: &["EXA_API_KEY"], link: "https://dashboard.exa.ai/api-keys", without: Some(MCP) }),
    counts: Counts::up_to(100),
    ..Engine::new("exa", "Exa", Kind::Api, REST, request, read)
};

fn request(ask: &Ask) -> Request {
    let Some(key) = ask.key else {
        return ask.at("mcp").header("accept", "application/json, text/event-stream").json(json!({
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": { "name": "web_search_exa", "arguments": { "query": ask.text(), "numResults": ask.count } },
        }));
    };
    ask.at("search").header("x-api-key", key).json(json!({
        "query": ask.text(),
        "type": "auto",
        "numResults": ask.count,
        "includeDomains": ask.hosts(),
        "excludeDomains": ask.excluded_hosts(),
        "startPublishedDate": ask.query.from.map(|day| format!("{day}T00:00:00.000Z")),
        "endPublishedDate": ask.query.to.map(|day| format!("{day}T23:59:59.999Z")),
        "contents": { "highlights": true },
    }))
}

fn read(reply: &Reply) -> Reading {
    let mut events =
        reply.body.split(|byte| *byte == b'\n').filter_map(|line| line.strip_prefix(b"data:")).map(reply::json);
    let mut body = events.find(|event| !event["id"].is_null()).unwrap_or_else(|| reply::json(reply.body));
    reply.check_status(body["error"].as_str().unwrap_or(text(&body["error"], &["message"])))?;
    if !body["result"].is_null() || body["error"].is_object() {
        return read_mcp(&body, reply.now);
    }
    let results = body.get_mut("results").and_then(Value::as_array_mut);
    for highlights in results.into_iter().flatten().filter_map(|row| row.get_mut("highlights")) {
        let passages: Vec<&str> = highlights.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        *highlights = passages.join(" … ").into();
    }
    let fields =
        Fields { title: "title", url: "url", snippet: &["highlights", "summary", "text"], date: &["publishedDate"] };
    reply.rows(&body["results"], false, &fields)
}

fn read_mcp(body: &Value, now: u64) -> Reading {
    let prose = body["error"]["message"].as_str().unwrap_or(text(&body["result"]["content"][0], &["text"]));
    if body["result"]["isError"] == true || body["error"].is_object() {
        let limited = prose.to_lowercase().contains("rate limit");
        return Err(Failure::new(if limited { Outcome::RateLimited } else { Outcome::ServerError }, prose));
    }
    // A page's own text can hold a `---` line, so a block starts only where a title follows one.
    let prose = format!("\n---\n{}", prose.replace("\r\n", "\n").replace("\n\n", "\n").trim_start());
    let rows: Vec<Source> =
        prose.split("\n---\nTitle:").skip(1).take(MAX_ROWS).filter_map(|block| row(block, now)).collect();
    if rows.is_empty() && !prose.contains("No search results found") {
        return Err(unreadable("it lists no results"));
    }
    Ok(rows)
}

fn row(block: &str, now: u64) -> Option<Source> {
    let (head, passage) = block.split_once("\nHighlights:").or(block.split_once("\nText:")).unwrap_or((block, ""));
    let given = |value: &str| Some(value.trim()).filter(|value| *value != "N/A").unwrap_or_default().to_string();
    let field = |name| head.lines().find_map(|line| line.strip_prefix(name)).map(given).unwrap_or_default();
    Some(Source::new(&given(head.lines().next()?), &field("URL:"), &given(passage))?.dated(&field("Published:"), now))
}
