//! Changes to the saved settings: who may make them, and whether the result is valid.

use serde_json::{Value, json};

use super::layers::set;
use super::{Settings, messages};
use crate::base::error::{Error, Result};
use crate::base::section::Op;

const MAX_DEPTH: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// Held to each section's allow-list.
    Page,
    /// The CLI, or Sextant itself.
    Owner,
}

fn page_may_write(path: &str) -> bool {
    let Some((section, rest)) = path.split_once('.') else { return false };
    Settings::page_writable(section).iter().any(|pattern| {
        pattern.split('.').count() == rest.split('.').count()
            && pattern.split('.').zip(rest.split('.')).all(|(want, have)| want == "*" || want == have)
    })
}

pub fn apply(op: &Op, tree: &mut Value) {
    let path: Vec<&str> = op.path.split('.').collect();
    if !op.value.is_null() {
        set(tree, &path, op.value.clone());
    } else if let Some((key, parents)) = path.split_last()
        && let Some(Value::Object(parent)) = parents.iter().try_fold(tree, |node, key| node.get_mut(key))
    {
        parent.shift_remove(*key);
    }
}

/// The settings as they would be after `ops`.
pub fn check(settings: &Settings, writer: Writer, ops: &[Op]) -> Result<Settings> {
    let mut tree = json!(settings);
    ops.iter().try_fold(settings.clone(), |_, op| {
        if op.path.split('.').count() > MAX_DEPTH || (writer == Writer::Page && !page_may_write(&op.path)) {
            return Err(Error::invalid(messages::not_from_here(&op.path)));
        }
        apply(op, &mut tree);
        Settings::from_tree(&tree).map_err(|why| match writer {
            // The page shows it under the field.
            Writer::Page => Error::invalid(why),
            Writer::Owner => Error::invalid(messages::refused(&op.path, why)),
        })
    })
}
