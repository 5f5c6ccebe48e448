//! Keys in a search: which one is sent, and that none leaks.

use sextant::search::outcome::Outcome;

use crate::search::sim::Behaviour::*;
use crate::search::sim::{KNOWN, LATENCY, Sim, fresh, stored};

fn keys_sent(sim: &mut Sim) -> Vec<String> {
    let headers = sim.sent.drain(..).flat_map(|sent| sent.headers);
    headers.filter(|(name, _)| *name == "x-api-key").map(|(_, key)| key).collect()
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
fn the_next_key_is_used_when_one_is_refused_or_spent() {
    let sim = &mut Sim::only(&KNOWN);
    sim.keys.insert("SERPER_API_KEY".into(), stored("key-one, key-two，key-three,"));
    sim.set("serper", Then(vec![Status(403), Status(402), Good(LATENCY)]));
    assert_eq!(
        (fresh(sim), keys_sent(sim)),
        ((3 * LATENCY, "serper"), ["key-one", "key-two", "key-three"].map(String::from).into())
    );
    assert_eq!((fresh(sim).1, keys_sent(sim)), ("serper", vec!["key-three".into()]));

    sim.set("serper", Status(402));
    assert_eq!((fresh(sim).1, keys_sent(sim)), ("bing", vec!["key-three".into()]));
    assert_eq!((fresh(sim).1, keys_sent(sim)), ("bing", vec![]));
}

#[test]
fn an_outage_is_not_tried_again_with_each_key() {
    let sim = &mut Sim::only(&KNOWN);
    sim.keys.insert("SERPER_API_KEY".into(), stored("key-one,key-two"));
    sim.set("serper", Refuse);
    assert_eq!([fresh(sim).1, fresh(sim).1], ["bing", "bing"]);
    assert_eq!(keys_sent(sim), ["key-one"]);
}

#[test]
fn a_keyless_engine_that_refuses_has_no_bad_key() {
    let answer = Sim::only(&["tavily"]).set("tavily", Status(401)).search("harbour tides").1;
    assert_eq!(answer.attempts[0].outcome, Outcome::Blocked);
}

#[test]
fn no_query_carries_a_key_of_the_user_even_one_that_is_not_in_use() {
    let sim = &mut Sim::only(&["bing"]);
    sim.keys.insert("BRAVE_API_KEY".into(), stored("brave-first-key,brave-other-key"));
    sim.keys.insert("SEARXNG_LOGIN".into(), stored("li:searx-password"));
    sim.keys.insert("SEXTANT_PROXY".into(), stored("http://li:proxy-password@proxy.example:3128"));
    let answer = sim.search("harbour brave-other-key tides searx-password proxy-password").1;
    assert_eq!(answer.query, "harbour tides");
    assert!(answer.note.unwrap().en.contains("left out of the query"));
    assert!(sim.sent.iter().all(|sent| !sent.url.contains("-key") && !sent.url.contains("password")));
    assert!(sim.search("harbour tides").1.note.is_none(), "the note is not cached for another caller");
    assert!(sim.try_start("brave-first-key").unwrap_err().contains("was not sent"));
}
