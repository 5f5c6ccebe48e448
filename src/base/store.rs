//! State files under `$DSH_HOME/sextant`: versioned JSON objects, changed under a lock.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs::{self, Entry, Fs, Kind};
use crate::base::message::Message;
use crate::base::text::without_bom;
use crate::base::{messages, typed};

/// The format version of every state file.
pub const VERSION: u64 = 1;
const DAMAGED: &str = ".damaged-";

/// A short, stable name for `bytes`. State files are named by it, so it must never change.
pub fn digest(bytes: &[u8]) -> String {
    fs::sha256(bytes)[..32].into()
}

pub enum Loaded<T> {
    Missing,
    Found(T),
    /// Not valid, for the reason given. The next [`Store::update`] keeps the file aside.
    Damaged(Message),
}

#[derive(Clone)]
pub struct Store {
    pub fs: Rc<dyn Fs>,
    pub dir: String,
}

impl Store {
    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.dir)
    }

    /// Changes whenever the file does; `None` when there is no file.
    pub fn stamp(&self, name: &str) -> Option<String> {
        Some(self.fs.stat(&self.path(name)).ok()??.stamp)
    }

    /// Reads a file and changes nothing. One that cannot be opened, or that a newer release wrote, is an error.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Loaded<T>> {
        Ok(match self.load_value(name)? {
            Loaded::Missing => Loaded::Missing,
            Loaded::Damaged(why) => Loaded::Damaged(why),
            Loaded::Found(value) => typed::read(&value)
                .map_or_else(|why| Loaded::Damaged(messages::unexpected_content(why.located())), Loaded::Found),
        })
    }

    fn load_value(&self, name: &str) -> Result<Loaded<Value>> {
        let path = self.path(name);
        let bytes = match self.fs.read(&path) {
            Err(error) if error.is_missing() => return Ok(Loaded::Missing),
            read => read?,
        };
        let mut fields = match serde_json::from_slice(without_bom(&bytes)) {
            Ok(Value::Object(fields)) => fields,
            Ok(_) => return Ok(Loaded::Damaged(messages::not_an_object())),
            Err(why) => return Ok(Loaded::Damaged(messages::not_json(why.line(), why.column()))),
        };
        match fields.shift_remove("version").and_then(|version| version.as_u64()) {
            Some(version) if version > VERSION => Err(Error::storage(messages::newer(path))),
            _ => Ok(Loaded::Found(Value::Object(fields))),
        }
    }

    /// Reads, changes and writes a file under its lock. Nothing is written when `change` fails or
    /// changes nothing. A damaged file is kept aside, and `change` starts from the default.
    pub fn update<T, R>(&self, name: &str, now: u64, change: impl FnOnce(&mut T) -> Result<R>) -> Result<R>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let path = self.path(name);
        fs::locked(&*self.fs, &path, || {
            let (mut state, damaged) = match self.load(name)? {
                Loaded::Found(state) => (state, false),
                Loaded::Missing => (T::default(), false),
                Loaded::Damaged(_) => (T::default(), true),
            };
            let before = serde_json::to_value(&state)?;
            let result = change(&mut state)?;
            let after = serde_json::to_value(&state)?;
            if after != before {
                self.save(&path, after, damaged.then_some(now))?;
            }
            Ok(result)
        })
    }

    fn save(&self, path: &str, state: Value, damaged_at: Option<u64>) -> Result<()> {
        if let Some(now) = damaged_at {
            // A copy, not a rename: if the write below fails, the file still reads as damaged and not as missing.
            self.fs.write(&format!("{path}{DAMAGED}{now}"), &self.fs.read(path)?)?;
        }
        let mut fields = Map::from_iter([("version".into(), VERSION.into())]);
        if let Value::Object(state) = state {
            fields.extend(state);
        }
        Ok(self.fs.write(path, format!("{:#}\n", Value::Object(fields)).as_bytes())?)
    }

    /// Reports a folder that cannot be written, dead locks, which `fix` removes, and damaged files that were kept aside.
    pub fn findings(&self, now: u64, fix: bool) -> Vec<Finding> {
        let list = |dir: &str| self.fs.list(dir).unwrap_or_default();
        let below = list(&self.dir).into_iter().filter(|entry| entry.kind == Kind::Dir);
        let entries = std::iter::once(self.dir.clone())
            .chain(below.map(|entry| self.path(&entry.name)))
            .flat_map(|dir| list(&dir).into_iter().map(move |entry| (format!("{dir}/{}", entry.name), entry)));
        let read_only = Finding::error("state", messages::read_only(&self.dir), messages::make_writable());
        let read_only = (!self.fs.is_writable(&self.dir)).then_some(read_only);
        read_only.into_iter().chain(entries.filter_map(|(path, entry)| self.finding(&path, &entry, now, fix))).collect()
    }

    fn finding(&self, path: &str, entry: &Entry, now: u64, fix: bool) -> Option<Finding> {
        if entry.name.contains(DAMAGED) {
            return Some(Finding::warning("state", messages::kept_aside(path), messages::copy_then_delete()));
        }
        let is_lock = entry.kind == Kind::Dir && entry.name.ends_with(".lock");
        if !(is_lock && fs::is_dead_lock(self.fs.modified(path)?, now)) {
            return None;
        }
        Some(if fix && self.fs.list(path).is_ok_and(|inside| inside.is_empty()) && self.fs.remove(path).is_ok() {
            Finding::ok("state", messages::dead_lock_removed(path))
        } else {
            Finding::warning("state", messages::dead_lock(path), messages::lock_is_taken_over())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::fs::MemoryFs;

    fn store_with(bytes: &[u8]) -> Store {
        let store = Store { fs: Rc::new(MemoryFs::default()), dir: "/s".into() };
        store.fs.write("/s/a.json", bytes).unwrap();
        store
    }

    fn add_key(store: &Store) -> Result<usize> {
        store.update("a.json", 7, |map: &mut Map<String, Value>| {
            map.insert("k".into(), 1.into());
            Ok(map.len())
        })
    }

    #[test]
    fn reads_a_file_saved_with_a_bom_and_crlf() {
        assert_eq!(add_key(&store_with(b"\xEF\xBB\xBF{\r\n\"version\":1,\"a\":2}\r\n")), Ok(2));
    }

    #[test]
    fn keeps_a_damaged_file_aside_and_reports_it() {
        let store = store_with(b"{\"a\":");
        assert_eq!(add_key(&store), Ok(1));
        assert_eq!(store.fs.read("/s/a.json.damaged-7").unwrap(), b"{\"a\":");
        assert_eq!(store.findings(7, false).len(), 1);
    }

    #[test]
    fn names_files_by_the_first_half_of_a_sha256() {
        assert_eq!(digest(b"abc"), "ba7816bf8f01cfea414140de5dae2223");
    }

    #[test]
    fn leaves_a_newer_file_alone() {
        let store = store_with(b"{\"version\":2}");
        assert!(add_key(&store).unwrap_err().message.en.contains("newer"));
        assert_eq!(store.fs.read("/s/a.json").unwrap(), b"{\"version\":2}");
    }
}
