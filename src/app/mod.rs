//! Puts the features together: their settings, the table of calls and routes, and `doctor`.

mod calls;
mod doctor;
mod guard;
mod messages;
mod page;
mod profile;
mod routes;
pub mod settings;
pub mod shim;
pub mod typescript;

use std::rc::Rc;

use settings::SettingsFile;

use crate::base::env::{Env, Place};
use crate::base::finding::Finding;
use crate::base::fs::Fs;
use crate::modes::Modes;
use crate::network::Network;
use crate::plugins::Plugins;
use crate::questions::Questions;
use crate::reader::Reader;
use crate::search::Search;

/// All the state of one running Sextant.
pub struct App {
    pub env: Env,
    pub settings: Rc<SettingsFile>,
    /// What the shim has reported, for `doctor`.
    notices: Vec<Finding>,
    pub network: Network,
    pub reader: Reader,
    pub search: Search,
    pub modes: Modes,
    pub questions: Questions,
    pub plugins: Plugins,
}

impl App {
    /// Touches no file: each feature reads its state when first asked.
    pub fn new(fs: Rc<dyn Fs>, place: Place) -> Self {
        let env = Env::new(fs, place);
        let settings = Rc::new(SettingsFile::new(env.clone()));
        let reader = Reader::new(env.clone(), settings.clone());
        Self {
            network: Network::new(env.clone(), settings.clone()),
            search: Search::new(env.clone(), settings.clone(), reader.switches()),
            reader,
            modes: Modes::new(env.clone(), settings.clone(), settings.clone()),
            questions: Questions::new(env.clone(), settings.clone()),
            plugins: Plugins::new(env.clone(), settings.clone()),
            notices: Vec::new(),
            settings,
            env,
        }
    }
}
