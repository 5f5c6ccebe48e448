//! Tables of data, as opposed to tables that lay a page out.

use html5ever::{LocalName, local_name as name};
use scraper::node::Element;

use super::line::{Line, LineWriter};
use super::parse::attribute;
use super::visible::{NodeAt, Visitor, heading_level, is_block, walk};

/// A cell with more bytes than this holds a page's content, not a value.
const MAX_CELL_BYTES: usize = 1500;
/// Spans are followed for this many columns, which bounds the empty cells that they add.
const MAX_SPANNED_COLUMNS: usize = 24;

pub struct Table<'a> {
    pub caption: Line<'a>,
    /// A cell that spans others is followed by empty ones, so that columns line up.
    pub rows: Vec<Vec<Line<'a>>>,
}

/// `None` for a table that is layout.
pub fn read(table: NodeAt<'_>) -> Option<Table<'_>> {
    if attribute(table.value().as_element()?, name!("role")) == Some("presentation") {
        return None;
    }
    let mut reader = TableReader::default();
    walk(table, &mut reader);
    let TableReader { caption, mut rows, is_layout, .. } = reader;
    let filled = |row: &Vec<Line>| row.iter().filter(|cell| !cell.text.is_empty()).count();
    rows.retain(|row| filled(row) > 0);
    (!is_layout && rows.len() > 1 && rows.iter().any(|row| filled(row) > 1)).then_some(Table { caption, rows })
}

#[derive(Default)]
struct TableReader<'a> {
    writer: LineWriter<'a>,
    caption: Line<'a>,
    rows: Vec<Vec<Line<'a>>>,
    /// For each column, the number of the last row that a cell above reaches.
    covered: [usize; MAX_SPANNED_COLUMNS],
    is_layout: bool,
}

impl TableReader<'_> {
    fn end_cell(&mut self, cell: &Element) {
        let line = self.writer.take();
        self.is_layout |= line.text.len() > MAX_CELL_BYTES;
        let number = self.rows.len();
        let Some(row) = self.rows.last_mut() else { return };
        while self.covered.get(row.len()).is_some_and(|&last| last >= number) {
            row.push(Line::default());
        }
        let span = |key: LocalName| attribute(cell, key).and_then(|value| value.parse::<u16>().ok()).unwrap_or(1);
        for last in self.covered.iter_mut().skip(row.len()).take(span(name!("colspan")).into()) {
            *last = number + usize::from(span(name!("rowspan")).max(1)) - 1;
        }
        row.push(line);
    }
}

impl<'a> Visitor<'a> for TableReader<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        match element.name.local {
            name!("table") | name!("pre") | name!("article") => self.is_layout = true,
            name!("tr") => self.rows.push(Vec::new()),
            _ if heading_level(element) == Some(1) => self.is_layout = true,
            // A tick or a cross is often a picture.
            name!("img") => {
                self.writer.text(attribute(element, name!("alt")).filter(|alt| alt.len() <= 12).unwrap_or(""))
            }
            _ if is_block(element) => self.writer.space(),
            _ => return !self.is_layout && self.writer.open(node, element),
        }
        !self.is_layout
    }

    fn close(&mut self, element: &'a Element) {
        match element.name.local {
            name!("td") | name!("th") => self.end_cell(element),
            name!("caption") => self.caption = self.writer.take(),
            _ if is_block(element) => self.writer.space(),
            _ => self.writer.close(element),
        }
    }

    fn text(&mut self, text: &'a str) {
        self.writer.text(text);
    }
}
