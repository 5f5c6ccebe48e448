//! Which redirects are followed, for every request that Sextant makes.

use serde::Deserialize;
use ts_rs::TS;
use url::Url;

use super::Head;
use crate::base::message::{Message, messages};

pub const MAX_REDIRECTS: usize = 5;

messages! { "redirect";
    nowhere() => "it redirects to no valid address", "重定向地址无效";
    not_web() => "it redirects to an address that is not http or https", "重定向到了非 http 或 https 的网址";
    login() => "it redirects to an address with a user name or password", "重定向到了带有用户名或密码的网址";
    downgrade() => "it redirects from https to http", "从 https 重定向到了 http";
    too_many(limit) => "it redirects more than {limit} times", "重定向超过 {limit} 次";
}

/// Whether an `https` address may lead to an `http` one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Downgrade {
    Allowed,
    Refused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadRedirect {
    Nowhere,
    NotWeb,
    Login,
    Downgrade,
    TooMany,
}

/// A reply to a request that the shim sent by itself.
#[derive(Deserialize, TS)]
#[ts(rename = "RedirectHop")]
pub struct Hop {
    url: String,
    head: Head,
    /// How many redirects led to `url`.
    followed: usize,
}

impl BadRedirect {
    pub fn message(self) -> Message {
        match self {
            Self::Nowhere => nowhere(),
            Self::NotWeb => not_web(),
            Self::Login => login(),
            Self::Downgrade => downgrade(),
            Self::TooMany => too_many(MAX_REDIRECTS),
        }
    }
}

impl Hop {
    pub fn next(&self, downgrade: Downgrade) -> Result<Option<String>, BadRedirect> {
        let from = Url::parse(&self.url).map_err(|_| BadRedirect::Nowhere)?;
        Ok(next(&from, &self.head, self.followed, downgrade)?.map(String::from))
    }
}

/// Where the reply from `from` leads, if it is a redirect. `followed` counts the redirects before it.
pub fn next(from: &Url, head: &Head, followed: usize, downgrade: Downgrade) -> Result<Option<Url>, BadRedirect> {
    let location = head.first("location").filter(|_| matches!(head.status, 301..=303 | 307 | 308));
    location.map(|location| to(from, &as_utf8(location), followed, downgrade)).transpose()
}

/// The same rules for a redirect that is not in a header, such as a page's `<meta http-equiv="refresh">`.
pub fn to(from: &Url, location: &str, followed: usize, downgrade: Downgrade) -> Result<Url, BadRedirect> {
    let to = from.join(location).map_err(|_| BadRedirect::Nowhere)?;
    match (from.scheme(), to.scheme()) {
        (_, scheme) if !matches!(scheme, "http" | "https") => Err(BadRedirect::NotWeb),
        ("https", "http") if downgrade == Downgrade::Refused => Err(BadRedirect::Downgrade),
        _ if !to.username().is_empty() || to.password().is_some() => Err(BadRedirect::Login),
        _ if followed >= MAX_REDIRECTS => Err(BadRedirect::TooMany),
        _ => Ok(to),
    }
}

/// `fetch` gives each byte of a header as one character, and sites write addresses in UTF-8.
fn as_utf8(header: &str) -> String {
    let bytes: Option<Vec<u8>> = header.chars().map(|c| u8::try_from(c).ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_else(|| header.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follow(status: u16, location: &str, followed: usize) -> Result<Option<String>, BadRedirect> {
        let head = Head { status, headers: vec![("location".into(), location.into())] };
        Hop { url: "https://site.example/a/b".into(), head, followed }.next(Downgrade::Refused)
    }

    #[test]
    fn follows_five_redirects_to_web_addresses() {
        assert_eq!(follow(302, "../c", 4), Ok(Some("https://site.example/c".into())));
        assert_eq!(follow(301, "/\u{e6}\u{bd}\u{ae}", 0), Ok(Some("https://site.example/%E6%BD%AE".into())));
        assert_eq!(follow(201, "/made", 0), Ok(None));
        assert_eq!(follow(302, "../c", 5), Err(BadRedirect::TooMany));
        assert_eq!(follow(302, "file:///notes.txt", 0), Err(BadRedirect::NotWeb));
        assert_eq!(follow(302, "http://site.example/", 0), Err(BadRedirect::Downgrade));
        assert_eq!(follow(302, "https://ann:pw@site.example/", 0), Err(BadRedirect::Login));
        assert_eq!(follow(302, "https://", 0), Err(BadRedirect::Nowhere));
    }
}
