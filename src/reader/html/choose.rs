//! From each block's chance of being main text to the blocks that are kept.
//!
//! The model is fitted to a count of words, to which a heading or a line of code is worth little. The rules here
//! keep the main text whole around what the model finds.

use std::ops::Range;

use super::features::Sums;
use super::hints::{self, Hints};
use super::outline::{Block, Content, Outline};

/// Parts of a page that are never its content, unless the model is sure.
const FURNITURE: Hints = hints::MENU | hints::FOOTER | hints::SIDEBAR | hints::CONSENT | hints::DIALOG | hints::RELATED;
/// A container is main text if the model keeps this share of its paragraphs.
const MOSTLY: f32 = 0.7;
/// Text in a box named for cookies needs this chance: it is a banner, unless cookies are the subject.
const SURE: f32 = 0.75;

pub fn choose(outline: &Outline, chances: &[f32], title: Option<usize>) -> Vec<bool> {
    let blocks = &outline.blocks;
    let cutoff = cutoff(blocks, chances);
    let mut kept: Vec<bool> = chances.iter().map(|&chance| chance >= cutoff).collect();

    let weigh = |keep: &dyn Fn(usize) -> bool| {
        Sums::new(blocks.iter().enumerate().map(|(at, block)| if keep(at) { block.length as f32 } else { 0.0 }))
    };
    let (found, all) = (weigh(&|at| kept[at]), weigh(&|_| true));
    let judged = weigh(&|at| kept[at] || matches!(blocks[at].content, Content::Paragraph(_)));
    // A class such as `with-sidebar` can name a box that holds the main text too.
    let named = outline.inherit(0, |outer, _, container| {
        let is_part = found.share(&container.blocks) < 0.5
            || all.share(&container.blocks) < 0.5 && container.tag_hints & FURNITURE != 0;
        outer | if is_part { container.hints } else { container.hints & !FURNITURE }
    });
    let is_main = |blocks: &Range<usize>| found.of(blocks) >= MOSTLY * judged.of(blocks) && found.share(blocks) > 0.0;
    // The nearest container with other text in it decides.
    let amid_main =
        outline.inherit(
            false,
            |&outer, _, container| {
                if found.of(&container.blocks) > 0.0 { is_main(&container.blocks) } else { outer }
            },
        );

    for (at, block) in blocks.iter().enumerate() {
        let (named, container) = (named[block.container], &outline.containers[block.container]);
        if named & hints::CONSENT != 0 {
            kept[at] = chances[at] > SURE;
        } else if named & FURNITURE == 0 {
            let is_unlinked = block.linked * 2 < block.length;
            kept[at] |= match block.content {
                Content::Code(_) => true,
                Content::Table(_) => amid_main[block.container] && (is_unlinked || chances[at] > cutoff / 4.0),
                Content::Paragraph(_) if named & hints::ANSWER != 0 && block.length > 100 && is_unlinked => {
                    chances[at] > cutoff / 8.0
                }
                Content::Paragraph(_) => {
                    amid_main[block.container] && container.hints & !hints::ITEM == 0 && chances[at] > cutoff / 3.0
                }
                Content::Heading(..) => false,
            };
        }
    }
    keep_headings(outline, &mut kept, |at| named[blocks[at].container] & FURNITURE == 0);
    if let Some(title) = title.filter(|&title| kept.iter().enumerate().any(|(at, &kept)| kept && at != title)) {
        kept[title] = false;
    }
    kept
}

/// The chance from which keeping a block raises the expected F1. It is lower on a page with no clear main text.
fn cutoff(blocks: &[Block], chances: &[f32]) -> f32 {
    let expected = |from: f32| {
        let taken = blocks.iter().zip(chances).filter(|(_, chance)| **chance >= from);
        taken.fold((0.0, 0.0), |(right, all), (block, chance)| {
            (right + block.length as f32 * chance, all + block.length as f32)
        })
    };
    let (main, _) = expected(0.0);
    // At the best cutoff, it is half of the F1 that it gives.
    (0..5).fold(0.0, |cutoff, _| {
        let (right, taken) = expected(cutoff);
        right / (taken + main + 1.0)
    })
}

/// A heading stays with the text that it leads.
fn keep_headings(outline: &Outline, kept: &mut [bool], may_keep: impl Fn(usize) -> bool) {
    for at in (0..kept.len().saturating_sub(1)).rev() {
        let (block, next) = (&outline.blocks[at], &outline.blocks[at + 1]);
        let Some(level) = block.heading_level() else { continue };
        kept[at] |= kept[at + 1] && may_keep(at) && next.heading_level().is_none_or(|next| next > level);
    }
}
