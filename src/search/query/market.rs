//! The market to ask for, from the script that the query is written in. A Chinese query in an
//! English market is a known way to get junk from Bing.

use crate::base::text::is_han;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Market {
    pub language: &'static str,
    pub country: &'static str,
}

/// Frequent characters that only Traditional Chinese uses.
const TRADITIONAL: &str = "們這個來說為與國學對會發經過還開關點體機電腦網軟資訊灣臺麼樣裡從當實現應選擇書寫讀買賣價錢氣號線區醫藥廳館薦較數據統設計圖畫聞習練語華東車門問題時間";

impl Market {
    pub const ENGLISH: Self = Self::new("en", "US");
    pub const TAIWAN: Self = Self::new("zh", "TW");

    const fn new(language: &'static str, country: &'static str) -> Self {
        Self { language, country }
    }

    pub fn of(text: &str) -> Self {
        let by_script = text.chars().find_map(|c| match c {
            '\u{3041}'..='\u{30FA}' => Some(Self::new("ja", "JP")),
            '\u{AC00}'..='\u{D7A3}' => Some(Self::new("ko", "KR")),
            '\u{0410}'..='\u{044F}' => Some(Self::new("ru", "RU")),
            '\u{0621}'..='\u{064A}' => Some(Self::new("ar", "SA")),
            '\u{0E01}'..='\u{0E3A}' => Some(Self::new("th", "TH")),
            '\u{0905}'..='\u{0939}' => Some(Self::new("hi", "IN")),
            '\u{05D0}'..='\u{05EA}' => Some(Self::new("he", "IL")),
            '\u{1EA0}'..='\u{1EF9}' => Some(Self::new("vi", "VN")),
            _ => None,
        });
        match by_script {
            Some(market) => market,
            None if !text.chars().any(is_han) => Self::ENGLISH,
            None if text.chars().any(|c| is_han(c) && TRADITIONAL.contains(c)) => Self::TAIWAN,
            None => Self::new("zh", "CN"),
        }
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> String {
        format!("{}-{}", self.language, self.country)
    }

    /// `zh-hans`, `zh-hant` or the bare language.
    pub fn written_language(self) -> &'static str {
        match (self.language, self.country) {
            ("zh", "TW") => "zh-hant",
            ("zh", _) => "zh-hans",
            (language, _) => language,
        }
    }

    pub fn accept_language(self) -> String {
        let english = if self == Self::ENGLISH { "" } else { ",en;q=0.8" };
        format!("{},{};q=0.9{english}", self.tag(), self.language)
    }
}
