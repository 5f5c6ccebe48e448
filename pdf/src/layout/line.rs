//! Pieces of text, and the lines that they stand on.

use std::ops::Range;

/// A gap of this many ems parts two words.
const WORD_GAP: f32 = 0.13;
/// Baselines this many ems apart are still one line.
const SAME_LINE: f32 = 0.35;
/// Raised or lowered text is at most this many ems high.
const SCRIPT: f32 = 0.88;
/// It is at most this many pieces from the text that it belongs to, with no gap of more than this many of its own ems.
const SCRIPT_PIECES: usize = 8;
const SCRIPT_GAP: f32 = 1.0;

/// A run of text in one place.
#[derive(Default)]
pub struct Piece {
    pub text: String,
    pub left: f32,
    pub right: f32,
    /// That of its line, also for raised or lowered text.
    pub baseline: f32,
    pub size: f32,
    /// How far it is raised.
    pub shift: f32,
    pub bold: bool,
    /// Of its first letter: the library runs pieces of different fonts together.
    pub fixed_pitch: bool,
    /// The text is the Markdown of a ruled table, whose first line is here.
    pub is_table: bool,
}

impl Piece {
    fn is_beside(&self, lower: &Piece) -> bool {
        let (small, large) = (self.size.min(lower.size), self.size.max(lower.size));
        let is_script = (large / 2.0..large * SCRIPT).contains(&small);
        self.baseline - lower.baseline <= if is_script { large * 0.45 } else { small * SAME_LINE }
    }

    fn gap_to(&self, other: &Piece) -> f32 {
        (self.left - other.right).max(other.left - self.right)
    }

    /// The larger text that this may be a script of, among the pieces on one `side`, nearest first.
    fn base_among<'a>(&'a self, side: impl Iterator<Item = &'a &'a Piece>) -> Option<&'a Piece> {
        let mut last = self;
        let touches = |next: &&'a Piece| std::mem::replace(&mut last, next).gap_to(next) < SCRIPT_GAP * self.size;
        side.copied().take(SCRIPT_PIECES).take_while(touches).find(|base| self.size <= base.size * SCRIPT)
    }

    /// With `^` if it is raised, and `_` if it is lowered.
    fn marked(&self, base: &Piece) -> String {
        let shift = self.shift + self.baseline - base.baseline;
        let (mark, words) = (if shift > 0.0 { '^' } else { '_' }, self.text.trim());
        match words.chars().count() {
            _ if shift.abs() < base.size * 0.1 => self.text.clone(),
            1 => format!("{mark}{words}"),
            _ => format!("{mark}({words})"),
        }
    }

    pub fn pitch(&self) -> f32 {
        (self.right - self.left) / self.text.trim().chars().count().max(1) as f32
    }

    /// Set in a typewriter's font throughout. Prose averages under half an em for a letter, and such fonts do not.
    pub fn is_typed(&self) -> bool {
        self.fixed_pitch && self.pitch() >= self.size * 0.495 && !self.text.contains(is_unspaced)
    }
}

/// Of a script that puts no spaces between words: Chinese or Japanese, with their punctuation.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}' | '\u{20000}'..='\u{3FFFF}')
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// One or more pieces, from left to right.
pub struct Line<'a> {
    pub pieces: Vec<&'a Piece>,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    /// That of its longest piece that is no script.
    pub size: f32,
}

impl<'a> Line<'a> {
    pub fn new(mut pieces: Vec<&'a Piece>) -> Self {
        pieces.sort_by(|a, b| a.left.total_cmp(&b.left));
        // Printing a text twice, a hair apart, is how some programs make it bold.
        pieces.dedup_by(|b, a| a.text == b.text && b.left - a.left < a.size * 0.1);
        let longest = pieces.iter().max_by_key(|piece| (piece.shift == 0.0, piece.text.len())).unwrap_or(&pieces[0]);
        let right = pieces.iter().map(|piece| piece.right).fold(f32::MIN, f32::max);
        Self { left: pieces[0].left, right, baseline: longest.baseline, size: longest.size, pieces }
    }

    /// How far `next` is below this line, in ems.
    pub fn distance(&self, next: &Line) -> f32 {
        (self.baseline - next.baseline) / self.size.max(next.size)
    }

    /// Its parts between gaps of `gap` ems or more.
    pub fn split(&self, gap: f32) -> Vec<Line<'a>> {
        let parts = self.pieces.chunk_by(|a, b| b.left - a.right < gap * self.size);
        parts.map(|pieces| Line::new(pieces.to_vec())).collect()
    }

    /// About the room that its first word would have needed at the end of the line before.
    pub fn first_word_width(&self) -> f32 {
        let text = self.text();
        // In Chinese, a line may end after any character but an opening bracket.
        let is_unbroken = |letter: &char| *letter != ' ' && !(is_unspaced(*letter) && letter.is_alphabetic());
        let letters = text.chars().take_while(is_unbroken).count() + 2;
        (self.right - self.left) * letters as f32 / text.chars().count() as f32
    }

    /// The share of its text, from 0 to 1, in pieces that are `such`.
    pub fn share(&self, such: impl Fn(&Piece) -> bool) -> f32 {
        let count = |piece: &&Piece| piece.text.chars().count() as f32;
        self.pieces.iter().filter(|piece| such(piece)).map(count).sum::<f32>()
            / self.pieces.iter().map(count).sum::<f32>()
    }

    pub fn text(&self) -> String {
        let mut pieces = self.pieces.clone();
        if self.share(|piece| piece.text.contains(is_right_to_left)) > 0.5 {
            pieces.reverse();
        }
        let mut text = String::new();
        for (at, piece) in pieces.iter().enumerate() {
            if at > 0 && piece.gap_to(pieces[at - 1]) > WORD_GAP * self.size {
                text.push(' ');
            }
            let base =
                piece.base_among(pieces[..at].iter().rev()).or_else(|| piece.base_among(pieces[at + 1..].iter()));
            text += &base.map_or_else(|| piece.text.clone(), |base| piece.marked(base));
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// From top to bottom.
pub fn lines(mut pieces: Vec<&Piece>) -> Vec<Line<'_>> {
    pieces.sort_by(|a, b| b.baseline.total_cmp(&a.baseline));
    let (mut lines, mut rest) = (Vec::new(), &pieces[..]);
    while let Some((top, others)) = rest.split_first() {
        let near = others.iter().take_while(|piece| top.baseline - piece.baseline < top.size);
        let lowest = near.filter(|piece| top.is_beside(piece)).last().unwrap_or(top);
        let (line, below) = rest.split_at(1 + others.partition_point(|piece| lowest.baseline - piece.baseline < 0.1));
        lines.push(Line::new(line.to_vec()));
        rest = below;
    }
    lines
}

/// From the left edge of `lines` to their right one.
pub fn extent(lines: &[Line]) -> Range<f32> {
    lines.iter().fold(f32::MAX..f32::MIN, |all, line| all.start.min(line.left)..all.end.max(line.right))
}
