//! What each session chose, on disk.
//!
//! A choice that holds searching back, Off or Auto, is a file of its own, and only its existence counts. No eviction,
//! damaged content or newer format can therefore make a session search more. Always is kept in one short list.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Mode, messages};
use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::store::{Loaded, digest};

const LIST: &str = "modes.json";
const MAX_ALWAYS: usize = 500;
/// The stricter comes first, and wins if a change was cut short.
const FOLDERS: [(Mode, &str); 2] = [(Mode::Off, "modes-off"), (Mode::Auto, "modes-auto")];

#[derive(Default, Serialize, Deserialize)]
struct List {
    /// Oldest first. Release 0.1.0 also listed Auto here.
    sessions: Vec<(String, Mode)>,
}

pub(super) struct Choices {
    env: Env,
    list: Result<List, Message>,
    /// The stamp of the file behind `list`.
    stamp: Option<String>,
}

impl Choices {
    pub fn new(env: Env) -> Self {
        Self { env, list: Ok(List::default()), stamp: None }
    }

    /// Fails when it cannot tell whether the session has a file.
    pub fn get(&mut self, session: &str) -> Result<Option<Mode>> {
        for (mode, folder) in FOLDERS {
            if self.env.fs.stat(&self.file(folder, session))?.is_some() {
                return Ok(Some(mode));
            }
        }
        let mut listed = self.list().iter().flat_map(|list| &list.sessions);
        Ok(listed.find(|(id, _)| id == session).map(|&(_, mode)| mode))
    }

    /// `None` forgets the choice. The old one goes last, so a change that fails half way leaves the stricter in force.
    pub fn set(&self, session: &str, mode: Option<Mode>) -> Result<()> {
        let own = FOLDERS.iter().find(|&&(kept, _)| Some(kept) == mode);
        match own {
            Some((_, folder)) => {
                let content = format!("{}\n", json!({ "version": 1, "session": session }));
                self.env.fs.write(&self.file(folder, session), content.as_bytes())?;
            }
            None => self.set_listed(session, mode)?,
        }
        for (_, folder) in FOLDERS.iter().rev().filter(|&other| Some(other) != own) {
            self.env.fs.remove(&self.file(folder, session))?;
        }
        Ok(())
    }

    /// Why the list cannot be read.
    pub fn damage(&mut self) -> Option<Message> {
        self.list().as_ref().err().cloned()
    }

    /// Named by a hash, because a session id may be any text and file names may ignore case.
    fn file(&self, folder: &str, session: &str) -> String {
        self.env.store.path(&format!("{folder}/{}.json", digest(session.as_bytes())))
    }

    fn list(&mut self) -> &Result<List, Message> {
        let store = &self.env.store;
        let stamp = store.stamp(LIST);
        if stamp != self.stamp {
            self.stamp = stamp;
            self.list = match store.load(LIST) {
                Ok(Loaded::Found(list)) => Ok(list),
                Ok(Loaded::Missing) => Ok(List::default()),
                Ok(Loaded::Damaged(why)) => Err(messages::list_damaged(store.path(LIST), why)),
                Err(error) => Err(error.message),
            };
        }
        &self.list
    }

    fn set_listed(&self, session: &str, mode: Option<Mode>) -> Result<()> {
        self.env.store.update(LIST, self.env.now(), |List { sessions }| {
            sessions.retain(|(id, _)| id != session);
            sessions.extend(mode.map(|mode| (session.into(), mode)));
            let mut always = sessions.iter().enumerate().filter(|(_, (_, mode))| *mode == Mode::Always);
            if let Some((oldest, _)) = always.nth_back(MAX_ALWAYS) {
                sessions.remove(oldest);
            }
            Ok(())
        })
    }
}
