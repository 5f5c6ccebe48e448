//! From HTML to its title, date and main text.
//!
//! The page is parsed (`dom`) and cut into blocks (`outline`). A model judges each block and rules keep the result
//! whole (`select`). That is written out (`render`), with what the page states beside it (`facts`). Judging blocks,
//! where other readers pick one container, is what keeps every post of a thread and every item of a listing.

mod dom;
mod facts;
mod outline;
mod render;
mod select;

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use self::dom::cloak::{self, Shown};
use self::dom::head::Head;
use self::dom::parse::Document;
pub use self::dom::parse::{declared_encoding, parse};
pub use self::facts::obstacle::Obstacle;
use self::facts::{links, obstacle, package, published, title};
use self::outline::Outline;
use self::render::Surroundings;
pub use self::select::model::Model;
#[cfg(not(target_arch = "wasm32"))]
pub use self::select::training;

/// How much of a page is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Main,
    /// All the text that a browser would show.
    All,
}

/// An element's id, and the bytes of the text that hold the entry or section which it names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Anchor {
    pub id: String,
    pub start: usize,
    pub end: usize,
}

pub struct Article {
    pub anchors: Vec<Anchor>,
    /// How many characters of visible text are not in `text`, or 0 if that is not much.
    pub left_out: usize,
    pub title: String,
    pub published: Option<Date>,
    pub text: String,
    pub truncated: bool,
    /// Where a page with next to no text sends the browser at once.
    pub moved_to: Option<Url>,
    pub obstacle: Option<Obstacle>,
    /// The same page as Markdown, if it names one.
    pub markdown: Option<Url>,
    /// The page runs scripts and has so little text that they may be what draws it.
    pub is_sparse: bool,
    /// The JSON-LD and the `__NEXT_DATA__` of a page that is sparse or has no text.
    pub linked_data: Vec<String>,
    pub next_data: Option<String>,
}

/// A page with more text than this is read even if it redirects.
const MAX_REDIRECT_BYTES: usize = 500;
/// The base address is copied for each link.
const MAX_BASE_BYTES: usize = 8192;

pub fn read(source: &str, url: Option<&Url>, model: Model, scope: Scope) -> Article {
    let mut document = parse(source);
    let (article, shown) = extract(&document, url, model, scope);
    let is_barred = matches!(article.obstacle, Some(Obstacle::Captcha | Obstacle::Login));
    if !is_barred && cloak::lift(&mut document.html, shown) { extract(&document, url, model, scope).0 } else { article }
}

fn extract(document: &Document, url: Option<&Url>, model: Model, scope: Scope) -> (Article, Shown) {
    let (head, outline) = (Head::new(&document.html, url.map(Url::as_str)), Outline::new(&document.html));
    let title = title::find(&head, &outline);
    let chosen = select::choose(&outline, &head, &title, model, scope);
    let obstacle = obstacle::find(&head, &outline, &chosen.blocks);
    let is_sparse = chosen.left_out == 0 && obstacle::is_sparse(&head, &outline, &chosen.blocks);
    let may_be_shell = is_sparse || matches!(obstacle, Some(Obstacle::Script | Obstacle::Empty));

    let address = Url::parse(head.address).ok();
    let resolve = |href: &str| Url::options().base_url(address.as_ref()).parse(href).ok();
    let base =
        head.base.and_then(resolve).or_else(|| address.clone()).filter(|base| base.as_str().len() <= MAX_BASE_BYTES);
    let around = Surroundings {
        story: base.as_ref().and_then(|base| links::story(&head, &outline, &title, base)),
        facts: package::facts(&outline, &chosen.blocks, &title),
        pager: base.as_ref().filter(|_| obstacle.is_none()).map(|base| links::pager(&head, base)).unwrap_or_default(),
    };
    let (text, layout) = render::write(&outline, &chosen, &around, base.as_ref());

    let has_heading = outline.blocks.iter().any(|block| block.heading_level() == Some(1) && block.is_unlinked());
    let is_blank = text.len() < obstacle::BRIEF_LENGTH;
    let shown = Shown { bytes: text.len(), is_blank, missing_title: (!has_heading).then(|| title.text.clone()) };
    let redirect = head.redirect().filter(|_| text.len() <= MAX_REDIRECT_BYTES);
    let article = Article {
        anchors: render::anchors::find(&outline, &layout),
        left_out: chosen.left_out,
        markdown: head.markdown.and_then(|href| Url::options().base_url(base.as_ref()).parse(href).ok()),
        is_sparse,
        linked_data: head.linked_data.iter().filter(|_| may_be_shell).map(|&json| json.into()).collect(),
        next_data: head.next_data.filter(|_| may_be_shell).map(String::from),
        published: published::find(&head, &outline, title.block),
        title: title.text,
        truncated: document.truncated,
        moved_to: redirect.and_then(resolve).filter(|to| Some(to) != url),
        obstacle,
        text,
    };
    (article, shown)
}
