//! Tells names that people write from values that a machine made up, and the names of secrets from other names.

use crate::base::text::is_listed;

/// The least that a made-up token measures.
pub const MIN_TOKEN_BYTES: usize = 16;

/// These may end a longer word, as in `apikey` and `PGPASSWORD`.
const PASSWORD_ENDINGS: &str = "password passwd passphrase pwd";
const SECRET_ENDINGS: &str = "key token secret credential cookie auth authorization signature sessionid sessid";
/// These count only as words of their own.
const PASSWORD_WORDS: &str = "pass pw requirepass";
const SECRET_WORDS: &str = "sig pat jwt bearer ak sk";
/// A name that ends so is about a secret, or about something else, and does not hold one.
const SETTING_WORDS: &str = "url uri endpoint host port region model path file dir sock name user username type mode \
    method provider algorithm format length size count limit timeout ttl enabled version";

/// The pieces of `text` whose characters all `belong`, each with its offset.
pub fn runs(text: &str, belong: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(move |c| !belong(c)).filter(|piece| !piece.is_empty());
    pieces.map(move |piece| (piece.as_ptr().addr() - text.as_ptr().addr(), piece))
}

/// The start of `text` for as long as its characters `belong`.
pub fn leading(text: &str, belong: impl Fn(char) -> bool) -> &str {
    text.split(|c| !belong(c)).next().unwrap_or_default()
}

/// Enough of `text` to judge it by. Looking no further keeps the work linear.
pub fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(256)]
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    runs(text, |c| c.is_ascii_alphanumeric()).map(|(_, piece)| piece)
}

/// `sha256WithRSAEncryption` is `sha`, `256`, `With`, `RSA` and `Encryption`.
fn segments(piece: &str) -> Vec<&str> {
    let bytes = piece.as_bytes();
    let starts_one = |&at: &usize| {
        let (before, here) = (bytes[at - 1], bytes[at]);
        let opens_a_word = before.is_ascii_lowercase() || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        before.is_ascii_digit() != here.is_ascii_digit() || (here.is_ascii_uppercase() && opens_a_word)
    };
    let ends = (1..bytes.len()).filter(starts_one).chain([bytes.len()]);
    ends.scan(0, |start, end| Some(&piece[std::mem::replace(start, end)..end])).collect()
}

fn name_words(name: &str) -> Vec<String> {
    pieces(name).flat_map(segments).map(str::to_ascii_lowercase).collect()
}

fn has_word(name: &str, endings: &str, words: &str) -> bool {
    let counts = |word: &str| is_listed(words, word) || endings.split(' ').any(|ending| word.ends_with(ending));
    let name_words = name_words(name);
    let is_other = |word: &String| is_listed("oldpwd public pubkey recv max min num", word);
    name_words.iter().any(|word| counts(word) || word.strip_suffix('s').is_some_and(counts))
        && !name_words.iter().any(is_other)
        && !names_a_setting(name)
}

/// Whether a variable, header, field or parameter with this name is likely to hold a secret.
pub fn names_a_secret(name: &str) -> bool {
    names_a_password(name) || has_word(name, SECRET_ENDINGS, SECRET_WORDS)
}

/// A password is chosen by a person, so it may be short and read like a word.
pub fn names_a_password(name: &str) -> bool {
    has_word(name, PASSWORD_ENDINGS, PASSWORD_WORDS)
}

pub fn names_a_setting(name: &str) -> bool {
    name_words(name).last().is_some_and(|word| is_listed(SETTING_WORDS, word))
}

/// Whether a run of letters and digits reads as words, abbreviations and a number or two.
fn is_readable(piece: &str) -> bool {
    let is_number = |segment: &str| segment.starts_with(|c: char| c.is_ascii_digit());
    let is_pronounceable = |word: &str| word.split(|c| "aeiouyAEIOUY".contains(c)).all(|cluster| cluster.len() <= 4);
    let is_plain = |segment: &&str| match is_number(segment) {
        true => segment.len() <= 8,
        false => is_listed("https", segment) || (segment.len() <= 20 && is_pronounceable(segment)),
    };
    let segments = segments(piece);
    let numbers = segments.iter().filter(|segment| is_number(segment)).count();
    piece.len() <= 5 || (numbers <= 2 && piece.len() >= 3 * segments.len() && segments.iter().all(is_plain))
}

/// How much of the opening of `text` does not read as words.
pub fn unreadable_bytes(text: &str) -> usize {
    pieces(opening(text)).filter(|piece| !is_readable(piece)).map(str::len).sum()
}

/// Tells a token from a name such as `learn-pipeline-examples` or `X509_EXTENSION_pop_free`.
pub fn is_made_up(text: &str) -> bool {
    text.len() >= MIN_TOKEN_BYTES && unreadable_bytes(text) >= MIN_TOKEN_BYTES / 2
}

/// A path or an address with nothing made up in it, such as that of a file of credentials.
pub fn is_location(text: &str) -> bool {
    let is_path =
        text.starts_with(['/', '~', '.', '\\']) || text.get(1..3).is_some_and(|rest| is_listed(":\\ :/", rest));
    (is_path || text.contains("://")) && !is_made_up(text)
}

/// As in `POSTGRES_PASSWORD=postgres`.
pub fn is_plain_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic()) && segments(text).len() == 1 && is_readable(text)
}
