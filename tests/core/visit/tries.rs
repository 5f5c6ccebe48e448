//! Second tries for a page with no text.

use serde_json::{Value, json};
use sextant::reader::read;

use crate::visit::sim::*;

const URL: &str = "https://docs.example/guide";

fn shell(head: &str) -> String {
    format!("<title>Guide</title>{head}<div id=root></div><script src=app.js></script>")
}

fn linked_data(data: &Value) -> String {
    format!("<script type=application/ld+json>{}</script>", data.to_string().replace('<', "\\u003c"))
}

fn next_data(props: &Value) -> String {
    let data = json!({ "props": { "pageProps": props }, "page": "/[slug]" }).to_string().replace('<', "\\u003c");
    format!("<script id=__NEXT_DATA__ type=application/json>{data}</script>")
}

#[test]
fn the_tries_go_in_order_and_stop_at_the_first_that_gives_text() {
    let link = "<link rel=alternate type=text/markdown href=guide.md>";
    let data = linked_data(&json!({ "@type": "Article", "articleBody": format!("From data. {PROSE}") }));
    let markdown = |text| reply(200, "text/markdown", text);
    for (skipped, (expected, requests)) in
        [("From the link.", 2), ("From Accept.", 3), ("From data.", 3), ("From the browser.", 3)]
            .into_iter()
            .enumerate()
    {
        let mut sim = Sim::new();
        sim.shown = Some(format!("<p>From the browser. {PROSE}"));
        sim.serve(URL, html(shell(&format!("{link}{}", if skipped < 3 { &data } else { "" }))));
        // A site that scripts draw answers any address with its shell.
        sim.serve(
            "https://docs.example/guide.md",
            if skipped < 1 { markdown("From the link.") } else { html(shell("")) },
        );
        if skipped < 2 {
            sim.serve("https://docs.example/guide as Markdown", markdown("From Accept."));
        }
        let page = sim.fetch(URL).page;
        assert!(page.text.starts_with(expected) && !page.plain, "{page:?}");
        assert_eq!((&*page.url, sim.sent.len(), sim.rendered.len()), (URL, requests, skipped / 3));
    }
}

#[test]
fn when_all_fail_the_error_says_what_was_tried_and_what_to_do() {
    let mut sim = Sim::new();
    sim.serve(URL, html(shell("<link rel=alternate type=text/markdown href=guide.md>")));
    sim.shown = Some(shell(""));
    let refused = sim.refusal(URL);
    assert_eq!(refused.code, "NEEDS_SCRIPT");
    let tried = [
        "guide.md (the site answered with HTTP 404)",
        "asking for Markdown",
        "own data",
        "a browser (the page showed no text",
    ];
    assert_has(&refused.message, &[&tried[..], &["https://docs.example/llms.txt"]].concat());

    sim.write_settings(r#"{ "version": 1, "reader": { "render": false } }"#);
    assert_has(&sim.refusal(URL).message, &["a browser (switched off by reader.render)"]);
    assert_eq!((sim.rendered.len(), sim.held()), (1, 0));
}

#[test]
fn tries_that_hang_end_before_dsh_gives_up() {
    let mut sim = Sim::new();
    sim.serve(URL, html(shell(""))).serve("https://docs.example/guide as Markdown", silence());
    assert_has(&sim.refusal(URL).message, &["took over 4 s", "time ran out"]);
    assert_eq!((sim.now, sim.held()), (27_000, 0));
}

#[test]
fn passages_never_start_the_browser_and_leave_no_copy_that_stops_a_fetch_from_doing_so() {
    for source in [shell(""), "<h1>Harbour docs</h1><p>Welcome to the guide.</p><script src=app.js></script>".into()] {
        let mut sim = Sim::new();
        sim.shown = Some(format!("<p>{PROSE}"));
        _ = sim.serve(URL, html(source)).get(URL, "passages");
        assert!(sim.rendered.is_empty());
        assert_eq!(sim.fetch(URL).page.text, PROSE);
    }
}

#[test]
fn a_short_page_that_may_be_a_shell_is_given_with_a_note_or_confirmed_by_the_browser() {
    let source = "<h1>Status</h1><p>All systems are up.</p><script src=stats.js></script>";
    let mut sim = Sim::new();
    sim.shown = Some(source.into());
    let got = sim.serve(URL, html(source)).fetch(URL);
    assert!(got.page.text.contains("are up") && got.notes.is_empty(), "{got:?}");
    sim.pass(5000);
    assert_has(&sim.fetch(URL).notes, &["a browser showed it 5 s ago"]);

    sim.write_settings(r#"{ "version": 1, "reader": { "render": false } }"#);
    let got = sim.fetch(URL);
    assert_has(&(got.notes + &got.page.text), &["its scripts may add more", "reader.render", "are up"]);
}

#[test]
fn a_route_reaches_the_browser_and_is_never_answered_with_another_pages_text() {
    let mut sim = Sim::new();
    sim.serve(URL, html(format!("<p>Home. {PROSE}"))).serve("https://docs.example/old", redirect("/guide#/moved"));
    for route in ["/tides", "/buoys"] {
        sim.shown = Some(format!("<p>{route} {PROSE}"));
        assert!(sim.fetch(&format!("{URL}#{route}&find=church")).page.text.starts_with(route));
    }
    assert_eq!(sim.fetch("https://docs.example/old#part=1").fragment, "/moved#part=1");
    assert_eq!(sim.rendered, ["/tides", "/buoys", "/moved"].map(|route| format!("{URL}#{route}")));
    assert!(sim.fetch("https://docs.example/guide#/").page.text.starts_with("Home."));

    sim.write_settings(r#"{ "version": 1, "reader": { "render": false } }"#);
    assert_has(&sim.fetch("https://docs.example/guide#/tides").notes, &["may not be what #/tides shows"]);
}

#[test]
fn the_body_is_found_in_the_pages_own_data() {
    let chinese = "潮水每天涨落两次，低潮时港内见底。吃水超过一米的船只应在外浮标处等候，到高潮前两小时再进港。";
    let graph = json!({ "@graph": [{ "@type": "WebSite" }, { "@type": ["BlogPosting"], "headline": "潮汐", "articleBody": chinese }] });
    let markup = format!("<h2>Entry</h2><p>{PROSE}</p><pre><code>tide --high\n  --now</code></pre>");
    let words = json!({ "content": PROSE.repeat(9) });
    for (head, expected) in [
        (linked_data(&graph), &["潮汐", chinese][..]),
        (
            next_data(&json!({ "post": { "title": "Tides", "contentHtml": markup }, "_nextI18Next": words })),
            &["Tides", "## Entry", PROSE, "```\ntide --high\n  --now\n```"],
        ),
        (next_data(&json!({ "markdown": format!("## Entry\n\n{PROSE}\n\n<br>") })), &["Guide", "## Entry\n\nThe tide"]),
    ] {
        let page = read(URL, "text/html", shell(&head).as_bytes()).unwrap();
        assert_has(&format!("{} {}", page.title, page.text), expected);
        assert_has(&page.notes[0].en, &["data that it embeds"]);
    }
}

#[test]
fn one_piece_of_a_page_is_not_taken_for_its_body() {
    let posts: Vec<Value> = (0..3)
        .map(|at| json!({ "@type": "BlogPosting", "articleBody": format!("{at} {PROSE}"), "content": PROSE }))
        .collect();
    for head in [
        linked_data(&json!(posts)),
        linked_data(&json!({ "@type": "Article", "description": PROSE })),
        next_data(&json!({ "posts": posts })),
        next_data(&json!({ "hero": { "text": PROSE }, "blocks": posts })),
        next_data(&json!({ "source": { "compiledSource": format!("return _jsx('p', '{PROSE}')") } })),
    ] {
        assert_eq!(
            read(URL, "text/html", shell(&head).as_bytes()).map_err(|error| error.code),
            Err("NEEDS_SCRIPT"),
            "{head}"
        );
    }
}
