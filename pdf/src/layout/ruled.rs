//! Tables whose rules say which cell each word is in.

use std::collections::{BTreeMap, BTreeSet};

use super::joining::Vocabulary;
use super::line::{self, Line, Piece};
use super::rules::Grid;
use super::table;

/// A box with more lines holds part of the page, and is no cell.
const MAX_CELL_LINES: usize = 30;
/// A value of this length is written in each place that its cell covers, unless that is a whole row.
const SHORT_CHARS: usize = 40;
/// About what a cell keeps clear at its two sides together, in ems.
const PADDING: f32 = 1.4;
/// Pieces this many ems apart are parts of one word.
const TOUCHING: f32 = 0.05;

struct Cell<'a> {
    lines: Vec<Line<'a>>,
    /// For each line but the last, whether it ends although the next word had room.
    breaks: Vec<bool>,
}

impl<'a> Cell<'a> {
    fn new(pieces: Vec<&'a Piece>, width: f32) -> Self {
        let lines = line::lines(pieces);
        let is_break = |[line, next]: &[Line; 2]| {
            // Figures are never wrapped, and must not run together.
            let are_figures = [line, next].iter().all(|line| !line.text().contains(char::is_alphabetic));
            are_figures || line.right - line.left + next.first_word_width() + PADDING * line.size < width
        };
        Self { breaks: lines.array_windows().map(is_break).collect(), lines }
    }

    fn text(&self, vocabulary: &Vocabulary) -> String {
        let mut text = String::new();
        for (at, line) in self.lines.iter().enumerate() {
            if at > 0 && self.breaks[at - 1] {
                text += &format!("<br>{}", line.text());
            } else {
                vocabulary.join(&mut text, &line.text());
            }
        }
        text
    }
}

/// The table in `grid`, as one piece that stands for the `pieces` within it, which are taken out.
pub fn take(mut grid: Grid, pieces: &mut Vec<&Piece>, vocabulary: &Vocabulary) -> Option<Piece> {
    for (cell, pieces) in placed(&grid, pieces.clone()).0 {
        if keeps_to_columns(&grid, pieces) {
            grid.part(cell);
        }
    }
    let grid = &grid;
    let (within, outside) = placed(grid, pieces.clone());
    let cell = |(at, pieces): (usize, Vec<_>)| {
        let (column, span) = (at % grid.columns(), grid.cells[at..].iter().take_while(|cell| **cell == at).count());
        (at, Cell::new(pieces, grid.width(column..grid.columns().min(column + span))))
    };
    let cells: BTreeMap<usize, Cell> = within.into_iter().map(cell).collect();
    let first = &cells.values().next().filter(|_| is_table(grid, &cells))?.lines[0];
    let piece = Piece {
        text: table::write(&rows(grid, &cells, vocabulary)),
        left: grid.xs[0],
        right: grid.xs[grid.columns()],
        baseline: first.baseline,
        size: first.size,
        is_table: true,
        ..Piece::default()
    };
    *pieces = outside;
    Some(piece)
}

/// The pieces of each cell, and those of none. Text that overflows its cell is still of that cell.
fn placed<'a>(grid: &Grid, mut pieces: Vec<&'a Piece>) -> (BTreeMap<usize, Vec<&'a Piece>>, Vec<&'a Piece>) {
    pieces.sort_by(|a, b| a.baseline.total_cmp(&b.baseline).then(a.left.total_cmp(&b.left)));
    let (mut within, mut outside) = (BTreeMap::<usize, Vec<&Piece>>::new(), Vec::new());
    for line in pieces.chunk_by(|a, b| a.baseline == b.baseline) {
        let mut overflow: Option<(usize, f32)> = None;
        for &piece in line {
            let cell_at = |x: f32| grid.cell_at(x, piece.baseline + piece.size / 4.0);
            let goes_on = overflow.filter(|(_, end)| (piece.left - end).abs() < TOUCHING * piece.size);
            let Some(cell) = goes_on.map(|(cell, _)| cell).or_else(|| cell_at(piece.left + piece.size / 4.0)) else {
                outside.push(piece);
                continue;
            };
            if cell_at(piece.right + piece.size / 4.0) != Some(cell) {
                overflow = Some((cell, piece.right));
            }
            within.entry(cell).or_default().push(piece);
        }
    }
    (within, outside)
}

/// Whether a cell's text stands in several columns as if they were ruled, which a table's head often is not.
fn keeps_to_columns(grid: &Grid, pieces: Vec<&Piece>) -> bool {
    let parts: Vec<Line> = line::lines(pieces).iter().flat_map(|line| line.split(table::CELL_GAP)).collect();
    let ends = |part: &Line| [part.left + 1.0, part.right - 1.0].map(|x| grid.column_at(x));
    let columns: BTreeSet<_> = parts.iter().map(ends).collect();
    columns.len() > 1 && columns.iter().all(|[first, last]| first == last)
}

/// Not a chart or a page's frames, and not a table that rules only some of its rows or columns: its gaps say more.
fn is_table(grid: &Grid, cells: &BTreeMap<usize, Cell>) -> bool {
    let all: Vec<(usize, &Cell)> = cells.iter().map(|(at, cell)| (at / grid.columns(), cell)).collect();
    let rows = || all.chunk_by(|a, b| a.0 == b.0);
    let lines = || cells.values().flat_map(|cell| &cell.lines);
    let is_stack = |(_, cell): &&(usize, &Cell)| cell.breaks.iter().filter(|is_break| **is_break).count() >= 2;
    let stacked = rows().filter(|row| row.iter().filter(is_stack).count() >= 2).flatten();
    let lumped = lines().filter(|line| line.split(table::CELL_GAP).len() > 1).count();
    let places: BTreeSet<&usize> = grid.cells.iter().collect();
    cells.len() >= 3
        && cells.len() * 4 >= places.len()
        && rows().any(|row| row.len() > 1)
        && cells.values().all(|cell| cell.lines.len() <= MAX_CELL_LINES)
        && stacked.map(|(_, cell)| cell.lines.len()).sum::<usize>() * 2 <= lines().count()
        && lumped * 4 <= lines().count()
}

/// Without the rows and columns in which no text starts, such as those between the two rules of a border.
fn rows(grid: &Grid, cells: &BTreeMap<usize, Cell>, vocabulary: &Vocabulary) -> Vec<Vec<String>> {
    let texts: BTreeMap<usize, String> = cells.iter().map(|(at, cell)| (*at, cell.text(vocabulary))).collect();
    let (rows, columns): (BTreeSet<usize>, BTreeSet<usize>) =
        cells.keys().map(|at| (at / grid.columns(), at % grid.columns())).collect();
    let row = |row: &usize| {
        let places = || columns.iter().map(|column| row * grid.columns() + column);
        let is_title = places().map(|at| grid.cells[at]).collect::<BTreeSet<_>>().len() == 1;
        let text_at = |at: usize| {
            let is_here = |text: &&String| grid.cells[at] == at || (!is_title && text.chars().count() <= SHORT_CHARS);
            texts.get(&grid.cells[at]).filter(is_here).cloned().unwrap_or_default()
        };
        places().map(text_at).collect()
    };
    rows.iter().map(row).collect()
}
