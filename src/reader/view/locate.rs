//! Which stretch of a page's text an id, a range of pages or a range of lines names.

use std::ops::{Range, RangeInclusive};

use percent_encoding::percent_decode_str;

use super::messages;
use crate::base::error::{Error, Result};
use crate::reader::Page;
use crate::reader::passages::document::{Document, Kind};

/// The element with this id; or else the one whose id or heading differs only in case and punctuation.
pub fn id(page: &Page, document: &Document, id: &str) -> Option<Range<usize>> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(id);
    let is_like = |other: &str| !wanted.is_empty() && letters(other) == wanted;
    let by_section = |matches: &dyn Fn(&str, &str) -> bool| {
        let section = document.sections.iter().find(|section| matches(&section.anchor, &section.title))?;
        Some(document.source_of(&section.blocks))
    };
    element(page, document, |own| own == id)
        .or_else(|| by_section(&|anchor, _| anchor == id))
        .or_else(|| element(page, document, is_like))
        .or_else(|| by_section(&|anchor, title| is_like(anchor) || is_like(title)))
}

pub fn element(page: &Page, document: &Document, matches: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    // GitHub puts a prefix before a README's ids, and rustdoc percent-encodes some.
    let names = |id: &str| {
        matches(&percent_decode_str(id.trim_start_matches("user-content-")).decode_utf8_lossy()) || matches(id)
    };
    let anchor = page.anchors.iter().find(|anchor| anchor.start < document.text.len() && names(&anchor.id))?;
    let first = document.block_at(anchor.start);
    let block = document.blocks().get(first)?;
    if let Some(section) = document.section_at(first).filter(|_| anchor.end <= block.source.end + 2) {
        return Some(document.source_of(&section.blocks));
    }
    let end = document.blocks().partition_point(|block| block.source.start < anchor.end).max(first + 1);
    // An id on one paragraph, table or block of code most often marks where an entry starts, as `<a name>` does.
    let is_marker = match block.kind {
        Kind::Paragraph | Kind::Code => end == first + 1 && anchor.start <= block.source.start,
        Kind::TableHead => document.blocks()[first + 1..end].iter().all(|row| row.table_head == Some(first)),
        _ => false,
    };
    if is_marker || anchor.end <= anchor.start.max(block.source.start) {
        let anchors = page.anchors.iter().map(|next| document.block_at(next.start));
        let starts = anchors.chain(document.sections.iter().map(|section| section.blocks.start));
        let next = starts.filter(|next| *next >= end).fold(document.blocks().len(), usize::min);
        return Some(document.source_of(&(first..next)));
    }
    Some(document.text.floor_char_boundary(anchor.start)..document.text.floor_char_boundary(anchor.end))
}

/// Whether a block starts with `id`, as the entries of a manual without ids do.
pub fn opens_a_block(document: &Document, id: &str) -> bool {
    document.blocks().iter().any(|block| {
        let rest = document.shown()[block.shown.clone()].strip_prefix(id);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['(', '=', '[', ',', '\t']))
    })
}

/// Pages past the end are left out, unless all are.
pub fn pages(document: &Document, wanted: &RangeInclusive<usize>, count: usize) -> Result<Range<usize>> {
    let start_of = |(_, mark): (usize, usize)| document.blocks()[mark].source.start;
    let start = document.pages().find(|(number, _)| wanted.contains(number)).map(start_of);
    let start = start.ok_or_else(|| Error::invalid(messages::no_such_page(wanted.start(), count)))?;
    Ok(start
        ..document.pages().find(|(number, _)| number > wanted.end()).map_or(document.text.len(), start_of).max(start))
}

/// The text whose lines are those of a file: all of one that came as it is, or the code that a page exists to show.
pub fn file(page: &Page, document: &Document) -> Option<Range<usize>> {
    let path = page.url.split('?').next().unwrap_or_default().to_ascii_lowercase();
    if page.plain || (page.anchors.is_empty() && [".md", ".mdx", ".markdown"].iter().any(|end| path.ends_with(end))) {
        return Some(0..page.text.len());
    }
    let code =
        document.blocks().iter().find(|block| block.kind == Kind::Code && block.source.len() > page.text.len() / 2)?;
    let start = document.source_at(code.shown.start);
    Some(start..page.text.floor_char_boundary(start + code.shown.len()))
}

/// Lines past the end are left out, unless all are.
pub fn lines(text: &str, file: Range<usize>, wanted: &RangeInclusive<usize>) -> Result<Range<usize>> {
    let lines = || text[file.clone()].split_inclusive('\n');
    if *wanted.end() == 0 || *wanted.start() > lines().count() {
        return Err(Error::invalid(messages::no_such_line(wanted.start(), lines().count())));
    }
    let after = |count: usize| file.start + lines().take(count).map(str::len).sum::<usize>();
    Ok(after(wanted.start().saturating_sub(1))..after(*wanted.end()))
}
