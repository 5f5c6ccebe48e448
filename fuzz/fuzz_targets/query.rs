//! Any text parses or is refused, and every engine can build its request from it.
#![no_main]

use sextant::base::date::day_at;
use sextant::search::engines::{Address, Ask, ENGINES};
use sextant::search::query::Query;

const NOW: u64 = 1_773_144_000_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(query) = &Query::parse_on(text, day_at(NOW)) else { return };
    let base = &Address::parse(text).or(Address::parse("localhost")).unwrap().url;
    for engine in ENGINES {
        let (limit, filters) = (engine.limit, engine.service.filters);
        let ask = Ask { query, base, key: Some("key"), count: 10, limit, filters, session: 0, now: NOW };
        let request = (engine.request)(&ask);
        assert_eq!(request.url.origin(), base.origin());
        assert!(request.headers.iter().all(|(_, value)| value.is_ascii() && !value.contains(['\r', '\n'])));
    }
});
