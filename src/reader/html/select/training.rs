//! A page as the trainer needs it. See `scripts/reader-fit.py`.

use super::features::{Features, Row};
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::parse;
use crate::reader::html::facts::title;
use crate::reader::html::outline::Outline;

/// Each block's plain text and features.
pub fn examples(source: &str, url: &str) -> Vec<(String, Vec<f32>)> {
    let document = parse::parse(source);
    let (head, outline) = (Head::new(&document.html, Some(url)), Outline::new(&document.html));
    let features = Features::new(&outline, &head, title::find(&head, &outline).block);
    let example = |at: usize| {
        let mut row = Row::default();
        features.describe(at, &mut row);
        (outline.blocks[at].content.texts().collect::<Vec<_>>().join(" "), row.values().to_vec())
    };
    (0..outline.blocks.len()).map(example).collect()
}
