//! The route table: which requests are admitted, and what their input is.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::guard::{self, Caller};
use super::{App, calls, messages};
use crate::base::error::{Error, Result};
use crate::base::table::{Input, Output, Route, Table};
use crate::base::typed::{self, Misfit};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct Head {
    method: String,
    action: String,
    content_type: Option<String>,
    /// `null` when the host has authenticated the request itself.
    caller: Option<Caller>,
}

#[derive(Deserialize, TS)]
struct Payload {
    method: String,
    action: String,
    query: String,
    body: String,
}

type Validate = fn(&Value) -> Result<(), Misfit>;

#[derive(Default)]
struct Routes(Vec<(Route, Validate)>);

impl<Feature> Table<Feature> for Routes {
    fn route<I: Input, O: Output>(&mut self, route: Route) {
        self.0.push((route, |input| typed::read::<I>(input).map(drop)));
    }
}

fn all() -> Vec<(Route, Validate)> {
    let mut routes = Routes::default();
    calls::declare(&mut routes);
    routes.0
}

fn find(method: &str, action: &str) -> Result<(Route, Validate)> {
    all()
        .into_iter()
        .find(|(route, _)| route.method == method && route.action == action)
        .ok_or_else(|| Error::new(405, "METHOD_NOT_ALLOWED", messages::wrong_method(action, method)))
}

/// Judges a request before its body is read, and returns how many bytes of body to accept.
fn admit(head: Head) -> Result<usize> {
    let route = find(&head.method, &head.action);
    if let Some(caller) = head.caller {
        guard::check(&caller, route.as_ref().is_ok_and(|(route, _)| route.local_only))?;
    }
    let media_type = head.content_type.as_deref().and_then(|value| value.split(';').next()).unwrap_or_default();
    let (route, _) = route?;
    if route.method == "POST" && !media_type.trim().eq_ignore_ascii_case("application/json") {
        return Err(Error::new(415, "NOT_JSON", messages::not_json()));
    }
    Ok(route.max_body_bytes)
}

fn decode(Payload { method, action, query, body }: Payload) -> Result<Value> {
    let (route, validate) = find(&method, &action)?;
    let input = if route.method == "POST" {
        serde_json::from_slice(body.as_bytes())?
    } else {
        url::form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).collect()
    };
    // A route without input takes whatever is sent, such as `{}` or a cache-busting parameter.
    if validate(&Value::Null).is_ok() {
        return Ok(Value::Null);
    }
    validate(&input)?;
    Ok(input)
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.route::<(), ()>(Route::get("core.wasm"));
    table.call("routes.list", |_, ()| Ok(all().into_iter().map(|(route, _)| route).collect::<Vec<_>>()));
    table.call("routes.admit", |_, head| admit(head));
    table.call("routes.decode", |_, payload| decode(payload));
}
