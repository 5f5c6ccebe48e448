//! One feature's part of the settings, and the feature's way to it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::error::Result;
use super::message::Message;

pub trait Section {
    /// The paths within the section that the page may write; `*` stands for any one name.
    const PAGE_WRITABLE: &[&str];

    /// Checks what the types cannot.
    fn validate(&self) -> Result<(), Message> {
        Ok(())
    }

    /// What a bad value at `path` within the section is taken to mean. The path is empty if the whole section is bad.
    fn stricter(_path: &[&str]) -> Stricter {
        Stricter::Off
    }
}

/// The meaning of a value that cannot be understood. It never allows more than the user may have meant.
#[derive(Debug, Clone, PartialEq)]
pub enum Stricter {
    /// `false`, if the path is a switch or has an `enabled` one. Anything else keeps its default.
    Off,
    /// This value.
    Is(Value),
    /// No value is safe, so nothing is sent until it is corrected.
    Halt,
}

/// A change to the saved settings.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Op {
    /// Dotted, such as `search.maxResults`.
    pub path: String,
    /// `null` removes the saved value.
    #[ts(type = "unknown")]
    pub value: Value,
}

impl Op {
    pub fn new(path: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { path: path.into(), value: value.into() }
    }
}

pub trait SectionAccess<S> {
    /// The section in force, read again if any process has changed the file.
    fn get(&self) -> Rc<S>;

    /// Fails, naming the file and the line, while the user's choices are not known. [`Self::get`] then gives defaults that
    /// the user may have forbidden, so nothing may be sent or started.
    fn usable(&self) -> Result<()>;

    /// Saves all of `ops` or none.
    fn edit(&self, ops: &[Op]) -> Result<()>;

    /// The section as our Cordis row gives it.
    fn row(&self) -> Value;

    /// The section as it would be if the row gave `section`.
    fn under_row(&self, section: &Value) -> Rc<S>;
}

pub type SectionHandle<S> = Rc<dyn SectionAccess<S>>;
