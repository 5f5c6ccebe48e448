//! Keeps requests for addresses that others chose away from this machine and its networks.

use std::net::IpAddr;

use serde::Deserialize;
use ts_rs::TS;
use url::Url;

use super::messages;
use crate::base::address::{Scope, ip_of, is_private_host, scope};
use crate::base::error::{Error, Result};

fn not_public(host: &str) -> Error {
    Error::new(502, "PRIVATE_ADDRESS", messages::not_public(host))
}

/// Refuses a host that is private as it is written. Otherwise says whether only a look-up can tell.
pub fn needs_lookup(url: &Url, allow_hosts: &[String]) -> Result<bool> {
    let host = url.host_str().unwrap_or_default();
    if allow_hosts.iter().any(|allowed| allowed == host) {
        Ok(false)
    } else if is_private_host(url) {
        Err(not_public(host))
    } else {
        Ok(ip_of(url).is_none())
    }
}

/// What this machine's resolver says of a name.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DnsAnswers {
    host: String,
    addresses: Vec<String>,
    /// A proxy will resolve the name again, and connect.
    is_proxied: bool,
}

/// Refuses the name, or gives those of its addresses that a direct connection may use.
pub fn screen(DnsAnswers { host, addresses, is_proxied }: DnsAnswers) -> Result<Vec<String>> {
    // Only a link-local address has a zone, as in `fe80::1%eth0`, which does not parse.
    let scope_of = |address: &String| address.parse::<IpAddr>().map_or(Scope::Private, scope);
    // Beside its IPv4 stand-in, a proxy app may give an IPv6 one from the private range.
    let has_stand_in = addresses.iter().any(|address| scope_of(address) == Scope::ProxyApp);
    let is_private =
        |address: &String| scope_of(address) == Scope::Private && !(has_stand_in && address.starts_with(['f', 'F']));
    let has_private = addresses.iter().any(is_private);
    let is_usable = |address: &&String| matches!(scope_of(address), Scope::Public | Scope::ProxyApp);
    let usable: Vec<String> = addresses.iter().filter(is_usable).cloned().collect();
    match addresses.first() {
        _ if has_private && (is_proxied || usable.is_empty()) => Err(not_public(&host)),
        Some(forged) if usable.is_empty() && !is_proxied => {
            Err(Error::new(502, "BLOCKED_NAME", messages::blocked_name(host, forged)))
        }
        _ => Ok(usable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screened(addresses: &str, is_proxied: bool) -> Result<String, &'static str> {
        let addresses = addresses.split_whitespace().map(Into::into).collect();
        let usable = screen(DnsAnswers { host: "page.example".into(), addresses, is_proxied });
        usable.map(|usable| usable.join(" ")).map_err(|error| error.code)
    }

    #[test]
    fn a_direct_connection_gets_only_public_addresses() {
        assert_eq!(screened("10.0.0.7 1.1.1.1 0.0.0.0", false).unwrap(), "1.1.1.1");
        assert_eq!(screened("fc00::5 198.18.0.5", false).unwrap(), "198.18.0.5");
        assert_eq!(screened("127.0.0.1 fe80::1%eth0", false), Err("PRIVATE_ADDRESS"));
        assert_eq!(screened("0.0.0.0 ::", false), Err("BLOCKED_NAME"));
    }

    #[test]
    fn behind_a_proxy_only_a_private_answer_refuses_a_name() {
        for forged in ["", "0.0.0.0 ::", "2001::1f0d:5f22 31.13.95.34", "243.185.187.39", "198.18.0.5 fc00::5"] {
            assert!(screened(forged, true).is_ok(), "{forged}");
        }
        for private in ["10.0.0.7", "1.1.1.1 ::1", "fd00::1", "64:ff9b::a00:1", "198.18.0.5 127.0.0.1"] {
            assert_eq!(screened(private, true), Err("PRIVATE_ADDRESS"), "{private}");
        }
    }
}
