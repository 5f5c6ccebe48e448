//! The value of `site:` or `-site:`.

use std::fmt;

use url::Url;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Site {
    /// Lower case, in Punycode.
    pub host: String,
    /// Empty, or starting with `/` and not ending in one.
    pub path: String,
}

/// Whether `host` is `domain` or one of its subdomains.
pub fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
}

impl Site {
    /// The part of `text` that is an operator's value, without the prose that may follow it unspaced.
    pub(super) fn value_in(text: &str) -> &str {
        let word = text.split([' ', ')', '）', '，', '。', '、', '；', '？']).next().unwrap_or_default();
        let ascii = &word[..word.find(|c: char| !c.is_ascii()).unwrap_or(word.len())];
        let ends_a_domain = ascii.contains('.')
            && ascii.ends_with(|c: char| c.is_ascii_alphabetic())
            && !word[ascii.len()..].contains('.')
            && !ascii.replace("//", "").contains('/');
        if ends_a_domain { ascii } else { word }
    }

    pub(super) fn parse(value: &str) -> Option<Self> {
        let bare = value.split_once("://").map_or(value, |(_, rest)| rest);
        let bare = bare.trim_start_matches(['*', '.']).trim_end_matches(['*', ';']);
        // `url` is built without its Unicode tables, which weigh 150 KB, so a label such as `中国` is encoded here.
        let encode = |label: &str| match label.is_ascii() {
            true => Some(label.into()),
            false => Some(format!("xn--{}", idna::punycode::encode_str(&label.to_lowercase())?)),
        };
        let (host, path) = bare.split_at(bare.find('/').unwrap_or(bare.len()));
        let host = host.split('.').map(encode).collect::<Option<Vec<String>>>()?.join(".");
        let url = Url::parse(&format!("https://{host}{path}")).ok()?;
        let host = url.host_str()?.trim_end_matches('.');
        let valid =
            |label: &str| !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
        host.split('.').all(valid).then(|| Self { host: host.into(), path: url.path().trim_end_matches('/').into() })
    }

    /// Hosts match by whole labels and paths by whole segments, in any letter case.
    pub fn holds(&self, url: &Url) -> bool {
        let host = url.host_str().unwrap_or_default().trim_end_matches('.');
        let on_path = url.path().split_at_checked(self.path.len()).is_some_and(|(head, rest)| {
            head.eq_ignore_ascii_case(&self.path) && (rest.is_empty() || rest.starts_with('/'))
        });
        is_within(host, &self.host) && on_path
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.host, self.path)
    }
}
