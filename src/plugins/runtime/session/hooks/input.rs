//! A moment of a session as DSH reports it, and as the JSON that Claude Code writes to a hook's input.

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::super::Session;
use super::super::tools::ToolCall;
use crate::base::fs::Disk;
use crate::plugins::package::hook::Event;
use crate::plugins::store::listed::Listed;

#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum StartSource {
    Startup,
    Resume,
    Fork,
    Compact,
}

impl StartSource {
    pub fn name(self) -> &'static str {
        match self {
            Self::Startup => "startup",
            Self::Resume => "resume",
            Self::Fork => "fork",
            Self::Compact => "compact",
        }
    }
}

/// A call to one of DSH's tools.
#[derive(Debug, Deserialize, TS)]
pub struct HookedCall {
    pub id: String,
    pub tool: String,
    #[ts(type = "unknown")]
    pub arguments: Value,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "event")]
#[ts(rename = "HookMoment")]
pub enum Moment {
    SessionStart {
        source: StartSource,
    },
    UserPromptSubmit {
        prompt: String,
    },
    PreToolUse {
        call: HookedCall,
    },
    PostToolUse {
        call: HookedCall,
        /// The tool's own result, and what the model gets of it.
        #[ts(type = "unknown")]
        value: Value,
        text: String,
    },
    Stop {
        /// The model's last words.
        answer: String,
        /// A hook has already sent it back to work.
        continued: bool,
    },
}

impl Moment {
    /// `None` after a shell command that failed: Claude Code has another event for that.
    pub fn event(&self) -> Option<Event> {
        Some(match self {
            Self::SessionStart { .. } => Event::SessionStart,
            Self::UserPromptSubmit { .. } => Event::UserPromptSubmit,
            Self::PreToolUse { .. } => Event::PreToolUse,
            Self::PostToolUse { value, .. } if value["exitCode"].as_f64().is_some_and(|code| code != 0.0) => {
                return None;
            }
            Self::PostToolUse { .. } => Event::PostToolUse,
            Self::Stop { .. } => Event::Stop,
        })
    }

    pub fn call(&self) -> Option<&HookedCall> {
        if let Self::PreToolUse { call } | Self::PostToolUse { call, .. } = self { Some(call) } else { None }
    }

    pub fn tool_call(&self, packages: &[Listed], disk: &Disk, session: &Session) -> Option<ToolCall> {
        self.call().map(|call| ToolCall::new(&call.tool, &call.arguments, packages, disk, &session.cwd))
    }

    /// `call` comes with the name by which the hook knows the tool.
    pub fn input(
        &self,
        session: &Session,
        transcript: &str,
        agent_type: Option<&str>,
        call: Option<(&str, &ToolCall)>,
    ) -> Value {
        let mut input = json!({
            "session_id": session.id,
            "transcript_path": transcript,
            "cwd": session.cwd,
            "permission_mode": "default",
            "hook_event_name": self.event().map(Event::name),
        });
        if let Some(agent_type) = agent_type {
            (input["agent_id"], input["agent_type"]) = (json!(session.subagent), json!(agent_type));
        }
        if let Some(((name, call), HookedCall { id, .. })) = call.zip(self.call()) {
            (input["tool_name"], input["tool_input"], input["tool_use_id"]) =
                (json!(name), json!(call.input), json!(id));
        }
        match self {
            Self::SessionStart { source } => input["source"] = json!(source.name()),
            Self::UserPromptSubmit { prompt } => input["prompt"] = json!(prompt),
            Self::PreToolUse { .. } => {}
            Self::PostToolUse { value, text, .. } => {
                input["tool_response"] =
                    response(call.map_or("", |(_, call)| &call.names[0]), &input["tool_input"], value, text);
            }
            Self::Stop { answer, continued } => {
                (input["stop_hook_active"], input["last_assistant_message"]) = (json!(continued), json!(answer));
            }
        }
        input
    }
}

/// The fields of each tool's result that hooks read.
fn response(name: &str, input: &Value, value: &Value, text: &str) -> Value {
    let path = &input["file_path"];
    match name {
        "Bash" => json!({
            "stdout": value["stdout"]["text"].as_str().unwrap_or(text),
            "stderr": value["stderr"]["text"].as_str().unwrap_or_default(),
            "interrupted": value["timedOut"] == true,
            "isImage": false,
        }),
        "Write" | "Edit" => json!({ "filePath": path, "success": true }),
        "Read" => json!({ "type": "text", "file": { "filePath": path, "content": text } }),
        "WebFetch" => json!({ "url": input["url"], "result": text }),
        _ if name.starts_with("mcp__") => json!([{ "type": "text", "text": text }]),
        _ => json!({ "content": [{ "type": "text", "text": text }] }),
    }
}
