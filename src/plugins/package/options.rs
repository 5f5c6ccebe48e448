//! The values that a package asks its user for, in Claude Code's `userConfig`.

use serde_json::Value;

use super::problem::shown;
use crate::base::fields::Fields;

const MAX_OPTIONS: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackageOption {
    pub name: String,
    pub description: Option<String>,
    /// It must never reach a prompt.
    pub sensitive: bool,
    pub required: bool,
    pub default: Option<String>,
}

pub fn read(manifest: &Fields) -> Vec<PackageOption> {
    let is_identifier = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let option = |(name, declared): (&String, &Value)| PackageOption {
        name: name.clone(),
        description: declared["description"].as_str().or(declared["title"].as_str()).map(|text| shown(text, 300)),
        sensitive: !matches!(declared["sensitive"], Value::Null | Value::Bool(false)),
        required: declared["required"] == true,
        default: match &declared["default"] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        },
    };
    let declared = manifest.get("userConfig").and_then(Value::as_object).into_iter().flatten();
    declared.filter(|(name, _)| is_identifier(name)).take(MAX_OPTIONS).map(option).collect()
}
