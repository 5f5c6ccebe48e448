//! What a package held when it was installed or approved, and how it differs now.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::fs::{Disk, Kind};
use crate::base::store::Loaded;
use crate::plugins::package::component::{Component, ComponentKind};
use crate::plugins::package::problem::{shown, visible};
use crate::plugins::package::tree::Listing;
use crate::plugins::package::{Package, layout};

/// How many paths of each kind of change are named.
const MAX_NAMED: usize = 50;
/// The text of a package's files is kept up to these limits, the smallest files first.
const MAX_TEXT_BYTES: u64 = 256 << 10;
const MAX_TEXTS_BYTES: u64 = 2 << 20;
const MAX_TEXTS: usize = 500;
/// Comparing takes time with the product of the two lengths, when the texts have little in common.
const MAX_DIFF_LINES: usize = 5_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    files: Listing,
    /// The components that run, by id, as the review showed them.
    components: Option<BTreeMap<String, String>>,
    /// Until release 0.3 only servers were shown. They are by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    servers: Option<BTreeMap<String, String>>,
}

/// By path. It has a file of its own, which only a diff reads.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Texts {
    files: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(rename = "PackageChanges")]
pub struct Changes {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
    /// How many more files differ than are named.
    pub more: usize,
    pub components: Vec<ComponentChange>,
}

/// A command or URL with its details, one to a line. It is `null` for a component that is new or gone.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ComponentChange {
    #[ts(as = "ComponentKind")]
    pub kind: String,
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

fn file(checksum: &str, ending: &str) -> String {
    // A checksum from a ledger that was edited by hand must not name another file.
    format!("plugin-files/{}.{ending}", checksum.replace(|c: char| !c.is_ascii_hexdigit(), ""))
}

/// Keeps the snapshot of `package` under its `checksum`, unless that is there already.
pub fn remember(env: &Env, disk: &Disk, package: &Package, checksum: &str) -> Result<()> {
    if recall(env, checksum).is_some_and(|snapshot| snapshot.components.is_some()) {
        return Ok(());
    }
    let (files, components) = (package.listing(disk)?.clone(), Some(running(package)));
    env.store.update(&file(checksum, "json"), env.now(), |saved: &mut Snapshot| {
        (saved.files, saved.components) = (files, components);
        Ok(())
    })?;
    // Without them a change is still named, though not shown line by line.
    let _ = env.store.update(&file(checksum, "texts.json"), env.now(), |saved| {
        *saved = Texts::of(disk, package);
        Ok(())
    });
    Ok(())
}

pub fn recall(env: &Env, checksum: &str) -> Option<Snapshot> {
    let Ok(Loaded::Found(snapshot)) = env.store.load(&file(checksum, "json")) else { return None };
    Some(snapshot)
}

pub fn forget(env: &Env, checksum: &str) {
    for ending in ["json", "texts.json"] {
        // One that stays does no harm.
        let _ = env.fs.remove(&env.store.path(&file(checksum, ending)));
    }
}

/// What an approval from before release 0.3 covers, which did not record it: the servers that its review showed.
pub fn reviewed_before(env: &Env, disk: &Disk, package: &Package, checksum: &str) -> BTreeSet<String> {
    let id = |name: &String| ComponentKind::Server.id(name);
    if let Some(servers) = recall(env, checksum).and_then(|snapshot| snapshot.servers) {
        return servers.keys().map(id).collect();
    }
    // Release 0.1.0 kept no snapshot. It skipped `sse`, and read no second manifest.
    let is_standard = layout::is_standard(disk, &package.tree.root);
    let shown = package.servers().filter(|it| it.transport() != "sse" && !(is_standard && it.origin.has_variables));
    shown.map(|server| id(&server.origin.key)).collect()
}

/// How the file at `path` has changed from the version with `checksum` to `package`, as a unified diff. `None` if that
/// cannot be told. `old` is a package that may still have the earlier file.
pub fn diff(env: &Env, disk: &Disk, checksum: &str, old: &Package, package: &Package, path: &str) -> Option<String> {
    let before = match recall(env, checksum)?.files.get(path) {
        None => String::new(),
        Some(digest) if old.listing(disk).is_ok_and(|files| files.get(path) == Some(digest)) => {
            old.text(disk, path).ok()?
        }
        Some(_) => match env.store.load::<Texts>(&file(checksum, "texts.json")) {
            Ok(Loaded::Found(mut texts)) => texts.files.remove(path)?,
            _ => return None,
        },
    };
    let after = if package.tree.has(path) { package.text(disk, path).ok()? } else { String::new() };
    if before.lines().count().max(after.lines().count()) > MAX_DIFF_LINES {
        return None;
    }
    let [before, after] = [before, after].map(|text| visible(&text.replace("\r\n", "\n")));
    Some(similar::TextDiff::from_lines(&before, &after).unified_diff().missing_newline_hint(false).to_string())
        .filter(|diff| !diff.is_empty())
}

fn running(package: &Package) -> BTreeMap<String, String> {
    let entry = |component: &Component| {
        let summary = component.summary();
        Some((component.id(), visible(&[vec![summary.target?], summary.details].concat().join("\n"))))
    };
    package.components.iter().filter_map(entry).collect()
}

impl Texts {
    fn of(disk: &Disk, package: &Package) -> Self {
        let mut files: Vec<_> = package.tree.of_kind(Kind::File).map(|(path, stat)| (stat.size, path)).collect();
        files.sort_unstable();
        let mut total = 0;
        let fitting = files.into_iter().take(MAX_TEXTS).take_while(|(size, _)| {
            total += size;
            *size <= MAX_TEXT_BYTES && total <= MAX_TEXTS_BYTES
        });
        Self { files: fitting.filter_map(|(_, path)| Some((path.clone(), package.text(disk, path).ok()?))).collect() }
    }
}

impl Snapshot {
    pub fn has_file(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// `None` if `package` cannot be read.
    pub fn changes_to(self, disk: &Disk, package: &Package) -> Option<Changes> {
        let files = package.listing(disk).ok().filter(|_| !package.stamp.is_empty())?;
        let mut changes = Changes::default();
        for (path, before, after) in differences(&self.files, files) {
            let named = match (before, after) {
                (None, _) => &mut changes.added,
                (_, None) => &mut changes.removed,
                _ => &mut changes.changed,
            };
            if named.len() < MAX_NAMED { named.push(shown(path, 200)) } else { changes.more += 1 }
        }
        let servers = self.servers.into_iter().flatten().map(|(name, text)| (ComponentKind::Server.id(&name), text));
        for (id, before, after) in differences(&self.components.unwrap_or_else(|| servers.collect()), &running(package))
        {
            let (kind, name) = id.split_once(':').unwrap_or_default();
            let (before, after) = (before.cloned(), after.cloned());
            changes.components.push(ComponentChange { kind: kind.into(), name: shown(name, 100), before, after });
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
