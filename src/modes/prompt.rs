//! What the model is told of a session's mode: in the system prompt, and when `web_search` is refused.

use std::borrow::Cow;

use chrono::Datelike;
use serde::Deserialize;
use ts_rs::TS;

use super::inherit::Ancestor;
use super::{Mode, Modes};
use crate::base::error::Result;
use crate::base::secrets::Secrets;

const OFF: &str = "The user has turned web search off for this session, so web_search is refused. Do not call it, and \
    do not search by other means, such as fetching a search engine's page. Answer from what you have, and say so when \
    an answer needs current information.";
const AUTO: &str = "Use web_search when an answer depends on recent or checkable facts.";
const ALWAYS: &str = "The user wants answers grounded in the web. A search usually runs before each of their turns, and \
    its results follow their message. Use those that are relevant, and call web_search when they are not enough.";
const ALWAYS_BY_TOOL: &str = "The user wants answers grounded in the web: call web_search before answering a question.";
pub(super) const OPERATORS: &str = "A search query may include site:example.com, -site:example.com, after:YYYY-MM-DD \
    and before:YYYY-MM-DD. after: also takes today, yesterday, 24h, 7d, 3m and 1y. site:github.com works well for \
    repositories, issues and releases, and site:stackoverflow.com for programming questions.";
const HOLDS_SECRET: &str = "web_search is refused, because a query holds what looks like a key, a token or a login. \
    Search again without it.";

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct SearchCall {
    pub lineage: Vec<Ancestor>,
    /// The queries, if they go to another provider: one that Sextant serves is filtered on its way out.
    pub foreign_queries: Vec<String>,
}

impl Modes {
    pub(super) fn prompt(&mut self, lineage: &[Ancestor]) -> Result<String> {
        let search = self.search.get();
        let guidance = match self.mode(lineage)? {
            Mode::Off if self.settings.usable().is_ok() => return Ok(OFF.into()),
            // While the settings cannot be read, it is the tool's error that says why.
            Mode::Off | Mode::Auto => AUTO,
            Mode::Always if search.enabled => ALWAYS,
            Mode::Always => ALWAYS_BY_TOOL,
        };
        // Another provider may not know the operators.
        Ok(if search.enabled && search.takeover { format!("{guidance} {OPERATORS}") } else { guidance.into() })
    }

    pub(super) fn today(&self) -> String {
        let day = self.env.today();
        format!("Today is {} {day}.", day.weekday())
    }

    /// Why `web_search` is refused, if it is.
    pub(super) fn refusal(&mut self, SearchCall { lineage, foreign_queries }: &SearchCall) -> Option<String> {
        match self.settings.usable().and_then(|()| self.mode(lineage)) {
            Err(error) => {
                Some(format!("web_search is refused, because this session's mode could not be read: {error}"))
            }
            Ok(Mode::Off) => Some(OFF.into()),
            Ok(_) => foreign_queries.iter().any(|query| self.scrub(query) != *query).then(|| HOLDS_SECRET.into()),
        }
    }

    pub(super) fn scrub<'a>(&self, query: &'a str) -> Cow<'a, str> {
        Secrets::of(&self.env).scrub(query)
    }
}
