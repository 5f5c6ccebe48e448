//! Getting an answer to the agent exactly once.
//!
//! A steered message goes into the agent's inbox, is claimed when a step begins, and reaches the log a little
//! later. In between it is in neither place, so one that was sent before is sent again only at a moment when
//! nothing can be claimed: while the agent is idle, or just as it wakes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::batch::{Batch, Hitch, LoggedBatch};
use super::{Questions, prompt};
use crate::base::table::Table;

/// What has just happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum DeliveryTrigger {
    /// The session has become live, or Sextant has been loaded beside it.
    Live,
    /// The user asked for a retry.
    Retry,
    /// The agent is starting a turn, and has claimed nothing yet.
    Waking,
    /// The agent has stopped.
    Idle,
    /// A state file, the log or the archive has changed, or the time that a plan asked for has passed.
    Change,
}

/// What the shim sees of a live agent.
#[derive(Deserialize, TS)]
struct AgentView {
    running: bool,
    archived: bool,
    /// The ids in the agent's inbox.
    pending: Vec<String>,
    /// The owed ids that are in the session's log.
    logged: Vec<String>,
    /// False when the host hides its log or its inbox, so that a message in neither list may still have arrived.
    complete: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct DeliveryMoment {
    session_id: String,
    trigger: DeliveryTrigger,
    agent: AgentView,
}

/// The message that carries a batch's answer or cancellation. It has the batch's id.
#[derive(Serialize, TS)]
struct OutcomeMessage {
    /// As it will be once delivered.
    batch: LoggedBatch,
    summary: String,
    text: String,
    /// The message waits in the inbox of an idle agent. Take it out first: steering a pending id throws.
    withdraw: bool,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DeliveryPlan {
    steer: Vec<OutcomeMessage>,
    /// In the log: flush it, then report these as delivered.
    confirm: Vec<String>,
    /// When to plan again, because a cancellation can no longer be undone.
    again_in_ms: Option<u64>,
}

/// Decides what to do for each owed batch. Those to steer are marked as sent, which the caller saves first.
fn plan(batches: &mut [Batch], trigger: DeliveryTrigger, agent: &AgentView, now: u64) -> DeliveryPlan {
    use DeliveryTrigger::*;
    let again_in_ms = batches.iter().filter_map(|batch| batch.held_for(now)).min();
    let mut plan = DeliveryPlan { again_in_ms, ..DeliveryPlan::default() };
    for batch in batches.iter_mut().filter(|batch| batch.is_owed() && batch.held_for(now).is_none()) {
        if agent.logged.contains(&batch.id) {
            plan.confirm.push(batch.id.clone());
            continue;
        }
        let pending = agent.pending.contains(&batch.id);
        let steer = match trigger {
            // DSH would drop the message, or set an agent to work where nobody sees it.
            _ if agent.archived => false,
            _ if batch.is_quiet() && trigger != Waking => false,
            _ if !batch.was_sent() && !pending => true,
            Waking => !pending && agent.complete,
            Live => !agent.running && (pending || agent.complete),
            Retry => !agent.running || (!pending && batch.hitch == Some(Hitch::Refused)),
            // Sending again now would undo the user's Stop, or loop on a step that is always rejected.
            Idle | Change => false,
        };
        if steer {
            plan.steer.push(message(batch.clone(), pending, now));
        }
        if steer || (pending && agent.running) {
            batch.mark_sent(now);
        } else if trigger != Change && !agent.running && batch.was_sent() {
            batch.hitch.get_or_insert(Hitch::Interrupted);
        }
    }
    plan
}

fn message(mut batch: Batch, withdraw: bool, now: u64) -> OutcomeMessage {
    batch.mark_delivered(now);
    OutcomeMessage { batch: batch.logged(), summary: prompt::summary(&batch), text: prompt::outcome(&batch), withdraw }
}

pub fn declare(table: &mut impl Table<Questions>) {
    table.call("questions.owed", |questions, session: String| {
        let batches = questions.files.read(&session);
        Ok(batches.iter().filter(|batch| batch.is_owed()).map(|batch| batch.id.clone()).collect::<Vec<_>>())
    });
    table.call("questions.plan", |questions, DeliveryMoment { session_id, trigger, agent }| {
        let now = questions.env.now();
        questions.files.update(&session_id, |batches| Ok(plan(batches, trigger, &agent, now)))
    });
    table.call("questions.refused", |questions, id: String| {
        let refuse = |batch: &mut Batch| {
            batch.hitch = Some(Hitch::Refused);
            Ok(())
        };
        questions.files.update_batch(&id, refuse).map(drop)
    });
    table.call("questions.delivered", |questions, id: String| {
        let now = questions.env.now();
        let deliver = |batch: &mut Batch| {
            batch.mark_delivered(now);
            Ok(())
        };
        questions.files.update_batch(&id, deliver).map(drop)
    });
}
