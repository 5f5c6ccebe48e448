//! What a running DSH is to do: the servers to run, the install steps that come first, and the folders to watch.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::servers::{InUse, in_use};
use super::setup::{self, Place, SetupJob};
use super::sign_in::{self, ServerSignIn};
use super::{State, managed, messages, reports};
use crate::base::error::Result;
use crate::base::fs::{Disk, Kind};
use crate::base::message::Message;
use crate::plugins::messages::about;
use crate::plugins::package::tree::base_name;
use crate::plugins::store::listed::Listed;
use crate::plugins::store::settings::PackageStore;
use crate::plugins::store::{Store, history};

/// How many folders of sessions are searched for project stores.
const MAX_PROJECTS: usize = 64;
/// Linux watches one folder at a time, and all programs share a limit.
const MAX_WATCHED_PER_PACKAGE: usize = 500;

#[derive(Default, Deserialize, TS)]
pub struct PluginNews {
    /// Tells this DSH from those of other profiles.
    pub profile: String,
    /// The paths that watchers have reported; `null` when anything may have changed.
    pub changed: Option<Vec<String>>,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PluginPlan {
    /// The configs of the servers to run, by [`InUse::key`]. They hold the user's keys.
    #[ts(type = "Record<string, Record<string, unknown>>")]
    pub servers: Map<String, Value>,
    /// By the same keys.
    pub contexts: BTreeMap<String, ServerContext>,
    pub setups: Vec<SetupJob>,
    /// Folders to delete, once the servers that are not in this plan have stopped.
    pub unused_copies: Vec<String>,
    pub watches: Vec<FolderWatch>,
    pub warnings: Vec<Message>,
    /// The packages' own problems, for the log.
    pub problems: Vec<Message>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ServerContext {
    /// Of its package.
    folder: String,
    /// Only the sessions in its project get it.
    project: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sign_in: Option<ServerSignIn>,
}

#[derive(Debug, Serialize, TS)]
pub struct FolderWatch {
    pub path: String,
    pub recursive: bool,
    /// The one name in it that matters, when it is watched for a store that is not there yet.
    pub only: Option<String>,
    /// Differs when the folder may have been replaced, and a watcher left on the old one.
    pub stamp: String,
}

/// Brings the managed patch up to date too. If that fails, we run its servers ourselves.
pub fn plan(store: &mut Store, state: &mut State, PluginNews { profile, changed }: PluginNews) -> Result<PluginPlan> {
    let (disk, settings) = (store.disk(), store.settings.get());
    let changed: Option<Vec<String>> = changed.map(|paths| paths.iter().map(|path| disk.tidy(path)).collect());
    let touches =
        |root: &str| changed.as_ref().is_none_or(|paths| paths.iter().any(|path| disk.below(path, root).is_some()));
    store.cache.doubt(&touches);
    let is_first = state.profile.replace(profile).is_none();

    let mut plan = PluginPlan::default();
    let mut rows = Vec::new();
    match managed::sync(store, state) {
        Ok(patch) if patch.target == store.patch_of(&settings) => {
            (rows, plan.warnings) = (patch.servers, patch.warnings)
        }
        Ok(patch) => plan.warnings = patch.warnings,
        Err(why) if why.code == "LOCKED" => return Err(why),
        Err(why) => plan.warnings.push(why.message),
    }
    if !settings.enabled || store.settings.usable().is_err() {
        return Ok(plan);
    }
    let stores = store.stores(&settings);
    let packages =
        store.survey_to_start(&stores, &|store, listed| settings.mcp_enabled && will_start(store, state, listed))?;
    state.running.clear();
    state.scopes.clear();
    state.installing.clear();
    for used in in_use(&packages).into_iter().filter(|_| settings.mcp_enabled) {
        let is_row = !used.listed.store.is_project && rows.contains(&used.server.name);
        if let Err(why) = add_server(store, state, &used, is_row, &mut plan) {
            plan.warnings.push(messages::cannot_start(&used.server.name, why));
        }
    }
    plan.unused_copies = setup::unused_copies(store)?;
    for listed in packages.iter().filter(|listed| listed.record.approval.is_some()) {
        plan.problems.extend(listed.package.problems.iter().map(|problem| about(listed.name(), problem.line())));
        if is_first && listed.approved {
            // For an approval from release 0.1.0. Without it, a change is only reported with less detail.
            let _ = history::remember(&store.env, &disk, &listed.package, listed.approved_checksum());
        }
    }
    if settings.sync_on_change {
        let recursive = matches!(store.env.place.platform.as_str(), "win32" | "darwin");
        plan.watches.extend(stores.iter().filter_map(|store| watch_store(&disk, store, recursive)));
        packages.iter().for_each(|listed| watch_package(listed, recursive, &mut plan.watches));
    }
    Ok(plan)
}

/// Whether a package has a server that is not running just so already, and must therefore be compared with the disk first.
fn will_start(store: &Store, state: &State, listed: &Listed) -> bool {
    in_use(std::slice::from_ref(listed)).iter().any(|used| {
        let place = setup::place(store, state, used);
        config_at(store, used, &place).is_some_and(|config| !state.running.values().any(|known| *known == config))
    })
}

/// Why a server has none is told with its health.
fn config_at(store: &Store, InUse { listed, server, .. }: &InUse, place: &Place) -> Option<Value> {
    match place {
        Place::Copy(copy) => store.config(listed, &server.moved_to(&store.disk().native(copy))).ok(),
        _ => store.config(listed, server).ok(),
    }
}

fn add_server(store: &Store, state: &mut State, used: &InUse, is_row: bool, plan: &mut PluginPlan) -> Result<()> {
    let InUse { key, listed, server } = used;
    let place = setup::place(store, state, used);
    let Some(config) = config_at(store, used, &place) else { return Ok(()) };
    if let Place::Pending(job) = place {
        state.installing.insert(key.clone());
        if plan.setups.iter().all(|other| other.prefix != job.prefix) {
            plan.setups.push(job);
        }
        return Ok(());
    }
    let setup_failure = setup::failure_of(state, used).and_then(|health| health.error.as_ref());
    plan.problems.extend(setup_failure.map(|why| about(listed.name(), why)));
    state.running.insert(key.clone(), config.clone());
    store.prepare(listed, server)?;
    if !is_row {
        let (folder, sign_in) = (store.disk().native(&listed.folder), sign_in::for_config(store, used, &config));
        state.scopes.extend(listed.store.scope.clone().map(|scope| (key.clone(), scope)));
        plan.contexts.insert(key.clone(), ServerContext { folder, project: listed.store.is_project, sign_in });
        plan.servers.insert(key.clone(), config);
    }
    Ok(())
}

/// The keys of the servers that only sessions in `cwd` get.
pub fn project_servers(store: &Store, state: &State, cwd: &str) -> Vec<String> {
    if state.scopes.is_empty() {
        return Vec::new();
    }
    let folder = store.scope_of(Some(cwd));
    state.scopes.iter().filter(|(_, scope)| *scope == folder).map(|(key, _)| key.clone()).collect()
}

/// The user restarts the servers of this name: their crashes are forgotten, and a failed install step is run again.
pub fn restart(store: &mut Store, state: &mut State, name: String) -> Result<()> {
    let packages = store.packages()?;
    for used in in_use(&packages).iter().filter(|used| used.server.name == name) {
        state.failed_setups.remove(&setup::prefix_of(used.listed));
    }
    reports::forget(store, &[name])
}

/// The store, or else the nearest folder above it.
fn watch_store(disk: &Disk, store: &PackageStore, recursive: bool) -> Option<FolderWatch> {
    let (mut path, mut only) = (store.path.as_str(), None);
    while disk.kind(&format!("{path}/")) != Some(Kind::Dir) {
        (path, only) = (path.rsplit_once('/')?.0, Some(base_name(path).to_string()));
    }
    let stamp = if only.is_none() && !recursive { disk.stat(path).ok()??.stamp } else { String::new() };
    Some(FolderWatch { path: format!("{path}/"), recursive: recursive && only.is_none(), only, stamp })
}

fn watch_package(Listed { package, folder, .. }: &Listed, recursive: bool, watches: &mut Vec<FolderWatch>) {
    let tree = &package.tree;
    // The store's recursive watcher covers all but a linked package. One of its own would lock it on Windows.
    if tree.root.is_empty() || (recursive && tree.root == *folder) {
        return;
    }
    for path in tree.folders.iter().take(if recursive { 1 } else { MAX_WATCHED_PER_PACKAGE }) {
        watches.push(FolderWatch { path: tree.path(path), recursive, only: None, stamp: package.stamp[..16].into() });
    }
}

/// Notes the folder of a session, whose project may have a store. Returns whether it is new.
pub fn open_project(store: &mut Store, cwd: &str) -> bool {
    let project = store.disk().planned(cwd);
    let projects = &mut store.projects;
    if projects.contains(&project) {
        return false;
    }
    if projects.len() == MAX_PROJECTS {
        projects.remove(0);
    }
    projects.push(project);
    true
}
