//! Totals of a value of each block, for any range of blocks.

use std::ops::Range;

use crate::reader::html::outline::Block;

pub struct Sums(Vec<f64>);

impl Sums {
    pub fn new(values: impl Iterator<Item = f32>) -> Self {
        let mut total = 0.0;
        let running = values.map(|value| {
            total += f64::from(value);
            total
        });
        Self([0.0].into_iter().chain(running).collect())
    }

    /// Of the lengths of the blocks that are kept.
    pub fn kept(blocks: &[Block], kept: &[bool]) -> Self {
        Self::new(blocks.iter().zip(kept).map(|(block, &kept)| if kept { block.length as f32 } else { 0.0 }))
    }

    pub fn of(&self, blocks: &Range<usize>) -> f32 {
        (self.0[blocks.end] - self.0[blocks.start]) as f32
    }

    pub fn total(&self) -> f32 {
        self.0[self.0.len() - 1] as f32
    }

    pub fn share(&self, blocks: &Range<usize>) -> f32 {
        self.of(blocks) / (self.total() + 1.0)
    }
}
