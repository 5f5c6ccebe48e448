//! Reads a page: its main text as Markdown, and the passages that answer a query.
//!
//! [`read`], [`view`] and [`passages`] need no state, so the host runs them on another thread.

mod decode;
pub mod html;
mod messages;
mod page;
pub mod passages;
mod settings;
pub(crate) mod shim;
pub mod view;
pub mod visit;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::page::{Anchor, MAX_BYTES, Page, read, read_reply};
pub use self::settings::ReaderSettings;
use self::visit::{PageAddress, PageRequest};
use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::section::SectionHandle;
use crate::base::table::{Route, Table};

pub struct Reader {
    settings: SectionHandle<ReaderSettings>,
}

/// What another feature is handed of the reader: whether it is on.
pub struct Switches(SectionHandle<ReaderSettings>);

#[derive(Debug, Serialize, TS)]
pub struct ReaderStatus {
    /// Whether a search visits its top results.
    pub passages: bool,
    /// Whether Sextant answers `web_fetch`.
    pub fetch: bool,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReadInput {
    pub url: String,
}

impl Switches {
    pub fn status(&self) -> ReaderStatus {
        if self.0.usable().is_err() {
            // Sextant keeps `web_fetch` and refuses it, since DSH's own provider would go around the user's proxy.
            return ReaderStatus { passages: false, fetch: true };
        }
        let settings = self.0.get();
        ReaderStatus { passages: settings.enabled && settings.passages, fetch: settings.enabled && settings.fetch }
    }
}

impl Reader {
    pub fn new(_: Env, settings: SectionHandle<ReaderSettings>) -> Self {
        Self { settings }
    }

    pub fn switches(&self) -> Switches {
        Switches(self.settings.clone())
    }

    pub fn status(&self) -> ReaderStatus {
        self.switches().status()
    }

    pub fn request(&self, address: PageAddress) -> Result<PageRequest> {
        self.settings.usable()?;
        let settings = self.settings.get();
        if !settings.enabled {
            return Err(Error::new(404, "DISABLED", messages::off()));
        }
        visit::request(address, settings.allowed_hostnames())
    }
}

pub fn declare(table: &mut impl Table<Reader>) {
    table.call("reader.status", |reader, (): ()| Ok(reader.status()));
    table.call("reader.request", |reader, address| reader.request(address));
    table.call("reader.body", |_, content_type: String| visit::body(&content_type));
    table.route::<ReadInput, Page>(Route::post("read"));
}
