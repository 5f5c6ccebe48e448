//! Which servers are in use, under which names their tools reach the model, and where they may send us.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::messages;
use crate::base::address::is_loopback;
use crate::base::error::{Error, Result};
use crate::base::fs::sha256;
use crate::base::request::redirect::{Downgrade, Hop};
use crate::plugins::package::mcp;
use crate::plugins::package::problem::shown;
use crate::plugins::package::server::Server;
use crate::plugins::store::listed::Listed;

/// The limits of DSH's own client.
const MAX_TOOL_NAME: usize = 64;
const MAX_INSTRUCTION_BYTES: usize = 32 << 10;
const HASH_DIGITS: usize = 12;

pub struct InUse<'a> {
    /// Its name in DSH, followed by `@` and its package's id if a server of another project has that name too.
    pub key: String,
    pub listed: &'a Listed,
    pub server: &'a Server,
}

/// Of the servers that are on, the first of each name that a session would get.
pub fn in_use(packages: &[Listed]) -> Vec<InUse<'_>> {
    let (mut names, mut scoped, mut found) = (HashSet::new(), HashSet::new(), Vec::new());
    for listed in packages {
        for server in listed.servers_on() {
            let name = server.name.as_str();
            if !scoped.contains(&(name, None)) && scoped.insert((name, listed.store.scope.as_deref())) {
                let key = if names.insert(name) { name.into() } else { format!("{name}@{}", listed.id) };
                found.push(InUse { key, listed, server });
            }
        }
    }
    found
}

/// What a server has said of itself.
#[derive(Deserialize, TS)]
pub struct ServerListing {
    /// Its name in DSH.
    server: String,
    tools: Vec<String>,
    instructions: String,
}

#[derive(Serialize, TS)]
pub struct ServerOffer {
    /// For each tool, the name that the model calls it by; `null` for one that was listed before.
    names: Vec<Option<String>>,
    /// A section of the system prompt, or empty.
    instructions: String,
}

pub fn offer(ServerListing { server, tools, instructions }: ServerListing) -> ServerOffer {
    let mut seen = HashSet::new();
    let names = tools.iter().map(|tool| Some(tool_name(&server, tool)).filter(|name| seen.insert(name.clone())));
    let text = instructions.trim_end();
    let kept = &text[..text.floor_char_boundary(MAX_INSTRUCTION_BYTES)];
    let note = if kept.len() < text.len() { "\n\n(The rest of these instructions was cut.)" } else { "" };
    let instructions =
        if kept.is_empty() { String::new() } else { format!("### MCP server: {server}\n\n{kept}{note}") };
    ServerOffer { names: names.collect(), instructions }
}

/// The name that DSH's own client gives, so that it is the same for a row, and saved permissions keep matching.
fn tool_name(server: &str, tool: &str) -> String {
    let whole = format!("mcp__{server}__{tool}");
    // By UTF-16 units, as DSH counts them.
    let allowed = |unit| u8::try_from(unit).ok().filter(|byte| byte.is_ascii_alphanumeric() || *byte == b'-');
    let mut name: String = whole.encode_utf16().map(|unit| allowed(unit).map_or('_', char::from)).collect();
    if name != whole || name.len() > MAX_TOOL_NAME {
        name.truncate(MAX_TOOL_NAME - HASH_DIGITS - 1);
        name = format!("{name}_{}", &sha256(format!("{server}\0{tool}").as_bytes())[..HASH_DIGITS]);
    }
    name
}

/// An address that a server has named, in a redirect or for its sign-in.
#[derive(Deserialize, TS)]
pub struct OnwardUrl {
    server: String,
    url: String,
}

/// It must meet the rules for a server's own URL, and a server elsewhere must not lead us, or the browser, to this machine.
pub fn check_onward_url(OnwardUrl { server, url }: OnwardUrl) -> Result<()> {
    let is_local = |text: &str| Url::parse(text).is_ok_and(|url| is_loopback(&url));
    let is_allowed = Url::parse(&url).is_ok_and(|parsed| mcp::check_url(parsed.as_str()).is_ok());
    if is_allowed && (is_local(&server) || !is_local(&url)) {
        return Ok(());
    }
    let place = shown(url.split('?').next().unwrap_or_default(), 200);
    Err(Error::new(502, "UNSAFE_URL", messages::unsafe_url(place)))
}

/// Where to send a request again, if `server` has moved to another origin. The SDK follows redirects within one.
pub fn redirect((server, hop): (String, Hop)) -> Result<Option<String>> {
    let next = hop.next(Downgrade::Refused).map_err(|why| Error::new(502, "UNSAFE_URL", why.message()))?;
    let origin = |text: &str| Url::parse(text).map(|url| url.origin());
    let Some(url) = next.filter(|url| origin(url) != origin(&server)) else { return Ok(None) };
    check_onward_url(OnwardUrl { server, url: url.clone() })?;
    Ok(Some(url))
}
