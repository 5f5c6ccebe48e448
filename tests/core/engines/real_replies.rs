//! Replies saved from the real engines, which are kept outside the project, in `../shared`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sextant::search::engines::find;
use sextant::search::outcome::Outcome;

use crate::engines::{assert_early_reads_agree, day, read};

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

fn files(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(shared("serp").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<PathBuf> = paths.filter(|path| !path.to_string_lossy().contains(".expected.")).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

struct Page {
    engine: &'static str,
    name: String,
    bytes: Vec<u8>,
    expected: Value,
}

fn pages() -> Vec<Page> {
    let load = |engine, path: PathBuf| {
        let expected: Value = serde_json::from_slice(&fs::read(path.with_extension("expected.json")).unwrap()).unwrap();
        Page { engine, name: path.display().to_string(), bytes: fs::read(path).unwrap(), expected }
    };
    let engines = ["bing", "bing-rss", "duckduckgo", "so360"].into_iter();
    engines.flat_map(|engine| files(engine).into_iter().map(move |path| load(engine, path))).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn every_page_gives_its_outcome_and_rows() {
    for Page { engine, name, bytes, expected } in pages() {
        let reply = read(engine, &bytes);
        // Without a query, a decoy is a page of results like any other.
        let outcome = expected["outcome"].as_str().unwrap().replace("decoy", "results");
        assert_eq!(serde_json::to_value(reply.outcome).unwrap(), outcome, "{name}");
        let rows = expected["results"].as_array().unwrap();
        assert_eq!(reply.results.len(), rows.len(), "{name}");
        for (row, want) in reply.results.iter().zip(rows) {
            assert_eq!(row.url, want["url"], "{name}");
            assert_eq!(row.title, want["title"].as_str().unwrap().replace('\u{200E}', "").trim(), "{name}");
            let snippet = want["snippet"].as_str().unwrap();
            let dated = snippet.chars().take(22).any(|c| c == '·') || snippet.contains("小时前 - ");
            assert!(row.published_at.is_some() || !dated, "{name}: {snippet}");
            assert!(row.published_at.is_none() || dated || !engine.starts_with("bing"), "{name}: {snippet}");
            let start: String = letters(&row.snippet).chars().take(30).collect();
            assert!(
                letters(snippet).contains(&start) && row.snippet.is_empty() == snippet.is_empty(),
                "{name}: {}",
                row.snippet
            );
        }
    }
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn a_page_reads_the_same_before_it_is_complete() {
    for Page { engine, bytes, .. } in pages() {
        let Some(mark) = find(engine).unwrap().read_early_at else { continue };
        let marks = memchr::memmem::find_iter(&bytes, mark).map(|at| at + mark.len());
        assert_early_reads_agree(engine, &bytes, marks);
    }
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn reads_the_replies_that_once_went_wrong() {
    let rows = |engine, name: &str| {
        let reply = read(engine, fs::read(shared(&format!("cases/replies/{engine}-{name}.html"))).unwrap());
        assert_eq!(reply.outcome, if reply.results.is_empty() { Outcome::Empty } else { Outcome::Results });
        reply.results
    };
    let days = |engine, name| rows(engine, name).iter().map(day).collect::<Vec<_>>();
    assert_eq!(days("bing", "day-first"), ["2024-01-21", "2024-01-10"]);
    assert!(rows("bing", "tabbed-card")[0].snippet.starts_with("Rye bread is"));
    assert_eq!(rows("so360", "site-empty"), []);
    assert_eq!(days("so360", "labelled-date"), ["2024-03-05", "2023-06-07"]);
    for row in rows("so360", "labelled-date") {
        assert!(row.snippet.ends_with('。') && !row.snippet.contains(['：', '>']), "{}", row.snippet);
    }
    assert_eq!(rows("so360", "own-ai-row").len(), 1);
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn every_api_reply_gives_all_its_rows() {
    for path in files("api") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let bytes = fs::read(&path).unwrap();
        let body: Value = serde_json::from_slice(&bytes).unwrap();
        let listed = body.get("web").unwrap_or(&body)["results"].as_array().unwrap();
        let reply = read(name.split('-').next().unwrap(), &bytes);
        assert_eq!((reply.outcome, reply.results.len()), (Outcome::Results, listed.len()), "{name}");
        for (row, raw) in reply.results.iter().zip(listed) {
            assert_eq!(row.url, raw["url"], "{name}");
            assert!(!row.snippet.contains("<strong>") && !row.snippet.contains("&#x"), "{name}");
            let dated = ["page_age", "publishedDate"].iter().any(|field| raw[field].is_string());
            assert!(row.published_at.is_some() || !dated, "{name}");
        }
    }
}
