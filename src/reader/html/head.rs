//! What a page says about itself, outside its visible text.

use html5ever::local_name as name;
use memchr::memmem;
use scraper::Html;
use scraper::node::Element;

use super::hints;
use super::parse::attribute;
use super::visible::NodeAt;

#[derive(Default)]
pub struct Head<'a> {
    /// Where the page came from. A saved file has no address but the one that it states.
    pub address: &'a str,
    pub title: &'a str,
    /// The names and contents of `<meta>` elements, and of others that have an `itemprop` and a value.
    properties: Vec<(&'a str, &'a str)>,
    pub base: Option<&'a str>,
    canonical: Option<&'a str>,
    /// The sources of the JSON-LD scripts.
    pub linked_data: Vec<&'a str>,
    /// The other scripts' sources; empty for one that is loaded from elsewhere.
    pub scripts: Vec<&'a str>,
    /// The `datetime` of the first `<time>`.
    pub first_time: Option<&'a str>,
    /// The page says that it is a discussion, in which replies are content.
    pub is_thread: bool,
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

    fn names_a_thread(&self) -> bool {
        // As in `/t/tide-tables/88`. With no number, `/t/` is a shop's and `/thread-` an article's.
        let is_numbered = |path: &str| path.split(['/', '?', '#']).take(2).any(|part| part.parse::<u64>().is_ok());
        hints::of_address(self.address) & (hints::ANSWER | hints::COMMENT) != 0
            || self.address.split_once("/t/").is_some_and(|(_, path)| is_numbered(path))
            || self.address.split_once("/thread-").is_some_and(|(_, id)| id.starts_with(|c: char| c.is_ascii_digit()))
            || ["/viewtopic.php", "/showthread.php"].iter().any(|page| self.address.contains(page))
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
            name!("link") if get(name!("rel")) == Some("canonical") => self.canonical = get(name!("href")),
            // This one is for browsers without scripts, and leads to a page that says to turn them on.
            name!("meta") if node.parent().is_some_and(is_noscript) => {}
            name!("meta") => {
                let keys = [name!("property"), name!("name"), name!("itemprop"), name!("http-equiv")];
                self.properties.extend(keys.into_iter().filter_map(|key| get(key).zip(get(name!("content")))));
            }
            name!("script") if get(name!("type")) == Some("application/ld+json") => self.linked_data.push(text()),
            name!("script") => self.scripts.push(text()),
            name!("time") => {
                self.properties.extend(get(name!("itemprop")).zip(get(name!("datetime"))));
                self.first_time = self.first_time.or(get(name!("datetime")));
            }
            name!("input") => self.has_password_field |= get(name!("type")) == Some("password"),
            name!("div") if matches!(get(name!("id")), Some("root" | "app" | "__next" | "__nuxt")) => {
                self.has_empty_mount |= node.children().all(|child| child.value().is_text());
            }
            name!("div") => {
                let name = get(name!("class")).or(get(name!("id"))).unwrap_or_default();
                self.has_captcha_widget |=
                    matches!(name, "g-recaptcha" | "h-captcha" | "cf-turnstile" | "px-captcha" | "captcha");
            }
            _ => {}
        }
    }
}

fn is_noscript(node: NodeAt) -> bool {
    node.value().as_element().is_some_and(|element| element.name.local == name!("noscript"))
}
