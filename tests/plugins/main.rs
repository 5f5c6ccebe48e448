//! Packages on the real disk, driven through the calls that the shims make.
#![cfg(all(unix, not(target_arch = "wasm32")))]

mod approvals;
mod conformance;
mod installs;
mod layouts;
mod servers;
mod sources;
mod stores;
mod support;
