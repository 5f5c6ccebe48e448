//! The copies of pages that are kept, and what a caller must be told about the one that it gets.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::rc::Rc;

use lru::LruCache;

use super::address::Address;
use super::outbox::Ticket;
use super::{Purpose, Waiter};
use crate::base::message::Message;
use crate::base::request::Freshness;
use crate::reader::messages;

const MAX_ADDRESSES: usize = 200;
/// The largest PDF fits beside some pages.
const MAX_BYTES: usize = 80 * 1024 * 1024;
/// No copy is used for longer without asking the site, whatever that allows.
pub const MAX_FRESH_MS: u64 = 5 * 60_000;
/// A copy is kept this long after its last use, for its later parts and to ask whether it has changed.
const KEEP_MS: u64 = 10 * 60_000;
const MAX_EDITIONS: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

/// A page as it was read once. The shim holds its text under the ticket.
pub struct PageCopy {
    pub ticket: Ticket,
    /// After redirects.
    pub address: Address,
    pub status: u16,
    pub notes: Vec<Message>,
    pub size: usize,
    pub digest: u32,
    /// What holds when the site states nothing: when it first sends the page, or later says that it has not changed.
    pub fresh_ms: u64,
    /// The headers that ask whether it has changed.
    pub validators: Vec<(&'static str, String)>,
    pub is_rendered: bool,
    /// A step that passages have no time for might have given more.
    pub is_hasty: bool,
}

struct Entry {
    copy: Rc<PageCopy>,
    fetched_at: u64,
    fresh_until: u64,
    kept_until: u64,
}

/// The text that callers last got of an address. It outlasts the copy, and is known also of pages that may not be kept.
struct Edition {
    digest: u32,
    /// When it took the place of another text.
    changed_at: Option<u64>,
}

pub struct Cache {
    entries: LruCache<Address, Entry>,
    editions: LruCache<Address, Edition>,
}

impl Default for Cache {
    fn default() -> Self {
        Self { entries: LruCache::unbounded(), editions: LruCache::sparse(MAX_EDITIONS) }
    }
}

impl Cache {
    /// A copy that will do for `waiter` with no request, and what to say of its age.
    pub fn find(&mut self, address: &Address, waiter: &Waiter, now: u64) -> Option<(Rc<PageCopy>, Option<Message>)> {
        let entry = self.entries.get_mut(address)?;
        let age = (now - entry.fetched_at) / 1000;
        let note = match now < entry.fresh_until {
            _ if entry.copy.is_hasty && waiter.purpose != Purpose::Passages => return None,
            // The browser's own requests may have forbidden caching, which we do not see.
            true => entry.copy.is_rendered.then(|| messages::rendered_earlier(age)),
            false if waiter.wants_later_part() && now - entry.fetched_at < KEEP_MS => Some(messages::same_copy(age)),
            false => return None,
        };
        entry.kept_until = now + KEEP_MS;
        Some((entry.copy.clone(), note))
    }

    /// A copy that the site can confirm without sending it again.
    pub fn to_validate(&self, address: &Address) -> Option<Rc<PageCopy>> {
        let copy = &self.entries.peek(address)?.copy;
        (!copy.validators.is_empty() && !copy.is_hasty).then(|| copy.clone())
    }

    /// Takes the newest word on `address`, after which no older copy of it may be served.
    pub fn put(&mut self, address: &Address, copy: &Rc<PageCopy>, freshness: Freshness, now: u64) {
        let fresh_ms = match freshness {
            Freshness::NoStore => return [address, &copy.address].into_iter().for_each(|it| self.forget(it)),
            Freshness::For(ms) => ms.min(MAX_FRESH_MS),
            Freshness::Unstated => copy.fresh_ms,
        };
        for address in [address, &copy.address] {
            let entry =
                Entry { copy: copy.clone(), fetched_at: now, fresh_until: now + fresh_ms, kept_until: now + KEEP_MS };
            self.entries.put(address.clone(), entry);
        }
        while self.entries.len() > MAX_ADDRESSES || self.bytes() > MAX_BYTES {
            self.entries.pop_lru();
        }
    }

    pub fn forget(&mut self, address: &Address) {
        self.entries.pop(address);
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// Drops what has been kept long enough, and returns when the next one will have been.
    pub fn expire(&mut self, now: u64) -> Option<u64> {
        let over: Vec<_> =
            self.entries.iter().filter(|(_, it)| it.kept_until <= now).map(|(it, _)| it.clone()).collect();
        over.iter().for_each(|address| self.forget(address));
        self.entries.iter().map(|(_, entry)| entry.kept_until).min()
    }

    /// Notes that `waiter` gets `copy`, and returns a warning if its earlier parts may have come from another text.
    pub fn hand_out(&mut self, copy: &PageCopy, waiter: &Waiter, now: u64) -> Option<Message> {
        if waiter.purpose == Purpose::Passages {
            return None;
        }
        let last = self.editions.get(&copy.address);
        let is_known = last.is_some();
        let changed_at = last.and_then(|last| if last.digest == copy.digest { last.changed_at } else { Some(now) });
        self.editions.put(copy.address.clone(), Edition { digest: copy.digest, changed_at });
        match changed_at {
            _ if !waiter.wants_later_part() => None,
            Some(at) => Some(messages::changed_copy((now - at) / 1000)),
            None => (!is_known).then(messages::unknown_copy),
        }
    }

    fn bytes(&self) -> usize {
        let mut seen = HashSet::new();
        self.entries.iter().filter(|(_, it)| seen.insert(it.copy.ticket.id)).map(|(_, it)| it.copy.size).sum()
    }
}
