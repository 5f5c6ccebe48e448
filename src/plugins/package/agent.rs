//! An agent: a prompt and a list of tools, to which the model can hand a task.

use serde_json::Value;

use super::hook_messages as messages;
use super::manifest::{hashed_name, slug};
use super::problem::shown;
use super::tree::base_name;
use super::{copilot_tools, skill};
use crate::base::fields::Fault;

const MAX_DESCRIPTION: usize = 1024;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Agent {
    pub name: String,
    pub description: String,
    /// In Claude Code's names. `None` stands for all that the session has.
    pub tools: Option<Vec<String>>,
    pub disallowed_tools: Vec<String>,
    /// Their text is part of its prompt.
    pub skills: Vec<String>,
    pub max_turns: Option<u32>,
}

impl Agent {
    /// For the review.
    pub fn details(&self) -> Vec<String> {
        let tools = self.tools.as_ref().map_or("*".into(), |tools| tools.join(", "));
        let lists = [("disallowedTools", &self.disallowed_tools), ("skills", &self.skills)];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let rest = lists.map(|(name, items)| format!("{name}: {}", items.join(", ")));
        [format!("tools: {tools}")].into_iter().chain(rest).collect()
    }
}

/// `stem` is its path below `agents/`, without the extension. It names an agent that has no `name`.
pub fn parse(bytes: &[u8], stem: &str) -> Result<Agent, Fault> {
    let text = skill::decode(bytes)?;
    let fields = skill::fields(text);
    let field = |name| fields.get(name).filter(|value| !value.is_null());
    let words = |name| field(name).and_then(Value::as_str);
    let lines = skill::body(text).lines().map(|line| line.trim_start_matches('#'));
    let mut descriptions = words("description").into_iter().chain(lines).map(|text| shown(text, MAX_DESCRIPTION));
    let description = descriptions.find(|text| !text.is_empty());
    // Cursor's way to say that an agent changes nothing.
    let is_read_only = field("readonly") == Some(&Value::Bool(true));
    let mut disallowed_tools = list(field("disallowedTools").or(field("disallowed-tools")));
    disallowed_tools.extend(["Edit", "Write", "Bash"].into_iter().filter(|_| is_read_only).map(String::from));
    let tools = field("tools").filter(|tools| tools.as_str().is_none_or(|text| !text.trim().is_empty()));
    Ok(Agent {
        name: words("name")
            .and_then(slug)
            .or_else(|| slug(base_name(stem)))
            .unwrap_or_else(|| hashed_name("agent", stem)),
        description: description.ok_or_else(|| Fault::whole(messages::empty_agent()))?,
        tools: tools
            .map(|tools| copilot_tools::translate(&list(Some(tools))))
            .filter(|tools| !tools.iter().any(|tool| tool == "*")),
        disallowed_tools,
        skills: list(field("skills")),
        max_turns: field("maxTurns").and_then(Value::as_u64).and_then(|turns| turns.try_into().ok()),
    })
}

/// A list in frontmatter: YAML's own, or one text in which commas or spaces outside parentheses part the items.
pub fn list(value: Option<&Value>) -> Vec<String> {
    match value {
        Some(Value::Array(items)) => items.iter().flat_map(|item| list(Some(item))).collect(),
        Some(Value::Object(switches)) => {
            switches.iter().filter(|(_, on)| **on == true).map(|(name, _)| name.clone()).collect()
        }
        Some(Value::String(text)) => {
            let mut depth = 0;
            let items = text.split(|c: char| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth <= 0 && (c == ',' || c.is_whitespace())
            });
            // Brackets and quotes are left when a line that looks like a list is not valid YAML.
            let items = items.map(|item| item.trim_matches(['[', ']', '"', '\'']));
            items.filter(|item| !matches!(*item, "" | "-")).map(String::from).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_list_reads_the_same_however_it_is_written() {
        let texts = ["Read, Bash(git add:*)", "Read Bash(git add:*)", "[Read, \"Bash(git add:*)\"]"].map(Value::from);
        for value in texts.into_iter().chain([json!(["Read", "Bash(git add:*)"])]) {
            assert_eq!(list(Some(&value)), ["Read", "Bash(git add:*)"], "{value}");
        }
    }

    #[test]
    fn only_a_missing_or_blank_list_or_a_star_gives_every_tool() {
        let tools =
            |line: &str| parse(format!("\u{feff}---\r\n{line}\r\n---\r\nLook.").as_bytes(), "a/B").unwrap().tools;
        assert_eq!([tools("model: opus"), tools("tools:"), tools("tools: '*'")], [None, None, None]);
        assert_eq!([tools("tools: []"), tools("tools: 7")], [Some(vec![]), Some(vec![])]);
        assert_eq!(tools("description: Use when: lost\r\ntools: Read"), Some(vec!["Read".into()]));
    }
}
