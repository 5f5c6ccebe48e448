//! What a package holds that DSH has no place for. It is named in the review, and never run.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::vendor::Reading;
use crate::plugins::package::problem::shown;

const MAX_NAMES: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "UnusedPart")]
pub enum UnusedKind {
    /// Those of other events or types than we run.
    Hooks,
    Rules,
    Apps,
    LspServers,
    OutputStyles,
    Themes,
    Monitors,
    Workflows,
    Channels,
    /// Programs that draw Copilot's canvases or add to its tools.
    CopilotExtensions,
    /// Programs in `bin/`, which Claude Code puts on its shell's `PATH`.
    Executables,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unused {
    pub kind: UnusedKind,
    /// For hooks, their events.
    pub names: Vec<String>,
}

/// Each kind, its field in a manifest, its usual file or folder, and what marks a file of that kind in the folder.
const PLACES: [(UnusedKind, &str, &str, &str); 9] = [
    (UnusedKind::Rules, "rules", "rules", ".md"),
    (UnusedKind::Apps, "apps", ".app.json", ""),
    (UnusedKind::LspServers, "lspServers", ".lsp.json", ""),
    (UnusedKind::OutputStyles, "outputStyles", "output-styles", ".md"),
    (UnusedKind::Themes, "themes", "themes", ".json"),
    (UnusedKind::Monitors, "monitors", "monitors/monitors.json", ""),
    (UnusedKind::Workflows, "workflows", "workflows", ".js"),
    (UnusedKind::Channels, "channels", "", ""),
    (UnusedKind::CopilotExtensions, "", "com.github.copilot/extensions", ""),
];

/// `hooks` names the hooks that were left out.
pub fn read(reading: &Reading, hooks: Vec<String>) -> Vec<Unused> {
    let Reading { tree, fields, .. } = reading;
    let is_given = |field: &str| {
        let value = fields.get(field).or_else(|| fields.get("experimental")?.get(field));
        value.is_some_and(|value| match value {
            Value::Null => false,
            Value::Array(items) => !items.is_empty(),
            Value::Object(map) => !map.is_empty(),
            _ => true,
        })
    };
    let is_there = |place: &str, mark: &str| {
        tree.has(place) && (mark.is_empty() || tree.below(place).any(|path| path.contains(mark)))
    };
    let present = PLACES.into_iter().filter(|(_, field, place, mark)| is_given(field) || is_there(place, mark));
    let programs = tree.children("bin").filter(|_| reading.layout == super::Layout::Claude).map(String::from);
    let named = |kind, all: Vec<String>| {
        let mut names: Vec<String> = all.iter().map(|name| shown(name, 100)).collect();
        names.sort_unstable();
        names.dedup();
        names.truncate(MAX_NAMES);
        (!names.is_empty()).then_some(Unused { kind, names })
    };
    let unnamed = present.map(|(kind, ..)| Unused { kind, names: Vec::new() });
    let hooks = named(UnusedKind::Hooks, hooks).into_iter();
    hooks.chain(unnamed).chain(named(UnusedKind::Executables, programs.collect())).collect()
}
