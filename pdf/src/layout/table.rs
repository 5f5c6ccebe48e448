//! Lines whose gaps stand above one another.

use std::ops::Range;

use super::joining::Vocabulary;
use super::line::Line;
use super::prose;

/// In ems: the least gap between two cells, the most between two rows, and the most between the lines of a cell.
pub const CELL_GAP: f32 = 0.95;
const MAX_DISTANCE: f32 = 3.2;
const WRAP_DISTANCE: f32 = 1.6;
/// Lines closer than this overlap: they are cells of one row, centred on each other.
const OVERLAP: f32 = 0.9;
const MAX_COLUMNS: usize = 64;

/// A list's marker, or the page number of an entry in a table of contents, is no cell.
fn cells<'a>(line: &Line<'a>) -> Vec<Line<'a>> {
    let cells = line.split(CELL_GAP);
    let is_item = cells.len() == 2 && prose::is_marker(&cells[0].text());
    if is_item || prose::has_leader(&line.text()) { line.split(f32::INFINITY) } else { cells }
}

/// The stretches that `columns` and `cells` cover together, from left to right.
fn widened(columns: &[Range<f32>], cells: &[Line]) -> Vec<Range<f32>> {
    let mut all: Vec<_> = columns.iter().cloned().chain(cells.iter().map(|cell| cell.left..cell.right)).collect();
    all.sort_by(|a, b| a.start.total_cmp(&b.start));
    all.dedup_by(|next, last| {
        let touches = next.start < last.end + 2.0;
        if touches {
            last.end = last.end.max(next.end);
        }
        touches
    });
    all
}

/// Whether `cells` fit: each lies under at most one column, and no column holds two of them.
fn fits(columns: &[Range<f32>], cells: &[Line]) -> bool {
    let all = widened(columns, cells);
    let holds_two = |column: &Range<f32>, starts: &mut dyn Iterator<Item = f32>| {
        starts.filter(|start| (column.start..=column.end).contains(start)).count() > 1
    };
    all.len() <= MAX_COLUMNS
        && all.iter().all(|column| {
            !holds_two(column, &mut columns.iter().map(|old| old.start))
                && !holds_two(column, &mut cells.iter().map(|cell| cell.left))
        })
}

/// The table at the start of `lines`, if any, and how many lines it takes.
pub fn block(lines: &[Line], vocabulary: &Vocabulary) -> Option<(usize, String)> {
    let head = Some(cells(lines.first()?)).filter(|cells| cells.len() > 1)?;
    let (mut columns, mut taken, mut end) = (widened(&[], &head), vec![head], 1);
    for pair in lines.windows(2) {
        let (distance, cells) = (pair[0].distance(&pair[1]), cells(&pair[1]));
        let is_heading = cells.len() == 1 && pair[1].size > pair[0].size * 1.15;
        if distance > MAX_DISTANCE || is_heading || !fits(&columns, &cells) {
            break;
        }
        columns = widened(&columns, &cells);
        // A line with one cell is of the table only within it, or close under its last row.
        if cells.len() > 1 || (end == taken.len() && distance < WRAP_DISTANCE) {
            end = taken.len() + 1;
        }
        taken.push(cells);
    }
    taken.truncate(end);
    let is_table = taken.iter().filter(|cells| cells.len() > 1).count() > 1;
    is_table.then(|| (end, write(&rows(&taken, vocabulary))))
}

/// A line is a row, unless it goes on with the cells above it.
fn rows(lines: &[Vec<Line>], vocabulary: &Vocabulary) -> Vec<Vec<String>> {
    let columns = lines.iter().fold(Vec::new(), |columns, cells| widened(&columns, cells));
    let column_of = |cell: &Line| columns.iter().rposition(|column| column.start <= cell.left).unwrap_or(0);
    let distances: Vec<f32> = lines.windows(2).map(|pair| pair[0][0].distance(&pair[1][0])).collect();
    // Not the widest, which may be that under the head.
    let mut sorted = distances.clone();
    sorted.sort_by(|a, b| b.total_cmp(a));
    let between_rows = sorted[usize::from(sorted.len() > 3)];

    let mut rows: Vec<Vec<String>> = Vec::new();
    for (at, cells) in lines.iter().enumerate() {
        let goes_on = |above: &mut Vec<String>| {
            let (distance, overlaps_next) = (distances[at - 1], distances.get(at).is_some_and(|&next| next < OVERLAP));
            let is_filled = |cell: &Line| !above[column_of(cell)].is_empty();
            // Figures are never wrapped, and must not run together.
            let may_join = |cell: &Line| !is_filled(cell) || cell.text().contains(char::is_alphabetic);
            let is_wrapped = distance < between_rows * 0.8 || (column_of(&cells[0]) > 0 && cells.iter().all(is_filled));
            let starts_row = overlaps_next && !above[0].is_empty();
            distance < OVERLAP || (distance < WRAP_DISTANCE && is_wrapped && !starts_row && cells.iter().all(may_join))
        };
        let mut row = rows.pop_if(goes_on).unwrap_or_else(|| vec![String::new(); columns.len()]);
        for cell in cells {
            vocabulary.join(&mut row[column_of(cell)], &cell.text());
        }
        rows.push(row);
    }
    rows
}

pub fn write(rows: &[Vec<String>]) -> String {
    let row = |cells: &Vec<String>| {
        cells.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).collect::<String>() + "|"
    };
    let mut lines: Vec<String> = rows.iter().map(row).collect();
    lines.insert(1, "| --- ".repeat(rows[0].len()) + "|");
    lines.join("\n")
}
