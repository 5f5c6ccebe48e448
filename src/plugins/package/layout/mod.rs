//! The ways in which a folder can hold components. Each is read into the same [`Contents`].

mod extension;
pub mod marketplace;
mod standard;
mod unused;
mod vendor;
mod vendor_hooks;
mod vendor_servers;
mod vendor_skills;

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;
pub use unused::{Unused, UnusedKind};

use super::component::Component;
use super::manifest::{self, Manifest};
use super::mcp::{Origin, Transport};
use super::options::PackageOption;
use super::problem::{Effect, Problem};
use super::skill::{self, Frontmatter};
use super::tree::{MAX_TEXT_BYTES, Tree, base_name};
use crate::base::fs::{Disk, Kind, Stat};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PackageLayout")]
pub enum Layout {
    /// Agent Plugins 1.0.0, with no other manifest beside it, and nothing kept for one agent alone.
    #[default]
    Standard,
    Claude,
    Codex,
    Cursor,
    Copilot,
    /// No manifest: one skill, a repository of skills, or a Claude Code plugin that does without.
    Skills,
}

/// The manifests of other agents, in order of precedence for a repository that serves several. The last counts only
/// if it does not claim to follow the standard.
const MANIFESTS: [(Layout, &str); 6] = [
    (Layout::Claude, ".claude-plugin/plugin.json"),
    (Layout::Codex, ".codex-plugin/plugin.json"),
    (Layout::Cursor, ".cursor-plugin/plugin.json"),
    (Layout::Copilot, ".github/plugin/plugin.json"),
    (Layout::Copilot, ".plugin/plugin.json"),
    (Layout::Copilot, manifest::FILE),
];

pub struct Skill {
    pub head: Frontmatter,
    /// Real paths, relative to the package.
    pub folder: String,
    pub file: String,
}

pub struct Contents {
    pub layout: Layout,
    pub manifest: Manifest,
    /// All but the servers, which are not yet checked against the disk, and the install steps that they need.
    pub components: Vec<Component>,
    pub servers: Vec<(Origin, Transport)>,
    pub options: Vec<PackageOption>,
    /// The other plugins that it needs, by name.
    pub dependencies: Vec<String>,
    pub unused: Vec<Unused>,
    pub problems: Vec<Problem>,
}

/// What rejects a whole package.
pub type Rejection = Box<Problem>;

/// Whether the standard's rules hold for the package in the real `folder`: its `plugin.json` names the standard, or
/// is too broken to tell.
pub fn is_standard(disk: &Disk, folder: &str) -> bool {
    let Some(path) = disk.resolve_inside(folder, manifest::FILE) else { return true };
    let is_readable = |stat: Stat| stat.kind == Kind::File && stat.size <= MAX_TEXT_BYTES;
    let stat = disk.stat(&path).ok().flatten();
    stat.is_some_and(|stat| !is_readable(stat) || disk.read(&path).map_or(true, |bytes| manifest::is_standard(&bytes)))
}

/// Whether a folder that holds this relative path may be a package.
pub fn marks_a_package(path: &str) -> bool {
    let name = base_name(path);
    name == manifest::FILE
        || name.eq_ignore_ascii_case(skill::FILE)
        || matches!(path, "commands" | "agents" | vendor_hooks::FILE | ".mcp.json" | marketplace::ENTRY_FILE)
}

/// `name` serves a package that has none of its own.
pub fn read(disk: &Disk, tree: &Tree, name: &str) -> Result<Contents, Rejection> {
    let vendor = MANIFESTS.into_iter().find(|(_, file)| tree.has(file));
    if !is_standard(disk, &tree.root) {
        return vendor::read(vendor, None, disk, tree, name);
    }
    let mut contents = standard::read(disk, tree)?;
    let vendor = vendor.filter(|(_, file)| *file != manifest::FILE);
    // A manifest of Claude Code's or Cursor's has its own spelling of the same agents, commands and hooks.
    let is_complete = matches!(vendor, Some((Layout::Claude | Layout::Cursor, _)));
    let extension = extension::read(&contents.manifest, tree).filter(|_| !is_complete);
    if vendor.is_some() || extension.is_some() {
        match vendor::read(vendor, extension, disk, tree, &contents.manifest.name) {
            Ok(other) => contents.complete_with(other),
            Err(problem) => contents.problems.push(Problem { effect: Effect::Skipped, ..*problem }),
        }
    }
    Ok(contents)
}

impl Contents {
    /// Adds what another agent's manifest has beyond the standard's. Two lists of servers are nearly always the same
    /// servers in two spellings, so only one is used.
    fn complete_with(&mut self, mut other: Self) {
        let own_files: HashSet<String> = self.components.iter().map(|component| component.file.clone()).collect();
        let own_ids: HashSet<String> = self.components.iter().map(Component::id).collect();
        let is_new = |component: &Component| {
            !(own_ids.contains(&component.id())
                || component.as_skill().is_some() && own_files.contains(&component.file))
        };
        self.components.extend(other.components.into_iter().filter(is_new));

        let is_about_servers = |problem: &Problem| {
            problem.file.ends_with("mcp.json") || problem.field.as_ref().is_some_and(|it| it.starts_with("mcpServers"))
        };
        if self.servers.is_empty() && !other.servers.is_empty() {
            self.servers = other.servers;
            self.problems.retain(|problem| !is_about_servers(problem));
        } else if !self.servers.is_empty() {
            other.problems.retain(|problem| !is_about_servers(problem));
            self.problems.retain(|problem| problem.file != ".mcp.json");
        }
        self.problems.append(&mut other.problems);
        // A skill that one of the two readings has loaded is not left out.
        let loaded: HashSet<&str> =
            self.components.iter().filter_map(Component::as_skill).map(|skill| skill.file.as_str()).collect();
        self.problems.retain(|problem| !loaded.contains(problem.file.as_str()));
        (self.layout, self.options, self.dependencies, self.unused) =
            (other.layout, other.options, other.dependencies, other.unused);
    }
}
