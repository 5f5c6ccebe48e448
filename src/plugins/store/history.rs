//! What a package held when it was installed or approved, and how it differs now.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::view;
use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::fs::Disk;
use crate::base::store::Loaded;
use crate::plugins::package::Package;
use crate::plugins::package::problem::shown;
use crate::plugins::package::tree::Listing;

/// How many paths of each kind of change are named.
const MAX_NAMED: usize = 50;

#[derive(Default, Serialize, Deserialize)]
pub struct Snapshot {
    files: Listing,
    /// By name, as the review showed them.
    servers: BTreeMap<String, String>,
}

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "PackageChanges")]
pub struct Changes {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
    /// How many more files differ than are named.
    pub more: usize,
    pub servers: Vec<ServerChange>,
}

/// A command or URL with its details, one to a line. It is `null` for a server that is new or gone.
#[derive(Debug, Serialize, TS)]
pub struct ServerChange {
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

fn file(checksum: &str) -> String {
    // A checksum from a ledger that was edited by hand must not name another file.
    format!("plugin-files/{}.json", checksum.replace(|c: char| !c.is_ascii_hexdigit(), ""))
}

/// Keeps the snapshot of `package` under its `checksum`, unless that is there already.
pub fn remember(env: &Env, disk: &Disk, package: &Package, checksum: &str) -> Result<()> {
    if env.store.stamp(&file(checksum)).is_some() {
        return Ok(());
    }
    let snapshot = Snapshot::of(disk, package)?;
    env.store.update(&file(checksum), env.now(), |saved| {
        *saved = snapshot;
        Ok(())
    })
}

pub fn recall(env: &Env, checksum: &str) -> Option<Snapshot> {
    let Ok(Loaded::Found(snapshot)) = env.store.load(&file(checksum)) else { return None };
    Some(snapshot)
}

pub fn forget(env: &Env, checksum: &str) {
    // One that stays does no harm.
    let _ = env.fs.remove(&env.store.path(&file(checksum)));
}

impl Snapshot {
    fn of(disk: &Disk, package: &Package) -> Result<Self> {
        let servers = package.servers.iter().map(|server| {
            let (target, details) = view::describe(&server.declared);
            (server.origin.key.clone(), [vec![target], details].concat().join("\n"))
        });
        Ok(Self { files: package.listing(disk)?.clone(), servers: servers.collect() })
    }

    /// `None` if `package` cannot be read.
    pub fn changes_to(&self, disk: &Disk, package: &Package) -> Option<Changes> {
        let now = Self::of(disk, package).ok().filter(|_| !package.stamp.is_empty())?;
        let mut changes = Changes::default();
        for (path, before, after) in differences(&self.files, &now.files) {
            let named = match (before, after) {
                (None, _) => &mut changes.added,
                (_, None) => &mut changes.removed,
                _ => &mut changes.changed,
            };
            if named.len() < MAX_NAMED { named.push(shown(path, 200)) } else { changes.more += 1 }
        }
        for (name, before, after) in differences(&self.servers, &now.servers) {
            changes.servers.push(ServerChange {
                name: shown(name, 100),
                before: before.cloned(),
                after: after.cloned(),
            });
        }
        Some(changes)
    }
}

fn differences<'a>(
    old: &'a BTreeMap<String, String>,
    new: &'a BTreeMap<String, String>,
) -> impl Iterator<Item = (&'a String, Option<&'a String>, Option<&'a String>)> {
    let names = old.keys().chain(new.keys().filter(|name| !old.contains_key(*name)));
    names.map(|name| (name, old.get(name), new.get(name))).filter(|(_, before, after)| before != after)
}
