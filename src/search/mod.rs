//! Web search: a query goes down a chain of engines until one gives results that answer it.

mod browser;
pub mod chain;
mod date;
pub mod engines;
pub mod keys;
pub mod lineup;
pub mod outcome;
pub mod parse;
mod preview;
mod probe;
pub mod query;
pub mod row;
mod settings;
mod status;
mod takeover;
pub mod verdict;

pub use chain::{Answer, Searcher};
use chain::{Attempt, Event, SearchRequest, Start};
use probe::Probe;
pub use row::Source;
use serde::Deserialize;
pub use settings::SearchSettings;
use status::SearchState;
use ts_rs::TS;

use crate::bridge::{Route, Table};

#[derive(Deserialize, TS)]
struct ReplyHead {
    id: u32,
    status: u16,
    headers: Vec<(String, String)>,
}

#[derive(Deserialize, TS)]
struct ReplyEnd {
    id: u32,
    /// Why the request failed, if it did.
    error: Option<String>,
}

#[derive(Deserialize, TS)]
struct ProgressRequest {
    id: String,
}

pub fn declare(table: &mut impl Table) {
    table.route::<(), SearchState>(Route::get("state"));
    table.route::<(), Probe>(Route::get("probe"));
    table.route::<SearchRequest, Answer>(Route::post("search"));
    table.route::<ProgressRequest, Vec<Attempt>>(Route::get("progress"));
    table.route::<keys::KeyChange, SearchState>(Route::post("key").local_only());
    table.route::<takeover::TakeoverSwitch, SearchState>(Route::post("takeover").local_only());

    table.call("search.start", |app, start: Start| {
        let settings = app.settings();
        app.search.browser(&app.place, &*app.fs, false);
        app.search.start(start, &settings.search, app.now)
    });
    table.call("search.head", |app, ReplyHead { id, status, headers }| {
        Ok(app.search.handle(id, Event::Head { status, headers }, app.now))
    });
    table.call("search.end", |app, ReplyEnd { id, error }| {
        Ok(app.search.handle(id, error.map_or(Event::End, Event::Failed), app.now))
    });
    table.call("search.wake", |app, ()| Ok(app.search.step(app.now)));
    table.call("search.abort", |app, caller: String| Ok(app.search.abort(&caller, app.now)));
    table.call("search.progress", |app, ProgressRequest { id }| Ok(app.search.progress(&id, app.now)));
    table.call("search.preview", |_, request| preview::preview(request));
    table.call("search.state", |app, surroundings| Ok(status::state(app, &surroundings)));
    table.call("search.probe", probe::probe);
    table.call("keys.names", |app, all: bool| Ok(keys::to_resolve(&app.settings().search, all)));
    table.call("keys.check", keys::check);
    table.call("keys.saved", keys::saved);
    table.call("takeover.review", takeover::review);
    table.call("takeover.switch", takeover::switch);
}
