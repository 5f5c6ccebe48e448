//! What a running DSH is to do: the servers to mount and the folders to watch.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::managed;
use crate::base::error::Result;
use crate::base::fs::{Disk, Kind};
use crate::base::message::Message;
use crate::plugins::package::tree::base_name;
use crate::plugins::store::catalog::{Listed, servers_in_use};
use crate::plugins::store::history;
use crate::plugins::store::settings::PackageStore;
use crate::plugins::{Plugins, messages};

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
    /// The configs to mount as children, by server name. They hold the user's keys.
    #[ts(type = "Record<string, Record<string, unknown>>")]
    pub servers: Map<String, Value>,
    /// Those of them that belong to a project.
    pub project_servers: Vec<String>,
    pub watches: Vec<FolderWatch>,
    pub warnings: Vec<Message>,
    /// The packages' own problems, for the log.
    pub problems: Vec<Message>,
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

/// Brings the managed patch up to date too. If that fails, its servers are mounted as children.
pub fn plan(plugins: &mut Plugins, PluginNews { profile, changed }: PluginNews) -> Result<PluginPlan> {
    let (disk, settings) = (plugins.disk(), plugins.settings.get());
    let changed: Option<Vec<String>> = changed.map(|paths| paths.iter().map(|path| disk.tidy(path)).collect());
    let touches =
        |root: &str| changed.as_ref().is_none_or(|paths| paths.iter().any(|path| disk.below(path, root).is_some()));
    plugins.cache.doubt(&touches);
    let is_first = plugins.profile.replace(profile).is_none();

    let mut plan = PluginPlan::default();
    let mut rows = Vec::new();
    match managed::sync(plugins) {
        Ok(patch) if patch.target == plugins.patch_of(&settings) => {
            (rows, plan.warnings) = (patch.servers, patch.warnings)
        }
        Ok(patch) => plan.warnings = patch.warnings,
        Err(why) if why.code == "LOCKED" => return Err(why),
        Err(why) => plan.warnings.push(why.message),
    }
    if !settings.enabled || plugins.settings.usable().is_err() {
        return Ok(plan);
    }
    let stores = plugins.stores(&settings);
    let packages = plugins.survey_to_run(&stores, &plugins.running.clone())?;
    plugins.running.clear();
    for (listed, server) in servers_in_use(&packages).into_iter().filter(|_| settings.mcp_enabled) {
        // Why a server has no config is told with its health.
        let (name, Ok(config)) = (&server.name, plugins.config(listed, server)) else { continue };
        if let Err(why) = plugins.prepare(listed, server) {
            plan.warnings.push(messages::cannot_start(name, why));
        } else if !rows.contains(name) {
            plan.servers.insert(name.into(), config.clone());
            plan.project_servers.extend(listed.store.is_project.then(|| name.clone()));
        }
        plugins.running.insert(name.into(), config);
    }
    for listed in packages.iter().filter(|listed| listed.record.approval.is_some()) {
        plan.problems
            .extend(listed.package.problems.iter().map(|problem| messages::about(listed.name(), problem.line())));
        if is_first && listed.approved {
            // For an approval from release 0.1.0. Without it, a change is only reported with less detail.
            let _ = history::remember(&plugins.env, &disk, &listed.package, listed.approved_checksum());
        }
    }
    if settings.sync_on_change {
        let recursive = matches!(plugins.env.place.platform.as_str(), "win32" | "darwin");
        plan.watches.extend(stores.iter().filter_map(|store| watch_store(&disk, store, recursive)));
        packages.iter().for_each(|listed| watch_package(listed, recursive, &mut plan.watches));
    }
    Ok(plan)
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
pub fn open_project(plugins: &mut Plugins, cwd: &str) -> bool {
    let project = plugins.disk().planned(cwd);
    let projects = &mut plugins.projects;
    if projects.contains(&project) {
        return false;
    }
    if projects.len() == MAX_PROJECTS {
        projects.remove(0);
    }
    projects.push(project);
    true
}
