//! DSH's tools under the names, and with the fields, that Claude Code's packages expect.

use serde_json::Value;

use crate::base::fields::Fields;
use crate::base::fs::{Disk, is_absolute};
use crate::plugins::package::server::key_in_tools;
use crate::plugins::store::listed::Listed;

/// Each of DSH's tools, and Claude Code's names for it, the usual one first.
const NAMES: [(&str, &[&str]); 20] = [
    ("bash", &["Bash"]),
    // Windows has no other shell tool, and a guard that was written for `Bash` must hold there too.
    ("pwsh", &["Bash", "PowerShell"]),
    ("read", &["Read"]),
    ("read_image", &["Read"]),
    ("write", &["Write"]),
    ("edit", &["Edit"]),
    ("glob", &["Glob"]),
    ("grep", &["Grep"]),
    ("web_fetch", &["WebFetch"]),
    ("web_search", &["WebSearch"]),
    ("skill", &["Skill"]),
    ("agent", &["Agent", "Task"]),
    ("subagent", &["Agent", "Task"]),
    ("subagent_fork", &["Agent", "Task"]),
    ("todo_write", &["TodoWrite"]),
    ("ask_user_question", &["AskUserQuestion"]),
    ("exit_plan_mode", &["ExitPlanMode"]),
    ("job_output", &["TaskOutput", "BashOutput"]),
    ("job_kill", &["TaskStop", "KillShell"]),
    ("send_message", &["SendMessage"]),
];

/// Tools of Claude Code's whose job one of DSH's does with other fields. They grant it, and no hook is run for them.
const STAND_INS: [(&str, &[&str]); 8] = [
    ("read", &["NotebookRead"]),
    ("edit", &["MultiEdit"]),
    ("glob", &["LS"]),
    ("todo_write", &["TaskCreate", "TaskUpdate", "TaskList"]),
    ("job_output", &["Bash"]),
    ("job_kill", &["Bash"]),
    ("job_list", &["Bash"]),
    ("working_directory", &["Bash"]),
];

/// A tool, a field of DSH's, and Claude Code's name for that field.
const FIELDS: [(&str, &str, &str); 8] = [
    ("bash", "timeoutMs", "timeout"),
    ("pwsh", "timeoutMs", "timeout"),
    ("grep", "include", "glob"),
    ("skill", "name", "skill"),
    (EDITOR, "path", "file_path"),
    (EDITOR, "file_text", "content"),
    (EDITOR, "old_str", "old_string"),
    (EDITOR, "new_str", "new_string"),
];

/// Some of DSH's presets have this one tool in place of `read`, `write` and `edit`.
const EDITOR: &str = "str_replace_editor";

/// A call as Claude Code would describe it.
pub struct ToolCall {
    /// Never empty. The usual name comes first.
    pub names: Vec<String>,
    /// DSH's own fields, and Claude Code's beside them.
    pub input: Fields,
}

/// The MCP servers of `packages` are known by their package and their key, or by the key alone.
pub fn names_of(tool: &str, packages: &[Listed]) -> Vec<String> {
    let known = NAMES.iter().find(|(own, _)| *own == tool).map(|(_, names)| *names);
    if let Some(names) = known.or((tool == EDITOR).then_some(&["Edit", "Write", "Read"])) {
        return names.iter().map(|name| name.to_string()).collect();
    }
    let mut servers = packages.iter().flat_map(|listed| listed.servers_on().map(move |server| (listed, server)));
    let of_a_package = servers.find_map(|(listed, server)| {
        let name = tool.strip_prefix("mcp__")?.strip_prefix(&server.name)?.strip_prefix("__")?;
        let key = key_in_tools(&server.origin.key);
        Some(vec![format!("mcp__plugin_{}_{key}__{name}", listed.name()), format!("mcp__{key}__{name}"), tool.into()])
    });
    of_a_package.unwrap_or_else(|| vec![tool.into()])
}

pub fn stand_ins(tool: &str) -> &'static [&'static str] {
    STAND_INS.iter().find(|(own, _)| *own == tool).map_or(&[], |(_, names)| names)
}

impl ToolCall {
    /// A file's path is made absolute from `cwd`, so that no spelling of it slips past a hook.
    pub fn new(tool: &str, arguments: &Value, packages: &[Listed], disk: &Disk, cwd: &str) -> Self {
        let (mut names, mut input) = (names_of(tool, packages), arguments.as_object().cloned().unwrap_or_default());
        for (_, own, name) in FIELDS.iter().filter(|(known, ..)| *known == tool) {
            input.extend(arguments.get(own).map(|value| (name.to_string(), value.clone())));
        }
        match (tool, arguments["command"].as_str(), arguments["queries"].as_array()) {
            (EDITOR, Some("view"), _) => names = vec!["Read".into()],
            (EDITOR, Some("create"), _) => names = vec!["Write".into()],
            (EDITOR, ..) => names = vec!["Edit".into()],
            ("web_search", _, Some(queries)) => {
                let queries: Vec<_> = queries.iter().filter_map(Value::as_str).collect();
                input.insert("query".into(), queries.join("\n").into());
            }
            _ if names[0] == "Agent" => _ = input.entry("subagent_type").or_insert("general-purpose".into()),
            _ => {}
        }
        if let Some(Value::String(path)) = input.get_mut("file_path").filter(|_| !tool.starts_with("mcp__")) {
            *path = absolute(disk, cwd, path);
        }
        Self { names, input }
    }

    /// The `arguments` of this call to `tool`, with what `updated` changes in them. `None` if it changes nothing.
    pub fn with_changes(&self, tool: &str, arguments: &Value, updated: &Fields) -> Option<Value> {
        let mut changed = arguments.as_object()?.clone();
        for (name, value) in updated.iter().filter(|(name, value)| self.input.get(*name) != Some(value)) {
            let own = FIELDS.iter().find(|(known, _, theirs)| *known == tool && theirs == name);
            match (tool, name.as_str(), value.as_str()) {
                ("web_search", "query", Some(lines)) => changed.insert("queries".into(), lines.lines().collect()),
                _ => changed.insert(own.map_or(name.as_str(), |(_, own, _)| own).into(), value.clone()),
            };
        }
        Some(changed.into()).filter(|changed| changed != arguments)
    }
}

fn absolute(disk: &Disk, cwd: &str, path: &str) -> String {
    let whole = disk.tidy(&if is_absolute(path) { path.into() } else { format!("{cwd}/{path}") });
    // The root, a drive, or the two slashes of a network share.
    let (root, rest) = whole.split_at(if whole.starts_with("//") { 1 } else { whole.find('/').unwrap_or(0) });
    let mut names = Vec::new();
    for name in rest.split('/') {
        match name {
            "" | "." => {}
            ".." => _ = names.pop(),
            _ => names.push(name),
        }
    }
    disk.native(&format!("{root}/{}", names.join("/")))
}

/// For the model: DSH's names for those of Claude Code's tools that `text` mentions.
pub fn glossary(text: &str, windows: bool, has_agents: bool) -> Option<String> {
    let absent = [if windows { "bash" } else { "pwsh" }, if has_agents { "subagent" } else { "agent" }];
    let entries =
        NAMES.iter().filter(|(own, _)| !absent.contains(own) && !matches!(*own, "read_image" | "subagent_fork"));
    let entry = |(own, names): &(&str, &[&str])| {
        let others = stand_ins(own).iter().copied().filter(|name| *name != "Bash");
        let is_implied = |name: &str| name == "Agent" && text.contains("subagent_type");
        let named: Vec<&str> =
            names.iter().copied().chain(others).filter(|name| mentions(text, name) || is_implied(name)).collect();
        (!named.is_empty()).then(|| format!("{} is `{own}`", named.join("/")))
    };
    let entries: Vec<String> = entries.filter_map(entry).collect();
    (!entries.is_empty()).then(|| format!("Claude Code's tools have other names here: {}.", entries.join(", ")))
}

/// A name such as `Read` is also a word, so it counts only where it is marked as a tool's.
fn mentions(text: &str, name: &str) -> bool {
    let is_also_a_word = name.chars().filter(char::is_ascii_uppercase).count() == 1;
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let is_whole =
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(|c: char| c.is_ascii_alphanumeric());
        let next = after.trim_start_matches(['`', '\'', '"', '*', ' ']);
        let is_marked =
            after.starts_with(['`', '(']) || ["tool", "Tool", "工具"].iter().any(|word| next.starts_with(word));
        is_whole && (is_marked || !is_also_a_word)
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use serde_json::json;

    use super::*;
    use crate::base::fs::MemoryFs;

    #[test]
    fn a_path_reaches_a_hook_absolute_and_in_the_systems_spelling() {
        let path = |windows, cwd, path| {
            let disk = Disk { fs: Rc::new(MemoryFs::default()), windows };
            ToolCall::new("write", &json!({ "file_path": path }), &[], &disk, cwd).input["file_path"].clone()
        };
        assert_eq!(path(false, "/work/a", "./b/../../.env"), "/work/.env");
        assert_eq!(path(false, "/work", "/../etc//x"), "/etc/x");
        assert_eq!(path(true, r"C:\work", r"..\..\a/b"), r"C:\a\b");
        assert_eq!(path(true, r"\\host\share", "a"), r"\\host\share\a");
    }

    #[test]
    fn the_glossary_has_only_what_the_text_names_as_a_tool() {
        let text = "Read the plan. Use the 'Skill' tool, TodoWrite and `Bash`, then Task(\"go\").";
        let names = "Bash is `pwsh`, Skill is `skill`, Task is `subagent`, TodoWrite is `todo_write`.";
        assert_eq!(glossary(text, true, false).unwrap().split_once(": ").unwrap().1, names);
        assert_eq!(glossary("Write a Task list. Edit it.", false, true), None);
    }
}
