//! An in-memory file system, for tests. It has no links and no empty folders.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Entry, Fs, FsError, FsResult, Kind, Stat};

#[derive(Default)]
pub struct MemoryFs {
    /// Each file's bytes, and the number of the write that left them.
    files: RefCell<BTreeMap<String, (Vec<u8>, u64)>>,
    writes: Cell<u64>,
    /// While set, every change fails as on a read-only disk.
    pub read_only: Cell<bool>,
}

fn failure(code: &str, path: &str) -> FsError {
    FsError { code: code.into(), message: format!("{code}: {path}") }
}

fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    path.strip_prefix(folder)?.strip_prefix('/')
}

impl MemoryFs {
    fn writable(&self, path: &str) -> FsResult<()> {
        if self.read_only.get() { Err(failure("EROFS", path)) } else { Ok(()) }
    }
}

impl Fs for MemoryFs {
    fn read(&self, path: &str) -> FsResult<Vec<u8>> {
        self.files.borrow().get(path).map(|file| file.0.clone()).ok_or_else(|| failure("ENOENT", path))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> FsResult<()> {
        self.writable(path)?;
        self.writes.set(self.writes.get() + 1);
        self.files.borrow_mut().insert(path.into(), (bytes.into(), self.writes.get()));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> FsResult<()> {
        self.copy(from, to)?;
        self.remove(from)
    }

    fn remove(&self, path: &str) -> FsResult<()> {
        self.writable(path)?;
        self.files.borrow_mut().retain(|name, _| name != path && below(name, path).is_none());
        Ok(())
    }

    fn stat(&self, path: &str) -> FsResult<Option<Stat>> {
        let files = self.files.borrow();
        let stat = |kind, size: usize, stamp| Stat { kind, size: size as u64, executable: false, stamp };
        Ok(match files.get(path) {
            Some((bytes, write)) => Some(stat(Kind::File, bytes.len(), write.to_string())),
            None => files.keys().find_map(|name| below(name, path)).map(|_| stat(Kind::Dir, 0, String::new())),
        })
    }

    fn list(&self, path: &str) -> FsResult<Vec<Entry>> {
        let files = self.files.borrow();
        let mut entries: Vec<Entry> = files
            .keys()
            .filter_map(|name| below(name, path))
            .map(|rest| match rest.split_once('/') {
                Some((name, _)) => Entry { name: name.into(), kind: Kind::Dir },
                None => Entry { name: rest.into(), kind: Kind::File },
            })
            .collect();
        entries.dedup();
        if entries.is_empty() { Err(failure("ENOENT", path)) } else { Ok(entries) }
    }

    fn make_dir(&self, path: &str) -> FsResult<()> {
        self.writable(path)
    }

    fn copy(&self, from: &str, to: &str) -> FsResult<()> {
        self.write(to, &self.read(from)?)
    }

    fn link(&self, _: &str, path: &str) -> FsResult<()> {
        Err(failure("EPERM", path))
    }

    fn read_link(&self, path: &str) -> FsResult<String> {
        Err(failure("EINVAL", path))
    }

    fn real_path(&self, path: &str) -> FsResult<String> {
        self.stat(path)?.map(|_| path.into()).ok_or_else(|| failure("ENOENT", path))
    }

    fn is_writable(&self, _: &str) -> bool {
        !self.read_only.get()
    }

    fn lock(&self, path: &str) -> FsResult<()> {
        self.writable(path)
    }

    fn unlock(&self, _: &str) {}
}
