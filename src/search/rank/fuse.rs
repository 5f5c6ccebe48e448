//! Several engines' pages as one list.

use url::Url;

use super::verdict::{GOOD, strength};
use super::{Judged, Scored, Verdict};
use crate::base::terms::Terms;
use crate::search::query::Query;
use crate::search::row::Row;

/// The constant of reciprocal rank fusion. With 10, the first row of ten counts twice the last.
const RANK_OFFSET: f32 = 10.0;
/// What a row is worth with no word of the query. An engine sees more of a page than its snippet.
const BASE_SCORE: f32 = 0.15;
const ROWS_PER_SITE: usize = 3;

pub struct Fused {
    pub rows: Vec<Row>,
    /// Even the best of them may not answer the query.
    pub weak: bool,
}

/// The best `wanted` rows of `pages`, by rank and score; earlier pages win ties. One page keeps its engine's order.
pub fn fuse(query: &Query, pages: &[&Judged], wanted: usize) -> Fused {
    let mut merged: Vec<(Scored, f32)> = Vec::new();
    for (rank, scored) in pages.iter().flat_map(|page| page.rows.iter().enumerate()) {
        let vote = (BASE_SCORE + scored.score) / (RANK_OFFSET + rank as f32);
        match merged.iter_mut().find(|(first, _)| first.row.is_same_page(&scored.row)) {
            Some((first, votes)) => {
                first.row.absorb(scored.row.clone());
                first.score = first.score.max(scored.score);
                *votes += vote;
            }
            None => merged.push((scored.clone(), vote)),
        }
    }
    if pages.len() > 1 {
        merged.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    }
    let mut best = spread_sites(query, merged.into_iter().map(|(scored, _)| scored));
    best.truncate(wanted);
    let trusted = pages.iter().any(|page| page.verdict == Verdict::Good);
    let weak = !trusted && !best.is_empty() && strength(best.iter().map(|scored| scored.score)) < GOOD;
    Fused { rows: best.into_iter().map(|scored| scored.row).collect(), weak }
}

/// Moves each site's rows past its third to the end, unless the query names that site.
fn spread_sites(query: &Query, rows: impl Iterator<Item = Scored>) -> Vec<Scored> {
    let (mut seen, mut terms) = (Vec::<String>::new(), None);
    let (mut kept, moved): (Vec<_>, Vec<_>) = rows.partition(|Scored { row, .. }| {
        let site = site_of(row.host());
        seen.push(site.into());
        seen.iter().filter(|seen| *seen == site).count() <= ROWS_PER_SITE
            || Url::parse(&row.url).is_ok_and(|url| query.sites.iter().any(|site| site.holds(&url)))
            || is_named(site, terms.get_or_insert_with(|| Terms::of(&query.wanted_text())))
    });
    kept.extend(moved);
    kept
}

fn is_named(site: &str, terms: &Terms) -> bool {
    terms.find(site.split('.').next().unwrap_or(site)).strengths.contains(&1.0)
}

/// `csdn.net` for `blog.csdn.net`, and `bbc.co.uk` for `www.bbc.co.uk`. The Public Suffix List would be exact, but
/// outweighs all the word tables, and a mistake only changes an order.
fn site_of(host: &str) -> &str {
    let labels: Vec<&str> = host.rsplit('.').collect();
    let length = match labels[..] {
        [last, ..] if last.parse::<u8>().is_ok() => labels.len(),
        [country, "ac" | "co" | "com" | "edu" | "gov" | "net" | "org", ..] if country.len() == 2 => 3,
        _ => 2,
    };
    host.rmatch_indices('.').nth(length - 1).map_or(host, |(at, _)| &host[at + 1..])
}
