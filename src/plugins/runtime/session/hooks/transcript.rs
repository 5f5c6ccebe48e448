//! A session's messages in the form of Claude Code's transcript, which hooks read at `transcript_path`: JSON lines, with
//! one line for each block of the model's.

use chrono::DateTime;
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::super::Session;
use super::super::tools::ToolCall;
use crate::base::error::Result;
use crate::base::fs::Disk;
use crate::plugins::store::Store;

#[derive(Deserialize, TS)]
pub struct TranscriptRequest {
    session: Session,
    /// Messages as DSH logs them, each with its time.
    #[ts(type = "[number, unknown][]")]
    messages: Vec<(f64, Value)>,
}

pub fn path(disk: &Disk, session: &Session) -> String {
    format!("{}/{}.jsonl", disk.tidy(&session.scratch), session.subagent.as_ref().unwrap_or(&session.id))
}

pub fn lines(store: &mut Store, TranscriptRequest { session, messages }: TranscriptRequest) -> Result<String> {
    let (disk, packages) = (store.disk(), store.in_force(Some(&session.project))?);
    let of_model = |block: &Value| match block["type"].as_str()? {
        "text" => Some(json!([{ "type": "text", "text": block["text"] }])),
        "tool-call" => {
            let arguments = serde_json::from_str(block["arguments"].as_str()?).unwrap_or_default();
            let call = ToolCall::new(block["name"].as_str()?, &arguments, &packages, &disk, &session.cwd);
            Some(json!([{ "type": "tool_use", "id": block["id"], "name": call.names[0], "input": call.input }]))
        }
        _ => None,
    };
    let mut lines = String::new();
    for (time, message) in &messages {
        // DSH 0.1 logs a tool's result as a block of a user's message, and 0.2 as a message of its own.
        let result = [message, &message["content"][0]].into_iter().find(|it| it["toolCallId"].is_string());
        let blocks = result.unwrap_or(message)["content"].as_array().map_or(&[][..], Vec::as_slice);
        let said = blocks.iter().filter(|block| block["type"] == "text").filter_map(|block| block["text"].as_str());
        let text = said.collect::<Vec<_>>().join("\n");
        let (role, contents) = match result {
            None if message["role"] == "assistant" => ("assistant", blocks.iter().filter_map(of_model).collect()),
            Some(result) => {
                let (id, is_error) = (&result["toolCallId"], result["isError"] == true);
                (
                    "user",
                    vec![json!([{ "type": "tool_result", "tool_use_id": id, "content": text, "is_error": is_error }])],
                )
            }
            // What DSH and its plugins add is left out, since hooks take a user's line for the user's words.
            _ if message["source"]["kind"] == "user" => ("user", vec![json!(text)]),
            _ => continue,
        };
        for content in contents {
            let line = json!({
                "type": role,
                "message": { "role": role, "content": content },
                "uuid": message["id"],
                "timestamp": DateTime::from_timestamp_millis(*time as i64),
                "sessionId": session.id,
                "isSidechain": session.subagent.is_some(),
                "cwd": session.cwd,
            });
            lines += &format!("{line}\n");
        }
    }
    Ok(lines)
}
