//! The core of dsh-sextant. It does no I/O and reads no clock: the time comes with each call,
//! and files go through the [`base::fs::Fs`] that the shim hands in.
//!
//! Imports point one way: `wasm`, `app`, `modes`, `search`, `reader`, `base`. The other features see only `base`.

pub mod app;
pub mod base;
pub mod modes;
pub mod network;
pub mod plugins;
pub mod questions;
pub mod reader;
pub mod search;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
