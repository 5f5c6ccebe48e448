//! Web search: a query goes down a chain of engines until one gives results that answer it.

mod browser;
pub mod chain;
pub mod engines;
pub mod keys;
pub mod lineup;
#[allow(dead_code)]
mod messages;
pub mod outcome;
pub mod parse;
mod preview;
mod probe;
pub mod query;
pub mod row;
pub mod secrets;
mod settings;
mod status;
mod takeover;
pub mod verdict;

pub use chain::{Answer, Searcher};
use chain::{Attempt, Event, SearchRequest, Start};
pub use row::Source;
use serde::Deserialize;
pub use settings::SearchSettings;
pub use status::{SearchStatus, Surroundings};
use ts_rs::TS;

use crate::base::date;
use crate::base::env::Env;
use crate::base::section::SectionHandle;
use crate::base::table::{Output, Route, Table};
use crate::reader::Reader;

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

pub struct Search {
    env: Env,
    settings: SectionHandle<SearchSettings>,
    pub searcher: Searcher,
    pub reader: Reader,
}

impl Search {
    pub fn new(env: Env, settings: SectionHandle<SearchSettings>, reader: Reader) -> Self {
        Self { env, settings, searcher: Searcher::default(), reader }
    }

    pub fn feed(&mut self, id: u32, bytes: &[u8]) -> Option<chain::Step> {
        self.searcher.handle(id, Event::Bytes(bytes), self.env.now())
    }
}

/// `State` is the [`SearchStatus`] with the settings beside it, which several routes answer with.
pub fn declare<State: Output>(table: &mut impl Table<Search>) {
    table.route::<(), State>(Route::get("state"));
    table.route::<SearchRequest, Answer>(Route::post("search"));
    table.route::<ProgressRequest, Vec<Attempt>>(Route::get("progress"));
    table.route::<keys::KeyChange, State>(Route::post("key").local_only());
    table.route::<takeover::TakeoverSwitch, State>(Route::post("takeover").local_only());

    table.call("search.start", |app, start: Start| {
        app.settings.usable()?;
        let settings = app.settings.get();
        app.searcher.browser(&app.env.place, &*app.env.fs, false);
        app.searcher.start(start, &settings, app.env.now())
    });
    table.call("search.head", |app, ReplyHead { id, status, headers }| {
        Ok(app.searcher.handle(id, Event::Head { status, headers }, app.env.now()))
    });
    table.call("search.end", |app, ReplyEnd { id, error }| {
        Ok(app.searcher.handle(id, error.map_or(Event::End, Event::Failed), app.env.now()))
    });
    table.call("search.wake", |app, ()| Ok(app.searcher.step(app.env.now())));
    table.call("search.abort", |app, caller: String| Ok(app.searcher.abort(&caller, app.env.now())));
    table.call("search.progress", |app, ProgressRequest { id }| Ok(app.searcher.progress(&id, app.env.now())));
    table.call("search.preview", |_, request| preview::preview(request));
    table.call("keys.names", |app, all: bool| Ok(keys::to_resolve(&app.settings.get(), all)));
    table.call("keys.check", keys::check);
    table.call("keys.saved", keys::saved);
    takeover::declare(table);
}
