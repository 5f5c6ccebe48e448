//! A test for each line of Appendix A of Agent Plugins 1.0.0, in its order.

use crate::plugins::support::{Home, MCP_SCHEMA, PLUGIN_SCHEMA, each, node};
use serde_json::{Value, json};

const KIT: &str = "agent-plugins/kit";

/// A home whose package has the skill `one` and the server `good`, after `edit`.
fn home_with(edit: impl FnOnce(&Home)) -> Home {
    let home = Home::new();
    home.package(KIT, &["one"], json!({ "good": node() }));
    edit(&home);
    home
}

fn outcome(home: &Home) -> String {
    home.outcome(KIT)
}

fn with_file(file: &str, text: impl ToString) -> String {
    outcome(&home_with(|home| home.write(&format!("{KIT}/{file}"), text)))
}

fn with_field(field: &str, value: Value) -> String {
    let mut manifest = json!({ "$schema": PLUGIN_SCHEMA, "name": "kit" });
    manifest[field] = value;
    with_file("plugin.json", manifest)
}

fn server_home(entry: &Value) -> Home {
    home_with(|home| {
        home.package(KIT, &[], json!({ "it": entry, "good": node() }));
        home.write("outside/file", "");
        home.link("outside", &format!("{KIT}/out"));
        home.write(&format!("{KIT}/bin/my server"), "");
    })
}

#[track_caller]
fn assert_skipped(entry: Value, field: &str) {
    let expected = format!("one good; skipped mcp.json mcpServers.it{field}; warning out");
    assert_eq!(outcome(&server_home(&entry)), expected, "{entry}");
}

/// The config that DSH gets for `entry`, with the package's folder written ROOT and its data folder DATA.
#[track_caller]
fn config_of(entry: Value) -> Value {
    let home = server_home(&entry);
    let mut host = home.cli();
    host.approve_all();
    let config = host.children("web")["kit__it"].take();
    assert!(config.is_object(), "{}", outcome(&home));
    let data = host.packages()[0]["dataFolder"].as_str().unwrap().to_string();
    if let Some(cwd) = config["cwd"].as_str() {
        assert!([cwd, &data].iter().all(|folder| std::fs::write(format!("{folder}/probe"), "").is_ok()));
    }
    serde_json::from_str(&config.to_string().replace(&home.at(KIT), "ROOT").replace(&data, "DATA")).unwrap()
}

fn stdio(field: &str, value: impl Into<Value>) -> Value {
    let mut entry = node();
    entry[field] = value.into();
    entry
}

fn remote(url: &str, headers: Value) -> Value {
    json!({ "type": "streamable-http", "url": url, "headers": headers })
}

#[test]
fn parses_and_validates_the_manifest() {
    let saved_on_windows = format!("\u{FEFF}{{\r\n\"$schema\": \"{PLUGIN_SCHEMA}\",\r\n\"name\": \"kit\"\r\n}}\r\n");
    assert_eq!(with_file("plugin.json", saved_on_windows), "one good");
    for text in ["", "{", "[]", &"[".repeat(100_000), &" ".repeat(2 << 20)] {
        assert_eq!(with_file("plugin.json", text), "; rejected plugin.json");
    }
    for (field, value) in
        [("version", json!(1)), ("license", json!(null)), ("keywords", json!([1])), ("author", json!("A"))]
    {
        assert_eq!(with_field(field, value), format!("; rejected plugin.json {field}"));
    }
    assert_eq!(with_field("author", json!({ "phone": "1" })), "; rejected plugin.json author.phone");
    assert_eq!(with_field("author", json!({ "email": 1 })), "; rejected plugin.json author.email");
    for field in ["version", "homepage", "repository", "license"] {
        assert_eq!(with_field(field, json!("any text")), "one good");
    }
}

#[test]
fn requires_schema_and_name() {
    // With no `$schema` it is another agent's manifest, unless that reading finds nothing either.
    assert_eq!(with_file("plugin.json", json!({ "name": "kit" })), "one good");
    let home = Home::new();
    home.write("kit/plugin.json", json!({ "name": "kit" }));
    assert_eq!(home.outcome("kit"), "; rejected plugin.json $schema");
    assert_eq!(with_file("plugin.json", json!({ "$schema": PLUGIN_SCHEMA })), "; rejected plugin.json name");
    assert_eq!(with_field("$schema", MCP_SCHEMA.into()), "; rejected plugin.json $schema");
    let (newer, mut problems) = (json!({ "$schema": PLUGIN_SCHEMA.replace("1.0.0", "1.1.0") }), Vec::new());
    let fault = sextant::plugins::package::manifest::parse(newer.to_string().as_bytes(), &mut problems).unwrap_err();
    assert!(fault.message.en.contains("Agent Plugins 1.1.0"));
}

#[test]
fn checks_the_name() {
    for name in ["my-plugin", "acme.tools", "0x", "a", "a-.b", &"a".repeat(64)] {
        assert_eq!(with_field("name", name.into()), "one good");
    }
    for name in
        ["My-Plugin", "-start", "end.", "has--double", "too..many", "", "a_b", "a/b", "é", "a\n", &"a".repeat(65)]
    {
        assert_eq!(with_field("name", name.into()), "; rejected plugin.json name");
    }
}

#[test]
fn reports_and_ignores_unknown_manifest_fields() {
    assert_eq!(with_field("mcpServers", json!({ "inline": node() })), "one good; warning plugin.json mcpServers");
}

#[test]
fn ignores_extensions_without_validating_them() {
    assert_eq!(with_field("extensions", json!({ "com.example": 7, "x": { "skills": [] } })), "one good");
    assert_eq!(with_field("extensions", json!([])), "one good; warning plugin.json extensions");
}

#[test]
fn rejects_paths_that_leave_the_package() {
    for (path, expected) in [
        ("plugin.json", "; rejected plugin.json"),
        ("mcp.json", "one; skipped mcp.json"),
        ("skills", "good; skipped skills"),
        ("skills/one", "good; skipped skills/one/SKILL.md"),
        ("skills/one/SKILL.md", "good; skipped skills/one/SKILL.md"),
    ] {
        // The first starts with the package's own path; the second is inside it.
        for (other, expected) in [("kit-twin", expected), ("kit/inner", "one good")] {
            let home = home_with(|home| {
                home.package(&format!("agent-plugins/{other}"), &["one"], json!({ "good": node() }));
                home.link(&format!("agent-plugins/{other}/{path}"), &format!("{KIT}/{path}"));
            });
            assert_eq!(outcome(&home), expected);
            assert!(!home.fs.looked_at.borrow().iter().any(|path| path.contains("twin")));
        }
    }
}

#[test]
fn scans_only_the_fixed_locations() {
    let home = home_with(|home| {
        home.package(&format!("{KIT}/skills/group"), &["nested"], json!({ "nested": node() }));
        home.write(&format!("{KIT}/.mcp.json"), json!({ "$schema": MCP_SCHEMA, "mcpServers": { "dot": node() } }));
        home.write(&format!("{KIT}/skills/README.md"), "");
        home.write(&format!("{KIT}/skills/two/skill.md"), "---\nname: two\ndescription: d\n---\n");
    });
    assert_eq!(outcome(&home), "one good; skipped skills/two/SKILL.md; warning .mcp.json");
}

#[test]
fn a_missing_location_is_no_error() {
    let home = Home::new();
    home.write(&format!("{KIT}/plugin.json"), json!({ "$schema": PLUGIN_SCHEMA, "name": "kit" }));
    assert_eq!(outcome(&home), "");
    home.write(&format!("{KIT}/skills"), "");
    home.write(&format!("{KIT}/mcp.json/file"), "");
    assert_eq!(outcome(&home), "; skipped skills; skipped mcp.json");
}

#[test]
fn validates_mcp_json_and_each_variant() {
    let servers = json!({ "good": node() });
    for (file, field) in [
        (json!({ "mcpServers": servers }), "$schema"),
        (json!({ "$schema": MCP_SCHEMA.replace("1.0.0", "2.0.0"), "mcpServers": servers }), "$schema"),
        (json!({ "$schema": MCP_SCHEMA, "mcpServers": servers, "more": 1 }), "more"),
        (json!({ "$schema": MCP_SCHEMA, "mcpServers": [] }), "mcpServers"),
    ] {
        assert_eq!(with_file("mcp.json", file), format!("one; skipped mcp.json {field}"));
    }
    assert_eq!(with_file("mcp.json", json!({ "$schema": MCP_SCHEMA, "mcpServers": {} })), "one");
    assert_skipped(json!("node"), "");
    assert_skipped(json!({ "command": "node" }), ".type");
    assert_skipped(stdio("type", "http"), ".type");
    assert_skipped(stdio("url", "https://a.example"), ".url");
    assert_skipped(stdio("args", json!([1])), ".args");
    assert_skipped(stdio("env", json!({ "A": 1 })), ".env.A");
    assert_skipped(stdio("env", json!({ "__jsExpr": "1" })), ".env.__jsExpr");
}

#[test]
fn supports_stdio_and_streamable_http() {
    assert_eq!(config_of(node())["command"], "node");
    assert_eq!(config_of(remote("https://a.example/mcp", json!({})))["url"], "https://a.example/mcp");
}

#[test]
fn uses_the_declared_transport() {
    assert_eq!(config_of(node())["transport"], "stdio");
    assert_eq!(config_of(remote("https://a.example/sse", json!({})))["transport"], "streamable-http");
}

#[test]
fn enforces_the_url_and_header_rules() {
    for url in ["http://localhost:1/", "http://127.9.9.9", "http://[::1]/", "HTTPS://a.example/${PLUGIN_ROOT}?to=a@b"] {
        assert_eq!(config_of(remote(url, json!({})))["url"], url);
    }
    let plain = ["http://a.example", "http://localhost.example", "http://127.0.0.1.example", "http://0.0.0.0"];
    let odd = ["/mcp", "ws://localhost", "https:a.example", "https:///a.example", " https://a.example"];
    for url in [&plain[..], &odd, &["https://u@a.example", "https://@a.example", "https://a.example/#"]].concat() {
        assert_skipped(remote(url, json!({})), ".url");
    }
    let with = |headers| remote("https://a.example", headers);
    assert_skipped(with(json!({ "X-A": "1", "x-a": "2" })), ".headers.x-a");
    assert_skipped(with(json!({ "X A": "1" })), ".headers.X A");
    assert_skipped(with(json!({ "X-A": "1\r\nX-B: 2" })), ".headers.X-A");
    assert_skipped(with(json!({ "__jsExpr": "1" })), ".headers.__jsExpr");
    let headers = json!({ "X-A": "${PLUGIN_ROOT}", "Mcp-Session-Id": "1" });
    assert_eq!(config_of(with(headers))["headers"], json!({ "X-A": "${PLUGIN_ROOT}" }));
}

#[test]
fn provides_the_root_and_a_writable_data_folder() {
    let env = &config_of(node())["env"];
    assert_eq!([&env["PLUGIN_ROOT"], &env["PLUGIN_DATA"]], ["ROOT", "DATA"]);
}

#[test]
fn resolves_the_command_as_one_token() {
    assert_eq!(config_of(stdio("command", "./bin/../bin/my server"))["command"], "ROOT/bin/my server");
    let shell = ["node server.js", "./bin/server --fast", "a;b", ""];
    let paths =
        ["/bin/sh", "bin/server", "../x", "./../x", "./out/file", "./out/../x", "./bin", "C:\\x", "${PLUGIN_ROOT}/x"];
    for command in [&shell[..], &paths].concat() {
        assert_skipped(stdio("command", command), ".command");
    }
}

#[test]
fn the_root_is_the_default_working_directory() {
    assert_eq!(config_of(node())["cwd"], "ROOT");
}

#[test]
fn validates_cwd_and_its_containment() {
    for (cwd, real) in [
        ("./", "ROOT"),
        ("${PLUGIN_ROOT}/bin/", "ROOT/bin"),
        ("${PLUGIN_DATA}", "DATA"),
        ("${PLUGIN_DATA}/a/b", "DATA/a/b"),
    ] {
        assert_eq!(config_of(stdio("cwd", cwd))["cwd"], real);
    }
    for cwd in [
        "bin",
        ".",
        "",
        "/tmp",
        "${HOME}",
        "${PLUGIN_ROOT}x",
        "./..",
        "./out",
        "${PLUGIN_ROOT}/../x",
        "${PLUGIN_DATA}/..",
    ] {
        assert_skipped(stdio("cwd", cwd), ".cwd");
    }
}

#[test]
fn overlays_the_configured_environment() {
    let env = &config_of(stdio("env", json!({ "A": "1", "PYTHONPYCACHEPREFIX": "own" })))["env"];
    assert_eq!([&env["A"], &env["PYTHONPYCACHEPREFIX"]], ["1", "own"]);
}

#[test]
fn the_reserved_variables_are_ours() {
    assert_skipped(stdio("env", json!({ "PLUGIN_ROOT": "x" })), ".env.PLUGIN_ROOT");
    assert_skipped(stdio("env", json!({ "PLUGIN_DATA": "x" })), ".env.PLUGIN_DATA");
    // Another variable on this system. For Windows, see the tests of `server.rs`.
    let env = &config_of(stdio("env", json!({ "plugin_root": "x" })))["env"];
    assert_eq!([&env["plugin_root"], &env["PLUGIN_ROOT"]], ["x", "ROOT"]);
}

#[test]
fn a_bare_command_needs_no_configured_path() {
    let config = config_of(node());
    assert_eq!((&config["command"], config["env"].get("PATH")), (&json!("node"), None));
}

#[test]
fn expands_only_the_two_placeholders_and_only_once() {
    let kept = "$PLUGIN_ROOT ${HOME} ${plugin_root} %PLUGIN_ROOT%";
    let mut entry = stdio("args", json!(["${PLUGIN_ROOT}/../a:${PLUGIN_DATA}:${PLUGIN_ROOT}", kept]));
    entry["env"] = json!({ "${PLUGIN_ROOT}": "${PLUGIN_DATA}/b" });
    let config = config_of(entry);
    assert_eq!(config["args"], json!(["ROOT/../a:DATA:ROOT", kept]));
    assert_eq!(config["env"]["${PLUGIN_ROOT}"], "DATA/b");
    let once =
        sextant::plugins::package::server::expand("${PLUGIN_ROOT} ${PLUGIN_DATA}", "${PLUGIN_DATA}", "${PLUGIN_ROOT}");
    assert_eq!(once, "${PLUGIN_DATA} ${PLUGIN_ROOT}");
}

#[test]
fn ignores_other_component_types() {
    for file in ["hooks/hooks.json", "commands/a.md", "com.example.client/plugin.json"] {
        assert_eq!(with_file(file, "{"), "one good");
    }
}

#[test]
fn skips_unsupported_transports() {
    assert_skipped(json!({ "type": "ws", "url": "https://a.example/sse" }), ".type");
}

#[test]
fn a_failing_component_costs_only_itself() {
    assert_eq!(with_file("mcp.json", "{"), "one; skipped mcp.json");
    let long = format!("name: two\ndescription: {}", "长".repeat(1025));
    for (head, field) in [
        ("name: two\ndescription: a: b", ""),
        ("description: d", " name"),
        ("name: Two\ndescription: d", " name"),
        ("name: other\ndescription: d", " name"),
        ("name: two\ndescription: ' '", " description"),
        (&long, " description"),
        ("name: two\ndescription: d\nuser-invocable: perhaps", " user-invocable"),
    ] {
        let expected = format!("one good; skipped skills/two/SKILL.md{field}");
        assert_eq!(with_file("skills/two/SKILL.md", format!("---\n{head}\n---\n")), expected);
    }
}

#[test]
fn supports_skills() {
    let text = "\u{FEFF}---\r\nname: one\r\ndescription: >\r\n  Two\r\n  lines\r\nargument-hint: [a]\r\n\
        disable-model-invocation: yes\r\nmetadata:\r\n  inner: { name: x }\r\n---\r\nAbove\r\n---\r\nBelow\r\n";
    let home = home_with(|home| home.write(&format!("{KIT}/skills/one/SKILL.md"), text));
    let mut host = home.cli();
    host.approve_all();
    let skills = host.call("skills", Value::Null);
    assert_eq!((each(&skills, "description"), &skills[0]["modelInvocable"]), (vec!["Two lines".into()], &json!(false)));
    assert_eq!(host.skill_text("one"), "Above\r\n---\r\nBelow");
}

#[test]
fn warns_of_many_servers_and_of_credentials() {
    let many = |count: usize| json!({ "$schema": MCP_SCHEMA, "mcpServers": (0..count).map(|n| (n.to_string(), node())).collect::<Value>() });
    assert!(!with_file("mcp.json", many(10)).contains("warning"));
    assert!(with_file("mcp.json", many(11)).ends_with("10; warning mcp.json mcpServers"));
    for (name, value, warns) in
        [("Authorization", "x", true), ("X-ApiKey", "x", true), ("X-Id", "Bearer x", true), ("X-Author", "x", false)]
    {
        let outcome = outcome(&server_home(&remote("https://a.example", json!({ name: value }))));
        assert_eq!(outcome.contains(&format!("warning mcp.json mcpServers.it.headers.{name}")), warns, "{name}");
    }
}
