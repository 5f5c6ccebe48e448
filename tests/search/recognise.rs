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
