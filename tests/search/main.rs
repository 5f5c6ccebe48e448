//! Search, tested natively: the state machine on a simulated clock, and its settings through the core's calls.
#![cfg(not(target_arch = "wasm32"))]

mod choices;
mod gather;
mod keys;
mod properties;
mod ranking;
mod recognise;
mod sim;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
