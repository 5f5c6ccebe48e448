//! Loads one package from its folder, whatever its layout. A bad part costs only itself, and nothing is run.

pub mod layout;
pub mod manifest;
pub mod mcp;
pub mod problem;
pub mod server;
pub mod skill;
pub mod template;
pub mod tree;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use self::layout::{Contents, Layout, Skill, Unused};
use self::manifest::Manifest;
use self::problem::{Effect, Problem};
use self::server::{Folders, Server};
use self::tree::{Listing, Tree};
use crate::base::error::{Error, Result};
use crate::base::fields::Fault;
use crate::base::fs::{Disk, Kind};
use crate::base::message::{Argument, Message};
use crate::plugins::messages;

const MAX_PROBLEMS: usize = 500;

#[derive(Default)]
pub struct Package {
    pub tree: Tree,
    /// See [`Tree::stamp`].
    pub stamp: String,
    pub layout: Layout,
    /// `None` when the package is rejected.
    pub manifest: Option<Manifest>,
    pub skills: Vec<Skill>,
    pub servers: Vec<Server>,
    pub unused: Vec<Unused>,
    pub problems: Vec<Problem>,
    files: OnceCell<(Listing, String)>,
}

impl Package {
    /// `name` serves if it has none of its own. `data` is the real path of its `PLUGIN_DATA`, which need not exist yet.
    pub fn load(disk: &Disk, tree: Result<Tree>, name: &str, data: &str) -> Self {
        let mut package = Self::default();
        let contents = tree.map_err(|why| Problem::rejected(".", Fault::whole(why.message)).into()).and_then(|tree| {
            (package.stamp, package.layout, package.tree) = (tree.stamp(), Layout::of(&tree), tree);
            layout::read(package.layout, disk, &package.tree, name)
        });
        match contents {
            Ok(contents) => package.adopt(disk, contents, data),
            Err(problem) => package.problems.push(*problem),
        }
        package
    }

    fn adopt(&mut self, disk: &Disk, Contents { manifest, skills, servers, unused, problems }: Contents, data: &str) {
        (self.skills, self.unused, self.problems) = (skills, unused, problems);
        let folders = Folders { disk, root: &self.tree.root, data };
        for (origin, declared) in servers {
            let mut warnings = Vec::new();
            match Server::new(&manifest.name, origin.clone(), declared, &folders, &mut warnings) {
                Ok(server) => {
                    self.servers.push(server);
                    self.problems.extend(warnings.into_iter().map(|fault| origin.problem(Effect::Warning, fault)));
                }
                Err(fault) => self.problems.push(origin.problem(Effect::Skipped, fault)),
            }
        }
        self.manifest = Some(manifest);
        self.check_links(disk);
        let more = self.problems.len().saturating_sub(MAX_PROBLEMS);
        if more > 0 {
            self.problems.truncate(MAX_PROBLEMS);
            self.problems.push(Problem::warning(".", Fault::whole(messages::more_problems(more))));
        }
    }

    /// The manifest, or why the package that the user knows as `label` is rejected.
    pub fn require_valid(&self, label: impl Argument) -> Result<&Manifest> {
        let why = || Message::list(self.problems.iter().map(Problem::line));
        self.manifest.as_ref().ok_or_else(|| Error::new(400, "REJECTED", messages::rejected(label, why())))
    }

    /// Its listing and its checksum. The first call reads every file whose digest is not `known`.
    pub fn files_knowing(&self, disk: &Disk, known: BTreeMap<String, String>) -> Result<&(Listing, String)> {
        if let Some(files) = self.files.get() {
            return Ok(files);
        }
        let listing = self.tree.listing(disk, known)?;
        let checksum = tree::checksum(&listing);
        Ok(self.files.get_or_init(|| (listing, checksum)))
    }

    pub fn listing(&self, disk: &Disk) -> Result<&Listing> {
        Ok(&self.files_knowing(disk, BTreeMap::new())?.0)
    }

    /// Covers each file's path, bytes and right to be run, and each link's target.
    pub fn checksum(&self, disk: &Disk) -> Result<&str> {
        Ok(&self.files_knowing(disk, BTreeMap::new())?.1)
    }

    pub fn skill(&self, name: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.head.name == name)
    }

    pub fn server(&self, key: &str) -> Option<&Server> {
        self.servers.iter().find(|server| server.origin.key == key)
    }

    /// The whole file of one of its skills.
    pub fn text_of(&self, disk: &Disk, skill: &Skill) -> Result<String> {
        let text = self.tree.text(disk, &skill.file).and_then(|bytes| skill::decode(&bytes).map(String::from));
        text.map_err(|fault| Error::storage(messages::about(&skill.file, *fault.message)))
    }

    /// Warns of the links out of the package that have not already cost it a component.
    fn check_links(&mut self, disk: &Disk) {
        let known = self.problems.len().min(MAX_PROBLEMS);
        for (path, _) in self.tree.of_kind(Kind::Link) {
            let is_reported = self.problems[..known].iter().any(|problem| disk.below(&problem.file, path).is_some());
            if !is_reported && self.tree.follow(disk, path).is_none() {
                self.problems.push(Problem::warning(path, Fault::whole(messages::leads_out())));
            }
        }
    }
}
