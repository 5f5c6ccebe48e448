//! The user's choices about packages that are already in a store: approvals and switches.

use serde::Deserialize;
use ts_rs::TS;

use super::Plugins;
use super::catalog::pick;
use super::ledger::Approval;
use crate::base::error::{Error, Result};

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
    let packages = plugins.packages_afresh()?;
    let mut approvals = Vec::new();
    for PluginApproval { package, stamp } in seen {
        let listed = pick(plugins, &packages, &package)?;
        listed.package.require_valid(listed.name())?;
        if stamp != listed.package.stamp {
            return Err(Error::new(409, "CHANGED", format!("{} has changed since it was shown", listed.name())));
        }
        approvals.push((listed, listed.package.checksum(&plugins.disk())?));
    }
    plugins.edit_ledger(&mut |ledger| {
        for (listed, checksum) in &approvals {
            let record = ledger.packages.entry(listed.id.clone()).or_default();
            let (stamp, source) = (listed.package.stamp.clone(), record.source().cloned());
            record.approval = Some(Approval { checksum: checksum.to_string(), stamp, source });
        }
    })
}

pub fn switch(
    plugins: &mut Plugins,
    PluginSwitch { package, all, skill, server, enabled }: PluginSwitch,
) -> Result<()> {
    let packages = plugins.packages()?;
    let chosen = match (package, all) {
        (Some(package), None | Some(false)) => vec![pick(plugins, &packages, &package)?],
        (None, Some(true)) if skill.is_none() && server.is_none() => packages.iter().collect(),
        _ => return Err(Error::invalid("name one package, with or without a skill or a server, or all packages")),
    };
    for listed in &chosen {
        let lacks = |kind, name| Err(Error::not_found(format!("{} has no {kind} `{name}`", listed.name())));
        if let Some(name) =
            skill.as_ref().filter(|&name| listed.package.skills.iter().all(|one| one.head.name != *name))
        {
            return lacks("skill", name);
        }
        if let Some(key) = server.as_ref().filter(|&key| listed.package.servers.iter().all(|one| one.key != *key)) {
            return lacks("server", key);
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
