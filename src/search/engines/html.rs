//! Cuts the few parts that matter out of a result page, for `scraper` to parse.
//!
//! Nine tenths of a page is script and style, and parsing it whole takes ten times as long. This
//! module only finds where tags start; attributes, entities and nesting are left to the real parser.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memmem};
use quick_xml::events::attributes::Attributes;
use scraper::{ElementRef, Html, Node};

use super::reply::{Reply, unreadable};
use crate::search::outcome::Failure;

/// Bounds the parser's work on one part, which is quadratic in the depth of nesting.
const MAX_PART_BYTES: usize = 16 * 1024;
const MAX_PART_TAGS: usize = 160;

/// The start of a tag: the page from its `<` on.
#[derive(Clone, Copy)]
pub struct Tag<'a> {
    pub at: usize,
    /// With its `/`, for a closing tag.
    name: &'a [u8],
    rest: &'a [u8],
}

impl Tag<'_> {
    /// `name` is in lower case, and starts with `/` for a closing tag.
    pub fn is(&self, name: &str) -> bool {
        self.name.len() == name.len() && self.name.eq_ignore_ascii_case(name.as_bytes())
    }

    /// Whether `word` is one of its classes, its id, or another attribute's value.
    pub fn has(&self, word: &str) -> bool {
        let head = &self.rest[1..self.rest.len().min(1024)];
        let head = &head[..memchr::memchr2(b'>', b'<', head).unwrap_or(head.len())];
        let edge = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b'"' | b'\'' | b'=');
        let whole = |at: usize| at > 0 && edge(&head[at - 1]) && head.get(at + word.len()).is_none_or(edge);
        memchr::memchr_iter(word.as_bytes()[0], head).any(|at| head[at..].starts_with(word.as_bytes()) && whole(at))
    }
}

/// The tags of `page`, except those inside scripts, styles and comments.
pub fn tags(page: &[u8]) -> impl Iterator<Item = Tag<'_>> {
    Tags { page, from: 0, initials: u32::MAX }
}

/// As [`tags`], but quicker: it may pass over tags whose names start with none of `initials`.
fn tags_from<'a>(page: &'a [u8], initials: &str) -> Tags<'a> {
    Tags { page, from: 0, initials: initials.bytes().fold(bit(b's') | bit(b'!'), |set, letter| set | bit(letter)) }
}

/// The same for both cases of a letter.
fn bit(letter: u8) -> u32 {
    1 << (letter & 31)
}

struct Tags<'a> {
    page: &'a [u8],
    from: usize,
    initials: u32,
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        let page = self.page;
        let (at, mut end) = loop {
            let at = self.from + memchr(b'<', &page[self.from..])?;
            let name = if at + 1 < page.len() && page[at + 1] == b'/' { at + 2 } else { at + 1 };
            self.from = name;
            if name < page.len() && self.initials & bit(page[name]) != 0 {
                break (at, name);
            }
        };
        while end < page.len() && matches!(page[end], b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-') {
            end += 1;
        }
        let tag = Tag { at, name: &page[at + 1..end], rest: &page[at..] };
        let closer: &[u8] = match tag.rest {
            [_, b's' | b'S', ..] if tag.is("script") => b"</script",
            [_, b's' | b'S', ..] if tag.is("style") => b"</style",
            [_, b'!', b'-', b'-', ..] => b"-->",
            _ => return Some(tag),
        };
        self.from = memmem::find(&page[end..], closer).map_or(page.len(), |length| end + length);
        Some(tag)
    }
}

/// Each item's opening tag and its bytes.
type Items<'a> = Vec<(Tag<'a>, &'a [u8])>;

/// The items of the page's results list, if it has one. Fails while the end of that list may still be to come.
pub fn items<'a>(reply: &Reply<'a>, word: &str, row_class: &str) -> Result<Items<'a>, Failure> {
    let (items, closed) = list(reply.body, word, row_class).unwrap_or_default();
    if reply.complete || closed { Ok(items) } else { Err(unreadable("the page is incomplete")) }
}

/// The items of the first `ol` or `ul` marked `word`, without those of lists nested in them, and whether it closes.
fn list<'a>(page: &'a [u8], word: &str, row_class: &str) -> Option<(Items<'a>, bool)> {
    let mut tags = tags_from(page, "lou");
    let opening = tags.find(|tag| (tag.is("ol") || tag.is("ul")) && tag.has(word))?;
    let closer = if opening.is("ol") { "/ol" } else { "/ul" };
    let (mut starts, mut depth, mut end) = (Vec::new(), 0, None);
    for tag in tags {
        if tag.is("li") {
            if depth == 0 || tag.has(row_class) {
                starts.push((tag, depth));
            }
        } else if tag.is("ol") || tag.is("ul") {
            depth += 1;
        } else if depth == 0 && tag.is(closer) {
            end = Some(tag.at);
            break;
        } else if depth > 0 && (tag.is("/ol") || tag.is("/ul")) {
            depth -= 1;
        }
        if starts.len() > 500 {
            break;
        }
    }
    // An item that leaves a list of its own unclosed must not swallow the rows after it.
    let last_item = starts.iter().rfind(|(_, depth)| *depth == 0).map_or(0, |(tag, _)| tag.at);
    starts.retain(|(tag, depth)| *depth == 0 || (end.is_none() && tag.at > last_item));
    let starts: Vec<Tag> = starts.into_iter().map(|(tag, _)| tag).collect();
    Some((spans(page, &starts, end.unwrap_or(page.len())), end.is_some()))
}

/// Each tag, with the bytes from it to the next or to `end`.
pub fn spans<'a>(page: &'a [u8], starts: &[Tag<'a>], end: usize) -> Items<'a> {
    let ends = starts.iter().skip(1).map(|tag| tag.at).chain([end]);
    starts.iter().zip(ends).map(|(tag, end)| (*tag, &page[tag.at..end])).collect()
}

/// The first element that `closer` closes, of `class` if one is given; up to the end if it is never closed.
pub fn element(row: &[u8], closer: &str, class: Option<&str>) -> Option<Range<usize>> {
    let name = &closer[1..];
    let mut tags = tags_from(row, &name[..1]);
    let start = tags.find(|tag| tag.is(name) && class.is_none_or(|class| tag.has(class)))?.at;
    Some(start..tags.find(|tag| tag.is(closer)).map_or(row.len(), |tag| tag.at))
}

/// A parsed part of a page.
pub struct Part(Html);

impl Part {
    pub fn parse(bytes: &[u8]) -> Self {
        let bytes = &bytes[..bytes.len().min(MAX_PART_BYTES)];
        let end = memchr::memchr_iter(b'<', bytes).nth(MAX_PART_TAGS).unwrap_or(bytes.len());
        Self(Html::parse_fragment(&String::from_utf8_lossy(&bytes[..end])))
    }

    pub fn root(&self) -> ElementRef<'_> {
        self.0.root_element()
    }

    pub fn find(&self, name: &str) -> Option<ElementRef<'_>> {
        self.root().descendent_elements().find(|element| element.value().name() == name)
    }

    pub fn find_class(&self, class: &str) -> Option<ElementRef<'_>> {
        self.root().descendent_elements().find(|element| has_class(element.value(), &[class]))
    }
}

fn has_class(element: &scraper::node::Element, wanted: &[&str]) -> bool {
    element.attr("class").is_some_and(|classes| classes.split_ascii_whitespace().any(|class| wanted.contains(&class)))
}

/// The text that a reader sees in `element`, without the descendants of the classes `skipped`.
pub fn text(element: ElementRef, skipped: &[&str]) -> String {
    fn collect(element: ElementRef, skipped: &[&str], out: &mut String) {
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => out.push_str(text),
                (Node::Element(inner), Some(child)) => match inner.name() {
                    "script" | "style" => {}
                    _ if has_class(inner, skipped) => {}
                    name => {
                        if matches!(name, "br" | "p" | "div" | "li") {
                            out.push(' ');
                        }
                        collect(child, skipped, out);
                    }
                },
                _ => {}
            }
        }
    }
    let mut out = String::new();
    collect(element, skipped, &mut out);
    out
}

/// An attribute of the tag that starts `markup`, as written: its character references are not decoded.
pub fn raw_attribute<'a>(markup: &'a [u8], name: &str) -> Option<Cow<'a, str>> {
    let tag = std::str::from_utf8(markup.get(1..memchr(b'>', markup)?)?).ok()?;
    let mut attributes = Attributes::html(tag, tag.find(|c: char| c.is_ascii_whitespace())?);
    Some(attributes.with_checks(false).flatten().find(|attribute| attribute.key.as_ref() == name)?.value)
}

/// The text of a piece of HTML.
pub fn plain(markup: &[u8], skipped: &[&str]) -> String {
    // An opening tag adds no text, and text without markup needs no parser. A `>` within quotes does not end the tag.
    let opening = markup.starts_with(b"<").then(|| memchr(b'>', markup)).flatten();
    let ends_tag = |end: &usize| {
        memchr::memchr_iter(b'"', &markup[..*end]).count().is_multiple_of(2) && !markup[..*end].contains(&b'\'')
    };
    let inner = opening.filter(ends_tag).map_or(markup, |end| &markup[end + 1..]);
    match std::str::from_utf8(inner) {
        Ok(text) if memchr::memchr2(b'<', b'&', inner).is_none() => text.into(),
        _ => text(Part::parse(inner).root(), skipped),
    }
}
