//! Cuts the results list out of a page for `scraper`, and reads text from what that finds.
//!
//! Nine tenths of a result page is script and style. Parsing the list alone is ten times as quick, and can be done
//! before the rest has arrived.

use std::borrow::Cow;

use scraper::{ElementRef, Html, Node, Selector};

use super::messages;
use super::reply::{Reply, unreadable};
use crate::reader::html::parse;
use crate::search::outcome::Failure;

/// A selector, parsed on its first use.
macro_rules! css {
    ($selector:expr) => {{
        static SELECTOR: std::sync::LazyLock<scraper::Selector> =
            std::sync::LazyLock::new(|| scraper::Selector::parse($selector).expect("a valid selector"));
        &*SELECTOR
    }};
}

pub(super) use css;

/// The page without its scripts, styles and comments, in which any markup may be quoted.
fn markup(page: &[u8]) -> String {
    const QUOTING: [(&str, &str); 3] = [("<script", "</script>"), ("<style", "</style>"), ("<!--", "-->")];
    let (mut kept, mut from) = (Vec::new(), 0);
    for at in memchr::memchr_iter(b'<', page) {
        let Some((_, close)) = QUOTING.iter().find(|(open, _)| at >= from && page[at..].starts_with(open.as_bytes()))
        else {
            continue;
        };
        kept.extend_from_slice(&page[from..at]);
        from = memchr::memmem::find(&page[at..], close.as_bytes()).map_or(page.len(), |end| at + end + close.len());
    }
    kept.extend_from_slice(&page[from..]);
    String::from_utf8_lossy(&kept).into_owned()
}

/// All of a page, for when it has no list to cut out.
pub fn page(reply: &Reply) -> Html {
    parse(&markup(reply.body)).html
}

/// The first `<tag>` that has `name` as its id or among its classes, and whether its end has come.
fn cut<'a>(markup: &'a str, tag: &str, name: &str) -> Option<(&'a str, bool)> {
    let (open, close) = (format!("<{tag}"), format!("</{tag}"));
    let is_named = |at: &usize| {
        let attributes = markup[at + 1..].split(['<', '>']).next().unwrap_or_default();
        attributes.split(|c: char| c.is_ascii_whitespace() || "\"'=".contains(c)).any(|word| word == name)
    };
    let list = &markup[markup.match_indices(&open).map(|(at, _)| at).find(is_named)?..];
    let mut depth = 0;
    let end = list.match_indices('<').map(|(at, _)| at).find(|at| {
        depth += i32::from(list[*at..].starts_with(&open)) - i32::from(list[*at..].starts_with(&close));
        depth == 0
    });
    Some((&list[..end.unwrap_or(list.len())], end.is_some()))
}

/// The page's results list, or nothing if it has none. Fails while the end of that list may still be to come.
pub fn list(reply: &Reply, tag: &str, name: &str) -> Result<Html, Failure> {
    let markup = markup(reply.body);
    let (list, closed) = cut(&markup, tag, name).unwrap_or_default();
    if reply.complete || closed { Ok(parse(list).html) } else { Err(unreadable(messages::incomplete())) }
}

pub fn has(html: &Html, selector: &Selector) -> bool {
    html.select(selector).next().is_some()
}

/// The text that a reader sees in `element`, a block to a line and code fenced, without the `skipped` descendants.
pub fn text_without(element: ElementRef, skipped: impl Fn(ElementRef) -> bool) -> String {
    enum Step<N> {
        Enter(N),
        Leave(&'static str),
    }
    let mut text = String::new();
    let mut steps: Vec<_> = element.children().rev().map(Step::Enter).collect();
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(mark) => text.push_str(mark),
            Step::Enter(node) => match node.value() {
                Node::Text(words) => text.push_str(words),
                Node::Element(inner) if !ElementRef::wrap(node).is_some_and(&skipped) => {
                    let mark = match inner.name() {
                        "script" | "style" => continue,
                        "pre" => "\n```\n",
                        "br" | "p" | "div" | "li" | "tr" | "h1" | "h2" | "h3" | "h4" => "\n",
                        "td" | "th" => " ",
                        _ => "",
                    };
                    text.push_str(mark);
                    steps.push(Step::Leave(mark));
                    steps.extend(node.children().rev().map(Step::Enter));
                }
                _ => {}
            },
        }
    }
    text
}

pub fn text(element: ElementRef) -> String {
    text_without(element, |_| false)
}

/// The text of a piece of HTML.
pub fn plain(markup: &str) -> Cow<'_, str> {
    if markup.contains(['<', '&']) { text(parse(markup).html.root_element()).into() } else { markup.into() }
}
