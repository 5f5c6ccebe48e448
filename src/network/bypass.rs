//! Which addresses go around a proxy: `NO_PROXY`, and the exceptions of Windows and macOS.

use std::net::IpAddr;

use ipnet::IpNet;
use url::{Host, Url};

use crate::base::address::ip_of;
use crate::base::text::wildcard;

pub fn bypasses<'a>(entries: impl IntoIterator<Item = &'a str>, url: &Url) -> bool {
    entries.into_iter().any(|entry| matches(&entry.trim().to_lowercase(), url))
}

/// An entry is an address range or a pattern of hosts, perhaps with a scheme before it and a port after it.
fn matches(entry: &str, url: &Url) -> bool {
    let (scheme, entry) = entry.split_once("://").unwrap_or((url.scheme(), entry));
    let entry = entry.trim_end_matches('/');
    if scheme != url.scheme() {
        return false;
    }
    if let Some(range) = range(entry) {
        return ip_of(url).is_some_and(|address| range.contains(&address));
    }
    match entry.rsplit_once(':').and_then(|(hosts, port)| Some((hosts, port.parse().ok()?))) {
        Some((hosts, port)) => url.port_or_known_default() == Some(port) && matches_host(hosts, url),
        None => matches_host(entry, url),
    }
}

/// macOS leaves out the zeros at the end, as in `169.254/16`.
fn range(entry: &str) -> Option<IpNet> {
    let Some((start, length)) = entry.split_once('/') else { return entry.parse::<IpAddr>().ok().map(Into::into) };
    let start = (0..4).find_map(|zeros| format!("{start}{}", ".0".repeat(zeros)).parse().ok())?;
    IpNet::new(start, length.parse().ok()?).ok()
}

/// A host with those below it, a pattern with `*`, or `<local>` for names of one word.
fn matches_host(pattern: &str, url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let pattern = pattern.trim_start_matches("*.").trim_matches('.');
    if pattern == "<local>" {
        return !host.contains(['.', ':']);
    }
    if pattern.contains('*') {
        // Anyone can register a name that begins with `192.168.`.
        let is_numeric = pattern.contains('.') && pattern.chars().all(|c| matches!(c, '0'..='9' | '.' | '*'));
        return wildcard(pattern, host) && (!is_numeric || ip_of(url).is_some());
    }
    let Ok(name) = Host::parse(pattern) else { return false };
    host.strip_suffix(&name.to_string()).is_some_and(|before| before.is_empty() || before.ends_with('.'))
}
