//! What only a page's drawing operations tell: where its rules are, and what the library would misread.

mod frame;
mod marks;
mod mend;

use std::collections::{BTreeMap, HashSet};

use lopdf::content::Content;
use lopdf::{Dictionary, Document, LoadOptions, ObjectId, Stream};

use self::marks::Marks;
pub use self::mend::is_wedge;
use crate::layout::Rules;

/// As the library's own.
const MAX_STREAM_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Survey {
    /// By the page's number.
    pub rules: BTreeMap<u32, Rules>,
    /// A copy of the file for the library to read instead, if these pages need one.
    pub mended: Option<Vec<u8>>,
}

impl Survey {
    /// Empty for a file that only the library's repairs open.
    pub fn of(bytes: &[u8], numbers: &HashSet<u32>) -> Self {
        let options = LoadOptions::with_max_decompressed_size(MAX_STREAM_BYTES);
        let Ok(mut document) = Document::load_mem_with_options(bytes, options) else { return Self::default() };
        let (mut rules, mut is_changed) = (BTreeMap::new(), mend::fonts(&mut document));
        for (number, page) in document.get_pages().into_iter().filter(|(number, _)| numbers.contains(number)) {
            let Some(content) = content_of(&document, page) else { continue };
            let marks = Marks::of(&content.operations, frame::of(&document, page));
            let mended = mend::text(&content.operations, &marks);
            is_changed |= mended.and_then(|operations| replace(&mut document, page, Content { operations })).is_some();
            rules.insert(number, marks.rules);
        }
        let mut copy = Vec::new();
        Self { rules, mended: (is_changed && document.save_to(&mut copy).is_ok()).then_some(copy) }
    }
}

fn content_of(document: &Document, page: ObjectId) -> Option<Content> {
    Content::decode_strict(&document.get_page_content_with_limit(page, MAX_STREAM_BYTES).ok()?).ok()
}

fn replace(document: &mut Document, page: ObjectId, content: Content) -> Option<()> {
    let stream = document.add_object(Stream::new(Dictionary::new(), content.encode().ok()?));
    document.get_dictionary_mut(page).ok()?.set("Contents", stream);
    Some(())
}
