//! One engine being asked once: its turn at the host, the home page for cookies, redirects, and the reply.

use std::rc::Rc;

use memchr::memmem;
use url::Url;

use super::net::{MAX_REPLY_BYTES, Net};
use crate::search::engines::{Kind, Reading, Reply, Request};
use crate::search::lineup::Seat;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::is_within;

const MAX_REDIRECTS: u8 = 4;
/// Replies are read before they are complete at most this often, which keeps the work linear.
const MAX_EARLY_READS: u8 = 12;
/// Buffers come in three sizes so that freed ones fit again. The largest real page is 1 MB.
const BUFFER_SIZES: [usize; 3] = [160 * 1024, 1280 * 1024, MAX_REPLY_BYTES];
const MAX_LARGE_REPLIES: usize = 2;

pub enum Event<'a> {
    Head { status: u16, headers: Vec<(String, String)> },
    Bytes(&'a [u8]),
    End,
    Failed(String),
}

/// One HTTP request.
struct Leg {
    id: u32,
    url: Url,
    /// For the home page, of which only the cookies are wanted.
    warm_up: bool,
    sent_at: u64,
    head: Option<(u16, Vec<(String, String)>)>,
    body: Vec<u8>,
    early_reads: u8,
}

pub struct Exchange {
    pub seat: Rc<Seat>,
    request: Request,
    /// `None` while it waits for its turn.
    leg: Option<Leg>,
    started_at: Option<u64>,
    redirects: u8,
}

impl Exchange {
    pub fn new(seat: Rc<Seat>, request: Request) -> Self {
        Self { seat, request, leg: None, started_at: None, redirects: 0 }
    }

    pub fn id(&self) -> Option<u32> {
        self.leg.as_ref().map(|leg| leg.id)
    }

    /// When the request now open was sent.
    pub fn sent_at(&self) -> Option<u64> {
        self.leg.as_ref().map(|leg| leg.sent_at)
    }

    pub fn deadline(&self) -> Option<u64> {
        self.started_at.map(|at| at + self.seat.timeout_ms)
    }

    /// Whether the open request has had any reply.
    pub fn heard(&self) -> bool {
        self.leg.as_ref().is_some_and(|leg| leg.head.is_some())
    }

    /// Starts if its turn has come. Otherwise returns when it will, if that is only a matter of time.
    pub fn try_start(&mut self, net: &mut Net, now: u64) -> Option<u64> {
        let needs_cookies = self.seat.engine.needs_cookies;
        if self.leg.is_some() || (needs_cookies && net.session(&self.seat).warming) {
            return None;
        }
        let free_at = net.free_at(&self.seat)?;
        if now < free_at {
            return Some(free_at);
        }
        net.enter(&self.seat, now);
        self.started_at = Some(now);
        let session = net.session(&self.seat);
        let warm_up = needs_cookies && session.good_until <= now;
        if warm_up {
            session.start_warming();
        }
        self.send_first(net, warm_up, now);
        None
    }

    /// Goes straight to where an earlier redirect led, such as `cn.bing.com`.
    fn send_first(&mut self, net: &mut Net, warm_up: bool, now: u64) {
        let mut url = self.request.url.clone();
        if let Some(origin) = net.session(&self.seat).origin.clone() {
            url = origin.join(&url[url::Position::BeforePath..]).unwrap_or(url);
        }
        if warm_up {
            url = url.join(".").unwrap_or(url);
        }
        self.send(net, url, warm_up, now);
    }

    fn send(&mut self, net: &mut Net, url: Url, warm_up: bool, now: u64) {
        let id = net.send(&self.seat, &Request { url: url.clone(), ..self.request.clone() });
        self.leg = Some(Leg { id, url, warm_up, sent_at: now, head: None, body: Vec::new(), early_reads: 0 });
    }

    /// Gives back what it holds, without telling the shim.
    fn release(&mut self, net: &mut Net) -> Option<u32> {
        let leg = self.leg.take()?;
        net.leave(&self.seat);
        net.large_replies -= usize::from(leg.body.capacity() > BUFFER_SIZES[1]);
        if leg.warm_up {
            net.session(&self.seat).warming = false;
        }
        Some(leg.id)
    }

    pub fn cancel(&mut self, net: &mut Net) {
        if let Some(id) = self.release(net) {
            net.cancel(id);
        }
    }

    /// Takes an event of its open request, and returns the reading once there is one.
    pub fn handle(&mut self, event: Event, net: &mut Net, now: u64) -> Option<Reading> {
        let open = matches!(event, Event::Head { .. } | Event::Bytes(_));
        let reading = match event {
            Event::Head { status, headers } => self.on_head(status, headers, net, now).err().map(Err)?,
            Event::Bytes(bytes) => self.on_bytes(bytes, net, now)?,
            Event::End => self.read(true, now),
            Event::Failed(why) if self.heard() => {
                Err(Failure::new(Outcome::Unreadable, format!("it broke off: {why}")))
            }
            Event::Failed(why) => Err(Failure::new(Outcome::Unreachable, why)),
        };
        match self.release(net) {
            Some(id) if open && reading.is_ok() && !self.seat.is_browser() => net.drain(id, now),
            Some(id) if open => net.cancel(id),
            _ => {}
        }
        Some(reading)
    }

    fn on_head(&mut self, status: u16, headers: Vec<(String, String)>, net: &mut Net, now: u64) -> Result<(), Failure> {
        let Some(Leg { id, url, warm_up, .. }) = &self.leg else { return Ok(()) };
        let (id, warm_up) = (*id, *warm_up);
        let reply = Reply { status, headers: &headers, body: &[], complete: true, now };
        if self.seat.engine.kind != Kind::Api {
            net.session(&self.seat).keep(&headers);
        }
        if let Some(location) = reply.header("location").filter(|_| (300..400).contains(&status)) {
            let target = self.redirect(url, location)?;
            if self.seat.engine.domain.is_some() && target.path() == url.path() {
                net.session(&self.seat).origin = Some(target.clone());
            }
            self.redirects += 1;
            net.drain(id, now);
            self.send(net, target, warm_up, now);
        } else if warm_up && status != 429 {
            net.session(&self.seat).warmed(now);
            net.drain(id, now);
            self.send_first(net, false, now);
        } else if let Some(leg) = &mut self.leg {
            leg.head = Some((status, headers));
        }
        Ok(())
    }

    fn redirect(&self, from: &Url, location: &str) -> Result<Url, Failure> {
        if self.seat.key.is_some() {
            return Err(Failure::new(Outcome::ServerError, "it redirected, and a request with a key is never sent on"));
        }
        let to =
            from.join(location).map_err(|_| Failure::new(Outcome::Unreadable, "a redirect to no valid address"))?;
        let host = to.host_str().unwrap_or_default();
        let same_site =
            to.host() == from.host() || self.seat.engine.domain.is_some_and(|domain| is_within(host, domain));
        if !same_site || !(to.scheme() == "https" || to.scheme() == from.scheme()) {
            return Err(Failure::new(Outcome::Blocked, format!("redirected to {host}")));
        }
        if self.redirects == MAX_REDIRECTS {
            return Err(Failure::new(Outcome::ServerError, "it redirects in a loop"));
        }
        Ok(to)
    }

    fn on_bytes(&mut self, bytes: &[u8], net: &mut Net, now: u64) -> Option<Reading> {
        let leg = self.leg.as_mut()?;
        let (before, size) = (leg.body.len(), leg.body.len() + bytes.len());
        if size > leg.body.capacity() {
            let too_large = |why| Some(Err(Failure::new(Outcome::Unreadable, why)));
            let Some(room) = BUFFER_SIZES.into_iter().find(|room| size <= *room) else {
                return too_large("it is over 5 MB");
            };
            if room == MAX_REPLY_BYTES {
                if net.large_replies == MAX_LARGE_REPLIES {
                    return too_large("too many very large replies at once");
                }
                net.large_replies += 1;
            }
            leg.body.reserve_exact(room - before);
        }
        leg.body.extend_from_slice(bytes);
        let end = self.seat.engine.read_early_at.filter(|_| leg.early_reads < MAX_EARLY_READS)?;
        // The marker may be split over chunks, and a tag is known only from the byte after its name.
        memmem::find(&leg.body[before.saturating_sub(end.len())..size.saturating_sub(1)], end.as_bytes())?;
        leg.early_reads += 1;
        // Rows or a block are final; any other failure may only mean that more is to come.
        Some(self.read(false, now)).filter(|read| read.as_ref().err().is_none_or(|why| why.outcome == Outcome::Blocked))
    }

    fn read(&self, complete: bool, now: u64) -> Reading {
        let Some(Leg { head: Some((status, headers)), body, .. }) = &self.leg else {
            return Err(Failure::new(Outcome::Unreachable, "no reply"));
        };
        // Some vendors quote the key back. It goes before anything can cut it short or pass it on.
        let echoed =
            self.seat.key.as_deref().filter(|key| key.len() >= 6 && memmem::find(body, key.as_bytes()).is_some());
        let redacted = echoed.map(|key| String::from_utf8_lossy(body).replace(key, "***"));
        let body = redacted.as_ref().map_or(&body[..], |text| text.as_bytes());
        let reply = Reply { status: *status, headers, body, complete, now };
        (self.seat.engine.read)(&reply).map_err(|failure| failure.retry_after(reply.retry_after()))
    }
}
