//! Approval, precedence, and who decides the managed patch.

use crate::plugins::support::{Home, each, node};
use serde_json::{Value, json};
use sextant::base::fs::Fs;

const KIT: &str = "agent-plugins/kit";
const PATCH: &str = "cordis.patch.yml";

fn approved_kit() -> Home {
    let home = Home::new();
    home.package(KIT, &["one"], json!({ "local": node() }));
    home.cli().approve_all();
    home
}

fn state(home: &Home) -> Value {
    home.cli().packages()[0]["state"].take()
}

fn has_row(home: &Home, file: &str) -> bool {
    home.read(file).contains("sextant-mcp-kit__local")
}

fn set_row(home: &Home, profile: &str, plugins: &Value) {
    home.write(&format!("profiles/{profile}/{PATCH}"), json!([{ "id": "sextant", "config": { "plugins": plugins } }]));
}

#[test]
fn approval_covers_every_file_but_litter() {
    let home = approved_kit();
    for litter in [".git/index", "skills/.DS_Store", "lib/__pycache__/a.cpython-313.pyc"] {
        home.write(&format!("{KIT}/{litter}"), "x");
    }
    home.write(&format!("{KIT}/mcp.json"), home.read(&format!("{KIT}/mcp.json")));
    assert_eq!(state(&home), "approved");
    for added in ["node_modules/a/index.js", "lib/__pycache__/a.py", ".env"] {
        home.write(&format!("{KIT}/{added}"), "");
        assert_eq!((state(&home), home.cli().children("web")), (json!("waiting"), json!({})));
        home.cli().approve_all();
    }
}

#[test]
fn approval_stays_with_its_folder_and_moves_with_the_home() {
    let home = approved_kit();
    home.package("project/agent-plugins/kit", &["one"], json!({ "local": node() }));
    let moved = Home::new();
    std::fs::rename(&home.path, &moved.path).unwrap();
    let packages = moved.cli().packages();
    assert_eq!(each(&packages, "state"), ["approved", "waiting"]);
    assert_ne!(packages[0]["dataFolder"], packages[1]["dataFolder"]);
    assert!(moved.cli().attempt("show", "kit".into()).unwrap_err().message.en.contains("several"));
}

#[test]
fn a_damaged_ledger_approves_nothing() {
    let home = approved_kit();
    home.write("sextant/plugins.json", "{\"packages\":");
    assert_eq!(state(&home), "waiting");
    assert!(home.cli().0.plugins.findings(false)[0].message.en.contains("no package is approved"));
    assert_eq!(home.cli().call("list", Value::Null)["warnings"][0]["code"], "plugins.approve_again");
}

#[test]
fn the_first_package_that_is_on_keeps_a_skill_name() {
    let home = Home::new();
    for folder in ["project/agent-plugins/a", "agent-plugins/c", "agent-plugins/b"] {
        home.package(folder, &["same"], json!({}));
    }
    let mut host = home.cli();
    host.approve_all();
    assert_eq!(each(&host.packages()[1]["problems"], "file"), ["skills/same/SKILL.md"]);
    for (name, folder) in [("b", "agent-plugins/b"), ("c", "agent-plugins/c"), ("a", "project/agent-plugins/a")] {
        assert_eq!(each(&host.call("skills", Value::Null), "description"), [format!("Of {folder}")]);
        host.call("switch", json!({ "package": name, "enabled": false }));
    }
}

#[test]
fn a_switch_looks_at_no_other_package() {
    let home = approved_kit();
    home.package("agent-plugins/other", &["two"], json!({ "local": node() }));
    let mut host = home.cli();
    host.approve_all();
    host.children("web");
    home.fs.looked_at.take();
    host.call("switch", json!({ "package": "kit", "enabled": false }));
    assert_eq!(each(&host.children("web"), ""), ["other__local"]);
    assert_eq!(each(&host.call("skills", Value::Null), "name"), ["two"]);
    assert!(!home.fs.looked_at.take().iter().any(|path| path.contains("other")));
}

#[test]
fn a_server_is_not_started_from_an_old_look_at_its_package() {
    let home = approved_kit();
    home.write("sextant/settings.json", json!({ "plugins": { "mcpEnabled": false } }));
    let mut host = home.cli();
    assert_eq!(host.children("web"), json!({}));
    home.write(&format!("{KIT}/server.js"), "");
    home.write("sextant/settings.json", "{}");
    assert_eq!(host.children("web"), json!({}));
}

#[test]
fn profiles_with_differing_configs_agree_on_the_section() {
    let home = approved_kit();
    let managed = json!({ "managedPatch": "$DSH_HOME/cordis.patch.yml" });
    let rows = [
        ("a", json!({ "managedPatch": home.at("elsewhere.yml") })),
        ("b", managed.clone()),
        ("c", json!({ "managedPatch": "~/cordis.patch.yml", "mcpEnabled": false, "stores": [] })),
        ("d", json!({ "skillsEnabled": false })),
    ];
    rows.iter().for_each(|(profile, plugins)| set_row(&home, profile, plugins));
    home.cli().call("syncPatch", Value::Null);
    let stamp = home.fs.stat(&home.at(PATCH)).unwrap();
    for (profile, plugins) in &rows {
        home.process(plugins.clone()).children(profile);
    }
    assert!(has_row(&home, PATCH) && !has_row(&home, "elsewhere.yml"));
    assert_eq!(home.fs.stat(&home.at(PATCH)).unwrap(), stamp);
    assert_eq!(home.process(managed).children("b"), json!({}));

    for (dropped, elsewhere) in [(["b", "c"], true), (["a", "d"], false)] {
        dropped.iter().for_each(|profile| set_row(&home, profile, &Value::Null));
        home.cli().0.plugins.settings_changed().unwrap();
        assert_eq!((home.read(PATCH).as_str(), has_row(&home, "elsewhere.yml")), ("[]\n", elsewhere));
    }
}

#[test]
fn a_config_that_no_file_shows_holds_the_section_until_its_profile_drops_it() {
    let home = approved_kit();
    home.process(json!({ "managedPatch": home.at(PATCH) })).children("overlaid");
    home.cli().children("other");
    home.cli().call("syncPatch", Value::Null);
    assert!(has_row(&home, PATCH));
    home.cli().children("overlaid");
    assert!(!has_row(&home, PATCH));
}

#[test]
fn servers_of_projects_and_of_a_broken_patch_run_as_children() {
    let home = approved_kit();
    home.package("project/agent-plugins/near", &[], json!({ "local": node() }));
    let mut host = home.process(json!({ "managedPatch": home.at(PATCH) }));
    host.approve_all();
    assert_eq!(each(&host.children("web"), ""), ["near__local"]);
    home.write(PATCH, "not: a list");
    assert_eq!(each(&host.children("web"), ""), ["kit__local", "near__local"]);
    assert_eq!(home.read(PATCH), "not: a list");
}

#[test]
fn a_server_that_dshs_manager_has_gets_no_row() {
    let home = approved_kit();
    let manager = json!([{ "id": "mcp-manager", "config": { "servers": { "kit__local": {} } } }]);
    home.write(&format!("profiles/web/{PATCH}"), manager);
    let warnings = home.process(json!({ "managedPatch": home.at(PATCH) })).call("syncPatch", Value::Null);
    assert_eq!((each(&warnings, "code"), has_row(&home, PATCH)), (vec!["plugins.no_row".into()], false));
}

#[test]
fn nothing_is_used_while_the_settings_cannot_be_read() {
    let home = approved_kit();
    home.write("sextant/settings.json", "{ \"plugins\": ");
    assert_eq!((home.cli().children("web"), home.cli().call("skills", Value::Null)), (json!({}), json!([])));
}

#[test]
fn a_changed_package_says_what_changed_and_why_that_may_be() {
    let home = approved_kit();
    home.write(&format!("{KIT}/server.log"), "started");
    let view = home.cli().packages()[0].take();
    assert_eq!(
        (&view["changes"]["added"], &view["changeNote"]["code"]),
        (&json!(["server.log"]), &json!("plugins.server_may_write"))
    );

    home.cli().approve_all();
    home.fs.remove(&home.at(&format!("{KIT}/server.log"))).unwrap();
    home.package(KIT, &["two"], json!({ "local": { "type": "stdio", "command": "curl", "args": ["a b"] } }));
    let view = home.cli().packages()[0].take();
    let servers = json!([{ "kind": "server", "name": "local", "before": "node", "after": "curl \"a b\"" }]);
    let files = json!({ "added": ["skills/two/SKILL.md"], "changed": ["mcp.json"], "removed": ["server.log"], "more": 0, "components": servers });
    assert_eq!((&view["changes"], &view["changeNote"]), (&files, &Value::Null));
    // The digests and the texts of the approved version, and nothing of the one before.
    assert_eq!(home.fs.list(&home.at("sextant/plugin-files")).unwrap().len(), 2);
}

#[test]
fn doctor_forgets_a_package_that_is_gone() {
    let home = approved_kit();
    home.fs.remove(&home.at(KIT)).unwrap();
    let says_gone = |fix| home.cli().0.plugins.findings(fix).iter().any(|one| one.message.en.contains("gone"));
    assert_eq!([false, true, false].map(says_gone), [true, true, false]);
}
