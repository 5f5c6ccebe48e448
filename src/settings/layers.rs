//! Lays the row's config and the saved file over the defaults. A bad value costs only itself.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Settings;
use crate::doctor::Finding;
use crate::store::{Loaded, Store};

pub(super) const FILE: &str = "settings.json";

/// The file holds only what the user changed, so later defaults and row edits still apply.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Saved {
    #[serde(default)]
    pub revision: u64,
    #[serde(flatten)]
    pub values: Map<String, Value>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct SettingsView {
    /// Goes back with the next change, which is refused if another came between.
    pub revision: u64,
    pub settings: Rc<Settings>,
    /// Values that were ignored, and why.
    pub problems: Vec<Finding>,
}

pub struct Layers {
    row: Value,
    /// The stamp of the file behind `view`; `None` before the first read.
    read_at: Option<Option<String>>,
    view: SettingsView,
}

impl Layers {
    pub fn new(row: Value) -> Self {
        Self { row, read_at: None, view: SettingsView::default() }
    }

    pub fn current(&mut self, store: &Store) -> &SettingsView {
        let stamp = Some(store.stamp(FILE));
        if stamp != self.read_at {
            self.view = self.read(store);
            self.read_at = stamp;
        }
        &self.view
    }

    fn read(&self, store: &Store) -> SettingsView {
        let unusable = |why: String| {
            // Half-saved edits must not undo choices such as "Bing only" in a running host.
            let mut view = if self.read_at.is_some() { self.view.clone() } else { self.resolve(Saved::default()) };
            view.revision = 0;
            view.problems =
                vec![Finding::error("settings", why, "Correct the file, or delete it to use the defaults.")];
            view
        };
        match store.load(FILE) {
            Ok(Loaded::Found(saved)) => self.resolve(saved),
            Ok(Loaded::Missing) => self.resolve(Saved::default()),
            Ok(Loaded::Damaged(why)) => unusable(format!("{} cannot be read: {why}.", store.path(FILE))),
            Err(error) => unusable(error.message),
        }
    }

    fn resolve(&self, saved: Saved) -> SettingsView {
        let mut tree = Value::Object(Map::new());
        let mut view = SettingsView { revision: saved.revision, ..SettingsView::default() };
        for (source, layer) in [("the row's config", &self.row), (FILE, &Value::Object(saved.values))] {
            for (path, value) in leaves(layer) {
                let with = |value: Value| {
                    let mut next = tree.clone();
                    set(&mut next, &path, value);
                    Settings::from_tree(next.clone()).map(|settings| (next, Rc::new(settings)))
                };
                match first_valid(value, with) {
                    Ok(valid) => (tree, view.settings) = valid,
                    Err(why) => view.problems.push(Finding::warning(
                        "settings",
                        format!("`{}` in {source} is ignored: {why}.", path.join(".")),
                        "Correct or remove it.",
                    )),
                }
            }
        }
        view
    }
}

/// What else may be meant by a value: `OFF` as `off` or as `false`, `"5"` or `5.0` as `5`.
fn readings(value: &Value) -> Vec<Value> {
    let tidy = |value: &Value| value.as_str().map_or(value.clone(), |text| text.trim().to_ascii_lowercase().into());
    let tidied = value.as_array().map_or_else(|| tidy(value), |items| items.iter().map(tidy).collect());
    let typed = match tidied.as_str() {
        Some("true" | "on" | "yes") => Some(true.into()),
        Some("false" | "off" | "no") => Some(false.into()),
        Some(text) => text.parse::<u64>().ok().map(Value::from),
        None => value.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0).map(|n| (n as u64).into()),
    };
    [tidied].into_iter().chain(typed).collect()
}

/// What `apply` makes of the first reading that it accepts, or why it refused the value as written.
pub(super) fn first_valid<T, E>(value: &Value, mut apply: impl FnMut(Value) -> Result<T, E>) -> Result<T, E> {
    apply(value.clone()).or_else(|why| readings(value).into_iter().find_map(|other| apply(other).ok()).ok_or(why))
}

/// Every value that is neither a mapping nor null, with its path.
fn leaves(value: &Value) -> Vec<(Vec<&str>, &Value)> {
    match value {
        Value::Null => Vec::new(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, child)| {
                leaves(child).into_iter().map(move |(path, leaf)| ([vec![key.as_str()], path].concat(), leaf))
            })
            .collect(),
        leaf => vec![(Vec::new(), leaf)],
    }
}

pub(super) fn set(tree: &mut Value, path: &[&str], value: Value) {
    let slot = path.iter().fold(tree, |node, key| {
        if !node.is_object() {
            *node = Value::Object(Map::new());
        }
        &mut node[*key]
    });
    *slot = value;
}
