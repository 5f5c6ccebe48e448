//! The body of a page that scripts draw, from the data that the page carries for them.

use serde_json::Value;
use url::Url;

use super::html::{self, Article, Model, Scope};
use super::page::{self, Page};

/// Fewer letters than this are a summary or a label. A Chinese character counts as the three bytes that it takes.
const MIN_BODY_BYTES: usize = 120;
/// How the names end that sites give to the field of a page's body, in lower case and without `_`.
const BODY_NAMES: [&str; 8] = ["body", "content", "markdown", "html", "mdx", "md", "text", "source"];
/// Fields that hold a site's wording or code, whatever page is shown.
const SKIPPED_NAMES: [&str; 9] =
    ["i18n", "i18next", "messages", "translations", "locales", "compiledsource", "footer", "navigation", "banner"];

/// A field that may be the body, and the title beside it.
struct Candidate<'a> {
    text: &'a str,
    title: &'a str,
    /// Where it stands in a list, if its object is in one with others.
    is_listed: bool,
}

pub fn body(article: &Article, url: Option<&Url>) -> Option<Page> {
    let parse = |json: &String| serde_json::from_str::<Value>(json).ok();
    let linked: Vec<Value> = article.linked_data.iter().filter_map(parse).collect();
    let next = article.next_data.as_ref().and_then(parse);
    let Candidate { text, title, .. } = in_linked_data(&linked).or_else(|| in_next_data(next.as_ref()?))?;
    let body = if is_markup(text) { markup(text, url) } else { Page::of_text(text.trim(), Some(true)) };
    (body.text.len() >= MIN_BODY_BYTES).then(|| Page { title: page::title(title), ..body })
}

/// A piece of HTML, all of it.
pub fn markup(source: &str, url: Option<&Url>) -> Page {
    let article = html::read(source, url, Model::FITTED, Scope::All);
    // The reader takes a heading that opens the text for the title, and leaves it out.
    let opening = format!("# {}", article.title);
    let has_lost_heading = !article.title.is_empty() && !article.text.contains(&opening[1..]);
    let page = Page::of_article(article);
    if has_lost_heading {
        Page { text: format!("{opening}\n\n{}", page.text), anchors: Vec::new(), ..page }
    } else {
        page
    }
}

/// Markdown may hold a few tags too, but does not both open and end with one.
fn is_markup(text: &str) -> bool {
    let text = text.trim();
    let has_markdown = text.contains("\n#") || text.contains("\n```");
    text.starts_with('<') && text.ends_with('>') && !has_markdown || !text.contains("\n\n") && text.contains("</p>")
}

/// The one article or post that JSON-LD describes. With several, the page is a list of them.
fn in_linked_data(scripts: &[Value]) -> Option<Candidate<'_>> {
    fn items(value: &Value) -> Vec<&Value> {
        match value {
            Value::Array(values) => values.iter().flat_map(items).collect(),
            Value::Object(fields) => {
                let within = ["@graph", "mainEntity"].into_iter().filter_map(|name| fields.get(name)).flat_map(items);
                std::iter::once(value).chain(within).collect()
            }
            _ => Vec::new(),
        }
    }
    let mut bodies = scripts.iter().flat_map(items).filter_map(|item| {
        let kind = item["@type"].to_string();
        let text = item["text"].as_str().filter(|_| kind.contains("Article") || kind.contains("Posting"));
        let text = item["articleBody"].as_str().or(text).filter(|text| text.len() >= MIN_BODY_BYTES)?;
        Some(Candidate { text, title: title_of(item), is_listed: false })
    });
    let first = bodies.next()?;
    bodies.all(|other| other.text == first.text).then_some(first)
}

/// The field that holds most of the page's prose. Where none does, the page is made of many pieces, and only its scripts
/// know their order.
fn in_next_data(data: &Value) -> Option<Candidate<'_>> {
    let mut candidates = Vec::new();
    let mut prose = 0;
    gather(&data["props"], false, &mut candidates, &mut prose);
    let best = candidates.into_iter().filter(|it| !it.is_listed).max_by_key(|it| it.text.len())?;
    // A body often comes in two forms, such as Markdown and HTML.
    (best.text.len() * 3 >= prose).then_some(best)
}

/// `serde_json` limits the depth of what it parses, and so of this recursion.
fn gather<'a>(value: &'a Value, is_listed: bool, candidates: &mut Vec<Candidate<'a>>, prose: &mut usize) {
    if let Value::Array(items) = value {
        items.iter().for_each(|item| gather(item, is_listed || items.len() > 1, candidates, prose));
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        let name = name.to_ascii_lowercase().replace(['_', '-'], "");
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        match field.as_str() {
            _ if ends_in(&SKIPPED_NAMES) => {}
            Some(text) if is_prose(text) => {
                *prose += text.len();
                // WordPress nests the body as `content.rendered`.
                if ends_in(&BODY_NAMES) || matches!(&*name, "rendered" | "raw") {
                    candidates.push(Candidate { text, title: title_of(value), is_listed });
                }
            }
            _ => gather(field, is_listed, candidates, prose),
        }
    }
}

/// Not JSON, compiled code or an encoded picture.
fn is_prose(text: &str) -> bool {
    let is_data = || text.starts_with(['{', '[']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    text.len() >= MIN_BODY_BYTES && (text.contains(' ') || !text.is_ascii()) && !text.contains("_jsx") && !is_data()
}

fn title_of(item: &Value) -> &str {
    ["headline", "title", "name"].into_iter().find_map(|name| item[name].as_str()).unwrap_or_default()
}
