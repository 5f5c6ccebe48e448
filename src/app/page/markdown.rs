//! The reader's text as elements that are safe to draw: no HTML, no picture that loads, and links only to the web.
//!
//! The reader escapes little, since a model reads `120*60*75cm` and `__init__` best as they are. So only the marks that
//! the reader itself writes count as Markdown here, and every other character is shown.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, OffsetIter, Options, Parser, Tag};
use serde::Serialize;
use ts_rs::TS;

use crate::reader::view::page_mark;

const MAX_DEPTH: usize = 24;
/// Text that CommonMark would take for HTML, an entity or a link's definition, and what stands for it while it is parsed.
/// Each keeps its length, and that for `&` may stand in a link's address.
const MASKS: [(&str, &str); 3] = [("<", "\u{1}"), ("&", "\u{7f}"), ("]:", "]\u{3}")];
/// A backslash before any other mark belongs to a path, a pattern or TeX.
const ESCAPED: [char; 6] = ['[', ']', '|', '#', '~', '`'];

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "MarkdownNode")]
pub enum Node {
    Text {
        text: String,
    },
    Element {
        tag: &'static str,
        children: Vec<Node>,
    },
    /// Of a list, with the number that the page gave it.
    Item {
        number: Option<u32>,
        children: Vec<Node>,
    },
    Link {
        href: String,
        children: Vec<Node>,
    },
    Picture {
        address: String,
        children: Vec<Node>,
    },
    /// With its dollar signs, which may as well be two prices.
    Formula {
        tex: String,
        block: bool,
    },
    /// Where a page of a PDF starts.
    PageMark {
        number: usize,
    },
    /// The section, page or lines that the next passage is from.
    Place {
        anchor: String,
    },
}

/// The lines of ours that a text may have between its own.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub pages: bool,
    pub places: bool,
}

pub fn plain(text: &str) -> Vec<Node> {
    vec![element("pre", vec![Node::Text { text: text.into() }])]
}

pub fn parse(text: &str, marks: Marks) -> Vec<Node> {
    let masked = MASKS.iter().fold(text.to_string(), |text, (mark, mask)| text.replace(mark, mask));
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    Builder { text, marks, events: Parser::new_ext(&masked, options).into_offset_iter(), in_head: false }.children(0)
}

fn unmasked(text: &str) -> String {
    MASKS.iter().fold(text.into(), |text, (mark, mask)| text.replace(&mask[mask.len() - 1..], &mark[mark.len() - 1..]))
}

fn element(tag: &'static str, children: Vec<Node>) -> Node {
    Node::Element { tag, children }
}

fn push_text(nodes: &mut Vec<Node>, more: &str) {
    match nodes.last_mut() {
        Some(Node::Text { text }) => text.push_str(more),
        _ => nodes.push(Node::Text { text: more.into() }),
    }
}

struct Builder<'a> {
    text: &'a str,
    marks: Marks,
    events: OffsetIter<'a>,
    in_head: bool,
}

impl Builder<'_> {
    /// The nodes up to the end of the element that is open.
    fn children(&mut self, depth: usize) -> Vec<Node> {
        let (mut nodes, mut kept_marks, mut end) = (Vec::new(), Vec::new(), 0);
        while let Some((event, source)) = self.events.next() {
            let written = &self.text[source.clone()];
            match event {
                Event::Start(tag) => match self.own_mark(&tag, &source).or((depth == MAX_DEPTH).then_some("")) {
                    Some(mark) => {
                        push_text(&mut nodes, mark);
                        kept_marks.push(mark);
                    }
                    None => nodes.push(self.node(tag, written, depth)),
                },
                Event::End(_) => match kept_marks.pop() {
                    Some(mark) => push_text(&mut nodes, mark),
                    None => break,
                },
                Event::Text(text) => {
                    let lost_backslash = end < source.start && self.text[..source.start].ends_with('\\');
                    if lost_backslash && !text.starts_with(ESCAPED) {
                        push_text(&mut nodes, "\\");
                    }
                    push_text(&mut nodes, &unmasked(&text));
                    end = source.end;
                }
                Event::Code(text) => nodes.push(element("code", vec![Node::Text { text: unmasked(&text) }])),
                Event::InlineMath(_) => nodes.push(Node::Formula { tex: written.into(), block: false }),
                Event::DisplayMath(_) => nodes.push(Node::Formula { tex: written.into(), block: true }),
                Event::SoftBreak | Event::HardBreak => {
                    if written.starts_with('\\') {
                        push_text(&mut nodes, "\\");
                    }
                    nodes.push(element("br", Vec::new()));
                }
                Event::Rule => nodes.push(element("hr", Vec::new())),
                _ => {}
            }
        }
        nodes
    }

    /// The mark around `source`, if it is the page's own text. Only `**words**` that stand apart are taken for bold,
    /// as a README or a PDF has them.
    fn own_mark(&self, tag: &Tag, source: &Range<usize>) -> Option<&'static str> {
        let written = &self.text[source.clone()];
        let is_bold = written.strip_prefix("**").is_some_and(|words| !words.starts_with(['/', '.', '*']))
            && !self.text[..source.start].ends_with(|c: char| c.is_ascii_alphanumeric())
            && !self.text[source.end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        let marks: &[&'static str] = match tag {
            Tag::Emphasis => &["*", "_"],
            Tag::Strong if !is_bold => &["**", "__"],
            Tag::Strikethrough if !written.starts_with("~~") => &["~"],
            _ => &[],
        };
        marks.iter().copied().find(|mark| written.starts_with(mark))
    }

    fn node(&mut self, tag: Tag, written: &str, depth: usize) -> Node {
        self.in_head = tag == Tag::TableHead || (self.in_head && tag != Tag::TableRow);
        let is_head_cell = self.in_head && tag == Tag::TableCell;
        let children = self.children(depth + 1);
        let name = match tag {
            Tag::Paragraph => return self.mark(written.trim()).unwrap_or_else(|| element("p", children)),
            Tag::Item => {
                let number = written.trim_start().split(['.', ')']).next().and_then(|number| number.parse().ok());
                return Node::Item { number, children };
            }
            Tag::Image { dest_url, .. } => return Node::Picture { address: unmasked(&dest_url), children },
            Tag::Link { dest_url, .. } if dest_url.starts_with("https://") || dest_url.starts_with("http://") => {
                return Node::Link { href: unmasked(&dest_url), children };
            }
            // `handlers[0](event)` is no link.
            Tag::Link { .. } => return Node::Text { text: written.into() },
            // Below the panel's heading and the page's title.
            Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h4",
            Tag::Heading { .. } => "h5",
            Tag::BlockQuote(_) => "blockquote",
            Tag::CodeBlock(_) => "pre",
            Tag::List(None) => "ul",
            Tag::List(Some(_)) => "ol",
            Tag::Table(_) => "table",
            Tag::TableHead | Tag::TableRow => "tr",
            Tag::TableCell if is_head_cell => "th",
            Tag::TableCell => "td",
            Tag::Strong => "strong",
            Tag::Strikethrough => "del",
            _ => "span",
        };
        element(name, children)
    }

    fn mark(&self, paragraph: &str) -> Option<Node> {
        let inside = paragraph.strip_prefix('[')?.strip_suffix(']').filter(|inside| !inside.contains(['[', '\n']))?;
        if let Some(anchor) = inside.strip_prefix('#').filter(|_| self.marks.places) {
            return Some(Node::Place { anchor: anchor.into() });
        }
        let number = inside.rsplit(' ').next()?.parse().ok()?;
        (self.marks.pages && page_mark(number) == paragraph).then_some(Node::PageMark { number })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The nodes in short: `tag(children)`.
    fn outline(nodes: &[Node]) -> String {
        let one = |node: &Node| match node {
            Node::Text { text } => text.clone(),
            Node::Element { tag, children } => format!("{tag}({})", outline(children)),
            Node::Item { number, children } => format!("item{}({})", number.unwrap_or(0), outline(children)),
            Node::Link { href, children } => format!("link({} {href})", outline(children)),
            Node::Picture { address, children } => format!("picture({} {address})", outline(children)),
            Node::Formula { tex, .. } => format!("formula({tex})"),
            Node::PageMark { number } => format!("page({number})"),
            Node::Place { anchor } => format!("place({anchor})"),
        };
        nodes.iter().map(one).collect()
    }

    fn drawn(text: &str) -> String {
        outline(&parse(text, Marks { pages: true, places: true }))
    }

    #[test]
    fn a_pages_own_characters_stay() {
        let lines = [
            "A desk of 120*60*75cm, and 2**3**4",
            "Define __init__ and _private_ names",
            "Match src/**/tests/** or *.rs and *.md",
            r"Open \\server\share\*.txt or C:\.config\_old",
            "<script>Vec<T> &amp; &lt; <!-- and on",
            "[1]: https://notes.example/",
            "5~10 or ~20~ of them",
            "Call handlers[0](event) or [run](javascript:go())",
        ];
        for line in lines {
            assert_eq!(drawn(line), format!("p({line})"));
        }
    }

    #[test]
    fn the_readers_marks_become_structure() {
        let cases = [
            ("[a \\[1\\]](https://b.example/?x=1&copy=2)", "p(link(a [1] https://b.example/?x=1&copy=2))"),
            ("![A chart](https://a.example/i.png)", "p(picture(A chart https://a.example/i.png))"),
            (r"So $a_i * b_j * \{c\}$ holds", r"p(So formula($a_i * b_j * \{c\}$) holds)"),
            ("~~$9~~ **New** `a<b`", "p(del($9) strong(New) code(a<b))"),
            ("| A | B |\n| --- | --- |\n| x \\| y | 2 |", "table(tr(th(A)th(B))tr(td(x | y)td(2)))"),
            ("3. c\n7. g", "ol(item3(c)item7(g))"),
            ("```\na\\*b &amp;\n```", "pre(a\\*b &amp;\n)"),
            ("[Page 7]\n\n[#setup]\n## Setup", "page(7)place(setup)h4(Setup)"),
        ];
        for (text, nodes) in cases {
            assert_eq!(drawn(text), nodes);
        }
        assert_eq!(outline(&parse("[Page 7]\n\n[#a]", Marks::default())), "p([Page 7])p([#a])");
    }

    #[test]
    fn keeps_the_text_of_what_is_nested_too_deeply() {
        let drawn = drawn(&format!("{} deep\n\nafter", ">".repeat(5000)));
        assert_eq!(drawn.matches("blockquote").count(), MAX_DEPTH);
        assert!(drawn.contains("deep") && drawn.ends_with("p(after)"), "{drawn}");
    }
}
