//! Looks for any of a set of phrases in one pass over a text.

use std::sync::OnceLock;

/// Phrases in lower case, between `|`. An English one matches whole words, unless it ends in `*`. One that starts
/// with `^` must open a clause.
pub struct Cues {
    source: &'static str,
    /// Sorted by first character, on first use.
    index: OnceLock<Vec<Phrase>>,
}

struct Phrase {
    first: char,
    text: &'static str,
    opens_clause: bool,
    ends_word: bool,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

impl Cues {
    pub const fn new(source: &'static str) -> Self {
        Self { source, index: OnceLock::new() }
    }

    pub fn any_in(&self, text: &str) -> bool {
        let index = self.index.get_or_init(|| index(self.source));
        let mut in_word = false;
        text.char_indices().any(|(at, c)| {
            let continues_word = std::mem::replace(&mut in_word, is_word(c)) && in_word;
            if continues_word || c == ' ' {
                return false;
            }
            let from = index.partition_point(|phrase| phrase.first < c);
            index[from..].iter().take_while(|phrase| phrase.first == c).any(|phrase| phrase.is_at(text, at))
        })
    }
}

fn index(source: &'static str) -> Vec<Phrase> {
    let mut index: Vec<Phrase> = Vec::new();
    for cue in source.split('|') {
        let text = cue.trim_start_matches('^').trim_end_matches('*');
        let first = text.chars().next().unwrap_or_default();
        let phrase = Phrase { first, text, opens_clause: cue.starts_with('^'), ends_word: cue.ends_with(is_word) };
        index.insert(index.partition_point(|other| other.first < first), phrase);
    }
    index
}

impl Phrase {
    fn is_at(&self, text: &str, at: usize) -> bool {
        text[at..].strip_prefix(self.text).is_some_and(|after| !(self.ends_word && after.starts_with(is_word)))
            && (!self.opens_clause || ends_clause(text[..at].trim_end()))
    }
}

fn ends_clause(before: &str) -> bool {
    !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        || ["and", "or", "so", "but", "just", "also", "then"].contains(&before.rsplit(' ').next().unwrap_or_default())
        || ["还", "也", "再", "先", "那", "另外", "所以"].iter().any(|word| before.ends_with(word))
}
