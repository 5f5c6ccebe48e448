//! The core of dsh-sextant. It does no I/O and reads no clock: the time comes with each call,
//! and files go through the [`fs::Fs`] that the shim hands in.

pub mod app;
pub mod bridge;
pub mod doctor;
pub mod error;
pub mod fs;
pub mod modes;
pub mod patch;
pub mod plugins;
pub mod profile;
pub mod questions;
pub mod search;
pub mod settings;
pub mod store;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod yaml;
