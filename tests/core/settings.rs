//! `settings.json` as people really save it, and what is sent while it cannot be read.

use std::rc::Rc;

use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::error::Result;
use sextant::base::fs::{Fs, MemoryFs};

const FILE: &str = "/home/sextant/settings.json";
const NARROW: &str =
    r#"{"version": 1, "search": {"engines": {"tavily": {"enabled": false}}}, "modes": {"default": "off"}}"#;

fn app_with(bytes: impl AsRef<[u8]>) -> App {
    let fs = Rc::new(MemoryFs::default());
    fs.write(FILE, bytes.as_ref()).unwrap();
    App::new(fs, Place { dsh_home: "/home".into(), ..Place::default() })
}

fn get(app: &mut App, path: &str) -> Value {
    app.call("config.get", path.into()).unwrap()
}

fn set(app: &mut App, path: &str, text: &str) -> Result<Value> {
    app.call("config.set", json!({ "path": path, "text": text }))
}

fn send(app: &mut App) -> Result<Value> {
    app.call("network.plan", json!({ "url": "https://engine.example/", "clues": {} }))
}

fn text_of(app: &App) -> String {
    String::from_utf8(app.env.fs.read(FILE).unwrap()).unwrap()
}

fn assert_narrow(bytes: impl AsRef<[u8]>) {
    let mut app = app_with(&bytes);
    let found = [get(&mut app, "search.engines.tavily.enabled"), get(&mut app, "modes.default")];
    assert_eq!(found, [json!(false), json!("off")], "{}", String::from_utf8_lossy(bytes.as_ref()));
}

#[test]
fn reads_comments_trailing_commas_marks_and_other_spellings() {
    assert_narrow(NARROW.replace("}}", ",},}"));
    assert_narrow(format!("\u{FEFF}// 我的设置\r\n{NARROW} /* end */\r\n"));
    assert_narrow(format!("\u{FEFF}{NARROW}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_narrow(NARROW.replace("tavily", "Tavily").replace("modes", "MODES").replace("off", "Off"));
    assert_narrow(r#"{"search.engines.tavily.enabled": "no", "modes.default": "off"}"#);
}

#[test]
fn a_bad_value_takes_its_stricter_meaning() {
    assert_narrow(NARROW.replace("\"off\"", "false").replace("{\"enabled\": false}", "{\"enabled\": \"nope\"}"));
    assert_narrow(NARROW.replace("\"off\"", "\"of\"").replace("{\"enabled\": false}", "false"));
    let mut app = app_with(r#"{"reader": 0, "search": {"maxResults": "many"}}"#);
    assert_eq!([get(&mut app, "reader.enabled"), get(&mut app, "search.maxResults")], [json!(false), json!(10)]);
    let problems: Vec<_> = app.settings.view().problems.into_iter().map(|problem| problem.message.en).collect();
    assert!(problems[0].contains("taken as") && problems[1].contains("whole number"), "{problems:?}");
}

#[test]
fn a_list_keeps_its_good_entries_and_names_the_bad() {
    for list in [json!(["a.example", "not a site", 7, "b.example"]), json!("a.example, not a site，b.example")] {
        let mut app = app_with(json!({ "search": { "blockedSites": list } }).to_string());
        assert_eq!(get(&mut app, "search.blockedSites"), json!(["a.example", "b.example"]));
        assert!(app.settings.view().problems[0].message.en.contains("`not a site` is not a site"));
    }
    let sites: Vec<String> = (0..2010).map(|n| format!("s{n}.example")).collect();
    let mut app = app_with(json!({ "search": { "blockedSites": sites } }).to_string());
    assert_eq!(get(&mut app, "search.blockedSites"), json!(sites[..2000]));
    assert!(app.settings.view().problems[0].message.en.contains("2000 entries"));
}

#[test]
fn an_unreadable_file_sends_nothing_and_is_replaced_only_by_a_reset() {
    let cases: [(&[u8], &str); 6] = [
        (b"{\n\"modes\": {\n\"default\" \"off\"}}", "line 3"),
        (b"", "empty"),
        (b"[]", "object"),
        (b"{\"version\": 2}", "`version` is 2"),
        (b"{\n// \xC9\xE8\xD6\xC3\n}", "line 2"),
        (&[b'['; 100_000], "line 1"),
    ];
    for (bytes, cause) in cases {
        let mut app = app_with(bytes);
        let refusal = send(&mut app).unwrap_err().message;
        assert!(refusal.en.contains(FILE) && refusal.en.contains(cause) && refusal.zh.contains(FILE), "{refusal}");
        assert_eq!(set(&mut app, "search.maxResults", "5").unwrap_err().code, "SETTINGS_UNREADABLE");
        assert_eq!(app.env.fs.read(FILE).unwrap(), bytes);

        let kept = app.call("settings.reset", Value::Null).unwrap();
        assert_eq!(app.env.fs.read(kept.as_str().unwrap()).unwrap(), bytes);
        assert!(send(&mut app).is_ok());
    }
}

#[test]
fn a_running_process_keeps_its_settings_through_a_half_saved_edit() {
    let mut app = app_with(NARROW);
    assert!(send(&mut app).is_ok());
    app.env.fs.write(FILE, b"{\"modes\": ").unwrap();
    assert_eq!(get(&mut app, "modes.default"), "off");
    assert!(send(&mut app).is_ok() && set(&mut app, "modes.default", "auto").is_err());
}

#[test]
fn a_save_keeps_comments_and_what_it_does_not_know() {
    let mut app =
        app_with("{\r\n  // mine\r\n  \"modes\": { \"default\": \"off\" }, // why\r\n  \"later\": 1,\r\n}\r\n");
    set(&mut app, "search.maxResults", "5").unwrap();
    let text = text_of(&app);
    for kept in ["// mine\r\n", "\"modes\": { \"default\": \"off\" }, // why", "\"later\": 1", "\"maxResults\": 5"] {
        assert!(text.contains(kept), "{text}");
    }
}

#[test]
fn a_refusal_is_in_a_users_words() {
    let mut app = app_with("{}");
    let mut why = |path, text| set(&mut app, path, text).unwrap_err().message;
    assert_eq!(why("search.maxResults", "1.5").en, "`search.maxResults`: it must be a whole number, not below zero");
    assert_eq!(why("modes.default", "maybe").zh, "`modes.default`：必须是以下之一：off、auto、always");
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn a_file_cut_or_salted_anywhere_never_widens_a_choice(at in 0..NARROW.len(), salt in "[,:{}\\[\\]\"/ ]?") {
        let damaged = if salt.is_empty() { NARROW[..at].to_string() } else { [&NARROW[..at], &salt, &NARROW[at..]].concat() };
        let mut app = app_with(&damaged);
        // A name that the salt has changed is another setting, which is reported.
        let is_reported = !app.settings.view().problems.is_empty();
        prop_assert!(send(&mut app).is_err() || is_reported || get(&mut app, "modes.default") == "off", "{damaged}");
    }

    #[test]
    fn any_text_is_saved_as_text(store in "\\PC*[a-z]\\PC*") {
        let mut app = app_with("// mine\n{}");
        set(&mut app, "plugins.stores", &json!([store]).to_string()).unwrap();
        prop_assert_eq!(get(&mut app_with(text_of(&app)), "plugins.stores"), json!([store]));
    }
}
