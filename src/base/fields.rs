//! Checks on the fields of JSON that a person or a model wrote. A failure names the field.

use serde_json::{Map, Value};

use super::message::Message;
use super::text::clip;

mod messages {
    crate::base::message::messages! { "fields";
        about(field, why) => "`{field}` {why}", "`{field}` {why}";
        not_an_object() => "must be an object", "必须是对象";
        not_text() => "must be a string", "必须是字符串";
        required() => "is required", "不能缺少";
        empty() => "must not be empty", "不能为空";
        not_a_text_list() => "must be a list of strings", "必须是字符串列表";
        not_a_text_map() => "must be an object of strings", "必须是各项均为字符串的对象";
        unknown(allowed) => "is not allowed here; the fields are {allowed}", "不能用在这里；可用的字段有 {allowed}";
    }
}

pub type Fields = Map<String, Value>;

/// What is wrong, worded to follow the name of its field or file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// Dotted; empty when it is about the whole value.
    pub field: String,
    pub message: Box<Message>,
}

impl Fault {
    pub fn new(field: impl Into<String>, message: Message) -> Self {
        Self { field: field.into(), message: message.into() }
    }

    pub fn whole(message: Message) -> Self {
        Self::new("", message)
    }

    /// The same fault, seen from the object that holds `parent`.
    pub fn under(self, parent: &str) -> Self {
        let field = if self.field.is_empty() { parent.into() } else { format!("{parent}.{}", self.field) };
        Self { field, ..self }
    }

    pub fn sentence(&self) -> Message {
        messages::about(clip(&self.field, 200), &*self.message)
    }
}

pub fn object(value: &Value) -> Result<&Fields, Fault> {
    value.as_object().ok_or_else(|| Fault::whole(messages::not_an_object()))
}

pub fn optional_text<'a>(fields: &'a Fields, name: &str) -> Result<Option<&'a str>, Fault> {
    fields.get(name).map(|value| value.as_str().ok_or_else(|| Fault::new(name, messages::not_text()))).transpose()
}

pub fn required_text<'a>(fields: &'a Fields, name: &str) -> Result<&'a str, Fault> {
    let text = optional_text(fields, name)?.ok_or_else(|| Fault::new(name, messages::required()))?;
    if text.trim().is_empty() { Err(Fault::new(name, messages::empty())) } else { Ok(text) }
}

/// An absent list is an empty one.
pub fn text_list(fields: &Fields, name: &str) -> Result<Vec<String>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(Vec::new()) };
    let texts = value.as_array().and_then(|items| items.iter().map(|item| Some(item.as_str()?.into())).collect());
    texts.ok_or_else(|| Fault::new(name, messages::not_a_text_list()))
}

/// An object of strings. An absent one is empty.
pub fn text_map(fields: &Fields, name: &str) -> Result<Vec<(String, String)>, Fault> {
    let Some(value) = fields.get(name) else { return Ok(Vec::new()) };
    let members = value.as_object().ok_or_else(|| Fault::new(name, messages::not_a_text_map()))?;
    let pair = |key: &String| Ok((key.clone(), optional_text(members, key)?.unwrap_or_default().into()));
    members.keys().map(pair).collect::<Result<_, Fault>>().map_err(|fault| fault.under(name))
}

/// Refuses any field that is not `allowed`.
pub fn closed(fields: &Fields, allowed: &[&str]) -> Result<(), Fault> {
    match fields.keys().find(|key| !allowed.contains(&key.as_str())) {
        Some(key) => Err(Fault::new(key, messages::unknown(Message::list(allowed)))),
        None => Ok(()),
    }
}
