//! Which replies are PDFs, and which of their pages are converted.

use sextant::reader::Page;
use sextant::reader::pdf::{Progress, Step, next, page};
use sextant::reader::visit::Purpose;

use crate::visit::sim::*;

const URL: &str = "https://papers.example/tides";

#[test]
fn the_bytes_say_what_is_a_pdf() {
    let served = |content_type, body: &str| Sim::new().serve(URL, reply(200, content_type, body)).get(URL, "fetch");
    for content_type in ["application/pdf", "application/x-download", "text/html", ""] {
        assert_eq!(served(content_type, "\r\n%PDF-1.7\n\0\0").unwrap().page.text, "A PDF.");
    }
    let login = format!("<!doctype html><html><p>{PROSE}");
    assert_eq!(served("application/pdf", &login).unwrap().page.text, PROSE);
    assert_has(&served("text/plain", "A PDF opens with %PDF-1.7.").unwrap().page.text, &["opens with"]);
}

#[test]
fn a_pdf_that_is_cut_or_too_large_is_an_error() {
    let pdf = |status| reply(status, "application/pdf", "%PDF-1.7");
    for (canned, code) in [
        (pdf(200).failing("ECONNRESET"), "INCOMPLETE"),
        (pdf(206).header("content-range", "bytes 0-7/9000"), "INCOMPLETE"),
        (pdf(200).header("content-length", "52428801"), "TOO_LARGE"),
    ] {
        assert_eq!(Sim::new().serve(URL, canned).refusal(URL).code, code);
    }
}

/// The pages that are converted and those that are shown, of 250 that have 3,000 bytes each and take `page_ms`.
fn work(purpose: Purpose, fragment: &str, page_ms: u64) -> (usize, (usize, usize), bool) {
    let mut sizes = vec![None; 250];
    loop {
        let converted = sizes.iter().flatten().count();
        match next(Progress {
            purpose,
            fragment: fragment.into(),
            sizes: sizes.clone(),
            elapsed_ms: converted as u64 * page_ms,
        }) {
            Step::Convert { first, last } => sizes[first - 1..last].fill(Some(3000)),
            Step::Show { first, last, note } => return (converted, (first, last), note.is_some()),
        }
    }
}

#[test]
fn only_what_was_asked_for_is_converted() {
    assert_eq!(work(Purpose::Fetch, "", 0).0, 16);
    assert_eq!(work(Purpose::Fetch, "part=3", 0).0, 48);
    assert_eq!(work(Purpose::Fetch, "page=200", 0), (16, (200, 200), false));
    assert_eq!(work(Purpose::Fetch, "page=245-999", 0), (10, (245, 250), false));
    assert_eq!(work(Purpose::Fetch, "page=999", 0).0, 0);
    assert_eq!(work(Purpose::Passages, "page=200", 0), (32, (1, 32), false));
    assert_eq!(work(Purpose::Fetch, "find=tide", 0), (250, (1, 250), false));
    assert_eq!(work(Purpose::Read, "", 0), (250, (1, 250), false));
}

#[test]
fn a_search_that_runs_out_of_time_says_how_far_it_got() {
    assert_eq!(work(Purpose::Fetch, "find=tide", 200), (96, (1, 96), true));
}

#[test]
fn every_page_has_its_mark() {
    let text = page(Page::default(), 7, &["Tides.\n".into(), String::new()]).text;
    assert_eq!(text, "[Page 7]\n\nTides.\n\n[Page 8]\n\n(No text: this page is blank or a picture.)");
}
