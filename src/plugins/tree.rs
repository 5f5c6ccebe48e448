//! Every file of a package, found without following a link or reading a byte.

use std::collections::{BTreeMap, VecDeque};

use super::manifest;
use super::problem::Fault;
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Entry, Kind, Stat, sha256};

const MAX_ENTRIES: usize = 100_000;
const MAX_DEPTH: usize = 64;
const MAX_BYTES: u64 = 1 << 30;
/// For the files that we parse.
const MAX_TEXT_BYTES: u64 = 1 << 20;
pub const LEADS_OUT: &str = "is a link that leads to nothing inside the package";

#[derive(Default)]
pub struct Tree {
    /// A real path.
    pub root: String,
    /// By relative path. A link's stamp is its target.
    pub entries: BTreeMap<String, Stat>,
    /// The folders that were listed, outermost first: the root as `""`, the others with a `/` at the end.
    pub folders: Vec<String>,
}

/// What git, Python and file managers leave in a folder that nobody has changed.
fn is_litter(folder: &str, Entry { name, kind }: &Entry) -> bool {
    let is_cache = name.ends_with(".pyc") && folder.ends_with("__pycache__/");
    name == ".git"
        || (*kind == Kind::File && (is_cache || matches!(name.as_str(), ".DS_Store" | "Thumbs.db" | "desktop.ini")))
}

impl Tree {
    /// A folder with no manifest is listed but not entered: it could be anything.
    pub fn read(disk: &Disk, folder: &str) -> Result<Self> {
        let mut tree = Self { root: disk.real(folder)?, ..Self::default() };
        let (mut pending, mut bytes) = (VecDeque::from([String::new()]), 0);
        while let Some(folder) = pending.pop_front() {
            tree.folders.push(folder.clone());
            for entry in disk.list(&tree.path(&folder))?.into_iter().filter(|entry| !is_litter(&folder, entry)) {
                let relative = format!("{folder}{}", entry.name);
                let bare = |stamp| Some(Stat { kind: entry.kind, size: 0, executable: false, stamp });
                let stat = match entry.kind {
                    Kind::File => disk.stat(&tree.path(&relative))?,
                    Kind::Link => bare(disk.read_link(&tree.path(&relative))?),
                    Kind::Dir | Kind::Other => bare(String::new()),
                };
                let Some(stat) = stat else { continue };
                if stat.kind == Kind::Dir {
                    pending.push_back(format!("{relative}/"));
                }
                bytes += stat.size;
                tree.entries.insert(relative, stat);
            }
            if !tree.entries.contains_key(manifest::FILE) {
                break;
            }
            if tree.entries.len() > MAX_ENTRIES || bytes > MAX_BYTES || folder.matches('/').count() > MAX_DEPTH {
                return Err(Error::invalid("a package may have at most 100,000 files, 1 GiB and 64 levels of folders"));
            }
        }
        Ok(tree)
    }

    pub fn path(&self, relative: &str) -> String {
        format!("{}/{relative}", self.root)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = (&String, &Stat)> {
        self.entries.iter().filter(move |(_, stat)| stat.kind == kind)
    }

    /// The names directly inside `folder`, in order.
    pub fn children(&self, folder: &str) -> impl Iterator<Item = &str> {
        let prefix = join(folder, "");
        let below = self.entries.range(prefix.clone()..).map_while(move |(path, _)| path.strip_prefix(&prefix));
        below.filter(|name| !name.contains('/'))
    }

    /// The relative path that the entry at `relative` really has. `None` for a link that leaves the package.
    pub fn follow(&self, disk: &Disk, relative: &str) -> Option<String> {
        if self.entries.get(relative)?.kind != Kind::Link {
            return Some(relative.into());
        }
        let real = disk.real(&self.path(relative)).ok()?;
        disk.below(&real, &self.root).filter(|real| real.is_empty() || self.entries.contains_key(*real)).map(Into::into)
    }

    /// Looks for exactly `name`, of the given kind, in the real `folder`, and returns its real relative path.
    pub fn find(&self, disk: &Disk, folder: &str, name: &str, kind: Kind) -> Result<Option<String>, Fault> {
        let relative = join(folder, name);
        if !self.entries.contains_key(&relative) {
            let misspelt = self.children(folder).find(|other| other.eq_ignore_ascii_case(name));
            let fault = |other| Fault::of_file(format!("must be named exactly {name}, not {other}"));
            return misspelt.map_or(Ok(None), |other| Err(fault(other)));
        }
        let real = self.follow(disk, &relative).ok_or_else(|| Fault::of_file(LEADS_OUT))?;
        if self.entries.get(&real).map_or(Kind::Dir, |stat| stat.kind) != kind {
            return Err(Fault::of_file(if kind == Kind::Dir { "is not a folder" } else { "is not a regular file" }));
        }
        Ok(Some(real))
    }

    /// The bytes of a file that [`Self::find`] gave.
    pub fn text(&self, disk: &Disk, relative: &str) -> Result<Vec<u8>, Fault> {
        if self.entries.get(relative).is_some_and(|stat| stat.size > MAX_TEXT_BYTES) {
            return Err(Fault::of_file("is larger than 1 MiB"));
        }
        disk.read(&self.path(relative)).map_err(Fault::of_file)
    }

    /// Differs whenever a file has been added, removed or touched. While it is the same, so is the checksum.
    pub fn stamp(&self) -> String {
        let mut listing = String::new();
        self.entries.iter().for_each(|(path, stat)| listing.extend([path, "\0", &stat.stamp, "\0"]));
        sha256(listing.as_bytes())
    }

    /// Covers each file's path, bytes and right to be run, and each link's target.
    pub fn checksum(&self, disk: &Disk) -> Result<String> {
        let mut listing = String::new();
        for (path, stat) in &self.entries {
            let (mark, content) = match stat.kind {
                Kind::File => (if stat.executable { "x" } else { "f" }, disk.digest(&self.path(path))?),
                Kind::Link => ("l", stat.stamp.clone()),
                Kind::Dir | Kind::Other => continue,
            };
            listing.extend([path, "\0", mark, &content, "\0"]);
        }
        Ok(sha256(listing.as_bytes()))
    }

    /// Copies the package. A link within it stays one; a link out of it is copied as a link to nothing.
    pub fn copy_to(&self, disk: &Disk, folder: &str) -> Result<()> {
        disk.make_dir(folder)?;
        for (path, _) in self.of_kind(Kind::Dir) {
            disk.make_dir(&join(folder, path))?;
        }
        for (path, _) in self.of_kind(Kind::File) {
            disk.copy(&self.path(path), &join(folder, path))?;
        }
        for (path, _) in self.of_kind(Kind::Link) {
            let up = "../".repeat(path.matches('/').count());
            let target = self.follow(disk, path).map_or(".left-the-package".into(), |real| format!("./{up}{real}"));
            disk.link(&disk.native(&target), &join(folder, path))?;
        }
        Ok(())
    }
}

fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}
