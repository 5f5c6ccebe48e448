//! The agent's two tools: one asks, and one closes a batch that needs no answer any more.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::batch::{Batch, BatchOrigin, BatchState, ClosedBy};
use super::{Questions, arguments, files, messages, prompt};
use crate::base::error::{Error, Result};
use crate::base::table::Table;

/// For each session, counting those from the tool. Prose adds at most one.
const MAX_OPEN_BATCHES: usize = 20;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct QuestionToolCall {
    session_id: String,
    /// A fresh UUID, in case the call opens a batch.
    id: String,
    #[ts(type = "unknown")]
    args: Value,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum QuestionToolStatus {
    Pending,
    Closed,
    Answered,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct QuestionToolResult {
    status: QuestionToolStatus,
    batch_id: String,
    note: &'static str,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchInSession {
    session_id: String,
    batch_id: String,
}

fn ask(
    questions: &mut Questions,
    QuestionToolCall { session_id, id, args }: QuestionToolCall,
) -> Result<QuestionToolResult> {
    let asked = Batch::new(id, session_id.clone(), BatchOrigin::Tool, arguments::questions(args)?, questions.env.now());
    let pending = |batch: &Batch, note| QuestionToolResult {
        status: QuestionToolStatus::Pending,
        batch_id: batch.id.clone(),
        note,
    };
    questions.files.update(&session_id, |batches| {
        // A batch whose answer is on its way counts too: the model cannot know of that yet.
        let is_twin =
            |batch: &&Batch| batch.origin == BatchOrigin::Tool && batch.is_in_inbox() && asks_the_same(batch, &asked);
        if let Some(twin) = batches.iter().find(is_twin) {
            return Ok(pending(twin, prompt::ASKED_BEFORE));
        }
        if batches.iter().filter(|batch| batch.is_open(BatchOrigin::Tool)).count() >= MAX_OPEN_BATCHES {
            return Err(Error::new(429, "TOO_MANY_OPEN", messages::too_many_open(MAX_OPEN_BATCHES)));
        }
        let result = pending(&asked, prompt::ASKED);
        batches.push(asked);
        Ok(result)
    })
}

fn asks_the_same(a: &Batch, b: &Batch) -> bool {
    let covers =
        |a: &Batch, b: &Batch| b.questions.iter().all(|theirs| a.questions.iter().any(|it| it.repeats(theirs)));
    a.questions.len() == b.questions.len() && covers(a, b) && covers(b, a)
}

/// An answer that the user has given is never thrown away.
fn close(
    questions: &mut Questions,
    QuestionToolCall { session_id, args, .. }: QuestionToolCall,
) -> Result<QuestionToolResult> {
    let (batch_id, now) = (arguments::batch_id(args)?, questions.env.now());
    let (status, note) = questions.files.update(&session_id, |batches| {
        let batch = files::find(batches, &batch_id)?;
        if matches!(batch.state, BatchState::Open | BatchState::CancelCommitted) {
            batch.close(ClosedBy::Agent, now);
        }
        Ok(match batch.state.shown() {
            BatchState::Cancelled => (QuestionToolStatus::Closed, prompt::CLOSED),
            _ => (QuestionToolStatus::Answered, prompt::ANSWERED),
        })
    })?;
    Ok(QuestionToolResult { status, batch_id, note })
}

pub fn declare(table: &mut impl Table<Questions>) {
    table.call("questions.tools", |_, ()| Ok(prompt::tools()));
    table.call("questions.ask", ask);
    table.call("questions.close", close);
    table.call("questions.context", |questions, session: String| {
        Ok(prompt::open_batches(&questions.files.read(&session)))
    });
    table.call("questions.logged", |questions, BatchInSession { session_id, batch_id }| {
        Ok(questions.files.read(&session_id).iter().find(|batch| batch.id == batch_id).map(Batch::logged))
    });
}
