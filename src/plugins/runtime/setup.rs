//! A package's install step runs in a copy of the package, and the servers that need it then run from there. The
//! package's own folder stays just what the user approved, with nothing in it that its checksum leaves out.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::failure::{described, secrets};
use super::health::ServerHealth;
use super::log::Log;
use super::servers::InUse;
use super::{State, messages};
use crate::base::error::{Error, Result};
use crate::base::fs::{Kind, sha256};
use crate::base::message::Message;
use crate::plugins::package::component::Part;
use crate::plugins::package::problem::shown;
use crate::plugins::package::setup::Setup;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

/// Holds folders named `<package>-<checksum>-<attempt>`, each part in hex.
const COPIES: &str = "plugin-copies";
const PART: usize = 12;
/// Ends the name of the file beside a copy that says that its step succeeded.
const READY: &str = ".ready";
/// After this long, no DSH is still at work on a copy.
const ABANDONED_MS: u64 = 3_600_000;
/// The last two could name programs for the package manager to run.
const OMITTED: [&str; 3] = [".git", ".npmrc", "bunfig.toml"];

#[derive(Debug, Serialize, TS)]
pub struct SetupJob {
    /// Its package's id, stamp and folder.
    package: String,
    stamp: String,
    source: String,
    /// The names at its top that are not copied.
    omit: Vec<&'static str>,
    /// The copy's path, but for eight hex digits of the shim's choosing.
    pub prefix: String,
    program: &'static str,
    args: Vec<&'static str>,
    env: BTreeMap<&'static str, String>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct SetupOutcome {
    package: String,
    stamp: String,
    folder: String,
    /// Why the copy could not be made, or the program not started.
    error: Option<String>,
    code: Option<String>,
    /// Absent if it was stopped for taking too long.
    exit: Option<String>,
    stderr: String,
}

/// Where a server is to run from.
pub enum Place {
    Package,
    Copy(String),
    /// Nowhere, until this is done.
    Pending(SetupJob),
}

fn copies(store: &Store) -> String {
    store.disk().planned(&store.env.store.path(COPIES))
}

fn prefix(id: &str, checksum: &str) -> String {
    format!("{}-{}-", &sha256(id.as_bytes())[..PART], &sha256(checksum.as_bytes())[..PART])
}

pub fn prefix_of(listed: &Listed) -> String {
    prefix(&listed.id, listed.approved_checksum())
}

pub fn step_of<'a>(InUse { listed, server, .. }: &InUse<'a>) -> Option<&'a Setup> {
    listed.setups_on().find(|setup| setup.servers.contains(&server.origin.key))
}

/// After a step has failed, its servers are tried without it: many bring all that they need in a bundle.
pub fn place(store: &Store, state: &State, used: &InUse) -> Place {
    let Some(step) = step_of(used) else { return Place::Package };
    let (disk, listed) = (store.disk(), used.listed);
    let (copies, prefix) = (copies(store), prefix_of(listed));
    let names = disk.names_in(&copies);
    let ready = names.iter().filter(|name| name.starts_with(&prefix)).filter_map(|name| name.strip_suffix(READY));
    let mut ready = ready.map(|name| format!("{copies}/{name}")).filter(|copy| disk.kind(copy) == Some(Kind::Dir));
    if let Some(copy) = ready.next() {
        return Place::Copy(copy);
    }
    if state.failed_setups.contains_key(&prefix) {
        return Place::Package;
    }
    let env = [
        // Before version 11, npm runs a linked folder's `prepare` in spite of `--ignore-scripts`. With no shell it cannot.
        ("npm_config_script_shell", disk.native(&format!("{copies}/scripts-are-not-run"))),
        ("npm_config_audit", "false".into()),
        ("npm_config_fund", "false".into()),
        ("npm_config_update_notifier", "false".into()),
    ];
    Place::Pending(SetupJob {
        package: listed.id.clone(),
        stamp: listed.package.stamp.clone(),
        source: disk.native(listed.root()),
        omit: OMITTED.into(),
        prefix: disk.native(&format!("{copies}/{prefix}")),
        program: step.command[0],
        args: step.command[1..].into(),
        env: env.into(),
    })
}

/// Returns whether the copy is to be kept. It is not if the package changed while it was being copied.
pub fn ended(store: &mut Store, state: &mut State, outcome: SetupOutcome) -> Result<bool> {
    let Ok(listed) = store.pick_afresh(&outcome.package) else { return Ok(false) };
    let Some(step) = listed.setups_on().next().filter(|_| listed.package.stamp == outcome.stamp) else {
        return Ok(false);
    };
    let secrets = secrets(store, &Value::Null);
    let why = match (outcome.error, outcome.exit.as_deref()) {
        (Some(_), _) if outcome.code.as_deref() == Some("ENOENT") => messages::program_not_found(step.command[0]),
        (Some(error), _) => Message::verbatim(shown(&secrets.redact(&error), 300)),
        (None, Some("0")) => match store.env.fs.write(&format!("{}{READY}", outcome.folder), b"") {
            Ok(()) => return Ok(true),
            Err(why) => Error::from(why).message,
        },
        (None, Some(exit)) => messages::exited(exit),
        (None, None) => messages::setup_too_slow(),
    };
    let health = described(messages::setup_failed(step.describe().0, why), Log::of(&outcome.stderr, &secrets));
    state.failed_setups.insert(prefix_of(&listed), health);
    Ok(false)
}

pub fn failure_of<'a>(state: &'a State, used: &InUse) -> Option<&'a ServerHealth> {
    step_of(used).and(state.failed_setups.get(&prefix_of(used.listed)))
}

/// Adds to the failure of a server that did not start what is known of its missing dependencies.
pub fn explain(state: &State, used: &InUse, health: &mut ServerHealth) {
    let needs_one = used
        .listed
        .package
        .components
        .iter()
        .any(|it| matches!(&it.part, Part::Setup(setup) if setup.servers.contains(&used.server.origin.key)));
    if let Some(failure) = failure_of(state, used) {
        *health = failure.clone();
    } else if needs_one && step_of(used).is_none() {
        health.error = health.error.take().map(|why| messages::sentences(messages::setup_not_run(), why));
    }
}

/// The copies of versions that are no longer approved, and those whose step never ended. None of them is ready afterwards.
pub fn unused_copies(store: &mut Store) -> Result<Vec<String>> {
    let (disk, copies) = (store.disk(), copies(store));
    let names = disk.names_in(&copies);
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let records = store.ledger()?.packages;
    let approved: HashSet<String> =
        records.iter().filter_map(|(id, record)| Some(prefix(id, &record.approval.as_ref()?.checksum))).collect();
    let is_ours = |name: &&String| name.is_ascii() && name.split('-').map(str::len).eq([PART, PART, 8]);
    let mut unused = Vec::new();
    for name in names.iter().filter(is_ours) {
        let (path, is_ready) = (format!("{copies}/{name}"), names.contains(&format!("{name}{READY}")));
        let is_abandoned =
            || store.env.fs.modified(&path).is_some_and(|at| at.abs_diff(store.env.now()) > ABANDONED_MS);
        let is_unused = !approved.contains(&name[..name.len() - 8]) || (!is_ready && is_abandoned());
        if is_unused && disk.remove(&format!("{path}{READY}")).is_ok() {
            unused.push(disk.native(&path));
        }
    }
    Ok(unused)
}
