//! Follows and saves `settings.json`. A file that cannot be read is never replaced unasked, and never stands for the defaults.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use serde_json::Value;

use super::document::Document;
use super::edit::{self, Writer};
use super::layers::{self, SettingsView};
use super::upgrade::{self, Home};
use super::{Settings, messages};
use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::fs;
use crate::base::message::Message;
use crate::base::section::Op;

const FILE: &str = "settings.json";

pub struct SettingsFile {
    env: Env,
    home: Home,
    /// Our row's config, or why the CLI could not read it.
    row: RefCell<Result<Value, Message>>,
    last: RefCell<Reading>,
}

#[derive(Default)]
struct Reading {
    /// The stamp of the file behind `view`; `None` before the first read.
    stamp: Option<Option<String>>,
    /// The values last read whole. They stay in force through a half-saved edit.
    saved: Option<Value>,
    view: SettingsView,
}

fn not_saved(why: Message) -> Error {
    Error::new(409, "SETTINGS_UNREADABLE", messages::not_saved(why))
}

impl SettingsFile {
    pub fn new(env: Env) -> Self {
        Self {
            row: RefCell::new(Ok(env.place.row_config.clone())),
            home: Home::new(env.clone()),
            env,
            last: RefCell::default(),
        }
    }

    pub fn set_row(&self, row: Result<Value, Message>) {
        *self.row.borrow_mut() = row;
        self.last.take();
    }

    pub fn view(&self) -> SettingsView {
        self.current().view.clone()
    }

    pub fn settings(&self) -> Rc<Settings> {
        self.current().view.settings.clone()
    }

    pub(super) fn row_config(&self) -> Value {
        self.row.borrow().clone().unwrap_or_default()
    }

    pub(super) fn settings_under(&self, row: &Value) -> Rc<Settings> {
        layers::resolve(row, self.current().saved.as_ref().unwrap_or(&Value::Null), FILE).settings
    }

    pub(super) fn require_known(&self) -> Result<()> {
        self.current().view.halted.clone().map_or(Ok(()), |why| Err(Error::new(409, "SETTINGS_UNREADABLE", why)))
    }

    /// Saves all of `ops` or none. With a `revision`, refuses if the file has changed since.
    pub fn save(&self, writer: Writer, revision: Option<u64>, ops: &[Op]) -> Result<SettingsView> {
        edit::check(&self.settings(), writer, ops)?;
        fs::locked(&*self.env.fs, &self.path(), || {
            let mut document = self.load().map_err(not_saved)?;
            if revision.is_some_and(|seen| seen != document.revision) {
                return Err(Error::new(409, "STALE_REVISION", messages::changed_elsewhere()));
            }
            ops.iter().for_each(|op| edit::apply(op, &mut document.values));
            document.revision += 1;
            self.env.fs.write(&self.path(), document.into_text().as_bytes())?;
            self.home.mark()
        })?;
        Ok(self.view())
    }

    /// Saves what the migration of an earlier release's settings adds, and marks the home as needing no other.
    pub(super) fn upgrade(&self) -> Result<()> {
        if self.home.needs_upgrade() {
            self.row.borrow().clone().map_err(not_saved)?;
            let written = self.load_as_written().map_err(not_saved)?;
            if written.is_from_first_release() || written.values != self.load().map_err(not_saved)?.values {
                self.save(Writer::Owner, None, &[])?;
            }
        }
        self.home.mark()
    }

    pub(super) fn upgrade_if_used(&self) -> Result<()> {
        if self.home.needs_upgrade() || self.home.has_state() { self.upgrade() } else { Ok(()) }
    }

    /// Goes back to the row's config and the defaults. Returns where the old file is kept, if there was one.
    pub fn reset(&self) -> Result<Option<String>> {
        let (path, fs) = (self.path(), &*self.env.fs);
        let kept = format!("{path}.before-reset-{}", self.env.now());
        let outcome = fs::locked(fs, &path, || match fs.rename(&path, &kept) {
            Err(error) if error.is_missing() => Ok(None),
            moved => Ok(moved.map(|()| Some(kept))?),
        })?;
        self.home.mark()?;
        self.last.take();
        Ok(outcome)
    }

    fn path(&self) -> String {
        self.env.store.path(FILE)
    }

    fn load(&self) -> Result<Document, Message> {
        let (mut document, row) = (self.load_as_written()?, layers::respelt(&self.row_config()));
        let needs_upgrade = self.home.needs_upgrade();
        if document.is_from_first_release() || (needs_upgrade && !document.is_signed) {
            upgrade::first_file(&mut document.values, &row);
        }
        if needs_upgrade {
            [row].iter().chain(&self.home.rows()).for_each(|row| upgrade::used_home(&mut document.values, row));
        }
        Ok(document)
    }

    fn load_as_written(&self) -> Result<Document, Message> {
        let path = self.path();
        let read = match self.env.fs.read(&path) {
            Ok(bytes) => Document::parse(&bytes),
            Err(error) if !error.is_missing() => Err(Message::verbatim(error.message)),
            Err(_) if self.env.fs.read_link(&path).is_ok() => Err(messages::broken_link()),
            Err(_) => Ok(Document::default()),
        };
        let mut document = read.map_err(|why| messages::unreadable(path, why))?;
        document.values = layers::respelt(&document.values);
        Ok(document)
    }

    fn current(&self) -> Ref<'_, Reading> {
        let stamp = Some(self.env.store.stamp(FILE));
        // A file can become readable without changing, as when a virus scanner lets go of it.
        if stamp != self.last.borrow().stamp || self.last.borrow().view.unreadable {
            let earlier = self.last.take().saved;
            *self.last.borrow_mut() = Reading { stamp, ..self.read(earlier) };
        }
        self.last.borrow()
    }

    fn read(&self, earlier: Option<Value>) -> Reading {
        let (revision, saved, problem) = match self.load() {
            Ok(document) => (document.revision, Some(document.values), None),
            Err(why) => (0, earlier, Some(why)),
        };
        let mut view = layers::resolve(&self.row_config(), saved.as_ref().unwrap_or(&Value::Null), FILE);
        (view.revision, view.unreadable) = (revision, problem.is_some());
        if let Some(problem) = problem {
            let said = if saved.is_some() { messages::earlier_stay(problem) } else { messages::nothing_sent(problem) };
            view.problems.insert(0, Finding::error("settings", said.clone(), messages::correct_or_reset()));
            view.halted = saved.is_none().then_some(said).or(view.halted);
        }
        if let Err(why) = &*self.row.borrow() {
            view.halted.get_or_insert_with(|| messages::nothing_sent(why));
        }
        Reading { stamp: None, saved, view }
    }
}
