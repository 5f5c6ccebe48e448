//! Reads a page: its main text as Markdown, and the passages that answer a query.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::section::{Section, SectionHandle};
use crate::base::table::Table;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ReaderSettings {
    pub enabled: bool,
    pub passages: bool,
    pub fetch: bool,
    pub allow_hosts: Vec<String>,
}

impl Default for ReaderSettings {
    fn default() -> Self {
        Self { enabled: true, passages: true, fetch: true, allow_hosts: Vec::new() }
    }
}

impl Section for ReaderSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "passages", "fetch"];
}

pub struct Reader {
    pub env: Env,
    pub settings: SectionHandle<ReaderSettings>,
}

impl Reader {
    pub fn new(env: Env, settings: SectionHandle<ReaderSettings>) -> Self {
        Self { env, settings }
    }
}

pub fn declare(_: &mut impl Table<Reader>) {}
