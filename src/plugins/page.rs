//! The routes of the settings section, which the host shim answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::store::choices::{PluginApproval, PluginSwitch};
use super::store::install::{InstallOutcome, InstallRequest, InstallState, Installer, UninstallRequest};
use super::store::keys::PluginKey;
use super::store::texts::{DiffRequest, PackageText, TextRequest};
use super::{PluginList, Plugins};
use crate::base::message::Message;
use crate::base::table::{Route, Table};

#[derive(Serialize, TS)]
struct PluginPage {
    #[serde(flatten)]
    list: PluginList,
    #[serde(flatten)]
    installs: PluginInstalls,
    /// Differs whenever anything here may.
    revision: String,
    /// What runs our CLI in this profile; `null` in the desktop app, which has none.
    command: Option<String>,
}

#[derive(Serialize, TS)]
struct PluginInstalls {
    install: Option<InstallState>,
    /// How the last install or removal ended, or each update of all.
    outcomes: Vec<InstallOutcome>,
    /// All of them in words.
    outcome: Option<Message>,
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
struct InstallVerdict {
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

fn installs(installer: &Installer) -> PluginInstalls {
    let outcomes = installer.outcomes().to_vec();
    let outcome = match &outcomes[..] {
        [] => None,
        [one] => Some(one.said.clone()),
        all => Some(Message::join(all.iter().map(|outcome| &outcome.said), "\n", "\n")),
    };
    PluginInstalls { install: installer.state(), outcomes, outcome }
}

pub fn declare(table: &mut impl Table<Plugins>) {
    table.call("plugins.installs", |plugins, ()| Ok(installs(&plugins.installer)));

    let change = |action| Route::post(action).local_only();
    table.route::<(), PluginPage>(Route::get("plugins"));
    table.route::<PluginRevision, Option<PluginPage>>(Route::get("plugins.news"));
    table.route::<TextRequest, PackageText>(Route::get("plugins.skill"));
    table.route::<DiffRequest, PackageText>(Route::get("plugins.diff").local_only());
    table.route::<PluginSwitch, PluginPage>(change("plugins.switch"));
    table.route::<PluginApproval, PluginPage>(change("plugins.approve"));
    table.route::<PluginKey, PluginPage>(change("plugins.key"));
    table.route::<ServerRestart, PluginPage>(change("plugins.restart"));
    table.route::<InstallRequest, PluginPage>(change("plugins.install"));
    table.route::<(), PluginPage>(change("plugins.updateAll"));
    table.route::<InstallChoice, PluginPage>(change("plugins.choose"));
    table.route::<InstallVerdict, PluginPage>(change("plugins.commit"));
    table.route::<InstallVerdict, PluginPage>(change("plugins.skip"));
    table.route::<(), PluginPage>(change("plugins.cancel"));
    table.route::<UninstallRequest, PluginPage>(change("plugins.uninstall"));
}
