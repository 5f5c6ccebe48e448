//! The WebAssembly boundary. Calls from the host are synchronous, so a trap reaches the shim as an exception.
//!
//! An export that gives the host an object returns a `Result`, even if it cannot fail. That is three values to V8. A
//! call that returns one reference is inlined once it is hot, and Node 22 aborts if it has to undo that during the call.

mod client;
mod fs;
mod reader;
mod view;

use std::rc::Rc;

pub use client::*;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::typed;
use crate::search::{parse, recognise};

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

fn json_of(value: JsValue) -> Result<Value> {
    serde_wasm_bindgen::from_value(value).map_err(|why| Error::invalid(Message::verbatim(why.to_string())))
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    Ok(typed::read(&json_of(value)?)?)
}

/// Thrown as a plain object, which is how the shims tell a refusal from a trap.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error)
    }
}

#[wasm_bindgen]
pub struct Core(App);

#[wasm_bindgen]
impl Core {
    /// The page passes no `files`, and every file operation then fails.
    #[wasm_bindgen(constructor)]
    pub fn new(place: JsValue, files: Option<fs::Files>) -> Result<Core> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let fs = Rc::new(files.unwrap_or_else(|| js_sys::Object::new().unchecked_into()));
        Ok(Self(App::new(fs, from_js(place)?)))
    }

    /// Runs one of the calls in the table.
    pub fn call(&mut self, name: &str, input: JsValue, now: f64) -> Result<JsValue> {
        self.0.env.set_time(now as u64);
        Ok(to_js(&self.0.call(name, json_of(input)?)?))
    }

    /// Takes the next bytes of a search engine's reply.
    #[wasm_bindgen(unchecked_return_type = "import('#types').SearchStep | null")]
    pub fn feed(&mut self, id: u32, bytes: &[u8], now: f64) -> Result<JsValue> {
        self.0.env.set_time(now as u64);
        Ok(to_js(&self.0.search.feed(id, bytes)))
    }

    /// Reads a saved reply of `engine`. `query` may be empty.
    #[wasm_bindgen(unchecked_return_type = "import('#types').ParsedReply")]
    pub fn parse(&self, engine: &str, query: &str, bytes: &[u8], now: f64) -> Result<JsValue> {
        Ok(to_js(&parse::parse(engine, query, bytes, now as u64)?))
    }
}

/// One of the host shim's own messages. It needs no `Core`, so it can speak of one that has failed.
#[wasm_bindgen(unchecked_return_type = "import('#types').Message")]
pub fn say(code: &str, args: JsValue) -> Result<JsValue> {
    Ok(to_js(&crate::app::shim::say(code, &from_js(args)?)))
}

/// The engine whose reply a saved file is, if any.
#[wasm_bindgen(js_name = engineOf)]
pub fn engine_of(bytes: &[u8], now: f64) -> Option<String> {
    recognise::engine_of(bytes, now as u64).map(Into::into)
}
