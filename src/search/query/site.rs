//! The value of `site:` or `-site:`.

use std::fmt;

use url::{Host, Url};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Site {
    /// Lower case, in Punycode.
    pub host: String,
    /// Empty, or starting with `/` and not ending in one. A `*` in it stands for anything.
    pub path: String,
}

/// Whether `host` is `domain` or one of its subdomains.
pub fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
}

/// Whether sites of many owners are under `host`, as under `gov` and `co.uk`. The Public Suffix List would be exact,
/// but is larger than all the word tables.
pub fn is_public_suffix(host: &str) -> bool {
    let is_sector = |label| ["ac", "co", "com", "edu", "gov", "net", "org"].contains(&label);
    host.split_once('.').is_none_or(|(first, country)| country.len() == 2 && is_sector(first))
}

impl Site {
    /// `None` unless `value` plainly names a site: `site:deploy` is a Maven goal, and `site:3.14` a number.
    pub fn parse(value: &str) -> Option<Self> {
        let value = value.split_once("://").map_or(value, |(_, rest)| rest);
        let bare = value.trim_start_matches(['*', '.']).trim_end_matches(['*', ';']);
        let url = Url::parse(&format!("https://{bare}")).ok().filter(|url| url.username().is_empty())?;
        let host = url.host_str()?.trim_end_matches('.');
        let is_label =
            |label: &str| !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
        let is_top_level = || {
            value.starts_with(['*', '.'])
                || host.len() == 2
                || ["com", "org", "net", "edu", "gov", "mil", "int"].contains(&host)
        };
        let plain = match url.host()? {
            Host::Domain(_) => host.split('.').all(is_label) && (host.contains('.') || is_top_level()),
            Host::Ipv4(_) | Host::Ipv6(_) => bare.starts_with(host),
        };
        plain.then(|| Self { host: host.into(), path: url.path().trim_end_matches('/').into() })
    }

    /// An entry of the blocked sites. People paste a home page's address, and mean the site with or without `www.`.
    pub fn to_block(entry: &str) -> Option<Self> {
        let entry = entry.trim();
        let Self { host, path } = Self::parse(entry.trim_start_matches('-').strip_prefix("site:").unwrap_or(entry))?;
        let host = host.strip_prefix("www.").filter(|site| !is_public_suffix(site)).unwrap_or(&host);
        Some(Self { host: host.into(), path })
    }

    /// Hosts match by whole labels and paths by whole segments, in any letter case.
    pub fn holds(&self, url: &Url) -> bool {
        let [pattern, path] = [&self.path, url.path()].map(|path| format!("{}/", path.to_ascii_lowercase()));
        let mut pieces = pattern.split('*');
        let on_path = path
            .strip_prefix(pieces.next().unwrap_or_default())
            .and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)));
        is_within(url.host_str().unwrap_or_default().trim_end_matches('.'), &self.host) && on_path.is_some()
    }

    pub fn has_wildcard(&self) -> bool {
        self.path.contains('*')
    }

    /// The site up to its first segment with a `*`, which is as much as engines understand.
    pub fn prefix(&self) -> String {
        let segments = self.path.split('/').take_while(|segment| !segment.contains('*'));
        format!("{}{}", self.host, segments.collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.host, self.path)
    }
}
