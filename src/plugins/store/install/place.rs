//! Puts a staged package in its place, and takes a package away. A folder that may hold anything of the user's is
//! moved aside whole, never deleted.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Install, Phase, STAGING, Staged, not_begun};
use crate::base::error::{Error, Result};
use crate::base::fs::Disk;
use crate::plugins::messages;
use crate::plugins::package::tree::{Tree, base_name};
use crate::plugins::store::Store;
use crate::plugins::store::catalog::Listed;
use crate::plugins::store::history;
use crate::plugins::store::ledger::{Incoming, Record};
use crate::plugins::store::view::{self, PackageView};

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
#[serde(rename_all = "camelCase")]
pub struct PackageMove {
    /// As it is after an install, or as it was before its removal.
    pub package: PackageView,
    /// Where the former folder now is, if it was not deleted.
    pub kept: Option<String>,
    /// For the shim to remove from the credential store.
    pub stale_keys: Vec<String>,
}

/// Puts the staged package in place and approves it, or leaves all as it was. `stamp` is that of the preview.
pub fn commit(store: &mut Store, install: &mut Install, stamp: String) -> Result<PackageMove> {
    let Staged { new, old } =
        install.staged().filter(|staged| staged.new.package.stamp == stamp).ok_or_else(not_begun)?;
    let (disk, folder, staged) = (store.disk(), &new.folder, &new.package.tree.root);
    history::remember(&store.env, &disk, &new.package, new.approved_checksum())?;
    let kept = old.as_ref().and_then(|old| kept_at(&disk, old, &install.nonce));
    let previous = kept.clone().unwrap_or(format!("{staged}-previous"));
    let incoming = new.record.approval.clone().map(|approval| Incoming {
        approval,
        previous: previous.clone(),
        switches: Some(new.record.switches.clone()),
    });

    let former = store.exclusively(|store| {
        let former = store.ledger()?.packages.remove(&new.id).unwrap_or_default();
        if !old.as_ref().map_or(disk.kind(folder).is_none(), |old| is_unchanged(&disk, old, &former)) {
            return Err(Error::new(409, "CHANGED", messages::changed_meanwhile(folder)));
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
        moved.and(settled).map(|()| former)
    })?;
    let packages = store.packages()?;
    let now = store.pick_from(&packages, &new.id)?;
    store.forget_removed_keys(&now.id);
    let stale_keys = former.keys.difference(&now.record.keys).map(|key| key.credential(&now.id)).collect();
    install.phase = Phase::Choosing;
    Ok(PackageMove {
        package: view::among(store, &packages, now),
        kept: kept.map(|path| disk.native(&path)),
        stale_keys,
    })
}

/// Forgets a package and its keys. Its folder goes only if we put one there.
pub fn uninstall(store: &mut Store, (nonce, request): (String, UninstallRequest)) -> Result<PackageMove> {
    let (listed, disk) = (store.pick_afresh(&request.package)?, store.disk());
    let package = view::among(store, &[], &listed);
    if package.edited && request.confirmed != Some(true) {
        return Err(Error::new(409, "EDITED", messages::about(listed.name(), messages::holds_edits())));
    }
    let is_ours = listed.record.source().is_some();
    let kept = kept_at(&disk, &listed, &nonce).filter(|_| is_ours);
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
    if request.purge == Some(true) {
        disk.remove(&listed.data)?;
    }
    store.forget_removed_keys(&listed.id);
    let stale_keys = listed.record.keys.iter().map(|key| key.credential(&listed.id)).collect();
    Ok(PackageMove { package, kept: kept.map(|path| disk.native(&path)), stale_keys })
}

/// Where the folder of `old` goes, if it must not be deleted.
fn kept_at(disk: &Disk, old: &Listed, nonce: &str) -> Option<String> {
    old.must_be_kept(disk).then(|| format!("{}/{KEPT}/{}-{nonce}", old.store.path, base_name(&old.folder)))
}

/// Whether neither the user nor another command has touched `old` since it was shown.
fn is_unchanged(disk: &Disk, old: &Listed, record: &Record) -> bool {
    let now = Tree::read(disk, &old.folder).map(|tree| (tree.stamp(), tree.has_git)).unwrap_or_default();
    record.approval == old.record.approval && now == (old.package.stamp.clone(), old.package.tree.has_git)
}

fn move_away(disk: &Disk, folder: &str, to: &str) -> Result<()> {
    disk.make_dir(to.rsplit_once('/').unwrap_or_default().0)?;
    disk.rename(folder, to).map_err(|why| match why.code.as_str() {
        "EBUSY" | "EPERM" => Error::storage(messages::folder_in_use(Error::from(why))),
        _ => why.into(),
    })
}
