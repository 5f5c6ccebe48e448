//! Who serves `web_search` and `web_fetch`.
//!
//! Sextant stands in front of the provider that DSH's configuration selects, and never replaces it there. Whenever
//! Sextant steps aside, is switched off or is removed, the user has exactly what they had.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Search;
use crate::base::error::Result;
use crate::base::section::Op;
use crate::base::store::Loaded;
use crate::base::table::Table;

pub const PROVIDER: &str = "sextant";
/// DSH's provider that bills each search.
const PAID: &str = "deepseek-search-api";
const FILE: &str = "takeover.json";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum WebTool {
    #[default]
    Search,
    Fetch,
}

impl WebTool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "web_search",
            Self::Fetch => "web_fetch",
        }
    }
}

/// Who answers each tool now; `null` leaves it to DSH.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Selection {
    pub serving: Option<String>,
    pub fetching: Option<String>,
    /// The tools that Sextant should serve, and that DSH was seen not to hand to it.
    #[serde(default)]
    pub failed: Vec<WebTool>,
}

/// What DSH itself selects for a tool. No provider is what DSH's menu calls "Automatic".
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProviderChoice {
    tool: WebTool,
    provider: Option<String>,
    /// Whether that comes from the user: their patch, DSH's menu, the environment, or a plugin installed after Sextant.
    by_user: bool,
    /// What DSH and the plugins installed before Sextant select.
    default: Option<String>,
}

impl ProviderChoice {
    fn names(&self, provider: &str) -> bool {
        self.provider.as_deref() == Some(provider)
    }

    fn without_us(&self) -> Option<String> {
        if self.names(PROVIDER) { self.default.clone().filter(|id| id != PROVIDER) } else { self.provider.clone() }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Memory {
    /// The provider of the user's own choosing that they let us stand in front of. It does not cover any other.
    claims: HashMap<WebTool, String>,
    /// The claim on search, as Sextant 0.1 wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<OldClaim>,
    /// Who served search before Sextant 0.1 did.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct OldClaim {
    over: Option<String>,
}

/// What goes into DSH's profile, and whether Sextant may stand in front of it.
#[derive(Debug, PartialEq)]
struct Saved {
    provider: Option<String>,
    claimed: bool,
}

impl Memory {
    fn old_claim(&self, tool: WebTool) -> Option<&str> {
        self.claim.as_ref().filter(|_| tool == WebTool::Search)?.over.as_deref()
    }

    fn set_claim(&mut self, tool: WebTool, over: Option<String>) {
        if tool == WebTool::Search {
            (self.claim, self.previous) = (None, None);
        }
        match over {
            Some(provider) => self.claims.insert(tool, provider),
            None => self.claims.remove(&tool),
        };
    }

    fn may_serve(&self, choice: &ProviderChoice) -> bool {
        let Some(provider) = choice.provider.as_deref() else {
            // A DSH that ships no fetch provider runs the one that the user added.
            return choice.tool == WebTool::Search || choice.default.is_some();
        };
        let claim = self.claims.get(&choice.tool).map(String::as_str).or(self.old_claim(choice.tool));
        !choice.by_user || provider == PROVIDER || claim == Some(provider)
    }

    fn serving(&self, choice: &ProviderChoice, on: bool) -> Option<String> {
        if on && self.may_serve(choice) { Some(PROVIDER.into()) } else { choice.without_us() }
    }

    /// Never our own name, which would outlive us. DSH saves both tools at once, so a provider that stays as it was is
    /// not a new choice.
    fn to_save(&self, choice: &ProviderChoice, to: Option<String>) -> Saved {
        let unchanged = to == choice.provider;
        if to.as_deref() == Some(PROVIDER) {
            Saved { provider: choice.without_us(), claimed: true }
        } else if unchanged && self.left_paid_provider(choice) {
            Saved { provider: choice.default.clone(), claimed: true }
        } else {
            Saved { provider: to, claimed: unchanged && self.may_serve(choice) }
        }
    }

    /// Sextant 0.1 saved the paid provider when it was switched off, whatever the user had.
    fn left_paid_provider(&self, choice: &ProviderChoice) -> bool {
        choice.names(PAID) && self.old_claim(choice.tool) == Some(PAID) && self.previous.as_deref() != Some(PAID)
    }
}

fn recall(search: &Search) -> Memory {
    match search.env.store.load(FILE) {
        Ok(Loaded::Found(memory)) => memory,
        _ => Memory::default(),
    }
}

fn claim(search: &Search, tool: WebTool, over: Option<String>) -> Result<()> {
    search.env.store.update(FILE, search.env.now(), |memory: &mut Memory| {
        memory.set_claim(tool, over);
        Ok(())
    })
}

fn is_on(search: &Search, tool: WebTool) -> bool {
    match tool {
        WebTool::Search => {
            let settings = search.settings.get();
            settings.enabled && settings.takeover
        }
        WebTool::Fetch => search.reader.status().fetch,
    }
}

fn turn(search: &Search, tool: WebTool, on: bool) -> Result<()> {
    let path = match tool {
        WebTool::Search => "search.takeover",
        WebTool::Fetch => "reader.fetch",
    };
    search.settings.edit(&[Op::new(path, on)])
}

fn serving(search: &mut Search, choice: ProviderChoice) -> Result<Option<String>> {
    Ok(recall(search).serving(&choice, is_on(search, choice.tool)))
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TakeoverSwitch {
    enabled: bool,
    /// Search, unless given.
    #[ts(optional)]
    tool: Option<WebTool>,
}

#[derive(Deserialize, TS)]
struct Switching {
    switch: TakeoverSwitch,
    search: ProviderChoice,
    fetch: ProviderChoice,
}

/// A switch of the settings page. On is the user's word, so it also covers a provider that they chose before.
fn switch(search: &mut Search, switching: Switching) -> Result<()> {
    let TakeoverSwitch { enabled, tool } = switching.switch;
    let choice = if tool == Some(WebTool::Fetch) { switching.fetch } else { switching.search };
    if enabled && !recall(search).may_serve(&choice) {
        claim(search, choice.tool, choice.provider)?;
    }
    turn(search, choice.tool, enabled)
}

#[derive(Deserialize, TS)]
struct SavingProvider {
    choice: ProviderChoice,
    to: Option<String>,
}

/// The provider that DSH should save in its profile, when it is about to save `to`.
fn save(search: &mut Search, SavingProvider { choice, to }: SavingProvider) -> Result<Option<String>> {
    if to.as_deref() == Some(PROVIDER) && !choice.names(PROVIDER) {
        turn(search, choice.tool, true)?;
    }
    let Saved { provider, claimed } = recall(search).to_save(&choice, to);
    // Our file must not fail DSH's menu. With no claim, the saved provider serves.
    let _ = claim(search, choice.tool, provider.clone().filter(|_| claimed));
    Ok(provider)
}

/// Whether DSH's profile holds a provider that [`save`] would replace.
fn needs_saving(search: &mut Search, choice: ProviderChoice) -> Result<bool> {
    Ok(choice.names(PROVIDER) || recall(search).left_paid_provider(&choice))
}

pub fn declare(table: &mut impl Table<Search>) {
    table.call("takeover.serving", serving);
    table.call("takeover.switch", switch);
    table.call("takeover.save", save);
    table.call("takeover.needsSaving", needs_saving);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const OFFICIAL: &str = "deepseek-official";

    fn by_dsh(tool: WebTool, provider: Option<&str>) -> ProviderChoice {
        let provider = provider.map(String::from);
        ProviderChoice { tool, default: provider.clone(), provider, by_user: false }
    }

    fn by_user(provider: &str) -> ProviderChoice {
        ProviderChoice { provider: Some(provider.into()), by_user: true, ..by_dsh(WebTool::Search, Some(OFFICIAL)) }
    }

    fn saved(provider: Option<&str>, claimed: bool) -> Saved {
        Saved { provider: provider.map(String::from), claimed }
    }

    fn written_by_0_1(previous: Option<&str>, over: &str) -> Memory {
        serde_json::from_value(json!({ "previous": previous, "claim": { "over": over } })).unwrap()
    }

    #[test]
    fn serves_in_front_of_a_default_and_gives_back_exactly_that() {
        for default in [Some(OFFICIAL), Some(PAID), None] {
            let choice = by_dsh(WebTool::Search, default);
            assert_eq!(Memory::default().serving(&choice, true).as_deref(), Some(PROVIDER));
            assert_eq!(Memory::default().serving(&choice, false).as_deref(), default);
        }
    }

    #[test]
    fn a_provider_that_the_user_chose_needs_a_claim_on_that_tool_and_provider() {
        let mut memory = Memory::default();
        assert!(!memory.may_serve(&by_user(OFFICIAL)));
        memory.set_claim(WebTool::Search, Some("rival".into()));
        assert!(memory.may_serve(&by_user("rival")));
        assert!(!memory.may_serve(&by_user("another")));
        assert!(!memory.may_serve(&ProviderChoice { tool: WebTool::Fetch, ..by_user("rival") }));
    }

    #[test]
    fn leaves_fetch_alone_on_a_dsh_that_ships_none() {
        assert!(!Memory::default().may_serve(&by_dsh(WebTool::Fetch, None)));
        assert!(Memory::default().may_serve(&by_dsh(WebTool::Fetch, Some("http"))));
    }

    #[test]
    fn a_patch_that_names_us_gives_way_to_the_default_when_we_are_off() {
        assert_eq!(Memory::default().serving(&by_user(PROVIDER), true).as_deref(), Some(PROVIDER));
        assert_eq!(Memory::default().serving(&by_user(PROVIDER), false).as_deref(), Some(OFFICIAL));
    }

    #[test]
    fn our_name_is_never_saved() {
        let pick_us = |choice| Memory::default().to_save(&choice, Some(PROVIDER.into()));
        assert_eq!(pick_us(by_user("rival")), saved(Some("rival"), true));
        assert_eq!(pick_us(by_user(PROVIDER)), saved(Some(OFFICIAL), true));
        assert_eq!(pick_us(by_dsh(WebTool::Search, None)), saved(None, true));
    }

    #[test]
    fn a_save_takes_from_us_only_the_tool_that_it_changes() {
        let (memory, fetch) = (Memory::default(), by_dsh(WebTool::Fetch, Some("http")));
        assert_eq!(memory.to_save(&fetch, Some("http".into())), saved(Some("http"), true));
        assert_eq!(memory.to_save(&fetch, Some("rival".into())), saved(Some("rival"), false));
        assert_eq!(memory.to_save(&by_user("rival"), Some("rival".into())), saved(Some("rival"), false));
    }

    #[test]
    fn a_claim_from_0_1_holds_until_it_is_replaced() {
        let mut memory = written_by_0_1(Some("rival"), "rival");
        assert!(memory.may_serve(&by_user("rival")));
        memory.set_claim(WebTool::Search, None);
        assert!(!memory.may_serve(&by_user("rival")));
    }

    #[test]
    fn the_paid_provider_goes_only_if_0_1_saved_it_unasked() {
        let resave = |memory: Memory| memory.to_save(&by_user(PAID), Some(PAID.into())).provider.unwrap();
        assert_eq!(resave(written_by_0_1(None, PAID)), OFFICIAL);
        assert_eq!(resave(written_by_0_1(Some(PAID), PAID)), PAID);
        assert_eq!(resave(Memory::default()), PAID);
    }
}
