//! The user's choices about packages that are already in a store: approvals and switches.

use serde::Deserialize;
use ts_rs::TS;

use super::history;
use super::ledger::Approval;
use crate::base::error::{Error, Result};
use crate::plugins::{Plugins, messages};

/// A package as the user saw it.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PluginApproval {
    pub package: String,
    pub stamp: String,
}

#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PluginSwitch {
    /// A name, an id or a folder. It is left out only with `all`.
    pub package: Option<String>,
    pub all: Option<bool>,
    pub skill: Option<String>,
    pub server: Option<String>,
    pub enabled: bool,
}

/// Approves all of `seen` or none.
pub fn approve(plugins: &mut Plugins, seen: Vec<PluginApproval>) -> Result<()> {
    let (packages, disk) = (plugins.packages_afresh()?, plugins.disk());
    let mut approvals = Vec::new();
    for PluginApproval { package, stamp } in seen {
        let listed = plugins.pick_from(&packages, &package)?;
        listed.package.require_valid(listed.name())?;
        if stamp != listed.package.stamp {
            return Err(Error::new(409, "CHANGED", messages::changed_since_shown(listed.name())));
        }
        let checksum = listed.package.checksum(&disk)?;
        history::remember(&plugins.env, &disk, &listed.package, checksum)?;
        approvals.push((listed, checksum));
    }
    plugins.edit_ledger(&mut |ledger| {
        for (listed, checksum) in &approvals {
            let record = ledger.packages.entry(listed.id.clone()).or_default();
            let (source, installed) = record.approval.take().map(|old| (old.source, old.installed)).unwrap_or_default();
            let stamp = listed.package.stamp.clone();
            record.approval = Some(Approval { checksum: checksum.to_string(), stamp, source, installed });
        }
    })
}

pub fn switch(
    plugins: &mut Plugins,
    PluginSwitch { package, all, skill, server, enabled }: PluginSwitch,
) -> Result<()> {
    let chosen = match (package, all) {
        (Some(package), None | Some(false)) => vec![plugins.pick(&package)?],
        (None, Some(true)) if skill.is_none() && server.is_none() => plugins.packages()?,
        _ => return Err(Error::invalid(messages::bad_switch())),
    };
    for listed in &chosen {
        if let Some(name) = skill.as_ref().filter(|name| listed.package.skill(name).is_none()) {
            return Err(Error::not_found(messages::no_such_skill(listed.name(), name)));
        }
        if let Some(key) = server.as_ref().filter(|key| listed.package.server(key).is_none()) {
            return Err(Error::not_found(messages::no_such_server(listed.name(), key)));
        }
    }
    plugins.edit_ledger(&mut |ledger| {
        for listed in &chosen {
            let record = ledger.packages.entry(listed.id.clone()).or_default();
            for (off, name) in [(&mut record.skills_off, &skill), (&mut record.servers_off, &server)] {
                off.retain(|other| Some(other) != name.as_ref());
                off.extend(name.clone().filter(|_| !enabled));
            }
            if skill.is_none() && server.is_none() {
                record.off = !enabled;
            }
        }
    })
}
