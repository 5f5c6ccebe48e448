//! What is wrong with a package: which file, which field, why, and what it costs.

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::base::text::{clip, one_line, without_bom};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PluginEffect")]
pub enum Effect {
    /// Nothing in the package loads.
    Rejected,
    /// The skill, the server or the kind of component that is named does not load.
    Skipped,
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PluginProblem")]
pub struct Problem {
    pub effect: Effect,
    /// Relative to the package.
    pub file: String,
    /// Dotted; `null` when it is about the whole file.
    pub field: Option<String>,
    pub message: String,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let field = self.field.as_ref().map(|field| format!(", {field}")).unwrap_or_default();
        write!(out, "{}{field}: {}", self.file, self.message)
    }
}

/// A [`Problem`] before its file and its cost are known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub field: String,
    pub message: String,
}

impl Fault {
    pub fn new(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { field: field.into(), message: message.into() }
    }

    pub fn of_file(message: impl ToString) -> Self {
        Self::new("", message.to_string())
    }

    /// The same fault, seen from the object that holds `parent`.
    pub fn under(self, parent: &str) -> Self {
        let field = if self.field.is_empty() { parent.into() } else { format!("{parent}.{}", self.field) };
        Self { field, ..self }
    }

    pub fn costs(self, effect: Effect, file: &str) -> Problem {
        let field = (!self.field.is_empty()).then(|| shown(&self.field, 200));
        Problem { effect, file: shown(file, 300), field, message: shown(&self.message, 500) }
    }
}

/// A package's text, made fit for one line of a terminal or a page.
pub fn shown(text: &str, max: usize) -> String {
    clip(&one_line(text), max)
}

pub type Fields = Map<String, Value>;

pub fn json_object(bytes: &[u8]) -> Result<Fields, Fault> {
    match serde_json::from_slice(without_bom(bytes)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Fault::of_file("must hold a JSON object")),
        Err(why) => Err(Fault::of_file(format!("is not valid JSON in UTF-8: {why}"))),
    }
}

pub fn optional_text<'a>(fields: &'a Fields, name: &str) -> Result<Option<&'a str>, Fault> {
    fields.get(name).map(|value| value.as_str().ok_or_else(|| Fault::new(name, "must be a string"))).transpose()
}

pub fn required_text<'a>(fields: &'a Fields, name: &str) -> Result<&'a str, Fault> {
    let text = optional_text(fields, name)?.ok_or_else(|| Fault::new(name, "is required"))?;
    if text.trim().is_empty() { Err(Fault::new(name, "must not be empty")) } else { Ok(text) }
}

/// An absent list is an empty one.
pub fn text_list(fields: &Fields, name: &str) -> Result<Vec<String>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(Vec::new()) };
    let texts = value.as_array().and_then(|items| items.iter().map(|item| Some(item.as_str()?.into())).collect());
    texts.ok_or_else(|| Fault::new(name, "must be a list of strings"))
}

/// An object of strings. An absent one is empty.
pub fn text_map(fields: &Fields, name: &str) -> Result<Vec<(String, String)>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(Vec::new()) };
    let members = value.as_object().ok_or_else(|| Fault::new(name, "must be an object of strings"))?;
    let pair = |key: &String| Ok((key.clone(), optional_text(members, key)?.unwrap_or_default().into()));
    members.keys().map(pair).collect::<Result<_, Fault>>().map_err(|fault| fault.under(name))
}

/// Refuses any field that is not `allowed`.
pub fn closed(fields: &Fields, allowed: &[&str]) -> Result<(), Fault> {
    match fields.keys().find(|key| !allowed.contains(&key.as_str())) {
        Some(key) => Err(Fault::new(key, format!("is not allowed here; the fields are {}", allowed.join(", ")))),
        None => Ok(()),
    }
}

/// Checks that `$schema` names `schema`, such as `mcp.schema.json`, in the one version that we know.
pub fn check_schema(fields: &Fields, schema: &str) -> Result<(), Fault> {
    const BASE: &str = "https://agent-plugins.org/schemas/";
    let given = fields.get("$schema").map(|value| value.as_str().unwrap_or_default());
    let wanted = format!("{BASE}1.0.0/{schema}");
    let message = match given.map(|given| given.strip_prefix(BASE).and_then(|rest| rest.split_once('/'))) {
        _ if given == Some(&wanted) => return Ok(()),
        None => format!("is required; for Agent Plugins 1.0.0 it is {wanted}"),
        Some(Some((version, _))) if version != "1.0.0" => {
            format!("targets Agent Plugins {version}, and only 1.0.0 is supported")
        }
        Some(_) => format!("must be {wanted}"),
    };
    Err(Fault::new("$schema", message))
}
