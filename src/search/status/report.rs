//! `doctor --online`: every engine that is on is tested, and the report is safe to paste in public. It quotes no vendor
//! and no system error, since those can hold accounts, addresses and paths.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::test::{KeyUse, QUERY, TestResult, Tests};
use crate::base::env::Place;
use crate::base::error::{Error, Result};
use crate::base::finding::{Finding, Level};
use crate::base::message::Message;
use crate::search::attempt::Attempt;
use crate::search::endpoint::Setup;
use crate::search::messages;
use crate::search::order::{self, Entry};
use crate::search::outcome::Outcome;

mod words {
    crate::base::message::messages! { "report";
        through_proxy() => "Requests go through a proxy.", "请求经由代理发出。";
        proxy_failed() => "The proxy cannot be used.", "代理无法使用。";
        error_in(area) =>
            "`doctor` finds an error under \"{area}\". Its text is left out, as it may name a file.",
            "`doctor` 在“{area}”一项发现错误。其内容可能含有文件路径，故未列出。";
        warning_on(area) =>
            "`doctor` has a warning under \"{area}\". Its text is left out, as it may name a file.",
            "`doctor` 在“{area}”一项给出警告。其内容可能含有文件路径，故未列出。";
    }
}

#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct OnlineRequest {
    /// Also test the engines that bill for it.
    billed: Option<bool>,
}

#[derive(Deserialize, TS)]
pub struct OnlineFindings {
    /// The engines that have just been tested.
    tested: Vec<String>,
    /// What `doctor` finds without a request.
    findings: Vec<Finding>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineLine {
    engine: &'static str,
    /// `null` for a billed engine that was not tested.
    outcome: Option<Outcome>,
    rows: usize,
    duration_ms: u64,
    code: Option<String>,
    key: Option<KeyUse>,
}

#[derive(Serialize, TS)]
pub struct OnlineReport {
    /// Some engine answered.
    works: bool,
    engines: Vec<OnlineLine>,
    text: Message,
}

fn switched_on(setup: Setup) -> impl Iterator<Item = Entry> {
    order::list(setup).into_iter().filter(|entry| entry.left_out.is_none())
}

/// The engines to test.
pub fn engines(request: &OnlineRequest, setup: Setup) -> Result<Vec<&'static str>> {
    if !setup.settings.enabled {
        return Err(Error::new(409, "DISABLED", messages::switched_off()));
    }
    let may_ask = |entry: &Entry| request.billed == Some(true) || !entry.endpoints[0].is_billed();
    Ok(switched_on(setup).filter(may_ask).map(|entry| entry.engine.id).collect())
}

fn facts(TestResult { attempt, key, .. }: &TestResult, has_own_address: bool) -> Message {
    let answered = attempt.outcome == Outcome::Results;
    messages::facts([
        Some(if answered { messages::results(attempt.rows) } else { attempt.outcome.phrase() }),
        attempt.code.as_ref().filter(|_| !answered && attempt.outcome != Outcome::Proxy).map(Message::verbatim),
        Some(messages::duration(attempt.duration_ms)),
        key.map(KeyUse::phrase),
        has_own_address.then(messages::own_address),
    ])
}

/// A finding's own words may name a file or an address, except for those on the network that have no arguments.
fn told(Finding { area, level, message, .. }: &Finding) -> Message {
    match (&**area, level) {
        ("network", _) if message.args.is_empty() => message.clone(),
        ("network", Level::Ok) => words::through_proxy(),
        ("network", _) => words::proxy_failed(),
        (_, Level::Error) => words::error_in(area),
        _ => words::warning_on(area),
    }
}

pub fn write(
    OnlineFindings { tested, findings }: OnlineFindings,
    setup: Setup,
    tests: &Tests,
    place: &Place,
) -> OnlineReport {
    let mut lines = vec![messages::report_title(env!("CARGO_PKG_VERSION"), &place.platform, QUERY)];
    let (mut engines, mut proxy) = (Vec::new(), None);
    for Entry { engine, .. } in switched_on(setup) {
        let result = tests.latest(engine.id).ok().filter(|_| tested.iter().any(|id| id == engine.id));
        let has_own_address = setup.settings.engine(engine.id).base_url.is_some();
        let text = result.as_ref().map_or_else(messages::billed_not_tried, |result| facts(result, has_own_address));
        lines.push(messages::report_line(engine.id, text));
        let attempt: Option<&Attempt> = result.as_ref().map(|result| &result.attempt);
        proxy = proxy
            .or(attempt.filter(|attempt| attempt.outcome == Outcome::Proxy).and_then(|attempt| attempt.reason.clone()));
        engines.push(OnlineLine {
            engine: engine.id,
            outcome: attempt.map(|attempt| attempt.outcome),
            rows: attempt.map_or(0, |attempt| attempt.rows),
            duration_ms: attempt.map_or(0, |attempt| attempt.duration_ms),
            code: attempt.and_then(|attempt| attempt.code.clone()),
            key: result.as_ref().and_then(|result| result.key),
        });
    }
    let is_told = |finding: &&Finding| match &*finding.area {
        "engines" => false,
        "network" => proxy.is_none(),
        _ => finding.level != Level::Ok,
    };
    lines.extend(findings.iter().filter(is_told).map(told));
    lines.extend(proxy);
    let works = engines.iter().any(|line| matches!(line.outcome, Some(Outcome::Results | Outcome::Doubtful)));
    OnlineReport { works, engines, text: Message::join(lines, "\n", "\n") }
}
