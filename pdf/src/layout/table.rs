//! Lines whose gaps stand above one another.

use std::ops::Range;

use super::joining::Vocabulary;
use super::line::Line;
use super::prose;

/// In ems: the least gap between two cells, and the most between two rows.
const CELL_GAP: f32 = 0.95;
const MAX_DISTANCE: f32 = 3.2;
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
    let (mut columns, mut taken) = (widened(&[], &head), vec![head]);
    for pair in lines.windows(2) {
        let cells = cells(&pair[1]);
        let limit = if cells.len() > 1 { MAX_DISTANCE } else { MAX_DISTANCE / 2.0 };
        if pair[0].distance(&pair[1]) > limit || !fits(&columns, &cells) {
            break;
        }
        columns = widened(&columns, &cells);
        taken.push(cells);
    }
    if taken.iter().filter(|cells| cells.len() > 1).count() < 2 {
        return None;
    }
    Some((taken.len(), write(&rows(&taken, &columns, vocabulary))))
}

fn rows(lines: &[Vec<Line>], columns: &[Range<f32>], vocabulary: &Vocabulary) -> Vec<Vec<String>> {
    let column_of = |cell: &Line| columns.iter().rposition(|column| column.start <= cell.left).unwrap_or(0);
    let distances: Vec<f32> = lines.windows(2).map(|pair| pair[0][0].distance(&pair[1][0])).collect();
    let widest = distances.iter().copied().fold(0.0, f32::max);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (at, cells) in lines.iter().enumerate() {
        let is_wrapped = at > 0 && {
            let distance = distances[at - 1];
            // Figures are never wrapped, and must not run together.
            let is_words = cells.iter().all(|cell| cell.text().contains(char::is_alphabetic));
            let is_tight = distance < 1.45 && distance < widest * 0.8;
            let lacks_cells = cells.len() < columns.len();
            // Lines that overlap are cells of one row, centred on each other.
            distance < 0.9 || distance < 1.6 && lacks_cells && is_words && (is_tight || column_of(&cells[0]) > 0)
        };
        let mut row = if is_wrapped { rows.pop().unwrap_or_default() } else { vec![String::new(); columns.len()] };
        for cell in cells {
            vocabulary.join(&mut row[column_of(cell)], &cell.text());
        }
        rows.push(row);
    }
    rows
}

fn write(rows: &[Vec<String>]) -> String {
    let row = |cells: &Vec<String>| {
        cells.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).collect::<String>() + "|"
    };
    let mut lines: Vec<String> = rows.iter().map(row).collect();
    lines.insert(1, "| --- ".repeat(rows[0].len()) + "|");
    lines.join("\n")
}
