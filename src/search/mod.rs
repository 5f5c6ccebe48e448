//! Web search. A query is given a [`plan`] of engines, [`gather`] asks them, and [`rank`] makes one list of their rows.

pub mod answer;
pub mod attempt;
pub mod browser;
mod cache;
mod change;
mod endpoint;
pub mod engines;
mod gather;
mod health;
pub mod keys;
mod messages;
mod order;
pub mod outcome;
pub mod parse;
pub mod passages;
mod plan;
mod preview;
pub mod query;
pub mod rank;
pub mod recognise;
pub mod row;
pub mod searcher;
mod settings;
pub(crate) mod shim;
mod status;
mod takeover;

use answer::Answer;
use attempt::Attempt;
use browser::Browser;
use change::{AccessChange, AddressChange, KeyChange, ListChange, WithKeys};
use endpoint::Setup;
use keys::Keys;
use searcher::{Circumstances, SearchRequest, Searcher, Start, Step};
use serde::Deserialize;
pub use settings::SearchSettings;
use status::Seen;
use status::report::{self, OnlineReport, OnlineRequest};
use status::test::{TestRequest, TestResult, TestStart, Tests};
pub use status::{SearchStatus, Surroundings};
use ts_rs::TS;

use crate::base::env::Env;
use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::request::{Event, Fault, Head};
use crate::base::secrets::Secrets;
use crate::base::section::{Op, SectionHandle};
use crate::base::table::{Output, Route, Table};
use crate::reader::Switches;

pub struct Search {
    env: Env,
    settings: SectionHandle<SearchSettings>,
    searcher: Searcher,
    tests: Tests,
    /// `None` until it is first looked for.
    browser: Option<Option<Browser>>,
    reader: Switches,
}

#[derive(Deserialize, TS)]
struct ProgressRequest {
    id: String,
}

impl Search {
    pub fn new(env: Env, settings: SectionHandle<SearchSettings>, reader: Switches) -> Self {
        Self { env, settings, searcher: Searcher::default(), tests: Tests::default(), browser: None, reader }
    }

    fn browser(&mut self) -> Option<Browser> {
        self.browser.get_or_insert_with(|| Browser::find(&self.env.place, &*self.env.fs)).clone()
    }

    /// The state machine, under the settings now in force.
    fn searcher(&mut self) -> &mut Searcher {
        self.searcher.follow(self.settings.get(), self.env.steady());
        &mut self.searcher
    }

    fn start(&mut self, start: Start) -> Result<Step> {
        self.settings.usable()?;
        let (env, browser) = (self.env.clone(), self.browser());
        let (today, secrets) = (env.today(), Secrets::of(&env));
        let around = Circumstances { place: &env.place, browser: browser.as_ref(), today, secrets };
        self.searcher().start(start, around, env.time())?;
        Ok(self.step())
    }

    fn step(&mut self) -> Step {
        let now = self.env.time();
        let step = self.searcher().step(now);
        self.tests.finish(&step.answers, now.steady);
        step
    }

    fn handle(&mut self, id: u32, event: Event) -> Option<Step> {
        self.searcher.handle(id, event, self.env.time()).then(|| self.step())
    }

    /// Takes the next bytes of a reply.
    pub fn feed(&mut self, id: u32, bytes: &[u8]) -> Option<Step> {
        self.handle(id, Event::Bytes(bytes))
    }

    fn with_setup<T>(&mut self, keys: &Keys, work: impl FnOnce(&mut Self, Setup) -> T) -> T {
        let (settings, browser) = (self.settings.get(), self.browser());
        work(self, Setup { settings: &settings, keys, browser: browser.as_ref() })
    }

    pub fn status(&mut self, Surroundings { keys, selection }: &Surroundings) -> SearchStatus {
        self.with_setup(keys, |search, setup| {
            let seen = Seen { health: search.searcher.health(), tests: &search.tests, now: search.env.steady() };
            SearchStatus::new(setup, seen, selection.as_ref(), search.settings.usable().is_ok())
        })
    }

    /// For when the proxy has been seen to work again.
    pub fn forget_proxy_failures(&mut self) {
        self.searcher.forget_proxy_failures();
    }

    /// Also looks for the browser again.
    pub fn findings(&mut self, surroundings: &Surroundings) -> Vec<Finding> {
        self.browser = None;
        let (status, has_host) = (self.status(surroundings), surroundings.selection.is_some());
        status::findings::all(&status, &self.settings.get(), &self.env.place, has_host)
    }
}

/// `State` is the [`SearchStatus`] with the settings beside it, which several routes answer with.
pub fn declare<State: Output>(table: &mut impl Table<Search>) {
    table.route::<(), State>(Route::get("state"));
    table.route::<SearchRequest, Answer>(Route::post("search"));
    table.route::<ProgressRequest, Vec<Attempt>>(Route::get("progress"));
    table.route::<TestRequest, TestResult>(Route::post("test").local_only());
    table.route::<OnlineRequest, OnlineReport>(Route::post("online").local_only());
    table.route::<ListChange, State>(Route::post("engines").local_only());
    table.route::<KeyChange, State>(Route::post("key").local_only());
    table.route::<AddressChange, State>(Route::post("address").local_only());
    table.route::<takeover::TakeoverSwitch, State>(Route::post("takeover").local_only());

    table.call("search.start", Search::start);
    table.call("search.head", |search, (id, head): (u32, Head)| Ok(search.handle(id, Event::Head(head))));
    table.call("search.end", |search, (id, fault): (u32, Option<Fault>)| {
        Ok(search.handle(id, fault.map_or(Event::End, Event::Failed)))
    });
    table.call("search.wake", |search, ()| Ok(search.step()));
    table.call("search.abort", |search, caller| {
        search.searcher.abort(caller, search.env.steady());
        search.tests.abandon(caller);
        Ok(search.step())
    });
    table.call("search.progress", |search, ProgressRequest { id }| {
        Ok(search.searcher.progress(&id, search.env.steady()))
    });
    table.call("search.preview", |search, request| preview::preview(request, search.env.today()));
    table.call("passages.plan", |search, ranked| {
        passages::plan(ranked, search.reader.status().passages, search.env.today())
    });
    table.call("passages.apply", |search, replies| passages::apply(replies, search.env.today()));
    table.call("search.notes", |_, notes: Vec<Option<Message>>| Ok(messages::sentences(notes)));
    table.call("search.forModel", |_, answer| answer::for_model(answer));

    table.call("test.start", |search, TestStart { caller, request, keys }| {
        let start = search.with_setup(&keys, |search, setup| search.tests.begin(caller, &request.engine, setup))?;
        search.start(start).inspect_err(|_| search.tests.abandon(caller))
    });
    table.call("test.result", |search, TestRequest { engine }| search.tests.latest(&engine));
    table.call("online.engines", |search, WithKeys::<OnlineRequest> { input, keys }| {
        search.settings.usable()?;
        search.with_setup(&keys, |_, setup| report::engines(&input, setup))
    });
    table.call("online.report", |search, WithKeys { input, keys }| {
        Ok(search.with_setup(&keys, |search, setup| report::write(input, setup, &search.tests, &search.env.place)))
    });

    table.call("engines.change", |search, WithKeys::<ListChange> { input, keys }| {
        search.with_setup(&keys, |search, setup| search.settings.edit(&input.ops(setup)?))
    });
    table.call("keys.names", |search, ()| Ok(keys::all_names(&search.settings.get())));
    table.call("keys.prepare", |search, WithKeys::<AccessChange> { input, keys }| {
        search.settings.usable()?;
        input.prepare(&search.settings.get(), &keys)
    });
    table.call("keys.settle", |search, ops: Vec<Op>| search.settings.edit(&ops));
    takeover::declare(table);
}
