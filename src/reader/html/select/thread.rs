//! The posts of a thread. Without their bounds, two answers read as one, and without their bylines all weigh the same.

use std::collections::HashMap;
use std::ops::Range;

use html5ever::local_name as name;
use scraper::node::Element;

use super::Selection;
use super::surplus::is_control;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::dom::{attribute, class, class_mentions, custom, element_of, has_class};
use crate::reader::html::facts::byline::{self, Byline};
use crate::reader::html::outline::{Block, Content};

/// Unlinked text of this length in a reply's box is the reply.
const REPLY_LENGTH: usize = 50;
/// What stands around a post's words is in lines no longer than this.
const FRAME_LENGTH: usize = 100;
const STAMP_LENGTH: usize = 48;
const POSTS_SHARE: f32 = 0.75;
const CONVERSATION_SHARE: f32 = 0.5;
const TEASER_BLOCKS: usize = 6;
/// The classes of a post's box in common forum software.
const POSTS: [&str; 20] = [
    "post",
    "comment",
    "answer",
    "question",
    "reply",
    "message",
    "crawler-post",
    "blockpost",
    "comtr",
    "fatitem",
    "story_liner",
    "post-listing",
    "type-topic",
    "bz_comment",
    "lia-panel-message",
    "thing",
    "timeline-comment",
    "ipsEntry",
    "comment-node",
    "AnswerItem",
];
/// And of the box that has only its author's words.
const WORDS: [&str; 18] = [
    "s-prose",
    "commtext",
    "toptext",
    "md",
    "cooked",
    "bbWrapper",
    "postmsg",
    "t_f",
    "topic_content",
    "reply_content",
    "comment-body",
    "comment_text",
    "ipsRichText",
    "md-div",
    "bbp-topic-content",
    "bbp-reply-content",
    "lia-message-body-content",
    "RichContent-inner",
];

pub struct Post {
    pub container: usize,
    /// Those of the replies that it holds are among them.
    pub blocks: Range<usize>,
    /// The post that holds this one, as an index.
    pub outer: Option<usize>,
    pub byline: Byline,
    /// Its own words are in a box that says so.
    has_words: bool,
}

pub(super) fn keep_replies(selection: &mut Selection) {
    if selection.head.is_thread {
        selection.keep_where(|it, at, block| {
            it.place(at).named.has_any(&[Hint::Answer, Hint::Comment])
                && matches!(block.content, Content::Paragraph(_))
                && block.length >= REPLY_LENGTH
                && block.is_unlinked()
                && it.chances[at] > it.cutoff / 4.0
                && !it.is_furniture(at)
        });
    }
}

/// By their markup where that names them, and else by the shape of the page.
pub(super) fn find_posts(selection: &mut Selection) {
    let is_known = selection.head.is_thread || is_mostly_posts(selection);
    let is_dated = || selection.blocks.iter().filter(|block| block.hints.has(Hint::Date)).nth(1).is_some();
    if !is_known && (selection.head.is_article() || !is_dated()) {
        return;
    }
    let outline = selection.outline;
    let marked: Vec<usize> =
        (1..outline.containers.len()).filter(|&at| is_post(outline.containers[at].element)).collect();
    let mut found = byline::of_boxes(outline, selection.head, &marked);
    found.retain(|(_, byline)| byline.author.is_some());
    if found.len() < 2 {
        let shaped = byline::of_boxes(outline, selection.head, &boxes_by_shape(selection));
        found = if shaped.len() > found.len() { shaped } else { found };
    }
    // Questions and answers that nobody signed are a FAQ.
    let is_unsigned = !selection.head.is_thread && found.iter().any(|(_, byline)| byline.author.is_none());
    if is_unsigned || !is_known && !is_conversation(selection, &found) {
        return;
    }
    let posts = &mut selection.posts;
    for (container, byline) in found {
        let blocks = outline.containers[container].blocks.clone();
        let mut earlier = std::iter::successors(posts.len().checked_sub(1), |&at| posts[at].outer);
        let outer = earlier.find(|&at| posts[at].blocks.contains(&blocks.start));
        posts.push(Post { container, blocks, outer, byline, has_words: false });
    }
}

/// A thread that does not say that it is one: most of what is kept is in several boxes for a post's words.
fn is_mostly_posts(selection: &Selection) -> bool {
    let (kept, containers) = (selection.kept_lengths(), &selection.outline.containers);
    let shares: Vec<f32> = marked_bodies(selection).into_iter().map(|at| kept.share(&containers[at].blocks)).collect();
    shares.len() > 1 && shares.iter().sum::<f32>() > POSTS_SHARE && !selection.head.is_story()
}

/// A thread of unknown markup: most of the text is in dated boxes by several people. A listing's have headings.
fn is_conversation(selection: &Selection, found: &[(usize, Byline)]) -> bool {
    let (kept, boxes) =
        (selection.kept_lengths(), found.iter().map(|(at, _)| &selection.outline.containers[*at].blocks));
    let is_teaser = |block: &Block| block.heading_level().is_some() && !block.is_unlinked();
    found.iter().all(|(_, byline)| byline.date.is_some())
        && found.windows(2).any(|pair| pair[0].1.author_name() != pair[1].1.author_name())
        && !boxes.clone().any(|blocks| selection.blocks[blocks.clone()].iter().take(TEASER_BLOCKS).any(is_teaser))
        && boxes.map(|blocks| kept.share(blocks)).sum::<f32>() > CONVERSATION_SHARE
}

/// Keeps every post's own words, and drops the lines around them, for which its byline stands.
pub(super) fn keep_posts(selection: &mut Selection) {
    find_posts(selection);
    if selection.posts.is_empty() {
        return;
    }
    let outline = selection.outline;
    let holds_words = outline.inherit(false, |&outer, at, container| {
        let is_post = selection.posts.binary_search_by_key(&at, |post| post.container).is_ok();
        let holds_post = || {
            selection
                .posts
                .get(selection.posts.partition_point(|post| post.container <= at))
                .is_some_and(|next| container.blocks.contains(&next.blocks.start))
        };
        // Zhihu and Stack Exchange put the words in a `<span>`.
        let is_marked = || {
            is_words(container.element)
                || container
                    .node
                    .children()
                    .filter_map(element_of)
                    .any(|child| child.name.local == name!("span") && is_words(child))
        };
        // A signature is marked up as the words are, but in an `<aside>`.
        outer && !is_post || is_marked() && !holds_post() && !selection.places[at].is_apart
    });
    let is_quoted = |block: &Block| {
        outline.around(block.container).take(3).any(|at| outline.containers[at].hints.has(Hint::Quotation))
    };
    let owners: Vec<Option<usize>> = (0..outline.blocks.len()).map(|at| owner(&selection.posts, at)).collect();
    for (at, block) in outline.blocks.iter().enumerate() {
        if let Some(post) = owners[at].filter(|_| holds_words[block.container] && !is_control(block)) {
            selection.posts[post].has_words = true;
            selection.kept[at] |= !selection.place(at).is_apart || block.is_unlinked() && is_quoted(block);
        }
    }
    selection.drop_where(|it, at, block| {
        let Some(post) = owners[at].map(|post| &it.posts[post]) else { return false };
        let is_line = !block.text().is_empty() && block.length <= FRAME_LENGTH && it.title.block != Some(at);
        let is_signed = || block.text().strip_prefix("– ").is_some_and(|name| Some(name) == post.byline.author_name());
        let is_frame = match holds_words[block.container] {
            true => is_signed() || is_stamp(block) && post.byline.repeats(block.text()),
            false => post.has_words || post.byline.repeats(block.text()),
        };
        is_line && is_frame && !is_quoted(block)
    });
}

/// A short comment may share its line with its stamp: `This fails on ZFS. – ann Oct 1, 2020 at 7:00`.
fn is_stamp(block: &Block) -> bool {
    block.hints.has(Hint::Date) && block.length <= STAMP_LENGTH && !block.text().contains(" – ")
}

/// Whether a heading only names the author or the date of a post.
pub(super) fn is_in_frame(selection: &Selection, heading: usize) -> bool {
    let post = owner(&selection.posts, heading).map(|post| &selection.posts[post]);
    post.is_some_and(|post| post.has_words || post.byline.repeats(selection.blocks[heading].text()))
}

/// The innermost post that holds a block.
pub fn owner(posts: &[Post], block: usize) -> Option<usize> {
    let last_begun = posts.partition_point(|post| post.blocks.start <= block).checked_sub(1);
    std::iter::successors(last_begun, |&at| posts[at].outer).find(|&at| posts[at].blocks.contains(&block))
}

fn is_post(element: &Element) -> bool {
    const KINDS: [&str; 4] = ["/Question", "/Answer", "/Comment", "/DiscussionForumPosting"];
    let is_numbered = |id: &str| {
        ["post", "post_", "post-"]
            .iter()
            .filter_map(|start| id.strip_prefix(start))
            .any(|number| number.parse::<u64>().is_ok())
    };
    has_class(element, &POSTS)
        || attribute(element, name!("itemtype")).is_some_and(|kind| KINDS.iter().any(|known| kind.ends_with(known)))
        || attribute(element, name!("itemprop")) == Some("comment")
        || attribute(element, name!("id")).is_some_and(is_numbered)
        || custom(element, &["data-author", "author"]).is_some()
}

fn is_words(element: &Element) -> bool {
    has_class(element, &WORDS)
        || attribute(element, name!("itemprop")) == Some("text")
        || matches!(custom(element, &["slot"]), Some("comment" | "text-body"))
}

/// A post is the widest box around its words that does not hold its neighbour's.
fn boxes_by_shape(selection: &Selection) -> Vec<usize> {
    let outline = selection.outline;
    let bodies = bodies(selection);
    let start = |body: &usize| outline.containers[*body].blocks.start;
    let post = |at: usize| {
        let neighbours = [bodies.get(at.wrapping_sub(1)).map(start), bodies.get(at + 1).map(start)];
        let is_own = |around: &usize| {
            !neighbours.iter().flatten().any(|block| outline.containers[*around].blocks.contains(block))
        };
        // A box of one line, with no author or date, is a paragraph.
        outline.around(bodies[at]).take_while(is_own).last().filter(|&post| outline.containers[post].blocks.len() > 1)
    };
    let mut posts: Vec<usize> = (0..bodies.len()).filter(|_| bodies.len() > 1).filter_map(post).collect();
    posts.sort_unstable();
    posts.dedup();
    posts
}

fn marked_bodies(selection: &Selection) -> Vec<usize> {
    let containers = &selection.outline.containers;
    let is_body = |element: &Element| is_words(element) && !class_mentions(element, &["signature"]);
    (1..containers.len()).filter(|&at| is_body(containers[at].element)).collect()
}

/// The containers of the posts' own words, in order. Unless they are marked, they have one class, the one under which most
/// is said.
fn bodies(selection: &Selection) -> Vec<usize> {
    let marked = marked_bodies(selection);
    if marked.len() > 1 {
        return marked;
    }
    let named = selection.outline.inherit(None, |&outer, at, container| match container.element.name.local {
        // A post may have any number of these.
        name!("p") | name!("ul") | name!("ol") | name!("li") | name!("blockquote") => outer,
        _ => Some((class(container.element), at)).filter(|(class, _)| !class.is_empty()).or(outer),
    });
    let is_said = |(block, kept): &(&Block, &bool)| **kept && matches!(block.content, Content::Paragraph(_));
    let mut by_class: HashMap<&str, (usize, Vec<usize>)> = HashMap::new();
    for (block, _) in selection.blocks.iter().zip(&selection.kept).filter(is_said) {
        let Some((class, body)) = named[block.container] else { continue };
        let (length, bodies) = by_class.entry(class).or_default();
        *length += block.length;
        bodies.extend((bodies.last() != Some(&body)).then_some(body));
    }
    by_class.into_values().max().unwrap_or_default().1
}
