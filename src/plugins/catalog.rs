//! The packages in the stores, and which of their skills and servers are in use.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde_json::{Map, Value};

use super::Plugins;
use super::ledger::{Approval, Record};
use super::package::{Package, Skill};
use super::server::Server;
use super::settings::{PluginSettings, Store};
use super::tree::Tree;
use crate::base::error::{Error, Result};
use crate::base::fs::{Kind, sha256};

/// Packages as they were last read, by id. One is read again when it is doubted or its record changes.
#[derive(Default)]
pub struct Cache(HashMap<String, Cached>);

struct Cached {
    package: Rc<Package>,
    folder: String,
    record: Record,
    doubted: bool,
    /// The time of the call in which its files were last looked at.
    checked_at: u64,
}

impl Cache {
    /// Has the packages that `affected` picks, by folder and by real root, compared with the disk when next used.
    pub fn doubt(&mut self, affected: &dyn Fn(&str) -> bool) {
        for cached in self.0.values_mut() {
            cached.doubted |= affected(&cached.folder) || affected(&cached.package.tree.root);
        }
    }
}

#[derive(Clone)]
pub struct Listed {
    pub id: String,
    pub folder: String,
    pub data: String,
    pub store: Store,
    pub package: Rc<Package>,
    pub record: Record,
    /// Its files are the ones that the user approved.
    pub approved: bool,
}

impl Listed {
    /// The manifest's name, or else the folder's.
    pub fn name(&self) -> &str {
        self.package.manifest.as_ref().map_or(base_name(&self.folder), |manifest| &manifest.name)
    }

    fn is_on(&self) -> bool {
        self.approved && !self.record.off
    }

    pub fn skills_on(&self) -> impl Iterator<Item = &Skill> {
        self.package.skills.iter().filter(|skill| self.is_on() && !self.record.skills_off.contains(&skill.head.name))
    }

    pub fn servers_on(&self) -> impl Iterator<Item = &Server> {
        self.package.servers.iter().filter(|server| self.is_on() && !self.record.servers_off.contains(&server.key))
    }

    pub fn config(&self, server: &Server) -> Value {
        server.config(self.record.approval.as_ref().map_or("", |approval| &approval.checksum))
    }
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Of the skills that are on for sessions in `scope`, the first of each name, with its package.
pub fn skills_in_use<'a>(packages: &'a [Listed], scope: Option<&str>) -> Vec<(&'a Listed, &'a Skill)> {
    let mut names = HashSet::new();
    let in_scope = packages.iter().filter(|listed| listed.store.scope.as_deref().is_none_or(|own| Some(own) == scope));
    let skills = in_scope.flat_map(|listed| listed.skills_on().map(move |skill| (listed, skill)));
    skills.filter(|(_, skill)| names.insert(skill.head.name.as_str())).collect()
}

/// Of the servers that are on, the first of each name in DSH, with its package.
pub fn servers_in_use(packages: &[Listed]) -> Vec<(&Listed, &Server)> {
    let mut names = HashSet::new();
    let servers = packages.iter().flat_map(|listed| listed.servers_on().map(move |server| (listed, server)));
    servers.filter(|(_, server)| names.insert(server.name.as_str())).collect()
}

/// The one package that `wanted` names, by its name, its id or its folder.
pub fn pick<'a>(plugins: &Plugins, packages: &'a [Listed], wanted: &str) -> Result<&'a Listed> {
    let mut found: Vec<&Listed> = packages.iter().filter(|one| one.id == wanted || one.name() == wanted).collect();
    if found.is_empty() {
        let path = plugins.locate(wanted, &plugins.env.place.cwd);
        found.extend(packages.iter().filter(|one| one.package.tree.root == path || base_name(&one.folder) == wanted));
    }
    match found[..] {
        [] => Err(Error::not_found(format!("there is no package `{wanted}`; `plugins list` shows them"))),
        [one] => Ok(one),
        _ => {
            let folders: Vec<&str> = found.iter().map(|one| one.folder.as_str()).collect();
            Err(Error::invalid(format!("several packages are named `{wanted}`; give one of {}", folders.join(", "))))
        }
    }
}

impl Plugins {
    /// The packages of this process's stores.
    pub(super) fn packages(&mut self) -> Result<Vec<Listed>> {
        let settings = self.settings.get();
        self.survey(&self.stores(&settings))
    }

    /// Like [`Self::packages`], with each one compared with the disk first.
    pub(super) fn packages_afresh(&mut self) -> Result<Vec<Listed>> {
        self.cache.doubt(&|_| true);
        self.packages()
    }

    /// The packages in `stores`, in order of precedence: by store, then by the name of the folder.
    pub(super) fn survey(&mut self, stores: &[Store]) -> Result<Vec<Listed>> {
        let (disk, home, data_home) = (self.disk(), self.real_home(), self.data_home());
        let ledger = self.ledger()?;
        let mut packages = Vec::new();
        for store in stores {
            // A store that cannot be listed is reported by `Plugins::store_problems`.
            let names = disk.names_in(&store.path);
            self.cache.0.retain(|_, cached| {
                cached.folder.rsplit_once('/').is_none_or(|(parent, name)| {
                    parent != store.path || names.binary_search_by_key(&name, String::as_str).is_ok()
                })
            });
            for name in names {
                let folder = format!("{}/{name}", store.path);
                if name.starts_with('.') || disk.kind(&folder) != Some(Kind::Dir) {
                    continue;
                }
                let id = self.package_id(&folder, &home);
                let data = data_folder(&data_home, &id);
                let record = ledger.packages.get(&id).cloned().unwrap_or_default();
                let package = self.inspect(&id, &folder, &data, &record);
                let covers = |approval: &Approval| {
                    approval.stamp == package.stamp || package.checksum(&disk).is_ok_and(|sum| sum == approval.checksum)
                };
                let approved = package.manifest.is_some() && record.approval.as_ref().is_some_and(covers);
                packages.push(Listed { id, folder, data, store: store.clone(), package, record, approved });
            }
        }
        Ok(packages)
    }

    /// Like [`Self::survey`], for starting servers: a package is compared with the disk before one of its
    /// servers is handed out whose config is not `running` already.
    pub(super) fn survey_to_run(&mut self, stores: &[Store], running: &Map<String, Value>) -> Result<Vec<Listed>> {
        let packages = self.survey(stores)?;
        let mut doubted = false;
        for (listed, server) in servers_in_use(&packages) {
            if let Some(cached) = self.cache.0.get_mut(&listed.id)
                && cached.checked_at != self.env.now()
                && running.get(&server.name) != Some(&listed.config(server))
            {
                (cached.doubted, doubted) = (true, true);
            }
        }
        if doubted { self.survey_to_run(stores, running) } else { Ok(packages) }
    }

    fn inspect(&mut self, id: &str, folder: &str, data: &str, record: &Record) -> Rc<Package> {
        let disk = self.disk();
        let known = self.cache.0.get(id);
        if let Some(cached) = known.filter(|cached| !cached.doubted && cached.record == *record) {
            return cached.package.clone();
        }
        let package = match (Tree::read(&disk, folder), known.map(|cached| &cached.package)) {
            (Ok(tree), Some(known)) if tree.root == known.tree.root && tree.stamp() == known.stamp => known.clone(),
            (tree, _) => Rc::new(Package::load(&disk, tree, data)),
        };
        let (folder, record) = (folder.into(), record.clone());
        let cached = Cached { package: package.clone(), folder, record, doubted: false, checked_at: self.env.now() };
        self.cache.0.insert(id.into(), cached);
        package
    }

    pub(super) fn data_home(&self) -> String {
        self.disk().planned(&self.env.store.path("plugin-data"))
    }

    /// Makes the folders that a server must find when it starts.
    pub(super) fn prepare(&self, listed: &Listed, server: &Server) -> Result<()> {
        let disk = self.disk();
        for folder in &server.needs {
            // A server can leave links in its data folder, which no stamp covers.
            if disk.below(folder, &listed.data).and_then(|rest| disk.resolve_inside(&listed.data, rest)).is_none() {
                return Err(Error::invalid(format!("{folder} leads outside the data folder of {}", listed.name())));
            }
            disk.make_dir(folder)?;
        }
        Ok(())
    }

    pub(super) fn store_problems(&self, settings: &PluginSettings) -> Vec<String> {
        let failure = |store: &Store| self.env.fs.list(&store.path).err().filter(|error| !error.is_missing());
        self.stores(settings)
            .iter()
            .filter_map(failure)
            .map(|error| format!("A store cannot be read: {error}"))
            .collect()
    }
}

/// A package's `PLUGIN_DATA`. The hash keeps apart packages of one name in different stores.
pub fn data_folder(data_home: &str, id: &str) -> String {
    format!("{data_home}/{}-{}", base_name(id), &sha256(id.as_bytes())[..12])
}
