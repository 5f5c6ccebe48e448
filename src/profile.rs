//! What the CLI reads from DSH's own files, there being no host to ask: our row's config, and stored keys.

use std::collections::HashMap;

use serde_json::Value;

use crate::app::App;
use crate::bridge::Table;
use crate::doctor::Finding;
use crate::error::{Error, Result};
use crate::settings::Layers;
use crate::yaml;

/// `Null` for a missing file. One that cannot be read is reported by line only, as it may hold secrets.
fn read_yaml(app: &mut App, name: &str) -> Value {
    let path = format!("{}/{name}", app.place.dsh_home);
    let why = match app.fs.read(&path).map(|bytes| yaml::parse(&String::from_utf8_lossy(&bytes))) {
        Ok(Ok(value)) => return value,
        Err(error) if error.is_missing() => return Value::Null,
        Err(error) => error.message,
        Ok(Err(error)) => format!("it is not valid YAML at line {}", error.line),
    };
    app.notices.push(Finding::error(
        "dsh",
        format!("{path} cannot be read: {why}."),
        "Correct it; DSH does not start without.",
    ));
    Value::Null
}

/// Takes the config of our row from the profile's patch and then the home's. As in DSH, the last one replaces the rest.
fn adopt_row(app: &mut App, profile: Option<String>) -> Result<()> {
    let slashed = |path: &str| path.replace('\\', "/");
    let (cwd, profiles) = (slashed(&app.place.cwd), format!("{}/profiles/", slashed(&app.place.dsh_home)));
    if let Some(name) =
        profile.as_ref().filter(|name| !matches!(app.fs.stat(&format!("{profiles}{name}")), Ok(Some(_))))
    {
        return Err(Error::invalid(format!("there is no profile `{name}` in {profiles}")));
    }
    // `dsh plugin --profile NAME exec` runs us in that profile's folder.
    let current = cwd.strip_prefix(&profiles).and_then(|rest| rest.split('/').next());
    let profile = profile.as_deref().or(current).unwrap_or("web");
    let patches = [read_yaml(app, &format!("profiles/{profile}/cordis.patch.yml")), read_yaml(app, "cordis.patch.yml")];
    let rows = patches.iter().filter_map(Value::as_array).flatten();
    let config = rows.filter(|row| row["id"] == "sextant").filter_map(|row| row.get("config")).next_back();
    app.place.row_config = config.cloned().unwrap_or_default();
    app.layers = Layers::new(app.place.row_config.clone());
    Ok(())
}

/// DSH's stored keys by name: a flat mapping in 0.1.0, under `refs` later.
fn stored_keys(app: &mut App) -> HashMap<String, String> {
    let document = read_yaml(app, ".credentials.yaml");
    let keys = document.get("refs").unwrap_or(&document).as_object().into_iter().flatten();
    keys.filter_map(|(name, value)| Some((name.clone(), value.as_str()?.into()))).collect()
}

pub fn declare(table: &mut impl Table) {
    table.call("profile.adopt", adopt_row);
    table.call("profile.keys", |app, ()| Ok(stored_keys(app)));
}
