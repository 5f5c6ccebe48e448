//! The markup that makes a block of code, and a line in one.

use html5ever::local_name as name;
use scraper::Node;
use scraper::node::Element;

use crate::reader::html::dom::visible::is_block;
use crate::reader::html::dom::{
    NodeAt, class, class_mentions, custom, element_of, elements, glance, has_class, style, texts,
};

/// Whether an element is a block of code.
pub fn is_listing(node: NodeAt, element: &Element) -> bool {
    let has_pre = || glance(node).any(|(_, inner)| inner.name.local == name!("pre"));
    match element.name.local {
        name!("pre") | name!("xmp") | name!("listing") => true,
        name!("code") => has_lines(node, element) && !has_pre(),
        name!("table") => is_table_of_lines(node, element),
        name!("div") | name!("ol") => is_styled_as_code(node, element) && !has_pre(),
        _ => false,
    }
}

fn has_lines(code: NodeAt, element: &Element) -> bool {
    let breaks = |child: NodeAt| match child.value() {
        Node::Text(text) => text.trim().matches('\n').count(),
        Node::Element(child) => usize::from(child.name.local == name!("br") || is_block(child) || is_line(child)),
        _ => 0,
    };
    // The source of a sentence may be wrapped in the middle of inline code.
    let is_in_sentence = || {
        let mut beside = [code.prev_sibling(), code.next_sibling()].into_iter().flatten();
        let is_box = |parent: &Element| {
            matches!(
                parent.name.local,
                name!("div") | name!("p") | name!("figure") | name!("section") | name!("article")
            )
        };
        beside.any(|node| node.value().as_text().is_some_and(|text| !text.trim().is_empty()))
            || !code.parent().and_then(element_of).is_some_and(is_box)
    };
    code.children().map(breaks).sum::<usize>() > 1
        || style(element, "display") == Some("block")
        || has_class(element, &["block"])
        || texts(code).take(256).filter(|text| text.contains('\n')).count() > 1 && !is_in_sentence()
        || code.children().any(|child| breaks(child) > 0) && !is_in_sentence()
}

/// By GitHub, Gitea, Pygments, Rouge, Chroma, Hexo, highlight.js, SyntaxHighlighter or Crayon.
fn is_table_of_lines(table: NodeAt, element: &Element) -> bool {
    const TABLES: [&str; 6] =
        ["highlighttable", "rouge-table", "lntable", "hljs-ln", "crayon-table", "js-file-line-container"];
    let mut cells = glance(table).filter(|(_, inner)| inner.name.local == name!("td"));
    has_class(element, &TABLES)
        || cells.next().is_some_and(|(first, cell)| {
            let beside = elements(first.next_siblings()).next();
            has_class(cell, &["blob-num", "gutter", "linenos", "line-numbers", "line_numbers", "lines-num", "line-num"])
                && beside.is_some_and(|(_, next)| class_mentions(next, &["code", "blob-num"]))
        })
}

/// A `<div>` that a style sheet or an editor makes into code.
fn is_styled_as_code(node: NodeAt, element: &Element) -> bool {
    let keeps_spaces = |value: &str| value.starts_with("pre") && value != "pre-line";
    let is_fixed_width =
        |fonts: &str| ["mono", "Mono", "Courier", "Consolas", "Menlo"].iter().any(|font| fonts.contains(font));
    let is_editor =
        |class: &str| matches!(class, "cm-content" | "CodeMirror-code" | "view-lines" | "w3-code" | "dp-highlighter");
    let is_named = |class: &str| {
        matches!(
            class,
            "code-block" | "codeblock" | "code" | "sourceCode" | "programlisting" | "hljs" | "highlight" | "fragment"
        )
    };
    // Not a box around code, with its title and tabs, nor one of prose.
    let holds_only_code = || {
        let mut boxes = elements(node.children()).filter(|(_, child)| is_block(child)).peekable();
        match boxes.peek() {
            Some(_) => boxes.take(2).all(|(_, child)| is_line(child) || is_tooltip(child)),
            None if custom(element, &["data-lang", "data-language"]).is_some() => true,
            None => {
                !has_class(element, &["highlight", "fragment"])
                    && texts(node).take(256).any(|text| text.trim().contains('\n'))
            }
        }
    };
    class(element).split_ascii_whitespace().any(|class| {
        is_editor(class)
            || is_named(class) && holds_only_code()
            || class.starts_with("whitespace-pre") && has_class(element, &["font-mono"])
    }) || style(element, "white-space").is_some_and(keeps_spaces)
        && style(element, "font-family").is_some_and(is_fixed_width)
}

/// Doxygen's, for a name in the code.
pub fn is_tooltip(element: &Element) -> bool {
    has_class(element, &["ttc"])
}

/// The `-` or `+` that only a style sheet puts before a line, by Shiki, Expressive Code or Docusaurus.
pub fn change(line: &Element) -> Option<char> {
    let is = |names: &[&str], part: &str| has_class(line, names) || class(line).contains(part);
    match () {
        _ if is(&["remove", "del", "deleted"], "diff-remove") => is_line(line).then_some('-'),
        _ if is(&["add", "ins", "inserted"], "diff-add") => is_line(line).then_some('+'),
        _ => None,
    }
}

/// Highlighters often make each line an element, with or without a line feed after it.
pub fn is_line(element: &Element) -> bool {
    const LINES: [&str; 9] = [
        "token-line",
        "code-line",
        "ec-line",
        "cm-line",
        "view-line",
        "crayon-line",
        "CodeMirror-line",
        "giallo-l",
        "code-snippet_outer",
    ];
    matches!(element.name.local, name!("tr") | name!("li"))
        || class(element).split_ascii_whitespace().next() == Some("line")
        || has_class(element, &LINES)
        || element.attrs.iter().any(|(key, value)| &*key.local == "data-line" && value.is_empty())
}
