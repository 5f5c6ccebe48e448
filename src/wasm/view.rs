//! The exports that choose from a page's text. They need no `Core`.

use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::base::error::Result;
use crate::reader::passages;
use crate::reader::view::parts;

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
