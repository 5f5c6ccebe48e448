//! Paths on one system. Inside the core they are joined with `/` and have no `/` at the end.

use std::ops::Deref;
use std::rc::Rc;

use super::{Fs, FsResult, Kind};

/// An [`Fs`], and how its system spells paths.
#[derive(Clone)]
pub struct Disk {
    pub fs: Rc<dyn Fs>,
    pub windows: bool,
}

impl Deref for Disk {
    type Target = dyn Fs;

    fn deref(&self) -> &Self::Target {
        &*self.fs
    }
}

/// Whether `path` starts at a root, a drive or a network share.
pub fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..])
}

impl Disk {
    /// `path` as the core spells it.
    pub fn tidy(&self, path: &str) -> String {
        let path = if self.windows { path.replace('\\', "/") } else { path.into() };
        path.trim_end_matches('/').into()
    }

    /// `path` as the system spells it, for other programs and for people.
    pub fn native(&self, path: &str) -> String {
        if self.windows { path.replace('/', "\\") } else { path.into() }
    }

    /// What is left of `path` below `folder`: empty for the folder itself, `None` for anything outside it.
    pub fn below<'a>(&self, path: &'a str, folder: &str) -> Option<&'a str> {
        let (start, rest) = path.split_at_checked(folder.len())?;
        let same = if self.windows { start.eq_ignore_ascii_case(folder) } else { start == folder };
        rest.strip_prefix('/').or(rest.is_empty().then_some("")).filter(|_| same)
    }

    /// What is at `path`, following symlinks.
    pub fn kind(&self, path: &str) -> Option<Kind> {
        Some(self.stat(path).ok()??.kind)
    }

    /// The names in a folder, sorted; none if it cannot be listed.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> =
            self.list(folder).unwrap_or_default().into_iter().map(|entry| entry.name).collect();
        names.sort_unstable();
        names
    }

    pub fn real(&self, path: &str) -> FsResult<String> {
        Ok(self.tidy(&self.real_path(path)?))
    }

    /// The real path that `path` has, or will have once it is made.
    pub fn planned(&self, path: &str) -> String {
        let path = self.tidy(path);
        self.real(&path).unwrap_or_else(|_| match path.rsplit_once('/') {
            Some((parent, "." | "")) => self.planned(parent),
            Some((parent, name)) if parent.contains('/') => format!("{}/{name}", self.planned(parent)),
            _ => path.clone(),
        })
    }

    /// Follows `relative` from the real folder `root` as the system would, though its end need not exist.
    /// `None` when it ends outside `root`, or passes a link that leads nowhere.
    pub fn resolve_inside(&self, root: &str, relative: &str) -> Option<String> {
        let mut path = root.to_string();
        for name in self.tidy(relative).split('/') {
            match name {
                "" | "." => {}
                ".." => path.truncate(path.rfind('/')?),
                // Windows would read these as another name, a drive or a stream.
                _ if self.windows && (name.ends_with(['.', ' ']) || name.contains(':')) => return None,
                _ => {
                    path = format!("{path}/{name}");
                    match self.real(&path) {
                        Ok(real) => path = real,
                        Err(error) if error.is_missing() && self.read_link(&path).is_err() => {}
                        Err(_) => return None,
                    }
                }
            }
        }
        self.below(&path, root).is_some().then_some(path)
    }
}
