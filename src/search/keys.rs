//! API keys: their names, and what was found under them. Keys live in DSH's credentials or the environment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::engines::{ENGINES, Engine, KeyKind};
use super::messages;
use super::settings::SearchSettings;
use crate::base::message::Message;
use crate::network;

const MAX_KEYS: usize = 20;
const MAX_KEY_BYTES: usize = 4096;

/// What DSH's credential service answers for a name.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Credential {
    pub value: String,
    /// `file` for DSH's own store; anything else is some form of the environment.
    pub source: String,
    /// A key that is saved under this name would not replace it.
    #[ts(optional)]
    pub read_only: Option<bool>,
}

/// By name.
pub type Keys = BTreeMap<String, Credential>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum KeySource {
    Missing,
    Configured,
    Environment,
}

impl Credential {
    pub fn source(&self) -> KeySource {
        if self.source == "file" { KeySource::Configured } else { KeySource::Environment }
    }
}

/// The names that an engine's key is looked for under. It is saved under the first.
pub fn names<'a>(engine: &Engine, settings: &'a SearchSettings) -> Vec<&'a str> {
    let Some(key) = &engine.key else { return Vec::new() };
    settings.engine(engine.id).key_name.as_deref().map_or_else(|| key.names.to_vec(), |name| vec![name])
}

/// The names of all keys that a search may need, or must keep out of its query.
pub fn all_names(settings: &SearchSettings) -> Vec<String> {
    ENGINES.iter().flat_map(|engine| names(engine, settings)).chain([network::LOGIN_KEY]).map(Into::into).collect()
}

/// What is there under the engine's names, the one in force first.
pub fn found<'a>(
    engine: &Engine,
    settings: &'a SearchSettings,
    keys: &'a Keys,
) -> impl Iterator<Item = (&'a str, &'a Credential)> + use<'a> {
    let named = |name| Some((name, keys.get(name).filter(|key| !key.value.trim().is_empty())?));
    names(engine, settings).into_iter().filter_map(named)
}

/// Its key is DSH's own, so we neither save nor remove it.
fn is_shared(engine: &Engine) -> bool {
    engine.key.as_ref().is_some_and(|key| key.kind == KeyKind::Shared)
}

/// The name of the engine's key in DSH's store, which is what Remove unsets.
pub fn stored_name<'a>(engine: &Engine, settings: &'a SearchSettings, keys: &'a Keys) -> Option<&'a str> {
    let stored = found(engine, settings, keys).find(|(_, key)| key.source() == KeySource::Configured);
    stored.map(|(name, _)| name).filter(|_| !is_shared(engine))
}

/// The name to save the engine's key under, or why none can be saved.
pub fn name_to_save<'a>(engine: &Engine, settings: &'a SearchSettings, keys: &Keys) -> Result<&'a str, Message> {
    let name = *names(engine, settings).first().ok_or_else(|| messages::takes_no_key(engine.title()))?;
    if is_shared(engine) {
        Err(messages::key_is_shared(name))
    } else if keys.get(name).is_some_and(|key| key.read_only == Some(true)) {
        Err(messages::key_is_not_stored(name))
    } else {
        Ok(name)
    }
}

fn between_commas(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', '，']).map(str::trim).filter(|key| !key.is_empty())
}

/// The keys in one value, in the order to use them.
pub fn split(kind: KeyKind, value: &str) -> Result<Vec<&str>, Message> {
    if kind == KeyKind::Login {
        let login = value.trim();
        return (login.len() <= MAX_KEY_BYTES && !login.is_empty())
            .then(|| vec![login])
            .ok_or_else(messages::malformed_login);
    }
    // A key must be able to stand in a header, or `fetch` would quote it in its error.
    let is_well_formed = |key: &&str| key.len() <= MAX_KEY_BYTES && key.bytes().all(|byte| byte.is_ascii_graphic());
    let keys: Vec<&str> = between_commas(value).collect();
    let fits = (1..=MAX_KEYS).contains(&keys.len()) && keys.iter().all(is_well_formed);
    fits.then_some(keys).ok_or_else(|| messages::malformed_key(MAX_KEYS))
}
