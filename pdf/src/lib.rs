//! Reads a PDF as Markdown, a few pages at a time.
//!
//! `pdf-inspector` opens the file and decodes its fonts, which gives pieces of text and their places (`source`). `drawing`
//! finds the pages' rules and mends what the library would misread, and `layout` makes the Markdown. The library's own
//! Markdown is not used, because it changes facts: `chown -R a:b .` comes out as `chown-R a:b.`, code runs into prose, and a
//! page that holds only a table is filed under the page before.

mod drawing;
mod layout;
mod source;

use wasm_bindgen::prelude::*;

use self::source::{Fault, Source};

#[wasm_bindgen]
pub struct Pdf(Source);

/// Thrown as `[kind, cause]`. The core has the words for each kind.
impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        let (kind, cause) = match fault {
            Fault::Password => ("password", String::new()),
            Fault::Scan => ("scan", String::new()),
            Fault::Damaged(cause) => ("damaged", cause),
        };
        vec![kind.to_string(), cause].into()
    }
}

#[wasm_bindgen]
impl Pdf {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Pdf, Fault> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Source::open(bytes).map(Self)
    }

    #[wasm_bindgen(getter)]
    pub fn pages(&self) -> u32 {
        self.0.page_count
    }

    /// Empty if the file has none.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        self.0.title.clone()
    }

    /// `YYYY-MM-DD`.
    #[wasm_bindgen(getter)]
    pub fn published(&self) -> Option<String> {
        self.0.created.map(|day| day.to_string())
    }

    /// One text for each page from `first` to `last`, counted from 1. What is a heading is judged among these pages.
    pub fn markdown(&mut self, first: u32, last: u32) -> Result<Vec<String>, Fault> {
        let hyphenates = self.0.hyphenates;
        Ok(layout::markdown(&self.0.pages(first.max(1)..=last.min(self.0.page_count))?, hyphenates))
    }
}
