//! How long a reply may be used again, by the rules of RFC 9111 for a private cache.

use chrono::DateTime;

use super::Head;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    /// It must not be kept at all.
    NoStore,
    /// For this many milliseconds from its arrival. With 0, it may be kept but must be asked for again before use.
    For(u64),
    Unstated,
}

impl Freshness {
    /// `now` is in milliseconds since 1970.
    pub fn of(head: &Head, now: u64) -> Self {
        let directives: Vec<(String, &str)> = (head.all("cache-control").flat_map(|line| line.split([',', ';'])))
            .map(|directive| directive.split_once('=').unwrap_or((directive, "")))
            .map(|(name, value)| (name.trim().to_ascii_lowercase(), value.trim_matches([' ', '"'])))
            .collect();
        let values = |wanted: &'static str| directives.iter().filter(move |(name, _)| name == wanted).map(|it| it.1);
        let says = |header: &str, value: &str| head.all(header).any(|it| it.trim().eq_ignore_ascii_case(value));

        if values("no-store").next().is_some() {
            return Self::NoStore;
        }
        // `no-cache="set-cookie"` speaks of that header alone.
        if values("no-cache").any(str::is_empty)
            || says("vary", "*")
            || directives.is_empty() && says("pragma", "no-cache")
        {
            return Self::For(0);
        }
        // A value that cannot be read counts as already past.
        let by_age = values("max-age").map(|seconds| seconds.parse::<u64>().unwrap_or(0).saturating_mul(1000)).min();
        let by_date = || {
            let sent = head.first("date").and_then(millis).unwrap_or(now);
            head.first("expires").map(|expires| millis(expires).unwrap_or(0).saturating_sub(sent))
        };
        let age = head.first("age").and_then(|seconds| seconds.trim().parse::<u64>().ok()).unwrap_or(0);
        by_age.or_else(by_date).map_or(Self::Unstated, |life| Self::For(life.saturating_sub(age.saturating_mul(1000))))
    }

    /// That of something made from two replies.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::NoStore, _) | (_, Self::NoStore) => Self::NoStore,
            (Self::For(one), Self::For(other)) => Self::For(one.min(other)),
            (Self::Unstated, stated) | (stated, Self::Unstated) => stated,
        }
    }
}

fn millis(date: &str) -> Option<u64> {
    DateTime::parse_from_rfc2822(date.trim()).ok()?.timestamp_millis().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::Freshness::{For, NoStore, Unstated};
    use super::*;

    #[test]
    fn reads_each_way_that_a_server_states_it() {
        let noon = "date: Tue, 10 Mar 2026 12:00:00 GMT";
        for (lines, expected) in [
            (&["cache-control: private, No-Store"][..], NoStore),
            (&["cache-control: max-age=60", "cache-control: no-store"], NoStore),
            (&["cache-control: no-cache, max-age=60"], For(0)),
            (&["cache-control: no-cache=\"set-cookie\", max-age=\"60\"", "age: 20"], For(40_000)),
            (&["cache-control: s-maxage=600, max-age=soon"], For(0)),
            (&["cache-control: max-age=5", "expires: 0", "pragma: no-cache"], For(5000)),
            (&[noon, "expires: Tue, 10 Mar 2026 12:00:30 GMT"], For(30_000)),
            (&["expires: -1"], For(0)),
            (&["pragma: no-cache"], For(0)),
            (&["cache-control: public"], Unstated),
        ] {
            let headers = lines.iter().filter_map(|line| line.split_once(": "));
            let head =
                Head { status: 200, headers: headers.map(|(name, value)| (name.into(), value.into())).collect() };
            assert_eq!(Freshness::of(&head, 0), expected, "{lines:?}");
        }
    }
}
