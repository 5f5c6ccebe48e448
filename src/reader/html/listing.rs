//! The names of a listing's items are links, which one by one look like a menu's. They are judged together.

use super::features::Features;
use super::outline::Outline;
use super::sums::Sums;

/// A listing has at least this many items, each of at most this many blocks and with a name at least this long.
const ITEMS: usize = 6;
const ITEM_BLOCKS: usize = 12;
const NAME_LENGTH: usize = 20;
/// Names alone must be as long as this share of the main text.
const NAMES_SHARE: f32 = 0.2;

/// Keeps the names of items whose other text is kept, and a family of names that on average is half way to `cutoff`.
pub fn keep_names(
    outline: &Outline,
    features: &Features,
    chances: &[f32],
    cutoff: f32,
    kept: &mut [bool],
    may_keep: impl Fn(usize) -> bool,
) {
    let blocks = &outline.blocks;
    let found = Sums::kept(blocks, kept);
    // An item's name is its longest link.
    let mut names_kept_item = vec![false; blocks.len()];
    for item in outline.containers.iter().map(|container| &container.blocks) {
        if item.len() <= ITEM_BLOCKS && found.of(item) > 0.0 {
            names_kept_item[item.clone().max_by_key(|&at| blocks[at].linked).unwrap_or(0)] = true;
        }
    }

    let mut families = vec![Vec::new(); blocks.len()];
    for (at, block) in blocks.iter().enumerate() {
        if !block.is_unlinked() && block.length >= NAME_LENGTH && !features.is_repeat(at) && may_keep(at) {
            families[features.family_of[at]].push(at);
        }
    }
    for mut names in families.into_iter().filter(|names| names.len() >= ITEMS) {
        let chance = names.iter().map(|&at| chances[at]).sum::<f32>() / names.len() as f32;
        let length = names.iter().map(|&at| blocks[at].length as f32).sum::<f32>();
        if chance < cutoff / 2.0 || length < NAMES_SHARE * found.of(&(0..blocks.len())) {
            names.retain(|&at| names_kept_item[at]);
        }
        if names.len() >= ITEMS {
            names.into_iter().for_each(|at| kept[at] = true);
        }
    }
}
