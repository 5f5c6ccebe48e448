//! Links that are outside the main text and still the way on: a manual's next page, and what a link post is about.

use html5ever::local_name as name;
use scraper::node::Element;
use url::Url;

use super::title::Title;
use crate::base::text::{one_line, starts_with_any};
use crate::reader::html::dom::head::{Head, has_relation};
use crate::reader::html::dom::{
    NodeAt, attribute, class, class_mentions, custom, element_of, fold, has_class, is_tag, label, mentions, texts,
};
use crate::reader::html::outline::Outline;

const MAX_NAME_BYTES: usize = 100;
/// Shorter link texts are in many titles by chance.
const MIN_TITLE_BYTES: usize = 6;

pub struct Link {
    /// What it is to this page: "Next".
    pub role: &'static str,
    /// May be empty.
    pub name: String,
    pub url: Url,
}

/// How pages mark a link to the page before or after.
struct Direction {
    role: &'static str,
    relations: &'static [&'static str],
    /// The whole of a link's text or label.
    words: &'static [&'static str],
    /// Parts of a class, by Docusaurus, MkDocs, VitePress, Sphinx's themes and Jekyll's.
    classes: &'static [&'static str],
    /// They count only in a box that is called a pager.
    arrows: [char; 3],
}

const DIRECTIONS: [Direction; 2] = [
    Direction {
        role: "Previous",
        relations: &["prev", "previous"],
        words: &[
            "previous page",
            "previous chapter",
            "previous section",
            "previous",
            "prev",
            "上一页",
            "上一章",
            "上一节",
            "上一頁",
        ],
        classes: &["link--prev", "pager-link prev", "left-prev", "prev-page", "page-prev", "pagination-prev"],
        arrows: ['«', '‹', '←'],
    },
    Direction {
        role: "Next",
        relations: &["next"],
        words: &["next page", "next chapter", "next section", "next", "下一页", "下一章", "下一节", "下一頁"],
        classes: &["link--next", "pager-link next", "right-next", "next-page", "page-next", "pagination-next"],
        arrows: ['»', '›', '→'],
    },
];

/// The pages before and after this one in a manual, a thread or a listing. A blog's next post is another text.
pub fn pager(head: &Head, base: &Url) -> Vec<Link> {
    let thread = head
        .address
        .split(|c: char| !c.is_ascii_digit())
        .max_by_key(|number| number.len())
        .filter(|number| head.is_thread && number.len() > 2);
    let is_blog = head.is_story() || head.links.iter().any(|(_, link)| has_relation(link, "https://api.w.org/"));
    // As in `/guide/2/` and `/guide?page=2`.
    let is_same_text = |url: &Url| {
        let stem = |url: &Url| {
            url.path().trim_end_matches(|c: char| c.is_ascii_digit() || c == '/').trim_end_matches("/page").to_owned()
        };
        stem(url) == stem(base)
            && (url.query() != base.query()
                || !url.path().ends_with(|c: char| c.is_ascii_digit())
                || url.path().contains("/page/"))
    };
    let find = |direction: &Direction| {
        let marked = head.links.iter().filter(|(node, link)| direction.marks(*node, link));
        let mut found = marked.filter_map(|&(node, link)| {
            let mut url = base.join(attribute(link, name!("href"))?).ok()?;
            url.set_fragment(None);
            let is_way_on = url.host() == base.host()
                && url != *base
                && thread.map_or(!is_blog || is_same_text(&url), |number| url.as_str().contains(number));
            is_way_on.then(|| Link { role: direction.role, name: direction.name(node, link), url })
        });
        let first = found.next()?;
        // The `<link>` comes first, and often only the `<a>` has the page's name.
        let named =
            found.take(8).find(|other| first.name.is_empty() && other.url == first.url && !other.name.is_empty());
        Some(named.unwrap_or(first))
    };
    DIRECTIONS.iter().filter_map(find).collect()
}

impl Direction {
    fn is_word(&self, text: &str) -> bool {
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        self.words.iter().any(|word| text.eq_ignore_ascii_case(word))
    }

    fn marks(&self, node: NodeAt, link: &Element) -> bool {
        let first_words = texts(node).take(4).find(|text| !text.trim().is_empty());
        let is_marked = self.relations.iter().any(|relation| has_relation(link, relation))
            || class_mentions(link, self.classes)
            || node.parent().and_then(element_of).is_some_and(|parent| has_class(parent, self.relations))
            || first_words.is_some_and(|text| !text.is_ascii() && text.contains(self.arrows)) && is_in_pager(node)
            || attribute(link, name!("aria-label")).or(first_words).is_some_and(|text| self.is_word(text));
        let is_of_post = || {
            let around = node.ancestors().take(3).filter_map(element_of).map(class);
            around.chain([class(link)]).any(|class| mentions(class, &["post-nav", "carousel", "slide", "gallery"]))
                || starts_with_any(
                    &label(node),
                    &["next post", "previous post", "next article", "previous article", "上一篇", "下一篇"],
                )
        };
        is_marked && !is_of_post()
    }

    fn name(&self, node: NodeAt, link: &Element) -> String {
        let shown = texts(node).take(16).filter(|text| !self.is_word(text)).collect::<Vec<_>>().join(" ");
        let titled =
            attribute(link, name!("title")).filter(|title| is_tag(node, name!("link")) || !self.is_word(title));
        let names = [&*shown, titled.unwrap_or_default()]
            .map(|name| one_line(name.trim_matches(|c: char| c.is_whitespace() || "«»‹›←→<>".contains(c))));
        names
            .into_iter()
            .find(|name| name.contains(char::is_alphanumeric) && name.len() <= MAX_NAME_BYTES)
            .unwrap_or_default()
    }
}

/// Not one of numbered pages, where `»` leads to the last.
fn is_in_pager(link: NodeAt) -> bool {
    let names =
        link.ancestors().take(3).filter_map(element_of).flat_map(|it| [Some(class(it)), attribute(it, name!("id"))]);
    label(link).contains(char::is_alphabetic)
        && names.flatten().any(|name| mentions(name, &["prev-next", "prevnext", "prev_next"]))
}

/// What a link post is about: its title is a link to another site.
pub fn story(head: &Head, outline: &Outline, title: &Title, base: &Url) -> Option<Link> {
    let wanted = fold(&title.text);
    let is_title = |text: &str| {
        let text = fold(text);
        text.len() >= MIN_TITLE_BYTES.max(wanted.len() / 3) && wanted.starts_with(&text)
    };
    let blocks = match title.block {
        _ if head.is_thread => &outline.blocks[..],
        Some(at) => &outline.blocks[at..=at],
        None => &[],
    };
    let shown = blocks.iter().flat_map(|block| block.links()).filter(|(_, text)| is_title(text)).map(|(href, _)| href);
    // Reddit's.
    let posts = outline.containers.iter().filter(|_| head.is_thread);
    let stated = posts.filter_map(|post| custom(post.element, &["content-href"]));
    let site = |url: &Url| url.host_str().map(|host| host.rsplit('.').take(2).collect::<String>());
    let url = shown.chain(stated).filter_map(|href| base.join(href).ok()).find(|url| site(url) != site(base))?;
    Some(Link { role: "Link", name: String::new(), url })
}
