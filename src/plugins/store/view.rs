//! Packages as the CLI and the page show them.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use ts_rs::TS;

use super::Store;
use super::history::{self, Changes};
use super::keys::KeyView;
use super::listed::Listed;
use super::names::{Claim, claims};
use crate::base::fields::Fault;
use crate::base::message::Message;
use crate::plugins::messages;
use crate::plugins::package::component::{Component, ComponentKind, Summary};
use crate::plugins::package::layout::{Layout, UnusedKind};
use crate::plugins::package::problem::{Effect, Problem, shown, visible};
use crate::plugins::package::server::Server;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PackageState {
    Approved,
    /// Nothing of it is used until the user approves it.
    Waiting,
    Rejected,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PackageView {
    pub id: String,
    pub name: String,
    pub version: Option<String>,
    pub description: Option<String>,
    pub layout: Layout,
    pub folder: String,
    pub data_folder: String,
    pub project: bool,
    /// Where it was installed from.
    pub source: Option<String>,
    pub state: PackageState,
    /// It is approved, but has components that are `waiting` and switched on.
    pub unreviewed: bool,
    /// It was approved once, with other files.
    pub changed: bool,
    /// How it differs from what was approved, if that is known.
    pub changes: Option<Changes>,
    /// What may explain the change.
    pub change_note: Option<Message>,
    /// It was installed, and its folder is no longer just what was put there.
    pub edited: bool,
    pub enabled: bool,
    /// Goes back with an approval, which is refused if the files are no longer the ones shown.
    pub stamp: String,
    #[serde(flatten)]
    pub components: ComponentViews,
    /// The values that it asks for, other than those of its servers.
    pub options: Vec<KeyView>,
    /// What a yes to it allows.
    pub consent: Vec<Message>,
    /// What keeps it as a whole from being of use: it has no component, or needs plugins that are not there.
    pub notes: Vec<Message>,
    pub unused: Vec<UnusedKind>,
    /// Which ones, for the kinds of `unused` that have names.
    #[ts(type = "Partial<Record<UnusedPart, string[]>>")]
    pub unused_names: HashMap<UnusedKind, Vec<String>>,
    pub problems: Vec<Problem>,
}

/// The components of a package, by [`ComponentKind::group`].
#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct ComponentViews {
    pub skills: Vec<ComponentView>,
    pub agents: Vec<ComponentView>,
    pub hooks: Vec<ComponentView>,
    pub shell: Vec<ComponentView>,
    pub servers: Vec<ServerView>,
    pub setup: Vec<ComponentView>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ComponentView {
    pub kind: ComponentKind,
    /// As in the package.
    pub name: String,
    pub file: String,
    /// What it is for; a hook's event; the skill of a `!` line.
    pub description: String,
    /// The whole command line, or the URL. `null` if it is only text for the model.
    pub target: Option<String>,
    /// Such as variables, headers and a matcher, with what looks like a secret hidden.
    pub details: Vec<String>,
    /// A skill that the model is not offered, as with a command.
    pub user_only: bool,
    /// Its own switch.
    pub enabled: bool,
    /// The package's approval does not cover it, because that review did not show it.
    pub waiting: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerView {
    #[serde(flatten)]
    pub component: ComponentView,
    /// As in DSH.
    pub server_name: String,
    #[ts(type = "'stdio' | 'streamable-http' | 'sse'")]
    pub transport: &'static str,
    pub keys: Vec<KeyView>,
}

impl PackageView {
    /// Its name, with its version if it has one.
    pub fn title(&self) -> String {
        self.version.as_ref().map_or(self.name.clone(), |version| format!("{} {version}", self.name))
    }
}

pub fn all(store: &Store, packages: &[Listed]) -> Vec<PackageView> {
    let mut conflicts = conflicts(packages);
    let view = |listed: &Listed| view(store, packages, listed, conflicts.remove(listed.id.as_str()));
    packages.iter().map(view).collect()
}

/// `listed` as it is among `packages`, where it takes the place of any package with its id.
pub fn among(store: &Store, packages: &[Listed], listed: &Listed) -> PackageView {
    let mut packages = packages.to_vec();
    match packages.iter_mut().find(|other| other.id == listed.id) {
        Some(other) => *other = listed.clone(),
        None => packages.push(listed.clone()),
    }
    view(store, &packages, listed, conflicts(&packages).remove(listed.id.as_str()))
}

/// By package id, a problem for each component whose name another package keeps.
fn conflicts(packages: &[Listed]) -> HashMap<&str, Vec<Problem>> {
    let mut conflicts: HashMap<&str, Vec<Problem>> = HashMap::new();
    let mut scopes: Vec<Option<&str>> = packages.iter().map(|listed| listed.store.scope.as_deref()).collect();
    scopes.dedup();
    for scope in scopes {
        let mut note = |listed: &Listed, problem| {
            let own = packages.iter().find(|it| it.id == listed.id && it.store.scope.as_deref() == scope);
            own.into_iter()
                .zip([problem])
                .for_each(|(own, problem)| conflicts.entry(&own.id).or_default().push(problem));
        };
        for Claim { listed, skill, name, rival } in claims(packages, scope) {
            let Some(Listed { folder, .. }) = rival else { continue };
            let (effect, why) = match name {
                Some(name) => (Effect::Warning, messages::renamed(folder, name)),
                None => (Effect::Skipped, messages::displaced(folder)),
            };
            note(listed, Problem::new(effect, &skill.file, Fault::new("name", why)));
        }
        let mut holders = HashMap::new();
        for listed in packages.iter().filter(|listed| listed.store.serves(scope)) {
            for Server { name, origin, .. } in listed.servers_on() {
                let first = *holders.entry(name).or_insert(&listed.folder);
                if *first != listed.folder {
                    note(listed, origin.problem(Effect::Skipped, Fault::whole(messages::displaced(first))));
                }
            }
        }
    }
    conflicts
}

fn view(store: &Store, packages: &[Listed], listed: &Listed, conflicts: Option<Vec<Problem>>) -> PackageView {
    let (disk, Listed { package, record, .. }) = (store.disk(), listed);
    let manifest = package.manifest.as_ref();
    let state = match manifest {
        None => PackageState::Rejected,
        Some(_) if listed.approved => PackageState::Approved,
        Some(_) => PackageState::Waiting,
    };
    let changed = record.approval.is_some() && !listed.approved;
    let changes = changed.then(|| history::recall(&store.env, listed.approved_checksum())?.changes_to(&disk, package));
    let named = package.unused.iter().filter(|unused| !unused.names.is_empty());
    PackageView {
        id: listed.id.clone(),
        name: shown(listed.name(), 100),
        version: manifest.and_then(|manifest| manifest.version.clone()),
        description: manifest.and_then(|manifest| manifest.description.clone()),
        layout: package.layout,
        folder: disk.native(&listed.folder),
        data_folder: disk.native(&listed.data),
        project: listed.store.is_project,
        source: record.source().map(ToString::to_string),
        state,
        unreviewed: package.components.iter().any(|it| listed.is_unreviewed(it) && !record.switches.is_off(it)),
        changed,
        change_note: changes.as_ref().and_then(|changes| change_note(listed, changes.as_ref())),
        changes: changes.flatten(),
        edited: listed.is_edited(&disk),
        enabled: !record.off,
        stamp: package.stamp.clone(),
        components: components(store, listed),
        options: store.option_views(listed),
        consent: consent(listed),
        notes: notes(packages, listed),
        unused: package.unused.iter().map(|unused| unused.kind).collect(),
        unused_names: named.map(|unused| (unused.kind, unused.names.clone())).collect(),
        problems: [package.problems.clone(), conflicts.unwrap_or_default()].concat(),
    }
}

fn components(store: &Store, listed: &Listed) -> ComponentViews {
    let mut views = ComponentViews::default();
    for component in &listed.package.components {
        let Summary { description, target, details } = component.summary();
        let view = ComponentView {
            kind: component.kind(),
            name: component.name.clone(),
            file: shown(&component.file, 300),
            description: shown(&description, 300),
            target: target.as_deref().map(visible),
            details: details.iter().map(|detail| visible(detail)).collect(),
            user_only: component.as_skill().is_some_and(|skill| !skill.head.model_invocable),
            enabled: !listed.record.switches.is_off(component),
            waiting: listed.is_unreviewed(component),
        };
        match view.kind {
            ComponentKind::Skill | ComponentKind::Command => views.skills.push(view),
            ComponentKind::Agent => views.agents.push(view),
            ComponentKind::Hook => views.hooks.push(view),
            ComponentKind::Shell => views.shell.push(view),
            ComponentKind::Setup => views.setup.push(view),
            ComponentKind::Server => views.servers.extend(component.as_server().map(|server| ServerView {
                component: view,
                server_name: server.name.clone(),
                transport: server.transport(),
                keys: store.key_views(listed, server),
            })),
        }
    }
    views
}

/// A sentence for each kind of component that is switched on, the most powerful first.
fn consent(listed: &Listed) -> Vec<Message> {
    let sentence = |component: &Component| match (component.kind(), component.as_server()) {
        (ComponentKind::Hook, _) => (0, messages::consent_hooks as fn() -> Message),
        (_, Some(server)) if server.is_process() => (1, messages::consent_processes as _),
        (ComponentKind::Setup, _) => (2, messages::consent_setup as _),
        (ComponentKind::Server, _) => (3, messages::consent_remote as _),
        (ComponentKind::Shell, _) => (4, messages::consent_shell as _),
        (ComponentKind::Skill | ComponentKind::Command | ComponentKind::Agent, _) => (5, messages::consent_text as _),
    };
    let on = listed.package.components.iter().filter(|component| !listed.record.switches.is_off(component));
    on.map(sentence).collect::<BTreeMap<_, _>>().into_values().map(|say| say()).collect()
}

fn notes(packages: &[Listed], Listed { package, .. }: &Listed) -> Vec<Message> {
    let is_there = |name: &&String| packages.iter().any(|other| other.name().eq_ignore_ascii_case(name));
    let missing: Vec<&String> = package.dependencies.iter().filter(|name| !is_there(name)).collect();
    let empty = package.is_of_no_use().then(messages::nothing_usable);
    empty.into_iter().chain((!missing.is_empty()).then(|| messages::needs_plugins(Message::list(missing)))).collect()
}

fn change_note(listed: &Listed, changes: Option<&Changes>) -> Option<Message> {
    let Some(Changes { added, changed, components, .. }) = changes else { return Some(messages::changes_unknown()) };
    let package = &listed.package;
    let is_by_hand =
        |path: &String| path.ends_with("plugin.json") || package.components.iter().any(|it| it.file == *path);
    let mut written = added.iter().chain(changed).peekable();
    let may_be_its_own = components.is_empty() && written.peek().is_some() && !written.any(is_by_hand);
    let can_write = |it: &Component| it.kind() == ComponentKind::Hook || it.as_server().is_some_and(Server::is_process);
    (may_be_its_own && package.components.iter().any(can_write)).then(messages::server_may_write)
}
