//! The state of one engine.

use serde::Serialize;
use ts_rs::TS;

use super::test::TestResult;
use super::{Line, Seen, Tone};
use crate::base::message::Message;
use crate::search::endpoint::{LeftOut, Setup};
use crate::search::engines::{Key, KeyKind, Kind, Price};
use crate::search::health::EngineHealth;
use crate::search::keys::{self, KeySource};
use crate::search::messages;
use crate::search::order::Entry;
use crate::search::plan::Candidate;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KeyStatus {
    /// The name that it was found under, or would be saved under.
    pub name: String,
    pub source: KeySource,
    pub kind: KeyKind,
    /// How many keys that name holds.
    count: usize,
    /// The engine also works without it.
    pub optional: bool,
    /// It is optional and was found, so `useKey` decides.
    pub is_choice: bool,
    /// Searches are sent with it.
    pub in_use: bool,
    /// Why none can be saved.
    cannot_save: Option<Message>,
    can_remove: bool,
    link: &'static str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineStatus {
    /// What the preview needs.
    #[serde(flatten)]
    pub plan: Candidate,
    pub name: Message,
    /// Who sees the query.
    pub vendor: Message,
    kind: Kind,
    /// It is asked only when `site:` names its site.
    pub specialist: bool,
    price: Option<Price>,
    /// What its switch shows.
    enabled: bool,
    /// Bing only overrules its switch.
    locked: bool,
    /// It has a place in the order, and can be moved past others that have one.
    movable: bool,
    testable: bool,
    /// The panel may offer to search with it alone.
    selectable: bool,
    /// The host that it is asked at, when it is in the chain.
    host: Option<String>,
    needs_address: bool,
    pub key: Option<KeyStatus>,
    pub health: EngineHealth,
    /// Why it is left out, or else its health.
    pub summary: Line,
    /// How to bring it in, or else on what terms it is asked.
    pub about: Message,
    /// Its last test, for a while, and until its key or address changes.
    test: Option<TestResult>,
}

impl KeyStatus {
    fn new(key: &Key, Entry { engine, endpoints, left_out, .. }: &Entry, Setup { settings, keys, .. }: Setup) -> Self {
        let found = keys::found(engine, settings, keys).next();
        Self {
            name: found.map_or(keys::names(engine, settings)[0], |(name, _)| name).into(),
            source: found.map_or(KeySource::Missing, |(_, found)| found.source()),
            kind: key.kind,
            count: found.and_then(|(_, found)| keys::split(key.kind, &found.value).ok()).map_or(0, |keys| keys.len()),
            optional: !engine.needs_key(),
            is_choice: !engine.needs_key() && key.kind != KeyKind::Login && found.is_some(),
            in_use: left_out.is_none() && endpoints.iter().any(|endpoint| endpoint.key.is_some()),
            cannot_save: keys::name_to_save(engine, settings, keys).err(),
            can_remove: keys::stored_name(engine, settings, keys).is_some(),
            link: key.link,
        }
    }
}

impl EngineStatus {
    pub fn new(entry: &Entry, setup: Setup, Seen { health, tests, now }: Seen) -> Self {
        let (Entry { engine, endpoints, left_out, group }, settings) = (entry, setup.settings);
        let (plan, next) = (Candidate::of(entry, health, now), health.best(endpoints));
        // An engine that is switched off can still be tested, and then has health to show.
        let health = next.map(|endpoint| health.view(endpoint, now)).unwrap_or_default();
        let (locked, key) =
            (settings.is_barred(engine), engine.key.as_ref().map(|key| KeyStatus::new(key, entry, setup)));
        let about = messages::facts([
            Some(left_out.map_or_else(|| terms(key.as_ref()), |why| why.explain(engine, settings))),
            engine.is_specialist().then(messages::only_for_its_site),
            engine.price.map(|price| messages::price(price.usd_per_thousand)),
        ]);
        Self {
            plan,
            name: engine.title(),
            vendor: engine.vendor_title(),
            kind: engine.kind,
            specialist: engine.is_specialist(),
            price: engine.price,
            // One that waits for its address counts as on, but showing that would promise searches.
            enabled: !locked
                && settings
                    .engine(engine.id)
                    .enabled
                    .unwrap_or(!engine.needs_key() && *left_out != Some(LeftOut::NoAddress)),
            locked,
            movable: group.is_movable(),
            testable: settings.enabled && next.is_some(),
            selectable: left_out.is_none() && engine.kind != Kind::Browser && !engine.is_specialist(),
            host: next.filter(|_| left_out.is_none()).and_then(|endpoint| endpoint.base.host_str()).map(Into::into),
            needs_address: engine.service.base.is_none(),
            key,
            summary: left_out.map_or_else(|| of_health(&health, engine.is_specialist()), of_absence),
            about,
            test: tests.current(entry, now).cloned(),
            health,
        }
    }
}

fn terms(key: Option<&KeyStatus>) -> Message {
    match key.filter(|key| key.in_use) {
        Some(key) if key.kind == KeyKind::Login => messages::logs_in_with(&key.name),
        Some(key) if key.kind == KeyKind::Free => messages::sent_with(&key.name),
        Some(key) => messages::billed_to(&key.name),
        None => messages::no_key_used(),
    }
}

fn of_absence(why: LeftOut) -> Line {
    let text = match why {
        LeftOut::SwitchedOff => messages::is_off(),
        LeftOut::BingOnly => messages::is_off_for_bing_only(),
        LeftOut::KeyOffered => messages::key_offered(),
        LeftOut::NoKey => messages::needs_key(),
        LeftOut::MalformedKey => messages::key_is_malformed(),
        LeftOut::NoAddress => messages::needs_address(),
        LeftOut::NoBrowser => messages::needs_browser(),
    };
    Line { tone: if why == LeftOut::MalformedKey { Tone::Bad } else { Tone::Idle }, text }
}

fn of_health(health: &EngineHealth, is_specialist: bool) -> Line {
    let (tone, last) = match (health.last_outcome.zip(health.last_error.as_ref()), health.latency_ms) {
        (Some((outcome, error)), _) => (outcome.into(), Some(messages::last_time(error))),
        _ if health.cooling => (Tone::Doubt, None),
        (None, Some(ms)) => (Tone::Good, Some(messages::answered_in(messages::duration(ms)))),
        (None, None) if is_specialist => (Tone::Idle, Some(messages::only_for_its_site())),
        (None, None) => (Tone::Idle, Some(messages::not_asked_yet())),
    };
    let next = health.cooling.then(|| match health.cooldown_ms {
        0 => messages::checked_with_next_search(),
        ms => messages::asked_last_for(messages::duration(ms.next_multiple_of(1000))),
    });
    Line { tone, text: messages::facts([last, next]) }
}
