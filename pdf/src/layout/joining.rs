//! Joins the lines of a paragraph. Whether a hyphen at the end of one belongs to its word is judged by the other pages.

use std::collections::HashSet;

use super::line::{Piece, is_unspaced};

pub struct Vocabulary {
    /// In lower case, and with their inner hyphens.
    words: HashSet<String>,
    /// The program that made the file adds hyphens to break words.
    hyphenates: bool,
}

fn is_of_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '-'
}

impl Vocabulary {
    pub fn of<'a>(pieces: impl Iterator<Item = &'a Piece>, hyphenates: bool) -> Self {
        // A piece's first word may be the end of a broken one.
        let words = pieces.flat_map(|piece| piece.text.split(|letter| !is_of_word(letter)).skip(1));
        Self { words: words.map(str::to_lowercase).collect(), hyphenates }
    }

    pub fn join(&self, text: &mut String, next: &str) {
        let (last, first) = (text.rsplit(' ').next().unwrap_or_default(), next.split(' ').next().unwrap_or_default());
        let broken =
            last.strip_suffix(['-', '\u{2010}', '\u{AD}']).filter(|start| start.ends_with(char::is_alphanumeric));
        let is_address = last.contains("://")
            && last.ends_with(['/', '.', '_', '=', '?', '&', '#'])
            && first.trim_end_matches(['.', ',', ')']).contains(['/', '.', '='])
            && !first.contains("://");
        // A browser that is asked to break words does it with U+2010.
        let may_be_added = self.hyphenates || last.ends_with('\u{2010}');
        match broken {
            Some(start) if last.ends_with('\u{AD}') || (may_be_added && self.is_one_word(start, first)) => {
                _ = text.pop()
            }
            // As in "pre- and post-".
            Some(_) if !["and", "or", "to"].contains(&first) => {}
            _ if text.is_empty() || is_address || (last.ends_with(is_unspaced) && first.starts_with(is_unspaced)) => {}
            _ => text.push(' '),
        }
        text.push_str(next);
    }

    fn is_one_word(&self, start: &str, end: &str) -> bool {
        let is_plain = !start.contains(['-', '/', '_', '.']) && start.ends_with(char::is_alphabetic);
        let goes_on = end.starts_with(char::is_lowercase);
        let start = start.rsplit(|letter| !is_of_word(letter)).next().unwrap_or_default().to_lowercase();
        let end = end.split(|letter| !is_of_word(letter)).next().unwrap_or_default().to_lowercase();
        let has = |word: &str| self.words.contains(word);
        let is_compound = has(&format!("{start}-{end}")) || (has(&end) && (has(&start) || start.len() > 3));
        is_plain && (has(&format!("{start}{end}")) || (goes_on && !is_compound))
    }
}
