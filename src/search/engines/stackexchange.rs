//! Stack Exchange's own search, for a query whose `site:` is one of its sites: questions with their best answer.

use chrono::{NaiveDate as Date, NaiveTime};
use serde_json::Value;

use super::ask::PRODUCT;
use super::reply::usable;
use super::{Ask, Counts, Engine, Filters, FollowUp, Kind, Limit, Reading, Reply, Request, Service, html, json};
use crate::base::date::day_at;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::{Query, Site, is_within};
use crate::search::row::Row;

/// 300 requests a day for each address.
const SERVICE: Service = Service::at("https://api.stackexchange.com", Filters { sites: 1, ..Filters::ALL }).paced(2, 0);
const OWN_DOMAINS: [&str; 6] =
    ["stackoverflow.com", "serverfault.com", "superuser.com", "askubuntu.com", "mathoverflow.net", "stackapps.com"];

pub const ENGINE: Engine = Engine {
    only_for: Some(|query| !query.text.is_empty() && site(query).is_some()),
    limit: Limit::chars(240),
    counts: Counts::up_to(30),
    follow_up: Some(FollowUp { requests: ask_for_answers, read: read_answers }),
    pause_ms: |reply| json::parse(reply.body)["backoff"].as_u64().map(|seconds| seconds.min(86_400) * 1000),
    ..Engine::new("stackexchange", "Stack Exchange", Kind::Api, SERVICE, request, read)
};

/// The API's name for the first of its sites that the query names. It cannot search them all at once.
fn site(query: &Query) -> Option<&str> {
    fn name(site: &Site) -> Option<&str> {
        let host = Some(&*site.host).filter(|host| !host.starts_with("www."))?;
        let own = || OWN_DOMAINS.iter().any(|domain| is_within(host, domain)).then(|| host.trim_end_matches(".com"));
        host.strip_suffix(".stackexchange.com").or_else(own).filter(|_| matches!(&*site.path, "" | "/questions"))
    }
    query.sites.iter().find_map(name)
}

/// A test of the engine asks it any query, which then goes to Stack Overflow.
fn get(ask: &Ask, path: &str) -> Request {
    ask.at(&format!("2.3/{path}"))
        .header("user-agent", PRODUCT)
        .param("site", site(ask.query).unwrap_or("stackoverflow"))
        .param("filter", "withbody")
        .param("order", "desc")
}

fn request(ask: &Ask) -> Request {
    let start = |day: Date| day.and_time(NaiveTime::MIN).and_utc().timestamp();
    get(ask, "search/advanced")
        .param("q", ask.keywords([]))
        .param("sort", "relevance")
        .param("pagesize", ask.count.to_string())
        .optional_param("fromdate", ask.query.from.map(|day| start(day).max(0).to_string()))
        .optional_param("todate", ask.query.to.map(|day| (start(day) + 86_399).max(0).to_string()))
}

/// The accepted answers, and for the questions without one, the answers with the most votes.
fn ask_for_answers(ask: &Ask, reply: &Reply) -> Vec<Request> {
    let questions = items(reply).unwrap_or_default();
    let accepted = questions.iter().filter_map(|question| question["accepted_answer_id"].as_u64());
    let open =
        questions.iter().filter(|question| question["accepted_answer_id"].is_null() && question["answer_count"] != 0);
    let list = |ids: Vec<u64>| (!ids.is_empty()).then(|| ids.iter().map(u64::to_string).collect::<Vec<_>>().join(";"));
    let paths = [
        list(accepted.collect()).map(|ids| format!("answers/{ids}")),
        list(open.filter_map(|question| question["question_id"].as_u64()).collect())
            .map(|ids| format!("questions/{ids}/answers")),
    ];
    paths.iter().flatten().map(|path| get(ask, path).param("sort", "votes").param("pagesize", "50")).collect()
}

/// Errors come under HTTP 400, with their own number in the body.
fn items(reply: &Reply) -> Result<Vec<Value>, Failure> {
    let body = json::parse(reply.body);
    let message = json::complaint(&body);
    match body["error_id"].as_u64() {
        // "too many requests from this IP, more requests available in 61234 seconds"
        Some(502) => {
            let wait = message.strip_suffix(" seconds").and_then(|words| words.rsplit(' ').next()?.parse().ok());
            Err(reply.refusal(Outcome::RateLimited, &message).retry_after(wait))
        }
        Some(500..) => Err(reply.refusal(Outcome::ServerError, &message)),
        _ => reply.check_status(&message).and(json::items(&body["items"], false).map(<[Value]>::to_vec)),
    }
}

fn read(reply: &Reply) -> Reading {
    usable(items(reply)?.iter().map(|question| {
        let [title, link, body] = ["title", "link", "body"].map(|name| json::text(&question[name]));
        let asked = question["creation_date"].as_u64().map(|seconds| day_at(seconds.saturating_mul(1000)).to_string());
        Some(Row::new(&html::plain(&title), &link, &html::plain(&body))?.dated(&asked.unwrap_or_default(), reply.now))
    }))
}

/// The answer takes the place of the question's text, which would only repeat the query.
fn read_answers(reply: &Reply, rows: &mut Vec<Row>) -> Result<(), Failure> {
    let answers = items(reply)?;
    for row in rows {
        let id = row.url.split('/').nth(4).and_then(|id| id.parse::<u64>().ok());
        let own = answers.iter().filter(|answer| id.is_some() && answer["question_id"].as_u64() == id);
        if let Some(best) = own.max_by_key(|answer| (answer["is_accepted"] == true, answer["score"].as_i64())) {
            let label = if best["is_accepted"] == true { "Accepted answer" } else { "Top answer" };
            let text = format!("{label}: {}", html::plain(&json::text(&best["body"])).trim());
            *row = Row { snippet: String::new(), ..std::mem::take(row) }.with_text(&text);
        }
    }
    Ok(())
}
