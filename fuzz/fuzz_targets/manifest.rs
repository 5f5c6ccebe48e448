//! `plugin.json` and `mcp.json`: a package is never rejected without a reason.
#![no_main]

use sextant::plugins::{manifest, mcp};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut problems = Vec::new();
    assert!(manifest::parse(bytes, &mut problems).is_some() || !problems.is_empty());
    mcp::parse(bytes, &mut problems);
});
