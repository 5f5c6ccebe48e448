//! `SKILL.md`, read strictly and leniently: only a name that DSH accepts gets through.
#![no_main]

use sextant::plugins::package::skill;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for skill in [skill::parse(bytes, "sample"), skill::parse_leniently(bytes, "样例")].into_iter().flatten() {
        let is_word =
            |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
        assert!(skill.name.split('-').all(is_word) && !skill.description.is_empty());
    }
});
