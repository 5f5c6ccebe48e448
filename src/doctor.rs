//! What is wrong and how to mend it, for `dsh-sextant doctor` and the `probe` route.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::bridge::Table;
use crate::{modes, plugins, questions};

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
    pub message: String,
    pub fix: Option<String>,
}

impl Finding {
    pub fn ok(area: &str, message: impl Into<String>) -> Self {
        Self { area: area.into(), level: Level::Ok, message: message.into(), fix: None }
    }

    pub fn warning(area: &str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { area: area.into(), level: Level::Warning, message: message.into(), fix: Some(fix.into()) }
    }

    pub fn error(area: &str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { level: Level::Error, ..Self::warning(area, message, fix) }
    }
}

/// What the host shim reports, such as a service that this DSH lacks.
#[derive(Deserialize, TS)]
struct Notice {
    area: String,
    message: String,
}

pub fn declare(table: &mut impl Table) {
    table.call("doctor.notice", |app, Notice { area, message }| {
        let finding = Finding::warning(&area, message, "Restart DSH; if this stays, update DSH and dsh-sextant.");
        if !app.notices.contains(&finding) && app.notices.len() < 50 {
            app.notices.push(finding);
        }
        Ok(())
    });
}

pub fn check(app: &mut App, fix: bool) -> Vec<Finding> {
    [
        app.notices.clone(),
        app.settings_view().problems.clone(),
        modes::findings(app),
        questions::findings(app),
        plugins::findings(app, fix),
        app.store.findings(),
    ]
    .concat()
}
