//! Visits to made-up sites, on a simulated clock.
#![cfg(not(target_arch = "wasm32"))]

mod cache;
mod downloads;
mod github;
mod pdf;
mod sim;
mod tries;
