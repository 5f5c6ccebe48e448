//! What one hook said, by its exit code and its output, read as Claude Code reads them.

use serde::Deserialize;
use serde_json::Value;

use super::super::{Ending, MAX_OUTPUT_MEGABYTES, messages};
use super::HookName;
use crate::base::fields::Fields;
use crate::base::message::Message;
use crate::base::text::clip;
use crate::plugins::package::hook::Event;

const BLOCKING_CODE: i32 = 2;
/// How much of a failed hook's output the user is shown.
const MAX_SHOWN: usize = 2000;

/// It has no way to allow anything: what DSH would ask about, it still asks about.
#[derive(Debug, Default, PartialEq)]
pub struct Reply {
    /// For the model.
    pub context: Option<String>,
    /// For the user.
    pub message: Option<String>,
    /// Each of these three holds its reason, which may be empty.
    pub block: Option<String>,
    pub ask: Option<String>,
    pub halt: Option<String>,
    pub updated_input: Option<Fields>,
    pub updated_output: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Output {
    r#continue: Option<bool>,
    stop_reason: Option<String>,
    system_message: Option<String>,
    decision: Option<String>,
    reason: Option<String>,
    hook_specific_output: Option<EventOutput>,
    /// Where hooks that serve several agents put it for Copilot.
    additional_context: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct EventOutput {
    additional_context: Option<String>,
    permission_decision: Option<String>,
    permission_decision_reason: Option<String>,
    updated_input: Option<Fields>,
    #[serde(alias = "updatedMCPToolOutput")]
    updated_tool_output: Option<Value>,
}

/// An error is a failure that blocks nothing.
pub fn read(hook: &HookName, ending: Ending) -> Result<Reply, Message> {
    let (code, stdout, stderr) = match ending {
        Ending::Exited { code, stdout, stderr } => (code, stdout, stderr),
        Ending::TimedOut => return Err(messages::ran_too_long(f64::from(hook.timeout_ms) / 1000.0)),
        Ending::Overflowed => return Err(messages::wrote_too_much(MAX_OUTPUT_MEGABYTES)),
        Ending::Unstarted { why } => return Err(messages::could_not_start(why)),
    };
    let (stdout, stderr) = (stdout.trim_start_matches('\u{feff}').trim(), stderr.trim());
    let json = serde_json::from_str::<Fields>(stdout).ok();
    let output = json.map(|fields| serde_path_to_error::deserialize(Value::Object(fields)));
    match (code, output) {
        (Some(BLOCKING_CODE), output) => {
            let reply = output.and_then(Result::ok).map(|output| from_json(hook.event, output)).unwrap_or_default();
            let fallback = if stderr.is_empty() && hook.wakes { stdout } else { stderr };
            let reason = reply.block.clone().filter(|reason| !reason.is_empty()).unwrap_or_else(|| fallback.into());
            Ok(Reply { block: Some(reason), ..reply })
        }
        (_, Some(Ok(output))) => Ok(from_json(hook.event, output)),
        (_, Some(Err(why))) => Err(messages::bad_hook_output(clip(&why.to_string(), MAX_SHOWN))),
        (Some(0), None) => {
            let is_context = matches!(hook.event, Event::SessionStart | Event::UserPromptSubmit) && !stdout.is_empty();
            Ok(Reply { context: is_context.then(|| stdout.into()), ..Reply::default() })
        }
        (Some(code), None) => Err(messages::exited_with(code, clip(stderr, MAX_SHOWN))),
        (None, None) => Err(messages::ended_by_signal(clip(stderr, MAX_SHOWN))),
    }
}

fn from_json(event: Event, output: Output) -> Reply {
    let own = output.hook_specific_output.unwrap_or_default();
    let permission = own.permission_decision.as_deref().filter(|_| event == Event::PreToolUse);
    let reason = own.permission_decision_reason.or(output.reason).unwrap_or_default();
    let blocks = permission == Some("deny") || output.decision.as_deref() == Some("block");
    let said = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    Reply {
        context: said(own.additional_context.or(output.additional_context)),
        message: said(output.system_message),
        block: blocks.then(|| reason.clone()),
        // To defer a call is to leave it to a person.
        ask: matches!(permission, Some("ask" | "defer")).then_some(reason),
        halt: (output.r#continue == Some(false)).then(|| output.stop_reason.unwrap_or_default()),
        updated_input: own.updated_input.filter(|_| event == Event::PreToolUse),
        updated_output: own.updated_tool_output.filter(|_| event == Event::PostToolUse).as_ref().map(text_of),
    }
}

/// A tool's result, in any of the shapes that the hook was given one in.
fn text_of(result: &Value) -> String {
    let inner = [&result["file"], &result["content"], &result["text"], &result["result"]];
    match (result, result["stdout"].as_str()) {
        (Value::String(text), _) => text.clone(),
        (Value::Array(blocks), _) => blocks.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        (_, Some(stdout)) => format!("{stdout}\n{}", result["stderr"].as_str().unwrap_or_default()).trim_end().into(),
        _ => inner.into_iter().find(|inner| !inner.is_null()).map_or_else(|| result.to_string(), text_of),
    }
}
