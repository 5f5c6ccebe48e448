//! Reads JSON values into our types, and says in a user's words what does not fit. Settings, state files and calls all come
//! through here.
//!
//! `serde_json`'s own errors would not do: they are English text in Rust's terms, and quote the value, which may be a key.
//! It also takes a list for a struct. So this gives serde's value deserializers an error type of ours.

use serde::de::value::{MapAccessDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde_json::{Map, Value};

use super::message::Message;
use super::messages;

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Misfit> {
    T::deserialize(Node(value))
}

#[derive(Debug, thiserror::Error)]
#[error("{why}")]
pub struct Misfit {
    why: Box<Message>,
    /// The names of the fields on the way to it, outermost first.
    path: Vec<String>,
}

impl Misfit {
    fn new(why: Message) -> Self {
        Self { why: why.into(), path: Vec::new() }
    }

    fn within(mut self, field: &str) -> Self {
        self.path.insert(0, field.into());
        self
    }

    pub fn why(self) -> Message {
        *self.why
    }

    /// [`Self::why`], after the field's name.
    pub fn located(self) -> Message {
        if self.path.is_empty() { *self.why } else { messages::at_field(self.path.join("."), *self.why) }
    }
}

impl de::Error for Misfit {
    fn custom<T: std::fmt::Display>(why: T) -> Self {
        Self::new(Message::verbatim(why.to_string()))
    }

    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::new(messages::wrong_kind())
    }

    fn invalid_value(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::new(messages::not_allowed())
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self::new(messages::one_of(Message::list(expected)))
    }

    fn unknown_field(name: &str, _: &'static [&'static str]) -> Self {
        Self::new(messages::unknown_field(name))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(messages::missing_field(name))
    }
}

fn require<T>(found: Option<T>, otherwise: fn() -> Message) -> Result<T, Misfit> {
    found.ok_or_else(|| Misfit::new(otherwise()))
}

#[derive(Clone, Copy)]
struct Node<'de>(&'de Value);

impl<'de> IntoDeserializer<'de, Misfit> for Node<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Puts a field's name on what goes wrong in it. `serde_path_to_error` would too, but wraps every type's reader, which
/// makes the module several percent larger.
struct Fields<'de> {
    rest: serde_json::map::Iter<'de>,
    current: (&'de str, &'de Value),
}

fn entries(fields: &Map<String, Value>) -> Fields<'_> {
    Fields { rest: fields.iter(), current: ("", &Value::Null) }
}

impl<'de> de::MapAccess<'de> for Fields<'de> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Misfit> {
        let Some((name, value)) = self.rest.next() else { return Ok(None) };
        self.current = (name, value);
        seed.deserialize(StrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Misfit> {
        seed.deserialize(Node(self.current.1)).map_err(|misfit| misfit.within(self.current.0))
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
            visitor.visit_u64(require(self.0.as_u64(), messages::whole_number)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(number), _) => visitor.visit_u64(number),
                (_, Some(number)) => visitor.visit_i64(number),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_bool(require(self.0.as_bool(), messages::true_or_false)?)
    }

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_str(require(self.0.as_str(), messages::text)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_seq(SeqDeserializer::new(require(self.0.as_array(), messages::list)?.iter().map(Node)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_map(entries(require(self.0.as_object(), messages::mapping)?))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    /// A variant is its name, or a mapping from its name to its content.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        match self.0.as_object().filter(|fields| fields.len() == 1) {
            Some(fields) => visitor.visit_enum(MapAccessDeserializer::new(entries(fields))),
            None => visitor.visit_enum(StrDeserializer::new(self.0.as_str().unwrap_or_default())),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char str bytes byte_buf unit unit_struct tuple_struct identifier
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Shape {
        Dot,
        Line(f64),
        Box { side: i32 },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Drawing {
        shapes: Vec<Shape>,
        at: Option<(u8, String)>,
        extra: Value,
    }

    #[test]
    fn reads_what_serde_json_does() {
        let shapes = json!(["dot", { "line": 2 }, { "box": { "side": -3 } }]);
        let value = json!({ "shapes": shapes, "at": [1, "a"], "extra": { "b": [null, 0.5] }, "ignored": [1] });
        assert_eq!(read::<Drawing>(&value).unwrap(), serde_json::from_value::<Drawing>(value).unwrap());
    }

    #[test]
    fn names_the_field_that_does_not_fit() {
        let why = |value| read::<Drawing>(&value).unwrap_err().located().en;
        assert_eq!(why(json!({ "shapes": ["blob"] })), "`shapes`: it must be one of dot, line, box");
        assert_eq!(why(json!({ "shapes": [] })), "`extra` is missing");
    }
}
