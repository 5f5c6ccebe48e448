//! Installing and updating, as steps that the shim drives. A package is copied to a staging folder in its store, shown
//! to the user from there, and then renamed into place, so what was shown is what is approved.
//!
//! A process has one install at a time. In DSH it goes on when a window closes, and every window shows it.

pub mod archive;
mod copy;
mod fetch;
mod job;
mod links;
mod messages;
mod place;
mod source;
mod staged;

use std::collections::VecDeque;

pub use fetch::FetchReport;
use fetch::FetchStep;
pub use job::{InstallRequest, InstallStep};
use job::{Job, PluginChoice};
pub use place::{PackageMove, UninstallRequest};
use serde::Serialize;
pub use source::PackageSource;
use staged::{InstallPreview, Staged};
use ts_rs::TS;

use super::Store;
use super::choices::PluginSwitch;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::plugins::package::tree::base_name;

/// A staging folder's name starts with this.
pub const STAGING: &str = ".sextant-";

#[derive(Default)]
pub struct Installer {
    job: Option<Job>,
    /// It outlasts its job while it has an error to show.
    shown: Option<InstallState>,
    /// While all packages are being updated, the ids of those still to come.
    queue: Option<VecDeque<String>>,
    outcomes: Vec<InstallOutcome>,
    /// The staging folders of jobs that have ended.
    leftovers: Vec<String>,
}

/// An install is at work, has failed, or waits for a choice or a review.
#[derive(Clone, Default, Serialize, TS)]
#[ts(optional_fields)]
pub struct InstallState {
    /// The source as it was typed, or the package to update.
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<InstallProgress>,
    /// The marketplace's list, which is returned to after each of its plugins.
    #[serde(skip_serializing_if = "Option::is_none")]
    plugins: Option<Vec<PluginChoice>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    preview: Option<InstallPreview>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Message>,
    /// While all packages are being updated, how many come after this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<usize>,
}

#[derive(Clone, Serialize, TS)]
#[ts(optional_fields)]
struct InstallProgress {
    #[ts(type = "'download' | 'clone' | 'unpack' | 'copy'")]
    activity: &'static str,
    /// Bytes of a download, otherwise files. The shim counts those of a download and of an archive.
    done: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<usize>,
}

/// How an install, an update or a removal ended.
#[derive(Clone, Serialize, TS)]
pub struct InstallOutcome {
    pub said: Message,
    /// The id of the package that it put in place, whose servers may yet fail to start.
    package: Option<String>,
    failed: bool,
}

fn not_begun() -> Error {
    Error::new(409, "CHANGED", messages::overtaken())
}

impl InstallProgress {
    fn of(step: &InstallStep) -> Option<Self> {
        let (activity, done, total) = match step {
            InstallStep::Fetch { fetch: FetchStep::Download { .. } } => ("download", 0, None),
            InstallStep::Fetch { fetch: FetchStep::Clone { .. } } => ("clone", 0, None),
            InstallStep::Fetch { fetch: FetchStep::Unpack { .. } } => ("unpack", 0, None),
            InstallStep::Copy { done, total } => ("copy", *done, Some(*total)),
            InstallStep::Choose { .. } | InstallStep::Review { .. } => return None,
        };
        Some(Self { activity, done, total })
    }
}

impl Installer {
    pub fn state(&self) -> Option<InstallState> {
        self.shown.clone()
    }

    /// Since the user last began something.
    pub fn outcomes(&self) -> &[InstallOutcome] {
        &self.outcomes
    }

    pub fn staged(&self) -> Result<&Staged> {
        self.job.as_ref().and_then(Job::staged).ok_or_else(not_begun)
    }

    pub fn is_using(&self, staging: &str) -> bool {
        self.job.as_ref().is_some_and(|job| job.staging == staging)
    }

    /// Takes the place of any install that is under way.
    pub fn begin(&mut self, store: &mut Store, nonce: String, request: InstallRequest) -> Result<InstallStep> {
        self.cancel();
        self.start(store, nonce, request)
    }

    /// Has [`Self::next`] go through every package that was installed from a source.
    pub fn queue_all(&mut self, store: &mut Store) -> Result<()> {
        self.cancel();
        let installed = store.packages()?.into_iter().filter(|listed| listed.record.source().is_some());
        self.queue = Some(installed.map(|listed| listed.id).collect());
        Ok(())
    }

    /// Begins the next update of the queue that gets as far as a step, unless an install is under way.
    pub fn next(&mut self, store: &mut Store, nonce: &str) -> Option<InstallStep> {
        while self.job.is_none() {
            let Some(id) = self.queue.as_mut()?.pop_front() else { break };
            // A failure is among the outcomes.
            let (nonce, update) = (format!("{nonce}-{}", self.outcomes.len()), Some(id));
            if let Ok(step) = self.start(store, nonce, InstallRequest { update, ..InstallRequest::default() }) {
                return Some(step);
            }
        }
        self.queue.take_if(|_| self.job.is_none());
        None
    }

    fn start(&mut self, store: &mut Store, nonce: String, request: InstallRequest) -> Result<InstallStep> {
        let label = request.source.as_deref().or(request.update.as_deref().map(base_name)).unwrap_or_default().into();
        let remaining = self.queue.as_ref().map(VecDeque::len);
        self.shown = Some(InstallState { label, remaining, ..InstallState::default() });
        let step = Job::new(store, nonce, request).and_then(|job| self.job.insert(job).start(store));
        self.follow(store, step)
    }

    pub fn advance(&mut self, store: &mut Store, report: Option<FetchReport>) -> Result<InstallStep> {
        let step = self.job.as_mut().ok_or_else(not_begun)?.advance(store, report);
        self.follow(store, step)
    }

    /// Fails unless there is a marketplace to choose from.
    pub fn require_list(&self) -> Result<()> {
        self.shown.as_ref().and_then(|shown| shown.plugins.as_ref()).map(drop).ok_or_else(not_begun)
    }

    /// Goes on with one plugin of the marketplace that was listed, or without a `name` goes back to the list.
    pub fn choose(&mut self, store: &mut Store, name: Option<String>) -> Result<InstallStep> {
        self.require_list()?;
        let step = self.job.as_mut().ok_or_else(not_begun)?.choose(store, name);
        self.outcomes.clear();
        self.follow(store, step)
    }

    /// Switches a component of the package in review.
    pub fn switch(&mut self, store: &mut Store, stamp: &str, choice: &PluginSwitch) -> Result<InstallStep> {
        let job = self.job.as_mut().ok_or_else(not_begun)?;
        job.staged_as(stamp)?.switch(choice)?;
        let step = job.review(store);
        self.follow(store, step)
    }

    /// Puts the package in review in place and approves it, or leaves all as it was. `stamp` is that of the preview.
    pub fn commit(&mut self, store: &mut Store, stamp: &str) -> Result<PackageMove> {
        let job = self.job.as_mut().ok_or_else(not_begun)?;
        let nonce = job.nonce.clone();
        let moved = place::commit(store, job.staged_as(stamp)?, &nonce);
        match &moved {
            Ok(PackageMove { package, said, .. }) => self.conclude(
                store,
                InstallOutcome { said: said.clone(), package: Some(package.id.clone()), failed: false },
            ),
            // The review then tells how things stand now, and another yes will do.
            Err(why) if why.code == "CHANGED" => {
                let step = job.restage(store);
                self.follow(store, step)?;
            }
            Err(_) => {}
        }
        moved
    }

    /// Leaves the package in hand as it is, and lets the queue go on.
    pub fn skip(&mut self, store: &mut Store, stamp: &str) -> Result<()> {
        let name = self.job.as_mut().ok_or_else(not_begun)?.staged_as(stamp)?.new.name().to_string();
        self.conclude(store, InstallOutcome { said: messages::skipped(name), package: None, failed: false });
        Ok(())
    }

    pub fn uninstall(&mut self, store: &mut Store, nonce: &str, request: UninstallRequest) -> Result<PackageMove> {
        let moved = place::uninstall(store, nonce, request)?;
        self.outcomes = vec![InstallOutcome { said: moved.said.clone(), package: None, failed: false }];
        Ok(moved)
    }

    /// Ends the install, committed or not, and the queue.
    pub fn cancel(&mut self) {
        self.end_job();
        (self.shown, self.queue, self.outcomes) = Default::default();
    }

    /// The staging folders that are no longer needed, for the shim to delete.
    pub fn take_leftovers(&mut self, store: &mut Store) -> Result<Vec<String>> {
        if !self.leftovers.is_empty() {
            // Reading the ledger settles a commit that failed half-way, which may need the previous version.
            store.ledger()?;
        }
        Ok(std::mem::take(&mut self.leftovers))
    }

    fn end_job(&mut self) {
        self.leftovers.extend(self.job.take().map(|job| job.staging));
    }

    /// Brings what is shown in line with the job's last step.
    fn follow(&mut self, store: &mut Store, step: Result<InstallStep>) -> Result<InstallStep> {
        let Some(shown) = &mut self.shown else { return step };
        (shown.progress, shown.preview, shown.error) = (step.as_ref().ok().and_then(InstallProgress::of), None, None);
        match &step {
            Ok(InstallStep::Choose { plugins }) => shown.plugins = Some(plugins.clone()),
            Ok(InstallStep::Review { preview }) => match preview.said.clone() {
                Some(said) => self.conclude(store, InstallOutcome { said, package: None, failed: false }),
                None => shown.preview = Some(*preview.clone()),
            },
            Ok(_) => {}
            Err(why) if self.queue.is_some() => {
                let said = messages::not_updated(&shown.label, &why.message);
                self.conclude(store, InstallOutcome { said, package: None, failed: true });
            }
            Err(why) => {
                shown.error = Some(why.message.clone());
                // A refusal stays until it is read, but its files need not.
                if shown.plugins.is_none() {
                    self.end_job();
                }
            }
        }
        step
    }

    /// After a plugin of a marketplace, its list is shown again.
    fn conclude(&mut self, store: &mut Store, outcome: InstallOutcome) {
        let mut outcomes = std::mem::take(&mut self.outcomes);
        if self.choose(store, None).is_err() {
            self.end_job();
            self.shown = None;
        }
        outcomes.push(outcome);
        self.outcomes = outcomes;
    }
}
