//! The user's choices about packages: approvals and switches.

use serde::Deserialize;
use ts_rs::TS;

use super::ledger::Approval;
use super::listed::Listed;
use super::{Store, history, names};
use crate::base::error::{Error, Result};
use crate::plugins::messages;
use crate::plugins::package::component::{Component, ComponentKind};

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
    /// A name, an id or a folder. It is left out only with `all` or `staged`.
    pub package: Option<String>,
    pub all: Option<bool>,
    /// The stamp of the package that is being installed, to switch one of its components before it is used.
    pub staged: Option<String>,
    pub skill: Option<String>,
    pub agent: Option<String>,
    pub hook: Option<String>,
    pub shell: Option<String>,
    pub server: Option<String>,
    pub setup: Option<String>,
    pub enabled: bool,
}

impl PluginSwitch {
    fn named(&self) -> impl Iterator<Item = (ComponentKind, &String)> {
        use ComponentKind::{Agent, Hook, Server, Setup, Shell, Skill};
        let Self { skill, agent, hook, shell, server, setup, .. } = self;
        let fields = [(Skill, skill), (Agent, agent), (Hook, hook), (Shell, shell), (Server, server), (Setup, setup)];
        fields.into_iter().filter_map(|(kind, name)| Some((kind, name.as_ref()?)))
    }

    /// The components of `listed` that it names.
    pub fn components<'a>(&self, listed: &'a Listed) -> Result<Vec<&'a Component>> {
        let find = |(kind, name): (ComponentKind, &String)| {
            let missing = || Error::not_found(messages::no_such_component(listed.name(), kind.name(), name));
            listed.package.component(kind, name).ok_or_else(missing)
        };
        self.named().map(find).collect()
    }
}

/// The approval that a yes to `listed`, as it is now, gives. `packages` are those in the stores.
pub fn approval_of(store: &Store, packages: &[Listed], listed: &Listed) -> Result<Approval> {
    let (package, last) = (&listed.package, listed.record.approval.as_ref());
    let earlier = last.and_then(|last| history::recall(&store.env, &last.checksum));
    let is_new = |file: &str| last.is_none() || earlier.as_ref().is_some_and(|earlier| !earlier.has_file(file));
    let running = package.components.iter().filter(|component| component.kind().runs());
    Ok(Approval {
        checksum: package.checksum(&store.disk())?.into(),
        stamp: package.stamp.clone(),
        source: last.and_then(|last| last.source.clone()),
        installed: last.and_then(|last| last.installed.clone()),
        reviewed: Some(running.map(Component::id).collect()),
        turns: names::turns(packages, listed, |skill| is_new(&skill.file)),
    })
}

/// Approves all of `seen` or none.
pub fn approve(store: &mut Store, seen: Vec<PluginApproval>) -> Result<()> {
    let (packages, disk) = (store.packages_afresh()?, store.disk());
    let mut approvals = Vec::new();
    for PluginApproval { package, stamp } in seen {
        let listed = store.pick_from(&packages, &package)?;
        listed.package.require_valid(listed.name())?;
        if stamp != listed.package.stamp {
            return Err(Error::new(409, "CHANGED", messages::changed_since_shown(listed.name())));
        }
        let approval = approval_of(store, &packages, listed)?;
        history::remember(&store.env, &disk, &listed.package, &approval.checksum)?;
        approvals.push((&listed.id, approval));
    }
    store.edit_ledger(&mut |ledger| {
        for (id, approval) in &approvals {
            let record = ledger.packages.entry(id.to_string()).or_default();
            // As they are under the lock: an install may have come between.
            let (source, installed) = record.approval.take().map(|old| (old.source, old.installed)).unwrap_or_default();
            record.approval = Some(Approval { source, installed, ..approval.clone() });
        }
    })
}

pub fn switch(store: &mut Store, choice: PluginSwitch) -> Result<()> {
    let chosen = match (&choice.package, choice.all) {
        (Some(package), None | Some(false)) => vec![store.pick(package)?],
        (None, Some(true)) if choice.named().next().is_none() => store.packages()?,
        _ => return Err(Error::invalid(messages::bad_switch())),
    };
    let components = chosen.iter().map(|listed| choice.components(listed)).collect::<Result<Vec<_>>>()?;
    store.edit_ledger(&mut |ledger| {
        for (listed, components) in chosen.iter().zip(&components) {
            let record = ledger.packages.entry(listed.id.clone()).or_default();
            components.iter().for_each(|component| record.switches.set(component, choice.enabled));
            if components.is_empty() {
                record.off = !choice.enabled;
            }
        }
    })
}
