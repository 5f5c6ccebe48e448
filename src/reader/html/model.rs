//! Boosted trees that give each block its chance of being main text.
//!
//! `scripts/reader-fit.py` writes `model.trees`. It is fitted to the development split of WCXB, the Web Content
//! Extraction Benchmark (Murrough Foley, 2026, CC BY 4.0), and to the benchmark of magic-html (OpenDataLab, Apache-2.0).

use super::features::Features;

/// A feature's number, the places of two children in the tree, a spare byte, and a little-endian `f32`. That is the
/// threshold, or a leaf's value if the children are 0.
type Node = [u8; 8];

const TREE_NODES: usize = 64;
/// Each has its root first.
const TREES: &[[Node; TREE_NODES]] = include_bytes!("model.trees").as_chunks().0.as_chunks().0;

pub fn chances(features: &Features, count: usize) -> Vec<f32> {
    let mut row = Vec::new();
    let chance = |at| {
        features.describe(at, &mut row);
        let odds: f32 = TREES.iter().map(|tree| leaf(tree, &row)).sum();
        1.0 / (1.0 + f32::exp(-odds))
    };
    (0..count).map(chance).collect()
}

fn leaf(tree: &[Node; TREE_NODES], row: &[f32]) -> f32 {
    let mut at = 0;
    loop {
        let [feature, low, high, _, value @ ..] = tree[at];
        let value = f32::from_le_bytes(value);
        if low == 0 {
            return value;
        }
        at = usize::from(if row[usize::from(feature)] <= value { low } else { high });
    }
}
