//! From the bytes of a visit's replies to a page, and to what the visit needs to know for its next step.
//!
//! Nothing here has state, so the host runs it on another thread.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::body::{self, BodyKind};
use super::decode::{Media, decode};
use super::html::{self, Article, Model, Obstacle, Scope};
use super::page::{MAX_BYTES, Page};
use super::sites::{self, SiteReading, Want};
use super::{embedded, messages};
use crate::base::error::{Error, Result};
use crate::base::text::{clip, one_line};

/// How much of a shell's own text an error quotes.
const QUOTED_CHARS: usize = 200;

/// What is to be read. The bodies come beside it, one for each reply.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReadJob")]
pub struct Job {
    /// The page's own reply, then those that its site wanted.
    pub replies: Vec<Received>,
    pub is_pdf: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Received {
    /// Empty for a file.
    pub url: String,
    /// `None` if no usable reply came.
    pub status: Option<u16>,
    pub content_type: String,
}

#[derive(Debug, Serialize)]
pub struct Reading {
    /// The best that the replies give. It stays with the shim, and only the findings go to the visit.
    pub page: Page,
    pub findings: Findings,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReadFindings")]
pub struct Findings {
    pub verdict: Verdict,
    /// What the page's site would read too.
    pub wants: Vec<Want>,
    /// Whether the first body must be kept: to read all of its text, or more pages of a PDF.
    pub keeps_body: bool,
    pub is_blank: bool,
    /// How many bytes a copy of the page takes.
    pub size: usize,
    /// Tells one text from another.
    pub digest: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ReadVerdict")]
pub enum Verdict {
    Html,
    /// Text in any other form, a PDF's included.
    Text,
    /// The page was put together from its site's data, whatever became of its own reply.
    Site,
    Thin(Thin),
    Moved {
        to: String,
    },
    Unreadable {
        why: Unreadable,
    },
}

/// A page with no text, or so little that it may be a shell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ThinPage")]
pub struct Thin {
    pub lack: Lack,
    /// The address of its Markdown form.
    pub markdown: Option<String>,
    /// The reading's page is the body that was found in the page's own data.
    pub has_data: bool,
    /// The start of what little it shows.
    pub shown: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lack {
    /// Scripts draw it.
    Script,
    /// It has neither text nor scripts.
    Empty,
    /// It has scripts, and a little text that may be all there is.
    Sparse,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "cause", rename_all = "camelCase")]
pub enum Unreadable {
    Captcha,
    Login,
    /// With its content type.
    Binary(String),
    Password,
    Scan,
    Damaged(String),
}

impl Unreadable {
    pub fn error(self) -> Error {
        match self {
            Self::Captcha => Error::new(422, "CAPTCHA", messages::captcha()),
            Self::Login => Error::new(422, "LOGIN_WALL", messages::login_wall()),
            Self::Binary(content_type) => body::binary(&content_type),
            Self::Password => Error::new(422, "PDF_PASSWORD", messages::pdf_password()),
            Self::Scan => Error::new(422, "PDF_SCAN", messages::pdf_scan()),
            Self::Damaged(why) => Error::new(422, "PDF_DAMAGED", messages::pdf_damaged(clip(&one_line(&why), 200))),
        }
    }
}

impl Thin {
    /// What the page is refused with when nothing else gives its text.
    pub fn error(&self) -> Error {
        let (code, lack) = match self.lack {
            Lack::Empty => ("EMPTY_PAGE", messages::empty()),
            Lack::Script | Lack::Sparse => ("NEEDS_SCRIPT", messages::needs_script()),
        };
        Error::new(422, code, if self.shown.is_empty() { lack } else { messages::shows_only(lack, &self.shown) })
    }
}

impl Verdict {
    /// Whether the reading's page will do where no second try can be made, as for a file.
    pub fn check(self) -> Result<()> {
        match self {
            Self::Thin(thin) if !thin.has_data && thin.lack != Lack::Sparse => Err(thin.error()),
            Self::Unreadable { why } => Err(why.error()),
            _ => Ok(()),
        }
    }
}

/// Reads the first [`MAX_BYTES`] of a file or of one reply. `url` and `content_type` may be empty.
pub fn read(url: &str, content_type: &str, bytes: &[u8]) -> Result<Page> {
    read_scope(url, content_type, bytes, Scope::Main)
}

pub fn read_scope(url: &str, content_type: &str, bytes: &[u8], scope: Scope) -> Result<Page> {
    if BodyKind::of(content_type, bytes)? == BodyKind::Pdf {
        return Err(body::binary("application/pdf"));
    }
    let reply = Received { url: url.into(), status: Some(200), content_type: content_type.into() };
    let Reading { page, findings } = read_replies(&[(&reply, bytes)], scope);
    findings.verdict.check().map(|()| page)
}

/// `replies` are those of a [`Job`] that is no PDF's, each with its body.
pub fn read_replies(replies: &[(&Received, &[u8])], scope: Scope) -> Reading {
    let ((own, whole), others) = replies.split_first().expect("a job has the page's own reply");
    let bytes = &whole[..whole.len().min(MAX_BYTES)];
    let (url, media) = (Url::parse(&own.url).ok(), body::media(&own.content_type, bytes));
    let source = if media == Media::Binary { "".into() } else { decode(bytes, &own.content_type, media) };
    let is_success = own.status.is_some_and(|status| (200..300).contains(&status));

    let markup = if media == Media::Html && is_success { &*source } else { "" };
    let SiteReading { found, wants, notes } = sites::read(url.as_ref(), markup, others);
    let (mut page, verdict) = found.unwrap_or_else(|| {
        let (page, verdict) = match media {
            Media::Html => of_html(html::read(&source, url.as_ref(), Model::FITTED, scope), url.as_ref()),
            Media::Binary => {
                (Page::default(), Verdict::Unreadable { why: Unreadable::Binary(own.content_type.clone()) })
            }
            _ => (Page::of_text(&source, is_markdown(&own.content_type, url.as_ref())), Verdict::Text),
        };
        // An error status says enough without any text.
        let has_no_text = matches!(verdict, Verdict::Thin(_) | Verdict::Unreadable { why: Unreadable::Binary(_) });
        let truncated = page.truncated || whole.len() > MAX_BYTES;
        (Page { truncated, ..page }, if has_no_text && !is_success { Verdict::Text } else { verdict })
    });
    page.url.clone_from(&own.url);
    page.notes.extend(notes);

    let keeps_body = matches!(verdict, Verdict::Html | Verdict::Thin(Thin { has_data: false, .. }));
    let size = page.text.len() + if keeps_body { whole.len() } else { 0 };
    let mut hasher = DefaultHasher::new();
    page.text.hash(&mut hasher);
    let (is_blank, digest) = (page.text.trim().is_empty(), hasher.finish() as u32);
    Reading { page, findings: Findings { verdict, wants, keeps_body, is_blank, size, digest } }
}

/// `None` if neither the type nor the name of the file says.
pub(super) fn is_markdown(content_type: &str, url: Option<&Url>) -> Option<bool> {
    let name = url.and_then(|url| url.path().rsplit('/').next()).unwrap_or_default().to_ascii_lowercase();
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        _ if content_type.to_ascii_lowercase().contains("markdown") => Some(true),
        Some("md" | "mdx" | "markdown") => Some(true),
        // As in `llms.txt`.
        Some("txt") | None => None,
        Some(_) => Some(false),
    }
}

fn of_html(article: Article, url: Option<&Url>) -> (Page, Verdict) {
    // A move to another fragment is for the page's scripts.
    let leads_away =
        |to: &&Url| url.is_none_or(|url| to[..url::Position::AfterQuery] != url[..url::Position::AfterQuery]);
    let lack = match (article.moved_to.as_ref().filter(leads_away), article.obstacle) {
        (Some(to), _) => Err(Verdict::Moved { to: to.to_string() }),
        (_, Some(Obstacle::Captcha)) => Err(Verdict::Unreadable { why: Unreadable::Captcha }),
        (_, Some(Obstacle::Login)) => Err(Verdict::Unreadable { why: Unreadable::Login }),
        (_, Some(Obstacle::Script)) => Ok(Lack::Script),
        (_, Some(Obstacle::Empty)) => Ok(Lack::Empty),
        _ if article.is_sparse => Ok(Lack::Sparse),
        _ => Err(Verdict::Html),
    };
    match lack {
        Ok(lack) => thin(article, lack, url),
        Err(verdict) => (Page::of_article(article), verdict),
    }
}

fn thin(article: Article, lack: Lack, url: Option<&Url>) -> (Page, Verdict) {
    let data = embedded::body(&article, url).filter(|body| body.text.len() > article.text.len());
    let thin = Thin {
        lack,
        markdown: article.markdown.as_ref().map(Url::to_string),
        has_data: data.is_some(),
        shown: clip(&one_line(&article.text), QUOTED_CHARS),
    };
    let shell = Page::of_article(article);
    let page = match data {
        Some(body) => Page {
            title: if body.title.is_empty() { shell.title } else { body.title },
            published: shell.published,
            notes: vec![messages::from_data()],
            ..body
        },
        None => shell,
    };
    (page, Verdict::Thin(thin))
}
