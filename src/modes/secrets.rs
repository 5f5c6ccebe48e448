//! Takes out of a line whatever looks like a key, token or password. Losing a harmless word costs a
//! little relevance and sending a key cannot be undone, so doubt removes.

/// How well-known keys begin. Long keys are caught by their randomness; these catch the short and the patterned.
const PREFIXES: &str = "sk- sk_ pk_ rk_ ghp_ gho_ ghs_ ghu_ github_pat_ glpat- xox AKIA ASIA AKID LTAI AIza ya29. eyJ \
    tvly- pplx- hf_ npm_ pypi- whsec_";
/// How the names of secrets end. A password may be any word, where a key has digits or symbols.
const PASSWORD_NAMES: &str = "password passwd passphrase passcode pwd _pass 密码 密碼 口令";
const KEY_NAMES: &str = "key token secret credential credentials authorization auth bearer basic cookie 密钥 秘钥 令牌";
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '「', '」'];

/// What the words so far say about the next one.
#[derive(Clone, Copy, PartialEq)]
enum Expect {
    Anything,
    /// After a secret's name.
    Named {
        password: bool,
    },
    Value,
    /// Inside a quoted value.
    ClosingQuote,
}

/// `line` has single spaces between its words.
pub(super) fn scrub(line: &str) -> String {
    let mut kept = String::with_capacity(line.len());
    let mut expect = Expect::Anything;
    for word in words(line) {
        let (keep, next) = if word == " " { (word, expect) } else { judge(word, expect) };
        kept.push_str(keep);
        if keep.len() < word.len() {
            kept.push(' ');
        }
        expect = next;
    }
    kept
}

/// Runs of printable ASCII, runs of other text, and spaces: Chinese puts no space around a key.
fn words(mut line: &str) -> impl Iterator<Item = &str> {
    let class = |c: char| (c == ' ', c.is_ascii());
    std::iter::from_fn(move || {
        let first = class(line.chars().next()?);
        let (word, rest) = line.split_at(line.find(|c| class(c) != first).unwrap_or(line.len()));
        line = rest;
        Some(word)
    })
}

/// The part of `word` that may be sent, and what to expect after it.
fn judge(word: &str, expect: Expect) -> (&str, Expect) {
    match expect {
        Expect::ClosingQuote => ("", if word.contains(QUOTES) { Expect::Anything } else { expect }),
        Expect::Named { .. } | Expect::Value if word.trim_matches([':', '=', '>', '：']).is_empty() => {
            ("", Expect::Value)
        }
        Expect::Named { password } if ["is", "was", "to", "是", "为"].contains(&word.trim_end_matches([':', '：'])) => {
            (word, if password || word.ends_with([':', '：']) { Expect::Value } else { expect })
        }
        Expect::Named { .. } if word.starts_with(QUOTES) || looks_made_up(word) => ("", after_value(word)),
        Expect::Value if word.is_ascii() || word.starts_with(QUOTES) => ("", after_value(word)),
        _ => judge_alone(word),
    }
}

fn looks_made_up(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ',', '?', '!', ')']);
    word.len() >= 6 && word.is_ascii() && word.contains(|c: char| !c.is_ascii_alphabetic() && !"-/".contains(c))
}

fn after_value(value: &str) -> Expect {
    match value.to_ascii_lowercase().as_str() {
        "bearer" | "basic" | "token" => Expect::Value,
        _ if value.starts_with(QUOTES) && value.matches(QUOTES).count() == 1 => Expect::ClosingQuote,
        _ => Expect::Anything,
    }
}

fn judge_alone(word: &str) -> (&str, Expect) {
    if !word.is_ascii() {
        let stem = word.trim_end_matches(['是', '为', '：', '“', '「']);
        let expect = match named(stem) {
            Some(_) if word.ends_with(QUOTES) => Expect::ClosingQuote,
            Some(_) if stem.len() < word.len() => Expect::Value,
            expect => expect.unwrap_or(Expect::Anything),
        };
        return (word, expect);
    }
    // A link's query and fragment are where signatures and session ids travel.
    let word = if word.contains("://") { word.split(['?', '#']).next().unwrap_or(word) } else { word };
    let assignment = word
        .match_indices([':', '='])
        .find(|&(at, _)| !word[at..].starts_with("::") && named(word[..at].trim_end_matches(QUOTES)).is_some());
    let (word, expect) = match assignment.map(|(at, _)| (&word[..at], &word[at + 1..])) {
        Some((name, "")) => (name, Expect::Value),
        Some((name, value)) => (name, after_value(value)),
        None => (word, named(word.trim_end_matches(QUOTES)).unwrap_or(Expect::Anything)),
    };
    let has_login = word.rsplit_once('@').is_some_and(|(login, _)| login.contains(':'));
    let has_key = word.split(|c: char| !c.is_ascii_alphanumeric() && !"-_+/.".contains(c)).any(is_key);
    (if has_login || has_key { "" } else { word }, expect)
}

fn named(word: &str) -> Option<Expect> {
    let ends_with = |name: &str| {
        let start = word.len().checked_sub(name.len());
        start.is_some_and(|start| word.as_bytes()[start..].eq_ignore_ascii_case(name.as_bytes()))
    };
    let password = PASSWORD_NAMES.split(' ').any(ends_with);
    (password || KEY_NAMES.split(' ').any(ends_with)).then_some(Expect::Named { password })
}

fn is_key(token: &str) -> bool {
    let has_prefix = |part: &str| part.len() >= 12 && PREFIXES.split(' ').any(|prefix| part.starts_with(prefix));
    let is_hex = token.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let size = token.bytes().filter(u8::is_ascii_alphanumeric).count();
    token.split('/').any(has_prefix)
        || (size >= 16 && is_hex && token.len() - size <= 4)
        || (size >= 20 && is_jumbled(token, size))
        || token.split(|c: char| !c.is_ascii_alphanumeric()).any(is_random_run)
}

fn vowels(text: &str) -> usize {
    text.bytes().filter(|b| b"aeiouyAEIOUY".contains(b)).count()
}

/// Names change between letter cases and digits once a word, and have more vowels than such changes.
/// Random text changes every other character.
fn is_jumbled(text: &str, size: usize) -> bool {
    let is_change = |three: &&[u8]| match **three {
        [a, b, _] if !a.is_ascii_alphanumeric() || !b.is_ascii_alphanumeric() => false,
        [b'a'..=b'z', b'A'..=b'Z', _] | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z'] => true,
        _ => three[0].is_ascii_digit() != three[1].is_ascii_digit(),
    };
    let changes = text.as_bytes().windows(3).filter(is_change).count();
    changes * 4 >= size || (changes > 3 && changes * 4 >= vowels(text) * 3)
}

/// For an unbroken run of letters and digits.
fn is_random_run(run: &str) -> bool {
    let count = |test: fn(&u8) -> bool| run.bytes().filter(test).count();
    let capitals = count(u8::is_ascii_uppercase);
    let one_case = capitals == 0 || count(u8::is_ascii_lowercase) == 0;
    let unpronounceable = vowels(run) * 5 < run.len();
    match run.len() {
        ..16 => false,
        16..24 => is_jumbled(run, run.len()) || unpronounceable || (one_case && count(u8::is_ascii_digit) > 0),
        24..48 => {
            is_jumbled(run, run.len())
                || unpronounceable
                || one_case
                || count(u8::is_ascii_digit) > 2
                || capitals * 3 > run.len()
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn removes_secrets_and_keeps_the_words_around_them() {
        for (line, secret) in [
            ("401 with sk-test-abcdef on deepseek", "abcdef"),
            ("401 with 123e4567-e89b-12d3-a456-426614174000 on deepseek", "e89b"),
            ("401 with API_KEY=swordfish on deepseek", "swordfish"),
            ("401 with {\"apiKey\": \"sword fish\"} on deepseek", "fish"),
            ("401 with token = swordfish on deepseek", "swordfish"),
            ("401 and my password is swordfish on deepseek", "swordfish"),
            ("401 and my key is hunter22 on deepseek", "hunter22"),
            ("401 with --password hunter2 on deepseek", "hunter2"),
            ("401 with Authorization: Bearer swordfish on deepseek", "swordfish"),
            ("401 with postgres://me:swordfish@db/app on deepseek", "swordfish"),
            ("401 with https://a.example/x?sig=swordfish on deepseek", "swordfish"),
            ("401，我的密码是swordfish，deepseek", "swordfish"),
            ("401，密钥： swordfish，deepseek", "swordfish"),
            ("401，密码“sword fish” deepseek", "fish"),
            ("401，token是abc12345，deepseek", "abc12345"),
        ] {
            let kept = scrub(line);
            assert!(!kept.contains(secret) && kept.starts_with("401") && kept.ends_with("deepseek"), "{line} → {kept}");
        }
    }

    #[test]
    fn keeps_the_long_names_that_people_search_for() {
        for line in [
            "getDerivedStateFromProps Wav2Vec2ForSequenceClassification XMLHttpRequestUpload toBeInTheDocument",
            "ERR_OSSL_EVP_UNSUPPORTED x86_64-unknown-linux-gnu CVE-2024-3094 Qwen2.5-Coder-32B-Instruct 0x80070005",
            "internationalization Donaudampfschifffahrt sk-learn https://docs.rs/serde_json/latest/serde_json/",
            "how do I rotate an API key in AWS and which token is used for the password reset flow",
            "syn::token::Comma react@19.1.0 忘记密码怎么办",
        ] {
            assert_eq!(scrub(line), line);
        }
    }
}
