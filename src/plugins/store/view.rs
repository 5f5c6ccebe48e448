//! Packages as the CLI and the page show them.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::catalog::{Claim, Listed, claims};
use super::history::{self, Changes};
use super::keys::KeyView;
use crate::base::fields::Fault;
use crate::base::message::Message;
use crate::plugins::package::layout::{Layout, Unused};
use crate::plugins::package::mcp::{Transport, names_a_secret};
use crate::plugins::package::problem::{Effect, Problem, shown};
use crate::plugins::package::server::Server;
use crate::plugins::{Plugins, messages};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PackageState {
    Approved,
    /// Nothing of it is used until the user approves it.
    Waiting,
    Rejected,
}

#[derive(Debug, Serialize, TS)]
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
    pub skills: Vec<SkillView>,
    pub servers: Vec<ServerView>,
    pub unused: Vec<Unused>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SkillView {
    pub name: String,
    pub description: String,
    /// The model is not offered it, as with a command.
    pub user_only: bool,
    /// Its own switch.
    pub enabled: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerView {
    /// As in the package.
    pub name: String,
    /// As in DSH.
    pub server_name: String,
    #[ts(type = "'stdio' | 'streamable-http'")]
    pub transport: &'static str,
    /// The whole command line, or the URL.
    pub target: String,
    /// The working directory, variables and headers, with what looks like a secret hidden.
    pub details: Vec<String>,
    pub keys: Vec<KeyView>,
    /// Its own switch.
    pub enabled: bool,
}

/// Each package, with a problem for each of its components whose name another package has taken.
pub fn all(plugins: &Plugins, packages: &[Listed]) -> Vec<PackageView> {
    let mut displaced: HashMap<&str, Vec<Problem>> = HashMap::new();
    for Claim { listed, skill, name, rival } in claims(packages) {
        let problem = rival.map(|first| match name {
            Some(name) => Problem::warning(&skill.file, Fault::new("name", messages::renamed(first, name))),
            None => Problem::skipped(&skill.file, Fault::new("name", messages::displaced(first))),
        });
        displaced.entry(&listed.id).or_default().extend(problem);
    }
    let mut servers = HashMap::new();
    let view = |listed| {
        let mut view = one(plugins, listed);
        view.problems.extend(displaced.remove(listed.id.as_str()).unwrap_or_default());
        for Server { name, origin, .. } in listed.servers_on() {
            let first = *servers.entry(name).or_insert(&listed.folder);
            if *first != listed.folder {
                view.problems.push(origin.problem(Effect::Skipped, Fault::whole(messages::displaced(first))));
            }
        }
        view
    };
    packages.iter().map(view).collect()
}

pub fn one(plugins: &Plugins, listed: &Listed) -> PackageView {
    let (disk, Listed { package, record, .. }) = (plugins.disk(), listed);
    let manifest = package.manifest.as_ref();
    let state = match manifest {
        None => PackageState::Rejected,
        Some(_) if listed.approved => PackageState::Approved,
        Some(_) => PackageState::Waiting,
    };
    let skills = package.skills.iter().map(|skill| SkillView {
        name: skill.head.name.clone(),
        description: shown(&skill.head.description, 300),
        user_only: !skill.head.model_invocable,
        enabled: !record.skills_off.contains(&skill.head.name),
    });
    let servers = package.servers.iter().map(|server| {
        let (target, details) = describe(&server.declared);
        ServerView {
            name: server.origin.key.clone(),
            server_name: server.name.clone(),
            transport: if server.is_process() { "stdio" } else { "streamable-http" },
            target,
            details,
            keys: plugins.key_views(listed, server),
            enabled: !record.servers_off.contains(&server.origin.key),
        }
    });
    let changed = record.approval.is_some() && !listed.approved;
    let changes =
        changed.then(|| history::recall(&plugins.env, listed.approved_checksum())?.changes_to(&disk, package));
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
        changed,
        change_note: changes.as_ref().and_then(|changes| change_note(listed, changes.as_ref())),
        changes: changes.flatten(),
        edited: listed.is_edited(&disk),
        enabled: !record.off,
        stamp: package.stamp.clone(),
        skills: skills.collect(),
        servers: servers.collect(),
        unused: package.unused.clone(),
        problems: package.problems.clone(),
    }
}

fn change_note(listed: &Listed, changes: Option<&Changes>) -> Option<Message> {
    let Some(Changes { added, changed, servers, .. }) = changes else { return Some(messages::changes_unknown()) };
    let package = &listed.package;
    let is_by_hand =
        |path: &String| path.ends_with("plugin.json") || package.skills.iter().any(|skill| skill.file == *path);
    let mut written = added.iter().chain(changed).peekable();
    let may_be_server = servers.is_empty() && written.peek().is_some() && !written.any(is_by_hand);
    (may_be_server && package.servers.iter().any(Server::is_process)).then(messages::server_may_write)
}

/// A server's command line or URL, and its details.
pub fn describe(transport: &Transport) -> (String, Vec<String>) {
    let setting = |kind: &str, (name, value): &(String, String)| {
        let is_placeholder = value.trim_start_matches("Bearer ").starts_with("${");
        format!(
            "{kind} {}={}",
            word(name),
            if names_a_secret(name) && !is_placeholder { "(hidden)".into() } else { word(value) }
        )
    };
    match transport {
        Transport::Stdio { command, args, env, cwd } => {
            let words: Vec<String> = [command].into_iter().chain(args).map(|text| word(text)).collect();
            let cwd = cwd.iter().map(|cwd| format!("cwd {}", word(cwd)));
            (words.join(" "), cwd.chain(env.iter().map(|pair| setting("env", pair))).collect())
        }
        Transport::Http { url, headers } => (word(url), headers.iter().map(|pair| setting("header", pair)).collect()),
    }
}

/// `text`, quoted unless it is one plain word, so that no space, line break or invisible character can disguise it.
fn word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic() && c != '"');
    if is_plain { text.into() } else { format!("{text:?}") }
}
