//! The state files: `questions/<session>.json`, one for each session that has batches.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Questions;
use super::batch::{Batch, BatchState};
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs;
use crate::base::store::{Loaded, Store, digest};

const FOLDER: &str = "questions";
/// Finished batches are kept for a while, so that a late second answer is told why it is refused.
const KEEP_FINISHED_MS: u64 = 24 * 60 * 60 * 1000;
const KEEP_FINISHED: usize = 20;

#[derive(Default, Serialize, Deserialize)]
struct SessionFile {
    batches: Vec<Batch>,
}

/// The files as last read, by name, each with its stamp.
pub type Files = HashMap<String, (String, Rc<[Batch]>)>;

/// DSH's own ids name their files. A client may choose any other id, which could be unsafe as a name.
fn file_of(session_id: &str) -> String {
    let plain = session_id.starts_with("session-")
        && session_id.len() <= 100
        && session_id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    format!("{FOLDER}/{}.json", if plain { session_id.into() } else { digest(session_id.as_bytes()) })
}

fn files(store: &Store) -> Result<Vec<String>> {
    let entries = match store.fs.list(&store.path(FOLDER)) {
        Err(error) if error.is_missing() => Vec::new(),
        listed => listed?,
    };
    let names = entries.into_iter().map(|entry| entry.name).filter(|name| name.ends_with(".json"));
    Ok(names.map(|name| format!("{FOLDER}/{name}")).collect())
}

fn is_finished(batch: &Batch) -> bool {
    matches!(batch.state, BatchState::Delivered | BatchState::Cancelled) || batch.is_quiet()
}

fn has_expired(batch: &Batch, now: u64) -> bool {
    is_finished(batch) && now.saturating_sub(batch.changed_at) > KEEP_FINISHED_MS
}

fn prune(batches: &mut Vec<Batch>, now: u64) {
    batches.retain(|batch| !has_expired(batch, now));
    let finished = |batch: &&Batch| is_finished(batch);
    while batches.iter().filter(finished).count() > KEEP_FINISHED {
        let oldest = batches.iter().filter(finished).min_by_key(|batch| batch.changed_at).map(|batch| batch.id.clone());
        batches.retain(|batch| Some(&batch.id) != oldest.as_ref());
    }
}

/// A file that cannot be read counts as empty here: [`findings`] reports it, and a write keeps it aside or refuses.
fn read_file(app: &mut Questions, file: &str) -> Rc<[Batch]> {
    let Some(stamp) = app.env.store.stamp(file) else { return Rc::default() };
    if let Some((_, batches)) = app.files.get(file).filter(|(known, _)| *known == stamp) {
        return batches.clone();
    }
    let Ok(Loaded::Found(SessionFile { batches })) = app.env.store.load(file) else { return Rc::default() };
    let batches: Rc<[Batch]> = batches.into();
    app.files.insert(file.into(), (stamp, batches.clone()));
    batches
}

fn update_file<R>(app: &mut Questions, file: &str, change: impl FnOnce(&mut Vec<Batch>) -> Result<R>) -> Result<R> {
    app.files.remove(file);
    app.env.store.update(file, app.env.now(), |SessionFile { batches }| {
        let result = change(batches)?;
        prune(batches, app.env.now());
        Ok(result)
    })
}

pub fn read(app: &mut Questions, session_id: &str) -> Rc<[Batch]> {
    read_file(app, &file_of(session_id))
}

/// Changes a session's batches under the file's lock. They are on disk when this returns.
pub fn update<R>(
    app: &mut Questions,
    session_id: &str,
    change: impl FnOnce(&mut Vec<Batch>) -> Result<R>,
) -> Result<R> {
    update_file(app, &file_of(session_id), change)
}

/// The batches of every session, a file at a time.
pub fn read_all(app: &mut Questions) -> Result<Vec<Rc<[Batch]>>> {
    Ok(files(&app.env.store)?.iter().map(|file| read_file(app, file)).collect())
}

/// Changes one batch under its file's lock, so that of two changes at once the second sees the first.
pub fn update_batch(app: &mut Questions, id: &str, change: &dyn Fn(&mut Batch, u64) -> Result<()>) -> Result<Batch> {
    let missing = || Error::not_found("there is no such batch; finished ones are forgotten after a day");
    let holds = |batches: &[Batch]| batches.iter().any(|batch| batch.id == id);
    let known = app.files.iter().find(|(_, (_, batches))| holds(batches)).map(|(file, _)| file.clone());
    let file = match known {
        Some(file) => file,
        None => files(&app.env.store)?.into_iter().find(|file| holds(&read_file(app, file))).ok_or_else(missing)?,
    };
    let now = app.env.now();
    update_file(app, &file, |batches| {
        let batch = batches.iter_mut().find(|batch| batch.id == id).ok_or_else(missing)?;
        change(batch, now)?;
        Ok(batch.clone())
    })
}

/// Removes the files that hold only expired batches.
pub fn sweep(app: &mut Questions) -> Result<()> {
    let (store, now) = (app.env.store.clone(), app.env.now());
    let is_spent = |batches: &[Batch]| batches.iter().all(|batch| has_expired(batch, now));
    for file in files(&store)? {
        if is_spent(&read_file(app, &file)) {
            app.files.remove(&file);
            let path = store.path(&file);
            fs::locked(&*store.fs, &path, || match store.load(&file) {
                Ok(Loaded::Found(SessionFile { batches })) if is_spent(&batches) => Ok(store.fs.remove(&path)?),
                _ => Ok(()),
            })?;
        }
    }
    Ok(())
}

/// Reports the files that cannot be read.
pub fn findings(store: &Store) -> Vec<Finding> {
    let problem = |file: &String| match store.load::<SessionFile>(file) {
        Ok(Loaded::Damaged(why)) => Some(format!("{} is damaged: {why}", store.path(file))),
        loaded => loaded.err().map(|error| error.message.en),
    };
    let problems =
        files(store).map_or_else(|error| vec![error.message.en], |all| all.iter().filter_map(problem).collect());
    let fix = "Its questions are not shown. Mend the file, or delete it and let the agent ask again.";
    problems.into_iter().map(|message| Finding::warning("questions", message, fix)).collect()
}
