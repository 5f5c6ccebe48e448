//! The last filter on an outgoing query. It knows secrets by their form or their value, never by how random they
//! look, so commit hashes, GUIDs and long identifiers pass.

use std::borrow::Cow;
use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::ops::Range;

/// Tokens that go on with one run of letters and digits.
const UNBROKEN: &str = "ghp_ gho_ ghs_ ghu_ ghr_ hf_ npm_ gsk_ r8_ ntn_ dop_v1_ lin_api_ rubygems_ shpat_ whsec_ \
    sk_live_ sk_test_ rk_live_ rk_test_ pplx- xai- fc- AKIA ASIA AKID AKLT LTAI AGE-SECRET-KEY-";
/// Tokens that may hold `-`, `_` or `.`. `eyJ` opens a JWT, and the last four a private key without its armour.
const SEGMENTED: &str = "sk- sk_ github_pat_ glpat- glrt- gldt- xoxa- xoxb- xoxe- xoxp- xoxs- xapp- AIza ya29. \
    GOCSPX- tvly- jina_ nvapi- pypi- dckr_pat_ hvs. SG. bce-v3/ hooks.slack.com/services/ eyJ \
    MIIC MIIE MIIJ b3BlbnNzaC1rZXk";
/// How the name of a variable, or of an address's parameter, ends when its value is a secret.
const NAME_ENDINGS: [&str; 7] = ["key", "token", "secret", "password", "pwd", "sig", "signature"];

/// The least that follows a token's prefix.
const MIN_TOKEN_BYTES: usize = 16;
/// A shorter key is a placeholder, such as `ollama`, and a word that people search for.
const MIN_KEY_BYTES: usize = 8;

/// `query` without tokens, private keys, logins in addresses and `own_keys`. It is borrowed if it held none.
pub fn scrub<'a>(query: &'a str, own_keys: &[&str]) -> Cow<'a, str> {
    let keys = own_keys.iter().map(|key| key.trim()).filter(|key| key.len() >= MIN_KEY_BYTES);
    let mut secrets: Vec<Range<usize>> = keys
        .flat_map(|key| query.match_indices(key).map(|(at, key)| at..at + key.len()))
        .chain(private_key(query))
        .collect();
    let mut previous = "";
    for (start, word) in words(query) {
        let bearer = previous.to_ascii_lowercase().ends_with("bearer").then(|| bearer_token(word)).flatten();
        let found = tokens(word).chain(bearer).chain(login(word)).chain(parameters(word));
        secrets.extend(found.map(|range| start + range.start..start + range.end));
        previous = word;
    }
    if secrets.is_empty() {
        return query.into();
    }
    secrets.sort_by_key(|range| range.start);
    let (mut kept, mut from) = (String::new(), 0);
    for range in secrets {
        kept.push_str(&query[from..range.start.max(from)]);
        from = from.max(range.end);
    }
    kept.push_str(&query[from..]);
    kept.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// The values of the variables that hold a key. A plain word, as in `POSTGRES_PASSWORD=postgres`, is left out.
pub fn in_environment(env: &HashMap<String, String>) -> impl Iterator<Item = &str> {
    env.iter()
        .filter(|(name, value)| names_a_secret(name) && value.contains(|c: char| c.is_ascii_digit()))
        .map(|(_, value)| value.as_str())
}

fn names_a_secret(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    NAME_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The pieces of `text` whose characters all `belong`, each with its offset.
fn runs(text: &str, belong: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(move |c| !belong(c)).filter(|piece| !piece.is_empty());
    pieces.map(move |piece| (piece.as_ptr().addr() - text.as_ptr().addr(), piece))
}

/// Runs of printable ASCII, since Chinese puts no space around a key.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    runs(text, |c| c.is_ascii_graphic())
}

/// The start of `text` for as long as it can be a token.
fn token_text(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.~+/=".contains(c)).next().unwrap_or_default()
}

fn tokens(word: &str) -> impl Iterator<Item = Range<usize>> {
    runs(word, |c| c.is_ascii_alphanumeric()).filter_map(move |(at, _)| {
        let at = if word[..at].ends_with('%') { word.len().min(at + 2) } else { at };
        let after =
            |prefixes: &'static str| prefixes.split(' ').filter_map(move |start| word[at..].strip_prefix(start));
        let is_token = after(UNBROKEN)
            .any(|rest| rest.bytes().take_while(u8::is_ascii_alphanumeric).count() >= MIN_TOKEN_BYTES)
            || after(SEGMENTED).any(|rest| is_made_up(token_text(rest)));
        is_token.then(|| at..at + token_text(&word[at..]).len())
    })
}

/// Tells the rest of a token from the rest of a name such as `sk-learn-pipeline-examples`.
fn is_made_up(text: &str) -> bool {
    let is_word = |piece: &str| {
        let is_number = piece.len() <= 8 && piece.bytes().all(|b| b.is_ascii_digit());
        let is_plain = piece.len() < MIN_TOKEN_BYTES && piece.bytes().skip(1).all(|b| b.is_ascii_lowercase());
        piece.len() < 3 || is_number || is_plain
    };
    let before_path = text.split('/').next().unwrap_or_default();
    let jumbled = before_path.split(|c: char| !c.is_ascii_alphanumeric()).filter(|piece| !is_word(piece));
    text.len() >= MIN_TOKEN_BYTES && jumbled.map(str::len).sum::<usize>() >= MIN_TOKEN_BYTES / 2
}

fn bearer_token(word: &str) -> Option<Range<usize>> {
    let token = token_text(word);
    (is_made_up(token) && token.matches(|c: char| c.is_ascii_digit()).count() > 1).then_some(0..token.len())
}

/// From the first PEM header of a private key to the end of what follows it. A header alone is something to look up.
fn private_key(query: &str) -> Option<Range<usize>> {
    let (start, _) = query
        .match_indices("BEGIN ")
        .find(|&(at, _)| query[at..].split('-').next().is_some_and(|label| label.contains("PRIVATE KEY")))?;
    let text = &query[start..];
    let lines = runs(text, |c| c.is_ascii_alphanumeric() || "+/=".contains(c));
    let (at, last) = lines.filter(|(_, line)| line.len() >= MIN_TOKEN_BYTES || line.ends_with('=')).last()?;
    let body_end = at + last.len();
    let end = text[body_end..].find("PRIVATE KEY").map_or(body_end, |footer| body_end + footer + "PRIVATE KEY".len());
    let rest = text[end..].trim_start_matches(" BLOCK").trim_start_matches('-');
    Some(query[..start].trim_end_matches('-').len()..query.len() - rest.len())
}

/// The `user:password@` of an address.
fn login(word: &str) -> Option<Range<usize>> {
    let start = word.find("://").map_or(0, |at| at + "://".len());
    let address = &word[start..];
    let authority = address.split('/').next()?;
    let end = match authority.rfind('@') {
        Some(end) => end,
        // A password may hold a slash; what is left before that slash is then no host with a port.
        None if authority.contains(':') && !is_host(authority) => address.rfind('@')?,
        None => return None,
    };
    // Without `://`, `npm:react@19`, `git@github.com` and `mailto:a@b.org` are no logins.
    let has_password = address[..end].split_once(':').is_some_and(|(user, _)| !user.ends_with("mailto"));
    let is_login = start > 0 || (has_password && is_host(&address[end + 1..]));
    is_login.then_some(start..start + end + 1)
}

fn is_host(text: &str) -> bool {
    let authority = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-.:(".contains(c)).next().unwrap_or_default();
    let is_name = |name: &str| {
        let has_domain = name.rsplit_once('.').is_some_and(|(_, top)| top.bytes().all(|b| b.is_ascii_alphabetic()));
        has_domain || name == "localhost" || name.parse::<Ipv4Addr>().is_ok()
    };
    authority.starts_with("tcp(")
        || authority.rsplit_once(':').map_or_else(|| is_name(authority), |(_, port)| port.parse::<u16>().is_ok())
}

/// The values of `?token=…` and the like in an address.
fn parameters(word: &str) -> impl Iterator<Item = Range<usize>> {
    let pairs = runs(word, |c| !"?&#;\"'".contains(c)).skip(1).filter(move |_| word.contains("://"));
    pairs.filter_map(|(at, pair)| {
        let (name, value) = pair.split_once('=')?;
        (names_a_secret(name) && !value.is_empty()).then_some(at + name.len() + 1..at + pair.len())
    })
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn takes_out_the_secret_and_keeps_the_rest() {
        let lines = "Zm9vYmFyMDEyMzQ1Njc4OWFiY2RlZg/+x\nQUJDREVGR0hJSktMTU5PUFFSU1RVVg\nb2s=";
        for (query, left) in [
            ("401 sk-test-abcdef0123456789 deepseek", "401 deepseek"),
            ("用sk-0123456789abcdef0123456789abcdef调用失败", "用调用失败"),
            ("curl -H 'Authorization: Bearer 9f8e7d6c5b4a39281706f5e4' 403", "curl -H 'Authorization: Bearer ' 403"),
            ("jwt eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln expired", "jwt expired"),
            ("x?h=Bearer%20ghp_0123456789abcdefghij", "x?h=Bearer%20"),
            ("postgres://me:p@ss:w0rd@db/app refused", "postgres://db/app refused"),
            ("redis://:a/b#c@cache:6379 timeout", "redis://cache:6379 timeout"),
            ("https://tok3n@github.com/a/b.git 403", "https://github.com/a/b.git 403"),
            ("dsn root:hunter2@tcp(db:3306)/app", "dsn tcp(db:3306)/app"),
            ("proxy bob:hunter2@10.0.0.7 407", "proxy 10.0.0.7 407"),
            (
                "https://a.example/x?page=2&access_token=abc&sig=d%2F 403",
                "https://a.example/x?page=2&access_token=&sig= 403",
            ),
            (&format!("ssh -----BEGIN RSA PRIVATE KEY-----\n{lines}\n-----END RSA PRIVATE KEY----- bad"), "ssh bad"),
            (&format!("gpg -----BEGIN PGP PRIVATE KEY BLOCK----- {lines} cut off"), "gpg cut off"),
            ("exa 401 with 3f2a9c1e-0000-4000-8000-123456789abc today", "exa 401 with today"),
        ] {
            assert_eq!(scrub(query, &["3f2a9c1e-0000-4000-8000-123456789abc"]), left);
        }
    }

    #[test]
    fn passes_what_people_search_for() {
        for query in [
            "primary key user_id duplicate error",
            "revert 9fceb02d0ae598e95dc970b74767f19372d61af8 DCOM 10016 {D63B10C5-BB46-4990-A94F-E40B9D520160}",
            "Wav2Vec2ForSequenceClassification ERR_OSSL_EVP_UNSUPPORTED x86_64-unknown-linux-gnu 0x80070005",
            "sk-learn-pipeline-examples sk_buff_head_init_class hf_hub_download npm_package_optionalDependencies",
            "task-0123456789abcdef0123 github.com/a/sk-tools/blob/9fceb02d0ae598e95dc970b74767f19372d61af8",
            "git@github.com:a/b.git mailto:a@b.org npm:react@19.1.0 jsr:@std/path node:22@sha256:9fceb02d0ae598e9",
            "https://unpkg.com/react@19 http://localhost:5173/@vite/client https://a.example/?q=key&page=2",
            "\"-----BEGIN RSA PRIVATE KEY-----\" vs \"-----BEGIN PRIVATE KEY-----\"",
            "Bearer JwtAuthenticationHandler  ollama 忘记密码怎么办",
        ] {
            assert!(matches!(scrub(query, &["ollama", ""]), Cow::Borrowed(_)), "{}", scrub(query, &[]));
        }
    }

    #[test]
    fn finds_the_keys_of_the_environment() {
        let env = [("DEEPSEEK_API_KEY", "k3y"), ("POSTGRES_PASSWORD", "postgres"), ("NODE_VERSION", "22.19.0")];
        let env = env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        assert_eq!(in_environment(&env).collect::<Vec<_>>(), ["k3y"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_part_of_a_token_survives(
            token in "(ghp_|hf_|LTAI)[A-Za-z0-9]{20,36}|AKIA[A-Z2-7]{16}|(sk-|glpat-|AIza|tvly-dev-)([A-Za-z0-9]{4,30}[_-]?){5}",
            frame in prop::sample::select(vec!["tokio K fails", "用K调用失败", "{\"a\":\"K\"}", "A=K", "https://a.example/v1/K"]),
        ) {
            prop_assert_eq!(scrub(&frame.replace('K', &token), &[]).replace(' ', ""), frame.replace(['K', ' '], ""));
        }

        #[test]
        fn any_text_only_gets_shorter(query in "(\\PC|[ \n%@:/?=&-]|://|sk-|key|BEGIN PRIVATE KEY|[a-f0-9]{16}){0,60}") {
            prop_assert!(scrub(&query, &["密码密码"]).len() <= query.len());
        }
    }
}
