//! What the page shows as a query is typed: its filters, and the order in which engines would be asked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::engines::{self, Filters};
use super::lineup::Route;
use super::query::{ParsedQuery, Query};
use crate::base::error::Result;

/// What decides when an engine is asked.
#[derive(Deserialize, TS)]
pub struct PreviewEngine {
    id: String,
    filters: Filters,
    cooling: bool,
}

#[derive(Deserialize, TS)]
pub struct PreviewRequest {
    query: String,
    route: Route,
    /// The engines in the chain, in the user's order.
    engines: Vec<PreviewEngine>,
}

#[derive(Serialize, TS)]
pub struct PlannedEngine {
    id: String,
    /// It does not honour all of the query's filters.
    degraded: bool,
    cooling: bool,
}

#[derive(Serialize, TS)]
pub struct Preview {
    query: ParsedQuery,
    order: Vec<PlannedEngine>,
}

pub fn preview(request: PreviewRequest) -> Result<Preview> {
    let query = Query::parse(&request.query)?;
    let taken = request
        .engines
        .into_iter()
        .filter(|engine| engines::find(&engine.id).is_ok_and(|found| request.route.takes(found)));
    let plan =
        |PreviewEngine { id, filters, cooling }| PlannedEngine { id, degraded: !filters.honours(&query), cooling };
    let mut order: Vec<PlannedEngine> = taken.map(plan).collect();
    order.sort_by_cached_key(|engine| 2 * u64::from(engine.cooling) + u64::from(engine.degraded));
    Ok(Preview { query: query.view(), order })
}
