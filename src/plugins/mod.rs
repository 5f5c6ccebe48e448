//! Other agents' plugins. `package` reads a folder, `store` keeps the user's packages, approvals and keys, and `runtime`
//! decides what DSH gets of them. Imports go only from `runtime` to `store` to `package`.

mod checkup;
mod messages;
pub mod package;
mod page;
pub(crate) mod runtime;
pub(crate) mod store;
mod validate;

use std::collections::HashMap;

use runtime::health::ServerHealth;
use runtime::{health, managed, reports};
use serde::Serialize;
use store::install::Installer;
use store::install::archive::{self, ArchiveEntry};
pub use store::settings::PluginSettings;
use store::view::PackageView;
use store::{Store, choices, keys, texts, view};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::section::SectionHandle;
use crate::base::table::Table;

pub struct Plugins {
    store: Store,
    servers: runtime::State,
    installer: Installer,
}

#[derive(Serialize, TS)]
struct PluginList {
    packages: Vec<PackageView>,
    stores: Vec<String>,
    /// What is wrong beyond any one package.
    warnings: Vec<Message>,
    /// By name in DSH. A running DSH adds the servers that it has mounted.
    health: HashMap<String, ServerHealth>,
}

pub fn declare(table: &mut impl Table<Plugins>) {
    page::declare(table);
    declare_choices(table);
    declare_keys(table);
    declare_installs(table);
    runtime::declare(table);
}

fn declare_choices(table: &mut impl Table<Plugins>) {
    table.call("plugins.list", |plugins, ()| plugins.list());
    table.call("plugins.show", |Plugins { store, .. }, wanted: String| {
        let packages = store.packages()?;
        Ok(view::among(store, &packages, store.pick_from(&packages, &wanted)?))
    });
    table.call("plugins.skillText", |plugins, request| texts::text(&mut plugins.store, &plugins.installer, request));
    table.call("plugins.diff", |plugins, request| texts::diff(&mut plugins.store, &plugins.installer, request));
    table.call("plugins.validate", |plugins, folder: String| validate::folder(&plugins.store, &folder));
    table.call("plugins.switch", |Plugins { store, installer, .. }, choice: choices::PluginSwitch| {
        match &choice.staged {
            Some(stamp) => installer.switch(store, stamp, &choice).map(Some),
            None => choices::switch(store, choice).map(|()| None),
        }
    });
    table.call("plugins.approve", |plugins, seen| choices::approve(&mut plugins.store, seen));
}

fn declare_keys(table: &mut impl Table<Plugins>) {
    table.call("plugins.credentials", |plugins, ()| keys::credentials(&mut plugins.store));
    table.call("plugins.useKeys", |plugins, keys| {
        plugins.store.keys.replace(keys);
        Ok(())
    });
    table.call("plugins.key", |plugins, change| keys::change(&mut plugins.store, change));
    table.call("plugins.staleKeys", |plugins, stored| keys::stale(&mut plugins.store, stored));
    table.call("plugins.keyFindings", |_, (count, are_deleted)| checkup::stale_keys(count, are_deleted));
    table.call("plugins.keysDropped", |plugins, names| keys::dropped(&mut plugins.store, names));
}

fn declare_installs(table: &mut impl Table<Plugins>) {
    table.call("plugins.begin", |it, (nonce, request)| it.installer.begin(&mut it.store, nonce, request));
    table.call("plugins.queueAll", |it, ()| it.installer.queue_all(&mut it.store));
    table.call("plugins.next", |it, nonce: String| Ok(it.installer.next(&mut it.store, &nonce)));
    table.call("plugins.advance", |it, report| it.installer.advance(&mut it.store, report));
    table.call("plugins.requireList", |it, ()| it.installer.require_list());
    table.call("plugins.choose", |it, name| it.installer.choose(&mut it.store, name));
    table.call("plugins.unpack", |it, entries: Vec<ArchiveEntry>| archive::places(&entries, it.store.disk().windows));
    table.call("plugins.commit", |it, stamp: String| it.installer.commit(&mut it.store, &stamp));
    table.call("plugins.skip", |it, stamp: String| it.installer.skip(&mut it.store, &stamp));
    table.call("plugins.cancel", |it, ()| {
        it.installer.cancel();
        Ok(())
    });
    table.call("plugins.leftovers", |it, ()| it.installer.take_leftovers(&mut it.store));
    table.call("plugins.uninstall", |plugins, (nonce, request): (String, _)| {
        let moved = plugins.installer.uninstall(&mut plugins.store, &nonce, request)?;
        let servers: Vec<String> = moved.package.components.servers.iter().map(|it| it.server_name.clone()).collect();
        // A failure that stays on record is shown only for a package with the same files.
        let _ = reports::forget(&plugins.store, &servers);
        Ok(moved)
    });
}

impl Plugins {
    pub fn new(env: Env, settings: SectionHandle<PluginSettings>) -> Self {
        Self { store: Store::new(env, settings), servers: runtime::State::default(), installer: Installer::default() }
    }

    pub fn findings(&mut self, fix: bool) -> Vec<Finding> {
        checkup::findings(&mut self.store, &self.servers, &self.installer, fix)
    }

    /// Brings the managed patch in line with the settings, so that a change takes effect with no host running.
    pub fn settings_changed(&mut self) -> Result<()> {
        managed::sync(&mut self.store, &self.servers).map(drop)
    }

    fn list(&mut self) -> Result<PluginList> {
        let Self { store, servers, .. } = self;
        let (disk, settings, packages) = (store.disk(), store.settings.get(), store.packages()?);
        let damage = store.ledger_damage()?.map(messages::approve_again);
        Ok(PluginList {
            packages: view::all(store, &packages),
            stores: store.stores(&settings).iter().map(|store| disk.native(&store.path)).collect(),
            warnings: damage.into_iter().chain(store.store_problems(&settings)).collect(),
            health: health::at_rest(store, servers, &packages).into_iter().collect(),
        })
    }
}
