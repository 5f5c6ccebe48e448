//! The core's tests, as one program, since each more would be linked anew. `cargo test search::` runs one part.
#![cfg(not(target_arch = "wasm32"))]

mod engines;
mod imports;
mod passages;
mod patch;
#[cfg(unix)]
mod plugins;
mod prose;
mod questions;
mod reader;
mod relevance;
mod search;
mod settings;
mod view;
mod visit;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
