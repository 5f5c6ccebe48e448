//! Packages as the CLI and the page show them.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::catalog::Listed;
use super::mcp::{self, Transport, names_a_secret};
use super::problem::{Effect, Fault, Problem, shown};
use super::server::Server;
use crate::base::fs::Disk;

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
    pub folder: String,
    pub data_folder: String,
    pub project: bool,
    /// Where it was installed from.
    pub source: Option<String>,
    pub state: PackageState,
    /// It was approved once, with other files.
    pub changed: bool,
    pub enabled: bool,
    /// Goes back with an approval, which is refused if the files are no longer the ones shown.
    pub stamp: String,
    pub skills: Vec<SkillView>,
    pub servers: Vec<ServerView>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize, TS)]
pub struct SkillView {
    pub name: String,
    pub description: String,
    /// Its own switch.
    pub enabled: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerView {
    /// As in `mcp.json`.
    pub name: String,
    /// As in DSH.
    pub server_name: String,
    #[ts(type = "'stdio' | 'streamable-http'")]
    pub transport: &'static str,
    /// The whole command line, or the URL.
    pub target: String,
    /// The working directory, variables and headers, with what looks like a secret hidden.
    pub details: Vec<String>,
    /// Its own switch.
    pub enabled: bool,
}

/// Each package, with a problem for each of its components that another package's has displaced.
pub fn all(disk: &Disk, packages: &[Listed]) -> Vec<PackageView> {
    // The folder of the package that has each name. A skill's name is taken only for the sessions in its scope.
    let (mut skills, mut servers) = (HashMap::new(), HashMap::new());
    let displaced_by = |first: &str| format!("is also in the package at {first}, which comes first");
    let mut views = Vec::new();
    for listed in packages {
        let mut view = one(disk, listed);
        for skill in listed.skills_on() {
            let (name, scope) = (skill.head.name.as_str(), listed.store.scope.as_deref());
            match skills.get(&(name, None)).or(skills.get(&(name, scope))).copied() {
                Some(first) => {
                    view.problems.push(Fault::new("name", displaced_by(first)).costs(Effect::Skipped, &skill.file))
                }
                None => _ = skills.insert((name, scope), listed.folder.as_str()),
            }
        }
        for Server { name, key, .. } in listed.servers_on() {
            match servers.get(name).copied() {
                Some(first) => {
                    view.problems.push(mcp::about(key, Fault::of_file(displaced_by(first)), Effect::Skipped))
                }
                None => _ = servers.insert(name, listed.folder.as_str()),
            }
        }
        views.push(view);
    }
    views
}

pub fn one(disk: &Disk, listed: &Listed) -> PackageView {
    let Listed { package, record, .. } = listed;
    let manifest = package.manifest.as_ref();
    let state = match manifest {
        None => PackageState::Rejected,
        Some(_) if listed.approved => PackageState::Approved,
        Some(_) => PackageState::Waiting,
    };
    let skills = package.skills.iter().map(|skill| SkillView {
        name: skill.head.name.clone(),
        description: shown(&skill.head.description, 200),
        enabled: !record.skills_off.contains(&skill.head.name),
    });
    PackageView {
        id: listed.id.clone(),
        name: shown(listed.name(), 100),
        version: manifest.and_then(|manifest| manifest.version.clone()),
        description: manifest.and_then(|manifest| manifest.description.clone()),
        folder: disk.native(&listed.folder),
        data_folder: disk.native(&listed.data),
        project: listed.store.is_project,
        source: record.source().map(ToString::to_string),
        state,
        changed: record.approval.is_some() && !listed.approved,
        enabled: !record.off,
        stamp: package.stamp.clone(),
        skills: skills.collect(),
        servers: package.servers.iter().map(|one| server(one, !record.servers_off.contains(&one.key))).collect(),
        problems: package.problems.clone(),
    }
}

fn server(server: &Server, enabled: bool) -> ServerView {
    let setting = |kind: &str, (name, value): &(String, String)| {
        let hidden = names_a_secret(name) && !value.starts_with("${");
        format!("{kind} {}={}", word(name), if hidden { "(hidden)".into() } else { word(value) })
    };
    let (transport, target, details) = match &server.declared {
        Transport::Stdio { command, args, env, cwd } => {
            let words: Vec<String> = [command].into_iter().chain(args).map(|text| word(text)).collect();
            let cwd = cwd.iter().map(|cwd| format!("cwd {}", word(cwd)));
            ("stdio", words.join(" "), cwd.chain(env.iter().map(|pair| setting("env", pair))).collect())
        }
        Transport::Http { url, headers } => {
            ("streamable-http", word(url), headers.iter().map(|pair| setting("header", pair)).collect())
        }
    };
    ServerView { name: server.key.clone(), server_name: server.name.clone(), transport, target, details, enabled }
}

/// `text`, quoted unless it is one plain word, so that no space, line break or invisible character can disguise it.
fn word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic() && c != '"');
    if is_plain { text.into() } else { format!("{text:?}") }
}
