//! How a mode passes from one session to another: to a subagent, and to a fork.

use serde::Deserialize;
use ts_rs::TS;

use super::{Mode, Modes};
use crate::base::error::Result;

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

impl Modes {
    /// The default setting, or less while a file that may say otherwise cannot be read.
    pub(super) fn default_mode(&mut self) -> Mode {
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
        self.store_choice(&id, modes.into_iter().min().or(Some(default)))
    }
}
