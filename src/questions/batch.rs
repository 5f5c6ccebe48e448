//! A batch of questions, and its way from open to delivered or cancelled.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::messages;
use super::question::{Question, QuestionAnswer, check_answers};
use crate::base::error::{Error, Result};

/// How long the page offers to undo a cancellation.
pub const UNDO_MS: u64 = 6000;
/// How long a cancellation is kept from the agent: long enough for an undo at the last moment to arrive.
const HOLD_MS: u64 = UNDO_MS + 1000;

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

/// What ended a batch with nothing to tell the agent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ClosedBy {
    /// The user's message in the chat.
    Chat,
    /// The agent's tool, or its next question in prose.
    Agent,
    /// The user gave up on an answer that could not be delivered.
    Discard,
}

/// A batch's state as a person sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BatchStatus {
    Open,
    /// Open or undelivered, in a session that is archived.
    Archived,
    OnItsWay,
    /// Answered, in a session that is not open.
    SessionClosed,
    Interrupted,
    Refused,
    Delivered,
    Cancelled,
    ClosedByChat,
    ClosedByAgent,
    Discarded,
}

/// Whether a session's agent can be given a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SessionState {
    Live,
    Closed,
    Archived,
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
    /// For questions in prose: the end of the message, up to them. It is what "OK to delete them?" refers to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub context: Option<String>,
    /// One for each question, once answered.
    pub answers: Vec<QuestionAnswer>,
    pub hitch: Option<Hitch>,
    pub closed_by: Option<ClosedBy>,
    /// The user has begun to answer it in one of our forms.
    #[serde(default)]
    pub begun: bool,
}

/// What a session's log keeps of a batch, so that the chat can show it long after its file is gone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct LoggedBatch {
    pub id: String,
    pub questions: Vec<Question>,
    pub answers: Vec<QuestionAnswer>,
    /// Absent if the batch had not ended.
    pub outcome: Option<BatchStatus>,
}

use BatchState::*;

impl BatchState {
    pub fn shown(self) -> Self {
        if matches!(self, CancelCommitted | CancelQueued) { Cancelled } else { self }
    }
}

impl Batch {
    pub fn new(id: String, session_id: String, origin: BatchOrigin, questions: Vec<Question>, now: u64) -> Self {
        Self {
            id,
            session_id,
            state: Open,
            origin,
            created_at: now,
            changed_at: now,
            questions,
            context: None,
            answers: Vec::new(),
            hitch: None,
            closed_by: None,
            begun: false,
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

    /// How much longer its cancellation is kept from the agent, if it is. A date in the future holds nothing.
    pub fn held_for(&self, now: u64) -> Option<u64> {
        let age = now.checked_sub(self.changed_at)?;
        (self.state == CancelCommitted && age < HOLD_MS).then(|| HOLD_MS - age)
    }

    pub fn status(&self, session: SessionState) -> BatchStatus {
        match (self.state.shown(), session, self.hitch) {
            (Delivered, ..) => BatchStatus::Delivered,
            (Cancelled, ..) => self.closed_by.map_or(BatchStatus::Cancelled, |by| match by {
                ClosedBy::Chat => BatchStatus::ClosedByChat,
                ClosedBy::Agent => BatchStatus::ClosedByAgent,
                ClosedBy::Discard => BatchStatus::Discarded,
            }),
            (_, SessionState::Archived, _) => BatchStatus::Archived,
            (Open, ..) => BatchStatus::Open,
            (_, SessionState::Closed, _) => BatchStatus::SessionClosed,
            (.., Some(Hitch::Refused)) => BatchStatus::Refused,
            (.., Some(Hitch::Interrupted | Hitch::NotLive)) => BatchStatus::Interrupted,
            (.., None) => BatchStatus::OnItsWay,
        }
    }

    pub fn logged(&self) -> LoggedBatch {
        let outcome = (!self.is_in_inbox()).then(|| self.status(SessionState::Live));
        LoggedBatch { id: self.id.clone(), questions: self.questions.clone(), answers: self.answers.clone(), outcome }
    }

    /// The refusal for an action that this batch's state does not allow.
    fn conflict(&self) -> Error {
        match self.state.shown() {
            Open => Error::new(409, "NOT_ANSWERED", messages::not_answered()),
            Cancelled => Error::new(409, "CANCELLED", messages::cancelled()),
            _ => Error::new(409, "ALREADY_ANSWERED", messages::already_answered()),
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

    /// Undoes a cancellation that the agent has not been told of.
    pub fn reopen(&mut self, now: u64) -> Result<()> {
        match self.state {
            Open | CancelCommitted => self.enter(Open, now),
            CancelQueued | Cancelled if self.closed_by.is_none() => {
                return Err(Error::new(409, "CANCELLED", messages::cancellation_sent()));
            }
            _ => return Err(self.conflict()),
        }
        Ok(())
    }

    /// Notes it when the session is not live. For a live one the shim goes on to deliver.
    pub fn retry(&mut self, session: SessionState) -> Result<()> {
        if self.state == Open {
            return Err(self.conflict());
        }
        if self.is_owed() && session != SessionState::Live {
            self.hitch = Some(Hitch::NotLive);
        }
        Ok(())
    }

    /// Gives up on an answer that is not on its way, as when its session is gone for good.
    pub fn discard(&mut self, session: SessionState, now: u64) -> Result<()> {
        match self.state {
            AnswerCommitted => {}
            Queued if self.status(session) != BatchStatus::OnItsWay => {}
            _ => return Err(self.conflict()),
        }
        self.close(ClosedBy::Discard, now);
        Ok(())
    }

    pub fn close(&mut self, by: ClosedBy, now: u64) {
        self.enter(Cancelled, now);
        self.closed_by = Some(by);
    }

    pub fn mark_sent(&mut self, now: u64) {
        self.advance(Queued, CancelQueued, now);
    }

    pub fn mark_delivered(&mut self, now: u64) {
        self.advance(Delivered, Cancelled, now);
    }

    /// Brings back the dates from a clock that was ahead.
    pub fn correct_dates(&mut self, now: u64) {
        self.created_at = self.created_at.min(now);
        self.changed_at = self.changed_at.min(now);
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
