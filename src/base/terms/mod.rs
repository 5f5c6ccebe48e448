//! The terms of a query, and how far a text mentions them. Ranking and passages share this one tokeniser.

mod fold;
mod forms;
mod synonyms;
mod tables;
mod term;
mod tokens;

use aho_corasick::Input;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;
pub use fold::Script;
use fold::fold;
use forms::Form;
pub use term::Term;

use super::text::is_han;

/// What a term weighs in a text with nothing in its script. It is often there in translation.
const FOREIGN_SHARE: f32 = 0.25;
/// How much initials count: `NYC` in `New York City`.
const INITIALS: f32 = 0.8;

pub struct Terms {
    terms: Vec<Term>,
    /// Looks for the forms of all terms at once.
    finder: NFA,
    /// For each of the finder's patterns, its term and its place among that term's forms.
    origins: Vec<(usize, usize)>,
}

/// What a text has of a query's terms.
#[derive(Debug, Clone)]
pub struct Found {
    /// For each term: 1 where the text has it, less for a related word or a part, else 0.
    pub strengths: Vec<f32>,
    /// How many letters the text has of each [`Script`].
    letters: [usize; 3],
}

impl Found {
    /// Adds what another text has.
    pub fn add(&mut self, other: &Self) {
        self.strengths.iter_mut().zip(&other.strengths).for_each(|(own, other)| *own = own.max(*other));
        self.letters.iter_mut().zip(other.letters).for_each(|(own, other)| *own += other);
    }

    /// The script that most of the text is in.
    pub fn script(&self) -> Script {
        commonest(self.letters)
    }
}

fn count_letters(text: &str) -> [usize; 3] {
    let mut letters = [0; 3];
    text.chars().filter_map(Script::of).for_each(|script| letters[script as usize] += 1);
    letters
}

/// An unspaced character counts as a short word.
fn commonest(letters: [usize; 3]) -> Script {
    let amount = |script: &Script| letters[*script as usize] * if *script == Script::Unspaced { 4 } else { 1 };
    Script::ALL.into_iter().rev().max_by_key(amount).unwrap_or(Script::Latin)
}

/// The script that most of `text` is in.
pub fn script_of(text: &str) -> Script {
    commonest(count_letters(text))
}

impl Terms {
    pub fn of(query: &str) -> Self {
        Self::new(term::terms(query, tokens::cut_as_written))
    }

    /// The terms as a text in `script` would have them: the query's Chinese words in English, or its English words in
    /// Chinese. `None` if it has no word to translate.
    pub fn translated(query: &str, script: Script) -> Option<Self> {
        match script {
            Script::Latin if query.contains(is_han) => {
                let terms = term::terms(query, tokens::cut_for_english);
                terms.iter().any(|term| term.text.contains(is_han)).then(|| Self::new(terms))
            }
            // Among Chinese words, an English one is a name, which a Chinese text has as it is.
            Script::Unspaced if !query.contains(is_han) => Self::widened(query, synonyms::in_chinese),
            _ => None,
        }
    }

    /// With English synonyms, which help to find an answer within a page and are too loose to judge a page by.
    pub fn with_synonyms(query: &str) -> Self {
        Self::widened(query, synonyms::in_english).unwrap_or_else(|| Self::of(query))
    }

    /// `None` if no term gains a form.
    fn widened(query: &str, more_forms: fn(&Term) -> Vec<Form>) -> Option<Self> {
        let mut terms = term::terms(query, tokens::cut_as_written);
        let mut has_gained = false;
        for term in &mut terms {
            let forms = more_forms(term);
            has_gained |= !forms.is_empty();
            term.forms.extend(forms);
        }
        has_gained.then(|| Self::new(terms))
    }

    fn new(terms: Vec<Term>) -> Self {
        let places = |(at, term): (usize, &Term)| (0..term.forms.len()).map(move |form| (at, form));
        let origins: Vec<(usize, usize)> = terms.iter().enumerate().flat_map(places).collect();
        let patterns = origins.iter().map(|(term, form)| &terms[*term].forms[*form].pattern);
        // The quickest kind to build, which matters more here than the speed of the search.
        let finder = NFA::new(patterns);
        Self { finder: finder.expect("a query's forms are far within the automaton's limits"), terms, origins }
    }

    /// The weightiest first, as in [`Found::strengths`].
    pub fn list(&self) -> &[Term] {
        &self.terms
    }

    pub fn find(&self, text: &str) -> Found {
        let folded = fold(text);
        let mut found = Found { strengths: vec![0.0; self.terms.len()], letters: count_letters(&folded) };
        for hit in self.finder.try_find_overlapping_iter(Input::new(&folded)).into_iter().flatten() {
            let (term, form) = self.origins[hit.pattern().as_usize()];
            let (form, best) = (&self.terms[term].forms[form], &mut found.strengths[term]);
            if form.strength > *best {
                *best = best.max(form.strength_at(&folded, hit.range()));
            }
        }
        let mut capitals = None;
        for (term, best) in self.terms.iter().zip(&mut found.strengths) {
            let may_be_initials = term.may_be_abbreviation() && term.text.len() > 1;
            if may_be_initials && capitals.get_or_insert_with(|| initials(text)).contains(&term.text) {
                *best = best.max(INITIALS);
            }
        }
        found
    }

    /// How much of the query's weight was found, from 0 to 1. A query without terms is wholly found in any text.
    pub fn coverage(&self, found: &Found) -> f32 {
        let (mut present, mut all) = (0.0, 0.0);
        for (term, strength) in self.terms.iter().zip(&found.strengths) {
            let is_foreign = term.script.is_some_and(|script| found.letters[script as usize] == 0);
            let weight = term.weight * if is_foreign { FOREIGN_SHARE } else { 1.0 };
            // Squared, so that a loose likeness counts for next to nothing.
            present += weight * strength * strength;
            all += weight;
        }
        // No text has every word of a long query, so weight beyond that of three rare words counts half.
        if all == 0.0 { 1.0 } else { f32::min(1.0, present / f32::min(all, 1.5 + all / 2.0)) }
    }
}

/// The initials of each run of capitalised words, in lower case: `js nyc` for `JavaScript in New York City`.
fn initials(text: &str) -> String {
    let mut initials = String::new();
    for word in text.split(' ') {
        if word.starts_with(|c: char| c.is_ascii_uppercase()) {
            initials.extend(word.chars().filter(char::is_ascii_uppercase).map(|c| c.to_ascii_lowercase()));
        } else if !initials.ends_with(' ') {
            initials.push(' ');
        }
    }
    initials
}
