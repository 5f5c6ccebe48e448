//! The `search.safe` setting.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// How much adult content the engines that have such a filter are to leave out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SafeSearch")]
pub enum Safe {
    Off,
    #[default]
    Moderate,
    Strict,
}

impl Safe {
    /// Picks among an engine's own words for off, moderate and strict.
    pub fn pick<T: Copy>(self, words: [T; 3]) -> T {
        words[self as usize]
    }
}

/// The name reads like a switch, so `true` and `false` are taken too.
impl<'de> Deserialize<'de> for Safe {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Value::deserialize(input)? {
            value if value == "off" || value == false => Ok(Self::Off),
            value if value == "moderate" => Ok(Self::Moderate),
            value if value == "strict" || value == true => Ok(Self::Strict),
            value => Err(D::Error::unknown_variant(&value.to_string(), &["off", "moderate", "strict"])),
        }
    }
}
