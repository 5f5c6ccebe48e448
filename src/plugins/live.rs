//! What a running DSH is to do: the servers to mount, the folders to watch and the skills to offer.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Plugins;
use super::catalog::{Listed, base_name, servers_in_use, skills_in_use};
use super::managed;
use super::package::Skill;
use super::problem::Fault;
use super::settings::Store;
use super::skill;
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind};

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
pub struct PluginPlan {
    /// The configs to mount as children, by server name.
    #[ts(type = "Record<string, object>")]
    pub servers: Map<String, Value>,
    pub watches: Vec<FolderWatch>,
    pub warnings: Vec<String>,
    /// The packages' own problems, for the log.
    pub problems: Vec<String>,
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

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SkillOffer {
    pub name: String,
    pub description: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
    pub folder: String,
    pub file: String,
}

#[derive(Deserialize, TS)]
pub struct SkillRequest {
    pub name: String,
    pub cwd: Option<String>,
}

/// Brings the managed patch up to date too. If that fails, its servers are mounted as children.
pub fn plan(plugins: &mut Plugins, PluginNews { profile, changed }: PluginNews) -> Result<PluginPlan> {
    let (disk, settings) = (plugins.disk(), plugins.settings.get());
    let changed: Option<Vec<String>> = changed.map(|paths| paths.iter().map(|path| disk.tidy(path)).collect());
    let touches =
        |root: &str| changed.as_ref().is_none_or(|paths| paths.iter().any(|path| disk.below(path, root).is_some()));
    plugins.cache.doubt(&touches);
    plugins.profile = Some(profile);

    let mut plan = PluginPlan::default();
    let mut rows = Vec::new();
    match managed::sync(plugins) {
        Ok(patch) if patch.target == plugins.patch_of(&settings) => {
            (rows, plan.warnings) = (patch.servers, patch.warnings)
        }
        Ok(patch) => plan.warnings = patch.warnings,
        Err(why) => plan.warnings.push(why.message.en),
    }
    if !settings.enabled {
        return Ok(plan);
    }
    let (stores, running) = (plugins.stores(&settings), std::mem::take(&mut plugins.running));
    let packages = plugins.survey_to_run(&stores, &running)?;
    for (listed, server) in servers_in_use(&packages).into_iter().filter(|_| settings.mcp_enabled) {
        let (name, config) = (&server.name, listed.config(server));
        if let Err(why) = plugins.prepare(listed, server) {
            plan.warnings.push(format!("The server {name} cannot start: {why}"));
        } else if !rows.contains(name) {
            plan.servers.insert(name.into(), config.clone());
        }
        plugins.running.insert(name.into(), config);
    }
    for listed in packages.iter().filter(|listed| listed.record.approval.is_some()) {
        plan.problems.extend(listed.package.problems.iter().map(|problem| format!("{}: {problem}", listed.name())));
    }
    if settings.sync_on_change {
        let recursive = matches!(plugins.env.place.platform.as_str(), "win32" | "darwin");
        plan.watches.extend(stores.iter().filter_map(|store| watch_store(&disk, store, recursive)));
        packages.iter().for_each(|listed| watch_package(listed, recursive, &mut plan.watches));
    }
    Ok(plan)
}

/// The store, or else the nearest folder above it.
fn watch_store(disk: &Disk, store: &Store, recursive: bool) -> Option<FolderWatch> {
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

/// The packages whose skills may be used, and the scope of a session in `cwd`.
fn skill_sources(plugins: &mut Plugins, cwd: Option<&str>) -> Result<(Vec<Listed>, Option<String>)> {
    let packages = if plugins.settings.get().skills_enabled { plugins.packages()? } else { Vec::new() };
    Ok((packages, cwd.map(|cwd| plugins.disk().planned(cwd))))
}

/// The skills of a session in `cwd`: valid ones only, and one of each name.
pub fn skills(plugins: &mut Plugins, cwd: Option<String>) -> Result<Vec<SkillOffer>> {
    let (disk, (packages, scope)) = (plugins.disk(), skill_sources(plugins, cwd.as_deref())?);
    let offer = |(listed, Skill { head, folder, file }): (&Listed, &Skill)| SkillOffer {
        name: head.name.clone(),
        description: head.description.clone(),
        model_invocable: head.model_invocable,
        user_invocable: head.user_invocable,
        folder: disk.native(&listed.package.tree.path(folder)),
        file: disk.native(&listed.package.tree.path(file)),
    };
    Ok(skills_in_use(&packages, scope.as_deref()).into_iter().map(offer).collect())
}

/// A skill's instructions, if its package is at this moment still the approved one.
pub fn skill_body(plugins: &mut Plugins, SkillRequest { name, cwd }: SkillRequest) -> Result<Option<String>> {
    let (packages, scope) = skill_sources(plugins, cwd.as_deref())?;
    let named = skills_in_use(&packages, scope.as_deref()).into_iter().find(|(_, skill)| skill.head.name == name);
    let Some((offered, skill)) = named else {
        return Ok(None);
    };
    plugins.cache.doubt(&|folder| folder == offered.folder);
    let current = plugins.survey(std::slice::from_ref(&offered.store))?;
    let Some(listed) = current.iter().find(|listed| listed.id == offered.id && listed.approved) else {
        return Ok(None);
    };
    let unreadable = |fault: Fault| Error::storage(format!("{}: {}", skill.file, fault.message));
    let bytes = listed.package.tree.text(&plugins.disk(), &skill.file).map_err(unreadable)?;
    Ok(Some(skill::parse(&bytes, &name).map_err(unreadable)?.1.into()))
}
