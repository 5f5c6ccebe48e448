//! `scraper`'s tree, held to linear time and bounded memory.
//!
//! The HTML algorithm searches its open elements for many tags, so nesting alone makes it quadratic. A filter
//! between the tokenizer and the tree builder stops that.

use std::cell::Cell;
use std::ops::ControlFlow;

use ego_tree::NodeId;
use html5ever::tokenizer::{Tag, TagKind, Token, TokenSink, TokenSinkResult};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{LocalName, local_name as name};
use scraper::{Html, HtmlTreeSink};

use super::tokens;

/// Below this many open elements, further tags are ignored and their text is kept.
const MAX_DEPTH: usize = 200;
/// The open elements are counted once in this many start tags.
const COUNT_EVERY: usize = 32;
/// A page is cut after this many nodes.
const MAX_NODES: usize = 400_000;

/// While one of these is left open, it is copied with its attributes into each block that follows.
static FORMATTING: [LocalName; 14] = [
    name!("a"),
    name!("b"),
    name!("big"),
    name!("code"),
    name!("em"),
    name!("font"),
    name!("i"),
    name!("nobr"),
    name!("s"),
    name!("small"),
    name!("strike"),
    name!("strong"),
    name!("tt"),
    name!("u"),
];
const MAX_COPIED_ATTRIBUTES: usize = 16;
const MAX_COPIED_BYTES: usize = 4096;

pub struct Document {
    pub html: Html,
    /// The page had too many nodes, and its end is missing.
    pub truncated: bool,
}

/// The encoding that a `<meta>` in the start of a page names.
pub fn declared_encoding(start: &str) -> Option<String> {
    tokens::feed(start, &Filter::new(), |label| {
        label.map_or(ControlFlow::Continue(()), |it| ControlFlow::Break(it.into()))
    })
}

pub fn parse(source: &str) -> Document {
    let filter = Filter::new();
    let while_room =
        |_: Option<&str>| if filter.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let truncated = tokens::feed(source, &filter, while_room).is_some();
    Document { html: filter.builder.sink.finish(), truncated }
}

struct Filter {
    builder: TreeBuilder<NodeId, HtmlTreeSink>,
    /// Start tags so far.
    opened: Cell<usize>,
    deep: Cell<bool>,
    in_noscript: Cell<bool>,
}

impl Filter {
    fn new() -> Self {
        // Without scripting, `<noscript>` holds elements. Some forums put their whole thread there.
        let options = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
        let builder = TreeBuilder::new(HtmlTreeSink::new(Html::new_document()), options);
        Self { builder, opened: Cell::new(0), deep: Cell::new(false), in_noscript: Cell::new(false) }
    }

    fn is_full(&self) -> bool {
        self.builder.sink.0.borrow().tree.values().len() > MAX_NODES
    }

    fn is_too_deep(&self) -> bool {
        self.opened.set(self.opened.get() + 1);
        if self.opened.get().is_multiple_of(COUNT_EVERY) {
            let open = Counter::default();
            self.builder.trace_handles(&open);
            self.deep.set(open.0.get() > MAX_DEPTH);
        }
        self.deep.get()
    }

    fn start_tag(&self, mut tag: Tag, line: u64) -> TokenSinkResult<NodeId> {
        // The content of these is not markup, and would show as text without its tag.
        let is_raw = matches!(tag.name, name!("script") | name!("style") | name!("textarea") | name!("iframe"));
        if self.is_too_deep() && (!is_raw || self.builder.adjusted_current_node_present_but_not_in_html_namespace()) {
            return self.builder.process_token(Token::CharacterTokens(" ".into()), line);
        }
        // The attributes of a repeated one are merged into the first, in quadratic time.
        if matches!(tag.name, name!("html") | name!("body")) {
            tag.attrs.retain(|attribute| attribute.name.local == name!("lang"));
        }
        if FORMATTING.contains(&tag.name) {
            tag.attrs.retain(|attribute| attribute.value.len() <= MAX_COPIED_BYTES);
            tag.attrs.truncate(MAX_COPIED_ATTRIBUTES);
        }
        self.builder.process_token(Token::TagToken(tag), line)
    }
}

impl TokenSink for Filter {
    type Handle = NodeId;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<NodeId> {
        let Token::TagToken(tag) = token else { return self.builder.process_token(token, line) };
        let opens = tag.kind == TagKind::StartTag;
        match tag.name {
            name!("noscript") => self.in_noscript.set(opens),
            // Browsers never parse this one, so nobody sees that, left open, it swallows the rest of the page.
            name!("iframe") if self.in_noscript.get() => return TokenSinkResult::Continue,
            _ => {}
        }
        if opens { self.start_tag(tag, line) } else { self.builder.process_token(Token::TagToken(tag), line) }
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}

#[derive(Default)]
struct Counter(Cell<usize>);

impl Tracer for Counter {
    type Handle = NodeId;

    fn trace_handle(&self, _: &NodeId) {
        self.0.set(self.0.get() + 1);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use scraper::Node;

    use super::*;

    /// The elements and text in order, without what style sheets hold.
    fn contents(html: &Html) -> String {
        let is_skipped = |node: &Node| node.as_element().is_some_and(|element| element.name() == "style");
        let nodes = html.tree.root().descendants().filter(|node| !node.ancestors().any(|up| is_skipped(up.value())));
        let show = |node: &Node| match node {
            Node::Text(text) => text.to_string(),
            Node::Element(element) => format!("{element:?}"),
            _ => String::new(),
        };
        nodes.map(|node| show(node.value())).collect()
    }

    fn markup() -> impl Strategy<Value = String> {
        let piece = prop_oneof![
            "</?(p|div|pre|table|td|b|title|textarea|a href=x&b|i A=1 a=2 c|a title='<svg>')>",
            "(a|潮| |\n|\r\n|&amp;|&not|&x|< |<i><!-- <script> --></i>){0,4}",
            "<(script|SCRIPT type=a)>(a<b|</p>|</scripts>|\r\n|<!--<script></script>-->){0,3}</(script|Script )>",
            "<style>(a>b|<p>|潮){0,3}</(style|STYLE\n)>",
            "<svg>(<path d=1/>|<svg></svg>|<title>a</title>|<style>b</style>){0,3}</svg>|<svg/>|<svg><g><p>",
            "<math><mi><!\\[CDATA\\[a>b\\]\\]></mi></math>|<!doctype html>|<\\?php a \\?>",
        ];
        prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn gives_the_tree_that_scraper_does(source in markup()) {
            prop_assert_eq!(contents(&parse(&source).html), contents(&Html::parse_document(&source)));
        }
    }
}
