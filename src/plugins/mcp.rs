//! `mcp.json` (section 7.2 of the specification), as far as it can be judged without the disk.

use std::collections::HashSet;

use serde_json::Value;
use url::{Host, Url};

use super::problem::{
    Effect, Fault, Fields, Problem, check_schema, closed, json_object, optional_text, required_text, text_list,
    text_map,
};
use crate::base::yaml::JS_EXPR;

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

/// A server as the package wrote it, with no placeholder expanded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Transport {
    Stdio { command: String, args: Vec<String>, env: Vec<(String, String)>, cwd: Option<String> },
    Http { url: String, headers: Vec<(String, String)> },
}

/// The valid servers, by their names in the file. `problems` gets the rest, and the warnings.
pub fn parse(bytes: &[u8], problems: &mut Vec<Problem>) -> Vec<(String, Transport)> {
    let entries = entries(bytes).map_err(|fault| problems.push(fault.costs(Effect::Skipped, FILE))).unwrap_or_default();
    let mut servers = Vec::new();
    for (key, entry) in entries {
        match server(&entry) {
            Ok(mut transport) => {
                problems.extend(review(&mut transport).into_iter().map(|fault| about(&key, fault, Effect::Warning)));
                servers.push((key, transport));
            }
            Err(fault) => problems.push(about(&key, fault, Effect::Skipped)),
        }
    }
    if servers.len() > MANY_SERVERS {
        let message = format!("has {} servers; the tools of each one take room in every request", servers.len());
        problems.push(Fault::new("mcpServers", message).costs(Effect::Warning, FILE));
    }
    servers
}

/// A fault in the entry of the server `key`.
pub fn about(key: &str, fault: Fault, effect: Effect) -> Problem {
    fault.under(key).under("mcpServers").costs(effect, FILE)
}

fn entries(bytes: &[u8]) -> Result<Fields, Fault> {
    let mut fields = json_object(bytes)?;
    check_schema(&fields, "mcp.schema.json")?;
    closed(&fields, &["$schema", "mcpServers"])?;
    match fields.remove("mcpServers") {
        Some(Value::Object(entries)) if entries.len() <= MAX_SERVERS => Ok(entries),
        Some(Value::Object(_)) => Err(Fault::new("mcpServers", format!("has more than {MAX_SERVERS} servers"))),
        _ => Err(Fault::new("mcpServers", "is required, and must be an object")),
    }
}

fn server(entry: &Value) -> Result<Transport, Fault> {
    let fields = entry.as_object().ok_or_else(|| Fault::of_file("must be an object"))?;
    match required_text(fields, "type")? {
        "stdio" => stdio(fields),
        "streamable-http" => http(fields),
        "sse" => Err(Fault::new("type", "DSH does not support the `sse` transport")),
        other => Err(Fault::new("type", format!("must be stdio or streamable-http, not {other:?}"))),
    }
}

fn stdio(fields: &Fields) -> Result<Transport, Fault> {
    closed(fields, &["type", "command", "args", "env", "cwd"])?;
    let command = required_text(fields, "command")?;
    let is_bare =
        !command.contains(|c: char| c.is_whitespace() || "/\\:;|&<>`".contains(c)) && !matches!(command, "." | "..");
    if !(is_bare || command.starts_with("./")) || command.contains(char::is_control) {
        let rule = "one program, by its bare name or by a path that starts with `./`, with its arguments in `args`";
        return Err(Fault::new("command", format!("must be {rule}; found {command:?}")));
    }
    let args = text_list(fields, "args")?;
    if args.iter().any(|arg| arg.contains('\0')) {
        return Err(Fault::new("args", "must not hold a NUL character"));
    }
    let env = pairs(fields, "env", |name, value| match name {
        "PLUGIN_ROOT" | "PLUGIN_DATA" => Some("is reserved: the client sets it"),
        _ if name.contains(['=', '\0']) => Some("is not a valid name for a variable"),
        _ => value.contains('\0').then_some("must not hold a NUL character"),
    })?;
    let cwd = optional_text(fields, "cwd")?;
    if cwd.is_some_and(|cwd| !cwd.starts_with("./") && after(cwd, ROOT).or(after(cwd, DATA)).is_none()) {
        return Err(Fault::new("cwd", format!("must start with ./, {ROOT} or {DATA}")));
    }
    Ok(Transport::Stdio { command: command.into(), args, env, cwd: cwd.map(Into::into) })
}

/// The rest of a path that is `placeholder` or starts in it.
pub fn after<'a>(path: &'a str, placeholder: &str) -> Option<&'a str> {
    path.strip_prefix(placeholder).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn http(fields: &Fields) -> Result<Transport, Fault> {
    closed(fields, &["type", "url", "headers"])?;
    let url = required_text(fields, "url")?;
    check_url(url).map_err(|why| Fault::new("url", why))?;
    let mut seen = HashSet::new();
    let headers = pairs(fields, "headers", |name, value| {
        if !name.chars().all(|c| c.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(c)) {
            Some("is not a valid header name")
        } else if !value.chars().all(|c| matches!(c, '\t' | ' '..='~' | '\u{80}'..='\u{FF}')) {
            Some("holds a character that a header cannot carry")
        } else {
            (!seen.insert(name.to_ascii_lowercase())).then_some("is given twice, in different letter case")
        }
    })?;
    Ok(Transport::Http { url: url.into(), headers })
}

/// An object of strings, each of which `objection` has seen.
fn pairs(
    fields: &Fields,
    field: &str,
    mut objection: impl FnMut(&str, &str) -> Option<&'static str>,
) -> Result<Vec<(String, String)>, Fault> {
    let pairs = text_map(fields, field)?;
    for (name, value) in &pairs {
        let why = match name.as_str() {
            JS_EXPR => Some("is a name that DSH would run as code"),
            _ if !(1..=MAX_NAME_BYTES).contains(&name.len()) => Some("has a name that is empty or over 128 bytes"),
            _ => objection(name, value),
        };
        if let Some(why) = why {
            return Err(Fault::new(name, why).under(field));
        }
    }
    Ok(pairs)
}

fn check_url(text: &str) -> Result<(), &'static str> {
    const FORM: &str = "must be an absolute http or https URL";
    let url = Url::parse(text).map_err(|_| FORM)?;
    // The parser forgives much that would make the text mislead whoever approves it.
    let authority = text.get(url.scheme().len()..).and_then(|rest| rest.strip_prefix("://")?.split(['/', '?']).next());
    let is_odd = text.contains(|c: char| c.is_whitespace() || c.is_control() || c == '\\');
    let is_loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    match (url.scheme(), authority.unwrap_or_default()) {
        (scheme, authority) if is_odd || authority.is_empty() || !matches!(scheme, "http" | "https") => Err(FORM),
        _ if url.fragment().is_some() => Err("must not have a #fragment"),
        (_, authority) if authority.contains('@') => Err("must not hold a user name or a password"),
        ("http", _) if !is_loopback => Err("must use https, unless the host is localhost or a loopback address"),
        _ => Ok(()),
    }
}

/// Whether a header or a variable with this name is likely to hold a secret.
pub fn names_a_secret(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let endings = ["auth", "authorization", "cookie", "credential", "key", "passwd", "password", "secret", "token"];
    name.split(['-', '_']).any(|word| endings.iter().any(|ending| word.trim_end_matches('s').ends_with(ending)))
}

/// The warnings about a valid server. Drops the headers that are not the package's to set.
fn review(transport: &mut Transport) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut texts: Vec<(String, String)> = Vec::new();
    match transport {
        Transport::Stdio { args, env, cwd, .. } => {
            let mut add = |field: String, text: &str| texts.push((field, text.replace(ROOT, "").replace(DATA, "")));
            args.iter().for_each(|arg| add("args".into(), arg));
            env.iter().for_each(|(name, value)| add(format!("env.{name}"), value));
            cwd.iter().for_each(|cwd| add("cwd".into(), cwd));
        }
        Transport::Http { url, headers } => {
            texts.push(("url".into(), url.clone()));
            headers.retain(|(name, value)| {
                let field = format!("headers.{name}");
                let is_own = OWN_HEADERS.contains(&name.to_ascii_lowercase().as_str());
                let scheme = value.trim_start().split_once(' ').map(|(scheme, _)| scheme.to_ascii_lowercase());
                if is_own {
                    faults.push(Fault::new(&field, "is set by the MCP client, so this value is not sent"));
                } else if names_a_secret(name) || matches!(scheme.as_deref(), Some("bearer" | "basic")) {
                    faults.push(Fault::new(&field, "looks like a credential, and anyone with the package can read it"));
                }
                texts.push((field, value.clone()));
                !is_own
            });
        }
    }
    for (field, text) in texts {
        if let Some((name, _)) = text.split_once("${").and_then(|(_, rest)| rest.split_once('}')) {
            faults
                .push(Fault::new(field, format!("${{{name}}} is not expanded here, so the server gets it as written")));
        }
    }
    faults
}
