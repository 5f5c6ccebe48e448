//! Agent Plugins 1.0.0 packages: reading them, the user's approvals, and what DSH gets of them.

mod catalog;
mod checkup;
mod choices;
mod install;
mod ledger;
mod live;
mod managed;
pub mod manifest;
pub mod mcp;
mod package;
pub mod problem;
pub mod server;
mod settings;
pub mod skill;
mod source;
mod tree;
mod view;

use std::collections::HashMap;

use choices::{PluginApproval, PluginSwitch};
use package::Package;
use problem::Problem;
use serde::Serialize;
use serde_json::{Map, Value};
pub use settings::PluginSettings;
use tree::Tree;
use ts_rs::TS;
use view::PackageView;

use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs::Kind;
use crate::base::section::SectionHandle;
use crate::base::table::{Route, Table};

pub struct Plugins {
    env: Env,
    settings: SectionHandle<PluginSettings>,
    cache: catalog::Cache,
    /// The real folders of the sessions that this DSH has served, oldest first.
    projects: Vec<String>,
    /// `None` in the CLI.
    profile: Option<String>,
    /// The configs of the servers in the last plan, by name.
    running: Map<String, Value>,
    install: Option<install::Install>,
    has_lock: bool,
}

#[derive(Serialize, TS)]
struct PluginList {
    packages: Vec<PackageView>,
    stores: Vec<String>,
    /// What is wrong beyond any one package.
    warnings: Vec<String>,
}

/// What the routes answer: the list, and what only the host knows.
#[derive(Serialize, TS)]
struct PluginPage {
    #[serde(flatten)]
    list: PluginList,
    /// By name in DSH, for the servers that are mounted.
    health: HashMap<String, ServerHealth>,
}

#[derive(Serialize, TS)]
struct ServerHealth {
    #[ts(type = "'starting' | 'running' | 'failed' | 'row'")]
    state: String,
    #[ts(optional)]
    error: Option<String>,
}

#[derive(Serialize, TS)]
struct PluginValidation {
    rejected: bool,
    name: Option<String>,
    skills: Vec<String>,
    servers: Vec<String>,
    problems: Vec<Problem>,
}

pub fn declare(table: &mut impl Table<Plugins>) {
    table.route::<(), PluginPage>(Route::get("plugins"));
    table.route::<PluginSwitch, PluginPage>(Route::post("plugins.switch").local_only());
    table.route::<PluginApproval, PluginPage>(Route::post("plugins.approve").local_only());

    table.call("plugins.list", |plugins, ()| list(plugins));
    table.call("plugins.show", |plugins, wanted: String| {
        let packages = plugins.packages()?;
        Ok(view::one(&plugins.disk(), catalog::pick(plugins, &packages, &wanted)?))
    });
    table.call("plugins.validate", |plugins, folder: String| validate(plugins, &folder));
    table.call("plugins.switch", choices::switch);
    table.call("plugins.approve", choices::approve);
    table.call("plugins.syncPatch", |plugins, ()| Ok(managed::sync(plugins)?.warnings));

    table.call("plugins.begin", install::begin);
    table.call("plugins.stage", |plugins, ()| install::stage(plugins));
    table.call("plugins.commit", |plugins, ()| install::commit(plugins));
    table.call("plugins.finish", |plugins, ()| install::finish(plugins));
    table.call("plugins.uninstall", install::uninstall);

    table.call("plugins.plan", live::plan);
    table.call("plugins.openProject", |plugins, cwd: String| Ok(live::open_project(plugins, &cwd)));
    table.call("plugins.skills", live::skills);
    table.call("plugins.skillBody", live::skill_body);
}

impl Plugins {
    pub fn new(env: Env, settings: SectionHandle<PluginSettings>) -> Self {
        let (cache, projects, running) = Default::default();
        Self { env, settings, cache, projects, profile: None, running, install: None, has_lock: false }
    }

    /// Brings the managed patch in line with the settings, so that a change takes effect with no host running.
    pub fn settings_changed(&mut self) -> Result<()> {
        managed::sync(self).map(drop)
    }

    pub fn findings(&mut self, fix: bool) -> Vec<Finding> {
        checkup::findings(self, fix)
    }
}

fn list(plugins: &mut Plugins) -> Result<PluginList> {
    let (disk, settings) = (plugins.disk(), plugins.settings.get());
    Ok(PluginList {
        packages: view::all(&disk, &plugins.packages()?),
        stores: plugins.stores(&settings).iter().map(|store| disk.native(&store.path)).collect(),
        warnings: plugins.store_problems(&settings),
    })
}

fn validate(plugins: &Plugins, folder: &str) -> Result<PluginValidation> {
    let (disk, path) = (plugins.disk(), plugins.locate(folder, &plugins.env.place.cwd));
    if disk.kind(&path) != Some(Kind::Dir) {
        return Err(Error::not_found(format!("{folder} is not a folder")));
    }
    let package = Package::load(&disk, Tree::read(&disk, &path), &catalog::data_folder(&plugins.data_home(), &path));
    Ok(PluginValidation {
        rejected: package.manifest.is_none(),
        name: package.manifest.map(|manifest| manifest.name),
        skills: package.skills.into_iter().map(|skill| skill.head.name).collect(),
        servers: package.servers.into_iter().map(|server| server.key).collect(),
        problems: package.problems,
    })
}
