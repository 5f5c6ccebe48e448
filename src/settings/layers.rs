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
                let mut next = tree.clone();
                set(&mut next, &path, value.clone());
                match Settings::from_tree(next.clone()) {
                    Ok(settings) => (tree, view.settings) = (next, Rc::new(settings)),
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
