//! YAML, read within limits and in DSH's dialect: one document, the core types, and `!!js`.

use std::borrow::Cow;
use std::collections::HashMap;

use granit_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput, Tag};
use serde_json::{Map, Number, Value, json};

use super::message::{Argument, Language, Message};

mod messages {
    crate::base::message::messages! { "yaml";
        at_line(line, why) => "line {line}: {why}", "第 {line} 行：{why}";
        syntax(detail) => "{detail}", "语法有误（{detail}）";
        nul() => "a NUL character is not allowed; save the file as UTF-8", "不能包含 NUL 字符；请把文件保存为 UTF-8";
        second_document() => "a second document begins", "出现了第二个文档";
        too_deep(limit) => "nesting is deeper than {limit} levels", "嵌套超过了 {limit} 层";
        alias_in_anchor() => "an alias is inside its own anchor", "别名出现在它自己的锚点之内";
        alias_too_large() => "aliases expand to too much data", "别名展开后的数据过多";
        tag_on_collection() => "this tag cannot be used on a list or a mapping", "这个标签不能用于列表或映射";
        unknown_tag(tag) => "the tag `{tag}` is unknown or does not fit its value", "标签 `{tag}` 未知，或与它的值不符";
        empty_js() => "`!!js` has no expression", "`!!js` 后面没有表达式";
        key_twice(key) => "the key `{key}` is given twice", "键 `{key}` 出现了两次";
    }
}

const MAX_DEPTH: usize = 64;
/// How much may be copied for anchors and aliases, counting a byte of text as 1 and a node as [`NODE_WEIGHT`].
const MAX_COPIED: usize = 16 << 20;
const NODE_WEIGHT: usize = 64;
/// What `!!` stands for.
const STANDARD_TAGS: &str = "tag:yaml.org,2002:";

/// The key of a mapping that DSH evaluates as JavaScript.
pub const JS_EXPR: &str = "__jsExpr";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct YamlError {
    /// Counted from 1.
    pub line: usize,
    /// Names the line too.
    pub message: Box<Message>,
}

impl YamlError {
    pub fn new(line: usize, why: Message) -> Self {
        Self { line, message: messages::at_line(line, why).into() }
    }
}

impl Argument for YamlError {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.message.text(language)
    }
}

/// A value, and where its outermost parts are written.
#[derive(Debug, Default)]
pub struct Document {
    pub value: Value,
    /// The line on which each item begins, when the value is a list.
    pub item_lines: Vec<usize>,
    /// Where the value begins: for a list, its `[` or its first `-`.
    pub start: Marker,
}

/// Reads one document; an empty one is `null`. A `!!js` scalar becomes `{"__jsExpr": text}`.
pub fn parse(text: &str) -> Result<Value, YamlError> {
    Ok(parse_document(text)?.value)
}

/// As in DSH, a line inside brackets may stand as far left as it likes, as a closing `]` under its key often does.
pub fn parse_document(text: &str) -> Result<Document, YamlError> {
    // The parser takes a NUL for the end of the text, and would drop the rest in silence.
    if let Some((before, _)) = text.split_once('\0') {
        return Err(YamlError::new(before.split('\n').count(), messages::nul()));
    }
    let parser = Parser::new_from_str(text.strip_prefix('\u{FEFF}').unwrap_or(text));
    Reader { parser, anchors: HashMap::new(), copied: 0, document: Document::default() }.read()
}

fn at(marker: Marker, why: Message) -> YamlError {
    YamlError::new(marker.line(), why)
}

#[derive(Clone)]
struct Node {
    value: Value,
    weight: usize,
    height: usize,
}

impl Node {
    fn leaf(value: Value, bytes: usize) -> Self {
        Self { value, weight: NODE_WEIGHT + bytes, height: 0 }
    }

    /// Counts `child` as a part of this node.
    fn adopt(&mut self, child: Node) -> Value {
        self.weight += child.weight;
        self.height = self.height.max(child.height + 1);
        child.value
    }
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    copied: usize,
    document: Document,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<Document, YamlError> {
        let mut started = false;
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(self.document),
                (Event::StreamStart { .. } | Event::DocumentEnd { .. }, _) => {}
                (Event::DocumentStart { .. }, span) if started => {
                    return Err(at(span.start, messages::second_document()));
                }
                (Event::DocumentStart { .. }, _) => started = true,
                (event, span) => {
                    self.document.start = span.start;
                    self.document.value = self.node(event, span, 0)?.value;
                }
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), YamlError> {
        let event = self.parser.next_event().expect("nothing is read past the stream's end or an error");
        event.map_err(|error| at(*error.marker(), messages::syntax(error.info())))
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, YamlError> {
        let fail = |why| at(span.start, why);
        let too_deep = || fail(messages::too_deep(MAX_DEPTH));
        let (node, anchor) = match event {
            _ if depth > MAX_DEPTH => return Err(too_deep()),
            Event::Scalar { value: text, style, anchor_id: anchor, tag, .. } => {
                (Node::leaf(scalar(&text, style, tag.as_deref()).map_err(fail)?, text.len()), anchor)
            }
            Event::SequenceStart { anchor_id: anchor, tag, .. } if fits(tag.as_deref(), "seq") => {
                (self.list(depth)?, anchor)
            }
            Event::MappingStart { anchor_id: anchor, tag, .. } if fits(tag.as_deref(), "map") => {
                (self.mapping(depth)?, anchor)
            }
            Event::Alias { anchor_id: anchor, .. } => {
                let node = self.anchors.get(&anchor).ok_or_else(|| fail(messages::alias_in_anchor()))?;
                if depth + node.height > MAX_DEPTH {
                    return Err(too_deep());
                }
                let node = node.clone();
                self.charge(&node, span)?;
                (node, 0)
            }
            _ => return Err(fail(messages::tag_on_collection())),
        };
        if anchor != 0 {
            self.charge(&node, span)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn charge(&mut self, copy: &Node, span: Span) -> Result<(), YamlError> {
        self.copied += copy.weight;
        if self.copied > MAX_COPIED { Err(at(span.start, messages::alias_too_large())) } else { Ok(()) }
    }

    fn list(&mut self, depth: usize) -> Result<Node, YamlError> {
        let (mut node, mut items) = (Node::leaf(Value::Null, 0), Vec::new());
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                return Ok(Node { value: Value::Array(items), ..node });
            }
            if depth == 0 {
                self.document.item_lines.push(span.start.line());
            }
            items.push(node.adopt(self.node(event, span, depth + 1)?));
        }
    }

    fn mapping(&mut self, depth: usize) -> Result<Node, YamlError> {
        let (mut node, mut fields) = (Node::leaf(Value::Null, 0), Map::new());
        loop {
            let (event, key_span) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                return Ok(Node { value: Value::Object(fields), ..node });
            }
            let key = match node.adopt(self.node(event, key_span, depth + 1)?) {
                Value::String(key) => key,
                // Quoting a key inside a key would double its size at each level.
                Value::Array(_) | Value::Object(_) => format!("[key at {}]", key_span.start.index()),
                other => other.to_string(),
            };
            if fields.contains_key(&key) {
                return Err(at(key_span.start, messages::key_twice(key)));
            }
            let (event, span) = self.next()?;
            fields.insert(key, node.adopt(self.node(event, span, depth + 1)?));
        }
    }
}

fn fits(tag: Option<&Tag>, kind: &str) -> bool {
    tag.is_none_or(|tag| tag.is_yaml_core_schema_tag(kind))
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&Tag>) -> Result<Value, Message> {
    let is_plain = matches!(style, ScalarStyle::Plain { .. });
    let Some(tag) = tag else { return Ok(if is_plain { plain(text) } else { text.into() }) };
    match (&*tag.suffix_in_namespace(STANDARD_TAGS).unwrap_or_default(), plain(text)) {
        ("js", _) if text.is_empty() && is_plain => Err(messages::empty_js()),
        ("js", _) => Ok(json!({ JS_EXPR: text })),
        ("str", _) => Ok(text.into()),
        ("null", value @ Value::Null) | ("bool", value @ Value::Bool(_)) => Ok(value),
        ("int" | "float", value @ Value::Number(_)) => Ok(value),
        _ => Err(messages::unknown_tag(tag.suffix())),
    }
}

/// An unquoted scalar, by YAML 1.2's core schema. A number that JSON cannot hold exactly stays text.
fn plain(text: &str) -> Value {
    let whole = |digits: &str, radix| i64::from_str_radix(digits, radix).ok().map(Number::from);
    let number = match text {
        "" | "~" | "null" | "Null" | "NULL" => return Value::Null,
        "true" | "True" | "TRUE" => return true.into(),
        "false" | "False" | "FALSE" => return false.into(),
        _ if text.starts_with("0x") => whole(&text[2..], 16),
        _ if text.starts_with("0o") => whole(&text[2..], 8),
        _ if text.contains(['.', 'e', 'E']) => text.parse().ok().and_then(Number::from_f64),
        _ => whole(text, 10),
    };
    number.map_or_else(|| text.into(), Value::Number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        parse(text).unwrap_err().message.en
    }

    #[test]
    fn reads_the_core_types_with_a_bom_and_crlf() {
        let text = "\u{FEFF}a: [1, -2.5, 0x1F, ~, true, '1', no, 1.2.3, .inf]\r\nb: |\r\n  x\r\n  y\r\n7: !!str 8\r\n";
        let list = json!([1, -2.5, 31, null, true, "1", "no", "1.2.3", ".inf"]);
        assert_eq!(parse(text), Ok(json!({ "a": list, "b": "x\ny\n", "7": "8" })));
        assert_eq!(parse("# nothing\n"), Ok(Value::Null));
    }

    #[test]
    fn keeps_a_js_scalar_as_dsh_does() {
        assert_eq!(parse("- &a !!js process.cwd()\n- *a"), Ok(json!(vec![json!({ "__jsExpr": "process.cwd()" }); 2])));
    }

    #[test]
    fn lets_lines_in_brackets_stand_left_as_dsh_does() {
        let text = "- a:\r\n    b: [\r\n      1,\r\n    ]\r\n  c: {\r\n  d: 2\r\n}\r\n";
        assert_eq!(parse(text), Ok(json!([{ "a": { "b": [1] }, "c": { "d": 2 } }])));
        assert_eq!(parse("# 注释\n中: [\n1]"), Ok(json!({ "中": [1] })));
        assert!(parse("- a: [1\n- b: 2\n").is_err());
        for text in ["a: b\nc\n", "- a: [1]\n  b: c\n d\n", "[a]: b\nc\n"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn names_the_line_of_what_dsh_would_refuse() {
        assert_eq!(refusal("a: 1\na: 2"), "line 2: the key `a` is given twice");
        assert_eq!(refusal("- a\n---\n- b"), "line 2: a second document begins");
        assert!(refusal("a:\n  b: !what x").starts_with("line 2: the tag `what`"));
        assert!(refusal("a: 1\n\0b: 2").starts_with("line 2: a NUL"));
        assert!(refusal("a: 1\nb: c: d").starts_with("line 2: "));
    }

    #[test]
    fn refuses_deep_nesting_and_alias_bombs() {
        assert!(refusal(&"- ".repeat(100)).contains("deeper"));
        assert!(parse(&"[".repeat(100_000)).is_err());
        let levels =
            |item: fn(usize) -> String| (1..99).map(|n| format!("- &a{n} {}\n", item(n - 1))).collect::<String>();
        assert!(refusal(&format!("- &a0 x\n{}", levels(|n| format!("[*a{n}, *a{n}]")))).contains("too much"));
        assert!(refusal(&format!("- &a0 x\n{}", levels(|n| format!("[*a{n}]")))).contains("deeper"));
    }
}
