//! A page's source as the tokenizer gets it: a chunk at a time, and with ways past what need not be tokenized.
//!
//! Each way past starts where the tokenizer has just read a tag.

use std::cell::Cell;

use html5ever::tokenizer::BufferQueue;
use memchr::{memchr_iter, memmem};

pub const CHUNK_BYTES: usize = 8 * 1024;

pub struct Source<'a> {
    /// What the tokenizer reads from.
    pub queue: BufferQueue,
    text: &'a str,
    /// Where in `text` the queue ends.
    queued: Cell<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { queue: BufferQueue::default(), text, queued: Cell::new(0) }
    }

    /// Queues the next chunk and returns it, unless the text is used up.
    pub fn queue_next(&self) -> Option<&'a str> {
        let rest = &self.text[self.queued.get()..];
        let chunk = &rest[..rest.floor_char_boundary(CHUNK_BYTES)];
        self.queued.set(self.queued.get() + chunk.len());
        self.queue.push_back(chunk.into());
        (!chunk.is_empty()).then_some(chunk)
    }

    /// A script's text. One that holds `<!--` may also hold an end tag that is not its own, so it is left.
    pub fn take_script(&self) -> &'a str {
        self.take(|rest| {
            let end = find_tag(rest, &["/script"]).unwrap_or(rest.len());
            memmem::find(&rest[..end], b"<!--").is_none().then_some(end)
        })
    }

    pub fn skip_style(&self) {
        self.take(|rest| find_tag(rest, &["/style"]));
    }

    /// An `<svg>` is left if it holds another, is never closed, or may say what it shows: an icon with a title or a
    /// named symbol, or a formula.
    pub fn skip_drawing(&self) {
        self.take(|rest| {
            let end = find_tag(rest, &["svg", "/svg", "title", "use"]).filter(|&at| rest[at + 1] == b'/')?;
            memmem::find(&rest[..end], b"data-mml-node").is_none().then_some(end)
        });
    }

    /// Text up to the next character that means something to the tokenizer, which would give it line by line.
    pub fn take_text(&self) -> &'a str {
        self.take(|rest| rest.iter().position(|byte| matches!(byte, b'<' | b'&' | b'\r' | b'\0')))
    }

    /// Takes as many of the unread bytes as `length` says.
    fn take(&self, length: fn(&[u8]) -> Option<usize>) -> &'a str {
        let mut chunk = self.queue.pop_front().unwrap_or_default();
        // What the tokenizer puts back, such as a name that was no entity, it has read again by the end of a tag.
        debug_assert!(self.queue.is_empty());
        let rest = &self.text[self.queued.get() - chunk.len()..];
        let taken = &rest[..length(rest.as_bytes()).unwrap_or(0)];
        let from_chunk = taken.len().min(chunk.len());
        self.queued.set(self.queued.get() + taken.len() - from_chunk);
        chunk.pop_front(from_chunk as u32);
        self.queue.push_front(chunk);
        taken
    }
}

/// Where the first tag with one of these names starts.
fn find_tag(text: &[u8], names: &[&str]) -> Option<usize> {
    let starts_with = |tag: &[u8], name: &str| {
        let ends_name = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b'/' | b'>');
        tag.get(name.len()).is_some_and(ends_name) && tag[..name.len()].eq_ignore_ascii_case(name.as_bytes())
    };
    memchr_iter(b'<', text).find(|&at| names.iter().any(|name| starts_with(&text[at + 1..], name)))
}
