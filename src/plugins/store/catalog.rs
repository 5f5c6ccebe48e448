//! The packages in the stores, and which of their skills and servers are in use.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde_json::{Map, Value};

use super::ledger::{Approval, Record};
use super::settings::{HOME, PackageStore, PluginSettings};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind, sha256};
use crate::base::message::Message;
use crate::plugins::package::Package;
use crate::plugins::package::layout::{Layout, Skill};
use crate::plugins::package::manifest;
use crate::plugins::package::server::Server;
use crate::plugins::package::tree::{Tree, base_name};
use crate::plugins::{Plugins, messages};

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
    pub store: PackageStore,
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

    fn skills_on(&self) -> impl Iterator<Item = &Skill> {
        self.package.skills.iter().filter(|skill| self.is_on() && !self.record.skills_off.contains(&skill.head.name))
    }

    pub fn servers_on(&self) -> impl Iterator<Item = &Server> {
        self.package
            .servers
            .iter()
            .filter(|server| self.is_on() && !self.record.servers_off.contains(&server.origin.key))
    }

    pub fn approved_checksum(&self) -> &str {
        self.record.approval.as_ref().map_or("", |approval| &approval.checksum)
    }

    /// It was installed, and its folder is no longer just what we put there.
    pub fn is_edited(&self, disk: &Disk) -> bool {
        let Some(approval) = self.record.approval.as_ref().filter(|approval| approval.source.is_some()) else {
            return false;
        };
        let current = if self.approved { Ok(self.approved_checksum()) } else { self.package.checksum(disk) };
        self.package.tree.has_git || self.package.tree.root != self.folder || current != Ok(approval.original())
    }

    /// Its folder may hold files of the user's, so it is never deleted.
    pub fn must_be_kept(&self, disk: &Disk) -> bool {
        self.is_edited(disk) || self.record.approval.as_ref().is_none_or(|approval| approval.installed.is_none())
    }
}

/// A skill that is switched on.
pub struct Claim<'a> {
    pub listed: &'a Listed,
    pub skill: &'a Skill,
    /// What DSH calls it; `None` when it is left out.
    pub name: Option<String>,
    /// The folder of an earlier package that has its own name.
    pub rival: Option<&'a str>,
}

/// The first skill of a name keeps it, for the sessions in its scope. Other agents put the package's name before each
/// skill's, so their packages reuse names freely: such a skill gets that prefix when its own name is taken.
pub fn claims(packages: &[Listed]) -> Vec<Claim<'_>> {
    let (mut taken, mut claims) = (HashMap::new(), Vec::new());
    for listed in packages {
        let scope = listed.store.scope.as_deref();
        for skill in listed.skills_on() {
            let holder =
                |name: &str| taken.get(&(name.to_string(), None)).or(taken.get(&(name.to_string(), scope))).copied();
            let rival = holder(&skill.head.name);
            let name = match rival {
                None => Some(skill.head.name.clone()),
                Some(_) if listed.package.layout == Layout::Standard => None,
                Some(_) => manifest::slug(&format!("{}-{}", listed.name(), skill.head.name))
                    .filter(|name| holder(name).is_none()),
            };
            taken.extend(name.clone().map(|name| ((name, scope), listed.folder.as_str())));
            claims.push(Claim { listed, skill, name, rival });
        }
    }
    claims
}

/// The skills of the sessions in `scope`, by their names in DSH.
pub fn skills_in_use<'a>(packages: &'a [Listed], scope: Option<&str>) -> Vec<(String, &'a Listed, &'a Skill)> {
    let in_scope = |claim: &Claim| claim.listed.store.scope.as_deref().is_none_or(|own| Some(own) == scope);
    claims(packages)
        .into_iter()
        .filter(in_scope)
        .filter_map(|claim| Some((claim.name?, claim.listed, claim.skill)))
        .collect()
}

/// Of the servers that are on, the first of each name in DSH, with its package.
pub fn servers_in_use(packages: &[Listed]) -> Vec<(&Listed, &Server)> {
    let mut names = HashSet::new();
    let servers = packages.iter().flat_map(|listed| listed.servers_on().map(move |server| (listed, server)));
    servers.filter(|(_, server)| names.insert(server.name.as_str())).collect()
}

impl Plugins {
    /// The packages of this process's stores.
    pub(in crate::plugins) fn packages(&mut self) -> Result<Vec<Listed>> {
        self.survey(&self.stores(&self.settings.get()))
    }

    /// Like [`Self::packages`], with each one compared with the disk first.
    pub(in crate::plugins) fn packages_afresh(&mut self) -> Result<Vec<Listed>> {
        self.cache.doubt(&|_| true);
        self.packages()
    }

    /// The one package that `wanted` names, by its name, its id or its folder.
    pub(in crate::plugins) fn pick(&mut self, wanted: &str) -> Result<Listed> {
        let packages = self.packages()?;
        self.pick_from(&packages, wanted).cloned()
    }

    /// Like [`Self::pick`], with the package compared with the disk first.
    pub(in crate::plugins) fn pick_afresh(&mut self, wanted: &str) -> Result<Listed> {
        let Listed { id, folder, .. } = self.pick(wanted)?;
        self.cache.doubt(&|other| other == folder);
        self.pick(&id)
    }

    pub(in crate::plugins) fn pick_from<'a>(&self, packages: &'a [Listed], wanted: &str) -> Result<&'a Listed> {
        let mut found: Vec<&Listed> = packages.iter().filter(|one| one.id == wanted || one.name() == wanted).collect();
        if found.is_empty() {
            let path = self.locate(wanted);
            found.extend(
                packages.iter().filter(|one| one.package.tree.root == path || base_name(&one.folder) == wanted),
            );
        }
        match found[..] {
            [] => Err(Error::not_found(messages::no_such_package(wanted))),
            [one] => Ok(one),
            _ => Err(Error::invalid(messages::ambiguous(wanted, Message::list(found.iter().map(|one| &one.folder))))),
        }
    }

    /// The packages in `stores`, in order of precedence: by store, then by the name of the folder.
    pub(in crate::plugins) fn survey(&mut self, stores: &[PackageStore]) -> Result<Vec<Listed>> {
        let (disk, home, data_home) = (self.disk(), self.locate(HOME), self.data_home());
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
    pub(in crate::plugins) fn survey_to_run(
        &mut self,
        stores: &[PackageStore],
        running: &Map<String, Value>,
    ) -> Result<Vec<Listed>> {
        let packages = self.survey(stores)?;
        let mut doubted = false;
        for (listed, server) in servers_in_use(&packages) {
            if self.config(listed, server).is_ok_and(|config| running.get(&server.name) != Some(&config))
                && let Some(cached) = self.cache.0.get_mut(&listed.id)
                && cached.checked_at != self.env.now()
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
            (Ok(tree), Some(known))
                if (&tree.root, tree.has_git, &tree.stamp())
                    == (&known.tree.root, known.tree.has_git, &known.stamp) =>
            {
                known.clone()
            }
            (tree, _) => Rc::new(Package::load(&disk, tree, base_name(folder), data)),
        };
        let (folder, record) = (folder.into(), record.clone());
        let cached = Cached { package: package.clone(), folder, record, doubted: false, checked_at: self.env.now() };
        self.cache.0.insert(id.into(), cached);
        package
    }

    pub(in crate::plugins) fn data_home(&self) -> String {
        self.disk().planned(&self.env.store.path("plugin-data"))
    }

    /// Makes the folders that a server must find when it starts.
    pub(in crate::plugins) fn prepare(&self, listed: &Listed, server: &Server) -> Result<()> {
        let disk = self.disk();
        for folder in &server.needs {
            // A server can leave links in its data folder, which no stamp covers.
            if disk.below(folder, &listed.data).and_then(|rest| disk.resolve_inside(&listed.data, rest)).is_none() {
                return Err(Error::invalid(messages::outside_data(folder)));
            }
            disk.make_dir(folder)?;
        }
        Ok(())
    }

    pub(in crate::plugins) fn store_problems(&self, settings: &PluginSettings) -> Vec<Message> {
        let failure = |store: &PackageStore| self.env.fs.list(&store.path).err().filter(|error| !error.is_missing());
        self.stores(settings)
            .iter()
            .filter_map(failure)
            .map(|why| messages::store_unreadable(Error::from(why)))
            .collect()
    }
}

/// A package's `PLUGIN_DATA`. The hash keeps apart packages of one name in different stores.
pub fn data_folder(data_home: &str, id: &str) -> String {
    format!("{data_home}/{}-{}", base_name(id), &sha256(id.as_bytes())[..12])
}
