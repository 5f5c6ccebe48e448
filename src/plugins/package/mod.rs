//! Loads one package from its folder, whatever its layout. A bad part costs only itself, and nothing is run.

pub mod agent;
pub mod component;
mod copilot_tools;
pub mod hook;
mod hook_messages;
pub mod inline;
pub mod layout;
pub mod manifest;
pub mod mcp;
pub mod options;
pub mod problem;
pub mod server;
pub mod setup;
pub mod skill;
pub mod template;
pub mod tree;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use self::component::{Component, ComponentKind};
use self::layout::{Contents, Layout, Skill, Unused};
use self::manifest::Manifest;
use self::options::PackageOption;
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
    pub components: Vec<Component>,
    pub options: Vec<PackageOption>,
    /// The other plugins that it needs, by name.
    pub dependencies: Vec<String>,
    pub unused: Vec<Unused>,
    pub problems: Vec<Problem>,
    files: OnceCell<(Listing, String)>,
}

impl Package {
    /// `name` serves if it has none of its own. `data` is the real path of its `PLUGIN_DATA`, which need not exist yet.
    pub fn load(disk: &Disk, tree: Result<Tree>, name: &str, data: &str) -> Self {
        let mut package = Self::default();
        let contents = tree.map_err(|why| Problem::rejected(".", Fault::whole(why.message)).into()).and_then(|tree| {
            (package.stamp, package.tree) = (tree.stamp(), tree);
            layout::read(disk, &package.tree, name)
        });
        match contents {
            Ok(contents) => package.adopt(disk, contents, data),
            Err(problem) => package.problems.push(*problem),
        }
        package
    }

    fn adopt(&mut self, disk: &Disk, contents: Contents, data: &str) {
        let Contents { layout, manifest, components, servers: declared, options, dependencies, unused, problems } =
            contents;
        (self.layout, self.components, self.options) = (layout, components, options);
        (self.dependencies, self.unused, self.problems) = (dependencies, unused, problems);
        let folders = Folders { disk, root: &self.tree.root, data };
        let mut servers = Vec::new();
        for (origin, declared) in declared {
            let mut warnings = Vec::new();
            match Server::new(&manifest.name, origin.clone(), declared, &folders, &mut warnings) {
                Ok(server) => {
                    servers.push(server);
                    self.problems.extend(warnings.into_iter().map(|fault| origin.problem(Effect::Warning, fault)));
                }
                Err(fault) => self.problems.push(origin.problem(Effect::Skipped, fault)),
            }
        }
        let setups = setup::find(disk, &self.tree, &servers, &mut self.problems);
        self.components.extend(servers.into_iter().map(Component::from).chain(setups.into_iter().map(Component::from)));
        self.manifest = Some(manifest);
        self.check_links(disk);
        let unnamed = self.tree.of_kind(Kind::Unnamed);
        self.problems.extend(unnamed.map(|(path, _)| Problem::warning(path, Fault::whole(messages::name_not_utf8()))));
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

    /// It loads, but has no component and bundles no other plugin.
    pub fn is_of_no_use(&self) -> bool {
        self.manifest.is_some() && self.components.is_empty() && self.dependencies.is_empty()
    }

    pub fn component(&self, kind: ComponentKind, name: &str) -> Option<&Component> {
        self.components.iter().find(|component| component.kind().group() == kind.group() && component.name == name)
    }

    /// Its skills and its commands.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> {
        self.components.iter().filter_map(Component::as_skill)
    }

    pub fn servers(&self) -> impl Iterator<Item = &Server> {
        self.components.iter().filter_map(Component::as_server)
    }

    pub fn skill(&self, name: &str) -> Option<&Skill> {
        self.component(ComponentKind::Skill, name)?.as_skill()
    }

    pub fn server(&self, key: &str) -> Option<&Server> {
        self.component(ComponentKind::Server, key)?.as_server()
    }

    /// The whole of the file at a real relative path.
    pub fn text(&self, disk: &Disk, file: &str) -> Result<String> {
        let text = self.tree.text(disk, file).and_then(|bytes| skill::decode(&bytes).map(String::from));
        text.map_err(|fault| Error::storage(messages::about(file, *fault.message)))
    }

    /// The whole file of one of its skills.
    pub fn text_of(&self, disk: &Disk, skill: &Skill) -> Result<String> {
        self.text(disk, &skill.file)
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
