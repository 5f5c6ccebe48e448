//! Some sites send the whole page hidden, and show it once their scripts have run.

use ego_tree::NodeMut;
use html5ever::local_name as name;
use scraper::node::Element;
use scraper::{Html, Node};

use super::visible::{Visitor, heading_level, is_block, is_visible, walk};
use super::{NodeAt, fold, mentions};

/// A page's worth of text, whatever it is about.
const PAGE_BYTES: usize = 2000;
/// Enough for a page that has its title, or that is in paragraphs and is no notice about cookies.
const SHORT_PAGE_BYTES: usize = 400;

/// What can be read of a page as it came.
pub struct Shown {
    pub bytes: usize,
    /// It is a sentence or two at most.
    pub is_blank: bool,
    /// The title that the page declares, if it shows no `<h1>`.
    pub missing_title: Option<String>,
}

/// Shows the outermost hidden boxes that hold the page, and returns whether there were any. Such a box has a page's
/// worth of text where next to none is shown, or has the page's title as its `<h1>` and more text than is shown.
pub fn lift(html: &mut Html, shown: Shown) -> bool {
    let is_blank = shown.is_blank;
    let title = shown.missing_title.as_deref().map(fold);
    let holds_page = |node: NodeAt| {
        let mut hidden = Contents::default();
        walk(node, &mut hidden);
        let heading = fold(&hidden.heading);
        let has_title = || !heading.is_empty() && title.as_ref().is_some_and(|title| title.contains(&heading));
        let is_prose = hidden.bytes >= SHORT_PAGE_BYTES && hidden.paragraphs > 1 && !hidden.is_notice;
        is_blank && (hidden.bytes >= PAGE_BYTES || is_prose)
            || hidden.bytes > shown.bytes.max(SHORT_PAGE_BYTES) && has_title()
    };
    let mut cloaks = Vec::new();
    let mut pending = Vec::from_iter((is_blank || title.is_some()).then(|| html.tree.root()));
    while let Some(node) = pending.pop() {
        match node.value().as_element() {
            Some(element) if !is_visible(node, element) => {
                cloaks.extend((is_block(element) && holds_page(node)).then(|| node.id()));
            }
            _ => pending.extend(node.children()),
        }
    }
    for id in &cloaks {
        if let Some(Node::Element(element)) = html.tree.get_mut(*id).as_mut().map(NodeMut::value) {
            element.attrs.clear();
        }
    }
    !cloaks.is_empty()
}

#[derive(Default)]
struct Contents {
    bytes: usize,
    /// The text of the first `<h1>`.
    heading: String,
    is_in_heading: bool,
    paragraphs: usize,
    /// It has a field to fill in, or speaks of cookies or of the browser.
    is_notice: bool,
}

impl Visitor<'_> for Contents {
    fn open(&mut self, _: NodeAt, element: &Element) -> bool {
        self.is_in_heading |= heading_level(element) == Some(1) && self.heading.is_empty();
        self.paragraphs += usize::from(element.name.local == name!("p"));
        self.is_notice |= element.name.local == name!("input");
        true
    }

    fn close(&mut self, element: &Element) {
        self.is_in_heading &= heading_level(element) != Some(1);
    }

    fn text(&mut self, text: &str) {
        self.bytes += text.trim().len();
        self.is_notice |= mentions(text, &["cookie", "javascript", "your browser", "浏览器"]);
        if self.is_in_heading {
            self.heading.push_str(text);
        }
    }
}
