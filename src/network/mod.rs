//! The way out: which proxy a request takes. The shim makes the connection.

mod bypass;
mod guard;
mod messages;
mod proxy;
pub(crate) mod shim;
mod system;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use bypass::bypasses;
use proxy::{Choice, Proxy, ProxyServer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use crate::base::address::is_loopback;
use crate::base::browser::settling;
use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::section::{Op, Section, SectionHandle, Stricter};
use crate::base::table::{Route, Table};

/// The key that holds the address of `network.proxy` with its login.
pub const LOGIN_KEY: &str = "SEXTANT_PROXY";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct NetworkSettings {
    /// `auto`, `off`, or an HTTP, HTTPS or SOCKS5 address without a login.
    pub proxy: String,
}

impl Default for NetworkSettings {
    fn default() -> Self {
        Self { proxy: "auto".into() }
    }
}

impl Section for NetworkSettings {
    // The page uses the `proxy` route, which takes a login out of the address.
    const PAGE_WRITABLE: &[&str] = &[];

    fn validate(&self) -> Result<(), Message> {
        match Choice::parse(&self.proxy)? {
            Choice::Through(proxy) if proxy.has_login() => Err(messages::login_in_settings()),
            _ => Ok(()),
        }
    }

    /// Going out directly may be just what the user meant to prevent.
    fn stricter(_: &[&str]) -> Stricter {
        Stricter::Halt
    }
}

/// What only the shim can find out about proxies.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct ProxyClues {
    /// The proxy variables in `$DSH_HOME/.env`.
    dotenv: HashMap<String, String>,
    /// What the command of `network.needs` printed.
    system: Option<String>,
    /// The value of [`LOGIN_KEY`].
    login: Option<String>,
}

/// Which of the [`ProxyClues`] matter under the settings in force.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ProxyNeeds {
    system_command: Option<Vec<String>>,
    login_key: Option<&'static str>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Way {
    /// No proxy is known for this address, so whatever the process does by itself.
    Default,
    /// Around any proxy that the process has.
    Direct,
    /// `url` holds the login, and `name` does not.
    Proxy { url: String, server: Box<ProxyServer>, name: Message },
}

/// How to connect to one address.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ConnectionPlan {
    way: Way,
    /// The host's name is to be looked up, and the answers given to `network.screen`.
    is_screened: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct Destination {
    url: String,
    clues: ProxyClues,
    /// If given, only these hosts and public addresses may be reached.
    allow_hosts: Option<Vec<String>>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct ProxyChange {
    /// It may hold a login.
    proxy: String,
}

/// What to do with [`LOGIN_KEY`] before a change is saved.
#[derive(Serialize, TS)]
struct LoginChange {
    name: &'static str,
    /// `null` removes it.
    value: Option<String>,
}

/// A proxy, and where it is set.
struct Found {
    proxy: Proxy,
    source: Message,
    /// The system's own list of exceptions.
    exceptions: Vec<String>,
    /// The user named it, in our settings or a variable.
    is_chosen: bool,
}

impl Found {
    fn name(&self) -> Message {
        messages::named(self.proxy.address(), &self.source)
    }
}

pub struct Network {
    env: Env,
    settings: SectionHandle<NetworkSettings>,
}

impl Network {
    pub fn new(env: Env, settings: SectionHandle<NetworkSettings>) -> Self {
        Self { env, settings }
    }

    /// Fails while the settings are not known, which is what keeps every request at home then.
    fn choice(&self) -> Result<Choice> {
        self.settings.usable()?;
        Choice::parse(&self.settings.get().proxy).map_err(Error::invalid)
    }

    fn variable<'a>(&'a self, name: &str, clues: &'a ProxyClues) -> Option<&'a str> {
        let in_file = || clues.dotenv.iter().find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_empty());
        self.env.place.var(name).or_else(|| Some(in_file()?.1))
    }

    fn needs(&self) -> ProxyNeeds {
        let choice = self.choice();
        let is_auto = matches!(choice, Ok(Choice::Auto));
        ProxyNeeds {
            system_command: system::command(&self.env.place).filter(|_| is_auto),
            login_key: matches!(choice, Ok(Choice::Through(_))).then_some(LOGIN_KEY),
        }
    }

    fn find(&self, choice: Choice, secure: bool, clues: &ProxyClues) -> Result<Option<Found>> {
        match choice {
            Choice::Off => return Ok(None),
            Choice::Through(proxy) => {
                // A login belongs to the address that it was saved with.
                let saved = clues.login.as_deref().and_then(|login| Proxy::parse(login).ok());
                let proxy = saved.filter(|saved| saved.address() == proxy.address()).unwrap_or(proxy);
                return Ok(Some(Found { proxy, source: messages::setting(), exceptions: Vec::new(), is_chosen: true }));
            }
            Choice::Auto => {}
        }
        // The order is DSH's own, and then the other scheme's proxy: someone who sets one means all of Sextant's requests.
        let names = if secure {
            ["HTTPS_PROXY", "ALL_PROXY", "HTTP_PROXY"]
        } else {
            ["HTTP_PROXY", "ALL_PROXY", "HTTPS_PROXY"]
        };
        let (address, source, exceptions, is_chosen) =
            match names.iter().find_map(|name| Some((name, self.variable(name, clues)?))) {
                Some((name, address)) => (address.to_string(), Message::verbatim(name), Vec::new(), true),
                None => {
                    let system = system::parse(clues.system.as_deref().unwrap_or_default());
                    let Some(address) = system.address(secure) else { return Ok(None) };
                    (address, messages::system(), system.exceptions, false)
                }
            };
        match Proxy::parse(&address) {
            Ok(proxy) => Ok(Some(Found { proxy, source, exceptions, is_chosen })),
            Err(why) => Err(Error::new(502, "PROXY", messages::unusable(source, why))),
        }
    }

    fn plan(&self, Destination { url, clues, allow_hosts }: Destination) -> Result<ConnectionPlan> {
        let choice = self.choice()?;
        let url = Url::parse(&url).map_err(|_| Error::invalid(messages::not_an_address(&url)))?;
        let is_screened = allow_hosts.map_or(Ok(false), |allowed| guard::needs_lookup(&url, &allowed))?;
        let without_proxy = |way| Ok(ConnectionPlan { way, is_screened });
        // As in DSH, this machine is never reached through a proxy.
        if is_loopback(&url) || bypasses(["localhost"], &url) {
            return without_proxy(Way::Default);
        }
        let no_proxy = self.variable("NO_PROXY", &clues).unwrap_or_default().split([',', ' ', ';']);
        if choice == Choice::Off || bypasses(no_proxy, &url) {
            return without_proxy(Way::Direct);
        }
        match self.find(choice, url.scheme() != "http", &clues)? {
            Some(found) if !bypasses(found.exceptions.iter().map(String::as_str), &url) => Ok(ConnectionPlan {
                way: Way::Proxy { url: found.proxy.url(), server: found.proxy.server().into(), name: found.name() },
                // People choose SOCKS5, as for Tor, so that their own resolver learns no name.
                is_screened: is_screened && !(found.is_chosen && found.proxy.is_socks()),
            }),
            _ => without_proxy(Way::Default),
        }
    }

    /// Whether a check found nothing in the way, so that what a proxy did to earlier requests is no longer news.
    pub fn proxy_answers(&self, check: &ProxyCheck) -> bool {
        check.trouble.is_none()
    }

    /// `trouble` is why the shim could not connect to the proxy, if it tried and failed.
    pub fn findings(&self, ProxyCheck { clues, trouble }: &ProxyCheck) -> Vec<Finding> {
        let Ok(choice) = self.choice() else { return Vec::new() };
        let has_script =
            choice == Choice::Auto && system::parse(clues.system.as_deref().unwrap_or_default()).has_script;
        let is_off = choice == Choice::Off;
        vec![match (self.find(choice, true, clues), trouble) {
            (Err(error), _) => Finding::error("network", error.message, messages::correct_proxy()),
            (Ok(Some(_)), Some(trouble)) => Finding::error("network", trouble.clone(), messages::start_proxy()),
            (Ok(Some(found)), None) => Finding::ok("network", messages::through(found.name())),
            (Ok(None), _) if has_script => Finding::warning("network", messages::script(), messages::name_proxy()),
            (Ok(None), _) => Finding::ok("network", if is_off { messages::off() } else { messages::direct() }),
        }]
    }
}

#[derive(Default, Deserialize, TS)]
pub struct ProxyCheck {
    clues: ProxyClues,
    trouble: Option<Message>,
}

/// The page shows an address without its login, so saving that again must not lose the login.
fn login_change(network: &mut Network, ProxyChange { proxy }: ProxyChange) -> Result<Option<LoginChange>> {
    let current = network.choice().ok();
    Ok(match Choice::parse(&proxy).map_err(Error::invalid)? {
        Choice::Through(proxy) if proxy.has_login() => Some(LoginChange { name: LOGIN_KEY, value: Some(proxy.url()) }),
        same if current.as_ref() == Some(&same) => None,
        _ => matches!(current, Some(Choice::Through(_))).then_some(LoginChange { name: LOGIN_KEY, value: None }),
    })
}

fn save(network: &mut Network, ProxyChange { proxy }: ProxyChange) -> Result<String> {
    let text = Choice::parse(&proxy).map_err(Error::invalid)?.without_login();
    network.settings.edit(&[Op::new("network.proxy", text.clone())])?;
    Ok(text)
}

pub fn declare(table: &mut impl Table<Network>) {
    table.route::<ProxyChange, String>(Route::post("proxy").local_only());
    table.call("network.needs", |network, ()| Ok(network.needs()));
    table.call("network.plan", |network, destination| network.plan(destination));
    table.call("network.screen", |_, answers| guard::screen(answers));
    table.call("browser.isSettled", |_, samples: Vec<settling::PageSample>| Ok(settling::is_settled(&samples)));
    table.call("network.loginChange", login_change);
    table.call("network.save", save);
}
