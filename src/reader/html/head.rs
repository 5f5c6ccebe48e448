//! What a page says about itself, outside its visible text.

use html5ever::local_name as name;
use scraper::Html;
use scraper::node::Element;

use super::parse::attribute;
use super::visible::NodeAt;

#[derive(Default)]
pub struct Head<'a> {
    pub title: &'a str,
    /// The names and contents of `<meta>` elements, and of others that have an `itemprop` and a value.
    properties: Vec<(&'a str, &'a str)>,
    pub base: Option<&'a str>,
    pub canonical: Option<&'a str>,
    /// The sources of the JSON-LD scripts.
    pub linked_data: Vec<&'a str>,
    /// The other scripts' sources; empty for one that is loaded from elsewhere.
    pub scripts: Vec<&'a str>,
    /// The `datetime` of the first `<time>`.
    pub first_time: Option<&'a str>,
    pub has_password_field: bool,
    /// There is an empty element of the kind that frameworks draw a page into.
    pub has_empty_mount: bool,
}

impl<'a> Head<'a> {
    pub fn new(html: &'a Html) -> Self {
        let mut head = Self::default();
        for node in html.tree.nodes() {
            if let Some(element) = node.value().as_element() {
                head.note(node, element);
            }
        }
        head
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
            _ => {}
        }
    }
}

fn is_noscript(node: NodeAt) -> bool {
    node.value().as_element().is_some_and(|element| element.name.local == name!("noscript"))
}
