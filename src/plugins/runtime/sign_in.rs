//! Which server the user is signed in to. The shim makes the requests.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use url::Url;

use super::messages;
use super::reports::{self, Reports};
use super::servers::{InUse, in_use};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::plugins::messages::no_such_server;
use crate::plugins::package::mcp::OAuth;
use crate::plugins::package::problem::shown;
use crate::plugins::package::server::Server;
use crate::plugins::store::Store;
use crate::plugins::store::keys::KeyName;
use crate::plugins::store::listed::Listed;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ServerChoice {
    package: String,
    /// Its name in the package. It may be left out if only one has a URL.
    server: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub struct SignInTarget {
    server: ServerChoice,
    /// Its key in the plan.
    key: String,
    /// For people.
    name: String,
    url: String,
    transport: &'static str,
    oauth: OAuth,
    /// Where its tokens go in the credential store.
    credential: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
}

/// A sign-in that a server is to use.
#[derive(Debug, Serialize, TS)]
pub struct ServerSignIn {
    credential: String,
    /// Differs for each sign-in, so that the server connects afresh, but not for each refresh.
    id: String,
}

/// The part of a stored sign-in that the core reads.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Grant {
    id: String,
    url: String,
    access_token: String,
    refresh_token: Option<String>,
}

fn key_name(server: &Server) -> KeyName {
    KeyName::sign_in(&server.origin.key)
}

/// The tokens in a value of the credential store, if it is a sign-in.
pub fn tokens_in(stored: &str) -> Vec<String> {
    let grant = serde_json::from_str::<Grant>(stored).ok();
    grant.into_iter().flat_map(|grant| grant.refresh_token.into_iter().chain([grant.access_token])).collect()
}

/// Tokens go only to the address that they were issued for, whatever an update or a key has since made of the URL.
pub fn for_config(store: &Store, InUse { listed, server, .. }: &InUse, config: &Value) -> Option<ServerSignIn> {
    let grant: Grant = serde_json::from_str(store.value_of(listed, &key_name(server))?).ok()?;
    let place = |url: &str| Url::parse(url).ok().map(|url| (url.origin(), url.path().to_string()));
    (place(config["url"].as_str()?) == place(&grant.url))
        .then(|| ServerSignIn { credential: key_name(server).credential(&listed.id), id: grant.id })
}

/// By the ledger, which every process can read.
pub fn is_noted(InUse { listed, server, .. }: &InUse) -> bool {
    listed.record.keys.contains(&key_name(server))
}

pub fn is_signed_in(store: &Store, used: &InUse) -> bool {
    let applies =
        || store.config(used.listed, used.server).is_ok_and(|config| for_config(store, used, &config).is_some());
    is_noted(used) && (store.keys.is_none() || applies())
}

fn chosen<'a>(listed: &'a Listed, wanted: Option<&str>) -> Result<&'a Server> {
    if let Some(key) = wanted.filter(|key| listed.package.server(key).is_none()) {
        return Err(Error::not_found(no_such_server(listed.name(), key)));
    }
    let fits = |server: &&Server| !server.is_process() && wanted.is_none_or(|key| key == server.origin.key);
    match listed.package.servers().filter(fits).collect::<Vec<_>>()[..] {
        [] => Err(Error::not_found(messages::no_url_server(listed.name()))),
        [only] => Ok(only),
        ref several => {
            let names = Message::list(several.iter().map(|server| shown(&server.origin.key, 100)));
            Err(Error::invalid(messages::which_server(listed.name(), names)))
        }
    }
}

pub fn target(store: &mut Store, choice: ServerChoice) -> Result<SignInTarget> {
    let id = store.pick_afresh(&choice.package)?.id;
    let packages = store.packages()?;
    let listed = store.pick_from(&packages, &id)?;
    let server = chosen(listed, choice.server.as_deref())?;
    let name = shown(&format!("{}/{}", listed.name(), server.origin.key), 200);
    let used = in_use(&packages).into_iter().find(|used| used.listed.id == id && used.server == server);
    let used = used.ok_or_else(|| Error::new(409, "NOT_IN_USE", messages::server_not_in_use(&name)))?;
    let config = store.config(listed, server).map_err(Error::invalid)?;
    Ok(SignInTarget {
        server: ServerChoice { package: id, server: Some(server.origin.key.clone()) },
        name,
        url: config["url"].as_str().unwrap_or_default().into(),
        transport: server.transport(),
        oauth: serde_json::from_value(config["oauth"].clone()).unwrap_or_default(),
        credential: key_name(server).credential(&listed.id),
        challenge: Reports::load(store).take(&used).challenge,
        key: used.key,
    })
}

/// For signing out, which also works for a server that is switched off.
pub fn credential(store: &mut Store, choice: ServerChoice) -> Result<String> {
    let listed = store.pick(&choice.package)?;
    Ok(key_name(chosen(&listed, choice.server.as_deref())?).credential(&listed.id))
}

/// Notes in the ledger that the credential store has a server's tokens, or no longer has.
pub fn note(store: &mut Store, (choice, is_signed_in): (ServerChoice, bool)) -> Result<()> {
    let listed = store.pick(&choice.package)?;
    let server = chosen(&listed, choice.server.as_deref())?;
    store.edit_ledger(&mut |ledger| {
        let keys = &mut ledger.packages.entry(listed.id.clone()).or_default().keys;
        _ = if is_signed_in { keys.insert(key_name(server)) } else { keys.remove(&key_name(server)) };
    })?;
    // What it said of the former sign-in no longer holds. Its next failure is reported again.
    reports::forget(store, std::slice::from_ref(&server.name)).or(Ok(()))
}
