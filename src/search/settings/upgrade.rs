//! Reads switches that were chosen from the engines of 0.1.0. An upgrade never widens what a user has narrowed.

use serde_json::{Value, json};

use super::{is_bing, keyless};
use crate::search::engines::{ENGINES, Engine};

/// The engines that were on by default then.
const FIRST: [&str; 8] = ["searxng", "bing", "bing-rss", "tavily", "exa", "duckduckgo", "so360", "browser"];

/// An engine's switch in one layer, before that is validated: what is not plainly on will be taken as off.
fn switch(section: &Value, engine: &Engine) -> Option<bool> {
    let chosen = &section["engines"][engine.id];
    match if chosen.is_object() { &chosen["enabled"] } else { chosen } {
        Value::Null => None,
        Value::String(word) => Some(["true", "on", "yes"].iter().any(|on| word.trim().eq_ignore_ascii_case(on))),
        other => Some(other == true),
    }
}

fn is_narrowed(section: &Value) -> bool {
    keyless().any(|engine| FIRST.contains(&engine.id) && switch(section, engine) == Some(false))
}

/// Whether the saved switches, over the row's, leave Bing on and no other service.
fn leaves_only_bing(saved: &Value, row: &Value) -> bool {
    let is_on = |engine: &Engine| {
        let has_address = [saved, row].iter().any(|layer| !layer["engines"][engine.id]["baseUrl"].is_null());
        let by_default = FIRST.contains(&engine.id) && (engine.service.base.is_some() || has_address);
        switch(saved, engine).or(switch(row, engine)).unwrap_or(by_default)
    };
    ENGINES.iter().any(|engine| is_on(engine)) && ENGINES.iter().all(|engine| is_bing(engine) || !is_on(engine))
}

/// `row` is what lies beneath the saved settings, and `None` when `section` is itself the row's.
pub fn migrate(section: &mut Value, row: Option<&Value>) {
    if is_narrowed(section) && section["bingOnly"].is_null() && row.is_some_and(|row| leaves_only_bing(section, row)) {
        // The switches go, so that one click undoes it.
        for engine in ENGINES.iter().filter(|engine| !is_bing(engine)) {
            if let Some(Value::Object(chosen)) = section["engines"].get_mut(engine.id) {
                chosen.shift_remove("enabled");
            }
        }
        section["bingOnly"] = json!(true);
    }
    if !is_narrowed(section) {
        return;
    }
    for engine in keyless().filter(|engine| !FIRST.contains(&engine.id)) {
        if switch(section, engine).or(row.and_then(|row| switch(row, engine))).is_none() {
            section["engines"][engine.id]["enabled"] = json!(false);
        }
    }
}
