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
    /// Also show an open batch as DSH's own question card, which replaces the composer.
    pub native_card: bool,
    /// Open a batch for a question that the agent asks in prose.
    pub detect: bool,
    pub classifier: Classifier,
}

/// What decides whether prose holds a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Classifier {
    Rules,
    /// The rules, checked by the session's own model.
    Model,
}

impl Default for QuestionSettings {
    fn default() -> Self {
        Self { enabled: true, native_card: false, detect: true, classifier: Classifier::Rules }
    }
}

impl Section for QuestionSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "nativeCard", "detect", "classifier"];
}

pub fn declare(_table: &mut impl Table) {}

pub fn findings(_app: &mut crate::app::App) -> Vec<crate::doctor::Finding> {
    Vec::new()
}
