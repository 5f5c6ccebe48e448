use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::base::date::day_at;
use sextant::search::engines::{Address, Ask, ENGINES, Engine, Reply, Request, find};
use sextant::search::outcome::Outcome;
use sextant::search::query::{Market, Query, Region, Safe};
use url::Url;

use crate::engines::{NOW, day, query, reply};

fn asking<T>(engine: &Engine, query: &Query, make: impl Fn(&Ask) -> T) -> T {
    let base = &Url::parse("https://engine.example").unwrap();
    let (limit, filters) = (engine.limit, engine.service.filters);
    make(&Ask { query, base, key: Some("key"), count: 10, limit, filters, session: 7, now: NOW })
}

fn request(id: &str, query: &Query) -> Request {
    let engine = find(id).unwrap();
    asking(engine, query, engine.request)
}

/// The request's fields, whether they are in its address, a form or JSON.
fn fields(request: &Request) -> Value {
    let body = request.body.as_deref().or(request.url.query()).unwrap_or_default();
    serde_json::from_str(body).unwrap_or_else(|_| url::form_urlencoded::parse(body.as_bytes()).collect())
}

fn summary(request: &Request) -> String {
    format!("{} {}", request.url.path(), fields(request)["q"].as_str().unwrap_or_default()).trim().into()
}

fn follow_ups(id: &str, raw: &str, first: &Reply) -> Vec<String> {
    let engine = find(id).unwrap();
    let requests = asking(engine, &query(raw), |ask| (engine.follow_up.unwrap().requests)(ask, first));
    requests.iter().map(summary).collect()
}

#[test]
fn sends_the_region_and_safe_search_in_each_engines_words() {
    let query = Query { region: Region(Market::parse("en-GB")), safe: Safe::Strict, ..query("tides") };
    for (id, wanted) in [
        ("bing", json!({ "mkt": "en-GB", "setlang": "en", "adlt": "strict", "cc": null })),
        ("bing-rss", json!({ "mkt": "en-GB", "adlt": "strict" })),
        ("duckduckgo", json!({ "kl": "uk-en", "kp": "1" })),
        ("searxng", json!({ "language": "en-GB", "safesearch": "2" })),
        ("brave", json!({ "country": "GB", "search_lang": "en-gb", "safesearch": "strict" })),
        ("serper", json!({ "gl": "gb", "hl": "en" })),
        ("perplexity", json!({ "country": "GB" })),
        ("exa", json!({ "userLocation": "GB", "moderation": true })),
        ("keenable", json!({ "moderation": "strict" })),
    ] {
        let sent = fields(&request(id, &query));
        for (name, value) in wanted.as_object().unwrap() {
            assert_eq!(&sent[name], value, "{id} {name}");
        }
    }
    assert_eq!(fields(&request("parallel", &query))["advanced_settings"]["location"], "gb");
}

#[test]
fn names_no_place_for_latin_words_by_default() {
    let sent = |id, name: &str| fields(&request(id, &query("marées")))[name].clone();
    let places =
        [sent("duckduckgo", "kl"), sent("searxng", "language"), sent("brave", "country"), sent("serper", "gl")];
    assert_eq!(places, [json!("wt-wt"), json!("auto"), Value::Null, Value::Null]);
}

#[test]
fn engines_that_read_operators_get_flags_as_terms_and_sites_without_wildcards() {
    let query = query("git --force site:a.example/*/issues -site:a.example/*/old");
    for id in ["bing", "bing-rss", "duckduckgo", "searxng", "brave", "serper"] {
        assert_eq!(fields(&request(id, &query))["q"], r#"git "--force" site:a.example"#, "{id}");
    }
    assert_eq!(fields(&request("so360", &query))["q"], r#"git "--force""#);
    assert_eq!(fields(&request("deepseek", &query))["query"], r#"git "--force" site:a.example"#);
    assert_eq!(fields(&request("tavily", &query))["query"], "git --force");
}

#[test]
fn keenable_gets_only_the_hosts_and_suffixes_that_it_takes() {
    let sent =
        fields(&request("keenable", &query("tides site:gov site:a.example -site:cn -site:10.0.0.1 -site:b.gov")));
    let wanted = [json!([".gov", "a.example"]), json!(["b.gov"]), Value::Null];
    assert_eq!(["include_domains", "exclude_domains", "site"].map(|name| sent[name].clone()), wanted);
}

#[test]
fn githubs_own_pages_are_left_to_the_web_engines() {
    for path in ["topics/rust", "orgs/tokio-rs", "Marketplace/actions", "trending", "users/a/issues"] {
        assert!(!find("github").unwrap().takes(&query(&format!("async site:github.com/{path}"))), "{path}");
    }
}

#[test]
fn takes_an_instances_address_as_people_paste_it() {
    for (pasted, url, login) in [
        (" https://s.example ", "https://s.example/", None),
        ("https://s.example/search", "https://s.example/", None),
        ("https://s.example/searx/search?q=<query>&format=json#top", "https://s.example/searx/", None),
        ("https://s.example/search/search?q=%s", "https://s.example/search/", None),
        ("https://s.example/?tokens=a", "https://s.example/?tokens=a", None),
        ("s.example/preferences", "https://s.example/", None),
        ("localhost:8080", "http://localhost:8080/", None),
        ("192.168.1.9/search?q=https://a.example", "http://192.168.1.9/", None),
        ("https://me:p%40ss,%E5%AF%86@s.example/search", "https://s.example/", Some("me:p@ss,密")),
        ("me:pass@s.example", "https://s.example/", Some("me:pass")),
    ] {
        let address = Address::parse(pasted).unwrap();
        assert_eq!((address.url.as_str(), address.login.as_deref()), (url, login), "{pasted}");
        assert_eq!(Address::parse(url).unwrap().url, address.url);
    }
    for pasted in ["", "searxng", "not an address", "ftp://s.example", "javascript:alert(1)"] {
        assert_eq!(Address::parse(pasted), None, "{pasted}");
    }
}

#[test]
fn brave_asks_for_page_text_and_falls_back_to_its_web_search() {
    assert_eq!(summary(&request("brave", &query("tides"))), "/res/v1/llm/context tides");
    assert_eq!(summary(&request("brave", &query("tides after:7d"))), "/res/v1/web/search tides");
    let refusal = reply(400, br#"{"type":"ErrorResponse","error":{"code":"OPTION_NOT_IN_PLAN"}}"#);
    assert_eq!(follow_ups("brave", "tides", &refusal), ["/res/v1/web/search tides"]);
    assert_eq!(follow_ups("brave", "tides", &reply(200, br#"{"grounding":{"generic":[]}}"#)), [""; 0]);
}

#[test]
fn a_metered_brave_plan_has_no_monthly_limit_to_wait_for() {
    let brave = find("brave").unwrap();
    let wait_and_gap = |limit: &str| {
        let headers = [("limit", limit), ("remaining", "0, 0"), ("reset", "1, 86400")]
            .map(|(name, value)| (format!("x-ratelimit-{name}"), value.to_string()));
        let reply = Reply { headers: &headers, ..reply(429, b"") };
        ((brave.read)(&reply).unwrap_err().retry_after_ms, (brave.gap_ms)(&reply))
    };
    assert_eq!(wait_and_gap("50, 0"), (Some(1000), Some(21)));
    assert_eq!(wait_and_gap("1, 2000"), (Some(86_400_000), Some(1050)));
}

#[test]
fn github_reads_what_is_wanted_from_the_site_and_the_words() {
    for (raw, asked) in [
        ("async runtime site:github.com", "/search/repositories async runtime"),
        ("semantic release site:github.com", "/search/repositories semantic release"),
        ("site:github.com/tokio-rs", "/search/repositories user:tokio-rs"),
        ("site:github.com/tokio-rs/tokio", "/search/repositories repo:tokio-rs/tokio"),
        ("tokio site:github.com/*/issues", "/search/issues tokio is:issue"),
        ("pnpm --filter issues site:github.com", "/search/issues pnpm \"--filter\" is:issue"),
        ("release build fails site:github.com/a/b", "/search/issues release build fails repo:a/b is:issue"),
        ("leak site:github.com/a/b/pull", "/search/issues leak repo:a/b is:pull-request"),
        ("x site:github.com/a/b after:2026", "/search/issues x repo:a/b is:issue created:2026-01-01..2027-01-01"),
        ("site:github.com/a/b/releases", "/repos/a/b/releases/latest"),
        ("b latest version site:github.com/a/b", "/repos/a/b/releases/latest"),
        ("a/b latest release site:github.com", "/repos/a/b/releases/latest"),
        ("what is the latest version of tokio site:github.com", "/search/repositories tokio"),
        ("tokio 最新版本 site:github.com", "/search/repositories tokio"),
    ] {
        assert!(find("github").unwrap().takes(&query(raw)), "{raw}");
        assert_eq!(summary(&request("github", &query(raw))), asked);
    }
    for raw in [
        "tokio github.com",
        "site:github.com",
        "x site:docs.github.com",
        "x -site:github.com",
        "x site:github.com/a/b/wiki",
        "site:github.com/a/b/issues/7",
        "v1.2 site:github.com/a/b/releases",
    ] {
        assert!(!find("github").unwrap().takes(&query(raw)), "{raw}");
    }
}

#[test]
fn github_goes_on_from_repositories_to_a_release_or_to_issues() {
    let found = br#"{"items":[{"full_name":"a/b","html_url":"https://github.com/a/b"}]}"#;
    assert_eq!(
        follow_ups("github", "b latest release site:github.com", &reply(200, found)),
        ["/repos/a/b/releases/latest"]
    );
    assert_eq!(
        follow_ups("github", "b hangs site:github.com", &reply(200, found)),
        ["/search/issues b hangs is:issue"]
    );
    let stray = br#"{"items":[{"full_name":"../../user"}]}"#;
    assert_eq!(follow_ups("github", "b latest release site:github.com", &reply(200, stray)), [""; 0]);
}

#[test]
fn stack_exchange_takes_a_query_for_one_of_its_sites() {
    for (host, site) in [
        ("stackoverflow.com/questions", Some("stackoverflow")),
        ("ru.stackoverflow.com", Some("ru.stackoverflow")),
        ("unix.stackexchange.com", Some("unix")),
        ("mathoverflow.net", Some("mathoverflow.net")),
        ("stackexchange.com", None),
        ("stackoverflow.com/jobs", None),
        ("notstackoverflow.com", None),
    ] {
        let query = query(&format!("x site:{host}"));
        let sent = find("stackexchange").unwrap().takes(&query).then(|| fields(&request("stackexchange", &query)));
        assert_eq!(sent.as_ref().and_then(|sent| sent["site"].as_str()), site, "{host}");
    }
}

#[test]
fn stack_exchange_gives_each_question_its_best_answer() {
    let engine = find("stackexchange").unwrap();
    let question = |id: u32, answers: u32, accepted: Option<u32>| {
        json!({
            "question_id": id, "answer_count": answers, "accepted_answer_id": accepted, "creation_date": 1_700_000_000,
            "title": "Vec&lt;T&gt;", "link": format!("https://stackoverflow.com/questions/{id}/t"), "body": "<p>Why?</p>",
        })
    };
    let first =
        json!({ "items": [question(1, 2, Some(11)), question(2, 2, None), question(3, 0, None)], "backoff": 10 });
    let first = first.to_string();
    let first = reply(200, first.as_bytes());
    assert_eq!((engine.pause_ms)(&first), Some(10_000));
    let asked = follow_ups("stackexchange", "vec site:stackoverflow.com", &first);
    assert_eq!(asked, ["/2.3/answers/11", "/2.3/questions/2/answers"]);

    let answers = json!({ "items": [
        { "question_id": 1, "is_accepted": true, "score": 1, "body": "<p>Use</p><pre><code>if a &lt; b {\n  c\n}</code></pre>" },
        { "question_id": 2, "score": 9, "body": "<p>Best.</p>" },
        { "question_id": 2, "score": -1, "body": "<p>Worst.</p>" },
    ] });
    let mut rows = (engine.read)(&first).unwrap();
    (engine.follow_up.unwrap().read)(&reply(200, answers.to_string().as_bytes()), &mut rows).unwrap();
    assert_eq!((&*rows[0].title, &*day(&rows[0])), ("Vec<T>", "2023-11-14"));
    assert_eq!(rows[0].text.as_deref(), Some("Accepted answer: Use\n\n```\nif a < b {\n  c\n}\n```"));
    assert_eq!([&rows[1].snippet, &rows[2].snippet], ["Top answer: Best.", "Why?"]);

    let throttled = br#"{"error_id":502,"error_message":"too many requests, more requests available in 90 seconds"}"#;
    let failure = (engine.read)(&reply(400, throttled)).unwrap_err();
    assert_eq!((failure.outcome, failure.retry_after_ms), (Outcome::RateLimited, Some(90_000)));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn every_engine_makes_a_sound_request_of_any_query(
        raw in r#"(site:github.com|site:a.example|-site:|after:2026|before:1970|latest release|[ /*."!a字-]|潮汐{150}){1,9}"#,
    ) {
        let Ok(query) = Query::parse_on(&raw, day_at(NOW)) else { return Ok(()) };
        for engine in ENGINES {
            let request = asking(engine, &query, engine.request);
            prop_assert_eq!(request.url.host_str(), Some("engine.example"));
            prop_assert!(request.headers.iter().all(|(_, value)| value.is_ascii() && !value.contains(['\r', '\n'])));
            let fields = fields(&request);
            let words = ["q", "query", "Query", "objective"].iter().find_map(|name| fields[name].as_str());
            // GitHub does not count its qualifiers.
            if let Some(words) = words.filter(|_| engine.id != "github") {
                prop_assert!(words.chars().count() <= engine.limit.chars && words.len() <= engine.limit.bytes, "{}", engine.id);
            }
        }
    }
}
