//! Which elements a person would see, as far as the markup tells. Style sheets are not read.

use ego_tree::iter::Edge;
use html5ever::local_name as name;
use scraper::Node;
use scraper::node::Element;

use super::hints::{self, Hint};
use super::{
    NodeAt, attribute, class, class_mentions, declarations, element_of, elements, glance, has_class, label, mentions,
    neighbours, style,
};

pub trait Visitor<'a> {
    /// Returns whether to go inside. If not, `close` is not called either.
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool;
    fn close(&mut self, element: &'a Element);
    fn text(&mut self, text: &'a str);
    /// An element that is passed over. It may still hold a formula's source or the name of an icon.
    fn hidden(&mut self, _node: NodeAt<'a>, _element: &'a Element) {}
}

/// Visits what is visible inside `root`, in page order and without recursion.
pub fn walk<'a>(root: NodeAt<'a>, visitor: &mut dyn Visitor<'a>) {
    let mut next = root.first_child().map(Edge::Open);
    while let Some(edge) = next {
        let finished = match edge {
            Edge::Open(node) => {
                let enters = match node.value() {
                    Node::Element(element) if is_visible(node, element) => visitor.open(node, element),
                    Node::Element(element) => {
                        visitor.hidden(node, element);
                        false
                    }
                    Node::Text(text) => {
                        visitor.text(text);
                        false
                    }
                    other => other.is_fragment(),
                };
                if enters {
                    next = Some(node.first_child().map_or(Edge::Close(node), Edge::Open));
                    continue;
                }
                node
            }
            Edge::Close(node) if node == root => return,
            Edge::Close(node) => {
                if let Node::Element(element) = node.value() {
                    visitor.close(element);
                }
                node
            }
        };
        next = finished.next_sibling().map(Edge::Open).or_else(|| finished.parent().map(Edge::Close));
    }
}

pub fn is_visible(node: NodeAt, element: &Element) -> bool {
    match element.name.local {
        // Pages hide these until a script has run.
        name!("html") | name!("body") | name!("main") => true,
        name!("head")
        | name!("title")
        | name!("script")
        | name!("style")
        | name!("svg")
        | name!("iframe")
        | name!("noframes")
        | name!("noembed")
        | name!("object")
        | name!("canvas")
        | name!("audio")
        | name!("video")
        | name!("select")
        | name!("datalist")
        | name!("textarea")
        | name!("rt")
        | name!("rp") => false,
        name!("template") => attribute(element, name!("shadowrootmode")).is_some(),
        name!("dialog") => attribute(element, name!("open")).is_some(),
        name!("button") if copies(element) => false,
        _ => match hiding(node, element) {
            None => true,
            Some(Hiding::ReadersOnly) => {
                parts_figures(node) || neighbours(node).any(|(twin, element)| is_for_eyes_only(twin, element))
            }
            Some(Hiding::EyesOnly) => is_shown_later(node, element) || is_spelt_out_by_parent(node, element),
            Some(Hiding::Whole) => is_shown_later(node, element),
        },
    }
}

/// Pages write some values twice, once for the eye and once for screen readers. The second is read, since the first is
/// often cut into pieces. Alone, either is decoration.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hiding {
    EyesOnly,
    ReadersOnly,
    Whole,
}

pub fn hiding(node: NodeAt, element: &Element) -> Option<Hiding> {
    let of_attribute = |(key, value): &(html5ever::QualName, scraper::StrTendril)| match key.local {
        name!("hidden") => (!value.eq_ignore_ascii_case("until-found")).then_some(Hiding::Whole),
        name!("aria-hidden") => value.eq_ignore_ascii_case("true").then_some(Hiding::EyesOnly),
        name!("style") => style_hides(value, node).then_some(Hiding::Whole),
        name!("class") => class_hiding(value, element),
        _ => None,
    };
    element.attrs.iter().filter_map(of_attribute).max()
}

fn is_for_eyes_only(node: NodeAt, element: &Element) -> bool {
    hiding(node, element) == Some(Hiding::EyesOnly)
        && element.name.local != name!("svg")
        // An icon font draws a word as a picture.
        && !class_mentions(element, &["icon", "material-symbols"])
        && label(node).contains(char::is_alphanumeric)
}

/// As the `+` of a mixed number, or the point of a price, where only the size of the type parts the digits for the eye.
fn parts_figures(node: NodeAt) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    node.prev_sibling().is_some_and(|before| label(before).ends_with(is_digit))
        && node.next_sibling().is_some_and(|after| label(after).starts_with(is_digit))
}

/// As in `<span aria-label="12 dollars"><span aria-hidden="true">$12</span></span>`.
fn is_spelt_out_by_parent(node: NodeAt, element: &Element) -> bool {
    let is_labelled = |parent: &Element| attribute(parent, name!("aria-label")).is_some();
    node.parent().and_then(element_of).is_some_and(is_labelled)
        && is_for_eyes_only(node, element)
        && !neighbours(node).any(|(twin, element)| hiding(twin, element) != Some(Hiding::EyesOnly))
}

/// A button that copies code or a link.
fn copies(button: &Element) -> bool {
    [name!("class"), name!("id"), name!("title"), name!("aria-label")]
        .into_iter()
        .any(|key| attribute(button, key).is_some_and(|value| mentions(value, &["copy", "clipboard", "复制"])))
}

/// Content that is sent hidden and then shown: a tab or a folded section, a part that React streams, and the body
/// of a WeChat article.
fn is_shown_later(node: NodeAt, element: &Element) -> bool {
    is_block(element) && (is_panel(node, element) || is_other_sample(node, element))
        || is_inline_note(element)
        || matches!(attribute(element, name!("role")), Some("region" | "tabpanel"))
        || attribute(element, name!("id")).is_some_and(|id| id.starts_with("S:") || id == "js_content")
}

/// A note that stands where its marker does, and is shown in the margin or on a click.
pub fn is_inline_note(element: &Element) -> bool {
    has_class(element, &["sidenote", "marginnote", "footnoteContent", "footnote-content", "ltx_note_content"])
}

fn is_panel(node: NodeAt, element: &Element) -> bool {
    const FOLDS: [&str; 6] = ["callout", "admonition", "spoiler", "collapsible", "expandable", "toggle-content"];
    let hints = hints::of_element(element);
    let is_in_fold = || node.parent().and_then(element_of).is_some_and(|parent| class_mentions(parent, &FOLDS));
    let has_heading = attribute(element, name!("aria-labelledby")).is_some();
    !hints.has(Hint::Menu)
        && (hints.has(Hint::Folded)
            || !hints.has(Hint::Dialog) && (has_heading || class_mentions(element, &FOLDS) || is_in_fold()))
}

/// One of a row of code samples, of which a script shows one at a time.
fn is_other_sample(node: NodeAt, element: &Element) -> bool {
    let is_code = |element: &Element| element.name.local == name!("pre");
    let holds_code = |node, element| is_code(element) || glance(node).any(|(_, inner)| is_code(inner));
    let first_class = |element| class(element).split_ascii_whitespace().find(|class| *class != "hidden");
    let beside = [elements(node.prev_siblings()).next(), elements(node.next_siblings()).next()];
    beside.into_iter().flatten().any(|(other, like)| {
        like.name == element.name
            && (first_class(like) == first_class(element) || class(like).is_empty() || class(element).is_empty())
            && holds_code(node, element)
            && holds_code(other, like)
    })
}

fn style_hides(style: &str, node: NodeAt) -> bool {
    // Layouts and animations set a size or opacity of zero on a box, and undo it inside or later.
    let holds_only_text = || node.children().all(|child| child.value().is_text());
    declarations(&style.to_ascii_lowercase()).any(|(property, value)| {
        let number = || value.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%').parse::<f32>();
        match property {
            "display" => value == "none",
            "visibility" => value == "hidden" || value == "collapse",
            "left" | "top" | "text-indent" => number().is_ok_and(|offset| offset <= -999.0),
            "font-size" => number() == Ok(0.0) && holds_only_text(),
            "opacity" => number() == Ok(0.0) && holds_only_text() && !style.contains("transform"),
            _ => false,
        }
    })
}

fn class_hiding(classes: &str, element: &Element) -> Option<Hiding> {
    // `hidden md:block` is hidden on phones only.
    let shown_when_wide = || classes.contains(':') || ["d-sm-", "d-md-", "d-lg-"].iter().any(|at| classes.contains(at));
    classes.split_ascii_whitespace().find_map(|class| match class {
        "hidden" | "d-none" if !shown_when_wide() => Some(Hiding::Whole),
        "sr-only"
        | "visually-hidden"
        | "visuallyhidden"
        | "screen-reader-text"
        | "screen-reader-only"
        | "show-for-sr"
        | "a-offscreen"
        | "v-visible-sr"
        | "u-srOnly"
        | "govuk-visually-hidden" => Some(Hiding::ReadersOnly),
        // The short form of a word, for phones.
        "sm:hidden" | "md:hidden" | "lg:hidden" | "d-sm-none" | "d-md-none" | "d-lg-none"
            if element.name.local == name!("span") =>
        {
            Some(Hiding::Whole)
        }
        // Line numbers beside code.
        "gutter" if element.name.local == name!("td") => Some(Hiding::Whole),
        "linenos"
        | "lineno"
        | "lnt"
        | "line-numbers-rows"
        | "line-numbers-wrapper"
        | "pre-numbering"
        | "hljs-ln-numbers" => Some(Hiding::Whole),
        // The controls beside headings and footnotes, and rustdoc's "Expand description".
        "headerlink" | "mw-editsection" | "mw-cite-backlink" | "hideme" => Some(Hiding::Whole),
        // The noise that Discuz adds to each line, in the colour of the page.
        "jammer" => Some(Hiding::Whole),
        // arXiv repeats a footnote's number inside it.
        "ltx_note_type" | "ltx_tag_note" => Some(Hiding::Whole),
        // What highlighters show when the pointer rests on a name.
        "twoslash-popup-container" | "hover-info" => Some(Hiding::Whole),
        _ => None,
    })
}

/// Whether an element starts a new line.
pub fn is_block(element: &Element) -> bool {
    heading_level(element).is_some()
        || matches!(
            element.name.local,
            name!("address")
                | name!("article")
                | name!("aside")
                | name!("blockquote")
                | name!("body")
                | name!("button")
                | name!("caption")
                | name!("center")
                | name!("dd")
                | name!("details")
                | name!("dialog")
                | name!("div")
                | name!("dl")
                | name!("dt")
                | name!("fieldset")
                | name!("figcaption")
                | name!("figure")
                | name!("footer")
                | name!("form")
                | name!("header")
                | name!("hr")
                | name!("legend")
                | name!("li")
                | name!("main")
                | name!("menu")
                | name!("nav")
                | name!("noscript")
                | name!("ol")
                | name!("p")
                | name!("pre")
                | name!("section")
                | name!("summary")
                | name!("table")
                | name!("td")
                | name!("th")
                | name!("tr")
                | name!("ul")
        )
}

pub fn heading_level(element: &Element) -> Option<u8> {
    match element.name.local.as_bytes() {
        [b'h', level @ b'1'..=b'6'] => Some(level - b'0'),
        _ => None,
    }
}

/// Whether an inline element is stacked or spaced by the box around it, though no white space comes before it.
pub fn is_set_apart(node: NodeAt) -> bool {
    let spreads = |parent: &Element| {
        let is_spaced =
            |name: &str| name.starts_with("gap-") || name.starts_with("space-x-") || name == "justify-between";
        has_class(parent, &["flex-col", "flex-column"])
            || has_class(parent, &["flex", "inline-flex", "d-flex", "grid"]) && class(parent).split(' ').any(is_spaced)
            || style(parent, "flex-direction") == Some("column")
    };
    node.prev_sibling().is_some() && node.parent().and_then(element_of).is_some_and(spreads)
}
