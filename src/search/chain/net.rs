//! What all searches share of the network: request ids, pacing, cookies and memory for replies.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;
use url::Url;

use super::answer::{Answer, WebResult};
use crate::base::error::Error;
use crate::search::browser;
use crate::search::engines::Request;
use crate::search::lineup::Seat;

pub const MAX_REPLY_BYTES: usize = 5 * 1024 * 1024;
/// The rest of a reply is read for this long, so that its connection can be used again.
const DRAIN_MS: u64 = 2000;
const SESSION_MS: u64 = 30 * 60 * 1000;
const MAX_COOKIES: usize = 40;

/// What the shim is to do. A `fetch` or `render` ends in an `end` or `fail` event, unless it is cancelled.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[ts(rename = "SearchCommand")]
pub enum Command {
    /// Redirects are not to be followed.
    Fetch {
        id: u32,
        url: String,
        method: &'static str,
        headers: Vec<(&'static str, String)>,
        body: Option<String>,
    },
    Render {
        id: u32,
        program: String,
        args: Vec<String>,
    },
    Cancel {
        id: u32,
    },
    Finish {
        caller: String,
        answer: Answer,
    },
    /// In place of `finish`, for `web_search`.
    Serve {
        caller: String,
        result: WebResult,
    },
    Refuse {
        caller: String,
        error: Error,
    },
}

/// Our own visit to a site: its cookies, and where its home page sent us.
#[derive(Default)]
pub struct Session {
    cookies: Vec<(String, String)>,
    pub origin: Option<Url>,
    pub good_until: u64,
    /// Another attempt is fetching the home page.
    pub warming: bool,
}

#[derive(Default)]
struct Lane {
    open: usize,
    next_at: u64,
}

struct Drain {
    id: u32,
    until: u64,
    bytes: usize,
}

#[derive(Default)]
pub struct Net {
    pub commands: Vec<Command>,
    pub root: bool,
    /// How many replies are over the usual size now.
    pub large_replies: usize,
    last_id: u32,
    lanes: HashMap<(u64, bool), Lane>,
    sessions: HashMap<u64, Session>,
    drains: Vec<Drain>,
}

impl Net {
    fn lane(&mut self, seat: &Seat) -> &mut Lane {
        self.lanes.entry((seat.host, seat.is_browser())).or_default()
    }

    /// When the host may next be asked; `None` until one of its open requests ends.
    pub fn free_at(&mut self, seat: &Seat) -> Option<u64> {
        let lane = self.lane(seat);
        (lane.open < seat.pace.at_once).then_some(lane.next_at)
    }

    pub fn enter(&mut self, seat: &Seat, now: u64) {
        let lane = self.lane(seat);
        *lane = Lane { open: lane.open + 1, next_at: now + seat.pace.gap_ms };
    }

    pub fn leave(&mut self, seat: &Seat) {
        self.lane(seat).open -= 1;
    }

    pub fn session(&mut self, seat: &Seat) -> &mut Session {
        self.sessions.entry(seat.host).or_default()
    }

    pub fn send(&mut self, seat: &Seat, request: &Request) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        let id = self.last_id;
        let command = if let Some(program) = seat.program.clone() {
            Command::Render { id, program, args: browser::arguments(request, seat.timeout_ms, self.root) }
        } else {
            let cookies: Vec<String> =
                self.session(seat).cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
            let mut headers = request.headers.clone();
            headers.extend((!cookies.is_empty()).then(|| ("cookie", cookies.join("; "))));
            let method = if request.body.is_some() { "POST" } else { "GET" };
            Command::Fetch { id, url: request.url.to_string(), method, headers, body: request.body.clone() }
        };
        self.commands.push(command);
        id
    }

    pub fn cancel(&mut self, id: u32) {
        self.commands.push(Command::Cancel { id });
    }

    pub fn drain(&mut self, id: u32, now: u64) {
        self.drains.push(Drain { id, until: now + DRAIN_MS, bytes: 0 });
    }

    /// Counts bytes that nobody wants, and returns whether that is now too many.
    pub fn drained(&mut self, id: u32, bytes: usize) -> bool {
        let Some(drain) = self.drains.iter_mut().find(|drain| drain.id == id) else { return false };
        drain.bytes += bytes;
        if drain.bytes > MAX_REPLY_BYTES {
            drain.until = 0;
        }
        drain.until == 0
    }

    pub fn forget(&mut self, id: u32) {
        self.drains.retain(|drain| drain.id != id);
    }

    /// Cancels the drains that have run too long, and returns when the next one will have.
    pub fn expire(&mut self, now: u64) -> Option<u64> {
        let expired = self.drains.extract_if(.., |drain| drain.until <= now);
        self.commands.extend(expired.map(|drain| Command::Cancel { id: drain.id }));
        self.drains.iter().map(|drain| drain.until).min()
    }
}

impl Session {
    pub fn keep(&mut self, headers: &[(String, String)]) {
        let set =
            headers.iter().filter(|(name, value)| name == "set-cookie" && value.len() <= 4096 && value.is_ascii());
        // A session is one site's and lasts half an hour, so a cookie's attributes do not matter.
        for (name, value) in set.filter_map(|(_, cookie)| cookie.split(';').next()?.trim().split_once('=')) {
            self.cookies.retain(|(known, _)| known != name);
            if !value.is_empty() && self.cookies.len() < MAX_COOKIES {
                self.cookies.push((name.into(), value.into()));
            }
        }
    }

    pub fn start_warming(&mut self) {
        *self = Self { warming: true, ..Self::default() };
    }

    pub fn warmed(&mut self, now: u64) {
        (self.warming, self.good_until) = (false, now + SESSION_MS);
    }
}
