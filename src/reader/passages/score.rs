//! How likely each unit is to hold the answer.
//!
//! An answer is often in other words than the question, beside the sentence that has the question's own. So a term
//! counts for the units around it too, and for all under the heading or the lead that has it.

use super::document::{Document, Kind};
use super::units::Unit;
use crate::base::terms::{Found, Terms, script_of};
use crate::base::text::one_line;

/// The strength from which a text has a term, and not only a word that is like it.
const MENTION: f32 = 0.6;
const STRETCH_UNITS: usize = 5;
/// The title's terms say which page is wanted, and the others which part of it.
const TITLE_SHARE: f32 = 0.4;
/// What a term counts for the units under a heading, a table's head or a lead that has it.
const INHERITED: f32 = 0.8;
/// What is left of that in each section further in.
const FROM_OUTER: f32 = 0.7;
/// Answers follow the question's words more often than they precede them.
const FORWARDS: Reach = Reach { share: 0.8, bytes: 300.0 };
const BACKWARDS: Reach = Reach { share: 0.65, bytes: 220.0 };
/// What is left of a term's reach across a heading or a label.
const PAST_HEADING: f32 = 0.55;
/// The bonus of the page's first units, which decides when the query only names the page.
const OPENING_BONUS: f32 = 0.1;
const OPENING_CHARS: f32 = 1500.0;
/// The first sentence of a section or an entry says what it is for.
const FIRST_SENTENCE: f32 = 1.15;
const ASKS_FOR_NUMBER: &str = "how long|how much|how many|how often|how far|how big|how old| when | max| minimum| size| \
    limit| price| cost| rate | date | year| version|多少|多久|多长|多大|几|价格|时候";
const ASKS_FOR_CODE: &str =
    " example| command| syntax| code | snippet| config| flag| option|示例|例子|命令|代码|语法|配置";

struct Reach {
    /// What a term counts for the next unit.
    share: f32,
    /// The distance over which that falls to about a third.
    bytes: f32,
}

impl Reach {
    /// What reaches beyond `unit`, from the units behind it and from its `own` mention.
    fn beyond(&self, unit: &Unit, carried: f32, own: f32) -> f32 {
        (carried * (-(unit.text.len() as f32) / self.bytes).exp()).max(own * self.share)
    }
}

pub struct Scores {
    pub of_units: Vec<f32>,
    /// How much of the query the title and the best stretch of text have, from 0 to 1. The whole of a long page has
    /// most words by chance.
    pub coverage: f32,
    /// The page is in English and the query in Chinese, or the other way.
    pub is_translated: bool,
    /// Some unit has a term, and not only a word that is like one.
    pub has_any: bool,
    /// The terms that the page lacks.
    pub missing: Vec<String>,
}

impl Scores {
    pub fn of(query: &str, title: &str, document: &Document, units: &[Unit]) -> Self {
        let translated = Terms::translated(query, script_of(document.shown()));
        let is_translated = translated.is_some();
        let terms = translated.unwrap_or_else(|| Terms::with_synonyms(query));
        let found: Vec<Found> = units.iter().map(|unit| terms.find(unit.text)).collect();
        let in_title = terms.find(title);
        let coverage = if terms.list().is_empty() { 0.0 } else { best_coverage(&terms, &in_title, &found, units) };
        let mut scores =
            Self { of_units: vec![0.0; units.len()], coverage, is_translated, has_any: false, missing: Vec::new() };

        for (at, term) in terms.list().iter().enumerate() {
            let own: Vec<f32> = found.iter().map(|found| found.strengths[at]).collect();
            // A word that a translation does not find may be missing only from our table.
            if !is_translated && own.iter().chain([&in_title.strengths[at]]).all(|strength| *strength < MENTION) {
                scores.missing.push(term.text.clone());
            }
            let title_share = if in_title.strengths[at] >= 1.0 { TITLE_SHARE } else { 1.0 };
            scores.add(term.weight.sqrt() * title_share, &own, units);
        }
        // The query as it stands finds a quotation, and what has no terms, such as `?.` or `with`.
        let phrase = one_line(query).to_lowercase();
        if terms.list().len() != 1 || terms.list()[0].text != phrase {
            let own: Vec<f32> = units.iter().map(|unit| f32::from(has_phrase(unit.text, &phrase))).collect();
            scores.add(1.0, &own, units);
        }

        let (wanted, mut offset) = (Wanted::by(query), 0.0f32);
        for (at, (score, unit)) in scores.of_units.iter_mut().zip(units).enumerate() {
            if units[..at].last().is_some_and(|before| before.opens_section || before.is_label) {
                *score *= FIRST_SENTENCE;
            }
            *score *= wanted.fit(unit) * (1.0 + OPENING_BONUS * (-offset / OPENING_CHARS).exp());
            // A long unit has more terms by chance, and takes more of the room.
            *score /= (unit.chars as f32 + 50.0).powf(0.15);
            offset += unit.chars as f32;
        }
        scores
    }

    /// Counts a term that the units have with the strengths `own`.
    fn add(&mut self, weight: f32, own: &[f32], units: &[Unit]) {
        self.has_any |= own.iter().any(|strength| *strength >= MENTION);
        let units_with_it = own.iter().map(|strength| strength * strength).sum::<f32>().max(1.0);
        // Within one page, how few units have a term says more than how rare it is in the language.
        let rarity_here = (1.0 + (units.len() as f32 + 1.0) / (units_with_it + 0.5)).ln();
        let weight = weight * rarity_here.powf(1.2);
        self.of_units.iter_mut().zip(nearness(own, units)).for_each(|(score, near)| *score += weight * near);
    }
}

fn best_coverage(terms: &Terms, in_title: &Found, found: &[Found], units: &[Unit]) -> f32 {
    let coverage = |start: usize| {
        let mut together = in_title.clone();
        let above = [units[start].frame, units[start].section].into_iter().flatten();
        above.chain(start..units.len().min(start + STRETCH_UNITS)).for_each(|at| together.add(&found[at]));
        terms.coverage(&together)
    };
    (0..units.len()).map(coverage).fold(0.0, f32::max)
}

/// In any letter case, and not within longer words.
fn has_phrase(text: &str, phrase: &str) -> bool {
    let text = text.to_lowercase();
    let joins = |a: &str, b: &str| {
        a.ends_with(|c: char| c.is_ascii_alphanumeric()) && b.starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    let stands_alone = |(at, _)| !joins(&text[..at], phrase) && !joins(phrase, &text[at + phrase.len()..]);
    !phrase.is_empty() && text.contains(phrase) && text.match_indices(phrase).any(stands_alone)
}

/// The form of answer that a query asks for.
struct Wanted {
    number: bool,
    code: bool,
}

impl Wanted {
    fn by(query: &str) -> Self {
        let query = format!(" {} ", query.to_lowercase());
        let has = |cues: &str| cues.split('|').any(|cue| query.contains(cue));
        Self { number: has(ASKS_FOR_NUMBER), code: has(ASKS_FOR_CODE) }
    }

    /// A factor for the unit's score.
    fn fit(&self, unit: &Unit) -> f32 {
        let form = match unit.kind {
            Kind::Code if self.code => 1.1,
            Kind::Code => 0.85,
            // It announces the answer, and is not it.
            _ if unit.text.trim_end().ends_with([':', '：']) => 0.7,
            _ => 1.0,
        };
        if self.number && unit.text.contains(|c: char| c.is_ascii_digit()) { form * 1.4 } else { form }
    }
}

/// For each unit, how near it is to a term that the units have with the strengths `own`.
fn nearness(own: &[f32], units: &[Unit]) -> Vec<f32> {
    let mut inherited = vec![0.0f32; units.len()];
    for (at, unit) in units.iter().enumerate() {
        let from_frame = unit.frame.map(|frame| f32::max(own[frame] * INHERITED, inherited[frame]));
        let from_section =
            unit.section.map(|opening| f32::max(own[opening] * INHERITED, inherited[opening]) * FROM_OUTER);
        let from_lead = unit.lead.map(|lead| own[lead] * INHERITED);
        inherited[at] = [from_frame, from_section, from_lead].into_iter().flatten().fold(0.0, f32::max);
    }
    let mut near: Vec<f32> = own.iter().zip(inherited).map(|(own, inherited)| own.max(inherited)).collect();
    let crossing = |unit: &Unit| if unit.opens_section || unit.is_label { PAST_HEADING } else { 1.0 };
    let mut carried = 0.0f32;
    for (at, unit) in units.iter().enumerate() {
        carried *= crossing(unit);
        near[at] = near[at].max(carried);
        carried = FORWARDS.beyond(unit, carried, own[at]);
    }
    carried = 0.0;
    for (at, unit) in units.iter().enumerate().rev() {
        near[at] = near[at].max(carried);
        carried = BACKWARDS.beyond(unit, carried, own[at]) * crossing(unit);
    }
    near
}
