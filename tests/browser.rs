//! The core as wasm in a real browser: `wasm-pack test --headless --chrome --test browser`.
#![cfg(target_arch = "wasm32")]

use js_sys::JSON;
use serde_json::{Value, json};
use sextant::wasm::{Core, upload};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NOW: f64 = 1_773_144_000_000.0;
const PAGE: &[u8] = include_bytes!("fixtures/replies/bing.html");

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn rust(value: JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value).unwrap())).unwrap()
}

/// On a disk with no files. With none at all, the settings would be unknown and nothing would be sent.
fn core() -> Core {
    let empty_disk = js_sys::eval("new Proxy({}, { get: () => () => { throw { code: 'ENOENT' } } })").unwrap();
    Core::new(js(json!({})), Some(empty_disk.unchecked_into())).unwrap()
}

#[wasm_bindgen_test]
fn parses_a_saved_page() {
    let reply = rust(core().parse("bing", "tide tables", PAGE, NOW).unwrap());
    assert_eq!((&reply["outcome"], &reply["results"][1]["title"]), (&json!("results"), &json!("潮汐表")));
}

#[wasm_bindgen_test]
fn runs_a_search_from_start_to_answer() {
    let mut core = core();
    let start = json!({ "caller": 1, "request": { "query": "tide tables" }, "keys": {}, "evenIfOff": false });
    let mut call = |name, input| rust(core.call(name, js(input), NOW).unwrap());
    let home = call("search.start", start)["requests"][0]["id"].clone();
    let search = call("search.head", json!([home, { "status": 200, "headers": [] }]))["requests"][0]["id"].clone();
    call("search.head", json!([search, { "status": 200, "headers": [] }]));
    let step = rust(core.feed(search.as_u64().unwrap() as u32, PAGE, NOW).unwrap());
    assert_eq!(step["answers"][0][1]["sources"][0]["url"], "https://tides.example/a?x=1&y=2");
}

#[wasm_bindgen_test]
fn previews_a_query_and_checks_settings() {
    let mut core = core();
    let state = rust(core.call("search.state", js(json!({ "keys": {} })), NOW).unwrap());
    let preview =
        core.call("search.preview", js(json!({ "query": "x SITE：Docs.rs", "engines": state["engines"] })), NOW);
    assert_eq!(rust(preview.unwrap())["query"]["sites"], json!(["docs.rs"]));
    let draft = json!({ "settings": {}, "ops": [{ "path": "search.maxResults", "value": 0 }] });
    assert_eq!(core.call("settings.check", js(draft), NOW).unwrap_err().status, 400);
}

#[wasm_bindgen_test]
async fn an_upload_stops_at_the_first_piece_that_is_refused() {
    let (headers, bytes) = (web_sys::Headers::new().unwrap(), js_sys::Uint8Array::new_with_length(3 << 20));
    let reply = upload("nowhere".into(), headers, "file".into(), bytes, None).await.unwrap();
    assert_eq!(reply.status(), 404);
}
