//! The packages that a user has: where they are, what is approved, and how they are installed.

pub mod catalog;
pub mod choices;
pub mod history;
pub mod install;
pub mod keys;
pub mod ledger;
pub mod settings;
pub mod shim;
pub mod view;
