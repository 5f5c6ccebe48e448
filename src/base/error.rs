//! The one error that crosses to the shims.

use serde::Serialize;
use ts_rs::TS;

use super::message::{Argument, Language, Message};
use super::messages;
use super::typed::Misfit;

/// A refusal or failure, with a stable `code` for programs and a `message` that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[error("{message}")]
#[ts(rename = "Refusal")]
pub struct Error {
    /// The HTTP status that a route answers with.
    pub status: u16,
    pub code: &'static str,
    pub message: Message,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(status: u16, code: &'static str, message: Message) -> Self {
        Self { status, code, message }
    }

    pub fn invalid(message: Message) -> Self {
        Self::new(400, "INVALID", message)
    }

    pub fn not_found(message: Message) -> Self {
        Self::new(404, "NOT_FOUND", message)
    }

    pub fn storage(message: Message) -> Self {
        Self::new(500, "STORAGE", message)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::invalid(messages::malformed(error.to_string()))
    }
}

impl From<Misfit> for Error {
    fn from(misfit: Misfit) -> Self {
        Self::invalid(messages::malformed(misfit.located()))
    }
}

impl Argument for Error {
    fn text(&self, language: Language) -> std::borrow::Cow<'_, str> {
        self.message.text(language)
    }
}
