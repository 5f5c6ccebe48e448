//! Batches for the questions that the agent asks in the message that ends its turn.

use serde::Deserialize;
use ts_rs::TS;

use super::batch::{Batch, BatchOrigin, ClosedBy};
use super::classifier::{self, ClassifierRequest};
use super::question::Question;
use super::{Classifier, Questions, detect};
use crate::base::error::Result;
use crate::base::table::Table;

/// In characters.
const MAX_CONTEXT: usize = 1500;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct TurnEnding {
    session_id: String,
    /// A fresh UUID, for the batch.
    id: String,
    /// The agent's final message.
    text: String,
    /// The batches that its tools have named since it last woke.
    asked: Vec<String>,
    /// What the model replied to the [`ClassifierRequest`], if there was one and it did.
    verdict: Option<String>,
}

/// What to ask the session's model about a final message; `None` when the rules decide alone.
fn classifier_request(questions: &Questions, text: &str) -> Option<ClassifierRequest> {
    let settings = questions.settings.get();
    (settings.detect && settings.classifier == Classifier::Model).then(|| classifier::request(text))?
}

/// Opens a batch for the questions in a turn's final message, in place of an earlier such batch. True if it did.
fn notice(questions: &mut Questions, TurnEnding { session_id, id, text, asked, verdict }: TurnEnding) -> Result<bool> {
    if !questions.settings.get().detect {
        return Ok(false);
    }
    let judged = verdict.and_then(|verdict| classifier::questions(&text, &verdict));
    let mut found = judged.unwrap_or_else(|| detect::detect(&text));
    for open in questions.files.read(&session_id).iter().filter(|batch| batch.is_open(BatchOrigin::Tool)) {
        // An agent that has just used the tool tends to close by putting the same question in other words.
        let repeats = |found: &Question| open.questions.iter().any(|it| found.question.contains(&it.question));
        found.retain(|found| !asked.contains(&open.id) && !repeats(found));
    }
    if found.is_empty() {
        return Ok(false);
    }
    let (now, context) = (questions.env.now(), lead_up(&text, &found[0]));
    questions.files.update(&session_id, |batches| {
        close_open(batches, ClosedBy::Agent, now);
        batches.push(Batch { context, ..Batch::new(id, session_id.clone(), BatchOrigin::Prose, found, now) });
        Ok(true)
    })
}

/// The end of `message` before `question`. One that was written with emphasis is not found, and stays at the end.
fn lead_up(message: &str, question: &Question) -> Option<String> {
    let before = message[..message.rfind(&question.question).unwrap_or(message.len())].trim();
    let start = before.char_indices().rev().nth(MAX_CONTEXT).map(|(at, _)| at);
    // From the start of a line, where there is one.
    let end = start.map(|at| before[at..].split_once('\n').map_or(&before[at..], |(_, lines)| lines));
    before.contains(char::is_alphanumeric).then(|| end.map_or_else(|| before.into(), |end| format!("…\n{end}")))
}

/// The user wrote in the chat, which is the answer to a question asked there. True if one was open.
fn replied(questions: &mut Questions, session_id: String) -> Result<bool> {
    if !questions.files.read(&session_id).iter().any(|batch| batch.is_open(BatchOrigin::Prose)) {
        return Ok(false);
    }
    let now = questions.env.now();
    questions.files.update(&session_id, |batches| {
        close_open(batches, ClosedBy::Chat, now);
        Ok(true)
    })
}

fn close_open(batches: &mut [Batch], by: ClosedBy, now: u64) {
    batches.iter_mut().filter(|batch| batch.is_open(BatchOrigin::Prose)).for_each(|batch| batch.close(by, now));
}

pub fn declare(table: &mut impl Table<Questions>) {
    table.call("questions.classify", |questions, text: String| Ok(classifier_request(questions, &text)));
    table.call("questions.notice", notice);
    table.call("questions.replied", replied);
}
