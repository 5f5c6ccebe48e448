//! Reads JSON values into our types, and says in a user's words what does not fit. Settings, state files and calls all come
//! through here, so each type's reader is in the module once.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_json::Value;

use super::message::Message;
use super::messages;

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Misfit> {
    T::deserialize(Node(value))
}

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.why)]
pub struct Misfit(Box<Located>);

#[derive(Debug)]
struct Located {
    why: Message,
    /// The names of the fields on the way to it, outermost first.
    path: Vec<String>,
}

impl Misfit {
    fn new(why: Message) -> Self {
        Self(Box::new(Located { why, path: Vec::new() }))
    }

    fn within(mut self, field: &str) -> Self {
        self.0.path.insert(0, field.into());
        self
    }

    pub fn why(self) -> Message {
        self.0.why
    }

    /// [`Self::why`], after the field's name.
    pub fn located(self) -> Message {
        let Located { why, path } = *self.0;
        if path.is_empty() { why } else { messages::at_field(path.join("."), why) }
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
        visitor.visit_seq(Items(require(self.0.as_array(), messages::list)?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_map(Fields::of(self.0)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    /// A variant is its name, or a mapping from its name to its content.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        let only_field = self.0.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
        visitor.visit_enum(match only_field {
            Some((name, content)) => Variant(name, Node(content)),
            None => Variant(self.0.as_str().unwrap_or_default(), Node(&Value::Null)),
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char str bytes byte_buf unit unit_struct tuple_struct identifier
    }
}

struct Items<'de>(std::slice::Iter<'de, Value>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Misfit> {
        self.0.next().map(|item| seed.deserialize(Node(item))).transpose()
    }
}

struct Fields<'de> {
    rest: serde_json::map::Iter<'de>,
    current: (&'de str, &'de Value),
}

impl<'de> Fields<'de> {
    fn of(value: &'de Value) -> Result<Self, Misfit> {
        Ok(Self { rest: require(value.as_object(), messages::mapping)?.iter(), current: ("", value) })
    }

    fn next_name(&mut self) -> Option<StrDeserializer<'de, Misfit>> {
        self.current = self.rest.next().map(|(name, value)| (name.as_str(), value))?;
        Some(StrDeserializer::new(self.current.0))
    }
}

impl<'de> de::MapAccess<'de> for Fields<'de> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Misfit> {
        self.next_name().map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Misfit> {
        seed.deserialize(Node(self.current.1)).map_err(|misfit| misfit.within(self.current.0))
    }
}

struct Variant<'de>(&'de str, Node<'de>);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Misfit;
    type Variant = Node<'de>;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Node<'de>), Misfit> {
        Ok((seed.deserialize(StrDeserializer::<Misfit>::new(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Node<'de> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<(), Misfit> {
        require(self.0.as_null(), messages::wrong_kind)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Misfit> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_map(visitor)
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
