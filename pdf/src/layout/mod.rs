//! From pieces of text and their places to Markdown. Nothing is left out, running heads included: they hold the page
//! numbers that a table of contents refers to.
//!
//! A page is cut into `columns` of `line`s. Each run of lines is then `code`, a `table` or `prose`. Lengths are in points,
//! or in ems of the text at hand, and heights grow upwards.

mod code;
mod columns;
mod joining;
mod line;
mod prose;
mod table;

use std::collections::BTreeMap;

use self::joining::Vocabulary;
use self::line::Line;
pub use self::line::Piece;

#[derive(Default)]
pub struct Page {
    pub pieces: Vec<Piece>,
    /// What has no place in the flow: turned text, a form's values, a scan's recognised text.
    pub unplaced: Vec<String>,
}

impl Page {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty() && self.unplaced.is_empty()
    }
}

/// What is learnt from all the pages together.
struct Style {
    body_size: f32,
    vocabulary: Vocabulary,
}

pub fn markdown(pages: &[&Page]) -> Vec<String> {
    let pieces = || pages.iter().flat_map(|page| &page.pieces);
    let style = Style { body_size: commonest_size(pieces()), vocabulary: Vocabulary::of(pieces()) };
    let write = |page: &&Page| {
        let columns = columns::of(page.pieces.iter().collect());
        let flow = columns.iter().flat_map(|lines| blocks(lines, &style));
        flow.chain(page.unplaced.iter().map(|text| prose::escaped(text.trim()))).collect::<Vec<_>>().join("\n\n")
    };
    pages.iter().map(write).collect()
}

fn commonest_size<'a>(pieces: impl Iterator<Item = &'a Piece>) -> f32 {
    let mut weights = BTreeMap::<u32, usize>::new();
    for piece in pieces {
        // Code is often set smaller, and a manual can have more of it than of prose.
        *weights.entry((piece.size * 2.0).round() as u32).or_default() +=
            if piece.is_typed() { 1 } else { piece.text.len() };
    }
    weights.into_iter().max_by_key(|&(_, weight)| weight).map_or(10.0, |(halves, _)| halves as f32 / 2.0)
}

fn blocks(column: &[Line], style: &Style) -> Vec<String> {
    let width = line::extent(column);
    let (mut blocks, mut rest) = (Vec::new(), column);
    while !rest.is_empty() {
        let (taken, block) = code::block(rest)
            .or_else(|| table::block(rest, &style.vocabulary))
            .unwrap_or_else(|| prose::block(rest, &width, style));
        blocks.push(block);
        rest = &rest[taken..];
    }
    blocks
}
