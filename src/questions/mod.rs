//! Questions that do not block the agent.

mod arguments;
mod batch;
mod classifier;
mod delivery;
pub mod detect;
mod files;
mod inbox;
mod messages;
mod prompt;
mod prose;
mod question;
pub(crate) mod shim;
mod tools;

pub use question::{Question, QuestionOption};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::files::BatchFiles;
use crate::base::env::Env;
use crate::base::finding::Finding;
use crate::base::section::{Section, SectionHandle};
use crate::base::table::Table;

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

pub struct Questions {
    env: Env,
    settings: SectionHandle<QuestionSettings>,
    files: BatchFiles,
}

impl Questions {
    pub fn new(env: Env, settings: SectionHandle<QuestionSettings>) -> Self {
        Self { files: BatchFiles::new(env.clone()), env, settings }
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.files.findings()
    }
}

pub fn declare(table: &mut impl Table<Questions>) {
    tools::declare(table);
    prose::declare(table);
    inbox::declare(table);
    delivery::declare(table);
    table.call("questions.sweep", |questions, ()| questions.files.sweep());
}
