//! What the user sees and does: the routes, the calls behind them, and DSH's own card.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Questions;
use super::batch::{Batch, BatchState, BatchStatus, Hitch, SessionState, UNDO_MS};
use super::question::{MAX_CUSTOM, MAX_QUESTIONS, QuestionAnswer};
use crate::base::error::Result;
use crate::base::store::digest;
use crate::base::table::{Route, Table};

/// Room for the longest text under every question, at four bytes a character, and for the labels.
const MAX_ANSWER_BYTES: usize = MAX_QUESTIONS * MAX_CUSTOM * 5;

/// What this process knows of sessions, by id.
#[derive(Deserialize, TS)]
struct KnownSessions {
    live: Vec<String>,
    archived: Vec<String>,
}

impl KnownSessions {
    fn state_of(&self, batch: &Batch) -> SessionState {
        if self.archived.contains(&batch.session_id) {
            SessionState::Archived
        } else if self.live.contains(&batch.session_id) {
            SessionState::Live
        } else {
            SessionState::Closed
        }
    }
}

#[derive(Serialize, TS)]
struct InboxBatch {
    #[serde(flatten)]
    batch: Batch,
    status: BatchStatus,
    /// Whether it shows above its session's composer.
    docked: bool,
}

impl InboxBatch {
    fn new(batch: &Batch, sessions: &KnownSessions, now: u64) -> Self {
        let mut batch = Batch { state: batch.state.shown(), ..batch.clone() };
        batch.correct_dates(now);
        Self { status: batch.status(sessions.state_of(&batch)), docked: batch.is_docked(), batch }
    }
}

/// Empty while the feature is off.
#[derive(Serialize, TS)]
struct QuestionInbox {
    /// Differs whenever a batch does, also after a restart.
    revision: String,
    /// The open and the undelivered, oldest first.
    batches: Vec<InboxBatch>,
    /// The others that are still kept, so that a window can tell what became of one that it was showing.
    ended: Vec<InboxBatch>,
}

#[derive(Serialize, TS)]
struct InboxNews {
    #[serde(flatten)]
    inbox: QuestionInbox,
    /// Whether this DSH wants its login cookie with each request.
    login: bool,
}

#[derive(Deserialize, TS)]
struct InboxWatch {
    /// The reply is held until the revision differs from this one.
    #[serde(rename = "since")]
    _since: Option<String>,
}

#[derive(Deserialize, TS)]
struct BatchRef {
    #[serde(rename = "batchId")]
    _batch_id: String,
}

#[derive(Deserialize, TS)]
struct BatchAnswer {
    #[serde(rename = "batchId")]
    _batch_id: String,
    #[serde(rename = "answers")]
    _answers: Vec<QuestionAnswer>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum BatchAction {
    /// The user has turned to one of our forms.
    Begin,
    Answer(Vec<QuestionAnswer>),
    Cancel,
    Reopen,
    Retry,
    Discard,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchChange {
    batch_id: String,
    action: BatchAction,
    sessions: KnownSessions,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchReceipt {
    batch_id: String,
    session_id: String,
    state: BatchState,
    hitch: Option<Hitch>,
    batch: InboxBatch,
    /// For how long a cancellation can be undone; otherwise 0.
    undo_ms: u64,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct CardMoment {
    session_id: String,
    running: bool,
    /// The batches whose card the user has closed.
    closed: Vec<String>,
}

fn list(questions: &mut Questions, sessions: KnownSessions) -> Result<QuestionInbox> {
    let files = if questions.settings.get().enabled { questions.files.read_all()? } else { Vec::new() };
    let view = |batch| InboxBatch::new(batch, &sessions, questions.env.now());
    let mut all: Vec<InboxBatch> = files.iter().flat_map(|file| file.iter()).map(view).collect();
    let states: Vec<_> = all.iter().map(|it| (&it.batch.id, it.batch.state, it.batch.hitch, it.status)).collect();
    let revision = digest(&serde_json::to_vec(&states)?);
    all.sort_by_key(|it| it.batch.created_at);
    let (batches, ended) = all.into_iter().partition(|it| it.batch.is_in_inbox());
    Ok(QuestionInbox { revision, batches, ended })
}

fn change(questions: &mut Questions, BatchChange { batch_id, action, sessions }: BatchChange) -> Result<BatchReceipt> {
    let now = questions.env.now();
    let batch = questions.files.update_batch(&batch_id, |batch| match action {
        BatchAction::Begin => {
            batch.begun = true;
            Ok(())
        }
        BatchAction::Answer(answers) => batch.answer(&answers, now),
        BatchAction::Cancel => batch.cancel(now),
        BatchAction::Reopen => batch.reopen(now),
        BatchAction::Retry => batch.retry(sessions.state_of(batch)),
        BatchAction::Discard => batch.discard(sessions.state_of(batch), now),
    })?;
    Ok(BatchReceipt {
        batch_id,
        state: batch.state.shown(),
        hitch: batch.hitch,
        undo_ms: batch.held_for(now).unwrap_or(0).min(UNDO_MS),
        batch: InboxBatch::new(&batch, &sessions, now),
        session_id: batch.session_id,
    })
}

/// The batch that DSH's own card should show now. The card hides the dock, so it stays away while that is in use.
fn card(questions: &mut Questions, CardMoment { session_id, running, closed }: CardMoment) -> Option<Batch> {
    if running || !questions.settings.get().native_card {
        return None;
    }
    let (batches, now) = (questions.files.read(&session_id), questions.env.now());
    let is_in_use = |batch: &Batch| (batch.is_docked() && batch.begun) || batch.held_for(now).is_some();
    if batches.iter().any(is_in_use) {
        return None;
    }
    batches.iter().find(|batch| batch.is_docked() && !closed.contains(&batch.id)).cloned()
}

pub fn declare(table: &mut impl Table<Questions>) {
    table.route::<(), QuestionInbox>(Route::get("questions"));
    table.route::<InboxWatch, InboxNews>(Route::get("questions.watch"));
    table.route::<BatchAnswer, BatchReceipt>(Route::post("answer").up_to(MAX_ANSWER_BYTES));
    for action in ["cancel", "retry", "discard", "questions.reopen", "questions.begin"] {
        table.route::<BatchRef, BatchReceipt>(Route::post(action));
    }
    table.call("questions.list", list);
    table.call("questions.change", change);
    table.call("questions.card", |questions, moment| Ok(card(questions, moment)));
}
