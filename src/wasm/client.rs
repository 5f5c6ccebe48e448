//! The page's calls to the host's routes.

use gloo_net::http::Request;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use super::{from_js, to_js};

/// Without it, the host sends each message as its English.
const WHOLE_MESSAGES: &str = "x-sextant-messages";

fn offline(why: impl ToString) -> JsValue {
    why.to_string().into()
}

/// Calls a route such as `POST mutate`. Rejects with the host's refusal, or with a string if the host was not reached.
#[wasm_bindgen]
pub async fn request(route: String, input: JsValue, signal: Option<AbortSignal>) -> Result<JsValue, JsValue> {
    let input: Value = from_js(input)?;
    let (method, action) = route.split_once(' ').unwrap_or(("GET", &route));
    // Relative, because DSH may be served under a sub-path.
    let url = format!("api/dsh-sextant/{action}");
    let request = if method == "POST" {
        let request = Request::post(&url).header(WHOLE_MESSAGES, "whole").header("content-type", "application/json");
        request.abort_signal(signal.as_ref()).body(input.to_string())
    } else {
        let fields = input.as_object().into_iter().flatten();
        let query = fields.filter_map(|(name, value)| Some((name.as_str(), value.as_str()?)));
        Request::get(&url).header(WHOLE_MESSAGES, "whole").query(query).abort_signal(signal.as_ref()).build()
    };
    let response = request.map_err(offline)?.send().await.map_err(offline)?;
    let text = response.text().await.map_err(offline)?;
    let reply: Value =
        serde_json::from_slice(text.as_bytes()).map_err(|_| offline(format!("HTTP {}", response.status())))?;
    if response.ok() { Ok(to_js(&reply)) } else { Err(to_js(&reply["error"])) }
}
