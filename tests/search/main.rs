//! Search, tested natively: queries, readers, the decoy check, and the chain on a simulated clock.
#![cfg(not(target_arch = "wasm32"))]

mod chain;
mod chain_properties;
mod sim;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
