//! General knowledge of words. Each table is sorted records of one size, searched where it lies, so none costs
//! anything at start-up. `scripts/terms.py` writes them; numbers are big-endian.
//!
//! How common a word is, is given on the Zipf scale: the base-10 logarithm of its count in a billion words.

/// How much of a stem the English table keeps.
pub const KEY_BYTES: usize = 7;

/// A stem padded with zeros, its Zipf value in tenths, and five related stems. Each of those is 3 bits of
/// closeness, 0 for none, and 13 bits of place in this table.
static ENGLISH: &[[u8; 18]] = include_bytes!("english.bin").as_chunks().0;
/// One or two characters in UTF-16, padded with zeros, and the Zipf value in tenths.
static CHINESE: &[[u8; 5]] = include_bytes!("chinese.bin").as_chunks().0;
/// A Traditional character and its Simplified form, in UTF-16.
static SIMPLIFIED: &[[u8; 4]] = include_bytes!("simplified.bin").as_chunks().0;

fn look_up<const N: usize>(table: &'static [[u8; N]], key: &[u8]) -> Option<&'static [u8]> {
    let at = table.binary_search_by(|record| record[..key.len()].cmp(key)).ok()?;
    Some(&table[at][key.len()..])
}

fn english(stem: &str) -> Option<&'static [u8]> {
    let mut key = [0; KEY_BYTES];
    key.iter_mut().zip(stem.bytes()).for_each(|(slot, byte)| *slot = byte);
    look_up(ENGLISH, &key)
}

/// `None` for a rare word.
pub fn english_zipf(stem: &str) -> Option<f32> {
    Some(f32::from(english(stem)?[0]) / 10.0)
}

/// Stems of like meaning, cut to [`KEY_BYTES`], each with its closeness from 1 to 7.
pub fn related(stem: &str) -> impl Iterator<Item = (&'static str, u16)> {
    let links = english(stem).map_or(&[][..], |record| record[1..].as_chunks().0);
    links.iter().map(|link| u16::from_be_bytes(*link)).filter(|link| *link != 0).filter_map(|link| {
        let key = str::from_utf8(&ENGLISH[usize::from(link & 0x1FFF)][..KEY_BYTES]).ok()?;
        Some((key.trim_end_matches('\0'), link >> 13))
    })
}

fn utf16(c: char) -> Option<[u8; 2]> {
    u16::try_from(c).ok().map(u16::to_be_bytes)
}

/// `None` for one or two characters that are a rare word, or no word.
pub fn chinese_zipf(word: &[char]) -> Option<f32> {
    let key = [utf16(word[0])?, utf16(word.get(1).copied().unwrap_or('\0'))?];
    Some(f32::from(look_up(CHINESE, key.as_flattened())?[0]) / 10.0)
}

pub fn simplified(c: char) -> char {
    let form = utf16(c).and_then(|key| look_up(SIMPLIFIED, &key));
    form.and_then(|form| char::from_u32(u16::from_be_bytes([form[0], form[1]]).into())).unwrap_or(c)
}
