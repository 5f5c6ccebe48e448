//! The values that the user gives to a package's servers. The ledger has their names, and DSH's credential store their values.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::catalog::Listed;
use crate::base::error::{Error, Result};
use crate::base::fields::Fault;
use crate::base::fs::sha256;
use crate::base::message::Message;
use crate::plugins::package::manifest::words;
use crate::plugins::package::mcp;
use crate::plugins::package::server::{Given, Server};
use crate::plugins::{Plugins, messages};

const MAX_VALUE_BYTES: usize = 16 << 10;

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
    /// Without this and `from_environment`, the key is removed.
    pub value: Option<String>,
    pub from_environment: Option<bool>,
}

/// For the shim to make in the credential store.
#[derive(Serialize, TS)]
pub struct CredentialWrite {
    pub name: String,
    /// `null` removes it.
    pub value: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PluginKeyView")]
pub struct KeyView {
    pub name: String,
    /// The user added it to this server; otherwise the package names it.
    pub added: bool,
    pub required: bool,
    pub saved: bool,
    /// The environment has a variable of this name, which the user may hand over.
    pub offered: bool,
}

impl KeyName {
    /// Its name in the credential store, which no other package can name.
    pub fn credential(&self, id: &str) -> String {
        let hash = sha256(serde_json::json!([id, self.server, self.name]).to_string().as_bytes());
        format!("SEXTANT_PLUGIN_{}_{}", words(&self.name, 40).replace('-', "_"), &hash[..16]).to_ascii_uppercase()
    }
}

impl Listed {
    /// The keys that `server` takes, and whether it needs each.
    fn keys_of(&self, server: &Server) -> Vec<(KeyName, bool)> {
        let named =
            server.variables.iter().map(|(name, &required)| (KeyName { server: None, name: name.clone() }, required));
        let added = self.record.keys.iter().filter(|key| key.server.as_ref() == Some(&server.origin.key));
        named.chain(added.map(|key| (key.clone(), true))).collect()
    }

    /// Whether the config of `server` holds a value of the user's, or lacks one.
    pub fn takes_keys(&self, server: &Server) -> bool {
        self.keys_of(server).iter().any(|(key, required)| *required || self.record.keys.contains(key))
    }
}

/// The names of all saved keys in the credential store.
pub fn credentials(plugins: &mut Plugins) -> Result<Vec<String>> {
    let packages = plugins.ledger()?.packages;
    Ok(packages.iter().flat_map(|(id, record)| record.keys.iter().map(|key| key.credential(id))).collect())
}

/// Notes a key in the ledger, or takes it out.
pub fn change(plugins: &mut Plugins, change: PluginKey) -> Result<CredentialWrite> {
    let PluginKey { package, server, name, value, from_environment } = change;
    let listed = plugins.pick(&package)?;
    let key = KeyName { server, name: name.trim().into() };
    let value = match from_environment {
        Some(true) => Some(
            plugins
                .env
                .place
                .var(&key.name)
                .ok_or_else(|| Error::not_found(messages::not_in_environment(&key.name)))?,
        ),
        _ => value.as_deref().map(str::trim),
    };
    let value = value.map(String::from);
    match &value {
        Some(value) => check(&listed, &key, value).map_err(Error::invalid)?,
        None if !listed.record.keys.contains(&key) => {
            return Err(Error::not_found(messages::key_not_saved(listed.name(), &key.name)));
        }
        None => {}
    }
    plugins.edit_ledger(&mut |ledger| {
        let keys = &mut ledger.packages.entry(listed.id.clone()).or_default().keys;
        _ = if value.is_some() { keys.insert(key.clone()) } else { keys.remove(&key) };
    })?;
    Ok(CredentialWrite { name: key.credential(&listed.id), value })
}

/// An error never holds the value.
fn check(listed: &Listed, KeyName { server, name }: &KeyName, value: &str) -> Result<(), Message> {
    if value.is_empty() || value.len() > MAX_VALUE_BYTES || value.contains(char::is_control) {
        return Err(messages::bad_key_value(MAX_VALUE_BYTES >> 10));
    }
    let Some(key) = server else {
        let is_named = listed.package.servers.iter().any(|server| server.variables.contains_key(name));
        return if is_named { Ok(()) } else { Err(messages::variable_not_named(listed.name(), name)) };
    };
    let checked = match listed.package.server(key).ok_or_else(|| messages::no_such_server(listed.name(), key))? {
        server if server.is_process() => mcp::check_variable(name, value),
        _ if mcp::is_own_header(name) => Err(messages::own_header()),
        _ => mcp::check_header(name, value),
    };
    checked.map_err(|why| Fault::new(name, why).sentence())
}

impl Plugins {
    fn value_of(&self, listed: &Listed, key: &KeyName) -> Option<&str> {
        let values: &HashMap<String, String> = self.keys.as_ref()?;
        values.get(&key.credential(&listed.id)).filter(|_| listed.record.keys.contains(key)).map(String::as_str)
    }

    /// A process that has not read the credential store takes the ledger's word.
    fn is_saved(&self, listed: &Listed, key: &KeyName) -> bool {
        listed.record.keys.contains(key) && (self.keys.is_none() || self.value_of(listed, key).is_some())
    }

    pub(in crate::plugins) fn key_views(&self, listed: &Listed, server: &Server) -> Vec<KeyView> {
        let view = |(key, required): (KeyName, bool)| KeyView {
            added: key.server.is_some(),
            required,
            saved: self.is_saved(listed, &key),
            offered: self.env.place.var(&key.name).is_some(),
            name: key.name,
        };
        listed.keys_of(server).into_iter().map(view).collect()
    }

    /// Names the keys that `server` waits for, if there are any.
    pub(in crate::plugins) fn missing_keys(&self, listed: &Listed, server: &Server) -> Option<Message> {
        let missing =
            listed.keys_of(server).into_iter().filter(|(key, required)| *required && !self.is_saved(listed, key));
        let names: Vec<String> = missing.map(|(key, _)| key.name).collect();
        (!names.is_empty()).then(|| messages::waits_for_keys(Message::list(names)))
    }

    /// The config of `server` for DSH, with the user's values in it.
    pub(in crate::plugins) fn config(&self, listed: &Listed, server: &Server) -> Result<Value, Message> {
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
