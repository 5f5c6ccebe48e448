//! The state of search as the settings page, the panel and the CLI show it.

mod engine;
pub mod findings;
pub mod report;
pub mod test;

use engine::EngineStatus;
use serde::{Deserialize, Serialize};
use test::Tests;
use ts_rs::TS;

use super::endpoint::Setup;
use super::health::Health;
use super::keys::Keys;
use super::outcome::Outcome;
use super::takeover::{PROVIDER, Selection};
use super::{change, messages, order};
use crate::base::message::Message;

/// The colour to show something in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Doubt,
    Bad,
    Idle,
}

/// One line of state.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "StatusLine")]
pub struct Line {
    pub tone: Tone,
    pub text: Message,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SearchStatus {
    /// In the order in force.
    pub engines: Vec<EngineStatus>,
    /// Whether going back to the default engines would change anything.
    customised: bool,
    /// How many engines can be asked, and how many of them failed the last time.
    readiness: Line,
    /// Who sees the user's queries, in sentences.
    audience: Message,
    /// The provider that answers `web_search` now: `sextant`, another's id, or `null` if DSH picks one.
    pub serving: Option<String>,
    /// The same for `web_fetch`.
    fetching: Option<String>,
    /// Why a tool is not served although its switch is on: this DSH does not hand it to Sextant.
    pub takeover_failures: Vec<Message>,
    /// The browser's path.
    pub browser: Option<String>,
}

/// What only the shim can find out.
#[derive(Deserialize, TS)]
pub struct Surroundings {
    pub(super) keys: Keys,
    /// `null` without a running DSH.
    pub selection: Option<Selection>,
}

/// What has been seen of the engines.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub health: &'a Health,
    pub tests: &'a Tests,
    pub now: u64,
}

impl From<Outcome> for Tone {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Results => Self::Good,
            Outcome::Doubtful | Outcome::Empty | Outcome::Overtaken => Self::Doubt,
            Outcome::Running | Outcome::Cancelled => Self::Idle,
            _ => Self::Bad,
        }
    }
}

impl SearchStatus {
    /// Nothing is sent unless the settings are `usable`.
    pub fn new(setup: Setup, seen: Seen, selection: Option<&Selection>, usable: bool) -> Self {
        let engines: Vec<_> = order::list(setup).iter().map(|entry| EngineStatus::new(entry, setup, seen)).collect();
        let sends = usable && setup.settings.enabled;
        let asked: Vec<&EngineStatus> =
            engines.iter().filter(|engine| sends && engine.plan.left_out.is_none()).collect();
        let failed = selection.iter().flat_map(|selection| &selection.failed);
        Self {
            customised: change::is_customised(setup.settings),
            readiness: readiness(&asked),
            audience: audience(&asked, selection),
            serving: selection.and_then(|selection| selection.serving.clone()),
            fetching: selection.and_then(|selection| selection.fetching.clone()),
            takeover_failures: failed.map(|tool| messages::takeover_failed(tool.name())).collect(),
            browser: setup.browser.map(|browser| browser.path.clone()),
            engines,
        }
    }
}

/// Counts only the engines that take any query.
fn readiness(asked: &[&EngineStatus]) -> Line {
    let general = asked.iter().filter(|engine| !engine.specialist);
    let failing = general.clone().filter(|engine| engine.health.cooling || engine.summary.tone == Tone::Bad).count();
    let (tone, ready) = match general.count() - failing {
        0 => (Tone::Bad, messages::none_ready()),
        1 => (Tone::Good, messages::one_ready()),
        count => (Tone::Good, messages::ready(count)),
    };
    Line { tone, text: if failing == 0 { ready } else { messages::some_failing(ready, failing) } }
}

fn audience(asked: &[&EngineStatus], selection: Option<&Selection>) -> Message {
    let services = |specialist: bool| {
        let mut names: Vec<&Message> = Vec::new();
        for engine in asked.iter().filter(|engine| engine.specialist == specialist) {
            if !names.contains(&&engine.vendor) {
                names.push(&engine.vendor);
            }
        }
        (!names.is_empty()).then(|| Message::list(names))
    };
    let other = selection.map(|selection| selection.serving.as_deref()).filter(|serving| *serving != Some(PROVIDER));
    let other = other.map(|id| id.map_or_else(messages::provider_of_dsh, Message::verbatim));
    let ours = if other.is_some() {
        services(false).map(messages::own_seen_by)
    } else {
        services(false).map(messages::seen_by)
    };
    let sentences = [other.map(messages::seen_by_provider), ours, services(true).map(messages::seen_for_site)];
    messages::sentences(sentences).unwrap_or_else(messages::seen_by_nobody)
}
