//! Packages on the real disk, driven through the calls that the shims make.

mod approvals;
mod conformance;
mod installs;
mod layouts;
mod servers;
mod session;
mod sources;
mod stores;
mod support;
