use std::rc::Rc;

use serde_json::{Value, json};

use super::*;
use crate::app::App;
use crate::base::env::Place;
use crate::base::fs::MemoryFs;

fn network(proxy: &str, env: &[(&str, &str)]) -> Network {
    let env = env.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let place = Place { env, row_config: json!({ "network": { "proxy": proxy } }), ..Place::default() };
    App::new(Rc::new(MemoryFs::default()), place).network
}

/// The proxy's address, the kind of way, or the code of the refusal.
fn way(network: &Network, url: &str, clues: Value) -> String {
    let clues = serde_json::from_value(clues).unwrap();
    match network.plan(Destination { url: url.into(), clues, allow_hosts: None }).map(|plan| plan.way) {
        Ok(Way::Proxy { url, .. }) => url,
        Ok(other) => format!("{other:?}"),
        Err(error) => error.code.into(),
    }
}

const SITE: &str = "https://www.example.org/";

const WINDOWS: &str = "\r\nHKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings\r\n    \
    User Agent    REG_SZ    Mozilla/4.0\r\n    ProxyEnable    REG_DWORD    0x1\r\n    \
    ProxyServer    REG_SZ    127.0.0.1:7890\r\n    ProxyOverride    REG_SZ    192.168.*;*corp.example;<local>\r\n";

const MAC: &str = "<dictionary> {\n  ExceptionsList : <array> {\n    0 : 10.0.0.0/8\n    1 : *.corp.example\n  }\n  \
    HTTPEnable : 0\n  HTTPSEnable : 1\n  HTTPSPort : 6152\n  HTTPSProxy : 127.0.0.1\n  \
    SOCKSEnable : 1\n  SOCKSPort : 6153\n  SOCKSProxy : 127.0.0.1\n}\n";

#[test]
fn auto_takes_the_environment_then_its_file_then_the_system() {
    let clues = json!({ "dotenv": { "https_proxy": "file:2" }, "system": WINDOWS });
    assert_eq!(way(&network("auto", &[("https_proxy", "env:1")]), SITE, clues.clone()), "http://env:1");
    assert_eq!(way(&network("Auto", &[]), SITE, clues), "http://file:2");
    assert_eq!(way(&network("auto", &[]), SITE, json!({ "system": WINDOWS })), "http://127.0.0.1:7890");
    assert_eq!(way(&network("auto", &[]), SITE, json!({})), "Default");
    assert_eq!(way(&network("OFF", &[("HTTPS_PROXY", "env:1")]), SITE, json!({})), "Direct");
}

#[test]
fn reads_the_settings_of_windows_and_macos() {
    let through = |system: &str, url| way(&network("auto", &[]), url, json!({ "system": system }));
    for url in ["http://192.168.1.5/", "https://wiki.corp.example/", "http://nas/"] {
        assert_eq!(through(WINDOWS, url), "Default", "{url}");
    }
    assert_eq!(through(&WINDOWS.replace("0x1", "0x0"), SITE), "Default");
    let by_scheme = WINDOWS.replace("127.0.0.1:7890", "https=a:1;socks=b:2");
    assert_eq!([through(&by_scheme, SITE), through(&by_scheme, "http://x.example")], ["http://a:1", "socks5://b:2"]);
    assert_eq!(
        [through(MAC, SITE), through(MAC, "http://x.example")],
        ["http://127.0.0.1:6152", "socks5://127.0.0.1:6153"]
    );
    assert_eq!([through(MAC, "https://10.1.2.3"), through(MAC, "https://a.corp.example")], ["Default", "Default"]);
}

#[test]
fn honours_no_proxy_and_keeps_loopback_at_home() {
    let network = network("p:1", &[("NO_PROXY", ".corp.example, other.example:8443,fd00::/8")]);
    for (url, expected) in [
        ("https://corp.example/", "Direct"),
        ("https://a.b.CORP.example./", "Direct"),
        ("https://notcorp.example/", "http://p:1"),
        ("https://other.example:8443/", "Direct"),
        ("https://other.example/", "http://p:1"),
        ("http://[fd00::7]/", "Direct"),
        ("http://127.0.0.9:8/", "Default"),
        ("http://app.localhost/", "Default"),
    ] {
        assert_eq!(way(&network, url, json!({})), expected, "{url}");
    }
}

#[test]
fn never_goes_around_a_proxy_that_it_cannot_use() {
    assert_eq!(way(&network("auto", &[("ALL_PROXY", "socks4://p:1")]), SITE, json!({})), "PROXY");
    for bad in ["htp://p:1", "of", "http://me:secret@p:1", "http://p:1/proxy.pac"] {
        let network = network(bad, &[]);
        assert_eq!(way(&network, SITE, json!({})), "SETTINGS_UNREADABLE", "{bad}");
        assert!(!network.settings.usable().unwrap_err().to_string().contains("secret"));
    }
}

#[test]
fn a_login_is_a_key_and_goes_only_to_its_own_proxy() {
    let mut network = network("auto", &[]);
    let change = |proxy: &str| ProxyChange { proxy: proxy.into() };
    let login = login_change(&mut network, change("SOCKS5H://me:secret@p：9")).unwrap().unwrap().value;
    assert_eq!(save(&mut network, change("SOCKS5H://me:secret@p：9")).unwrap(), "socks5://p:9");
    assert_eq!(way(&network, SITE, json!({ "login": login })), "socks5://me:secret@p:9");
    assert!(login_change(&mut network, change("socks5://p:9")).unwrap().is_none());
    assert_eq!(login_change(&mut network, change("q:9")).unwrap().unwrap().value, None);
    save(&mut network, change("q:9")).unwrap();
    assert_eq!(way(&network, SITE, json!({ "login": login })), "http://q:9");
}

#[test]
fn takes_exceptions_as_each_system_writes_them() {
    for (entry, inside, outside) in [
        ("10.*.*.*", "https://10.1.2.3", "https://110.1.2.3"),
        ("192.168.*", "https://192.168.0.1", "https://192.168.site.example"),
        ("*corp*", "https://wiki.corp7.example", "https://wiki.example"),
        ("git.*.example:8443", "https://git.eu.example:8443", "https://git.eu.example"),
        ("HTTP://host.example/", "http://host.example", "https://host.example"),
        ("169.254/16", "http://169.254.0.9", "http://169.255.0.9"),
        ("10/8", "http://10.9.9.9", "http://11.0.0.1"),
        ("[fd00::7]:81", "http://[fd00::7]:81", "http://[fd00::7]"),
        ("例子.example", "http://www.例子.example", "http://example"),
    ] {
        let matches = |url: &str| bypasses([entry], &url.parse().unwrap());
        assert!(matches(inside) && !matches(outside), "{entry}");
    }
    assert!(bypasses(["*"], &SITE.parse().unwrap()) && bypasses(["*"], &"http://[fd00::7]".parse().unwrap()));
    assert!(!bypasses(["", ".", "<-loopback>", "http://"], &SITE.parse().unwrap()));
}

#[test]
fn reads_a_login_as_it_was_typed_and_as_it_was_stored() {
    for (typed, password) in [("50%off", "50%off"), ("100%", "100%"), ("a%ab", "a%ab"), ("p%40s s", "p@s s")] {
        let typed = Proxy::parse(&format!("socks5://li:{typed}@[::1]")).unwrap();
        let expected = json!({ "scheme": "socks5", "host": "::1", "port": 1080, "login": ["li", password] });
        assert_eq!(json!(typed.server()), expected);
        assert_eq!(json!(Proxy::parse(&typed.url()).unwrap().server()), expected);
    }
}

#[test]
fn looks_up_a_name_that_a_page_chose_unless_the_user_set_socks() {
    let is_screened = |network: Network, url: &str, system: &str| {
        let clues = ProxyClues { system: Some(system.into()), ..ProxyClues::default() };
        let destination = Destination { url: url.into(), clues, allow_hosts: Some(vec!["nas".into()]) };
        network.plan(destination).map(|plan| plan.is_screened).map_err(|error| error.code)
    };
    assert_eq!(is_screened(network("off", &[]), SITE, ""), Ok(true));
    assert_eq!(is_screened(network("p:1", &[]), SITE, ""), Ok(true));
    assert_eq!(is_screened(network("auto", &[]), "http://x.example", MAC), Ok(true));
    assert_eq!(is_screened(network("socks5://p:1", &[("NO_PROXY", "example.org")]), SITE, ""), Ok(true));
    assert_eq!(is_screened(network("socks5://p:1", &[]), SITE, ""), Ok(false));
    assert_eq!(is_screened(network("auto", &[("ALL_PROXY", "socks5h://p:1")]), SITE, ""), Ok(false));
    assert_eq!(is_screened(network("off", &[]), "http://nas/", ""), Ok(false));
    for url in ["http://printer.local", "http://10.0.0.7", "http://0.0.0.0", "http://localhost"] {
        assert_eq!(is_screened(network("socks5://p:1", &[]), url, ""), Err("PRIVATE_ADDRESS"), "{url}");
    }
}
