use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::search::Source;
use sextant::search::engines::Limit;
use sextant::search::query::{Market, Query};

fn parsed(raw: &str) -> Value {
    serde_json::to_value(Query::parse(raw).unwrap().view()).unwrap()
}

fn refusal(raw: &str) -> String {
    Query::parse(raw).unwrap_err().message.en
}

#[test]
fn reads_sites_as_people_type_them() {
    for (raw, text, sites) in [
        ("serde SITE:https://Docs.rs/serde/", "serde", json!(["docs.rs/serde"])),
        ("天气site：weather.com.cn的预报", "天气 的预报", json!(["weather.com.cn"])),
        ("x site: docs.rs", "x", json!(["docs.rs"])),
        ("(site:a.com OR site:b.com) x OR y", "x OR y", json!(["a.com", "b.com"])),
        ("x site:a.com,b.com site:a.com", "x", json!(["a.com", "b.com"])),
        ("x site:*.gov site:.edu", "x", json!(["gov", "edu"])),
        ("x site:\"a.com\"", "x", json!(["a.com"])),
        ("site:例子.中国", "", json!(["xn--fsqu00a.xn--fiqs8s"])),
        ("5\" disk site:a.com", "5\" disk", json!(["a.com"])),
    ] {
        let query = parsed(raw);
        assert_eq!((&query["text"], &query["sites"]), (&json!(text), &sites), "{raw}");
    }
    assert_eq!(parsed("x -Site:a.com -site:b.com/c")["excluded"], json!(["a.com", "b.com/c"]));
}

#[test]
fn reads_dates_as_people_type_them() {
    for day in
        ["2026-01-05", "2026/1/5", "2026.1.5", "20260105", "2026年1月5日", "２０２６/１/５", "2026-01-05T10:00:00Z"]
    {
        let query = parsed(&format!("x After：{day} BEFORE:{day}"));
        assert_eq!(
            (&query["text"], &query["from"], &query["to"]),
            (&json!("x"), &json!("2026-01-05"), &json!("2026-01-05"))
        );
    }
    assert_eq!(parsed("after:2026-03")["from"], "2026-03-01");
    assert_eq!(parsed("before:2026")["to"], "2025-12-31");
    assert_eq!(parsed("after:2026年1月5日的新闻")["text"], "的新闻");
    assert_eq!(parsed("news after:2026-01-05.")["from"], "2026-01-05");
}

#[test]
fn leaves_quoted_text_and_prose_alone() {
    for raw in [
        "\"site:a.com\" syntax",
        "“after:2026” 用法",
        "website:a.com",
        "rails after:save",
        "a::before:hover",
        "the site: down",
    ] {
        assert_eq!(Query::parse(raw).unwrap(), Query { text: raw.into(), ..Query::default() });
    }
}

#[test]
fn refuses_by_name() {
    assert!(refusal("x after:2026-02-30").contains("`after:2026-02-30` is not a real date"));
    assert!(refusal("x before:1/2/2026").contains("before:1/2/2026"));
    assert!(refusal("after:2026-05 before:2026-01").contains("`after:2026-05 before:2026-01` is reversed"));
    assert!(refusal("x site:???").contains("site:???"));
    assert!(refusal(" \n\u{3000}").contains("blank"));
    assert!(refusal(&"字".repeat(2001)).contains("2,000"));
    assert!(Query::parse(&"字".repeat(2000)).is_ok());
}

#[test]
fn filters_hosts_by_whole_labels_and_paths_by_whole_segments() {
    let admits = |query: &str, url: &str| Query::parse(query).unwrap().admits(&Source::new("t", url, "").unwrap());
    assert!(admits("site:globo.com", "https://G1.globo.com/a"));
    assert!(admits("site:docs.rs/serde", "https://docs.rs/serde/latest"));
    for url in ["https://notglobo.com/", "https://globo.com.evil.example/", "https://globo.com@evil.example/"] {
        assert!(!admits("site:globo.com", url), "{url}");
    }
    assert!(!admits("site:docs.rs/serde", "https://docs.rs/serde_json"));
    assert!(!admits("site:a.com -site:www.a.com", "https://www.a.com/"));
}

#[test]
fn picks_the_market_from_the_script() {
    let tags = ["rust", "安装 nginx", "機器學習", "東京の天気", "날씨", "погода"].map(|text| Market::of(text).tag());
    assert_eq!(tags, ["en-US", "zh-CN", "zh-TW", "ja-JP", "ko-KR", "ru-RU"]);
}

#[test]
fn fits_text_at_a_word_boundary() {
    assert_eq!(Limit::chars(12).fit("alpha beta gamma"), "alpha beta");
    assert_eq!(Limit::chars(10).fit("alpha beta gamma"), "alpha beta");
    assert_eq!(Limit::bytes(20).fit("机器学习，深度学习"), "机器学习");
    assert_eq!(Limit { words: 2, ..Limit::chars(99) }.fit("a b c"), "a b");
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn no_word_is_added_to_a_query(raw in r#"(site:|-site:|after:|before：|OR|2026|[ "“”()/.:年月日a-c1-3字😀-]){0,24}"#) {
        if let Ok(query) = Query::parse(&raw) {
            prop_assert!(query.text.split(' ').all(|word| raw.contains(word)), "{:?}", query.text);
        }
    }

    #[test]
    fn fitted_text_is_a_prefix_within_the_limit(text in "[a字😀 ，]{0,60}", chars in 0..40usize, bytes in 0..90usize) {
        let fitted = Limit { chars, bytes, words: 9 }.fit(&text);
        prop_assert!(text.starts_with(fitted) && fitted.len() <= bytes && fitted.chars().count() <= chars);
    }
}
