//! Agent Plugins packages.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bridge::Table;
use crate::settings::Section;

#[derive(Default)]
pub struct Plugins {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PluginSettings {
    pub enabled: bool,
}

impl Default for PluginSettings {
    fn default() -> Self {
        Self { enabled: true }
    }
}

impl Section for PluginSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled"];
}

pub fn declare(_table: &mut impl Table) {}

pub fn findings(_app: &mut crate::app::App, _fix: bool) -> Vec<crate::doctor::Finding> {
    Vec::new()
}

/// Brings the managed patch in line with the settings, so that a change takes effect with no host running.
pub fn settings_changed(_app: &mut crate::app::App) -> crate::error::Result<()> {
    Ok(())
}
