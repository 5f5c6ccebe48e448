//! Installing and updating, as steps that the shim drives: fetch, choose from a marketplace, copy, review.
//! A package is copied to a staging folder in its store, shown to the user from there, and then renamed into place,
//! so what was shown is what is approved.

pub mod archive;
mod copy;
pub mod place;
mod source;

use std::rc::Rc;

use copy::Copy;
use serde::{Deserialize, Serialize};
pub use source::PackageSource;
use source::{ATTRIBUTES, Fetch};
use ts_rs::TS;

use super::catalog::{Listed, data_folder};
use super::choices;
use super::history::{self, Changes};
use super::ledger::Approval;
use super::settings::{HOME, PackageStore};
use super::view::{self, PackageView};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind};
use crate::base::message::Message;
use crate::plugins::messages;
use crate::plugins::package::Package;
use crate::plugins::package::layout;
use crate::plugins::package::layout::marketplace::{self, ENTRY_FILE, Offer, OfferSource};
use crate::plugins::package::tree::{Tree, base_name};
use crate::plugins::store::Store;

/// A staging folder's name starts with this.
pub const STAGING: &str = ".sextant-";

/// The install that this process has begun.
pub struct Install {
    pub staging: String,
    nonce: String,
    source: PackageSource,
    destination: PackageStore,
    /// The package that the user asked to update.
    target: Option<Listed>,
    /// Where the source's files are.
    top: String,
    /// The plugins that the source lists.
    offers: Vec<Offer>,
    /// How many of them have been chosen, so that each gets folders of its own.
    round: usize,
    phase: Phase,
}

enum Phase {
    FetchingSource,
    Choosing,
    FetchingPlugin { offer: Offer, top: String, subfolder: String },
    Copying { copy: Copy, offer: Option<Offer> },
    Staged(Box<Staged>),
}

pub struct Staged {
    pub new: Listed,
    /// The package that it replaces.
    old: Option<Listed>,
}

#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct InstallRequest {
    pub source: Option<String>,
    /// A branch, a tag or a commit.
    #[serde(rename = "ref")]
    pub branch: Option<String>,
    /// Which plugin of a marketplace.
    pub plugin: Option<String>,
    /// The package to update. Its source is the last one, unless another is given.
    pub update: Option<String>,
}

/// What comes next. After `fetch` and `copy` the shim calls [`advance`]; the other two wait for the user.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "step", rename_all = "lowercase")]
pub enum InstallStep {
    Fetch { fetch: Box<Fetch> },
    Choose { plugins: Vec<PluginChoice> },
    Copy { done: usize, total: usize },
    Review { preview: Box<InstallPreview> },
}

#[derive(Debug, Serialize, TS)]
pub struct PluginChoice {
    pub name: String,
    pub description: Option<String>,
    /// The other repository that it comes from.
    pub repository: Option<String>,
    pub installed: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InstallPreview {
    pub package: PackageView,
    pub replaces: Option<PackageView>,
    /// How it differs from what was installed.
    pub changes: Option<Changes>,
    /// Says that the folder which it replaces holds, or may hold, work of the user's.
    pub warning: Option<Message>,
    /// The source still has what was installed, so there is nothing to do.
    pub up_to_date: bool,
    pub needs_consent: bool,
}

/// `nonce` is unique, and names the staging folder.
pub fn begin(
    store: &mut Store,
    slot: &mut Option<Install>,
    (nonce, request): (String, InstallRequest),
) -> Result<InstallStep> {
    store.settings.usable()?;
    let InstallRequest { source, branch, plugin, update } = request;
    let target = update.map(|wanted| store.pick_afresh(&wanted)).transpose()?;
    let last = target.as_ref().and_then(|old| old.record.source());
    let mut source = match (source, last) {
        (_, None) if target.is_some() => return Err(Error::invalid(messages::not_installed())),
        (Some(text), _) => PackageSource::parse(store, &text, branch)?,
        (None, Some(last)) => {
            PackageSource { git: last.git || branch.is_some(), branch: branch.or(last.branch.clone()), ..last.clone() }
        }
        (None, None) => return Err(Error::invalid(messages::no_source())),
    };
    source.plugin = plugin.or(source.plugin);
    let first = store.stores(&store.settings.get()).into_iter().min_by_key(|store| store.is_project);
    let destination =
        target.as_ref().map(|old| old.store.clone()).or(first).ok_or_else(|| Error::invalid(messages::no_store()))?;
    let staging = format!("{}/{STAGING}{nonce}", destination.path);
    let fetch = source.fetch(store, &staging, &format!("{staging}/source"));
    let top = fetch.as_ref().map_or(&source.location, |fetch| &fetch.into).clone();
    let phase = Phase::FetchingSource;
    let install =
        slot.insert(Install { staging, nonce, source, destination, target, top, offers: Vec::new(), round: 0, phase });
    match fetch {
        Some(fetch) => install.hand_out(store, fetch),
        None => install.advance(store),
    }
}

/// Ends the install, committed or not. Returns the staging folder, for the shim to delete.
pub fn finish(store: &mut Store, slot: &mut Option<Install>) -> Result<Option<String>> {
    if slot.is_some() {
        // Reading the ledger settles a commit that failed half-way, which may need the previous version.
        store.ledger()?;
    }
    Ok(slot.take().map(|install| install.staging))
}

pub fn not_begun() -> Error {
    Error::new(409, "CHANGED", messages::not_begun())
}

impl Install {
    pub fn staged(&self) -> Option<&Staged> {
        if let Phase::Staged(staged) = &self.phase { Some(staged) } else { None }
    }

    fn hand_out(&self, store: &Store, fetch: Fetch) -> Result<InstallStep> {
        store.env.fs.write(&format!("{}/template/info/attributes", self.staging), ATTRIBUTES.as_bytes())?;
        Ok(InstallStep::Fetch { fetch: fetch.into() })
    }

    pub fn advance(&mut self, store: &mut Store) -> Result<InstallStep> {
        let disk = store.disk();
        match std::mem::replace(&mut self.phase, Phase::Choosing) {
            Phase::FetchingSource => self.look(store),
            Phase::FetchingPlugin { offer, top, subfolder } => self.start_copy(&disk, &top, &subfolder, Some(offer)),
            Phase::Copying { mut copy, offer } => match copy.step(&disk)? {
                0 => self.stage(store, copy, offer),
                left => {
                    let step = InstallStep::Copy { done: copy.total - left, total: copy.total };
                    self.phase = Phase::Copying { copy, offer };
                    Ok(step)
                }
            },
            Phase::Choosing | Phase::Staged(_) => Err(not_begun()),
        }
    }

    /// The real path of a folder of the source, and that of `top`.
    fn folder_in(&self, disk: &Disk, top: &str, subfolder: &str) -> Result<(String, String)> {
        let source = self.source.to_string();
        let top = disk.real(top).map_err(|why| Error::not_found(messages::unreadable(&source, Error::from(why))))?;
        let folder = disk.resolve_inside(&top, subfolder).filter(|path| disk.kind(path) == Some(Kind::Dir));
        Ok((folder.ok_or_else(|| Error::not_found(messages::no_such_folder(source)))?, top))
    }

    /// Sees whether the source is one package or a list of them.
    fn look(&mut self, store: &mut Store) -> Result<InstallStep> {
        let (disk, top, subfolder) = (store.disk(), self.top.clone(), self.source.subfolder.clone());
        let (folder, _) = self.folder_in(&disk, &top, &subfolder)?;
        let is_standard = layout::is_standard(&disk, &folder);
        let was_whole = self
            .target
            .as_ref()
            .and_then(|old| old.record.source())
            .is_some_and(|last| last.has_origin_of(&self.source));
        if self.source.plugin.is_some() || !(is_standard || was_whole) {
            self.offers = marketplace::listed(&disk, &folder)?;
            if self.offers.is_empty() {
                self.offers = marketplace::unlisted(&Tree::read(&disk, &folder)?);
            }
        }
        match (self.source.plugin.clone().or(self.target.as_ref().map(|old| old.name().into())), &self.offers[..]) {
            (_, []) if self.source.plugin.is_none() => self.start_copy(&disk, &top, &subfolder, None),
            (None, [only]) => self.choose(store, Some(only.name.clone())),
            (name, _) => self.choose(store, name),
        }
    }

    pub fn choose(&mut self, store: &mut Store, name: Option<String>) -> Result<InstallStep> {
        (self.phase, self.source.plugin) = (Phase::Choosing, name.clone());
        let Some(name) = name else { return self.list(store) };
        let offer = self.offers.iter().find(|offer| offer.name == name).cloned();
        let offer = offer.ok_or_else(|| Error::not_found(messages::no_such_plugin(&self.source.location, &name)))?;
        self.round += 1;
        match offer.source.clone() {
            OfferSource::Folder(path) => {
                let (top, subfolder) = (self.top.clone(), format!("{}/{path}", self.source.subfolder));
                self.start_copy(&store.disk(), &top, &subfolder, Some(offer))
            }
            OfferSource::Repository { address, subfolder, reference } => {
                // A marketplace is a stranger's file: it may not point at this machine's files, or at plain HTTP.
                let is_safe = |remote: &PackageSource| {
                    ["https://", "ssh://", "git@"].iter().any(|start| remote.location.starts_with(start))
                };
                let remote = PackageSource::remote(&address, &subfolder, reference).ok().filter(is_safe);
                let top = format!("{}/plugin-{}", self.staging, self.round);
                let fetch = remote.as_ref().and_then(|remote| remote.fetch(store, &self.staging, &top));
                let (remote, fetch) =
                    remote.zip(fetch).ok_or_else(|| Error::invalid(messages::bad_repository(&name)))?;
                self.phase = Phase::FetchingPlugin { offer, top, subfolder: remote.subfolder };
                self.hand_out(store, fetch)
            }
            OfferSource::Archive { .. } => Err(Error::invalid(messages::unsupported_source(name, "archive"))),
            OfferSource::Unsupported(kind) => Err(Error::invalid(messages::unsupported_source(name, kind))),
        }
    }

    fn list(&self, store: &mut Store) -> Result<InstallStep> {
        let packages = store.packages()?;
        let choice = |offer: &Offer| {
            let source = PackageSource { plugin: Some(offer.name.clone()), ..self.source.clone() };
            PluginChoice {
                name: offer.name.clone(),
                description: offer.description(),
                repository: offer.repository(),
                installed: packages
                    .iter()
                    .filter_map(|listed| listed.record.source())
                    .any(|last| last.has_origin_of(&source)),
            }
        };
        Ok(InstallStep::Choose { plugins: self.offers.iter().map(choice).collect() })
    }

    fn start_copy(&mut self, disk: &Disk, top: &str, subfolder: &str, offer: Option<Offer>) -> Result<InstallStep> {
        let (folder, top) = self.folder_in(disk, top, subfolder)?;
        let tree = if offer.is_some() { Tree::read_whole(disk, &folder)? } else { Tree::read(disk, &folder)? };
        if offer.is_none() {
            // Before anything is copied of a folder that may be no package at all.
            let name = self.source.name();
            Package::load(disk, Ok(tree.clone()), &name, &self.staging).require_valid(self.source.to_string())?;
        }
        let is_standard = layout::is_standard(disk, &folder);
        let shared = Some(top.as_str()).filter(|_| !is_standard);
        let copy = Copy::new(disk, &tree, shared, format!("{}/package-{}", self.staging, self.round))?;
        let step = InstallStep::Copy { done: 0, total: copy.total };
        self.phase = Phase::Copying { copy, offer: offer.filter(|_| !is_standard) };
        Ok(step)
    }

    /// Reads the finished copy, and says what installing it would mean.
    fn stage(&mut self, store: &mut Store, mut copy: Copy, offer: Option<Offer>) -> Result<InstallStep> {
        let disk = store.disk();
        if let Some(Offer { fields, .. }) = offer.filter(|offer| !offer.fields.is_empty()) {
            let path = format!("{}/{ENTRY_FILE}", copy.folder);
            // The package may have brought a link of this name.
            disk.remove(&path)?;
            disk.write(&path, format!("{:#}\n", serde_json::Value::from(fields)).as_bytes())?;
            copy.digests.remove(ENTRY_FILE);
        }
        let fallback = self.target.as_ref().map(|old| base_name(&old.folder).into());
        let fallback = fallback.or(self.source.plugin.clone()).unwrap_or_else(|| self.source.name());
        let package = Package::load(&disk, Tree::read(&disk, &copy.folder), &fallback, &self.staging);
        let name = &package.require_valid(self.source.to_string())?.name;
        let folder = format!("{}/{name}", self.destination.path);
        let old = self.replaced(store, name, &folder)?;

        let checksum = package.files_knowing(&disk, copy.digests)?.1.clone();
        let id = store.package_id(&folder, &store.locate(HOME));
        let mut new = Listed {
            data: data_folder(&store.data_home(), &id),
            id,
            folder,
            store: self.destination.clone(),
            package: Rc::new(package),
            record: old.as_ref().map(|old| old.record.clone()).unwrap_or_default(),
            approved: true,
            reviewed: Rc::default(),
            settings: store.settings.get(),
        };
        let packages = store.packages()?;
        let approval = choices::approval_of(store, &packages, &new)?;
        new.reviewed = Rc::new(approval.reviewed.clone().unwrap_or_default());
        new.record.accept(Approval { source: Some(self.source.clone()), installed: Some(checksum), ..approval });
        if let Some(old) = &old {
            new.record.switches.follow(&old.package, &new.package);
        }
        let staged = Staged { new, old };
        let preview = staged.preview(store, &packages).into();
        self.phase = Phase::Staged(staged.into());
        Ok(InstallStep::Review { preview })
    }

    /// The package that one of this `name` replaces. Installing again from the same place is an update.
    fn replaced(&self, store: &mut Store, name: &str, folder: &str) -> Result<Option<Listed>> {
        if let Some(old) = self.target.as_ref().filter(|old| old.folder != folder) {
            return Err(Error::invalid(messages::other_package(self.source.to_string(), name, base_name(&old.folder))));
        }
        if store.disk().kind(folder).is_none() {
            return Ok(None);
        }
        store.cache.doubt(&|other| other == folder);
        let old = store.packages()?.into_iter().find(|listed| listed.folder == folder);
        let refusal = match old.as_ref().and_then(|old| old.record.source()) {
            Some(last) if self.target.is_some() || last.has_origin_of(&self.source) => return Ok(old),
            Some(last) => messages::exists_from(name, last.to_string()),
            None => messages::exists_at(name, folder),
        };
        Err(Error::new(409, "EXISTS", refusal))
    }
}

impl Staged {
    fn preview(&self, store: &Store, packages: &[Listed]) -> InstallPreview {
        let (disk, Self { new, old }) = (store.disk(), self);
        let last = old.as_ref().and_then(|old| old.record.approval.as_ref());
        let is_same_source = last.and_then(|last| last.source.as_ref()).zip(new.record.source());
        let is_same_source =
            is_same_source.is_some_and(|(old, new)| old.has_origin_of(new) && old.branch == new.branch);
        let up_to_date = is_same_source && last.is_some_and(|last| last.original() == new.approved_checksum());
        let warning = old.as_ref().filter(|old| !up_to_date && old.must_be_kept(&disk));
        let warning =
            warning.map(|old| if old.is_edited(&disk) { messages::holds_edits() } else { messages::may_hold_edits() });
        InstallPreview {
            package: PackageView { edited: false, ..view::among(store, packages, new) },
            replaces: old.as_ref().map(|old| view::among(store, packages, old)),
            changes: last
                .and_then(|last| history::recall(&store.env, last.original())?.changes_to(&disk, &new.package)),
            up_to_date,
            needs_consent: !up_to_date,
            warning,
        }
    }
}
