//! What `doctor` and the `probe` route find about search. No request is sent.

use super::Search;
use super::SearchSettings;
use super::browser::VARIABLES;
use super::engines;
use super::keys::KeySource;
use super::lineup::LeftOut;
use super::status::{EngineStatus, SearchStatus, Surroundings, state};
use super::takeover::PROVIDER;
use crate::base::finding::Finding;

fn engine_finding(search: &SearchSettings, status: &EngineStatus) -> Option<Finding> {
    let (id, name) = (status.id, status.name);
    let offer = |field: &str| {
        let key = status.key.as_ref().filter(|key| key.source != KeySource::Missing && !key.in_use)?;
        let how = format!("`dsh-sextant config set search.engines.{id}.{field} true`");
        Some(Finding::ok(
            "engines",
            format!("{} was found and is not used; to be billed by {name}, run {how}.", key.name),
        ))
    };
    match status.left_out {
        Some(LeftOut::KeyOffered) => offer("enabled"),
        Some(LeftOut::SwitchedOff | LeftOut::NoBrowser) => None,
        Some(why) => search.engine(id).enabled.filter(|on| *on).and_then(|_| {
            let why = why.explain(engines::find(id).ok()?, search);
            Some(Finding::warning(
                "engines",
                format!("{name} is switched on but left out."),
                format!("Note that {why}."),
            ))
        }),
        None => match &status.health.last_error {
            Some(error) if status.health.cooling => Some(Finding::warning(
                "engines",
                format!("{name} is at the back of the chain: {error}."),
                "It is tried again by itself; its test button asks it now.",
            )),
            _ => offer("useKey"),
        },
    }
}

fn proxy_finding(app: &Search) -> Finding {
    let Some(name) = ["HTTPS_PROXY", "ALL_PROXY"].into_iter().find(|name| app.env.place.var(name).is_some()) else {
        return Finding::ok("network", "No proxy is set, so requests go out directly.");
    };
    if app.env.place.var(name).is_some_and(|url| url.starts_with("socks")) {
        Finding::warning(
            "network",
            format!("{name} is a SOCKS proxy, which Node does not use."),
            "Set HTTPS_PROXY to the proxy's HTTP port.",
        )
    } else if app.env.place.var("NODE_USE_ENV_PROXY") == Some("1") {
        Finding::ok("network", format!("Requests follow {name}."))
    } else {
        let message = format!("{name} is set. DSH 0.2 follows it; DSH 0.1 and this CLI go out directly.");
        Finding::warning("network", message, "For those, also set NODE_USE_ENV_PROXY=1 (Node 22.21 or later).")
    }
}

fn findings(app: &Search, state: &SearchStatus, running: bool) -> Vec<Finding> {
    let search = &app.settings.get();
    let chain: Vec<&str> =
        state.engines.iter().filter(|engine| engine.left_out.is_none()).map(|engine| engine.id).collect();
    let mut findings = vec![match &chain[..] {
        _ if !search.enabled => Finding::ok("search", "Search is switched off."),
        [] => Finding::error(
            "search",
            "No engine is enabled.",
            "Run `dsh-sextant config set search.engines.bing.enabled true`.",
        ),
        _ => Finding::ok("search", format!("The chain is {}.", chain.join(" → "))),
    }];
    let server = state.serving.as_deref().unwrap_or("the provider that DSH picks");
    findings.extend(running.then(|| {
        let message = format!("web_search is served by {server}.");
        if server != PROVIDER && search.enabled && search.takeover {
            Finding::warning("search", message, "To use Sextant, switch on Default search in its settings.")
        } else {
            Finding::ok("search", message)
        }
    }));
    findings.extend(state.engines.iter().filter_map(|engine| engine_finding(search, engine)));
    findings.push(match (&state.browser, VARIABLES.iter().find(|name| app.env.place.var(name).is_some())) {
        (Some(path), _) => Finding::ok("browser", format!("Found {path}.")),
        (None, Some(name)) => {
            Finding::warning("browser", format!("{name} does not name a file."), "Correct or unset it.")
        }
        (None, None) => Finding::ok("browser", "No Chrome, Edge or Chromium was found. Search works without one."),
    });
    findings.push(proxy_finding(app));
    findings
}

impl Search {
    pub fn findings(&mut self, surroundings: &Surroundings) -> Vec<Finding> {
        self.searcher.browser(&self.env.place, &*self.env.fs, true);
        let state = state(self, surroundings);
        findings(self, &state, surroundings.selection.is_some())
    }
}
