//! What the page's and the CLI's changes to the engines mean for the settings and for DSH's store of keys.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::endpoint::Setup;
use super::engines::{self, Address, Engine, KeyKind};
use super::keys::{self, Keys};
use super::settings::{Move, SearchSettings, Side, keyless, path_of};
use super::{messages, order};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::section::Op;

/// The input of a call, with the keys that the shim has found.
#[derive(Deserialize, TS)]
pub struct WithKeys<T> {
    pub input: T,
    pub keys: Keys,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ListChange {
    /// Puts an engine directly before or after another.
    Move(Move),
    /// Saves the list as it is shown. Engines that have no place in the order may be named, and are passed over.
    Order { engines: Vec<String> },
    /// Back to the default order, with every keyless engine on. Bing only, keys, addresses and consent to be billed stay.
    Reset,
    /// Leaves every engine's own switch as it is.
    BingOnly { on: bool },
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct KeyChange {
    engine: String,
    /// `null` removes the key.
    value: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct AddressChange {
    engine: String,
    /// As it was pasted, with or without a login. Blank removes it.
    address: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum AccessChange {
    Key(KeyChange),
    Address(AddressChange),
}

#[derive(Serialize, TS)]
pub struct KeyWrite {
    name: String,
    /// `null` unsets it.
    value: Option<String>,
}

/// The shim hands `write` to DSH's store, and once that has worked gives `ops` back to be saved.
#[derive(Serialize, TS)]
pub struct PreparedChange {
    write: Option<KeyWrite>,
    ops: Vec<Op>,
}

fn unset(path: impl Into<String>) -> Op {
    Op::new(path, Value::Null)
}

/// Whether [`ListChange::Reset`] has anything to undo.
pub fn is_customised(settings: &SearchSettings) -> bool {
    let is_reordered = !settings.order.is_empty() || !settings.moves.is_empty();
    is_reordered || keyless().any(|engine| !settings.is_switched_on(engine))
}

impl ListChange {
    pub fn ops(self, setup: Setup) -> Result<Vec<Op>> {
        let mut list = order::list(setup);
        let wanted = match self {
            Self::Move(latest) => moved(order::movable(&list), &latest)?,
            Self::Order { engines } => ordered(order::movable(&list), &engines)?,
            Self::Reset => {
                let switches = keyless().map(|engine| unset(path_of(engine, "enabled")));
                return Ok(["search.order", "search.moves"].map(unset).into_iter().chain(switches).collect());
            }
            Self::BingOnly { on } => return Ok(vec![Op::new("search.bingOnly", on)]),
        };
        let moves = order::moves_to(&wanted, &mut list, setup.settings);
        Ok(vec![Op::new("search.moves", serde_json::to_value(moves)?)])
    }
}

fn moved(mut ids: Vec<&'static str>, Move { engine, side, other }: &Move) -> Result<Vec<&'static str>> {
    let place = |id: &str| {
        let engine = engines::find(id)?;
        ids.iter().position(|id| *id == engine.id).ok_or_else(|| Error::invalid(messages::not_movable(engine.title())))
    };
    let (from, gap) = (place(engine)?, place(other)? + usize::from(*side == Side::After));
    let id = ids.remove(from);
    ids.insert(gap - usize::from(from < gap), id);
    Ok(ids)
}

fn ordered(mut ids: Vec<&'static str>, shown: &[String]) -> Result<Vec<&'static str>> {
    shown.iter().try_for_each(|id| engines::find(id).map(drop))?;
    if ids.iter().any(|id| shown.iter().filter(|shown| shown == id).count() != 1) {
        return Err(Error::invalid(messages::not_every_engine(Message::list(ids))));
    }
    ids.sort_by_key(|id| shown.iter().position(|shown| shown == id));
    Ok(ids)
}

impl AccessChange {
    pub fn prepare(self, settings: &SearchSettings, keys: &Keys) -> Result<PreparedChange> {
        match self {
            Self::Key(KeyChange { engine, value }) => key(engines::find(&engine)?, value.as_deref(), settings, keys),
            Self::Address(AddressChange { engine, address: pasted }) => {
                address(engines::find(&engine)?, pasted.trim(), settings, keys)
            }
        }
    }
}

fn cannot(why: Message) -> Error {
    Error::new(409, "UNAVAILABLE", why)
}

/// Saving a key switches its engine on. Removing it withdraws that consent, so that a key in the environment does not
/// take over unasked.
fn key(engine: &Engine, value: Option<&str>, settings: &SearchSettings, keys: &Keys) -> Result<PreparedChange> {
    let key = engine.key.as_ref().ok_or_else(|| Error::invalid(messages::takes_no_key(engine.title())))?;
    let write = match (value, keys::stored_name(engine, settings, keys)) {
        (Some(value), _) => {
            let parts = keys::split(key.kind, value).map_err(Error::invalid)?;
            if key.kind == KeyKind::Login && !value.contains(':') {
                return Err(Error::invalid(messages::malformed_login()));
            }
            let name = keys::name_to_save(engine, settings, keys).map_err(cannot)?;
            KeyWrite { name: name.into(), value: Some(parts.join(",")) }
        }
        (None, Some(name)) => KeyWrite { name: name.into(), value: None },
        (None, None) => {
            let name = keys::name_to_save(engine, settings, keys).map_err(cannot)?;
            if let Some((name, _)) = keys::found(engine, settings, keys).next() {
                return Err(cannot(messages::key_is_not_stored(name)));
            }
            KeyWrite { name: name.into(), value: None }
        }
    };
    let fields: &[&str] = match (key.kind, engine.needs_key(), value) {
        (KeyKind::Login, ..) => &[],
        (_, true, _) => &["enabled"],
        (_, false, Some(_)) => &["useKey", "enabled"],
        (_, false, None) => &["useKey"],
    };
    let ops = fields.iter().map(|field| Op::new(path_of(engine, field), value.is_some())).collect();
    Ok(PreparedChange { write: Some(write), ops })
}

/// A login in the address becomes the engine's key. One that was stored for another server is removed, not sent there.
fn address(engine: &Engine, pasted: &str, settings: &SearchSettings, keys: &Keys) -> Result<PreparedChange> {
    if !engine.is_self_hosted() {
        return Err(Error::invalid(messages::takes_no_address(engine.title())));
    }
    let parse = || Address::parse(pasted).ok_or_else(|| Error::invalid(messages::not_an_address()));
    let new = (!pasted.is_empty()).then(parse).transpose()?;
    let old = settings.engine(engine.id).base_url.as_deref().and_then(Address::parse);
    let has_moved = old.is_some_and(|old| new.as_ref().is_none_or(|new| new.url.origin() != old.url.origin()));
    let write = match new.as_ref().and_then(|new| new.login.as_deref()) {
        Some(login) => key(engine, Some(login), settings, keys)?.write,
        None => keys::stored_name(engine, settings, keys)
            .filter(|_| has_moved)
            .map(|name| KeyWrite { name: name.into(), value: None }),
    };
    Ok(PreparedChange { write, ops: vec![Op::new(path_of(engine, "baseUrl"), new.map(|new| String::from(new.url)))] })
}
