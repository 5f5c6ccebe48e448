//! Which elements a person would see, as far as the markup tells. Style sheets are not read.

use ego_tree::NodeRef;
use ego_tree::iter::Edge;
use html5ever::local_name as name;
use scraper::Node;
use scraper::node::Element;

use super::hints::{self, Hints};
use super::parse::attribute;

pub type NodeAt<'a> = NodeRef<'a, Node>;

pub trait Visitor<'a> {
    /// Returns whether to go inside. If not, `close` is not called either.
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool;
    fn close(&mut self, element: &'a Element);
    fn text(&mut self, text: &'a str);
}

/// Visits what is visible inside `root`, in page order and without recursion.
pub fn walk<'a>(root: NodeAt<'a>, visitor: &mut dyn Visitor<'a>) {
    let mut next = root.first_child().map(Edge::Open);
    while let Some(edge) = next {
        let finished = match edge {
            Edge::Open(node) => {
                let enters = match node.value() {
                    Node::Element(element) => is_visible(node, element) && visitor.open(node, element),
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
        _ => !is_hidden(node, element) || is_shown_later(element),
    }
}

fn is_hidden(node: NodeAt, element: &Element) -> bool {
    element.attrs.iter().any(|(key, value)| match key.local {
        name!("hidden") => !value.eq_ignore_ascii_case("until-found"),
        name!("aria-hidden") => value.eq_ignore_ascii_case("true"),
        name!("style") => style_hides(value, node),
        name!("class") => class_hides(value, element),
        _ => false,
    })
}

/// Content that is sent hidden and then shown: a tab or a folded section, a part that React streams, and the body
/// of a WeChat article.
fn is_shown_later(element: &Element) -> bool {
    let is_panel = |hints: Hints| {
        let has_heading = hints & hints::DIALOG == 0 && attribute(element, name!("aria-labelledby")).is_some();
        hints & hints::MENU == 0 && (hints & hints::FOLDED != 0 || has_heading)
    };
    is_block(element) && is_panel(hints::of_element(element))
        || attribute(element, name!("role")) == Some("region")
        || attribute(element, name!("id")).is_some_and(|id| id.starts_with("S:") || id == "js_content")
}

fn style_hides(style: &str, node: NodeAt) -> bool {
    // Layouts and animations set a size or opacity of zero on a box, and undo it inside or later.
    let holds_only_text = || node.children().all(|child| child.value().is_text());
    style.to_ascii_lowercase().split(';').filter_map(|rule| rule.split_once(':')).any(|(property, value)| {
        let value = value.trim().trim_end_matches("!important").trim_end();
        let number = || value.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%').parse::<f32>();
        match property.trim() {
            "display" => value == "none",
            "visibility" => value == "hidden" || value == "collapse",
            "left" | "top" | "text-indent" => number().is_ok_and(|offset| offset <= -999.0),
            "font-size" => number() == Ok(0.0) && holds_only_text(),
            "opacity" => number() == Ok(0.0) && holds_only_text() && !style.contains("transform"),
            _ => false,
        }
    })
}

fn class_hides(classes: &str, element: &Element) -> bool {
    // `hidden md:block` is hidden on phones only.
    let shown_when_wide = || classes.contains(':') || ["d-sm-", "d-md-", "d-lg-"].iter().any(|at| classes.contains(at));
    classes.split_ascii_whitespace().any(|class| match class {
        "hidden" | "d-none" => !shown_when_wide(),
        "sr-only" | "visually-hidden" | "visuallyhidden" | "screen-reader-text" => true,
        // Line numbers beside code, and the controls beside headings.
        "gutter" => element.name.local == name!("td"),
        "linenos" | "lineno" | "lnt" | "line-numbers-rows" | "line-numbers-wrapper" | "pre-numbering" => true,
        "hljs-ln-numbers" | "headerlink" | "mw-editsection" => true,
        _ => false,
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
