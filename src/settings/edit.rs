//! Changes to the saved settings: the allow-list, validation and the revision check.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::layers::{FILE, Saved, set};
use super::{Settings, SettingsView};
use crate::app::App;
use crate::error::{Error, Result};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Op {
    /// Dotted, such as `search.maxResults`.
    pub path: String,
    /// `null` removes the saved value.
    #[ts(type = "unknown")]
    pub value: Value,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Mutation {
    pub revision: u64,
    pub ops: Vec<Op>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// Held to each section's allow-list.
    Page,
    /// The CLI, or Sextant itself.
    Owner,
}

impl Op {
    pub fn new(path: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { path: path.into(), value: value.into() }
    }

    fn page_may_write(&self) -> bool {
        let Some((section, rest)) = self.path.split_once('.') else { return false };
        Settings::page_writable(section).iter().any(|pattern| {
            pattern.split('.').count() == rest.split('.').count()
                && pattern.split('.').zip(rest.split('.')).all(|(want, have)| want == "*" || want == have)
        })
    }

    fn apply(&self, tree: &mut Value) {
        let path: Vec<&str> = self.path.split('.').collect();
        if !self.value.is_null() {
            set(tree, &path, self.value.clone());
        } else if let Some((key, parents)) = path.split_last()
            && let Some(Value::Object(parent)) = parents.iter().try_fold(tree, |node, key| node.get_mut(key))
        {
            parent.shift_remove(*key);
        }
    }
}

fn check(settings: &Settings, writer: Writer, ops: &[Op]) -> Result<Settings> {
    let mut tree = serde_json::to_value(settings)?;
    ops.iter().try_fold(settings.clone(), |_, op| {
        if op.path.split('.').count() > 8 || (writer == Writer::Page && !op.page_may_write()) {
            return Err(Error::invalid(format!("`{}` cannot be changed from here", op.path)));
        }
        op.apply(&mut tree);
        Settings::from_tree(tree.clone()).map_err(|why| Error::invalid(format!("`{}`: {why}", op.path)))
    })
}

/// The settings as they would be after the page's `ops`.
pub(super) fn preview(settings: &Settings, ops: &[Op]) -> Result<Settings> {
    check(settings, Writer::Page, ops)
}

impl App {
    /// Saves all of `ops` or none. With a `revision`, refuses if the file has changed since.
    pub fn edit_settings(&mut self, writer: Writer, revision: Option<u64>, ops: &[Op]) -> Result<SettingsView> {
        check(&self.settings(), writer, ops)?;
        self.store.update(FILE, self.now, |saved: &mut Saved| {
            if revision.is_some_and(|seen| seen != saved.revision) {
                return Err(Error::new(409, "STALE_REVISION", "the settings were changed elsewhere; read them again"));
            }
            let mut tree = Value::Object(std::mem::take(&mut saved.values));
            ops.iter().for_each(|op| op.apply(&mut tree));
            saved.values = serde_json::from_value(tree)?;
            saved.revision += 1;
            Ok(())
        })?;
        Ok(self.settings_view().clone())
    }
}
