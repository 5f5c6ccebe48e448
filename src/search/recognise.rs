//! Which engine a saved reply came from, for a file that is dropped on the panel.

use super::engines::{ENGINES, Engine, Kind};
use super::outcome::Outcome;
use super::parse::parse;

/// The engine whose reader gets the most out of `body`. `None` for what is no engine's reply, such as an article.
pub fn engine_of(body: &[u8], now: u64) -> Option<&'static str> {
    let fit = |engine: &Engine| {
        let reply = parse(engine.id, "", body, now).ok()?;
        // Only rows or the engine's own "no results" prove anything: many a page looks like a block.
        let is_known =
            reply.outcome == Outcome::Results || (engine.kind == Kind::Html && reply.outcome == Outcome::Empty);
        is_known.then(|| reply.results.iter().map(|row| row.title.len() + row.snippet.len()).sum::<usize>())
    };
    // In reverse, so that the first engine wins a tie.
    let fits = ENGINES.iter().rev().filter_map(|engine| Some((fit(engine)?, engine.id)));
    fits.max_by_key(|(text, _)| *text).map(|(_, id)| id)
}
