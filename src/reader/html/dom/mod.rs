//! The parsed page: what is visible in it, what its markup hints at, and what it says of itself.

pub mod cloak;
pub mod head;
pub mod hints;
pub mod parse;
mod tokens;
pub mod visible;

use ego_tree::NodeRef;
use html5ever::{LocalName, local_name as name};
use scraper::Node;
use scraper::node::Element;

use crate::base::text::one_line;

pub type NodeAt<'a> = NodeRef<'a, Node>;

/// How many nodes a look inside an element takes in. Nested elements are each looked into, so it must be bounded.
const GLANCE_NODES: usize = 64;
/// No label is longer.
const LABEL_BYTES: usize = 400;

/// An attribute's value. Unlike `Element::attr`, this does not intern a name on each call.
pub fn attribute(element: &Element, name: LocalName) -> Option<&str> {
    element.attrs.iter().find(|(key, _)| key.local == name).map(|(_, value)| &**value)
}

/// The first value among attributes that the standard does not name, such as `data-lang`.
pub fn custom<'a>(element: &'a Element, names: &[&str]) -> Option<&'a str> {
    let value = |name: &&str| element.attrs.iter().find(|(key, value)| &*key.local == *name && !value.is_empty());
    names.iter().find_map(value).map(|(_, value)| &**value)
}

/// The `class` attribute as it is written.
pub fn class(element: &Element) -> &str {
    attribute(element, name!("class")).unwrap_or_default()
}

pub fn has_class(element: &Element, names: &[&str]) -> bool {
    class(element).split_ascii_whitespace().any(|class| names.contains(&class))
}

/// Whether one of these is a part of a class, as `copy` is of `code__copy-button`.
pub fn class_mentions(element: &Element, parts: &[&str]) -> bool {
    mentions(class(element), parts)
}

/// In any case of ASCII letters. `parts` have two bytes or more.
pub fn mentions(text: &str, parts: &[&str]) -> bool {
    // Most texts are a few words, for which preparing a search would cost more than this. A part is compared only
    // where two bytes have the bit of some part's first two.
    let bit = |pair: &[u8]| 1_u64 << (((pair[0] & 31) * 7 + (pair[1] & 31)) % 64);
    let starts = parts.iter().fold(0, |bits, part| bits | bit(part.as_bytes()));
    let is_at = |at: usize, part: &str| {
        text.as_bytes().get(at..at + part.len()).is_some_and(|piece| piece.eq_ignore_ascii_case(part.as_bytes()))
    };
    let mut pairs = text.as_bytes().windows(2).enumerate();
    pairs.any(|(at, pair)| starts & bit(pair) != 0 && parts.iter().any(|part| is_at(at, part)))
}

/// The value of a property in an element's `style`.
pub fn style<'a>(element: &'a Element, property: &str) -> Option<&'a str> {
    declarations(attribute(element, name!("style"))?)
        .find_map(|(name, value)| name.eq_ignore_ascii_case(property).then_some(value))
}

pub fn declarations(style: &str) -> impl Iterator<Item = (&str, &str)> {
    let rules = style.split(';').filter_map(|rule| rule.split_once(':'));
    rules.map(|(name, value)| (name.trim_ascii(), value.trim_ascii().trim_end_matches("!important").trim_ascii_end()))
}

pub fn element_of(node: NodeAt<'_>) -> Option<&Element> {
    node.value().as_element()
}

pub fn is_tag(node: NodeAt, name: LocalName) -> bool {
    element_of(node).is_some_and(|element| element.name.local == name)
}

/// The elements among `nodes`.
pub fn elements<'a>(nodes: impl Iterator<Item = NodeAt<'a>>) -> impl Iterator<Item = (NodeAt<'a>, &'a Element)> {
    nodes.filter_map(|node| Some((node, element_of(node)?)))
}

/// The first few elements inside `node`.
pub fn glance(node: NodeAt<'_>) -> impl Iterator<Item = (NodeAt<'_>, &Element)> {
    elements(node.descendants().skip(1).take(GLANCE_NODES))
}

/// The elements just before and after `node`, where only white space lies between.
pub fn neighbours(node: NodeAt<'_>) -> impl Iterator<Item = (NodeAt<'_>, &Element)> {
    let is_solid = |other: &NodeAt| other.value().as_text().is_none_or(|text| !text.trim().is_empty());
    elements([node.prev_siblings().find(is_solid), node.next_siblings().find(is_solid)].into_iter().flatten())
}

/// All the text in `node`, hidden or not.
pub fn texts(node: NodeAt<'_>) -> impl Iterator<Item = &str> {
    node.descendants().filter_map(|node| node.value().as_text()).map(|text| &**text)
}

/// The start of the text in `node`, hidden or not, on one line.
pub fn label(node: NodeAt) -> String {
    let mut label = String::new();
    for text in node.descendants().take(GLANCE_NODES).filter_map(|node| node.value().as_text()) {
        label.push_str(&text[..text.floor_char_boundary(LABEL_BYTES)]);
    }
    one_line(&label)
}

/// Letters and digits only, since the same words are often typeset with other punctuation.
pub fn fold(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::mentions;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_mention_is_found_anywhere_and_in_any_case(text in "[azAZ潮-]{0,12}", a in "[az潮-]{2,3}", b in "[az]{2}") {
            let lower = text.to_ascii_lowercase();
            prop_assert_eq!(mentions(&text, &[&a, &b]), lower.contains(&a) || lower.contains(&b));
        }
    }
}
