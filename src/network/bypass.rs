//! Which addresses go around a proxy: `NO_PROXY`, and the exceptions of Windows and macOS.

use std::net::IpAddr;

use ipnet::IpNet;
use url::{Host, Url};

fn address_of(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(address) => Some(address.into()),
        Host::Ipv6(address) => Some(address.to_canonical()),
        Host::Domain(_) => None,
    }
}

/// As in DSH, this machine is never reached through a proxy.
pub fn is_loopback(url: &Url) -> bool {
    address_of(url).is_some_and(|address| address.is_loopback()) || bypasses(["localhost"], url)
}

/// An entry is a host with those below it, perhaps with a port; a range; a pattern that starts or ends with `*`; or `<local>`.
pub fn bypasses<'a>(entries: impl IntoIterator<Item = &'a str>, url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']', '.']);
    entries.into_iter().map(|entry| entry.trim().to_ascii_lowercase()).filter(|entry| !entry.is_empty()).any(|entry| {
        if let Ok(range) = entry.parse::<IpNet>().or_else(|_| entry.parse::<IpAddr>().map(IpNet::from)) {
            return address_of(url).is_some_and(|address| range.contains(&address));
        }
        let (name, port) = match entry.rsplit_once(':').and_then(|(name, port)| Some((name, port.parse().ok()?))) {
            Some((name, port)) => (name, Some(port)),
            None => (&*entry, None),
        };
        let name = name.trim_start_matches("*.").trim_matches(['[', ']', '.']);
        let matches = match (name.strip_prefix('*'), name.strip_suffix('*')) {
            _ if name == "<local>" => !host.contains(['.', ':']),
            (Some(end), _) => host.ends_with(end),
            (_, Some(start)) => host.starts_with(start),
            _ => host.strip_suffix(name).is_some_and(|before| before.is_empty() || before.ends_with('.')),
        };
        matches && port.is_none_or(|port| url.port_or_known_default() == Some(port))
    })
}
