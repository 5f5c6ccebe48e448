//! What a yes covers, and the switches and names that outlast it.

use serde_json::{Value, json};
use sextant::base::fs::Fs;

use crate::plugins::support::{Home, each};

fn write_kit(home: &Home, folder: &str, stop_hooks: &[&str]) {
    let hooks: Vec<Value> = stop_hooks.iter().map(|command| json!({ "type": "command", "command": command })).collect();
    let options = json!({ "team": { "title": "Your team" } });
    home.write(&format!("{folder}/.claude-plugin/plugin.json"), json!({ "name": "kit", "userConfig": options }));
    home.write(&format!("{folder}/hooks/hooks.json"), json!({ "hooks": { "Stop": [{ "hooks": hooks }] } }));
    home.write(&format!("{folder}/commands/commit.md"), "Changes: !`git status`");
    let servers =
        json!({ "old": { "command": "node" }, "new": { "command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/a.js"] } });
    home.write(&format!("{folder}/.mcp.json"), servers);
    home.write(&format!("{folder}/package.json"), json!({ "dependencies": { "a": "1" } }));
    home.write(&format!("{folder}/package-lock.json"), "{}");
}

/// The names of the components of the one package for which `field` is `value`.
fn having(home: &Home, field: &str, value: bool) -> Vec<String> {
    let package = home.cli().packages()[0].take();
    let all =
        ["skills", "hooks", "shell", "servers", "setup"].iter().flat_map(|list| package[list].as_array().unwrap());
    all.filter(|it| it[field] == value).map(|it| it["name"].as_str().unwrap().into()).collect()
}

#[test]
fn an_approval_of_an_earlier_release_covers_only_what_that_release_showed() {
    let home = Home::new();
    write_kit(&home, "agent-plugins/kit", &["./stop.sh"]);
    home.cli().approve_all();
    let ledger: Value = serde_json::from_str(&home.read("sextant/plugins.json")).unwrap();
    let checksum = &ledger["packages"]["$DSH_HOME/agent-plugins/kit"]["approval"]["checksum"];
    let snapshot = format!("sextant/plugin-files/{}.json", checksum.as_str().unwrap());
    let files = serde_json::from_str::<Value>(&home.read(&snapshot)).unwrap()["files"].take();

    // Both files as release 0.2 wrote them, had it skipped the server `new`.
    let approval = json!({ "checksum": checksum, "stamp": "of another disk", "source": null });
    let record = json!({ "approval": approval, "off": false, "skillsOff": [], "serversOff": [] });
    home.fs.remove(&home.at("sextant")).unwrap();
    home.write("sextant/plugins.json", json!({ "version": 1, "packages": { "$DSH_HOME/agent-plugins/kit": record } }));
    home.write(&snapshot, json!({ "version": 1, "files": files, "servers": { "old": "node" } }));
    for _ in ["before a DSH has run", "and after"] {
        assert_eq!(having(&home, "waiting", true), ["Stop-1", "commit-1", "new", "dependencies"]);
        assert_eq!(each(&home.cli().call("skills", Value::Null), "name"), ["commit"]);
        assert_eq!(home.cli().children("web").as_object().unwrap().len(), 1);
    }
    assert!(home.cli().0.plugins.findings(true).iter().any(|it| it.message.code == "plugins.has_unreviewed"));
    assert_eq!(home.cli().packages()[0]["unreviewed"], true);

    home.cli().approve_all();
    assert_eq!((having(&home, "waiting", true), &home.cli().packages()[0]["unreviewed"]), (vec![], &json!(false)));
}

#[test]
fn a_hook_that_is_switched_off_in_the_review_stays_off_when_an_update_moves_it() {
    let home = Home::new();
    write_kit(&home, "source", &["./notify.sh", "./loop.sh"]);
    let mut cli = home.cli();
    let stamp = cli.begin(json!({ "source": home.at("source") })).unwrap()["preview"]["package"]["stamp"].take();
    cli.call("switch", json!({ "staged": stamp, "hook": "Stop-2", "shell": "commit-1", "enabled": false }));
    cli.call("commit", stamp);
    home.cli().call("switch", json!({ "package": "kit", "setup": "dependencies", "enabled": false }));
    assert_eq!(having(&home, "enabled", false), ["Stop-2", "commit-1", "dependencies"]);

    write_kit(&home, "source", &["./loop.sh", "./notify.sh", "./new.sh\u{202E}"]);
    let preview = home.cli().install_by(json!({ "update": "kit" })).unwrap();
    assert_eq!(each(&preview["changes"]["components"], "name"), ["Stop-1", "Stop-2", "Stop-3"]);
    assert!(preview["package"]["hooks"][2]["target"].as_str().unwrap().contains("\\u{202e}"));
    assert_eq!(having(&home, "enabled", false), ["Stop-1", "commit-1", "dependencies"]);
}

#[test]
fn an_installed_skill_keeps_its_name_against_a_new_package_and_a_new_version() {
    let home = Home::new();
    let install = |package: &str, skill: &str| {
        home.write(&format!("{package}/skills/{skill}/SKILL.md"), format!("Of {package}."));
        home.cli().install(&home.at(package)).unwrap()["package"]["problems"].take()
    };
    let holder = |name: &str| {
        let skills = home.cli().call("skills", Value::Null);
        skills.as_array().unwrap().iter().find(|skill| skill["name"] == name).unwrap()["description"].clone()
    };
    install("alpha", "first");
    install("zulu", "review");
    assert_eq!(install("mike", "review")[0]["message"]["code"], "plugins.renamed");
    install("alpha", "review");
    install("zulu", "other");
    assert_eq!([holder("review"), holder("alpha-review")], ["Of zulu.", "Of alpha."]);
    home.cli().uninstall(json!({ "package": "zulu" })).unwrap();
    assert_eq!(holder("review"), "Of mike.");
}

#[test]
fn a_file_that_was_edited_after_the_approval_is_shown_line_by_line() {
    let home = Home::new();
    home.write("agent-plugins/kit/SKILL.md", "One.\nTwo.\n");
    home.cli().approve_all();
    home.write("agent-plugins/kit/SKILL.md", "One.\r\nThree.\r\n");
    home.write("agent-plugins/kit/logo.png", "\0");
    let diff = |file: &str| home.cli().attempt("diff", json!({ "package": "kit", "file": file }));
    assert_eq!(diff("SKILL.md").unwrap()["text"], "@@ -1,2 +1,2 @@\n One.\n-Two.\n+Three.\n");
    for file in ["logo.png", "../../sextant/plugins.json"] {
        assert_eq!(diff(file).unwrap_err().message.code, "plugins.no_diff");
    }
}

#[test]
fn an_option_that_no_server_names_can_be_saved_and_its_removal_undone() {
    let home = Home::new();
    write_kit(&home, "agent-plugins/kit", &[]);
    let mut host = home.cli();
    let saved = host.call("key", json!({ "package": "kit", "name": "team", "value": "blue" }));
    host.call("useKeys", json!({ saved["name"].as_str().unwrap(): "blue" }));
    host.call("key", json!({ "package": "kit", "name": "team" }));
    let option = host.packages()[0]["options"][0].take();
    assert_eq!(
        [&option["saved"], &option["removed"], &option["description"]],
        [&json!(false), &json!(true), &json!("Your team")]
    );
    let undo = json!({ "package": "kit", "name": "team", "undo": true });
    assert_eq!((host.call("key", undo.clone()), host.drop_keys()), (saved, json!([])));
    assert_eq!(host.attempt("key", undo).unwrap_err().message.code, "plugins.nothing_to_undo");
}
