//! Per-session search modes: Off refuses `web_search`, Auto leaves it to the model, and Always searches before each turn.

mod always;
mod choices;
mod query;
mod secrets;
#[cfg(test)]
mod tests;

use crate::search::SearchSettings;
use choices::Choices;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::{Error, Result};
use crate::base::finding::Finding;
use crate::base::section::Section;
use crate::base::section::SectionHandle;
use crate::base::store::Loaded;
use crate::base::table::{Route, Table};

const MAX_ID_BYTES: usize = 256;

const OFF: &str = "The user has turned web search off for this session, so web_search is refused. Do not call it, and \
    do not search by other means. Answer from what you have, and say so when an answer needs current information.";
const AUTO: &str = "Use web_search when an answer depends on recent or checkable facts.";
const ALWAYS: &str = "The user wants answers grounded in the web. A search usually runs before each of their turns, and \
    its results follow their message. Use those that are relevant, and call web_search when they are not enough.";
const ALWAYS_BY_TOOL: &str = "The user wants answers grounded in the web: call web_search before answering a question.";
const OPERATORS: &str = "A web_search query may include site:example.com, -site:example.com, after:YYYY-MM-DD and \
    before:YYYY-MM-DD.";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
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
}

/// A session in a lineage, which lists a session, its parent, and so on upwards.
#[derive(Deserialize, TS)]
struct Ancestor {
    id: String,
    /// A session that has a parent and is not a subagent is a fork.
    subagent: bool,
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
pub struct ModeQuery {
    pub session_id: String,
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
struct WebCommand {
    lineage: Vec<Ancestor>,
    input: String,
}

pub struct Modes {
    env: Env,
    settings: SectionHandle<ModeSettings>,
    search: SectionHandle<SearchSettings>,
    choices: Choices,
}

impl Modes {
    pub fn new(env: Env, settings: SectionHandle<ModeSettings>, search: SectionHandle<SearchSettings>) -> Self {
        Self { env, settings, search, choices: Choices::default() }
    }

    pub fn findings(&mut self) -> Vec<Finding> {
        findings(self)
    }

    /// The mode as chosen, whether or not modes are switched on.
    fn chosen_mode(&mut self, lineage: &[Ancestor]) -> Result<Mode> {
        lineage.iter().try_rfold(self.settings.get().default, |inherited, session| {
            let own = self.choices.get(&self.env.store, &session.id)?;
            Ok(match inherited {
                Mode::Off if session.subagent => Mode::Off,
                // A subagent's turns are started by its parent, not by a person.
                _ if session.subagent => own.unwrap_or(Mode::Auto),
                _ => own.unwrap_or(inherited),
            })
        })
    }

    /// The mode in force. Switching modes off ends Always, but never lifts Off.
    fn mode(&mut self, lineage: &[Ancestor]) -> Result<Mode> {
        Ok(match self.chosen_mode(lineage)? {
            Mode::Always if !self.settings.get().enabled => Mode::Auto,
            mode => mode,
        })
    }
}

fn own(lineage: &[Ancestor]) -> Result<&Ancestor> {
    lineage.first().ok_or_else(|| Error::invalid("there is no session"))
}

fn view(modes: &mut Modes, lineage: &[Ancestor]) -> Result<ModeView> {
    let chosen = modes.choices.get(&modes.env.store, &own(lineage)?.id)?.is_some();
    Ok(ModeView { mode: modes.mode(lineage)?, chosen, enabled: modes.settings.get().enabled })
}

fn choose(modes: &mut Modes, session: &str, mode: Option<Mode>) -> Result<()> {
    if session.trim().is_empty() || session.len() > MAX_ID_BYTES {
        return Err(Error::invalid(format!("`sessionId` must be 1 to {MAX_ID_BYTES} bytes long")));
    }
    choices::set(&modes.env.store, modes.env.now(), session, mode)
}

/// Gives a fork the mode that its parent has now; from then on the two are independent.
fn adopt(modes: &mut Modes, lineage: &[Ancestor]) -> Result<()> {
    match lineage {
        [fork, _, ..] if !fork.subagent && modes.choices.get(&modes.env.store, &fork.id)?.is_none() => {
            let mode = modes.chosen_mode(lineage)?;
            choose(modes, &fork.id, Some(mode))
        }
        _ => Ok(()),
    }
}

/// Runs `/web`, and says which mode is in force afterwards.
fn command(modes: &mut Modes, WebCommand { lineage, input }: WebCommand) -> Result<&'static str> {
    let mode = match input.trim().to_lowercase().as_str() {
        "" => None,
        "off" | "关闭" => Some(Mode::Off),
        "auto" | "自动" => Some(Mode::Auto),
        "always" | "始终" => Some(Mode::Always),
        _ => return Err(Error::invalid("Use /web off, /web auto or /web always.")),
    };
    if mode.is_some() {
        choose(modes, &own(&lineage)?.id, mode)?;
    }
    Ok(match modes.mode(&lineage)? {
        Mode::Off => "Web search is off in this session.",
        Mode::Auto => "Web search is on auto in this session: the model decides.",
        Mode::Always => "Web search is always on in this session: it runs before each turn.",
    })
}

fn prompt(modes: &mut Modes, lineage: &[Ancestor]) -> Result<String> {
    let search = &modes.search.get();
    let guidance = match modes.mode(lineage)? {
        Mode::Off => return Ok(OFF.into()),
        Mode::Auto => AUTO,
        Mode::Always if search.enabled => ALWAYS,
        Mode::Always => ALWAYS_BY_TOOL,
    };
    // Another provider may not know the operators.
    Ok(if search.enabled && search.takeover { format!("{guidance} {OPERATORS}") } else { guidance.into() })
}

/// Why `web_search` is refused, if it is.
fn refusal(modes: &mut Modes, lineage: &[Ancestor]) -> Result<Option<&'static str>> {
    Ok((modes.mode(lineage)? == Mode::Off).then_some(OFF))
}

pub fn declare(table: &mut impl Table<Modes>) {
    table.route::<ModeQuery, ModeView>(Route::get("mode"));
    table.route::<ModeChange, ModeView>(Route::post("mode"));
    table.call("modes.view", |modes, lineage: Vec<Ancestor>| view(modes, &lineage));
    table.call("modes.choose", |modes, ModeChange { session_id, mode }| choose(modes, &session_id, mode));
    table.call("modes.adopt", |modes, lineage: Vec<Ancestor>| adopt(modes, &lineage));
    table.call("modes.prompt", |modes, lineage: Vec<Ancestor>| prompt(modes, &lineage));
    table.call("modes.refusal", |modes, lineage: Vec<Ancestor>| refusal(modes, &lineage));
    table.call("modes.command", command);
    table.call("modes.plan", always::plan);
    table.call("modes.brief", |_, found| Ok(always::brief(found)));
    // The panel copies results in the form that the model gets them.
    table.call("modes.markdown", |_, rows| Ok(always::markdown(rows)));
}

fn findings(modes: &mut Modes) -> Vec<Finding> {
    let why = match modes.env.store.load::<choices::Saved>(choices::FILE) {
        Ok(Loaded::Damaged(why)) => format!("{} cannot be read: {why}", modes.env.store.path(choices::FILE)),
        Err(error) => error.message.en,
        Ok(_) => return Vec::new(),
    };
    vec![Finding::warning(
        "modes",
        format!("{why}. Sessions set to Off are still off; the others use the default mode."),
        "Correct or delete the file, then choose those sessions' modes again.",
    )]
}
