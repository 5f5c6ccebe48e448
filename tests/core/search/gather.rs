//! Whom a search asks and when, and what it holds against them.

use serde_json::json;
use sextant::search::attempt::Role;
use sextant::search::outcome::Outcome;

use crate::search::sim::Behaviour::{self, *};
use crate::search::sim::{KNOWN, LATENCY, Sim, fresh};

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
    assert_ne!(answer.attempts[0].outcome, Outcome::Running, "a finished search shows nothing as still being asked");
    sim.wait(1000);
    assert_eq!(fresh(sim), (LATENCY, "bing"));
}

/// In round trips. A first search includes Bing's home page.
#[test]
fn a_broken_bing_delays_only_the_first_search() {
    let hedge = 1000;
    let cases =
        [(Hang, hedge + LATENCY), (RetryAfter("50"), 3 * LATENCY), (Status(403), 4 * LATENCY), (Decoy, 4 * LATENCY)];
    for (fault, first) in cases {
        let sim = &mut Sim::keyless();
        sim.set("bing", fault.clone()).set("bing-rss", fault.clone());
        let times = [(); 6].map(|()| fresh(sim).0);
        assert_eq!(times, [first, LATENCY, LATENCY, LATENCY, LATENCY, LATENCY], "{fault:?}");
    }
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
    assert_eq!((took, answer.engine.as_deref(), answer.degraded), (8000, Some("tavily"), false));
    assert_eq!(sim.asked(), ["tavily", "bing"]);

    let (_, answer) = sim.set("tavily", Hang).search("harbour charts after:2026");
    assert_eq!((answer.engine.as_deref(), answer.degraded), (Some("bing"), true));
    assert!(answer.note.unwrap().en.contains("date filter was not applied"));
}

#[test]
fn the_users_own_instance_settles_a_search_with_a_date_filter() {
    let mut sim = Sim::only(&["searxng", "tavily"]);
    sim.settings.engines.get_mut("searxng").unwrap().base_url = Some("https://searxng.example".into());
    let rows: Vec<_> = (0..5)
        .map(|n| serde_json::json!({ "title": "Tide tables", "url": format!("https://s{n}.example/") }))
        .collect();
    sim.set("searxng", raw(serde_json::json!({ "results": rows })));
    assert!(sim.search("tide tables after:2026").1.degraded);
    assert_eq!(sim.asked(), ["searxng"]);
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
    assert!(answer.sources.is_empty() && answer.error.unwrap().en.contains("did not answer the query"));
    sim.settings.engines.remove("tavily");
    assert_eq!(sim.search("harbour tides").1.engine.as_deref(), Some("tavily"));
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
    assert_eq!(sim.search("harbour tides").1.engine.as_deref(), Some("tavily"));
}

#[test]
fn twins_share_one_request_and_one_abort_does_not_fail_the_other() {
    let sim = &mut Sim::keyless();
    let (first, second) = (sim.start("harbour tides"), sim.start("harbour tides"));
    sim.abort(first);
    sim.wait(5000);
    assert_eq!((sim.answers.keys().collect::<Vec<_>>(), sim.sent.len()), (vec![&second], 2));
}

#[test]
fn an_abort_stops_everything_and_blames_nobody() {
    let sim = &mut Sim::keyless();
    let caller = sim.set("bing", Hang).set("tavily", Hang).start("harbour tides");
    sim.wait(2000);
    sim.abort(caller);
    assert!(sim.is_idle() && sim.answers.is_empty());
    sim.set("bing", Good(LATENCY)).asked();
    assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["bing"]));
}

#[test]
fn ten_queries_at_once_share_one_visit_and_are_paced() {
    for (engine, most_open, gap) in [("bing", 5, 0), ("duckduckgo", 1, 700)] {
        let sim = &mut Sim::only(&[engine]);
        (0..10).for_each(|at| _ = sim.start(&format!("harbour tides {at}")));
        sim.wait(10_000);
        assert!(
            sim.answers.values().all(|(_, answer)| answer.engine.as_deref() == Some(engine)) && sim.answers.len() == 10
        );
        assert!(sim.sent.len() <= 11 && sim.sent.windows(2).all(|pair| pair[1].at - pair[0].at >= gap));
        // One more for the home page, which is still draining.
        assert!(sim.most_open <= most_open + 1);
    }
}

#[test]
fn ten_queries_at_once_all_move_on_from_a_hung_host() {
    let sim = &mut Sim::keyless();
    sim.set("bing", Hang).set("bing-rss", Hang);
    (0..10).for_each(|at| _ = sim.start(&format!("harbour tides {at}")));
    sim.wait(2000);
    assert_eq!(sim.answers.len(), 10);
}

#[test]
fn a_reply_over_five_megabytes_is_refused_while_streaming() {
    let sim = &mut Sim::only(&["tavily"]);
    let answer = sim.set("tavily", Raw { body: vec![b' '; 6 << 20], chunk: 65_536 }).search("harbour tides").1;
    assert!(answer.error.unwrap().en.contains("over 5 MB"));
}

#[test]
fn an_empty_chain_says_what_to_enable() {
    assert!(Sim::only(&[]).try_start("harbour tides").unwrap_err().contains("search.engines.bing.enabled"));
}

#[test]
fn a_proxy_that_is_down_is_named_once_and_cools_nobody() {
    let sim = &mut Sim::keyless();
    for engine in KNOWN {
        sim.set(engine, ProxyDown);
    }
    for _ in 0..3 {
        assert_eq!(sim.search("harbour tides").1.error.unwrap().en, "the proxy proxy.example is down");
    }
    let error = sim.set("tavily", Status(500)).search("harbour tides").1.error.unwrap().en;
    assert!(error.contains("- tavily: the service failed") && error.matches("proxy.example").count() == 1, "{error}");
    sim.set("bing", Good(LATENCY)).asked();
    assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["bing"]));
}

#[test]
fn a_search_under_way_sends_nothing_more_to_an_engine_that_is_switched_off() {
    let sim = &mut Sim::only(&["bing", "tavily"]);
    let caller = sim.set("bing", Hang).start("harbour tides");
    sim.wait(500);
    sim.settings.bing_only = true;
    sim.wait(30_000);
    assert!(sim.answers[&caller].1.error.is_some() && !sim.asked().contains(&"tavily"));
}

fn raw(body: serde_json::Value) -> Behaviour {
    Raw { body: body.to_string().into_bytes(), chunk: 64 }
}

fn questions(backoff: Option<u64>) -> Behaviour {
    let question = json!({
        "question_id": 1, "accepted_answer_id": 2, "answer_count": 1,
        "title": "Harbour tides", "link": "https://stackoverflow.com/questions/1", "body": "<p>When?</p>",
    });
    raw(json!({ "items": [question], "backoff": backoff }))
}

#[test]
fn an_engine_for_one_site_is_asked_only_for_it_and_first_and_may_find_nothing() {
    let sim = &mut Sim::only(&["bing", "stackexchange"]);
    assert_eq!((fresh(sim).1, sim.asked()), ("bing", vec!["bing"]));
    sim.set("stackexchange", raw(json!({ "items": [] }))).set("bing", Rows(vec!["https://stackoverflow.com/q/1"]));
    for at in 0..4 {
        let answer = sim.search(&format!("harbour tides site:stackoverflow.com {}", "tides ".repeat(at))).1;
        assert_eq!((answer.attempts[0].role, sim.asked()), (Role::Turn, vec!["stackexchange", "bing"]));
    }
}

#[test]
fn a_follow_up_adds_to_the_rows_and_its_failure_costs_none_of_them() {
    let answers =
        raw(json!({ "items": [{ "answer_id": 2, "question_id": 1, "is_accepted": true, "body": "<p>At dawn.</p>" }] }));
    for (follow_up, has_answer) in [(answers, true), (Refuse, false), (Status(500), false), (Hang, false)] {
        let sim = &mut Sim::only(&["stackexchange"]);
        let answer = sim
            .set("stackexchange", Then(vec![questions(None), follow_up]))
            .search("harbour tides site:stackoverflow.com")
            .1;
        assert_eq!((answer.sources.len(), format!("{answer:?}").contains("At dawn")), (1, has_answer));
    }
}

#[test]
fn an_engine_that_asks_for_a_pause_gets_it() {
    let sim = &mut Sim::only(&["bing", "stackexchange"]);
    sim.set("stackexchange", questions(Some(10))).set("bing", Rows(vec!["https://stackoverflow.com/q/1"]));
    let who = |sim: &mut Sim, words: &str| sim.search(&format!("{words} site:stackoverflow.com")).1.engine.unwrap();
    assert_eq!([who(sim, "harbour tides"), who(sim, "tides harbour")], ["stackexchange", "bing"]);
    sim.wait(10_000);
    assert_eq!(who(sim, "harbour tide"), "stackexchange");
}
