//! Who should serve `web_search`. Sextant takes the place only where the user gave it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Search;
use crate::base::error::Result;
use crate::base::section::Op;
use crate::base::store::Loaded;

pub const PROVIDER: &str = "sextant";
/// The provider that every DSH ships.
const OFFICIAL: &str = "deepseek-official";
/// DSH's own providers. One that has both prefers the first.
const BUILT_IN: [&str; 2] = ["deepseek-search-api", OFFICIAL];
const FILE: &str = "takeover.json";

/// What DSH's `web` service looks like now.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Selection {
    /// What DSH's configuration names.
    pub configured: Option<String>,
    /// Who would answer a search now.
    pub serving: Option<String>,
    /// Who would answer a fetch now.
    #[ts(optional)]
    #[allow(dead_code)]
    pub fetching: Option<String>,
    pub registered: Vec<String>,
    /// Whether every plugin has had the time to register.
    pub settled: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Memory {
    /// Who was serving when we took the place.
    previous: Option<String>,
    /// The configured provider that the user let us replace. Once the configuration names another, the claim lapses.
    claim: Option<Claim>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Claim {
    over: Option<String>,
}

/// Whom to select; `null` leaves the choice to DSH.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Handover {
    pub to: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct Review {
    pub selection: Selection,
    /// Sextant is being unloaded.
    pub leaving: bool,
}

fn is_us(provider: &Option<String>) -> bool {
    provider.as_deref() == Some(PROVIDER)
}

fn decide(memory: &mut Memory, selection: &Selection, wanted: bool) -> Option<Handover> {
    let Selection { configured, serving, registered, settled, .. } = selection;
    let claimed = memory.claim.as_ref().is_some_and(|claim| claim.over == *configured);
    if wanted {
        if is_us(configured) && is_us(serving) {
            memory.claim = None;
        }
        if is_us(serving) || !(is_us(configured) || claimed) {
            return None;
        }
        memory.previous.clone_from(serving);
        return Some(Handover { to: Some(PROVIDER.into()) });
    }
    let is_there = |id: &str| registered.iter().any(|known| known == id);
    let handed_to_nobody =
        (is_us(configured) || claimed) && *settled && serving.as_deref().is_some_and(|id| !is_there(id));
    if !is_us(serving) && !handed_to_nobody {
        return None;
    }
    let mut known = [memory.previous.as_deref(), configured.as_deref()].into_iter().flatten();
    let to = known
        .find(|id| *id != PROVIDER && (is_there(id) || !settled))
        .or(BUILT_IN.into_iter().find(|id| is_there(id)))
        .or((!settled).then_some(OFFICIAL))
        .map(String::from);
    // Where DSH saves the selection, the configuration will now name `to`; switching back on must still work.
    if is_us(configured) || claimed {
        memory.claim = Some(Claim {
            over: if is_us(configured) || configured == serving { to.clone() } else { configured.clone() },
        });
    }
    Some(Handover { to })
}

pub fn review(app: &mut Search, Review { selection, leaving }: Review) -> Result<Option<Handover>> {
    let settings = app.settings.get();
    let wanted = settings.enabled && settings.takeover && !leaving;
    let mut memory = match app.env.store.load(FILE) {
        Ok(Loaded::Found(memory)) => memory,
        _ => Memory::default(),
    };
    let before = (memory.previous.clone(), memory.claim.clone());
    let handover = decide(&mut memory, &selection, wanted);
    if !leaving && before != (memory.previous.clone(), memory.claim.clone()) {
        // On a read-only disk the handover still happens; only the memory of it is lost.
        let _ = app.env.store.update(FILE, app.env.now(), |stored| {
            *stored = memory;
            Ok(())
        });
    }
    Ok(handover)
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TakeoverSwitch {
    pub enabled: bool,
}

#[derive(Deserialize, TS)]
pub struct Switching {
    switch: TakeoverSwitch,
    selection: Selection,
}

/// The "Default search" switch. On is the user's explicit choice, so it also replaces another configured provider.
pub fn switch(app: &mut Search, Switching { switch: TakeoverSwitch { enabled }, selection }: Switching) -> Result<()> {
    if enabled && !is_us(&selection.configured) {
        let claim = Claim { over: selection.configured };
        app.env.store.update(FILE, app.env.now(), |memory: &mut Memory| {
            memory.claim = Some(claim);
            Ok(())
        })?;
    }
    app.settings.edit(&[Op::new("search.takeover", enabled)]).map(drop)
}

#[allow(dead_code)]
pub fn declare(table: &mut impl crate::base::table::Table<Search>) {
    table.call("takeover.review", review);
    table.call("takeover.switch", switch);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn selection(configured: &str, serving: &str) -> Selection {
        let registered = ["deepseek-official", "ddg", PROVIDER].map(String::from).into();
        Selection { configured: Some(configured.into()), serving: Some(serving.into()), registered, settled: true, fetching: None }
    }

    fn to(memory: &mut Memory, configured: &str, serving: &str, wanted: bool) -> Option<String> {
        decide(memory, &selection(configured, serving), wanted).map(|handover| handover.to.unwrap())
    }

    #[test]
    fn takes_its_place_back_and_returns_it_to_whoever_had_it() {
        let memory = &mut Memory::default();
        assert_eq!(to(memory, PROVIDER, "ddg", true).as_deref(), Some(PROVIDER));
        assert_eq!(to(memory, PROVIDER, PROVIDER, false).as_deref(), Some("ddg"));
    }

    #[test]
    fn never_replaces_a_provider_that_the_user_chose() {
        assert_eq!(to(&mut Memory::default(), "ddg", "ddg", true), None);
        let lapsed = &mut Memory { claim: Some(Claim { over: Some("old".into()) }), previous: None };
        assert_eq!(to(lapsed, "ddg", "ddg", true), None);
    }

    #[test]
    fn falls_back_to_dsh_when_the_previous_provider_is_gone() {
        let memory = &mut Memory { previous: Some("gone".into()), claim: None };
        assert_eq!(to(memory, PROVIDER, "gone", false).as_deref(), Some("deepseek-official"));
    }

    #[test]
    fn prefers_the_default_of_a_dsh_that_has_two_providers() {
        let mut selection = selection(PROVIDER, PROVIDER);
        selection.registered.push("deepseek-search-api".into());
        let handover = decide(&mut Memory::default(), &selection, false).unwrap();
        assert_eq!(handover.to.as_deref(), Some("deepseek-search-api"));
    }

    #[test]
    fn switches_off_and_on_where_dsh_saves_the_selection() {
        let memory = &mut Memory::default();
        let own = "deepseek-official";
        assert_eq!(to(memory, PROVIDER, PROVIDER, false).as_deref(), Some(own));
        assert_eq!(to(memory, own, own, true).as_deref(), Some(PROVIDER));
        assert_eq!(to(memory, PROVIDER, PROVIDER, true), None);
        assert_eq!(to(memory, own, own, true), None, "picked in DSH's own menu afterwards");
    }
}
