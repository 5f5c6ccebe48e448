//! Lays the row's config and the saved values over the defaults. A bad value costs only itself, and takes its stricter meaning.

use std::rc::Rc;

use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::{Settings, lists, messages};
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::section::Stricter;

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct SettingsView {
    /// Goes back with the next change, which is refused if another came between.
    pub revision: u64,
    pub settings: Rc<Settings>,
    /// What could not be taken as written, and why.
    pub problems: Vec<Finding>,
    /// The file cannot be read, so only a reset can be saved.
    pub unreadable: bool,
    /// Why nothing is sent: the user's choices are not known.
    pub halted: Option<Message>,
}

/// The values that have been found valid so far.
struct Accepted {
    tree: Value,
    view: SettingsView,
}

impl Accepted {
    fn add(&mut self, path: &[&str], value: Value) -> Result<(), Message> {
        let mut next = self.tree.clone();
        set(&mut next, path, value);
        self.view.settings = Rc::new(Settings::from_tree(&next)?);
        self.tree = next;
        Ok(())
    }

    /// Every value within `value`, at `path` and below.
    fn add_all(&mut self, path: &[&str], value: &Value) -> bool {
        leaves(value).into_iter().all(|(below, leaf)| self.add(&[path, &below].concat(), leaf.clone()).is_ok())
    }

    /// Whether `value` is a list of which something could be kept.
    fn take_good_entries(&mut self, source: &Message, path: &[&str], value: &Value) -> bool {
        let Value::Array(entries) = value.as_str().map_or_else(|| value.clone(), items) else { return false };
        let (good, refusals) = lists::good_entries(&entries, |entries| {
            let mut tree = json!({});
            set(&mut tree, path, entries.into());
            Settings::from_tree(&tree).map(drop)
        });
        if good.is_empty() || self.add(path, good.into()).is_err() {
            return false;
        }
        let said = messages::entries_ignored(path.join("."), source, Message::join(refusals, "; ", "；"));
        self.view.problems.push(Finding::warning("settings", said, messages::correct_or_remove()));
        true
    }

    fn take(&mut self, source: &Message, path: &[&str], value: &Value) {
        let Err(why) = first_valid(value, |value| self.add(path, value)) else { return };
        if Settings::stricter(path) == Stricter::Off && self.take_good_entries(source, path, value) {
            return;
        }
        let meanings = match Settings::stricter(path) {
            // A whole layer that is no mapping may have been meant as anything.
            _ if path.is_empty() => None,
            Stricter::Halt => None,
            Stricter::Is(value) => Some(vec![value]),
            Stricter::Off => Some(vec![json!(false), json!({ "enabled": false })]),
        };
        let (name, advice) = (path.join("."), messages::correct_or_remove());
        let finding = match meanings.map(|meanings| meanings.into_iter().find(|meaning| self.add_all(path, meaning))) {
            Some(Some(meaning)) => Finding::warning("settings", messages::taken_as(name, source, meaning, why), advice),
            Some(None) => Finding::warning("settings", messages::ignored(name, source, why), advice),
            None => {
                let halt = messages::nothing_sent(messages::not_understood(name, source, why));
                Finding::error("settings", self.view.halted.insert(halt).clone(), advice)
            }
        };
        self.view.problems.push(finding);
    }
}

/// `file` is what to call the saved values.
pub fn resolve(row: &Value, saved: &Value, file: &str) -> SettingsView {
    let row = respelt(row);
    let mut accepted = Accepted { tree: json!({}), view: SettingsView::default() };
    for (source, layer) in [(messages::row(), &row), (Message::verbatim(file), saved)] {
        for (path, value) in leaves(layer) {
            accepted.take(&source, &path, value);
        }
    }
    accepted.view
}

/// A layer with its names spelt as ours.
pub fn respelt(layer: &Value) -> Value {
    if leaves(layer).is_empty() {
        return json!({});
    }
    let (mut respelt, known) = (Value::Null, Settings::default().full_tree());
    for (path, value) in leaves(layer) {
        set(&mut respelt, &spelling(&path, &known), value.clone());
    }
    respelt
}

/// `path` as `known` spells it, whatever its letter case, dashes or dots: `Search.bing_only` is `search`, `bingOnly`.
pub fn spelling<'a>(path: &[&'a str], mut known: &'a Value) -> Vec<&'a str> {
    let plain = |name: &str| name.trim().replace(['_', '-'], "").to_lowercase();
    let ours = |typed: &'a str| {
        let name = known.as_object().and_then(|fields| fields.keys().find(|name| plain(name) == plain(typed)));
        let name = name.map_or(typed, String::as_str);
        known = &known[name];
        name
    };
    path.iter().flat_map(|name| name.split('.')).map(ours).collect()
}

/// What else may be meant by a value: `OFF` as `off` or as `false`, `"5"` or `5.0` as `5`, one item as a list.
fn readings(value: &Value) -> Vec<Value> {
    let tidy = |value: &Value| value.as_str().map_or(value.clone(), |text| text.trim().to_ascii_lowercase().into());
    let tidied = value.as_array().map_or_else(|| tidy(value), |items| items.iter().map(tidy).collect());
    let typed = match tidied.as_str() {
        Some("true" | "on" | "yes") => Some(true.into()),
        Some("false" | "off" | "no") => Some(false.into()),
        Some(text) => text.parse::<u64>().ok().map(Value::from),
        None => value.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0).map(|n| (n as u64).into()),
    };
    [tidied].into_iter().chain(typed).chain(value.as_str().map(items)).collect()
}

/// A list that was typed with commas.
pub fn items(text: &str) -> Value {
    text.split([',', '，']).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// What `apply` makes of the first reading that it accepts, or why it refused the value as written.
pub fn first_valid<T, E>(value: &Value, mut apply: impl FnMut(Value) -> Result<T, E>) -> Result<T, E> {
    apply(value.clone()).or_else(|why| readings(value).into_iter().find_map(|other| apply(other).ok()).ok_or(why))
}

/// Every value that is neither a mapping nor null, with its path.
fn leaves(value: &Value) -> Vec<(Vec<&str>, &Value)> {
    match value {
        Value::Null => Vec::new(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, child)| {
                leaves(child).into_iter().map(move |(path, leaf)| ([vec![key.as_str()], path].concat(), leaf))
            })
            .collect(),
        leaf => vec![(Vec::new(), leaf)],
    }
}

pub fn set(tree: &mut Value, path: &[&str], value: Value) {
    let slot = path.iter().fold(tree, |node, key| {
        if !node.is_object() {
            *node = Value::Object(Map::new());
        }
        &mut node[*key]
    });
    *slot = value;
}
