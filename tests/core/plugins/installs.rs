//! Installs, updates and removals: marketplaces, links, and the user's own files.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use serde_json::{Value, json};
use sextant::base::fs::Fs;

use crate::plugins::support::{Home, each, node};

const KIT: &str = "agent-plugins/kit";
const SKILL: &str = "agent-plugins/kit/skills/one/SKILL.md";

fn installed_kit() -> Home {
    let home = Home::new();
    home.package("source/kit", &["one"], json!({ "local": node() }));
    home.cli().install(&home.at("source/kit")).unwrap();
    home
}

fn update(home: &Home) -> Value {
    home.cli().install_by(json!({ "update": "kit" })).unwrap()
}

fn kept(result: &Value, file: &str) -> String {
    std::fs::read_to_string(format!("{}/{file}", result["kept"].as_str().unwrap())).unwrap()
}

#[test]
fn an_install_keeps_links_within_the_package_and_cuts_the_rest() {
    let home = Home::new();
    home.package("source/kit", &["one"], json!({}));
    home.write("secret", "secret");
    home.link("secret", "source/kit/skills/one/out");
    home.link("source/kit/plugin.json", "source/kit/skills/one/in");
    home.cli().install(&home.at("source/kit")).unwrap();
    home.fs.remove(&home.at("source")).unwrap();
    assert_eq!(home.read(&format!("{KIT}/skills/one/out")), "");
    assert!(home.read(&format!("{KIT}/skills/one/in")).contains("kit"));
}

#[test]
fn a_link_becomes_a_copy_where_none_may_be_made() {
    let home = Home::new();
    home.package("source/kit", &[], json!({}));
    home.write("source/kit/shared/one/SKILL.md", "---\nname: one\ndescription: d\n---\n");
    home.write("source/kit/notes.md", "Notes.");
    for (target, link) in [("shared/one", "skills/one"), ("notes.md", "shared/one/notes.md"), ("", "shared/top")] {
        home.link(&format!("source/kit/{target}"), &format!("source/kit/{link}"));
    }
    home.fs.refuses_links.set(true);
    let package = home.cli().install(&home.at("source/kit")).unwrap()["package"].take();
    assert_eq!(
        (each(&package["skills"], "name"), each(&package["problems"], "file")),
        (vec!["one".into()], vec!["shared/top".into()])
    );
    assert_eq!(home.read(&format!("{KIT}/skills/one/notes.md")), "Notes.");
    assert_eq!(update(&home)["upToDate"], true);
}

#[test]
fn a_file_whose_name_is_not_utf8_is_named_by_an_install_and_kept_by_a_removal() {
    let home = Home::new();
    let odd = |folder: &str| Path::new(folder).join(OsStr::from_bytes(b"\xB1\xCA\xBC\xC7.txt"));
    home.package("source/kit", &["one"], json!({}));
    std::fs::write(odd(&home.at("source/kit")), "theirs").unwrap();
    let problems = home.cli().install(&home.at("source/kit")).unwrap()["package"]["problems"].take();
    assert_eq!([&problems[0]["effect"], &problems[0]["message"]["code"]], ["skipped", "plugins.name_not_utf8"]);

    std::fs::write(odd(&home.at(KIT)), "mine").unwrap();
    assert_eq!(home.cli().uninstall(json!({ "package": "kit" })).unwrap_err().code, "EDITED");
    let result = home.cli().uninstall(json!({ "package": "kit", "confirmed": true })).unwrap();
    assert_eq!(std::fs::read(odd(result["kept"].as_str().unwrap())).unwrap(), b"mine");
}

#[test]
fn a_package_that_cannot_load_is_offered_its_files_back_and_an_edited_one_only_when_asked() {
    let home = installed_kit();
    home.write(&format!("{KIT}/plugin.json"), "{");
    let result = update(&home);
    assert_eq!((&result["restores"], kept(&result, "plugin.json")), (&json!(true), "{".into()));
    assert_eq!(each(&home.cli().packages(), "state"), ["approved"]);

    home.write(SKILL, "Mine.");
    assert_eq!(update(&home)["said"]["code"], "plugins.source_unchanged");
    let result = home.cli().install_by(json!({ "update": "kit", "restore": true })).unwrap();
    assert_eq!(kept(&result, "skills/one/SKILL.md"), "Mine.");
    assert_eq!(home.cli().install_by(json!({ "update": "kit", "restore": true })).unwrap()["upToDate"], true);
}

#[test]
fn an_update_of_all_stops_only_at_the_packages_that_have_changed() {
    let home = Home::new();
    for name in ["a", "b", "c", "d", "e"] {
        home.package(&format!("source/{name}"), &[], json!({}));
        home.cli().install(&home.at(&format!("source/{name}"))).unwrap();
    }
    home.fs.remove(&home.at("source/b")).unwrap();
    ["c", "d"].iter().for_each(|name| home.write(&format!("source/{name}/README.md"), "New.\n"));
    let mut host = home.cli();
    host.call("queueAll", Value::Null);
    for (round, verdict) in [None, Some("skip"), Some("commit"), None].into_iter().enumerate() {
        let step = host.call("next", round.to_string().into());
        let stamp = host.copy_from(step).unwrap()["preview"]["package"]["stamp"].take();
        if let Some(verdict) = verdict {
            assert_eq!(host.call("next", "busy".into()), Value::Null);
            assert_eq!(host.call("diff", json!({ "file": "README.md" }))["text"], "@@ -0,0 +1 @@\n+New.\n");
            host.call(verdict, stamp);
        }
    }
    assert_eq!(host.call("next", "last".into()), Value::Null);
    let installs = host.call("installs", Value::Null);
    let codes: Vec<_> = installs["outcomes"].as_array().unwrap().iter().map(|it| it["said"]["code"].clone()).collect();
    assert_eq!(
        codes,
        ["up_to_date", "not_updated", "skipped", "updated", "up_to_date"].map(|it| format!("plugins.{it}"))
    );
    assert_eq!(["c", "d"].map(|name| home.read(&format!("agent-plugins/{name}/README.md"))), ["", "New.\n"]);
    assert_eq!(installs["install"], Value::Null);
}

#[test]
fn the_keys_of_a_package_that_is_gone_are_remembered_until_they_are_deleted() {
    let home = installed_kit();
    let key = json!({ "package": "kit", "server": "local", "name": "TOKEN", "value": "s3cret" });
    let name = home.cli().call("key", key)["name"].take();
    let stored = json!([name, "SEXTANT_PLUGIN_OLD_0123456789ABCDEF", "DEEPSEEK_API_KEY"]);
    assert_eq!(home.cli().call("staleKeys", stored.clone()), json!([stored[1]]));
    home.fs.remove(&home.at(KIT)).unwrap();
    home.cli().0.plugins.findings(true);
    assert_eq!([home.cli().drop_keys(), home.cli().drop_keys()], [json!([name]), json!([])]);
    home.write("sextant/plugins.json", "{");
    assert_eq!(home.cli().call("staleKeys", stored), json!([]));
}

#[test]
fn an_update_that_fails_at_any_write_leaves_one_approved_version() {
    for allowed in 0.. {
        let home = Home::new();
        home.package("source/kit", &["one"], json!({}));
        home.cli().install(&home.at("source/kit")).unwrap();
        home.package("source/kit", &["two"], json!({}));
        home.fs.fail_after.set(Some(allowed));
        let result = home.cli().install(&home.at("source/kit"));
        let never_failed = home.fs.fail_after.take().is_some();
        let skills = each(&home.cli().call("skills", Value::Null), "name");
        assert_eq!(skills, if result.is_ok() { &["one", "two"][..] } else { &["one"] }, "after {allowed} writes");
        assert_eq!(home.fs.list(&home.at("agent-plugins")).unwrap().len(), 1);
        if never_failed {
            return assert!(allowed > 8);
        }
    }
}

#[test]
fn an_approved_edit_outlives_an_unchanged_source_and_is_kept_aside_by_a_changed_one() {
    let home = installed_kit();
    let edited = home.read(SKILL) + "Mine.";
    home.write(SKILL, &edited);
    home.cli().approve_all();
    let ledger = home.read("sextant/plugins.json");
    assert_eq!(update(&home)["upToDate"], true);
    assert_eq!((home.read(SKILL), home.read("sextant/plugins.json")), (edited.clone(), ledger));

    home.write("source/kit/README.md", "New.");
    let result = update(&home);
    assert_eq!((&result["warning"]["en"].is_string(), &result["changes"]["added"]), (&true, &json!(["README.md"])));
    assert_eq!(kept(&result, "skills/one/SKILL.md"), edited);
    assert_eq!(each(&home.cli().packages(), "state"), ["approved"]);

    home.write("source/kit/README.md", "Newer.");
    let result = update(&home);
    assert_eq!((&result["warning"], &result["kept"]), (&Value::Null, &Value::Null));
}

#[test]
fn nothing_that_we_did_not_write_is_removed_unasked_or_deleted() {
    let added = |home: &Home| home.write(&format!("{KIT}/notes.txt"), "mine");
    let versioned = |home: &Home| home.write(&format!("{KIT}/.git/notes.txt"), "mine");
    let replaced = |home: &Home| {
        home.fs.remove(&home.at(KIT)).unwrap();
        added(home);
    };
    let linked = |home: &Home| {
        home.write("source/kit/.git/notes.txt", "mine");
        home.link("source/kit", KIT);
    };
    type Edit<'a> = &'a dyn Fn(&Home);
    let edits: [(Edit, _); 4] =
        [(&added, "notes.txt"), (&versioned, ".git/notes.txt"), (&replaced, "notes.txt"), (&linked, ".git/notes.txt")];
    for (edit, file) in edits {
        let home = installed_kit();
        edit(&home);
        assert_eq!(home.cli().uninstall(json!({ "package": "kit" })).unwrap_err().code, "EDITED");
        let result = home.cli().uninstall(json!({ "package": "kit", "confirmed": true, "purge": true })).unwrap();
        home.cli().0.plugins.findings(true);
        assert_eq!((kept(&result, file), home.cli().packages()), ("mine".into(), json!([])));

        let home = installed_kit();
        edit(&home);
        home.write("source/kit/README.md", "New.");
        let result = update(&home);
        assert_eq!((result["warning"].is_object(), kept(&result, file)), (true, "mine".into()));
    }
    let home = installed_kit();
    assert_eq!(home.cli().uninstall(json!({ "package": "kit" })).unwrap()["kept"], Value::Null);
    assert_eq!(home.fs.list(&home.at("agent-plugins")).unwrap(), []);
}

#[test]
fn an_edit_made_during_the_review_stops_the_update_until_it_is_shown() {
    let home = installed_kit();
    home.write("source/kit/README.md", "New.");
    let mut cli = home.cli();
    let step = cli.begin(json!({ "update": "kit" })).unwrap();
    home.write(SKILL, "Mine.");
    assert_eq!(cli.attempt("commit", step["preview"]["package"]["stamp"].clone()).unwrap_err().code, "CHANGED");
    assert_eq!(home.read(SKILL), "Mine.");
    let preview = cli.call("installs", Value::Null)["install"]["preview"].take();
    assert!(preview["warning"]["en"].as_str().unwrap().contains("kept aside"));
    assert_eq!(kept(&cli.call("commit", preview["package"]["stamp"].clone()), "skills/one/SKILL.md"), "Mine.");
}

#[test]
fn a_ledger_of_the_first_release_still_approves_and_its_folders_are_never_deleted() {
    let (home, notes) = (Home::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/plugins/notes"));
    home.cli().install(notes).unwrap();
    home.fs.remove(&home.at("sextant")).unwrap();
    let source = json!({ "location": notes, "git": false, "subfolder": "", "branch": null });
    let checksum = "f07d10ab3b056581e5df9d2513c17c2704302d54a6c1aca793244d779b28a09e";
    let approval = json!({ "checksum": checksum, "stamp": "of another disk", "source": source });
    let record = json!({ "approval": approval, "off": false, "skillsOff": ["tidy-notes"], "serversOff": ["shared"] });
    let ledger = json!({ "version": 1, "packages": { "$DSH_HOME/agent-plugins/notes": record }, "patch": null, "unseenRows": {} });
    home.write("sextant/plugins.json", &ledger);

    let mut host = home.cli();
    assert_eq!(each(&host.children("web"), ""), ["notes__local"]);
    assert_eq!(each(&host.call("skills", Value::Null), "name"), ["take-notes"]);
    assert_eq!(home.cli().install_by(json!({ "update": "notes" })).unwrap()["upToDate"], true);
    assert_eq!(home.read("sextant/plugins.json"), ledger.to_string());

    home.write("agent-plugins/notes/mine", "");
    assert_eq!(home.cli().packages()[0]["changes"]["added"], json!(["mine"]));
    home.cli().approve_all();
    assert_eq!(kept(&home.cli().uninstall(json!({ "package": "notes" })).unwrap(), "mine"), "");
}

fn marketplace() -> Home {
    let home = Home::new();
    let plugins = json!([
        { "name": "Docs Kit", "source": "./", "strict": false, "skills": ["./skills/pdf"], "description": "For documents" },
        { "name": "lint", "source": { "source": "local", "path": "lint" } },
        { "name": "far", "source": { "source": "git-subdir", "url": "o/r", "path": "p", "sha": "a".repeat(40) } },
        { "name": "near", "source": { "source": "url", "url": format!("file://{}", home.at("secret")) } },
        { "name": "out", "source": "../secret" },
        { "name": "packed", "source": { "source": "npm", "package": "a" } },
    ]);
    home.write(
        "market/.claude-plugin/marketplace.json",
        json!({ "metadata": { "pluginRoot": "./all" }, "plugins": plugins }),
    );
    for folder in ["market/skills/pdf", "market/skills/art", "secret"] {
        home.write(&format!("{folder}/SKILL.md"), "Steps.");
    }
    home.write("market/all/lint/.codex-plugin/plugin.json", json!({ "name": "lint", "version": "2.0" }));
    home.link("market/skills/art", "market/all/lint/skills/art");
    home.link("secret", "market/all/lint/skills/secret");
    home
}

#[test]
fn a_marketplace_lists_its_plugins_and_each_installs_and_updates_alone() {
    let home = marketplace();
    let install = |plugin: &str| home.cli().install_by(json!({ "source": home.at("market"), "plugin": plugin }));
    assert_eq!(each(&install("Docs Kit").unwrap()["package"]["skills"], "name"), ["pdf"]);
    let lint = install("lint").unwrap()["package"].take();
    assert_eq!(
        (each(&lint["skills"], "name"), each(&lint["problems"], "file")),
        (vec!["art".into()], vec!["skills/secret".into()])
    );
    assert_eq!(each(&home.cli().packages(), "name"), ["docs-kit", "lint"]);
    assert_eq!(each(&home.cli().call("skills", Value::Null), "name"), ["pdf", "art"]);
    assert_eq!(home.cli().install_by(json!({ "update": "docs-kit" })).unwrap()["upToDate"], true);

    let listed = home.cli().begin(json!({ "source": home.at("market") })).unwrap()["plugins"].take();
    assert_eq!(each(&listed, "name"), ["Docs Kit", "lint", "far", "near", "out", "packed"]);
    assert_eq!([&listed[1]["installed"], &listed[2]["installed"]], [true, false]);
    let far = home.cli().begin(json!({ "source": home.at("market"), "plugin": "far" })).unwrap();
    assert_eq!(far["fetch"]["url"], format!("https://github.com/o/r/archive/{}.zip", "a".repeat(40)));
    for (plugin, code) in [
        ("near", "bad_repository"),
        ("out", "no_such_folder"),
        ("packed", "unsupported_source"),
        ("x", "no_such_plugin"),
    ] {
        assert_eq!(install(plugin).unwrap_err().message.code, format!("plugins.{code}"));
    }
    assert_eq!(home.outcome("market"), "; rejected .");
}

#[test]
fn plugins_in_folders_are_offered_without_a_marketplace_and_a_common_name_gets_its_owners() {
    let home = Home::new();
    for name in ["a", "b"] {
        home.write(&format!("many/plugins/{name}/.cursor-plugin/plugin.json"), json!({ "name": name }));
    }
    assert_eq!(each(&home.cli().begin(json!({ "source": home.at("many") })).unwrap()["plugins"], "name"), ["a", "b"]);
    home.write("Acme/skills/one/SKILL.md", "Steps.");
    assert_eq!(home.cli().install(&home.at("Acme/skills")).unwrap()["package"]["name"], "acme-skills");
}
