//! What a session gets of the packages, other than their servers.

pub mod shim;
mod skills;

use crate::base::table::Table;
use crate::plugins::Plugins;

pub fn declare(table: &mut impl Table<Plugins>) {
    table.call("plugins.skills", skills::skills);
    table.call("plugins.skillBody", skills::skill_body);
}
