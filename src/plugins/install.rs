//! Installing, updating and removing packages. A package is copied to a staging folder in its store, shown
//! to the user from there, and then renamed into place, so what was shown is what is approved.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Plugins;
use super::catalog::{Listed, data_folder, pick};
use super::ledger::{Approval, Incoming, Record};
use super::package::Package;
use super::settings::Store;
use super::source::{ATTRIBUTES, PROTOCOLS, Source};
use super::tree::Tree;
use super::view::{self, PackageView};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind};

/// A staging folder's name starts with this.
pub const STAGING: &str = ".sextant-";

/// The install that this process has begun.
pub struct Install {
    source: Source,
    store: Store,
    staging: String,
    /// The package that an update replaces.
    old: Option<Listed>,
    /// Known once it is staged.
    new: Option<Listed>,
}

#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct InstallRequest {
    /// Unique, for the staging folder.
    pub nonce: String,
    pub source: Option<String>,
    pub branch: Option<String>,
    /// The package to update. Its source is the last one, unless another is given.
    pub update: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct GitCommand {
    pub args: Vec<String>,
    pub cwd: String,
    /// For `GIT_ALLOW_PROTOCOL`.
    pub protocols: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InstallPreview {
    pub package: PackageView,
    pub replaces: Option<PackageView>,
    /// The installed files are the same already.
    pub up_to_date: bool,
    /// It is new, its source or its servers differ, or it overwrites changes made by hand.
    pub needs_consent: bool,
}

#[derive(Deserialize, TS)]
pub struct UninstallRequest {
    pub nonce: String,
    pub package: String,
    /// Delete its `PLUGIN_DATA` too.
    pub purge: bool,
}

/// Makes the staging folder. The shim runs the command, if there is one, before [`stage`].
pub fn begin(plugins: &mut Plugins, request: InstallRequest) -> Result<Option<GitCommand>> {
    let InstallRequest { nonce, source, branch, update } = request;
    let old = update.map(|wanted| take(plugins, &wanted)).transpose()?;
    let last = old.as_ref().and_then(|old| old.record.source());
    let source = match (source, last) {
        (_, None) if old.is_some() => {
            return Err(Error::invalid("only a package from `plugins install` can be updated"));
        }
        (Some(text), _) => Source::parse(plugins, &text, branch)?,
        (None, Some(last)) => {
            Source { git: last.git || branch.is_some(), branch: branch.or(last.branch.clone()), ..last.clone() }
        }
        (None, None) => return Err(Error::invalid("name a folder or a git URL")),
    };
    let settings = plugins.settings.get();
    let first = plugins.stores(&settings).into_iter().min_by_key(|store| store.is_project);
    let store = old.as_ref().map(|old| old.store.clone()).or(first);
    let store = store.ok_or_else(|| Error::invalid("`plugins.stores` names no folder to install into"))?;
    let staging = format!("{}/{STAGING}{nonce}", store.path);
    let template = format!("{staging}/template");
    let git = source.git.then(|| GitCommand {
        args: source.clone_args(&template, &format!("{staging}/clone")),
        cwd: staging.clone(),
        protocols: PROTOCOLS.join(":"),
    });
    plugins.install = Some(Install { source, store, staging, old, new: None });
    if git.is_some() {
        plugins.env.fs.write(&format!("{template}/info/attributes"), ATTRIBUTES.as_bytes())?;
    }
    Ok(git)
}

/// Copies the package to the staging folder, and says what installing it would mean.
pub fn stage(plugins: &mut Plugins) -> Result<InstallPreview> {
    let mut install = plugins.install.take().ok_or_else(not_begun)?;
    let preview = install.stage(plugins);
    plugins.install = Some(install);
    preview
}

/// Puts the staged package in place and approves it, or leaves all as it was.
pub fn commit(plugins: &mut Plugins) -> Result<()> {
    let Some(Install { staging, old, new: Some(new), .. }) = &plugins.install else { return Err(not_begun()) };
    let (id, folder, staged) = (new.id.clone(), new.folder.clone(), new.package.tree.root.clone());
    let replaced = old.as_ref().and_then(|old| old.record.approval.clone());
    let previous = format!("{staging}/previous");
    let incoming = new.record.approval.clone().map(|approval| Incoming { approval, previous: previous.clone() });
    let disk = plugins.disk();
    plugins.exclusively(|plugins| {
        let occupied = disk.kind(&folder).is_some();
        let current = plugins.ledger()?.packages.remove(&id).and_then(|record| record.approval);
        if occupied != replaced.is_some() || (occupied && current != replaced) {
            return Err(Error::new(409, "CHANGED", format!("another command has changed {folder}; try again")));
        }
        plugins
            .edit_ledger(&mut |ledger| ledger.packages.entry(id.clone()).or_default().incoming = incoming.clone())?;
        let moved = if occupied { move_away(&disk, &folder, &previous) } else { Ok(()) };
        let moved = moved.and_then(|()| Ok(disk.rename(&staged, &folder)?));
        let settled = plugins.settle();
        if moved.is_ok() && settled.is_err() {
            // The next attempt to settle then puts the old version back.
            disk.rename(&folder, &staged)?;
        }
        moved.and(settled)
    })
}

/// Removes the staging folder, whether or not the install was committed.
pub fn finish(plugins: &mut Plugins) -> Result<()> {
    let Some(Install { staging, .. }) = plugins.install.take() else { return Ok(()) };
    // Reading the ledger settles a commit that failed half-way, which may need the previous version.
    plugins.ledger()?;
    Ok(plugins.env.fs.remove(&staging)?)
}

/// Forgets a package. Its folder is deleted only if we put it there. Returns it as it was.
pub fn uninstall(
    plugins: &mut Plugins,
    UninstallRequest { nonce, package, purge }: UninstallRequest,
) -> Result<PackageView> {
    let (listed, disk) = (take(plugins, &package)?, plugins.disk());
    let staging = format!("{}/{STAGING}{nonce}", listed.store.path);
    let removed = format!("{staging}/removed");
    let is_ours = listed.record.source().is_some();
    let result = plugins.exclusively(|plugins| {
        if is_ours {
            disk.make_dir(&staging)?;
            move_away(&disk, &listed.folder, &removed)?;
        }
        plugins.edit_ledger(&mut |ledger| drop(ledger.packages.remove(&listed.id)))
    });
    if result.is_err() && disk.kind(&removed).is_some() {
        disk.rename(&removed, &listed.folder)?;
    }
    disk.remove(&staging)?;
    result?;
    if purge {
        disk.remove(&listed.data)?;
    }
    Ok(view::one(&disk, &listed))
}

impl Install {
    fn stage(&mut self, plugins: &mut Plugins) -> Result<InstallPreview> {
        let (disk, source) = (plugins.disk(), &self.source);
        let top = if source.git { format!("{}/clone", self.staging) } else { source.location.clone() };
        let top = disk.real(&top).map_err(|why| Error::not_found(format!("{source} cannot be read: {why}")))?;
        let from = disk.resolve_inside(&top, &source.subfolder).filter(|path| disk.kind(path) == Some(Kind::Dir));
        let from = from.ok_or_else(|| Error::not_found(format!("{source} names no folder inside the source")))?;

        let original = Package::load(&disk, Tree::read(&disk, &from), &self.staging);
        let name = &original.require_valid(&source.to_string())?.name;
        let folder = self.destination(plugins, name)?;
        let id = plugins.package_id(&folder, &plugins.real_home());
        let (data, copy) = (data_folder(&plugins.data_home(), &id), format!("{}/package", self.staging));
        original.tree.copy_to(&disk, &copy)?;
        let package = Rc::new(Package::load(&disk, Tree::read(&disk, &copy), &data));
        package.require_valid(name)?;

        let (checksum, stamp) = (package.checksum(&disk)?.to_string(), package.stamp.clone());
        let approval = Some(Approval { checksum: checksum.clone(), stamp, source: Some(self.source.clone()) });
        let record = Record { approval, ..self.old.as_ref().map(|old| old.record.clone()).unwrap_or_default() };
        let new =
            self.new.insert(Listed { id, folder, data, store: self.store.clone(), package, record, approved: true });
        let intact = self.old.as_ref().filter(|old| old.approved && old.record.source() == Some(&self.source));
        let declared =
            |listed: &Listed| listed.package.servers.iter().map(|one| one.declared.clone()).collect::<Vec<_>>();
        Ok(InstallPreview {
            package: view::one(&disk, new),
            replaces: self.old.as_ref().map(|old| view::one(&disk, old)),
            up_to_date: intact.and_then(|old| old.record.approval.as_ref()).is_some_and(|old| old.checksum == checksum),
            needs_consent: intact.is_none_or(|old| declared(old) != declared(new)),
        })
    }

    /// Where the package `name` goes. Installing again from the same place is an update.
    fn destination(&mut self, plugins: &mut Plugins, name: &str) -> Result<String> {
        let folder = format!("{}/{name}", self.store.path);
        if let Some(old) = self.old.as_ref().filter(|old| old.folder != folder) {
            return Err(Error::invalid(format!("{} holds {name}, not {}", self.source, old.name())));
        }
        if self.old.is_none() && plugins.disk().kind(&folder).is_some() {
            let old = plugins.packages()?.into_iter().find(|listed| listed.folder == folder);
            let advice = match old.as_ref().and_then(|old| old.record.source()) {
                Some(last) if (&last.location, &last.subfolder) == (&self.source.location, &self.source.subfolder) => {
                    self.old = old;
                    return Ok(folder);
                }
                Some(last) => format!("from {last}; `plugins update {name} SOURCE` changes its source"),
                None => format!("at {folder}; use `plugins approve {name}`, or move that folder away"),
            };
            return Err(Error::new(409, "EXISTS", format!("{name} is there already, {advice}")));
        }
        Ok(folder)
    }
}

fn not_begun() -> Error {
    Error::invalid("no install has begun")
}

fn take(plugins: &mut Plugins, wanted: &str) -> Result<Listed> {
    let packages = plugins.packages_afresh()?;
    pick(plugins, &packages, wanted).cloned()
}

fn move_away(disk: &Disk, folder: &str, to: &str) -> Result<()> {
    disk.rename(folder, to).map_err(|why| match why.code.as_str() {
        "EBUSY" | "EPERM" => {
            Error::storage(format!("{why}; if one of its servers is running, disable the package first"))
        }
        _ => why.into(),
    })
}
