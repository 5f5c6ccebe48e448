//! The file system, as much of it as the core needs. Paths are absolute and joined with `/`,
//! which Node accepts on Windows too.

mod disk;
mod memory;

pub use disk::{Disk, is_absolute};
pub use memory::MemoryFs;
use sha2::{Digest, Sha256};

use super::error::Error;
use super::message::Message;
use super::messages;

/// Locks are held only across synchronous work, so an older one was left by a process that was killed.
const STALE_LOCK_MS: u64 = 4_000;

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
        match error.code.as_str() {
            "ELOCKED" => Self::new(503, "LOCKED", messages::locked(error.message)),
            "ENOSPC" | "EDQUOT" | "EFBIG" => Self::storage(messages::no_room(error.message)),
            _ => Self::storage(Message::verbatim(error.message)),
        }
    }
}

pub type FsResult<T> = Result<T, FsError>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Dir,
    Link,
    /// Anything whose name is not UTF-8. The name that it is listed under does not reach it.
    Unnamed,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stat {
    pub kind: Kind,
    pub size: u64,
    pub executable: bool,
    /// Differs whenever the file has been written or replaced.
    pub stamp: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub kind: Kind,
}

pub trait Fs {
    fn read(&self, path: &str) -> FsResult<Vec<u8>>;
    /// Leaves the old file or the whole new one, writing through a symlink and keeping its mode. A new file, and any
    /// folder made for it, is private to the user.
    fn write(&self, path: &str, bytes: &[u8]) -> FsResult<()>;
    fn rename(&self, from: &str, to: &str) -> FsResult<()>;
    /// Removes a file or a whole folder; a missing one is fine.
    fn remove(&self, path: &str) -> FsResult<()>;
    /// Follows symlinks. `None` when nothing is there.
    fn stat(&self, path: &str) -> FsResult<Option<Stat>>;
    /// Does not follow symlinks.
    fn list(&self, path: &str) -> FsResult<Vec<Entry>>;
    /// Makes a folder and those above it, private to the user. One that exists is fine.
    fn make_dir(&self, path: &str) -> FsResult<()>;
    /// Copies a file with its mode.
    fn copy(&self, from: &str, to: &str) -> FsResult<()>;
    /// Makes `path` a symlink to `target`.
    fn link(&self, target: &str, path: &str) -> FsResult<()>;
    /// A symlink's target as it is written. Fails on anything else.
    fn read_link(&self, path: &str) -> FsResult<String>;
    /// The path with every symlink resolved, in the system's own spelling. Fails when nothing is there.
    fn real_path(&self, path: &str) -> FsResult<String>;
    /// The [`sha256`] of a file, which may be too large to hold in the core's memory.
    fn digest(&self, path: &str) -> FsResult<String> {
        Ok(sha256(&self.read(path)?))
    }
    /// Whether this process may make files in the folder `path`.
    fn is_writable(&self, _path: &str) -> bool {
        true
    }
    /// When the entry was last written, in milliseconds since 1970.
    fn modified(&self, _path: &str) -> Option<u64> {
        None
    }
    /// Takes the lock on `path` that all processes share, a folder named `path.lock`. It takes over a dead one. While a live
    /// one is held, the CLI waits, and the host fails at once with `ELOCKED` and the path as its message. Use [`locked`].
    fn lock(&self, path: &str) -> FsResult<()>;
    fn unlock(&self, path: &str);
}

/// Whether a lock made at `modified` has no owner. One from the future was made before the clock was corrected.
pub fn is_dead_lock(modified: u64, now: u64) -> bool {
    modified.abs_diff(now) > STALE_LOCK_MS
}

/// In lower-case hex.
pub fn sha256(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Runs `work` while holding the lock on `path`. Not re-entrant.
pub fn locked<T>(fs: &dyn Fs, path: &str, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    fs.lock(path)?;
    let result = work();
    fs.unlock(path);
    result
}
