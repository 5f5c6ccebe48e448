//! The exports that choose from a page's text. They need no `Core`.

use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::base::error::Result;
use crate::reader::passages::Candidates;
use crate::reader::view::{self, Fragment};

/// What `web_fetch` gives for the `fragment` of a page's address.
#[wasm_bindgen(js_name = pagePart, unchecked_return_type = "import('#types').PageView")]
pub fn page_part(
    #[wasm_bindgen(unchecked_param_type = "import('#types').Page")] page: JsValue,
    fragment: &str,
) -> Result<JsValue> {
    Ok(to_js(&view::show(&from_js(page)?, &Fragment::parse(fragment))?))
}

/// A page's sections, each with the fragment that gives it.
#[wasm_bindgen(js_name = pageOutline, unchecked_return_type = "import('#types').OutlineEntry[]")]
pub fn page_outline(#[wasm_bindgen(unchecked_param_type = "import('#types').Page")] page: JsValue) -> Result<JsValue> {
    Ok(to_js(&view::outline(&from_js(page)?)))
}

/// The passages that may answer `query`, for `passages.apply` to choose from, or null if the page is off topic.
#[wasm_bindgen(js_name = rankPassages, unchecked_return_type = "import('#types').PassageCandidates | null")]
pub fn rank_passages(
    query: &str,
    #[wasm_bindgen(unchecked_param_type = "import('#types').Page")] page: JsValue,
) -> Result<JsValue> {
    Ok(to_js(&Candidates::of(query, &from_js(page)?)))
}
