//! The text of a `<pre>`, with its white space.

use html5ever::local_name as name;
use scraper::Node;
use scraper::node::Element;

use super::parse::attribute;
use super::visible::{NodeAt, Visitor, is_block, walk};
use crate::base::text::is_invisible;

pub struct Code<'a> {
    pub text: String,
    pub language: Option<&'a str>,
}

/// A `<pre>`, or a `<code>` of several lines.
pub fn is_listing(node: NodeAt, element: &Element) -> bool {
    let breaks = |child: NodeAt| match child.value() {
        Node::Text(text) => text.trim().matches('\n').count(),
        other => other.as_element().is_some_and(|child| child.name.local == name!("br")).into(),
    };
    element.name.local == name!("pre")
        || element.name.local == name!("code") && node.children().map(breaks).sum::<usize>() > 1
}

pub fn read(pre: NodeAt<'_>) -> Code<'_> {
    let language = [pre].into_iter().chain(pre.ancestors().take(2)).find_map(|at| language(at.value().as_element()?));
    let mut code = Code { text: String::new(), language };
    walk(pre, &mut code);
    code.text = code.text.trim_end().trim_start_matches('\n').into();
    code
}

fn is_code(node: NodeAt) -> bool {
    node.value().as_element().is_some_and(|element| element.name.local == name!("code"))
}

fn language(element: &Element) -> Option<&str> {
    const PREFIXES: [&str; 4] = ["language-", "lang-", "highlight-source-", "highlight-"];
    let mut classes = attribute(element, name!("class")).unwrap_or_default().split_ascii_whitespace();
    let name = classes.find_map(|class| PREFIXES.iter().find_map(|prefix| class.strip_prefix(prefix)))?;
    (name.len() <= 20 && name.chars().all(|c| c.is_ascii_alphanumeric() || "+#".contains(c))).then_some(name)
}

impl Code<'_> {
    /// Highlighters often make each line an element.
    fn end_line_at(&mut self, element: &Element) {
        if is_block(element) && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

impl<'a> Visitor<'a> for Code<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        match element.name.local {
            name!("button") => return false,
            // A bar with the language and "Copy".
            name!("div") if node.next_sibling().or(node.prev_sibling()).is_some_and(is_code) => return false,
            name!("br") => self.text.push('\n'),
            name!("code") => {
                self.language = language(element).or(self.language);
                // WeChat's editor makes a `<code>` of each line.
                if !self.text.ends_with(['\n', ' ']) {
                    self.text.push('\n');
                }
            }
            _ => self.end_line_at(element),
        }
        true
    }

    fn close(&mut self, element: &'a Element) {
        self.end_line_at(element);
    }

    fn text(&mut self, text: &'a str) {
        let shown = text.chars().filter(|&c| c == '\n' || c == '\t' || !is_invisible(c));
        self.text.extend(shown.map(|c| if c == '\u{A0}' { ' ' } else { c }));
    }
}
