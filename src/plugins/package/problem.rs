//! What is wrong with a package: which file, which field, why, and what it costs.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::base::fields::{Fault, Fields};
use crate::base::message::Message;
use crate::base::text::{clip, one_line, without_bom};
use crate::plugins::messages;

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
    pub message: Message,
}

impl Problem {
    pub fn new(effect: Effect, file: &str, Fault { field, message }: Fault) -> Self {
        let field = (!field.is_empty()).then(|| shown(&field, 200));
        let message = Message { en: shown(&message.en, 500), zh: shown(&message.zh, 500), ..*message };
        Self { effect, file: shown(file, 300), field, message }
    }

    pub fn rejected(file: &str, fault: Fault) -> Self {
        Self::new(Effect::Rejected, file, fault)
    }

    pub fn skipped(file: &str, fault: Fault) -> Self {
        Self::new(Effect::Skipped, file, fault)
    }

    pub fn warning(file: &str, fault: Fault) -> Self {
        Self::new(Effect::Warning, file, fault)
    }

    /// With its place.
    pub fn line(&self) -> Message {
        let field = self.field.as_ref().map(|field| format!(", {field}")).unwrap_or_default();
        messages::about(format!("{}{field}", self.file), &self.message)
    }
}

/// A package's text, made fit for one line of a terminal or a page.
pub fn shown(text: &str, max: usize) -> String {
    clip(&one_line(text), max)
}

/// A command, whole, with an escape for each character that could hide or reorder a part of it.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\n' | '\t' | '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

pub fn json_object(bytes: &[u8]) -> Result<Fields, Fault> {
    match serde_json::from_slice(without_bom(bytes)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Fault::whole(messages::no_json_object())),
        Err(why) => Err(Fault::whole(messages::not_json(why.line(), why.column()))),
    }
}
