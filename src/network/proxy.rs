//! A proxy's address, as people type it.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;
use ts_rs::TS;
use url::Url;

use super::messages;
use crate::base::message::Message;

/// The value of `network.proxy`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    Auto,
    Off,
    Through(Proxy),
}

impl Choice {
    pub fn parse(text: &str) -> Result<Self, Message> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" | "" => Ok(Self::Auto),
            "off" => Ok(Self::Off),
            // A word alone is a mistyped `auto` or `off` sooner than a host.
            word if !word.contains(['.', ':', '：']) => Err(messages::expected()),
            _ => Proxy::parse(text).map(Self::Through),
        }
    }

    pub fn without_login(&self) -> String {
        match self {
            Self::Auto => "auto".into(),
            Self::Off => "off".into(),
            Self::Through(proxy) => proxy.address(),
        }
    }
}

/// What the shim connects to.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProxyServer {
    #[ts(type = "'http' | 'https' | 'socks5'")]
    scheme: String,
    /// An IPv6 address has no brackets.
    host: String,
    port: u16,
    /// The user and the password, decoded.
    login: Option<(String, String)>,
}

/// A `%` that begins no escape, or no valid text, is the character itself.
fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8().map_or_else(|_| text.into(), Into::into)
}

/// Its scheme is `http`, `https` or `socks5`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Proxy(Url);

impl Proxy {
    /// Without a scheme it is HTTP. A refusal never quotes the text, which may hold a password.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let text = text.trim().trim_matches(['"', '\'']).replace('：', ":");
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", &text));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" => "http",
            "https" => "https",
            "socks" | "socks5" | "socks5h" => "socks5",
            _ => return Err(messages::expected()),
        };
        let url = Url::parse(&format!("{scheme}://{rest}")).map_err(|_| messages::expected())?;
        if !url.has_host() {
            Err(messages::expected())
        } else if url.path().len() > 1 || url.query().is_some() || url.fragment().is_some() {
            Err(messages::has_path())
        } else {
            Ok(Self(url))
        }
    }

    pub fn has_login(&self) -> bool {
        !self.0.username().is_empty() || self.0.password().is_some()
    }

    pub fn is_socks(&self) -> bool {
        self.0.scheme() == "socks5"
    }

    fn port(&self) -> u16 {
        self.0.port_or_known_default().unwrap_or(1080)
    }

    fn login(&self) -> Option<(String, String)> {
        self.has_login().then(|| (decoded(self.0.username()), decoded(self.0.password().unwrap_or_default())))
    }

    /// Without the login.
    pub fn address(&self) -> String {
        format!("{}://{}:{}", self.0.scheme(), self.0.host_str().unwrap_or_default(), self.port())
    }

    /// With the login, escaped so that git reads it as we do, and with the port, for which git has other defaults.
    pub fn url(&self) -> String {
        let Some((user, password)) = self.login() else { return self.address() };
        let [user, password] = [&user, &password].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC));
        self.address().replacen("://", &format!("://{user}:{password}@"), 1)
    }

    pub fn server(&self) -> ProxyServer {
        let host = self.0.host_str().unwrap_or_default().trim_matches(['[', ']']).into();
        ProxyServer { scheme: self.0.scheme().into(), host, port: self.port(), login: self.login() }
    }
}
