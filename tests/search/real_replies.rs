//! Replies saved from the real engines. They are kept outside the project, in `../shared/serp`,
//! and these tests skip when that folder is absent.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sextant::search::outcome::Outcome;
use sextant::search::parse::parse;
use sextant::search::verdict::{Verdict, judge};

use crate::sim::{Behaviour, START, Sim};

fn files(folder: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/serp").join(folder)) else {
        eprintln!("skipped: ../shared/serp/{folder} is absent");
        return Vec::new();
    };
    entries.map(|entry| entry.unwrap().path()).filter(|path| !path.to_string_lossy().contains(".expected.")).collect()
}

struct Page {
    engine: &'static str,
    name: String,
    bytes: Vec<u8>,
    query: String,
    expected: Value,
}

fn pages() -> Vec<Page> {
    let load = |engine, path: PathBuf| {
        let expected: Value = serde_json::from_slice(&fs::read(path.with_extension("expected.json")).unwrap()).unwrap();
        let query = expected["query"].as_str().unwrap().into();
        Page { engine, name: path.display().to_string(), bytes: fs::read(path).unwrap(), query, expected }
    };
    let engines = ["bing", "bing-rss", "duckduckgo", "so360"].into_iter();
    engines.flat_map(|engine| files(engine).into_iter().map(move |path| load(engine, path))).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[test]
fn every_page_gives_its_outcome_and_rows() {
    for Page { engine, name, bytes, query, expected } in pages() {
        let reply = parse(engine, &query, &bytes, START).unwrap();
        assert_eq!(serde_json::to_value(reply.outcome).unwrap(), expected["outcome"], "{name}");
        assert!(!reply.doubtful, "{name}");
        let rows = expected["results"].as_array().unwrap();
        assert_eq!(reply.results.len(), rows.len(), "{name}");
        for (row, want) in reply.results.iter().zip(rows) {
            assert_eq!(row.url, want["url"], "{name}");
            assert_eq!(row.title, want["title"].as_str().unwrap().replace('\u{200E}', "").trim(), "{name}");
            let snippet = want["snippet"].as_str().unwrap();
            let dated = snippet.chars().take(22).any(|c| c == '·') || snippet.contains("小时前 - ");
            assert!(row.published_at.is_some() || !dated, "{name}: {snippet}");
            assert!(row.published_at.is_none() || dated || engine == "duckduckgo", "{name}: {snippet}");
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
fn a_page_reads_the_same_however_it_is_split() {
    for Page { engine, name, bytes, query, .. } in pages() {
        let search = |chunk| {
            let mut sim = Sim::only(&[engine]);
            sim.set(engine, Behaviour::Raw { body: bytes.clone(), chunk });
            let answer = sim.search(if query.is_empty() { "deepseek" } else { &query }).1;
            (answer.attempts[0].outcome, answer.sources)
        };
        let whole = search(usize::MAX);
        for chunk in [if bytes.len() < 150_000 { 1 } else { 13 }, 7, 1460, 16_384] {
            assert_eq!(search(chunk), whole, "{name} in chunks of {chunk}");
        }
    }
}

/// Each page against every other page's query: pairs that the rules were not written from.
#[test]
fn a_page_is_never_good_for_an_unrelated_query() {
    let pages = pages();
    // By file name. The JavaScript page lists tutorials for Python, the query of one captcha.
    let related = [&["caffeine"][..], &["javascript", "deeplinks", "captcha-en"]];
    for page in &pages {
        let rows = parse(page.engine, "", &page.bytes, START).unwrap().results;
        for other in pages
            .iter()
            .filter(|other| other.query != page.query && !other.query.contains("site:") && other.query.len() > 2)
        {
            let akin = related
                .iter()
                .any(|names| [page, other].iter().all(|one| names.iter().any(|word| one.name.contains(word))));
            if rows.len() >= 4 && !akin {
                assert_ne!(judge(&other.query, &rows), Verdict::Good, "{} for {}", page.name, other.query);
            }
        }
    }
}

#[test]
fn every_api_reply_gives_all_its_rows() {
    for path in files("api") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let bytes = fs::read(&path).unwrap();
        let body: Value = serde_json::from_slice(&bytes).unwrap();
        let listed = body.get("web").unwrap_or(&body)["results"].as_array().unwrap();
        let reply = parse(name.split('-').next().unwrap(), "", &bytes, START).unwrap();
        assert_eq!((reply.outcome, reply.results.len()), (Outcome::Results, listed.len()), "{name}");
        for (row, raw) in reply.results.iter().zip(listed) {
            assert_eq!(row.url, raw["url"], "{name}");
            assert!(!row.snippet.contains("<strong>") && !row.snippet.contains("&#x"), "{name}");
            let dated = ["page_age", "publishedDate"].iter().any(|field| raw[field].is_string());
            assert!(row.published_at.is_some() || !dated, "{name}");
        }
    }
}
