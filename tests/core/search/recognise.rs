use sextant::search::recognise::engine_of;

#[test]
fn knows_each_engines_page_and_takes_no_article_for_one() {
    let fixtures = [
        ("bing", "bing.html"),
        ("bing-rss", "bing-rss.xml"),
        ("duckduckgo", "duckduckgo.html"),
        ("so360", "so360.html"),
    ];
    for (engine, file) in fixtures {
        let body = std::fs::read(format!("{}/tests/fixtures/replies/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(engine_of(&body, 0), Some(engine));
    }
    for other in ["<html><h1>Tides</h1><ol><li><a href=https://a.example>High water</a></ol>", "{}", "plain", ""] {
        assert_eq!(engine_of(other.as_bytes(), 0), None, "{other}");
    }
}

#[test]
fn a_look_alike_is_no_engines_reply() {
    let others = [
        r#"<title>Oars: our shop</title><div class="no-results">No products</div><a href="https://duckduckgo.com">"#,
        r#"<title>船桨</title><ul class="result"></ul><div class="no-result">没有商品</div>"#,
        "<rss><channel><title>A blog</title><item><title>Tides</title><link>https://a.example/</link></item></channel></rss>",
        r#"{"results":[{"title":"Oar","url":"https://shop.example/oar","price":30}]}"#,
    ];
    for other in others {
        assert_eq!(engine_of(other.as_bytes(), 0), None, "{other}");
    }
}

#[test]
fn apis_with_one_shape_are_told_apart() {
    let row = r#""title":"Tides","url":"https://a.example/""#;
    let replies = [
        ("exa", format!(r#"{{"results":[{{{row}}}],"costDollars":{{}}}}"#)),
        ("tavily", format!(r#"{{"results":[{{{row},"content":"High water"}}],"response_time":1}}"#)),
        ("searxng", format!(r#"{{"results":[{{{row},"content":"High water"}}],"unresponsive_engines":[]}}"#)),
        ("perplexity", format!(r#"{{"id":"1","results":[{{{row},"snippet":"High water"}}]}}"#)),
    ];
    for (engine, reply) in replies {
        assert_eq!(engine_of(reply.as_bytes(), 0), Some(engine));
    }
}
