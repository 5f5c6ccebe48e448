//! From HTML to its title, date and main text.
//!
//! The page is parsed and cut into blocks (`outline`). A model judges each block (`features`, `model`), rules keep
//! the result whole (`choose`), and that is written out (`markdown`). Judging blocks, where other readers pick one
//! container, is what keeps every post of a thread and every item of a listing.

mod choose;
mod cloak;
mod code;
mod features;
mod head;
mod hints;
mod line;
mod listing;
mod markdown;
mod model;
mod obstacle;
mod outline;
mod parse;
mod posts;
mod published;
mod source;
mod sums;
mod surplus;
mod table;
mod title;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;
mod visible;

use chrono::NaiveDate as Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use self::cloak::Shown;
use self::features::Features;
use self::head::Head;
pub use self::model::Model;
pub use self::obstacle::Obstacle;
use self::outline::Outline;
use self::parse::Document;
pub use self::parse::{declared_encoding, parse};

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

pub fn read(source: &str, url: Option<&Url>, model: Model, _scope: Scope) -> Article {
    let mut document = parse(source);
    let (article, shown) = extract(&document, url, model);
    let is_barred = matches!(article.obstacle, Some(Obstacle::Captcha | Obstacle::Login));
    if !is_barred && cloak::lift(&mut document.html, shown) { extract(&document, url, model).0 } else { article }
}

fn extract(document: &Document, url: Option<&Url>, model: Model) -> (Article, Shown) {
    let (head, outline) = (Head::new(&document.html, url.map(Url::as_str)), Outline::new(&document.html));
    let title = title::find(&head, &outline);
    let features = Features::new(&outline, &head, title.block);
    let chances = model.chances(&features, outline.blocks.len());
    let kept = choose::choose(&outline, &chances, &features, &title, &head);

    let address = Url::parse(head.address).ok();
    let resolve = |href: &str| Url::options().base_url(address.as_ref()).parse(href).ok();
    let base =
        head.base.and_then(resolve).or_else(|| address.clone()).filter(|base| base.as_str().len() <= MAX_BASE_BYTES);
    let posts = if head.is_thread { posts::starts(&outline, &kept) } else { Vec::new() };
    let text = markdown::write(&outline, &kept, &posts, base.as_ref());
    let has_heading = outline.blocks.iter().any(|block| block.heading_level() == Some(1) && block.is_unlinked());
    let shown = Shown { bytes: text.len(), missing_title: (!has_heading).then(|| title.text.clone()) };
    let article = Article {
        anchors: Vec::new(),
        left_out: 0,
        markdown: None,
        is_sparse: false,
        linked_data: head.linked_data.iter().map(|json| json.to_string()).collect(),
        next_data: None,
        published: published::find(&head, &outline, title.block),
        title: title.text,
        truncated: document.truncated,
        moved_to: head
            .redirect()
            .filter(|_| text.len() <= MAX_REDIRECT_BYTES)
            .and_then(resolve)
            .filter(|to| Some(to) != url),
        obstacle: obstacle::find(&head, &outline, &kept),
        text,
    };
    (article, shown)
}
