use proptest::prelude::*;
use serde_json::json;
use sextant::search::engines::{ENGINES, find};
use sextant::search::outcome::Outcome;
use sextant::search::parse::ParsedReply;

use crate::engines::{assert_early_reads_agree, day, read, reply};

const PAGE: &str = include_str!("../../fixtures/replies/bing.html");
const CARDS: &str = include_str!("../../fixtures/replies/bing-cards.html");
const FEED: &str = include_str!("../../fixtures/replies/bing-rss.xml");
const DUCK: &str = include_str!("../../fixtures/replies/duckduckgo.html");
const SO360: &str = include_str!("../../fixtures/replies/so360.html");

fn urls(reply: &ParsedReply) -> Vec<&str> {
    reply.results.iter().map(|row| row.url.as_str()).collect()
}

fn lines(engine: &str, body: &str) -> Vec<String> {
    let rows = read(engine, body).results;
    rows.iter().map(|row| [&*row.url, &row.title, &day(row), &row.snippet].join("|")).collect()
}

#[test]
fn takes_only_organic_web_rows_from_bing() {
    let rows = [
        "https://tides.example/a?x=1&y=2|Tide tables & charts|2025-07-16|High water twice a day.",
        "https://tides.example/wrapped|潮汐表||每日潮位。",
        "https://tides.example/card|A card without text||",
    ];
    assert_eq!(lines("bing", PAGE), rows);
}

#[test]
fn finds_the_text_of_bings_cards() {
    let rows = [
        "https://knots.example/bowline|Bowline||Make a small loop and pass the end up through it.",
        "https://knots.example/hitch|Clove hitch|2025-02-03|Two turns round a post.",
        "https://knots.example/bend|Sheet bend||Joins two ropes.",
    ];
    assert_eq!(lines("bing", CARDS), rows);
}

#[test]
fn orders_day_and_month_by_the_pages_other_dates_then_its_market() {
    let first_date = |head: &str, other: &str| {
        let row = |date| format!("<li class=b_algo><h2><a href=https://a.example>t</a></h2><p>{date} · x</p></li>");
        day(&read("bing", format!("{head}<ol id=b_results>{}{}</ol>", row("10/01/2024"), row(other))).results[0])
    };
    assert_eq!(first_date(r#"<html lang="en">"#, "21/01/2024"), "2024-01-10");
    assert_eq!(first_date(r#"<html lang="fr">"#, "01/21/2024"), "2024-10-01");
    assert_eq!(first_date(r#"<html lang="fr">"#, "02/02/2024"), "2024-01-10");
    assert_eq!(first_date(r#"<html lang="en">"#, "02/02/2024"), "2024-10-01");
}

#[test]
fn reads_bings_feed_without_its_crawl_dates() {
    let rows = [
        "https://tides.example/a?x=1&y=2|Tide tables & charts||High water twice a day.",
        "https://tides.example/zh|潮汐表|2025-07-16|每日潮位。",
    ];
    assert_eq!(lines("bing-rss", FEED), rows);
}

#[test]
fn reads_duckduckgo_without_its_adverts() {
    let rows = [
        "https://tides.example/a?x=1|Tide tables & charts|2025-07-16|High water twice a day.",
        "https://tides.example/direct|Neap tides||",
    ];
    assert_eq!(lines("duckduckgo", DUCK), rows);
}

#[test]
fn reads_360_without_its_own_answers_counters_and_links() {
    let rows = [
        "https://tides.example/news|本周潮汐|2026-12-29|周六有大潮。",
        "https://tides.example/blog|怎样看潮汐表|2025-07-16|先找到当天的高潮时刻。",
        "https://wenda.so.com/q/1|赶海该几点去？|2022-04-09|低潮前两小时。",
        "https://tides.example/fair|观潮节||在江边举行。",
    ];
    assert_eq!(lines("so360", SO360), rows);
}

#[test]
fn a_page_reads_the_same_wherever_it_is_split() {
    for (engine, page) in [("bing", PAGE), ("bing", CARDS), ("bing-rss", FEED), ("so360", SO360)] {
        // A feed is read early only to see whether a page has come in its place.
        let start = if engine == "bing-rss" { page.find("<channel").unwrap() } else { 0 };
        assert_early_reads_agree(engine, page.as_bytes(), start..page.len());
    }
}

#[test]
fn a_saved_page_reads_the_same_with_a_bom_crlf_or_a_lost_end() {
    for (engine, page) in [("bing", PAGE), ("bing-rss", FEED), ("duckduckgo", DUCK), ("so360", SO360)] {
        assert_eq!(lines(engine, &format!("\u{FEFF}{}", page.replace('\n', "\r\n"))), lines(engine, page));
    }
    assert_eq!(lines("bing", &PAGE[..PAGE.find("<li class=\"b_pag").unwrap()]), lines("bing", PAGE));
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
    assert_eq!(read("duckduckgo", "<div class='result result--no-result'></div>").outcome, Outcome::Empty);
    assert_eq!(read("duckduckgo", "<form id=challenge-form></form>").outcome, Outcome::Blocked);
    assert_eq!(read("so360", "<div class=atom-webscan></div><ul class=result></ul>").outcome, Outcome::Empty);
    assert_eq!(read("so360", "<ul class=result></ul>").outcome, Outcome::Unreadable);
    assert_eq!(read("so360", "<title>访问异常页面</title>").outcome, Outcome::Blocked);
    assert_eq!(
        read("searxng", r#"{"results":[],"unresponsive_engines":[["x","timeout"]]}"#).outcome,
        Outcome::ServerError
    );
}

#[test]
fn no_engine_takes_a_stray_or_changed_reply_for_an_empty_one() {
    let rows = json!([{ "href": "https://a.example" }]);
    let changed = json!({
        "results": rows, "organic": rows, "items": rows, "web": { "results": rows }, "type": "search",
        "code": 200, "data": { "webPages": { "value": rows } },
        "Response": { "Pages": rows }, "Result": { "WebResults": rows },
    });
    let strays = [
        "",
        "<html>Sign in to the hotel's Wi-Fi</html>",
        "<rss><channel><item><href>https://a.example</href></item></channel></rss>",
        "[]",
        "null",
        "{}",
        r#"{"foo":1}"#,
        r#"{"results":[{"link":"x"}]}"#,
        r#"{"code":200,"Response":{},"Result":{},"ResponseMetadata":{},"result":{"content":[]}}"#,
        &changed.to_string(),
    ];
    for engine in ENGINES {
        for body in strays {
            let outcome = read(engine.id, body).outcome;
            assert!(matches!(outcome, Outcome::Unreadable | Outcome::Blocked), "{} {body}: {outcome:?}", engine.id);
        }
    }
}

#[test]
fn keeps_the_page_text_that_an_engine_gives() {
    let page = format!("{}\n\nThe answer is at the end.", "Words. ".repeat(200).trim_end());
    let url = "https://a.example";
    let prose = format!("Title: t\nURL: {url}\nPublished: N/A\nHighlights:\n{page}\n\n---\n\nTitle: u\nURL: {url}/2");
    for (engine, body) in [
        ("tavily", json!({ "results": [{ "url": url, "content": page }] })),
        ("exa", json!({ "results": [{ "url": url, "highlights": page.split("\n\n").collect::<Vec<_>>() }] })),
        ("exa", json!({ "result": { "content": [{ "text": prose }] } })),
        ("brave", json!({ "grounding": { "generic": [{ "url": url, "snippets": [page] }] } })),
        ("keenable", json!({ "results": [{ "url": url, "snippet": page }] })),
        ("parallel", json!({ "results": [{ "url": url, "excerpts": [page] }] })),
        ("deepseek", json!({ "results": [{ "url": url, "snippet": "Short.", "summary": page }] })),
    ] {
        let rows = (find(engine).unwrap().read)(&reply(200, body.to_string().as_bytes())).unwrap();
        assert_eq!(rows[0].text.as_deref(), Some(&*page), "{engine}");
        assert!((1..=500).contains(&rows[0].snippet.chars().count()), "{engine}");
    }
    let teaser = json!({ "results": [{ "url": url, "content": "Short." }] }).to_string();
    assert_eq!((find("tavily").unwrap().read)(&reply(200, teaser.as_bytes())).unwrap()[0].text, None);
}

#[test]
fn cleans_yuanbaos_text() {
    let title = "<strong>Vec</strong><T> 用法";
    let page =
        json!({ "title": title, "url": "https://a.example", "passage": title, "content": "先<strong>分配</strong>。" });
    let body = json!({ "Response": { "Pages": [r#"{"title":"A card"}"#, page.to_string()] } });
    assert_eq!(lines("yuanbao", &body.to_string()), ["https://a.example|Vec<T> 用法||先分配。"]);
    assert_eq!(read("yuanbao", r#"{"Response":{"Error":{"Code":"LimitExceeded"}}}"#).outcome, Outcome::Quota);
}

#[test]
fn reads_an_mcp_answer_after_other_events_and_over_several_lines() {
    let text = json!(json!({ "results": [{ "url": "https://a.example" }] }).to_string());
    let stream = format!(
        "data: {{\"method\":\"notifications/progress\"}}\r\n\r\ndata: {{\"id\":1,\r\ndata: \"result\":{{\"content\":[{{\"text\":{text}}}]}}}}\r\n\r\n"
    );
    assert_eq!(urls(&read("parallel", stream)), ["https://a.example"]);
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

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn a_damaged_page_never_yields_a_bad_row(cut in 0..PAGE.len(), length in 0..80usize, junk in any::<Vec<u8>>()) {
        let mut page = PAGE.as_bytes().to_vec();
        page.splice(cut..(cut + length).min(page.len()), junk.into_iter().take(8));
        for row in read("bing", page).results {
            prop_assert!(row.url.starts_with("http") && !row.title.contains(char::is_control));
        }
    }
}
