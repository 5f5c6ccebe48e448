//! The components of a package that the user has switched off, by name.

use serde::{Deserialize, Serialize};

use crate::plugins::package::Package;
use crate::plugins::package::component::{Component, ComponentKind};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Switches {
    skills_off: Vec<String>,
    servers_off: Vec<String>,
    /// Of every other kind, by [`Component::id`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others_off: Vec<String>,
}

impl Switches {
    pub fn is_off(&self, component: &Component) -> bool {
        match component.kind().group() {
            ComponentKind::Skill => self.skills_off.contains(&component.name),
            ComponentKind::Server => self.servers_off.contains(&component.name),
            _ => !self.others_off.is_empty() && self.others_off.contains(&component.id()),
        }
    }

    pub fn set(&mut self, component: &Component, enabled: bool) {
        let (list, entry) = match component.kind().group() {
            ComponentKind::Skill => (&mut self.skills_off, component.name.clone()),
            ComponentKind::Server => (&mut self.servers_off, component.name.clone()),
            _ => (&mut self.others_off, component.id()),
        };
        list.retain(|other| *other != entry);
        list.extend((!enabled).then_some(entry));
    }

    /// Hooks and `!` lines are named by their places, which an update may shift. So what was off in `old` is also off
    /// wherever `new` has the same command.
    pub fn follow(&mut self, old: &Package, new: &Package) {
        let command = |component: &Component| {
            let summary = component.summary();
            let is_numbered = matches!(component.kind(), ComponentKind::Hook | ComponentKind::Shell);
            is_numbered.then_some((summary.description, summary.target))
        };
        let (off, on): (Vec<_>, Vec<_>) = old.components.iter().partition(|component| self.is_off(component));
        let [off, on] = [off, on].map(|components| components.into_iter().filter_map(command).collect::<Vec<_>>());
        for component in &new.components {
            match command(component).map(|command| (off.contains(&command), on.contains(&command))) {
                Some((true, false)) => self.set(component, false),
                Some((false, true)) => self.set(component, true),
                _ => {}
            }
        }
    }
}
