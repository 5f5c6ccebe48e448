use proptest::prelude::*;
use pulldown_cmark::{Event, Parser, Tag};
use sextant::search::Source;
use sextant::search::engines::ENGINES;
use sextant::search::outcome::Outcome;
use sextant::search::parse::{ParsedReply, parse};
use sextant::search::row::merge;

use crate::sim::START;

const PAGE: &str = include_str!("../fixtures/search/bing.html");

fn read(engine: &str, body: impl AsRef<[u8]>) -> ParsedReply {
    parse(engine, "", body.as_ref(), START).unwrap()
}

fn urls(reply: &ParsedReply) -> Vec<&str> {
    reply.results.iter().map(|row| row.url.as_str()).collect()
}

#[test]
fn takes_only_organic_web_rows_from_bing() {
    let reply = read("bing", PAGE);
    assert_eq!(
        urls(&reply),
        ["https://tides.example/a?x=1&y=2", "https://tides.example/wrapped", "https://tides.example/card"]
    );
    let [first, second, card] = &reply.results[..] else { unreachable!() };
    assert_eq!((&*first.title, &*first.snippet), ("Tide tables & charts", "High water twice a day."));
    assert_eq!(first.published_at.unwrap().to_string(), "2025-07-16");
    assert_eq!(second.title, "潮汐表");
    assert_eq!(card.snippet, "", "the next answer box is not this row's snippet");
}

#[test]
fn a_saved_page_reads_the_same_with_a_bom_crlf_or_a_lost_end() {
    let clean = read("bing", PAGE).results;
    assert_eq!(read("bing", format!("\u{FEFF}{}", PAGE.replace('\n', "\r\n"))).results, clean);
    assert_eq!(read("bing", &PAGE[..PAGE.find("<li class=\"b_pag").unwrap()]).results, clean);
}

#[test]
fn tells_empty_blocked_and_unreadable_apart_by_structure() {
    let outcome = |body: &str| read("bing", body).outcome;
    assert_eq!(outcome("<ol id=b_results><li class=b_no>captcha turnstile</li></ol>"), Outcome::Empty);
    assert_eq!(outcome("<div id='b_captcha'></div>"), Outcome::Blocked);
    assert_eq!(outcome("<script>'<div class=\"captcha\">'</script><p>captcha</p>"), Outcome::Unreadable);
    assert_eq!(outcome("<ol id=b_results></ol>"), Outcome::Unreadable);
    assert_eq!(read("bing-rss", "<!DOCTYPE html><html></html>").outcome, Outcome::Blocked);
    assert_eq!(read("bing-rss", "<rss><channel></channel></rss>").outcome, Outcome::Empty);
    assert_eq!(read("bing-rss", "<rss><channel><item>").outcome, Outcome::Unreadable);
    assert_eq!(
        read("searxng", r#"{"results":[],"unresponsive_engines":[["x","timeout"]]}"#).outcome,
        Outcome::ServerError
    );
}

#[test]
fn no_engine_takes_a_stray_reply_for_an_empty_one() {
    for engine in ENGINES {
        for body in ["", "<html>Sign in to the hotel's Wi-Fi</html>", "[]", "null"] {
            assert!(
                !matches!(read(engine.id, body).outcome, Outcome::Empty | Outcome::Results),
                "{} {body}",
                engine.id
            );
        }
    }
}

#[test]
fn rows_in_another_encoding_are_not_passed_on() {
    let page = [
        &b"<ol id=b_results><li class=b_algo><h2><a href=https://a.example>"[..],
        b"\xBB\xFA\xC6\xF7",
        b"</a></h2></ol>",
    ];
    assert_eq!(read("bing", page.concat()).outcome, Outcome::Unreadable);
}

#[test]
fn deep_nesting_is_cut_short() {
    let page = format!(
        "<ol id=b_results><li class=b_algo><h2><a href=https://a.example>t</a></h2><p>{}",
        "<b>".repeat(500_000)
    );
    assert_eq!(urls(&read("bing", page)), ["https://a.example"]);
    assert_eq!(read("tavily", "[".repeat(1_000_000)).outcome, Outcome::Unreadable);
}

#[test]
fn merges_addresses_of_one_page() {
    let rows = [
        ("http://www.a.example/p/", ""),
        ("https://a.example/p?utm_source=x#top", "text"),
        ("https://a.example/p?page=2", ""),
        ("https://a.example/p#/route", ""),
    ];
    let merged = merge(rows.map(|(url, snippet)| Source::new("t", url, snippet).unwrap()));
    assert_eq!((merged.len(), &*merged[0].snippet), (3, "text"));
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_row_stays_one_markdown_link(
        title in r#"(<!--|<a b="|<x:|[\[\]()<>`\\"'!*_&\n a]){1,12}"#,
        path in r#"[()<>\\" `\[\]a]{0,8}"#,
        snippet in r#"(-->|">|[`> a]){0,6}"#,
    ) {
        let row = Source::new(&title, &format!("https://a.example/{path}"), &snippet).unwrap().markdown_safe();
        let line = format!("- [{}]({}) — {}", row.title, row.url, row.snippet);
        let link = |event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
            _ => None,
        };
        prop_assert_eq!(Parser::new(&line).filter_map(link).collect::<Vec<_>>(), [row.url.clone()], "{}", line);
    }

    #[test]
    fn a_damaged_page_never_yields_a_bad_row(cut in 0..PAGE.len(), length in 0..80usize, junk in any::<Vec<u8>>()) {
        let mut page = PAGE.as_bytes().to_vec();
        page.splice(cut..(cut + length).min(page.len()), junk.into_iter().take(8));
        for row in read("bing", page).results {
            prop_assert!(row.url.starts_with("http") && !row.title.contains(char::is_control));
        }
    }
}
