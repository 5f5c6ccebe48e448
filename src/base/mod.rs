//! What every feature builds on. Nothing here knows of a feature.

pub mod address;
pub mod browser;
pub mod date;
pub mod env;
pub mod error;
pub mod fields;
pub mod finding;
pub mod fs;
pub mod message;
mod messages;
pub mod patch;
pub mod request;
pub mod secrets;
pub mod section;
pub mod store;
pub mod table;
pub mod terms;
pub mod text;
pub mod typed;
pub mod yaml;
