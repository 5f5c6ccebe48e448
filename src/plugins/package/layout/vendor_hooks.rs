//! Where a package keeps its hooks: `hooks/hooks.json`, what its manifest names or holds, and its skills' frontmatter.

use std::collections::HashMap;

use serde_json::Value;

use super::Layout;
use super::vendor::Reading;
use crate::base::fields::Fields;
use crate::plugins::package::component::{Component, Part};
use crate::plugins::package::hook;

pub const FILE: &str = "hooks/hooks.json";
const FIELD: &str = "hooks";

/// The hooks that we run, each named after its event and its place among that event's, and the names of the others.
pub fn read(reading: &mut Reading, skills: &[Component]) -> (Vec<Component>, Vec<String>) {
    let (mut components, mut left_out, mut counts) = (Vec::new(), Vec::new(), HashMap::new());
    let of_package = files(reading).into_iter().map(|(file, fields)| (file, fields, None));
    let of_skills = skills.iter().filter_map(Component::as_skill).filter_map(|skill| {
        Some((skill.file.clone(), skill.head.fields.get(FIELD)?.as_object()?.clone(), Some(&skill.head.name)))
    });
    for (file, fields, skill) in of_package.chain(of_skills) {
        // A manifest may hold the events with no `hooks` around them.
        let events = fields.get(FIELD).and_then(Value::as_object).unwrap_or(&fields);
        let (hooks, others) = hook::parse(&file, events, &mut reading.problems);
        left_out.extend(others);
        for mut hook in hooks {
            hook.skill = skill.cloned();
            let count: &mut usize = counts.entry(hook.event.name()).or_default();
            *count += 1;
            let name = format!("{}-{count}", hook.event.name());
            components.push(Component { name, file: file.clone(), part: Part::Hook(hook.into()) });
        }
    }
    (components, left_out)
}

/// Only Claude Code reads the usual file beside those of the manifest.
fn files(reading: &mut Reading) -> Vec<(String, Fields)> {
    let items = reading.items(FIELD);
    let (mut inline, mut places) = (Vec::new(), Vec::new());
    if items.is_empty() || matches!(reading.layout, Layout::Claude | Layout::Skills) {
        let usual = if reading.layout == Layout::Claude { &[FILE][..] } else { &[FILE, "hooks.json"] };
        places.extend(usual.iter().find_map(|file| reading.tree.resolve(reading.disk, file)));
    }
    for item in &items {
        match item {
            Value::Object(fields) => inline.push((reading.file_of(FIELD).to_string(), fields.clone())),
            path => places.extend(reading.place(FIELD, path).filter(|place| !places.contains(place))),
        }
    }
    let mut files = reading.json_files(places);
    files.extend(inline);
    files
}
