//! The ways in which a text can mention a term.

use std::borrow::Cow;
use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

use super::fold::is_spaced;
use super::tables::KEY_BYTES;

/// How much a word counts that only starts with, or holds, the term: `intro` in `introduction`.
const PART: f32 = 0.6;

/// A pattern to look for in folded text, and what must surround it there.
pub struct Form {
    pub pattern: String,
    pub rule: Rule,
    /// How sure a match is to mean the term, from 0 to 1.
    pub strength: f32,
}

pub enum Rule {
    Anywhere,
    /// Not inside a longer word or number.
    Whole,
    WordStart,
    /// A word with this stem, or in part a word that holds it.
    Stem(String),
    /// A word whose stem the English table keeps as this.
    Key(&'static str),
    /// A word one slip of the finger from this.
    Slip(String),
}

pub fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}

/// What every word with this stem starts with: `librari` is also `library`, and `make` also `making`.
pub fn root(stem: &str) -> &str {
    stem.strip_suffix(['i', 'e']).filter(|root| root.len() > 1).unwrap_or(stem)
}

impl Form {
    pub fn new(pattern: impl Into<String>, rule: Rule, strength: f32) -> Self {
        Self { pattern: pattern.into(), rule, strength }
    }

    /// How much the pattern counts where it was found in `text`.
    pub fn strength_at(&self, text: &str, found: Range<usize>) -> f32 {
        let (before, after) = (&text[..found.start], &text[found.end..]);
        let starts_word = !before.ends_with(is_spaced);
        // No word is longer, and the bound keeps the work on a run of letters linear.
        let word = || {
            let ending = after.chars().take(30).take_while(|c| is_spaced(*c) && !c.is_ascii_digit());
            &text[found.start..found.end + ending.map(char::len_utf8).sum::<usize>()]
        };
        let matches = match &self.rule {
            Rule::Anywhere => true,
            Rule::Whole => stands_alone(before, &self.pattern, after),
            Rule::WordStart => starts_word,
            Rule::Stem(own) if starts_word && (word() == own || stem(word()) == *own) => true,
            Rule::Stem(own) => {
                let shortest = if starts_word { 4 } else { 5 };
                return if own.len() >= shortest && word().starts_with(own) { self.strength * PART } else { 0.0 };
            }
            Rule::Key(key) => starts_word && stem(word()).bytes().take(KEY_BYTES).eq(key.bytes()),
            Rule::Slip(meant) => {
                starts_word && word().len().abs_diff(meant.len()) <= 1 && strsim::osa_distance(word(), meant) <= 1
            }
        };
        if matches { self.strength } else { 0.0 }
    }
}

/// `14` is in `v14`, `14gb` and `14.2`, but not in `2014` or `3.14`; `c` is not in `c++`.
fn stands_alone(before: &str, code: &str, after: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let joined_before = match code.starts_with(digit) {
        true => before.strip_suffix('.').unwrap_or(before).ends_with(digit),
        false => before.ends_with(is_spaced),
    };
    let joined_after = match code.chars().next_back() {
        Some('0'..='9') => after.starts_with(digit),
        Some('+' | '#') => false,
        _ => after.starts_with(is_spaced) || (code.len() == 1 && after.starts_with(['+', '#'])),
    };
    !joined_before && !joined_after
}
