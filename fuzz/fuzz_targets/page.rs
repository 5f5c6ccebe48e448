//! The reader, the parts of a page and its passages, on the same bytes. The page's title doubles as the query.
#![no_main]

use sextant::reader::passages::{Candidates, MAX_CHARS, on_one_line};
use sextant::reader::read;
use sextant::reader::view::{Fragment, show};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for content_type in ["text/html", ""] {
        let Ok(page) = read("https://site.example/a/b", content_type, bytes) else { continue };
        assert!(!page.title.contains('\n'));
        assert!(page.anchors.iter().all(|anchor| page.text.get(anchor.start..anchor.end).is_some()));
        for fragment in ["", &format!("find={} x", page.title), page.anchors.first().map_or("", |anchor| &anchor.id)] {
            assert!(show(&page, &Fragment::parse(fragment)).map_or(0, |view| view.content.chars().count()) < 50_000);
        }
        let candidates = Candidates::of(&page.title, &page);
        assert!(candidates.is_none_or(|all| !on_one_line(&all.within(MAX_CHARS)).contains('\n')));
    }
});
