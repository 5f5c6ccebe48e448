//! A package that is copied and waits for the user's yes, and what that yes would mean.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::messages;
use super::source::PackageSource;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::plugins::package::Package;
use crate::plugins::package::layout::Skill;
use crate::plugins::package::tree::base_name;
use crate::plugins::store::Store;
use crate::plugins::store::catalog::data_folder;
use crate::plugins::store::choices::{self, PluginSwitch};
use crate::plugins::store::history::{self, Changes};
use crate::plugins::store::ledger::Approval;
use crate::plugins::store::listed::Listed;
use crate::plugins::store::settings::{HOME, PackageStore};
use crate::plugins::store::view::{self, PackageView};

/// What the user asked for.
pub struct Intent {
    pub source: PackageSource,
    pub destination: PackageStore,
    /// The package to update.
    pub target: Option<Listed>,
    pub restores: bool,
}

pub struct Staged {
    pub new: Listed,
    /// The package that it replaces.
    pub old: Option<Listed>,
    /// The source still has what was installed.
    is_unchanged: bool,
    /// So it would only put back the files that have been edited since.
    pub restores: bool,
    /// The switches that the user has set in the review, by component id.
    switched: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InstallPreview {
    pub package: PackageView,
    pub replaces: Option<PackageView>,
    /// How it differs from what was installed.
    pub changes: Option<Changes>,
    /// What becomes of the folder and the keys of the package that it replaces.
    pub warning: Option<Message>,
    /// The source still has what was installed, so there is nothing to do.
    pub up_to_date: bool,
    /// Says so.
    pub said: Option<Message>,
    /// The source still has what was installed, and the installed files are to be put back.
    pub restores: bool,
}

impl Intent {
    /// A package with no name of its own is named after its file, and the next version's file has another name. This
    /// is the name that `package` was first installed under, if it was.
    pub fn earlier_name(&self, store: &mut Store, package: &Package) -> Result<Option<String>> {
        if self.target.is_some() || self.source.plugin.is_some() || !self.source.is_archive() {
            return Ok(None);
        }
        let is_earlier = |old: &Listed| {
            let shares = |skill: &Skill| package.skill(&skill.head.name).is_some() || skill.head.name == old.name();
            old.record.source().is_some_and(|last| last.has_origin_of(&self.source)) && old.package.skills().any(shares)
        };
        Ok(store.packages()?.into_iter().find(is_earlier).map(|old| base_name(&old.folder).into()))
    }

    /// The package that one of this `name` replaces. Installing again from the same place is an update, and so is
    /// one file in place of another, whose name says little.
    fn replaced(&self, store: &mut Store, name: &str, folder: &str) -> Result<Option<Listed>> {
        let source = &self.source;
        if let Some(old) = self.target.as_ref().filter(|old| old.folder != folder) {
            return Err(Error::invalid(messages::other_package(source.to_string(), name, base_name(&old.folder))));
        }
        if store.disk().kind(folder).is_none() {
            return Ok(None);
        }
        store.cache.doubt(&|other| other == folder);
        let old = store.packages()?.into_iter().find(|listed| listed.folder == folder);
        let refusal = match old.as_ref().and_then(|old| old.record.source()) {
            Some(last) if self.target.is_some() || last.has_origin_of(source) => return Ok(old),
            Some(last) if last.is_archive() && source.is_archive() => return Ok(old),
            Some(last) => messages::exists_from(name, last.to_string()),
            None => messages::exists_at(name, folder),
        };
        Err(Error::new(409, "EXISTS", refusal))
    }
}

impl Staged {
    pub fn new(store: &mut Store, intent: &Intent, package: Rc<Package>) -> Result<Self> {
        let name = &package.require_valid(intent.source.to_string())?.name;
        let folder = format!("{}/{name}", intent.destination.path);
        let old = intent.replaced(store, name, &folder)?;
        let id = store.package_id(&folder, &store.locate(HOME));
        let mut new = Listed {
            data: data_folder(&store.data_home(), &id),
            id,
            folder,
            store: intent.destination.clone(),
            package,
            record: old.as_ref().map(|old| old.record.clone()).unwrap_or_default(),
            approved: true,
            reviewed: Rc::default(),
            settings: store.settings.get(),
        };
        let packages = store.packages()?;
        let approval = choices::approval_of(store, &packages, &new)?;
        let is_same = |last: &PackageSource| last.has_origin_of(&intent.source) && last.branch == intent.source.branch;
        let is_unchanged = (new.record.approval.as_ref())
            .is_some_and(|last| last.original() == approval.checksum && last.source.as_ref().is_some_and(is_same));
        let (source, installed) = (Some(intent.source.clone()), Some(approval.checksum.clone()));
        new.reviewed = Rc::new(approval.reviewed.clone().unwrap_or_default());
        new.record.accept(Approval { source, installed, ..approval });
        old.iter().for_each(|old| new.record.switches.follow(&old.package, &new.package));
        let is_due = |old: &Listed| old.package.manifest.is_none() || (intent.restores && old.is_edited(&store.disk()));
        let restores = is_unchanged && old.as_ref().is_some_and(is_due);
        Ok(Self { new, old, is_unchanged, restores, switched: BTreeMap::new() })
    }

    /// The same package and switches, against the store as it is now.
    pub fn again(&self, store: &mut Store, intent: &Intent) -> Result<Self> {
        let mut staged = Self::new(store, intent, self.new.package.clone())?;
        staged.switched = self.switched.clone();
        staged.apply_switches();
        Ok(staged)
    }

    pub fn switch(&mut self, choice: &PluginSwitch) -> Result<()> {
        self.switched.extend(choice.components(&self.new)?.iter().map(|it| (it.id(), choice.enabled)));
        self.apply_switches();
        Ok(())
    }

    fn apply_switches(&mut self) {
        for component in &self.new.package.components {
            if let Some(&enabled) = self.switched.get(&component.id()) {
                self.new.record.switches.set(component, enabled);
            }
        }
    }

    /// The checksum of what was installed before.
    fn original(&self) -> Option<&str> {
        Some(self.old.as_ref()?.record.approval.as_ref()?.original())
    }

    pub fn diff(&self, store: &Store, path: &str) -> Option<String> {
        history::diff(&store.env, &store.disk(), self.original()?, &self.old.as_ref()?.package, &self.new.package, path)
    }

    pub fn preview(&self, store: &mut Store) -> Result<InstallPreview> {
        let (disk, packages, Self { new, old, restores, .. }) = (store.disk(), store.packages()?, self);
        let up_to_date = self.is_unchanged && !restores;
        let package = PackageView { edited: false, ..view::among(store, &packages, new) };
        let replaces = old.as_ref().map(|old| view::among(store, &packages, old));
        let said = replaces.as_ref().filter(|_| up_to_date).map(|old| match old.changed {
            true => messages::source_unchanged(&old.name),
            false => messages::up_to_date(old.title()),
        });
        let changes = self.original().filter(|_| !restores);
        Ok(InstallPreview {
            changes: changes
                .and_then(|checksum| history::recall(&store.env, checksum)?.changes_to(&disk, &new.package)),
            warning: old.as_ref().filter(|_| !up_to_date).and_then(|old| self.warning(store, old)),
            package,
            replaces,
            up_to_date,
            said,
            restores: *restores,
        })
    }

    fn warning(&self, store: &Store, old: &Listed) -> Option<Message> {
        let disk = store.disk();
        let is_moved = |last: &&PackageSource| self.new.record.source().is_some_and(|new| !new.has_origin_of(last));
        let sentences = [
            self.restores.then(messages::restores),
            old.record.source().filter(is_moved).map(|last| messages::other_source(last.to_string())),
            (self.new.record.keys != old.record.keys).then(messages::loses_keys),
            old.is_edited(&disk).then(messages::holds_edits).or(old.must_be_kept(&disk).then(messages::may_hold_edits)),
        ];
        sentences.iter().any(Option::is_some).then(|| Message::join(sentences.iter().flatten(), " ", ""))
    }
}
