//! One address on its way to a copy: download, read, then whatever its site or its lack of text calls for.

mod copy;
mod second;
mod tries;

use std::rc::Rc;

use serde::Deserialize;
use ts_rs::TS;
use url::Url;

use self::second::Source;
use self::tries::Tries;
use super::address::Address;
use super::cache::PageCopy;
use super::download::{self, Download, Reply, Scoped, bad_redirect};
use super::outbox::{Command, Outbox, Ticket};
use super::{Purpose, Waiter};
use crate::base::env::{Env, Time};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::request::redirect::{self, Downgrade};
use crate::base::request::{Fault, Freshness};
use crate::reader::body::BodyKind;
use crate::reader::reading::{Findings, Job, Lack, Received, Thin, Verdict};
use crate::reader::sites::{self, Want};
use crate::reader::{ReaderSettings, messages};

const ACCEPT_PAGE: &str = "text/html,application/xhtml+xml,text/*;q=0.9,application/json;q=0.9,*/*;q=0.5";

const PAGE_MS: u64 = 25_000;
/// A known site's page gets less, which leaves time for its API.
const SITE_PAGE_MS: u64 = 15_000;
const WANT_MS: u64 = 8_000;
const MAX_WANTS: usize = 30;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "VisitEvent")]
pub enum Event {
    Download {
        event: download::Event,
    },
    Read {
        findings: Findings,
    },
    /// The reader's thread failed.
    NotRead {
        why: Message,
    },
    Rendered {
        url: String,
        status: u16,
        is_settled: bool,
    },
    NotRendered {
        fault: Fault,
    },
}

pub struct Context {
    pub env: Env,
    pub now: Time,
    pub settings: Rc<ReaderSettings>,
    pub outbox: Outbox,
}

pub enum Ending {
    Read(Rc<PageCopy>, Freshness),
    /// The guard refused the very address that the caller named.
    Private(Error),
    Failed(Error),
}

/// What the visit waits for.
enum Stage {
    Page(Download),
    /// Of the page's own reply, with those that its site wanted.
    Reading(Ticket),
    Wants(Vec<(Url, Download)>),
    Markdown(Download),
    Rendering {
        ticket: Ticket,
        deadline: u64,
    },
    /// Of what a second try gave.
    SecondReading(Ticket, Source),
}

/// A finished reading, whose page the shim holds.
struct Draft {
    ticket: Ticket,
    findings: Findings,
}

pub struct Visit {
    pub asked: Address,
    pub waiters: Vec<Waiter>,
    /// After redirects.
    address: Address,
    deadline: u64,
    key: Option<String>,
    /// A copy that the site is asked to confirm.
    kept: Option<Rc<PageCopy>>,
    /// `None` only within a step.
    stage: Option<Stage>,
    /// The page's own reply, once it has come or failed.
    own: Option<Result<Reply>>,
    wanted: Vec<(Url, Option<Reply>)>,
    /// Of the `<meta>` redirects that led to the page.
    freshness: Freshness,
    /// The first reading, while there are second tries.
    second: Option<(Draft, Tries)>,
    is_hasty: bool,
}

impl Visit {
    pub fn new(asked: Address, waiter: Waiter, key: Option<String>, kept: Option<Rc<PageCopy>>, now: u64) -> Self {
        let mut visit = Self {
            address: asked.clone(),
            asked,
            waiters: Vec::new(),
            deadline: now,
            key: None,
            kept,
            stage: None,
            own: None,
            wanted: Vec::new(),
            freshness: Freshness::Unstated,
            second: None,
            is_hasty: false,
        };
        visit.join(waiter, key, now);
        visit.download_page(0, now);
        visit
    }

    pub fn join(&mut self, waiter: Waiter, key: Option<String>, now: u64) {
        self.deadline = self.deadline.max(now + waiter.purpose.work_ms());
        self.key = self.key.take().or(key);
        self.waiters.push(waiter);
    }

    pub fn is_urgent(&self) -> bool {
        self.waiters.iter().any(|waiter| waiter.purpose == Purpose::Passages)
    }

    /// Whether anyone has time for the browser or a site's API.
    fn is_thorough(&self) -> bool {
        self.waiters.iter().any(|waiter| waiter.purpose != Purpose::Passages)
    }

    pub fn downloads(&mut self) -> Vec<&mut Download> {
        match &mut self.stage {
            Some(Stage::Page(download) | Stage::Markdown(download)) => vec![download],
            Some(Stage::Wants(wants)) => wants.iter_mut().map(|(_, download)| download).collect(),
            _ => Vec::new(),
        }
    }

    pub fn awaits(&self, id: u32) -> bool {
        self.stage.as_ref().is_some_and(|stage| match stage {
            Stage::Page(download) | Stage::Markdown(download) => download.id() == Some(id),
            Stage::Wants(wants) => wants.iter().any(|(_, download)| download.id() == Some(id)),
            Stage::Reading(ticket) | Stage::Rendering { ticket, .. } | Stage::SecondReading(ticket, _) => {
                ticket.id == id
            }
        })
    }

    /// A reading has no deadline here: its thread has one.
    pub fn wake_at(&self) -> Option<u64> {
        match self.stage.as_ref()? {
            Stage::Page(download) | Stage::Markdown(download) => Some(download.deadline),
            Stage::Wants(wants) => wants.iter().map(|(_, download)| download.deadline).min(),
            Stage::Rendering { deadline, .. } => Some(*deadline),
            Stage::Reading(_) | Stage::SecondReading(..) => None,
        }
    }

    pub fn check_time(&mut self, context: &Context) -> Option<Ending> {
        while self.wake_at()? <= context.now.steady {
            let ending = match self.stage.take()? {
                Stage::Page(download) => self.on_page(&download, Err(download.timeout()), context),
                Stage::Markdown(download) => self.try_failed(download.timeout().message, context),
                Stage::Wants(late) => {
                    self.wanted.extend(late.into_iter().map(|(url, _)| (url, None)));
                    self.read_own(context)
                }
                _ => self.try_failed(messages::render_slow(), context),
            };
            if ending.is_some() {
                return ending;
            }
        }
        None
    }

    /// Takes an event of a command that it [`awaits`](Self::awaits).
    pub fn handle(&mut self, id: u32, event: Event, context: &Context) -> Option<Ending> {
        match (self.stage.take()?, event) {
            (Stage::Page(mut download), Event::Download { event }) => {
                match download.handle(event, &context.outbox, context.now) {
                    Some(result) => self.on_page(&download, result, context),
                    None => self.wait(Stage::Page(download)),
                }
            }
            (Stage::Markdown(mut download), Event::Download { event }) => {
                match download.handle(event, &context.outbox, context.now) {
                    Some(result) => self.on_markdown(result, context),
                    None => self.wait(Stage::Markdown(download)),
                }
            }
            (Stage::Wants(wants), Event::Download { event }) => self.on_want(wants, id, event, context),
            (Stage::Reading(ticket), Event::Read { findings }) => self.on_reading(Draft { ticket, findings }, context),
            (Stage::Rendering { ticket, .. }, Event::Rendered { url, status, is_settled }) => {
                self.on_rendered(&ticket, &url, status, is_settled, context)
            }
            (Stage::Rendering { .. }, Event::NotRendered { fault }) => self.try_failed(fault.message, context),
            (Stage::SecondReading(ticket, source), Event::Read { findings }) => {
                self.on_second_reading(Draft { ticket, findings }, source, context)
            }
            (_, Event::NotRead { why }) => Some(Ending::Failed(Error::new(500, "TRAPPED", why))),
            (stage, _) => self.wait(stage),
        }
    }

    fn wait(&mut self, stage: Stage) -> Option<Ending> {
        self.stage = Some(stage);
        None
    }

    fn download(&self, address: Address, accept: &str, limit_ms: u64, now: u64) -> Download {
        Download::new(address, accept, now, self.deadline.min(now + limit_ms))
    }

    fn download_page(&mut self, redirects: usize, now: u64) -> Option<Ending> {
        let limit_ms = if sites::of(&self.address.url).is_some() { SITE_PAGE_MS } else { PAGE_MS };
        let mut download = self.download(self.address.clone(), ACCEPT_PAGE, limit_ms, now);
        (download.redirects, download.pdf_deadline) = (redirects, Some(self.deadline));
        let kept = self.kept.as_ref();
        download.validators =
            kept.map(|copy| Scoped { prefix: copy.address.url.to_string(), headers: copy.validators.clone() });
        self.wait(Stage::Page(download))
    }

    fn on_page(&mut self, download: &Download, result: Result<Reply>, context: &Context) -> Option<Ending> {
        self.address = download.address.clone();
        let has_api = self.is_thorough() && sites::of(&self.address.url).is_some();
        match (result, self.kept.as_ref().filter(|kept| kept.address == self.address)) {
            (Ok(reply), Some(kept)) if reply.head.status == 304 => {
                // A reply that states nothing leaves the copy's own term in force.
                let renewed =
                    Some(Freshness::For(kept.fresh_ms)).filter(|_| reply.head.first("cache-control").is_none());
                let freshness = reply.freshness.and(self.freshness).and(renewed.unwrap_or(Freshness::Unstated));
                Some(Ending::Read(kept.clone(), freshness))
            }
            (Err(error), _) if error.code == "PRIVATE_ADDRESS" && download.redirects == 0 => {
                Some(Ending::Private(error))
            }
            (Err(error), _) if !(has_api && matches!(error.code, "NETWORK" | "TIMEOUT")) => Some(Ending::Failed(error)),
            (result, _) => {
                self.own = Some(result);
                self.read_own(context)
            }
        }
    }

    fn reply(&self) -> Option<&Reply> {
        self.own.as_ref()?.as_ref().ok()
    }

    fn read(&self, replies: Vec<(Received, Option<u32>)>, is_pdf: bool, context: &Context) -> Ticket {
        let ((replies, bodies), is_urgent) = (replies.into_iter().unzip(), self.is_urgent());
        context.outbox.start(|id| Command::Read { id, job: Job { replies, is_pdf }, bodies, is_urgent })
    }

    fn read_own(&mut self, context: &Context) -> Option<Ending> {
        let wanted = self.wanted.iter().map(|(url, reply)| (url, reply.as_ref()));
        let replies = [(&self.address.url, self.reply())].into_iter().chain(wanted).map(|(url, reply)| match reply {
            Some(reply) => (reply.received(url), Some(reply.body.id)),
            None => (Received { url: url.to_string(), status: None, content_type: String::new() }, None),
        });
        let is_pdf = self.reply().is_some_and(|reply| reply.kind == BodyKind::Pdf);
        self.wait(Stage::Reading(self.read(replies.collect(), is_pdf, context)))
    }

    fn on_reading(&mut self, draft: Draft, context: &Context) -> Option<Ending> {
        let now = context.now.steady;
        if !draft.findings.wants.is_empty() {
            self.is_hasty = !self.is_thorough();
            if !self.is_hasty {
                return self.get_wants(&draft.findings.wants, now);
            }
        }
        let cut = self.reply().and_then(|reply| reply.cut.clone());
        match (draft.findings.verdict.clone(), &self.own, cut) {
            (Verdict::Site, ..) => Some(self.accept(draft, None)),
            (Verdict::Moved { to }, ..) => self.follow(&to, now),
            (_, Some(Err(error)), _) => Some(Ending::Failed(error.clone())),
            // What it lacks may be in what did not arrive.
            (Verdict::Thin(Thin { lack: Lack::Script | Lack::Empty, .. }), _, Some(why)) => {
                Some(Ending::Failed(download::not_loaded(why)))
            }
            (Verdict::Unreadable { why }, ..) => Some(Ending::Failed(why.error())),
            (Verdict::Thin(thin), _, None) => self.begin_tries(draft, Some(thin), context),
            (Verdict::Html, _, None) if self.address.route.is_some() => self.begin_tries(draft, None, context),
            _ => Some(self.accept(draft, None)),
        }
    }

    fn follow(&mut self, to: &str, now: u64) -> Option<Ending> {
        let (followed, freshness) = self.reply().map_or((0, Freshness::Unstated), |it| (it.redirects, it.freshness));
        match redirect::to(&self.address.url, to, followed, Downgrade::Allowed) {
            Ok(to) => {
                (self.address, self.freshness) = (self.address.moved(to), self.freshness.and(freshness));
                (self.own, self.wanted) = (None, Vec::new());
                self.download_page(followed + 1, now)
            }
            Err(bad) => Some(Ending::Failed(bad_redirect(bad))),
        }
    }

    /// Past the limits of time or number, a want fails at once, and the site's reader says what is then missing.
    fn get_wants(&mut self, wants: &[Want], now: u64) -> Option<Ending> {
        let site = sites::of(&self.address.url);
        let limit_ms = if self.wanted.len() + wants.len() > MAX_WANTS { 0 } else { WANT_MS };
        let mut downloads = Vec::new();
        for Want { url, accept } in wants {
            let address = match Address::parse(url) {
                Ok(address) => address,
                Err(error) => return Some(Ending::Failed(error)),
            };
            let mut download = self.download(address.clone(), accept, limit_ms, now);
            download.key = site.zip(self.key.as_ref()).map(|(site, key)| Scoped {
                prefix: format!("{}/", site.key_origin),
                headers: vec![("authorization", format!("Bearer {key}"))],
            });
            downloads.push((address.url, download));
        }
        self.wait(Stage::Wants(downloads))
    }

    fn on_want(
        &mut self,
        mut wants: Vec<(Url, Download)>,
        id: u32,
        event: download::Event,
        context: &Context,
    ) -> Option<Ending> {
        if let Some(at) = wants.iter().position(|(_, download)| download.id() == Some(id))
            && let Some(result) = wants[at].1.handle(event, &context.outbox, context.now)
        {
            self.wanted.push((wants.remove(at).0, result.ok().filter(|reply| reply.cut.is_none())));
        }
        if wants.is_empty() { self.read_own(context) } else { self.wait(Stage::Wants(wants)) }
    }
}
