//! Copies a package and takes its digests, a little at a time, so that DSH is never held up for long.

use std::collections::{BTreeMap, VecDeque};

use super::links::{self, Link};
use crate::base::error::Result;
use crate::base::fields::Fault;
use crate::base::fs::{Disk, Kind};
use crate::plugins::messages;
use crate::plugins::package::problem::Problem;
use crate::plugins::package::tree::{self, Tree, join};

/// What one step may copy, though never less than one file.
const STEP_FILES: usize = 40;
const STEP_BYTES: u64 = 4 << 20;

enum Item {
    Folder,
    File { from: String, size: u64 },
}

pub struct Copy {
    pub folder: String,
    /// By relative path, each folder before what it holds.
    pending: VecDeque<(String, Item)>,
    /// They are made last.
    links: Vec<Link>,
    bytes: u64,
    pub total: usize,
    pub digests: BTreeMap<String, String>,
    /// What could not be copied.
    pub left_out: Vec<Problem>,
}

impl Copy {
    /// A link within the package stays one. What a link reaches elsewhere inside `shared`, as plugins of one
    /// marketplace share files, is copied in its place. Any other becomes a link to nothing.
    pub fn new(disk: &Disk, package: &Tree, shared: Option<&str>, folder: String) -> Result<Self> {
        let pending = VecDeque::from([(String::new(), Item::Folder)]);
        let (links, digests, left_out) = Default::default();
        let mut copy = Self { folder, pending, links, bytes: 0, total: 0, digests, left_out };
        copy.add_tree(disk, package, "", shared)?;
        copy.total = copy.pending.len();
        Ok(copy)
    }

    fn add_tree(&mut self, disk: &Disk, tree: &Tree, under: &str, shared: Option<&str>) -> Result<()> {
        for (path, stat) in &tree.entries {
            let to = join(under, path);
            match (stat.kind, tree.follow(disk, path)) {
                (Kind::Dir, _) => self.add(to, Item::Folder)?,
                (Kind::File, _) => self.add(to, Item::File { from: tree.path(path), size: stat.size })?,
                (Kind::Link, Some(real)) => self
                    .links
                    .push(Link { path: to, target: format!("./{}{real}", "../".repeat(path.matches('/').count())) }),
                (Kind::Link, None) => self.add_outside(disk, &tree.path(path), to, shared)?,
                (Kind::Other, _) => self.left_out.push(Problem::skipped(&to, Fault::whole(messages::is_no_file()))),
                (Kind::Unnamed, _) => {
                    self.left_out.push(Problem::skipped(&to, Fault::whole(messages::name_not_utf8())))
                }
            }
        }
        Ok(())
    }

    fn add_outside(&mut self, disk: &Disk, link: &str, to: String, shared: Option<&str>) -> Result<()> {
        let is_shared = |real: &String| {
            let rest = shared.and_then(|shared| disk.below(real, shared));
            rest.is_some_and(|rest| rest.split('/').all(|name| name != ".git")) && disk.below(link, real).is_none()
        };
        let real = disk.real(link).ok().filter(is_shared);
        match real.and_then(|real| Some((disk.stat(&real).ok()??, real))) {
            Some((stat, from)) if stat.kind == Kind::File => self.add(to, Item::File { from, size: stat.size }),
            Some((stat, from)) if stat.kind == Kind::Dir => {
                self.add(to.clone(), Item::Folder)?;
                self.add_tree(disk, &Tree::read_whole(disk, &from)?, &to, None)
            }
            _ => {
                self.links.push(Link { path: to, target: ".left-the-package".into() });
                Ok(())
            }
        }
    }

    fn add(&mut self, to: String, item: Item) -> Result<()> {
        if let Item::File { size, .. } = item {
            self.bytes += size;
        }
        self.pending.push_back((to, item));
        tree::check_size(self.pending.len() - 1, self.bytes, 0)
    }

    /// Returns how many items are left.
    pub fn step(&mut self, disk: &Disk) -> Result<usize> {
        let mut bytes = 0;
        for _ in 0..STEP_FILES {
            let Some((path, item)) = self.pending.pop_front_if(|_| bytes < STEP_BYTES) else { break };
            let to = format!("{}/{path}", self.folder);
            match item {
                Item::Folder => disk.make_dir(&to)?,
                Item::File { from, size } => {
                    disk.copy(&from, &to)?;
                    self.digests.insert(path, disk.digest(&to)?);
                    bytes += size;
                }
            }
        }
        if self.pending.is_empty() {
            let lost = links::make(disk, &disk.real(&self.folder)?, std::mem::take(&mut self.links))?;
            self.left_out.extend(lost.iter().map(|path| Problem::warning(path, Fault::whole(messages::leads_out()))));
        }
        Ok(self.pending.len())
    }
}
