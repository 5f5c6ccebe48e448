//! The exports that read pages. They need no `Core`, so the host's reader thread and the page call them alone.

use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::base::error::Result;
use crate::reader::{self, parts, passages};

/// `url` and `contentType` may be empty, and a file has no `status`.
#[wasm_bindgen(js_name = readPage, unchecked_return_type = "import('#types').Page")]
pub fn read_page(url: &str, content_type: &str, bytes: &[u8], status: Option<u16>) -> Result<JsValue> {
    Ok(to_js(&reader::read_reply(url, status.unwrap_or(200), content_type, bytes)?))
}

/// What `web_fetch` gives for the `fragment` of a page's address.
#[wasm_bindgen(js_name = pagePart, unchecked_return_type = "{ content: string, truncated: boolean }")]
pub fn page_part(
    #[wasm_bindgen(unchecked_param_type = "import('#types').Page")] page: JsValue,
    fragment: &str,
) -> Result<JsValue> {
    Ok(to_js(&parts::part(&from_js(page)?, fragment)?))
}

/// The passages that answer `query`, on one line, or nothing if the text is off topic.
#[wasm_bindgen(js_name = choosePassages)]
pub fn choose_passages(query: &str, title: &str, text: &str) -> Option<String> {
    passages::choose(query, title, text)
}
