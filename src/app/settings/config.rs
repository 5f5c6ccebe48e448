//! `dsh-sextant config`: settings by dotted path, with values as they are typed in a shell.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::layers::{first_valid, items, spelling};
use super::{Writer, messages};
use crate::app::App;
use crate::base::error::{Error, Result};
use crate::base::section::Op;

/// Our spelling of `path`, and the value in force there.
fn find(app: &App, path: &str) -> Result<(String, Value)> {
    let tree = app.settings.settings().full_tree();
    let names = spelling(&path.split_terminator('.').collect::<Vec<_>>(), &tree);
    let found = names.iter().try_fold(&tree, |node, key| node.get(key));
    Ok((names.join("."), found.cloned().ok_or_else(|| Error::invalid(messages::not_listed(path)))?))
}

/// The value in force at `path`; all of the settings for an empty one.
pub fn get(app: &mut App, path: String) -> Result<Value> {
    app.settings.require_known()?;
    Ok(find(app, &path)?.1)
}

#[derive(Deserialize, TS)]
pub struct Assignment {
    path: String,
    /// `null` removes the saved value.
    text: Option<String>,
}

/// JSON where it is JSON, else a list with commas or plain text.
fn typed(text: &str, current: &Value) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| if current.is_array() { items(text) } else { text.into() })
}

/// Saves a value, and returns the one then in force.
pub fn set(app: &mut App, Assignment { path, text }: Assignment) -> Result<Value> {
    let (path, current) = find(app, &path)?;
    let value = text.map_or(Value::Null, |text| typed(&text, &current));
    let before = app.settings.settings();
    let value = first_valid(&value, |value| {
        super::edit::check(&before, Writer::Owner, &[Op::new(&path, value.clone())]).map(|_| value)
    })?;
    if app.settings.save(Writer::Owner, None, &[Op::new(&path, value)])?.settings.plugins != before.plugins {
        app.plugins.settings_changed()?;
    }
    Ok(find(app, &path)?.1)
}
