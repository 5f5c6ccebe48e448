//! A page as the trainer needs it. See `scripts/reader-fit.py`.

use super::features::{Features, Row};
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::hints::{LABELS, MARKUP, hash};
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

/// A hash of the features of a page that has every kind of block, hint and label. It changes when a feature is added,
/// moved or computed differently.
pub fn fingerprint() -> u64 {
    // Sorted, so that the page stays the same when the groups are reordered.
    let first_words = |groups: &[&'static str]| {
        let mut words: Vec<&str> = groups.iter().filter_map(|group| group.split(' ').next()).collect();
        words.sort_unstable();
        words
    };
    let labels = first_words(LABELS);
    let mut page = String::from("<title>Tides</title><meta property=og:type content=article><h1>Tides</h1>");
    for (at, class) in first_words(MARKUP).into_iter().enumerate() {
        let (label, level, prose) = (labels[at % labels.len()], 2 + at % 3, "At 6, it costs $2. ".repeat(at % 11));
        let tag = ["div", "nav", "footer", "aside", "li", "section", "dd"][at % 7];
        page += &format!(
            "<{tag} class={class}><h{level}>{label}</h{level}><div><p>{prose}<a href=/>{class}</a>?</div></{tag}>"
        );
    }
    page += "<pre>sail</pre><table><tr><td>a<td>b<tr><td>c<td>d</table>";
    let rows = examples(&page, "https://site.example/products/tides");
    hash(1, rows.into_iter().flat_map(|(_, row)| row).flat_map(f32::to_le_bytes))
}
