//! One line of `doctor`: what was found, and how to mend it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::message::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Ok,
    Warning,
    Error,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Finding {
    pub area: String,
    pub level: Level,
    pub message: Message,
    pub fix: Option<Message>,
}

impl Finding {
    pub fn ok(area: &str, message: Message) -> Self {
        Self { area: area.into(), level: Level::Ok, message, fix: None }
    }

    pub fn warning(area: &str, message: Message, fix: Message) -> Self {
        Self { area: area.into(), level: Level::Warning, message, fix: Some(fix) }
    }

    pub fn error(area: &str, message: Message, fix: Message) -> Self {
        Self { level: Level::Error, ..Self::warning(area, message, fix) }
    }
}
