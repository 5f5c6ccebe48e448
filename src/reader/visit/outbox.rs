//! What the shim is told to do, and the tickets that stand for what it then holds.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use crate::base::browser::PageToRender;
use crate::base::request::{self, Client, Request};
use crate::reader::reading::Job;

/// Bodies and pages never enter the core. The shim holds each under the id of the command that made it, until that id is
/// cancelled.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "VisitCommand")]
pub enum Command {
    /// Go on with the reply to request `id`, and end it once it has more than `max_bytes`.
    Take { id: u32, max_bytes: usize },
    /// Ends in a `read` event. `bodies` has an id for each of the job's replies that has one.
    Read { id: u32, job: Job, bodies: Vec<Option<u32>>, is_urgent: bool },
    /// Ends in `rendered`, with the page's HTML as the body, or in `notRendered`.
    Render { id: u32, request: PageToRender },
}

#[derive(Clone, Default)]
pub struct Outbox(Rc<RefCell<(Client, Vec<Command>)>>);

/// Dropping it cancels its id, so work that nobody waits for stops, and memory that nothing refers to is freed.
pub struct Ticket {
    pub id: u32,
    outbox: Outbox,
}

impl Outbox {
    pub fn send(&self, request: Request) -> Ticket {
        Ticket { id: self.0.borrow_mut().0.send(request), outbox: self.clone() }
    }

    pub fn start(&self, command: impl FnOnce(u32) -> Command) -> Ticket {
        let id = self.0.borrow_mut().0.new_id();
        self.push(command(id));
        Ticket { id, outbox: self.clone() }
    }

    pub fn push(&self, command: Command) {
        self.0.borrow_mut().1.push(command);
    }

    pub fn take(&self, now: u64) -> (Vec<Command>, Vec<request::Command>) {
        let (client, commands) = &mut *self.0.borrow_mut();
        (std::mem::take(commands), client.poll(now).0)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.outbox.0.borrow_mut().0.cancel(self.id);
    }
}
