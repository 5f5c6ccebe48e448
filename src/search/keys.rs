//! API keys: their names, and what was found under them. Keys live in DSH's credentials or the environment.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Search;
use super::engines::{self, ENGINES, Engine};
use super::settings::SearchSettings;
use crate::base::error::{Error, Result};
use crate::base::section::Op;

/// What DSH's credential service answers for a name.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize, TS)]
pub struct Credential {
    pub value: String,
    /// `file` for DSH's own store; anything else is some form of the environment.
    pub source: String,
}

/// By name.
pub type Keys = HashMap<String, Credential>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum KeySource {
    Missing,
    Configured,
    Environment,
}

pub fn names<'a>(engine: &Engine, settings: &'a SearchSettings) -> Vec<&'a str> {
    let Some(key) = &engine.key else { return Vec::new() };
    settings.engine(engine.id).key_name.as_deref().map_or_else(|| key.names.to_vec(), |name| vec![name])
}

/// Whether the user has agreed to this engine's key being used, and so to being billed.
pub fn allowed(engine: &Engine, settings: &SearchSettings) -> bool {
    let chosen = settings.engine(engine.id);
    engine
        .key
        .as_ref()
        .is_some_and(|key| if key.without.is_some() { chosen.use_key } else { chosen.enabled == Some(true) })
}

/// The engine's key and its name.
pub fn find<'a>(engine: &Engine, settings: &'a SearchSettings, keys: &'a Keys) -> Option<(&'a str, &'a Credential)> {
    names(engine, settings)
        .into_iter()
        .find_map(|name| Some((name, keys.get(name).filter(|key| !key.value.trim().is_empty())?)))
}

pub fn source(found: Option<(&str, &Credential)>) -> KeySource {
    match found {
        None => KeySource::Missing,
        Some((_, key)) if key.source == "file" => KeySource::Configured,
        Some(_) => KeySource::Environment,
    }
}

/// A key must be able to stand in a header, or `fetch` would quote it in its error.
pub fn is_well_formed(key: &str) -> bool {
    (1..=4096).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic())
}

/// The names to look up: every engine's, or only those that a search along the chain may use.
pub fn to_resolve(settings: &SearchSettings, all: bool) -> Vec<String> {
    let wanted = ENGINES.iter().copied().filter(|engine| all || allowed(engine, settings));
    wanted.flat_map(|engine| names(engine, settings)).map(Into::into).collect()
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct KeyChange {
    pub engine: String,
    /// `null` removes the key.
    pub value: Option<String>,
}

/// What the shim hands to DSH's credential service.
#[derive(Serialize, TS)]
pub struct KeyWrite {
    name: String,
    value: Option<String>,
}

pub fn check(app: &mut Search, change: KeyChange) -> Result<KeyWrite> {
    let (engine, settings) = (engines::find(&change.engine)?, app.settings.get());
    let name =
        *names(engine, &settings).first().ok_or_else(|| Error::invalid(format!("{} takes no key", engine.name)))?;
    let value = change.value.map(|value| value.trim().to_string());
    if value.as_deref().is_some_and(|key| !is_well_formed(key)) {
        return Err(Error::invalid("a key is one word of ASCII letters, digits and punctuation; paste it again"));
    }
    Ok(KeyWrite { name: name.into(), value })
}

#[derive(Deserialize, TS)]
pub struct KeySaved {
    engine: String,
    present: bool,
}

/// Saving a key switches its engine on. Removing it withdraws that consent, so that a key in the
/// environment does not take over unasked.
pub fn saved(app: &mut Search, KeySaved { engine, present }: KeySaved) -> Result<()> {
    let optional = engines::find(&engine)?.key.as_ref().is_some_and(|key| key.without.is_some());
    let set = |field: &str| Op::new(format!("search.engines.{engine}.{field}"), present);
    let ops = match (optional, present) {
        (true, true) => vec![set("useKey"), set("enabled")],
        (true, false) => vec![set("useKey")],
        (false, _) => vec![set("enabled")],
    };
    app.settings.edit(&ops).map(drop)
}
