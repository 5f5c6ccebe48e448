//! The copy that a visit ends in, and how long its replies allow it to be used.

use std::rc::Rc;

use super::{Draft, Ending, Visit};
use crate::base::message::Message;
use crate::base::request::Freshness;
use crate::reader::decode::Media;
use crate::reader::messages;
use crate::reader::reading::Verdict;
use crate::reader::visit::cache::{MAX_FRESH_MS, PageCopy};

impl Visit {
    pub(super) fn accept(&self, draft: Draft, note: Option<Message>) -> Ending {
        let cut = self.reply().and_then(|reply| reply.cut.as_ref()).map(messages::cut);
        let (copy, freshness) = self.copy(draft, cut.into_iter().chain(note).collect());
        Ending::Read(Rc::new(copy), freshness)
    }

    pub(super) fn copy(&self, Draft { ticket, findings }: Draft, notes: Vec<Message>) -> (PageCopy, Freshness) {
        let reply = self.reply();
        let by_site = findings.verdict == Verdict::Site;
        let status = reply.filter(|_| !by_site).map_or(200, |reply| reply.head.status);
        let own = match reply {
            Some(reply) if status != 200 || reply.cut.is_some() => Freshness::NoStore,
            // It is not whole, but its later parts must come from this copy.
            Some(reply) if reply.is_over_limit => reply.freshness.and(Freshness::For(0)),
            Some(reply) if reply.head.status == 200 => reply.freshness,
            _ => Freshness::Unstated,
        };
        // What was refused may be had the next time.
        let wanted = self.wanted.iter().map(|(_, reply)| match reply {
            Some(reply) if matches!(reply.head.status, 200 | 404) => reply.freshness,
            _ => Freshness::For(0),
        });
        let freshness = wanted.fold(own.and(self.freshness), Freshness::and);
        let fresh_ms = match freshness {
            Freshness::For(ms) => ms,
            // JSON and XML come from programs, which may answer differently each time.
            _ if reply.is_some_and(|reply| Media::of(reply.content_type()) == Media::Data) => 0,
            _ => MAX_FRESH_MS,
        };
        // The page's own reply can vouch only for a copy that was made of it alone, with nothing left to try.
        let head = reply.filter(|_| self.wanted.is_empty() && notes.is_empty()).map(|reply| &reply.head);
        let validators = [("etag", "if-none-match"), ("last-modified", "if-modified-since")]
            .into_iter()
            .filter_map(|(given, asked)| Some((asked, head?.first(given)?.to_string())));
        let copy = PageCopy {
            ticket,
            address: self.address.clone(),
            status,
            size: findings.size,
            digest: findings.digest,
            fresh_ms,
            validators: validators.collect(),
            notes,
            is_rendered: false,
            is_hasty: self.is_hasty,
        };
        (copy, freshness)
    }
}
