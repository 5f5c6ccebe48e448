//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// What each top-level module may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("wasm", &["app", "search", "reader", "base"]),
    ("app", &["modes", "search", "reader", "network", "questions", "plugins", "base"]),
    ("modes", &["search", "base"]),
    ("search", &["reader", "network", "base"]),
    ("reader", &["base"]),
    ("network", &["base"]),
    ("questions", &["base"]),
    ("plugins", &["base"]),
    ("base", &[]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    below.filter(|path| path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs")).collect()
}

/// The module of a file, such as `search`, `plan`.
fn module_of(file: &Path) -> Vec<String> {
    let names = file.with_extension("");
    names.iter().skip(1).map(|name| name.to_string_lossy().into_owned()).filter(|name| name != "mod").collect()
}

/// The paths that `tree`, such as `a::{b, c::d}` followed by anything, names.
fn expand(tree: &str) -> Vec<Vec<String>> {
    let end = tree.find(|c: char| !(c.is_alphanumeric() || c == '_')).unwrap_or(tree.len());
    let below = match (tree.strip_prefix('{'), tree[end..].strip_prefix("::")) {
        (Some(group), _) => {
            let mut depth = 0;
            let ends_item = |c: char| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                c == ',' && depth == 0
            };
            let inside = group.split(';').next().unwrap_or_default();
            return inside.split(ends_item).flat_map(|item| expand(item.trim_start())).collect();
        }
        (_, Some(rest)) => expand(rest),
        _ => vec![Vec::new()],
    };
    below.into_iter().map(|path| [vec![tree[..end].to_string()], path].concat()).collect()
}

/// Every path that a file names through `crate` or `super`, from the crate's root. Its unit tests do not count.
fn imports(file: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let paths = starts.filter(|(at, _)| !code[..*at].ends_with("::")).flat_map(|(at, _)| expand(&code[at..]));
    let resolve = |mut module: Vec<String>, name: String| {
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ => module.push(name),
        }
        module
    };
    paths.map(|path| path.into_iter().fold(module_of(file), resolve)).collect()
}

/// Which children of `parent` each of them uses.
fn graph(parent: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let child = |path: &[String]| path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).cloned();
    let mut graph: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in sources(Path::new("src")) {
        if let Some(from) = child(&module_of(&file)).filter(|name| name != "lib") {
            let used = imports(&file).into_iter().filter_map(|path| child(&path)).filter(|to| *to != from);
            graph.entry(from.clone()).or_default().extend(used);
        }
    }
    graph
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let graph = graph(&[]);
    assert_eq!(graph.len(), LAYERS.len());
    assert!(graph["modes"].contains("search"));
    for (layer, allowed) in LAYERS {
        let upward: Vec<_> = graph[*layer].iter().filter(|used| !allowed.contains(&used.as_str())).collect();
        assert!(upward.is_empty(), "{layer} uses {upward:?}");
    }
}

#[test]
fn the_parts_of_search_form_no_cycle() {
    let mut graph = graph(&["search"]);
    assert!(graph.values().any(|used| used.contains("query")));
    let is_leaf =
        |graph: &BTreeMap<_, BTreeSet<_>>, name: &String| !graph[name].iter().any(|to| graph.contains_key(to));
    while let Some(leaf) = graph.keys().find(|name| is_leaf(&graph, name)).cloned() {
        graph.remove(&leaf);
    }
    assert!(graph.is_empty(), "these are in a cycle, or use one: {graph:#?}");
}

#[test]
fn packages_are_read_then_stored_then_run() {
    let graph = graph(&["plugins"]);
    assert!(graph["runtime"].contains("store") && graph["store"].contains("package"));
    assert!(graph["package"].iter().all(|used| used == "messages"), "{:?}", graph["package"]);
    assert!(graph["store"].iter().all(|used| used == "package" || used == "messages"), "{:?}", graph["store"]);
}
