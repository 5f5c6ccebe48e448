//! Secrets that show in their own form: vendors' tokens, private keys, and logins in addresses.

use std::net::Ipv4Addr;
use std::ops::Range;

use super::Purpose;
use super::words::{MIN_TOKEN_BYTES, is_made_up, is_plain_word, leading, opening, runs};
use crate::base::text::is_listed;

/// Tokens that go on with one run of letters and digits.
const UNBROKEN: &str = "ghp_ gho_ ghs_ ghu_ ghr_ hf_ npm_ gsk_ r8_ ntn_ dop_v1_ lin_api_ rubygems_ shpat_ whsec_ \
    sk_live_ sk_test_ rk_live_ rk_test_ pplx- xai- fc- AKIA ASIA AKID AKLT LTAI AGE-SECRET-KEY-";
/// Tokens that may hold `-`, `_` or `.`. `eyJ` opens a JWT.
const SEGMENTED: &str = "sk- sk_ github_pat_ glpat- glrt- gldt- xoxa- xoxb- xoxe- xoxp- xoxs- xapp- AIza ya29. \
    GOCSPX- tvly- jina_ nvapi- pypi- dckr_pat_ hvs. SG. eyJ";
/// Tokens that may hold `/` too. The last four open a private key without its armour.
const SLASHED: &str = "bce-v3/ hooks.slack.com/services/ discord.com/api/webhooks/ bot/v2/hook/ \
    MIIC MIIE MIIJ b3BlbnNzaC1rZXk";
/// What stands before the colon where `word:name@host` is a mail address and no login.
const MAIL_LABELS: &str = "mailto from to cc bcc sender list deliveredto email mail author committer sip xmpp acct";

pub fn find(text: &str, purpose: Purpose) -> Vec<Range<usize>> {
    // Only ASCII, since Chinese puts no space around an address.
    let words = runs(text, |c| c.is_ascii_graphic() && !"\"'`<>".contains(c));
    let logins = words.filter_map(|(at, word)| login(word, purpose).map(|range| at + range.start..at + range.end));
    logins.chain(tokens(text)).chain(private_key(text)).collect()
}

/// The start of `text` for as long as it can be a token.
fn token_text(text: &str) -> &str {
    leading(text, |c| c.is_ascii_alphanumeric() || "-_.~+/=".contains(c))
}

fn opens_with_token(text: &str) -> bool {
    let after = |prefixes: &'static str| prefixes.split(' ').filter_map(|prefix| text.strip_prefix(prefix));
    // What follows a slash is more of a path, as in `sk-tools/blob/9fceb02d…`.
    let is_segmented = |rest| is_made_up(leading(token_text(rest), |c| c != '/'));
    after(UNBROKEN).any(|rest| leading(rest, |c| c.is_ascii_alphanumeric()).len() >= MIN_TOKEN_BYTES)
        || after(SEGMENTED).any(is_segmented)
        || after(SLASHED).any(|rest| is_made_up(token_text(rest)))
}

fn tokens(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in runs(text, |c| c.is_ascii_alphanumeric()) {
        if found.last().is_none_or(|last| last.end <= at) && opens_with_token(opening(&text[at..])) {
            found.push(at..at + token_text(&text[at..]).len());
        }
    }
    found
}

/// From the first PEM header of a private key to the end of the last. A header alone is something to look up.
fn private_key(text: &str) -> Option<Range<usize>> {
    const LABEL: &str = "PRIVATE KEY";
    let is_header = |&(at, _): &(usize, &str)| leading(opening(&text[at..]), |c| c != '-').contains(LABEL);
    let (start, _) = text.match_indices("BEGIN ").find(is_header)?;
    let last_footer = text[start..].rfind("-END ").and_then(|at| Some(at + text[start + at..].find(LABEL)?));
    let key = last_footer.map_or(&text[start..], |at| &text[start..start + at + LABEL.len()]);
    let lines = runs(key, |c| c.is_ascii_alphanumeric() || "+/=".contains(c));
    let (at, last) = lines.filter(|(_, line)| line.len() >= MIN_TOKEN_BYTES || line.ends_with('=')).last()?;
    let end = start + if last_footer.is_some() { key.len() } else { at + last.len() };
    let rest = text[end..].trim_start_matches(" BLOCK").trim_start_matches('-');
    Some(text[..start].trim_end_matches('-').len()..text.len() - rest.len())
}

/// The `user:password@` of an address. A log keeps the user's name.
pub fn login(word: &str, purpose: Purpose) -> Option<Range<usize>> {
    let start = word.find("://").map_or(0, |at| at + "://".len());
    let address = &word[start..];
    let authority = leading(address, |c| c != '/');
    let end = match authority.rfind('@') {
        Some(end) => end,
        // A password may hold a slash. What is before that slash is then no host, and the `@` opens no path segment.
        None if authority.contains(':') && !is_host(authority) => {
            address.rfind('@').filter(|&at| !address[..at].ends_with('/'))?
        }
        None => return None,
    };
    let (user, password) = address[..end].split_once(':').unwrap_or((&address[..end], ""));
    let is_login = match password {
        // A token may stand for the user, while `ssh://git@github.com` hides nothing.
        "" => start > 0 && !user.is_empty() && !is_plain_word(user),
        _ => start > 0 || is_bare_login(user, password, &address[end + 1..]),
    };
    is_login.then_some(match purpose {
        Purpose::Query => start..start + end + 1,
        Purpose::Log if password.is_empty() => start..start + end,
        Purpose::Log => start + user.len() + 1..start + end,
    })
}

/// Without `://`, `npm:react@19` and `from:noreply@github.com` have the form of a login too.
fn is_bare_login(user: &str, password: &str, host: &str) -> bool {
    let label = user.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let is_mailbox = password.split(['.', '-', '_', '+']).all(is_plain_word) && is_domain(host_text(host));
    is_host(host) && !is_mailbox && !is_listed(MAIL_LABELS, label)
}

fn host_text(text: &str) -> &str {
    leading(text, |c| c.is_ascii_alphanumeric() || "-.:([]".contains(c)).trim_end_matches(['.', ':'])
}

fn is_domain(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, top)| top.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

fn is_host(text: &str) -> bool {
    let host = host_text(text);
    let is_name = || is_domain(host) || host == "localhost" || host.parse::<Ipv4Addr>().is_ok();
    host.starts_with("tcp(")
        || host.starts_with('[')
        || host.rsplit_once(':').map_or_else(is_name, |(_, port)| port.parse::<u16>().is_ok())
}
