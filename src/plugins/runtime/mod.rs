//! What DSH gets of the approved packages.

pub mod health;
pub mod live;
pub mod managed;
pub mod session;
pub mod shim;

use super::Plugins;
use crate::base::table::Table;

pub fn declare(table: &mut impl Table<Plugins>) {
    table.call("plugins.syncPatch", |plugins, ()| Ok(managed::sync(plugins)?.warnings));
    table.call("plugins.plan", live::plan);
    table.call("plugins.openProject", |plugins, cwd: String| Ok(live::open_project(plugins, &cwd)));
    table.call("plugins.failed", health::failed);
    table.call("plugins.connected", |plugins, name| health::forget(plugins, &[name]));
    session::declare(table);
}
