//! What the page reads and does: the routes, and the calls behind them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Questions;
use super::batch::{Batch, BatchState, Hitch};
use super::ledger;
use super::question::QuestionAnswer;
use crate::base::error::Result;
use crate::base::table::{Route, Table};

#[derive(Serialize, TS)]
struct InboxBatch {
    #[serde(flatten)]
    batch: Batch,
    /// Whether it shows above its session's composer.
    docked: bool,
}

#[derive(Serialize, TS)]
struct QuestionInbox {
    /// Differs whenever `batches` does, in any process and after a restart.
    revision: String,
    /// The open and the undelivered, oldest first. Empty while the feature is off.
    batches: Vec<InboxBatch>,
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
#[serde(rename_all = "camelCase")]
struct BatchRef {
    batch_id: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchAnswer {
    batch_id: String,
    answers: Vec<QuestionAnswer>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchRetry {
    batch_id: String,
    /// The sessions that are live in this process.
    live: Vec<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BatchReceipt {
    batch_id: String,
    session_id: String,
    state: BatchState,
    hitch: Option<Hitch>,
}

fn list(app: &mut Questions) -> Result<QuestionInbox> {
    let files = if app.settings.get().enabled { ledger::read_all(app)? } else { Vec::new() };
    let mut listed: Vec<&Batch> = files.iter().flat_map(|file| file.iter()).filter(|it| it.is_in_inbox()).collect();
    listed.sort_by_cached_key(|batch| batch.created_at);
    let states: String = listed.iter().map(|it| format!("{}{:?}{:?}", it.id, it.state, it.hitch)).collect();
    let batches = listed.into_iter().map(|it| InboxBatch { docked: it.is_docked(), batch: it.clone() }).collect();
    Ok(QuestionInbox { revision: crate::base::store::digest(states.as_bytes()), batches })
}

fn act(app: &mut Questions, batch_id: String, change: &dyn Fn(&mut Batch, u64) -> Result<()>) -> Result<BatchReceipt> {
    let Batch { session_id, state, hitch, .. } = ledger::update_batch(app, &batch_id, change)?;
    Ok(BatchReceipt { batch_id, session_id, state: state.shown(), hitch })
}

/// Notes it when the session is closed. For a live one the shim goes on to deliver.
fn retry(app: &mut Questions, BatchRetry { batch_id, live }: BatchRetry) -> Result<BatchReceipt> {
    act(app, batch_id, &|batch, _| {
        if batch.state == BatchState::Open {
            return Err(batch.conflict());
        }
        if batch.is_owed() && !live.contains(&batch.session_id) {
            batch.hitch = Some(Hitch::NotLive);
        }
        Ok(())
    })
}

pub fn declare(table: &mut impl Table<Questions>) {
    table.route::<(), QuestionInbox>(Route::get("questions"));
    table.route::<InboxWatch, InboxNews>(Route::get("questions.watch"));
    table.route::<BatchAnswer, BatchReceipt>(Route::post("answer"));
    for action in ["cancel", "retry", "discard"] {
        table.route::<BatchRef, BatchReceipt>(Route::post(action));
    }
    table.call("questions.list", |app, ()| list(app));
    table.call("questions.answer", |app, BatchAnswer { batch_id, answers }| {
        act(app, batch_id, &|batch, now| batch.answer(&answers, now))
    });
    table.call("questions.cancel", |app, BatchRef { batch_id }| act(app, batch_id, &Batch::cancel));
    table.call("questions.discard", |app, BatchRef { batch_id }| act(app, batch_id, &Batch::discard));
    table.call("questions.retry", retry);
}
