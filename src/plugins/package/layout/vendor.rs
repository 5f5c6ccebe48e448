//! The layouts of Claude Code, Codex and Cursor, and skills with no manifest. They share their field names, and
//! differ in where the manifest is and in whether a path in it replaces the default one.

use serde_json::Value;

use super::marketplace::{self, ENTRY_FILE};
use super::{Contents, Layout, Rejection, Unused, vendor_servers, vendor_skills};
use crate::base::fields::{Fault, Fields};
use crate::base::fs::Disk;
use crate::plugins::messages;
use crate::plugins::package::manifest::{self, Manifest};
use crate::plugins::package::problem::{Problem, json_object};
use crate::plugins::package::tree::Tree;

/// Each kind, its field in a manifest, and its usual places.
const UNUSED: [(Unused, &str, &[&str]); 6] = [
    (Unused::Hooks, "hooks", &["hooks/hooks.json", "hooks.json"]),
    (Unused::Agents, "agents", &["agents"]),
    (Unused::Rules, "rules", &["rules"]),
    (Unused::Apps, "apps", &[".app.json"]),
    (Unused::LspServers, "lspServers", &[".lsp.json"]),
    (Unused::OutputStyles, "outputStyles", &["output-styles"]),
];

/// A package that is being read.
pub struct Reading<'a> {
    pub layout: Layout,
    pub disk: &'a Disk,
    pub tree: &'a Tree,
    /// The manifest's, over which a marketplace's entry has been laid.
    pub fields: Fields,
    entry: Fields,
    pub problems: Vec<Problem>,
}

pub fn read(layout: Layout, disk: &Disk, tree: &Tree, name: &str) -> Result<Contents, Rejection> {
    let fields_of = |file: &str| {
        let fields = tree.file(disk, file).and_then(|bytes| bytes.map(|bytes| json_object(&bytes)).transpose());
        fields.map(Option::unwrap_or_default).map_err(|fault| Box::new(Problem::rejected(file, fault)))
    };
    let (mut fields, entry) =
        (layout.manifest().map(fields_of).transpose()?.unwrap_or_default(), fields_of(ENTRY_FILE)?);
    let is_named = layout != Layout::Skills || !entry.is_empty();
    let listed = if is_named { Vec::new() } else { marketplace::listed(disk, &tree.root).unwrap_or_default() };
    if listed.iter().any(|entry| !entry.is_at_root()) {
        return Err(Problem::rejected(".", Fault::whole(messages::is_marketplace())).into());
    }
    for (field, value) in &entry {
        if !(matches!(field.as_str(), "version" | "description") && fields.contains_key(field)) {
            fields.insert(field.clone(), value.clone());
        }
    }
    let own_name = fields.get("name").and_then(Value::as_str).and_then(package_name);
    let package = own_name.or_else(|| package_name(name)).unwrap_or_else(|| manifest::hashed_name("package", name));
    let manifest = Manifest::new(package, &fields);

    let mut reading = Reading { layout, disk, tree, fields, entry, problems: Vec::new() };
    let skills = vendor_skills::read(&mut reading, &manifest.name);
    let servers = vendor_servers::read(&mut reading);
    let (unused, mut problems) = (reading.unused(), reading.problems);
    if skills.is_empty() && servers.is_empty() && problems.is_empty() {
        if !is_named {
            return Err(Problem::rejected(manifest::FILE, Fault::whole(messages::no_package())).into());
        }
        problems.push(Problem::warning(".", Fault::whole(messages::nothing_usable())));
    }
    Ok(Contents { manifest, skills, servers, unused, problems })
}

fn package_name(text: &str) -> Option<String> {
    if manifest::is_name(text) { Some(text.into()) } else { manifest::slug(text) }
}

impl Reading<'_> {
    /// Whether a marketplace's entry gives `field`.
    pub fn is_from_entry(&self, field: &str) -> bool {
        self.entry.contains_key(field)
    }

    /// The file that gives `field`.
    pub fn file_of(&self, field: &str) -> &'static str {
        self.layout.manifest().filter(|_| !self.is_from_entry(field)).unwrap_or(ENTRY_FILE)
    }

    /// The value of `field`, or each item if it is a list.
    pub fn items(&self, field: &str) -> Vec<Value> {
        match self.fields.get(field) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Array(items)) => items.clone(),
            Some(item) => vec![item.clone()],
        }
    }

    /// The real relative path that an item of `field` names. A pattern stands for the folder above its first `*`.
    pub fn place(&mut self, field: &str, item: &Value) -> Option<String> {
        let place = item.as_str().and_then(|path| {
            let fixed: Vec<&str> = path.split('/').take_while(|name| !name.contains('*')).collect();
            self.tree.resolve(self.disk, &fixed.join("/"))
        });
        if place.is_none() {
            self.problems.push(Problem::skipped(self.file_of(field), Fault::new(field, messages::names_nothing(item))));
        }
        place
    }

    /// The places that `field` names, after `default` if they do not replace it.
    pub fn places(&mut self, field: &str, default: &str, replaces: bool) -> Vec<String> {
        let items = self.items(field);
        let default = self.tree.resolve(self.disk, default).filter(|_| items.is_empty() || !replaces);
        default.into_iter().chain(items.iter().filter_map(|item| self.place(field, item))).collect()
    }

    fn unused(&self) -> Vec<Unused> {
        // Codex keeps a skill's own settings in `agents/openai.yaml`.
        let holds_any = |place: &&str| {
            self.tree.has(place)
                && (place.ends_with(".json") || self.tree.below(place).any(|path| path.contains(".md")))
        };
        let is_given = |field| self.items(field).iter().any(|item| item.as_object().is_none_or(|map| !map.is_empty()));
        let present = UNUSED.into_iter().filter(|(_, field, places)| is_given(field) || places.iter().any(holds_any));
        present.map(|(kind, ..)| kind).collect()
    }
}
