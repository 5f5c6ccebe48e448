//! `SKILL.md`: YAML frontmatter and a Markdown body, by the Agent Skills specification.

use serde_json::Value;

use super::manifest;
use super::problem::{Fault, Fields, required_text};
use crate::base::text::without_bom;
use crate::base::yaml;

pub const FILE: &str = "SKILL.md";
const MAX_DESCRIPTION: usize = 1024;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frontmatter {
    /// Always one that DSH accepts.
    pub name: String,
    pub description: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
}

/// Reads the skill in the folder named `folder`, and returns its body too. Unknown keys are ignored.
pub fn parse<'a>(bytes: &'a [u8], folder: &str) -> Result<(Frontmatter, &'a str), Fault> {
    let text = str::from_utf8(without_bom(bytes)).map_err(|_| Fault::of_file("is not UTF-8 text"))?;
    let (head, body) = split(text)?;
    let fields = match yaml::parse(head) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return Err(Fault::of_file("its frontmatter must be a mapping with `name` and `description`")),
        Err(why) => return Err(Fault::of_file(format!("its frontmatter is not valid YAML: {why}"))),
    };
    let name = required_text(&fields, "name")?;
    if !manifest::is_name(name) || name.contains('.') {
        return Err(Fault::new("name", format!("must be 1 to 64 of a-z and 0-9, joined by single `-`, not {name:?}")));
    }
    if name != folder {
        return Err(Fault::new("name", format!("must be the name of the skill's folder, not {name:?}")));
    }
    let description = required_text(&fields, "description")?.trim();
    let length = description.chars().count();
    if length > MAX_DESCRIPTION {
        return Err(Fault::new("description", format!("has {length} characters; the limit is {MAX_DESCRIPTION}")));
    }
    let frontmatter = Frontmatter {
        name: name.into(),
        description: description.into(),
        model_invocable: flag(&fields, "disable-model-invocation")? != Some(true),
        user_invocable: flag(&fields, "user-invocable")? != Some(false),
    };
    Ok((frontmatter, body.trim()))
}

/// The frontmatter, with its opening line so that errors count lines as the file does, and the body.
fn split(text: &str) -> Result<(&str, &str), Fault> {
    let mut lines = text.split_inclusive('\n');
    let opening = lines.next().filter(|line| line.trim_end() == "---");
    let mut end =
        opening.ok_or_else(|| Fault::of_file("must begin with a `---` line that opens its frontmatter"))?.len();
    for line in lines {
        if line.trim_end() == "---" {
            return Ok((&text[..end], &text[end + line.len()..]));
        }
        end += line.len();
    }
    Err(Fault::of_file("has no `---` line that closes its frontmatter"))
}

/// One of DSH's switches. As in DSH, a value that is neither yes nor no costs the skill: a guess could expose it.
fn flag(fields: &Fields, name: &str) -> Result<Option<bool>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(None) };
    match value.to_string().trim_matches('"').to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(Some(true)),
        "false" | "no" | "off" | "0" => Ok(Some(false)),
        _ => Err(Fault::new(name, "must be true or false")),
    }
}
