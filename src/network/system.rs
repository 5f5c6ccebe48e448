//! The system's proxy, from what `reg query` prints on Windows and `scutil --proxy` on macOS.

use std::collections::HashMap;

use crate::base::env::Place;

const INTERNET_SETTINGS: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings";

/// By its full path, so that no program of that name in a project is run.
pub fn command(place: &Place) -> Option<Vec<String>> {
    match place.platform.as_str() {
        "win32" => {
            let program = format!(r"{}\System32\reg.exe", place.var("SystemRoot").unwrap_or(r"C:\Windows"));
            Some(vec![program, "query".into(), INTERNET_SETTINGS.into()])
        }
        "darwin" => Some(vec!["/usr/sbin/scutil".into(), "--proxy".into()]),
        _ => None,
    }
}

#[derive(Debug, Default)]
pub struct SystemProxy {
    http: Option<String>,
    https: Option<String>,
    socks: Option<String>,
    pub exceptions: Vec<String>,
    /// It names a PAC script, which we do not run.
    pub has_script: bool,
}

impl SystemProxy {
    /// The proxy for HTTPS, or for plain HTTP. The first two are both spoken to in plain HTTP.
    pub fn address(&self, secure: bool) -> Option<String> {
        let socks = || {
            self.socks.as_ref().map(|address| format!("socks5://{}", address.rsplit("://").next().unwrap_or(address)))
        };
        if secure { &self.https } else { &self.http }.clone().or_else(socks)
    }
}

pub fn parse(output: &str) -> SystemProxy {
    if output.trim_start().starts_with("<dictionary>") { from_scutil(output) } else { from_registry(output) }
}

/// Lines of a name, a type and a value. `ProxyServer` is one address for all, or `http=…;https=…;socks=…`.
fn from_registry(output: &str) -> SystemProxy {
    let value = |name: &str| {
        output.lines().find_map(|line| {
            let (found, rest) = line.split_once("REG_")?;
            let (_, value) = rest.split_once(char::is_whitespace)?;
            Some(value.trim()).filter(|value| found.trim().eq_ignore_ascii_case(name) && !value.is_empty())
        })
    };
    let servers = value("ProxyServer").filter(|_| value("ProxyEnable").is_some_and(|on| on != "0x0"));
    let server = |scheme: &str| {
        let mut servers = servers?.split([';', ' ']).filter(|server| !server.is_empty());
        let found = servers.find_map(|server| match server.split_once('=') {
            Some((named, address)) => named.eq_ignore_ascii_case(scheme).then_some(address),
            None => Some(server),
        });
        found.map(Into::into)
    };
    SystemProxy {
        http: server("http"),
        https: server("https"),
        socks: server("socks"),
        exceptions: value("ProxyOverride").unwrap_or_default().split(';').map(Into::into).collect(),
        has_script: value("AutoConfigURL").is_some(),
    }
}

/// Lines of `name : value`. The items of the one list, the exceptions, are named by their numbers.
fn from_scutil(output: &str) -> SystemProxy {
    let whole_system = output.split("__SCOPED__").next().unwrap_or_default();
    let pairs = || whole_system.lines().filter_map(|line| line.trim().split_once(" : "));
    let values: HashMap<&str, &str> = pairs().collect();
    let value = |kind: &str, name: &str| values.get(&*format!("{kind}{name}")).copied();
    let is_on = |kind: &str| value(kind, "Enable") == Some("1");
    let server = |kind| Some(format!("{}:{}", value(kind, "Proxy")?, value(kind, "Port")?)).filter(|_| is_on(kind));
    let listed = pairs().filter(|(name, _)| name.parse::<u32>().is_ok()).map(|(_, entry)| entry);
    let simple = (value("Exclude", "SimpleHostnames") == Some("1")).then_some("<local>");
    SystemProxy {
        http: server("HTTP"),
        https: server("HTTPS"),
        socks: server("SOCKS"),
        exceptions: listed.chain(simple).map(Into::into).collect(),
        has_script: is_on("ProxyAutoConfig"),
    }
}
