//! `plugin.json` (section 5 of the specification), and the names that DSH accepts.

use serde_json::Value;

use super::problem::{Problem, json_object, shown};
use crate::base::fields::{Fault, Fields, closed, optional_text, required_text, text_list, text_map};
use crate::base::fs::sha256;
use crate::plugins::messages;

pub const FILE: &str = "plugin.json";
pub const SCHEMA: &str = "plugin.schema.json";
const SCHEMAS: &str = "https://agent-plugins.org/schemas/";
const TEXTS: [&str; 5] = ["version", "description", "homepage", "repository", "license"];
const OTHERS: [&str; 5] = ["$schema", "name", "author", "keywords", "extensions"];
const MAX_NAME: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Manifest {
    pub name: String,
    pub version: Option<String>,
    pub description: Option<String>,
    /// What it holds for single agents, by namespace. It is not checked.
    pub extensions: Value,
}

impl Manifest {
    pub fn new(name: String, fields: &Fields) -> Self {
        let text = |field, max| Some(shown(fields.get(field)?.as_str()?, max));
        let extensions = fields.get("extensions").cloned().unwrap_or_default();
        Self { name, version: text("version", 64), description: text("description", 500), extensions }
    }
}

/// Whether a `plugin.json` is to be held to the standard. Other agents use that name too, without its `$schema`.
pub fn is_standard(bytes: &[u8]) -> bool {
    let names_it =
        |fields: Fields| fields.get("$schema").is_some_and(|it| it.to_string().contains("agent-plugins.org"));
    json_object(bytes).map_or(true, names_it)
}

/// An error rejects the package. `problems` gets the warnings.
pub fn parse(bytes: &[u8], problems: &mut Vec<Problem>) -> Result<Manifest, Fault> {
    let fields = json_object(bytes)?;
    check_schema(&fields, SCHEMA)?;
    let name = required_text(&fields, "name")?;
    if !is_name(name) {
        return Err(Fault::new("name", messages::bad_package_name(format!("{name:?}"))));
    }
    for field in TEXTS {
        optional_text(&fields, field)?;
    }
    text_list(&fields, "keywords")?;
    text_map(&fields, "author")?;
    if let Some(author) = fields.get("author").and_then(|author| author.as_object()) {
        closed(author, &["name", "email", "url"]).map_err(|fault| fault.under("author"))?;
    }
    for (field, value) in &fields {
        let message = match field.as_str() {
            "extensions" if !value.is_object() => messages::ignored_non_object(),
            known if TEXTS.contains(&known) || OTHERS.contains(&known) => continue,
            _ => messages::ignored_field(),
        };
        problems.push(Problem::warning(FILE, Fault::new(field, message)));
    }
    Ok(Manifest::new(name.into(), &fields))
}

/// Checks that `$schema` names `schema`, such as `mcp.schema.json`, in the one version that we know.
pub fn check_schema(fields: &Fields, schema: &str) -> Result<(), Fault> {
    let given = fields.get("$schema").map(|value| value.as_str().unwrap_or_default());
    let wanted = format!("{SCHEMAS}1.0.0/{schema}");
    let message = match given.map(|given| given.strip_prefix(SCHEMAS).and_then(|rest| rest.split_once('/'))) {
        _ if given == Some(&wanted) => return Ok(()),
        None => messages::schema_missing(wanted),
        Some(Some((version, _))) if version != "1.0.0" => messages::schema_version(version),
        Some(_) => messages::schema_wrong(wanted),
    };
    Err(Fault::new("$schema", message))
}

/// Whether `name` may name a package.
pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
        && !name.starts_with(['-', '.'])
        && !name.ends_with(['-', '.'])
        && !name.contains("--")
        && !name.contains("..")
}

/// The ASCII words of `text`, joined by `-` and cut to `max` characters.
pub fn words(text: &str, max: usize) -> String {
    let words: Vec<_> = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(max).collect()
}

/// `text` as a name that suits a package and a skill. `None` if it has no ASCII letter or digit.
pub fn slug(text: &str) -> Option<String> {
    Some(words(text, MAX_NAME).trim_end_matches('-').to_ascii_lowercase()).filter(|slug| !slug.is_empty())
}

/// For a `kind` of thing whose own name gives no [`slug`].
pub fn hashed_name(kind: &str, text: &str) -> String {
    format!("{kind}-{}", &sha256(text.as_bytes())[..8])
}
