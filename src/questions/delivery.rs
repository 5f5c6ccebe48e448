//! Getting an answer to the agent exactly once.
//!
//! A steered message goes into the agent's inbox, is claimed when a step begins, and reaches the log a little
//! later. In between it is in neither place, so one that was sent before is sent again only at a moment when
//! nothing can be claimed: while the agent is idle, or just as it wakes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::batch::{Batch, Hitch};
use super::words;

/// What has just happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum DeliveryCue {
    /// The session has become live, or Sextant has been loaded beside it.
    Live,
    /// The user asked for a retry.
    Retry,
    /// The agent is starting a turn, and has claimed nothing yet.
    Waking,
    /// The agent has stopped.
    Idle,
    /// A state file or the log has changed.
    Change,
}

/// What the shim sees of a live agent.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct AgentView {
    pub running: bool,
    /// The ids in the agent's inbox.
    pub pending: Vec<String>,
    /// The owed ids that are in the session's log.
    pub logged: Vec<String>,
    /// False when the host hides its log or its inbox, so that a message in neither list may still have arrived.
    pub complete: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Steering {
    pub id: String,
    pub summary: String,
    pub text: String,
    /// The message waits in the inbox of an idle agent. Take it out first: steering a pending id throws.
    pub withdraw: bool,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct DeliveryPlan {
    pub steer: Vec<Steering>,
    /// In the log: flush it, then report these as delivered.
    pub confirm: Vec<String>,
}

/// Decides what to do for each owed batch. Those to steer are marked as sent, which the caller saves first.
pub fn plan(batches: &mut [Batch], cue: DeliveryCue, agent: &AgentView, now: u64) -> DeliveryPlan {
    use DeliveryCue::*;
    let mut plan = DeliveryPlan::default();
    for batch in batches.iter_mut().filter(|batch| batch.is_owed()) {
        if agent.logged.contains(&batch.id) {
            plan.confirm.push(batch.id.clone());
            continue;
        }
        let pending = agent.pending.contains(&batch.id);
        let steer = match cue {
            _ if batch.is_quiet() && cue != Waking => false,
            _ if !batch.was_sent() && !pending => true,
            Waking => !pending && agent.complete,
            Live => !agent.running && (pending || agent.complete),
            Retry => !agent.running || (!pending && batch.hitch == Some(Hitch::Refused)),
            // Sending again now would undo the user's Stop, or loop on a step that is always rejected.
            Idle | Change => false,
        };
        if steer {
            let (summary, text) = words::outcome(batch);
            plan.steer.push(Steering { id: batch.id.clone(), summary, text, withdraw: pending });
        }
        if steer || (pending && agent.running) {
            batch.mark_sent(now);
        } else if cue != Change && !agent.running && batch.was_sent() {
            batch.hitch.get_or_insert(Hitch::Interrupted);
        }
    }
    plan
}
