//! `scraper`'s parser, held to linear time and bounded memory.
//!
//! The HTML algorithm searches its open elements for many tags, so nesting alone makes it quadratic. A filter
//! between the tokenizer and the tree builder stops that.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use ego_tree::NodeId;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{LocalName, TokenizerResult, local_name as name};
use scraper::{Html, HtmlTreeSink};

/// The tokenizer is fed this much at a time, so that the limits can stop it.
const CHUNK_BYTES: usize = 8 * 1024;
/// Below this many open elements, further tags are ignored and their text is kept.
const MAX_DEPTH: usize = 200;
/// The open elements are counted once in this many start tags.
const COUNT_EVERY: usize = 32;
/// A page is cut after this many nodes.
const MAX_NODES: usize = 400_000;

/// Names that the standard does not know are interned in a table of a fixed size, which is slow once it is crowded.
/// Further ones are not kept.
const MAX_OWN_NAMES: usize = 2000;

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

fn tokenizer() -> Tokenizer<Filter> {
    // Without scripting, `<noscript>` holds elements. Some forums put their whole thread there.
    let options = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
    let builder = TreeBuilder::new(HtmlTreeSink::new(Html::new_document()), options);
    let filter = Filter {
        builder,
        opened: Cell::new(0),
        deep: Cell::new(false),
        in_noscript: Cell::new(false),
        in_style: Cell::new(false),
        heard: Cell::new(false),
        own_names: RefCell::default(),
    };
    Tokenizer::new(filter, Default::default())
}

/// The encoding that a `<meta>` in the start of a page names.
pub fn declared_encoding(start: &str) -> Option<String> {
    let (tokenizer, queue) = (tokenizer(), BufferQueue::default());
    queue.push_back(start.into());
    loop {
        match tokenizer.feed(&queue) {
            TokenizerResult::EncodingIndicator(label) => return Some(label.into()),
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => return None,
        }
    }
}

pub fn parse(source: &str) -> Document {
    let (tokenizer, queue) = (tokenizer(), BufferQueue::default());
    let feed = |text: &str| {
        queue.push_back(text.into());
        while !matches!(tokenizer.feed(&queue), TokenizerResult::Done) {}
    };
    let (filter, mut rest) = (&tokenizer.sink, source);
    while !rest.is_empty() && !filter.is_full() {
        let chunk;
        (chunk, rest) = rest.split_at(rest.floor_char_boundary(CHUNK_BYTES));
        feed(chunk);
        // The tokenizer compares each attribute with all before it. This ends a tag that has thousands, and is
        // only one more character in a long value or comment.
        if !filter.heard.take() && has_many_words(chunk) {
            feed(">");
        }
    }
    tokenizer.end();
    let truncated = filter.is_full();
    Document { html: tokenizer.sink.builder.sink.finish(), truncated }
}

fn has_many_words(chunk: &str) -> bool {
    chunk.bytes().filter(|byte| byte.is_ascii_whitespace() || b"\"'/".contains(byte)).count() > CHUNK_BYTES / 32
}

struct Filter {
    builder: TreeBuilder<NodeId, HtmlTreeSink>,
    /// Start tags so far.
    opened: Cell<usize>,
    deep: Cell<bool>,
    in_noscript: Cell<bool>,
    /// Style sheets are much of a page, and are not read.
    in_style: Cell<bool>,
    /// A token has come since this was last cleared.
    heard: Cell<bool>,
    own_names: RefCell<HashSet<LocalName>>,
}

impl Filter {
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

    fn limit_names(&self, tag: &mut Tag) {
        let mut known = self.own_names.borrow_mut();
        let mut is_kept = |name: &LocalName| {
            !name.is_dynamic() || known.contains(name) || known.len() < MAX_OWN_NAMES && known.insert(name.clone())
        };
        tag.attrs.retain(|attribute| is_kept(&attribute.name.local));
        if !is_kept(&tag.name) {
            tag.name = "x-other".into();
        }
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
        if matches!(token, Token::ParseError(_)) {
            return TokenSinkResult::Continue;
        }
        self.heard.set(true);
        let is_style_sheet = self.in_style.get() && matches!(token, Token::CharacterTokens(_));
        if matches!(token, Token::CommentToken(_)) || is_style_sheet || self.is_full() {
            return TokenSinkResult::Continue;
        }
        let Token::TagToken(mut tag) = token else { return self.builder.process_token(token, line) };
        self.limit_names(&mut tag);
        let opens = tag.kind == TagKind::StartTag;
        self.in_style.set(opens && tag.name == name!("style") && !tag.self_closing);
        match tag.name {
            name!("noscript") => self.in_noscript.set(opens),
            // Browsers never parse this one, so nobody sees that, left open, it swallows the rest of the page.
            name!("iframe") if self.in_noscript.get() => return TokenSinkResult::Continue,
            _ => {}
        }
        if opens { self.start_tag(tag, line) } else { self.builder.process_token(Token::TagToken(tag), line) }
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
            "</?(p|div|pre|table|td|b|title|textarea|a href=x&b|a title='<svg>')>",
            "(a|潮| |\n|\r\n|&amp;|&not|&x|< |<i><!-- <script> --></i>){0,4}",
            "<(script|SCRIPT type=a)>(a<b|</p>|</scripts>|\r\n|<!--<script></script>-->){0,3}</(script|Script )>",
            "<style>(a>b|<p>|潮){0,3}</(style|STYLE\n)>",
            "<svg>(<path d=1/>|<svg></svg>|<title>a</title>|<style>b</style>){0,3}</svg>|<svg/>|<svg><g><p>",
        ];
        prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn gives_the_tree_that_scraper_does_wherever_a_chunk_ends(markup in markup(), left in 0..200usize) {
            let source = format!("<p>{}{markup}", "x".repeat(CHUNK_BYTES - left));
            prop_assert_eq!(contents(&parse(&source).html), contents(&Html::parse_document(&source)));
        }
    }
}
