//! Installs, updates and removals: sources, archives, marketplaces, and the user's own files.

use serde_json::{Value, json};
use sextant::base::fs::Fs;

use crate::support::{Home, each, node};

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
    assert_eq!((&result["needsConsent"], &result["changes"]["added"]), (&json!(true), &json!(["README.md"])));
    assert_eq!(kept(&result, "skills/one/SKILL.md"), edited);
    assert_eq!(each(&home.cli().packages(), "state"), ["approved"]);

    home.write("source/kit/README.md", "Newer.");
    let result = update(&home);
    assert_eq!((&result["needsConsent"], &result["kept"]), (&json!(false), &Value::Null));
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
        assert_eq!((&result["needsConsent"], kept(&result, file)), (&json!(true), "mine".into()));
    }
    let home = installed_kit();
    assert_eq!(home.cli().uninstall(json!({ "package": "kit" })).unwrap()["kept"], Value::Null);
    assert_eq!(home.fs.list(&home.at("agent-plugins")).unwrap(), []);
}

#[test]
fn an_edit_made_during_the_review_stops_the_update() {
    let home = installed_kit();
    home.write("source/kit/README.md", "New.");
    let mut cli = home.cli();
    let step = cli.begin(json!({ "update": "kit" })).unwrap();
    home.write(SKILL, "Mine.");
    assert_eq!(cli.attempt("commit", step["preview"]["package"]["stamp"].clone()).unwrap_err().code, "CHANGED");
    assert_eq!(home.read(SKILL), "Mine.");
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

/// The archive's URL, the arguments that end each run of git, and the folder within.
fn fetched(home: &Home, source: &str) -> Option<String> {
    let fetch = home.cli().begin(json!({ "source": source })).ok()?["fetch"].take();
    let clone: Vec<String> = serde_json::from_value(fetch["git"]["runs"][0].clone()).unwrap_or_default();
    let git = clone.iter().rev().skip(1).take(2).rev().cloned().collect::<Vec<_>>().join(" ");
    Some(format!("{} {git}", fetch["archive"]["url"].as_str().unwrap_or_default()).trim().into())
}

#[test]
fn a_source_is_read_as_people_paste_it_and_is_never_an_option_or_a_helper() {
    let home = Home::new();
    for source in ["https://a.example/r.git", "git@a.example:o/r.git", "ssh://git@a.example/r"] {
        assert_eq!(fetched(&home, &format!("{source}#sub")).unwrap(), format!("-- {source}"));
    }
    assert_eq!(fetched(&home, "https://a.example/kit.ZIP?v=2").unwrap(), "https://a.example/kit.ZIP?v=2");
    for (source, reference) in [
        (" o/r ", "HEAD"),
        ("github:o/r@v1", "v1"),
        ("github.com/o/r/", "HEAD"),
        ("https://www.github.com/o/r.git", "HEAD"),
        ("https://github.com/o/r?tab=readme-ov-file", "HEAD"),
        ("https://github.com/o/r/tree/v1/a/b", "v1"),
        ("https://github.com/o/r/blob/main/skills/a/SKILL.md", "main"),
    ] {
        let expected = format!("https://github.com/o/r/archive/{reference}.zip -- https://github.com/o/r");
        assert_eq!(fetched(&home, source).unwrap(), expected);
    }
    let options = ["--upload-pack=x", "-u@a.example:r", "git@-oProxyCommand:r", "ssh://-oProxyCommand=x/r", "-o/r"];
    let others = ["ext::sh -c x", "https::a.example", "fd::3", "https://token@a.example/r", "C:\\absent", "", "absent"];
    for source in [&options[..], &others, &["./absent", "../absent", "downloads/absent.zip"]].concat() {
        assert_eq!(fetched(&home, source), None, "{source}");
    }
}

#[test]
fn no_entry_of_an_archive_leaves_its_folder_or_passes_the_limits() {
    let home = Home::new();
    let places = |names: &[&str], size: u64| {
        home.cli().attempt("unpack", names.iter().map(|name| json!({ "name": name, "size": size })).collect())
    };
    let wrapped = places(&["r-main/", "r-main/a", "r-main\\b\\c", "__MACOSX/r-main/._a", "r-main/.git/config"], 1);
    assert_eq!(wrapped.unwrap(), json!([null, "a", "b/c", null, null]));
    assert_eq!(places(&["SKILL.md", "./a/b"], 1).unwrap(), json!(["SKILL.md", "a/b"]));
    assert_eq!(places(&[".claude-plugin/plugin.json"], 1).unwrap(), json!([".claude-plugin/plugin.json"]));
    for name in ["../a", "a/../../b", "a\\..\\..\\b", "/a", "C:\\a"] {
        assert_eq!(places(&["fine", name], 1).unwrap_err().code, "REJECTED", "{name}");
    }
    assert_eq!(places(&["a", "b"], 600 << 20).unwrap_err().code, "TOO_LARGE");
    assert_eq!(places(&[&("a/".repeat(70) + "b")], 1).unwrap_err().code, "TOO_LARGE");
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
    assert_eq!(far["fetch"]["archive"]["url"], format!("https://github.com/o/r/archive/{}.zip", "a".repeat(40)));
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
