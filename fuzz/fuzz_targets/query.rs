//! Any text parses or is refused, and every engine can build its request from it.
#![no_main]

use sextant::search::SearchSettings;
use sextant::search::engines::ENGINES;
use sextant::search::keys::{Credential, Keys};
use sextant::search::lineup::Lineup;
use sextant::search::query::Query;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(query) = Query::parse(text) else { return };
    let mut settings = SearchSettings::default();
    settings.engines.entry("searxng".into()).or_default().base_url = Some("http://localhost".into());
    let names = ENGINES.iter().filter_map(|engine| Some(engine.key.as_ref()?.names[0]));
    let keys: Keys =
        names.map(|name| (name.into(), Credential { value: "key".into(), source: "file".into() })).collect();
    let lineup = Lineup { settings: &settings, keys: &keys, browser: Some("chromium") };
    for engine in ENGINES {
        let seat = lineup.seat(engine).unwrap();
        let request = (engine.request)(&seat.ask(&query, 10, 1_773_144_000_000));
        assert_eq!(request.url.origin(), seat.base.origin());
        assert!(request.headers.iter().all(|(_, value)| value.is_ascii() && !value.contains(['\r', '\n'])));
    }
});
