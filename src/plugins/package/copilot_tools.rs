//! The names in which Copilot's agents list their tools, put into Claude Code's.

use std::collections::HashSet;

use super::server::key_in_tools;
use crate::base::text::is_listed;

const SEARCH: &[&str] = &["Read", "Glob", "Grep"];
/// DSH changes only a file that has been read.
const EDIT: &[&str] = &["Read", "Edit", "Write"];

/// Copilot's aliases and VS Code's tools, in any letter case, and what each grants. One that does less than any tool of
/// DSH's, such as `runTests`, grants nothing.
const NAMES: [(&str, &[&str]); 12] = [
    ("execute shell bash powershell runCommands runInTerminal createAndRunTask", &["Bash"]),
    ("read view readFile", &["Read"]),
    ("edit editFiles", EDIT),
    ("createFile", &["Write"]),
    ("search codebase usages", SEARCH),
    ("textSearch", &["Grep"]),
    ("fileSearch listDirectory", &["Glob"]),
    ("web", &["WebFetch", "WebSearch"]),
    ("fetch", &["WebFetch"]),
    ("agent custom-agent runSubagent", &["Agent"]),
    ("todo todos", &["TodoWrite"]),
    ("askQuestions", &["AskUserQuestion"]),
];

/// Before a `/`, these name a set of VS Code's own tools. Any other word there is an MCP server.
const SETS: &str = "execute runCommands read edit search web agent vscode";

/// `tools`, each once. A name that is not Copilot's stays as it is.
pub fn translate(tools: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    tools.iter().flat_map(|tool| granted_by(tool)).filter(|tool| seen.insert(tool.clone())).collect()
}

fn granted_by(tool: &str) -> Vec<String> {
    let name = match tool.split_once('/') {
        // Claude Code's own: the slash of `Edit(src/**)` is a path's, and its `Edit` creates no file.
        _ if tool.contains('(') || matches!(tool, "Edit" | "PowerShell") => return vec![tool.into()],
        None => tool,
        Some((set, "*")) if is_listed(SETS, set) => set,
        Some((set, name)) if is_listed(SETS, set) => name,
        Some((server, name)) => return vec![format!("mcp__{}__{name}", key_in_tools(server))],
    };
    let known = NAMES.iter().find(|(names, _)| is_listed(names, name));
    known.map_or(&[tool][..], |(_, granted)| granted).iter().map(|name| name.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translated(tools: &str) -> String {
        translate(&tools.split(' ').map(String::from).collect::<Vec<_>>()).join(" ")
    }

    #[test]
    fn aliases_sets_and_servers_grant_what_they_do_in_copilot() {
        assert_eq!(translated("read SEARCH web"), "Read Glob Grep WebFetch WebSearch");
        assert_eq!(translated("edit/editFiles execute/* web/fetch"), "Read Edit Write Bash WebFetch");
        assert_eq!(translated("docs.site/* github/search"), "mcp__docs_site__* mcp__github__search");
    }

    #[test]
    fn nothing_else_is_widened() {
        for tools in ["Read Edit Bash(git diff:*) Edit(src/**) mcp__a__b", "execute/runTests read/problems changes"] {
            assert_eq!(translated(tools), tools);
        }
    }
}
