//! The second tries for a page that gave no text: their order, and what is said when all have failed.

use std::collections::VecDeque;

use url::Url;

use crate::base::error::Error;
use crate::base::message::Message;
use crate::reader::messages;
use crate::reader::reading::{Lack, Thin};
use crate::reader::visit::address::Address;

#[derive(Clone)]
pub enum Try {
    /// The Markdown form that the page links to.
    Link(Url),
    /// The same address, asked for as Markdown.
    Accept,
    Data,
    Browser,
}

pub struct Tries {
    /// `None` for a page that has text, but was asked for with a route.
    thin: Option<Thin>,
    left: VecDeque<Try>,
    failures: Vec<Message>,
}

impl Tries {
    pub fn new(thin: Option<Thin>, address: &Address) -> Self {
        let mut left = VecDeque::new();
        // The site never sees a route, so all that it sends is about some other page.
        if let Some(thin) = thin.as_ref().filter(|_| address.route.is_none()) {
            let link = thin.markdown.as_ref().and_then(|link| Address::parse(link).ok());
            left.extend(link.filter(|link| link.url != address.url).map(|link| Try::Link(link.url)));
            left.extend([Try::Accept, Try::Data]);
        }
        if thin.as_ref().is_none_or(|thin| thin.lack != Lack::Empty) {
            left.push_back(Try::Browser);
        }
        Self { thin, left, failures: Vec::new() }
    }

    pub fn current(&self) -> Option<Try> {
        self.left.front().cloned()
    }

    pub fn has_data(&self) -> bool {
        self.thin.as_ref().is_some_and(|thin| thin.has_data)
    }

    pub fn skip(&mut self) {
        self.left.pop_front();
    }

    pub fn fail(&mut self, why: Message) {
        self.failures.extend(self.left.pop_front().map(|failed| match failed {
            Try::Link(url) => messages::tried_link(url, why),
            Try::Accept => messages::tried_accept(why),
            Try::Data => messages::tried_data(),
            Try::Browser => messages::tried_browser(why),
        }));
    }

    /// With no try left: the note with which the first reading is given all the same, or why it is not.
    pub fn give_up(&self, address: &Address) -> Result<Message, Error> {
        let tries = Message::join(&self.failures, "; ", "；");
        match (&self.thin, &address.route) {
            (Some(thin), _) if thin.lack != Lack::Sparse => {
                let error = thin.error();
                let llms = format!("{}/llms.txt", address.url.origin().ascii_serialization());
                let is_tried = !self.failures.is_empty();
                Err(if is_tried { Error { message: messages::tried(&error, tries, llms), ..error } } else { error })
            }
            (_, Some(route)) => Ok(messages::route_not_shown(route, tries)),
            (_, None) => Ok(messages::maybe_shell(tries)),
        }
    }
}
