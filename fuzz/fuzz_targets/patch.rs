//! The patch editor: whatever the file and the package's text, the user's rows come through unchanged.
#![no_main]

use serde_json::json;
use sextant::base::patch;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(before) = patch::read(file) else { return };
    let rows = [json!({ "id": "sextant-mcp-sample", "config": { "command": String::from_utf8_lossy(file) } })];
    let Ok(written) = patch::with_rows(file, &rows) else { return };
    assert_eq!(patch::read(&written).unwrap().theirs, before.theirs);
    assert_eq!(patch::with_rows(&written, &rows).unwrap(), written);
    let cleared = patch::with_rows(&written, &[]).unwrap();
    assert_eq!(patch::read(&cleared).unwrap().theirs, before.theirs);
});
