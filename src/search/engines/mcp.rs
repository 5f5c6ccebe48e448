//! One call to a tool of a public MCP server. These need no handshake.

use serde_json::{Value, json};

use super::{Ask, Reply, Request, json};
use crate::search::outcome::{Failure, Outcome};

pub fn call(ask: &Ask, tool: &str, arguments: Value) -> Request {
    let params = json!({ "name": tool, "arguments": arguments });
    ask.at("mcp")
        .header("accept", "application/json, text/event-stream")
        .json(json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params }))
}

/// The reply's JSON, whether it came bare or as the one event of a stream that answers the call.
pub fn body(reply: &Reply) -> Value {
    let stream = String::from_utf8_lossy(reply.body).replace("\r\n", "\n");
    let data = |event: &str| event.lines().filter_map(|line| line.strip_prefix("data:")).collect::<String>();
    let mut events = stream.split("\n\n").map(|event| json::parse(data(event).as_bytes()));
    events.find(|event| json::has_any(event, &["result", "error"])).unwrap_or_else(|| json::parse(reply.body))
}

/// The blocks of text that the tool returned. `None` if `body` is no tool's answer.
pub fn texts<'a>(reply: &Reply, body: &'a Value) -> Result<Option<Vec<&'a str>>, Failure> {
    json::check(reply, body)?;
    let blocks = body["result"]["content"].as_array();
    let texts: Option<Vec<&str>> =
        blocks.map(|blocks| blocks.iter().filter_map(|block| block["text"].as_str()).collect());
    if body["result"]["isError"] != true && !body["error"].is_object() {
        return Ok(texts);
    }
    let words = texts.map_or_else(|| json::complaint(body), |texts| texts.join(" "));
    let limited =
        ["rate limit", "rate-limit", "too many", "quota"].iter().any(|sign| words.to_lowercase().contains(sign));
    Err(Failure::quoting(if limited { Outcome::RateLimited } else { Outcome::ServerError }, &words))
}
