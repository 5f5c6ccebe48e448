//! Opening batches: from the tool, and from the prose that ends a turn.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Questions;
use super::batch::{Batch, BatchOrigin};
use super::classifier::{self, ClassifierRequest};
use super::question::{Question, parse_questions};
use super::{Classifier, detect, ledger, words};
use crate::base::error::{Error, Result};

/// For each session, counting those from the tool. Prose adds at most one.
const MAX_OPEN_BATCHES: usize = 20;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToolAsk {
    session_id: String,
    /// A fresh UUID, for the batch.
    id: String,
    #[ts(type = "unknown")]
    args: Value,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PendingAsk {
    status: &'static str,
    batch_id: String,
    note: &'static str,
}

pub fn ask(app: &mut Questions, ToolAsk { session_id, id, args }: ToolAsk) -> Result<PendingAsk> {
    let asked = Batch::new(id, session_id.clone(), BatchOrigin::Tool, parse_questions(&args)?, app.env.now());
    let pending = |batch_id: &str, note| Ok(PendingAsk { status: "pending", batch_id: batch_id.into(), note });
    ledger::update(app, &session_id, |batches| {
        // A batch whose answer is on its way counts too: the model cannot know of that yet.
        let twin = batches.iter().find(|batch| {
            batch.origin == BatchOrigin::Tool
                && batch.is_in_inbox()
                && batch.questions.len() == asked.questions.len()
                && asked.questions.iter().all(|question| holds(batch, question))
                && batch.questions.iter().all(|question| holds(&asked, question))
        });
        if let Some(twin) = twin {
            return pending(&twin.id, words::ASKED_BEFORE);
        }
        if batches.iter().filter(|batch| batch.is_open(BatchOrigin::Tool)).count() >= MAX_OPEN_BATCHES {
            let message = format!("{MAX_OPEN_BATCHES} batches are already open; wait for answers before asking more");
            return Err(Error::new(429, "TOO_MANY_OPEN", message));
        }
        let reply = pending(&asked.id, words::ASKED);
        batches.push(asked);
        reply
    })
}

fn holds(batch: &Batch, question: &Question) -> bool {
    batch.questions.iter().any(|other| other.repeats(question))
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurnEnding {
    session_id: String,
    /// A fresh UUID, for the batch.
    id: String,
    /// The agent's final message.
    text: String,
    /// When the agent last woke.
    woke_at: u64,
    /// What the model replied to the [`ClassifierRequest`], if there was one and it did.
    verdict: Option<String>,
}

/// What to ask the session's model about a final message; `None` when the rules decide alone.
pub fn classifier_request(app: &mut Questions, text: &str) -> Option<ClassifierRequest> {
    let settings = &app.settings.get();
    (settings.detect && settings.classifier == Classifier::Model).then(|| classifier::request(text))?
}

/// Opens a batch for the questions in a turn's final message, in place of an earlier such batch. True if it did.
pub fn notice(app: &mut Questions, TurnEnding { session_id, id, text, woke_at, verdict }: TurnEnding) -> Result<bool> {
    if !app.settings.get().detect {
        return Ok(false);
    }
    let judged = verdict.and_then(|verdict| classifier::questions(&text, &verdict));
    let mut questions = judged.unwrap_or_else(|| detect::detect(&text));
    for open in ledger::read(app, &session_id).iter().filter(|batch| batch.is_open(BatchOrigin::Tool)) {
        // An agent that has just used the tool tends to close by putting the same question in other words.
        let repeats = |found: &Question| open.questions.iter().any(|asked| found.question.contains(&asked.question));
        questions.retain(|found| open.created_at < woke_at && !repeats(found));
    }
    if questions.is_empty() {
        return Ok(false);
    }
    let found = Batch::new(id, session_id.clone(), BatchOrigin::Prose, questions, app.env.now());
    ledger::update(app, &session_id, |batches| {
        close_prose(batches, found.created_at);
        batches.push(found);
        Ok(true)
    })
}

/// The user wrote in the chat, which is the answer to a question asked there. True if one was open.
pub fn replied(app: &mut Questions, session_id: &str) -> Result<bool> {
    if !ledger::read(app, session_id).iter().any(|batch| batch.is_open(BatchOrigin::Prose)) {
        return Ok(false);
    }
    let now = app.env.now();
    ledger::update(app, session_id, |batches| {
        close_prose(batches, now);
        Ok(true)
    })
}

fn close_prose(batches: &mut [Batch], now: u64) {
    batches.iter_mut().filter(|batch| batch.is_open(BatchOrigin::Prose)).for_each(|batch| batch.close(now));
}
