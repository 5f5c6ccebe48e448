//! The patch editor, over generated files and text.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use sextant::base::patch::{self, Patch};

fn row(name: usize, text: &str) -> Value {
    json!({ "id": format!("sextant-mcp-{name}"), "config": { "args": [text], "env": { format!("K{text}"): text } } })
}

fn with_a_row(file: &str) -> String {
    String::from_utf8(patch::with_rows(file.as_bytes(), &[row(0, "")]).unwrap()).unwrap()
}

fn refusal(file: &str) -> String {
    patch::with_rows(file.as_bytes(), &[row(1, "")]).unwrap_err().message.en
}

fn rows() -> impl Strategy<Value = Vec<Value>> {
    let text = prop::collection::vec(any::<char>(), 0..12).prop_map(String::from_iter);
    prop::collection::vec(text, 1..4).prop_map(|texts| texts.iter().enumerate().map(|(n, text)| row(n, text)).collect())
}

fn file() -> impl Strategy<Value = String> {
    let entry = select(
        &["- a: !!js b # c", "- a: |+\n    b\n", "- a: >\n    中\n", "- &a {b: [c]}", "-\n  a: b", "# [", ""][..],
    );
    let block = (prop::collection::vec(entry, 0..4), select(&["", " ", "    "][..])).prop_map(|(entries, indent)| {
        format!("- id: 一\n{}", entries.join("\n"))
            .lines()
            .map(|line| format!("{indent}{line}"))
            .collect::<Vec<_>>()
            .join("\n")
    });
    let flow = select(&["[]", " []", "[] # a", "[\n]", "[{a: b}]", "[\n {a: b},\n {c: d}\n]"][..]);
    let head = select(&["", "\u{FEFF}", "# 头\n", "---\n", "\u{FEFF}%YAML 1.2\n---\n"][..]);
    let tail = select(&["", "\n", "\n# a", "\n...\n"][..]);
    (head, prop_oneof![block, flow.prop_map(String::from)], tail, select(&["\n", "\r\n"][..]))
        .prop_map(|(head, list, tail, eol)| format!("{head}{list}{tail}").replace('\n', eol))
        .prop_filter("no line can follow it", |file| !(file.contains("|+") && file.ends_with(' ')))
}

/// Lines in any order, most of which make no valid file.
fn jumble() -> impl Strategy<Value = String> {
    let mut pieces: Vec<String> = (with_a_row("") + &with_a_row("[ ]")).split_inclusive('\n').map(Into::into).collect();
    pieces.extend(["- a: b\n", "- a: |\n", "  ", "[]", "\r", "\n", "...\n", "---\n", "\"", "~", "中"].map(Into::into));
    prop::collection::vec(select(pieces), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn rows_come_change_and_go_and_leave_every_byte(file in file(), first in rows(), second in rows()) {
        let theirs = patch::read(file.as_bytes()).unwrap().theirs;
        let mut bytes = file.clone().into_bytes();
        for ours in [first, second] {
            bytes = patch::with_rows(&bytes, &ours).unwrap();
            prop_assert_eq!(&patch::with_rows(&bytes, &ours).unwrap(), &bytes);
            prop_assert_eq!(patch::read(&bytes).unwrap(), Patch { theirs: theirs.clone(), ours });
        }
        prop_assert_eq!(String::from_utf8(patch::with_rows(&bytes, &[]).unwrap()).unwrap(), file);
    }

    #[test]
    fn any_file_is_refused_or_left_valid(file in jumble(), ours in rows()) {
        if let Ok(edited) = patch::with_rows(file.as_bytes(), &ours) {
            prop_assert_eq!(patch::read(&edited).unwrap().ours, ours);
        }
        if let Ok(mended) = patch::without_ours(file.as_bytes()) {
            prop_assert!(patch::read(&mended).unwrap().ours.is_empty());
        }
    }

    #[test]
    fn server_names_fit_and_differ(packages in ["[a-c.-]{1,40}", "[a-c.-]{1,2}"], keys in ["[a_. 中]{0,40}", "[a_. 中]{0,3}"]) {
        let pairs: std::collections::BTreeSet<_> = packages.iter().flat_map(|one| keys.iter().map(move |key| (one, key))).collect();
        let names: std::collections::BTreeSet<_> = pairs.iter().map(|(one, key)| sextant::plugins::package::server::server_name(one, key)).collect();
        prop_assert_eq!(names.len(), pairs.len());
        let fits = |name: &String| name.len() <= 32 && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        prop_assert!(names.iter().all(fits));
    }
}

#[test]
fn a_user_can_add_rows_after_a_section_that_replaced_an_empty_list() {
    let grown = with_a_row("# mine\n[]\n") + "- id: later\n";
    assert_eq!(patch::with_rows(grown.as_bytes(), &[]).unwrap(), b"# mine\n- id: later\n");
}

#[test]
fn a_file_of_comments_gets_a_list() {
    assert_eq!(patch::with_rows(with_a_row("---\n# a\n").as_bytes(), &[]).unwrap(), b"---\n# a\n[]\n");
}

#[test]
fn a_comment_in_another_encoding_is_kept() {
    let file = b"# \xD6\xD0\xCE\xC4\n- id: a\n";
    assert!(patch::with_rows(file, &[row(0, "")]).unwrap().starts_with(file));
}

#[test]
fn what_is_broken_is_refused_by_line() {
    let sound = with_a_row("- id: a\n");
    let [mine, begin, ours, end] = sound.split_inclusive('\n').collect::<Vec<_>>()[..] else { panic!("{sound}") };
    for (lines, expected) in [
        (vec![mine, begin, ours], "line 2: the dsh-sextant section has no closing"),
        (vec![mine, ours, end], "line 3: a dsh-sextant section ends"),
        (vec![begin, end, mine, begin, ours, end], "line 4: a second"),
        (vec![begin, ours, mine, end], "line 3: an entry that is not ours"),
        (vec![mine, ours], "line 2: one of our rows is outside"),
    ] {
        assert!(refusal(&lines.concat()).starts_with(expected), "{expected}");
        assert_eq!(patch::without_ours(lines.concat().as_bytes()).unwrap(), mine.as_bytes());
    }
    // One more line break would become part of the text.
    assert!(refusal("- a: |+\n    b\n ").contains("without changing what the file means"));
    assert!(refusal("\nid: a").starts_with("line 2: the file must be a list"));
    assert!(refusal("- id: a\n- text").starts_with("line 2: a patch entry must be a mapping"));
    assert!(refusal("- id: a\n---\n- id: b").starts_with("line 2: a second document"));
}

#[test]
fn a_row_that_dsh_would_evaluate_is_refused() {
    let row = json!({ "id": "sextant-mcp-a", "config": { "env": { "__jsExpr": "1" } } });
    assert!(patch::with_rows(b"[]", &[row]).is_err());
}

#[test]
fn our_config_is_the_last_one_given_inside_insert_too() {
    let file = json!([{ "id": "sextant", "config": 1 }, { "insert": [{ "id": "sextant", "config": 2 }] }, { "id": "sextant" }]);
    assert_eq!((patch::our_config(&file), patch::our_config(&json!({}))), (Some(&json!(2)), None));
}
