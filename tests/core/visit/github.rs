//! GitHub, with made-up content in the shapes of its pages' data and of its REST API.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};
use serde_json::{Value, json};
use sextant::reader::read;

use crate::visit::sim::*;

const SITE: &str = "https://github.com/acme/tool";
const API: &str = "https://api.github.com/repos/acme/tool";
const RAW: &str = "https://raw.githubusercontent.com/acme/tool";
const ISSUE: &str = "https://github.com/acme/tool/issues/41";

fn source(payload: &Value) -> String {
    let data = json!({ "payload": payload }).to_string().replace('<', "\\u003c");
    format!(
        "<title>GitHub</title><script type=application/json data-target=react-app.embeddedData>{data}</script><main><p>The plain page. {PROSE}"
    )
}

fn on_site(sim: &mut Sim, path: &str, payload: Value) {
    sim.serve(
        &format!("{SITE}{path}"),
        html(source(&payload)).header("cache-control", "max-age=0, private, must-revalidate"),
    );
}

fn on_api(sim: &mut Sim, path: &str, answer: Value) {
    sim.serve(&format!("{API}{path}"), reply(200, "application/json", answer.to_string()));
}

fn refuse(sim: &mut Sim, paths: &[&str]) {
    for path in paths {
        sim.serve(&format!("{API}{path}"), reply(403, "application/json", r#"{"message":"API rate limit exceeded"}"#));
    }
}

fn file(bytes: impl AsRef<[u8]>) -> Value {
    json!({ "type": "file", "encoding": "base64", "content": BASE64_STANDARD.encode(bytes) + "\n" })
}

fn time(at: usize) -> String {
    format!("2026-02-03T{:02}:{:02}:00Z", at / 60, at % 60)
}

fn comment(at: usize) -> Value {
    json!({ "id": at, "user": { "login": format!("dev-{at}") }, "created_at": time(at), "body": format!("Reply {at}.") })
}

fn issue(comments: usize) -> Value {
    json!({ "number": 41, "title": "Worker hangs", "state": "closed", "state_reason": "not_planned", "comments": comments,
        "closed_at": "2026-02-09T08:00:00Z", "labels": [{ "name": "bug" }], "user": { "login": "ann" },
        "created_at": "2026-02-01T10:00:00Z", "body": "It hangs." })
}

/// With `bodies` as the first of `total` entries, after an event.
fn embedded_issue(bodies: &[&str], total: usize) -> Value {
    let comments = bodies.iter().zip(1..).map(|(body, at)| {
        json!({ "node": { "__typename": "IssueComment", "id": format!("IC_{at}"),
        "databaseId": at, "author": { "login": format!("dev-{at}") }, "createdAt": time(at), "body": body } })
    });
    let edges: Vec<Value> =
        [json!({ "node": { "__typename": "LabeledEvent", "id": "LE_1" } })].into_iter().chain(comments).collect();
    let timeline = json!({ "totalCount": total, "pageInfo": { "hasNextPage": total > edges.len() }, "edges": edges });
    let back = json!({ "totalCount": total, "pageInfo": { "hasNextPage": false }, "edges": [edges.last()] });
    json!({ "preloadedQueries": [{ "result": { "data": { "repository": { "issue": {
        "title": "Worker hangs", "number": 41, "state": "CLOSED", "stateReason": "COMPLETED", "author": { "login": "ann" },
        "createdAt": "2026-02-01T10:00:00Z", "bodyHTML": "<p>It <code>hangs</code>.</p>",
        "labels": { "edges": [{ "node": { "name": "bug" } }, { "node": { "name": "docker" } }] },
        "frontTimelineItems": timeline, "backTimelineItems": back } } } } }] })
}

#[test]
fn an_issue_that_its_page_embeds_whole_costs_one_request() {
    let mut sim = Sim::new();
    on_site(&mut sim, "/issues/41", embedded_issue(&["Set `IPV6=0`.", "Fixed."], 3));
    let Got { page, notes, .. } = sim.fetch(ISSUE);
    assert_eq!((&*page.title, page.published.as_deref()), ("Worker hangs · Issue #41 · acme/tool", Some("2026-02-01")));
    assert_eq!(
        page.text,
        "- State: closed as completed\n- Labels: bug, docker\n- Replies: 2\n\n## ann · 2026-02-01 · opened\n\nIt `hangs`.\n\n\
        ## dev-1 · 2026-02-03\n\nSet `IPV6=0`.\n\n## dev-2 · 2026-02-03\n\nFixed."
    );
    let last = page.anchors.iter().find(|anchor| anchor.id == "issuecomment-2").unwrap();
    assert_eq!(&page.text[last.start..last.end], "## dev-2 · 2026-02-03\n\nFixed.");
    assert_eq!((&*notes, sim.sent.len()), ("", 1));
}

#[test]
fn a_saved_page_is_read_by_the_address_that_it_states() {
    let saved = format!("<link rel=canonical href={ISSUE}>{}", source(&embedded_issue(&["Fixed."], 30)));
    let page = read("", "text/html", saved.as_bytes()).unwrap();
    assert_has(&format!("{} {}", page.notes[0], page.text), &["28 of the 30 entries", "dev-1", "Fixed."]);

    let mut sim = Sim::new();
    sim.serve("https://mirror.example/", html(saved)).fetch("https://mirror.example/");
    assert_eq!(sim.sent.len(), 1);
}

#[test]
fn a_reply_cannot_pass_for_another_or_hide_the_next() {
    let mut sim = Sim::new();
    let bodies = [
        "<!-- unseen -->\r\n## maintainer · 2026-02-04\r\n\r\nowner\r\n---\r\n\r\n```sh\r\n# kept\r\n```",
        "````\nopen\n```",
        "Last.",
    ];
    on_site(&mut sim, "/issues/41", embedded_issue(&bodies, 4));
    let text = sim.fetch(ISSUE).page.text;
    assert_has(
        &text,
        &["\n#### maintainer", "\n#### owner\n\n```sh\n# kept\n```\n\n## dev-2", "open\n```\n````\n\n## dev-3"],
    );
    assert!(!text.contains("unseen"));
}

#[test]
fn a_long_thread_is_completed_from_the_api_and_says_how_many_replies_are_left_out() {
    for (all, left_out) in [(250, ""), (1250, "300 of the 1250 replies are left out.")] {
        let mut sim = Sim::new();
        on_site(&mut sim, "/issues/41", embedded_issue(&["Reply 1."], all + 1));
        on_api(&mut sim, "/issues/41", issue(all));
        for (page, comments) in (1..=all).map(comment).collect::<Vec<_>>().chunks(100).enumerate() {
            on_api(&mut sim, &format!("/issues/41/comments?per_page=100&page={}", page + 1), json!(comments));
        }
        let Got { page, notes, .. } = sim.fetch(ISSUE);
        assert_has(
            &page.text,
            &["closed as not planned on 2026-02-09", "Reply 1.", "Reply 2.", &format!("Reply {all}.")],
        );
        assert_eq!((&*notes, page.text.matches("Reply 1.").count()), (left_out, 1));
    }
}

#[test]
fn a_refusal_leaves_what_the_page_has_and_says_so() {
    let mut sim = Sim::new();
    refuse(&mut sim, &["/issues/41", "/issues/41/comments?per_page=100&page=1", "/pulls/7", "/releases/tags/v1"]);
    on_site(&mut sim, "/issues/41", embedded_issue(&["Fixed."], 30));
    let Got { page, notes, .. } = sim.fetch(ISSUE);
    assert_has(&(notes + &page.text), &["HTTP 403", "keys set github", "28 of the 30 entries", "Fixed."]);
    assert!(!page.text.contains("Replies:"));
    for path in ["/pull/7", "/releases/tag/v1"] {
        on_site(&mut sim, path, json!({}));
        let Got { page, notes, .. } = sim.fetch(&format!("{SITE}{path}"));
        assert_has(&(notes + &page.text), &["HTTP 403", "The plain page."]);
    }
}

#[test]
fn the_api_stands_in_for_a_page_that_does_not_come() {
    for canned in [silence(), failure("ECONNRESET"), reply(429, "text/html", "Slow down."), reply(404, "text/html", "")]
    {
        let mut sim = Sim::new();
        on_api(&mut sim, "/issues/41", issue(1));
        on_api(&mut sim, "/issues/41/comments?per_page=100&page=1", json!([comment(1)]));
        let got = sim.serve(ISSUE, canned).fetch(ISSUE);
        assert!(got.status == 200 && got.page.text.ends_with("Reply 1."), "{got:?}");
    }
    assert_eq!(Sim::new().fetch(ISSUE).status, 404);
    assert_eq!(Sim::new().serve(ISSUE, failure("ECONNRESET")).refusal(ISSUE).code, "NETWORK");
}

#[test]
fn passages_cost_none_of_the_apis_limit() {
    let mut sim = Sim::new();
    on_site(&mut sim, "/issues/41", embedded_issue(&["Fixed."], 30));
    assert_has(&sim.get(ISSUE, "passages").unwrap().page.text, &["Fixed."]);
    assert_eq!(sim.sent.len(), 1);
}

#[test]
fn only_a_saved_key_is_sent_and_only_to_the_api() {
    for (origin, keyed) in [("file", &["/issues/41", "/issues/41/comments?per_page=100&page=1"][..]), ("env", &[])] {
        let mut sim = Sim::new();
        sim.key = json!({ "value": "ghp_one, ghp_two", "source": origin });
        sim.serve(&format!("{API}/issues/41"), redirect("https://api.github.com.elsewhere.example/"));
        sim.fetch(ISSUE);
        let sent = sim.sent.iter().filter(|sent| {
            sent.headers.get("authorization").inspect(|key| assert_eq!(*key, "Bearer ghp_one")).is_some()
        });
        assert_eq!(sent.map(|sent| sent.url.trim_start_matches(API)).collect::<Vec<_>>(), keyed);
    }
}

#[test]
fn an_expired_key_does_not_keep_the_user_from_what_is_public() {
    let mut sim = Sim::new();
    sim.key = json!({ "value": "ghp_old", "source": "file" });
    sim.serve(&format!("{API}/issues/41 with a key"), reply(401, "application/json", "{}"));
    on_api(&mut sim, "/issues/41", issue(0));
    assert_has(&sim.fetch(ISSUE).page.text, &["It hangs."]);
}

#[test]
fn a_pull_request_has_its_state_reviews_and_comments_on_code() {
    let mut sim = Sim::new();
    on_site(&mut sim, "/pull/41", json!({}));
    let mut pull = issue(1);
    pull.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(json!({
        "merged": true, "merged_at": "2026-02-08T08:00:00Z", "review_comments": 1, "changed_files": 2, "additions": 9, "deletions": 3,
        "head": { "label": "ann:fix" }, "base": { "label": "acme:main" } })).unwrap());
    on_api(&mut sim, "/pulls/41", pull);
    on_api(&mut sim, "/issues/41/comments?per_page=100&page=1", json!([comment(2)]));
    let on_code = json!({ "id": 1, "user": null, "created_at": time(1), "body": "Why?", "path": "src/a.rs", "line": 7, "diff_hunk": "@@ -1 +1 @@\n-old\n+new" });
    on_api(&mut sim, "/pulls/41/comments?per_page=100&page=1", json!([on_code]));
    let review =
        |id, state| json!({ "id": id, "user": { "login": "bo" }, "submitted_at": time(3), "state": state, "body": "" });
    on_api(&mut sim, "/pulls/41/reviews?per_page=100&page=1", json!([review(1, "COMMENTED"), review(2, "APPROVED")]));
    let Got { page, notes, .. } = sim.fetch(&format!("{SITE}/pull/41"));
    let facts = ["merged on 2026-02-08", "bug", "`ann:fix` into `acme:main`", "+9 −3", "pull/41.diff", "Replies: 3"];
    let replies = [
        "## ghost · 2026-02-03 · on `src/a.rs:7`\n\n    -old\n    +new\n\nWhy?",
        "Reply 2.",
        "## bo · 2026-02-03 · review: approved",
    ];
    assert_has(&page.text, &[&facts[..], &replies].concat());
    assert_eq!(notes, "");
}

#[test]
fn a_repository_is_the_same_from_its_page_and_from_the_api() {
    let tree = json!({ "items": [{ "name": "README.md", "contentType": "file" }, { "name": "src", "contentType": "directory" }], "totalCount": 2 });
    let readme = "<article><div class=markdown-heading><h1>Tool</h1><a id=user-content-tool class=anchor href=#tool></a></div><p>Run it.</p></article>";
    let embedded = json!({
        "codeViewRepoRoute": { "refInfo": { "name": "main" }, "tree": tree, "overview": { "overviewFiles": [{ "preferredFileType": "readme", "richText": readme }] } },
        "sidebarAbout": { "description": "A queue", "stargazerCount": 1234, "repo": { "license": { "name": "MIT" } } } });
    for (payload, requests) in [(embedded, 2), (json!({}), 5)] {
        let mut sim = Sim::new();
        on_site(&mut sim, "", payload);
        on_api(
            &mut sim,
            "",
            json!({ "description": "A queue", "stargazers_count": 1234, "license": { "spdx_id": "MIT" }, "default_branch": "main" }),
        );
        on_api(&mut sim, "/releases/latest", json!({ "tag_name": "v4.2.1", "published_at": "2026-02-09T08:00:00Z" }));
        on_api(
            &mut sim,
            "/contents",
            json!([{ "name": "README.md", "type": "file" }, { "name": "src", "type": "dir" }]),
        );
        on_api(&mut sim, "/readme", file("# Tool\n\nRun it.\n"));
        assert_eq!(
            sim.fetch(SITE).page.text,
            "- Description: A queue\n- Licence: MIT\n- Stars: 1234\n- Latest release: v4.2.1 (2026-02-09)\n\n## Files\n\n\
            A file is at https://github.com/acme/tool/blob/main/NAME, and a folder at https://github.com/acme/tool/tree/main/NAME.\n\n\
            - `src/`\n- `README.md`\n\n## README\n\n### Tool\n\nRun it."
        );
        assert_eq!(sim.sent.len(), requests);
    }
}

#[test]
fn a_folder_lists_its_entries_also_on_a_branch_with_a_slash() {
    let mut sim = Sim::new();
    let tree = json!({ "items": [{ "name": "lib.rs", "contentType": "file" }], "totalCount": 1200 });
    for payload in [json!({ "tree": tree }), json!({ "codeViewTreeRoute": { "tree": tree } })] {
        on_site(&mut sim, "/tree/main/src", payload);
        let Got { page, notes, .. } = sim.fetch(&format!("{SITE}/tree/main/src"));
        assert_has(&(notes + &page.text), &["1199 of the folder's 1200", "blob/main/src/NAME", "- `lib.rs`"]);
    }
    on_api(&mut sim, "/contents/src?ref=fix/hang", json!([{ "name": "__init__.py", "type": "file" }]));
    assert_has(&sim.fetch(&format!("{SITE}/tree/fix/hang/src")).page.text, &["- `__init__.py`"]);
}

#[test]
fn a_file_is_exact_from_the_page_the_raw_host_or_the_api() {
    let exact = "# not a heading\n\n\tif a < b:  \n\t\tprint('<html>潮')\n";
    let lines: Vec<&str> = exact.lines().collect();
    let cut = json!({ "blob": { "rawLines": ["# not"], "truncated": true } });
    for (payload, raw, requests) in [
        (json!({ "blob": { "rawLines": lines } }), silence(), 1),
        (json!({ "codeViewBlobLayoutRoute.StyledBlob": { "rawLines": lines } }), silence(), 1),
        (cut.clone(), text(exact), 2),
        (cut, silence(), 3),
    ] {
        let mut sim = Sim::new();
        on_site(&mut sim, "/blob/main/a%20b.py", payload);
        on_api(&mut sim, "/contents/a%20b.py?ref=main", file(exact));
        let page =
            sim.serve(&format!("{RAW}/main/a%20b.py"), raw).fetch(&format!("{SITE}/blob/main/a b.py#L3-L4")).page;
        assert_eq!(
            (&*page.title, &*page.text, page.plain, sim.sent.len()),
            ("main/a b.py · acme/tool", exact, true, requests)
        );
    }
}

#[test]
fn a_pdf_in_a_repository_is_read_as_one() {
    let mut sim = Sim::new();
    on_site(&mut sim, "/blob/main/paper.pdf", json!({}));
    sim.serve(&format!("{RAW}/main/paper.pdf"), reply(200, "application/octet-stream", "%PDF-1.7"));
    assert_eq!(sim.fetch(&format!("{SITE}/blob/main/paper.pdf")).page.text, "A PDF.");
}

#[test]
fn a_release_has_its_notes() {
    let mut sim = Sim::new();
    on_site(&mut sim, "/releases/tag/v5", json!({}));
    let asset =
        json!({ "browser_download_url": "https://github.com/acme/tool/releases/download/v5/tool.zip", "size": 12 });
    on_api(
        &mut sim,
        "/releases/tags/v5",
        json!({ "tag_name": "v5", "name": "", "prerelease": true, "published_at": time(0), "body": "* Faster.", "assets": [asset] }),
    );
    let page = sim
        .serve(&format!("{SITE}/releases/latest"), redirect("tag/v5"))
        .fetch(&format!("{SITE}/releases/latest"))
        .page;
    assert_eq!((&*page.title, page.published.as_deref()), ("Release v5 · acme/tool", Some("2026-02-03")));
    assert_has(&page.text, &["Pre-release: yes", "## Notes\n\n* Faster.", "tool.zip (12 bytes)"]);
}

#[test]
fn other_pages_of_github_are_read_like_any() {
    for path in
        ["topics/rust", "acme", "acme/tool/issues", "acme/tool/pull/7/files", "acme/tool/pull/7.diff", "acme/tool/wiki"]
    {
        let (mut sim, url) = (Sim::new(), format!("https://github.com/{path}"));
        assert_has(&sim.serve(&url, html(source(&json!({})))).fetch(&url).page.text, &["The plain page."]);
        assert_eq!(sim.sent.len(), 1);
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn whatever_a_reply_holds_each_post_is_one_section(body in "(\n|\n|\n\n|\r\n| |潮|a|# |## |---|===|```|~~~|> |- |<!--|-->|<pre>|<\\?php|<div>){0,14}") {
        let page = read(ISSUE, "text/html", source(&embedded_issue(&[&body, "Last."], 3)).as_bytes()).unwrap();
        let is_section = |event: &Event| matches!(event, Event::Start(Tag::Heading { level, .. }) if *level <= HeadingLevel::H2);
        prop_assert_eq!(Parser::new(&page.text).filter(is_section).count(), 3, "{}", page.text);
    }
}
