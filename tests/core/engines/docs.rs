use std::fs;

use sextant::search::engines::{ENGINES, Engine, Filters, Limit};
use sextant::search::query::Market;

fn row(engine: &Engine) -> String {
    let key = engine.key.as_ref().map_or(String::new(), |key| {
        let names: Vec<String> = key.names.iter().map(|name| format!("`{name}`")).collect();
        format!("{}{}", if key.without.is_some() { "optional: " } else { "" }, names.join(", "))
    });
    let Filters { sites, excluded, mixed, dates } = engine.service.filters;
    let Limit { chars, bytes, words } = engine.limit;
    let limits =
        [(chars, "characters"), (bytes, "bytes"), (words, "words")].into_iter().filter(|(most, _)| *most < usize::MAX);
    let limits: Vec<String> = limits.map(|(most, unit)| format!("{most} {unit}")).collect();
    let joint = if mixed || excluded == 0 { "and" } else { "or" };
    let (id, vendor, dates) = (engine.id, engine.vendor, if dates { "yes" } else { "no" });
    format!("| `{id}` | {vendor} | {key} | {sites} {joint} {excluded} | {dates} | {} |\n", limits.join(", "))
}

fn with_part(page: &str, name: &str, text: &str) -> String {
    let (open, close) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, after) = (page.split_once(&open).unwrap().0, page.split_once(&close).unwrap().1);
    format!("{before}{open}\n{text}{close}{after}")
}

/// Set `UPDATE_DOCS` to rewrite them.
#[test]
fn the_lists_of_engines_and_markets_follow_the_code() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/engines.md");
    let page = fs::read_to_string(path).unwrap();
    let rows: String = ENGINES.iter().map(|engine| row(engine)).collect();
    let table = format!("| Id | Service | Key | Sites | Dates | Query limit |\n|---|---|---|---|---|---|\n{rows}");
    let tags: Vec<&str> = Market::all().map(Market::tag).collect();
    let markets = format!("The markets are {}.\n", tags.join(", "));
    let current = with_part(&with_part(&page, "engines", &table), "markets", &markets);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &current).unwrap();
    } else {
        assert!(page == current, "run `UPDATE_DOCS=1 cargo test engines::docs`");
    }
}
