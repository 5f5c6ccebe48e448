//! A proxy's address, as people type it.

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

    /// Without the login.
    pub fn address(&self) -> String {
        let port = self.0.port_or_known_default().unwrap_or(1080);
        format!("{}://{}:{port}", self.0.scheme(), self.0.host_str().unwrap_or_default())
    }

    /// With the login.
    pub fn url(&self) -> String {
        self.0.to_string()
    }
}
