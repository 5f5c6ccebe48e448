//! Which addresses are this machine, its networks, or public.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use url::{Host, Url};

/// Where an IP address leads, after IANA's registries of special-purpose addresses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Public,
    /// This machine, or a network that it may be on.
    Private,
    /// 198.18.0.0/15. Proxy apps answer every name from it, and carry those connections themselves.
    ProxyApp,
    /// No site has it. A resolver that blocks a name answers with such an address, as `0.0.0.0`.
    Reserved,
}

pub fn scope(address: IpAddr) -> Scope {
    match address.to_canonical() {
        IpAddr::V4(address) => scope_v4(address),
        IpAddr::V6(address) => scope_v6(address),
    }
}

fn scope_v4(address: Ipv4Addr) -> Scope {
    match address.octets() {
        [10 | 127, ..] | [100, 64..=127, ..] | [169, 254, ..] | [172, 16..=31, ..] | [192, 168, ..] => Scope::Private,
        [192, 0, 0, _] => Scope::Private,
        [198, 18 | 19, ..] => Scope::ProxyApp,
        [0 | 224.., ..] | [192, 88, 99, _] => Scope::Reserved,
        _ if address.is_documentation() => Scope::Reserved,
        _ => Scope::Public,
    }
}

fn scope_v6(address: Ipv6Addr) -> Scope {
    match address.segments() {
        // NAT64: the last four bytes are the real destination.
        [0x64, 0xff9b, 0, 0, 0, 0, ..] => scope_v4(Ipv4Addr::from_bits(address.to_bits() as u32)),
        [0, 0, 0, 0, 0, 0, 0, 1] | [0x64, 0xff9b, 1, ..] | [0xfc00..=0xfdff | 0xfe80..=0xfeff, ..] => Scope::Private,
        // Teredo and other protocols, documentation, and 6to4.
        [0x2001, 0..=0x1ff | 0xdb8, ..] | [0x3fff, 0..=0xfff, ..] | [0x2002, ..] => Scope::Reserved,
        [0x2000..=0x3fff, ..] => Scope::Public,
        _ => Scope::Reserved,
    }
}

pub fn is_public(address: IpAddr) -> bool {
    scope(address) == Scope::Public
}

/// The host of `url`, if it is written as an IP address.
pub fn ip_of(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(address) => Some(address.into()),
        Host::Ipv6(address) => Some(address.to_canonical()),
        // Under a scheme that the parser does not know, an IPv4 address stays text.
        Host::Domain(name) => name.parse().ok(),
    }
}

pub fn is_loopback_ip(address: IpAddr) -> bool {
    address.to_canonical().is_loopback()
}

/// Whether `url` is certain to be this machine. A name below `localhost` is not: some systems ask the network for it.
pub fn is_loopback(url: &Url) -> bool {
    ip_of(url).is_some_and(is_loopback_ip) || url.host_str().is_some_and(|name| name.eq_ignore_ascii_case("localhost"))
}

/// Endings that only a private network knows.
const PRIVATE_ENDINGS: [&str; 9] =
    [".local", ".localhost", ".localdomain", ".internal", ".intranet", ".lan", ".corp", ".home", ".home.arpa"];

/// Whether the host is known not to be public without a look-up: by its IP address, or a name such as `nas` or `printer.local`.
pub fn is_private_host(url: &Url) -> bool {
    if let Some(address) = ip_of(url) {
        return !is_public(address);
    }
    let name = url.host_str().unwrap_or_default().trim_end_matches('.');
    !name.contains('.') || PRIVATE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_where_an_address_leads() {
        for (expected, addresses) in [
            (Scope::Public, "1.1.1.1 100.128.0.1 172.32.0.1 198.20.0.1 223.5.5.5 2001:200::1 240e::1 64:ff9b::101:101"),
            (Scope::Private, "127.9.9.9 10.0.0.7 172.31.0.1 192.168.0.1 169.254.0.9 100.64.0.1 192.0.0.8"),
            (Scope::Private, "::1 fd00::1 fe80::1 fec0::1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1"),
            (Scope::ProxyApp, "198.18.0.5 198.19.255.255"),
            (Scope::Reserved, "0.0.0.0 203.0.113.1 224.0.0.1 243.185.187.39 255.255.255.255"),
            (Scope::Reserved, ":: ::7f00:1 2001::1f0d:5f22 2001:db8::1 2002:7f00:1:: ff02::1"),
        ] {
            for address in addresses.split(' ') {
                assert_eq!(scope(address.parse().unwrap()), expected, "{address}");
            }
        }
    }

    #[test]
    fn knows_a_host_under_any_spelling() {
        let judged = |host: &str| {
            let url = Url::parse(&format!("http://{host}/")).unwrap();
            (is_loopback(&url), is_private_host(&url))
        };
        for host in ["LocalHost", "127.0.0.1", "2130706433", "0x7f.1", "[::1]", "[::ffff:127.0.0.1]"] {
            assert_eq!(judged(host), (true, true), "{host}");
        }
        for host in ["0", "198.18.0.5", "nas", "nas.", "Printer.LOCAL.", "app.localhost"] {
            assert_eq!(judged(host), (false, true), "{host}");
        }
        for host in ["localhost.example", "127.0.0.1.example", "plan.example", "1.1.1.1"] {
            assert_eq!(judged(host), (false, false), "{host}");
        }
        assert!(is_loopback(&Url::parse("authority://127.0.0.1:80").unwrap()));
    }
}
