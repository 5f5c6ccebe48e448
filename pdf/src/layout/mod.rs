//! From pieces of text and their places to Markdown. Nothing is left out, running heads included: they hold the page
//! numbers that a table of contents refers to.
//!
//! Where a page's `rules` form a grid, that is a `ruled` table. The rest is cut into `columns` of `line`s, and each run of
//! lines is `code`, a `table` or `prose`. Lengths are in points, or in ems of the text at hand, and heights grow upwards.

mod code;
mod columns;
mod joining;
mod line;
mod prose;
mod ruled;
mod rules;
mod table;

use std::collections::BTreeMap;
use std::ops::Range;

use self::joining::Vocabulary;
use self::line::Line;
pub use self::line::Piece;
pub use self::rules::Rules;

#[derive(Default)]
pub struct Page {
    pub pieces: Vec<Piece>,
    pub rules: Rules,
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

/// `hyphenates` is whether the program that made the file breaks words.
pub fn markdown(pages: &[&Page], hyphenates: bool) -> Vec<String> {
    let pieces = || pages.iter().flat_map(|page| &page.pieces);
    let style = Style { body_size: commonest_size(pieces()), vocabulary: Vocabulary::of(pieces(), hyphenates) };
    let write = |page: &&Page| {
        let mut pieces: Vec<&Piece> = page.pieces.iter().collect();
        let tables: Vec<Piece> = page
            .rules
            .grids()
            .into_iter()
            .filter_map(|grid| ruled::take(grid, &mut pieces, &style.vocabulary))
            .collect();
        let columns = columns::of(pieces.into_iter().chain(&tables).collect());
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
    let has_table = |line: &Line| line.pieces.iter().any(|piece| piece.is_table);
    let mut blocks = Vec::new();
    for run in column.chunk_by(|a, b| !has_table(a) && !has_table(b)) {
        if has_table(&run[0]) {
            let (tables, beside): (Vec<&Piece>, _) = run[0].pieces.iter().partition(|piece| piece.is_table);
            blocks.extend(tables.into_iter().map(|table| table.text.clone()));
            blocks.extend(unruled(&line::lines(beside), &width, style));
        } else {
            blocks.extend(unruled(run, &width, style));
        }
    }
    blocks
}

fn unruled(lines: &[Line], width: &Range<f32>, style: &Style) -> Vec<String> {
    let (mut blocks, mut rest) = (Vec::new(), lines);
    while !rest.is_empty() {
        let (taken, block) = code::block(rest)
            .or_else(|| table::block(rest, &style.vocabulary))
            .unwrap_or_else(|| prose::block(rest, width, style));
        blocks.push(block);
        rest = &rest[taken..];
    }
    blocks
}
