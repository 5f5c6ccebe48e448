//! Detection of questions in prose, on any message.
#![no_main]

libfuzzer_sys::fuzz_target!(|message: &str| {
    assert!(sextant::questions::detect::detect(message).iter().all(|found| !found.question.trim().is_empty()));
});
