//! What a folder would load, with nothing run or written.

use serde::Serialize;
use ts_rs::TS;

use super::messages;
use super::package::Package;
use super::package::component::ComponentKind;
use super::package::layout::{Layout, UnusedKind, marketplace};
use super::package::problem::Problem;
use super::package::tree::{Tree, base_name};
use super::store::{Store, catalog};
use crate::base::error::{Error, Result};
use crate::base::fields::Fault;
use crate::base::fs::Kind;

/// The lists that may be absent are so when they are empty.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub struct PluginValidation {
    rejected: bool,
    #[ts(optional = false)]
    name: Option<String>,
    skills: Vec<String>,
    servers: Vec<String>,
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    agents: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hooks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shell: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unused: Option<Vec<UnusedKind>>,
    /// The other plugins that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    dependencies: Option<Vec<String>>,
    /// What it lists, if it is a marketplace.
    #[serde(skip_serializing_if = "Option::is_none")]
    plugins: Option<Vec<String>>,
}

fn if_any<T>(items: Vec<T>) -> Option<Vec<T>> {
    Some(items).filter(|items| !items.is_empty())
}

pub fn folder(store: &Store, folder: &str) -> Result<PluginValidation> {
    let (disk, path) = (store.disk(), store.locate(folder));
    if disk.kind(&path) != Some(Kind::Dir) {
        return Err(Error::not_found(messages::about(folder, messages::is_no_folder())));
    }
    let data = catalog::data_folder(&store.data_home(), &path);
    let mut package = Package::load(&disk, Tree::read(&disk, &path), base_name(&path), &data);
    if package.is_of_no_use() && package.problems.is_empty() && package.layout != Layout::Standard {
        package.problems.push(Problem::warning(".", Fault::whole(messages::nothing_usable())));
    }
    let names = |group| {
        let components = package.components.iter().filter(|component| component.kind().group() == group);
        components.map(|component| component.name.clone()).collect()
    };
    Ok(PluginValidation {
        rejected: package.manifest.is_none(),
        skills: names(ComponentKind::Skill),
        servers: names(ComponentKind::Server),
        agents: if_any(names(ComponentKind::Agent)),
        hooks: if_any(names(ComponentKind::Hook)),
        shell: if_any(names(ComponentKind::Shell)),
        setup: if_any(names(ComponentKind::Setup)),
        name: package.manifest.map(|manifest| manifest.name),
        problems: package.problems,
        unused: if_any(package.unused.iter().map(|unused| unused.kind).collect()),
        dependencies: if_any(package.dependencies),
        plugins: if_any(marketplace::listed(&disk, &path).into_iter().flatten().map(|offer| offer.name).collect()),
    })
}
