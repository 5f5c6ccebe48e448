//! How each server is doing, as far as that is known without running it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reports::Reports;
use super::servers::{InUse, in_use};
use super::{State, messages, sign_in};
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::plugins::messages::about;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ServerState {
    Starting,
    /// Its package's install step is running.
    Installing,
    Running,
    Failed,
    /// For a key.
    Waiting,
    /// It wants the user to sign in.
    Unauthorized,
    /// A row of a patch file, which DSH runs by itself.
    Row,
    /// This process does not run it, and knows of nothing that is in its way.
    #[default]
    Unknown,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ServerHealth {
    pub state: ServerState,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
    /// The last lines of its standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_crash: Option<ServerCrash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signed_in: Option<bool>,
    /// While a sign-in from the page waits for the user, where they must go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign_in_url: Option<String>,
    /// Why the last sign-in from the page failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign_in_error: Option<Message>,
}

/// A process that ended by itself after it had connected.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ServerCrash {
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    pub at: u64,
    pub error: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<String>>,
}

impl ServerHealth {
    pub fn new(state: ServerState, error: Message) -> Self {
        Self { state, error: Some(error), ..Self::default() }
    }
}

/// By [`InUse::key`], for each server in use of which there is something to say.
pub fn at_rest(store: &Store, state: &State, packages: &[Listed]) -> Vec<(String, ServerHealth)> {
    if !store.settings.get().mcp_enabled {
        return Vec::new();
    }
    let mut reports = Reports::load(store);
    let health_of = |used: InUse| {
        let report = reports.take(&used);
        let health = ServerHealth {
            last_crash: report.crash,
            signed_in: sign_in::is_signed_in(store, &used).then_some(true),
            ..obstacle(store, state, &used).or(report.health).unwrap_or_default()
        };
        (health != ServerHealth::default()).then_some((used.key, health))
    };
    in_use(packages).into_iter().filter_map(health_of).collect()
}

/// What keeps a server from being started at all.
fn obstacle(store: &Store, state: &State, InUse { key, listed, server }: &InUse) -> Option<ServerHealth> {
    if let Some(why) = store.missing_keys(listed, server) {
        return Some(ServerHealth::new(ServerState::Waiting, why));
    }
    if state.installing.contains(key) {
        return Some(ServerHealth { state: ServerState::Installing, ..ServerHealth::default() });
    }
    let why = store.keys.as_ref().and(store.config(listed, server).err())?;
    Some(ServerHealth::new(ServerState::Failed, why))
}

pub fn findings(store: &Store, state: &State, packages: &[Listed]) -> Vec<Finding> {
    let finding = |(name, health): (String, ServerHealth)| {
        let (message, fix) = match (health.state, health.error) {
            (ServerState::Waiting, Some(why)) => (about(name, why), messages::fix_key()),
            (ServerState::Unauthorized, Some(why)) => (about(name, why), messages::fix_sign_in()),
            (_, Some(why)) => (messages::last_failed(name, why), messages::see_log()),
            (_, None) => (messages::crashed(name, health.last_crash?.error), messages::see_log()),
        };
        Some(Finding::warning("plugins", message, fix))
    };
    at_rest(store, state, packages).into_iter().filter_map(finding).collect()
}
