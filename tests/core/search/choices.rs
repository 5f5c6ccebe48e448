//! The user's choices of engines, through the calls that the page and the CLI make.

use std::rc::Rc;

use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::fs::{Fs, MemoryFs};

const FILE: &str = "/dsh/sextant/settings.json";
const KEYLESS: [&str; 8] = ["bing", "bing-rss", "keenable", "tavily", "exa", "parallel", "duckduckgo", "so360"];
const ALL_OF_BING: [&str; 3] = ["bing", "bing-rss", "browser"];

struct User {
    app: App,
    fs: Rc<MemoryFs>,
    keys: Value,
}

impl User {
    /// With these `search` sections in the row's config, and in a file that 0.1.0 saved.
    fn with(row: Value, saved: Value) -> Self {
        let fs = Rc::new(MemoryFs::default());
        fs.write("/usr/bin/chromium", b"").unwrap();
        if !saved.is_null() {
            fs.write(FILE, json!({ "version": 1, "revision": 3, "search": saved }).to_string().as_bytes()).unwrap();
        }
        Self::start_on(fs, row)
    }

    /// Starts Sextant, as DSH or the CLI does.
    fn start_on(fs: Rc<MemoryFs>, row: Value) -> Self {
        let place = Place { dsh_home: "/dsh".into(), row_config: json!({ "search": row }), ..Place::default() };
        let mut app = App::new(fs.clone(), place);
        app.env.set_time(crate::search::sim::START);
        app.call("settings.upgrade", Value::Null).unwrap();
        Self { app, fs, keys: json!({}) }
    }

    fn new() -> Self {
        Self::with(Value::Null, Value::Null)
    }

    fn try_call(&mut self, name: &str, input: Value) -> Result<Value, String> {
        self.app.call(name, input).map_err(|error| error.message.en)
    }

    fn call(&mut self, name: &str, input: Value) -> Value {
        self.try_call(name, input).unwrap()
    }

    fn set(&mut self, path: &str, text: &str) {
        self.call("config.set", json!({ "path": format!("search.{path}"), "text": text }));
    }

    fn change(&mut self, input: Value) {
        self.call("engines.change", json!({ "input": input, "keys": self.keys }));
    }

    fn move_engine(&mut self, engine: &str, side: &str, other: &str) {
        self.change(json!({ "kind": "move", "engine": engine, "side": side, "other": other }));
    }

    /// As the shim does it. Returns what went to the store of keys.
    fn access(&mut self, input: Value) -> Result<Value, String> {
        let change = self.try_call("keys.prepare", json!({ "input": input, "keys": self.keys }))?;
        match (change["write"]["name"].as_str(), &change["write"]["value"]) {
            (Some(name), Value::Null) => drop(self.keys.as_object_mut().unwrap().remove(name)),
            (Some(name), value) => self.keys[name] = json!({ "value": value, "source": "file" }),
            _ => {}
        }
        self.call("keys.settle", change["ops"].clone());
        Ok(change["write"].clone())
    }

    fn key(&mut self, engine: &str, value: impl Into<Value>) -> Result<Value, String> {
        self.access(json!({ "key": { "engine": engine, "value": value.into() } }))
    }

    fn state_under(&mut self, serving: &str) -> Value {
        self.call("search.state", json!({ "keys": self.keys, "selection": { "serving": serving, "fetching": null } }))
    }

    fn state(&mut self) -> Value {
        self.state_under("sextant")
    }

    fn engine(&mut self, id: &str) -> Value {
        self.state()["engines"].as_array().unwrap().iter().find(|engine| engine["id"] == id).unwrap().clone()
    }

    /// The engines that the page's preview shows for `query`.
    fn plan(&mut self, query: &str) -> Vec<String> {
        let engines = self.state()["engines"].take();
        let preview = self.call("search.preview", json!({ "query": query, "engines": engines }));
        preview["order"].as_array().unwrap().iter().map(|planned| planned["id"].as_str().unwrap().into()).collect()
    }

    fn saved(&self) -> Value {
        serde_json::from_slice::<Value>(&self.fs.read(FILE).unwrap()).unwrap()["search"].take()
    }

    fn start(&mut self, request: Value, even_if_off: bool) -> Result<Value, String> {
        self.try_call(
            "search.start",
            json!({ "caller": 1, "request": request, "keys": self.keys, "evenIfOff": even_if_off }),
        )
    }

    /// Tests an engine, which replies like this.
    fn test(&mut self, engine: &str, status: u16, body: Value) -> Value {
        let step = self.call("test.start", json!({ "caller": 1, "request": { "engine": engine }, "keys": self.keys }));
        let id = step["requests"][0]["id"].clone();
        self.call("search.head", json!([id, { "status": status, "headers": [] }]));
        self.app.search.feed(id.as_u64().unwrap() as u32, body.to_string().as_bytes());
        self.call("search.end", json!([id, null]));
        self.call("test.result", json!({ "engine": engine }))
    }
}

fn off(engines: &[&str]) -> Value {
    json!({ "engines": engines.iter().map(|id| (id.to_string(), json!({ "enabled": false }))).collect::<Value>() })
}

fn defaults() -> Vec<&'static str> {
    [&KEYLESS[..], &["browser"]].concat()
}

#[test]
fn the_default_order_and_what_a_query_makes_of_it() {
    let user = &mut User::new();
    assert_eq!(user.plan(""), defaults());
    assert_eq!(user.plan("tides after:2026")[..3], ["keenable", "tavily", "bing"]);
    assert_eq!(user.plan("tokio site:github.com")[..2], ["github", "bing"]);
    assert!(!user.plan("tokio site:github.com").contains(&"stackexchange".into()));
}

#[test]
fn bing_only_covers_every_other_engine_and_can_be_undone() {
    let user = &mut User::new();
    user.key("bocha", "bocha-key").unwrap();
    user.set("bingOnly", "on");
    assert_eq!(user.plan("tokio site:github.com"), ALL_OF_BING);
    assert_eq!(user.state()["audience"]["en"], "Sextant may send them to Bing.");
    user.set("bingOnly", "off");
    assert_eq!(user.plan("")[..2], ["bocha", "bing"]);
}

#[test]
fn a_bad_value_for_bing_only_means_on() {
    assert_eq!(User::with(Value::Null, json!({ "bingOnly": "please" })).plan(""), ALL_OF_BING);
}

#[test]
fn only_a_test_or_the_cli_may_ask_an_engine_that_is_off() {
    for (path, value) in [("bingOnly", "true"), ("engines.tavily.enabled", "false")] {
        let user = &mut User::new();
        user.set(path, value);
        let request = json!({ "query": "tides", "engine": "tavily" });
        assert!(user.start(request.clone(), false).unwrap_err().contains(path));
        assert!(user.start(request, true).unwrap()["requests"][0]["url"].as_str().unwrap().contains("tavily"));
    }
    let user = &mut User::new();
    user.set("engines.browser.enabled", "false");
    assert!(user.start(json!({ "query": "tides", "route": "browser" }), false).is_err());
}

#[test]
fn nothing_is_sent_while_the_settings_cannot_be_read() {
    let user = &mut User::new();
    user.fs.write(FILE, b"{ \"search\": ").unwrap();
    assert!(user.start(json!({ "query": "tides", "engine": "bing" }), true).unwrap_err().contains("settings.json"));
    assert!(user.try_call("test.start", json!({ "caller": 1, "request": { "engine": "bing" }, "keys": {} })).is_err());
    assert!(user.key("bocha", "bocha-key").is_err() && user.keys == json!({}));
    assert_eq!(user.state()["audience"]["en"], "Sextant sends them to nobody.");
}

#[test]
fn the_switches_of_the_old_bing_only_button_become_the_setting() {
    let four = ["tavily", "exa", "duckduckgo", "so360"];
    let eleven = [&four[..], &["yuanbao", "doubao", "bocha", "brave", "serper", "perplexity", "searxng"]].concat();
    for switches in [&four[..], &eleven] {
        let user = &mut User::with(Value::Null, off(switches));
        assert_eq!(user.state()["settings"]["search"]["bingOnly"], true);
        assert_eq!(user.plan("tokio site:github.com"), ALL_OF_BING);
        assert_eq!(user.saved()["engines"]["tavily"]["enabled"], false);
        user.change(json!({ "kind": "bingOnly", "on": false }));
        assert_eq!(user.plan(""), ALL_OF_BING);
        user.change(json!({ "kind": "reset" }));
        assert_eq!(user.plan(""), defaults());
    }
    let user = &mut User::with(json!({ "engines": { "bocha": { "enabled": true } } }), off(&four));
    user.keys = json!({ "BOCHA_API_KEY": { "value": "bocha-key", "source": "env" } });
    assert_eq!(user.plan(""), [&["bocha"][..], &ALL_OF_BING].concat());
}

/// A home with these files, under its folder.
fn home(files: &[(&str, Value)]) -> Rc<MemoryFs> {
    let fs = User::new().fs;
    fs.remove("/dsh").unwrap();
    files.iter().for_each(|(name, value)| fs.write(&format!("/dsh/{name}"), value.to_string().as_bytes()).unwrap());
    fs
}

#[test]
fn a_home_that_was_narrowed_stays_so_until_a_reset() {
    let without_exa = ["bing", "bing-rss", "tavily", "duckduckgo", "so360", "browser"];
    let used = || ("sextant/modes.json", json!({ "version": 1, "sessions": [] }));
    let patch = json!([{ "id": "sextant", "config": { "search": off(&["exa"]) } }]);
    for (files, row) in [
        (vec![("sextant/settings.json", json!({ "revision": 3, "search": off(&["exa"]) }))], Value::Null),
        (vec![("sextant/settings.json", json!({ "revision": 3, "savedBy": "0.2.1" }))], off(&["exa"])),
        (vec![used()], json!({ "Engines": { "Exa": { "Enabled": "No" } } })),
    ] {
        let user = &mut User::start_on(home(&files), row.clone());
        assert_eq!(user.plan("tokio site:github.com"), without_exa);
        assert_eq!(user.saved()["engines"]["keenable"]["enabled"], false);
        user.change(json!({ "kind": "reset" }));
        let later = User::start_on(user.fs.clone(), row.clone()).plan("");
        assert_eq!(later.len(), defaults().len() - usize::from(!row.is_null()));
    }
    let other_profile = User::start_on(home(&[used(), ("profiles/desktop/cordis.patch.yml", patch)]), Value::Null);
    assert_eq!(User::start_on(other_profile.fs, off(&["exa"])).plan(""), without_exa);
}

#[test]
fn a_config_means_what_it_says_in_a_new_home_and_after_the_upgrade() {
    let used = User::start_on(home(&[("sextant/modes.json", json!({}))]), Value::Null).fs;
    for fs in [home(&[]), used] {
        for _ in 0..2 {
            assert_eq!(User::start_on(fs.clone(), off(&["tavily"])).plan("").len(), defaults().len() - 1);
        }
        assert!(fs.read(FILE).is_err());
    }
    let saved_by_0_2 = json!({ "revision": 3, "savedBy": "0.2.1", "search": off(&["tavily"]) });
    let user = &mut User::start_on(home(&[("sextant/settings.json", saved_by_0_2)]), Value::Null);
    assert_eq!(user.plan("").len(), defaults().len() - 1);
}

#[test]
fn the_cli_marks_a_new_home_only_once_it_has_saved_something_there() {
    let fs = home(&[]);
    let mut cli = App::new(fs.clone(), Place { dsh_home: "/dsh".into(), ..Place::default() });
    cli.call("settings.upgradeIfUsed", Value::Null).unwrap();
    assert!(fs.stat("/dsh/sextant").unwrap().is_none());
    fs.write("/dsh/sextant/plugins.json", b"{}").unwrap();
    cli.call("settings.upgradeIfUsed", Value::Null).unwrap();
    assert_eq!(User::start_on(fs, off(&["tavily"])).plan("").len(), defaults().len() - 1);
}

#[test]
fn the_upgrade_waits_for_a_damaged_file_to_be_mended() {
    let user = &mut User::start_on(home(&[("sextant/settings.json", json!("damaged"))]), off(&["exa"]));
    assert_eq!(user.fs.read(FILE).unwrap(), b"\"damaged\"");
    user.fs.write(FILE, b"{}").unwrap();
    assert!(!user.plan("").contains(&"keenable".into()));
}

#[test]
fn the_reader_starts_no_browser_for_a_user_who_had_switched_it_off() {
    let renders = |search: Value, reader: Value| {
        let saved = json!({ "revision": 1, "savedBy": "0.2.1", "search": search, "reader": reader });
        User::start_on(home(&[("sextant/settings.json", saved)]), Value::Null)
            .call("config.get", "reader.render".into())
    };
    assert_eq!(renders(off(&["browser"]), json!({})), false);
    assert_eq!(renders(off(&["browser"]), json!({ "render": true })), true);
    assert_eq!(renders(off(&["exa"]), json!({})), true);
}

#[test]
fn bing_only_changes_no_other_switch() {
    let user = &mut User::new();
    user.set("engines.bing.enabled", "false");
    for on in [true, false] {
        user.change(json!({ "kind": "bingOnly", "on": on }));
        assert_eq!(user.plan("")[0], "bing-rss");
    }
}

#[test]
fn an_engine_that_was_just_switched_on_lands_where_it_is_dropped_and_stays_there() {
    let user = &mut User::new();
    user.keys = json!({ "DEEPSEEK_API_KEY": { "value": "model-key", "source": "file" } });
    user.set("engines.deepseek.enabled", "true");
    user.move_engine("deepseek", "before", "browser");
    assert_eq!(user.plan("")[8], "deepseek");
    assert_eq!(user.saved()["moves"].as_array().unwrap().len(), 1);
    user.set("engines.deepseek.enabled", "false");
    user.move_engine("exa", "before", "tavily");
    user.set("engines.deepseek.enabled", "true");
    assert_eq!(user.plan("")[8], "deepseek");
    let partial = json!({ "input": { "kind": "order", "engines": ["bing"] }, "keys": user.keys });
    assert!(user.try_call("engines.change", partial).unwrap_err().contains("deepseek"));
}

#[test]
fn the_users_own_instance_keeps_its_place_under_a_date_filter() {
    let user = &mut User::new();
    user.set("engines.searxng.baseUrl", "https://searx.example");
    assert_eq!(user.plan("tides after:2026")[..3], ["searxng", "keenable", "tavily"]);
}

#[test]
fn a_github_token_is_sent_only_with_consent_and_is_never_called_billed() {
    let user = &mut User::new();
    user.keys = json!({ "GITHUB_TOKEN": { "value": "exported-token", "source": "env" } });
    assert_eq!(user.engine("github")["key"]["inUse"], false);
    user.key("github", "saved-token").unwrap();
    let step = user.start(json!({ "query": "tokio site:github.com" }), false).unwrap();
    assert!(step["requests"][0]["headers"].to_string().contains("Bearer saved-token"));
    assert!(!user.engine("github")["about"]["en"].as_str().unwrap().contains("billed"));
}

#[test]
fn a_switch_that_is_flipped_today_is_only_that() {
    let user = &mut User::with(Value::Null, off(&["brave"]));
    user.set("engines.exa.enabled", "false");
    assert_eq!(user.plan("").len(), defaults().len() - 1);
}

#[test]
fn only_what_was_moved_is_stored_and_a_later_key_still_goes_first() {
    let user = &mut User::new();
    for other in ["parallel", "exa", "tavily"] {
        user.move_engine("duckduckgo", "before", other);
    }
    assert_eq!(user.saved(), json!({ "moves": [{ "engine": "duckduckgo", "side": "before", "other": "tavily" }] }));
    user.key("bocha", "bocha-key").unwrap();
    assert_eq!(user.plan("")[..6], ["bocha", "bing", "bing-rss", "keenable", "duckduckgo", "tavily"]);
    user.move_engine("duckduckgo", "after", "parallel");
    assert_eq!(user.state()["customised"], false);
}

#[test]
fn a_reset_restores_the_default_engines_and_keeps_the_keys_and_bing_only() {
    let user = &mut User::with(Value::Null, json!({ "order": ["so360"], "engines": { "exa": { "enabled": false } } }));
    user.key("bocha", "bocha-key").unwrap();
    user.move_engine("bing", "after", "tavily");
    user.change(json!({ "kind": "bingOnly", "on": true }));
    assert_eq!(user.state()["customised"], true);
    user.change(json!({ "kind": "reset" }));
    assert_eq!(user.plan(""), ALL_OF_BING);
    assert_eq!(user.state()["customised"], false);
    user.change(json!({ "kind": "bingOnly", "on": false }));
    assert_eq!(user.plan(""), [vec!["bocha"], defaults()].concat());
}

#[test]
fn remove_unsets_the_name_that_the_key_is_stored_under() {
    let user = &mut User::new();
    user.keys = json!({ "BOCHA_SEARCH_API_KEY": { "value": "bocha-key", "source": "file" } });
    assert_eq!(user.key("bocha", Value::Null).unwrap(), json!({ "name": "BOCHA_SEARCH_API_KEY", "value": null }));
    assert_eq!(user.engine("bocha")["leftOut"], "noKey");
}

#[test]
fn a_key_that_is_not_ours_is_neither_saved_nor_removed() {
    let user = &mut User::new();
    user.keys = json!({
        "DEEPSEEK_API_KEY": { "value": "model-key", "source": "file" },
        "SERPER_API_KEY": { "value": "exported", "source": "env", "readOnly": true },
    });
    for engine in ["deepseek", "serper"] {
        assert!(user.key(engine, "another").is_err() && user.key(engine, Value::Null).is_err());
        let status = user.engine(engine);
        assert!(status["leftOut"] == "keyOffered" && status["key"]["canRemove"] == false);
        assert!(status["key"]["cannotSave"].is_object());
    }
    assert!(user.key("bocha", "two words").is_err() && user.key("bing", "key").is_err());
}

#[test]
fn a_login_pasted_with_an_address_becomes_a_key_and_stays_with_that_server() {
    let user = &mut User::new();
    let mut paste = |address: &str| user.access(json!({ "address": { "engine": "searxng", "address": address } }));
    let write = paste(" https://li:p%40ss,word@searx.example/search?q=<query> ").unwrap();
    assert_eq!(write, json!({ "name": "SEARXNG_LOGIN", "value": "li:p@ss,word" }));
    assert_eq!(paste("https://searx.example/v2").unwrap(), Value::Null);
    assert!(paste("not an address").is_err());
    assert!(!user.saved().to_string().contains("word") && user.plan("")[0] == "searxng");
    assert_eq!(
        user.call("online.engines", json!({ "input": {}, "keys": user.keys }))[0],
        "searxng",
        "a login is not billed"
    );
    let moved = user.access(json!({ "address": { "engine": "searxng", "address": "https://other.example" } }));
    assert_eq!(moved.unwrap(), json!({ "name": "SEARXNG_LOGIN", "value": null }));
}

#[test]
fn a_test_says_whether_the_key_was_used_and_goes_when_the_key_changes() {
    let (user, rows) =
        (&mut User::new(), json!({ "results": [{ "title": "Open source", "url": "https://a.example/" }] }));
    assert_eq!(user.test("tavily", 200, rows.clone())["key"], "missing");
    user.keys = json!({ "TAVILY_API_KEY": { "value": "from-the-environment", "source": "env" } });
    assert_eq!(user.test("tavily", 200, rows.clone())["summary"]["text"]["en"], "1 result · 0 ms · without your key");
    user.key("tavily", "saved-key").unwrap();
    assert_eq!(user.engine("tavily")["test"], Value::Null);
    assert_eq!(user.test("tavily", 200, rows)["key"], "used");
    assert_eq!(user.engine("tavily")["test"]["summary"]["tone"], "good");
}

#[test]
fn an_engine_that_has_just_failed_is_not_counted_as_ready() {
    let user = &mut User::new();
    assert_eq!(user.state()["readiness"]["text"]["en"], "9 engines ready");
    user.test("tavily", 500, json!({}));
    assert_eq!(user.state()["readiness"]["text"]["en"], "8 engines ready, 1 failing");
}

#[test]
fn who_sees_the_queries_names_every_service_and_the_provider_that_really_serves() {
    let user = &mut User::new();
    let ours = user.state()["audience"]["en"].to_string();
    assert!(["Keenable", "Parallel", "GitHub", "Stack Exchange"].iter().all(|name| ours.contains(name)), "{ours}");
    let theirs = user.state_under("deepseek-official")["audience"]["en"].to_string();
    assert!(theirs.contains("go to deepseek-official, not through Sextant") && theirs.contains("panel"), "{theirs}");
}

#[test]
fn the_online_report_bills_only_on_request_and_quotes_nothing_private() {
    let user = &mut User::new();
    user.key("serper", "serper-key").unwrap();
    user.set("engines.tavily.baseUrl", "https://gateway.corp.example/secret-path");
    let tried =
        |user: &mut User, input| user.call("online.engines", json!({ "input": input, "keys": user.keys })).to_string();
    assert!(!tried(user, json!({})).contains("serper") && tried(user, json!({ "billed": true })).contains("serper"));

    user.test("tavily", 500, json!({ "detail": { "error": "account li@corp.example is closed" } }));
    let message = json!({ "code": "store.read_only", "args": {}, "en": "/home/li is read-only", "zh": "/home/li" });
    let findings = json!([{ "area": "state", "level": "error", "message": message, "fix": null }]);
    let report = user
        .call("online.report", json!({ "input": { "tested": ["tavily"], "findings": findings }, "keys": user.keys }));
    let text = report["text"]["en"].as_str().unwrap();
    assert!(
        text.contains("tavily: the service failed · 500") && text.contains("serper: billed, so not tried"),
        "{text}"
    );
    assert!(text.contains("state") && report["works"] == false);
    assert!(["corp.example", "serper-key", "/home/li"].iter().all(|private| !report.to_string().contains(private)));
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn any_run_of_moves_gives_the_list_that_the_user_made(moves in prop::collection::vec((0..9usize, 0..9usize), 1..12)) {
        let (mut user, mut list) = (User::new(), defaults());
        for (from, to) in moves {
            user.move_engine(list[from], if to < from { "before" } else { "after" }, list[to]);
            let engine = list.remove(from);
            list.insert(to, engine);
        }
        prop_assert_eq!(user.plan(""), list);
    }

    #[test]
    fn the_list_that_is_shown_is_the_one_saved(lists in prop::collection::vec(Just(defaults()).prop_shuffle(), 1..4)) {
        let mut user = User::new();
        for list in lists {
            user.change(json!({ "kind": "order", "engines": ([&list[..], &["brave", "github"]].concat()) }));
            prop_assert_eq!(user.plan(""), list);
        }
    }
}
