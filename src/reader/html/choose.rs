//! From each block's chance of being main text to the blocks that are kept.
//!
//! The model is fitted to a count of words, to which a heading or a line of code is worth little. The rules here
//! keep the main text whole around what the model finds.

use super::features::Features;
use super::head::Head;
use super::hints::{self, Hints};
use super::line::{Span, Style};
use super::listing;
use super::outline::{Block, Content, Outline};
use super::sums::Sums;
use super::surplus;
use super::title::Title;
use crate::base::text::starts_with_any;

/// Parts of a page that are seldom its content.
const FURNITURE: Hints = hints::MENU | hints::FOOTER | hints::SIDEBAR | hints::CONSENT | hints::DIALOG | hints::RELATED;
/// A container is main text if the model keeps this share of it.
const MOSTLY: f32 = 0.6;
/// So is a family. The labels that the model learnt from often stop before a thread does, so it doubts late posts.
const FAMILY_SHARE: f32 = 0.4;
/// Furniture needs this chance, unless it is plain text amid the main text.
const SURE: f32 = 0.75;
/// In a thread, unlinked text of this length in a reply's box is the reply.
const REPLY_LENGTH: usize = 50;
/// A page with fewer lines of links has no menu.
const MENU_LINKS: usize = 3;
const LEAD_BLOCKS: usize = 6;
const SENTENCE_LENGTH: usize = 30;
const PAGERS: [&str; 4] = ["上一篇", "下一篇", "previous post", "next post"];

pub fn choose(outline: &Outline, chances: &[f32], features: &Features, title: &Title, head: &Head) -> Vec<bool> {
    let is_thread = head.is_thread;
    let blocks = &outline.blocks;
    let cutoff = cutoff(blocks, chances);
    let mut kept: Vec<bool> = chances.iter().map(|&chance| chance >= cutoff).collect();

    let found = Sums::kept(blocks, &kept);
    let is_judged = |(block, &kept): (&Block, &bool)| kept || matches!(block.content, Content::Paragraph(_));
    let judged = Sums::kept(blocks, &blocks.iter().zip(&kept).map(is_judged).collect::<Vec<_>>());
    // A class such as `with-sidebar` can name a box that holds the main text too.
    let named = outline.inherit(0, |outer, _, container| {
        outer | if found.share(&container.blocks) < 0.5 { container.hints } else { container.hints & !FURNITURE }
    });
    // By the standard or beyond doubt, and not only by a class.
    let is_apart = outline.inherit(false, |&outer, at, container| {
        outer || named[at] & (container.tag_hints | hints::CONSENT) & FURNITURE != 0
    });
    let is_furniture = |at: usize| named[blocks[at].container] & FURNITURE != 0;
    let is_main = |at: &usize| kept[*at] && !is_furniture(*at);
    let flow = (0..blocks.len()).find(is_main).unwrap_or(0)..(0..blocks.len()).rfind(is_main).unwrap_or(0);
    // The nearest container that has any main text decides.
    let amid_main = outline.inherit(false, |&outer, _, container| match found.of(&container.blocks) {
        0.0 => outer,
        found => found >= MOSTLY * judged.of(&container.blocks),
    });

    // The model has seen few pages without menus.
    let is_bare = blocks.iter().filter(|block| !block.is_unlinked()).count() < MENU_LINKS;
    // Between the title and the main text stands a summary, or the question that a thread answers.
    let lead = title
        .block
        .map_or(0..0, |title| title + 1..(title + 1..blocks.len()).find(is_main).unwrap_or(0).min(title + LEAD_BLOCKS));

    for (at, block) in blocks.iter().enumerate() {
        let (named, amid_main) = (named[block.container], amid_main[block.container]);
        let is_unlinked = block.is_unlinked();
        let is_reply = is_thread && named & (hints::ANSWER | hints::COMMENT) != 0 && block.length >= REPLY_LENGTH;
        let is_plain = outline.containers[block.container].hints & !hints::ITEM == 0;
        // Manuals put their notes and warnings in an `<aside>`.
        let is_in_flow = flow.contains(&at) && named & hints::CONSENT == 0;
        kept[at] = match block.content {
            _ if is_control(block) => false,
            Content::Code(_) => kept[at] || is_in_flow || !is_apart[block.container],
            _ if is_furniture(at) => chances[at] > SURE || kept[at] && is_unlinked && is_in_flow,
            _ if kept[at] => true,
            _ if is_bare && (named | block.hints) & (hints::COMMENT | hints::TRIMMINGS) == 0 && is_unlinked => true,
            _ if lead.contains(&at) && is_unlinked && is_sentence(block) => true,
            Content::Table(_) => amid_main && (is_unlinked || chances[at] > cutoff / 4.0),
            Content::Paragraph(_) if is_reply && is_unlinked => chances[at] > cutoff / 4.0,
            Content::Paragraph(_) => amid_main && is_plain && chances[at] > cutoff * 0.7,
            Content::Heading(..) => false,
        };
    }
    keep_families(blocks, &features.family_of, &mut kept, |at| !is_furniture(at));
    if !is_thread {
        listing::keep_names(outline, features, chances, cutoff, &mut kept, |at| !is_furniture(at));
    }
    if !is_thread && head.is_article() {
        surplus::drop_comments(outline, title.block, &mut kept);
    }
    surplus::drop_cookie_notice(blocks, &title.text, &mut kept);
    keep_headings(outline, &mut kept, |at| !is_furniture(at));
    surplus::drop_stand_in(outline, &mut kept);
    surplus::drop_second(blocks, features, &mut kept);
    // The title is given apart, unless it is all there is.
    if let Some(title) = title.block.filter(|_| title.is_shown) {
        let repeats_title =
            |at: usize| features.text_of[at] == features.text_of[title] && blocks[at].heading_level() == Some(1);
        (0..blocks.len()).filter(|&at| repeats_title(at)).for_each(|at| kept[at] = false);
        kept[title] = kept.iter().enumerate().all(|(at, &kept)| !kept || at == title);
    }
    kept
}

fn is_sentence(block: &Block) -> bool {
    block.length >= SENTENCE_LENGTH && block.text().ends_with(['.', '?', '!', '。', '？', '！'])
}

/// A row of links that only run scripts, such as "Like" and "Follow", or a link to a blog's next post.
fn is_control(block: &Block) -> bool {
    let Content::Paragraph(line) = &block.content else { return false };
    let runs_script = |span: &Span| matches!(span.style, Style::Link(href) if href.starts_with("javascript:"));
    let is_pager = starts_with_any(line.text.trim_start_matches(|c: char| !c.is_alphanumeric()), &PAGERS);
    !block.is_unlinked() && (is_pager || line.spans.iter().all(runs_script))
}

/// A reply or paragraph stays when the others in its place do.
fn keep_families(blocks: &[Block], families: &[usize], kept: &mut [bool], may_keep: impl Fn(usize) -> bool) {
    let mut lengths = vec![(0, 0); blocks.len()];
    for (at, block) in blocks.iter().enumerate() {
        let (found, all) = &mut lengths[families[at]];
        *found += if kept[at] { block.length } else { 0 };
        *all += block.length;
    }
    for (at, block) in blocks.iter().enumerate() {
        let (found, all) = lengths[families[at]];
        kept[at] |= found as f32 >= FAMILY_SHARE * all as f32 && block.is_unlinked() && may_keep(at);
    }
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
