//! The exports that read pages. They need no `Core`, so the host's reader thread and the page call them alone.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::base::error::Result;
use crate::reader;

/// `url` and `contentType` may be empty, and a file has no `status`.
#[wasm_bindgen(js_name = readPage, unchecked_return_type = "import('#types').Page")]
pub fn read_page(url: &str, content_type: &str, bytes: &[u8], status: Option<u16>) -> Result<JsValue> {
    Ok(to_js(&reader::read_reply(url, status.unwrap_or(200), content_type, bytes)?))
}
