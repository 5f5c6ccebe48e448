use proptest::prelude::*;
use pulldown_cmark::{Event, Parser, Tag};
use sextant::search::row::{Row, merge};

use crate::engines::{NOW, day};

fn row(title: &str, url: &str, snippet: &str) -> Row {
    Row::new(title, url, snippet).unwrap()
}

#[test]
fn moves_an_engines_date_out_of_the_snippet() {
    for (snippet, date) in [
        ("Jul 16, 2025 · Text", "2025-07-16"),
        ("Jul 16, 2025 — Text", "2025-07-16"),
        ("2025年7月16日 · Text", "2025-07-16"),
        ("3 days ago - Text", "2026-12-28"),
    ] {
        let row = row("t", "https://a.example", snippet).dated("", NOW);
        assert_eq!((&*day(&row), &*row.snippet), (date, "Text"), "{snippet}");
    }
}

#[test]
fn leaves_the_date_of_an_event_in_the_text() {
    for snippet in [
        "July 20, 1969 — the landing",
        "Nov 9, 1989 · the wall opens",
        "September 11, 2001 — the attacks",
        "2008年5月12日 - 汶川发生地震",
        "3 May 2024 - 5 May 2024, Lisbon",
        "15 March 2027 - 18 March 2027, Amsterdam",
        "Mar 15, 2027 · the conference opens",
    ] {
        let row = row("t", "https://a.example", snippet).dated("", NOW);
        assert_eq!((&*day(&row), &*row.snippet), ("", snippet));
    }
}

#[test]
fn takes_no_date_from_the_future_or_from_zero() {
    let dates = ["2027-01-01", "2027-01-02", "1970-01-01T00:00:00Z", "1975-03-01"];
    let taken = dates.map(|date| day(&row("t", "https://a.example", "").dated(date, NOW)));
    assert_eq!(taken, ["2027-01-01", "", "", "1975-03-01"]);
}

#[test]
fn keeps_a_host_in_any_script() {
    let row = row("t", "https://user@Bücher.example:8443/ü", "");
    assert_eq!((&*row.url, row.host()), ("https://user@xn--bcher-kva.example:8443/%C3%BC", "xn--bcher-kva.example"));
}

#[test]
fn merges_addresses_of_one_page_but_not_its_titled_parts() {
    let rows = [
        row("Page", "http://www.a.example/p/", ""),
        row("Page", "https://a.example/p?utm_source=x#top", "text"),
        row("Page | A", "https://a.example/p#:~:text=word", "").with_text("all of it"),
        row("Page", "https://a.example/p?page=2", ""),
        row("Page", "https://a.example/p#/route", ""),
        row("List::push", "https://a.example/list#push", ""),
        row("List::pop", "https://a.example/list#pop", ""),
        row("Vec::retain", "https://a.example/Vec.html#method.retain", ""),
        row("Vec::drain", "https://a.example/Vec.html#method.drain", ""),
    ];
    let merged = merge(rows.map(|row| (row, 1)), |count, more| *count += more);
    let (first, count) = &merged[0];
    assert_eq!((merged.len(), count, &*first.snippet, first.text.as_deref()), (7, &3, "text", Some("all of it")));
}

#[test]
fn bounds_a_pages_text_and_keeps_it_from_the_model() {
    let row = row("t", "https://a.example", "").with_text(&"潮\r\n".repeat(9000));
    let text = row.text.as_deref().unwrap();
    assert!(text.starts_with("潮\n潮") && text.chars().count() <= 10_000);
    assert!(row.snippet.starts_with("潮 潮") && row.snippet.chars().count() <= 500);
    assert_eq!(row.markdown_safe().text, None);
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_row_stays_one_markdown_link(
        title in r#"(<!--|<a b="|<x:|[\[\]()<>`\\"'!*_&\n a]){1,12}"#,
        path in r#"[()<>\\" `\[\]a]{0,8}"#,
        snippet in r#"(-->|">|[`> a]){0,6}"#,
    ) {
        let row = row(&title, &format!("https://a.example/{path}"), &snippet).markdown_safe();
        let line = format!("- [{}]({}) — {}", row.title, row.url, row.snippet);
        let link = |event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
            _ => None,
        };
        prop_assert_eq!(Parser::new(&line).filter_map(link).collect::<Vec<_>>(), [row.url.clone()], "{}", line);
    }
}
