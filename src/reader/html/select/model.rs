//! Boosted trees that give each block its chance of being main text.
//!
//! `scripts/reader-fit.py` writes `model.trees`. It is fitted to the development split of WCXB, the Web Content
//! Extraction Benchmark (Murrough Foley, 2026, CC BY 4.0), and to the benchmark of magic-html (OpenDataLab, Apache-2.0).

use super::features::{Features, Row};

const DEPTH: usize = 5;
const LEAVES: usize = 1 << DEPTH;
/// So many blocks go down a tree side by side, since each step of one waits for the step before it.
const BATCH: usize = 8;

/// A feature's number, then a little-endian `f32`: the threshold, or in a leaf the value.
type Node = [u8; 5];
/// The root is node 1, and the children of node `n` are `2n` and `2n + 1`. Every path has the same length, so walking
/// one takes no branch that the processor could mispredict.
type Tree = [Node; 2 * LEAVES];

#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// Of the features that it was fitted to. The trees know them only by number, so others would give nonsense.
    pub fingerprint: u64,
    trees: &'a [Tree],
}

impl<'a> Model<'a> {
    pub const FITTED: Model<'static> = Model::new(include_bytes!("model.trees"));

    /// From a model's file: the fingerprint, little-endian, and then the trees.
    pub const fn new(bytes: &'a [u8]) -> Self {
        let (fingerprint, trees) = bytes.split_first_chunk().expect("a model's file starts with its fingerprint");
        Self { fingerprint: u64::from_le_bytes(*fingerprint), trees: trees.as_chunks().0.as_chunks().0 }
    }

    pub(super) fn chances(self, features: &Features, count: usize) -> Vec<f32> {
        let (mut rows, mut chances) = (<[Row; BATCH]>::default(), Vec::with_capacity(count + BATCH));
        for first in (0..count).step_by(BATCH) {
            (first..count).zip(&mut rows).for_each(|(at, row)| features.describe(at, row));
            let mut odds = [0.0; BATCH];
            for tree in self.trees {
                odds.iter_mut().zip(leaves(tree, &rows)).for_each(|(sum, value)| *sum += value);
            }
            chances.extend(odds.map(|odds| 1.0 / (1.0 + f32::exp(-odds))));
        }
        chances.truncate(count);
        chances
    }
}

fn leaves(tree: &Tree, rows: &[Row; BATCH]) -> [f32; BATCH] {
    let number = |at: usize| f32::from_le_bytes(*tree[at].last_chunk().expect("a node ends with a number"));
    let mut places = [1; BATCH];
    for _ in 0..DEPTH {
        for (at, row) in places.iter_mut().zip(rows) {
            *at = 2 * *at + usize::from(row.get(tree[*at % LEAVES][0]) > number(*at % LEAVES));
        }
    }
    places.map(number)
}
