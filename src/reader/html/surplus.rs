//! Drops what reads like main text, block by block, and is not: copies of it, comments under an article, cookie notices.
//!
//! A paragraph that merely comes again stays: manuals and quoting replies need theirs.

use html5ever::local_name as name;

use super::features::Features;
use super::outline::{Block, Container, Outline};
use super::parse::attribute;
use super::sums::Sums;
use crate::base::text::starts_with_any;

/// `<noscript>` is the page if it has this share of the main text. A second copy would have half.
const STAND_IN_SHARE: f32 = 0.6;
/// An unbroken run of repeats is a second copy from this share of the main text, and this length.
const COPY_SHARE: f32 = 0.15;
const COPY_LENGTH: f32 = 1000.0;
/// A line that comes more often, as in a log, is no sign of a copy.
const MAX_COPIES: usize = 4;
/// Under less text than this, the comments may be what the page is for.
const ARTICLE_LENGTH: f32 = 700.0;
const NOTICE_STARTS: [&str; 5] =
    ["we use cookies", "this site uses cookies", "this website uses cookies", "本网站使用cookie", "本网站使用 cookie"];

/// What `<noscript>` holds is the page where there is no other. Beside one, it is a notice or a second copy.
pub fn drop_stand_in(outline: &Outline, kept: &mut [bool]) {
    let found = Sums::kept(&outline.blocks, kept);
    let is_inside =
        outline.inherit(false, |&outer, _, container| outer || container.element.name.local == name!("noscript"));
    let stand_ins = || (0..outline.blocks.len()).filter(|&at| is_inside[outline.blocks[at].container]);
    if stand_ins().map(|at| found.share(&(at..at + 1))).sum::<f32>() < STAND_IN_SHARE {
        stand_ins().for_each(|at| kept[at] = false);
    }
}

/// Some pages hold their text once for each size of screen.
pub fn drop_second(blocks: &[Block], features: &Features, kept: &mut [bool]) {
    let all = Sums::kept(blocks, kept).of(&(0..blocks.len()));
    let is_counted: Vec<bool> = (0..blocks.len()).map(|at| kept[at] && features.copies(at) <= MAX_COPIES).collect();
    let counted = Sums::kept(blocks, &is_counted);
    let mut seen = vec![false; blocks.len()];
    let adds_nothing = |at: usize| !kept[at] || std::mem::replace(&mut seen[features.text_of[at]], true);
    let adds_nothing: Vec<bool> = (0..blocks.len()).map(adds_nothing).collect();
    let mut run = 0..0;
    for alike in adds_nothing.chunk_by(bool::eq) {
        run = run.end..run.end + alike.len();
        if alike[0] && counted.of(&run) > COPY_LENGTH.max(COPY_SHARE * all) {
            kept[run.clone()].fill(false);
        }
    }
}

/// Readers' comments can outweigh the article that they stand under.
pub fn drop_comments(outline: &Outline, title: Option<usize>, kept: &mut [bool]) {
    let found = Sums::kept(&outline.blocks, kept);
    let follows_article =
        |start: usize| title.is_some_and(|title| title < start && found.of(&(title..start)) >= ARTICLE_LENGTH);
    // Forums call their replies comments too, so only the name that blogs use will do.
    let is_comment_list = |container: &Container| {
        let mut classes = attribute(container.element, name!("class")).unwrap_or_default().split_ascii_whitespace();
        classes.any(|class| matches!(class, "comment-list" | "commentlist"))
    };
    let is_comment = outline.inherit(false, |&outer, _, container| {
        outer || is_comment_list(container) && follows_article(container.blocks.start)
    });
    for (block, kept) in outline.blocks.iter().zip(kept) {
        *kept &= !is_comment[block.container];
    }
}

/// A notice that no class gives away, before or after the main text. On a page about cookies, it is the text.
pub fn drop_cookie_notice(blocks: &[Block], title: &str, kept: &mut [bool]) {
    let title = title.to_lowercase();
    if ["cookie", "privacy", "隐私"].iter().any(|subject| title.contains(subject)) {
        return;
    }
    let ends = [kept.iter().position(|&kept| kept), kept.iter().rposition(|&kept| kept)];
    for at in ends.into_iter().flatten() {
        kept[at] &= !starts_with_any(blocks[at].text(), &NOTICE_STARTS);
    }
}
