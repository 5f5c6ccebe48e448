//! html5gum's tokenizer, joined to html5ever's tree builder. html5ever's own goes a character at a time through tags and
//! scripts, and took over a third of the time of reading a page.

use std::ops::ControlFlow;

use hashbrown::HashTable;
use html5ever::tendril::StrTendril;
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{Doctype, Tag, TagKind, Token, TokenSink, TokenSinkResult};
use html5ever::{Attribute, LocalName, QualName, local_name as name, ns};
use html5gum::emitters::callback::{Callback, CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, State, Tokenizer};

use super::hints::hash;

/// Each is compared with all before it. Further ones are not kept.
const MAX_ATTRIBUTES: usize = 256;
/// Names that the standard does not know are interned in a table of a fixed size, which is slow once it is crowded.
/// After this many names, no new one of those is kept.
const MAX_NAMES: usize = 2000;

/// Gives `sink` the tokens of `source`, without comments and style sheets. After each, `heed` sees the encoding that it
/// declared, if any, and may stop the run.
pub fn feed<Sink: TokenSink, T>(
    source: &str,
    sink: &Sink,
    heed: impl FnMut(Option<&str>) -> ControlFlow<T>,
) -> Option<T> {
    let tokens =
        Tokens { sink, heed, tag: None, has_attribute: false, in_style: false, state: None, names: HashTable::new() };
    let source = source.strip_prefix('\u{FEFF}').unwrap_or(source);
    let stopped = Tokenizer::new_with_emitter(source, Steered(CallbackEmitter::new(tokens))).flatten().next();
    _ = sink.process_token(Token::EOFToken, 0);
    sink.end();
    stopped
}

struct Tokens<'a, Sink, Heed> {
    sink: &'a Sink,
    heed: Heed,
    /// The start tag that is being read, and whether its latest attribute was kept.
    tag: Option<Tag>,
    has_attribute: bool,
    in_style: bool,
    /// How the tree builder wants the text after the last tag to be read.
    state: Option<State>,
    /// The first that the page has used, which are quicker to find here than to intern again.
    names: HashTable<LocalName>,
}

fn text(bytes: &[u8]) -> StrTendril {
    // The source is a `str`, and is cut only at ASCII.
    str::from_utf8(bytes).unwrap_or_default().into()
}

impl<Sink: TokenSink, Heed: FnMut(Option<&str>) -> ControlFlow<T>, T> Tokens<'_, Sink, Heed> {
    fn name(&mut self, bytes: &[u8]) -> Option<LocalName> {
        let key = |bytes: &[u8]| hash(1, bytes.iter().copied());
        if let Some(known) = self.names.find(key(bytes), |known| known.as_bytes() == bytes) {
            return Some(known.clone());
        }
        let name = LocalName::from(str::from_utf8(bytes).ok()?);
        if self.names.len() == MAX_NAMES {
            return (!name.is_dynamic()).then_some(name);
        }
        Some(self.names.insert_unique(key(bytes), name, |name| key(name.as_bytes())).get().clone())
    }

    fn tag(&mut self, kind: TagKind, name: &[u8]) -> Tag {
        let name = self.name(name).unwrap_or_else(|| "x-other".into());
        Tag { kind, name, self_closing: false, attrs: Vec::new(), had_duplicate_attributes: false }
    }

    fn add_attribute(&mut self, name: &[u8]) -> Option<()> {
        let name = QualName::new(None, ns!(), self.name(name)?);
        let attributes = &mut self.tag.as_mut()?.attrs;
        let is_new = attributes.len() < MAX_ATTRIBUTES && attributes.iter().all(|other| other.name != name);
        is_new.then(|| attributes.push(Attribute { name, value: StrTendril::new() }))
    }

    fn send(&mut self, token: Token) -> Option<T> {
        let result = self.sink.process_token(token, 0);
        self.state = match result {
            TokenSinkResult::Plaintext => Some(State::PlainText),
            TokenSinkResult::RawData(RawKind::Rcdata) => Some(State::RcData),
            TokenSinkResult::RawData(RawKind::Rawtext) => Some(State::RawText),
            TokenSinkResult::RawData(_) => Some(State::ScriptData),
            _ => None,
        };
        let encoding = if let TokenSinkResult::EncodingIndicator(label) = &result { Some(&**label) } else { None };
        (self.heed)(encoding).break_value()
    }
}

impl<Sink: TokenSink, Heed: FnMut(Option<&str>) -> ControlFlow<T>, T> Callback<T, ()> for Tokens<'_, Sink, Heed> {
    fn handle_event(&mut self, event: CallbackEvent<'_>, _: Span<()>) -> Option<T> {
        match event {
            CallbackEvent::OpenStartTag { name } => self.tag = Some(self.tag(TagKind::StartTag, name)),
            CallbackEvent::AttributeName { name } => self.has_attribute = self.add_attribute(name).is_some(),
            CallbackEvent::AttributeValue { value } if self.has_attribute => {
                self.tag.as_mut()?.attrs.last_mut()?.value = text(value);
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let tag = Tag { self_closing, ..self.tag.take()? };
                self.in_style = tag.name == name!("style") && !self_closing;
                return self.send(Token::TagToken(tag));
            }
            CallbackEvent::EndTag { name } => {
                self.in_style = false;
                let tag = self.tag(TagKind::EndTag, name);
                return self.send(Token::TagToken(tag));
            }
            CallbackEvent::String { value } if !self.in_style => {
                let mut text = text(value);
                if memchr::memchr(0, value).is_some() {
                    text = text.replace('\0', "").into();
                }
                return self.send(Token::CharacterTokens(text));
            }
            CallbackEvent::Doctype { name, public_identifier, system_identifier, force_quirks } => {
                let (public_id, system_id) = (public_identifier.map(text), system_identifier.map(text));
                return self.send(Token::DoctypeToken(Doctype {
                    name: Some(text(name)),
                    public_id,
                    system_id,
                    force_quirks,
                }));
            }
            _ => {}
        }
        None
    }
}

/// Answers what the tokenizer asks of the tree builder.
struct Steered<'a, Sink: TokenSink, Heed: FnMut(Option<&str>) -> ControlFlow<T>, T>(
    CallbackEmitter<Tokens<'a, Sink, Heed>, T>,
);

impl<Sink: TokenSink, Heed: FnMut(Option<&str>) -> ControlFlow<T>, T> ForwardingEmitter for Steered<'_, Sink, Heed, T> {
    type Token = T;

    fn inner(&mut self) -> &mut impl Emitter<Token = T> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        _ = self.0.emit_current_tag();
        self.0.callback_mut().state.take()
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&mut self) -> bool {
        self.0.callback_mut().sink.adjusted_current_node_present_but_not_in_html_namespace()
    }
}
