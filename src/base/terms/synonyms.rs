//! Other words for an English term, in English and in Chinese. Each call reads the whole table of translations.

use std::collections::BTreeMap;

use super::fold::Script;
use super::forms::{Form, Rule, root, stem};
use super::tables::Translation;
use super::term::Term;
use crate::base::text::{is_han, is_listed};

/// Stems that stand for each other in writing about programs, and not in the everyday language that the table knows.
const IN_PROGRAMMING: &str = "argument paramet param arg; flag option switch; folder directori dir; function method; \
    field attribut properti; set config configur option; mandatori requir must; delet remov drop strip; \
    enabl activ; disabl deactiv suppress; hide omit suppress exclud; skip ignor exclud omit; error except fail; \
    throw rais; run execut invok; call invok; show display print; creat make generat; get retriev obtain fetch; \
    start launch spawn begin; stop termin kill abort exit; repo repositori; packag librari modul crate; \
    version releas; upgrad updat; default fallback; size length; max maximum limit; min minimum; \
    list array vector; dict dictionari map; string str text; integ int; null nil none; bool boolean; \
    loop iter; overwrit replac overrid; check verifi valid; deprec obsolet; symlink symbol; url uri address; \
    async asynchron; sync synchron; concurr parallel; env environ; ram memori; cpu processor core; disk drive storag; \
    task job; copi clone duplic; merg combin join concaten; sort order; convert cast; find search match; \
    password credenti; auth authent login; permiss privileg; db databas; newlin linefe; undo revert; evalu comput";
const IN_PROGRAMMING_STRENGTH: f32 = 0.7;
/// Two English words that translate the same Chinese word are often alike, and at times only its two meanings.
const SAME_TRANSLATION_STRENGTH: f32 = 0.45;
/// A translation that is less sure is one word of a phrase, or a late sense.
const SURE: f32 = 0.9;
const MAX_FORMS: usize = 10;

fn english_stem(term: &Term) -> Option<String> {
    (term.script == Some(Script::Latin) && term.text.len() >= 3 && !term.text.contains(is_han))
        .then(|| stem(&term.text).into())
}

/// A character alone has too many meanings to stand for one word.
fn chinese_words(stem: &str) -> impl Iterator<Item = (Translation, f32)> {
    Translation::all_meaning(stem).filter(|(translation, _)| translation.word.chars().count() > 1)
}

pub fn in_english(term: &Term) -> Vec<Form> {
    let Some(own) = english_stem(term) else { return Vec::new() };
    let mut counts = BTreeMap::<&str, usize>::new();
    for (translation, _) in chinese_words(&own).filter(|(_, sureness)| *sureness >= SURE) {
        translation
            .stems()
            .filter(|(_, sureness)| *sureness >= SURE)
            .for_each(|(stem, _)| *counts.entry(stem).or_default() += 1);
    }
    let mut alike: Vec<&str> = counts.keys().copied().filter(|stem| *stem != own).collect();
    alike.sort_by_key(|stem| std::cmp::Reverse(counts[stem]));
    let alike = alike.into_iter().take(MAX_FORMS).map(|stem| (stem, SAME_TRANSLATION_STRENGTH));
    let listed = IN_PROGRAMMING.split("; ").filter(|group| is_listed(group, &own)).flat_map(|group| group.split(' '));
    let all = listed.map(|stem| (stem, IN_PROGRAMMING_STRENGTH)).chain(alike);
    all.map(|(stem, strength)| Form::new(root(stem), Rule::Stem(stem.into()), strength)).collect()
}

pub fn in_chinese(term: &Term) -> Vec<Form> {
    let Some(own) = english_stem(term) else { return Vec::new() };
    let mut words: Vec<_> = chinese_words(&own).collect();
    let likelihood = |(translation, sureness): &(Translation, f32)| {
        let is_first_meaning = translation.stems().next().is_some_and(|(first, _)| first == own);
        translation.zipf + 5.0 * sureness + f32::from(is_first_meaning)
    };
    words.sort_by(|a, b| likelihood(b).total_cmp(&likelihood(a)));
    words
        .iter()
        .take(MAX_FORMS)
        .map(|(translation, sureness)| Form::new(translation.word, Rule::Anywhere, *sureness))
        .collect()
}
