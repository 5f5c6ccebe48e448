//! Claude Code's command hooks: which program runs at which moment of a session.

use regress::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::hook_messages as messages;
use super::problem::{Problem, shown};
use crate::base::fields::{Fault, Fields, object, optional_text, required_text, text_list};

const MAX_HOOKS: usize = 200;
const MAX_MATCHER: usize = 2000;
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HookEvent")]
pub enum Event {
    SessionStart,
    UserPromptSubmit,
    PreToolUse,
    PostToolUse,
    Stop,
}

impl Event {
    pub const ALL: [Self; 5] =
        [Self::SessionStart, Self::UserPromptSubmit, Self::PreToolUse, Self::PostToolUse, Self::Stop];

    pub fn name(self) -> &'static str {
        match self {
            Self::SessionStart => "SessionStart",
            Self::UserPromptSubmit => "UserPromptSubmit",
            Self::PreToolUse => "PreToolUse",
            Self::PostToolUse => "PostToolUse",
            Self::Stop => "Stop",
        }
    }

    fn is_about_a_tool(self) -> bool {
        matches!(self, Self::PreToolUse | Self::PostToolUse)
    }

    fn default_timeout_seconds(self) -> f64 {
        if self == Self::UserPromptSubmit { 30.0 } else { 600.0 }
    }
}

/// Picks the tools, or the ways to start a session, that a hook is for.
#[derive(Debug, Clone)]
pub enum Matcher {
    All,
    Names(Vec<String>),
    Pattern(String, Regex),
}

impl Matcher {
    fn new(text: &str) -> Result<Self, Fault> {
        let fault = |message| Fault::new("matcher", message);
        match text.trim() {
            "" | "*" => Ok(Self::All),
            text if text.len() > MAX_MATCHER => Err(fault(messages::matcher_too_long(MAX_MATCHER))),
            text if text.chars().all(|c| c.is_ascii_alphanumeric() || "_- ,|".contains(c)) => {
                Ok(Self::Names(text.split(['|', ',']).map(|name| name.trim().into()).collect()))
            }
            text => match Regex::new(text) {
                Ok(regex) => Ok(Self::Pattern(text.into(), regex)),
                Err(why) => Err(fault(messages::bad_matcher(why.to_string()))),
            },
        }
    }

    pub fn matches(&self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::Names(names) => names.iter().any(|known| known == name),
            Self::Pattern(_, regex) => regex.find(name).is_some(),
        }
    }
}

/// How a hook's `command` is started.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    Bash,
    PowerShell,
    /// With these arguments, and no shell.
    Program(Vec<String>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// The session waits for it.
    Awaited,
    Background,
    /// In the background, and exit code 2 sets the model to work again.
    Waking,
}

#[derive(Debug, Clone)]
pub struct Hook {
    pub event: Event,
    pub matcher: Matcher,
    /// Its `if`: a rule such as `Bash(git commit:*)`.
    pub condition: Option<String>,
    pub command: String,
    pub form: Form,
    pub timing: Timing,
    pub timeout_ms: u32,
    /// The skill whose frontmatter declares it. It then runs only in sessions that have used the skill.
    pub skill: Option<String>,
    /// A skill's hook that runs once in a session.
    pub once: bool,
}

impl Hook {
    /// For the review: its command, and when it runs.
    pub fn describe(&self) -> (String, Vec<String>) {
        let command = match &self.form {
            Form::Program(args) => {
                let word = |word: &String| if word.contains([' ', '"']) { format!("{word:?}") } else { word.clone() };
                [&self.command].into_iter().chain(args).map(word).collect::<Vec<_>>().join(" ")
            }
            _ => self.command.clone(),
        };
        let details = [
            match &self.matcher {
                Matcher::All => None,
                Matcher::Names(names) => Some(format!("matcher: {}", names.join("|"))),
                Matcher::Pattern(text, _) => Some(format!("matcher: {text}")),
            },
            self.condition.as_ref().map(|rule| format!("if: {rule}")),
            self.skill.as_ref().map(|skill| format!("skill: {skill}")),
            (self.form == Form::PowerShell).then(|| "shell: powershell".into()),
            (self.timing != Timing::Awaited).then(|| "async: true".into()),
            Some(format!("timeout: {} s", f64::from(self.timeout_ms) / 1000.0)),
        ];
        (command, details.into_iter().flatten().collect())
    }

    fn new(event: Event, matcher: Matcher, fields: &Fields) -> Result<Self, Fault> {
        let is_set = |name| fields.get(name) == Some(&Value::Bool(true));
        let condition = optional_text(fields, "if")?.map(String::from);
        if condition.is_some() && !event.is_about_a_tool() {
            return Err(Fault::new("if", messages::condition_without_tool()));
        }
        let form = match optional_text(fields, "shell")? {
            _ if fields.contains_key("args") => Form::Program(text_list(fields, "args")?),
            None | Some("bash") => Form::Bash,
            Some("powershell") => Form::PowerShell,
            Some(_) => return Err(Fault::new("shell", messages::bad_hook_shell())),
        };
        let seconds = fields.get("timeout").map_or(Some(event.default_timeout_seconds()), Value::as_f64);
        let seconds = seconds.filter(|seconds| *seconds > 0.0);
        let seconds = seconds.ok_or_else(|| Fault::new("timeout", messages::bad_hook_timeout()))?;
        Ok(Self {
            event,
            matcher,
            condition,
            command: required_text(fields, "command")?.into(),
            form,
            timing: match (is_set("asyncRewake"), is_set("async")) {
                (true, _) => Timing::Waking,
                (_, true) => Timing::Background,
                _ => Timing::Awaited,
            },
            timeout_ms: (seconds.min(MAX_TIMEOUT_SECONDS) * 1000.0).ceil() as u32,
            skill: None,
            once: is_set("once"),
        })
    }
}

/// Reads the object under `hooks`. Also names the events and the types of hook that are not run here.
pub fn parse(file: &str, events: &Fields, problems: &mut Vec<Problem>) -> (Vec<Hook>, Vec<String>) {
    let (mut hooks, mut left_out) = (Vec::new(), Vec::new());
    let mut skip = |fault: Fault| problems.push(Problem::skipped(file, fault.under("hooks")));
    for (name, groups) in events.iter().filter(|(_, groups)| groups.as_array().is_none_or(|all| !all.is_empty())) {
        let Some(event) = Event::ALL.into_iter().find(|event| event.name() == name) else {
            left_out.extend(groups.is_array().then(|| shown(name, 60)));
            continue;
        };
        for group in groups.as_array().map_or(std::slice::from_ref(groups), Vec::as_slice) {
            let (matcher, handlers) = match read_group(event, group) {
                Ok(group) => group,
                Err(fault) => {
                    skip(fault.under(name));
                    continue;
                }
            };
            for handler in handlers {
                if let Some(kind) = handler["type"].as_str().filter(|kind| *kind != "command") {
                    left_out.push(format!("{name} ({})", shown(kind, 20)));
                } else if hooks.len() == MAX_HOOKS {
                    skip(Fault::whole(messages::too_many_hooks(MAX_HOOKS)));
                    return (hooks, left_out);
                } else {
                    match object(handler).and_then(|fields| Hook::new(event, matcher.clone(), fields)) {
                        Ok(hook) => hooks.push(hook),
                        Err(fault) => skip(fault.under(name)),
                    }
                }
            }
        }
    }
    left_out.dedup();
    (hooks, left_out)
}

fn read_group(event: Event, group: &Value) -> Result<(Matcher, &[Value]), Fault> {
    let handlers = group["hooks"].as_array().ok_or_else(|| Fault::whole(messages::not_hook_groups()))?;
    // Claude Code ignores the matcher of an event that has nothing to match.
    let is_read = (event.is_about_a_tool() || event == Event::SessionStart) && !group["matcher"].is_null();
    let text = if is_read { optional_text(object(group)?, "matcher")? } else { None };
    Ok((Matcher::new(text.unwrap_or_default())?, handlers))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_matcher_is_a_list_of_names_or_an_unanchored_expression() {
        let matches = |text, name| Matcher::new(text).unwrap().matches(name);
        assert!(matches("*", "Bash") && matches("Edit, Write", "Write") && matches("Edit.*", "NotebookEdit"));
        assert!(matches("^(?!Read)", "Bash") && !matches("^(?!Read)", "Read"));
        assert!(!matches("Edit|Write", "TodoWrite") && !matches("bash", "Bash"));
    }

    #[test]
    fn a_bad_hook_costs_only_itself_and_what_is_not_run_is_named() {
        let events = json!({
            "PreToolUse": [
                { "matcher": "(", "hooks": [{ "command": "a" }] },
                { "hooks": [{ "command": "b", "timeout": -1 }, { "type": "prompt" }, { "command": "c", "args": ["d e"] }] },
            ],
            "Stop": [{ "matcher": "(", "hooks": [{ "command": "f", "timeout": 1e9 }, { "command": "g", "if": "Bash" }] }],
            "SessionEnd": [{ "hooks": [{ "command": "h" }] }],
            "PreCompact": [],
        });
        let mut problems = Vec::new();
        let (hooks, left_out) = parse("hooks.json", events.as_object().unwrap(), &mut problems);
        let described: Vec<_> = hooks.iter().map(Hook::describe).map(|(line, rest)| (line, rest.join("; "))).collect();
        assert_eq!(described, [("c \"d e\"".into(), "timeout: 600 s".into()), ("f".into(), "timeout: 3600 s".into())]);
        assert_eq!(left_out, ["PreToolUse (prompt)", "SessionEnd"]);
        let fields: Vec<_> = problems.iter().filter_map(|problem| problem.field.as_deref()).collect();
        assert_eq!(fields, ["hooks.PreToolUse.matcher", "hooks.PreToolUse.timeout", "hooks.Stop.if"]);
    }
}
