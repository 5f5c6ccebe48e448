//! Settings: defaults, then the row's `config`, then `settings.json`. Each feature defines its own section.

mod config;
mod edit;
mod layers;

pub use edit::{Mutation, Op, Writer};
pub use layers::{Layers, SettingsView};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::bridge::{Route, Table};
use crate::modes::ModeSettings;
use crate::plugins::PluginSettings;
use crate::questions::QuestionSettings;
use crate::search::SearchSettings;

/// One feature's part of the settings.
pub trait Section {
    /// The paths within the section that the page may write; `*` stands for any one name.
    const PAGE_WRITABLE: &[&str];

    /// Checks what the types cannot.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub search: SearchSettings,
    pub modes: ModeSettings,
    pub questions: QuestionSettings,
    pub plugins: PluginSettings,
}

impl Settings {
    fn from_tree(tree: Value) -> Result<Self, String> {
        let settings: Self = serde_json::from_value(tree).map_err(|why| why.to_string())?;
        settings.search.validate()?;
        settings.modes.validate()?;
        settings.questions.validate()?;
        settings.plugins.validate()?;
        Ok(settings)
    }

    fn page_writable(section: &str) -> &'static [&'static str] {
        match section {
            "search" => SearchSettings::PAGE_WRITABLE,
            "modes" => ModeSettings::PAGE_WRITABLE,
            "questions" => QuestionSettings::PAGE_WRITABLE,
            "plugins" => PluginSettings::PAGE_WRITABLE,
            _ => &[],
        }
    }
}

#[derive(Deserialize, TS)]
struct Draft {
    settings: Settings,
    ops: Vec<Op>,
}

pub fn declare(table: &mut impl Table) {
    table.route::<(), SettingsView>(Route::get("settings"));
    table.route::<Mutation, SettingsView>(Route::post("mutate").local_only());
    table.call("settings.get", |app, ()| Ok(app.settings_view().clone()));
    table.call("settings.mutate", |app, Mutation { revision, ops }| {
        app.edit_settings(Writer::Page, Some(revision), &ops)
    });
    table.call("config.get", config::get);
    table.call("config.set", config::set);
    // The page runs this before it sends a change: the host's own checks, with no round trip.
    table.call("settings.check", |_, Draft { settings, ops }| edit::preview(&settings, &ops));
}
