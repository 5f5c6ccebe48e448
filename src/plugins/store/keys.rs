//! The values that the user gives to a package. The ledger has their names, and DSH's credential store their values.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Store;
use super::listed::Listed;
use crate::base::error::{Error, Result};
use crate::base::fields::Fault;
use crate::base::fs::sha256;
use crate::base::message::Message;
use crate::plugins::messages;
use crate::plugins::package::manifest::words;
use crate::plugins::package::mcp;
use crate::plugins::package::options::PackageOption;
use crate::plugins::package::server::{Given, Server};

const MAX_VALUE_BYTES: usize = 16 << 10;
/// Starts the name of each of our keys in the credential store.
const PREFIX: &str = "SEXTANT_PLUGIN_";
/// How long the removal of a key can be undone.
const UNDO_MS: u64 = 10 * 60_000;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeyName {
    /// For an environment variable or a header that the user added to this server. `None` for a variable that the package names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    server: Option<String>,
    name: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct PluginKey {
    pub package: String,
    /// Adds `name` to this server: as an environment variable if it is a process, else as a header.
    pub server: Option<String>,
    pub name: String,
    /// Without this, `from_environment` and `undo`, the key is removed.
    pub value: Option<String>,
    pub from_environment: Option<bool>,
    /// Gives it back the value that it had when it was removed.
    pub undo: Option<bool>,
}

/// Held in memory only, so that its removal can be undone.
pub struct RemovedKey {
    package: String,
    key: KeyName,
    value: String,
    at: u64,
}

/// The value of one of a package's options.
pub struct OptionValue {
    pub value: String,
    pub sensitive: bool,
}

/// For the shim to make in the credential store.
#[derive(Serialize, TS)]
pub struct CredentialWrite {
    pub name: String,
    /// `null` removes it.
    pub value: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "PluginKeyView")]
pub struct KeyView {
    pub name: String,
    /// The user added it to this server; otherwise the package names it.
    pub added: bool,
    pub required: bool,
    pub saved: bool,
    /// The environment has a variable of this name, which the user may hand over.
    pub offered: bool,
    /// It was removed a moment ago, and that can be undone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub removed: bool,
    /// What the package says that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub description: Option<String>,
}

impl KeyName {
    /// For a variable or an option that the package names.
    fn named(name: &str) -> Self {
        Self { server: None, name: name.into() }
    }

    /// For the tokens of a server that the user has signed in to. With its braces, no placeholder can name it.
    pub fn sign_in(server_key: &str) -> Self {
        Self::named(&format!("{{sign-in}} {server_key}"))
    }

    /// Its name in the credential store, which no other package can name.
    pub fn credential(&self, id: &str) -> String {
        let hash = sha256(serde_json::json!([id, self.server, self.name]).to_string().as_bytes());
        format!("{PREFIX}{}_{}", words(&self.name, 40).replace('-', "_"), &hash[..16]).to_ascii_uppercase()
    }
}

impl Listed {
    /// The keys that `server` takes, and whether it needs each.
    fn keys_of(&self, server: &Server) -> Vec<(KeyName, bool)> {
        let named = server.variables.iter().map(|(name, &required)| (KeyName::named(name), required));
        let added = self.record.keys.iter().filter(|key| key.server.as_ref() == Some(&server.origin.key));
        named.chain(added.map(|key| (key.clone(), true))).collect()
    }

    /// Whether the config of `server` holds a value of the user's, or lacks one.
    pub fn takes_keys(&self, server: &Server) -> bool {
        self.keys_of(server).iter().any(|(key, required)| *required || self.record.keys.contains(key))
    }
}

/// The names of all saved keys in the credential store.
pub fn credentials(store: &mut Store) -> Result<Vec<String>> {
    Ok(store.ledger()?.credentials().into_iter().collect())
}

/// The keys to delete from the credential store: those that the ledger has given up, and any of ours among `stored`
/// that it does not know. A ledger that is damaged or from a newer release cannot tell, so then there are none.
pub fn stale(store: &mut Store, stored: Vec<String>) -> Result<Vec<String>> {
    if !matches!(store.ledger_damage(), Ok(None)) {
        return Ok(Vec::new());
    }
    let mut ledger = store.ledger()?;
    let known = ledger.credentials();
    ledger.stale_keys.extend(stored.into_iter().filter(|name| name.starts_with(PREFIX)));
    Ok(ledger.stale_keys.difference(&known).cloned().collect())
}

/// Notes that `names` are no longer in the credential store.
pub fn dropped(store: &mut Store, names: Vec<String>) -> Result<()> {
    if !store.ledger()?.stale_keys.iter().any(|name| names.contains(name)) {
        return Ok(());
    }
    store.edit_ledger(&mut |ledger| ledger.stale_keys.retain(|name| !names.contains(name)))
}

/// Notes a key in the ledger, or takes it out.
pub fn change(store: &mut Store, change: PluginKey) -> Result<CredentialWrite> {
    let PluginKey { package, server, name, value, from_environment, undo } = change;
    let listed = store.pick(&package)?;
    let key = KeyName { server, name: name.trim().into() };
    let value = if undo == Some(true) {
        let removed = store.removed(&listed).find(|removed| removed.key == key);
        Some(removed.ok_or_else(|| Error::not_found(messages::nothing_to_undo(&key.name)))?.value.as_str())
    } else if from_environment == Some(true) {
        Some(store.env.place.var(&key.name).ok_or_else(|| Error::not_found(messages::not_in_environment(&key.name)))?)
    } else {
        value.as_deref().map(str::trim)
    };
    let value = value.map(String::from);
    match &value {
        Some(value) => check(&listed, &key, value).map_err(Error::invalid)?,
        None if !listed.record.keys.contains(&key) => {
            return Err(Error::not_found(messages::key_not_saved(listed.name(), &key.name)));
        }
        None => {}
    }
    let former = store.value_of(&listed, &key).filter(|_| value.is_none()).map(String::from);
    store.edit_ledger(&mut |ledger| {
        let keys = &mut ledger.packages.entry(listed.id.clone()).or_default().keys;
        _ = if value.is_some() { keys.insert(key.clone()) } else { keys.remove(&key) };
    })?;
    let (name, at) = (key.credential(&listed.id), store.env.steady());
    store.removed_keys.retain(|old| at - old.at < UNDO_MS && (&old.package, &old.key) != (&listed.id, &key));
    store.removed_keys.extend(former.map(|value| RemovedKey { package: listed.id, key, value, at }));
    Ok(CredentialWrite { name, value })
}

/// An error never holds the value.
fn check(listed: &Listed, KeyName { server, name }: &KeyName, value: &str) -> Result<(), Message> {
    if value.is_empty() || value.len() > MAX_VALUE_BYTES || value.contains(char::is_control) {
        return Err(messages::bad_key_value(MAX_VALUE_BYTES >> 10));
    }
    let Some(key) = server else {
        let is_named = listed.package.servers().any(|server| server.variables.contains_key(name))
            || listed.package.options.iter().any(|option| option.name == *name);
        return if is_named { Ok(()) } else { Err(messages::variable_not_named(listed.name(), name)) };
    };
    let checked = match listed.package.server(key).ok_or_else(|| messages::no_such_server(listed.name(), key))? {
        server if server.is_process() => mcp::check_variable(name, value),
        _ if mcp::is_own_header(name) => Err(messages::own_header()),
        _ => mcp::check_header(name, value),
    };
    checked.map_err(|why| Fault::new(name, why).sentence())
}

impl Store {
    pub fn value_of(&self, listed: &Listed, key: &KeyName) -> Option<&str> {
        let values: &HashMap<String, String> = self.keys.as_ref()?;
        values.get(&key.credential(&listed.id)).filter(|_| listed.record.keys.contains(key)).map(String::as_str)
    }

    /// A process that has not read the credential store takes the ledger's word.
    pub fn is_saved(&self, listed: &Listed, key: &KeyName) -> bool {
        listed.record.keys.contains(key) && (self.keys.is_none() || self.value_of(listed, key).is_some())
    }

    fn removed(&self, listed: &Listed) -> impl Iterator<Item = &RemovedKey> {
        self.removed_keys.iter().filter(|old| old.package == listed.id && self.env.steady() - old.at < UNDO_MS)
    }

    /// A package that is removed, or replaced by one from another place, gets no key back.
    pub fn forget_removed_keys(&mut self, id: &str) {
        self.removed_keys.retain(|removed| removed.package != id);
    }

    fn key_view(&self, listed: &Listed, key: KeyName, required: bool) -> KeyView {
        let option = listed.package.options.iter().find(|option| key == KeyName::named(&option.name));
        KeyView {
            added: key.server.is_some(),
            required,
            saved: self.is_saved(listed, &key),
            offered: self.env.place.var(&key.name).is_some(),
            removed: self.removed(listed).any(|removed| removed.key == key) && !listed.record.keys.contains(&key),
            description: option.and_then(|option| option.description.clone()),
            name: key.name,
        }
    }

    pub fn key_views(&self, listed: &Listed, server: &Server) -> Vec<KeyView> {
        let removed = self.removed(listed).filter(|removed| removed.key.server.as_ref() == Some(&server.origin.key));
        let mut keys: BTreeMap<KeyName, bool> = removed.map(|removed| (removed.key.clone(), false)).collect();
        keys.extend(listed.keys_of(server));
        keys.into_iter().map(|(key, required)| self.key_view(listed, key, required)).collect()
    }

    /// The options that no server names: hooks, skills and agents use them.
    pub fn option_views(&self, listed: &Listed) -> Vec<KeyView> {
        let is_apart =
            |option: &&PackageOption| !listed.package.servers().any(|it| it.variables.contains_key(&option.name));
        let view = |option: &PackageOption| {
            self.key_view(listed, KeyName::named(&option.name), option.required && option.default.is_none())
        };
        listed.package.options.iter().filter(is_apart).map(view).collect()
    }

    /// By name, each option of a package that has a saved value or a default.
    pub fn user_config(&self, listed: &Listed) -> BTreeMap<String, OptionValue> {
        let entry = |PackageOption { name, sensitive, default, .. }: &PackageOption| {
            let value = self.value_of(listed, &KeyName::named(name)).or(default.as_deref())?;
            Some((name.clone(), OptionValue { value: value.into(), sensitive: *sensitive }))
        };
        listed.package.options.iter().filter_map(entry).collect()
    }

    /// Names the keys that `server` waits for, if there are any.
    pub fn missing_keys(&self, listed: &Listed, server: &Server) -> Option<Message> {
        let missing =
            listed.keys_of(server).into_iter().filter(|(key, required)| *required && !self.is_saved(listed, key));
        let names: Vec<String> = missing.map(|(key, _)| key.name).collect();
        (!names.is_empty()).then(|| messages::waits_for_keys(Message::list(names)))
    }

    /// The config of `server` for DSH, with the user's values in it.
    pub fn config(&self, listed: &Listed, server: &Server) -> Result<Value, Message> {
        if let Some(missing) = self.missing_keys(listed, server) {
            return Err(missing);
        }
        let (keys, mut given) = (listed.keys_of(server), Given::default());
        for (key, value) in keys.iter().filter_map(|(key, _)| Some((key, self.value_of(listed, key)?))) {
            match key.server {
                Some(_) => given.added.push((&key.name, value)),
                None => _ = given.variables.insert(&key.name, value),
            }
        }
        server.config(listed.approved_checksum(), &given)
    }
}
