//! What a page says about itself, outside its visible text.

use html5ever::local_name as name;
use memchr::memmem;
use scraper::Html;
use scraper::node::Element;

use super::hints::{self, Hint};
use super::{NodeAt, attribute, element_of, is_tag};
use crate::base::text::starts_with_any;

#[derive(Default)]
pub struct Head<'a> {
    /// Where the page came from. A saved file has no address but the one that it states.
    pub address: &'a str,
    pub title: &'a str,
    /// The `lang` of `<html>`.
    pub language: Option<&'a str>,
    /// The names and contents of `<meta>` elements, and of others that have an `itemprop` and a value.
    properties: Vec<(&'a str, &'a str)>,
    pub base: Option<&'a str>,
    canonical: Option<&'a str>,
    /// The address of the same page as Markdown.
    pub markdown: Option<&'a str>,
    /// Every `<a>` and `<link>` that has an address, hidden or not.
    pub links: Vec<(NodeAt<'a>, &'a Element)>,
    /// What Next.js draws the page from.
    pub next_data: Option<&'a str>,
    /// The sources of the JSON-LD scripts.
    pub linked_data: Vec<&'a str>,
    /// The sources of the scripts that run; empty for one that is loaded from elsewhere.
    pub scripts: Vec<&'a str>,
    /// The `datetime` of the first `<time>`.
    pub first_time: Option<&'a str>,
    /// The page says that it is a discussion, in which replies are content.
    pub is_thread: bool,
    has_thread_microdata: bool,
    pub has_password_field: bool,
    pub has_captcha_widget: bool,
    /// There is an empty element of the kind that frameworks draw a page into.
    pub has_empty_mount: bool,
}

impl<'a> Head<'a> {
    pub fn new(html: &'a Html, url: Option<&'a str>) -> Self {
        let mut head = Self::default();
        for node in html.tree.nodes() {
            if let Some(element) = node.value().as_element() {
                head.note(node, element);
            }
        }
        head.address = url.or(head.canonical).or(head.property("og:url")).unwrap_or_default();
        head.is_thread = head.names_a_thread();
        head
    }

    /// Whether the JSON-LD names one of these types.
    pub fn declares(&self, types: &[&str]) -> bool {
        let names = |json: &str, kind: &str| memmem::find(json.as_bytes(), format!("{kind}\"").as_bytes()).is_some();
        self.linked_data.iter().any(|json| types.iter().any(|kind| names(json, kind)))
    }

    pub fn is_article(&self) -> bool {
        self.property("og:type") == Some("article") || self.declares(&["Article", "BlogPosting"])
    }

    /// A dated article, as in a newspaper or a blog. Many manuals call their pages articles too.
    pub fn is_story(&self) -> bool {
        let is_dated = self.property("article:published_time").or(self.property("datePublished")).is_some();
        self.declares(&["BlogPosting", "NewsArticle"]) || is_dated && self.is_article()
    }

    fn names_a_thread(&self) -> bool {
        // As in `/t/tide-tables/88`. With no number, `/t/` is a shop's and `/thread-` an article's.
        let is_numbered = |path: &str| path.split(['/', '?', '#']).take(2).any(|part| part.parse::<u64>().is_ok());
        let numbered_after = |folder: &str| self.address.split_once(folder).is_some_and(|(_, path)| is_numbered(path));
        hints::of_address(self.address).has_any(&[Hint::Answer, Hint::Comment])
            || self.has_thread_microdata
            || ["/t/", "/issues/", "/pull/", "/discussions/"].into_iter().any(numbered_after)
            || self.address.split_once("/thread-").is_some_and(|(_, id)| id.starts_with(|c: char| c.is_ascii_digit()))
            || ["/viewtopic.php", "/showthread.php", "ycombinator.com/item", "lobste.rs/s/"]
                .iter()
                .any(|page| self.address.contains(page))
            || self.declares(&["DiscussionForumPosting", "QAPage"])
            || self
                .property("generator")
                .is_some_and(|name| name.starts_with("Discourse") || name.starts_with("Discuz"))
    }

    /// The first property with this name, in any case.
    pub fn property(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| *value)
    }

    /// The address in `<meta http-equiv="refresh" content="0; url=…">`, if the wait is short.
    pub fn redirect(&self) -> Option<&'a str> {
        let (seconds, target) = self.property("refresh")?.split_once([';', ','])?;
        seconds.trim().parse::<u8>().ok().filter(|seconds| *seconds <= 5)?;
        let named = target.split_once('=').filter(|(key, _)| key.trim().eq_ignore_ascii_case("url"));
        Some(named.map_or(target, |(_, url)| url).trim_matches([' ', '\'', '"']))
    }

    fn note(&mut self, node: NodeAt<'a>, element: &'a Element) {
        let get = |key| attribute(element, key);
        let text = || node.first_child().and_then(|child| child.value().as_text()).map_or("", |text| &**text);
        match element.name.local {
            name!("title") if self.title.is_empty() && element.name.ns == html5ever::ns!(html) => self.title = text(),
            name!("base") => self.base = self.base.or(get(name!("href"))),
            name!("html") => self.language = get(name!("lang")).filter(|language| !language.is_empty()),
            name!("link") if has_relation(element, "canonical") => self.canonical = get(name!("href")),
            name!("link") if has_relation(element, "alternate") => {
                let is_markdown = |kind: &str| starts_with_any(kind, &["text/markdown", "text/x-markdown"]);
                let address = get(name!("href")).filter(|_| get(name!("type")).is_some_and(is_markdown));
                self.markdown = self.markdown.or(address);
            }
            name!("a") | name!("link") => self.links.extend(get(name!("href")).map(|_| (node, element))),
            // This one is for browsers without scripts, and leads to a page that says to turn them on.
            name!("meta") if node.parent().is_some_and(|parent| is_tag(parent, name!("noscript"))) => {}
            name!("meta") => {
                let keys = [name!("property"), name!("name"), name!("itemprop"), name!("http-equiv")];
                self.properties.extend(keys.into_iter().filter_map(|key| get(key).zip(get(name!("content")))));
            }
            name!("script") if get(name!("type")) == Some("application/ld+json") => self.linked_data.push(text()),
            name!("script") if get(name!("id")) == Some("__NEXT_DATA__") => self.next_data = Some(text()),
            name!("script") if get(name!("type")).is_none_or(is_program) => self.scripts.push(text()),
            name!("time") => {
                self.properties.extend(get(name!("itemprop")).zip(get(name!("datetime"))));
                self.first_time = self.first_time.or(get(name!("datetime")));
            }
            name!("input") => self.has_password_field |= get(name!("type")) == Some("password"),
            _ if is_mount(element) => self.has_empty_mount |= node.children().all(|child| element_of(child).is_none()),
            name!("div") => {
                let name = get(name!("class")).or(get(name!("id"))).unwrap_or_default();
                self.has_captcha_widget |=
                    matches!(name, "g-recaptcha" | "h-captcha" | "cf-turnstile" | "px-captcha" | "captcha");
            }
            _ => {}
        }
        // A page of questions and answers that nobody voted on is a FAQ.
        self.has_thread_microdata |= matches!(get(name!("itemprop")), Some("upvoteCount" | "suggestedAnswer"));
    }
}

/// Whether a link's `rel` has this word.
pub fn has_relation(link: &Element, relation: &str) -> bool {
    let mut words = attribute(link, name!("rel")).unwrap_or_default().split_ascii_whitespace();
    words.any(|word| word.eq_ignore_ascii_case(relation))
}

/// Whether a `<script>` of this type runs, and is not data or a template.
fn is_program(kind: &str) -> bool {
    kind.is_empty() || kind.ends_with("module") || kind.to_ascii_lowercase().ends_with("script")
}

/// An element of the kind that a framework draws a page into.
fn is_mount(element: &Element) -> bool {
    const IDS: [&str; 8] = ["root", "app", "__next", "__nuxt", "___gatsby", "q-app", "swagger-ui", "redoc-container"];
    match element.name.local {
        name!("div") => attribute(element, name!("id")).is_some_and(|id| IDS.contains(&id)),
        ref name => matches!(&**name, "app-root" | "redoc" | "rapi-doc" | "elements-api"),
    }
}
