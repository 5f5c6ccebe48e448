//! `dsh-sextant config`: settings by dotted path, with values as they are typed in a shell.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::layers::first_valid;
use super::{Op, Writer};
use crate::app::App;
use crate::error::{Error, Result};
use crate::plugins;
use crate::search::engines::ENGINES;

/// The value in force at `path`; all of the settings for an empty one.
pub fn get(app: &mut App, path: String) -> Result<Value> {
    let mut settings = (*app.settings()).clone();
    for engine in ENGINES {
        settings.search.engines.entry(engine.id.into()).or_default();
    }
    let tree = serde_json::to_value(settings)?;
    let found = path.split_terminator('.').try_fold(&tree, |node, key| node.get(key));
    found.cloned().ok_or_else(|| Error::invalid(format!("there is no setting `{path}`; `config get` lists them all")))
}

#[derive(Deserialize, TS)]
pub struct Assignment {
    path: String,
    /// `null` removes the saved value.
    text: Option<String>,
}

/// JSON where it is JSON, else a list with commas or plain text.
fn typed(text: &str, current: &Value) -> Value {
    serde_json::from_slice(text.as_bytes()).unwrap_or_else(|_| match current {
        Value::Array(_) => text.split([',', '，']).map(str::trim).filter(|item| !item.is_empty()).collect(),
        _ => text.into(),
    })
}

/// Saves a value, and returns the one then in force.
pub fn set(app: &mut App, Assignment { path, text }: Assignment) -> Result<Value> {
    let current = get(app, path.clone())?;
    let value = text.map_or(Value::Null, |text| typed(&text, &current));
    first_valid(&value, |value| app.edit_settings(Writer::Owner, None, &[Op::new(&path, value)]))?;
    if path.split('.').next() == Some("plugins") {
        plugins::settings_changed(app)?;
    }
    get(app, path)
}
