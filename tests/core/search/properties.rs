use proptest::prelude::*;
use sextant::search::attempt::Role;
use sextant::search::outcome::Outcome;

use crate::search::sim::Behaviour::{self, *};
use crate::search::sim::{KNOWN, Sim, stored};

fn fault() -> impl Strategy<Value = Behaviour> {
    let statuses = [400, 403, 429, 500].map(Status);
    prop::sample::select([&[Decoy, Empty, Refuse, ProxyDown, Hang, Stall, RetryAfter("50")][..], &statuses].concat())
}

fn behaviour() -> impl Strategy<Value = Behaviour> {
    prop_oneof![3 => fault(), 2 => (1..12_000u64).prop_map(Good), 1 => Just(Doubtful), 1 => Just(Redirect("cn.bing.com"))]
}

#[derive(Debug, Clone)]
enum Action {
    Search(u8, &'static str),
    Abort(usize),
    Wait(u64),
    Change(&'static str, Behaviour),
}

fn action() -> impl Strategy<Value = Action> {
    let filters = prop::sample::select(&["", "after:2026", "site:tavily.example", "-site:bing.example"][..]);
    prop_oneof![
        5 => (0..6u8, filters).prop_map(|(topic, filter)| Action::Search(topic, filter)),
        1 => any::<usize>().prop_map(Action::Abort),
        3 => prop_oneof![0..2000u64, 0..200_000u64].prop_map(Action::Wait),
        3 => (prop::sample::select(&KNOWN[..]), behaviour()).prop_map(|(engine, behaviour)| Action::Change(engine, behaviour)),
    ]
}

fn sim(order: &[&'static str], behaviours: Vec<Behaviour>) -> Sim {
    let mut sim = Sim::only(order);
    sim.settings.order = order.iter().map(|id| id.to_string()).collect();
    for (engine, behaviour) in KNOWN.into_iter().zip(behaviours) {
        sim.set(engine, behaviour);
    }
    sim
}

fn order() -> impl Strategy<Value = Vec<&'static str>> {
    prop::sample::subsequence(&KNOWN[..], 1..=KNOWN.len()).prop_shuffle()
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    /// The simulation itself fails on a second answer, a stray cancel or a timer in the past.
    #[test]
    fn every_search_finishes_once_in_time_and_leaks_nothing(
        order in order(),
        behaviours in prop::collection::vec(behaviour(), KNOWN.len()),
        actions in prop::collection::vec(action(), 1..40),
        blend in 1..=3usize,
    ) {
        let mut sim = sim(&order, behaviours);
        sim.settings.blend = blend;
        sim.keys.insert("SERPER_API_KEY".into(), stored("first-secret,second-secret"));
        let mut callers: Vec<(u32, u64)> = Vec::new();
        for action in actions {
            match action {
                Action::Search(topic, filter) => callers.push((sim.start(&format!("harbour tides {topic} {filter}")), sim.now)),
                Action::Abort(pick) if !callers.is_empty() => sim.abort(callers.remove(pick % callers.len()).0),
                Action::Abort(_) => {}
                Action::Wait(ms) => sim.wait(ms),
                Action::Change(engine, behaviour) => drop(sim.set(engine, behaviour)),
            }
        }
        sim.wait(60_000);
        prop_assert!(sim.is_idle());
        for (caller, began) in callers {
            let (at, answer) = &sim.answers[&caller];
            prop_assert!(at - began <= sim.settings.timeouts.total);
            prop_assert!(!answer.attempts.is_empty());
            for attempt in &answer.attempts {
                prop_assert!(attempt.outcome != Outcome::Running);
                prop_assert!(attempt.role != Role::Hedge || !["serper", "browser"].contains(&attempt.engine));
                prop_assert!(attempt.outcome != Outcome::Decoy || answer.engine.as_deref() != Some(attempt.engine));
            }
        }
    }

    /// "In time" is generous here: the deadline leaves room for every other engine to time out first.
    #[test]
    fn succeeds_whenever_one_engine_works_whatever_came_before(
        order in order(),
        before in prop::collection::vec(behaviour(), KNOWN.len()),
        faults in prop::collection::vec(fault(), KNOWN.len()),
        (pick, latency, pause, blend) in (any::<usize>(), 1..5000u64, 0..400_000u64, 1..=3usize),
    ) {
        let mut sim = sim(&order, before);
        (sim.settings.timeouts.total, sim.settings.blend) = (90_000, blend);
        (0..3).for_each(|at| drop(sim.search(&format!("earlier search {at}"))));
        sim.wait(pause);
        for (engine, fault) in KNOWN.into_iter().zip(faults) {
            sim.set(engine, fault);
        }
        let answer = sim.set(order[pick % order.len()], Good(latency)).search("harbour tides").1;
        prop_assert!(!answer.sources.is_empty(), "{answer:#?}");
    }

    /// With the default order and timeouts, any working HTTP engine is reached.
    #[test]
    fn the_default_chain_reaches_any_working_engine(faults in prop::collection::vec(fault(), KNOWN.len()), pick in 1..5usize) {
        let mut sim = sim(&KNOWN[1..], faults);
        let answer = sim.set(KNOWN[pick], Good(300)).search("harbour tides").1;
        prop_assert!(!answer.sources.is_empty(), "{answer:#?}");
    }
}
