use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::base::date::day_at;
use sextant::search::engines::Limit;
use sextant::search::query::{Query, Region, Safe, as_keywords};
use sextant::search::row::Row;

use crate::engines::{NOW, query};

fn parsed(raw: &str) -> Value {
    serde_json::to_value(query(raw).view()).unwrap()
}

fn refusal(raw: &str) -> String {
    Query::parse_on(raw, day_at(NOW)).unwrap_err().message.en
}

#[test]
fn reads_sites_as_people_type_them() {
    for (raw, text, sites) in [
        ("serde SITE:https://Docs.rs/serde/", "serde", json!(["docs.rs/serde"])),
        ("天气site：weather.com.cn的预报", "天气 的预报", json!(["weather.com.cn"])),
        ("x site:gov site:cn", "x", json!(["gov", "cn"])),
        ("site:a.com,install steps", "install steps", json!(["a.com"])),
        ("x site:München.de", "x", json!(["xn--mnchen-3ya.de"])),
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
fn counts_spans_back_from_today() {
    for (span, from) in [
        ("today", "2026-12-31"),
        ("Yesterday", "2026-12-30"),
        ("昨天", "2026-12-30"),
        ("24h", "2026-12-30"),
        ("36h", "2026-12-29"),
        ("7d", "2026-12-24"),
        ("2w", "2026-12-17"),
        ("3m", "2026-09-30"),
        ("1Y", "2025-12-31"),
    ] {
        let query = parsed(&format!("news after:{span}"));
        assert_eq!((&query["text"], &query["from"]), (&json!("news"), &json!(from)), "{span}");
    }
    assert_eq!(parsed("news before:7d")["to"], "2026-12-24");
}

#[test]
fn searches_for_text_that_only_looks_like_an_operator() {
    for raw in [
        "\"site:a.com\" syntax",
        "“after:2026” 用法",
        "website:a.com",
        "rails after:save",
        "a::before:hover",
        "the site: down",
        "request timed out after: 5000 ms",
        "request timed out after:2000ms",
        "gave up after:2000 ms",
        "连接超时 after:2000毫秒",
        "HTTP 429 retry after:3600",
        "throttled, retry after:5m",
        "certificate Not Before: 2024-01-01 Not After: 2025-01-01",
        "x509 Not Before:2025-01-01 Not After:2024-01-01",
        "valid after: 2024-13-45",
        "after:2xl:hidden before:content-['']",
        "graphql first:10 after:0",
        "cursor after:12345678 before:2048",
        "bump before:1.2.3 after:1.10.0",
        "after:2026-01-05-beta",
        "after:todays_date",
        "panic at call site: lib.rs",
        "Invalid site: example.com",
        "403 with site: datadoghq.eu in datadog.yaml",
        "retry after:30",
        "mvn site:deploy",
        "config site:${host}.com site:8080 site:3.14 site:true site:me@a.com",
    ] {
        assert_eq!(query(raw), Query { text: raw.into(), ..Query::default() });
    }
}

#[test]
fn a_flag_is_a_term_and_only_a_plain_exclusion_excludes() {
    for (text, keywords) in [
        ("git --force-with-lease explained", r#"git "--force-with-lease" explained"#),
        ("gcc -fsanitize=address, (-O2)", r#"gcc "-fsanitize=address", ("-O2")"#),
        ("`rm -rf` 和 --force怎么用", r#"`rm "-rf"` 和 "--force"怎么用"#),
        ("exit code -1073741819", r#"exit code "-1073741819""#),
        ("mvn site:deploy", r#"mvn "site:deploy""#),
        ("docker run -it --rm -p 80:80", "docker run it rm p 80:80"),
        (r#""git push --force" a - b well-known"#, r#""git push --force" a - b well-known"#),
        (r#"jaguar -"sports car" -汽车"#, r#"jaguar -"sports car" -汽车"#),
    ] {
        assert_eq!(as_keywords(text), keywords);
    }
    assert_eq!(query(r#"jaguar -"sports car" -汽车 --speed"#).wanted_text(), "jaguar --speed");
}

#[test]
fn refuses_by_name() {
    assert!(refusal("x after:2026-02-30").contains("`after:2026-02-30` is not a real date"));
    assert!(refusal("x before:1/2/2026").contains("before:1/2/2026"));
    assert!(refusal("after:2026-05 before:2026-01").contains("`after:2026-05 before:2026-01` is reversed"));
    assert!(refusal("x after:2026-13").contains("after:2026-13"));
    assert!(refusal(" \n\u{3000}").contains("blank"));
    assert!(refusal(&"字".repeat(2001)).contains("2,000"));
    assert_eq!(query(&"字".repeat(2000)).text.chars().count(), 2000);
}

#[test]
fn filters_hosts_by_whole_labels_and_paths_by_whole_segments() {
    let admits = |raw: &str, url: &str| query(raw).admits(&Row::new("t", url, "").unwrap());
    assert!(admits("site:globo.com", "https://G1.globo.com/a"));
    assert!(admits("site:docs.rs/serde", "https://docs.rs/serde/latest"));
    for url in ["https://notglobo.com/", "https://globo.com.evil.example/", "https://globo.com@evil.example/"] {
        assert!(!admits("site:globo.com", url), "{url}");
    }
    assert!(!admits("site:docs.rs/serde", "https://docs.rs/serde_json"));
    assert!(!admits("site:a.com -site:www.a.com", "https://www.a.com/"));
    assert!(admits("site:münchen.de", "https://www.München.de/rathaus"));
    assert!(admits("site:github.com/*/issues", "https://github.com/tokio-rs/tokio/issues/7"));
    assert!(admits("site:a.com/*/docs/v*/api", "https://a.com/en/docs/v2/api"));
    for url in ["https://github.com/tokio-rs/tokio", "https://github.com/a/issues-bot", "https://github.com/issues"] {
        assert!(!admits("site:github.com/*/issues", url), "{url}");
    }
}

#[test]
fn a_blocked_address_stands_for_its_site() {
    for (entry, site) in [
        ("https://www.site.example/", "site.example"),
        (" WWW.Site.example/blog/?from=x ", "site.example/blog"),
        ("*://*.site.example/*", "site.example"),
        ("-site:site.example", "site.example"),
        ("www.gov.cn", "www.gov.cn"),
    ] {
        assert_eq!(sextant::search::query::Site::to_block(entry).unwrap().to_string(), site);
    }
}

fn market(region: &str, text: &str) -> &'static str {
    let region = serde_json::from_value(json!(region)).unwrap();
    Query { region, ..query(text) }.market().map_or("", |market| market.tag())
}

#[test]
fn picks_the_market_from_the_script() {
    for (tag, texts) in [
        ("", &["rust", "café"][..]),
        ("zh-CN", &["安装 nginx", "北京 天气", "中文", "朱镕基", "猫", "以后 皇后 面条 干部", "饕餮"]),
        ("zh-TW", &["機器學習", "狗無穀飼料", "貓", "臺北 颱風", "咖啡廳 推薦", "龍"]),
        ("ja-JP", &["東京の天気", "東京 天気 週間", "渋谷駅", "国際 会議", "経済 産業省", "佐々木"]),
        ("ko-KR", &["날씨"]),
        ("ru-RU", &["погода"]),
    ] {
        for text in texts {
            assert_eq!(market("auto", text), tag, "{text}");
        }
    }
}

#[test]
fn a_chosen_region_holds_unless_the_words_would_get_junk_there() {
    assert_eq!(market("de_de", "wetter"), "de-DE");
    assert_eq!(market("uk-UA", "погода"), "uk-UA");
    assert_eq!(market("ja-JP", "東京"), "ja-JP");
    assert_eq!(market("zh-HK", "天气"), "zh-HK");
    assert_eq!(market("en-US", "天气"), "zh-CN");
    assert!(serde_json::from_value::<Region>(json!("en-UK")).unwrap_err().to_string().contains("such as de-DE"));
}

#[test]
fn safe_search_is_also_a_switch() {
    let read = |value| serde_json::from_value::<Safe>(value).ok();
    let values = [json!(true), json!(false), json!("moderate"), json!("high")];
    assert_eq!(values.map(read), [Some(Safe::Strict), Some(Safe::Off), Some(Safe::Moderate), None]);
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
        if let Ok(query) = Query::parse_on(&raw, day_at(NOW)) {
            prop_assert!(query.text.split(' ').all(|word| raw.contains(word)), "{:?}", query.text);
        }
    }

    #[test]
    fn no_flag_reaches_an_engine_bare(words in prop::collection::vec("-{0,2}[a1][a1=字,-]{0,4}", 1..6)) {
        let keywords = as_keywords(&words.join(" "));
        prop_assert!(keywords.split(' ').all(|word| !word.starts_with('-')), "{}", keywords);
        prop_assert_eq!(keywords.replace(['"', '-'], ""), words.join(" ").replace('-', ""));
    }

    #[test]
    fn fitted_text_is_a_prefix_within_the_limit(text in "[a字😀 ，]{0,60}", chars in 0..40usize, bytes in 0..90usize) {
        let fitted = Limit { chars, bytes, words: 9 }.fit(&text);
        prop_assert!(text.starts_with(fitted) && fitted.len() <= bytes && fitted.chars().count() <= chars);
    }
}
