//! Visits to made-up sites, on a simulated clock.

mod cache;
mod downloads;
mod github;
mod pdf;
mod sim;
mod tries;
