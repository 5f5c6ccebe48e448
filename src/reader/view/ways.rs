//! The notes that tell the model how to get the rest of a page.

use std::ops::{Range, RangeInclusive};

use super::Fragment;
use crate::base::text::clip;
use crate::reader::Page;
use crate::reader::passages::document::{Document, Section, anchor_link};

const TITLE_CHARS: usize = 60;
/// A longer address is not repeated: the model has it from its own call.
const MAX_ADDRESS_BYTES: usize = 300;

pub struct Ways<'a> {
    page: &'a Page,
    fragment: &'a Fragment,
}

impl<'a> Ways<'a> {
    pub fn new(page: &'a Page, fragment: &'a Fragment) -> Self {
        Self { page, fragment }
    }

    /// The address of the same text, with these fields in its fragment.
    fn address(&self, fields: &[&str]) -> String {
        let route = self.fragment.route.as_deref().and_then(|route| route.split('#').next()?.split("?id=").next());
        let all = self.fragment.all.then_some("all");
        let fields: Vec<&str> =
            route.into_iter().chain(all).chain(fields.iter().copied()).filter(|it| !it.is_empty()).collect();
        let url = Some(&*self.page.url).filter(|url| (1..=MAX_ADDRESS_BYTES).contains(&url.len())).unwrap_or("URL");
        if fields.is_empty() { url.into() } else { format!("{url}#{}", clip(&fields.join("&"), MAX_ADDRESS_BYTES)) }
    }

    /// What to put in a fragment for one piece of this kind of page.
    fn one_piece(&self) -> String {
        let (field, piece) = match self.page {
            Page { page_count: Some(_), .. } => ("page=N", "a page"),
            Page { plain: true, .. } => ("L10-L40", "some lines"),
            _ => ("anchor", "a whole section"),
        };
        format!("{} for {piece}", self.address(&[field]))
    }

    fn size(&self) -> String {
        match self.page.page_count {
            Some(count) => format!("{count} pages"),
            None => format!("{} characters", self.page.text.chars().count()),
        }
    }

    pub fn left_out(&self) -> Option<String> {
        let fields: &[&str] = if is_all_an_id(self.page) { &["all", "part=1"] } else { &["all"] };
        let (count, address) = (self.page.left_out, self.address(fields));
        (count > 0 && !self.fragment.all).then(|| {
            format!("[{count} characters of the page's visible text were not taken for its main text. For all of it, fetch {address}]")
        })
    }

    pub fn next_part(&self, place: &str, field: &str, next: usize, outline: Option<String>) -> String {
        let next = self.address(&[field, &format!("part={next}")]);
        let (find, piece) = (self.address(&["find=words"]), self.one_piece());
        let outline = outlined(outline.unwrap_or_default());
        format!(
            "[Cut here: {place}. Fetch {next} for the next part, {find} for the passages that answer a question, or {piece}.]{outline}"
        )
    }

    pub fn after_passages(&self) -> String {
        format!("[These are from {}. Fetch {}, or try other words.]", self.size(), self.one_piece())
    }

    pub fn after_nothing(&self, outline: String) -> String {
        let (size, start) = (self.size(), self.address(&[]));
        format!(
            "[The page has {size}. Try other words, or fetch {} or {start} for its start.]{}",
            self.one_piece(),
            outlined(outline)
        )
    }

    pub fn after_pages(&self, shown: RangeInclusive<usize>, count: usize) -> String {
        let (first, last) = shown.into_inner();
        let place = if first == last { format!("page {first}") } else { format!("pages {first} to {last}") };
        let next = (last < count)
            .then(|| format!("{} for the next page, or ", self.address(&[&format!("page={}", last + 1)])));
        format!(
            "[That was {place} of {count}. Fetch {}{} to look through all.]",
            next.unwrap_or_default(),
            self.address(&["find=words"])
        )
    }

    /// The sections before, around and after a stretch of the text.
    pub fn around(&self, document: &Document, source: &Range<usize>) -> String {
        let (first, end) =
            (document.block_at(source.start), document.blocks().partition_point(|it| it.source.start < source.end));
        let telling = || document.sections.iter().filter(|section| !section.has_common_title);
        let holds_it = |section: &&Section| {
            section.blocks.start <= first && end <= section.blocks.end && section.blocks != (first..end)
        };
        let neighbours = [
            ("Within", telling().rfind(holds_it)),
            ("Before", telling().rfind(|section| section.blocks.end <= first)),
            ("Next", telling().find(|section| section.blocks.start >= end)),
        ];
        let named = |(word, section): (&str, Option<&Section>)| {
            section.map(|it| {
                format!(
                    "{word}: {} {}\n",
                    clip(&it.title, TITLE_CHARS),
                    clip(&anchor_link(&it.anchor), MAX_ADDRESS_BYTES)
                )
            })
        };
        let neighbours: String = neighbours.into_iter().filter_map(named).collect();
        let (size, whole, find) = (self.size(), self.address(&[]), self.address(&["find=words"]));
        format!("[{neighbours}The page has {size}. Fetch {whole} for its start, or {find} to look through it.]")
    }
}

/// Whether `#all` alone names an element of the page.
pub fn is_all_an_id(page: &Page) -> bool {
    page.anchors.iter().any(|anchor| anchor.id == "all")
}

fn outlined(outline: String) -> String {
    if outline.is_empty() { outline } else { format!("\n\nOutline:\n{outline}") }
}
