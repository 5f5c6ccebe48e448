//! Per-session search modes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bridge::Table;
use crate::settings::Section;

#[derive(Default)]
pub struct Modes {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ModeSettings {
    pub enabled: bool,
}

impl Default for ModeSettings {
    fn default() -> Self {
        Self { enabled: true }
    }
}

impl Section for ModeSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled"];
}

pub fn declare(_table: &mut impl Table) {}

pub fn findings(_app: &mut crate::app::App) -> Vec<crate::doctor::Finding> {
    Vec::new()
}
