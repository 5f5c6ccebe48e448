use std::fs;

use sextant::search::engines::{ENGINES, Engine, Filters, Limit};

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

/// Set `UPDATE_DOCS` to rewrite it.
#[test]
fn the_table_of_engines_follows_the_registry() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/engines.md");
    let page = fs::read_to_string(path).unwrap();
    let (before, after) =
        (page.split("<!-- engines -->").next().unwrap(), page.split("<!-- /engines -->").last().unwrap());
    let rows: String = ENGINES.iter().map(|engine| row(engine)).collect();
    let table = format!("| Id | Service | Key | Sites | Dates | Query limit |\n|---|---|---|---|---|---|\n{rows}");
    let current = format!("{before}<!-- engines -->\n{table}<!-- /engines -->{after}");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &current).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), current);
}
