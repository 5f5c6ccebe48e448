//! Does a page of results answer its query?
//!
//! A decoy is either unrelated or about the first word alone, so the test is whether the rows
//! mention the query's *other* terms. Missing terms prove little when they are few, short, or in a
//! script that the page is not written in; such a page is doubtful, not a decoy.

use icu_normalizer::properties::{CanonicalDecompositionBorrowed, Decomposed};

use super::query::Market;
use super::row::Source;
use crate::base::text::is_han;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Good,
    Doubtful,
    Decoy,
}

const STOP_WORDS: &str = "a about an and are as at be best between by can could did do does for from get has have how i \
    in is it its latest me my new not of on or please should show tell that the there this to top us use using vs was \
    what when where which who why will with would you your com www http https \
    de del der die das den des du el ein eine en es est et het il ist la le les los mit que um un una und une van von wie \
    zu como para por com voor een как что для это";
/// Characters that join or ask, and so split Chinese text into phrases.
const STOP_HAN: &str = "的了吗呢吧啊么是和与及";
const STOP_PAIRS: &str = "如何 怎样 为什 哪些 哪个 请问 一下 帮我 最新";
const MAX_TERMS: usize = 24;
/// The share of rows that must mention the terms, in percent. Real pages reach 50 and more, decoys 20 at most.
const GOOD_SHARE: usize = 30;
/// How much must be missing for a decoy: one full word, or two pairs of characters.
const SURE_WEIGHT: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Latin,
    /// Written without spaces, or with endings run on: matched by pairs of characters.
    Dense,
    Other,
}

fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='\u{24F}' => c.is_alphanumeric().then_some(Script::Latin),
        '\u{3041}'..='\u{30FA}' | '\u{30FC}' | '\u{AC00}'..='\u{D7A3}' | '\u{0E01}'..='\u{0E4E}' => Some(Script::Dense),
        c if is_han(c) => Some(Script::Dense),
        c => c.is_alphanumeric().then_some(Script::Other),
    }
}

/// Lower case, without accents, and with full-width letters narrowed.
fn fold(text: &str, out: &mut String) {
    let decomposition = CanonicalDecompositionBorrowed::new();
    for mut c in text.chars() {
        match c {
            '\u{300}'..='\u{36F}' => continue,
            '\u{FF01}'..='\u{FF5E}' => c = char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
            '\u{C0}'..='\u{4FF}' | '\u{1E00}'..='\u{1EFF}' => {
                while let Decomposed::Expansion(base, _) = decomposition.decompose(c) {
                    c = base;
                }
            }
            _ => {}
        }
        if c.is_ascii() { out.push(c.to_ascii_lowercase()) } else { out.extend(c.to_lowercase()) }
    }
    out.push(' ');
}

/// The runs of letters and digits in `text`, split where the script changes.
fn runs(text: &str) -> Vec<(Script, &str)> {
    let (mut runs, mut open) = (Vec::new(), None);
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        let next = script(c);
        if next != open.map(|(script, _)| script) {
            runs.extend(open.map(|(script, start)| (script, &text[start..at])));
            open = next.map(|script| (script, at));
        }
    }
    runs
}

struct Term {
    text: String,
    script: Script,
    /// Part of the query's first word.
    leads: bool,
}

impl Term {
    /// How much its absence says. A short word may be an abbreviation that pages spell out.
    fn weight(&self) -> usize {
        match self.script {
            Script::Dense => 2,
            _ if self.text.chars().count() < 4 => 1,
            _ => 3,
        }
    }
}

fn terms(query: &str) -> Vec<Term> {
    let listed = |list: &str, word: &str| list.split(' ').any(|entry| entry == word);
    // Other engines' operators (`filetype:pdf`, `-word`) are not what the page is about.
    let is_operator = |word: &&str| {
        word.starts_with('-')
            || ["filetype:", "ext:", "lang:", "language:", "loc:"].iter().any(|name| word.starts_with(name))
    };
    let mut folded = String::new();
    fold(query, &mut folded);
    let words: Vec<&str> = folded.split(' ').filter(|word| !word.is_empty() && !is_operator(word)).collect();
    let mut terms: Vec<Term> = Vec::new();
    for word in &words {
        let first_word = terms.is_empty();
        for (script, run) in runs(word.trim_start_matches("intitle:").trim_start_matches("inurl:")) {
            let pieces: Vec<String> = if script == Script::Dense {
                let phrases = run.split(|c| STOP_HAN.contains(c)).map(|phrase| phrase.chars().collect::<Vec<_>>());
                phrases.flat_map(|phrase| phrase.windows(2).map(String::from_iter).collect::<Vec<_>>()).collect()
            } else {
                // Years and versions turn up on any page.
                let telling = run.chars().nth(1).is_some() && !run.bytes().all(|b| b.is_ascii_digit());
                telling.then(|| run.to_string()).into_iter().collect()
            };
            for text in pieces {
                if !listed(STOP_WORDS, &text)
                    && !listed(STOP_PAIRS, &text)
                    && terms.iter().all(|term| term.text != text)
                {
                    // A sentence without spaces has no first word to speak of, beyond its first characters.
                    let leads = terms.is_empty() || (first_word && words.len() > 1 && word.chars().count() <= 6);
                    terms.push(Term { text, script, leads });
                }
            }
        }
    }
    terms.truncate(MAX_TERMS);
    terms
}

/// A row's title, snippet and address, folded.
fn row_text(row: &Source) -> String {
    let mut text = String::new();
    let address = percent_encoding::percent_decode_str(row.url.split('?').next().unwrap_or_default());
    for part in [&row.title, &row.snippet, &*address.decode_utf8_lossy()] {
        fold(part, &mut text);
    }
    text
}

/// Allows for endings, compounds, a slip of the finger and, for short terms, initials.
fn mentions(text: &str, words: &[(Script, &str)], term: &Term) -> bool {
    let length = term.text.chars().count();
    if term.script == Script::Dense {
        return text.contains(&term.text);
    }
    if length < 4 {
        let spells =
            |run: &[(Script, &str)]| run.iter().zip(term.text.chars()).all(|((_, word), c)| word.starts_with(c));
        let is_term = |word: &str| {
            word.strip_prefix(&term.text).is_some_and(|rest| rest == "s" || !rest.starts_with(char::is_alphabetic))
        };
        return words.iter().any(|(_, word)| is_term(word)) || (length == 3 && words.windows(3).any(spells));
    }
    let stem: String = term.text.chars().take(length.saturating_sub(3).clamp(4, 7)).collect();
    let mistyped =
        |word: &str| word.len().abs_diff(term.text.len()) <= 1 && strsim::osa_distance(word, &term.text) <= 1;
    text.contains(&term.text) || words.iter().any(|(_, word)| word.starts_with(&stem) || (length > 4 && mistyped(word)))
}

/// What a page that is not plainly good has shown.
#[derive(Default)]
struct Tally {
    /// Rows with enough of the tested terms, with any of them, and with the first word.
    on_topic: usize,
    touching: usize,
    leading: usize,
    /// One bit for each tested term that was seen anywhere.
    seen: u32,
    /// Rows by the script that they are written in.
    written_in: [usize; 3],
}

pub fn judge(query: &str, rows: &[Source]) -> Verdict {
    let terms = terms(query);
    if terms.is_empty() || rows.is_empty() {
        return Verdict::Good;
    }
    let one_word = terms.iter().all(|term| term.leads);
    let tested: Vec<&Term> = terms.iter().filter(|term| one_word || !term.leads).collect();
    // One term of a long query can turn up by chance. So can a short word, which then counts only beside the first.
    let needed = if tested.len() > 3 { 2 } else { 1 };
    let slight = !one_word && tested.iter().map(|term| term.weight()).sum::<usize>() < SURE_WEIGHT;

    let mut tally = Tally::default();
    for row in rows {
        let text = row_text(row);
        let words = runs(&text);
        let found: u32 =
            tested.iter().enumerate().map(|(at, term)| u32::from(mentions(&text, &words, term)) << at).sum();
        let has_first = mentions(&text, &words, &terms[0]);
        tally.on_topic += usize::from(found.count_ones() >= needed && (has_first || !slight));
        if tally.on_topic * 100 >= rows.len() * GOOD_SHARE {
            return Verdict::Good;
        }
        tally.touching += usize::from(found != 0);
        tally.leading += usize::from(has_first);
        tally.seen |= found;
        tally.written_in[written_in(row) as usize] += 1;
    }

    let most = |count: usize| count * 2 >= rows.len();
    // A page could have used a term in its own script, and any term if it speaks the query's language otherwise.
    let speaks_it = |term: &Term| term.script == Script::Dense && most(tally.written_in[Script::Dense as usize]);
    let could_use = |term: &&Term| {
        most(tally.written_in[term.script as usize])
            || terms.iter().any(speaks_it)
            || (term.script == terms[0].script && most(tally.leading))
    };
    let missing = terms.iter().filter(|term| !term.leads || one_word || tally.leading == 0);
    let sure = missing.filter(could_use).map(Term::weight).sum::<usize>() >= SURE_WEIGHT && rows.len() >= 4;
    let only_strays = tally.on_topic * 10 <= rows.len()
        && tally.touching * 10 <= rows.len() * if needed == 2 { 4 } else { 1 }
        && (tested.len() < 3 || (tally.seen.count_ones() as usize) * 2 <= tested.len());
    // Rows in Simplified characters can answer a query in Traditional ones without sharing a pair.
    if sure && only_strays && Market::of(query) != Market::TAIWAN { Verdict::Decoy } else { Verdict::Doubtful }
}

/// The script that most of a row's text is in; a dense character counts as a short word.
fn written_in(row: &Source) -> Script {
    let mut letters = [0; 3];
    for script in row.title.chars().chain(row.snippet.chars()).filter_map(script) {
        letters[script as usize] += if script == Script::Dense { 3 } else { 1 };
    }
    [Script::Other, Script::Dense, Script::Latin]
        .into_iter()
        .max_by_key(|script| letters[*script as usize])
        .unwrap_or(Script::Latin)
}
