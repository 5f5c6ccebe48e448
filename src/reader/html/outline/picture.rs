//! Pictures that show something, as opposed to icons, portraits and counters.

use html5ever::local_name as name;
use scraper::node::Element;

use crate::reader::html::dom::hints::Hints;
use crate::reader::html::dom::{NodeAt, attribute, class_mentions, custom, elements, is_tag, mentions, texts};

/// A picture that is no wider or no higher than this many pixels is an icon.
const ICON_PIXELS: u32 = 48;
/// How far before it a `<picture>` may have its address.
const MAX_SOURCES: usize = 8;
const DECORATIONS: [&str; 12] = [
    "avatar",
    "logo",
    "icon",
    "emoji",
    "smilie",
    "badge",
    "spinner",
    "loading.",
    "placeholder",
    "spacer",
    "banner",
    "shields.io",
];
const PROMPTS: [&str; 5] = ["enter image description here", "在这里插入图片描述", "image", "img", "图片"];
const FILE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif"];

pub struct Picture<'a> {
    pub address: &'a str,
    /// May be empty.
    pub description: &'a str,
    /// The block that follows it, which may be one past the last.
    pub before: usize,
    /// The innermost container that has any text.
    pub container: usize,
    /// From the boxes around it that have no text.
    pub hints: Hints,
}

/// The address and description of an `<img>`, which may stand in a `link`.
pub fn read<'a>(node: NodeAt<'a>, image: &'a Element, link: Option<&str>) -> Option<(&'a str, &'a str)> {
    let is_small = |key| {
        let pixels = attribute(image, key).and_then(|size| size.trim_end_matches("px").parse::<u32>().ok());
        pixels.is_some_and(|pixels| pixels <= ICON_PIXELS)
    };
    // One that leads to another page, and not to a larger copy, stands for that page.
    let is_teaser = link.is_some_and(|link| !link.starts_with('#') && !mentions(link, &FILE_ENDINGS));
    if is_teaser || is_small(name!("width")) || is_small(name!("height")) {
        return None;
    }
    let sources = elements(node.prev_siblings().take(MAX_SOURCES)).filter(|(_, it)| it.name.local == name!("source"));
    let address = address(image).or_else(|| sources.map(|(_, source)| source).find_map(address))?;
    // Medium gives that role to each picture without a description.
    let is_in_figure = || node.ancestors().take(4).any(|outer| is_tag(outer, name!("figure")));
    let is_decoration = attribute(image, name!("role")) == Some("presentation") && !is_in_figure()
        || class_mentions(image, &DECORATIONS)
        || mentions(address, &DECORATIONS);
    // Editors fill in the file's name or a prompt when the author gives no description.
    let description =
        attribute(image, name!("alt")).filter(|alt| !mentions(alt, &FILE_ENDINGS) && !PROMPTS.contains(alt));
    (!is_decoration).then_some((address, description.unwrap_or_default().trim()))
}

/// The same of an `<object>`, as which diagrams are shown. What it holds stands in for it.
pub fn embedded<'a>(node: NodeAt<'a>, object: &'a Element) -> Option<(&'a str, &'a str)> {
    let address =
        attribute(object, name!("data")).filter(|it| mentions(it, &FILE_ENDINGS) && !mentions(it, &DECORATIONS))?;
    Some((address, texts(node).take(4).map(str::trim).find(|text| !text.is_empty()).unwrap_or_default()))
}

/// Pages that load pictures late keep the address in another attribute, and a stand-in in `src`.
fn address(image: &Element) -> Option<&str> {
    let late = custom(image, &["data-src", "data-original", "data-lazy-src", "data-actualsrc", "zoomfile"]);
    let in_set = custom(image, &["srcset", "data-srcset"]).and_then(|set| set.split_ascii_whitespace().next());
    let all = [late, attribute(image, name!("src")), in_set.map(|first| first.trim_end_matches(','))];
    all.into_iter().flatten().map(str::trim).find(|address| !address.is_empty() && !address.starts_with("data:"))
}

/// The character that an `<img>` draws.
pub fn emoji(image: &Element) -> Option<&str> {
    let is_symbol = |c: char| !c.is_ascii() && !c.is_alphanumeric();
    attribute(image, name!("alt")).filter(|alt| !alt.is_empty() && alt.chars().all(is_symbol))
}
