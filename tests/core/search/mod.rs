//! Search, tested natively: the state machine on a simulated clock, and its settings through the core's calls.

mod choices;
mod gather;
mod keys;
mod properties;
mod ranking;
mod recognise;
mod sim;
