//! Other agents' server entries, the keys that servers take, and why a server failed.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::{Home, Process, each, node};

const KIT: &str = "agent-plugins/kit";

/// A running DSH with its credential store.
struct Host {
    home: Home,
    process: Process,
    store: HashMap<String, Value>,
}

impl Host {
    fn with(manifest: Value, entry: Value) -> Self {
        let home = Home::new();
        home.write(&format!("{KIT}/.claude-plugin/plugin.json"), manifest);
        home.write(&format!("{KIT}/.mcp.json"), json!({ "it": entry }));
        home.write(&format!("{KIT}/bin/run"), "");
        Self::of(home)
    }

    fn of(home: Home) -> Self {
        let mut process = home.cli();
        process.approve_all();
        Self { home, process, store: HashMap::new() }
    }

    fn key(&mut self, mut change: Value) -> Result<(), String> {
        change.as_object_mut().unwrap().entry("package").or_insert("kit".into());
        let mut write = self.process.attempt("key", change).map_err(|error| error.message.code)?;
        self.store.insert(write["name"].as_str().unwrap().into(), write["value"].take());
        self.store.retain(|_, value| !value.is_null());
        Ok(())
    }

    /// With the package's folder written ROOT and its data folder DATA.
    fn config(&mut self) -> Value {
        self.process.call("useKeys", json!(self.store));
        let data = self.process.call("show", "kit".into())["dataFolder"].as_str().unwrap().to_string();
        let config = self.process.children("web")["kit__it"].to_string();
        serde_json::from_str(&config.replace(&self.home.at(KIT), "ROOT").replace(&data, "DATA")).unwrap()
    }

    fn health(&mut self) -> Value {
        self.process.call("list", Value::Null)["health"]["kit__it"].take()
    }
}

fn config_of(entry: Value) -> Value {
    Host::with(json!({}), entry).config()
}

#[test]
fn a_vendors_entry_becomes_a_standard_one() {
    let config = config_of(json!({
        "command": "${CLAUDE_PLUGIN_ROOT}/bin/run",
        "args": ["${CURSOR_PLUGIN_ROOT:-.}/a", 8080, "${LEVEL:-${CLAUDE_PLUGIN_DATA}/log}", "$HOME"],
        "env": { "DEBUG": true },
        "note": "ignored",
    }));
    assert_eq!(
        [&config["command"], &config["cwd"], &config["env"]["CLAUDE_PLUGIN_ROOT"]],
        ["ROOT/bin/run", "DATA", "ROOT"]
    );
    assert_eq!(
        (&config["args"], &config["env"]["DEBUG"]),
        (&json!(["ROOT/a", "8080", "DATA/log", "$HOME"]), &json!("true"))
    );
    assert_eq!(config_of(json!({ "command": "node", "args": ["bin/run"] }))["cwd"], "ROOT");
    assert_eq!(config_of(json!({ "command": "node", "cwd": "bin" }))["cwd"], "ROOT/bin");
    assert_eq!(config_of(json!({ "command": "npx -y pkg", "args": ["a"] }))["args"], json!(["-y", "pkg", "a"]));
    let remote = config_of(
        json!({ "type": "http", "url": "https://a.example", "headers": { "Authorization": "Bearer ${KEY:-}" } }),
    );
    assert_eq!((&remote["transport"], &remote["headers"]), (&json!("streamable-http"), &json!({})));
}

#[test]
fn a_vendors_entry_keeps_to_the_same_paths_and_transports() {
    for (entry, field) in [
        (json!({ "command": "${CLAUDE_PLUGIN_ROOT}/../other" }), ".command"),
        (json!({ "command": "../other" }), ".command"),
        (json!({ "command": "${CLAUDE_PLUGIN_DATA}/../other" }), ".command"),
        (json!({ "command": "a", "cwd": ".." }), ".cwd"),
        (json!({ "command": "a", "env": { "__jsExpr": "1" } }), ".env.__jsExpr"),
        (json!({ "command": "a", "env": [], "env_vars": ["A"] }), ".env"),
        (json!({ "url": "http://a.example" }), ".url"),
        (json!({ "type": "ws", "url": "https://a.example" }), ".type"),
        (json!({ "command": "a", "disabled": true }), ""),
        (json!("a"), ""),
    ] {
        assert_eq!(Host::with(json!({}), entry).home.outcome(KIT), format!("; skipped .mcp.json mcpServers.it{field}"));
    }
}

#[test]
fn a_server_waits_for_its_variables_and_the_environment_is_only_offered() {
    let manifest = json!({ "userConfig": { "team": { "default": "core" }, "token": { "required": true } } });
    let env = json!({ "A": "${user_config.token}", "B": "${env:FROM_SHELL}", "C": "${user_config.team}" });
    let mut host = Host::with(manifest, json!({ "command": "node", "env": env }));
    assert_eq!((host.config(), &host.health()["error"]["args"]["names"]), (Value::Null, &json!("FROM_SHELL, token")));
    let keys = host.process.packages()[0]["servers"][0]["keys"].take();
    assert_eq!(
        keys[0],
        json!({ "name": "FROM_SHELL", "added": false, "required": true, "saved": false, "offered": true })
    );

    host.key(json!({ "name": "token", "value": " ${PLUGIN_ROOT}-s3cret\n" })).unwrap();
    host.key(json!({ "name": "FROM_SHELL", "fromEnvironment": true })).unwrap();
    let env = host.config()["env"].take();
    assert_eq!([&env["A"], &env["B"], &env["C"]], ["${PLUGIN_ROOT}-s3cret", "of-the-shell", "core"]);
    assert!(
        !(host.home.read("sextant/plugins.json") + &host.process.call("list", Value::Null).to_string())
            .contains("s3cret")
    );

    host.store.clear();
    assert_eq!((host.config(), &host.health()["state"]), (Value::Null, &json!("waiting")));
}

#[test]
fn a_value_cannot_make_a_request_that_the_rules_forbid() {
    let mut host = Host::with(json!({}), json!({ "url": "${BASE}/mcp", "bearer_token_env_var": "PAT" }));
    assert_eq!(host.key(json!({ "name": "PAT", "value": "a\r\nX: b" })).unwrap_err(), "plugins.bad_key_value");
    assert_eq!(host.key(json!({ "name": "OTHER", "value": "a" })).unwrap_err(), "plugins.variable_not_named");
    assert!(host.key(json!({ "server": "it", "name": "Host", "value": "a" })).is_err());
    host.key(json!({ "name": "PAT", "value": "pat" })).unwrap();
    host.key(json!({ "name": "BASE", "value": "http://a.example" })).unwrap();
    assert_eq!((host.config(), &host.health()["state"]), (Value::Null, &json!("failed")));
    host.key(json!({ "name": "BASE", "value": "https://a.example" })).unwrap();
    assert_eq!(host.config()["headers"], json!({ "Authorization": "Bearer pat" }));
    host.key(json!({ "server": "it", "name": "authorization", "value": "Token mine" })).unwrap();
    assert_eq!(host.config()["headers"], json!({ "authorization": "Token mine" }));
}

#[test]
fn a_key_is_for_one_package_and_keeps_its_server_out_of_the_managed_patch() {
    let home = Home::new();
    home.write("sextant/settings.json", json!({ "plugins": { "managedPatch": home.at("cordis.patch.yml") } }));
    for folder in ["source/kit", "elsewhere/kit", "agent-plugins/other"] {
        home.package(folder, &[], json!({ "it": node() }));
    }
    home.cli().install(&home.at("source/kit")).unwrap();
    let mut host = Host::of(home);
    assert_eq!(host.config(), Value::Null);
    host.key(json!({ "server": "it", "name": "API_KEY", "value": "s3cret" })).unwrap();
    assert_eq!(host.config()["env"]["API_KEY"], "s3cret");
    let patch = host.home.read("cordis.patch.yml");
    assert!(patch.contains("other__it") && !patch.contains("kit__it") && !patch.contains("s3cret"));

    host.home.write("source/kit/README.md", "");
    assert_eq!(host.home.cli().install_by(json!({ "update": "kit" })).unwrap()["staleKeys"], json!([]));
    let moved =
        host.home.cli().install_by(json!({ "update": "kit", "source": host.home.at("elsewhere/kit") })).unwrap();
    assert_eq!(moved["staleKeys"], json!(host.store.keys().collect::<Vec<_>>()));
}

#[test]
fn a_failure_is_named_kept_for_the_cli_and_holds_no_key() {
    let mut host = Host::with(json!({}), json!({ "command": "node", "args": ["${PASS}"], "cwd": "work" }));
    host.key(json!({ "name": "PASS", "value": "open sesame" })).unwrap();
    host.config();
    let mut fail = |facts: Value| {
        let mut failure =
            json!({ "server": "kit__it", "error": "Connection closed", "stderr": "", "ranMs": 0, "retries": 0 });
        failure.as_object_mut().unwrap().extend(facts.as_object().unwrap().clone());
        host.process.call("failed", failure)
    };
    for (facts, code, retry) in [
        (json!({ "code": "ENOENT" }), "cwd_gone", Value::Null),
        (json!({ "status": 401 }), "unauthorized", Value::Null),
        (json!({ "status": 503, "retries": 2 }), "http_status", json!(2000)),
        (json!({ "exit": "1", "retries": 8 }), "exited_at_start", Value::Null),
        (
            json!({ "exit": "SIGKILL", "retries": 8, "ranMs": 60_000, "stderr": "a\r\nbad open sesame\n" }),
            "exited",
            json!(500),
        ),
    ] {
        let verdict = fail(facts);
        assert_eq!(
            (&verdict["health"]["error"]["code"], &verdict["retryInMs"]),
            (&json!(format!("plugins.{code}")), &retry)
        );
    }
    let health = |host: &Host| host.home.cli().call("list", Value::Null)["health"].take();
    assert_eq!(health(&host)["kit__it"]["log"], json!(["a", "bad (hidden)"]));
    assert!(host.home.cli().0.plugins.findings(false).iter().any(|finding| finding.message.en.contains("SIGKILL")));
    host.process.call("connected", "kit__it".into());
    let after = health(&host)["kit__it"].take();
    assert_eq!((&after["error"], &after["lastCrash"]["log"]), (&Value::Null, &json!(["a", "bad (hidden)"])));
    host.process.call("restart", "kit__it".into());
    assert_eq!(each(&health(&host), ""), [""; 0]);
}
