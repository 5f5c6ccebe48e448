//! `SKILL.md`: only a name that DSH accepts gets through.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((skill, _)) = sextant::plugins::skill::parse(bytes, "sample") {
        assert!(
            skill
                .name
                .split('-')
                .all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit()))
        );
    }
});
