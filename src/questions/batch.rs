//! A batch of questions, and its way from open to delivered or cancelled.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::question::{Question, QuestionAnswer, check_answers};
use crate::base::error::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BatchState {
    Open,
    /// The answer is on disk, and has not been handed to the agent.
    AnswerCommitted,
    /// Handed to the agent, and not yet seen in the session's log.
    Queued,
    Delivered,
    /// A cancellation takes the same steps as an answer. The routes show all three as `cancelled`.
    #[ts(skip)]
    CancelCommitted,
    #[ts(skip)]
    CancelQueued,
    Cancelled,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum BatchOrigin {
    Tool,
    Prose,
}

/// Why a delivery has stalled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Hitch {
    /// A retry found the session closed.
    NotLive,
    /// The agent stopped before the message was seen in its log.
    Interrupted,
    /// `steer` is missing, or threw.
    Refused,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Batch {
    /// Also the id of the one message that carries the answer or the cancellation, however often it is sent.
    pub id: String,
    pub session_id: String,
    pub state: BatchState,
    pub origin: BatchOrigin,
    pub created_at: u64,
    pub changed_at: u64,
    pub questions: Vec<Question>,
    /// One for each question, once answered.
    pub answers: Vec<QuestionAnswer>,
    pub hitch: Option<Hitch>,
}

use BatchState::*;

impl BatchState {
    pub fn shown(self) -> Self {
        if matches!(self, CancelCommitted | CancelQueued) { Cancelled } else { self }
    }
}

impl Batch {
    pub fn new(id: String, session_id: String, origin: BatchOrigin, questions: Vec<Question>, now: u64) -> Self {
        let (created_at, changed_at) = (now, now);
        Self {
            id,
            session_id,
            state: Open,
            origin,
            created_at,
            changed_at,
            questions,
            answers: Vec::new(),
            hitch: None,
        }
    }

    pub fn is_open(&self, origin: BatchOrigin) -> bool {
        self.state == Open && self.origin == origin
    }

    /// Whether the user has something to do or to wait for.
    pub fn is_in_inbox(&self) -> bool {
        matches!(self.state, Open | AnswerCommitted | Queued)
    }

    /// Whether it shows at the composer. A question in prose without options is already there, as the last message.
    pub fn is_docked(&self) -> bool {
        self.state == Open
            && (self.origin == BatchOrigin::Tool || self.questions.iter().any(|question| !question.options.is_empty()))
    }

    /// Whether the agent has yet to get this batch's message.
    pub fn is_owed(&self) -> bool {
        matches!(self.state, AnswerCommitted | Queued | CancelCommitted | CancelQueued)
    }

    pub fn was_sent(&self) -> bool {
        matches!(self.state, Queued | CancelQueued)
    }

    /// Dismissing a question found in prose is not worth a turn of its own: the agent hears of it with the next.
    pub fn is_quiet(&self) -> bool {
        self.origin == BatchOrigin::Prose && self.state.shown() == Cancelled
    }

    /// The refusal for an action that this batch's state does not allow.
    pub fn conflict(&self) -> Error {
        match self.state.shown() {
            Open => Error::new(409, "NOT_ANSWERED", "this batch has no answer yet"),
            Cancelled => Error::new(409, "CANCELLED", "this batch was cancelled, or closed by a reply in the chat"),
            _ => Error::new(409, "ALREADY_ANSWERED", "this batch has already been answered"),
        }
    }

    pub fn answer(&mut self, answers: &[QuestionAnswer], now: u64) -> Result<()> {
        if self.state != Open {
            return Err(self.conflict());
        }
        self.answers = check_answers(&self.questions, answers)?;
        self.enter(AnswerCommitted, now);
        Ok(())
    }

    /// Cancelling twice is the same as once.
    pub fn cancel(&mut self, now: u64) -> Result<()> {
        match self.state.shown() {
            Open => self.enter(CancelCommitted, now),
            Cancelled => {}
            _ => return Err(self.conflict()),
        }
        Ok(())
    }

    /// Gives up on an answer that is not on its way, as when its session is gone for good.
    pub fn discard(&mut self, now: u64) -> Result<()> {
        match (self.state, self.hitch) {
            (AnswerCommitted, _) | (Queued, Some(_)) => self.close(now),
            _ => return Err(self.conflict()),
        }
        Ok(())
    }

    /// Ends the batch with nothing to tell the agent.
    pub fn close(&mut self, now: u64) {
        self.enter(Cancelled, now);
    }

    pub fn mark_sent(&mut self, now: u64) {
        self.advance(Queued, CancelQueued, now);
    }

    pub fn mark_delivered(&mut self, now: u64) {
        self.advance(Delivered, Cancelled, now);
    }

    fn advance(&mut self, of_answer: BatchState, of_cancellation: BatchState, now: u64) {
        if self.is_owed() {
            self.enter(if self.state.shown() == Cancelled { of_cancellation } else { of_answer }, now);
        }
    }

    fn enter(&mut self, state: BatchState, now: u64) {
        if self.state != state {
            (self.state, self.changed_at) = (state, now);
        }
        self.hitch = None;
    }
}
