//! The market to ask in: the user's choice, or the one that the query's script belongs to.

use encoding_rs::{BIG5, EUC_JP, Encoding, GBK};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use crate::base::text::is_han;

/// A language and a country, such as `zh-CN`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Market(&'static str);

/// The markets that Bing, DuckDuckGo or Brave has.
const MARKETS: &str = "ar-SA bg-BG ca-ES cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-ID en-IE en-IN \
    en-MY en-NZ en-PH en-PK en-SG en-US en-ZA es-AR es-CL es-CO es-ES es-MX es-PE es-US et-EE fi-FI fr-BE fr-CA fr-CH \
    fr-FR he-IL hi-IN hr-HR hu-HU id-ID is-IS it-IT ja-JP ko-KR lt-LT lv-LV nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT ro-RO \
    ru-RU sk-SK sl-SI sv-SE th-TH tr-TR uk-UA vi-VN zh-CN zh-HK zh-TW";

/// The `search.region` setting: `auto`, or a market.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Region(pub Option<Market>);

/// Each place's everyday Han characters, as the codes that its national character set gives them.
/// Where several have all of a query's, the first is taken.
const HAN: [(Market, &Encoding, [u16; 2]); 3] = [
    (Market("zh-CN"), GBK, [0xB0A1, 0xF7FE]),
    (Market("zh-TW"), BIG5, [0xA440, 0xC67E]),
    (Market("ja-JP"), EUC_JP, [0xB0A1, 0xCFD3]),
];
/// Enough to tell, and looking a character up is a search through its set.
const HAN_SAMPLE: usize = 32;

impl Market {
    pub const ENGLISH: Self = Self("en-US");

    pub fn all() -> impl Iterator<Item = Self> {
        MARKETS.split(' ').map(Self)
    }

    /// In any letter case, with `-` or `_`.
    pub fn parse(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        Self::all().find(|market| market.0.eq_ignore_ascii_case(&tag))
    }

    /// `None` for plain Latin letters, which many languages share.
    fn of_script(text: &str) -> Option<Self> {
        let by_letter = text.chars().find_map(|c| match c {
            '\u{3041}'..='\u{30FA}' | '\u{FF66}'..='\u{FF9D}' | '々' => Some("ja-JP"),
            '\u{AC00}'..='\u{D7A3}' => Some("ko-KR"),
            '\u{0410}'..='\u{044F}' => Some("ru-RU"),
            '\u{0621}'..='\u{064A}' => Some("ar-SA"),
            '\u{0E01}'..='\u{0E3A}' => Some("th-TH"),
            '\u{0905}'..='\u{0939}' => Some("hi-IN"),
            '\u{05D0}'..='\u{05EA}' => Some("he-IL"),
            '\u{1EA0}'..='\u{1EF9}' => Some("vi-VN"),
            _ => None,
        });
        by_letter.map(Self).or_else(|| Self::of_han(text))
    }

    /// The place whose character set lacks the fewest of the Han characters in `text`.
    fn of_han(text: &str) -> Option<Self> {
        let han: Vec<String> = text.chars().filter(|c| is_han(*c)).take(HAN_SAMPLE).map(String::from).collect();
        let lacks = |encoding: &'static Encoding, [first, last]: [u16; 2], c: &str| match *encoding.encode(c).0 {
            // GBK keeps what it adds to the Simplified set below 0xA1.
            [_, ..0xA1] if encoding == GBK => true,
            [high, low] => !(first..=last).contains(&u16::from_be_bytes([high, low])),
            _ => true,
        };
        let places = HAN.into_iter().filter(|_| !han.is_empty());
        Some(places.min_by_key(|(_, encoding, codes)| han.iter().filter(|c| lacks(encoding, *codes, c)).count())?.0)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub fn language(self) -> &'static str {
        &self.0[..2]
    }

    pub fn country(self) -> &'static str {
        &self.0[3..]
    }

    /// `zh-hans`, `zh-hant` or the bare language.
    pub fn written_language(self) -> &'static str {
        match self.0 {
            "zh-CN" => "zh-hans",
            "zh-TW" | "zh-HK" => "zh-hant",
            _ => self.language(),
        }
    }

    pub fn accept_language(self) -> String {
        let english = if self.language() == "en" { "" } else { ",en;q=0.8" };
        format!("{},{};q=0.9{english}", self.0, self.language())
    }

    fn is_east_asian(self) -> bool {
        matches!(self.language(), "zh" | "ja" | "ko")
    }
}

impl Region {
    /// Chinese, Japanese or Korean words keep their own market under a choice from elsewhere: Bing answers them
    /// with junk there.
    pub(super) fn market_for(self, text: &str) -> Option<Market> {
        match (self.0, Market::of_script(text)) {
            (Some(chosen), Some(own)) if own.is_east_asian() && !chosen.is_east_asian() => Some(own),
            (chosen, own) => chosen.or(own),
        }
    }
}

impl Serialize for Region {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.0.map_or("auto", Market::tag))
    }
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(input)?;
        match Market::parse(&tag) {
            None if !tag.eq_ignore_ascii_case("auto") => {
                Err(D::Error::invalid_value(Unexpected::Str(&tag), &"auto, or a market such as de-DE"))
            }
            market => Ok(Self(market)),
        }
    }
}
