//! Packages that were written for Claude Code, Codex and Cursor, and skills with no manifest.

use serde_json::{Value, json};

use crate::plugins::support::{Home, PLUGIN_SCHEMA, each};

const KIT: &str = "agent-plugins/kit";
const CLAUDE: &str = ".claude-plugin/plugin.json";
const CODEX: &str = ".codex-plugin/plugin.json";
const CURSOR: &str = ".cursor-plugin/plugin.json";
const STEPS: &str = "Steps.";

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(path, text)| home.write(&format!("{KIT}/{path}"), text));
    home
}

fn outcome(files: &[(&str, &str)]) -> String {
    home_with(files).outcome(KIT)
}

fn offered(files: &[(&str, &str)]) -> Value {
    let home = home_with(files);
    home.cli().approve_all();
    home.cli().call("skills", Value::Null)
}

#[test]
fn each_vendor_has_its_own_rule_for_paths_in_the_manifest() {
    let manifest = r#"{ "name": "kit", "skills": "./more/", "commands": ["./do/*.md"], "mcpServers": "./other.json" }"#;
    let files = [
        ("skills/usual/SKILL.md", STEPS),
        ("more/named/SKILL.md", STEPS),
        ("more/named/inner/SKILL.md", STEPS),
        ("commands/unused.md", STEPS),
        ("do/it.md", STEPS),
        (".mcp.json", r#"{ "default": { "command": "a" } }"#),
        ("other.json", r#"{ "mcpServers": { "other": { "url": "https://a.example" } } }"#),
    ];
    for (file, expected) in [
        (CLAUDE, "usual named it other default; warning more/named/inner/SKILL.md"),
        (CODEX, "named inner it other; warning skills/usual/SKILL.md"),
        (CURSOR, "named it other; warning more/named/inner/SKILL.md"),
    ] {
        assert_eq!(outcome(&[&files[..], &[(file, manifest)]].concat()), expected);
    }
    assert_eq!(
        outcome(&[(CURSOR, "\u{FEFF}{}\r\n"), ("mcp.json", r#"{ "mcpServers": { "a": { "command": "a" } } }"#)]),
        "a"
    );
}

#[test]
fn a_manifest_reaches_nothing_outside_and_a_bad_one_rejects() {
    let home = home_with(&[(
        CLAUDE,
        r#"{ "skills": ["../other", "./out", "./absent", 7], "mcpServers": "../other/x.json" }"#,
    )]);
    home.write("agent-plugins/other/SKILL.md", STEPS);
    home.write("agent-plugins/other/x.json", r#"{ "a": { "command": "a" } }"#);
    home.link("agent-plugins/other", &format!("{KIT}/out"));
    let skipped = |field| format!("; skipped {CLAUDE} {field}");
    assert_eq!(home.outcome(KIT), skipped("skills").repeat(4) + &skipped("mcpServers") + "; warning out");
    assert_eq!(outcome(&[(CODEX, "{"), ("SKILL.md", STEPS)]), format!("; rejected {CODEX}"));
}

#[test]
fn skills_need_no_manifest() {
    assert_eq!(outcome(&[("SKILL.md", STEPS)]), "kit");
    for list in ["[]", r#"{ "plugins": [{ "name": "a", "source": "./a" }] }"#] {
        assert_eq!(outcome(&[("a/SKILL.md", STEPS), ("marketplace.json", list)]), "a");
    }
    let repository =
        ["a/SKILL.md", "a/example/SKILL.md", "skills/web/b/skill.md", "node_modules/c/SKILL.md", ".agents/d/SKILL.md"];
    assert_eq!(outcome(&repository.map(|path| (path, STEPS))), "a b; warning .agents/d/SKILL.md");
    assert_eq!(outcome(&[(".claude/skills/a/SKILL.md", STEPS)]), "a");
    assert_eq!(outcome(&[("README.md", STEPS)]), "; rejected plugin.json");
}

#[test]
fn frontmatter_is_read_as_its_own_hosts_read_it() {
    let long = "长".repeat(2000);
    for (text, name, description) in [
        ("---\nname: PDF Tools\ndescription: d\n---\n", "pdf-tools", "d"),
        (
            "\u{FEFF}---\r\nname: b_c\r\ndescription: Use when: a\r\n  or b: c\r\nx: [a] [b]\r\n---\r\n",
            "b-c",
            "Use when: a or b: c",
        ),
        ("---\nhint: a: b\ndescription: >\n  Two\n  lines\n---\n", "one", "Two lines"),
        ("\n---\nname: 翻译\n---\n\n# 把文章译成英文\n", "one", "把文章译成英文"),
        ("No frontmatter.\nMore.", "one", "No frontmatter."),
        (&format!("---\nname: 2048\ndescription: {long}\n---\n"), "2048", &long),
    ] {
        let skill = offered(&[("skills/one/SKILL.md", text)])[0].take();
        assert_eq!([&skill["name"], &skill["description"]], [name, description], "{text}");
    }
    assert!(offered(&[("skills/翻译/SKILL.md", STEPS)])[0]["name"].as_str().unwrap().starts_with("skill-"));
    let same = "---\nname: same\ndescription: d\n---\n";
    assert_eq!(
        outcome(&[("a/SKILL.md", same), ("b/SKILL.md", same), ("c/SKILL.md", " ")]),
        "same b; skipped c/SKILL.md"
    );
}

#[test]
fn commands_and_explicit_skills_are_for_the_user_only() {
    let skills = offered(&[
        (CLAUDE, "{}"),
        ("skills/deploy/SKILL.md", STEPS),
        ("skills/odd/SKILL.md", "---\ndisable-model-invocation: perhaps\n---\nSteps."),
        ("skills/quiet/SKILL.md", STEPS),
        ("skills/quiet/agents/openai.yaml", "policy:\n  allow_implicit_invocation: false\n"),
        ("commands/deploy.md", STEPS),
        ("commands/git/Sync_All.md", "---\nname: other\n---\nSteps."),
        ("commands/README.md", STEPS),
    ]);
    assert_eq!(each(&skills, "name"), ["deploy", "odd", "quiet", "deploy-command", "git-sync-all"]);
    let for_model: Vec<_> = skills.as_array().unwrap().iter().map(|skill| &skill["modelInvocable"]).collect();
    assert_eq!(for_model, [true, false, false, false, false]);
}

#[test]
fn a_skill_gets_its_paths_and_a_taken_name_gets_its_packages() {
    let home = home_with(&[("commands/help.md", "Run ${CLAUDE_PLUGIN_ROOT}/a ${HOME} on $ARGUMENTS")]);
    home.write("agent-plugins/first/commands/help.md", STEPS);
    let mut host = home.cli();
    host.approve_all();
    assert_eq!(each(&host.call("skills", Value::Null), "name"), ["help", "kit-help"]);
    assert_eq!(each(&host.packages()[1]["problems"], "effect"), ["warning"]);
    let body = host.skill_text("kit-help");
    assert!(body.starts_with(&format!("Run {}/a ${{HOME}} on $ARGUMENTS\n\n", home.at(KIT))), "{body}");
}

/// Each component as `kind:name`.
fn components(package: &Value) -> String {
    let all =
        ["skills", "agents", "hooks", "shell", "servers"].iter().flat_map(|list| package[list].as_array().unwrap());
    all.map(|it| format!("{}:{}", it["kind"].as_str().unwrap(), it["name"].as_str().unwrap()))
        .collect::<Vec<_>>()
        .join(" ")
}

const STOP: &str = r#"{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "./stop.sh" }] }] } }"#;
const AGENT: &str = "---\ndescription: Reviews\n---\nReview.";

#[test]
fn agents_hooks_and_shell_lines_are_components_and_the_rest_is_named() {
    let inline = json!({ "Stop": [{ "hooks": [{ "type": "command", "command": "b" }] }], "SessionEnd": [{ "hooks": [{ "type": "command", "command": "c" }] }] });
    let manifest =
        json!({ "hooks": ["./hooks/hooks.json", inline], "lspServers": { "go": {} }, "dependencies": ["base@market"] });
    let home = home_with(&[
        (CLAUDE, &manifest.to_string()),
        ("hooks/hooks.json", STOP),
        ("agents/reviewer.md", AGENT),
        ("agents/README.md", STEPS),
        ("commands/commit.md", "Now: !`git status`, and again !`git status`"),
        ("output-styles/terse.md", STEPS),
    ]);
    let package = home.cli().packages()[0].take();
    assert_eq!(components(&package), "command:commit agent:reviewer hook:Stop-1 hook:Stop-2 shell:commit-1");
    assert_eq!(each(&package["hooks"], "target"), ["./stop.sh", "b"]);
    assert_eq!(
        [&package["unused"], &package["unusedNames"]],
        [&json!(["hooks", "lspServers", "outputStyles"]), &json!({ "hooks": ["SessionEnd"] })]
    );
    assert_eq!(each(&package["notes"], "code"), ["plugins.needs_plugins"]);
    home.write("agent-plugins/base/SKILL.md", STEPS);
    assert_eq!(home.cli().packages()[1]["notes"], json!([]));
}

#[test]
fn a_plugin_with_nothing_usable_says_so_before_it_is_installed() {
    let home = Home::new();
    home.write(&format!("source/{CLAUDE}"), json!({ "name": "go", "lspServers": { "go": {} } }));
    let preview = home.cli().begin(json!({ "source": home.at("source") })).unwrap()["preview"].take();
    assert_eq!(each(&preview["package"]["notes"], "code"), ["plugins.nothing_usable"]);
}

#[test]
fn a_second_manifest_adds_what_the_standard_lacks() {
    let standard = json!({ "$schema": PLUGIN_SCHEMA, "name": "kit" }).to_string();
    let home = home_with(&[
        ("plugin.json", &standard),
        (CLAUDE, r#"{ "name": "other" }"#),
        ("skills/strict/SKILL.md", "---\nname: strict\ndescription: d\n---\n"),
        ("skills/loose/SKILL.md", STEPS),
        ("commands/go.md", STEPS),
        ("hooks/hooks.json", STOP),
        (".mcp.json", r#"{ "claude": { "command": "a" } }"#),
    ]);
    let package = home.cli().packages()[0].take();
    assert_eq!(components(&package), "skill:strict skill:loose command:go hook:Stop-1 server:claude");
    assert_eq!([&package["name"], &package["problems"]], [&json!("kit"), &json!([])]);
    home.package(KIT, &[], json!({ "standard": crate::plugins::support::node() }));
    assert_eq!(home.outcome(KIT), "strict loose go standard");
    assert_eq!(
        outcome(&[("plugin.json", &standard.replace("kit", "A B")), (CLAUDE, "{}")]),
        "; rejected plugin.json name"
    );
}

#[test]
fn what_a_standard_package_keeps_for_copilot_or_codex_is_loaded_or_named() {
    let read = |extensions: Value, files: &[(&str, &str)]| {
        let manifest = json!({ "$schema": PLUGIN_SCHEMA, "name": "kit", "extensions": extensions }).to_string();
        let package = home_with(&[&[("plugin.json", manifest.as_str())], files].concat()).cli().packages()[0].take();
        assert_eq!(package["problems"], json!([]));
        format!("{} {} {}", package["layout"].as_str().unwrap(), components(&package), package["unused"])
    };
    let copilot = [
        ("com.github.copilot/agents/reviewer.agent.md", AGENT),
        ("com.github.copilot/commands/go.md", STEPS),
        ("com.github.copilot/hooks/hooks.json", r#"{ "version": 1, "hooks": { "preToolUse": [{ "bash": "a" }] } }"#),
        ("com.github.copilot/extensions/board/extension.mjs", ""),
    ];
    let with = |file| [&copilot[..], &[file]].concat();
    assert_eq!(read(json!({}), &copilot), r#"copilot command:go agent:reviewer ["hooks","copilotExtensions"]"#);
    assert_eq!(
        read(json!({ "com.openai": { "apps": "./.app.json" } }), &with(("hooks/hooks.json", STOP))),
        r#"copilot command:go agent:reviewer hook:Stop-1 ["apps","copilotExtensions"]"#
    );
    assert_eq!(read(json!({ "com.openai": { "hooks": "./a.json" } }), &[("a.json", STOP)]), "codex hook:Stop-1 []");
    assert_eq!(read(json!({ "com.openai": { "interface": {} } }), &[("agents/a.md", AGENT)]), "standard  []");
    assert_eq!(read(json!({}), &[copilot[0], (CLAUDE, "{}"), ("agents/own.md", AGENT)]), "claude agent:own []");
}

#[test]
fn an_entry_adds_to_the_manifest_unless_it_is_not_strict() {
    for (strict, expected) in [(Value::Null, "extra usual go more"), (json!(false), "extra more")] {
        let home = Home::new();
        let skills = json!([{ "name": "x", "path": "extra" }]);
        let entry =
            json!({ "name": "kit", "source": "./kit", "strict": strict, "skills": skills, "commands": "./more.md" });
        home.write("market/.github/plugin/marketplace.json", json!({ "plugins": [entry] }));
        home.write("market/kit/plugin.json", json!({ "name": "kit" }));
        for file in ["skills/usual/SKILL.md", "extra/SKILL.md", "commands/go.md", "more.md"] {
            home.write(&format!("market/kit/{file}"), STEPS);
        }
        home.cli().install(&home.at("market/.github/plugin/marketplace.json")).unwrap();
        assert_eq!(home.outcome(KIT), expected);
    }
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn the_shared_cases_give_their_skills() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/cases/packages");
    for line in std::fs::read_to_string(format!("{cases}/cases.jsonl")).unwrap().lines() {
        let (home, case): (_, Value) = (Home::new(), serde_json::from_str(line).unwrap());
        let source = format!("{cases}/{}", case["dir"].as_str().unwrap());
        home.cli().install_by(json!({ "source": source, "plugin": case["plugin"] })).unwrap();
        assert_eq!(json!(each(&home.cli().packages()[0]["skills"], "name")), case["skills"], "{line}");
    }
}
