//! When a page that scripts are building is ready to be read.

use serde::Deserialize;
use ts_rs::TS;

/// Less text than this may be only a frame around "Loading…".
const ENOUGH_TEXT: u64 = 200;
/// The wait for a page that has text and is loading nothing.
const SHORT_WAIT_MS: u64 = 600;
/// The wait for a page with little text, and for one with a request that never ends, such as a long poll.
const LONG_WAIT_MS: u64 = 5000;

/// One look at the page.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageSample {
    #[ts(type = "number")]
    at_ms: u64,
    #[ts(type = "number")]
    text_length: u64,
    /// Since the look before, it has been waiting for its document, a script or data.
    is_loading: bool,
}

/// `samples` are all the looks so far, in order.
pub fn is_settled(samples: &[PageSample]) -> bool {
    let Some(last) = samples.last() else { return false };
    let held_for = |holds: &dyn Fn(&PageSample) -> bool| {
        samples.iter().rev().take_while(|sample| holds(sample)).last().map_or(0, |first| last.at_ms - first.at_ms)
    };
    // A clock or a counter changes a few characters for ever.
    let steady_ms = held_for(&|sample| sample.text_length.abs_diff(last.text_length) <= 3);
    let idle_ms = held_for(&|sample| !sample.is_loading);
    match last.text_length >= ENOUGH_TEXT {
        true => steady_ms.min(idle_ms) >= SHORT_WAIT_MS || steady_ms >= LONG_WAIT_MS,
        false => steady_ms >= LONG_WAIT_MS && idle_ms >= SHORT_WAIT_MS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When a page settles, given its text's length and whether it is loading at each time.
    fn settles_at(page: impl Fn(u64) -> (u64, bool)) -> Option<u64> {
        let mut samples = Vec::new();
        (0..15_000).step_by(100).find(|&at_ms| {
            let (text_length, is_loading) = page(at_ms);
            samples.push(PageSample { at_ms, text_length, is_loading });
            is_settled(&samples)
        })
    }

    #[test]
    fn waits_for_text_that_comes_late() {
        assert_eq!(settles_at(|at| if at < 3000 { (500, true) } else { (4000, false) }), Some(3600));
        assert_eq!(settles_at(|at| if at < 9000 { (8, true) } else { (4000, false) }), Some(9600));
        assert_eq!(settles_at(|at| (if at < 4000 { 8 } else { 4000 }, false)), Some(4600));
        assert_eq!(settles_at(|at| (300 + at, false)), None);
    }

    #[test]
    fn does_not_wait_out_a_clock_a_long_poll_or_an_empty_page() {
        assert_eq!(settles_at(|at| (4000 + at / 100 % 2, false)), Some(600));
        assert_eq!(settles_at(|_| (4000, true)), Some(5000));
        assert_eq!(settles_at(|_| (0, false)), Some(5000));
    }
}
