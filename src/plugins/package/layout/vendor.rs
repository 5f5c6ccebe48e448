//! The layouts of Claude Code, Codex, Cursor and Copilot, and skills with no manifest. They share their field names,
//! and differ in where the manifest is and in whether a path in it replaces the default one.

use serde_json::Value;

use super::extension::Extension;
use super::marketplace::{self, ENTRY_FILE, MERGED};
use super::{Contents, Layout, Rejection, unused, vendor_hooks, vendor_servers, vendor_skills};
use crate::base::fields::{Fault, Fields};
use crate::base::fs::Disk;
use crate::plugins::messages;
use crate::plugins::package::manifest::{self, Manifest};
use crate::plugins::package::problem::{Problem, json_object, shown};
use crate::plugins::package::tree::Tree;
use crate::plugins::package::{mcp, options};

const MAX_DEPENDENCIES: usize = 100;

/// A package that is being read.
pub struct Reading<'a> {
    pub layout: Layout,
    pub disk: &'a Disk,
    pub tree: &'a Tree,
    /// The manifest's, with those of an extension and of a marketplace's entry.
    pub fields: Fields,
    manifest_file: Option<&'static str>,
    extension: Fields,
    entry: Fields,
    pub problems: Vec<Problem>,
}

/// `found` is the manifest that the package has, and whose it is.
pub fn read(
    found: Option<(Layout, &'static str)>,
    extension: Option<Extension>,
    disk: &Disk,
    tree: &Tree,
    name: &str,
) -> Result<Contents, Rejection> {
    let fields_of = |file: &str| {
        let fields = tree.file(disk, file).and_then(|bytes| bytes.map(|bytes| json_object(&bytes)).transpose());
        fields.map(Option::unwrap_or_default).map_err(|fault| Box::new(Problem::rejected(file, fault)))
    };
    let (layout, manifest_file) = found.unzip();
    let (mut fields, entry) = (manifest_file.map(fields_of).transpose()?.unwrap_or_default(), fields_of(ENTRY_FILE)?);
    let is_vouched_for = !entry.is_empty() || extension.is_some();
    if found.is_none() && !is_vouched_for && marketplace::is_only_a_list(disk, &tree.root) {
        return Err(Problem::rejected(".", Fault::whole(messages::is_marketplace())).into());
    }
    let layout = layout.or(extension.as_ref().map(|it| it.layout)).unwrap_or(Layout::Skills);
    let extension = extension.map(|it| it.fields).unwrap_or_default();
    fields.extend(extension.clone());
    let mut reading = Reading { layout, disk, tree, fields, manifest_file, extension, entry, problems: Vec::new() };
    reading.take_entry();
    if layout == Layout::Copilot && !tree.has(".mcp.json") && tree.has(mcp::FILE) {
        reading.fields.entry("mcpServers").or_insert(mcp::FILE.into());
    }
    let own_name = reading.fields.get("name").and_then(Value::as_str).and_then(package_name);
    let package = own_name.or_else(|| package_name(name)).unwrap_or_else(|| manifest::hashed_name("package", name));
    let manifest = Manifest::new(package, &reading.fields);

    let mut components = vendor_skills::read(&mut reading, &manifest.name);
    let (hooks, other_hooks) = vendor_hooks::read(&mut reading, &components);
    components.extend(hooks);
    let servers = vendor_servers::read(&mut reading);
    if components.is_empty() && servers.is_empty() && reading.problems.is_empty() && !is_vouched_for {
        // Many other programs have a `plugin.json`, and any folder has no manifest.
        match manifest_file {
            None => return Err(Problem::rejected(manifest::FILE, Fault::whole(messages::no_package())).into()),
            Some(manifest::FILE) => manifest::check_schema(&reading.fields, manifest::SCHEMA)
                .map_err(|fault| Problem::rejected(manifest::FILE, fault))?,
            Some(_) => {}
        }
    }
    Ok(Contents {
        layout,
        manifest,
        components,
        servers,
        options: options::read(&reading.fields),
        dependencies: reading.dependencies(),
        unused: unused::read(&reading, other_hooks),
        problems: reading.problems,
    })
}

fn package_name(text: &str) -> Option<String> {
    if manifest::is_name(text) { Some(text.into()) } else { manifest::slug(text) }
}

fn items_of(value: Option<&Value>) -> Vec<Value> {
    match value {
        None | Some(Value::Null) => Vec::new(),
        Some(Value::Array(items)) => items.clone(),
        Some(item) => vec![item.clone()],
    }
}

impl Reading<'_> {
    /// The fields that the entry lists as [`MERGED`] add to what the package has by itself. Others replace it.
    fn take_entry(&mut self) {
        let merged = items_of(self.entry.get(MERGED));
        for (field, given) in self.entry.clone() {
            let is_merged = merged.iter().any(|name| *name == field);
            let value = match (field.as_str(), self.fields.get(&field), given) {
                ("version" | "description", Some(_), _) => continue,
                ("userConfig", Some(Value::Object(own)), Value::Object(given)) if is_merged => {
                    given.into_iter().chain(own.clone()).collect()
                }
                ("userConfig", _, given) => given,
                (_, own, given) if is_merged => {
                    [self.usual_place(&field), items_of(own), items_of(Some(&given))].concat().into()
                }
                (.., given) => given,
            };
            self.fields.insert(field, value);
        }
    }

    /// The place that would be read for `field` if there were no entry, though the manifest does not name it.
    fn usual_place(&self, field: &str) -> Vec<Value> {
        let is_named = !self.items(field).is_empty();
        let place = match field {
            "skills" if !is_named || self.layout == Layout::Claude => field,
            "commands" | "agents" if !is_named => field,
            "mcpServers" if !is_named && self.layout != Layout::Claude => ".mcp.json",
            _ => return Vec::new(),
        };
        self.tree.has(place).then(|| place.into()).into_iter().collect()
    }

    /// Whether a marketplace's entry gives `field`.
    pub fn is_from_entry(&self, field: &str) -> bool {
        self.entry.contains_key(field)
    }

    /// The file that gives `field`.
    pub fn file_of(&self, field: &str) -> &'static str {
        let own = if self.extension.contains_key(field) { Some(manifest::FILE) } else { self.manifest_file };
        own.filter(|_| !self.is_from_entry(field)).unwrap_or(ENTRY_FILE)
    }

    /// The value of `field`, or each item if it is a list.
    pub fn items(&self, field: &str) -> Vec<Value> {
        items_of(self.fields.get(field))
    }

    /// The real relative path that an item of `field` names, as text or as an object with a `path`.
    /// A pattern stands for the folder above its first `*`.
    pub fn place(&mut self, field: &str, item: &Value) -> Option<String> {
        let place = [item, &item["path"], &item["source"]].into_iter().find_map(Value::as_str).and_then(|path| {
            let path = path.trim_start_matches("${CLAUDE_PLUGIN_ROOT}/");
            let fixed: Vec<&str> = path.split('/').take_while(|name| !name.contains('*')).collect();
            self.tree.resolve(self.disk, &fixed.join("/"))
        });
        if place.is_none() {
            self.problems.push(Problem::skipped(self.file_of(field), Fault::new(field, messages::names_nothing(item))));
        }
        place
    }

    /// The places that `field` names, after the folder of that name if they do not replace it.
    pub fn places(&mut self, field: &str, replaces: bool) -> Vec<String> {
        let by_name = |item: Value| match item {
            Value::Object(map) if map.values().all(Value::is_object) => map.into_iter().map(|(_, it)| it).collect(),
            item => vec![item],
        };
        let items: Vec<Value> = self.items(field).into_iter().flat_map(by_name).collect();
        let default = self.tree.resolve(self.disk, field).filter(|_| items.is_empty() || !replaces);
        default.into_iter().chain(items.iter().filter_map(|item| self.place(field, item))).collect()
    }

    /// Each file with its fields. One that cannot be read is reported and left out.
    pub fn json_files(&mut self, places: Vec<String>) -> Vec<(String, Fields)> {
        let mut files = Vec::new();
        for place in places {
            match self.tree.text(self.disk, &place).and_then(|bytes| json_object(&bytes)) {
                Ok(fields) => files.push((place, fields)),
                Err(fault) => self.problems.push(Problem::skipped(&place, fault)),
            }
        }
        files
    }

    fn dependencies(&self) -> Vec<String> {
        let name = |item: &Value| {
            let name = item.as_str().or(item["name"].as_str())?;
            Some(shown(name.split('@').next().filter(|name| !name.is_empty())?, 100))
        };
        let mut names: Vec<String> =
            self.items("dependencies").iter().filter_map(name).take(MAX_DEPENDENCIES).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
