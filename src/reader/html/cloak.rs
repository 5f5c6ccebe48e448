//! Some sites send the whole page hidden, and show it once their scripts have run.

use ego_tree::NodeMut;
use scraper::node::Element;
use scraper::{Html, Node};

use super::obstacle::BRIEF_LENGTH;
use super::visible::{NodeAt, Visitor, heading_level, is_block, is_visible, walk};

/// A page's worth of text, without a title and with one.
const PAGE_BYTES: usize = 2000;
const TITLED_PAGE_BYTES: usize = 500;

/// What can be read of a page as it came.
pub struct Shown {
    pub bytes: usize,
    pub has_title: bool,
}

/// Shows the outermost hidden boxes that hold the page, and returns whether there were any. Such a box has a page's
/// worth of text where next to none is shown, or has the only `<h1>` and more text than is shown.
pub fn lift(html: &mut Html, shown: Shown) -> bool {
    let is_blank = shown.bytes < BRIEF_LENGTH;
    let holds_page = |node: NodeAt| {
        let mut hidden = Shown { bytes: 0, has_title: false };
        walk(node, &mut hidden);
        is_blank && hidden.bytes >= PAGE_BYTES
            || hidden.has_title && !shown.has_title && hidden.bytes > shown.bytes.max(TITLED_PAGE_BYTES)
    };
    let mut cloaks = Vec::new();
    let mut pending = Vec::from_iter((is_blank || !shown.has_title).then(|| html.tree.root()));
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

impl Visitor<'_> for Shown {
    fn open(&mut self, _: NodeAt, element: &Element) -> bool {
        self.has_title |= heading_level(element) == Some(1);
        true
    }

    fn close(&mut self, _: &Element) {}

    fn text(&mut self, text: &str) {
        self.bytes += text.trim().len();
    }
}
