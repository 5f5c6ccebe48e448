//! What the model gets of a page, by the fragment of its address.

mod fragment;
mod locate;
mod messages;
mod outline;
pub mod parts;
mod ways;

use std::ops::{Range, RangeInclusive};

pub use fragment::{Extent, Fragment, Target};
pub use outline::OutlineEntry;
use serde::Serialize;
use ts_rs::TS;

use self::ways::Ways;
use super::Page;
pub use super::passages::document::page_mark;
use super::passages::document::{Document, anchor_link, fenced};
use super::passages::{Findings, find};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::text::{clip, one_line};

/// What the system prompt says of `web_fetch` while Sextant serves it.
pub const GUIDANCE: &str = "web_fetch reads web pages, PDFs and GitHub, and the URL's fragment chooses what it returns. \
    When you want one thing from a page that may be long, ask for it: URL#find=a few words, best in the page's own \
    language, returns only the passages that answer, from the whole page or PDF. URL#anchor returns that one section \
    or API entry, URL#page=7 a page of a PDF, and URL#L10-L40 lines of a file. With no fragment a long page comes in \
    parts, the first with an outline of its anchors.";

/// A page this short is given whole, whatever was to be found in it.
const SHORT_PAGE_CHARS: usize = 6000;
/// How much of the model's own words is said back to it.
const ECHO_CHARS: usize = 100;

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "PageView")]
pub struct View {
    /// All that the model gets: the title, the date, `notes`, `text`, and the ways to the rest.
    pub content: String,
    /// What was asked for goes on after this part.
    pub truncated: bool,
    /// The page has what the fragment asks for.
    pub found: bool,
    /// What is shown of the page. It is Markdown, unless it is a part of a plain page.
    pub text: String,
    /// Where `text` is not quite what was asked for.
    pub notes: Vec<Message>,
}

/// A view before it is put together. `caption` and `way_on` are for the model, which can follow an address.
#[derive(Default)]
struct Draft {
    caption: Option<String>,
    text: String,
    way_on: Option<String>,
    notes: Vec<Message>,
    is_missing: bool,
    goes_on: bool,
    /// It shows the end of the page's text, or speaks for all of it.
    reaches_end: bool,
}

impl Draft {
    /// The same, in place of something that the page lacks.
    fn instead(mut self, why: Message) -> Self {
        self.notes.insert(0, why);
        Self { is_missing: true, ..self }
    }
}

pub fn show(page: &Page, fragment: &Fragment) -> Result<View> {
    // Python's manual has an entry for `all()`.
    if *fragment == (Fragment { all: true, ..Fragment::default() }) && ways::is_all_an_id(page) {
        return show(page, &Fragment { target: Target::Id("all".into()), ..Fragment::default() });
    }
    let ways = Ways::new(page, fragment);
    let is_short = page.text.len() <= parts::PART_BYTES && page.page_count.is_none() && fragment.part.is_none();
    // Most pages are short and are asked for whole, which needs no structure.
    let draft = if is_short && fragment.target == Target::Whole {
        Draft { text: page.text.trim_matches('\n').into(), reaches_end: true, ..Draft::default() }
    } else {
        Viewer { page, document: &Document::of(page), ways: &ways, part: fragment.part.unwrap_or(1) }
            .draft(&fragment.target)?
    };

    let first_heading =
        draft.text.lines().next().and_then(|line| line.strip_prefix('#')).map(|line| line.trim_matches(['#', ' ']));
    let title = (!page.title.is_empty() && first_heading != Some(&page.title)).then(|| format!("# {}", page.title));
    let notes: Vec<&str> = draft.notes.iter().map(|note| &*note.en).chain(draft.caption.as_deref()).collect();
    let paragraphs = [
        title,
        page.published.as_ref().map(|day| format!("Published: {day}")),
        (!notes.is_empty()).then(|| format!("[{}]", notes.join(" "))),
        Some(draft.text.clone()).filter(|text| !text.is_empty()),
        draft.way_on,
        (page.truncated && draft.reaches_end)
            .then(|| "[The page is over the size limit, and its end was not read.]".into()),
        ways.left_out().filter(|_| fragment.part.unwrap_or(1) == 1),
    ];
    Ok(View {
        content: paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n"),
        truncated: draft.goes_on || (page.truncated && draft.reaches_end),
        found: !draft.is_missing,
        text: draft.text,
        notes: draft.notes,
    })
}

/// Every section of a page that has a telling title.
pub fn outline(page: &Page) -> Vec<OutlineEntry> {
    outline::entries(&Document::of(page), &(0..page.text.len()))
}

fn echo(words: &str) -> String {
    clip(&one_line(words), ECHO_CHARS)
}

struct Viewer<'a> {
    page: &'a Page,
    document: &'a Document<'a>,
    ways: &'a Ways<'a>,
    part: usize,
}

impl Viewer<'_> {
    fn draft(&self, target: &Target) -> Result<Draft> {
        match (target, self.page.page_count) {
            (Target::Whole, _) => self.whole(),
            (Target::Find(words), _) => self.find(words),
            (Target::Id(id), _) => self.id(id),
            (Target::Lines(lines), _) => self.lines(lines),
            (Target::Pages(pages), Some(count)) => self.pages(pages, count),
            (Target::Pages(_), None) => Ok(self.whole()?.instead(messages::no_pages())),
        }
    }

    /// The last page of a PDF that was converted, and the number of its pages, if some are not in the text.
    fn unconverted(&self) -> Option<(usize, usize)> {
        Some((self.document.pages().next_back()?.0, self.page.page_count?)).filter(|(last, count)| last < count)
    }

    /// The part of `whole` that was asked for. `field` is what names `whole` in a fragment.
    fn part_of(&self, whole: Range<usize>, field: &str) -> Result<(Draft, Range<usize>)> {
        let parts = parts::split(self.document.text, whole.clone());
        let (number, is_open_ended) = (self.part, field.is_empty() && self.unconverted().is_some());
        let part = parts
            .get(number.wrapping_sub(1))
            .ok_or_else(|| Error::invalid(messages::no_such_part(number, parts.len())))?;
        let of_count = if is_open_ended { String::new() } else { format!(" of {}", parts.len()) };
        let goes_on = number < parts.len() || is_open_ended;
        let way_on = goes_on.then(|| {
            let outline = (number == 1).then(|| outline::write(&outline::entries(self.document, &whole), &parts));
            self.ways.next_part(
                &format!("part {number}{of_count} ends {}", self.place(&whole, part.end)),
                field,
                number + 1,
                outline,
            )
        });
        let draft = Draft {
            caption: (number > 1).then(|| format!("Part {number}{of_count}.")),
            text: self.document.excerpt(part.clone()),
            reaches_end: part.end + 2 >= self.document.text.len(),
            way_on,
            goes_on,
            ..Draft::default()
        };
        Ok((draft, part.clone()))
    }

    /// Where the byte `end` is, in the terms by which this kind of page is addressed.
    fn place(&self, whole: &Range<usize>, end: usize) -> String {
        let Self { document, page, .. } = self;
        let last_page = document.pages().take_while(|(_, mark)| document.blocks()[*mark].source.start < end).last();
        let chars = |end: usize| document.text[whole.start..end].chars().count();
        match last_page.zip(page.page_count) {
            Some(((number, _), count)) => format!("on page {number} of {count}"),
            None if page.plain => {
                format!("at line {} of {}", document.lines_of(&(0..end)).end(), page.text.lines().count())
            }
            None => format!("at character {} of {}", chars(end), chars(whole.end)),
        }
    }

    fn whole(&self) -> Result<Draft> {
        Ok(self.part_of(0..self.document.text.len(), "")?.0)
    }

    fn find(&self, words: &str) -> Result<Draft> {
        if words.is_empty() {
            return Err(Error::invalid(messages::nothing_to_find()));
        }
        let Findings { markdown, missing } = find(words, &self.page.title, self.document);
        let is_found = !markdown.is_empty();
        let mut draft = Draft { reaches_end: true, ..Draft::default() };
        draft.notes.extend(
            (is_found && !missing.is_empty())
                .then(|| messages::words_missing(Message::list(missing.iter().map(|word| echo(word))))),
        );
        draft.notes.extend(self.unconverted().map(|(last, count)| messages::some_pages_searched(last, count)));
        if self.page.text.chars().nth(SHORT_PAGE_CHARS).is_none() {
            draft.caption = Some("The page is short, so this is all of it.".into());
            draft.text =
                if self.page.plain { fenced(&self.page.text) } else { self.page.text.trim_matches('\n').into() };
        } else if is_found {
            draft.caption = Some(format!("The passages for \"{}\", in the page's order.", echo(words)));
            (draft.text, draft.way_on) = (markdown, Some(self.ways.after_passages()));
        } else {
            let entries = outline::entries(self.document, &(0..self.document.text.len()));
            draft.way_on = Some(self.ways.after_nothing(outline::write(&entries, &[])));
        }
        Ok(if is_found { draft } else { draft.instead(messages::not_found(echo(words))) })
    }

    fn id(&self, id: &str) -> Result<Draft> {
        let link = anchor_link(&echo(id));
        match locate::id(self.page, self.document, id) {
            Some(source) if source.len() + 2 >= self.document.text.len() => self.whole(),
            Some(source) => self.section(source, &link),
            None if locate::opens_a_block(self.document, id) => {
                Ok(self.find(id)?.instead(messages::no_such_anchor(link)))
            }
            None => Ok(self.whole()?.instead(messages::no_such_anchor(link))),
        }
    }

    fn section(&self, source: Range<usize>, link: &str) -> Result<Draft> {
        let (mut draft, _) = self.part_of(source.clone(), &link[1..])?;
        draft.caption = Some(format!("Only {link}. {}", draft.caption.unwrap_or_default()).trim_end().into());
        draft.way_on = draft.way_on.or_else(|| Some(self.ways.around(self.document, &source)));
        Ok(draft)
    }

    fn pages(&self, wanted: &RangeInclusive<usize>, count: usize) -> Result<Draft> {
        let (first, last) = (*wanted.start().max(&1), *wanted.end().min(&count));
        let (mut draft, _) =
            self.part_of(locate::pages(self.document, wanted, count)?, &format!("page={first}-{last}"))?;
        draft.way_on = draft.way_on.or_else(|| Some(self.ways.after_pages(first..=last, count)));
        Ok(draft)
    }

    fn lines(&self, wanted: &RangeInclusive<usize>) -> Result<Draft> {
        let Self { page, document, .. } = self;
        let Some(file) = locate::file(page, document) else {
            let id = format!("L{}", wanted.start());
            return match locate::element(page, document, |own| own == id).filter(|_| wanted.start() == wanted.end()) {
                Some(source) => self.section(source, &anchor_link(&id)),
                None => Ok(self.whole()?.instead(messages::no_lines())),
            };
        };
        let source = locate::lines(document.text, file.clone(), wanted)?;
        let (draft, part) = self.part_of(source, &format!("L{}-L{}", wanted.start(), wanted.end()))?;
        let (lines, before) = (document.lines_of(&part), document.lines_of(&file).start() - 1);
        let count = document.text[file].lines().count();
        let caption = format!("Lines {} to {} of {count}.", lines.start() - before, lines.end() - before);
        Ok(Draft { caption: Some(caption), text: fenced(&document.text[part]), ..draft })
    }
}
