//! Secrets that show by the name before them: in a header, a parameter, a field, an assignment or a command's option.

use std::ops::Range;

use super::Purpose;
use super::words::{
    MIN_TOKEN_BYTES, is_location, is_made_up, is_plain_word, leading, names_a_password, names_a_secret, opening, runs,
    unreadable_bytes,
};
use crate::base::text::is_listed;

const MAX_NAME_BYTES: usize = 80;
const MIN_PASSWORD_BYTES: usize = 6;
const QUOTES: [char; 5] = ['"', '\'', '`', '“', '‘'];
/// The longer of two that begin alike comes first. `>` closes an XML tag, and `,` is that of `setHeader("name", "value")`.
const SIGNS: [&str; 11] = ["=>", ":=", "=", ":", "：", ">", ",", "is ", "是", "为", "為"];
/// What stands between `Authorization:` and the secret.
const SCHEMES: &str = "basic bearer token digest negotiate ntlm apikey api-key key bot oauth ssws";
/// Options that take `user:password`.
const LOGIN_OPTIONS: &str = "-u --user --proxy-user --auth";
/// Commands whose `-p` or `-a` takes a password.
const PASSWORD_COMMANDS: &str = "login sshpass redis-cli mongo mongosh";
const CHINESE_PASSWORDS: [&str; 3] = ["密码", "密碼", "口令"];
const CHINESE_KEYS: [&str; 4] = ["密钥", "秘钥", "金鑰", "令牌"];

/// How a value is joined to its name. The closer the tie, the less the value itself must look like a secret.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tie {
    /// A space, as in prose.
    Loose,
    /// A colon, as in a header and in prose.
    Labelled,
    /// An equals sign, quotes, or the name is a command's option.
    Assigned,
    /// It is a parameter of an address.
    Parameter,
}

struct Name<'a> {
    text: &'a str,
    range: Range<usize>,
    is_password: bool,
}

pub fn find(text: &str, purpose: Purpose) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for name in names(text) {
        if found.last().is_none_or(|last| last.end <= name.range.start) {
            found.extend(value(text, &name, purpose));
        }
    }
    found.extend(option_logins(text));
    found
}

/// In the order of the text.
fn names(text: &str) -> Vec<Name<'_>> {
    let name = |(at, text): (usize, _), is_password| Name { text, range: at..at + str::len(text), is_password };
    let latin = runs(text, |c| c.is_ascii_alphanumeric() || "-_".contains(c))
        .filter(|(_, word)| word.len() <= MAX_NAME_BYTES && (names_a_secret(word) || *word == "Basic"))
        .map(|found| name(found, names_a_password(found.1)));
    let chinese = CHINESE_PASSWORDS.iter().chain(&CHINESE_KEYS).flat_map(|word| text.match_indices(word));
    let mut names: Vec<_> =
        latin.chain(chinese.map(|found| name(found, CHINESE_PASSWORDS.contains(&found.1)))).collect();
    names.sort_by_key(|name| name.range.start);
    names
}

fn spaces_trimmed(text: &str) -> &str {
    text.trim_start_matches([' ', '\t'])
}

fn value(text: &str, name: &Name, purpose: Purpose) -> Option<Range<usize>> {
    let after_name = spaces_trimmed(text[name.range.end..].trim_start_matches(['"', '\'', '`', '”', '’', ']']));
    let sign = SIGNS.into_iter().find(|sign| after_name.starts_with(sign)).unwrap_or_default();
    let after_sign = spaces_trimmed(after_name[sign.len()..].trim_start_matches('：'));
    let unquoted = after_sign.strip_prefix(QUOTES).unwrap_or(after_sign);
    let is_quoted = unquoted.len() < after_sign.len();
    let scheme = leading(opening(unquoted), |c| c != ' ');
    let rest = if is_listed(SCHEMES, scheme) { spaces_trimmed(&unquoted[scheme.len()..]) } else { unquoted };
    let tie = match sign {
        "=" if text[..name.range.start].ends_with(['?', '&', '#']) => Tie::Parameter,
        "=" | ":=" | "=>" => Tie::Assigned,
        ":" if is_quoted => Tie::Assigned,
        "" if name.range.end + rest.len() == text.len() && name.text.is_ascii() => return None,
        "" if name.text.starts_with("--") => Tie::Assigned,
        "" if name.text.eq_ignore_ascii_case("bearer") => Tie::Labelled,
        "" | "," => Tie::Loose,
        _ => Tie::Labelled,
    };
    let ends = match tie {
        Tie::Parameter => "\"'`<>&#;",
        _ if is_quoted => "\"'`",
        // A password may hold nearly anything.
        _ if name.is_password => "\"'`<;",
        _ => "\"'`<>&;,)]}\\",
    };
    let belongs = |c: char| c.is_ascii_graphic() && !ends.contains(c);
    if !is_secret(leading(opening(rest), belongs), name, tie, purpose) {
        return None;
    }
    let is_in_quotes = |c: char| (c.is_ascii_graphic() || c == ' ') && !QUOTES.contains(&c);
    let phrase = Some(leading(opening(rest), is_in_quotes))
        .filter(|phrase| is_quoted && name.is_password && rest[phrase.len()..].starts_with(QUOTES));
    let value = phrase.unwrap_or_else(|| with_more_cookies(rest, leading(rest, belongs).len(), name));
    let start = text.len() - rest.len();
    Some(start..start + value.len())
}

/// The first `length` bytes of `text` and, in a `Cookie` header, each `; name=value` after them.
fn with_more_cookies<'a>(text: &'a str, mut length: usize, name: &Name) -> &'a str {
    while let Some(rest) = text[length..].strip_prefix(';').filter(|_| name.text.eq_ignore_ascii_case("cookie")) {
        let rest = spaces_trimmed(rest);
        let pair = leading(rest, |c| c.is_ascii_graphic() && c != ';' && !QUOTES.contains(&c));
        if !pair.contains('=') {
            break;
        }
        length = text.len() - rest.len() + pair.len();
    }
    &text[..length]
}

fn is_secret(value: &str, name: &Name, tie: Tie, purpose: Purpose) -> bool {
    if value.is_empty() || is_placeholder(value) || is_location(value) {
        return false;
    }
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    match (tie, purpose) {
        // `?key=value` is how people write of parameters.
        (Tie::Parameter, _) if name.text != "key" => true,
        (Tie::Loose, _) => {
            let word = leading(value, |c| !"/%".contains(c));
            unreadable_bytes(word) >= MIN_TOKEN_BYTES.max(word.len() / 2) && !is_hash(word)
        }
        _ if is_made_up(value) && (has_digit || unreadable_bytes(value) >= value.len() / 2) => true,
        (_, Purpose::Log) => value.len() >= 4 && (has_digit || tie >= Tie::Assigned || value.len() >= MIN_TOKEN_BYTES),
        (_, Purpose::Query) => {
            let has_symbol = value.trim_end_matches(['!', '?']).contains(|c| "!@#$%^&*+".contains(c));
            let is_phrase = tie >= Tie::Assigned && value.matches('-').count() > 1;
            name.is_password && value.len() >= MIN_PASSWORD_BYTES && (has_digit || has_symbol || is_phrase)
        }
    }
}

/// Stands where the secret would: `$TOKEN`, `{{key}}`, `YOUR_API_KEY`, `getpass()`, `***`.
fn is_placeholder(value: &str) -> bool {
    let is_code =
        value.starts_with(['$', '{', '%', '[', '(', '<']) || value.contains(['(', '[']) || names_a_secret(value);
    let is_blanked = value.chars().all(|c| "*xX.-".contains(c));
    is_blanked || (is_code && !is_made_up(value) && !value.contains(|c: char| c.is_ascii_digit()))
}

/// As long as a commit's hash, a key's fingerprint or a contract's address: all public, and often after "key" or "token".
fn is_hash(value: &str) -> bool {
    let value = value.trim_start_matches("0x");
    [16, 40].contains(&value.len()) && value.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The password of `curl -u user:password`, `docker login -p password` and `mysql -ppassword`.
fn option_logins(text: &str) -> Vec<Range<usize>> {
    let words: Vec<_> = runs(text, |c| c.is_ascii_graphic() && !QUOTES.contains(&c)).collect();
    let runs_any = |commands| words.iter().any(|(_, word)| is_listed(commands, word));
    let (is_mysql, takes_password) = (runs_any("mysql mysqldump mysqladmin mariadb"), runs_any(PASSWORD_COMMANDS));
    let password = |pair: &[(usize, &str)]| {
        let ((_, option), (at, word)) = (pair[0], pair[1]);
        let login = if is_listed(LOGIN_OPTIONS, option) { Some(word) } else { word.strip_prefix("--user=") };
        let secret = match login.and_then(|login| login.split_once(':')) {
            Some((key, "")) if is_made_up(key) => &word[word.len() - key.len() - 1..],
            // `docker run -u 1000:1000` names a user and a group.
            Some((user, password)) if user != password && !user.bytes().all(|byte| byte.is_ascii_digit()) => password,
            _ if takes_password && matches!(option, "-p" | "-a") && !word.starts_with('-') && !word.contains(':') => {
                word
            }
            _ => word.strip_prefix("-p").filter(|_| is_mysql)?,
        };
        let is_real = secret.len() >= MIN_PASSWORD_BYTES && !is_placeholder(secret) && !is_plain_word(secret);
        is_real.then_some(at + word.len() - secret.len()..at + word.len())
    };
    words.windows(2).filter_map(password).collect()
}
