//! Sends a dropped file to the host. The route client is `client-shim/kit/api.ts`, which also reads the reply to this.

use base64::prelude::{BASE64_STANDARD, Engine};
use gloo_net::http::{Headers, Request};
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Response};

/// In Base64, this fits the body that `POST read.upload` takes.
const PIECE_BYTES: u32 = 1 << 20;

/// Posts `bytes` to `url` in pieces, and resolves to the reply to the last, or to the first that is refused. Only one
/// piece at a time is in the module's memory, which never shrinks.
#[wasm_bindgen]
pub async fn upload(
    url: String,
    headers: web_sys::Headers,
    id: String,
    bytes: Uint8Array,
    signal: Option<AbortSignal>,
) -> Result<Response, JsError> {
    let mut offset = 0;
    loop {
        let base64 = BASE64_STANDARD.encode(bytes.subarray(offset, offset + PIECE_BYTES).to_vec());
        let body = json!({ "id": id, "offset": offset, "base64": base64 }).to_string();
        let request = Request::post(&url).headers(Headers::from_raw(headers.clone())).abort_signal(signal.as_ref());
        let reply = request.body(body)?.send().await?;
        offset += PIECE_BYTES;
        if !reply.ok() || offset >= bytes.length() {
            return Ok(reply.into());
        }
    }
}
