//! Carries out the second tries: Markdown, the page's own data, the browser.

use std::rc::Rc;

use url::Url;

use super::tries::{Tries, Try};
use super::{Context, Draft, Ending, Stage, Visit};
use crate::base::browser::Browser;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::request::Freshness;
use crate::reader::body::BodyKind;
use crate::reader::decode::Media;
use crate::reader::reading::{Lack, Received, Thin, Verdict};
use crate::reader::visit::address::Address;
use crate::reader::visit::cache::PageCopy;
use crate::reader::visit::download::Reply;
use crate::reader::visit::outbox::{Command, Ticket};
use crate::reader::{MAX_BYTES, messages};

const ACCEPT_MARKDOWN: &str = "text/markdown,text/x-markdown;q=0.9,text/plain;q=0.5";
const MARKDOWN_MS: u64 = 4_000;
/// The browser's own limit for the text to settle, and time to start and to wait for another page.
const RENDER_MS: u64 = 25_000;
/// For the browser to hand over the page.
const RENDER_END_MS: u64 = 2_000;
/// What a page's scripts loaded may change at any time.
const RENDERED_FRESH_MS: u64 = 60_000;

/// Where the body of a second try came from.
pub(super) struct Source {
    address: Address,
    freshness: Freshness,
    note: Option<Message>,
}

impl Visit {
    pub(super) fn begin_tries(&mut self, draft: Draft, thin: Option<Thin>, context: &Context) -> Option<Ending> {
        self.second = Some((draft, Tries::new(thin, &self.address)));
        self.next_try(context)
    }

    pub(super) fn try_failed(&mut self, why: Message, context: &Context) -> Option<Ending> {
        self.second.as_mut()?.1.fail(why);
        self.next_try(context)
    }

    fn next_try(&mut self, context: &Context) -> Option<Ending> {
        let (now, tries) = (context.now.steady, &self.second.as_ref()?.1);
        let note = match tries.current() {
            Some(Try::Link(url)) => return self.ask_for_markdown(url, now),
            Some(Try::Accept) => return self.ask_for_markdown(self.address.url.clone(), now),
            Some(Try::Data) if tries.has_data() => None,
            Some(Try::Data) => return self.try_failed(messages::still_no_text(), context),
            Some(Try::Browser) => return self.render(context),
            None => match tries.give_up(&self.address) {
                Ok(note) => Some(note),
                Err(error) => return Some(Ending::Failed(error)),
            },
        };
        let (draft, _) = self.second.take()?;
        Some(self.accept(draft, note))
    }

    fn ask_for_markdown(&mut self, url: Url, now: u64) -> Option<Ending> {
        self.wait(Stage::Markdown(self.download(Address::of(url), ACCEPT_MARKDOWN, MARKDOWN_MS, now)))
    }

    pub(super) fn on_markdown(&mut self, result: Result<Reply>, context: &Context) -> Option<Ending> {
        let is_link = matches!(self.second.as_ref()?.1.current(), Some(Try::Link(_)));
        let why = match result {
            Err(error) => error.message,
            Ok(reply) if reply.head.status != 200 => messages::status(reply.head.status),
            Ok(Reply { cut: Some(why), .. }) => why,
            // A site that scripts draw answers any address with its shell, and static hosts do not know `.md`.
            Ok(reply) => match (reply.kind, Media::of(reply.content_type())) {
                (BodyKind::Text, media) if media == Media::Text || media == Media::Unknown && is_link => {
                    let content_type =
                        format!("text/markdown;{}", reply.content_type().split_once(';').unwrap_or_default().1);
                    let received = Received { content_type, ..reply.received(&self.address.url) };
                    let ticket = self.read(vec![(received, Some(reply.body.id))], false, context);
                    let source = Source { address: self.address.clone(), freshness: reply.freshness, note: None };
                    return self.wait(Stage::SecondReading(ticket, source));
                }
                _ => messages::not_markdown(),
            },
        };
        self.try_failed(why, context)
    }

    fn render(&mut self, context: &Context) -> Option<Ending> {
        if !self.is_thorough() {
            self.is_hasty = true;
            self.second.as_mut()?.1.skip();
            return self.next_try(context);
        }
        if !context.settings.render {
            return self.try_failed(messages::render_off(), context);
        }
        let Some(browser) = Browser::find(&context.env.place, &*context.env.fs) else {
            return self.try_failed(messages::no_browser(), context);
        };
        let deadline = self.deadline.min(context.now.steady + RENDER_MS);
        let mut request =
            browser.page(&self.address.with_route(), None, &context.settings.allowed_hostnames(), MAX_BYTES);
        // What it shows by then is better than a timeout.
        request.limit_ms = request.limit_ms.min(deadline.saturating_sub(context.now.steady + RENDER_END_MS));
        let ticket = context.outbox.start(|id| Command::Render { id, request });
        self.wait(Stage::Rendering { ticket, deadline })
    }

    pub(super) fn on_rendered(
        &mut self,
        html: &Ticket,
        url: &str,
        status: u16,
        is_settled: bool,
        context: &Context,
    ) -> Option<Ending> {
        if status >= 400 {
            return self.try_failed(messages::status(status), context);
        }
        // The route stays as it was asked for, whatever the page's scripts made of it.
        let url = Address::parse(url).map_or_else(|_| self.address.url.clone(), |shown| shown.url);
        let received =
            Received { url: url.to_string(), status: Some(200), content_type: "text/html; charset=utf-8".into() };
        let ticket = self.read(vec![(received, Some(html.id))], false, context);
        let address = Address { url, route: self.address.route.clone() };
        let freshness = Freshness::For(if is_settled { RENDERED_FRESH_MS } else { 0 });
        self.wait(Stage::SecondReading(
            ticket,
            Source { address, freshness, note: (!is_settled).then(messages::not_settled) },
        ))
    }

    pub(super) fn on_second_reading(&mut self, draft: Draft, source: Source, context: &Context) -> Option<Ending> {
        let Source { address, freshness, note } = source;
        let is_rendered = matches!(self.second.as_ref()?.1.current(), Some(Try::Browser));
        match draft.findings.verdict.clone() {
            Verdict::Unreadable { why } => self.try_failed(why.error().message, context),
            // Its scripts have had their time, so a little text is all that there is.
            Verdict::Html | Verdict::Site | Verdict::Thin(Thin { lack: Lack::Sparse, .. }) | Verdict::Text
                if !draft.findings.is_blank =>
            {
                let (copy, own) = self.copy(draft, note.into_iter().collect());
                let copy = PageCopy { address, validators: Vec::new(), is_rendered, ..copy };
                Some(Ending::Read(Rc::new(copy), own.and(freshness)))
            }
            _ => {
                self.try_failed(if is_rendered { messages::still_no_text() } else { messages::not_markdown() }, context)
            }
        }
    }
}
