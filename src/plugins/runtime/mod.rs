//! What DSH gets of the approved packages.

mod failure;
pub mod health;
mod live;
mod log;
pub mod managed;
mod messages;
pub mod reports;
mod routes;
pub mod servers;
pub mod session;
mod setup;
pub mod shim;
mod sign_in;

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use self::health::ServerHealth;
use super::Plugins;
use crate::base::table::Table;

/// What this process knows of the servers that it runs. They are known by their keys in the last plan.
#[derive(Default)]
pub struct State {
    /// `None` in the CLI.
    profile: Option<String>,
    /// Their configs.
    running: Map<String, Value>,
    /// Those of projects, each with the folder of the sessions that get it.
    scopes: Vec<(String, String)>,
    /// Those that wait for an install step.
    installing: HashSet<String>,
    /// By the start of the name that its copy would have had, why an install step failed.
    failed_setups: HashMap<String, ServerHealth>,
}

pub fn declare(table: &mut impl Table<Plugins>) {
    table.call("plugins.syncPatch", |Plugins { store, servers, .. }, ()| Ok(managed::sync(store, servers)?.warnings));
    table.call("plugins.plan", |Plugins { store, servers, .. }, news| live::plan(store, servers, news));
    table.call("plugins.openProject", |Plugins { store, .. }, cwd: String| Ok(live::open_project(store, &cwd)));
    table.call("plugins.projectServers", |Plugins { store, servers, .. }, cwd: String| {
        Ok(live::project_servers(store, servers, &cwd))
    });
    table.call("plugins.offer", |_, listing| Ok(servers::offer(listing)));
    table.call("plugins.checkOnwardUrl", |_, url| servers::check_onward_url(url));
    table.call("plugins.redirect", |_, reply| servers::redirect(reply));
    table.call("plugins.setupEnded", |Plugins { store, servers, .. }, outcome| setup::ended(store, servers, outcome));

    table.call("plugins.health", |Plugins { store, servers, .. }, ()| {
        let packages = store.packages()?;
        Ok(HashMap::<_, _>::from_iter(health::at_rest(store, servers, &packages)))
    });
    table.call("plugins.failed", |Plugins { store, servers, .. }, seen| failure::judge(store, servers, seen));
    table.call("plugins.connected", |Plugins { store, .. }, key: String| reports::connected(store, &key));
    table.call("plugins.restart", |Plugins { store, servers, .. }, name| live::restart(store, servers, name));

    table.call("plugins.signInTarget", |Plugins { store, .. }, choice| sign_in::target(store, choice));
    table.call("plugins.signInCredential", |Plugins { store, .. }, choice| sign_in::credential(store, choice));
    table.call("plugins.noteSignIn", |Plugins { store, .. }, change| sign_in::note(store, change));

    routes::declare(table);
    session::declare(table);
}
