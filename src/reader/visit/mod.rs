//! Gets pages, without I/O: events go in with the time, and commands come out.
//!
//! [`Visits`] shares one [`Visit`] among all who ask for an address, gives requests their turns, and keeps the [`cache`].

mod address;
mod cache;
mod download;
mod outbox;
mod stages;

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::address::Address;
use self::cache::{Cache, PageCopy};
use self::outbox::{Command, Outbox};
pub use self::stages::Event;
use self::stages::{Context, Ending, Visit};
use super::view::Fragment;
use super::{ReaderSettings, messages, sites};
use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::request;
use crate::base::section::SectionHandle;

/// How many requests may be open when another starts.
struct Room {
    at_host: usize,
    in_all: usize,
}

const ROOM: Room = Room { at_host: 4, in_all: 24 };
/// The difference is kept for passages, which are of no use a second later.
const ROOM_FOR_PASSAGES: Room = Room { at_host: 8, in_all: 48 };

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReadPurpose")]
pub enum Purpose {
    /// For a search result. It goes first, and gets neither the browser nor a site's API.
    Passages,
    /// For the model's `web_fetch`.
    Fetch,
    /// For a person, at the CLI or the panel.
    Read,
}

impl Purpose {
    /// How long after it was asked for new work may still go on. DSH gives `web_fetch` 30 s.
    pub fn work_ms(self) -> u64 {
        if self == Self::Read { 120_000 } else { 27_000 }
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "VisitStart")]
pub struct Start {
    /// The shim's number for whoever waits.
    pub caller: u32,
    pub url: String,
    pub purpose: Purpose,
    /// What is known under the name that [`key_name`] gave.
    pub key: Option<SiteKey>,
}

#[derive(Deserialize, TS)]
pub struct SiteKey {
    value: String,
    /// `file` for a key that the user saved. One in the environment was put there for other programs.
    source: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "VisitAnswer")]
pub enum Answer {
    Copy {
        /// Of the command that read it.
        id: u32,
        status: u16,
        /// What the caller asks of the page.
        fragment: String,
        notes: Vec<Message>,
    },
    Refused {
        error: Error,
        /// DSH's own provider is to be asked instead, under DSH's rules.
        hand_over: bool,
    },
}

/// To be carried out in this order: an answer may name a copy that the same step then cancels.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "VisitStep")]
pub struct Step {
    pub answers: Vec<(u32, Answer)>,
    pub commands: Vec<Command>,
    pub requests: Vec<request::Command>,
    /// The hosts that `requests` may reach although they are not public.
    pub allow_hosts: Vec<String>,
    pub wake_in_ms: Option<u64>,
}

struct Waiter {
    caller: u32,
    purpose: Purpose,
    fragment: String,
}

pub struct Visits {
    env: Env,
    settings: SectionHandle<ReaderSettings>,
    /// Those under which the cache was filled.
    followed: Option<Rc<ReaderSettings>>,
    outbox: Outbox,
    cache: Cache,
    /// In the order in which they began.
    running: Vec<Visit>,
    answers: Vec<(u32, Answer)>,
}

impl Waiter {
    fn wants_later_part(&self) -> bool {
        Fragment::parse(&self.fragment).part.is_some_and(|part| part > 1)
    }
}

/// The name of the key that a visit to `url` could use.
pub fn key_name(url: &str) -> Option<&'static str> {
    Some(sites::of(&Address::parse(url).ok()?.url)?.key_name)
}

impl Visits {
    pub fn new(env: Env, settings: SectionHandle<ReaderSettings>) -> Self {
        let (outbox, cache, running, answers) = Default::default();
        Self { env, settings, followed: None, outbox, cache, running, answers }
    }

    pub fn start(&mut self, Start { caller, url, purpose, key }: Start) -> Result<Step> {
        let context = self.context()?;
        let (address, now) = (Address::parse(&url)?, context.now.steady);
        let waiter = Waiter { caller, purpose, fragment: url.split_once('#').unwrap_or_default().1.into() };
        if let Some((copy, note)) = self.cache.find(&address, &waiter, now) {
            self.answer(waiter, &address, &copy, note);
            return Ok(self.step());
        }
        let key = key.filter(|key| key.source == "file").and_then(|key| first_key(&key.value));
        match self.running.iter_mut().find(|visit| visit.asked == address) {
            Some(visit) => visit.join(waiter, key, now),
            None => {
                let kept = self.cache.to_validate(&address);
                self.running.push(Visit::new(address, waiter, key, kept, now));
            }
        }
        Ok(self.step())
    }

    /// The caller no longer waits. A visit ends with its last caller.
    pub fn leave(&mut self, caller: u32) -> Step {
        self.running.retain_mut(|visit| {
            visit.waiters.retain(|waiter| waiter.caller != caller);
            !visit.waiters.is_empty()
        });
        self.step()
    }

    /// Takes what came of the command `id`.
    pub fn handle(&mut self, id: u32, event: Event) -> Step {
        if let (Ok(context), Some(at)) = (self.context(), self.running.iter().position(|visit| visit.awaits(id)))
            && let Some(ending) = self.running[at].handle(id, event, &context)
        {
            self.finish(at, ending);
        }
        self.step()
    }

    pub fn step(&mut self) -> Step {
        let (context, now) = (self.context(), self.env.steady());
        for at in (0..self.running.len()).rev() {
            let ending = match &context {
                Ok(context) => self.running[at].check_time(context),
                Err(error) => Some(Ending::Failed(error.clone())),
            };
            ending.into_iter().for_each(|ending| self.finish(at, ending));
        }
        self.give_turns();
        let wake_at = self.running.iter().filter_map(Visit::wake_at).chain(self.cache.expire(now)).min();
        let (commands, requests) = self.outbox.take(now);
        Step {
            answers: std::mem::take(&mut self.answers),
            commands,
            requests,
            allow_hosts: context.map(|context| context.settings.allowed_hostnames()).unwrap_or_default(),
            wake_in_ms: wake_at.map(|at| at.saturating_sub(now)),
        }
    }

    /// Fails while nothing may be sent.
    fn context(&mut self) -> Result<Context> {
        self.settings.usable()?;
        let settings = self.settings.get();
        // A page that only `allowHosts` or the browser let in is not served once that has changed.
        if self.followed.replace(settings.clone()).is_some_and(|before| before != settings) {
            self.cache.clear();
        }
        if !settings.enabled {
            return Err(Error::new(404, "DISABLED", messages::off()));
        }
        Ok(Context { env: self.env.clone(), now: self.env.time(), settings, outbox: self.outbox.clone() })
    }

    fn give_turns(&mut self) {
        let mut open = HashMap::new();
        let host = |download: &download::Download| download.address.url.origin();
        for download in self.running.iter_mut().flat_map(Visit::downloads).filter(|download| download.id().is_some()) {
            *open.entry(host(download)).or_insert(0) += 1;
        }
        let mut in_all: usize = open.values().sum();
        for (is_urgent, room) in [(true, ROOM_FOR_PASSAGES), (false, ROOM)] {
            let visits = self.running.iter_mut().filter(|visit| visit.is_urgent() == is_urgent);
            for download in visits.flat_map(Visit::downloads).filter(|download| download.id().is_none()) {
                let at_host = open.entry(host(download)).or_insert(0);
                if *at_host < room.at_host && in_all < room.in_all {
                    download.send(&self.outbox);
                    (*at_host, in_all) = (*at_host + 1, in_all + 1);
                }
            }
        }
    }

    fn finish(&mut self, at: usize, ending: Ending) {
        let Visit { asked, waiters, .. } = self.running.remove(at);
        match ending {
            Ending::Read(copy, freshness) => {
                self.cache.put(&asked, &copy, freshness, self.env.steady());
                waiters.into_iter().for_each(|waiter| self.answer(waiter, &asked, &copy, None));
            }
            Ending::Private(error) => waiters.into_iter().for_each(|waiter| {
                let hand_over = waiter.purpose == Purpose::Fetch;
                self.answers.push((waiter.caller, Answer::Refused { error: error.clone(), hand_over }));
            }),
            Ending::Failed(error) => waiters.into_iter().for_each(|waiter| self.refuse(&waiter, error.clone())),
        }
    }

    fn answer(&mut self, waiter: Waiter, asked: &Address, copy: &PageCopy, age: Option<Message>) {
        // The model gets an error page's text with its status, since that often says what to do.
        if waiter.purpose != Purpose::Fetch && copy.status >= 300 {
            return self.refuse(&waiter, Error::new(502, "HTTP_STATUS", messages::status(copy.status)));
        }
        let change = self.cache.hand_out(copy, &waiter, self.env.steady());
        let notes = copy.notes.iter().cloned().chain(age).chain(change).collect();
        // A route that a redirect gave belongs in the addresses of the later parts.
        let fragment = match copy.address.route.as_ref().filter(|_| asked.route.is_none()) {
            Some(route) if waiter.fragment.is_empty() => route.clone(),
            Some(route) => format!("{route}#{}", waiter.fragment),
            None => waiter.fragment,
        };
        self.answers.push((waiter.caller, Answer::Copy { id: copy.ticket.id, status: copy.status, fragment, notes }));
    }

    fn refuse(&mut self, waiter: &Waiter, error: Error) {
        self.answers.push((waiter.caller, Answer::Refused { error, hand_over: false }));
    }
}

/// Several keys may be saved under one name. One that a header cannot hold would be quoted in `fetch`'s error.
fn first_key(saved: &str) -> Option<String> {
    let first = saved.split([',', ';', ' ', '\t', '\r', '\n']).find(|key| !key.is_empty())?;
    first.bytes().all(|byte| byte.is_ascii_graphic()).then(|| first.into())
}
