//! Puts a staged package in its place, and takes a package away. A folder that may hold anything of the user's is
//! moved aside whole, never deleted.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::staged::Staged;
use super::{STAGING, messages};
use crate::base::error::{Error, Result};
use crate::base::fs::Disk;
use crate::base::message::Message;
use crate::plugins::messages::about;
use crate::plugins::package::tree::{Tree, base_name};
use crate::plugins::store::ledger::{Incoming, Record};
use crate::plugins::store::listed::Listed;
use crate::plugins::store::view::{self, PackageView};
use crate::plugins::store::{Store, history};

/// In a store, for the folders that were moved aside. Its dot keeps it from being read as a package.
const KEPT: &str = ".kept";

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct UninstallRequest {
    pub package: String,
    /// Delete its `PLUGIN_DATA` too.
    pub purge: Option<bool>,
    /// The user knows that it was `edited`.
    pub confirmed: Option<bool>,
}

#[derive(Debug, Serialize, TS)]
pub struct PackageMove {
    /// As it is after an install, or as it was before its removal.
    pub package: PackageView,
    /// Where the former folder now is, if it was not deleted.
    pub kept: Option<String>,
    pub said: Message,
}

impl PackageMove {
    fn new(disk: &Disk, package: PackageView, kept: Option<String>, done: Message) -> Self {
        let kept = kept.map(|path| disk.native(&path));
        Self { package, said: kept.as_ref().map_or(done.clone(), |folder| messages::kept(done, folder)), kept }
    }
}

pub fn commit(store: &mut Store, Staged { new, old, restores, .. }: &Staged, nonce: &str) -> Result<PackageMove> {
    let (disk, folder, staged) = (store.disk(), &new.folder, new.root());
    history::remember(&store.env, &disk, &new.package, new.approved_checksum())?;
    let kept = old.as_ref().and_then(|old| kept_at(&disk, old, nonce));
    let previous = kept.clone().unwrap_or(format!("{staged}-previous"));
    let switches = Some(new.record.switches.clone());
    let incoming =
        new.record.approval.clone().map(|approval| Incoming { approval, previous: previous.clone(), switches });

    store.exclusively(|store| {
        let former = store.ledger()?.packages.remove(&new.id).unwrap_or_default();
        if !old.as_ref().map_or(disk.kind(folder).is_none(), |old| is_unchanged(&disk, old, &former)) {
            return Err(Error::new(409, "CHANGED", messages::changed_meanwhile(disk.native(folder))));
        }
        store.edit_ledger(&mut |ledger| {
            ledger.packages.entry(new.id.clone()).or_default().incoming = incoming.clone()
        })?;
        let moved = if old.is_some() { move_away(&disk, folder, &previous) } else { Ok(()) };
        let moved = moved.and_then(|()| Ok(disk.rename(staged, folder)?));
        let settled = store.settle();
        if moved.is_ok() && settled.is_err() {
            // The next attempt to settle then puts the old version back.
            disk.rename(folder, staged)?;
        }
        moved.and(settled)
    })?;
    store.forget_removed_keys(&new.id);
    let packages = store.packages()?;
    let package = view::among(store, &packages, store.pick_from(&packages, &new.id)?);
    let done = match old {
        Some(_) if *restores => messages::restored(package.title()),
        Some(old) => messages::updated(view::among(store, &[], old).title(), package.title()),
        None => messages::installed(package.title(), &package.folder),
    };
    Ok(PackageMove::new(&disk, package, kept, done))
}

/// Forgets a package and its keys. Its folder goes only if we put one there.
pub fn uninstall(store: &mut Store, nonce: &str, request: UninstallRequest) -> Result<PackageMove> {
    let (listed, disk) = (store.pick_afresh(&request.package)?, store.disk());
    let package = view::among(store, &[], &listed);
    if package.edited && request.confirmed != Some(true) {
        return Err(Error::new(409, "EDITED", about(listed.name(), messages::holds_edits())));
    }
    let is_ours = listed.record.source().is_some();
    let kept = kept_at(&disk, &listed, nonce).filter(|_| is_ours);
    let staging = format!("{}/{STAGING}{nonce}", listed.store.path);
    let removed = kept.clone().unwrap_or(format!("{staging}/removed"));
    let result = store.exclusively(|store| {
        if is_ours {
            move_away(&disk, &listed.folder, &removed)?;
        }
        store.edit_ledger(&mut |ledger| drop(ledger.packages.remove(&listed.id)))
    });
    if result.is_err() && disk.kind(&removed).is_some() {
        disk.rename(&removed, &listed.folder)?;
    }
    disk.remove(&staging)?;
    result?;
    store.forget_removed_keys(&listed.id);
    if request.purge == Some(true) {
        disk.remove(&listed.data)?;
    }
    let name = package.title();
    let done = if is_ours { messages::removed(name) } else { messages::disapproved(name, &package.folder) };
    Ok(PackageMove::new(&disk, package, kept, done))
}

/// Where the folder of `old` goes, if it must not be deleted.
fn kept_at(disk: &Disk, old: &Listed, nonce: &str) -> Option<String> {
    old.must_be_kept(disk).then(|| format!("{}/{KEPT}/{}-{nonce}", old.store.path, base_name(&old.folder)))
}

/// Whether neither the user nor another command has touched `old` since it was shown.
fn is_unchanged(disk: &Disk, old: &Listed, record: &Record) -> bool {
    let now = Tree::read(disk, &old.folder).map(|tree| (tree.stamp(), tree.has_git)).unwrap_or_default();
    (&record.approval, &record.switches) == (&old.record.approval, &old.record.switches)
        && now == (old.package.stamp.clone(), old.package.tree.has_git)
}

fn move_away(disk: &Disk, folder: &str, to: &str) -> Result<()> {
    disk.make_dir(to.rsplit_once('/').unwrap_or_default().0)?;
    disk.rename(folder, to).map_err(|why| match why.code.as_str() {
        "EBUSY" | "EPERM" => Error::storage(messages::folder_in_use(disk.native(folder), Error::from(why))),
        _ => why.into(),
    })
}
