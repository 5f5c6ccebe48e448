//! Tencent Cloud's web search API, the one behind Yuanbao.

use serde_json::{Value, json};

use super::reply::{self, Fields, text};
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service};
use crate::search::date::day_in_china;
use crate::search::outcome::{Failure, Outcome};

const FILTERS: Filters = Filters { sites: 1, excluded: 5, mixed: false, dates: true };

pub const ENGINE: Engine = Engine {
    vendor: "Tencent Cloud",
    key: Key::required(&["TENCENTCLOUD_WSA_APIKEY", "WSA_API_KEY"], "https://console.cloud.tencent.com/wsapi"),
    limit: Limit::bytes(1500),
    counts: Counts { step: 10, max: 50 },
    ..Engine::new(
        "yuanbao",
        "Yuanbao",
        Kind::Api,
        Service::at("https://api.wsa.cloud.tencent.com", FILTERS),
        request,
        read,
    )
};

fn request(ask: &Ask) -> Request {
    let site = match ask.excluded_hosts()[..] {
        [] => ask.hosts().concat(),
        ref hosts => format!("exclude:{}", hosts.join("|")),
    };
    ask.with_bearer("SearchPro").json(json!({
        "Query": ask.text(),
        // The lite plan has no `Cnt`, and ten is the default.
        "Cnt": (ask.count > 10).then_some(ask.count),
        "Site": site,
        "Freshness": ask.range_until(day_in_china(ask.now)).map(|(from, to)| format!("{from},{to}")),
    }))
}

fn read(reply: &Reply) -> Reading {
    let body = reply::json(reply.body);
    let response = &body["Response"];
    if let Some(code) = response["Error"]["Code"].as_str() {
        let outcome = match code.split('.').next().unwrap_or(code) {
            "UnauthorizedOperation" | "AuthFailure" => Outcome::BadKey,
            "ResourceNotFound" | "ResourceUnavailable" => Outcome::Quota,
            "RequestLimitExceeded" => Outcome::RateLimited,
            "InvalidParameter" => Outcome::Rejected,
            _ => Outcome::ServerError,
        };
        return Err(Failure::new(outcome, format!("{code}: {}", text(&response["Error"], &["Message"]))));
    }
    reply.check_status("")?;
    // Each page is JSON inside a string.
    let pages = response["Pages"].as_array().map_or(Value::Null, |pages| {
        pages
            .iter()
            .map(|page| page.as_str().map_or_else(|| page.clone(), |page| reply::json(page.as_bytes())))
            .collect()
    });
    let fields = Fields { title: "title", url: "url", snippet: &["passage", "content"], date: &["date"] };
    reply.rows(&pages, response.is_object(), &fields)
}
