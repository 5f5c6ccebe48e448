//! What a feature is handed of the world: where it runs, the files, and the time.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use chrono::{DateTime, NaiveDate};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::fs::Fs;
use super::store::Store;

/// Where Sextant runs.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Place {
    pub dsh_home: String,
    pub user_home: String,
    pub cwd: String,
    /// Node's `process.platform`.
    pub platform: String,
    pub env: HashMap<String, String>,
    /// Whether the process runs as root.
    pub root: bool,
    /// How far local time is ahead of UTC.
    pub utc_offset_minutes: i32,
    /// The `config` of our Cordis row.
    #[ts(type = "unknown")]
    pub row_config: Value,
}

impl Place {
    /// An environment variable that is set and not blank. Windows ignores the case of names, and proxy variables come in both.
    pub fn var(&self, name: &str) -> Option<&str> {
        let mut found = self.env.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        found.find_map(|(_, value)| Some(value.trim()).filter(|value| !value.is_empty()))
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Time {
    /// See [`Env::now`].
    pub wall: u64,
    /// See [`Env::steady`].
    pub steady: u64,
}

/// Its clones share one time.
#[derive(Clone)]
pub struct Env {
    pub place: Rc<Place>,
    pub fs: Rc<dyn Fs>,
    pub store: Store,
    time: Rc<Cell<Time>>,
}

impl Env {
    pub fn new(fs: Rc<dyn Fs>, place: Place) -> Self {
        let store = Store { fs: fs.clone(), dir: format!("{}/sextant", place.dsh_home) };
        Self { place: Rc::new(place), fs, store, time: Rc::default() }
    }

    /// What the system's clock said when this call began, in milliseconds since 1970. For dates and for what is stored.
    pub fn now(&self) -> u64 {
        self.time.get().wall
    }

    /// The day on the user's own calendar.
    pub fn today(&self) -> NaiveDate {
        let local = self.now() as i64 + i64::from(self.place.utc_offset_minutes) * 60_000;
        DateTime::from_timestamp_millis(local).unwrap_or_default().date_naive()
    }

    /// Milliseconds that never go back, whatever is done to the system's clock. For deadlines and cooldowns, never for dates.
    pub fn steady(&self) -> u64 {
        self.time.get().steady
    }

    pub fn time(&self) -> Time {
        self.time.get()
    }

    pub fn set_time(&self, wall: u64) {
        let last = self.time.get();
        self.time.set(Time { wall, steady: last.steady + wall.saturating_sub(last.wall) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::fs::MemoryFs;

    #[test]
    fn a_corrected_clock_brings_dates_back_and_stalls_no_deadline() {
        let env = Env::new(Rc::new(MemoryFs::default()), Place::default());
        for wall in [1_000, 900_000, 2_000, 2_500] {
            env.set_time(wall);
        }
        assert_eq!((env.now(), env.steady()), (2_500, 900_500));
    }
}
