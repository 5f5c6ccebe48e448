//! Packages of skills and MCP servers: reading them, the user's approvals and keys, and what DSH gets of them.

mod checkup;
mod messages;
pub mod package;
mod page;
pub(crate) mod runtime;
pub(crate) mod store;

use std::collections::HashMap;

use package::Package;
use package::layout::{Unused, marketplace};
use package::problem::Problem;
use package::tree::{Tree, base_name};
use runtime::health::ServerHealth;
use runtime::{health, managed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use store::install::archive::{self, ArchiveEntry};
pub use store::settings::PluginSettings;
use store::view::PackageView;
use store::{catalog, choices, install, keys, view};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs::Kind;
use crate::base::message::Message;
use crate::base::section::SectionHandle;
use crate::base::table::Table;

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
    /// The saved keys by their names in the credential store, once the shim has read them.
    keys: Option<HashMap<String, String>>,
    install: Option<install::Install>,
    has_lock: bool,
}

#[derive(Serialize, TS)]
struct PluginList {
    packages: Vec<PackageView>,
    stores: Vec<String>,
    /// What is wrong beyond any one package.
    warnings: Vec<Message>,
    /// By name in DSH. A running DSH adds the servers that it has mounted.
    health: HashMap<String, ServerHealth>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields)]
struct PluginValidation {
    rejected: bool,
    #[ts(optional = false)]
    name: Option<String>,
    skills: Vec<String>,
    servers: Vec<String>,
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unused: Option<Vec<Unused>>,
    /// What it lists, if it is a marketplace.
    #[serde(skip_serializing_if = "Option::is_none")]
    plugins: Option<Vec<String>>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
struct SkillTextRequest {
    /// Left out for the package that is being installed.
    package: Option<String>,
    skill: String,
}

#[derive(Serialize, TS)]
struct SkillText {
    text: String,
}

pub fn declare(table: &mut impl Table<Plugins>) {
    page::declare(table);

    table.call("plugins.list", |plugins, ()| plugins.list());
    table.call("plugins.show", |plugins, wanted: String| {
        plugins.pick(&wanted).map(|listed| view::one(plugins, &listed))
    });
    table.call("plugins.skillText", Plugins::skill_text);
    table.call("plugins.validate", |plugins, folder: String| plugins.validate(&folder));
    table.call("plugins.switch", choices::switch);
    table.call("plugins.approve", choices::approve);

    table.call("plugins.credentials", |plugins, ()| keys::credentials(plugins));
    table.call("plugins.useKeys", |plugins, keys| {
        plugins.keys.replace(keys);
        Ok(())
    });
    table.call("plugins.key", keys::change);

    table.call("plugins.begin", install::begin);
    table.call("plugins.advance", |plugins, ()| install::advance(plugins));
    table.call("plugins.choose", install::choose);
    table.call("plugins.unpack", |plugins, entries: Vec<ArchiveEntry>| {
        archive::places(&entries, plugins.disk().windows)
    });
    table.call("plugins.commit", install::place::commit);
    table.call("plugins.finish", |plugins, ()| install::finish(plugins));
    table.call("plugins.uninstall", install::place::uninstall);

    runtime::declare(table);
}

impl Plugins {
    pub fn new(env: Env, settings: SectionHandle<PluginSettings>) -> Self {
        Self {
            env,
            settings,
            cache: catalog::Cache::default(),
            projects: Vec::new(),
            profile: None,
            running: Map::new(),
            keys: None,
            install: None,
            has_lock: false,
        }
    }

    pub fn findings(&mut self, fix: bool) -> Vec<Finding> {
        checkup::findings(self, fix)
    }

    /// Brings the managed patch in line with the settings, so that a change takes effect with no host running.
    pub fn settings_changed(&mut self) -> Result<()> {
        managed::sync(self).map(drop)
    }

    fn list(&mut self) -> Result<PluginList> {
        let (disk, settings, packages) = (self.disk(), self.settings.get(), self.packages()?);
        let damage = self.ledger_damage()?.map(messages::approve_again);
        Ok(PluginList {
            packages: view::all(self, &packages),
            stores: self.stores(&settings).iter().map(|store| disk.native(&store.path)).collect(),
            warnings: damage.into_iter().chain(self.store_problems(&settings)).collect(),
            health: health::at_rest(self, &packages).into_iter().collect(),
        })
    }

    fn skill_text(&mut self, SkillTextRequest { package, skill }: SkillTextRequest) -> Result<SkillText> {
        let listed = match package {
            Some(wanted) => Some(self.pick_afresh(&wanted)?),
            None => self.install.as_ref().and_then(|install| Some(install.staged()?.new.clone())),
        };
        let listed = listed.ok_or_else(|| Error::not_found(messages::not_begun()))?;
        let found = listed
            .package
            .skill(&skill)
            .ok_or_else(|| Error::not_found(messages::no_such_skill(listed.name(), &skill)))?;
        Ok(SkillText { text: listed.package.text_of(&self.disk(), found)? })
    }

    fn validate(&self, folder: &str) -> Result<PluginValidation> {
        let (disk, path) = (self.disk(), self.locate(folder));
        if disk.kind(&path) != Some(Kind::Dir) {
            return Err(Error::not_found(messages::about(folder, messages::is_no_folder())));
        }
        let data = catalog::data_folder(&self.data_home(), &path);
        let package = Package::load(&disk, Tree::read(&disk, &path), base_name(&path), &data);
        let offers: Vec<String> =
            marketplace::listed(&disk, &path).into_iter().flatten().map(|offer| offer.name).collect();
        Ok(PluginValidation {
            rejected: package.manifest.is_none(),
            name: package.manifest.map(|manifest| manifest.name),
            skills: package.skills.into_iter().map(|skill| skill.head.name).collect(),
            servers: package.servers.into_iter().map(|server| server.origin.key).collect(),
            problems: package.problems,
            unused: Some(package.unused).filter(|unused| !unused.is_empty()),
            plugins: Some(offers).filter(|offers| !offers.is_empty()),
        })
    }
}
