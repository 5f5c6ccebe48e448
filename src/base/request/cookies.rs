//! The cookies of one site. A jar is never shared between sites, so `Domain` and `Path` do not matter.

use cookie::Cookie;

use super::Head;
use crate::base::env::Time;

const MAX_COOKIES: usize = 40;
const MAX_COOKIE_BYTES: usize = 4096;

struct Kept {
    name: String,
    value: String,
    until: u64,
}

#[derive(Default)]
pub struct Jar(Vec<Kept>);

impl Jar {
    /// No cookie lasts longer, whatever it asks, so that a site cannot link one day's requests to the next.
    pub const LONGEST_MS: u64 = 30 * 60 * 1000;

    pub fn keep(&mut self, head: &Head, now: Time) {
        let sendable = |line: &&str| line.len() <= MAX_COOKIE_BYTES && line.is_ascii();
        for cookie in head.all("set-cookie").filter(sendable).filter_map(|line| Cookie::parse(line).ok()) {
            let by_date = || Some(cookie.expires_datetime()?.unix_timestamp() - (now.wall / 1000) as i64);
            let seconds = cookie.max_age().map(|age| age.whole_seconds()).or_else(by_date).unwrap_or(i64::MAX);
            let lasts = (seconds.max(0) as u64).saturating_mul(1000).min(Self::LONGEST_MS);
            self.0.retain(|kept| kept.name != cookie.name() && now.steady < kept.until);
            if self.0.len() < MAX_COOKIES {
                self.0.push(Kept {
                    name: cookie.name().into(),
                    value: cookie.value().into(),
                    until: now.steady + lasts,
                });
            }
        }
    }

    /// The value of the `Cookie` header.
    pub fn header(&self, now: Time) -> Option<String> {
        let fresh = self.0.iter().filter(|kept| now.steady < kept.until);
        fresh.map(|kept| format!("{}={}", kept.name, kept.value)).reduce(|all, pair| all + "; " + &pair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// That long after 2026-03-10T12:00Z.
    fn after(seconds: u64) -> Time {
        Time { wall: 1_773_144_000_000 + seconds * 1000, steady: seconds * 1000 }
    }

    fn head(lines: &[&str]) -> Head {
        Head { status: 200, headers: lines.iter().map(|line| ("set-cookie".into(), line.to_string())).collect() }
    }

    #[test]
    fn a_cookie_goes_when_it_expires_or_is_deleted_and_after_half_an_hour_at_most() {
        let mut jar = Jar::default();
        let lines = [
            "age=1; Max-Age=60; Expires=Sun, 04-Apr-2027 12:00:00 GMT",
            "date=2; expires=Tue, 10 Mar 2026 12:02:00 GMT",
            "year=a=b; Max-Age=31536000",
            "gone=4",
            "nonsense",
        ];
        jar.keep(&head(&lines), after(0));
        jar.keep(&head(&["gone=deleted; Expires=Thu, 01 Jan 1970 00:00:00 GMT"]), after(1));
        let sent = [59, 60, 120, 1800].map(|seconds| jar.header(after(seconds)).unwrap_or_default());
        assert_eq!(sent, ["age=1; date=2; year=a=b", "date=2; year=a=b", "year=a=b", ""]);
    }
}
