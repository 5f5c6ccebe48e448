//! Search's lines in `doctor`. No request is sent.

use super::SearchStatus;
use super::engine::EngineStatus;
use crate::base::env::Place;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::search::browser::VARIABLES;
use crate::search::endpoint::LeftOut;
use crate::search::messages;
use crate::search::settings::SearchSettings;
use crate::search::takeover::PROVIDER;

fn chain(status: &SearchStatus, settings: &SearchSettings) -> Finding {
    let asked = status.engines.iter().filter(|engine| engine.plan.left_out.is_none() && !engine.specialist);
    match &asked.map(|engine| &*engine.plan.id).collect::<Vec<_>>()[..] {
        _ if !settings.enabled => Finding::ok("search", messages::search_is_off()),
        [] => Finding::error("search", messages::chain_is_empty(), messages::switch_bing_on()),
        ids => Finding::ok("search", messages::chain_is(ids.join(" → "))),
    }
}

fn provider(status: &SearchStatus, settings: &SearchSettings) -> Finding {
    let message =
        messages::served_by(status.serving.as_ref().map_or_else(messages::provider_of_dsh, Message::verbatim));
    if status.serving.as_deref() != Some(PROVIDER) && settings.enabled && settings.takeover {
        Finding::warning("search", message, messages::switch_takeover_on())
    } else {
        Finding::ok("search", message)
    }
}

fn engine(status: &EngineStatus, settings: &SearchSettings) -> Option<Finding> {
    let (id, name, key) = (&status.plan.id, &status.name, status.key.as_ref());
    let offer = |field: &str| {
        let (key, setting) = (key?, format!("search.engines.{id}.{field}"));
        let said = match key.kind.is_billed() {
            true => messages::key_not_used(&key.name, name, setting),
            false => messages::free_key_not_used(&key.name, name, setting),
        };
        Some(Finding::ok("engines", said))
    };
    match (status.plan.left_out, &status.health.last_error) {
        (Some(LeftOut::KeyOffered), _) => offer("enabled"),
        (Some(LeftOut::SwitchedOff | LeftOut::BingOnly | LeftOut::NoBrowser), _) => None,
        (Some(_), _) => (settings.engine(id).enabled == Some(true))
            .then(|| Finding::warning("engines", messages::on_but_left_out(name), messages::note_that(&status.about))),
        (None, Some(error)) if status.health.cooling => {
            Some(Finding::warning("engines", messages::at_the_back(name, error), messages::recovers_by_itself()))
        }
        (None, _) => key.filter(|key| key.is_choice && !key.in_use).and_then(|_| offer("useKey")),
    }
}

fn browser(status: &SearchStatus, place: &Place) -> Finding {
    match (&status.browser, VARIABLES.iter().find(|name| place.var(name).is_some())) {
        (Some(path), _) => Finding::ok("browser", messages::browser_found(path)),
        (None, Some(name)) => {
            Finding::warning("browser", messages::browser_not_there(name), messages::correct_or_unset())
        }
        (None, None) => Finding::ok("browser", messages::no_browser()),
    }
}

/// Who serves `web_search` is known only to a running host.
pub fn all(status: &SearchStatus, settings: &SearchSettings, place: &Place, has_host: bool) -> Vec<Finding> {
    let mut findings = vec![chain(status, settings)];
    let failure = |why: &Message| Finding::error("search", why.clone(), messages::update_for_takeover());
    findings.extend(status.takeover_failures.iter().map(failure));
    findings.extend((has_host && status.takeover_failures.is_empty()).then(|| provider(status, settings)));
    findings.extend(status.engines.iter().filter_map(|status| engine(status, settings)));
    findings.push(browser(status, place));
    findings
}
