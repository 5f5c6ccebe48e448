//! Who wrote a post, when, and what others made of it. Much of this is in attributes, or in elements that are hidden.

use std::collections::HashMap;
use std::fmt;

use ego_tree::iter::Edge;
use html5ever::local_name as name;
use scraper::node::Element;

use super::published::{Calendar, is_membership};
use crate::base::text::one_line;
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::{
    NodeAt, attribute, class_mentions, custom, element_of, glance, has_class, label, mentions,
};
use crate::reader::html::outline::{Block, Outline};

const MAX_NAME_BYTES: usize = 48;
/// A line that dates a post is no longer, and is among the first few of the post's.
const MAX_STAMP_BYTES: usize = 100;
const STAMP_BLOCKS: usize = 24;
const NAMES: &[&str] = &[
    "user",
    "poster",
    "post-author",
    "comment-author",
    "username",
    "author",
    "hnuser",
    "bigusername",
    "creator",
    "user-name",
    "author-name",
    "nickname",
    "fn",
    "ipsUsername",
    "username-coloured",
    "UserLink-link",
    "person-listing",
    "lia-user-name-link",
];
const PROFILES: &[&str] = &[
    "/user/",
    "/users/",
    "/u/",
    "/member/",
    "/members/",
    "/people/",
    "/profile",
    "space-uid",
    "mod=space",
    "member.php",
    "/~",
];
const ACCEPTED: &[&str] = &[
    "accepted-answer",
    "accepted",
    "is-accepted",
    "is-solution",
    "message--solution",
    "accepted-solution",
    "lia-accepted-solution",
    "best-answer",
];
const ACCEPTED_WORDS: &[&str] = &[
    "accepted",
    "accepted answer",
    "accepted solution",
    "best answer",
    "marked as answer",
    "最佳答案",
    "已采纳",
    "已被采纳",
    "本回答被提问者采纳",
];
const VOTES: &[&str] = &["score", "votes", "upvotes", "upvoter", "comment-score", "VoteButton"];
/// Parts of a class.
const LIKES: &[&str] = &["like-count", "like_count", "likecount", "like-num", "likenum", "kudoscount"];
const VOTE_WORDS: &[&str] = &["vote", "votes", "upvote", "upvotes", "赞同", "人赞同了该回答"];

/// How far a source is trusted. Of equals, the first counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    Guessed,
    Named,
    Declared,
}

#[derive(Clone)]
pub struct Fact {
    text: String,
    trust: Trust,
}

#[derive(Clone, Default)]
pub struct Byline {
    pub author: Option<Fact>,
    pub date: Option<Fact>,
    votes: Option<Fact>,
    is_accepted: bool,
    /// How far Hacker News indents it. Elsewhere a reply is inside what it answers.
    indent: Option<usize>,
    /// It answers the thread's question, which needs no saying.
    is_answer: bool,
    reply_to: Option<String>,
}

fn offer(slot: &mut Option<Fact>, trust: Trust, text: impl FnOnce() -> Option<String>) {
    if slot.as_ref().is_none_or(|known| known.trust < trust)
        && let Some(text) = text()
    {
        *slot = Some(Fact { text, trust });
    }
}

/// The byline of each of these containers, in page order. A box with no author of its own is a part of the post
/// around it, if there is one.
pub fn of_boxes(outline: &Outline, head: &Head, boxes: &[usize]) -> Vec<(usize, Byline)> {
    if boxes.is_empty() {
        return Vec::new();
    }
    let calendar = Calendar::of(head, outline);
    let numbers: HashMap<_, _> = boxes.iter().map(|&at| (outline.containers[at].node.id(), at)).collect();
    let (mut open, mut done) = (Vec::<(usize, Byline)>::new(), Vec::<(usize, Byline)>::new());
    // A quotation names someone else.
    let mut quotations = 0_usize;
    for edge in outline.containers[0].node.traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let Some(element) = element_of(node) else { continue };
        let is_quotation =
            usize::from(element.name.local == name!("blockquote") || has_class(element, &["quote", "onebox"]));
        let number = numbers.get(&node.id());
        if let Edge::Open(_) = edge {
            quotations += is_quotation;
            open.extend(number.map(|&at| (at, Byline::of_post(element))));
            if let Some((_, byline)) = open.last_mut().filter(|_| quotations == 0) {
                byline.note(node, element, calendar);
            }
            continue;
        }
        quotations -= is_quotation;
        let Some((at, mut byline)) = number.and_then(|_| open.pop()) else { continue };
        match open.last_mut() {
            Some((_, outer)) if byline.author.is_none() => outer.absorb(byline),
            // Two boxes around the same post.
            Some((_, outer))
                if outer.author_name() == byline.author_name() && outer.date.is_none() && !byline.is_answer =>
            {
                outer.absorb(byline)
            }
            // Stack Exchange dates the question in a box around the whole thread.
            None if byline.author.is_none()
                && attribute(element, name!("itemtype")).is_some_and(|kind| kind.ends_with("/Question")) =>
            {
                let inside = done.iter_mut().rev().take_while(|(inner, _)| *inner > at);
                if let Some((_, question)) = inside.min_by_key(|(inner, _)| *inner) {
                    question.absorb(byline);
                }
            }
            _ => {
                let blocks = &outline.containers[at].blocks;
                let replies = done.iter().rev().take_while(|(inner, _)| *inner > at);
                let end = replies.map(|(inner, _)| outline.containers[*inner].blocks.start).min().unwrap_or(blocks.end);
                byline.note_lines(&outline.blocks[blocks.start..end], calendar);
                done.push((at, byline));
            }
        }
    }
    done.sort_unstable_by_key(|(at, _)| *at);
    name_replies(outline, &mut done);
    done
}

fn name_replies(outline: &Outline, posts: &mut [(usize, Byline)]) {
    let holds =
        |outer: usize, inner: usize| outline.containers[outer].blocks.contains(&outline.containers[inner].blocks.start);
    let mut above: Vec<usize> = Vec::new();
    for at in 0..posts.len() {
        let (container, byline) = &posts[at];
        let answers = |(outer, other): &(usize, Byline)| match (other.indent, byline.indent) {
            (Some(less), Some(more)) => less < more,
            _ => holds(*outer, *container),
        };
        while above.pop_if(|outer| !answers(&posts[*outer])).is_some() {}
        // A box around the whole thread is its first post's.
        let is_thread = |outer: usize| outer == 0 && holds(posts[0].0, posts[posts.len() - 1].0);
        let outer = above.last().copied().filter(|&outer| !byline.is_answer && !is_thread(outer));
        posts[at].1.reply_to = outer.and_then(|outer| posts[outer].1.author_name().map(String::from));
        above.push(at);
    }
}

fn printed_date(blocks: &[Block], calendar: Calendar) -> Option<String> {
    let lines = blocks.iter().take(STAMP_BLOCKS).map(|block| block.text());
    let with_previous = lines.clone().zip([""].into_iter().chain(lines));
    let is_stamp = |(line, previous): &(&str, &str)| {
        let is_label = is_membership(previous) && !previous.contains(|c: char| c.is_ascii_digit());
        line.len() <= MAX_STAMP_BYTES && !line.ends_with(['.', '。']) && !is_membership(line) && !is_label
    };
    // A date with no time of day may be the one on which the author signed up, under a label that is a picture.
    let mut stamps = with_previous.filter(is_stamp).map(|(line, _)| line).filter(|line| line.contains(':'));
    stamps.find_map(|line| calendar.date_in(line)).map(|day| day.to_string())
}

impl Byline {
    fn of_post(post: &Element) -> Self {
        let mut byline = Self::default();
        offer(&mut byline.author, Trust::Declared, || name(custom(post, &["data-author", "author", "data-username"])?));
        offer(&mut byline.votes, Trust::Declared, || votes(custom(post, &["data-score", "score"])?, "vote"));
        byline.is_answer = attribute(post, name!("itemtype")).is_some_and(|kind| kind.ends_with("/Answer"));
        byline
    }

    pub fn author_name(&self) -> Option<&str> {
        self.author.as_ref().map(|author| &*author.text)
    }

    fn absorb(&mut self, inner: Self) {
        for (slot, fact) in [(&mut self.date, inner.date), (&mut self.votes, inner.votes)] {
            if let Some(Fact { text, trust }) = fact {
                offer(slot, trust, || Some(text));
            }
        }
        self.is_accepted |= inner.is_accepted;
        self.indent = self.indent.or(inner.indent);
    }

    fn note(&mut self, node: NodeAt, element: &Element, calendar: Calendar) {
        let property = attribute(element, name!("itemprop")).unwrap_or_default();
        let value = |node, element| {
            custom(element, &["content", "datetime", "data-value"]).map_or_else(|| label(node), String::from)
        };
        let day = |text: &str| calendar.date_in(text).map(|day| day.to_string());
        self.is_accepted |= property.contains("acceptedAnswer") || has_class(element, ACCEPTED);
        if has_class(element, &["ind"]) {
            self.indent = custom(element, &["indent"]).and_then(|indent| indent.parse().ok());
        }
        match property {
            "author" => offer(&mut self.author, Trust::Declared, || {
                let named = glance(node).find(|(_, inner)| attribute(inner, name!("itemprop")) == Some("name"));
                let (node, element) = named.unwrap_or((node, element));
                name(&value(node, element))
            }),
            "dateCreated" | "datePublished" => offer(&mut self.date, Trust::Declared, || day(&value(node, element))),
            "upvoteCount" => offer(&mut self.votes, Trust::Declared, || votes(&value(node, element), "vote")),
            _ => {}
        }

        let is_link = element.name.local == name!("a") && !class_mentions(element, &["mention", "avatar"]);
        // A box of that name may hold the date too, and then has the name in an element of its own.
        if has_class(element, NAMES) && (is_link || glance(node).next().is_none()) {
            offer(&mut self.author, Trust::Named, || name(&label(node)));
        } else if is_link && attribute(element, name!("href")).is_some_and(|href| mentions(href, PROFILES)) {
            offer(&mut self.author, Trust::Guessed, || name(&label(node)));
        } else if has_class(element, &["postleft"]) {
            // FluxBB links the name only for those who are logged in.
            let term = || glance(node).find(|(_, inner)| inner.name.local == name!("dt"));
            offer(&mut self.author, Trust::Named, || name(&label(term()?.0)));
        }

        let stamp = custom(element, &["datetime", "created-timestamp", "created", "ts"]);
        if stamp.is_some()
            || has_class(
                element,
                &[
                    "age",
                    "ago",
                    "date",
                    "time",
                    "relativetime",
                    "relativetime-clean",
                    "post-date",
                    "timestamp",
                    "local-date",
                ],
            )
        {
            let is_of_author = || {
                node.parent()
                    .is_some_and(|parent| is_membership(&label(parent)) && label(parent).len() < MAX_STAMP_BYTES / 2)
            };
            let stated = || stamp.or(attribute(element, name!("title"))).and_then(day).or_else(|| day(&label(node)));
            offer(&mut self.date, Trust::Named, || stated().filter(|_| !is_of_author()));
            offer(&mut self.date, Trust::Guessed, || Some(label(node)).filter(|age| is_age(age)));
        }

        // Whatever its class, "3 years ago" has the day as its tooltip.
        let tooltip =
            custom(element, &["title", "data-tippy-content", "data-tooltip", "aria-label"]).unwrap_or_default();
        if tooltip.len() <= MAX_STAMP_BYTES && tooltip.contains(|c: char| c.is_ascii_digit()) {
            offer(&mut self.date, Trust::Named, || day(tooltip).filter(|_| is_age(&label(node))));
            if is_among(tooltip, VOTE_WORDS) {
                offer(&mut self.votes, Trust::Named, || votes(tooltip, "vote"));
            }
        }

        // Reddit also sends the scores that a vote up or down would make.
        let is_count = || class_mentions(element, &["votecount", "vote-count", "vote_count", "vote-score"]);
        if (has_class(element, VOTES) || is_count()) && !has_class(element, &["likes", "dislikes"]) {
            offer(&mut self.votes, Trust::Named, || votes(&label(node), "vote"));
        } else if has_class(element, &["post-likes", "replyadd", "comment-vote"])
            || class_mentions(element, LIKES) && !class_mentions(element, &["dislike"])
        {
            offer(&mut self.votes, Trust::Named, || votes(&label(node), "like"));
        } else if matches!(attribute(element, name!("alt")), Some("❤️" | "👍")) {
            let count = || node.parent().map(label).filter(|count| count.parse::<u32>().is_ok());
            offer(&mut self.votes, Trust::Guessed, || votes(&count()?, "like"));
        }
    }

    /// Takes what only the words of the post's own lines tell: "12 votes", "Accepted answer".
    fn note_lines(&mut self, blocks: &[Block], calendar: Calendar) {
        offer(&mut self.date, Trust::Named, || printed_date(blocks, calendar));
        for line in blocks.iter().map(Block::text).filter(|line| line.len() <= MAX_NAME_BYTES) {
            self.is_accepted |= is_among(line, ACCEPTED_WORDS) && !line.contains(|c: char| c.is_ascii_digit());
            if is_among(line, VOTE_WORDS) {
                offer(&mut self.votes, Trust::Guessed, || votes(line, "vote"));
            }
        }
    }

    /// Whether a short line of the page says only what this does.
    pub fn repeats(&self, line: &str) -> bool {
        let is_stamp = || {
            self.date.is_some()
                && !line.ends_with(['.', '。', '?', '？'])
                && line.contains(':')
                && Calendar::ANY.date_in(line).is_some()
        };
        self.author_name().is_some_and(|author| {
            line == author
                || line.starts_with(author)
                    && line.len() < author.len() + 24
                    && line.contains(|c: char| c.is_ascii_digit())
        }) || is_stamp()
    }
}

/// Without the figures and signs around it.
fn is_among(text: &str, words: &[&str]) -> bool {
    words.contains(&&*text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase())
}

fn is_age(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES && (text.ends_with(" ago") || text.ends_with('前'))
}

/// One letter is the initial in a portrait.
fn name(text: &str) -> Option<String> {
    Some(one_line(text)).filter(|name| (2..=MAX_NAME_BYTES).contains(&name.len()))
}

/// The first number in `text`, as it is written, with its unit.
fn votes(text: &str, unit: &str) -> Option<String> {
    let count = text
        .split([' ', '(', ')'])
        .find(|word| word.trim_start_matches(['-', '−', '+']).starts_with(|c: char| c.is_ascii_digit()))?;
    let scale = if text.contains(" 万") { "万" } else { "" };
    (count.len() <= 12)
        .then(|| format!("{count}{scale} {unit}{}", if count == "1" && scale.is_empty() { "" } else { "s" }))
}

/// As in `ann · 2021-06-09 · 467 votes · accepted`. Empty if nothing is known.
impl fmt::Display for Byline {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let facts = [&self.author, &self.date, &self.votes].into_iter().flatten().map(|fact| fact.text.clone());
        let reply = self.reply_to.as_ref().map(|author| format!("to {author}"));
        let parts: Vec<String> = facts.chain(self.is_accepted.then(|| "accepted".into())).chain(reply).collect();
        out.write_str(&parts.join(" · "))
    }
}
