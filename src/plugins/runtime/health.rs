//! Why a server is not running, in words and without its secrets. The last failure is kept for the CLI.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::store::Loaded;
use crate::plugins::package::mcp::names_a_secret;
use crate::plugins::package::problem::shown;
use crate::plugins::store::catalog::{Listed, servers_in_use};
use crate::plugins::{Plugins, messages};

const FILE: &str = "plugin-failures.json";
const LOG_LINES: usize = 12;
const MAX_RETRIES: u32 = 8;
/// A server that has run for this long starts its retries afresh.
const STABLE_MS: u64 = 30_000;
const HIDDEN: &str = "(hidden)";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ServerState {
    Starting,
    Running,
    Failed,
    /// For a key.
    Waiting,
    /// A row of a patch file, which DSH runs by itself.
    Row,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ServerHealth {
    pub state: ServerState,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
    /// The last lines of its standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<String>>,
}

/// What the shim saw of a failure.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ServerFailure {
    pub server: String,
    /// The text, errno name and HTTP status of the client's error.
    pub error: String,
    pub code: Option<String>,
    pub status: Option<u16>,
    /// The exit code or signal of a process that ended by itself.
    pub exit: Option<String>,
    pub stderr: String,
    /// How long it was connected.
    #[ts(type = "number")]
    pub ran_ms: u64,
    /// How many retries came before.
    pub retries: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerVerdict {
    pub health: ServerHealth,
    /// `null` when it is given up.
    pub retry_in_ms: Option<u32>,
    pub retries: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Failures {
    servers: HashMap<String, Kept>,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    /// Of the package that failed.
    checksum: String,
    health: ServerHealth,
}

impl ServerHealth {
    fn new(state: ServerState, error: Message) -> Self {
        Self { state, error: Some(error), log: None }
    }
}

pub fn failed(plugins: &mut Plugins, failure: ServerFailure) -> Result<ServerVerdict> {
    let config = plugins.running.get(&failure.server).cloned().unwrap_or_default();
    let secrets = secrets(plugins, &config);
    let text = |field| config[field].as_str().unwrap_or_default();
    let is_gone = |folder| plugins.disk().kind(folder).is_none();
    let (error, can_pass) = match (failure.code.as_deref(), failure.status, &failure.exit) {
        // The system has one error for both.
        (Some("ENOENT"), ..) if is_gone(text("cwd")) => (messages::cwd_gone(text("cwd")), false),
        (Some("ENOENT"), ..) => (messages::program_not_found(redact(text("command"), &secrets)), false),
        (Some("EACCES"), ..) => (messages::program_not_executable(redact(text("command"), &secrets)), false),
        (_, Some(401), _) => (messages::unauthorized(), false),
        (_, Some(status), _) => (messages::http_status(status), status >= 500 || status == 429),
        (.., Some(exit)) if failure.ran_ms > 0 => (messages::exited(exit), true),
        (.., Some(exit)) => (messages::exited_at_start(exit), true),
        _ => (messages::not_connected(redact(&failure.error, &secrets)), true),
    };
    let lines = failure.stderr.rsplit(['\n', '\r']).map(|line| redact(&without_colours(line), &secrets));
    let mut log: Vec<String> = lines.filter(|line| !line.is_empty()).take(LOG_LINES).collect();
    log.reverse();
    let health =
        ServerHealth { log: Some(log).filter(|log| !log.is_empty()), ..ServerHealth::new(ServerState::Failed, error) };

    // Failing to keep it costs only the CLI's report.
    let _ = keep(plugins, &failure.server, &health);
    let retries = if failure.ran_ms >= STABLE_MS { 0 } else { failure.retries };
    let retry_in_ms = (can_pass && retries < MAX_RETRIES).then(|| (500 << retries).min(30_000));
    Ok(ServerVerdict { health, retry_in_ms, retries: retries + 1 })
}

fn keep(plugins: &mut Plugins, name: &str, health: &ServerHealth) -> Result<()> {
    let packages = plugins.packages()?;
    let Some((listed, _)) = servers_in_use(&packages).into_iter().find(|(_, server)| server.name == name) else {
        return Ok(());
    };
    plugins.env.store.update(FILE, plugins.env.now(), |failures: &mut Failures| {
        failures
            .servers
            .insert(name.into(), Kept { checksum: listed.approved_checksum().into(), health: health.clone() });
        Ok(())
    })
}

/// Forgets the failures of servers that are connected or gone.
pub fn forget(plugins: &Plugins, names: &[String]) -> Result<()> {
    if !kept(plugins).keys().any(|name| names.contains(name)) {
        return Ok(());
    }
    plugins.env.store.update(FILE, plugins.env.now(), |failures: &mut Failures| {
        failures.servers.retain(|name, _| !names.contains(name));
        Ok(())
    })
}

fn kept(plugins: &Plugins) -> HashMap<String, Kept> {
    let Ok(Loaded::Found(Failures { servers })) = plugins.env.store.load(FILE) else { return HashMap::new() };
    servers
}

/// What is known without running them: the servers in use that lack a key, or that failed when a DSH last ran them.
pub fn at_rest(plugins: &Plugins, packages: &[Listed]) -> Vec<(String, ServerHealth)> {
    let (mut kept, mut health) = (kept(plugins), Vec::new());
    for (listed, server) in servers_in_use(packages).into_iter().filter(|_| plugins.settings.get().mcp_enabled) {
        let waiting = plugins.missing_keys(listed, server).map(|why| ServerHealth::new(ServerState::Waiting, why));
        let invalid = || plugins.keys.as_ref().and(plugins.config(listed, server).err());
        let last = kept.remove(&server.name).filter(|kept| kept.checksum == listed.approved_checksum());
        let known = waiting.or_else(|| Some(ServerHealth::new(ServerState::Failed, invalid()?)));
        health.extend(known.or(last.map(|kept| kept.health)).map(|known| (server.name.clone(), known)));
    }
    health
}

/// The user's keys, and what a package sets under a secret's name. Longest first, as one may hold another.
fn secrets(plugins: &Plugins, config: &Value) -> Vec<String> {
    let set = ["env", "headers"].into_iter().filter_map(|field| config[field].as_object()).flatten();
    let set = set.filter(|(name, _)| names_a_secret(name)).filter_map(|(_, value)| value.as_str());
    let values = plugins.keys.iter().flatten().map(|(_, value)| value.as_str()).chain(set);
    // A header's value is often printed without its scheme, and a URL's part encoded.
    let forms = |value: &str| {
        let encoded: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
        [value.to_string(), value.rsplit(' ').next().unwrap_or_default().into(), encoded]
    };
    let mut secrets: Vec<String> = values.flat_map(forms).filter(|secret| secret.len() >= 4).collect();
    secrets.sort_by_key(|secret| usize::MAX - secret.len());
    secrets
}

fn without_colours(line: &str) -> String {
    let mut parts = line.split("\u{1B}[");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| text + part.split_once(|c: char| c.is_ascii_alphabetic()).unwrap_or_default().1)
}

/// One line, without `secrets`, logins in addresses, and what follows the name of a secret.
fn redact(line: &str, secrets: &[String]) -> String {
    let line = secrets.iter().fold(line.to_string(), |line, secret| line.replace(secret, HIDDEN));
    let mut before = "";
    let pieces = line.split_inclusive([' ', '=', ':', ',', '&', '?', '"', '\'', '@', '/']).map(|piece| {
        let word = piece.trim_end_matches([' ', '=', ':', ',', '&', '?', '"', '\'', '@', '/']);
        let is_value = word.contains(|c: char| c.is_ascii_digit()) || word.len() >= 16 || before.ends_with('=');
        let name = before.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let is_named = names_a_secret(name) || ["bearer", "basic"].contains(&name.to_ascii_lowercase().as_str());
        let is_login = piece.ends_with('@') && before.ends_with(':');
        let is_secret =
            !word.is_empty() && !names_a_secret(word) && (is_named && is_value && word.len() >= 4 || is_login);
        if !word.is_empty() {
            before = piece;
        }
        if is_secret { format!("{HIDDEN}{}", &piece[word.len()..]) } else { piece.into() }
    });
    shown(&pieces.collect::<String>(), 300)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hides_secrets_and_keeps_the_rest_of_a_log() {
        for (line, expected) in [
            ("bad login opensesame!", "bad login (hidden)!"),
            ("GET /v1?api_key=abcdef&page=2", "GET /v1?api_key=(hidden)&page=2"),
            (r#"{"token": "t0ps3cret", "port": 8080}"#, r#"{"token": "(hidden)", "port": 8080}"#),
            ("Authorization: Bearer eyJhbGciOi.J9", "Authorization: Bearer (hidden)"),
            ("postgres://app:letmein@db:5432/x", "postgres://app:(hidden)@db:5432/x"),
            ("\u{1B}[31mError\u{1B}[0m: API_KEY is not set", "Error: API_KEY is not set"),
            ("Missing token: please set GITHUB_TOKEN", "Missing token: please set GITHUB_TOKEN"),
        ] {
            assert_eq!(redact(&without_colours(line), &["opensesame".into()]), expected);
        }
    }
}
