//! The routes of the settings section, which the host shim answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::store::choices::{PluginApproval, PluginSwitch};
use super::store::install::place::UninstallRequest;
use super::store::install::{InstallPreview, InstallRequest, PluginChoice};
use super::store::keys::PluginKey;
use super::{PluginList, Plugins, SkillText, SkillTextRequest};
use crate::base::message::Message;
use crate::base::table::{Route, Table};

/// The list, and what only the host knows.
#[derive(Serialize, TS)]
struct PluginPage {
    #[serde(flatten)]
    list: PluginList,
    /// Differs whenever anything here may.
    revision: String,
    /// What runs our CLI in this profile; `null` in the desktop app, which has none.
    command: Option<String>,
    install: Option<InstallState>,
    /// How the last install or removal ended.
    outcome: Option<Message>,
}

/// The one install of this DSH, which every window shows. It is at work, or waits for a choice or a review.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
struct InstallState {
    /// The source as it was typed, or the package to update.
    label: String,
    progress: Option<InstallProgress>,
    /// The marketplace's list, which is returned to after each of its plugins.
    plugins: Option<Vec<PluginChoice>>,
    preview: Option<InstallPreview>,
    error: Option<Message>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields)]
struct InstallProgress {
    #[ts(type = "'download' | 'clone' | 'unpack' | 'copy'")]
    activity: String,
    /// Bytes of a download, otherwise files.
    done: u32,
    total: Option<u32>,
}

#[derive(Deserialize, TS)]
struct PluginRevision {
    #[allow(dead_code, reason = "the shim reads it")]
    seen: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[allow(dead_code, reason = "the shim reads it")]
#[ts(optional_fields)]
struct InstallChoice {
    /// Left out to go back to the list.
    plugin: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[allow(dead_code, reason = "the shim reads it")]
struct InstallConsent {
    /// Of the package that was shown.
    stamp: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[allow(dead_code, reason = "the shim reads it")]
struct ServerRestart {
    /// Its name in DSH.
    server: String,
}

pub fn declare(table: &mut impl Table<Plugins>) {
    let change = |action| Route::post(action).local_only();
    table.route::<(), PluginPage>(Route::get("plugins"));
    table.route::<PluginRevision, Option<PluginPage>>(Route::get("plugins.news"));
    table.route::<SkillTextRequest, SkillText>(Route::get("plugins.skill"));
    table.route::<PluginSwitch, PluginPage>(change("plugins.switch"));
    table.route::<PluginApproval, PluginPage>(change("plugins.approve"));
    table.route::<PluginKey, PluginPage>(change("plugins.key"));
    table.route::<ServerRestart, PluginPage>(change("plugins.restart"));
    table.route::<InstallRequest, PluginPage>(change("plugins.install"));
    table.route::<InstallChoice, PluginPage>(change("plugins.choose"));
    table.route::<InstallConsent, PluginPage>(change("plugins.commit"));
    table.route::<(), PluginPage>(change("plugins.cancel"));
    table.route::<UninstallRequest, PluginPage>(change("plugins.uninstall"));
}
