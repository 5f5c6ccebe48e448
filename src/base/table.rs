//! How a feature lists what the shims can ask of it. The same list dispatches calls, admits requests and
//! generates the TypeScript types.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::error::Result;

pub trait Input: DeserializeOwned + TS + 'static {}
impl<T: DeserializeOwned + TS + 'static> Input for T {}

pub trait Output: Serialize + TS + 'static {}
impl<T: Serialize + TS + 'static> Output for T {}

pub trait Table<Feature> {
    /// A function that a shim calls as `core.call(name, input)`.
    fn call<I: Input, O: Output>(&mut self, _name: &'static str, _run: fn(&mut Feature, I) -> Result<O>) {}

    /// An action under `/api/dsh-sextant/`. The core admits and validates a request; the host shim answers it.
    fn route<I: Input, O: Output>(&mut self, _route: Route) {}
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    pub method: &'static str,
    pub action: &'static str,
    pub local_only: bool,
    pub max_body_bytes: usize,
}

impl Route {
    /// Its input is the query string, as a mapping of strings.
    pub fn get(action: &'static str) -> Self {
        Self { method: "GET", action, local_only: false, max_body_bytes: 64 * 1024 }
    }

    /// Its input is a JSON body.
    pub fn post(action: &'static str) -> Self {
        Self { method: "POST", ..Self::get(action) }
    }

    /// Refused through a `--trusted-host` name: for writes of keys and settings.
    pub fn local_only(self) -> Self {
        Self { local_only: true, ..self }
    }

    /// For a body that may be larger than 64 KB.
    pub fn up_to(self, max_body_bytes: usize) -> Self {
        Self { max_body_bytes, ..self }
    }
}
