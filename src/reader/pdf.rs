//! Which pages of a PDF are converted, and the page that they make. The PDF module does the converting.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::messages;
use super::page::{self, Page};
use super::view::{Extent, Fragment, Target, page_mark};
use super::visit::Purpose;
use crate::base::message::Message;

/// Pages are converted in fixed runs of this many, because heading levels are judged within a run, and a page's text must
/// not depend on who asked first.
const RUN_PAGES: usize = 16;
/// A search waits about a second for its passages.
const PASSAGE_PAGES: usize = 2 * RUN_PAGES;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PdfProgress")]
pub struct Progress {
    pub purpose: Purpose,
    pub fragment: String,
    /// For each page, the bytes of its text, if it has been converted.
    pub sizes: Vec<Option<usize>>,
    /// Since the caller asked for the address.
    pub elapsed_ms: u64,
}

/// Pages count from 1, and `last` is included.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "PdfStep")]
pub enum Step {
    Convert { first: usize, last: usize },
    Show { first: usize, last: usize, note: Option<Message> },
}

pub fn next(Progress { purpose, fragment, sizes, elapsed_ms }: Progress) -> Step {
    let fragment = Fragment::parse(&fragment);
    let (first, last, enough) = match fragment.extent() {
        _ if purpose == Purpose::Passages => (1, PASSAGE_PAGES, usize::MAX),
        _ if purpose == Purpose::Read && fragment.target == Target::Whole && fragment.part.is_none() => {
            (1, usize::MAX, usize::MAX)
        }
        Extent::Start(bytes) => (1, usize::MAX, bytes),
        Extent::Pages(pages) => (1.max(*pages.start()), *pages.end(), usize::MAX),
        Extent::Whole => (1, usize::MAX, usize::MAX),
    };
    let (last, mut bytes) = (last.min(sizes.len()), 0);
    for number in first..=last {
        match sizes[number - 1] {
            _ if bytes > enough => return Step::Show { first, last: number - 1, note: None },
            Some(size) => bytes += size,
            // The last third is for the run under way, and for looking through what there is.
            None if number > first && elapsed_ms >= purpose.work_ms() / 3 * 2 => {
                let note = Some(messages::pdf_out_of_time(number - 1, sizes.len()));
                return Step::Show { first, last: number - 1, note };
            }
            None => {
                let before = (number - 1) / RUN_PAGES * RUN_PAGES;
                return Step::Convert { first: before + 1, last: sizes.len().min(before + RUN_PAGES) };
            }
        }
    }
    Step::Show { first, last, note: None }
}

/// `about`, which has the PDF's address, title, date and count of pages, with the `texts` of its pages from `first` on.
pub fn page(about: Page, first: usize, texts: &[String]) -> Page {
    let blank = messages::pdf_blank_page().en;
    let marked = texts.iter().zip(first..).map(|(text, number)| {
        format!("{}\n\n{}", page_mark(number), Some(text.trim()).filter(|text| !text.is_empty()).unwrap_or(&blank))
    });
    Page { title: page::title(&about.title), text: marked.collect::<Vec<_>>().join("\n\n"), ..about }
}
