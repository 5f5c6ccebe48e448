//! Loads one package from its folder, with the specification's failure boundaries. Nothing is run.

use std::cell::OnceCell;

use super::manifest::{self, Manifest};
use super::mcp;
use super::problem::{Effect, Fault, Problem};
use super::server::{Folders, Server};
use super::skill::{self, Frontmatter};
use super::tree::{LEADS_OUT, Tree};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind};

const MAX_PROBLEMS: usize = 500;

pub struct Skill {
    pub head: Frontmatter,
    /// Real paths, relative to the package.
    pub folder: String,
    pub file: String,
}

#[derive(Default)]
pub struct Package {
    pub tree: Tree,
    /// See [`Tree::stamp`].
    pub stamp: String,
    /// `None` when the package is rejected.
    pub manifest: Option<Manifest>,
    pub skills: Vec<Skill>,
    pub servers: Vec<Server>,
    pub problems: Vec<Problem>,
    checksum: OnceCell<String>,
}

impl Package {
    /// `data` is the real path of its `PLUGIN_DATA`, which need not exist yet.
    pub fn load(disk: &Disk, tree: Result<Tree>, data: &str) -> Self {
        let mut package = Self::default();
        match tree {
            Ok(tree) => (package.stamp, package.tree) = (tree.stamp(), tree),
            Err(why) => {
                package.problems.push(Fault::of_file(why).costs(Effect::Rejected, "."));
                return package;
            }
        }
        package.load_manifest(disk);
        if let Some(name) = package.manifest.as_ref().map(|manifest| manifest.name.clone()) {
            package.load_skills(disk);
            package.load_servers(disk, &name, data);
            package.check_links(disk);
        }
        let more = package.problems.len().saturating_sub(MAX_PROBLEMS);
        if more > 0 {
            package.problems.truncate(MAX_PROBLEMS);
            package.problems.push(Fault::of_file(format!("has {more} more problems")).costs(Effect::Warning, "."));
        }
        package
    }

    /// The manifest, or why the package that the user knows as `label` is rejected.
    pub fn require_valid(&self, label: &str) -> Result<&Manifest> {
        let why = self.problems.last().map(Problem::to_string).unwrap_or_default();
        self.manifest
            .as_ref()
            .ok_or_else(|| Error::new(400, "REJECTED", format!("{label} is not a valid package: {why}")))
    }

    /// Reads every file, once.
    pub fn checksum(&self, disk: &Disk) -> Result<&str> {
        if self.checksum.get().is_none() {
            let _ = self.checksum.set(self.tree.checksum(disk)?);
        }
        Ok(self.checksum.get().map_or("", String::as_str))
    }

    fn file(&self, disk: &Disk, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        self.tree.find(disk, "", name, Kind::File)?.map(|real| self.tree.text(disk, &real)).transpose()
    }

    fn load_manifest(&mut self, disk: &Disk) {
        let missing = || Fault::of_file("is missing: a package has it at the top of its folder");
        match self.file(disk, manifest::FILE).and_then(|bytes| bytes.ok_or_else(missing)) {
            Ok(bytes) => self.manifest = manifest::parse(&bytes, &mut self.problems),
            Err(fault) => self.problems.push(fault.costs(Effect::Rejected, manifest::FILE)),
        }
    }

    fn load_skills(&mut self, disk: &Disk) {
        let found = self.tree.find(disk, "", "skills", Kind::Dir);
        let Ok(Some(folder)) = found.map_err(|fault| self.problems.push(fault.costs(Effect::Skipped, "skills"))) else {
            return;
        };
        for name in self.tree.children(&folder) {
            match read_skill(disk, &self.tree, &folder, name) {
                Ok(skill) => self.skills.extend(skill),
                Err(fault) => {
                    self.problems.push(fault.costs(Effect::Skipped, &format!("skills/{name}/{}", skill::FILE)))
                }
            }
        }
    }

    fn load_servers(&mut self, disk: &Disk, package: &str, data: &str) {
        let found = self.file(disk, mcp::FILE);
        let Ok(Some(bytes)) = found.map_err(|fault| self.problems.push(fault.costs(Effect::Skipped, mcp::FILE))) else {
            return;
        };
        let folders = Folders { disk, root: &self.tree.root, data };
        for (key, declared) in mcp::parse(&bytes, &mut self.problems) {
            let mut warnings = Vec::new();
            match Server::new(package, &key, declared, &folders, &mut warnings) {
                Ok(server) => {
                    self.servers.push(server);
                    self.problems.extend(warnings.into_iter().map(|fault| mcp::about(&key, fault, Effect::Warning)));
                }
                Err(fault) => self.problems.push(mcp::about(&key, fault, Effect::Skipped)),
            }
        }
    }

    /// Warns of the links out of the package that have not already cost it a component.
    fn check_links(&mut self, disk: &Disk) {
        let known = self.problems.len().min(MAX_PROBLEMS);
        for (path, _) in self.tree.of_kind(Kind::Link) {
            let is_reported = self.problems[..known].iter().any(|problem| disk.below(&problem.file, path).is_some());
            if !is_reported && self.tree.follow(disk, path).is_none() {
                self.problems.push(Fault::of_file(LEADS_OUT).costs(Effect::Warning, path));
            }
        }
    }
}

/// `None` for a file, or a folder with no `SKILL.md`: neither is a skill.
fn read_skill(disk: &Disk, tree: &Tree, skills: &str, name: &str) -> Result<Option<Skill>, Fault> {
    let folder = match tree.find(disk, skills, name, Kind::Dir) {
        Err(fault) if fault.message == LEADS_OUT => return Err(Fault::of_file(format!("its folder {LEADS_OUT}"))),
        found => found.ok().flatten(),
    };
    let Some(folder) = folder else { return Ok(None) };
    let Some(file) = tree.find(disk, &folder, skill::FILE, Kind::File)? else { return Ok(None) };
    let (head, _) = skill::parse(&tree.text(disk, &file)?, name)?;
    Ok(Some(Skill { head, folder, file }))
}
