//! Passages for a search result. They are ranked before it is known how much room their page gets.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::document::{CELL_BREAK, Document, Kind};
use super::pick::{Layout, pick};
use super::score::Scores;
use super::units::{Unit, Units};
use crate::base::text::{clip, one_line};
use crate::reader::Page;

/// The most room that one page gets.
pub const MAX_CHARS: usize = 3000;
/// How much of a page's text is looked through.
const MAX_TEXT_BYTES: usize = 500_000;
/// A page is on topic if its title and one stretch of its text have this much of the query.
const ON_TOPIC: f32 = 0.3;
/// A translated word has several meanings, and so is more often there by chance.
const ON_TOPIC_TRANSLATED: f32 = 0.45;
/// A unit with less than this share of the best score is not worth its room.
const WORTHWHILE: f32 = 0.1;
const GAP: &str = "…";

/// The best passages of a page, for any room up to [`MAX_CHARS`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PassageCandidates")]
pub struct Candidates {
    /// How much of the query the page's best stretch has, from 0 to 1.
    pub score: f32,
    /// In the page's order.
    #[ts(type = "unknown")]
    pieces: Vec<Piece>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Piece {
    text: String,
    kind: Kind,
    /// The least room in which it is shown.
    room: usize,
    unit: usize,
    block: usize,
    /// In a row, the cell that it starts in.
    column: usize,
}

/// What a page says, in its own characters: none of it is Markdown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Passage {
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    /// Of a list.
    Item {
        text: String,
    },
    /// With its line breaks and indentation.
    Code {
        text: String,
    },
    /// A row with no cells stands for rows that are left out.
    Table {
        head: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    /// Text is left out here.
    Gap,
}

struct OneLine<'a>(&'a [Unit<'a>]);

impl Layout for OneLine<'_> {
    fn cost(&self, unit: usize, _: usize) -> usize {
        let Unit { text, chars, kind, .. } = self.0[unit];
        let marks = if kind == Kind::Paragraph { 0 } else { 3 + 2 * text.matches(['\n', '\t']).count() };
        chars + marks + " … ".chars().count()
    }
}

impl Candidates {
    /// `None` if the page is not about the query.
    pub fn of(query: &str, page: &Page) -> Option<Self> {
        let document = Document::of_start(page, MAX_TEXT_BYTES);
        let units = Units::of(&document).list;
        let scores = Scores::of(query, &page.title, &document, &units);
        if scores.coverage < if scores.is_translated { ON_TOPIC_TRANSLATED } else { ON_TOPIC } {
            return None;
        }
        let layout = OneLine(&units);
        let whole: usize = (0..units.len()).map(|at| layout.cost(at, 0)).sum();
        let picked = pick(&units, &scores.of_units, WORTHWHILE, MAX_CHARS, &layout);
        let piece = |(at, unit): (usize, &Unit)| {
            // The rest of a short page is shown if all of it can be.
            let room = picked[at].as_ref().map_or(whole, |used| used.end);
            let before = || &document.shown()[document.blocks()[unit.block].shown.start..unit.start];
            let column = || {
                if matches!(unit.kind, Kind::Row | Kind::TableHead) { before().matches(CELL_BREAK).count() } else { 0 }
            };
            (room <= MAX_CHARS).then(|| Piece {
                text: unit.text.into(),
                kind: unit.kind,
                room,
                unit: at,
                block: unit.block,
                column: column(),
            })
        };
        let pieces: Vec<Piece> = units.iter().enumerate().filter_map(piece).collect();
        pieces
            .iter()
            .any(|piece| piece.text.contains(char::is_alphanumeric))
            .then_some(Self { score: scores.coverage, pieces })
    }

    /// The room that all of them take.
    pub fn chars(&self) -> usize {
        self.pieces.iter().map(|piece| piece.room).max().unwrap_or(0)
    }

    /// The best that fit in `room`, and the very best in any case, in the page's order.
    pub fn within(&self, room: usize) -> Vec<Passage> {
        let room = room.max(self.pieces.iter().map(|piece| piece.room).min().unwrap_or(0));
        let pieces: Vec<&Piece> = self.pieces.iter().filter(|piece| piece.room <= room).collect();
        let (mut passages, mut next_unit) = (Vec::new(), None);
        for block in pieces.chunk_by(|a, b| a.block == b.block) {
            let follows_gap = next_unit.is_some_and(|unit| unit != block[0].unit);
            next_unit = block.last().map(|piece| piece.unit + 1);
            if let (Kind::Row, Some(Passage::Table { rows, .. })) = (block[0].kind, passages.last_mut()) {
                rows.extend(follows_gap.then(Vec::new).into_iter().chain([cells(block)]));
            } else {
                passages.extend(follows_gap.then_some(Passage::Gap).into_iter().chain([passage(block)]));
            }
        }
        passages
    }
}

/// The text of some pieces of one block, with `gap` where others are missing.
fn joined(block: &[&Piece], gap: &str) -> String {
    let runs = block.chunk_by(|a, b| a.unit + 1 == b.unit);
    let texts: Vec<String> = runs.map(|run| run.iter().map(|piece| &*piece.text).collect()).collect();
    texts.iter().map(|text| text.trim_end()).collect::<Vec<_>>().join(gap)
}

fn cells(row: &[&Piece]) -> Vec<String> {
    let mut cells = Vec::new();
    for run in row.chunk_by(|a, b| a.unit + 1 == b.unit) {
        if !cells.is_empty() {
            cells.resize(cells.len().max(run[0].column + 1), GAP.to_string());
        }
        let text: String = run.iter().map(|piece| &*piece.text).collect();
        for (column, text) in (run[0].column..).zip(text.split_terminator(CELL_BREAK)) {
            match cells.get_mut(column) {
                Some(cell) => *cell = one_line(&format!("{} {GAP} {text}", cell.trim_end_matches(GAP))),
                None => cells.push(one_line(text)),
            }
        }
    }
    cells
}

fn passage(block: &[&Piece]) -> Passage {
    let text = || one_line(&joined(block, &format!(" {GAP} ")));
    match block[0].kind {
        Kind::Heading(_) => Passage::Heading { text: text().trim_end_matches([':', '：', '¶', ' ']).into() },
        Kind::Paragraph | Kind::PageMark(_) => Passage::Text { text: text() },
        Kind::Item => Passage::Item { text: text() },
        Kind::Code => Passage::Code { text: joined(block, &format!("\n{GAP}\n")) },
        Kind::TableHead | Kind::Row => Passage::Table { head: cells(block), rows: Vec::new() },
    }
}

/// As the model gets them: on one line that holds no link, since with either a page could pose as another result.
pub fn on_one_line(passages: &[Passage]) -> String {
    let row = |cells: &Vec<String>| {
        let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
        if cells.is_empty() { GAP.into() } else { format!("| {} |", cells.join(" | ")) }
    };
    // Indentation stays, because in Python and YAML it is meaning.
    let code_line = |line: &str| {
        let indent = line.bytes().take_while(|byte| b" \t".contains(byte)).count();
        line[..indent].replace('\t', "  ") + &one_line(line)
    };
    let written = passages.iter().map(|passage| match passage {
        Passage::Heading { text } => format!("§ {text}:"),
        Passage::Text { text } => text.clone(),
        Passage::Item { text } => format!("• {text}"),
        Passage::Code { text } => {
            text.lines().filter(|line| !line.trim().is_empty()).map(code_line).collect::<Vec<_>>().join(" ⏎ ")
        }
        Passage::Table { head, rows } => {
            let head = Some(head).filter(|head| head.iter().any(|cell| !cell.is_empty()));
            head.into_iter().chain(rows).map(row).collect::<Vec<_>>().join(" ")
        }
        Passage::Gap => GAP.into(),
    });
    clip(written.collect::<Vec<_>>().join(" ").replace("](", "] (").trim(), MAX_CHARS)
}
