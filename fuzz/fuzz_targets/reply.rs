//! Every engine's reader, and the decoy check, on the same bytes. The first line doubles as the query.
#![no_main]

use sextant::search::engines::ENGINES;
use sextant::search::parse::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let line = bytes.iter().position(|byte| *byte == b'\n').filter(|at| *at < 80).map_or(0, |at| at + 1);
    let (query, body) = bytes.split_at(line);
    for engine in ENGINES {
        let Ok(reply) = parse(engine.id, &String::from_utf8_lossy(query), body, 1_773_144_000_000) else { return };
        for row in reply.results.iter().map(|row| row.markdown_safe()) {
            assert!(row.url.starts_with("http") && !row.url.contains([' ', '(', ')', '\n']));
            assert!(!row.title.contains(['[', ']', '\n']) && !row.snippet.contains('\n'));
        }
    }
});
