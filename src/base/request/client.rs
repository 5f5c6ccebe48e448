//! The requests that are open: their ids, the memory for their replies, and those that nobody reads any more.

use std::ops::Deref;
use std::rc::Rc;

use super::{Command, Event, Request};

pub const MAX_REPLY_BYTES: usize = 5 * 1024 * 1024;
/// Buffers come in three sizes so that freed ones fit again. The largest real result page is 1 MB.
const BUFFER_SIZES: [usize; 3] = [160 * 1024, 1280 * 1024, MAX_REPLY_BYTES];
const MAX_LARGEST_BUFFERS: usize = 2;
/// The rest of a reply is read for this long, so that its connection can be used again.
const DRAIN_MS: u64 = 2000;

/// The bytes of a reply so far.
#[derive(Default)]
pub struct Body {
    bytes: Vec<u8>,
    /// Held with a buffer of the largest size.
    permit: Option<Rc<()>>,
}

/// Why a reply was given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overflow {
    TooLarge,
    TooManyLarge,
}

struct Drain {
    id: u32,
    until: u64,
    bytes: usize,
}

#[derive(Default)]
pub struct Client {
    commands: Vec<Command>,
    last_id: u32,
    drains: Vec<Drain>,
    permits: Rc<()>,
}

impl Deref for Body {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Client {
    /// Also for a request that the caller has carried out in its own way, and that is cancelled like any other.
    pub fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    pub fn send(&mut self, Request { url, headers, body }: Request) -> u32 {
        let (id, method) = (self.new_id(), if body.is_some() { "POST" } else { "GET" });
        self.commands.push(Command::Fetch { id, url: url.into(), method, headers, body });
        id
    }

    pub fn cancel(&mut self, id: u32) {
        self.commands.push(Command::Cancel { id });
    }

    pub fn append(&self, body: &mut Body, bytes: &[u8]) -> Result<(), Overflow> {
        let size = body.len() + bytes.len();
        if size > body.bytes.capacity() {
            let room = BUFFER_SIZES.into_iter().find(|room| size <= *room).ok_or(Overflow::TooLarge)?;
            if room == MAX_REPLY_BYTES {
                if Rc::strong_count(&self.permits) > MAX_LARGEST_BUFFERS {
                    return Err(Overflow::TooManyLarge);
                }
                body.permit = Some(self.permits.clone());
            }
            body.bytes.reserve_exact(room - body.bytes.len());
        }
        body.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Lets a reply that is no longer wanted run to its end. Its events go to [`Self::discard`].
    pub fn drain(&mut self, id: u32, now: u64) {
        self.drains.push(Drain { id, until: now + DRAIN_MS, bytes: 0 });
    }

    /// Takes an event that nobody waits for. Returns whether [`Self::poll`] has anything new to say.
    pub fn discard(&mut self, id: u32, event: Event) -> bool {
        let Some(at) = self.drains.iter().position(|drain| drain.id == id) else { return false };
        if let Event::Bytes(bytes) = event {
            self.drains[at].bytes += bytes.len();
            return self.drains[at].bytes > MAX_REPLY_BYTES;
        }
        self.drains.swap_remove(at);
        true
    }

    /// The commands since the last call, and when to call again.
    pub fn poll(&mut self, now: u64) -> (Vec<Command>, Option<u64>) {
        let overdue = self.drains.extract_if(.., |drain| drain.until <= now || drain.bytes > MAX_REPLY_BYTES);
        self.commands.extend(overdue.map(|drain| Command::Cancel { id: drain.id }));
        (std::mem::take(&mut self.commands), self.drains.iter().map(|drain| drain.until).min())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_two_very_large_replies_are_held_at_once() {
        let (client, large) = (Client::default(), vec![0; 2 << 20]);
        let mut bodies = [Body::default(), Body::default(), Body::default()];
        let results = bodies.each_mut().map(|body| client.append(body, &large));
        assert_eq!(results, [Ok(()), Ok(()), Err(Overflow::TooManyLarge)]);
        bodies[0] = Body::default();
        let results = [(); 3].map(|()| client.append(&mut bodies[2], &large));
        assert_eq!(results, [Ok(()), Ok(()), Err(Overflow::TooLarge)]);
    }
}
