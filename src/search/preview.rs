//! What the page shows as a query is typed: its filters, and the plan for it.

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::{self, Candidate, Planned, Route, Scope};
use super::query::{ParsedQuery, Query};
use super::settings::SearchSettings;
use crate::base::error::Result;

#[derive(Deserialize, TS)]
pub struct PreviewRequest {
    /// May be blank.
    query: String,
    #[ts(optional)]
    route: Option<Route>,
    #[ts(optional)]
    engine: Option<String>,
    /// Those of the state, in the order to preview.
    engines: Vec<Candidate>,
}

#[derive(Serialize, TS)]
pub struct Preview {
    query: ParsedQuery,
    order: Vec<Planned>,
}

/// Refuses what the search would refuse, except a blank query.
pub fn preview(PreviewRequest { query, route, engine, engines }: PreviewRequest, today: Date) -> Result<Preview> {
    let query = if query.trim().is_empty() { Query::default() } else { Query::parse_on(&query, today)? };
    let scope = Scope::of(route, engine.as_deref(), false)?;
    Ok(Preview { order: plan::arrange(&query, scope, &engines, &SearchSettings::default())?, query: query.view() })
}
