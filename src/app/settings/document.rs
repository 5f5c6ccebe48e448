//! `settings.json` as a person writes it. Comments, trailing commas and a byte order mark are read, and a save keeps the comments.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use serde_json::{Map, Value};

use super::messages;
use crate::base::message::Message;
use crate::base::store::VERSION;

const MAX_BYTES: usize = 1 << 20;

const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The file holds only what the user changed, so later defaults and row edits still apply.
#[derive(Default)]
pub struct Document {
    /// `None` while there is no file.
    source: Option<CstRootNode>,
    pub revision: u64,
    /// It names the release that saved it. Neither 0.1.0 nor a person does that.
    pub is_signed: bool,
    /// An object of sections.
    pub values: Value,
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MAX_BYTES {
            return Err(messages::too_large());
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed {
            return Err(messages::not_text(1 + text.lines().take_while(|line| !line.contains('\u{FFFD}')).count()));
        }
        let source = CstRootNode::parse(&text, &SYNTAX)
            .map_err(|error| messages::syntax(error.line_display(), error.column_display()))?;
        let Value::Object(mut fields) = source.to_serde_value().ok_or_else(messages::empty)? else {
            return Err(messages::not_an_object());
        };
        if let Some(version) = fields.shift_remove("version").filter(|version| version.as_f64() != Some(VERSION as f64))
        {
            return Err(messages::other_version(version));
        }
        let revision = fields.shift_remove("revision").and_then(|revision| revision.as_u64()).unwrap_or(0);
        let is_signed = fields.shift_remove("savedBy").is_some();
        Ok(Self { source: Some(source), revision, is_signed, values: Value::Object(fields) })
    }

    /// Whether 0.1.0 saved it, in this home or in one that it was copied from.
    pub fn is_from_first_release(&self) -> bool {
        !self.is_signed && self.revision > 0
    }

    pub fn into_text(self) -> String {
        let mut fields =
            Map::from_iter([("version".into(), VERSION.into()), ("revision".into(), self.revision.into())]);
        fields.insert("savedBy".into(), env!("CARGO_PKG_VERSION").into());
        fields.extend(self.values.as_object().cloned().unwrap_or_default());
        let Some(source) = self.source else { return format!("{:#}\n", Value::Object(fields)) };
        rewrite(&source.object_value_or_set(), &fields);
        source.to_string()
    }
}

/// Makes `object` say what `fields` does, touching only what differs.
fn rewrite(object: &CstObject, fields: &Map<String, Value>) {
    let mut seen = Vec::new();
    // Backwards, because the last of two namesakes is the one that counts.
    for property in object.properties().into_iter().rev() {
        match property.decoded_name().filter(|name| fields.contains_key(name) && !seen.contains(name)) {
            Some(name) => seen.push(name),
            None => property.remove(),
        }
    }
    for (name, value) in fields {
        match (object.get(name), value) {
            (None, _) => drop(object.append(name, input(value))),
            (Some(property), Value::Object(inner)) => rewrite(&property.object_value_or_set(), inner),
            (Some(property), _) if property.to_serde_value().as_ref() != Some(value) => {
                property.set_value(input(value))
            }
            _ => {}
        }
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(value) => CstInputValue::Bool(*value),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.iter().map(|(name, value)| (name.clone(), input(value))).collect())
        }
    }
}
