//! Settings: defaults, then the row's `config`, then `settings.json`. Each feature defines its own section.

mod config;
mod document;
mod edit;
mod file;
mod layers;
mod lists;
mod messages;
mod sections;
mod upgrade;

pub use edit::Writer;
pub use file::SettingsFile;
pub use layers::SettingsView;
pub use sections::Settings;
use serde::Deserialize;
use ts_rs::TS;

use super::App;
use crate::base::section::Op;
use crate::base::table::{Route, Table};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Mutation {
    revision: u64,
    ops: Vec<Op>,
}

#[derive(Deserialize, TS)]
struct Draft {
    settings: Settings,
    ops: Vec<Op>,
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.route::<(), SettingsView>(Route::get("settings"));
    table.route::<Mutation, SettingsView>(Route::post("mutate").local_only());
    table.route::<(), Option<String>>(Route::post("settings.reset").local_only());
    // Before anything else touches the state folder. If it cannot be saved, the migration holds in memory.
    table.call("settings.upgrade", |app, ()| Ok(app.settings.upgrade().is_ok()));
    // For the CLI, which leaves a new home as it is unless the command saves something: before the command, and after.
    table.call("settings.upgradeIfUsed", |app, ()| Ok(app.settings.upgrade_if_used().is_ok()));
    table.call("settings.get", |app, ()| Ok(app.settings.view()));
    table.call("settings.mutate", |app, Mutation { revision, ops }| {
        app.settings.save(Writer::Page, Some(revision), &ops)
    });
    table.call("settings.reset", |app, ()| app.settings.reset());
    table.call("config.get", config::get);
    table.call("config.set", config::set);
    // The page runs this before it sends a change: the host's own checks, with no round trip.
    table.call("settings.check", |_, Draft { settings, ops }| edit::check(&settings, Writer::Page, &ops));
}
