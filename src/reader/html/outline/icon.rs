//! Icons that state something, as words: the ticks and crosses of a table, and the badges of a reference.

use html5ever::local_name as name;
use scraper::node::Element;

use crate::base::text::one_line;
use crate::reader::html::dom::visible::{Hiding, hiding, is_visible};
use crate::reader::html::dom::{NodeAt, attribute, class, custom, glance, is_tag, label};

const MAX_LABEL_BYTES: usize = 60;
const TICKS: &str = "check checkmark tick yes done true checked";
const CROSSES: &str = "cross xmark x times close no false cancel remove unchecked";
const STATUSES: [&str; 9] =
    ["Deprecated", "Experimental", "Non-standard", "Obsolete", "Unstable", "已弃用", "已废弃", "实验性", "非标准"];

/// The warning of a badge that shows no text, as beside the name of a deprecated method.
pub fn status(node: NodeAt, element: &Element) -> Option<&'static str> {
    let said = custom(element, &["aria-label", "title"])?;
    let status = STATUSES.into_iter().find(|status| said.split(['.', ':', '。', '：']).next() == Some(status))?;
    let shows_text = |child: NodeAt| {
        child.value().as_element().is_none_or(|inner| is_visible(child, inner)) && !label(child).is_empty()
    };
    (!node.children().any(shows_text)).then_some(status)
}

/// The word for a text that is only a tick or a cross.
pub fn word_for(text: &str) -> Option<&'static str> {
    match text.trim_end_matches(['\u{FE0E}', '\u{FE0F}']) {
        "✓" | "✔" | "✅" | "☑" | "🗸" | "√" => Some("Yes"),
        "✗" | "✘" | "❌" | "✕" | "✖" | "❎" | "☒" | "×" => Some("No"),
        _ => None,
    }
}

/// What a cell with no visible text shows. The page's own words for it come first.
pub fn meaning(cell: NodeAt, element: &Element) -> Option<String> {
    let all = || glance(cell).chain([(cell, element)]);
    let said = all().filter_map(|(node, element)| description(node, element));
    let mut said = said.filter(|text| !text.is_empty() && text.len() <= MAX_LABEL_BYTES);
    let is_control = all().any(|(_, inner)| inner.name.local == name!("a") || inner.name.local == name!("button"));
    match said.next() {
        // A cross that can be clicked closes something.
        text if is_control => text,
        // "check" and "Cross icon" name the drawing, and "Not included" its meaning.
        Some(text) => Some(word_for(&text).or_else(|| drawn(&text)).map_or(text, String::from)),
        None => all().find_map(|(_, element)| shape(element).or_else(|| state(element))).map(String::from),
    }
}

/// By a class such as `supported` or `feature--not-included`, for which a style sheet draws the sign.
fn state(element: &Element) -> Option<&'static str> {
    class(element).split_ascii_whitespace().find_map(|name| {
        let mut words = name.rsplit(['-', '_']);
        match (words.next()?, words.next()) {
            ("supported" | "included" | "available", Some("partially" | "partly")) => None,
            ("supported" | "included" | "available", Some("not" | "non" | "un")) => Some("No"),
            ("supported" | "included" | "available", _) => Some("Yes"),
            ("unsupported" | "excluded" | "unavailable", _) => Some("No"),
            _ => None,
        }
    })
}

/// "Yes" or "No", for an element that is an icon of a tick or a cross.
pub fn shape(element: &Element) -> Option<&'static str> {
    if element.name.local == name!("input") {
        let word = if attribute(element, name!("checked")).is_some() { "Yes" } else { "No" };
        // One that can be changed is a control, and states nothing.
        let is_fixed = attribute(element, name!("disabled")).is_some();
        return (is_fixed && attribute(element, name!("type")) == Some("checkbox")).then_some(word);
    }
    let file = custom(element, &["src", "href"]).filter(|_| element.name.local != name!("a"));
    let file = file.and_then(|address| address.rsplit(['/', '#']).next());
    let names = class(element).split_ascii_whitespace().chain(custom(element, &["data-icon", "icon"])).chain(file);
    names.into_iter().find_map(drawn)
}

fn description(node: NodeAt, element: &Element) -> Option<String> {
    let is_text = is_tag(node, name!("title"))
        || hiding(node, element).is_some_and(|hiding| hiding != Hiding::Whole) && !is_tag(node, name!("svg"));
    let text = is_text.then(|| label(node)).filter(|text| !text.is_empty());
    text.or_else(|| custom(element, &["aria-label", "alt", "title"]).map(one_line))
}

/// By a name such as `fa-circle-check` or `x.svg`. Any word that is not of an icon's name rules it out: `no-wrap`.
fn drawn(name: &str) -> Option<&'static str> {
    const NEUTRAL: &str = "icon icons ico fa bi mdi lucide octicon glyphicon tabler ti ri ph pi el anticon svg png gif \
        webp circle square mark fill filled solid outline outlined line bold lg sm small green red grey gray table is";
    let name = name.to_ascii_lowercase();
    let is_among = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let is_neutral = |word: &str| word.is_empty() || is_among(NEUTRAL, word);
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !is_neutral(word));
    match (words.next()?, words.next()) {
        (word, None) if is_among(TICKS, word) => Some("Yes"),
        (word, None) if is_among(CROSSES, word) => Some("No"),
        _ => None,
    }
}
