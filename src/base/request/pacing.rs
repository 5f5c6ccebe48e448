//! How many requests one host is sent at once, and how often.

#[derive(Default)]
pub struct Lane {
    open: usize,
    next_at: u64,
    /// The gap between requests that the host has said it allows.
    pub allowed_gap_ms: Option<u64>,
}

impl Lane {
    /// When the next request may start; `None` until an open one ends.
    pub fn free_at(&self, at_once: usize) -> Option<u64> {
        (self.open < at_once).then_some(self.next_at)
    }

    pub fn enter(&mut self) {
        self.open += 1;
    }

    pub fn leave(&mut self) {
        self.open -= 1;
    }

    pub fn hold_until(&mut self, time: u64) {
        self.next_at = self.next_at.max(time);
    }
}
