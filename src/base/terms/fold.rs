//! One spelling for text that is to be compared.

use icu_normalizer::properties::{CanonicalDecompositionBorrowed, Decomposed};

use super::tables;
use crate::base::text::is_han;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    /// With the digits.
    Latin,
    /// Written without spaces, or with endings run on: Chinese, Japanese, Korean and Thai.
    Unspaced,
    Other,
}

impl Script {
    pub const ALL: [Self; 3] = [Self::Latin, Self::Unspaced, Self::Other];

    /// `None` for what is neither a letter nor a digit.
    pub fn of(c: char) -> Option<Self> {
        match c {
            '\0'..='\u{24F}' | '\u{1E00}'..='\u{1EFF}' => c.is_alphanumeric().then_some(Self::Latin),
            '\u{3041}'..='\u{30FA}' | '\u{30FC}' | '\u{AC00}'..='\u{D7A3}' | '\u{0E01}'..='\u{0E4E}' => {
                Some(Self::Unspaced)
            }
            c if is_han(c) => Some(Self::Unspaced),
            c => c.is_alphanumeric().then_some(Self::Other),
        }
    }
}

/// Whether `c` is part of a word that spaces set apart.
pub fn is_spaced(c: char) -> bool {
    matches!(Script::of(c), Some(Script::Latin | Script::Other))
}

/// Without accents, full-width letters or Traditional characters. Letter case is left.
pub fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|mut c| match c {
        '\0'..='\x7F' => Some(c),
        '\u{300}'..='\u{36F}' | '\u{AD}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(c as u32 - 0xFEE0),
        'đ' | 'Đ' => Some('d'),
        '’' => Some('\''),
        '\u{C0}'..='\u{4FF}' | '\u{1E00}'..='\u{1EFF}' => {
            while let Decomposed::Expansion(base, _) = CanonicalDecompositionBorrowed::new().decompose(c) {
                c = base;
            }
            Some(c)
        }
        c => Some(tables::simplified(c)),
    })
}

/// [`plain`], in lower case.
pub fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { plain(text).collect::<String>().to_lowercase() }
}
