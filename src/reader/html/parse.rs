//! `scraper`'s parser, held to linear time and bounded memory.
//!
//! The HTML algorithm searches its open elements for many tags, so nesting alone makes it quadratic. A filter
//! between the tokenizer and the tree builder stops that.

use std::cell::Cell;

use ego_tree::NodeId;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{LocalName, TokenizerResult, local_name as name};
use scraper::node::Element;
use scraper::{Html, HtmlTreeSink};

/// Below this many open elements, further tags are ignored and their text is kept.
const MAX_DEPTH: usize = 200;
/// The open elements are counted once in this many start tags.
const COUNT_EVERY: usize = 32;
/// A page is cut after this many nodes.
const MAX_NODES: usize = 400_000;
const CHUNK_BYTES: usize = 8 * 1024;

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
        heard: Cell::new(false),
    };
    Tokenizer::new(filter, Default::default())
}

/// The encoding that a `<meta>` in the start of a page names.
pub fn declared_encoding(start: &str) -> Option<String> {
    let (tokenizer, input) = (tokenizer(), BufferQueue::default());
    input.push_back(start.into());
    loop {
        match tokenizer.feed(&input) {
            TokenizerResult::EncodingIndicator(label) => return Some(label.into()),
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => return None,
        }
    }
}

pub fn parse(source: &str) -> Document {
    let (tokenizer, input) = (tokenizer(), BufferQueue::default());
    let feed = |text: &str| {
        input.push_back(text.into());
        while !matches!(tokenizer.feed(&input), TokenizerResult::Done) {}
    };

    let mut rest = source;
    while !rest.is_empty() && !tokenizer.sink.is_full() {
        let (chunk, after) = rest.split_at(rest.floor_char_boundary(CHUNK_BYTES));
        feed(chunk);
        // The tokenizer compares each attribute with all before it. This ends a tag that has thousands, and is
        // only one more character in a long value or comment.
        if !tokenizer.sink.heard.take() && !after.is_empty() && has_many_words(chunk) {
            feed(">");
        }
        rest = after;
    }
    tokenizer.end();
    let truncated = tokenizer.sink.is_full();
    Document { html: tokenizer.sink.builder.sink.finish(), truncated }
}

fn has_many_words(chunk: &str) -> bool {
    chunk.bytes().filter(|byte| byte.is_ascii_whitespace() || b"\"'/".contains(byte)).count() > CHUNK_BYTES / 32
}

/// An attribute's value. Unlike `Element::attr`, this does not intern a name on each call.
pub fn attribute(element: &Element, name: LocalName) -> Option<&str> {
    element.attrs.iter().find(|(key, _)| key.local == name).map(|(_, value)| &**value)
}

struct Filter {
    builder: TreeBuilder<NodeId, HtmlTreeSink>,
    /// Start tags so far.
    opened: Cell<usize>,
    deep: Cell<bool>,
    in_noscript: Cell<bool>,
    /// A token has come since this was last cleared.
    heard: Cell<bool>,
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

    fn start_tag(&self, mut tag: Tag) -> Token {
        // The content of these is not markup, and would show as text without its tag.
        let is_raw = matches!(tag.name, name!("script") | name!("style") | name!("textarea") | name!("iframe"));
        if self.is_too_deep() && (!is_raw || self.builder.adjusted_current_node_present_but_not_in_html_namespace()) {
            return Token::CharacterTokens(" ".into());
        }
        // Those of a repeated one are merged into the first, in quadratic time.
        if matches!(tag.name, name!("html") | name!("body")) {
            tag.attrs.clear();
        }
        if FORMATTING.contains(&tag.name) {
            tag.attrs.retain(|attribute| attribute.value.len() <= MAX_COPIED_BYTES);
            tag.attrs.truncate(MAX_COPIED_ATTRIBUTES);
        }
        Token::TagToken(tag)
    }
}

impl TokenSink for Filter {
    type Handle = NodeId;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<NodeId> {
        let token = match token {
            Token::ParseError(_) => return TokenSinkResult::Continue,
            Token::TagToken(tag) => {
                let opens = tag.kind == TagKind::StartTag;
                match tag.name {
                    name!("noscript") => self.in_noscript.set(opens),
                    // Browsers never parse this one, so nobody sees that, left open, it swallows the rest of the page.
                    name!("iframe") if self.in_noscript.get() => return TokenSinkResult::Continue,
                    _ => {}
                }
                if opens { self.start_tag(tag) } else { Token::TagToken(tag) }
            }
            other => other,
        };
        self.heard.set(true);
        if matches!(token, Token::CommentToken(_)) || self.is_full() {
            return TokenSinkResult::Continue;
        }
        self.builder.process_token(token, line)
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
