//! The reading view: what a fragment chooses of a page, as the model gets it, with the ways on as fragments for buttons.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use ts_rs::TS;

use super::markdown::{self, Marks, Node};
use crate::base::error::Result;
use crate::base::message::{Message, messages};
use crate::reader::view::{self, Fragment, OutlineEntry, Target};
use crate::reader::{MAX_BYTES, Page};

messages! { "page";
    cut(limit) => "The page is over {limit} MB, and its end was not read.", "网页超过 {limit} MB，末尾部分未被读取。";
    left_out(count) =>
        "{count} characters of the page were not taken for its main text.", "网页中有 {count} 个字符未被当作正文。";
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PageReading")]
pub struct Reading {
    nodes: Vec<Node>,
    /// The Markdown of `nodes`.
    text: String,
    notes: Vec<Message>,
    outline: Vec<OutlineEntry>,
    /// What is being looked for.
    words: Option<String>,
    /// The first page of a PDF that was asked for.
    page: Option<usize>,
    /// The part that is shown, of a text that has several.
    part: Option<usize>,
    /// This and the rest are fragments. To the start of the text, when a piece of it is shown.
    whole: Option<String>,
    previous: Option<String>,
    next: Option<String>,
    /// To all the visible text, and back from it.
    all: Option<String>,
    main: Option<String>,
}

/// Fragments with the same answer are shown from the same copy of a page that is no PDF.
pub fn copy_for(fragment: &str) -> String {
    let Fragment { route, all, .. } = Fragment::parse(fragment);
    written(&Fragment { route, all, ..Fragment::default() })
}

/// The text that [`Fragment::parse`] reads as `fragment`.
fn written(fragment: &Fragment) -> String {
    let encoded = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
    // A route may end in a heading of its own, which would be the target of every fragment.
    let route = fragment.route.as_deref().and_then(|route| route.split("?id=").next()?.split('#').next());
    let target = match &fragment.target {
        Target::Whole => None,
        Target::Find(words) => Some(format!("find={}", encoded(words))),
        Target::Pages(pages) => Some(format!("page={}-{}", pages.start(), pages.end())),
        Target::Lines(lines) => Some(format!("L{}-L{}", lines.start(), lines.end())),
        // After a route, a bare anchor would be read as a part of it.
        Target::Id(id) => Some(format!("nameddest={}", encoded(id))),
    };
    // With a part, `all` is never taken for an anchor of that name.
    let part = format!("part={}", fragment.part.unwrap_or(1));
    let fields = [route, target.as_deref(), fragment.all.then_some("all"), Some(&part)];
    fields.into_iter().flatten().collect::<Vec<_>>().join("&")
}

/// The fragment for `piece`, such as an anchor or `find=words`, of the text that `from` shows.
pub fn moved(from: &str, piece: &str) -> String {
    let Fragment { route, all, .. } = Fragment::parse(from);
    let target = if piece == "all" { Target::Id(piece.into()) } else { Fragment::parse(piece).target };
    written(&Fragment { route, all, target, part: None })
}

pub fn of(page: &Page, fragment: &str) -> Result<Reading> {
    let asked = Fragment::parse(fragment);
    let shown = view::show(page, &asked)?;
    let part = asked.part.unwrap_or(1);
    let at_part = |part| Fragment { part: Some(part), ..asked.clone() };
    let at = |target| written(&Fragment { target, part: None, ..asked.clone() });
    let with_all = |all| written(&Fragment { all, target: Target::Whole, part: None, ..asked.clone() });
    let at_page = |number: usize| (1..=page.page_count?).contains(&number).then(|| at(Target::Pages(number..=number)));
    let (page_before, page_after) = match &asked.target {
        Target::Pages(pages) => (at_page(pages.start().saturating_sub(1)), at_page(pages.end().saturating_add(1))),
        _ => (None, None),
    };
    let words = if let Target::Find(words) = &asked.target { Some(words.clone()) } else { None };
    // The last part of a page that was cut goes on too, but to nothing.
    let has_next =
        shown.truncated && words.is_none() && (!page.truncated || view::show(page, &at_part(part + 1)).is_ok());

    let mut notes = [page.notes.clone(), shown.notes].concat();
    notes.extend(page.truncated.then(|| cut(MAX_BYTES >> 20)));
    notes.extend((page.left_out > 0 && !asked.all).then(|| left_out(page.left_out)));
    // Passages and lines of a plain file come as Markdown, and its parts as they are.
    let nodes = if page.plain && page.text.contains(&shown.text) {
        markdown::plain(&shown.text)
    } else {
        markdown::parse(&shown.text, Marks { pages: page.page_count.is_some(), places: asked.target != Target::Whole })
    };
    Ok(Reading {
        nodes,
        text: shown.text,
        notes,
        outline: view::outline(page),
        words,
        page: if let Target::Pages(pages) = &asked.target { Some(*pages.start()) } else { None },
        part: (has_next || part > 1).then_some(part),
        whole: (asked.target != Target::Whole).then(|| at(Target::Whole)),
        previous: (part > 1).then(|| written(&at_part(part - 1))).or(page_before),
        next: has_next.then(|| written(&at_part(part + 1))).or(page_after),
        all: (!asked.all && !page.plain && page.page_count.is_none()).then(|| with_all(true)),
        main: asked.all.then(|| with_all(false)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn long() -> Page {
        let section = |number| format!("## Step {number}\n\n{}\n\n", "Haul the line and make it fast. ".repeat(500));
        Page { text: (1..=6).map(section).collect(), ..Page::default() }
    }

    #[test]
    fn next_leads_through_every_part_once_even_if_the_page_was_cut() {
        for truncated in [false, true] {
            let (page, mut next, mut text) = (Page { truncated, ..long() }, Some(String::new()), String::new());
            while let Some(fragment) = next {
                let reading = of(&page, &fragment).unwrap();
                assert_eq!(reading.notes.contains(&cut(5)), truncated);
                assert_eq!(reading.previous.is_some(), !text.is_empty());
                text += &reading.text;
                next = reading.next;
            }
            assert_eq!(text.matches("Haul").count(), 3000);
        }
    }

    #[test]
    fn a_written_fragment_reads_as_it_was() {
        for text in ["", "all", "find=a%26part%3D2 c++", "page=7-9", "L3-L9", "os.getcwd", "/guide&all&find=潮汐"] {
            let fragment = Fragment { part: Some(2), ..Fragment::parse(text) };
            assert_eq!(Fragment::parse(&written(&fragment)), fragment, "{text}");
        }
    }

    #[test]
    fn a_plain_file_is_not_parsed() {
        let page = Page { text: "# a comment\n- x * y * z".into(), plain: true, ..Page::default() };
        assert_eq!(of(&page, "").unwrap().nodes, markdown::plain(&page.text));
    }
}
