//! What the CLI reads from DSH's own files, there being no host to ask: our row's config, and stored keys.

use std::collections::HashMap;

use serde_json::Value;

use super::{App, messages};
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::table::Table;
use crate::base::{patch, yaml};

/// `Null` for a missing file. One that cannot be read is reported by line only, as it may hold secrets.
fn read_yaml(app: &mut App, name: &str) -> Result<Value, Message> {
    let path = format!("{}/{name}", app.env.place.dsh_home);
    let why = match app.env.fs.read(&path).map(|bytes| yaml::parse(&String::from_utf8_lossy(&bytes))) {
        Ok(Ok(value)) => return Ok(value),
        Err(error) if error.is_missing() => return Ok(Value::Null),
        Err(error) => Message::verbatim(error.message),
        Ok(Err(error)) => messages::not_yaml(error.line),
    };
    let problem = messages::unreadable(path, why);
    app.notices.push(Finding::error("dsh", problem.clone(), messages::dsh_needs_it()));
    Err(problem)
}

/// The config of our row from the profile's patch and then the home's. As in DSH, the last one replaces the rest.
fn row_config(app: &mut App, profile: &str) -> Result<Value, Message> {
    let patches =
        [read_yaml(app, &format!("profiles/{profile}/cordis.patch.yml"))?, read_yaml(app, "cordis.patch.yml")?];
    Ok(patches.iter().rev().find_map(patch::our_config).cloned().unwrap_or_default())
}

/// Takes the row's config from `profile`, or else from the profile in use.
fn adopt(app: &mut App, profile: Option<String>) -> Result<()> {
    let slashed = |path: &str| path.replace('\\', "/");
    let (cwd, profiles) = (slashed(&app.env.place.cwd), format!("{}/profiles/", slashed(&app.env.place.dsh_home)));
    let is_missing = |name: &&String| !matches!(app.env.fs.stat(&format!("{profiles}{name}")), Ok(Some(_)));
    if let Some(name) = profile.as_ref().filter(is_missing) {
        return Err(Error::invalid(messages::no_profile(name, profiles)));
    }
    // `dsh plugin --profile NAME exec` runs us in that profile's folder.
    let current = cwd.strip_prefix(&profiles).and_then(|rest| rest.split('/').next());
    let profile = profile.as_deref().or(current).unwrap_or("web");
    let row = row_config(app, profile);
    app.settings.set_row(row);
    Ok(())
}

/// DSH's stored keys by name: a flat mapping in 0.1.0, under `refs` later.
fn stored_keys(app: &mut App) -> HashMap<String, String> {
    let document = read_yaml(app, ".credentials.yaml").unwrap_or_default();
    let keys = document.get("refs").unwrap_or(&document).as_object().into_iter().flatten();
    keys.filter_map(|(name, value)| Some((name.clone(), value.as_str()?.into()))).collect()
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.call("profile.adopt", adopt);
    table.call("profile.keys", |app, ()| Ok(stored_keys(app)));
}
