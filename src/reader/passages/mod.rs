//! The passages of a page that best answer a query.
//!
//! A page's [`document`] is cut into `units`, each gets a `score`, and the best are `pick`ed. They are written as a
//! `snippet` for a search result, or as `markdown` for `#find=`.

pub mod document;
mod markdown;
mod pick;
mod score;
mod snippet;
mod units;

pub use markdown::{Findings, find};
pub use snippet::{Candidates, MAX_CHARS, Passage, on_one_line};
