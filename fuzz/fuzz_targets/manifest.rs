//! `plugin.json` and `mcp.json`: no input panics the readers.
#![no_main]

use sextant::plugins::package::{manifest, mcp};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut problems = Vec::new();
    if let Ok(read) = manifest::parse(bytes, &mut problems) {
        assert!(manifest::is_name(&read.name));
    }
    mcp::parse(bytes, &mut problems);
});
