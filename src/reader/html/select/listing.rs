//! The names of a listing's items are links, which one by one look like a menu's. They are judged together.

use html5ever::local_name as name;

use super::Selection;
use crate::reader::html::dom::attribute;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::facts::obstacle::BRIEF_LENGTH;
use crate::reader::html::outline::Container;

/// A listing has at least this many items, each of at most this many blocks and with a name at least this long.
const ITEMS: usize = 6;
const ITEM_BLOCKS: usize = 12;
const NAME_LENGTH: usize = 20;
/// Names alone must be as long as this share of the main text.
const NAMES_SHARE: f32 = 0.2;
/// A hub has no more text than this, and at least this many lines of links.
const HUB_LENGTH: f32 = 800.0;
const HUB_LINKS: usize = 4;

/// Keeps the names of items whose other text is kept, and a family of names that on average is half way to the cutoff.
pub(super) fn keep_names(selection: &mut Selection) {
    if selection.head.is_thread {
        return;
    }
    let (outline, blocks, found) = (selection.outline, selection.blocks, selection.kept_lengths());
    // An item's name is its longest link.
    let mut names_kept_item = vec![false; blocks.len()];
    for item in outline.containers.iter().map(|container| &container.blocks) {
        if item.len() <= ITEM_BLOCKS && found.of(item) > 0.0 {
            names_kept_item[item.clone().max_by_key(|&at| blocks[at].linked).unwrap_or(0)] = true;
        }
    }

    let mut families = vec![Vec::new(); blocks.len()];
    for (at, block) in blocks.iter().enumerate() {
        if !block.is_unlinked()
            && block.length >= NAME_LENGTH
            && !selection.features.is_repeat(at)
            && !selection.is_furniture(at)
        {
            families[selection.features.family_of[at]].push(at);
        }
    }
    for mut names in families.into_iter().filter(|names| names.len() >= ITEMS) {
        let chance = names.iter().map(|&at| selection.chances[at]).sum::<f32>() / names.len() as f32;
        let length = names.iter().map(|&at| blocks[at].length as f32).sum::<f32>();
        if chance < selection.cutoff / 2.0 || length < NAMES_SHARE * found.total() {
            names.retain(|&at| names_kept_item[at]);
        }
        if names.len() >= ITEMS {
            names.into_iter().for_each(|at| selection.kept[at] = true);
        }
    }
}

/// Within the text, a table of contents whose entries are other pages is the way on to them.
pub(super) fn keep_subpages(selection: &mut Selection) {
    selection.keep_where(|it, at, block| {
        let place = it.place(at);
        let is_listed = place.named.has(Hint::TableOfContents) && place.is_amid_main && place.is_beside_prose;
        let leads_away = || !block.is_unlinked() && block.links().all(|(href, _)| !href.contains('#'));
        is_listed && !place.is_furniture() && at > it.flow.start && !it.head.is_story() && leads_away()
    });
}

/// A hub, such as the index of a manual, has little text but its links. They are what it is for.
pub(super) fn keep_hub(selection: &mut Selection) {
    let (outline, blocks) = (selection.outline, selection.blocks);
    let is_text = |at: &usize| selection.kept[*at] && blocks[*at].is_unlinked();
    let text: f32 = (0..blocks.len()).filter(is_text).map(|at| blocks[at].length as f32).sum();
    let Some(title) = selection.title.block.filter(|_| text <= HUB_LENGTH && !selection.head.is_thread) else { return };
    let is_main = |container: &Container| {
        container.is(name!("main"))
            || container.is(name!("article"))
            || attribute(container.element, name!("role")) == Some("main")
    };
    let around = || outline.around(blocks[title].container).map(|at| &outline.containers[at]);
    // Beside a short story, links are a sidebar, unless the page says that they are in its main part.
    if text >= BRIEF_LENGTH as f32 && (selection.head.is_article() || !around().any(is_main)) {
        return;
    }
    let is_content = |at: usize| {
        let place = selection.place(at);
        let trimmings = [
            Hint::Sharing,
            Hint::Advertisement,
            Hint::SignUp,
            Hint::Breadcrumbs,
            Hint::Form,
            Hint::Button,
            Hint::Tags,
            Hint::Comment,
        ];
        at > title
            && !place.is_furniture()
            && !place.is_in_form
            && !selection.outline.containers[blocks[at].container].hints.has_any(&trimmings)
            && !selection.features.is_repeat(at)
    };
    // The nearest box around the title that has enough links, up to the one that the page calls its main part.
    for container in around() {
        let content: Vec<usize> = container.blocks.clone().filter(|&at| is_content(at)).collect();
        let links: Vec<usize> = content
            .iter()
            .map(|&at| &blocks[at])
            .filter(|block| !block.is_unlinked())
            .map(|block| block.length)
            .collect();
        if links.len() >= HUB_LINKS && links.iter().sum::<usize>() as f32 >= text / 3.0 {
            return content.into_iter().for_each(|at| selection.kept[at] = true);
        }
        if is_main(container) {
            return;
        }
    }
}
