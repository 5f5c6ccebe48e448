//! A repository that lists several plugins, as Claude Code, Codex and Cursor each write it.

use std::collections::HashSet;

use serde_json::Value;

use super::{Layout, MANIFESTS};
use crate::base::error::{Error, Result};
use crate::base::fields::{Fault, Fields};
use crate::base::fs::{Disk, Kind};
use crate::plugins::messages;
use crate::plugins::package::problem::{Problem, json_object, shown};
use crate::plugins::package::skill;
use crate::plugins::package::tree::{Tree, base_name};

/// Written into an installed plugin, so that what its marketplace says of it is approved with its files.
pub const ENTRY_FILE: &str = ".marketplace-entry.json";
const FILES: [&str; 3] =
    [".claude-plugin/marketplace.json", ".agents/plugins/marketplace.json", ".cursor-plugin/marketplace.json"];
/// The fields of an entry that stand in for a manifest's.
const MANIFEST_FIELDS: [&str; 11] = [
    "name",
    "version",
    "description",
    "skills",
    "commands",
    "mcpServers",
    "userConfig",
    "hooks",
    "agents",
    "rules",
    "lspServers",
];
const MAX_MEBIBYTES: u64 = 16;

#[derive(Debug, Clone, PartialEq)]
pub enum Whereabouts {
    /// Relative to the marketplace.
    Folder(String),
    /// An address or GitHub's `owner/repo`, a folder in it, and a commit, branch or tag.
    Repository { address: String, subfolder: String, reference: Option<String> },
    /// A kind of source, such as `npm`.
    Unsupported(String),
}

#[derive(Debug, Clone)]
pub struct Offer {
    pub name: String,
    pub whereabouts: Whereabouts,
    /// For [`ENTRY_FILE`].
    pub fields: Fields,
}

impl Offer {
    pub fn is_at_root(&self) -> bool {
        matches!(&self.whereabouts, Whereabouts::Folder(path) if path.split('/').all(|name| matches!(name, "" | ".")))
    }

    pub fn repository(&self) -> Option<String> {
        let Whereabouts::Repository { address, .. } = &self.whereabouts else { return None };
        Some(shown(address, 200))
    }

    pub fn description(&self) -> Option<String> {
        Some(shown(self.fields.get("description")?.as_str()?, 300))
    }
}

/// The plugins that the marketplace in the real `folder` lists; none if it has no such file.
pub fn listed(disk: &Disk, folder: &str) -> Result<Vec<Offer>> {
    let existing = |file| {
        let path = disk.resolve_inside(folder, file)?;
        Some((file, disk.stat(&path).ok()?.filter(|stat| stat.kind == Kind::File)?.size, path))
    };
    let Some((file, size, path)) = FILES.into_iter().find_map(existing) else { return Ok(Vec::new()) };
    let fields = match size >> 20 {
        0..MAX_MEBIBYTES => json_object(&disk.read(&path)?),
        _ => Err(Fault::whole(messages::file_too_large(MAX_MEBIBYTES))),
    };
    let market =
        Value::from(fields.map_err(|fault| Error::new(400, "REJECTED", Problem::rejected(file, fault).line()))?);
    let locate = |path: &str| {
        let exists = |path: &str| disk.resolve_inside(folder, path).is_some_and(|real| disk.kind(&real).is_some());
        // `pluginRoot` is for bare names, though some write `./` before those too.
        let root = market["metadata"]["pluginRoot"].as_str().filter(|_| !(path.starts_with('.') && exists(path)));
        Whereabouts::Folder(
            root.map(|root| format!("{root}/{path}")).filter(|path| exists(path)).unwrap_or(path.into()),
        )
    };
    let mut names = HashSet::new();
    let offer = |entry: &Value| {
        let name = Some(shown(entry["name"].as_str()?, 100)).filter(|name| names.insert(name.clone()))?;
        let mut fields = entry.as_object()?.clone();
        fields.retain(|field, _| MANIFEST_FIELDS.contains(&field.as_str()));
        Some(Offer { name, whereabouts: whereabouts(&entry["source"], locate), fields })
    };
    Ok(market["plugins"].as_array().into_iter().flatten().filter_map(offer).collect())
}

fn whereabouts(source: &Value, locate: impl Fn(&str) -> Whereabouts) -> Whereabouts {
    let text = |field| source[field].as_str().map(String::from);
    match (source.as_str(), text("url").or(text("repo")), text("path")) {
        (Some(address), ..) if address.contains("://") => {
            Whereabouts::Repository { address: address.into(), subfolder: String::new(), reference: None }
        }
        (Some(path), ..) => locate(path),
        (_, Some(address), path) => Whereabouts::Repository {
            address,
            subfolder: path.unwrap_or_default(),
            reference: text("sha").or(text("ref")),
        },
        (_, None, Some(path)) => locate(&path),
        _ => Whereabouts::Unsupported(shown(&text("source").unwrap_or_default(), 40)),
    }
}

/// The plugins in the folders of a repository that has no marketplace, manifest or skills of its own.
pub fn unlisted(tree: &Tree) -> Vec<Offer> {
    if Layout::of(tree) != Layout::Skills || tree.has("skills") || tree.has(skill::FILE) {
        return Vec::new();
    }
    let mut names = HashSet::new();
    let offer = |path: &String| {
        let folder = MANIFESTS.iter().rev().find_map(|(_, file)| path.strip_suffix(file)?.strip_suffix('/'))?;
        let name = shown(base_name(folder), 100);
        let is_new = folder.matches('/').count() < 2 && !name.starts_with('.') && names.insert(name.clone());
        is_new.then(|| Offer { name, whereabouts: Whereabouts::Folder(folder.into()), fields: Fields::new() })
    };
    tree.entries.keys().filter_map(offer).collect()
}
