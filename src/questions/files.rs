//! The state files: `questions/<session>.json`, one for each session that has batches.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::batch::{Batch, BatchState};
use super::messages;
use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs;
use crate::base::store::{Loaded, digest};

const FOLDER: &str = "questions";
/// Finished batches are kept for a while, so that a late second answer is told what became of the first.
const KEEP_FINISHED_MS: u64 = 24 * 60 * 60 * 1000;
const KEEP_FINISHED: usize = 20;

#[derive(Default, Serialize, Deserialize)]
struct SessionFile {
    /// In the order in which they were asked.
    batches: Vec<Batch>,
}

pub struct BatchFiles {
    env: Env,
    /// The files as last read, by name, each with its stamp.
    cache: HashMap<String, (String, Rc<[Batch]>)>,
}

impl BatchFiles {
    pub fn new(env: Env) -> Self {
        Self { env, cache: HashMap::new() }
    }

    pub fn read(&mut self, session_id: &str) -> Rc<[Batch]> {
        self.read_file(&file_of(session_id))
    }

    /// The batches of every session, a file at a time.
    pub fn read_all(&mut self) -> Result<Vec<Rc<[Batch]>>> {
        Ok(self.names()?.iter().map(|file| self.read_file(file)).collect())
    }

    /// Changes a session's batches under the file's lock. They are on disk when this returns.
    pub fn update<R>(&mut self, session_id: &str, change: impl FnOnce(&mut Vec<Batch>) -> Result<R>) -> Result<R> {
        self.update_file(&file_of(session_id), change)
    }

    /// Changes one batch under its file's lock, so that of two changes at once the second sees the first.
    pub fn update_batch(&mut self, id: &str, change: impl FnOnce(&mut Batch) -> Result<()>) -> Result<Batch> {
        let holds = |batches: &[Batch]| batches.iter().any(|batch| batch.id == id);
        let cached = self.cache.iter().find(|(_, (_, batches))| holds(batches)).map(|(file, _)| file.clone());
        let file = match cached {
            Some(file) => file,
            None => self.names()?.into_iter().find(|file| holds(&self.read_file(file))).ok_or_else(no_such_batch)?,
        };
        self.update_file(&file, |batches| {
            let batch = find(batches, id)?;
            change(batch)?;
            Ok(batch.clone())
        })
    }

    /// Removes the files that hold only expired batches, and corrects dates that lie in the future.
    pub fn sweep(&mut self) -> Result<()> {
        let (store, now) = (self.env.store.clone(), self.env.now());
        let is_spent = |batches: &[Batch]| batches.iter().all(|batch| has_expired(batch, now));
        for file in self.names()? {
            let batches = self.read_file(&file);
            if is_spent(&batches) {
                self.cache.remove(&file);
                let path = store.path(&file);
                fs::locked(&*store.fs, &path, || match store.load(&file) {
                    Ok(Loaded::Found(SessionFile { batches })) if is_spent(&batches) => Ok(store.fs.remove(&path)?),
                    _ => Ok(()),
                })?;
            } else if batches.iter().any(|batch| batch.created_at.max(batch.changed_at) > now) {
                self.update_file(&file, |_| Ok(()))?;
            }
        }
        Ok(())
    }

    /// Reports the files that cannot be read.
    pub fn findings(&self) -> Vec<Finding> {
        let store = &self.env.store;
        let problem = |file: &String| match store.load::<SessionFile>(file) {
            Ok(Loaded::Damaged(why)) => Some(messages::damaged(store.path(file), why)),
            loaded => loaded.err().map(|error| error.message),
        };
        let problems =
            self.names().map_or_else(|error| vec![error.message], |all| all.iter().filter_map(problem).collect());
        problems.into_iter().map(|message| Finding::warning("questions", message, messages::mend_or_delete())).collect()
    }

    fn names(&self) -> Result<Vec<String>> {
        let entries = match self.env.fs.list(&self.env.store.path(FOLDER)) {
            Err(error) if error.is_missing() => Vec::new(),
            listed => listed?,
        };
        let names = entries.into_iter().map(|entry| entry.name).filter(|name| name.ends_with(".json"));
        Ok(names.map(|name| format!("{FOLDER}/{name}")).collect())
    }

    /// A file that cannot be read counts as empty here: [`Self::findings`] reports it, and a write keeps it aside or
    /// refuses.
    fn read_file(&mut self, file: &str) -> Rc<[Batch]> {
        let Some(stamp) = self.env.store.stamp(file) else { return Rc::default() };
        if let Some((_, batches)) = self.cache.get(file).filter(|(known, _)| *known == stamp) {
            return batches.clone();
        }
        let Ok(Loaded::Found(SessionFile { batches })) = self.env.store.load(file) else { return Rc::default() };
        let batches: Rc<[Batch]> = batches.into();
        self.cache.insert(file.into(), (stamp, batches.clone()));
        batches
    }

    fn update_file<R>(&mut self, file: &str, change: impl FnOnce(&mut Vec<Batch>) -> Result<R>) -> Result<R> {
        let now = self.env.now();
        self.cache.remove(file);
        self.env.store.update(file, now, |SessionFile { batches }| {
            batches.iter_mut().for_each(|batch| batch.correct_dates(now));
            let result = change(batches)?;
            prune(batches, now);
            Ok(result)
        })
    }
}

pub fn find<'a>(batches: &'a mut [Batch], id: &str) -> Result<&'a mut Batch> {
    batches.iter_mut().find(|batch| batch.id == id).ok_or_else(no_such_batch)
}

fn no_such_batch() -> Error {
    Error::not_found(messages::no_such_batch())
}

/// DSH's own ids name their files. A client may choose any other id, which could be unsafe as a name.
fn file_of(session_id: &str) -> String {
    let plain = session_id.starts_with("session-")
        && session_id.len() <= 100
        && session_id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    format!("{FOLDER}/{}.json", if plain { session_id.into() } else { digest(session_id.as_bytes()) })
}

fn is_finished(batch: &Batch) -> bool {
    matches!(batch.state, BatchState::Delivered | BatchState::Cancelled) || batch.is_quiet()
}

fn has_expired(batch: &Batch, now: u64) -> bool {
    is_finished(batch) && now.saturating_sub(batch.changed_at) > KEEP_FINISHED_MS
}

fn prune(batches: &mut Vec<Batch>, now: u64) {
    batches.retain(|batch| !has_expired(batch, now));
    let mut finished: Vec<&Batch> = batches.iter().filter(|batch| is_finished(batch)).collect();
    finished.sort_by_key(|batch| batch.changed_at);
    let oldest: Vec<String> = finished.iter().rev().skip(KEEP_FINISHED).map(|batch| batch.id.clone()).collect();
    batches.retain(|batch| !oldest.contains(&batch.id));
}
