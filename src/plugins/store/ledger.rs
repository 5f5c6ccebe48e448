//! `plugins.json`: what the user has installed, approved and switched off, and which keys they have saved.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Store;
use super::history;
use super::install::PackageSource;
use super::keys::KeyName;
use super::settings::HOME;
use super::switches::Switches;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::store::Loaded;
use crate::plugins::messages;
use crate::plugins::package::tree::Tree;

const FILE: &str = "plugins.json";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Ledger {
    /// By [`Store::package_id`].
    pub packages: BTreeMap<String, Record>,
    /// The file that may hold our section, so that it is cleared when no setting names it any more.
    pub patch: Option<String>,
    /// By profile, the `plugins` config of a row that no patch file shows, such as one from `--patch`.
    pub unseen_rows: Map<String, Value>,
    /// The names in DSH's credential store of keys that no package has any more, until they are deleted there.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub stale_keys: BTreeSet<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub approval: Option<Approval>,
    pub off: bool,
    #[serde(flatten)]
    pub switches: Switches,
    /// Their values are in DSH's credential store.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub keys: BTreeSet<KeyName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incoming: Option<Incoming>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approval {
    pub checksum: String,
    /// While the package still has this stamp, its files need not be read to know its checksum.
    pub stamp: String,
    /// Where we copied it from; `None` for a folder that the user put in the store.
    pub source: Option<PackageSource>,
    /// The checksum of what we copied, which later approvals leave alone. Release 0.1.0 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub installed: Option<String>,
    /// The ids of the components that run and that the review showed. A release that can run more of a package finds
    /// more components in the same files, and those wait. Releases before 0.3 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reviewed: Option<BTreeSet<String>>,
    /// For each skill whose name other packages had already, its place behind them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub turns: BTreeMap<String, u32>,
}

/// Written before an install moves any folder, so that whoever comes after a crash can finish it or undo it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Incoming {
    pub approval: Approval,
    /// Where the version that is being replaced is put.
    pub previous: String,
    /// As the review left them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switches: Option<Switches>,
}

impl Approval {
    /// The checksum of what we copied, as far as it is known.
    pub fn original(&self) -> &str {
        self.installed.as_deref().unwrap_or(&self.checksum)
    }
}

impl Record {
    pub fn source(&self) -> Option<&PackageSource> {
        self.approval.as_ref()?.source.as_ref()
    }

    /// After an install. Keys were given to one package, so one from another place does not get them.
    pub fn accept(&mut self, approval: Approval) {
        if !self.source().zip(approval.source.as_ref()).is_some_and(|(old, new)| old.has_origin_of(new)) {
            self.keys.clear();
        }
        self.approval = Some(approval);
    }
}

impl Ledger {
    /// The names of all saved keys in the credential store.
    pub fn credentials(&self) -> BTreeSet<String> {
        self.packages.iter().flat_map(|(id, record)| record.keys.iter().map(|key| key.credential(id))).collect()
    }

    /// Those whose listings are still needed.
    fn checksums(&self) -> HashSet<String> {
        let records = self.packages.values();
        let approvals =
            records.flat_map(|record| record.approval.iter().chain(record.incoming.iter().map(|new| &new.approval)));
        approvals.flat_map(|approval| [&approval.checksum, approval.original()]).map(Into::into).collect()
    }
}

impl Store {
    /// A package is known by its folder, written so that DSH's home can move. `home` is that home's real path.
    pub fn package_id(&self, folder: &str, home: &str) -> String {
        self.disk().below(folder, home).map_or(folder.into(), |rest| format!("{HOME}/{rest}"))
    }

    pub fn folder_of(&self, id: &str) -> String {
        id.strip_prefix(HOME).map_or(id.into(), |rest| self.locate(HOME) + rest)
    }

    /// A damaged ledger approves nothing.
    pub fn ledger(&mut self) -> Result<Ledger> {
        let Loaded::Found(ledger) = self.env.store.load::<Ledger>(FILE)? else { return Ok(Ledger::default()) };
        if !self.has_lock && ledger.packages.values().any(|record| record.incoming.is_some()) {
            return self.exclusively(Self::ledger);
        }
        Ok(ledger)
    }

    pub fn ledger_damage(&self) -> Result<Option<Message>> {
        let Loaded::Damaged(why) = self.env.store.load::<Ledger>(FILE)? else { return Ok(None) };
        Ok(Some(messages::ledger_damaged(self.disk().native(&self.env.store.path(FILE)), why)))
    }

    pub fn edit_ledger(&mut self, change: &mut dyn FnMut(&mut Ledger)) -> Result<()> {
        self.exclusively(|store| {
            let unneeded = store.env.store.update(FILE, store.env.now(), |ledger: &mut Ledger| {
                let (before, had_keys) = (ledger.checksums(), ledger.credentials());
                change(ledger);
                ledger.stale_keys = &(&ledger.stale_keys | &had_keys) - &ledger.credentials();
                ledger.packages.retain(|_, record| *record != Record::default());
                Ok(&before - &ledger.checksums())
            })?;
            unneeded.iter().for_each(|checksum| history::forget(&store.env, checksum));
            Ok(())
        })
    }

    /// Runs `work` under the one lock that covers the ledger, the stores and the managed patch. It may nest.
    /// Others are refused while it is held, so checksums and copies are made before.
    pub fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.has_lock {
            return work(self);
        }
        let lock = self.env.store.path("plugins");
        self.env.fs.lock(&lock)?;
        self.has_lock = true;
        let result = self.settle().and_then(|()| work(self));
        self.has_lock = false;
        self.env.fs.unlock(&lock);
        result
    }

    /// Ends each install that has begun: approves the new version if it is in place, or puts back the old one.
    pub fn settle(&mut self) -> Result<()> {
        let disk = self.disk();
        for (id, mut record) in self.ledger()?.packages {
            let Some(Incoming { approval, previous, switches }) = record.incoming.take() else { continue };
            let folder = self.folder_of(&id);
            if Tree::read(&disk, &folder).is_ok_and(|tree| tree.stamp() == approval.stamp) {
                record.accept(approval);
                record.switches = switches.unwrap_or(record.switches);
            } else if disk.kind(&folder).is_none() && disk.kind(&previous).is_some() {
                disk.rename(&previous, &folder)?;
            }
            self.edit_ledger(&mut |ledger| drop(ledger.packages.insert(id.clone(), record.clone())))?;
        }
        Ok(())
    }
}
