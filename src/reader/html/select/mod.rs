//! Which blocks are the main text.
//!
//! The model says where that text is. It is fitted to a count of words, to which a heading, a warning or a line of
//! code is worth little, so the passes after it decide by structure what belongs to the text around what it found.

mod body;
mod features;
mod listing;
mod manual;
pub mod model;
mod notes;
mod sums;
mod surplus;
pub mod thread;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;

use self::body::Place;
use self::features::Features;
use self::model::Model;
use self::sums::Sums;
use self::thread::Post;
use super::Scope;
use super::dom::head::Head;
use super::dom::hints::{Hint, Hints};
use super::facts::title::Title;
use super::outline::{Block, Content, Outline};

/// Each sees what those before it kept.
const PASSES: [fn(&mut Selection); 24] = [
    drop_furniture,
    keep_code_and_formulas,
    keep_bare_page,
    keep_lead,
    keep_near_misses,
    thread::keep_replies,
    keep_families,
    listing::keep_names,
    body::keep_whole,
    manual::keep_whole,
    body::keep_announced,
    listing::keep_subpages,
    listing::keep_hub,
    notes::keep_footnotes,
    surplus::drop_controls,
    surplus::drop_table_of_contents,
    surplus::drop_comments,
    surplus::drop_teasers,
    surplus::drop_cookie_notice,
    thread::keep_posts,
    keep_headings,
    surplus::drop_stand_in,
    surplus::drop_second_copy,
    drop_title,
];
const PASSES_FOR_ALL: [fn(&mut Selection); 3] = [thread::find_posts, keep_all, drop_title];

/// A family is main text if the model keeps this share of it. The labels that the model learnt from often stop before
/// a thread does, so it doubts late posts.
const FAMILY_SHARE: f32 = 0.4;
/// Furniture needs this chance, unless it is plain text amid the main text.
const SURE: f32 = 0.75;
/// A page with fewer lines of links has no menu.
const MENU_LINKS: usize = 3;
const LEAD_BLOCKS: usize = 6;
const SENTENCE_LENGTH: usize = 30;
/// Text that was left out is much from this length and this share of what was kept, or from the second length alone.
const MUCH_LENGTH: usize = 400;
const MUCH_SHARE: f32 = 0.25;
const ALWAYS_MUCH_LENGTH: usize = 5000;

/// What is to be written.
pub struct Chosen {
    /// For each block, and for each picture, whether it is kept.
    pub blocks: Vec<bool>,
    pub pictures: Vec<bool>,
    /// In page order.
    pub posts: Vec<Post>,
    /// How many characters are not kept, or 0 if that is not much.
    pub left_out: usize,
}

/// What the passes work on.
struct Selection<'a> {
    outline: &'a Outline<'a>,
    blocks: &'a [Block<'a>],
    head: &'a Head<'a>,
    title: &'a Title,
    features: Features<'a>,
    chances: Vec<f32>,
    /// The model keeps a block from this chance.
    cutoff: f32,
    /// For each container.
    places: Vec<Place>,
    /// From the first block that the model keeps outside furniture to the last.
    flow: std::ops::Range<usize>,
    kept: Vec<bool>,
    posts: Vec<Post>,
}

pub fn choose(outline: &Outline, head: &Head, title: &Title, model: Model, scope: Scope) -> Chosen {
    let blocks = &outline.blocks[..];
    let features = Features::new(outline, head, title.block);
    let chances = model.chances(&features, blocks.len());
    let cutoff = cutoff(blocks, &chances);
    let kept: Vec<bool> = chances.iter().map(|&chance| chance >= cutoff).collect();
    let places = body::places(outline, &kept, title.block);
    let is_main = |at: &usize| kept[*at] && !places[blocks[*at].container].is_furniture();
    let flow = (0..blocks.len()).find(is_main).unwrap_or(0)..(0..blocks.len()).rfind(is_main).unwrap_or(0);
    let mut selection =
        Selection { outline, blocks, head, title, features, chances, cutoff, places, flow, kept, posts: Vec::new() };
    let passes = if scope == Scope::All { &PASSES_FOR_ALL[..] } else { &PASSES };
    for pass in passes {
        pass(&mut selection);
    }
    let pictures = body::pictures(&selection, scope);
    Chosen { left_out: selection.left_out(), pictures, blocks: selection.kept, posts: selection.posts }
}

impl Selection<'_> {
    fn place(&self, block: usize) -> &Place {
        &self.places[self.blocks[block].container]
    }

    fn is_furniture(&self, block: usize) -> bool {
        self.place(block).is_furniture()
    }

    /// The lengths of what is kept so far.
    fn kept_lengths(&self) -> Sums {
        Sums::kept(self.blocks, &self.kept)
    }

    /// Keeps each further block that passes `test`, which sees the selection as it was before.
    fn keep_where(&mut self, test: impl Fn(&Self, usize, &Block) -> bool) {
        self.kept = self.blocks.iter().enumerate().map(|(at, block)| self.kept[at] || test(self, at, block)).collect();
    }

    fn drop_where(&mut self, test: impl Fn(&Self, usize, &Block) -> bool) {
        self.kept = self.blocks.iter().enumerate().map(|(at, block)| self.kept[at] && !test(self, at, block)).collect();
    }

    /// Menus are most of many a page, and nobody misses them. So only text counts towards "much", or links where they
    /// far outweigh what was kept and are in no menu.
    fn left_out(&self) -> usize {
        let is_missing = |at: &usize| !self.kept[*at] && !self.blocks[*at].is_needless && Some(*at) != self.title.block;
        let missing = || (0..self.blocks.len()).filter(is_missing);
        let (mut text, mut links) = (0, 0);
        for at in missing().filter(|&at| !self.place(at).is_apart && self.features.copies(at) == 1) {
            let block = &self.blocks[at];
            text += if block.is_unlinked() && block.length >= SENTENCE_LENGTH { block.length } else { 0 };
            links += if self.is_furniture(at) { 0 } else { block.linked };
        }
        let kept = self.kept_lengths().total();
        let is_much = text >= MUCH_LENGTH.max((MUCH_SHARE * kept) as usize).min(ALWAYS_MUCH_LENGTH)
            || links >= MUCH_LENGTH.max(kept as usize);
        let characters = missing().flat_map(|at| self.blocks[at].content.texts()).map(|text| text.chars().count());
        if is_much { characters.sum() } else { 0 }
    }
}

/// The chance from which keeping a block raises the expected F1. It is lower on a page with no clear main text.
///
/// A block is worth keeping if its chance is over half of the F1 that can be had, and that depends on what is kept.
/// A few rounds settle both.
fn cutoff(blocks: &[Block], chances: &[f32]) -> f32 {
    let expected = |from: f32| {
        let taken = blocks.iter().zip(chances).filter(|(_, chance)| **chance >= from);
        taken.fold((0.0, 0.0), |(right, all), (block, chance)| {
            (right + block.length as f32 * chance, all + block.length as f32)
        })
    };
    let (main, _) = expected(0.0);
    (0..5).fold(0.0, |cutoff, _| {
        let (right, taken) = expected(cutoff);
        right / (taken + main + 1.0)
    })
}

fn keep_all(selection: &mut Selection) {
    selection.kept = selection.blocks.iter().map(|block| !block.is_needless).collect();
}

/// Text amid the main text stays whatever its box is called: manuals put their warnings in an `<aside>`.
fn drop_furniture(selection: &mut Selection) {
    selection.drop_where(|it, at, block| {
        let is_in_flow = it.flow.contains(&at) && !it.place(at).named.has(Hint::Consent);
        it.is_furniture(at) && it.chances[at] <= SURE && !(is_in_flow && block.is_unlinked())
    });
}

fn keep_code_and_formulas(selection: &mut Selection) {
    selection.keep_where(|it, at, block| {
        let is_in_flow = it.flow.contains(&at) && !it.place(at).named.has(Hint::Consent);
        block.is_code() && (is_in_flow || !it.place(at).is_apart)
            || block.has_formula() && block.is_unlinked() && !it.is_furniture(at)
    });
}

/// The model has seen few pages without menus.
fn keep_bare_page(selection: &mut Selection) {
    const TRIMMINGS: Hints =
        Hints::of(&[Hint::Comment, Hint::Sharing, Hint::Advertisement, Hint::SignUp, Hint::Breadcrumbs, Hint::Pager]);
    if selection.blocks.iter().filter(|block| !block.is_unlinked()).count() < MENU_LINKS {
        selection.keep_where(|it, at, block| {
            block.is_unlinked() && !it.is_furniture(at) && !(it.place(at).named | block.hints).meets(TRIMMINGS)
        });
    }
}

/// Between the title and the main text stands a summary, or the question that a thread answers.
fn keep_lead(selection: &mut Selection) {
    let Some(title) = selection.title.block else { return };
    let is_main = |at: &usize| selection.chances[*at] >= selection.cutoff && !selection.is_furniture(*at);
    let lead = title + 1..(title + 1..selection.blocks.len()).find(is_main).unwrap_or(0).min(title + LEAD_BLOCKS);
    selection.keep_where(|it, at, block| {
        lead.contains(&at) && block.is_unlinked() && is_sentence(block) && !it.is_furniture(at)
    });
}

fn is_sentence(block: &Block) -> bool {
    block.length >= SENTENCE_LENGTH && block.text().ends_with(['.', '?', '!', '。', '？', '！'])
}

/// Amid the main text, a table or a paragraph in a plain box gets the benefit of the doubt.
fn keep_near_misses(selection: &mut Selection) {
    selection.keep_where(|it, at, block| {
        let is_plain = it.outline.containers[block.container].hints.without(Hints::of(&[Hint::Item])) == Hints::NONE;
        let is_near = match block.content {
            Content::Table(_) => block.is_unlinked() || it.chances[at] > it.cutoff / 4.0,
            Content::Paragraph(_) => is_plain && it.chances[at] > it.cutoff * 0.7,
            Content::Heading(..) | Content::Code(_) => false,
        };
        is_near && it.place(at).is_amid_main && !it.is_furniture(at)
    });
}

/// A reply or paragraph stays when the others in its place do.
fn keep_families(selection: &mut Selection) {
    let mut lengths = vec![(0, 0); selection.blocks.len()];
    for (at, block) in selection.blocks.iter().enumerate() {
        let (kept, all) = &mut lengths[selection.features.family_of[at]];
        *kept += if selection.kept[at] { block.length } else { 0 };
        *all += block.length;
    }
    selection.keep_where(|it, at, block| {
        let (kept, all) = lengths[it.features.family_of[at]];
        kept as f32 >= FAMILY_SHARE * all as f32 && block.is_unlinked() && !it.is_furniture(at) && !block.is_needless
    });
}

/// A heading stays with the text that it leads.
fn keep_headings(selection: &mut Selection) {
    for at in (0..selection.kept.len().saturating_sub(1)).rev() {
        let block = &selection.blocks[at];
        // The question that unfolds an answer is its heading, and a file's name is that of its code.
        let is_question =
            block.text().ends_with(['?', '？']) && block.is_unlinked() && selection.place(at).named.has(Hint::Folded);
        let names_file = || {
            selection.blocks[at + 1].is_code()
                && block.is_unlinked()
                && block.text().contains('.')
                && !block.text().contains(' ')
        };
        let Some(level) = block.heading_level().or((is_question || names_file()).then_some(6)) else { continue };
        let leads = selection.kept[at + 1] && selection.blocks[at + 1].heading_level().is_none_or(|next| next > level);
        selection.kept[at] |= leads && !selection.is_furniture(at) && !thread::is_in_frame(selection, at);
    }
}

/// The title is given apart, unless it is all there is.
fn drop_title(selection: &mut Selection) {
    let Some(title) = selection.title.block.filter(|_| selection.title.is_shown) else { return };
    selection.drop_where(|it, at, block| {
        at == title || it.features.text_of[at] == it.features.text_of[title] && block.heading_level() == Some(1)
    });
    selection.kept[title] = !selection.kept.contains(&true);
}
