//! The packages in the stores, and which of them are approved.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::Store;
use super::history;
use super::ledger::{Approval, Record};
use super::listed::Listed;
use super::names::claims;
use super::settings::{HOME, PackageStore, PluginSettings};
use crate::base::error::{Error, Result};
use crate::base::fs::{Kind, sha256};
use crate::base::message::Message;
use crate::plugins::messages;
use crate::plugins::package::Package;
use crate::plugins::package::layout::Skill;
use crate::plugins::package::server::Server;
use crate::plugins::package::tree::{Tree, base_name};

/// Packages as they were last read, by id. One is read again when it is doubted or its record changes.
#[derive(Default)]
pub struct Cache(HashMap<String, Cached>);

struct Cached {
    package: Rc<Package>,
    folder: String,
    record: Record,
    reviewed: Rc<BTreeSet<String>>,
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

/// The skills of the sessions in `scope`, by their names in DSH.
pub fn skills_in_use<'a>(packages: &'a [Listed], scope: Option<&str>) -> Vec<(String, &'a Listed, &'a Skill)> {
    claims(packages, scope).into_iter().filter_map(|claim| Some((claim.name?, claim.listed, claim.skill))).collect()
}

impl Store {
    /// The packages of this process's stores.
    pub fn packages(&mut self) -> Result<Vec<Listed>> {
        self.survey(&self.stores(&self.settings.get()))
    }

    /// The packages that a session in `cwd` gets, or one in this process's own folder.
    pub fn in_force(&mut self, cwd: Option<&str>) -> Result<Vec<Listed>> {
        if self.settings.usable().is_err() || !self.settings.get().enabled {
            return Ok(Vec::new());
        }
        let scope = self.scope_of(cwd);
        let mut packages = self.packages()?;
        packages.retain(|listed| listed.is_on() && listed.store.serves(Some(&scope)));
        Ok(packages)
    }

    /// Like [`Self::packages`], with each one compared with the disk first.
    pub fn packages_afresh(&mut self) -> Result<Vec<Listed>> {
        self.cache.doubt(&|_| true);
        self.packages()
    }

    /// The one package that `wanted` names, by its name, its id or its folder.
    pub fn pick(&mut self, wanted: &str) -> Result<Listed> {
        let packages = self.packages()?;
        self.pick_from(&packages, wanted).cloned()
    }

    /// Like [`Self::pick`], with the package compared with the disk first.
    pub fn pick_afresh(&mut self, wanted: &str) -> Result<Listed> {
        let Listed { id, folder, .. } = self.pick(wanted)?;
        self.cache.doubt(&|other| other == folder);
        self.pick(&id)
    }

    pub fn pick_from<'a>(&self, packages: &'a [Listed], wanted: &str) -> Result<&'a Listed> {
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
    pub fn survey(&mut self, stores: &[PackageStore]) -> Result<Vec<Listed>> {
        let (disk, home, data_home) = (self.disk(), self.locate(HOME), self.data_home());
        let (ledger, settings) = (self.ledger()?, self.settings.get());
        let mut packages = Vec::new();
        for store in stores {
            // A store that cannot be listed is reported by `Store::store_problems`.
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
                let (package, reviewed) = self.inspect(&id, &folder, &data, &record);
                let covers = |approval: &Approval| {
                    approval.stamp == package.stamp || package.checksum(&disk).is_ok_and(|sum| sum == approval.checksum)
                };
                let approved = package.manifest.is_some() && record.approval.as_ref().is_some_and(covers);
                let (store, settings) = (store.clone(), settings.clone());
                packages.push(Listed { id, folder, data, store, package, record, approved, reviewed, settings });
            }
        }
        Ok(packages)
    }

    /// Like [`Self::survey`], with the packages for which `will_start` holds compared with the disk first.
    pub fn survey_to_start(
        &mut self,
        stores: &[PackageStore],
        will_start: &dyn Fn(&Self, &Listed) -> bool,
    ) -> Result<Vec<Listed>> {
        let packages = self.survey(stores)?;
        let mut doubted = false;
        for listed in &packages {
            if will_start(self, listed)
                && let Some(cached) = self.cache.0.get_mut(&listed.id)
                && cached.checked_at != self.env.now()
            {
                (cached.doubted, doubted) = (true, true);
            }
        }
        if doubted { self.survey_to_start(stores, will_start) } else { Ok(packages) }
    }

    /// The package in `folder`, and the ids of its components that run and have been reviewed.
    fn inspect(&mut self, id: &str, folder: &str, data: &str, record: &Record) -> (Rc<Package>, Rc<BTreeSet<String>>) {
        let disk = self.disk();
        let known = self.cache.0.get(id);
        if let Some(cached) = known.filter(|cached| !cached.doubted && cached.record == *record) {
            return (cached.package.clone(), cached.reviewed.clone());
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
        let reviewed = |approval: &Approval| {
            let before = || history::reviewed_before(&self.env, &disk, &package, &approval.checksum);
            approval.reviewed.clone().unwrap_or_else(before)
        };
        let reviewed = Rc::new(record.approval.as_ref().map(reviewed).unwrap_or_default());
        let cached = Cached {
            package: package.clone(),
            folder: folder.into(),
            record: record.clone(),
            reviewed: reviewed.clone(),
            doubted: false,
            checked_at: self.env.now(),
        };
        self.cache.0.insert(id.into(), cached);
        (package, reviewed)
    }

    pub fn data_home(&self) -> String {
        self.disk().planned(&self.env.store.path("plugin-data"))
    }

    /// Makes the folders that a server must find when it starts.
    pub fn prepare(&self, listed: &Listed, server: &Server) -> Result<()> {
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

    pub fn store_problems(&self, settings: &PluginSettings) -> Vec<Message> {
        let problems = |store: &PackageStore| match self.env.fs.list(&store.path) {
            Err(error) if error.is_missing() => Vec::new(),
            Err(error) => vec![messages::store_unreadable(Error::from(error))],
            Ok(entries) => {
                let unnamed = entries.iter().filter(|entry| entry.kind == Kind::Unnamed);
                let path = |name: &str| self.disk().native(&format!("{}/{name}", store.path));
                unnamed.map(|entry| messages::about(path(&entry.name), messages::name_not_utf8())).collect()
            }
        };
        self.stores(settings).iter().flat_map(problems).collect()
    }
}

/// A package's `PLUGIN_DATA`. The hash keeps apart packages of one name in different stores.
pub fn data_folder(data_home: &str, id: &str) -> String {
    format!("{data_home}/{}-{}", base_name(id), &sha256(id.as_bytes())[..12])
}
