//! The packages that a user has: where they are, what is approved, and how they are installed.

pub mod catalog;
pub mod choices;
pub mod history;
pub mod install;
pub mod keys;
pub mod ledger;
pub mod listed;
pub mod names;
pub mod settings;
pub mod shim;
pub mod switches;
pub mod texts;
pub mod view;

use std::collections::HashMap;

use self::settings::PluginSettings;
use crate::base::env::Env;
use crate::base::section::SectionHandle;

/// All the folders of packages, with the ledger that says what the user has chosen about each.
pub struct Store {
    pub env: Env,
    pub settings: SectionHandle<PluginSettings>,
    pub cache: catalog::Cache,
    /// The real folders of the sessions that this DSH has served, oldest first.
    pub projects: Vec<String>,
    /// The saved keys by their names in the credential store, once the shim has read them.
    pub keys: Option<HashMap<String, String>>,
    removed_keys: Vec<keys::RemovedKey>,
    has_lock: bool,
}

impl Store {
    pub fn new(env: Env, settings: SectionHandle<PluginSettings>) -> Self {
        let (cache, projects, keys, removed_keys) = Default::default();
        Self { env, settings, cache, projects, keys, removed_keys, has_lock: false }
    }
}
