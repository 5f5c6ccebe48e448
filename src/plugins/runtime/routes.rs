//! Signing in and out from the page. The host shim answers.

#![allow(dead_code, reason = "the shim reads the requests' fields")]

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sign_in::ServerChoice;
use crate::base::table::{Route, Table};

#[derive(Serialize, TS)]
struct SignInPage {
    /// Where the user signs in.
    url: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
struct SignInEnd {
    package: String,
    server: Option<String>,
    /// The address that the browser ended on. Left out to cancel.
    address: Option<String>,
}

pub fn declare<Feature>(table: &mut impl Table<Feature>) {
    let change = |action| Route::post(action).local_only();
    table.route::<ServerChoice, SignInPage>(change("servers.signIn"));
    table.route::<SignInEnd, ()>(change("servers.finishSignIn"));
    table.route::<ServerChoice, ()>(change("servers.signOut"));
}
