//! `plugin-failures.json`: how each server last failed, for the CLI and for later runs.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::health::{ServerCrash, ServerHealth};
use super::servers::InUse;
use crate::base::error::Result;
use crate::base::store::Loaded;
use crate::plugins::store::Store;

const FILE: &str = "plugin-failures.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reports {
    /// By [`InUse::key`].
    servers: HashMap<String, Report>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Of the package that failed. A report says nothing of any other version.
    checksum: String,
    /// Until it connects again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<ServerHealth>,
    /// Until the user restarts it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<ServerCrash>,
    /// The `WWW-Authenticate` header of its last refusal, which may name what a sign-in must ask for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
}

impl Reports {
    pub fn load(store: &Store) -> Self {
        if let Ok(Loaded::Found(reports)) = store.env.store.load(FILE) { reports } else { Self::default() }
    }

    pub fn take(&mut self, used: &InUse) -> Report {
        let report = self.servers.remove(&used.key);
        report.filter(|report| report.checksum == used.listed.approved_checksum()).unwrap_or_default()
    }
}

pub fn change(store: &Store, used: &InUse, change: impl FnOnce(&mut Report)) -> Result<()> {
    store.env.store.update(FILE, store.env.now(), |reports: &mut Reports| {
        let mut report = Report { checksum: used.listed.approved_checksum().into(), ..reports.take(used) };
        change(&mut report);
        reports.servers.insert(used.key.clone(), report);
        Ok(())
    })
}

/// Forgets the failure of a server that has connected, but not its crash.
pub fn connected(store: &Store, key: &str) -> Result<()> {
    if Reports::load(store).servers.get(key).is_none_or(|report| report.health.is_none()) {
        return Ok(());
    }
    store.env.store.update(FILE, store.env.now(), |reports: &mut Reports| {
        reports.servers.entry(key.into()).or_default().health = None;
        reports.servers.retain(|_, report| report.health.is_some() || report.crash.is_some());
        Ok(())
    })
}

/// Forgets all about the servers that have these names in DSH.
pub fn forget(store: &Store, names: &[String]) -> Result<()> {
    let is_named = |key: &String| names.iter().any(|name| key.split('@').next() == Some(name));
    if !Reports::load(store).servers.keys().any(is_named) {
        return Ok(());
    }
    store.env.store.update(FILE, store.env.now(), |reports: &mut Reports| {
        reports.servers.retain(|key, _| !is_named(key));
        Ok(())
    })
}
