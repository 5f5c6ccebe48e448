//! The one-time migration of settings from before 0.3.0. An upgrade never widens what a user had narrowed.
//!
//! It only adds saved values, which the user can see and undo. A mark in the state folder says that a home needs none.

use std::cell::OnceCell;

use serde_json::{Value, json};

use super::layers::{respelt, set};
use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::{patch, yaml};
use crate::search::engines::{ENGINES, Engine};

const MARK: &str = "upgraded.json";
/// The engines that 0.1.0 had on by default, and those that 0.2 added to them.
const FIRST: [&str; 7] = ["bing", "bing-rss", "tavily", "exa", "duckduckgo", "so360", "browser"];
const ADDED: [&str; 4] = ["keenable", "parallel", "github", "stackexchange"];

/// Whether an earlier release used this home.
pub struct Home {
    env: Env,
    /// Whether it had a state folder when first asked, before this process could have made one.
    was_in_use: OnceCell<bool>,
}

impl Home {
    pub fn new(env: Env) -> Self {
        Self { env, was_in_use: OnceCell::new() }
    }

    pub fn has_state(&self) -> bool {
        !matches!(self.env.fs.stat(&self.env.store.dir), Ok(None))
    }

    fn is_marked(&self) -> bool {
        self.env.store.stamp(MARK).is_some()
    }

    pub fn needs_upgrade(&self) -> bool {
        *self.was_in_use.get_or_init(|| self.has_state()) && !self.is_marked()
    }

    pub fn mark(&self) -> Result<()> {
        if !self.is_marked() {
            self.env.fs.write(&self.env.store.path(MARK), b"{ \"version\": 1 }\n")?;
        }
        Ok(())
    }

    /// Our row's config in each profile, since the first to start migrates for them all.
    pub fn rows(&self) -> Vec<Value> {
        let (home, fs) = (&self.env.place.dsh_home, &self.env.fs);
        let row_in = |folder: &str| {
            let bytes = fs.read(&format!("{folder}/cordis.patch.yml")).ok()?;
            patch::our_config(&yaml::parse(&String::from_utf8_lossy(&bytes)).ok()?).map(respelt)
        };
        // The home's patch replaces the config of every profile's.
        row_in(home).map(|row| vec![row]).unwrap_or_else(|| {
            let profiles = fs.list(&format!("{home}/profiles")).unwrap_or_default();
            profiles.iter().filter_map(|profile| row_in(&format!("{home}/profiles/{}", profile.name))).collect()
        })
    }
}

/// An engine's switch in one layer, before that is validated: what is not plainly on will be taken as off.
fn switch(layer: &Value, id: &str) -> Option<bool> {
    let chosen = &layer["search"]["engines"][id];
    match if chosen.is_object() { &chosen["enabled"] } else { chosen } {
        Value::Null => None,
        Value::String(word) => Some(["true", "on", "yes"].iter().any(|on| word.trim().eq_ignore_ascii_case(on))),
        other => Some(other == true),
    }
}

fn is_narrowed(layer: &Value) -> bool {
    FIRST.iter().any(|id| switch(layer, id) == Some(false))
}

/// Whether the saved switches, over the row's, leave Bing on and no other service, as 0.1.0's Bing only button did.
fn leaves_only_bing(saved: &Value, row: &Value) -> bool {
    let is_on = |engine: &Engine| {
        let has_address = |layer: &&Value| !layer["search"]["engines"][engine.id]["baseUrl"].is_null();
        let is_set_up = engine.service.base.is_none() && [saved, row].iter().any(has_address);
        switch(saved, engine.id).or(switch(row, engine.id)).unwrap_or(is_set_up || FIRST.contains(&engine.id))
    };
    let (bing, others): (Vec<&Engine>, Vec<_>) = ENGINES.iter().partition(|engine| engine.is_bing());
    bing.into_iter().any(is_on) && !others.into_iter().any(is_on)
}

/// Saves `value` unless either layer has a word of its own there.
fn add(saved: &mut Value, row: &Value, path: &[&str], value: Value) {
    let is_silent = |layer: &Value| {
        let within = |node: &'_ Value| node.is_object() || node.is_null();
        path.iter().try_fold(layer, |node, key| within(node).then(|| &node[key])).is_some_and(Value::is_null)
    };
    if is_silent(saved) && is_silent(row) {
        set(saved, path, value);
    }
}

fn switch_added_off(saved: &mut Value, row: &Value) {
    for id in ADDED {
        add(saved, row, &["search", "engines", id, "enabled"], json!(false));
    }
}

/// Whoever switched the browser engine off does not expect the reader to start that browser.
fn keep_browser_closed(saved: &mut Value, row: &Value) {
    if switch(saved, "browser").or(switch(row, "browser")) == Some(false) {
        add(saved, row, &["reader", "render"], json!(false));
    }
}

/// For a file whose switches were chosen from the engines of 0.1.0.
pub fn first_file(saved: &mut Value, row: &Value) {
    if is_narrowed(saved) {
        if leaves_only_bing(saved, row) && saved["search"]["bingOnly"].is_null() {
            set(saved, &["search", "bingOnly"], json!(true));
        }
        switch_added_off(saved, row);
        keep_browser_closed(saved, row);
    }
}

/// For a home that was in use. Under 0.2, a row that switched any of the first engines off switched the added ones off too.
pub fn used_home(saved: &mut Value, row: &Value) {
    if is_narrowed(row) {
        switch_added_off(saved, row);
    }
    keep_browser_closed(saved, row);
}
