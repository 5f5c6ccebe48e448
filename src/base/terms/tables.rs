//! General knowledge of words. Each table is sorted records, searched where it lies, so none costs
//! anything at start-up. `scripts/terms.py` writes them; numbers are big-endian.
//!
//! How common a word is, is given on the Zipf scale: the base-10 logarithm of its count in a billion words.

use std::cmp::Ordering;
use std::ops::Range;

use memchr::{memchr, memmem, memrchr};

/// How much of a stem the English table keeps.
pub const KEY_BYTES: usize = 7;

/// A stem padded with zeros, its Zipf value in tenths, and five related stems. Each of those is 3 bits of
/// closeness, 0 for none, and 13 bits of place in this table.
static ENGLISH: &[[u8; 18]] = include_bytes!("english.bin").as_chunks().0;
/// One or two characters in UTF-16, padded with zeros, and the Zipf value in tenths.
static CHINESE: &[[u8; 5]] = include_bytes!("chinese.bin").as_chunks().0;
/// A Traditional character and its Simplified form, in UTF-16.
static SIMPLIFIED: &[[u8; 4]] = include_bytes!("simplified.bin").as_chunks().0;
/// A line for each Chinese word, such as `线程 38 9thread`: its Zipf value in tenths, then English stems, each after a
/// digit that says how surely it stands for the word.
static TRANSLATIONS: &str = include_str!("translations.txt");

/// A line of the table of translations.
#[derive(Clone, Copy)]
pub struct Translation {
    pub word: &'static str,
    pub zipf: f32,
    stems: &'static str,
}

impl Translation {
    /// The line that has the byte `at`, and its place in the table.
    fn around(at: usize) -> (Self, Range<usize>) {
        let (before, after) = TRANSLATIONS.as_bytes().split_at(at);
        let line = memrchr(b'\n', before).map_or(0, |end| end + 1)..at + memchr(b'\n', after).unwrap_or(0);
        let (word, rest) = TRANSLATIONS[line.clone()].split_once(' ').unwrap_or_default();
        let (tenths, stems) = rest.split_once(' ').unwrap_or_default();
        (Self { word, zipf: tenths.parse::<u8>().map_or(0.0, f32::from) / 10.0, stems }, line)
    }

    pub fn of(word: &str) -> Option<Self> {
        let mut unsearched = 0..TRANSLATIONS.len();
        while !unsearched.is_empty() {
            let (translation, line) = Self::around(unsearched.start.midpoint(unsearched.end));
            match translation.word.cmp(word) {
                Ordering::Less => unsearched.start = line.end + 1,
                Ordering::Greater => unsearched.end = line.start,
                Ordering::Equal => return Some(translation),
            }
        }
        None
    }

    /// The Chinese words that can mean `stem`, each with how surely. This reads the whole table.
    pub fn all_meaning(stem: &str) -> impl Iterator<Item = (Self, f32)> {
        let is_stems_start = |at: &usize| TRANSLATIONS.as_bytes()[at.saturating_sub(1)].is_ascii_digit();
        memmem::find_iter(TRANSLATIONS.as_bytes(), stem).filter(is_stems_start).filter_map(move |at| {
            let (translation, _) = Self::around(at);
            translation.stems().find(|(own, _)| *own == stem).map(|(_, sureness)| (translation, sureness))
        })
    }

    /// The surest first, each with how surely, up to 1.
    pub fn stems(self) -> impl Iterator<Item = (&'static str, f32)> {
        self.stems.split(' ').map(|stem| (&stem[1..], f32::from(stem.as_bytes()[0] - b'0' + 1) / 10.0))
    }
}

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
