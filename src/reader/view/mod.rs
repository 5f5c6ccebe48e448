//! What the model gets of a page, by the fragment of its address.

mod fragment;
pub mod parts;

pub use fragment::{Extent, Fragment, Target};

/// What the system prompt says of `web_fetch` while Sextant serves it.
pub const GUIDANCE: &str = "web_fetch reads web pages, PDFs and GitHub, and the URL's fragment chooses what it returns. \
    When you want one thing from a page that may be long, ask for it: URL#find=a few words, best in the page's own \
    language, returns only the passages that answer, from the whole page or PDF. URL#anchor returns that one section \
    or API entry, URL#page=7 a page of a PDF, and URL#L10-L40 lines of a file. With no fragment a long page comes in \
    parts, the first with an outline of its anchors.";

/// The line that stands before the text of a PDF's page, counted from 1.
pub fn page_mark(number: usize) -> String {
    format!("[Page {number}]")
}
