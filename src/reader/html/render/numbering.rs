//! The numbers and letters of an ordered list, by which the text may refer to its items.

use html5ever::local_name as name;
use scraper::node::Element;

use crate::reader::html::dom::{attribute, is_tag, style};
use crate::reader::html::outline::Outline;

/// For each container that is an item of an ordered list, its number.
pub fn of_items(outline: &Outline) -> Vec<Option<u32>> {
    let number = |element, key| attribute(element, key).and_then(|number| number.parse::<u16>().ok()).map(u32::from);
    let mut last = vec![None; outline.containers.len()];
    outline.inherit(None, |_, _, item| {
        let list = &outline.containers[item.parent];
        (item.is(name!("li")) && list.is(name!("ol"))).then(|| {
            let counts_down = attribute(list.element, name!("reversed")).is_some();
            let count = || list.node.children().filter(|child| is_tag(*child, name!("li"))).count() as u32;
            let next = last[item.parent].map(|last: u32| if counts_down { last.saturating_sub(1) } else { last + 1 });
            let next = next.or_else(|| number(list.element, name!("start"))).or_else(|| counts_down.then(count));
            *last[item.parent].insert(number(item.element, name!("value")).or(next).unwrap_or(1))
        })
    })
}

/// Markdown counts only in figures, so a letter or a Roman numeral follows a bullet.
pub fn marker(number: u32, list: &Element) -> String {
    const ONES: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let kind = style(list, "list-style-type").or(attribute(list, name!("type"))).unwrap_or_default();
    let sign = match (kind, number) {
        ("a" | "A" | "lower-alpha" | "upper-alpha", 1..=26) => char::from(b'a' + number as u8 - 1).to_string(),
        ("i" | "I" | "lower-roman" | "upper-roman", 1..40) => {
            "x".repeat(number as usize / 10) + ONES[number as usize % 10]
        }
        _ => return format!("{number}. "),
    };
    format!("- {}. ", if kind.starts_with(['A', 'I', 'u']) { sign.to_uppercase() } else { sign })
}
