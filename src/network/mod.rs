//! The way out: which proxy a request takes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::finding::Finding;
use crate::base::section::{Section, SectionHandle};
use crate::base::table::Table;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct NetworkSettings {}

impl Section for NetworkSettings {
    const PAGE_WRITABLE: &[&str] = &[];
}

pub struct Network {
    pub env: Env,
    pub settings: SectionHandle<NetworkSettings>,
}

impl Network {
    pub fn new(env: Env, settings: SectionHandle<NetworkSettings>) -> Self {
        Self { env, settings }
    }

    pub fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }
}

pub fn declare(_: &mut impl Table<Network>) {}
