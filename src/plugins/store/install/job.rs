//! One install or update, from its source to its review: fetch, choose from a marketplace, copy.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::copy::Copy;
use super::fetch::{Fetch, FetchReport, FetchStep};
use super::source::PackageSource;
use super::staged::{InstallPreview, Intent, Staged};
use super::{STAGING, messages, not_begun};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind};
use crate::plugins::messages::unreadable;
use crate::plugins::package::layout::marketplace::{self, ENTRY_FILE, Offer, OfferSource};
use crate::plugins::package::tree::{Tree, base_name};
use crate::plugins::package::{Package, layout};
use crate::plugins::store::Store;

pub struct Job {
    pub staging: String,
    pub nonce: String,
    pub intent: Intent,
    /// Where the source's files are.
    top: String,
    is_lone_list: bool,
    /// The plugins that the source lists.
    offers: Vec<Offer>,
    /// How many of them have been chosen, so that each gets folders of its own.
    round: usize,
    phase: Phase,
}

enum Phase {
    FetchingSource(Fetch),
    Choosing,
    FetchingPlugin { fetch: Fetch, offer: Offer, subfolder: String },
    Copying { copy: Copy, offer: Option<Offer> },
    Staged(Box<Staged>),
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
    /// Puts the source's files back in place of edited ones, even if the source has not changed.
    pub restore: Option<bool>,
}

/// What comes next. After `fetch` and `copy` the shim advances the install; the other two wait for the user.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "step", rename_all = "lowercase")]
pub enum InstallStep {
    Fetch { fetch: FetchStep },
    Choose { plugins: Vec<PluginChoice> },
    Copy { done: usize, total: usize },
    Review { preview: Box<InstallPreview> },
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PluginChoice {
    pub name: String,
    pub description: Option<String>,
    /// The other repository, or the archive, that it comes from.
    pub repository: Option<String>,
    pub installed: bool,
}

impl Job {
    /// `nonce` is unique, and names the staging folder. Nothing is written before [`Self::start`].
    pub fn new(store: &mut Store, nonce: String, request: InstallRequest) -> Result<Self> {
        store.settings.usable()?;
        let InstallRequest { source, branch, plugin, update, restore } = request;
        let branch = branch.map(|branch| branch.trim().to_string()).filter(|branch| !branch.is_empty());
        let target = update.map(|wanted| store.pick_afresh(&wanted)).transpose()?;
        let last = target.as_ref().and_then(|old| old.record.source());
        let mut source = match (source, last) {
            (_, None) if target.is_some() => return Err(Error::invalid(messages::not_installed())),
            (Some(text), _) => PackageSource::parse(&store.disk(), &|path| store.locate(path), &text)?,
            (None, Some(last)) => last.clone(),
            (None, None) => return Err(Error::invalid(messages::no_source())),
        };
        source.plugin = plugin.or(source.plugin);
        let source = source.at(branch)?;
        let first = store.stores(&store.settings.get()).into_iter().min_by_key(|store| store.is_project);
        let destination = target.as_ref().map(|old| old.store.clone()).or(first);
        let destination = destination.ok_or_else(|| Error::invalid(messages::no_store()))?;
        Ok(Self {
            staging: format!("{}/{STAGING}{nonce}", destination.path),
            nonce,
            top: source.location.clone(),
            intent: Intent { source, destination, target, restores: restore == Some(true) },
            is_lone_list: false,
            offers: Vec::new(),
            round: 0,
            phase: Phase::Choosing,
        })
    }

    pub fn start(&mut self, store: &mut Store) -> Result<InstallStep> {
        let Some(fetch) = self.fetch(store, &self.intent.source, "source")? else { return self.look(store) };
        self.phase = Phase::FetchingSource(fetch);
        self.advance(store, None)
    }

    pub fn staged(&self) -> Option<&Staged> {
        if let Phase::Staged(staged) = &self.phase { Some(staged) } else { None }
    }

    /// The staged package, if it has the `stamp` that the user saw.
    pub fn staged_as(&mut self, stamp: &str) -> Result<&mut Staged> {
        match &mut self.phase {
            Phase::Staged(staged) if staged.new.package.stamp == stamp => Ok(staged),
            _ => Err(Error::new(409, "CHANGED", messages::overtaken())),
        }
    }

    fn fetch(&self, store: &Store, source: &PackageSource, folder: &str) -> Result<Option<Fetch>> {
        let into = format!("{}/{folder}", self.staging);
        Fetch::of(&store.disk(), source, store.settings.get().mirror(), &self.staging, &into)
    }

    /// `report` tells how the last `fetch` step went.
    pub fn advance(&mut self, store: &mut Store, report: Option<FetchReport>) -> Result<InstallStep> {
        let disk = store.disk();
        if let Phase::FetchingSource(fetch) | Phase::FetchingPlugin { fetch, .. } = &mut self.phase {
            report.map(|report| fetch.handle(&disk, report)).transpose()?;
            if let Some(fetch) = fetch.step() {
                return Ok(InstallStep::Fetch { fetch });
            }
        }
        match std::mem::replace(&mut self.phase, Phase::Choosing) {
            Phase::FetchingSource(fetch) => {
                (self.top, self.is_lone_list) = (fetch.into, fetch.is_lone_list);
                self.look(store)
            }
            Phase::FetchingPlugin { fetch, offer, subfolder } => {
                self.start_copy(&disk, &fetch.into, &subfolder, Some(offer))
            }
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
        let source = self.intent.source.to_string();
        let top = disk.real(top).map_err(|why| Error::not_found(unreadable(&source, Error::from(why))))?;
        let folder = disk.resolve_inside(&top, subfolder).filter(|path| disk.kind(path) == Some(Kind::Dir));
        Ok((folder.ok_or_else(|| Error::not_found(messages::no_such_folder(source)))?, top))
    }

    /// Sees whether the source is one package or a list of them.
    fn look(&mut self, store: &mut Store) -> Result<InstallStep> {
        let Intent { source, target, .. } = &self.intent;
        let (disk, top, subfolder) = (store.disk(), self.top.clone(), source.subfolder.clone());
        let (folder, _) = self.folder_in(&disk, &top, &subfolder)?;
        let was_whole = target.as_ref().and_then(|old| old.record.source()).is_some_and(|it| it.has_origin_of(source));
        if source.plugin.is_some() || !(was_whole || layout::is_standard(&disk, &folder)) {
            self.offers = marketplace::listed(&disk, &folder)?;
            if self.offers.is_empty() {
                self.offers = marketplace::unlisted(&Tree::read(&disk, &folder)?);
            }
        }
        let last_name = target
            .as_ref()
            .map(|old| old.record.source().and_then(|last| last.plugin.clone()).unwrap_or_else(|| old.name().into()));
        match (source.plugin.clone().or(last_name), &self.offers[..]) {
            (_, []) if source.plugin.is_none() => self.start_copy(&disk, &top, &subfolder, None),
            (None, [only]) => self.choose(store, Some(only.name.clone())),
            (name, _) => self.choose(store, name),
        }
    }

    /// Goes on with one plugin of the marketplace, or without a `name` goes back to its list. It may be called again.
    pub fn choose(&mut self, store: &mut Store, name: Option<String>) -> Result<InstallStep> {
        (self.phase, self.intent.source.plugin) = (Phase::Choosing, name.clone());
        let Some(name) = name else { return Ok(InstallStep::Choose { plugins: self.choices(store)? }) };
        let source = &self.intent.source;
        let offer = self.offers.iter().find(|offer| offer.name == name).cloned();
        let offer = offer.ok_or_else(|| Error::not_found(messages::no_such_plugin(&source.location, &name)))?;
        self.round += 1;
        let (remote, sha256) = match offer.source.clone() {
            OfferSource::Folder(_) if self.is_lone_list => return Err(Error::invalid(messages::beside_list(name))),
            OfferSource::Folder(path) => {
                let (top, subfolder) = (self.top.clone(), format!("{}/{path}", source.subfolder));
                return self.start_copy(&store.disk(), &top, &subfolder, Some(offer));
            }
            OfferSource::Repository { address, subfolder, reference } => {
                (PackageSource::remote(&address, &subfolder).and_then(|remote| remote.at(reference)), None)
            }
            OfferSource::Archive { url, sha256 } => (PackageSource::file_at(&url), sha256),
            OfferSource::Unsupported(kind) => return Err(Error::invalid(messages::unsupported_source(name, kind))),
        };
        // A marketplace is a stranger's file: it may not point at this machine's files, or at plain HTTP.
        let is_safe =
            |it: &PackageSource| ["https://", "ssh://", "git@"].iter().any(|start| it.location.starts_with(start));
        let refusal = || Error::invalid(messages::bad_repository(&name));
        let remote = remote.ok().filter(is_safe).ok_or_else(refusal)?;
        let fetch = self.fetch(store, &remote, &format!("plugin-{}", self.round))?.ok_or_else(refusal)?;
        self.phase = Phase::FetchingPlugin { fetch: fetch.pinned(sha256), offer, subfolder: remote.subfolder };
        self.advance(store, None)
    }

    fn choices(&self, store: &mut Store) -> Result<Vec<PluginChoice>> {
        let packages = store.packages()?;
        let choice = |offer: &Offer| {
            let source = PackageSource { plugin: Some(offer.name.clone()), ..self.intent.source.clone() };
            let mut sources = packages.iter().filter_map(|listed| listed.record.source());
            PluginChoice {
                name: offer.name.clone(),
                description: offer.description(),
                repository: offer.repository(),
                installed: sources.any(|last| last.has_origin_of(&source)),
            }
        };
        Ok(self.offers.iter().map(choice).collect())
    }

    fn start_copy(&mut self, disk: &Disk, top: &str, subfolder: &str, offer: Option<Offer>) -> Result<InstallStep> {
        let (source, (folder, top)) = (&self.intent.source, self.folder_in(disk, top, subfolder)?);
        let tree = if offer.is_some() { Tree::read_whole(disk, &folder)? } else { Tree::read(disk, &folder)? };
        if offer.is_none() {
            // Before anything is copied of a folder that may be no package at all.
            Package::load(disk, Ok(tree.clone()), &source.name(), &self.staging).require_valid(source.to_string())?;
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
        let (disk, Intent { source, target, .. }) = (store.disk(), &self.intent);
        if let Some(Offer { fields, .. }) = offer.filter(|offer| !offer.fields.is_empty()) {
            let path = format!("{}/{ENTRY_FILE}", copy.folder);
            // The package may have brought a link of this name.
            disk.remove(&path)?;
            disk.write(&path, format!("{:#}\n", serde_json::Value::from(fields)).as_bytes())?;
            copy.digests.remove(ENTRY_FILE);
        }
        let load = |name: &str| Package::load(&disk, Tree::read(&disk, &copy.folder), name, &self.staging);
        let name = target.as_ref().map(|old| base_name(&old.folder).into()).or(source.plugin.clone());
        let mut package = load(&name.unwrap_or_else(|| source.name()));
        if let Some(earlier) = self.intent.earlier_name(store, &package)? {
            package = load(&earlier);
        }
        package.require_valid(source.to_string())?;
        package.problems.append(&mut copy.left_out);
        package.files_knowing(&disk, copy.digests)?;
        self.phase = Phase::Staged(Staged::new(store, &self.intent, Rc::new(package))?.into());
        self.review(store)
    }

    pub fn review(&self, store: &mut Store) -> Result<InstallStep> {
        Ok(InstallStep::Review { preview: self.staged().ok_or_else(not_begun)?.preview(store)?.into() })
    }

    /// Compares the staged package again with the one that it replaces, which has changed.
    pub fn restage(&mut self, store: &mut Store) -> Result<InstallStep> {
        if let Phase::Staged(staged) = &mut self.phase {
            **staged = staged.again(store, &self.intent)?;
        }
        self.review(store)
    }
}
