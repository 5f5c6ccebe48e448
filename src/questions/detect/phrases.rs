//! Looks for any of a set of phrases in one pass over a text.

use std::sync::OnceLock;

/// Phrases in lower case, between `|`. An English one matches whole words, unless it ends in `*`. One that starts
/// with `^` must open a clause.
pub struct Cues {
    source: &'static str,
    /// By [`bucket`], on first use.
    index: OnceLock<Vec<Vec<Phrase>>>,
}

struct Phrase {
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
        let bytes = text.as_bytes();
        let mut at = 0;
        while at < bytes.len() {
            if index[bucket(&bytes[at..])].iter().any(|phrase| phrase.is_at(text, at)) {
                return true;
            }
            // On to the next word, or the next character outside a word.
            let in_word = is_word(bytes[at].into());
            at += 1;
            while at < bytes.len() && (matches!(bytes[at], 0x80..=0xBF) || (in_word && is_word(bytes[at].into()))) {
                at += 1;
            }
            at += usize::from(bytes.get(at) == Some(&b' '));
        }
        false
    }
}

const BUCKETS: usize = 256;

/// The same for a phrase and for any text that starts with it: a hash of a word's first two letters, or of a character.
fn bucket(text: &[u8]) -> usize {
    let (first, second) = match *text {
        [0xE0..=0xFF, second, third, ..] => (second, third),
        [first, second, ..] if is_word(first.into()) && is_word(second.into()) => (first, second),
        [first, ..] => (first, 0),
        [] => (0, 0),
    };
    (usize::from(first) * 31 + usize::from(second)) % BUCKETS
}

fn index(source: &'static str) -> Vec<Vec<Phrase>> {
    let mut index: Vec<Vec<Phrase>> = (0..BUCKETS).map(|_| Vec::new()).collect();
    for cue in source.split('|') {
        let text = cue.trim_start_matches('^').trim_end_matches('*');
        let phrase = Phrase { text, opens_clause: cue.starts_with('^'), ends_word: cue.ends_with(is_word) };
        index[bucket(text.as_bytes())].push(phrase);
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
