//! Boxes that only a style sheet sets out as a table.

use scraper::node::Element;

use super::icon;
use crate::reader::html::dom::visible::is_visible;
use crate::reader::html::dom::{NodeAt, class, elements, has_class, texts};

const MIN_ROWS: usize = 3;
const MAX_COLUMNS: usize = 8;
/// So many of the first cells are looked through for so many ticks and crosses.
const SAMPLE_CELLS: usize = 48;
const MIN_SIGNS: usize = 3;

/// The cells of each row. Cards and forms are set out the same way, so boxes must be Javadoc's, or compare by ticks.
pub fn rows<'a>(node: NodeAt<'a>, element: &Element) -> Option<Vec<Vec<NodeAt<'a>>>> {
    elements(node.children()).nth(MIN_ROWS - 1)?;
    let chunks = |columns: usize| {
        let fits = (2..=MAX_COLUMNS).contains(&columns);
        fits.then(|| parts(node).collect::<Vec<_>>().chunks(columns).map(Vec::from).collect::<Vec<_>>())
    };
    if has_class(element, &["summary-table"]) {
        return chunks(elements(node.children()).take_while(|(_, cell)| has_class(cell, &["table-header"])).count());
    }
    let count = |name: &str| name.rsplit(':').next()?.strip_prefix("grid-cols-")?.parse().ok();
    let flat = || chunks(class(element).split_ascii_whitespace().rev().find_map(count)?);
    let nested = || {
        let widths =
            || elements(node.children()).map(|(row, _)| elements(row.children()).take(MAX_COLUMNS + 1).count());
        let columns = widths().max().filter(|columns| (2..=MAX_COLUMNS).contains(columns))?;
        // A row of one box is the title of those under it.
        let is_even = widths().all(|width| width == columns || width <= 1);
        let cells = |row| Some(parts(row).collect::<Vec<_>>()).filter(|cells| cells.len() > 1).unwrap_or(vec![row]);
        (is_even && widths().filter(|width| *width == columns).count() >= MIN_ROWS)
            .then(|| parts(node).map(cells).collect())
    };
    let rows = flat().filter(|rows| compares(rows)).or_else(|| nested().filter(|rows: &Vec<_>| compares(rows)))?;
    let is_bare =
        |node: NodeAt| node.children().all(|child| child.value().as_text().is_none_or(|it| it.trim().is_empty()));
    // Text that is in no cell would be lost.
    let is_whole = |row: &Vec<NodeAt>| row[0].parent().is_some_and(|row| row == node || is_bare(row));
    (is_bare(node) && rows.iter().all(is_whole)).then_some(rows)
}

fn parts(node: NodeAt<'_>) -> impl Iterator<Item = NodeAt<'_>> {
    let shown = elements(node.children()).filter(|(part, it)| is_visible(*part, it) || icon::shape(it).is_some());
    shown.map(|(part, _)| part)
}

fn compares(rows: &[Vec<NodeAt>]) -> bool {
    let values = rows.iter().flat_map(|row| row.iter().skip(1)).take(SAMPLE_CELLS);
    let signs: Vec<&str> = values.filter_map(|cell| sign(*cell)).collect();
    // Crosses alone close things.
    signs.len() >= MIN_SIGNS && signs.contains(&"Yes")
}

/// Of a cell that has nothing else.
fn sign(cell: NodeAt) -> Option<&'static str> {
    const ICON_NODES: usize = 16;
    cell.descendants().nth(ICON_NODES).is_none().then_some(())?;
    match texts(cell).map(str::trim).find(|text| !text.is_empty()) {
        Some(text) => icon::word_for(text),
        None => elements(cell.descendants()).find_map(|(_, element)| icon::shape(element)),
    }
}
