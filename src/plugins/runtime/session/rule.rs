//! Claude Code's permission rules, such as `Bash(git add:*)` and `Edit(src/**)`. A hook's `if`, a skill's `allowed-tools`
//! and an agent's `tools` are written in them.

use regress::Regex;

use super::shell::syntax::{self, Call};
use super::tools::ToolCall;
use crate::base::fs::is_absolute;
use crate::base::text::wildcard;

pub struct Rule<'a> {
    tool: &'a str,
    /// What stands in the parentheses.
    pattern: Option<&'a str>,
}

/// How much of a call a rule covers. A shell command may start several programs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    Nothing,
    /// Some of it, or it cannot be told.
    Part,
    Whole,
}

impl<'a> Rule<'a> {
    pub fn new(text: &'a str) -> Self {
        let (tool, rest) = text.trim().split_once('(').unwrap_or((text.trim(), ""));
        let pattern = rest.strip_suffix(')').unwrap_or(rest).trim();
        Self { tool, pattern: Some(pattern).filter(|pattern| !matches!(*pattern, "" | "*" | "*:*")) }
    }

    pub fn has_pattern(&self) -> bool {
        self.pattern.is_some()
    }

    /// Whether it is about a tool with one of these names. `mcp__server` stands for all of that server's tools.
    pub fn names(&self, names: &[String]) -> bool {
        let is_server_of = |name: &str| name.strip_prefix(self.tool).is_some_and(|rest| rest.starts_with("__"));
        names.iter().any(|name| wildcard(self.tool, name) || self.tool.starts_with("mcp__") && is_server_of(name))
    }

    pub fn covers_program(&self, call: &Call) -> bool {
        let Some(pattern) = self.pattern else { return true };
        let (pattern, line) = (pattern.replace(['"', '\''], ""), call.words.join(" "));
        match pattern.strip_suffix(":*").or_else(|| pattern.strip_suffix(" *")) {
            Some(start) => wildcard(start, &line) || wildcard(&format!("{start} *"), &line),
            None => wildcard(&pattern, &line),
        }
    }
}

/// How much of `call` the `rules` cover together.
pub fn cover(rules: &[Rule], call: &ToolCall, cwd: &str) -> Cover {
    let rules: Vec<&Rule> = rules.iter().filter(|rule| rule.names(&call.names)).collect();
    let whole_if = |is_covered| if is_covered { Cover::Whole } else { Cover::Nothing };
    if rules.is_empty() || rules.iter().any(|rule| !rule.has_pattern()) {
        return whole_if(!rules.is_empty());
    }
    let mut patterns = rules.iter().filter_map(|rule| rule.pattern);
    let field = |name: &str| call.input.get(name).and_then(|value| value.as_str());
    if let Some(path) = field("file_path").or(field("path")) {
        whole_if(patterns.any(|pattern| covers_path(pattern, path, cwd)))
    } else if let Some(command) = field("command") {
        let script = syntax::parse(command);
        let covered = script.calls.iter().filter(|call| rules.iter().any(|rule| rule.covers_program(call))).count();
        match covered {
            _ if script.is_unclear => Cover::Part,
            0 => Cover::Nothing,
            _ if covered < script.calls.len() => Cover::Part,
            // A pattern names a program, and these do more than run it.
            _ if script.assigns || script.calls.iter().any(|call| call.writes) => Cover::Part,
            _ => Cover::Whole,
        }
    } else if let Some(url) = field("url") {
        let host = url::Url::parse(url).ok().and_then(|url| url.host_str().map(String::from)).unwrap_or_default();
        whole_if(patterns.any(|pattern| wildcard(pattern.trim_start_matches("domain:"), &host)))
    } else if let Some(name) = field("subagent_type").or(field("skill")) {
        whole_if(patterns.flat_map(|list| list.split(',')).any(|pattern| wildcard(pattern.trim(), name)))
    } else {
        Cover::Part
    }
}

/// As in `.gitignore`: a bare name matches at any depth, and any other pattern from `cwd`, or from the root after `//`.
fn covers_path(pattern: &str, path: &str, cwd: &str) -> bool {
    let (path, cwd) = (path.replace('\\', "/"), cwd.replace('\\', "/"));
    let full = match pattern {
        _ if pattern.starts_with("//") => pattern[1..].into(),
        _ if is_absolute(pattern) && pattern.starts_with(&cwd) => pattern.into(),
        _ if !pattern.contains('/') => format!("**/{pattern}"),
        _ if pattern.starts_with("**/") => pattern.into(),
        _ if pattern.starts_with("~/") => format!("**{}", &pattern[1..]),
        _ => format!("{cwd}/{}", pattern.trim_start_matches("./").trim_start_matches('/')),
    };
    let escaped = regress::escape(full.trim_end_matches('/'));
    let source =
        escaped.replace(r"\*\*/", "(?:.*/)?").replace(r"\*\*", ".*").replace(r"\*", "[^/]*").replace(r"\?", "[^/]");
    Regex::new(&format!("^{source}(?:/|$)")).is_ok_and(|regex| regex.find(&path).is_some())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn covered(rule: &str, name: &str, field: &str, value: &str) -> Cover {
        let input = json!({ field: value }).as_object().unwrap().clone();
        cover(&[Rule::new(rule)], &ToolCall { names: vec![name.into()], input }, "/work")
    }

    #[test]
    fn a_command_is_matched_program_by_program() {
        let bash = |rule, command| covered(rule, "Bash", "command", command);
        assert_eq!([bash("Bash(git *)", "git push 2>&1"), bash("Bash(git commit:*)", "git commit")], [Cover::Whole; 2]);
        assert_eq!([bash("Bash(git *)", "A=b git push"), bash("Bash(git *)", "git diff > a.txt")], [Cover::Part; 2]);
        assert_eq!([bash("Bash(git *)", "npm test && git push"), bash("Bash(rm *)", "echo $(rm a)")], [Cover::Part; 2]);
        assert_eq!(
            [bash("Bash(rm *)", "echo $(date)"), bash("Bash(ls *)", "lsof"), bash("Edit", "ls")],
            [Cover::Nothing; 3]
        );
        assert_eq!(bash("Bash(rm *)", "echo 'open"), Cover::Part);
    }

    #[test]
    fn paths_hosts_and_servers_have_patterns_of_their_own() {
        let edit = |rule, path| covered(rule, "Edit", "file_path", path) == Cover::Whole;
        assert!(
            edit("Edit(*.ts)", "/work/a/b.ts")
                && edit("Edit(src/**)", "/work/src/a/b")
                && edit("Edit(//etc)", "/etc/a")
        );
        assert!(!edit("Edit(*.ts)", "/work/b.tsx") && !edit("Edit(src/**)", "/work/lib/src/a"));
        assert_eq!(covered("WebFetch(domain:a.test)", "WebFetch", "url", "https://a.test/x"), Cover::Whole);
        let names = |rule| Rule::new(rule).names(&["mcp__db__query".into()]);
        assert!(names("mcp__db") && names("mcp__db__*") && names("mcp__*") && !names("mcp__d"));
    }
}
