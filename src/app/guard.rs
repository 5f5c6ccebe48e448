//! Keeps other web pages and other machines away from our routes, on hosts that do not do it for us.

use serde::Deserialize;
use ts_rs::TS;
use url::Url;

use super::messages;
use crate::base::address::{is_loopback, is_loopback_ip};
use crate::base::error::{Error, Result};

const DESKTOP_ORIGIN: &str = "dsh-app://app";

/// A request's `Host`, `Origin` and `Sec-Fetch-Site`, and the names that DSH was told to trust.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Caller {
    host: Option<String>,
    origin: Option<String>,
    fetch_site: Option<String>,
    /// The socket's remote address.
    address: Option<String>,
    trusted_hosts: Vec<String>,
}

/// Parsed under a scheme without a default port, so that a written `:80` is kept.
fn authority(text: &str) -> Option<Url> {
    Url::parse(&format!("authority://{}", text.to_ascii_lowercase()))
        .ok()
        .filter(|url| url.username().is_empty() && url.path().is_empty() && url.has_host())
}

fn is_loopback_address(address: &str) -> bool {
    address.parse().is_ok_and(is_loopback_ip)
}

pub fn check(caller: &Caller, local_only: bool) -> Result<()> {
    let refuse = |why| Err(Error::new(403, "FORBIDDEN", why));
    let Some(host) = caller.host.as_deref().and_then(authority) else {
        return refuse(messages::no_host());
    };
    let trusted =
        caller.trusted_hosts.iter().filter_map(|entry| authority(entry)).any(|entry| {
            entry.host() == host.host() && entry.port().is_none_or(|port| host.port().unwrap_or(80) == port)
        });
    if !is_loopback(&host) && !trusted {
        return refuse(messages::untrusted_host());
    }
    if local_only && !(is_loopback(&host) && caller.address.as_deref().is_some_and(is_loopback_address)) {
        return refuse(messages::local_only());
    }
    let ours = |origin: &str| {
        let rest = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        rest.and_then(authority).is_some_and(|origin| origin == host)
    };
    match caller.origin.as_deref() {
        Some(DESKTOP_ORIGIN) => Ok(()),
        Some(origin) if !ours(origin) => refuse(messages::other_origin()),
        _ if caller.fetch_site.as_deref() == Some("cross-site") => refuse(messages::other_site()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(host: &str, origin: Option<&str>, local_only: bool) -> bool {
        let caller = Caller {
            host: Some(host.into()),
            origin: origin.map(Into::into),
            fetch_site: None,
            address: Some("::ffff:127.0.0.1".into()),
            trusted_hosts: vec!["nas.example".into(), "box.example:8080".into()],
        };
        check(&caller, local_only).is_ok()
    }

    #[test]
    fn admits_our_own_page_the_desktop_app_and_programs() {
        assert!(allowed("127.0.0.1:3000", None, true));
        assert!(allowed("LocalHost:3000", Some("http://localhost:3000"), true));
        assert!(allowed("[::1]:3000", Some(DESKTOP_ORIGIN), true));
    }

    #[test]
    fn refuses_other_origins_and_rebound_names() {
        for origin in ["null", "http://evil.example", "http://127.0.0.1:3001", "http://127.0.0.1:3000.evil.example"] {
            assert!(!allowed("127.0.0.1:3000", Some(origin), false), "{origin}");
        }
        for host in ["evil.example", "127.0.0.1.evil.example", "evil.example@127.0.0.1", "box.example:9", ""] {
            assert!(!allowed(host, None, false), "{host}");
        }
    }

    #[test]
    fn trusted_hosts_may_read_but_not_change_settings() {
        assert!(allowed("nas.example:3000", Some("https://nas.example:3000"), false));
        assert!(allowed("box.example:8080", None, false));
        assert!(!allowed("nas.example:3000", None, true));
    }
}
