//! How likely each unit is to hold the answer.
//!
//! An answer is often in other words than the question, beside the sentence that has the question's own. So a term
//! counts for the units around it too, and for all under the heading or the lead that has it.

use super::units::{Kind, Unit};
use crate::base::terms::{Found, Terms};

/// A page is on topic if its title and one stretch of its text have this much of the query. The whole of a long
/// page has most words by chance.
const ON_TOPIC: f32 = 0.3;
const STRETCH_UNITS: usize = 5;
/// The title's terms say which page is wanted, and the others which part of it.
const TITLE_SHARE: f32 = 0.4;
/// What a term counts for the units under a heading, a table's head or a lead that has it.
const INHERITED: f32 = 0.8;
/// Answers follow the question's words more often than they precede them.
const FORWARDS: Reach = Reach { share: 0.8, bytes: 300.0 };
const BACKWARDS: Reach = Reach { share: 0.65, bytes: 150.0 };
/// What is left of a term's reach across a heading.
const PAST_HEADING: f32 = 0.55;
/// The bonus of the page's first units, which decides when the query only names the page.
const OPENING_BONUS: f32 = 0.1;
const OPENING_CHARS: f32 = 1500.0;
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

/// `None` if the page is off topic.
pub fn of(query: &str, title: &str, units: &[Unit]) -> Option<Vec<f32>> {
    let terms = Terms::of(query);
    let found: Vec<Found> = units.iter().map(|unit| terms.find(&unit.text)).collect();
    let in_title = terms.find(title);
    let is_about_query = |stretch: &[Found]| {
        let mut together = in_title.clone();
        stretch.iter().for_each(|found| together.add(found));
        terms.coverage(&together) >= ON_TOPIC
    };
    if terms.list().is_empty() || !found.windows(STRETCH_UNITS.min(found.len().max(1))).any(is_about_query) {
        return None;
    }

    let mut scores = vec![0.0; units.len()];
    for (at, term) in terms.list().iter().enumerate() {
        let own: Vec<f32> = found.iter().map(|found| found.strengths[at]).collect();
        let units_with_it = own.iter().map(|strength| strength * strength).sum::<f32>().max(1.0);
        // Within one page, how few units have a term says more than how rare it is in the language.
        let rarity_here = (1.0 + (units.len() as f32 + 1.0) / (units_with_it + 0.5)).ln();
        let title_share = if in_title.strengths[at] >= 1.0 { TITLE_SHARE } else { 1.0 };
        let weight = term.weight.sqrt() * rarity_here.powf(1.4) * title_share;
        scores.iter_mut().zip(nearness(&own, units)).for_each(|(score, near)| *score += weight * near);
    }

    let (wanted, mut offset) = (Wanted::by(query), 0.0f32);
    for (score, unit) in scores.iter_mut().zip(units) {
        *score *= wanted.fit(unit) * (1.0 + OPENING_BONUS * (-offset / OPENING_CHARS).exp());
        // A long unit has more terms by chance, and takes more of the room.
        *score /= (unit.chars as f32 + 50.0).powf(0.15);
        offset += unit.chars as f32;
    }
    Some(scores)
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
            _ if unit.text.ends_with([':', '：']) => 0.7,
            _ => 1.0,
        };
        if self.number && unit.text.contains(|c: char| c.is_ascii_digit()) { form * 1.4 } else { form }
    }
}

/// For each unit, how near it is to a term that the units have with the strengths `own`.
fn nearness(own: &[f32], units: &[Unit]) -> Vec<f32> {
    let with_inherited = |(unit, itself): (&Unit, &f32)| {
        let above = [unit.heading, unit.table_head, unit.lead].into_iter().flatten();
        above.map(|at| own[at] * INHERITED).fold(*itself, f32::max)
    };
    let mut near: Vec<f32> = units.iter().zip(own).map(with_inherited).collect();
    let crossing = |unit: &Unit| if unit.kind == Kind::Heading { PAST_HEADING } else { 1.0 };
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
