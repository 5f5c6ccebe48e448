//! Web search.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bridge::Table;
use crate::settings::Section;

#[derive(Default)]
pub struct Searcher {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchSettings {
    pub enabled: bool,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self { enabled: true }
    }
}

impl Section for SearchSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled"];
}

pub fn declare(_table: &mut impl Table) {}
