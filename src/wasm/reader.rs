//! The exports that read pages. They need no `Core`, so the host's reader threads and the page call them alone.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::base::error::Result;
use crate::reader::html::Scope;
use crate::reader::reading::{self, Received};
use crate::reader::{self, pdf};

/// A file or one reply that is no PDF. `url` and `contentType` may be empty.
#[wasm_bindgen(js_name = readPage, unchecked_return_type = "import('#types').Page")]
pub fn read_page(url: &str, content_type: &str, bytes: &[u8]) -> Result<JsValue> {
    Ok(to_js(&reader::read(url, content_type, bytes)?))
}

/// The replies of a job, each with its body. With `all`, all the visible text is kept.
#[wasm_bindgen(js_name = readReplies, unchecked_return_type = "{ page: import('#types').Page, findings: import('#types').ReadFindings }")]
pub fn read_replies(
    #[wasm_bindgen(unchecked_param_type = "import('#types').Received[]")] replies: JsValue,
    bodies: Vec<Uint8Array>,
    all: bool,
) -> Result<JsValue> {
    let (replies, bodies): (Vec<Received>, Vec<_>) =
        (from_js(replies)?, bodies.iter().map(Uint8Array::to_vec).collect());
    let replies: Vec<_> = replies.iter().zip(bodies.iter().map(Vec::as_slice)).collect();
    Ok(to_js(&reading::read_replies(&replies, if all { Scope::All } else { Scope::Main })))
}

/// `about` with the `texts` of a PDF's pages from `first` on.
#[wasm_bindgen(js_name = pdfPage, unchecked_return_type = "import('#types').Page")]
pub fn pdf_page(
    #[wasm_bindgen(unchecked_param_type = "import('#types').Page")] about: JsValue,
    first: usize,
    texts: Vec<String>,
) -> Result<JsValue> {
    Ok(to_js(&pdf::page(from_js(about)?, first, &texts)))
}
