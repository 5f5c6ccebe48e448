//! All the state of one running Sextant.

use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::doctor::Finding;
use crate::fs::Fs;
use crate::modes::Modes;
use crate::plugins::Plugins;
use crate::questions::Questions;
use crate::search::Searcher;
use crate::settings::{Layers, Settings, SettingsView};
use crate::store::Store;

/// Where Sextant runs.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Place {
    pub dsh_home: String,
    pub user_home: String,
    pub cwd: String,
    /// Node's `process.platform`.
    pub platform: String,
    pub env: HashMap<String, String>,
    /// Whether the process runs as root.
    pub root: bool,
    /// The `config` of our Cordis row.
    #[ts(type = "unknown")]
    pub row_config: Value,
}

impl Place {
    /// An environment variable that is set and not blank. Windows ignores the case of names, and proxy variables come in both.
    pub fn var(&self, name: &str) -> Option<&str> {
        let mut found = self.env.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        found.find_map(|(_, value)| Some(value.trim()).filter(|value| !value.is_empty()))
    }
}

pub struct App {
    pub place: Place,
    pub fs: Rc<dyn Fs>,
    pub store: Store,
    /// The time of the call in progress, in milliseconds since 1970. It never goes back.
    pub now: u64,
    pub notices: Vec<Finding>,
    pub layers: Layers,
    pub search: Searcher,
    pub modes: Modes,
    pub questions: Questions,
    pub plugins: Plugins,
}

impl App {
    /// Touches no file: each feature reads its state when first asked.
    pub fn new(fs: Rc<dyn Fs>, place: Place) -> Self {
        Self {
            store: Store { fs: fs.clone(), dir: format!("{}/sextant", place.dsh_home) },
            layers: Layers::new(place.row_config.clone()),
            place,
            fs,
            now: 0,
            notices: Vec::new(),
            search: Default::default(),
            modes: Default::default(),
            questions: Default::default(),
            plugins: Default::default(),
        }
    }

    /// The settings in force, read again if any process has changed the file.
    pub fn settings(&mut self) -> Rc<Settings> {
        self.settings_view().settings.clone()
    }

    pub fn settings_view(&mut self) -> &SettingsView {
        self.layers.current(&self.store)
    }
}
