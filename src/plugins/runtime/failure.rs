//! Why a server failed, in words and without its secrets, and whether to try it again.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::health::{ServerCrash, ServerHealth, ServerState};
use super::log::Log;
use super::servers::{InUse, in_use};
use super::{State, messages, reports, setup, sign_in};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::secrets::{Secrets, names_a_secret};
use crate::plugins::package::problem::shown;
use crate::plugins::store::Store;

const MAX_RETRIES: u32 = 8;
/// A server that has run for this long starts its retries afresh.
const STABLE_MS: u64 = 30_000;
const MAX_CHALLENGE_BYTES: usize = 2048;

/// What the shim saw of a failure.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ServerFailure {
    /// Its key in the plan.
    server: String,
    /// The text and the errno name of the client's error.
    error: String,
    code: Option<String>,
    /// Our own words, if we or our proxy stopped the request.
    refusal: Option<Message>,
    /// The status and the `WWW-Authenticate` header of its answer.
    status: Option<u16>,
    challenge: Option<String>,
    /// The exit code or signal of a process that ended by itself.
    exit: Option<String>,
    stderr: String,
    /// How long it was connected.
    #[ts(type = "number")]
    ran_ms: u64,
    /// How many retries came before.
    retries: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerVerdict {
    health: ServerHealth,
    /// `null` when it is given up.
    retry_in_ms: Option<u32>,
    retries: u32,
}

pub fn judge(store: &mut Store, state: &State, failure: ServerFailure) -> Result<ServerVerdict> {
    // A ledger that cannot be read just now costs only the report.
    let packages = store.packages().unwrap_or_default();
    let used = in_use(&packages).into_iter().find(|used| used.key == failure.server);
    let config = state.running.get(&failure.server).unwrap_or(&Value::Null);
    let secrets = secrets(store, config);
    let log = Log::of(&failure.stderr, &secrets);

    let (mut health, can_pass) = match refusal(store, used.as_ref(), config, &failure) {
        Some(health) => (health, false),
        None => {
            let (why, can_pass) = cause(store, config, &failure, &secrets);
            (described(why, log), can_pass)
        }
    };
    if let Some(used) = &used {
        if failure.exit.is_some() && failure.ran_ms == 0 {
            setup::explain(state, used, &mut health);
        }
        let crash = health.error.clone().filter(|_| failure.exit.is_some() && failure.ran_ms > 0);
        let crash = crash.map(|error| ServerCrash { at: store.env.now(), error, log: health.log.clone() });
        let challenge = failure.challenge.filter(|text| text.len() <= MAX_CHALLENGE_BYTES);
        // So does a report that cannot be written.
        let _ = reports::change(store, used, |report| {
            report.health = Some(health.clone());
            report.crash = crash.or(report.crash.take());
            report.challenge = challenge.map(|text| only_what_it_asks(&text)).or(report.challenge.take());
        });
    }
    let retries = if failure.ran_ms >= STABLE_MS { 0 } else { failure.retries };
    let retry_in_ms = (can_pass && retries < MAX_RETRIES).then(|| (500 << retries).min(30_000));
    Ok(ServerVerdict { health, retry_in_ms, retries: retries + 1 })
}

/// A failure with its log, and with the line of it that states the cause.
pub fn described(why: Message, Log { lines, cause }: Log) -> ServerHealth {
    let error = cause.into_iter().fold(why, messages::sentences);
    ServerHealth { log: Some(lines).filter(|lines| !lines.is_empty()), ..ServerHealth::new(ServerState::Failed, error) }
}

/// For a server that does not accept who we are.
fn refusal(store: &Store, used: Option<&InUse>, config: &Value, failure: &ServerFailure) -> Option<ServerHealth> {
    let lacks_scope = failure.challenge.as_ref().is_some_and(|text| text.contains("insufficient_scope"));
    let is_signed_in = used.is_some_and(|used| sign_in::is_signed_in(store, used));
    let has_key = config["headers"].as_object().is_some_and(|headers| headers.keys().any(|name| names_a_secret(name)));
    Some(match failure.status? {
        403 if lacks_scope => ServerHealth::new(ServerState::Unauthorized, messages::wants_more_access()),
        401 if is_signed_in => ServerHealth::new(ServerState::Unauthorized, messages::sign_in_ended()),
        401 if has_key => ServerHealth::new(ServerState::Failed, messages::key_refused()),
        401 => ServerHealth::new(ServerState::Unauthorized, messages::unauthorized()),
        _ => return None,
    })
}

/// The cause, and whether it can pass by itself.
fn cause(store: &Store, config: &Value, failure: &ServerFailure, secrets: &Secrets) -> (Message, bool) {
    let (cwd, command) = (config["cwd"].as_str().unwrap_or_default(), config["command"].as_str());
    let quoted = |text: &str| shown(&secrets.redact(text), 300);
    match (failure.code.as_deref().zip(command), failure.status, &failure.exit) {
        // The system has one error for both.
        (Some(("ENOENT", _)), ..) if store.disk().kind(cwd).is_none() => (messages::cwd_gone(cwd), false),
        (Some(("ENOENT", command)), ..) => (messages::program_not_found(quoted(command)), false),
        (Some(("EACCES", command)), ..) => (messages::program_not_executable(quoted(command)), false),
        (_, Some(status), _) => (messages::http_status(status), status >= 500 || status == 429),
        (.., Some(exit)) if failure.ran_ms > 0 => (messages::exited(exit), true),
        (.., Some(exit)) => (messages::exited_at_start(exit), true),
        _ if command.is_some() => (messages::not_usable(quoted(&failure.error)), true),
        _ => {
            let why = failure.refusal.clone().unwrap_or_else(|| Message::verbatim(quoted(&failure.error)));
            (messages::not_connected(why), true)
        }
    }
}

/// A challenge without its prose, in which some servers quote the token that they refused.
fn only_what_it_asks(challenge: &str) -> String {
    let parameter = |name: &str| {
        let (_, rest) = challenge.split_once(&format!("{name}="))?;
        let value = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split('"').next(),
            None => rest.split([',', ' ']).next(),
        };
        Some(format!("{name}=\"{}\"", value?))
    };
    format!(
        "Bearer {}",
        ["scope", "resource_metadata"].into_iter().filter_map(parameter).collect::<Vec<_>>().join(", ")
    )
}

/// The user's keys and tokens, and what a package sets under a secret's name.
pub fn secrets(store: &Store, config: &Value) -> Secrets {
    let set = ["env", "headers"].into_iter().filter_map(|field| config[field].as_object()).flatten();
    let set = set.filter(|(name, _)| names_a_secret(name)).filter_map(|(_, value)| value.as_str());
    let saved = || store.keys.iter().flatten().map(|(_, value)| value.as_str());
    Secrets::of(&store.env).with(saved().chain(set)).with(saved().flat_map(sign_in::tokens_in))
}
