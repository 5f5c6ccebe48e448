//! Everything that the shims can ask of the core. Each feature declares its calls and HTTP routes
//! in a [`Table`]; the same declarations dispatch calls, admit requests and generate the TypeScript types.

mod guard;
mod routes;
pub mod typescript;

pub use routes::Route;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::app::App;
use crate::error::{Error, Result};
use crate::{doctor, modes, plugins, profile, questions, search, settings};

pub trait Input: DeserializeOwned + TS + 'static {}
impl<T: DeserializeOwned + TS + 'static> Input for T {}

pub trait Output: Serialize + TS + 'static {}
impl<T: Serialize + TS + 'static> Output for T {}

pub trait Table {
    /// A function that a shim calls as `core.call(name, input)`.
    fn call<I: Input, O: Output>(&mut self, _name: &'static str, _run: fn(&mut App, I) -> Result<O>) {}

    /// An action under `/api/dsh-sextant/`. The core admits and validates a request; the host shim answers it.
    fn route<I: Input, O: Output>(&mut self, _route: Route) {}
}

fn declare(table: &mut impl Table) {
    search::declare(table);
    settings::declare(table);
    modes::declare(table);
    questions::declare(table);
    plugins::declare(table);
    doctor::declare(table);
    profile::declare(table);
    routes::declare(table);
}

/// Runs the call `name`.
pub fn call(app: &mut App, name: &str, input: Value) -> Result<Value> {
    struct Dispatch<'a> {
        app: &'a mut App,
        name: &'a str,
        input: Value,
        output: Option<Result<Value>>,
    }

    impl Table for Dispatch<'_> {
        fn call<I: Input, O: Output>(&mut self, name: &'static str, run: fn(&mut App, I) -> Result<O>) {
            if name == self.name {
                let output = serde_json::from_value(self.input.take()).map_err(Error::from);
                self.output = Some(output.and_then(|input| Ok(serde_json::to_value(run(self.app, input)?)?)));
            }
        }
    }

    let mut dispatch = Dispatch { app, name, input, output: None };
    declare(&mut dispatch);
    dispatch.output.unwrap_or_else(|| Err(Error::not_found(format!("there is no call `{name}`"))))
}
