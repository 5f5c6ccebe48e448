//! The reader, the parts of a page and its passages, on the same bytes. The page's title doubles as the query.
#![no_main]

use sextant::reader::view::parts;
use sextant::reader::{passages, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for content_type in ["text/html", ""] {
        let Ok(page) = read("https://site.example/a/b", content_type, bytes) else { continue };
        assert!(!page.title.contains('\n'));
        assert!(parts::part(&page, "").unwrap().content.chars().count() < 50_000);
        assert!(passages::choose(&page.title, "", &page.text).is_none_or(|line| !line.contains('\n')));
    }
});
