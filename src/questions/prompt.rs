//! Everything that the agent's model reads about questions.

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::batch::{Batch, BatchState};
use super::messages;
use super::question::{MAX_OPTIONS, MAX_QUESTIONS, Question, QuestionAnswer};
use crate::base::text::{clip, is_han, one_line};

const ASK_DESCRIPTION: &str = "Ask the user questions without waiting for the answer. Returns `pending` and a batch id at \
    once; the answer arrives later as a message. Pending is not permission: meanwhile, do only work that does not \
    depend on the answer.";

const CLOSE_DESCRIPTION: &str = "Close one of your open question batches that needs no answer any more: the user has \
    answered it in the chat, or it no longer matters. Closing is not an answer, and grants nothing.";

const SECTION: &str = "Use ask_interactive_question when you need the user's decision or information, in place of \
    asking in prose or blocking on another question tool. It returns `pending` at once. Pending is not permission: \
    silence is never consent, and no question times out into a default. Until the answer arrives, do not assume it \
    and do not take the action that you asked about. Carry on with work that does not depend on it; when none is left, \
    end your turn, and the answer will wake you. Do not poll, sleep or ask again. A skipped or cancelled question \
    grants nothing. When the user answers in the chat instead, call close_interactive_question, so that they are not \
    asked twice.";

pub const ASKED: &str = "The user has not answered yet, and pending is not permission. Continue with work that does \
    not depend on the answer, or end your turn; the answer will arrive as a message.";

pub const ASKED_BEFORE: &str = "You have already asked this, so no new batch was opened. Pending is not permission. \
    The answer will arrive as a message; do not ask again.";

pub const CLOSED: &str = "The user is no longer asked this. Closing grants nothing.";

pub const ANSWERED: &str = "The user has already answered this batch, so it was not closed. The answer is in the \
    conversation, or arrives next.";

#[derive(Serialize, TS)]
pub struct QuestionTool {
    name: &'static str,
    description: &'static str,
    parameters: Value,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct QuestionTools {
    ask: QuestionTool,
    close: QuestionTool,
    /// Of both.
    output_schema: Value,
    /// The static prompt section.
    section: &'static str,
}

pub fn tools() -> QuestionTools {
    let text = |description: &str| json!({ "type": "string", "description": description });
    let list =
        |description: String, items: Value| json!({ "type": "array", "description": description, "items": items });
    let object = |required: &[&str], properties: Value| json!({ "type": "object", "additionalProperties": false, "required": required, "properties": properties });
    let option = json!({
        "label": text("A short label, unique within the question."),
        "description": text("One sentence on what choosing it means."),
    });
    let options =
        format!("Up to {MAX_OPTIONS} choices; omit for free text. The user can always write their own answer.");
    let question = json!({
        "id": text("Unique within the batch; repeated in the answer."),
        "question": text("Plain text that makes sense without the conversation, in the user's language."),
        "header": text("A heading of a few words."),
        "options": list(options, object(&["label"], option)),
        "multiSelect": { "type": "boolean", "description": "Whether several options may be chosen." },
    });
    let questions = list(format!("1 to {MAX_QUESTIONS} questions."), object(&["id", "question"], question));
    let output = json!({
        "status": text("`pending`, `closed` or `answered`."),
        "batchId": text("Names the batch in the answer."),
        "note": text("What to do next."),
    });
    QuestionTools {
        ask: QuestionTool {
            name: "ask_interactive_question",
            description: ASK_DESCRIPTION,
            parameters: object(&["questions"], json!({ "questions": questions })),
        },
        close: QuestionTool {
            name: "close_interactive_question",
            description: CLOSE_DESCRIPTION,
            parameters: object(&["batchId"], json!({ "batchId": text("The id of the open batch.") })),
        },
        output_schema: object(&["status", "batchId", "note"], output),
        section: SECTION,
    }
}

/// The open batches, for DSH's runtime context; empty when there are none.
pub fn open_batches(batches: &[Batch]) -> String {
    let line = |batch: &Batch| {
        let questions: Vec<String> = batch.questions.iter().map(|it| clip(&one_line(&it.question), 160)).collect();
        format!("\n- batch {}: {}", batch.id, json!(questions))
    };
    let lines: String = batches.iter().filter(|batch| batch.state == BatchState::Open).map(line).collect();
    if lines.is_empty() {
        return lines;
    }
    // DSH reads `{{` as the start of a variable, and throws. Within a JSON string the escape means the same.
    format!("Your questions that the user has not answered yet (pending is not permission):{lines}")
        .replace("{{", "{\\u007b")
}

/// The message that tells of an answer or a cancellation.
pub fn outcome(batch: &Batch) -> String {
    if batch.state.shown() == BatchState::Cancelled {
        let questions: Vec<&String> = batch.questions.iter().map(|question| &question.question).collect();
        return format!(
            "The user cancelled question batch {} without answering. This is not permission: do not assume an answer, \
             and do not ask again unless you cannot go on without one.\n{}",
            batch.id,
            json!(questions)
        );
    }
    let lines: Vec<String> = batch.questions.iter().zip(&batch.answers).map(answer_line).collect();
    format!("The user answered question batch {}:\n{}", batch.id, lines.join("\n"))
}

/// That message's title wherever DSH lists it itself, in the language of the question.
pub fn summary(batch: &Batch) -> String {
    let first = batch.questions.first().map_or("", |question| &question.question);
    let said: Vec<&str> =
        batch.answers.iter().flat_map(|it| it.selected.iter().chain(&it.custom)).map(String::as_str).collect();
    let summary = if said.is_empty() {
        messages::cancellation_summary(first)
    } else {
        messages::answer_summary(said.join(" · "))
    };
    clip(&one_line(if first.chars().any(is_han) { &summary.zh } else { &summary.en }), 100)
}

fn answer_line((question, answer): (&Question, &QuestionAnswer)) -> String {
    let mut line = json!({ "id": question.id, "question": question.question });
    if !answer.selected.is_empty() {
        line["selected"] = json!(answer.selected);
    }
    if let Some(custom) = &answer.custom {
        line["custom"] = json!(custom);
    }
    if answer.is_skipped() {
        line["skipped"] = json!("not answered; assume nothing");
    }
    line.to_string()
}
