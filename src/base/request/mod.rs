//! HTTP without I/O: requests go out as [`Command`]s, and what becomes of them comes back as [`Event`]s.

mod client;
mod cookies;
mod freshness;
mod pacing;
pub mod redirect;

pub use client::{Body, Client, MAX_REPLY_BYTES, Overflow};
pub use cookies::Jar;
pub use freshness::Freshness;
pub use pacing::Lane;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use url::Url;

use super::message::Message;

#[derive(Debug, Clone)]
pub struct Request {
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    /// A request with a body is a POST.
    pub body: Option<String>,
}

/// What the shim is to do.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[ts(rename = "RequestCommand")]
pub enum Command {
    /// Ends in [`Event::End`] or [`Event::Failed`], unless it is cancelled. Redirects are not followed.
    Fetch {
        id: u32,
        url: String,
        method: &'static str,
        headers: Vec<(&'static str, String)>,
        body: Option<String>,
    },
    Cancel {
        id: u32,
    },
}

pub enum Event<'a> {
    Head(Head),
    Bytes(&'a [u8]),
    End,
    Failed(Fault),
}

#[derive(Debug, Deserialize, TS)]
#[ts(rename = "ReplyHead")]
pub struct Head {
    pub status: u16,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
}

/// Why a request failed.
#[derive(Debug, Deserialize, TS)]
#[ts(rename = "RequestFault")]
pub struct Fault {
    /// Such as `ECONNREFUSED`.
    pub code: Option<String>,
    pub message: Message,
}

impl Fault {
    /// The proxy is down or refused, which says nothing of the server behind it.
    pub fn is_proxy(&self) -> bool {
        matches!(self.code.as_deref(), Some("PROXY" | "PROXY_REFUSED"))
    }
}

impl Head {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn first(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }
}

impl Request {
    pub fn header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn optional_header(self, name: &'static str, value: Option<String>) -> Self {
        value.into_iter().fold(self, |request, value| request.header(name, value))
    }

    pub fn param(mut self, name: &str, value: impl AsRef<str>) -> Self {
        self.url.query_pairs_mut().append_pair(name, value.as_ref());
        self
    }

    pub fn optional_param(self, name: &str, value: Option<impl AsRef<str>>) -> Self {
        value.into_iter().fold(self, |request, value| request.param(name, value))
    }

    pub fn body(self, content_type: &str, body: String) -> Self {
        Self { body: Some(body), ..self.header("content-type", content_type) }
    }

    /// Leaves out the fields that are null, empty lists or empty strings.
    pub fn json(self, mut body: Value) -> Self {
        fn prune(value: &mut Value) -> bool {
            if let Value::Object(fields) = value {
                fields.retain(|_, field| prune(field));
            }
            !(value.is_null() || value.as_array().is_some_and(Vec::is_empty) || value == "")
        }
        prune(&mut body);
        self.body("application/json", body.to_string())
    }
}
