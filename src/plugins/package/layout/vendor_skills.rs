//! Skills, commands and agents, found and named as leniently as the agents that they were written for do it.

use std::collections::{HashSet, VecDeque};

use super::vendor::Reading;
use super::{Layout, Skill};
use crate::base::fields::Fault;
use crate::base::fs::Kind;
use crate::base::yaml;
use crate::plugins::messages;
use crate::plugins::package::component::{Component, Part, ShellLine};
use crate::plugins::package::manifest::{hashed_name, slug};
use crate::plugins::package::problem::Problem;
use crate::plugins::package::skill::{self, Frontmatter};
use crate::plugins::package::tree::{base_name, join};
use crate::plugins::package::{agent, inline};

/// Folders that are not searched, though one may be a skill itself.
const NOT_SEARCHED: [&str; 3] = ["node_modules", "tests", "fixtures"];
const TEXT_TYPES: [&str; 4] = ["md", "mdc", "markdown", "txt"];

/// The skills and the commands, each under a name of its own and followed by its `!` lines, then the agents.
pub fn read(reading: &mut Reading, package: &str) -> Vec<Component> {
    let mut components = Vec::new();
    let mut names = HashSet::new();
    let mut add = |mut skill: Skill, part: fn(Skill) -> Part, alternative: &str, commands: Vec<String>| {
        let choices = [Some(skill.head.name), slug(alternative)];
        let free = choices.into_iter().flatten().find(|name| !names.contains(name));
        skill.head.name = free.unwrap_or_else(|| hashed_name("skill", &skill.file));
        names.insert(skill.head.name.clone());
        let lines = shell_lines(&skill, commands);
        components.push(skill.into_component(part));
        components.extend(lines);
    };
    let files = skill_files(reading);
    note_the_rest(reading, &files);
    let mut skill_paths = HashSet::new();
    for (folder, file) in files {
        let place = if folder.is_empty() { package } else { base_name(&folder) };
        skill_paths.insert(file.clone());
        if let Some((mut head, commands)) = read_file(reading, &file, place) {
            head.model_invocable &= !is_explicit_only(reading, &folder);
            let alternative = folder.trim_start_matches("skills/").to_string();
            add(Skill { head, folder, file }, Part::Skill, &alternative, commands);
        }
    }
    for (place, file) in text_files(reading, "commands").into_iter().filter(|(_, file)| !skill_paths.contains(file)) {
        if let Some((head, commands)) = read_file(reading, &file, &place) {
            // A command is typed by its file's name, whatever its frontmatter says.
            let name = slug(&place).unwrap_or(head.name);
            let alternative = format!("{name}-command");
            let head = Frontmatter { name, model_invocable: false, user_invocable: true, ..head };
            add(Skill { head, folder: String::new(), file }, Part::Command, &alternative, commands);
        }
    }
    // In the folder of a lone skill, `agents/` holds that skill's own notes.
    if reading.layout != Layout::Skills || reading.is_from_entry("agents") || !reading.tree.has(skill::FILE) {
        components.extend(agents(reading));
    }
    components
}

/// A skill's frontmatter, and the commands of its `!` lines.
fn read_file(reading: &mut Reading, file: &str, place: &str) -> Option<(Frontmatter, Vec<String>)> {
    let read = reading.tree.text(reading.disk, file).and_then(|bytes| {
        Ok((skill::parse_leniently(&bytes, place)?, inline::commands(skill::body(skill::decode(&bytes)?))))
    });
    read.map_err(|fault: Fault| reading.problems.push(Problem::skipped(file, fault))).ok()
}

fn shell_lines(skill: &Skill, mut commands: Vec<String>) -> Vec<Component> {
    let mut seen = HashSet::new();
    commands.retain(|command| seen.insert(command.clone()));
    let line = |(command, number): (String, usize)| Component {
        name: format!("{}-{number}", skill.head.name),
        file: skill.file.clone(),
        part: Part::Shell(ShellLine { skill: skill.head.name.clone(), command }),
    };
    commands.into_iter().zip(1..).map(line).collect()
}

fn agents(reading: &mut Reading) -> Vec<Component> {
    let (mut components, mut names) = (Vec::new(), HashSet::new());
    for (place, file) in text_files(reading, "agents") {
        // Copilot names them `NAME.agent.md`.
        let stem = place.trim_end_matches(".agent");
        match reading.tree.text(reading.disk, &file).and_then(|bytes| agent::parse(&bytes, stem)) {
            Ok(agent) if names.insert(agent.name.clone()) => {
                components.push(Component { name: agent.name.clone(), file, part: Part::Agent(agent) })
            }
            Ok(agent) => {
                reading.problems.push(Problem::skipped(&file, Fault::new("name", messages::named_twice(agent.name))))
            }
            Err(fault) => reading.problems.push(Problem::skipped(&file, fault)),
        }
    }
    components
}

/// Accounts for the skill files that were not found. Marketplace entries that share a folder each take only their own.
fn note_the_rest(reading: &mut Reading, found: &[(String, String)]) {
    let found: HashSet<&String> = found.iter().map(|(_, file)| file).collect();
    let files = reading.tree.of_kind(Kind::File).map(|(path, _)| path);
    let rest: Vec<_> = files.filter(|path| base_name(path) == skill::FILE && !found.contains(path)).collect();
    if let Some(first) = rest.first().filter(|_| !reading.is_from_entry("skills")) {
        reading.problems.push(Problem::warning(first, Fault::whole(messages::not_searched(rest.len()))));
    }
}

/// Codex's way to keep a skill from the model.
fn is_explicit_only(Reading { tree, disk, .. }: &Reading, folder: &str) -> bool {
    let bytes = tree.text(disk, &join(folder, "agents/openai.yaml")).unwrap_or_default();
    yaml::parse(&String::from_utf8_lossy(&bytes)).is_ok_and(|file| file["policy"]["allow_implicit_invocation"] == false)
}

/// Each skill's folder and file. Failing the usual places, the whole package is searched, and then its hidden folders.
fn skill_files(reading: &mut Reading) -> Vec<(String, String)> {
    // Claude Code adds a manifest's paths to `skills/`. Marketplace entries that share a folder each have only their own.
    let replaces = reading.layout != Layout::Claude || reading.is_from_entry("skills");
    let places = reading.places("skills", replaces);
    let is_declared = !reading.items("skills").is_empty();
    let mut found =
        if is_declared || reading.layout != Layout::Skills { search(reading, places, false) } else { Vec::new() };
    if found.is_empty() && !is_declared {
        found = search(reading, vec![String::new()], false);
    }
    if found.is_empty() && reading.layout == Layout::Skills {
        found = search(reading, vec![String::new()], true);
    }
    found
}

/// Outermost first, so that of two skills with one name the outer keeps it.
fn search(Reading { tree, disk, layout, .. }: &Reading, places: Vec<String>, in_hidden: bool) -> Vec<(String, String)> {
    let folder_of = |place: String| match tree.kind(&place) {
        Kind::Dir => place,
        _ => place.rsplit_once('/').unwrap_or_default().0.into(),
    };
    let mut pending: VecDeque<String> = places.into_iter().map(folder_of).collect();
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    while let Some(folder) = pending.pop_front() {
        if !seen.insert(folder.clone()) {
            continue;
        }
        let follow = |name: &str| tree.follow(disk, &join(&folder, name));
        let file = tree.children(&folder).find(|name| name.eq_ignore_ascii_case(skill::FILE)).and_then(follow);
        // Only Codex looks for skills inside a skill.
        let is_leaf = file.is_some() && !folder.is_empty() && *layout != Layout::Codex;
        if !is_leaf && !NOT_SEARCHED.contains(&base_name(&folder)) {
            let children = tree.children(&folder).filter(|name| in_hidden || !name.starts_with('.'));
            pending.extend(children.filter_map(follow).filter(|child| tree.kind(child) == Kind::Dir));
        }
        found.extend(file.map(|file| (folder, file)));
    }
    found
}

/// The commands or agents that `field` stands for: each one's path below its folder, without the extension, and its
/// real file.
fn text_files(reading: &mut Reading, field: &str) -> Vec<(String, String)> {
    let places = reading.places(field, true);
    let Reading { tree, disk, .. } = reading;
    let mut paths = Vec::new();
    for place in &places {
        match tree.kind(place) {
            Kind::Dir => paths.extend(tree.below(place).map(|path| (path, join(place, path)))),
            _ => paths.push((base_name(place), place.clone())),
        }
    }
    let mut seen = HashSet::new();
    let text_file = |(name, path): (&str, String)| {
        let (stem, extension) = name.rsplit_once('.')?;
        let is_aside = base_name(stem).starts_with(['_', '.']) || base_name(stem).eq_ignore_ascii_case("readme");
        let file = tree.follow(disk, &path).filter(|file| tree.kind(file) == Kind::File)?;
        let is_text = !is_aside && TEXT_TYPES.contains(&extension.to_ascii_lowercase().as_str());
        (is_text && seen.insert(file.clone())).then(|| (stem.to_string(), file))
    };
    paths.into_iter().filter_map(text_file).collect()
}
