//! One address being downloaded: its turn at each host, its redirects, and how its body ends.

use serde::Deserialize;
use ts_rs::TS;
use url::Url;

use super::address::Address;
use super::outbox::{Command, Outbox, Ticket};
use crate::base::browser::USER_AGENT;
use crate::base::env::Time;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::request::redirect::{self, BadRedirect, Downgrade};
use crate::base::request::{Fault, Freshness, Head, Request};
use crate::base::text::{clip, one_line};
use crate::reader::body::{self, BodyKind};
use crate::reader::messages;
use crate::reader::reading::Received;

/// Only these, because the shim can tell when one of their streams is cut.
const ENCODINGS: &str = "gzip, br";

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "DownloadEvent")]
pub enum Event {
    Head {
        head: Head,
    },
    /// The first bytes of the body, or all of a shorter one.
    Opening {
        bytes: Vec<u8>,
    },
    /// `size` bytes have come, after decompression.
    End {
        size: usize,
        fault: Option<Fault>,
    },
}

/// Headers that go only with requests for addresses that start so.
pub struct Scoped {
    pub prefix: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Download {
    /// After the redirects so far.
    pub address: Address,
    pub redirects: usize,
    pub deadline: u64,
    /// A PDF may take until then.
    pub pdf_deadline: Option<u64>,
    pub key: Option<Scoped>,
    /// They ask whether a kept copy of exactly that address is still good.
    pub validators: Option<Scoped>,
    accept: String,
    started_at: u64,
    freshness: Freshness,
    /// `None` while it waits for its turn.
    open: Option<Open>,
}

struct Open {
    ticket: Ticket,
    head: Option<Head>,
    kind: BodyKind,
}

pub struct Reply {
    pub redirects: usize,
    pub head: Head,
    pub body: Ticket,
    pub kind: BodyKind,
    /// Also of the redirects that led to it.
    pub freshness: Freshness,
    /// Why only a part of the body arrived.
    pub cut: Option<Message>,
    pub is_over_limit: bool,
}

impl Download {
    pub fn new(address: Address, accept: &str, now: u64, deadline: u64) -> Self {
        Self {
            address,
            redirects: 0,
            deadline,
            pdf_deadline: None,
            key: None,
            validators: None,
            accept: accept.into(),
            started_at: now,
            freshness: Freshness::Unstated,
            open: None,
        }
    }

    pub fn id(&self) -> Option<u32> {
        self.open.as_ref().map(|open| open.ticket.id)
    }

    pub fn send(&mut self, outbox: &Outbox) {
        let url = self.address.url.clone();
        let key = self.key.iter().filter(|key| url.as_str().starts_with(&key.prefix));
        let validators = self.validators.iter().filter(|validators| url.as_str() == validators.prefix);
        let headers = key.chain(validators).flat_map(|scoped| scoped.headers.clone()).collect();
        let request = Request { url, headers, body: None }
            // Many sites refuse an agent that does not start as a browser's does.
            .header("user-agent", format!("{USER_AGENT} dsh-sextant"))
            .header("accept", &self.accept)
            .header("accept-encoding", ENCODINGS);
        self.open = Some(Open { ticket: outbox.send(request), head: None, kind: BodyKind::Text });
    }

    pub fn timeout(&self) -> Error {
        Error::new(504, "TIMEOUT", messages::timeout(self.deadline.saturating_sub(self.started_at).div_ceil(1000)))
    }

    /// Takes an event of its open request, and returns the result once there is one.
    pub fn handle(&mut self, event: Event, outbox: &Outbox, now: Time) -> Option<Result<Reply>> {
        match event {
            Event::Head { head } => self.on_head(head, now).err().map(Err),
            Event::Opening { bytes } => self.on_opening(&bytes, outbox).err().map(Err),
            Event::End { size, fault } => Some(self.on_end(size, fault)),
        }
    }

    fn on_head(&mut self, head: Head, now: Time) -> Result<()> {
        // A key that has expired must not keep the user from what is public.
        if head.status == 401 && self.key.take().is_some() {
            self.open = None;
            return Ok(());
        }
        self.freshness = self.freshness.and(Freshness::of(&head, now.wall));
        match redirect::next(&self.address.url, &head, self.redirects, Downgrade::Allowed).map_err(bad_redirect)? {
            Some(to) => (self.address, self.redirects, self.open) = (self.address.moved(to), self.redirects + 1, None),
            None => self.open = self.open.take().map(|open| Open { head: Some(head), ..open }),
        }
        Ok(())
    }

    fn on_opening(&mut self, bytes: &[u8], outbox: &Outbox) -> Result<()> {
        let Some(Open { ticket, head: Some(head), kind }) = &mut self.open else { return Ok(()) };
        if is_success(head) {
            *kind = BodyKind::of(head.first("content-type").unwrap_or_default(), bytes)?;
        }
        if *kind == BodyKind::Pdf {
            let length = head.first("content-length").and_then(|length| length.parse::<u64>().ok());
            if length.is_some_and(|length| length > kind.max_bytes() as u64) {
                return Err(body::pdf_too_large());
            }
            self.deadline = self.pdf_deadline.unwrap_or(self.deadline);
        }
        outbox.push(Command::Take { id: ticket.id, max_bytes: kind.max_bytes() });
        Ok(())
    }

    fn on_end(&mut self, size: usize, fault: Option<Fault>) -> Result<Reply> {
        let Some(Open { ticket, head: Some(head), kind }) = self.open.take() else {
            return Err(fault.map_or_else(|| not_loaded(messages::connection_ended()), refusal));
        };
        let cut = fault.map(|fault| fault.message).or_else(|| missing_range(&head)).filter(|_| is_success(&head));
        let is_over_limit = size > kind.max_bytes();
        match (kind, cut) {
            (BodyKind::Pdf, _) if is_over_limit => Err(body::pdf_too_large()),
            (BodyKind::Pdf, Some(why)) => Err(Error::new(502, "INCOMPLETE", messages::pdf_cut(why))),
            (_, Some(why)) if size == 0 => Err(not_loaded(why)),
            (_, cut) => {
                let (redirects, freshness) = (self.redirects, self.freshness);
                Ok(Reply { redirects, head, body: ticket, kind, freshness, cut, is_over_limit })
            }
        }
    }
}

impl Reply {
    pub fn content_type(&self) -> &str {
        self.head.first("content-type").unwrap_or_default()
    }

    pub fn received(&self, url: &Url) -> Received {
        Received { url: url.to_string(), status: Some(self.head.status), content_type: self.content_type().into() }
    }
}

fn is_success(head: &Head) -> bool {
    (200..300).contains(&head.status)
}

/// We ask for no range, yet some servers and proxies answer with one.
fn missing_range(head: &Head) -> Option<Message> {
    let range = head.first("content-range").unwrap_or("HTTP 206");
    let is_whole = || {
        let (last, length) = range.strip_prefix("bytes 0-")?.split_once('/')?;
        Some(last.parse::<u64>().ok()?.checked_add(1) == length.parse().ok())
    };
    (head.status == 206 && is_whole() != Some(true)).then(|| messages::only_range(clip(&one_line(range), 60)))
}

pub fn not_loaded(why: Message) -> Error {
    Error::new(502, "NETWORK", messages::not_loaded(why))
}

pub fn bad_redirect(bad: BadRedirect) -> Error {
    let code = if bad == BadRedirect::TooMany { "TOO_MANY_REDIRECTS" } else { "INVALID_URL" };
    Error::new(502, code, messages::not_loaded(bad.message()))
}

/// The proxy and the address guard have worded their own refusals.
fn refusal(fault: Fault) -> Error {
    let ours = ["PRIVATE_ADDRESS", "BLOCKED_NAME", "PROXY", "PROXY_REFUSED"]
        .into_iter()
        .find(|code| fault.code.as_deref() == Some(code));
    match ours {
        Some(code) => Error::new(502, code, fault.message),
        None => not_loaded(fault.message),
    }
}
