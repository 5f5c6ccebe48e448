//! Tables of data, as opposed to tables that lay a page out.

use html5ever::{LocalName, local_name as name};
use scraper::node::Element;

use super::builder::ids;
use super::line::{Line, LineWriter, Style};
use super::{boxes, code, icon, picture};
use crate::base::text::one_line;
use crate::reader::html::dom::visible::{Visitor, heading_level, is_block, is_set_apart, is_visible, walk};
use crate::reader::html::dom::{NodeAt, attribute, class_mentions, elements, glance, has_class, label};

/// In a table with no head, a cell of boxes with more bytes than this holds a page's content, not a value.
const MAX_CELL_BYTES: usize = 1500;
/// Spans are followed for this many columns, which bounds the cells that they add.
const MAX_SPANNED_COLUMNS: usize = 24;
/// A value that spans cells is repeated in each, up to this length.
const MAX_REPEATED_BYTES: usize = 80;
/// For each cell that a table has, it may get so many such copies. Further ones are empty.
const COPIES_PER_CELL: usize = 4;
const MIN_SIGNS: usize = 3;

pub struct Table<'a> {
    pub caption: Line<'a>,
    /// A cell that spans others is followed by copies or empty ones, so that columns line up.
    pub rows: Vec<Vec<Line<'a>>>,
    /// The elements that have an id, each with the number of its row.
    pub marked: Vec<(&'a Element, usize)>,
}

/// An element's tag, or that of the part of a table which it plays by its role.
fn part(element: &Element) -> LocalName {
    match attribute(element, name!("role")) {
        Some("table" | "grid") => name!("table"),
        Some("row") => name!("tr"),
        Some("cell" | "gridcell") => name!("td"),
        Some("columnheader" | "rowheader") => name!("th"),
        _ => element.name.local.clone(),
    }
}

/// `None` for what is no table, or one that is layout.
pub fn read<'a>(table: NodeAt<'a>, element: &Element) -> Option<Table<'a>> {
    let reader = match part(element) {
        name!("table") => read_tags(table, element)?,
        name!("div") => read_boxes(boxes::rows(table, element)?),
        _ => return None,
    };
    // Text that is in no cell would be lost.
    let is_layout = reader.is_layout || !reader.writer.is_empty() || !reader.row.is_empty();
    let least_rows = if reader.is_data && reader.has_head { 1 } else { 2 };
    let TableReader { caption, mut rows, marked, .. } = reader;
    spell_out_ticks(&mut rows);
    (!is_layout && rows.len() >= least_rows && rows.iter().any(|row| filled(row) > 1)).then_some(Table {
        caption,
        rows,
        marked,
    })
}

fn read_tags<'a>(table: NodeAt<'a>, element: &Element) -> Option<TableReader<'a>> {
    if attribute(element, name!("role")) == Some("presentation") {
        return None;
    }
    let is_data = has_class(element, &["wikitable", "infobox", "docutils", "tableblock"])
        || glance(table)
            .take(8)
            .any(|(_, inner)| matches!(inner.name.local, name!("thead") | name!("caption") | name!("colgroup")));
    let mut reader = TableReader { is_data, ..Default::default() };
    walk(table, &mut reader);
    Some(reader)
}

fn read_boxes(rows: Vec<Vec<NodeAt<'_>>>) -> TableReader<'_> {
    let mut reader = TableReader { has_head: true, ..Default::default() };
    for row in rows {
        for (cell, element) in elements(row.into_iter()) {
            reader.cell = Some(cell);
            if is_visible(cell, element) && reader.open(cell, element) {
                walk(cell, &mut reader);
                reader.close(element);
            }
            // One with the role of a cell has ended itself.
            if reader.cell.is_some() {
                reader.end_cell(element);
            }
        }
        reader.end_row();
    }
    reader
}

/// In the first column a sign is what the row is about, and `×` or `√` alone in a table is arithmetic.
fn spell_out_ticks(rows: &mut [Vec<Line>]) {
    let is_sign = |cell: &&mut Line| cell.spans.is_empty() && icon::word_for(&cell.text).is_some();
    let mut signs: Vec<&mut Line> = rows.iter_mut().flat_map(|row| row.iter_mut().skip(1)).filter(is_sign).collect();
    if signs.len() < MIN_SIGNS {
        signs.retain(|cell| !matches!(&*cell.text, "×" | "√"));
    }
    for cell in signs {
        cell.text = icon::word_for(&cell.text).unwrap_or_default().into();
    }
}

fn filled(row: &[Line]) -> usize {
    row.iter().filter(|cell| !cell.text.is_empty()).count()
}

#[derive(Default)]
struct TableReader<'a> {
    writer: LineWriter<'a>,
    caption: Line<'a>,
    rows: Vec<Vec<Line<'a>>>,
    row: Vec<Line<'a>>,
    marked: Vec<(&'a Element, usize)>,
    /// For each column, how many more rows a cell reaches, and what stands for it there.
    spans: [(u16, Line<'a>); MAX_SPANNED_COLUMNS],
    copies_left: usize,
    cell: Option<NodeAt<'a>>,
    /// The cell has boxes or headings, as a column of a page does.
    has_boxes: bool,
    /// How many tables are open inside this one. Their cells are run together.
    nested: usize,
    /// Its markup says that it is data, so that even a table may stand in a cell.
    is_data: bool,
    has_head: bool,
    is_layout: bool,
}

impl<'a> TableReader<'a> {
    fn end_cell(&mut self, cell: &Element) {
        let (node, has_boxes) = (self.cell.take(), std::mem::take(&mut self.has_boxes));
        if let Some(meaning) = node.filter(|_| self.writer.is_empty()).and_then(|node| icon::meaning(node, cell)) {
            self.writer.text(&meaning);
        }
        let line = self.writer.take();
        self.copies_left += COPIES_PER_CELL;
        self.is_layout |= line.text.len() > MAX_CELL_BYTES && has_boxes && !self.is_data && !self.has_head;

        self.fill_spanned();
        let span = |key: LocalName| attribute(cell, key).and_then(|value| value.parse::<u16>().ok()).unwrap_or(1);
        let (columns, rows) = (span(name!("colspan")), span(name!("rowspan")).max(1));
        if columns > 1 || rows > 1 {
            let copy = if line.text.len() <= MAX_REPEATED_BYTES { line.clone() } else { Line::default() };
            // A cell that starts a row and runs along it is a title, not a value for each column.
            let beside = if self.row.is_empty() { Line::default() } else { copy.clone() };
            for (at, span) in self.spans.iter_mut().skip(self.row.len()).take(columns.into()).enumerate() {
                *span = (rows, if at == 0 { copy.clone() } else { beside.clone() });
            }
        }
        self.row.push(line);
    }

    /// Adds the cells that an earlier one reaches into.
    fn fill_spanned(&mut self) {
        while let Some((1.., copy)) = self.spans.get(self.row.len()) {
            self.row.push(if self.copies_left > 0 { copy.clone() } else { Line::default() });
            self.copies_left = self.copies_left.saturating_sub(1);
        }
    }

    fn end_row(&mut self) {
        if !self.row.is_empty() {
            self.fill_spanned();
        }
        for (rows, _) in &mut self.spans {
            *rows = rows.saturating_sub(1);
        }
        let row = std::mem::take(&mut self.row);
        self.rows.extend((filled(&row) > 0).then_some(row));
    }

    /// A row of Markdown is one line, so each line of code is a piece of inline code.
    fn add_code(&mut self, listing: NodeAt<'a>) {
        self.is_layout |= self.has_boxes && !self.is_data && !self.has_head;
        self.writer.space();
        for (at, line) in code::read(listing).text.lines().enumerate() {
            if at > 0 {
                self.writer.text("<br>");
            }
            self.writer.styled(line, Style::Code);
        }
        self.writer.space();
    }

    fn add_picture(&mut self, node: NodeAt<'a>, image: &'a Element) {
        if let Some(text) = picture::emoji(image) {
            self.writer.text(text);
        } else if icon::shape(image).is_none()
            && let Some((address, description)) = picture::read(node, image, self.writer.link())
            && description.contains(' ')
        {
            self.writer.styled(&one_line(description), Style::Picture(address));
        }
    }

    /// An icon before a cell's words can deny them: ✗ "Priority support".
    fn add_icon(&mut self, node: NodeAt, element: &Element) {
        let is_icon = matches!(element.name.local, name!("svg") | name!("img") | name!("i"))
            || element.name.local == name!("span") && class_mentions(element, &["icon"]);
        let has_words = || node.next_siblings().take(2).any(|next| !label(next).is_empty());
        if let Some(word) = (is_icon && self.writer.is_empty()).then(|| icon::shape(element)).flatten()
            && has_words()
        {
            self.writer.text(&format!("{word}: "));
        }
    }
}

impl<'a> Visitor<'a> for TableReader<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        if self.is_layout {
            return false;
        }
        self.marked.extend(ids(element).next().map(|_| (element, self.rows.len())));
        if self.writer.formula(node, element) {
            return false;
        }
        if code::is_listing(node, element) {
            self.add_code(node);
            return false;
        }
        self.add_icon(node, element);
        match part(element) {
            name!("table") if self.is_data => self.nested += 1,
            name!("table") | name!("article") | name!("h1") => self.is_layout = true,
            name!("td") | name!("th") if self.nested == 0 => {
                self.cell = Some(node);
                self.has_head |= part(element) == name!("th") && self.rows.is_empty();
            }
            name!("img") => self.add_picture(node, element),
            name!("li") | name!("tr") if self.cell.is_some() && !self.writer.is_empty() => self.writer.text(" • "),
            _ if is_block(element) => {
                self.has_boxes |= element.name.local == name!("div") || heading_level(element).is_some();
                self.writer.space();
            }
            _ => {
                if is_set_apart(node) {
                    self.writer.space();
                }
                self.writer.open(node, element);
            }
        }
        !self.is_layout
    }

    fn close(&mut self, element: &'a Element) {
        match part(element) {
            name!("table") => self.nested -= 1,
            name!("td") | name!("th") if self.nested == 0 => self.end_cell(element),
            name!("tr") if self.nested == 0 => self.end_row(),
            name!("caption") if self.nested == 0 => self.caption = self.writer.take(),
            _ if is_block(element) => self.writer.space(),
            _ => self.writer.close(element),
        }
    }

    fn text(&mut self, text: &'a str) {
        self.writer.text(text);
    }

    fn hidden(&mut self, node: NodeAt<'a>, element: &'a Element) {
        if !matches!(element.name.local, name!("script") | name!("img")) || !self.writer.formula(node, element) {
            self.add_icon(node, element);
        }
    }
}
