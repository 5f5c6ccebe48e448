//! `mcp.json` (section 7.2 of the specification), as far as it can be judged without the disk.
//! Other layouts rewrite their entries into this form, and are then checked here too.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use url::Url;

use super::manifest::check_schema;
use super::problem::{Effect, Problem, json_object};
use crate::base::address::is_loopback;
use crate::base::fields::{Fault, Fields, closed, object, optional_text, required_text, text_list, text_map};
use crate::base::fs::is_absolute;
use crate::base::message::Message;
use crate::base::secrets::names_a_secret;
use crate::base::yaml::JS_EXPR;
use crate::plugins::messages;

pub const FILE: &str = "mcp.json";
pub const ROOT: &str = "${PLUGIN_ROOT}";
pub const DATA: &str = "${PLUGIN_DATA}";
const MANY_SERVERS: usize = 10;
const MAX_SERVERS: usize = 200;
const MAX_NAME_BYTES: usize = 128;

/// Headers that HTTP or MCP sets. The specification gives those precedence over a package's.
const OWN_HEADERS: [&str; 12] = [
    "accept",
    "connection",
    "content-length",
    "content-type",
    "expect",
    "host",
    "keep-alive",
    "last-event-id",
    "mcp-protocol-version",
    "mcp-session-id",
    "transfer-encoding",
    "upgrade",
];

/// How a server is reached, with no placeholder expanded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Transport {
    Stdio { command: String, args: Vec<String>, env: Vec<(String, String)>, cwd: Option<String> },
    Http { url: String, headers: Vec<(String, String)>, is_sse: bool, oauth: Option<Box<OAuth>> },
}

/// What another agent's package says of signing in to a server. Without it, all is learnt from the server.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct OAuth {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_secret: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callback_port: Option<u16>,
    /// Separated by spaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scopes: Option<String>,
    /// Of the authorization server's metadata.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metadata_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<String>,
}

impl OAuth {
    /// The fields that may name variables.
    pub fn texts(&mut self) -> [&mut Option<String>; 5] {
        [&mut self.client_id, &mut self.client_secret, &mut self.scopes, &mut self.metadata_url, &mut self.resource]
    }
}

/// A server's place in its package.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    pub file: String,
    /// Its name there.
    pub key: String,
    /// Its text may name variables, which the specification does not have.
    pub has_variables: bool,
}

impl Origin {
    pub fn problem(&self, effect: Effect, fault: Fault) -> Problem {
        Problem::new(effect, &self.file, fault.under(&self.key).under("mcpServers"))
    }
}

/// The valid servers of a standard package. `problems` gets the rest, and the warnings.
pub fn parse(bytes: &[u8], problems: &mut Vec<Problem>) -> Vec<(Origin, Transport)> {
    let entries = entries(bytes).map_err(|fault| problems.push(Problem::skipped(FILE, fault))).unwrap_or_default();
    let placed = |(key, entry)| (Origin { file: FILE.into(), key, has_variables: false }, entry);
    check_all(entries.into_iter().map(placed).collect(), problems)
}

pub fn check_all(entries: Vec<(Origin, Value)>, problems: &mut Vec<Problem>) -> Vec<(Origin, Transport)> {
    if let Some((origin, _)) = entries.get(MAX_SERVERS) {
        problems
            .push(Problem::skipped(&origin.file, Fault::new("mcpServers", messages::too_many_servers(MAX_SERVERS))));
        return Vec::new();
    }
    let mut servers = Vec::new();
    for (origin, entry) in entries {
        match server(&entry, origin.has_variables) {
            Ok(mut transport) => {
                let warnings = review(&mut transport, origin.has_variables);
                problems.extend(warnings.into_iter().map(|fault| origin.problem(Effect::Warning, fault)));
                servers.push((origin, transport));
            }
            Err(fault) => problems.push(origin.problem(Effect::Skipped, fault)),
        }
    }
    if let Some((origin, _)) = servers.get(MANY_SERVERS) {
        problems.push(Problem::warning(&origin.file, Fault::new("mcpServers", messages::many_servers(servers.len()))));
    }
    servers
}

fn entries(bytes: &[u8]) -> Result<Fields, Fault> {
    let mut fields = json_object(bytes)?;
    check_schema(&fields, "mcp.schema.json")?;
    closed(&fields, &["$schema", "mcpServers"])?;
    match fields.remove("mcpServers") {
        Some(Value::Object(entries)) => Ok(entries),
        _ => Err(Fault::new("mcpServers", messages::servers_missing())),
    }
}

fn server(entry: &Value, has_variables: bool) -> Result<Transport, Fault> {
    let fields = object(entry)?;
    match required_text(fields, "type")? {
        "stdio" => stdio(fields, has_variables),
        kind @ ("streamable-http" | "sse") => http(fields, kind == "sse", has_variables),
        other @ "ws" => Err(Fault::new("type", messages::unsupported_transport(other))),
        other => Err(Fault::new("type", messages::unknown_transport(format!("{other:?}")))),
    }
}

pub fn is_bare(command: &str) -> bool {
    !command.contains(|c: char| c.is_whitespace() || "/\\:;|&<>`".contains(c)) && !matches!(command, "." | "..")
}

fn stdio(fields: &Fields, has_variables: bool) -> Result<Transport, Fault> {
    closed(fields, &["type", "command", "args", "env", "cwd"])?;
    let command = required_text(fields, "command")?;
    // Other agents also run a program that is installed elsewhere, which is no more than a bare name does.
    let is_elsewhere = has_variables && (is_absolute(command) || command.starts_with("${")) && !command.contains("..");
    if !(is_bare(command) || command.starts_with("./") || is_elsewhere) || command.contains(char::is_control) {
        return Err(Fault::new("command", messages::bad_command(format!("{command:?}"))));
    }
    let args = text_list(fields, "args")?;
    if args.iter().any(|arg| arg.contains('\0')) {
        return Err(Fault::new("args", messages::holds_nul()));
    }
    let env = pairs(fields, "env", check_variable)?;
    let cwd = optional_text(fields, "cwd")?;
    if cwd.is_some_and(|cwd| !cwd.starts_with("./") && after(cwd, ROOT).or(after(cwd, DATA)).is_none()) {
        return Err(Fault::new("cwd", messages::bad_cwd(ROOT, DATA)));
    }
    Ok(Transport::Stdio { command: command.into(), args, env, cwd: cwd.map(Into::into) })
}

/// The rest of a path that is `placeholder` or starts in it.
pub fn after<'a>(path: &'a str, placeholder: &str) -> Option<&'a str> {
    path.strip_prefix(placeholder).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn http(fields: &Fields, is_sse: bool, has_variables: bool) -> Result<Transport, Fault> {
    closed(fields, if has_variables { &["type", "url", "headers", "oauth"] } else { &["type", "url", "headers"] })?;
    let url = required_text(fields, "url")?;
    // One with variables is checked once they have values.
    if !(has_variables && url.contains("${")) {
        check_url(url).map_err(|why| Fault::new("url", why))?;
    }
    let mut seen = HashSet::new();
    let headers = pairs(fields, "headers", |name, value| {
        check_header(name, value)?;
        if seen.insert(name.to_ascii_lowercase()) { Ok(()) } else { Err(messages::header_twice()) }
    })?;
    // It has the form that `vendor_servers` gave it.
    let oauth = fields.get("oauth").and_then(|oauth| serde_json::from_value(oauth.clone()).ok());
    Ok(Transport::Http { url: url.into(), headers, is_sse, oauth })
}

/// An object of strings, each of which has passed `check`.
fn pairs(
    fields: &Fields,
    field: &str,
    mut check: impl FnMut(&str, &str) -> Result<(), Message>,
) -> Result<Vec<(String, String)>, Fault> {
    let pairs = text_map(fields, field)?;
    for (name, value) in &pairs {
        check(name, value).map_err(|why| Fault::new(name, why).under(field))?;
    }
    Ok(pairs)
}

fn check_name(name: &str) -> Result<(), Message> {
    match name {
        JS_EXPR => Err(messages::name_is_code()),
        _ if !(1..=MAX_NAME_BYTES).contains(&name.len()) => Err(messages::name_length(MAX_NAME_BYTES)),
        _ => Ok(()),
    }
}

pub fn check_variable(name: &str, value: &str) -> Result<(), Message> {
    match name {
        "PLUGIN_ROOT" | "PLUGIN_DATA" => Err(messages::reserved_variable()),
        _ if name.contains(['=', '\0']) => Err(messages::bad_variable_name()),
        _ if value.contains('\0') => Err(messages::holds_nul()),
        _ => check_name(name),
    }
}

pub fn check_header(name: &str, value: &str) -> Result<(), Message> {
    if !name.chars().all(|c| c.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(c)) {
        Err(messages::bad_header_name())
    } else if !value.chars().all(|c| matches!(c, '\t' | ' '..='~' | '\u{80}'..='\u{FF}')) {
        Err(messages::bad_header_value())
    } else {
        check_name(name)
    }
}

pub fn is_own_header(name: &str) -> bool {
    OWN_HEADERS.contains(&name.to_ascii_lowercase().as_str())
}

pub fn check_url(text: &str) -> Result<(), Message> {
    let url = Url::parse(text).map_err(|_| messages::url_form())?;
    // The parser forgives much that would make the text mislead whoever approves it.
    let authority = text.get(url.scheme().len()..).and_then(|rest| rest.strip_prefix("://")?.split(['/', '?']).next());
    let is_odd = text.contains(|c: char| c.is_whitespace() || c.is_control() || c == '\\');
    Err(match (url.scheme(), authority.unwrap_or_default()) {
        (scheme, authority) if is_odd || authority.is_empty() || !matches!(scheme, "http" | "https") => {
            messages::url_form()
        }
        _ if url.fragment().is_some() => messages::url_fragment(),
        (_, authority) if authority.contains('@') => messages::url_login(),
        ("http", _) if !is_loopback(&url) => messages::url_not_https(),
        _ => return Ok(()),
    })
}

/// The warnings about a valid server. Drops the headers that are not the package's to set.
fn review(transport: &mut Transport, has_variables: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut texts: Vec<(String, String)> = Vec::new();
    match transport {
        Transport::Stdio { args, env, cwd, .. } => {
            let mut add = |field: String, text: &str| texts.push((field, text.replace(ROOT, "").replace(DATA, "")));
            args.iter().for_each(|arg| add("args".into(), arg));
            env.iter().for_each(|(name, value)| add(format!("env.{name}"), value));
            cwd.iter().for_each(|cwd| add("cwd".into(), cwd));
        }
        Transport::Http { url, headers, .. } => {
            texts.push(("url".into(), url.clone()));
            headers.retain(|(name, value)| {
                let field = format!("headers.{name}");
                let scheme = value.trim_start().split_once(' ').map(|(scheme, _)| scheme.to_ascii_lowercase());
                let is_secret = names_a_secret(name) || matches!(scheme.as_deref(), Some("bearer" | "basic"));
                if is_own_header(name) {
                    faults.push(Fault::new(&field, messages::own_header()));
                } else if is_secret && !(has_variables && value.contains("${")) {
                    faults.push(Fault::new(&field, messages::header_is_credential()));
                }
                texts.push((field, value.clone()));
                !is_own_header(name)
            });
        }
    }
    for (field, text) in texts.into_iter().filter(|_| !has_variables) {
        if let Some((name, _)) = text.split_once("${").and_then(|(_, rest)| rest.split_once('}')) {
            faults.push(Fault::new(field, messages::not_expanded(format!("${{{name}}}"))));
        }
    }
    faults
}
