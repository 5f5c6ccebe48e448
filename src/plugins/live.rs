//! What a running DSH is to do: the servers to mount, the folders to watch and the skills to offer.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::catalog::{Listed, servers_in_use, skills_in_use};
use super::layout::{Layout, Skill};
use super::settings::PackageStore;
use super::tree::base_name;
use super::{Plugins, history, managed, messages, skill, template};
use crate::base::error::Result;
use crate::base::fs::{Disk, Kind};
use crate::base::message::Message;

/// How many folders of sessions are searched for project stores.
const MAX_PROJECTS: usize = 64;
/// Linux watches one folder at a time, and all programs share a limit.
const MAX_WATCHED_PER_PACKAGE: usize = 500;
/// For the model, after a command that uses the placeholder. DSH sends a skill along with the message that names it.
const ARGUMENTS_NOTE: &str = "\n\n$ARGUMENTS stands for what the user wrote after this skill's name.";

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

/// The packages whose skills may be used, and the scope of a session in `cwd`.
fn skill_packages(plugins: &mut Plugins, cwd: Option<&str>) -> Result<(Vec<Listed>, Option<String>)> {
    let is_on = plugins.settings.get().skills_enabled && plugins.settings.usable().is_ok();
    Ok((if is_on { plugins.packages()? } else { Vec::new() }, cwd.map(|cwd| plugins.disk().planned(cwd))))
}

fn folder_of(disk: &Disk, listed: &Listed, skill: &Skill) -> String {
    disk.native(listed.package.tree.path(&skill.folder).trim_end_matches('/'))
}

/// The skills of a session in `cwd`: valid ones only, and one of each name.
pub fn skills(plugins: &mut Plugins, cwd: Option<String>) -> Result<Vec<SkillOffer>> {
    let (disk, (packages, scope)) = (plugins.disk(), skill_packages(plugins, cwd.as_deref())?);
    let offer = |(name, listed, skill): (String, &Listed, &Skill)| SkillOffer {
        name,
        description: skill.head.description.clone(),
        model_invocable: skill.head.model_invocable,
        user_invocable: skill.head.user_invocable,
        folder: folder_of(&disk, listed, skill),
        file: disk.native(&listed.package.tree.path(&skill.file)),
    };
    Ok(skills_in_use(&packages, scope.as_deref()).into_iter().map(offer).collect())
}

/// A skill's instructions, if its package is at this moment still the approved one.
pub fn skill_body(plugins: &mut Plugins, SkillRequest { name, cwd }: SkillRequest) -> Result<Option<String>> {
    let (disk, (packages, scope)) = (plugins.disk(), skill_packages(plugins, cwd.as_deref())?);
    let named = skills_in_use(&packages, scope.as_deref()).into_iter().find(|(other, ..)| *other == name);
    let Some((_, offered, skill)) = named else { return Ok(None) };
    let listed = plugins.pick_afresh(&offered.id)?;
    if !listed.approved {
        return Ok(None);
    }
    let text = listed.package.text_of(&disk, skill)?;
    if listed.package.layout == Layout::Standard {
        return Ok(Some(skill::body(&text).into()));
    }
    let body = template::expand(skill::body(&text), &mut |placeholder| match placeholder.name {
        "CLAUDE_PLUGIN_ROOT" | "CURSOR_PLUGIN_ROOT" => Some(disk.native(&listed.package.tree.root)),
        "CLAUDE_PLUGIN_DATA" => Some(disk.native(&listed.data)),
        "CLAUDE_SKILL_DIR" => Some(folder_of(&disk, &listed, skill)),
        _ => None,
    });
    Ok(Some(if body.contains("$ARGUMENTS") { body + ARGUMENTS_NOTE } else { body }))
}
