//! One package in a store, with what the user has chosen about it: which of its components may be used.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::ledger::Record;
use super::settings::{PackageStore, PluginSettings};
use crate::base::fs::Disk;
use crate::plugins::package::Package;
use crate::plugins::package::agent::Agent;
use crate::plugins::package::component::{Component, Part};
use crate::plugins::package::hook::Hook;
use crate::plugins::package::layout::Skill;
use crate::plugins::package::server::Server;
use crate::plugins::package::setup::Setup;
use crate::plugins::package::tree::base_name;

#[derive(Clone)]
pub struct Listed {
    pub id: String,
    pub folder: String,
    pub data: String,
    pub store: PackageStore,
    pub package: Rc<Package>,
    pub record: Record,
    /// Its files are the ones that the user approved.
    pub approved: bool,
    /// The ids of the components that run and that the approval covers.
    pub reviewed: Rc<BTreeSet<String>>,
    pub settings: Rc<PluginSettings>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    On,
    /// By its own switch, its package's or its kind's.
    Off,
    /// The user has not approved it.
    Waiting,
}

impl Listed {
    /// The manifest's name, or else the folder's.
    pub fn name(&self) -> &str {
        self.package.manifest.as_ref().map_or(base_name(&self.folder), |manifest| &manifest.name)
    }

    /// The real path of its files.
    pub fn root(&self) -> &str {
        &self.package.tree.root
    }

    pub fn is_on(&self) -> bool {
        self.approved && !self.record.off
    }

    /// Its files are approved, but the review of that time did not show this component, which runs something.
    pub fn is_unreviewed(&self, component: &Component) -> bool {
        self.approved && component.kind().runs() && !self.reviewed.contains(&component.id())
    }

    pub fn standing(&self, component: &Component) -> Standing {
        if self.record.off || self.record.switches.is_off(component) || !self.settings.allows(component.kind()) {
            Standing::Off
        } else if !self.approved || self.is_unreviewed(component) {
            Standing::Waiting
        } else {
            Standing::On
        }
    }

    /// Of a `!` line of `skill`, by its command as written.
    pub fn shell_standing(&self, skill: &str, command: &str) -> Standing {
        let is_it =
            |it: &&Component| matches!(&it.part, Part::Shell(line) if line.skill == skill && line.command == command);
        self.package.components.iter().find(is_it).map_or(Standing::Waiting, |line| self.standing(line))
    }

    /// The components that may be used.
    pub fn active(&self) -> impl Iterator<Item = &Component> {
        self.package.components.iter().filter(|component| self.standing(component) == Standing::On)
    }

    /// Its skills and commands.
    pub fn skills_on(&self) -> impl Iterator<Item = &Skill> {
        self.active().filter_map(Component::as_skill)
    }

    pub fn agents_on(&self) -> impl Iterator<Item = (&Component, &Agent)> {
        self.active().filter_map(|it| if let Part::Agent(agent) = &it.part { Some((it, agent)) } else { None })
    }

    pub fn hooks_on(&self) -> impl Iterator<Item = (&Component, &Hook)> {
        self.active().filter_map(|it| if let Part::Hook(hook) = &it.part { Some((it, &**hook)) } else { None })
    }

    pub fn servers_on(&self) -> impl Iterator<Item = &Server> {
        self.active().filter_map(Component::as_server)
    }

    pub fn setups_on(&self) -> impl Iterator<Item = &Setup> {
        self.active().filter_map(|it| if let Part::Setup(setup) = &it.part { Some(setup) } else { None })
    }

    pub fn approved_checksum(&self) -> &str {
        self.record.approval.as_ref().map_or("", |approval| &approval.checksum)
    }

    /// It was installed, and its folder is no longer just what we put there.
    pub fn is_edited(&self, disk: &Disk) -> bool {
        let Some(approval) = self.record.approval.as_ref().filter(|approval| approval.source.is_some()) else {
            return false;
        };
        let current = if self.approved { Ok(self.approved_checksum()) } else { self.package.checksum(disk) };
        self.package.tree.has_uncovered() || self.root() != self.folder || current != Ok(approval.original())
    }

    /// Its folder may hold files of the user's, so it is never deleted.
    pub fn must_be_kept(&self, disk: &Disk) -> bool {
        self.is_edited(disk) || self.record.approval.as_ref().is_none_or(|approval| approval.installed.is_none())
    }
}
