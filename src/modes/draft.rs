//! The choice before a session's first message.
//!
//! It belongs to the composer of one window, which DSH moves from one blank session to another as workspaces are picked.
//! The session that the composer is on holds a copy, which becomes its own when the message is sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Mode, ModeView, Modes};
use crate::base::error::Result;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum DraftStep {
    /// The composer has nothing of its own yet, and takes the session's choice.
    Open,
    /// It comes with its choice, or with none, from another session.
    Arrive,
    /// It is still there. `seen` is from its last reply: a choice that a person has made since replaces its own.
    Stay {
        seen: u64,
    },
    /// The first message is about to be sent.
    Send,
    Leave,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[ts(rename = "ComposerDraft")]
pub(super) struct Draft {
    pub session_id: String,
    /// The composer's. `null` follows the default.
    pub choice: Option<Mode>,
    pub step: DraftStep,
}

#[derive(Deserialize, TS)]
pub(super) struct DraftInSession {
    pub draft: Draft,
    /// Whether the session has had a turn, which the page may not know yet.
    pub started: bool,
}

#[derive(Serialize, TS)]
pub(super) struct DraftView {
    /// What the control shows.
    pub view: ModeView,
    /// The composer's choice from now on.
    pub choice: Option<Mode>,
    /// When a person last chose a mode for this session.
    pub seen: u64,
}

impl Modes {
    pub(super) fn follow_draft(&mut self, DraftInSession { draft, started }: DraftInSession) -> Result<DraftView> {
        let Draft { session_id: session, choice, step } = draft;
        let (stored, default) = (self.choices.get(&session)?, self.default_mode());
        let (enabled, seen) = (self.settings.get().enabled, self.chosen_at.get(&session).copied().unwrap_or(0));
        let wanted = choice.unwrap_or(default);
        // The composer's choice, and the session's.
        let (choice, kept) = match step {
            DraftStep::Send if started && wanted < stored.unwrap_or(default) => (choice, Some(wanted)),
            _ if started => (choice, stored),
            DraftStep::Open => (stored, stored),
            DraftStep::Stay { seen: before } if before < seen => (stored, stored),
            DraftStep::Leave => (choice, None),
            // Another window may be on this session, and show that.
            DraftStep::Arrive | DraftStep::Stay { .. } if stored.is_some_and(|mode| mode < wanted) => (choice, stored),
            DraftStep::Arrive | DraftStep::Stay { .. } | DraftStep::Send => (choice, choice),
        };
        if kept != stored {
            self.store_choice(&session, kept)?;
        }
        let shown = if started { kept } else { choice };
        let view = ModeView { mode: self.in_force(shown.unwrap_or(default)), chosen: shown.is_some(), enabled };
        Ok(DraftView { view, choice, seen })
    }
}
