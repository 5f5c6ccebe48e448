//! What a source is taken for, and how it is fetched. The tests play the shim, so nothing is sent.

use serde_json::{Value, json};
use sextant::base::error::Error;
use sextant::base::fs::sha256;

use crate::plugins::support::{Home, Process, each};

const ZIP: &str = "PK and the rest";

fn failed(why: &str) -> Value {
    json!({ "outcome": "failed", "why": { "code": "verbatim", "args": {}, "en": why, "zh": why } })
}

fn answered(status: u16, location: &str) -> Value {
    json!({ "outcome": "answered", "head": { "status": status, "headers": [["location", location]] } })
}

fn save(cli: &mut Process, step: &Value, content: &str) -> Result<Value, Error> {
    std::fs::write(step["fetch"]["file"].as_str().unwrap(), content).unwrap();
    cli.report(json!({ "outcome": "saved", "start": content.as_bytes() }))
}

fn unpack(cli: &mut Process, step: &Value, files: &[(&str, &str)]) -> Value {
    for (path, text) in files {
        let path = format!("{}/{path}", step["fetch"]["into"].as_str().unwrap());
        cli.0.env.fs.write(&path, text.as_bytes()).unwrap();
    }
    cli.report(json!({ "outcome": "unpacked", "links": [] })).unwrap()
}

/// Each way that is tried while all fail. `None` if the source is refused.
fn tried(home: &Home, source: &str) -> Option<String> {
    let (mut cli, mut ways) = (home.cli(), Vec::new());
    let mut step = cli.begin(json!({ "source": source }));
    while let Ok(Value::Object(fields)) = step {
        let fetch = &fields["fetch"];
        if let Some(args) = fetch["args"].as_array() {
            assert_eq!([&args[args.len() - 3], &args[args.len() - 2]], [&json!("--"), &fetch["url"]]);
        }
        ways.push(format!("{} {}", fetch["action"].as_str()?, fetch["url"].as_str()?));
        step = cli.report(failed("no"));
    }
    Some(ways.join(", ")).filter(|ways| !ways.is_empty())
}

#[test]
fn a_source_is_read_as_people_paste_it_and_is_never_an_option_or_a_helper() {
    let home = Home::new();
    for source in ["https://a.example/r.git", "git@a.example:o/r.git", "ssh://git@a.example/r"] {
        assert_eq!(tried(&home, &format!("{source}#sub")).unwrap(), format!("clone {source}"));
    }
    for source in ["https://a.example/kit.ZIP?v=2", "https://a.example/marketplace.json"] {
        assert_eq!(tried(&home, source).unwrap(), format!("download {source}"));
    }
    assert_eq!(
        tried(&home, "https://a.example/get?id=3").unwrap(),
        "clone https://a.example/get?id=3, download https://a.example/get?id=3"
    );
    assert_eq!(
        tried(&home, "https://github.com/o/r/blob/v1/a.zip").unwrap(),
        "download https://github.com/o/r/raw/v1/a.zip"
    );
    for (source, reference) in [
        (" o/r ", "HEAD"),
        ("github:o/r@v1", "v1"),
        ("github.com/o/r/", "HEAD"),
        ("https://www.github.com/o/r.git", "HEAD"),
        ("https://github.com/o/r?tab=readme-ov-file", "HEAD"),
        ("https://github.com/o/r/tree/v1/a/b", "v1"),
        ("https://github.com/o/r/releases/tag/v1", "v1"),
        ("https://github.com/o/r/blob/main/skills/a/SKILL.md", "main"),
        ("https://raw.githubusercontent.com/o/r/refs/heads/main/.claude-plugin/marketplace.json", "main"),
    ] {
        let expected = format!("download https://github.com/o/r/archive/{reference}.zip, clone https://github.com/o/r");
        assert_eq!(tried(&home, source).unwrap(), expected);
    }
    let options = ["--upload-pack=x", "-u@a.example:r", "git@-oProxyCommand:r", "ssh://-oProxyCommand=x/r", "-o/r"];
    let others = ["ext::sh -c x", "https::a.example", "fd::3", "https://token@a.example/r", "C:\\absent", "", "absent"];
    for source in [&options[..], &others, &["./absent", "../absent", "downloads/absent.zip"]].concat() {
        assert_eq!(tried(&home, source), None, "{source}");
    }
    let with_ref = home.cli().begin(json!({ "source": "https://a.example/kit.zip", "ref": "main" }));
    assert_eq!(with_ref.unwrap_err().message.code, "plugins.ref_of_file");
}

#[test]
fn a_failure_names_its_cause() {
    let home = Home::new();
    let mut cli = home.cli();
    cli.begin(json!({ "source": "o/r@v9" })).unwrap();
    assert_eq!(cli.report(answered(302, "https://b.example/r")).unwrap()["fetch"]["url"], "https://b.example/r");
    assert_eq!(cli.report(answered(404, "")).unwrap()["fetch"]["action"], "clone");
    let why = cli.report(failed("fatal: Remote branch v9 not found in upstream origin")).unwrap_err().message;
    assert!(
        why.en.ends_with("or is private; and git could not clone it: it has no such branch, tag or commit"),
        "{why}"
    );
    assert_eq!(cli.call("installs", Value::Null)["install"]["error"]["en"], why.en);
    assert_eq!(cli.call("leftovers", Value::Null).as_array().unwrap().len(), 1);

    cli.begin(json!({ "source": "https://a.example/kit.zip" })).unwrap();
    assert!(cli.report(answered(302, "http://a.example/kit.zip")).unwrap_err().message.en.contains("https to http"));
    let step = cli.begin(json!({ "source": "https://a.example/kit.zip" })).unwrap();
    assert_eq!(save(&mut cli, &step, "<!doctype html>").unwrap_err().message.code, "plugins.unknown_file");
}

#[test]
fn a_lone_marketplace_file_is_listed_and_its_archives_are_held_to_their_digests() {
    let home = Home::new();
    let archive = |digest: String| json!({ "source": "archive", "url": "https://a.example/get/7", "sha256": digest });
    let list = json!({ "plugins": [
        { "name": "near", "source": "./near" },
        { "name": "swapped", "source": archive(sha256(b"another file")) },
        { "name": "pinned", "source": archive(sha256(ZIP.as_bytes()).to_uppercase()) },
    ] });
    let mut cli = home.cli();
    let step = cli.begin(json!({ "source": "https://a.example/marketplace.json" })).unwrap();
    assert_eq!(each(&save(&mut cli, &step, &format!("\u{FEFF}\r\n{list}")).unwrap()["plugins"], "name").len(), 3);
    assert_eq!(cli.attempt("choose", "near".into()).unwrap_err().message.code, "plugins.beside_list");
    let step = cli.call("choose", "swapped".into());
    assert_eq!(save(&mut cli, &step, ZIP).unwrap_err().message.code, "plugins.wrong_digest");
    let step = cli.call("choose", "pinned".into());
    let step = save(&mut cli, &step, ZIP).unwrap();
    let review = unpack(&mut cli, &step, &[("SKILL.md", "Steps.")]);
    cli.call("commit", review["preview"]["package"]["stamp"].clone());
    assert_eq!(cli.call("installs", Value::Null)["install"]["plugins"][2]["installed"], true);
}

#[test]
fn a_zip_with_a_new_name_updates_its_package_and_only_the_next_version_keeps_the_keys() {
    let home = Home::new();
    let install = |name: &str, files: &[(&str, &str)]| {
        home.write(name, ZIP);
        let mut cli = home.cli();
        let step = cli.begin(json!({ "source": home.at(name) })).unwrap();
        let preview = unpack(&mut cli, &step, &[files, &[("VERSION", name)]].concat())["preview"].take();
        cli.call("commit", preview["package"]["stamp"].clone());
        (preview["replaces"]["name"].clone(), preview["warning"].is_object(), cli.drop_keys() != json!([]))
    };
    let kit = [(".claude-plugin/plugin.json", r#"{ "name": "kit" }"#), (".mcp.json", r#"{ "a": { "command": "a" } }"#)];
    install("kit-1.0.zip", &kit);
    home.cli().call("key", json!({ "package": "kit", "server": "a", "name": "TOKEN", "value": "s3cret" }));
    assert_eq!(install("kit-1.1 (1).zip", &kit), ("kit".into(), false, false));
    assert_eq!(install("download.zip", &kit), ("kit".into(), true, true));

    install("notes-v1.zip", &[("SKILL.md", "---\nname: notes\n---\nSteps.")]);
    assert_eq!(install("notes-v2.zip", &[("SKILL.md", "---\nname: notes\n---\nMore.")]).0, "notes-v1");
    assert_eq!(install("notes-v3.zip", &[("SKILL.md", "---\nname: other\n---\nMore.")]).0, Value::Null);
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
