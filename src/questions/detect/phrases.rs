//! A set of phrases to look for in a text.

use std::sync::OnceLock;

use aho_corasick::Input;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;

/// Phrases in lower case, between `|`. An English one matches whole words, unless it ends in `*`. One that starts
/// with `^` must open a clause.
pub struct Phrases {
    source: &'static str,
    searcher: OnceLock<(NFA, Vec<&'static str>)>,
}

impl Phrases {
    pub const fn new(source: &'static str) -> Self {
        Self { source, searcher: OnceLock::new() }
    }

    pub fn any_in(&self, text: &str) -> bool {
        self.split(text).next().is_some()
    }

    pub fn opens(&self, text: &str) -> bool {
        self.split(text).any(|(before, _)| before.is_empty())
    }

    /// The text before and after each phrase in it.
    pub fn split<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let (searcher, phrases) = self.searcher.get_or_init(|| {
            let phrases: Vec<&str> = self.source.split('|').collect();
            let searcher = NFA::new(phrases.iter().map(|phrase| phrase.trim_matches(['^', '*'])));
            (searcher.expect("the phrases are few and short"), phrases)
        });
        searcher.try_find_overlapping_iter(Input::new(text)).into_iter().flatten().filter_map(move |found| {
            let (phrase, before, after) = (phrases[found.pattern()], &text[..found.start()], &text[found.end()..]);
            let is_inside_word = (text[found.start()..].starts_with(is_letter) && before.ends_with(is_letter))
                || (phrase.ends_with(is_letter) && after.starts_with(is_letter));
            (!is_inside_word && (!phrase.starts_with('^') || ends_clause(before.trim_end()))).then_some((before, after))
        })
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

fn ends_clause(before: &str) -> bool {
    !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        || ["and", "or", "so", "but", "just", "also", "then"].contains(&before.rsplit(' ').next().unwrap_or_default())
        || ["还", "也", "再", "先", "那", "另外", "所以"].iter().any(|word| before.ends_with(word))
}
