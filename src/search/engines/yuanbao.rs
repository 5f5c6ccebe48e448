//! Tencent Cloud's web search API, the one behind Yuanbao.

use serde_json::{Value, json};

use super::json::{self, Fields};
use super::reply::usable;
use super::{Ask, Counts, Engine, Filters, Key, Kind, Limit, Reading, Reply, Request, Service};
use crate::base::date::day_in_china;
use crate::search::outcome::{Failure, Outcome};

const SERVICE: Service =
    Service::at("https://api.wsa.cloud.tencent.com", Filters { sites: 1, excluded: 5, mixed: false, dates: true });
const FIELDS: Fields = Fields { snippet: &["passage", "content"], text: &["content", "passage"], ..Fields::USUAL };

pub const ENGINE: Engine = Engine {
    vendor: "Tencent Cloud",
    key: Key::required(&["TENCENTCLOUD_WSA_APIKEY", "WSA_API_KEY"], "https://console.cloud.tencent.com/wsapi/index"),
    limit: Limit::bytes(1500),
    counts: Counts { step: 10, max: 50 },
    ..Engine::new("yuanbao", "Yuanbao", Kind::Api, SERVICE, request, read)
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
    let body = json::parse(reply.body);
    let response = &body["Response"];
    if let Some(code) = response["Error"]["Code"].as_str() {
        let outcome = match code.split('.').next().unwrap_or(code) {
            "UnauthorizedOperation" | "AuthFailure" => Outcome::BadKey,
            "ResourceNotFound" | "ResourceUnavailable" | "LimitExceeded" => Outcome::Quota,
            "RequestLimitExceeded" => Outcome::RateLimited,
            "InvalidParameter" => Outcome::Rejected,
            _ => Outcome::ServerError,
        };
        return Err(Failure::quoting(outcome, &format!("{code}: {}", json::text(&response["Error"]["Message"]))));
    }
    json::check(reply, &body)?;
    let pages = json::items(&response["Pages"], json::has_any(response, &["Pages", "Query", "RequestId"]))?;
    // A card, such as the weather, has a title and no address.
    let is_card = |page: &Value| page["title"].is_string() && json::text(&page["url"]).is_empty();
    usable(pages.iter().map(page).filter(|page| !is_card(page)).map(|page| FIELDS.row(&page, reply.now)))
}

/// A page is JSON inside a string. Its text is not HTML, though the query's words are marked as if it were.
fn page(item: &Value) -> Value {
    let page = item.as_str().map_or_else(|| item.clone(), |text| json::parse(text.as_bytes()));
    let [title, passage, content] = ["title", "passage", "content"]
        .map(|name| json::text(&page[name]).replace("<strong>", "").replace("</strong>", ""));
    let passage = Some(passage).filter(|passage| passage.trim() != title.trim());
    json!({ "title": page["title"].as_str().and(Some(title)), "url": page["url"], "date": page["date"], "passage": passage, "content": content })
}
