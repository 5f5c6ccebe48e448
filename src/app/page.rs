//! What the page works out in the browser with the host's own code.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use serde::Serialize;
use ts_rs::TS;

use super::App;
use crate::base::table::Table;
use crate::base::terms::Terms;
use crate::search::query::Market;

/// More than anyone reads in a panel, and few enough elements to draw at once.
const SHOWN_BYTES: usize = 400_000;
const MAX_DEPTH: usize = 24;

/// Markdown as elements that are safe to draw: no HTML, no images, and links only to the web.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
enum MarkdownNode {
    Text(String),
    Element { tag: &'static str, href: Option<String>, start: Option<u64>, children: Vec<MarkdownNode> },
}

#[derive(Serialize, TS)]
struct MarkdownTree {
    nodes: Vec<MarkdownNode>,
    /// The text goes on beyond them.
    cut: bool,
}

/// The nodes up to the end of the element that is open.
fn children<'a>(events: &mut impl Iterator<Item = Event<'a>>, depth: usize) -> Vec<MarkdownNode> {
    let plain = |tag, children| MarkdownNode::Element { tag, href: None, start: None, children };
    let (mut nodes, mut flattened) = (Vec::new(), 0);
    while let Some(event) = events.next() {
        match event {
            Event::Start(_) if depth == MAX_DEPTH => flattened += 1,
            Event::End(_) if flattened > 0 => flattened -= 1,
            Event::End(_) => break,
            Event::Start(tag) => nodes.push(element(&tag, children(events, depth + 1))),
            Event::Code(text) => nodes.push(plain("code", vec![MarkdownNode::Text(text.to_string())])),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(MarkdownNode::Text(text.to_string()))
            }
            Event::SoftBreak | Event::HardBreak => nodes.push(plain("br", Vec::new())),
            Event::Rule => nodes.push(plain("hr", Vec::new())),
            _ => {}
        }
    }
    nodes
}

fn element(tag: &Tag, children: Vec<MarkdownNode>) -> MarkdownNode {
    let (mut href, mut start) = (None, None);
    let tag = match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // Below the panel's heading and the page's title.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h4",
        Tag::Heading { .. } => "h5",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::List(first) => {
            start = *first;
            "ol"
        }
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Link { dest_url, .. } if dest_url.starts_with("https://") || dest_url.starts_with("http://") => {
            href = Some(dest_url.to_string());
            "a"
        }
        _ => "span",
    };
    MarkdownNode::Element { tag, href, start, children }
}

fn markdown_tree(text: &str) -> MarkdownTree {
    let shown = &text[..text.floor_char_boundary(SHOWN_BYTES)];
    MarkdownTree {
        nodes: children(&mut Parser::new_ext(shown, Options::ENABLE_TABLES), 0),
        cut: shown.len() < text.len(),
    }
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.call("page.markdown", |_, text: String| Ok(markdown_tree(&text)));
    // Which of a query's words are worth marking in a result.
    table.call("page.weighty", |_, (query, mut words): (String, Vec<String>)| {
        let terms = Terms::of(&query);
        words.retain(|word| terms.find(word).strengths.iter().any(|strength| *strength > 0.0));
        Ok(words)
    });
    table.call("page.markets", |_, ()| Ok(Market::all().map(|market| market.tag()).collect::<Vec<_>>()));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str) -> String {
        serde_json::to_string(&markdown_tree(text).nodes).unwrap()
    }

    #[test]
    fn draws_no_markup_image_or_script_link() {
        let drawn =
            drawn("<img src=x> ![alt](https://a.example/i.png) [run](javascript:go()) [ok](https://b.example/)");
        assert!(drawn.contains("\"<img src=x>\"") && drawn.contains("\"href\":\"https://b.example/\""), "{drawn}");
        assert!(!drawn.contains("a.example") && !drawn.contains("javascript"), "{drawn}");
    }

    #[test]
    fn keeps_the_text_of_what_is_nested_too_deeply() {
        let drawn = drawn(&format!("{} deep\n\nafter", ">".repeat(5000)));
        assert_eq!(drawn.matches("blockquote").count(), MAX_DEPTH);
        assert!(drawn.contains("deep") && drawn.ends_with("[\"after\"]}]"), "{drawn}");
    }
}
