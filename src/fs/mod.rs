//! The file system, as much of it as the core needs. Paths are absolute and joined with `/`,
//! which Node accepts on Windows too.

mod memory;

pub use memory::MemoryFs;
use serde::Deserialize;

use crate::error::Error;

/// A failed file operation. `code` is the errno name, such as `ENOENT`.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct FsError {
    pub code: String,
    pub message: String,
}

impl FsError {
    pub fn is_missing(&self) -> bool {
        matches!(self.code.as_str(), "ENOENT" | "ENOTDIR")
    }
}

impl From<FsError> for Error {
    fn from(error: FsError) -> Self {
        Self::storage(error.message)
    }
}

pub type FsResult<T> = Result<T, FsError>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    File,
    Dir,
    Link,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Stat {
    pub kind: Kind,
    pub size: u64,
    /// Differs whenever the file has been written or replaced.
    pub stamp: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Entry {
    pub name: String,
    pub kind: Kind,
}

pub trait Fs {
    fn read(&self, path: &str) -> FsResult<Vec<u8>>;
    /// Replaces the file atomically, through a symlink and keeping its mode. A new file, and any
    /// folder made for it, is private to the user.
    fn write(&self, path: &str, bytes: &[u8]) -> FsResult<()>;
    fn rename(&self, from: &str, to: &str) -> FsResult<()>;
    /// Removes a file or a whole folder; a missing one is fine.
    fn remove(&self, path: &str) -> FsResult<()>;
    /// Follows symlinks. `None` when nothing is there.
    fn stat(&self, path: &str) -> FsResult<Option<Stat>>;
    /// Does not follow symlinks.
    fn list(&self, path: &str) -> FsResult<Vec<Entry>>;
    /// Waits for the lock on `path` that all processes share. Use [`locked`].
    fn lock(&self, path: &str) -> FsResult<()>;
    fn unlock(&self, path: &str);
}

/// Runs `work` while holding the lock on `path`. Not re-entrant.
pub fn locked<T>(fs: &dyn Fs, path: &str, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    fs.lock(path)?;
    let result = work();
    fs.unlock(path);
    result
}
