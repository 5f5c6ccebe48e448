//! What is served again, and what is said of it.

use crate::visit::sim::*;

const URL: &str = "https://ci.example/run";
const PART_2: &str = "https://ci.example/run#part=2";

/// The text that is served `after_ms` after the page changed.
fn served_after(first: Canned, after_ms: u64) -> String {
    let mut sim = Sim::new();
    sim.serve(URL, first).fetch(URL);
    sim.serve(URL, text("FAILED")).pass(after_ms);
    sim.fetch("https://ci.example/run#status").page.text
}

#[test]
fn a_copy_is_served_only_as_long_as_its_site_allows() {
    let running = |control| text("RUNNING").header("cache-control", control);
    for (first, lasts_ms) in [
        (running("no-store"), 0),
        (running("no-cache"), 0),
        (running("max-age=30"), 30_000),
        (running("max-age=86400"), 300_000),
        (text("RUNNING"), 300_000),
        (reply(200, "application/json", "RUNNING"), 0),
        (reply(200, "application/json", "RUNNING").header("cache-control", "max-age=5"), 5000),
        (reply(202, "text/plain", "RUNNING"), 0),
        (reply(404, "text/plain", "RUNNING").header("cache-control", "max-age=60"), 0),
    ] {
        assert_eq!(served_after(first.clone(), lasts_ms), "FAILED");
        assert!(lasts_ms == 0 || served_after(first, lasts_ms - 1) == "RUNNING");
    }
}

#[test]
fn a_redirect_that_may_not_be_kept_is_asked_again() {
    let mut sim = Sim::new();
    for version in ["1", "2"] {
        sim.serve(URL, redirect(version).header("cache-control", "no-store"));
        assert_eq!(sim.serve(&format!("https://ci.example/{version}"), text(version)).fetch(URL).page.text, version);
    }
}

#[test]
fn a_stale_copy_is_confirmed_without_being_sent_again() {
    let mut sim = Sim::new();
    sim.serve(URL, text("RUNNING").header("cache-control", "no-cache").header("etag", "\"1\"")).fetch(URL);
    sim.serve("https://ci.example/run if changed", reply(304, "", ""));
    for _ in 0..2 {
        let got = sim.fetch(URL);
        assert_eq!((got.status, &*got.page.text), (200, "RUNNING"));
    }
    assert_eq!(sim.sent[2].headers["if-none-match"], "\"1\"");
    assert_eq!(sim.serve("https://ci.example/run if changed", text("FAILED")).fetch(URL).page.text, "FAILED");
}

#[test]
fn later_parts_come_from_the_same_copy_and_say_when_it_is_old() {
    let mut sim = Sim::new();
    sim.serve(URL, text("one").header("cache-control", "max-age=10")).fetch(URL);
    sim.serve(URL, text("two"));
    assert_eq!(sim.fetch(PART_2).notes, "");
    sim.pass(40_000);
    let got = sim.fetch(PART_2);
    assert_eq!((&*got.page.text, sim.sent.len()), ("one", 1));
    assert_has(&got.notes, &["copy fetched 40 s ago"]);
}

#[test]
fn a_later_part_of_a_newer_copy_says_so() {
    let evict = |sim: &mut Sim| {
        for url in (0..250).map(|at| format!("{URL}/{at}")) {
            sim.serve(&url, text("other")).fetch(&url);
        }
    };
    let expire = |sim: &mut Sim| sim.pass(600_000);
    let replace = |sim: &mut Sim| drop((sim.pass(300_000), sim.fetch(URL)));
    for lose in [&evict as &dyn Fn(&mut Sim), &expire, &replace] {
        for (then, is_said) in [("one", false), ("two", true)] {
            let mut sim = Sim::new();
            sim.serve(URL, text("one")).fetch(URL);
            lose(sim.serve(URL, text(then)));
            for _ in 0..2 {
                assert_eq!(sim.fetch(PART_2).notes.contains("newer copy"), is_said);
            }
        }
    }
    assert_has(&Sim::new().serve(URL, text("one")).fetch(PART_2).notes, &["no earlier one was kept"]);
}

#[test]
fn nothing_is_held_of_a_page_that_may_not_be_kept_or_after_ten_minutes() {
    let mut sim = Sim::new();
    sim.serve(URL, text("one").header("cache-control", "no-store")).fetch(URL);
    assert_eq!(sim.held(), 0);
    sim.serve(URL, text("one")).fetch(URL);
    assert_eq!(sim.held(), 1);
    sim.pass(600_000);
    assert_eq!(sim.held(), 0);
}

#[test]
fn a_copy_goes_when_its_page_is_gone_or_its_host_is_no_longer_allowed() {
    let mut sim = Sim::new();
    sim.write_settings(r#"{ "version": 1, "reader": { "allowHosts": ["ci.example"] } }"#);
    sim.serve(URL, text("one").header("cache-control", "no-cache")).fetch(URL);
    sim.serve(URL, reply(410, "text/plain", "gone")).fetch(URL);
    assert_eq!(sim.fetch(PART_2).status, 410);

    sim.serve(URL, text("one")).fetch(URL);
    sim.write_settings(r#"{ "version": 1 }"#);
    assert_eq!(sim.serve(URL, failure("PRIVATE_ADDRESS")).refusal(URL).code, "PRIVATE_ADDRESS");
}
