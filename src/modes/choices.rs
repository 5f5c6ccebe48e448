//! What each session chose, on disk.
//!
//! Off is a file of its own per session, and only its existence counts. No eviction, damaged
//! content or newer format can therefore turn search back on. The other choices share one short list.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Mode;
use crate::base::error::Result;
use crate::base::store::{Loaded, Store, digest};

pub(super) const FILE: &str = "modes.json";
const KEPT: usize = 500;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Saved {
    /// Oldest first.
    sessions: Vec<(String, Mode)>,
}

#[derive(Default)]
pub struct Choices {
    saved: Saved,
    /// The stamp of the file behind `saved`.
    read_at: Option<String>,
}

/// Named by a hash, because a session id may be any text and file names may ignore case.
fn off_marker(store: &Store, session: &str) -> String {
    store.path(&format!("modes-off/{}.json", digest(session.as_bytes())))
}

impl Choices {
    /// Fails when it cannot tell whether the session is Off.
    pub(super) fn get(&mut self, store: &Store, session: &str) -> Result<Option<Mode>> {
        if store.fs.stat(&off_marker(store, session))?.is_some() {
            return Ok(Some(Mode::Off));
        }
        let stamp = store.stamp(FILE);
        if stamp != self.read_at {
            self.saved = if let Ok(Loaded::Found(saved)) = store.load(FILE) { saved } else { Saved::default() };
            self.read_at = stamp;
        }
        Ok(self.saved.sessions.iter().find(|(id, _)| id == session).map(|&(_, mode)| mode))
    }
}

/// `None` forgets the choice. The marker is removed last, so a change that fails half way leaves the session Off.
pub(super) fn set(store: &Store, now: u64, session: &str, mode: Option<Mode>) -> Result<()> {
    let marker = off_marker(store, session);
    if mode == Some(Mode::Off) {
        return Ok(store.fs.write(&marker, format!("{}\n", json!({ "version": 1, "session": session })).as_bytes())?);
    }
    store.update(FILE, now, |Saved { sessions }| {
        sessions.retain(|(id, _)| id != session);
        sessions.extend(mode.map(|mode| (session.into(), mode)));
        sessions.drain(..sessions.len().saturating_sub(KEPT));
        Ok(())
    })?;
    Ok(store.fs.remove(&marker)?)
}
