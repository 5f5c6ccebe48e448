//! Queries, the requests that engines make of them, and the rows read from their replies.

mod docs;
mod query;
mod real_replies;
mod replies;
mod requests;
mod rows;

use sextant::base::date::day_at;
use sextant::search::engines::{Reply, find};
use sextant::search::outcome::Outcome;
use sextant::search::parse::{ParsedReply, parse};
use sextant::search::query::Query;
use sextant::search::row::Row;

/// 2026-12-31T12:00Z.
const NOW: u64 = 1_798_718_400_000;

fn query(raw: &str) -> Query {
    Query::parse_on(raw, day_at(NOW)).unwrap()
}

fn reply(status: u16, body: &[u8]) -> Reply<'_> {
    Reply { status, headers: &[], body, complete: true, now: NOW }
}

fn read(engine: &str, body: impl AsRef<[u8]>) -> ParsedReply {
    parse(engine, "", body.as_ref(), NOW).unwrap()
}

fn day(row: &Row) -> String {
    row.published_at.map(|day| day.to_string()).unwrap_or_default()
}

/// Wherever a page breaks off, its reader waits for more or gives what the whole page does.
fn assert_early_reads_agree(engine: &str, page: &[u8], ends: impl Iterator<Item = usize>) {
    let read = find(engine).unwrap().read;
    let whole = read(&reply(200, page));
    for end in ends {
        let early = read(&Reply { complete: false, ..reply(200, &page[..end]) });
        let is_final = early.as_ref().err().is_none_or(|failure| failure.outcome == Outcome::Blocked);
        assert!(!is_final || early == whole, "{engine} at {end}");
    }
}
