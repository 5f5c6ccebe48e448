//! Every file of a package, found without following a link or reading a byte.

use std::collections::{BTreeMap, VecDeque};

use super::layout;
use crate::base::error::{Error, Result};
use crate::base::fields::Fault;
use crate::base::fs::{Disk, Entry, Kind, Stat, sha256};
use crate::plugins::messages;

pub const MAX_ENTRIES: usize = 100_000;
pub const MAX_DEPTH: usize = 64;
pub const MAX_BYTES: u64 = 1 << 30;
/// For the files that we parse.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;
/// How many levels of a folder are searched for a sign that it is a package.
const SEARCH_DEPTH: usize = 4;

/// By path: a file's right to be run and its digest, or a link's target.
pub type Listing = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Tree {
    /// A real path.
    pub root: String,
    /// By relative path. A link's stamp is its target.
    pub entries: BTreeMap<String, Stat>,
    /// The folders that were listed, outermost first: the root as `""`, the others with a `/` at the end.
    pub folders: Vec<String>,
    /// It holds a repository, which no install brings.
    pub has_git: bool,
}

/// What Python and file managers leave in a folder that nobody has changed.
fn is_litter(folder: &str, Entry { name, kind }: &Entry) -> bool {
    let is_cache = name.ends_with(".pyc") && folder.ends_with("__pycache__/");
    *kind == Kind::File && (is_cache || matches!(name.as_str(), ".DS_Store" | "Thumbs.db" | "desktop.ini"))
}

pub fn check_size(entries: usize, bytes: u64, depth: usize) -> Result<()> {
    if entries > MAX_ENTRIES || bytes > MAX_BYTES || depth > MAX_DEPTH {
        return Err(Error::new(413, "TOO_LARGE", messages::too_large()));
    }
    Ok(())
}

pub fn checksum(listing: &Listing) -> String {
    sha256(listing.iter().flat_map(|(path, content)| [path, "\0", content, "\0"]).collect::<String>().as_bytes())
}

impl Tree {
    /// A folder that shows no sign of being a package is not read to its end: it could be anything.
    pub fn read(disk: &Disk, folder: &str) -> Result<Self> {
        Self::walk(disk, folder, false)
    }

    pub fn read_whole(disk: &Disk, folder: &str) -> Result<Self> {
        Self::walk(disk, folder, true)
    }

    fn walk(disk: &Disk, folder: &str, mut is_package: bool) -> Result<Self> {
        let mut tree = Self { root: disk.real(folder)?, ..Self::default() };
        let (mut pending, mut bytes) = (VecDeque::from([String::new()]), 0);
        while let Some(folder) = pending.pop_front() {
            let depth = folder.matches('/').count();
            if depth > SEARCH_DEPTH && !is_package {
                break;
            }
            tree.folders.push(folder.clone());
            for entry in disk.list(&tree.path(&folder))?.into_iter().filter(|entry| !is_litter(&folder, entry)) {
                if entry.name == ".git" {
                    tree.has_git = true;
                    continue;
                }
                let relative = format!("{folder}{}", entry.name);
                let bare = |stamp| Some(Stat { kind: entry.kind, size: 0, executable: false, stamp });
                let stat = match entry.kind {
                    Kind::File => disk.stat(&tree.path(&relative))?,
                    Kind::Link => bare(disk.read_link(&tree.path(&relative))?),
                    Kind::Dir | Kind::Other | Kind::Unnamed => bare(String::new()),
                };
                let Some(stat) = stat else { continue };
                if stat.kind == Kind::Dir {
                    pending.push_back(format!("{relative}/"));
                }
                bytes += stat.size;
                is_package |= layout::marks_a_package(&relative);
                tree.entries.insert(relative, stat);
            }
            check_size(tree.entries.len(), bytes, depth)?;
        }
        Ok(tree)
    }

    pub fn path(&self, relative: &str) -> String {
        format!("{}/{relative}", self.root)
    }

    pub fn has(&self, relative: &str) -> bool {
        self.entries.contains_key(relative)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = (&String, &Stat)> {
        self.entries.iter().filter(move |(_, stat)| stat.kind == kind)
    }

    /// It holds something that no checksum covers and no install brings: a repository, a socket or the like, or a
    /// file that we cannot name.
    pub fn has_uncovered(&self) -> bool {
        self.has_git || self.entries.values().any(|stat| matches!(stat.kind, Kind::Other | Kind::Unnamed))
    }

    /// The paths inside `folder` at any depth, relative to it and in order.
    pub fn below(&self, folder: &str) -> impl Iterator<Item = &str> + use<'_> {
        let prefix = join(folder, "");
        self.entries.range(prefix.clone()..).map_while(move |(path, _)| path.strip_prefix(&prefix))
    }

    /// The names directly inside `folder`, in order.
    pub fn children(&self, folder: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.below(folder).filter(|name| !name.contains('/'))
    }

    /// What is at a real relative path.
    pub fn kind(&self, real: &str) -> Kind {
        self.entries.get(real).map_or(Kind::Dir, |stat| stat.kind)
    }

    /// The relative path that the entry at `relative` really has. `None` for a link that leaves the package.
    pub fn follow(&self, disk: &Disk, relative: &str) -> Option<String> {
        if self.entries.get(relative)?.kind != Kind::Link {
            return Some(relative.into());
        }
        self.inside(disk, &disk.real(&self.path(relative)).ok()?)
    }

    /// The real relative path of what a manifest names, if that is in the package.
    pub fn resolve(&self, disk: &Disk, path: &str) -> Option<String> {
        self.inside(disk, &disk.resolve_inside(&self.root, path)?)
    }

    fn inside(&self, disk: &Disk, real: &str) -> Option<String> {
        disk.below(real, &self.root).filter(|real| real.is_empty() || self.has(real)).map(Into::into)
    }

    /// Looks for exactly `name`, of the given kind, in the real `folder`, and returns its real relative path.
    pub fn find(&self, disk: &Disk, folder: &str, name: &str, kind: Kind) -> Result<Option<String>, Fault> {
        let relative = join(folder, name);
        if !self.has(&relative) {
            let misspelt = self.children(folder).find(|other| other.eq_ignore_ascii_case(name));
            return misspelt.map_or(Ok(None), |other| Err(Fault::whole(messages::misspelt(name, other))));
        }
        let real = self.follow(disk, &relative).ok_or_else(|| Fault::whole(messages::leads_out()))?;
        match kind {
            _ if self.kind(&real) == kind => Ok(Some(real)),
            Kind::Dir => Err(Fault::whole(messages::is_no_folder())),
            _ => Err(Fault::whole(messages::is_no_file())),
        }
    }

    /// The bytes of the file at a real relative path.
    pub fn text(&self, disk: &Disk, relative: &str) -> Result<Vec<u8>, Fault> {
        match self.entries.get(relative).filter(|stat| stat.kind == Kind::File) {
            None => Err(Fault::whole(messages::is_no_file())),
            Some(stat) if stat.size > MAX_TEXT_BYTES => Err(Fault::whole(messages::file_too_large(1))),
            Some(_) => disk.read(&self.path(relative)).map_err(|why| Fault::whole(Error::from(why).message)),
        }
    }

    /// The bytes of the file that has exactly this path, if there is one.
    pub fn file(&self, disk: &Disk, path: &str) -> Result<Option<Vec<u8>>, Fault> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        self.find(disk, folder, name, Kind::File)?.map(|real| self.text(disk, &real)).transpose()
    }

    /// Differs whenever a file has been added, removed or touched. While it is the same, so is the checksum.
    pub fn stamp(&self) -> String {
        let mut listing = String::new();
        self.entries.iter().for_each(|(path, stat)| listing.extend([path, "\0", &stat.stamp, "\0"]));
        sha256(listing.as_bytes())
    }

    /// Reads every file whose digest is not `known`.
    pub fn listing(&self, disk: &Disk, mut known: BTreeMap<String, String>) -> Result<Listing> {
        let mut listing = Listing::new();
        for (path, stat) in &self.entries {
            let content = match stat.kind {
                Kind::File => {
                    let digest = known.remove(path).map_or_else(|| disk.digest(&self.path(path)), Ok)?;
                    format!("{}{digest}", if stat.executable { 'x' } else { 'f' })
                }
                Kind::Link => format!("l{}", stat.stamp),
                Kind::Dir | Kind::Other | Kind::Unnamed => continue,
            };
            listing.insert(path.clone(), content);
        }
        Ok(listing)
    }
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
