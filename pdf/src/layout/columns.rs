//! The order of reading on a page with several columns.
//!
//! A gutter is a strip that no text crosses, for many lines. Tables have those too; what marks columns is that the text
//! beside the gutter fills its width, line after line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::line::{self, Line, Piece};

/// In ems.
const MIN_GUTTER: f32 = 0.7;
const MIN_COLUMN: f32 = 9.0;
const BAND_GAP: f32 = 2.3;
/// The fewest full lines in a column.
const MIN_LINES: usize = 4;
const MAX_DEPTH: usize = 8;
/// Past this many, a page is a map or a chart.
const MAX_PIECES: usize = 5000;

/// The runs of lines to read, in order.
pub fn of(pieces: Vec<&Piece>) -> Vec<Vec<Line<'_>>> {
    let mut columns = Vec::new();
    let depth = if pieces.len() > MAX_PIECES { 0 } else { MAX_DEPTH };
    cut(pieces, depth, &mut columns);
    columns
}

fn cut<'a>(pieces: Vec<&'a Piece>, depth: usize, columns: &mut Vec<Vec<Line<'a>>>) {
    let lines = line::lines(pieces);
    let Some((x, run)) = (depth > 0).then(|| gutter(&lines)).flatten() else {
        return columns.push(lines);
    };
    let (left, right) = sides(&lines[run.clone()], x);
    for part in [pieces_of(&lines[..run.start]), left, right, pieces_of(&lines[run.end..])] {
        cut(part, depth - 1, columns);
    }
}

fn pieces_of<'a>(lines: &[Line<'a>]) -> Vec<&'a Piece> {
    lines.iter().flat_map(|line| line.pieces.iter().copied()).collect()
}

fn sides<'a>(lines: &[Line<'a>], x: f32) -> (Vec<&'a Piece>, Vec<&'a Piece>) {
    pieces_of(lines).into_iter().partition(|piece| piece.left < x)
}

/// Where the longest gutter between columns is, and the lines that it runs through.
fn gutter(lines: &[Line]) -> Option<(f32, Range<usize>)> {
    let starts = lines.iter().flat_map(|line| line.split(MIN_GUTTER));
    let places: BTreeSet<i32> = starts.map(|part| (part.left - part.size * MIN_GUTTER / 2.0) as i32).collect();
    let runs = places.into_iter().map(|x| x as f32).flat_map(|x| clear_runs(lines, x).map(move |run| (x, run)));
    let long = runs.filter(|(_, run)| run.len() >= MIN_LINES);
    let mut runs: Vec<_> = long.map(|(x, run)| (x, trimmed(lines, x, run))).collect();
    runs.sort_by_key(|(_, run)| std::cmp::Reverse(run.len()));
    runs.into_iter().find(|(x, run)| parts_columns(&lines[run.clone()], *x))
}

/// The runs of lines that leave `x` clear.
fn clear_runs<'a>(lines: &'a [Line], x: f32) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_clear = move |line: &Line| line.pieces.iter().all(|piece| piece.left > x || piece.right < x);
    let mut end = 0;
    lines.chunk_by(move |a, b| is_clear(a) && is_clear(b)).map(move |run| {
        end += run.len();
        end - run.len()..end
    })
}

/// `run` without what stands apart above or below the columns, and only happens to leave `x` clear: a running head, a table.
fn trimmed(lines: &[Line], x: f32, run: Range<usize>) -> Range<usize> {
    let bands = || lines[run.clone()].chunk_by(|a, b| a.baseline - b.baseline < BAND_GAP * a.size.min(b.size));
    let is_other = |band: &&[Line]| {
        let (left, right) = sides(band, x);
        let is_across = !left.is_empty() && !right.is_empty();
        band.len() == 1 || (is_across && ![left, right].into_iter().any(|side| is_column(&line::lines(side), 2)))
    };
    let start = run.start + bands().take_while(is_other).map(<[Line]>::len).sum::<usize>();
    start..start.max(run.end - bands().rev().take_while(is_other).map(<[Line]>::len).sum::<usize>())
}

fn parts_columns(lines: &[Line], x: f32) -> bool {
    let (left, right) = sides(lines, x);
    let (left, right) = (line::lines(left), line::lines(right));
    if right.is_empty() || !is_column(&left, MIN_LINES) {
        return false;
    }
    // The second column may be a figure, references, or the last lines of the text. Unlike a table's, most lines of the
    // first then have none beside them.
    let (first, second) = (line::extent(&left), line::extent(&right));
    let is_as_wide = ((second.end - second.start) / (first.end - first.start) - 1.0).abs() < 0.1;
    let is_level = |line: &&Line| left.iter().any(|other| (line.baseline - other.baseline).abs() < 1.0);
    let is_apart = || right.iter().filter(is_level).count() * 2 <= left.len();
    is_column(&right, MIN_LINES) || (is_as_wide && left.len() >= 2 * MIN_LINES && is_apart())
}

/// Or several, whose lines need not be level with each other.
fn is_column(lines: &[Line], least: usize) -> bool {
    let mut pieces = pieces_of(lines);
    pieces.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut right = f32::MIN;
    let mut strips: Vec<Vec<&Piece>> = Vec::new();
    for piece in pieces {
        match strips.last_mut() {
            Some(strip) if piece.left - right < MIN_GUTTER * piece.size => strip.push(piece),
            _ => strips.push(vec![piece]),
        }
        right = right.max(piece.right);
    }
    is_filled(lines, least)
        || (strips.len() > 1 && strips.into_iter().all(|strip| is_filled(&line::lines(strip), least)))
}

fn is_filled(lines: &[Line], least: usize) -> bool {
    let Range { start, end } = line::extent(lines);
    let is_full = |line: &&Line| {
        let parts = line.split(1.5);
        let filled: f32 = parts.iter().map(|part| part.right - part.left).sum();
        filled > (end - start) * 0.8 && parts.iter().all(|part| part.right - part.left > MIN_COLUMN * line.size)
    };
    let full = lines.iter().filter(is_full).count();
    full >= least && full * 5 >= lines.len() * 2
}
