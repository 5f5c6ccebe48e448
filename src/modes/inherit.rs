//! How a mode passes from one session to another: to a subagent, to a fork, and along with a draft.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Mode, Modes, messages};
use crate::base::error::Result;
use crate::base::message::Message;

/// A session in a lineage, which lists a session, its parent, and so on upwards.
#[derive(Deserialize, TS)]
pub(super) struct Ancestor {
    pub id: String,
    pub origin: SessionOrigin,
}

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(super) enum SessionOrigin {
    New,
    Fork,
    Subagent,
}

#[derive(Deserialize, TS)]
pub(super) struct Fork {
    pub id: String,
    /// The lineage of its parent or, where DSH names none, of each session that may be its parent.
    pub sources: Vec<Vec<Ancestor>>,
    /// Whether a session that follows the default may be the parent without being in `sources`.
    pub partial: bool,
}

/// The composer went from one blank session to another.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct DraftMove {
    pub from: String,
    pub to: String,
    /// Whether text went along. With none, picking a workspace for this chat and opening another chat look alike.
    pub with_text: bool,
}

#[derive(Serialize, TS)]
pub(super) struct DraftOutcome {
    pub warning: Option<Message>,
}

impl Modes {
    /// The default setting, or less while a file that may say otherwise cannot be read.
    fn default_mode(&mut self) -> Mode {
        match self.settings.get().default {
            _ if self.settings.usable().is_err() => Mode::Off,
            Mode::Always if self.choices.damage().is_some() => Mode::Auto,
            mode => mode,
        }
    }

    /// The mode as chosen, whether or not modes are switched on.
    pub(super) fn chosen_mode(&mut self, lineage: &[Ancestor]) -> Result<Mode> {
        // A fork is Off until its parent has been found.
        let orphan = lineage.last().is_some_and(|first| first.origin == SessionOrigin::Fork);
        let default = if orphan { Mode::Off } else { self.default_mode() };
        lineage.iter().try_rfold(default, |inherited, session| {
            let own = self.choices.get(&session.id)?;
            Ok(match session.origin {
                SessionOrigin::Subagent if inherited == Mode::Off => Mode::Off,
                // A subagent's turns are started by its parent, not by a person.
                SessionOrigin::Subagent => own.unwrap_or(Mode::Auto),
                _ => own.unwrap_or(inherited),
            })
        })
    }

    /// Gives a fork the mode that its parent has now, or the strictest of those that may be its parent.
    pub(super) fn adopt(&mut self, Fork { id, sources, partial }: Fork) -> Result<()> {
        if self.choices.get(&id)?.is_some() {
            return Ok(());
        }
        let default = self.default_mode();
        let mut modes = sources.iter().map(|lineage| self.chosen_mode(lineage)).collect::<Result<Vec<_>>>()?;
        modes.extend(partial.then_some(default));
        self.choose(&id, modes.into_iter().min().or(Some(default)))
    }

    /// DSH moves a draft to another workspace by opening a blank session there and handing it the text. The choice
    /// moves with it and leaves the old session, which DSH will reuse, unless the new one has a choice of its own.
    pub(super) fn follow_draft(&mut self, DraftMove { from, to, with_text }: DraftMove) -> Result<DraftOutcome> {
        let mut warning = None;
        match (self.choices.get(&from)?, self.choices.get(&to)?) {
            (Some(mode), Some(own)) if with_text && own > mode => warning = Some(messages::draft_was_stricter()),
            (Some(mode), None) if with_text => {
                self.choose(&to, Some(mode))?;
                self.choose(&from, None)?;
            }
            (Some(mode), None) if mode < self.default_mode() => self.choose(&to, Some(mode))?,
            _ => {}
        }
        Ok(DraftOutcome { warning })
    }
}
