//! A repository that lists several plugins, as Claude Code, Codex, Cursor and Copilot each write it.

use std::collections::HashSet;

use serde_json::Value;

use super::MANIFESTS;
use crate::base::error::{Error, Result};
use crate::base::fields::{Fault, Fields};
use crate::base::fs::{Disk, Kind};
use crate::plugins::messages;
use crate::plugins::package::problem::{Problem, json_object, shown};
use crate::plugins::package::skill;
use crate::plugins::package::tree::{Tree, base_name, join};

/// Written into an installed plugin, so that what its marketplace says of it is approved with its files.
pub const ENTRY_FILE: &str = ".marketplace-entry.json";
/// In that file, the fields that add to what the package has by itself. The others replace it.
pub const MERGED: &str = "merged";
pub const FILE_NAME: &str = "marketplace.json";
/// Where that file may be, in order of precedence.
pub const FOLDERS: [&str; 6] = [".claude-plugin", ".agents/plugins", ".cursor-plugin", ".github/plugin", ".plugin", ""];
/// The fields of an entry that stand for a manifest's: what the plugin is, and what it holds.
const DESCRIBING_FIELDS: [&str; 3] = ["name", "version", "description"];
const COMPONENT_FIELDS: [&str; 10] = [
    "skills",
    "commands",
    "mcpServers",
    "userConfig",
    "hooks",
    "agents",
    "rules",
    "lspServers",
    "outputStyles",
    "dependencies",
];
const MAX_MEBIBYTES: u64 = 16;

/// Where a plugin's files are.
#[derive(Debug, Clone, PartialEq)]
pub enum OfferSource {
    /// Relative to the marketplace.
    Folder(String),
    /// An address or GitHub's `owner/repo`, a folder in it, and a commit, branch or tag.
    Repository { address: String, subfolder: String, reference: Option<String> },
    /// A `.zip`, and the digest that it must have.
    Archive { url: String, sha256: Option<String> },
    /// A kind of source, such as `npm`.
    Unsupported(String),
}

#[derive(Debug, Clone)]
pub struct Offer {
    pub name: String,
    pub source: OfferSource,
    /// For [`ENTRY_FILE`].
    pub fields: Fields,
}

impl Offer {
    fn is_at_root(&self) -> bool {
        matches!(&self.source, OfferSource::Folder(path) if path.split('/').all(|name| matches!(name, "" | ".")))
    }

    pub fn repository(&self) -> Option<String> {
        let (OfferSource::Repository { address, .. } | OfferSource::Archive { url: address, .. }) = &self.source else {
            return None;
        };
        Some(shown(address, 200))
    }

    pub fn description(&self) -> Option<String> {
        Some(shown(self.fields.get("description")?.as_str()?, 300))
    }
}

/// The plugins that the marketplace in the real `folder` lists; none if it has no such file.
pub fn listed(disk: &Disk, folder: &str) -> Result<Vec<Offer>> {
    listed_in(disk, folder, &FOLDERS)
}

/// Whether the folder is a list of other plugins, and so no package itself. Copilot's places do not make it one: a plain
/// repository of skills may have a list there, and may have been installed whole.
pub fn is_only_a_list(disk: &Disk, folder: &str) -> bool {
    listed_in(disk, folder, &FOLDERS[..3]).is_ok_and(|offers| offers.iter().any(|offer| !offer.is_at_root()))
}

fn listed_in(disk: &Disk, folder: &str, places: &[&str]) -> Result<Vec<Offer>> {
    let existing = |place: &&str| {
        let file = join(place, FILE_NAME);
        let path = disk.resolve_inside(folder, &file)?;
        Some((file, disk.stat(&path).ok()?.filter(|stat| stat.kind == Kind::File)?.size, path))
    };
    let Some((file, size, path)) = places.iter().find_map(existing) else { return Ok(Vec::new()) };
    let fields = match size >> 20 {
        0..MAX_MEBIBYTES => json_object(&disk.read(&path)?),
        _ => Err(Fault::whole(messages::file_too_large(MAX_MEBIBYTES))),
    };
    // Outside the agents' own folders, a file of this name may be anything.
    let fields = if file == FILE_NAME { Ok(fields.unwrap_or_default()) } else { fields };
    let market =
        Value::from(fields.map_err(|fault| Error::new(400, "REJECTED", Problem::rejected(&file, fault).line()))?);
    let locate = |path: &str| {
        let exists = |path: &str| disk.resolve_inside(folder, path).is_some_and(|real| disk.kind(&real).is_some());
        // `pluginRoot` is for bare names, though some write `./` before those too.
        let root = market["metadata"]["pluginRoot"].as_str().filter(|_| !(path.starts_with('.') && exists(path)));
        OfferSource::Folder(
            root.map(|root| format!("{root}/{path}")).filter(|path| exists(path)).unwrap_or(path.into()),
        )
    };
    let mut names = HashSet::new();
    let offer = |entry: &Value| {
        let name = Some(shown(entry["name"].as_str()?, 100)).filter(|name| names.insert(name.clone()))?;
        let mut fields = entry.as_object()?.clone();
        fields.retain(|field, _| DESCRIBING_FIELDS.iter().chain(&COMPONENT_FIELDS).any(|known| known == field));
        let mut offer = Offer { name, source: source_of(&entry["source"], locate), fields };
        // Entries that share the marketplace's own folder each have only the components that they list.
        let is_complete = |field: &str| offer.is_at_root() && matches!(field, "skills" | "commands" | "agents");
        let adds = |field: &&str| entry["strict"] != false && offer.fields.contains_key(*field) && !is_complete(field);
        let merged: Vec<&str> = COMPONENT_FIELDS.into_iter().filter(adds).collect();
        if !merged.is_empty() {
            offer.fields.insert(MERGED.into(), merged.into());
        }
        Some(offer)
    };
    Ok(market["plugins"].as_array().into_iter().flatten().filter_map(offer).collect())
}

fn source_of(source: &Value, locate: impl Fn(&str) -> OfferSource) -> OfferSource {
    let text = |field| source[field].as_str().map(String::from);
    match (source.as_str(), text("url").or(text("repo")), text("path")) {
        (Some(address), ..) if address.contains("://") => {
            OfferSource::Repository { address: address.into(), subfolder: String::new(), reference: None }
        }
        (Some(path), ..) => locate(path),
        (_, Some(url), _) if source["source"] == "archive" => {
            // A digest that is not text matches no file, so it fails closed.
            let sha256 = source.get("sha256").map(|digest| digest.as_str().unwrap_or_default().to_ascii_lowercase());
            OfferSource::Archive { url, sha256 }
        }
        (_, Some(address), path) => OfferSource::Repository {
            address,
            subfolder: path.unwrap_or_default(),
            reference: text("sha").or(text("ref")),
        },
        (_, None, Some(path)) => locate(&path),
        _ => OfferSource::Unsupported(shown(&text("source").unwrap_or_default(), 40)),
    }
}

/// The plugins in the folders of a repository that has no marketplace, manifest or skills of its own.
pub fn unlisted(tree: &Tree) -> Vec<Offer> {
    if MANIFESTS.iter().any(|(_, file)| tree.has(file)) || tree.has("skills") || tree.has(skill::FILE) {
        return Vec::new();
    }
    let mut names = HashSet::new();
    let offer = |path: &String| {
        let folder = MANIFESTS.iter().find_map(|(_, file)| path.strip_suffix(file)?.strip_suffix('/'))?;
        let name = shown(base_name(folder), 100);
        let is_new = folder.matches('/').count() < 2 && !name.starts_with('.') && names.insert(name.clone());
        is_new.then(|| Offer { name, source: OfferSource::Folder(folder.into()), fields: Fields::new() })
    };
    tree.entries.keys().filter_map(offer).collect()
}
