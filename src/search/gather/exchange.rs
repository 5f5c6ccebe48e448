//! One engine being asked once: its turn at the host, the home page for cookies, redirects, the reply and its follow-ups.

use std::collections::VecDeque;
use std::rc::Rc;

use memchr::memmem;
use url::Url;

use super::network::{Network, Visit};
use super::page::Goal;
use crate::base::env::Time;
use crate::base::request::redirect::{self, BadRedirect, Downgrade};
use crate::base::request::{Body, Event, Fault, Head, Jar, Overflow, Request};
use crate::search::endpoint::Endpoint;
use crate::search::engines::{Ask, Kind, Reading, Reply};
use crate::search::messages;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::is_within;
use crate::search::row::Row;

/// Replies are read before they are complete at most this often, which keeps the work linear.
const MAX_EARLY_READS: u8 = 12;
/// Filters and merging cost some rows, so this many are asked for even when fewer are wanted.
const FEWEST_ROWS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The home page, of which only the cookies are wanted.
    Cookies,
    Results,
    FollowUp,
}

/// The request that is open.
struct Open {
    id: u32,
    request: Request,
    purpose: Purpose,
    sent_at: u64,
    head: Option<Head>,
    body: Body,
    early_reads: u8,
}

pub struct Exchange {
    pub endpoint: Rc<Endpoint>,
    /// The last HTTP status or system error code.
    pub code: Option<String>,
    /// How long the engine asked to be left alone.
    pub pause_ms: Option<u64>,
    goal: Rc<Goal>,
    /// `None` while it waits for its turn.
    open: Option<Open>,
    started_at: Option<u64>,
    redirects: usize,
    follow_ups: VecDeque<Request>,
    /// What the replies so far have given.
    rows: Vec<Row>,
}

impl Exchange {
    pub fn new(endpoint: Rc<Endpoint>, goal: Rc<Goal>) -> Self {
        let (follow_ups, rows) = Default::default();
        Self {
            endpoint,
            code: None,
            pause_ms: None,
            goal,
            open: None,
            started_at: None,
            redirects: 0,
            follow_ups,
            rows,
        }
    }

    pub fn id(&self) -> Option<u32> {
        self.open.as_ref().map(|open| open.id)
    }

    /// When the request now open was sent.
    pub fn sent_at(&self) -> Option<u64> {
        self.open.as_ref().map(|open| open.sent_at)
    }

    pub fn deadline(&self) -> Option<u64> {
        self.started_at.map(|at| at + self.endpoint.timeout_ms)
    }

    /// Whether the engine has begun to reply to the query.
    pub fn heard(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.head.is_some() || open.purpose == Purpose::FollowUp)
    }

    fn ask(&self, network: &Network, now: Time) -> Ask<'_> {
        let Endpoint { engine, base, key, filters, .. } = &*self.endpoint;
        Ask {
            query: &self.goal.query,
            base,
            key: key.as_deref(),
            count: engine.counts.covering(self.goal.wanted.max(FEWEST_ROWS)),
            limit: engine.limit,
            filters: *filters,
            session: network.session.unwrap_or_default(),
            now: now.wall,
        }
    }

    /// Starts if its turn has come. Otherwise returns when it will, if that is only a matter of time.
    pub fn try_start(&mut self, network: &mut Network, now: Time) -> Option<u64> {
        let (endpoint, needs_cookies) = (&self.endpoint, self.endpoint.engine.needs_cookies);
        if self.open.is_some() || (needs_cookies && network.visit(endpoint).starting) {
            return None;
        }
        let lane = network.lane(endpoint);
        let free_at = lane.free_at(endpoint.pace.at_once)?;
        if now.steady < free_at {
            return Some(free_at);
        }
        lane.enter();
        lane.hold_until(now.steady + endpoint.gap_ms.or(lane.allowed_gap_ms).unwrap_or(endpoint.pace.gap_ms));
        self.started_at = Some(now.steady);
        let visit = network.visit(endpoint);
        if needs_cookies && visit.good_until <= now.steady {
            *visit = Visit { starting: true, ..Visit::default() };
            self.send_first(Purpose::Cookies, network, now);
        } else {
            self.send_first(Purpose::Results, network, now);
        }
        None
    }

    /// Goes straight to where an earlier redirect led, such as `cn.bing.com`.
    fn send_first(&mut self, purpose: Purpose, network: &mut Network, now: Time) {
        let request = (self.endpoint.engine.request)(&self.ask(network, now));
        let mut url = request.url;
        if let Some(origin) = &network.visit(&self.endpoint).origin {
            url = origin.join(&url[url::Position::BeforePath..]).unwrap_or(url);
        }
        if purpose == Purpose::Cookies {
            url = url.join(".").unwrap_or(url);
        }
        self.send(Request { url, ..request }, purpose, network, now);
    }

    fn send(&mut self, request: Request, purpose: Purpose, network: &mut Network, now: Time) {
        let (id, sent_at) = (network.send(&self.endpoint, request.clone(), now), now.steady);
        self.open = Some(Open { id, request, purpose, sent_at, head: None, body: Body::default(), early_reads: 0 });
    }

    /// Gives back its turn at the host, and returns the id of the request that was open.
    fn release(&mut self, network: &mut Network) -> Option<u32> {
        let open = self.open.take()?;
        network.lane(&self.endpoint).leave();
        if open.purpose == Purpose::Cookies {
            network.visit(&self.endpoint).starting = false;
        }
        Some(open.id)
    }

    pub fn cancel(&mut self, network: &mut Network) {
        if let Some(id) = self.release(network) {
            network.client.cancel(id);
        }
    }

    /// The reading when the exchange ends in `failure`. Rows stand if it was only a follow-up that failed.
    pub fn salvage(&mut self, failure: Failure) -> Reading {
        if self.rows.is_empty() { Err(failure) } else { Ok(std::mem::take(&mut self.rows)) }
    }

    /// Takes an event of its open request, and returns the reading once there is one.
    pub fn handle(&mut self, event: Event, network: &mut Network, now: Time) -> Option<Reading> {
        let more_to_come = matches!(event, Event::Head(_) | Event::Bytes(_));
        let reading = match event {
            Event::Head(head) => self.on_head(head, network, now).err().map(Err)?,
            Event::Bytes(bytes) => self.on_bytes(bytes, network, now)?,
            Event::End => self.on_end(network, now).transpose()?,
            Event::Failed(fault) => Err(self.on_fault(fault)),
        };
        match self.release(network).filter(|_| more_to_come) {
            Some(id) if reading.is_ok() && !self.endpoint.is_browser() => network.client.drain(id, now.steady),
            Some(id) => network.client.cancel(id),
            None => {}
        }
        Some(reading.or_else(|failure| self.salvage(failure)))
    }

    fn on_fault(&mut self, fault: Fault) -> Failure {
        self.code.clone_from(&fault.code);
        match fault {
            _ if fault.is_proxy() => Failure::new(Outcome::Proxy, fault.message),
            _ if self.heard() => Failure::new(Outcome::Unreadable, messages::broke_off(fault.message)),
            _ => Failure::new(Outcome::Unreachable, fault.message),
        }
    }

    fn on_head(&mut self, head: Head, network: &mut Network, now: Time) -> Result<(), Failure> {
        let Some(Open { id, request, purpose, .. }) = &self.open else { return Ok(()) };
        let (id, purpose, visit) = (*id, *purpose, network.visit(&self.endpoint));
        self.code = Some(head.status.to_string());
        if self.endpoint.engine.kind != Kind::Api {
            visit.cookies.keep(&head, now);
        }
        if let Some(target) = redirect::next(&request.url, &head, self.redirects, Downgrade::Refused).transpose() {
            let url = self.allowed(&request.url, target)?;
            if self.endpoint.engine.domain.is_some() && url.path() == request.url.path() {
                visit.origin = Some(url.clone());
            }
            self.redirects += 1;
            network.client.drain(id, now.steady);
            self.send(Request { url, ..request.clone() }, purpose, network, now);
        } else if purpose == Purpose::Cookies && head.status != 429 {
            (visit.starting, visit.good_until) = (false, now.steady + Jar::LONGEST_MS);
            network.client.drain(id, now.steady);
            self.send_first(Purpose::Results, network, now);
        } else if let Some(open) = &mut self.open {
            open.head = Some(head);
        }
        Ok(())
    }

    /// An engine may redirect only within its own site, and never a request with a key.
    fn allowed(&self, from: &Url, target: Result<Url, BadRedirect>) -> Result<Url, Failure> {
        if self.endpoint.key.is_some() {
            return Err(Failure::new(Outcome::ServerError, messages::redirect_with_key()));
        }
        let to = target.map_err(|bad| match bad {
            BadRedirect::TooMany => Failure::new(Outcome::ServerError, bad.message()),
            BadRedirect::Nowhere => Failure::new(Outcome::Unreadable, bad.message()),
            _ => Failure::new(Outcome::Blocked, bad.message()),
        })?;
        let host = to.host_str().unwrap_or_default();
        if to.host() != from.host() && !self.endpoint.engine.domain.is_some_and(|domain| is_within(host, domain)) {
            return Err(Failure::new(Outcome::Blocked, messages::redirected_to(host)));
        }
        Ok(to)
    }

    fn on_bytes(&mut self, bytes: &[u8], network: &Network, now: Time) -> Option<Reading> {
        let open = self.open.as_mut()?;
        let before = open.body.len();
        if let Err(overflow) = network.client.append(&mut open.body, bytes) {
            let why = if overflow == Overflow::TooLarge { messages::too_large() } else { messages::too_many_large() };
            return Some(Err(Failure::new(Outcome::Unreadable, why)));
        }
        let end = self.endpoint.engine.read_early_at.filter(|_| open.early_reads < MAX_EARLY_READS)?;
        // The marker may be split over chunks, and a tag is known only from the byte after its name.
        memmem::find(&open.body[before.saturating_sub(end.len())..open.body.len().saturating_sub(1)], end.as_bytes())?;
        open.early_reads += 1;
        // Rows or a block are final; any other failure may only mean that more is to come.
        let reading = self.read(false, now, self.endpoint.engine.read);
        reading.as_ref().err().is_none_or(|why| why.outcome == Outcome::Blocked).then_some(reading)
    }

    /// `Ok(None)` when a follow-up has been sent.
    fn on_end(&mut self, network: &mut Network, now: Time) -> Result<Option<Vec<Row>>, Failure> {
        let is_follow_up = self.open.as_ref().is_some_and(|open| open.purpose == Purpose::FollowUp);
        match self.endpoint.engine.follow_up.as_ref().filter(|_| is_follow_up) {
            Some(follow_up) => {
                let mut rows = std::mem::take(&mut self.rows);
                let read = self.read(true, now, |reply| (follow_up.read)(reply, &mut rows));
                self.rows = rows;
                read?;
            }
            None => self.read_first(network, now)?,
        }
        let Some(request) = self.follow_ups.pop_front() else { return Ok(Some(std::mem::take(&mut self.rows))) };
        self.send(request, Purpose::FollowUp, network, now);
        Ok(None)
    }

    fn read_first(&mut self, network: &mut Network, now: Time) -> Result<(), Failure> {
        let (engine, ask) = (self.endpoint.engine, self.ask(network, now));
        let (lane, mut pause_ms) = (network.lane(&self.endpoint), None);
        let read = self.read(true, now, |reply| {
            pause_ms = (engine.pause_ms)(reply);
            lane.allowed_gap_ms = (engine.gap_ms)(reply).or(lane.allowed_gap_ms);
            let rows = (engine.read)(reply)?;
            Ok((rows, engine.follow_up.iter().flat_map(|follow_up| (follow_up.requests)(&ask, reply)).collect()))
        });
        self.pause_ms = pause_ms;
        (self.rows, self.follow_ups) = read?;
        Ok(())
    }

    fn read<T>(
        &self,
        complete: bool,
        now: Time,
        read: impl FnOnce(&Reply) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let Some(Open { head: Some(Head { status, headers }), body, .. }) = &self.open else {
            return Err(Outcome::Unreachable.into());
        };
        // Some vendors quote the key back. It goes before anything can cut it short or pass it on.
        let key = self.endpoint.key.as_deref();
        let echoed = key.filter(|key| key.len() >= 6 && memmem::find(body, key.as_bytes()).is_some());
        let redacted = echoed.map(|key| String::from_utf8_lossy(body).replace(key, "***"));
        let body = redacted.as_ref().map_or(&body[..], |text| text.as_bytes());
        let reply = Reply { status: *status, headers, body, complete, now: now.wall };
        // A public service that refuses a request without a key has no bad key to complain of.
        let is_anonymous = key.is_none() && self.endpoint.engine.service.base.is_some();
        read(&reply).map_err(|failure| match failure.retry_after(reply.retry_after()) {
            failure if is_anonymous && failure.outcome == Outcome::BadKey => {
                Failure { outcome: Outcome::Blocked, ..failure }
            }
            failure => failure,
        })
    }
}
