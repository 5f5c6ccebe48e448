//! Questions that do not block the agent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bridge::Table;
use crate::settings::Section;

#[derive(Default)]
pub struct Questions {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct QuestionSettings {
    pub enabled: bool,
}

impl Default for QuestionSettings {
    fn default() -> Self {
        Self { enabled: true }
    }
}

impl Section for QuestionSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled"];
}

pub fn declare(_table: &mut impl Table) {}

pub fn findings(_app: &mut crate::app::App) -> Vec<crate::doctor::Finding> {
    Vec::new()
}
