//! Other agents' server entries, the keys and sign-ins that servers take, their install steps, and why one failed.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::plugins::support::{Home, Process, each, node};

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

    fn plan(&mut self) -> Value {
        self.process.call("useKeys", json!(self.store));
        self.process.call("plan", json!({ "profile": "web", "changed": null }))
    }

    fn fail(&mut self, facts: Value) -> Value {
        self.verdict(facts)["health"].take()
    }

    fn verdict(&mut self, facts: Value) -> Value {
        let mut failure = json!({ "server": "kit__it", "error": "", "stderr": "", "ranMs": 0, "retries": 0 });
        failure.as_object_mut().unwrap().extend(facts.as_object().unwrap().clone());
        self.process.call("failed", failure)
    }

    fn sign_in(&mut self) {
        let target = self.process.call("signInTarget", json!({ "package": "kit" }));
        self.process.call("noteSignIn", json!([target["server"], true]));
        let grant = json!({ "id": "first", "url": target["url"], "accessToken": "acce55" });
        self.store.insert(target["credential"].as_str().unwrap().into(), grant.to_string().into());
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
    assert_eq!(config_of(json!({ "type": "local", "command": "node" }))["transport"], "stdio");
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
fn an_empty_address_is_a_placeholder_and_no_fault() {
    let host = Host::with(json!({}), json!({ "type": "http", "url": "" }));
    assert_eq!(host.home.outcome(KIT), "; warning .mcp.json mcpServers.it.url");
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
        let verdict = host.verdict(facts);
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

#[test]
fn a_report_that_an_earlier_release_kept_is_still_shown() {
    let mut host = Host::with(json!({}), json!({ "command": "node" }));
    let checksum = host.config()["env"]["SEXTANT_PACKAGE_CHECKSUM"].take();
    let error = json!({ "code": "plugins.exited", "args": {}, "en": "It ended.", "zh": "已退出。" });
    let report = json!({ "checksum": checksum, "health": { "state": "failed", "error": error, "log": ["bye"] } });
    host.home.write("sextant/plugin-failures.json", json!({ "version": 1, "servers": { "kit__it": report } }));
    assert_eq!(host.health(), report["health"]);
}

#[test]
fn tools_get_the_names_that_dshs_own_client_gives_and_long_instructions_are_cut() {
    let tools = ["get_it-2", "files.read/😀", &"x".repeat(60), "get_it-2"];
    let listing = json!({ "server": "kit__it", "tools": tools, "instructions": "长".repeat(20_000) });
    let offer = Home::new().cli().call("offer", listing);
    let long = format!("mcp__kit__it__{}_dca00a6aafc0", "x".repeat(37));
    assert_eq!(
        offer["names"],
        json!(["mcp__kit__it__get_it-2", "mcp__kit__it__files_read____7170fa7cfdca", long, null])
    );
    let instructions = offer["instructions"].as_str().unwrap();
    assert!(instructions.len() < 33_000 && instructions.ends_with("was cut.)"));
}

#[test]
fn each_vendors_sign_in_options_are_read() {
    let oauth_of = |mut entry: Value| {
        entry["url"] = "https://a.example".into();
        Host::with(json!({}), entry).process.call("signInTarget", json!({ "package": "kit" }))["oauth"].take()
    };
    let claude = json!({ "clientId": "one", "callbackPort": 3118, "scopes": "read write" });
    assert_eq!(oauth_of(json!({ "oauth": claude })), claude);
    assert_eq!(
        oauth_of(json!({ "oauth": { "client_id": "${ID:-two}" }, "scopes": ["a", "b"], "oauth_resource": "urn:c" })),
        json!({ "clientId": "two", "scopes": "a b", "resource": "urn:c" })
    );
    assert_eq!(
        oauth_of(json!({ "auth": { "CLIENT_ID": "three", "CLIENT_SECRET": "${SECRET}" } })),
        json!({ "clientId": "three" })
    );
    assert_eq!(oauth_of(json!({ "oauth": true })), json!({}));

    let mut host = Host::with(json!({}), json!({ "url": "https://a.example", "oauth_resource": "https://b.example" }));
    assert_eq!(host.process.packages()[0]["servers"][0]["details"], json!(["sign-in resource https://b.example"]));
}

#[test]
fn tokens_go_only_to_the_address_that_they_were_issued_for() {
    let mut host = Host::with(json!({}), json!({ "url": "${BASE:-https://a.example}/mcp" }));
    host.plan();
    assert_eq!(host.fail(json!({ "status": 401 }))["error"]["code"], "plugins.unauthorized");
    host.sign_in();
    assert_eq!(host.plan()["contexts"]["kit__it"]["signIn"]["id"], "first");
    assert_eq!(host.health(), json!({ "state": "unknown", "signedIn": true }));

    let challenge = r#"Bearer error="insufficient_scope", error_description="not acce55", scope="write""#;
    assert_eq!(host.fail(json!({ "status": 403, "challenge": challenge }))["state"], "unauthorized");
    let target = host.process.call("signInTarget", json!({ "package": "kit" }));
    assert_eq!(target["challenge"], r#"Bearer scope="write""#);
    assert!(!host.fail(json!({ "error": "bad acce55" })).to_string().contains("acce55"));

    for base in ["https://b.example", "https://a.example/other"] {
        host.key(json!({ "name": "BASE", "value": base })).unwrap();
        assert_eq!(
            (&host.plan()["contexts"]["kit__it"]["signIn"], &host.health()["signedIn"]),
            (&Value::Null, &Value::Null)
        );
    }
}

#[test]
fn a_server_elsewhere_cannot_lead_to_this_machine_or_away_from_https() {
    let mut process = Home::new().cli();
    let mut allows = |server, url| process.attempt("checkOnwardUrl", json!({ "server": server, "url": url })).is_ok();
    assert!(allows("https://a.example", "https://login.example/authorize?scope=a b"));
    assert!(allows("http://localhost:1/mcp", "http://127.0.0.1:2/token"));
    for url in ["http://login.example", "http://127.0.0.1:2/", "https://localhost/", "javascript:1", "file:///a", "a"] {
        assert!(!allows("https://a.example", url), "{url}");
    }
}

#[test]
fn a_server_that_dshs_client_cannot_run_gets_no_row() {
    let is_row = |entry: Value, signs_in: bool| {
        let mut host = Host::with(json!({}), entry);
        let patch = host.home.at("cordis.patch.yml");
        host.home.write("sextant/settings.json", json!({ "plugins": { "managedPatch": patch } }));
        if signs_in {
            host.sign_in();
        }
        host.plan()["servers"]["kit__it"].is_null()
    };
    assert!(is_row(json!({ "url": "https://a.example" }), false));
    assert!(!is_row(json!({ "url": "https://a.example" }), true));
    assert!(!is_row(json!({ "url": "https://a.example", "type": "sse" }), false));
    assert!(!is_row(json!({ "url": "https://a.example", "oauth": { "clientId": "a" } }), false));
}

/// A package with a dependency, the server `entry`, and `files`.
fn with_dependency(entry: Value, files: &[(&str, &str)]) -> Host {
    let home = Host::with(json!({}), entry).home;
    home.write(&format!("{KIT}/package.json"), json!({ "dependencies": { "flour": "1" } }));
    files.iter().for_each(|(path, text)| home.write(&format!("{KIT}/{path}"), text));
    Host::of(home)
}

fn own_script() -> Value {
    json!({ "command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/bin/run"], "cwd": "bin" })
}

const LOCK: (&str, &str) = ("package-lock.json", "{}");

#[test]
fn only_a_server_that_runs_its_packages_files_has_an_install_step() {
    let step = |entry, files: &[(&str, &str)]| {
        with_dependency(entry, files).process.packages()[0]["setup"][0]["target"]
            .as_str()
            .unwrap_or_default()
            .to_string()
    };
    for entry in
        [own_script(), json!({ "command": "node", "args": ["bin/run"] }), json!({ "command": "npm", "cwd": "." })]
    {
        assert_eq!(step(entry, &[LOCK]), "npm ci --ignore-scripts");
    }
    assert_eq!(step(own_script(), &[("bun.lock", "")]), "bun install --frozen-lockfile --ignore-scripts");
    assert_eq!(step(json!({ "command": "npx", "args": ["-y", "other"] }), &[LOCK]), "");
    assert_eq!(step(json!({ "url": "https://a.example" }), &[LOCK]), "");
    assert_eq!(step(own_script(), &[("yarn.lock", "")]), "");
    assert_eq!(step(own_script(), &[LOCK, ("node_modules/flour/index.js", "")]), "");
    assert_eq!(step(own_script(), &[("package-lock.json", r#"{"resolved": "git+ssh://a.example/b"}"#)]), "");
}

/// Does what the shim does for the plan's one job. Returns the copy's folder, and whether it is kept.
fn run_step(host: &mut Host, exit: &str) -> (String, bool) {
    let job = host.plan()["setups"][0].take();
    let folder = format!("{}0123abcd", job["prefix"].as_str().unwrap());
    std::fs::create_dir_all(&folder).unwrap();
    let outcome =
        json!({ "package": job["package"], "stamp": job["stamp"], "folder": folder, "exit": exit, "stderr": "" });
    (folder, host.process.call("setupEnded", outcome) == true)
}

#[test]
fn a_server_waits_for_its_install_step_and_then_runs_from_the_copy_of_that_version() {
    let mut host = with_dependency(own_script(), &[LOCK]);
    assert_eq!((host.config(), &host.health()["state"]), (Value::Null, &json!("installing")));
    let (copy, is_kept) = run_step(&mut host, "0");
    let config = host.config();
    assert_eq!(
        json!([is_kept, config["args"][0], config["cwd"], config["env"]["CLAUDE_PLUGIN_ROOT"]]),
        json!([true, format!("{copy}/bin/run"), format!("{copy}/bin"), copy])
    );

    host.home.write(&format!("{KIT}/bin/run"), "changed");
    assert_eq!(host.plan()["servers"], json!({}));
    host.process.approve_all();
    let plan = host.plan();
    assert_eq!((&plan["unusedCopies"], each(&plan["setups"], "program")), (&json!([copy]), vec!["npm".into()]));
}

#[test]
fn a_copy_is_not_kept_if_its_package_changed_meanwhile() {
    let mut host = with_dependency(own_script(), &[LOCK]);
    let job = host.plan()["setups"][0].take();
    host.home.write(&format!("{KIT}/bin/run"), "changed");
    let folder = format!("{}0123abcd", job["prefix"].as_str().unwrap());
    let outcome =
        json!({ "package": job["package"], "stamp": job["stamp"], "folder": folder, "exit": "0", "stderr": "" });
    assert_eq!(host.process.call("setupEnded", outcome), false);
}

#[test]
fn a_server_is_tried_without_a_step_that_failed_until_it_is_restarted() {
    let mut host = with_dependency(own_script(), &[LOCK]);
    assert!(!run_step(&mut host, "1").1);
    assert_eq!(host.config()["args"][0], "ROOT/bin/run");
    assert_eq!(host.fail(json!({ "exit": "1" }))["error"]["code"], "plugins.setup_failed");
    host.process.call("restart", "kit__it".into());
    assert_eq!(each(&host.plan()["setups"], "program"), ["npm"]);
}

#[test]
fn under_an_older_approval_the_step_waits_and_the_server_runs_as_it_did() {
    let home = with_dependency(own_script(), &[LOCK]).home;
    let mut ledger: Value = serde_json::from_str(&home.read("sextant/plugins.json")).unwrap();
    for record in ledger["packages"].as_object_mut().unwrap().values_mut() {
        record["approval"].as_object_mut().unwrap().remove("reviewed").unwrap();
    }
    home.write("sextant/plugins.json", ledger);
    let mut host = Host { process: home.cli(), home, store: HashMap::new() };
    assert_eq!((&host.plan()["setups"], &host.config()["args"][0]), (&json!([]), &json!("ROOT/bin/run")));
    let said = host.fail(json!({ "exit": "1" }))["error"]["en"].take();
    assert!(said.as_str().unwrap().contains("waits for your approval"), "{said}");
}
