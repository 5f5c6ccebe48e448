//! Redirects, deadlines, turns at a host, and what is handed to DSH.

use serde_json::json;

use crate::visit::sim::*;

const URL: &str = "https://site.example/";

#[test]
fn only_web_addresses_are_asked_for() {
    let mut sim = Sim::new();
    let long = format!("{URL}{}", "a".repeat(9000));
    for url in ["file:///notes.txt", "ftp://site.example/", "https://ann:pw@site.example/", "https://", &long] {
        assert_eq!(sim.refusal(url).code, "INVALID_URL", "{url}");
        if url != long {
            sim.serve(URL, redirect(url));
            assert_eq!(sim.refusal(URL).code, "INVALID_URL", "{url}");
        }
    }
    assert!(sim.urls().iter().all(|url| *url == URL));
}

#[test]
fn five_redirects_are_followed_whether_by_header_or_by_meta() {
    let mut sim = Sim::new();
    for at in 0..6 {
        let next = format!("/{}#top", at + 1);
        let meta = html(format!("<meta http-equiv=refresh content='0; url={next}'>"));
        sim.serve(&format!("{URL}{at}"), if at % 2 == 0 { redirect(&next) } else { meta });
    }
    sim.serve("https://site.example/6", text("There."));
    assert_eq!(sim.refusal("https://site.example/0").code, "TOO_MANY_REDIRECTS");
    assert_eq!(sim.fetch("https://site.example/1").page.url, "https://site.example/6");
}

#[test]
fn a_silent_site_times_out_before_dsh_gives_up() {
    let mut sim = Sim::new();
    sim.serve(URL, silence());
    assert_eq!(sim.refusal(URL).message, "the page took over 25 s");
    assert_eq!((sim.now, sim.held()), (25_000, 0));
}

#[test]
fn only_a_private_address_that_the_model_named_is_handed_over() {
    let mut sim = Sim::new();
    sim.serve("http://nas/", failure("PRIVATE_ADDRESS")).serve(URL, redirect("http://nas/"));
    sim.serve("https://site.example/meta", html("<meta http-equiv=refresh content='0; url=http://nas/'>"));
    sim.serve("https://site.example/a.png", reply(200, "image/png", "png"));
    sim.serve("https://blocked.example/", failure("BLOCKED_NAME"));
    assert!(sim.refusal("http://nas/").hand_over);
    assert!(!sim.get("http://nas/", "read").unwrap_err().hand_over);
    for (url, code) in [
        (URL, "PRIVATE_ADDRESS"),
        ("https://site.example/meta", "PRIVATE_ADDRESS"),
        ("https://site.example/a.png", "UNSUPPORTED_TYPE"),
        ("https://blocked.example/", "BLOCKED_NAME"),
    ] {
        let refused = sim.refusal(url);
        assert_eq!((&*refused.code, refused.hand_over), (code, false), "{url}");
    }
}

#[test]
fn with_damaged_settings_web_fetch_stays_ours_and_nothing_goes_out() {
    let mut sim = Sim::new();
    sim.write_settings("{ \"network\": { \"proxy\": ");
    assert_eq!(sim.call("reader.status", json!(null)).unwrap(), json!({ "passages": false, "fetch": true }));
    let refused = sim.refusal(URL);
    assert!(refused.message.contains("settings.json") && !refused.hand_over && sim.sent.is_empty(), "{refused:?}");
}

#[test]
fn switching_the_reader_off_stops_a_visit_under_way() {
    let mut sim = Sim::new();
    let caller = sim.serve(URL, redirect("/next")).begin(URL, "fetch");
    sim.write_settings(r#"{ "version": 1, "reader": { "enabled": false } }"#);
    assert_eq!((&*sim.answer(caller).unwrap_err().code, sim.sent.len(), sim.held()), ("DISABLED", 1, 0));
}

#[test]
fn an_error_page_goes_to_the_model_with_its_status_and_to_nobody_else() {
    let mut sim = Sim::new();
    sim.serve(URL, reply(503, "text/html", "<div id=root></div><script src=app.js></script>"));
    let got = sim.fetch(URL);
    assert_eq!((got.status, &*got.page.text, sim.sent.len()), (503, "", 1));
    assert_eq!(sim.get(URL, "passages").unwrap_err().code, "HTTP_STATUS");
}

#[test]
fn stalled_fetches_hold_up_neither_another_site_nor_passages() {
    let mut sim = Sim::new();
    for at in 0..60 {
        sim.serve(&format!("{URL}{at}"), silence()).begin(&format!("{URL}{at}"), "fetch");
    }
    assert_eq!(sim.sent.len(), 4);
    sim.serve("https://other.example/", text("Here.")).fetch("https://other.example/");
    for at in 0..60 {
        let url = format!("https://{at}.example/");
        sim.serve(&url, silence()).begin(&url, "fetch");
    }
    assert_eq!(sim.sent.len(), 25);
    sim.serve(URL, text("Here.")).get(URL, "passages").unwrap();
    assert!(sim.now < 3 * LATENCY);
}

#[test]
fn a_request_waits_for_its_turn_and_passages_go_first() {
    let mut sim = Sim::new();
    let mut begin =
        |at: usize, purpose| sim.serve(&format!("{URL}{at}"), silence()).begin(&format!("{URL}{at}"), purpose);
    let open: Vec<u32> = (0..8).map(|at| begin(at, "passages")).collect();
    begin(8, "fetch");
    begin(9, "passages");
    open.into_iter().take(6).for_each(|caller| sim.leave(caller));
    assert_eq!(sim.urls()[8..], ["https://site.example/9", "https://site.example/8"]);
}

#[test]
fn callers_share_a_visit_which_stops_with_the_last_of_them() {
    let mut sim = Sim::new();
    sim.serve(URL, text("Here.")).serve("https://slow.example/", silence());
    let [first, second] = [URL, "https://site.example/#find=tide"].map(|url| sim.begin(url, "fetch"));
    sim.leave(first);
    assert_eq!((&*sim.answer(second).unwrap().fragment, sim.sent.len()), ("find=tide", 1));

    let held = sim.held();
    let callers = ["fetch", "passages"].map(|purpose| sim.begin("https://slow.example/", purpose));
    let after_each = callers.map(|caller| (sim.leave(caller), sim.held() - held).1);
    assert_eq!(after_each, [1, 0]);
}

#[test]
fn a_part_of_a_page_says_so_each_time() {
    let mut sim = Sim::new();
    let range = |range| reply(206, "text/plain", PROSE).header("content-range", range);
    for (canned, why) in
        [(text(PROSE).failing("Z_BUF_ERROR"), "Z_BUF_ERROR"), (range("bytes 0-99/5000"), "bytes 0-99/5000")]
    {
        sim.serve(URL, canned);
        for _ in 0..2 {
            assert_has(&sim.fetch(URL).notes, &["not the whole page", why]);
        }
    }
    assert_eq!(sim.sent.len(), 4);
    assert_eq!(sim.serve(URL, range("bytes 0-99/100")).fetch(URL).notes, "");
    assert_eq!(sim.serve(URL, html("<title>Tides</title><script>").failing("ECONNRESET")).refusal(URL).code, "NETWORK");
}
