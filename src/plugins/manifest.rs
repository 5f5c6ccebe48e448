//! `plugin.json` (section 5 of the specification).

use super::problem::{
    Effect, Fault, Problem, check_schema, closed, json_object, optional_text, required_text, shown, text_list, text_map,
};

pub const FILE: &str = "plugin.json";
const TEXTS: [&str; 5] = ["version", "description", "homepage", "repository", "license"];
const OTHERS: [&str; 5] = ["$schema", "name", "author", "keywords", "extensions"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Manifest {
    pub name: String,
    pub version: Option<String>,
    pub description: Option<String>,
}

/// `None` rejects the package, and `problems` then says why.
pub fn parse(bytes: &[u8], problems: &mut Vec<Problem>) -> Option<Manifest> {
    read(bytes, problems).map_err(|fault| problems.push(fault.costs(Effect::Rejected, FILE))).ok()
}

fn read(bytes: &[u8], problems: &mut Vec<Problem>) -> Result<Manifest, Fault> {
    let fields = json_object(bytes)?;
    check_schema(&fields, "plugin.schema.json")?;
    let name = required_text(&fields, "name")?;
    if !is_name(name) {
        let rule = "1 to 64 of a-z, 0-9, `-` and `.`, with a letter or digit at each end and no `--` or `..`";
        return Err(Fault::new("name", format!("must be {rule}, not {name:?}")));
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
            "extensions" if !value.is_object() => "is not an object, and is ignored",
            known if TEXTS.contains(&known) || OTHERS.contains(&known) => continue,
            _ => "is not a field of Agent Plugins 1.0.0, and is ignored",
        };
        problems.push(Fault::new(field, message).costs(Effect::Warning, FILE));
    }
    let text = |field, max| Some(shown(fields.get(field)?.as_str()?, max));
    Ok(Manifest { name: name.into(), version: text("version", 64), description: text("description", 500) })
}

/// Whether `name` may name a package.
pub fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
        && !name.starts_with(['-', '.'])
        && !name.ends_with(['-', '.'])
        && !name.contains("--")
        && !name.contains("..")
}
