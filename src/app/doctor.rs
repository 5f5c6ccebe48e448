//! The state of all features together, for the settings page, `dsh-sextant doctor` and the `probe` route. Nothing is sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::SettingsView;
use super::{App, messages};
use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::table::{Route, Table};
use crate::network::ProxyCheck;
use crate::search::{SearchStatus, Surroundings};

const MAX_NOTICES: usize = 50;

/// What the settings page and the panel show.
#[derive(Serialize, TS)]
pub struct SearchState {
    #[serde(flatten)]
    view: SettingsView,
    #[serde(flatten)]
    status: SearchStatus,
}

#[derive(Serialize, TS)]
struct Probe {
    findings: Vec<Finding>,
    state: SearchState,
}

/// A lock on DSH's credential file that nobody owns.
#[derive(Deserialize, TS)]
struct KeyLock {
    path: String,
    removed: bool,
}

impl KeyLock {
    fn finding(self) -> Finding {
        match self.removed {
            true => Finding::ok("dsh", messages::key_lock_removed(self.path)),
            false => Finding::error("dsh", messages::dead_key_lock(self.path), messages::run_doctor_fix()),
        }
    }
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct Checkup {
    surroundings: Surroundings,
    #[serde(default)]
    proxy: ProxyCheck,
    #[ts(optional = nullable)]
    key_lock: Option<KeyLock>,
    /// Mend what is ours.
    fix: bool,
}

/// What the host shim reports, such as a service that this DSH lacks.
#[derive(Deserialize, TS)]
struct Notice {
    area: String,
    message: Message,
}

fn state(app: &mut App, surroundings: &Surroundings) -> SearchState {
    SearchState { view: app.settings.view(), status: app.search.status(surroundings) }
}

fn probe(app: &mut App, Checkup { surroundings, proxy, key_lock, fix }: Checkup) -> Result<Probe> {
    if app.network.proxy_answers(&proxy) {
        app.search.forget_proxy_failures();
    }
    let findings = [
        app.search.findings(&surroundings),
        app.network.findings(&proxy),
        app.notices.clone(),
        app.settings.view().problems,
        app.modes.findings(),
        app.questions.findings(),
        app.plugins.findings(fix),
        key_lock.map(KeyLock::finding).into_iter().collect(),
        app.env.store.findings(app.env.now(), fix),
    ];
    Ok(Probe { findings: findings.concat(), state: state(app, &surroundings) })
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.route::<(), Probe>(Route::get("probe"));
    table.call("search.state", |app, surroundings| Ok(state(app, &surroundings)));
    table.call("doctor.probe", probe);
    table.call("doctor.notice", |app, Notice { area, message }| {
        let finding = Finding::warning(&area, message, messages::restart_or_update());
        if !app.notices.contains(&finding) && app.notices.len() < MAX_NOTICES {
            app.notices.push(finding);
        }
        Ok(())
    });
}
