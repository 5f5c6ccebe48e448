//! The ways in which a folder can hold skills and servers. Each is read into the same [`Contents`].

pub mod marketplace;
mod standard;
mod vendor;
mod vendor_servers;
mod vendor_skills;

use serde::Serialize;
use ts_rs::TS;

use super::manifest::{self, Manifest};
use super::mcp::{Origin, Transport};
use super::problem::Problem;
use super::skill::{self, Frontmatter};
use super::tree::{Tree, base_name};
use crate::base::fs::Disk;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PackageLayout")]
pub enum Layout {
    /// Agent Plugins 1.0.0.
    #[default]
    Standard,
    Claude,
    Codex,
    Cursor,
    /// No manifest: one skill, a repository of skills, or a Claude Code plugin that does without.
    Skills,
}

/// In order of precedence, for a repository that serves several agents.
const MANIFESTS: [(Layout, &str); 4] = [
    (Layout::Standard, manifest::FILE),
    (Layout::Claude, ".claude-plugin/plugin.json"),
    (Layout::Codex, ".codex-plugin/plugin.json"),
    (Layout::Cursor, ".cursor-plugin/plugin.json"),
];

/// A kind of component that DSH has no place for. It is listed, and never run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "UnusedPart")]
pub enum Unused {
    Hooks,
    Agents,
    Rules,
    Apps,
    LspServers,
    OutputStyles,
}

pub struct Skill {
    pub head: Frontmatter,
    /// Real paths, relative to the package.
    pub folder: String,
    pub file: String,
}

pub struct Contents {
    pub manifest: Manifest,
    pub skills: Vec<Skill>,
    pub servers: Vec<(Origin, Transport)>,
    pub unused: Vec<Unused>,
    pub problems: Vec<Problem>,
}

/// What rejects a whole package.
pub type Rejection = Box<Problem>;

impl Layout {
    pub fn of(tree: &Tree) -> Self {
        MANIFESTS.into_iter().find(|(_, file)| tree.has(file)).map_or(Self::Skills, |(layout, _)| layout)
    }

    fn manifest(self) -> Option<&'static str> {
        MANIFESTS.into_iter().find(|(layout, _)| *layout == self).map(|(_, file)| file)
    }
}

/// Whether a folder that holds this relative path may be a package.
pub fn marks_a_package(path: &str) -> bool {
    let name = base_name(path);
    name == manifest::FILE
        || name.eq_ignore_ascii_case(skill::FILE)
        || matches!(path, "commands" | ".mcp.json" | marketplace::ENTRY_FILE)
}

/// `name` serves a package that has none of its own.
pub fn read(layout: Layout, disk: &Disk, tree: &Tree, name: &str) -> Result<Contents, Rejection> {
    match layout {
        Layout::Standard => standard::read(disk, tree),
        _ => vendor::read(layout, disk, tree, name),
    }
}
