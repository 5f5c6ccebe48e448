//! Drops what reads like main text, block by block, and is not: controls, copies of it, comments under an article,
//! teasers of other stories, cookie notices.
//!
//! A paragraph that merely comes again stays: manuals and quoting replies need theirs.

use html5ever::local_name as name;

use super::Selection;
use super::sums::Sums;
use crate::base::text::starts_with_any;
use crate::reader::html::dom::has_class;
use crate::reader::html::outline::line::{Span, Style};
use crate::reader::html::outline::{Block, Content};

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
const PAGERS: [&str; 4] = ["上一篇", "下一篇", "previous post", "next post"];
const CONTROLS: [&str; 5] = ["click to expand", "advertisement", "show more", "点击展开", "展开全文"];
/// How the heading over teasers starts.
const TEASER_HEADINGS: &[&str] = &[
    "recommended for you",
    "recommended stories",
    "recommended articles",
    "recommended posts",
    "related stor",
    "related post",
    "related article",
    "related news",
    "related content",
    "related coverage",
    "you may also",
    "you might also",
    "you may like",
    "you might like",
    "more from",
    "more stories",
    "more news",
    "more articles",
    "more posts",
    "read next",
    "up next",
    "most read",
    "most popular",
    "popular posts",
    "trending now",
    "latest news",
    "latest posts",
    "latest articles",
    "latest stories",
    "recent posts",
    "top stories",
    "don't miss",
    "editor's pick",
    "keep reading",
    "相关推荐",
    "相关文章",
    "相关阅读",
    "相关新闻",
    "推荐阅读",
    "热门推荐",
    "热门文章",
    "猜你喜欢",
    "为你推荐",
];
/// So many items in a row that lead into the same page are its table of contents.
const CONTENTS_ITEMS: usize = 4;
/// Such an item has at most its number outside the link.
const NUMBER_LENGTH: usize = 4;
/// So many cards in a row, of at most so many blocks each, are teasers.
const TEASERS: usize = 3;
const TEASER_BLOCKS: usize = 5;
const MAX_TEASER_ROWS: usize = 3;

pub(super) fn drop_controls(selection: &mut Selection) {
    selection.drop_where(|_, _, block| is_control(block));
}

/// The frame around code, a row of icons or of links that only run scripts, such as "Like", or a link to a blog's next
/// post.
pub(super) fn is_control(block: &Block) -> bool {
    let Content::Paragraph(line) = &block.content else { return block.is_needless };
    let runs_script = |span: &Span| matches!(span.style, Style::Link(href) if href.starts_with("javascript:"));
    let is_pager = || starts_with_any(line.text.trim_start_matches(|c: char| !c.is_alphanumeric()), &PAGERS);
    // An icon font draws the characters for private use.
    let is_icons =
        !line.text.contains(char::is_alphanumeric) && line.text.contains(|c| matches!(c, '\u{E000}'..='\u{F8FF}'));
    block.is_needless
        || is_icons
        || CONTROLS.iter().any(|words| line.text.trim_end_matches(['.', '…']).eq_ignore_ascii_case(words))
        || !block.is_unlinked() && (is_pager() || line.spans.iter().all(runs_script))
}

/// The text has the headings that it lists.
pub(super) fn drop_table_of_contents(selection: &mut Selection) {
    let leads_within = |block: &Block| {
        matches!(block.content, Content::Paragraph(_))
            && block.linked > 0
            && block.length - block.linked <= NUMBER_LENGTH
            && block.links().all(|(href, _)| href.starts_with('#'))
            && selection
                .outline
                .around(block.container)
                .take(2)
                .any(|at| selection.outline.containers[at].is(name!("li")))
    };
    let items: Vec<bool> = selection.blocks.iter().map(leads_within).collect();
    let is_listed: Vec<bool> =
        items.chunk_by(bool::eq).flat_map(|run| run.iter().map(|&item| item && run.len() >= CONTENTS_ITEMS)).collect();
    selection.drop_where(|_, at, _| is_listed[at]);
}

/// Other stories after or amid an article, known by their heading or, after it, by their shape.
pub(super) fn drop_teasers(selection: &mut Selection) {
    let (outline, blocks, found) = (selection.outline, selection.blocks, selection.kept_lengths());
    let follows_text =
        |at: usize| found.of(&(0..at)) >= ARTICLE_LENGTH / 4.0 && selection.title.block.is_none_or(|title| title < at);
    let mut teasers = Vec::new();
    let mut at = 0;
    while let Some(block) = blocks.get(at) {
        let (start, level) = (at, block.heading_level());
        at += 1;
        let is_label =
            block.length < 60 && starts_with_any(block.text(), TEASER_HEADINGS) && !block.text().ends_with('.');
        if !is_label || !follows_text(start) || selection.place(start).is_in_body {
            continue;
        }
        let around =
            outline.around(block.container).map(|at| &outline.containers[at].blocks).find(|around| around.end > at);
        let is_prose = |other: usize| selection.features.family_of[other] == selection.features.family_of[start - 1];
        let goes_on = |&other: &usize| {
            blocks[other]
                .heading_level()
                .is_none_or(|next| level.is_some_and(|level| next > level) || !blocks[other].is_unlinked())
                && !(is_prose(other) && blocks[other].is_unlinked())
        };
        at += (at..around.map_or(at, |around| around.end)).take_while(goes_on).count();
        let links = blocks[start..at].iter().filter(|block| !block.is_unlinked()).count();
        // On a listing, "Latest" heads the page's own items.
        let is_aside = selection.head.is_article() || found.of(&(start..at)) < found.of(&(0..start));
        teasers.extend((links * TEASER_BLOCKS >= at - start && is_aside).then_some(start..at));
    }

    if selection.head.is_article() && !selection.head.is_thread {
        let host = selection.head.address.split('/').nth(2).unwrap_or_default();
        let leads_to_story = |block: &Block| {
            let is_own = |href: &str| href.starts_with('/') || !host.is_empty() && href.contains(host);
            block.heading_level().is_some() && !block.is_unlinked() && block.links().all(|(href, _)| is_own(href))
        };
        let mut cards = vec![0; outline.containers.len()];
        for card in outline.containers.iter().filter(|card| (2..=TEASER_BLOCKS).contains(&card.blocks.len())) {
            cards[card.parent] +=
                usize::from(blocks[card.blocks.clone()].iter().filter(|block| leads_to_story(block)).count() == 1);
        }
        // A page of many such rows is a listing.
        if cards.iter().filter(|&&count| count >= TEASERS).count() > MAX_TEASER_ROWS {
            cards.clear();
        }
        for (row, count) in outline.containers.iter().map(|row| &row.blocks).zip(cards) {
            let ends_article = || {
                found.of(&(row.end..blocks.len())) < ARTICLE_LENGTH / 2.0
                    && found.of(&(0..row.start)) > found.of(row).min(ARTICLE_LENGTH)
            };
            if count >= TEASERS
                && row.len() <= count * TEASER_BLOCKS + 1
                && ends_article()
                && !selection.place(row.start).is_in_body
            {
                teasers.push(row.clone());
            }
        }
    }
    teasers.into_iter().for_each(|range| selection.kept[range].fill(false));
}

/// What `<noscript>` holds is the page where there is no other. Beside one, it is a notice or a second copy.
pub(super) fn drop_stand_in(selection: &mut Selection) {
    let (blocks, found) = (selection.blocks, selection.kept_lengths());
    let is_inside = selection.outline.inherit(false, |&outer, _, container| outer || container.is(name!("noscript")));
    let stand_ins = (0..blocks.len()).filter(|&at| is_inside[blocks[at].container]);
    if stand_ins.map(|at| found.share(&(at..at + 1))).sum::<f32>() < STAND_IN_SHARE {
        selection.drop_where(|_, _, block| is_inside[block.container]);
    }
}

/// Some pages hold their text once for each size of screen.
pub(super) fn drop_second_copy(selection: &mut Selection) {
    let all = selection.kept_lengths().total();
    let Selection { blocks, features, kept, .. } = selection;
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
pub(super) fn drop_comments(selection: &mut Selection) {
    if selection.head.is_thread || !selection.head.is_article() {
        return;
    }
    let (title, found) = (selection.title.block, selection.kept_lengths());
    let follows_article =
        |start: usize| title.is_some_and(|title| title < start && found.of(&(title..start)) >= ARTICLE_LENGTH);
    // Forums call their replies comments too, so only the name that blogs use will do.
    let is_comment = selection.outline.inherit(false, |&outer, _, container| {
        outer
            || has_class(container.element, &["comment-list", "commentlist"]) && follows_article(container.blocks.start)
    });
    selection.drop_where(|_, _, block| is_comment[block.container]);
}

/// A notice that no class gives away, before or after the main text. On a page about cookies, it is the text.
pub(super) fn drop_cookie_notice(selection: &mut Selection) {
    let Selection { blocks, title, kept, .. } = selection;
    let title = title.text.to_lowercase();
    if ["cookie", "privacy", "隐私"].iter().any(|subject| title.contains(subject)) {
        return;
    }
    let ends = [kept.iter().position(|&kept| kept), kept.iter().rposition(|&kept| kept)];
    for at in ends.into_iter().flatten() {
        kept[at] &= !starts_with_any(blocks[at].text(), &NOTICE_STARTS);
    }
}
