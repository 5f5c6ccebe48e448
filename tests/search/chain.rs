use sextant::search::chain::Role;
use sextant::search::outcome::Outcome;

use crate::sim::Behaviour::*;
use crate::sim::{KNOWN, LATENCY, Sim};

/// Searches for something new each time, and returns how long it took and who answered.
fn fresh(sim: &mut Sim) -> (u64, &'static str) {
    let (took, answer) = sim.search(&format!("harbour tides {}", sim.now));
    (took, answer.engine.unwrap_or("nobody"))
}

#[test]
fn a_healthy_bing_is_the_only_one_asked_and_its_cookies_last_half_an_hour() {
    let sim = &mut Sim::keyless();
    assert_eq!([fresh(sim), fresh(sim)], [(2 * LATENCY, "bing"), (LATENCY, "bing")]);
    assert!(sim.sent[2].headers.contains(&("cookie", "MUID=1".into())));
    assert_eq!(sim.asked(), ["bing", "bing"]);
    sim.wait(31 * 60_000);
    assert_eq!(fresh(sim), (2 * LATENCY, "bing"));
}

#[test]
fn a_hung_host_costs_one_hedge_and_recovers_through_a_trial_that_delays_nobody() {
    let sim = &mut Sim::keyless();
    sim.set("bing", Hang).set("bing-rss", Hang);
    assert_eq!(fresh(sim), (1000 + LATENCY, "tavily"));
    assert!(sim.is_idle(), "the loser is cancelled");
    for _ in 0..40 {
        assert_eq!(fresh(sim), (LATENCY, "tavily"));
    }
    sim.set("bing", Good(LATENCY));
    sim.wait(60_000);
    let (took, answer) = sim.search("harbour tides again");
    assert_eq!((took, answer.attempts[0].role), (LATENCY, Role::Trial));
    sim.wait(1000);
    assert_eq!(fresh(sim), (LATENCY, "bing"));
}

#[test]
fn the_hedge_learns_what_is_usual_for_an_engine() {
    let sim = &mut Sim::keyless();
    sim.set("bing", Good(1500));
    for _ in 0..8 {
        fresh(sim);
        sim.wait(60_000);
    }
    sim.asked();
    assert_eq!((fresh(sim), sim.asked()), ((1500, "bing"), vec!["bing"]));
}

#[test]
fn a_hedge_starts_neither_a_billed_engine_nor_the_browser() {
    let sim = &mut Sim::only(&["tavily", "serper", "browser"]);
    sim.settings.order = vec!["tavily".into()];
    sim.set("tavily", Hang);
    assert_eq!(fresh(sim), (sim.settings.timeouts.api + LATENCY, "serper"));
    assert_eq!(sim.asked(), ["tavily", "serper"]);
}

#[test]
fn a_degraded_answer_waits_for_an_engine_that_honours_the_filters() {
    let sim = &mut Sim::keyless();
    sim.set("tavily", Good(8000));
    let (took, answer) = sim.search("harbour tides after:2026");
    assert_eq!((took, answer.engine, answer.degraded), (8000, Some("tavily"), false));
    assert_eq!(sim.asked(), ["tavily", "bing"]);

    let (_, answer) = sim.set("tavily", Hang).search("harbour charts after:2026");
    assert_eq!((answer.engine, answer.degraded), (Some("bing"), true));
    assert!(answer.note.unwrap().contains("date filter was not applied"));
}

#[test]
fn a_rate_limit_covers_the_host_for_as_long_as_it_asks() {
    for value in ["120", "Tue, 10 Mar 2026 12:02:00 GMT"] {
        let sim = &mut Sim::keyless();
        fresh(sim.set("bing", RetryAfter(value)));
        assert_eq!(sim.asked(), ["bing", "tavily"]);
        sim.wait(115_000);
        fresh(sim);
        assert_eq!(sim.asked(), ["tavily"]);
        sim.wait(6_000);
        fresh(sim);
        assert_eq!(sim.asked(), ["bing", "tavily"]);
    }
}

#[test]
fn a_late_answer_to_an_earlier_request_does_not_lift_a_rate_limit() {
    let sim = &mut Sim::keyless();
    fresh(sim);
    sim.set("bing", Good(500)).start("harbour charts");
    fresh(sim.set("bing", RetryAfter("120")));
    sim.wait(1000);
    sim.asked();
    assert_eq!((fresh(sim).1, sim.asked()), ("tavily", vec!["tavily"]));
}

#[test]
fn a_cooling_engine_is_still_the_last_resort() {
    let sim = &mut Sim::only(&["bing", "tavily"]);
    fresh(sim.set("bing", Status(403)));
    sim.set("bing", Good(LATENCY)).set("tavily", Status(500)).asked();
    assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["tavily", "bing"]));
}

#[test]
fn decoys_are_never_returned_or_cached_and_cool_when_repeated() {
    let sim = &mut Sim::only(&["bing", "bing-rss"]);
    sim.set("bing", Decoy).set("bing-rss", Decoy);
    let answer = sim.search("harbour tides").1;
    assert!(answer.sources.is_empty() && answer.error.unwrap().contains("did not answer the query"));
    sim.settings.engines.remove("tavily");
    assert_eq!(sim.search("harbour tides").1.engine, Some("tavily"));
    assert_eq!(fresh(sim), (LATENCY, "tavily"));
}

#[test]
fn one_decoy_or_one_query_without_hits_cools_nobody() {
    for (page, feed) in [(Decoy, Good(LATENCY)), (Empty, Empty)] {
        let sim = &mut Sim::keyless();
        fresh(sim.set("bing", page).set("bing-rss", feed));
        sim.set("bing", Good(LATENCY)).asked();
        assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["bing"]));
    }
}

#[test]
fn a_doubtful_page_is_returned_only_if_nothing_better_comes() {
    let sim = &mut Sim::keyless();
    assert_eq!(fresh(sim.set("bing", Doubtful)).1, "bing-rss");
    sim.set("bing-rss", Doubtful).set("tavily", Status(500)).set("duckduckgo", Refuse).asked();
    let answer = sim.search("harbour tides").1;
    assert_eq!((answer.engine, answer.attempts[0].outcome), (Some("bing"), Outcome::Doubtful));
    assert!(answer.note.unwrap().contains("may not match") && !sim.asked().contains(&"browser"));
    assert!(!sim.search("harbour tides").1.cached);
}

#[test]
fn rows_off_the_site_are_dropped_and_the_next_engine_fills_up() {
    let sim = &mut Sim::only(&["bing", "tavily"]);
    sim.set("bing", Rows(vec!["https://a.example/1", "https://b.example/", "https://nota.example/"]));
    sim.set("tavily", Rows(vec!["https://a.example/1/", "https://www.a.example/2"]));
    let urls: Vec<String> =
        sim.search("harbour tides site:a.example").1.sources.into_iter().map(|row| row.url).collect();
    assert_eq!(urls, ["https://a.example/1", "https://www.a.example/2"]);
}

#[test]
fn a_bad_key_is_not_retried_or_shown_and_a_new_one_clears_it() {
    let sim = &mut Sim::only(&KNOWN);
    let answer = sim.set("serper", Status(403)).search("harbour tides").1;
    assert_eq!(answer.attempts[0].outcome, Outcome::BadKey);
    assert!(format!("{answer:?}").contains("refused: ***"));
    sim.set("serper", Good(LATENCY)).wait(10 * 60_000);
    assert_eq!(fresh(sim).1, "bing");
    sim.keys.get_mut("SERPER_API_KEY").unwrap().value = "second-secret".into();
    assert_eq!(fresh(sim).1, "serper");
}

#[test]
fn redirects_are_followed_within_bing_and_remembered_but_never_with_a_key() {
    let sim = &mut Sim::only(&["bing"]);
    sim.set("bing", Redirect("cn.bing.com"));
    assert_eq!([fresh(sim), fresh(sim)], [(3 * LATENCY, "bing"), (LATENCY, "bing")]);
    assert!(sim.sent[1..].iter().all(|sent| sent.url.starts_with("https://cn.bing.com/")));

    for (engine, host) in [("bing", "notbing.com"), ("serper", "eu.google.serper.dev")] {
        let sim = &mut Sim::only(&[engine]);
        assert_eq!((fresh(sim.set(engine, Redirect(host))).1, sim.sent.len()), ("nobody", 1));
    }
}

#[test]
fn the_cache_lasts_five_minutes_and_follows_the_settings() {
    let sim = &mut Sim::keyless();
    sim.search("harbour tides");
    sim.wait(299_000);
    let (took, answer) = sim.search(" harbour  tides ");
    assert!(took == 0 && answer.cached);
    sim.wait(1000);
    assert!(!sim.search("harbour tides").1.cached);
    sim.settings.order = vec!["tavily".into()];
    assert_eq!(sim.search("harbour tides").1.engine, Some("tavily"));
}

#[test]
fn twins_share_one_request_and_one_abort_does_not_fail_the_other() {
    let sim = &mut Sim::keyless();
    let (first, second) = (sim.start("harbour tides"), sim.start("harbour tides"));
    sim.abort(&first);
    sim.wait(5000);
    assert_eq!((sim.answers.keys().collect::<Vec<_>>(), sim.sent.len()), (vec![&second], 2));
}

#[test]
fn an_abort_stops_everything_and_blames_nobody() {
    let sim = &mut Sim::keyless();
    let caller = sim.set("bing", Hang).set("tavily", Hang).start("harbour tides");
    sim.wait(2000);
    sim.abort(&caller);
    assert!(sim.is_idle() && sim.answers.is_empty());
    sim.set("bing", Good(LATENCY)).asked();
    assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["bing"]));
}

#[test]
fn ten_queries_at_once_share_one_visit_and_are_paced() {
    for (engine, most_open, gap) in [("bing", 5, 0), ("duckduckgo", 1, 700)] {
        let sim = &mut Sim::only(&[engine]);
        (0..10).for_each(|at| drop(sim.start(&format!("harbour tides {at}"))));
        sim.wait(10_000);
        assert!(sim.answers.values().all(|(_, answer)| answer.engine == Some(engine)) && sim.answers.len() == 10);
        assert!(sim.sent.len() <= 11 && sim.sent.windows(2).all(|pair| pair[1].at - pair[0].at >= gap));
        // One more for the home page, which is still draining.
        assert!(sim.most_open <= most_open + 1);
    }
}

#[test]
fn ten_queries_at_once_all_move_on_from_a_hung_host() {
    let sim = &mut Sim::keyless();
    sim.set("bing", Hang).set("bing-rss", Hang);
    (0..10).for_each(|at| drop(sim.start(&format!("harbour tides {at}"))));
    sim.wait(2000);
    assert_eq!(sim.answers.len(), 10);
}

#[test]
fn a_reply_over_five_megabytes_is_refused_while_streaming() {
    let sim = &mut Sim::only(&["tavily"]);
    let answer = sim.set("tavily", Raw { body: vec![b' '; 6 << 20], chunk: 65_536 }).search("harbour tides").1;
    assert!(answer.error.unwrap().contains("over 5 MB"));
}

#[test]
fn an_empty_chain_says_what_to_enable() {
    assert!(Sim::only(&[]).try_start("harbour tides").unwrap_err().contains("search.engines.bing.enabled"));
}
