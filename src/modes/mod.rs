//! Per-session search modes: Off refuses `web_search`, Auto leaves it to the model, and Always searches before each turn.

mod always;
mod choices;
mod draft;
mod inherit;
mod messages;
mod prompt;
mod query;
pub(crate) mod shim;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use choices::Choices;
use draft::{Draft, DraftView};
use inherit::Ancestor;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::section::{Section, SectionHandle, Stricter};
use crate::base::table::{Route, Table};
use crate::search::SearchSettings;

const MAX_ID_BYTES: usize = 256;

/// The stricter of two modes is the lesser.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Off,
    #[default]
    Auto,
    Always,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ModeSettings {
    pub enabled: bool,
    /// The mode of every session that has not chosen one.
    pub default: Mode,
}

impl Default for ModeSettings {
    fn default() -> Self {
        Self { enabled: true, default: Mode::default() }
    }
}

impl Section for ModeSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "default"];

    fn stricter(path: &[&str]) -> Stricter {
        match path {
            [] => Stricter::Is(serde_json::json!({ "default": Mode::Off })),
            ["default"] => Stricter::Is(serde_json::json!(Mode::Off)),
            ["default", ..] => Stricter::Halt,
            _ => Stricter::Off,
        }
    }
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct ModeView {
    mode: Mode,
    /// Whether the session made a choice of its own.
    chosen: bool,
    /// Whether modes are switched on.
    enabled: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "the host shim answers this route")]
struct ModeQuery {
    session_id: String,
    /// The language of the page that asks. DSH tells a command none, so `/web` speaks this one.
    #[ts(optional, type = "'en' | 'zh'")]
    language: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ModeChange {
    session_id: String,
    /// `null` returns the session to the default. It must be stated, so that a slip cannot lift Off.
    #[serde(deserialize_with = "Option::deserialize")]
    mode: Option<Mode>,
}

#[derive(Deserialize, TS)]
#[expect(dead_code, reason = "the host shim answers this route")]
struct ModeWatch {
    since: String,
}

/// Some session's mode may have changed.
#[derive(Serialize, TS)]
struct ModeNews {
    revision: String,
    /// Whether DSH asks for a login.
    login: bool,
}

#[derive(Deserialize, TS)]
struct WebCommand {
    lineage: Vec<Ancestor>,
    input: String,
}

pub struct Modes {
    env: Env,
    settings: SectionHandle<ModeSettings>,
    search: SectionHandle<SearchSettings>,
    choices: Choices,
    /// By session: when a person last chose its mode through this process.
    chosen_at: HashMap<String, u64>,
}

impl Modes {
    pub fn new(env: Env, settings: SectionHandle<ModeSettings>, search: SectionHandle<SearchSettings>) -> Self {
        Self { choices: Choices::new(env.clone()), chosen_at: HashMap::new(), env, settings, search }
    }

    pub fn findings(&mut self) -> Vec<Finding> {
        let warning = |why| Finding::warning("modes", messages::list_unreadable(why), messages::mend_list());
        self.choices.damage().map(warning).into_iter().collect()
    }

    /// Switching modes off ends Always, but never lifts Off.
    fn in_force(&self, chosen: Mode) -> Mode {
        chosen.min(if self.settings.get().enabled { Mode::Always } else { Mode::Auto })
    }

    fn mode(&mut self, lineage: &[Ancestor]) -> Result<Mode> {
        let chosen = self.chosen_mode(lineage)?;
        Ok(self.in_force(chosen))
    }

    fn view(&mut self, lineage: &[Ancestor]) -> Result<ModeView> {
        let chosen = self.choices.get(own_id(lineage)?)?.is_some();
        Ok(ModeView { mode: self.mode(lineage)?, chosen, enabled: self.settings.get().enabled })
    }

    /// A person's own choice, which the composers on that session follow.
    fn choose(&mut self, session: &str, mode: Option<Mode>) -> Result<()> {
        self.store_choice(session, mode)?;
        let at = self.chosen_at.entry(session.into()).or_default();
        *at = self.env.now().max(*at + 1);
        Ok(())
    }

    fn store_choice(&mut self, session: &str, mode: Option<Mode>) -> Result<()> {
        if session.trim().is_empty() || session.len() > MAX_ID_BYTES {
            return Err(Error::invalid(messages::bad_session_id(MAX_ID_BYTES)));
        }
        self.choices.set(session, mode)
    }

    /// Runs `/web`, and says which mode is in force afterwards.
    fn command(&mut self, WebCommand { lineage, input }: WebCommand) -> Result<Message> {
        let mode = match input.trim().to_lowercase().as_str() {
            "" => None,
            "off" | "关闭" => Some(Mode::Off),
            "auto" | "自动" => Some(Mode::Auto),
            "always" | "始终" => Some(Mode::Always),
            _ => return Err(Error::invalid(messages::command_usage())),
        };
        if mode.is_some() {
            self.choose(own_id(&lineage)?, mode)?;
        }
        Ok(match self.mode(&lineage)? {
            Mode::Off => messages::now_off(),
            Mode::Auto => messages::now_auto(),
            Mode::Always => messages::now_always(),
        })
    }
}

fn own_id(lineage: &[Ancestor]) -> Result<&str> {
    lineage.first().map(|session| &*session.id).ok_or_else(|| Error::invalid(messages::no_session()))
}

pub fn declare(table: &mut impl Table<Modes>) {
    table.route::<ModeQuery, ModeView>(Route::get("mode"));
    table.route::<ModeChange, ModeView>(Route::post("mode"));
    table.route::<ModeWatch, ModeNews>(Route::get("mode.watch"));
    table.route::<Draft, DraftView>(Route::post("draft"));
    table.call("modes.view", |modes, lineage: Vec<Ancestor>| modes.view(&lineage));
    table.call("modes.choose", |modes, ModeChange { session_id, mode }| modes.choose(&session_id, mode));
    table.call("modes.adopt", Modes::adopt);
    table.call("modes.followDraft", Modes::follow_draft);
    table.call("modes.command", Modes::command);
    table.call("modes.commandHelp", |_, ()| Ok([messages::command_description(), messages::command_hint()]));
    table.call("modes.prompt", |modes, lineage: Vec<Ancestor>| modes.prompt(&lineage));
    table.call("modes.today", |modes, ()| Ok(modes.today()));
    table.call("modes.refusal", |modes, call| Ok(modes.refusal(&call)));
    table.call("modes.searchesFirst", Modes::searches_first);
    table.call("modes.queryRequest", |modes, conversation| Ok(modes.query_request(conversation)));
    table.call("modes.readReply", |modes, reply| Ok(modes.read_reply(reply)));
    table.call("modes.report", |_, ending| Ok(always::report(ending)));
    // The panel copies results in the form that the model gets them.
    table.call("modes.markdown", |_, rows: Vec<_>| Ok(always::markdown(&rows)));
}
