//! Which engine a saved reply came from, for a file that is dropped on the panel.

use memchr::memmem;

use super::engines::{ENGINES, Engine, Kind};
use super::outcome::Outcome;
use super::parse::parse;
use super::row::Row;

/// What an engine's own replies have, for those whose reader also takes what others write: any feed, any page with a
/// `no-results` class, or any JSON with a list of `results`.
const SIGNATURES: [(&str, &[&str]); 8] = [
    ("bing", &["b_results"]),
    ("bing-rss", &["<title>Bing", "<title>必应"]),
    ("duckduckgo", &["result--no-result", "at DuckDuckGo"]),
    ("so360", &["_360搜索"]),
    ("exa", &["\"resolvedSearchType\"", "\"costDollars\"", "\"highlights\""]),
    ("tavily", &["\"response_time\"", "\"raw_content\""]),
    ("searxng", &["\"unresponsive_engines\""]),
    ("parallel", &["\"excerpts\""]),
];

fn has_signature(engine: &Engine, body: &[u8]) -> bool {
    let mut marks = SIGNATURES.iter().filter(|(id, _)| *id == engine.id).flat_map(|(_, marks)| *marks);
    marks.any(|mark| memmem::find(body, mark.as_bytes()).is_some())
}

fn host(row: &Row) -> Option<&str> {
    row.url.split('/').nth(2)
}

/// `None` for what is no engine's reply, such as an article. Of several engines that can read `body`, it is the one
/// whose signature it has, and else the one that gets the most out of it.
pub fn engine_of(body: &[u8], now: u64) -> Option<&'static str> {
    let fit = |engine: &Engine| {
        let reply = parse(engine.id, "", body, now).ok()?;
        let is_signed = has_signature(engine, body);
        let text: usize = reply.results.iter().map(|row| row.snippet.len()).sum();
        // Many a page looks like a block, so that proves nothing.
        let is_known = match (reply.outcome, engine.kind) {
            (Outcome::Results, Kind::Html) => true,
            (Outcome::Results, Kind::Api) => is_signed || text > 0,
            // A site's own feed lists only that site.
            (Outcome::Results, Kind::Rss) => {
                is_signed || reply.results.windows(2).any(|rows| host(&rows[0]) != host(&rows[1]))
            }
            (Outcome::Results | Outcome::Empty, _) => is_signed,
            _ => false,
        };
        is_known.then_some((is_signed, text))
    };
    // In reverse, so that the first engine wins a tie.
    let fits = ENGINES.iter().rev().filter_map(|engine| Some((fit(engine)?, engine.id)));
    fits.max_by_key(|(fit, _)| *fit).map(|(_, id)| id)
}
