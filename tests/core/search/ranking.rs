//! When a search has enough, and what it makes of pages that are doubtful, filtered or several.

use sextant::search::answer::Answer;
use sextant::search::outcome::Outcome;

use crate::search::sim::Behaviour::*;
use crate::search::sim::{LATENCY, Sim, fresh};

fn engines_of(answer: &Answer) -> Vec<&str> {
    let mut engines: Vec<&str> = answer.sources.iter().map(|row| row.engine.as_deref().unwrap()).collect();
    engines.sort();
    engines.dedup();
    engines
}

#[test]
fn a_doubtful_page_gets_a_second_opinion_from_another_host() {
    let sim = &mut Sim::keyless();
    let answer = sim.set("bing", Doubtful).search("harbour tides").1;
    assert_eq!((answer.engine.as_deref(), sim.asked()), (Some("tavily"), vec!["bing", "tavily"]));
    assert_eq!((answer.attempts[0].outcome, answer.note), (Outcome::Doubtful, None));
}

#[test]
fn doubt_that_two_services_share_ends_the_search_with_a_note_and_blames_nobody() {
    let sim = &mut Sim::only(&["bing", "bing-rss", "duckduckgo", "browser"]);
    sim.set("bing", Doubtful).set("duckduckgo", Doubtful);
    for _ in 0..4 {
        let answer = sim.search("harbour tides").1;
        assert_eq!((engines_of(&answer), sim.asked()), (vec!["bing", "duckduckgo"], vec!["bing", "duckduckgo"]));
        assert!(!answer.cached && answer.note.unwrap().en.contains("may not match"));
    }
}

#[test]
fn with_bing_only_a_doubtful_page_is_returned_and_never_starts_the_browser() {
    let sim = &mut Sim::keyless();
    sim.settings.bing_only = true;
    let answer = sim.set("bing", Doubtful).set("bing-rss", Status(500)).search("harbour tides").1;
    assert_eq!((answer.sources.len(), sim.asked()), (8, vec!["bing", "bing-rss"]));
}

#[test]
fn doubt_counts_once_a_search_and_only_when_another_did_better() {
    let sim = &mut Sim::only(&["bing", "bing-rss", "tavily"]);
    sim.set("bing", Doubtful).set("bing-rss", Doubtful).set("tavily", Good(3500));
    fresh(sim);
    assert_eq!(sim.asked(), ["bing", "tavily", "bing-rss"]);
    sim.set("tavily", Good(LATENCY));
    assert_eq!((fresh(sim).1, sim.asked()), ("tavily", vec!["bing", "tavily"]));
    fresh(sim);
    assert!(!sim.asked().contains(&"bing"), "twice in a row cools it");
}

#[test]
fn better_rows_are_waited_for_four_seconds_at_most() {
    let sim = &mut Sim::only(&["bing", "tavily"]);
    assert_eq!(fresh(sim.set("bing", Doubtful).set("tavily", Hang)), (2 * LATENCY + 4000, "bing"));
}

#[test]
fn a_blend_asks_that_many_services_at_once_and_replaces_one_that_fails() {
    let sim = &mut Sim::keyless();
    sim.settings.blend = 2;
    let (took, answer) = sim.search("harbour tides");
    assert_eq!((took, engines_of(&answer)), (2 * LATENCY, vec!["bing", "tavily"]));
    assert_eq!(sim.asked(), ["tavily", "bing"]);
    let answer = sim.set("tavily", Status(500)).search("harbour charts").1;
    assert_eq!(engines_of(&answer), ["bing", "duckduckgo"]);

    sim.settings.bing_only = true;
    sim.asked();
    assert_eq!((fresh(sim), sim.asked()), ((LATENCY, "bing"), vec!["bing"]));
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
fn blocked_sites_are_dropped_and_an_empty_answer_says_how_many_rows_went() {
    let sim = &mut Sim::only(&["bing", "tavily"]);
    sim.settings.blocked_sites = vec!["https://Bing.example/".into()];
    let answer = sim.search("harbour tides").1;
    assert_eq!((engines_of(&answer), answer.removed), (vec!["tavily"], 8));

    let answer = sim.search("harbour tides site:other.example").1;
    assert_eq!((answer.sources.len(), answer.removed, answer.error), (0, 16, None));
    assert!(answer.note.unwrap().en.contains("removed 16 results"));
}
