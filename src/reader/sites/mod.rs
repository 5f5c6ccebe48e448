//! Sites whose pages are better read from their data than from their HTML. A site is one file, and one entry in [`SITES`].
//!
//! A site's reader is a function of the replies so far. It gives the best page that they allow, and asking for a reply that
//! is not there makes that a [`Want`]. The visit gets those, and has everything read again.

mod compose;
pub mod github;

use std::cell::RefCell;

use scraper::{ElementRef, Html, Selector};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::html;
use super::page::Page;
use super::reading::{Received, Verdict};
use crate::base::message::Message;

const SITES: [Site; 1] = [github::SITE];

pub(super) struct Site {
    /// Whether this is one of the pages that it reads.
    reads: fn(&Url) -> bool,
    /// Text that only its pages hold, by which a saved one is known.
    mark: &'static str,
    /// The name of the user's key for the site, and the only origin that is sent it.
    pub key_name: &'static str,
    pub key_origin: &'static str,
    /// `None` leaves the page to be read like any other.
    read: fn(&Url, &Sources) -> Option<Found>,
}

enum Found {
    Page(Page),
    /// What was asked for is a file at this address.
    At(String),
}

/// A request for more than the page.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "SiteWant")]
pub struct Want {
    pub url: String,
    pub accept: String,
}

/// All that a site's reader has to go on.
struct Sources<'a> {
    /// Empty if the page was refused.
    document: Html,
    has_page: bool,
    replies: &'a [(&'a Received, &'a [u8])],
    wants: RefCell<Vec<Want>>,
    notes: RefCell<Vec<Message>>,
}

enum Reply<'a> {
    /// It is now wanted.
    Pending,
    Body(&'a [u8]),
    /// With its status, if one came.
    Refused(Option<u16>),
}

#[derive(Default)]
pub(super) struct SiteReading {
    pub found: Option<(Page, Verdict)>,
    pub wants: Vec<Want>,
    /// They hold for the plain page too.
    pub notes: Vec<Message>,
}

impl Sources<'_> {
    fn get(&self, url: &str, accept: &str) -> Reply<'_> {
        // As it will be requested, and so as its reply will be named.
        let Ok(url) = Url::parse(url).map(String::from) else { return Reply::Refused(None) };
        match self.replies.iter().find(|(reply, _)| reply.url == url) {
            Some((Received { status: Some(200), .. }, body)) => Reply::Body(body),
            Some((reply, _)) => Reply::Refused(reply.status),
            None => {
                let (want, mut wants) = (Want { url, accept: accept.into() }, self.wants.borrow_mut());
                if !wants.contains(&want) {
                    wants.push(want);
                }
                Reply::Pending
            }
        }
    }

    fn note(&self, note: Message) {
        let mut notes = self.notes.borrow_mut();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    fn select(&self, selector: &str) -> Vec<ElementRef<'_>> {
        Selector::parse(selector).map(|selector| self.document.select(&selector).collect()).unwrap_or_default()
    }

    fn attribute(&self, selector: &str, name: &str) -> Option<&str> {
        self.select(selector).first()?.attr(name)
    }
}

pub(super) fn of(url: &Url) -> Option<&'static Site> {
    SITES.iter().find(|site| (site.reads)(url))
}

/// `markup` is the page at `url`, and `replies` answer earlier wants.
pub(super) fn read(url: Option<&Url>, markup: &str, replies: &[(&Received, &[u8])]) -> SiteReading {
    let live = url.and_then(of);
    let is_marked = |site: &&Site| memchr::memmem::find(markup.as_bytes(), site.mark.as_bytes()).is_some();
    let Some(site) = live.or_else(|| SITES.iter().find(is_marked)) else { return SiteReading::default() };
    let (wants, notes) = Default::default();
    let sources = Sources { document: html::parse(markup).html, has_page: !markup.is_empty(), replies, wants, notes };

    // A saved or mirrored page is read by the address that it states, and can make no request in that name.
    let stated = || {
        let canonical = sources.attribute("link[rel=canonical]", "href");
        Url::parse(canonical.or_else(|| sources.attribute("meta[property='og:url']", "content"))?).ok()
    };
    let address = if live.is_some() { url.cloned() } else { stated().filter(site.reads) };
    let found = address.and_then(|address| match (site.read)(&address, &sources)? {
        Found::Page(page) => Some((page, Verdict::Site)),
        Found::At(to) => live.map(|_| (Page::default(), Verdict::Moved { to })),
    });
    let wants = if live.is_some() { sources.wants.into_inner() } else { Vec::new() };
    SiteReading { found, wants, notes: sources.notes.into_inner() }
}
