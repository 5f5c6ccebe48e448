//! Questions that do not block the agent.

mod asking;
mod batch;
mod classifier;
mod delivery;
pub mod detect;
mod inbox;
mod ledger;
mod question;
mod words;

use batch::{Batch, Hitch};
use delivery::{AgentView, DeliveryCue};
pub use question::{Question, QuestionOption};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::finding::Finding;
use crate::base::section::Section;
use crate::base::section::SectionHandle;
use crate::base::table::Table;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct QuestionSettings {
    pub enabled: bool,
    /// Also show an open batch as DSH's own question card, which replaces the composer.
    pub native_card: bool,
    /// Open a batch for a question that the agent asks in prose.
    pub detect: bool,
    pub classifier: Classifier,
}

/// What decides whether prose holds a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Classifier {
    Rules,
    /// The rules, checked by the session's own model.
    Model,
}

impl Default for QuestionSettings {
    fn default() -> Self {
        Self { enabled: true, native_card: false, detect: true, classifier: Classifier::Rules }
    }
}

impl Section for QuestionSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "nativeCard", "detect", "classifier"];
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct DeliveryMoment {
    session_id: String,
    cue: DeliveryCue,
    agent: AgentView,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct CardMoment {
    session_id: String,
    running: bool,
    /// The batches whose card the user has closed.
    closed: Vec<String>,
}

/// The batch that DSH's own card should show now, if any.
fn card(app: &mut Questions, CardMoment { session_id, running, closed }: CardMoment) -> Option<Batch> {
    if running || !app.settings.get().native_card {
        return None;
    }
    ledger::read(app, &session_id).iter().find(|batch| batch.is_docked() && !closed.contains(&batch.id)).cloned()
}

pub fn declare(table: &mut impl Table<Questions>) {
    inbox::declare(table);
    table.call("questions.tool", |_, ()| Ok(words::tool()));
    table.call("questions.ask", asking::ask);
    table.call("questions.context", |app, session: String| Ok(words::open_batches(&ledger::read(app, &session))));
    table.call("questions.card", |app, moment| Ok(card(app, moment)));
    table.call("questions.sweep", |app, ()| ledger::sweep(app));

    table.call("questions.classify", |app, text: String| Ok(asking::classifier_request(app, &text)));
    table.call("questions.notice", asking::notice);
    table.call("questions.replied", |app, session: String| asking::replied(app, &session));

    table.call("questions.owed", |app, session: String| {
        Ok(ledger::read(app, &session).iter().filter(|it| it.is_owed()).map(|it| it.id.clone()).collect::<Vec<_>>())
    });
    table.call("questions.plan", |app, DeliveryMoment { session_id, cue, agent }| {
        let now = app.env.now();
        ledger::update(app, &session_id, |batches| Ok(delivery::plan(batches, cue, &agent, now)))
    });
    table.call("questions.refused", |app, id: String| {
        let refuse = |batch: &mut Batch, _| {
            batch.hitch = Some(Hitch::Refused);
            Ok(())
        };
        ledger::update_batch(app, &id, &refuse).map(drop)
    });
    table.call("questions.delivered", |app, id: String| {
        let deliver = |batch: &mut Batch, now| {
            batch.mark_delivered(now);
            Ok(())
        };
        ledger::update_batch(app, &id, &deliver).map(drop)
    });
}

pub struct Questions {
    env: Env,
    settings: SectionHandle<QuestionSettings>,
    files: ledger::Files,
}

impl Questions {
    pub fn new(env: Env, settings: SectionHandle<QuestionSettings>) -> Self {
        Self { env, settings, files: Default::default() }
    }

    pub fn findings(&self) -> Vec<Finding> {
        ledger::findings(&self.env.store)
    }
}
