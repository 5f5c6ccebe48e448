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

pub use checkup::findings;
use choices::{PluginApproval, PluginSwitch};
use package::Package;
use problem::Problem;
use serde::Serialize;
use serde_json::{Map, Value};
pub use settings::PluginSettings;
use tree::Tree;
use ts_rs::TS;
use view::PackageView;

use crate::app::App;
use crate::bridge::{Route, Table};
use crate::error::{Error, Result};
use crate::fs::Kind;

#[derive(Default)]
pub struct Plugins {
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

pub fn declare(table: &mut impl Table) {
    table.route::<(), PluginPage>(Route::get("plugins"));
    table.route::<PluginSwitch, PluginPage>(Route::post("plugins.switch").local_only());
    table.route::<PluginApproval, PluginPage>(Route::post("plugins.approve").local_only());

    table.call("plugins.list", |app, ()| list(app));
    table.call("plugins.show", |app, wanted: String| {
        let packages = app.packages()?;
        Ok(view::one(&app.disk(), catalog::pick(app, &packages, &wanted)?))
    });
    table.call("plugins.validate", |app, folder: String| validate(app, &folder));
    table.call("plugins.switch", choices::switch);
    table.call("plugins.approve", choices::approve);
    table.call("plugins.syncPatch", |app, ()| Ok(managed::sync(app)?.warnings));

    table.call("plugins.begin", install::begin);
    table.call("plugins.stage", |app, ()| install::stage(app));
    table.call("plugins.commit", |app, ()| install::commit(app));
    table.call("plugins.finish", |app, ()| install::finish(app));
    table.call("plugins.uninstall", install::uninstall);

    table.call("plugins.plan", live::plan);
    table.call("plugins.openProject", |app, cwd: String| Ok(live::open_project(app, &cwd)));
    table.call("plugins.skills", live::skills);
    table.call("plugins.skillBody", live::skill_body);
}

/// Brings the managed patch in line with the settings, so that a change takes effect with no host running.
pub fn settings_changed(app: &mut App) -> Result<()> {
    managed::sync(app).map(drop)
}

fn list(app: &mut App) -> Result<PluginList> {
    let (disk, settings) = (app.disk(), app.settings());
    Ok(PluginList {
        packages: view::all(&disk, &app.packages()?),
        stores: app.stores(&settings.plugins).iter().map(|store| disk.native(&store.path)).collect(),
        warnings: app.store_problems(&settings.plugins),
    })
}

fn validate(app: &App, folder: &str) -> Result<PluginValidation> {
    let (disk, path) = (app.disk(), app.locate(folder, &app.place.cwd));
    if disk.kind(&path) != Some(Kind::Dir) {
        return Err(Error::not_found(format!("{folder} is not a folder")));
    }
    let package = Package::load(&disk, Tree::read(&disk, &path), &catalog::data_folder(&app.data_home(), &path));
    Ok(PluginValidation {
        rejected: package.manifest.is_none(),
        name: package.manifest.map(|manifest| manifest.name),
        skills: package.skills.into_iter().map(|skill| skill.head.name).collect(),
        servers: package.servers.into_iter().map(|server| server.key).collect(),
        problems: package.problems,
    })
}
