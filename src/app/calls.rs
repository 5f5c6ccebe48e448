//! Everything that the shims can ask of the core: the features' tables as one.

use serde_json::Value;

use super::doctor::{self, SearchState};
use super::{App, messages, page, profile, routes, settings};
use crate::base::error::{Error, Result};
use crate::base::table::{Input, Output, Table};
use crate::base::typed;
use crate::modes::{self, Modes};
use crate::network::{self, Network};
use crate::plugins::{self, Plugins};
use crate::questions::{self, Questions};
use crate::reader::{self, Reader};
use crate::search::{self, Search};

/// What a call is handed of the application.
trait Part {
    fn of(app: &mut App) -> &mut Self;
}

macro_rules! parts {
    ($app:ident; $($part:ty => $place:expr),* $(,)?) => {
        $(impl Part for $part {
            fn of($app: &mut App) -> &mut Self {
                $place
            }
        })*

        /// A table for every feature.
        pub(super) trait Tables: $(Table<$part> +)* {}
        impl<T: $(Table<$part> +)*> Tables for T {}
    };
}

parts! { app;
    App => app,
    Network => &mut app.network,
    Search => &mut app.search,
    Reader => &mut app.reader,
    Modes => &mut app.modes,
    Questions => &mut app.questions,
    Plugins => &mut app.plugins,
}

pub(super) fn declare(table: &mut impl Tables) {
    search::declare::<SearchState>(table);
    reader::declare(table);
    network::declare(table);
    settings::declare(table);
    modes::declare(table);
    questions::declare(table);
    plugins::declare(table);
    doctor::declare(table);
    page::declare(table);
    profile::declare(table);
    routes::declare(table);
}

struct Dispatch<'a> {
    app: &'a mut App,
    name: &'a str,
    input: Value,
    output: Option<Result<Value>>,
}

impl Dispatch<'_> {
    // V8 compiles a function when it is first run. Inlined, every call's code would be compiled for the first of them, at boot.
    #[inline(never)]
    fn run<Feature: Part, I: Input, O: Output>(&mut self, run: fn(&mut Feature, I) -> Result<O>) -> Result<Value> {
        let input = typed::read(&self.input)?;
        Ok(serde_json::to_value(run(Feature::of(self.app), input)?)?)
    }
}

impl<Feature: Part> Table<Feature> for Dispatch<'_> {
    fn call<I: Input, O: Output>(&mut self, name: &'static str, run: fn(&mut Feature, I) -> Result<O>) {
        if name == self.name {
            self.output = Some(self.run(run));
        }
    }
}

impl App {
    /// Runs the call `name`.
    pub fn call(&mut self, name: &str, input: Value) -> Result<Value> {
        let mut dispatch = Dispatch { app: self, name, input, output: None };
        declare(&mut dispatch);
        dispatch.output.unwrap_or_else(|| Err(Error::not_found(messages::no_call(name))))
    }
}
