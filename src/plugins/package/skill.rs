//! `SKILL.md`: YAML frontmatter and a Markdown body, read by the Agent Skills specification or as other agents read it.

use serde_json::Value;

use super::manifest;
use super::problem::shown;
use crate::base::fields::{Fault, Fields, required_text};
use crate::base::text::without_bom;
use crate::base::yaml;
use crate::plugins::messages;

pub const FILE: &str = "SKILL.md";
const MAX_DESCRIPTION: usize = 1024;
/// Where a description that no specification limits is cut.
const MAX_LENIENT_DESCRIPTION: usize = 4096;
const NOT_FOR_MODEL: &str = "disable-model-invocation";
const FOR_USER: &str = "user-invocable";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frontmatter {
    /// Always one that DSH accepts.
    pub name: String,
    pub description: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
    /// All of it, as written.
    pub fields: Fields,
}

pub fn decode(bytes: &[u8]) -> Result<&str, Fault> {
    let text = str::from_utf8(without_bom(bytes)).ok().filter(|text| !text.contains('\0'));
    text.ok_or_else(|| Fault::whole(messages::not_utf8()))
}

/// The instructions, without any frontmatter.
pub fn body(text: &str) -> &str {
    split(text.trim_start()).map_or(text, |(_, body)| body).trim()
}

/// Reads the skill in the folder named `folder`, by the specification. Unknown keys are ignored.
pub fn parse(bytes: &[u8], folder: &str) -> Result<Frontmatter, Fault> {
    let fields = match yaml::parse(split(decode(bytes)?)?.0) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return Err(Fault::whole(messages::frontmatter_no_mapping())),
        Err(why) => return Err(Fault::whole(messages::frontmatter_invalid(why))),
    };
    let name = required_text(&fields, "name")?;
    if !manifest::is_name(name) || name.contains('.') {
        return Err(Fault::new("name", messages::bad_skill_name(format!("{name:?}"))));
    }
    if name != folder {
        return Err(Fault::new("name", messages::name_is_not_folder(format!("{name:?}"))));
    }
    let description = required_text(&fields, "description")?.trim();
    let length = description.chars().count();
    if length > MAX_DESCRIPTION {
        return Err(Fault::new("description", messages::description_too_long(length, MAX_DESCRIPTION)));
    }
    Ok(Frontmatter {
        name: name.into(),
        description: description.into(),
        model_invocable: flag(&fields, NOT_FOR_MODEL)? != Some(true),
        user_invocable: flag(&fields, FOR_USER)? != Some(false),
        fields,
    })
}

/// Reads any Markdown file as a skill. Without a usable `name` it is named after `place`, and without a
/// `description` its first line serves.
pub fn parse_leniently(bytes: &[u8], place: &str) -> Result<Frontmatter, Fault> {
    let text = decode(bytes)?;
    let fields = fields(text);
    let field = |name| match fields.get(name)? {
        Value::String(text) => Some(text.clone()),
        Value::Null => None,
        other => Some(other.to_string()),
    };
    let given = field("description").map(|text| shown(&text, MAX_LENIENT_DESCRIPTION));
    let lines = body(text).lines().map(|line| shown(line.trim_start_matches('#'), 200));
    let description = given
        .into_iter()
        .chain(lines)
        .find(|text| !text.is_empty())
        .ok_or_else(|| Fault::whole(messages::empty_skill()))?;
    let name = field("name").as_deref().and_then(manifest::slug).or_else(|| manifest::slug(place));
    Ok(Frontmatter {
        name: name.unwrap_or_else(|| manifest::hashed_name("skill", place)),
        description,
        // A value that is neither yes nor no keeps the skill from the model.
        model_invocable: matches!(flag(&fields, NOT_FOR_MODEL), Ok(None | Some(false))),
        user_invocable: flag(&fields, FOR_USER) != Ok(Some(false)),
        fields,
    })
}

/// The frontmatter of any Markdown file, read leniently.
pub fn fields(text: &str) -> Fields {
    split(text.trim_start()).map(|(head, _)| loose_fields(head)).unwrap_or_default()
}

/// Frontmatter that need not be YAML: a value that cannot be read, such as one with an unquoted `: `, is its own text.
fn loose_fields(head: &str) -> Fields {
    if let Ok(Value::Object(fields)) = yaml::parse(head) {
        return fields;
    }
    let key_of = |line: &&str| line.split_once(':').is_some_and(|(key, _)| !key.contains([' ', '\t', '#']));
    let lines: Vec<&str> = head.lines().skip(1).collect();
    let mut fields = Fields::new();
    for entry in lines.chunk_by(|_, next| !key_of(next)).map(|lines| lines.join("\n")) {
        match (yaml::parse(&entry), entry.split_once(':')) {
            (Ok(Value::Object(read)), _) => fields.extend(read),
            (_, Some((key, text))) => _ = fields.insert(key.into(), text.trim().trim_matches(['"', '\'']).into()),
            _ => {}
        }
    }
    fields
}

/// The frontmatter, with its opening line so that errors count lines as the file does, and the body.
fn split(text: &str) -> Result<(&str, &str), Fault> {
    let mut lines = text.split_inclusive('\n');
    let opening = lines.next().filter(|line| line.trim_end() == "---");
    let mut end = opening.ok_or_else(|| Fault::whole(messages::frontmatter_not_opened()))?.len();
    for line in lines {
        if line.trim_end() == "---" {
            return Ok((&text[..end], &text[end + line.len()..]));
        }
        end += line.len();
    }
    Err(Fault::whole(messages::frontmatter_not_closed()))
}

/// One of DSH's switches. As in DSH, a value that is neither yes nor no is an error: a guess could expose the skill.
fn flag(fields: &Fields, name: &str) -> Result<Option<bool>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(None) };
    match value.to_string().trim_matches('"').to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(Some(true)),
        "false" | "no" | "off" | "0" => Ok(Some(false)),
        _ => Err(Fault::new(name, messages::not_a_flag())),
    }
}
