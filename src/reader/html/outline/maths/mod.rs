//! Formulas as TeX: the source where the page has it, and else made from what is drawn.

mod katex;
mod mathml;

use html5ever::local_name as name;
use percent_encoding::percent_decode_str;
use scraper::node::Element;

use crate::base::text::one_line;
use crate::reader::html::dom::visible::heading_level;
use crate::reader::html::dom::{
    NodeAt, attribute, class, class_mentions, custom, elements, glance, has_class, mentions, texts,
};

/// Where Zhihu, Gemini, mdnice, Quill and others keep the source.
const SOURCES: [&str; 5] = ["data-tex", "data-latex", "data-math", "data-formula", "data-equation-content"];

pub struct Formula {
    /// On one line. Empty for a drawing of a formula whose source follows it.
    pub tex: String,
    /// It stands on a line of its own.
    pub is_display: bool,
}

/// The formula that an element is, with all that it holds.
pub fn read(node: NodeAt, element: &Element) -> Option<Formula> {
    let tex = match element.name.local {
        name!("script") => {
            attribute(element, name!("type")).filter(|kind| kind.starts_with("math/tex")).map(|_| texts(node).collect())
        }
        name!("img") => of_picture(element),
        name!("math") => Some(of_mathml(node, element)),
        _ => of_wrapper(node, element),
    }?;
    let tex = tex.trim().trim_start_matches("% <![CDATA[").trim_end_matches("%]]>");
    // On one line, a comment would swallow the rest.
    let lines: Vec<&str> = tex.lines().map(without_comment).collect();
    let tex = one_line(&lines.join(" "));
    let is_display = tex.starts_with("$$") || tex.starts_with("\\[") || is_display(node, element);
    Some(Formula { tex: unwrapped(&tex).into(), is_display })
}

fn without_comment(line: &str) -> &str {
    let start = line.match_indices('%').map(|(at, _)| at).find(|&at| {
        at == 0
            || at + 1 == line.len() && !line[..at].ends_with(|c: char| c == '\\' || c.is_ascii_digit())
            || line[..at].ends_with(' ')
    });
    &line[..start.unwrap_or(line.len())]
}

/// Without the delimiters, and without the style that Wikipedia puts around every formula.
fn unwrapped(tex: &str) -> &str {
    const PAIRS: [(&str, &str); 6] =
        [("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]"), ("{\\displaystyle ", "}"), ("{\\textstyle ", "}")];
    PAIRS.iter().find_map(|(open, close)| tex.strip_prefix(open)?.strip_suffix(close)).unwrap_or(tex).trim()
}

fn is_display(node: NodeAt, element: &Element) -> bool {
    [(node, element)].into_iter().chain(glance(node).take(3)).any(|(_, element)| {
        matches!(attribute(element, name!("display")), Some("block" | "true"))
            || attribute(element, name!("type")).is_some_and(|kind| kind.ends_with("mode=display"))
            || class_mentions(element, &["-display", "_display", "math-block"])
    }) || element.name.local == name!("div")
}

fn of_mathml(math: NodeAt, element: &Element) -> String {
    let is_tex = |inner: &Element| {
        inner.name.local == name!("annotation")
            && attribute(inner, name!("encoding")).is_none_or(|kind| mentions(kind, &["tex"]) && kind != "text/plain")
    };
    let annotation = || {
        let mut parts = elements(math.children().flat_map(|semantics| semantics.children()));
        parts.find(|(_, inner)| is_tex(inner)).map(|(annotation, _)| texts(annotation).collect::<String>())
    };
    // Publishers put a description such as "No alternative text available" in `alttext`.
    let is_description = |text: &str| {
        text.split(' ').filter(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic())).count() > 1
            && !text.contains('\\')
    };
    let stated = || custom(element, &["data-latex", "alttext"]).filter(|text| !is_description(text)).map(String::from);
    annotation().filter(|tex| !tex.trim().is_empty()).or_else(stated).unwrap_or_else(|| mathml::to_tex(math))
}

/// The box in which KaTeX, MathJax or MediaWiki puts a formula's several forms.
fn of_wrapper(node: NodeAt, element: &Element) -> Option<String> {
    // A page or an article may be marked as one that has formulas, and a spreadsheet's cell has one of another kind.
    let is_formula = || {
        let is_text = |element: &Element| {
            heading_level(element).is_some()
                || matches!(element.name.local, name!("p") | name!("li") | name!("td") | name!("body"))
        };
        !is_text(element) && !glance(node).any(|(_, inner)| is_text(inner) && inner.name.local != name!("td"))
    };
    let is_source =
        |value: &&str| !matches!(*value, "true" | "false" | "inline" | "display" | "block" | "katex" | "mathjax");
    if let Some(tex) = custom(element, &SOURCES).filter(|value| is_source(value) && is_formula()) {
        return Some(tex.into());
    }
    let is_wrapper = |class: &str| {
        matches!(
            class,
            "katex"
                | "katex-display"
                | "mwe-math-element"
                | "MathJax"
                | "MathJax_Display"
                | "MathJax_Preview"
                | "MathJax_SVG"
                | "MathJax_SVG_Display"
                | "MathJax_CHTML"
                | "MJXc-display"
        )
    };
    if &*element.name.local != "mjx-container" && !class(element).split_ascii_whitespace().any(is_wrapper)
        || !is_formula()
    {
        return None;
    }
    // MathJax 2 puts a preview and a drawing before the source.
    let is_script = |next: &Element| attribute(next, name!("type")).is_some_and(|kind| kind.starts_with("math/tex"));
    let mut following = node.next_siblings().take(2).map_while(|next| next.value().as_element());
    if class(element).contains("MathJax") && following.any(is_script)
        || has_class(element, &["MJXc-display"]) && following.any(is_script)
    {
        return Some(String::new());
    }
    let inside = || elements(node.descendants());
    let source = inside().find_map(|(inner, element)| match element.name.local {
        name!("math") => Some(of_mathml(inner, element)),
        name!("img") => attribute(element, name!("alt")).map(String::from),
        _ => None,
    });
    Some(source.or_else(|| katex::to_tex(node)).unwrap_or_else(|| mathml::to_tex(node)))
}

/// WordPress, Zhihu, Juejin, Sphinx and the services that draw TeX as a picture.
fn of_picture(image: &Element) -> Option<String> {
    let address = custom(image, &["src", "data-src"]).unwrap_or_default();
    let alt = attribute(image, name!("alt")).filter(|alt| !alt.trim().is_empty() && *alt != "[公式]");
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let is_drawn = mentions(path, &["latex", "/equation", "mathtex", "mimetex", "/math/render", "_images/math/"])
        && !query.is_empty()
        || path.contains("_images/math/")
        || path.ends_with("/math")
        || query.contains("cht=tx");
    let is_named = has_class(image, &["latex", "tex", "math", "equation", "ee_img", "latex-image"])
        || class(image).contains("ql-img")
        || class(image).contains("mwe-math");
    let has_commands = |alt: &str| {
        let is_command = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase());
        alt.contains(['{', '^', '=']) && alt.split('\\').skip(1).any(is_command)
            || alt.len() > 2 && alt.starts_with('$') && alt.ends_with('$')
    };
    let in_address = || {
        let named = query.split('&').find_map(|pair| {
            ["latex=", "tex=", "math=", "formula=", "chl="].iter().find_map(|key| pair.strip_prefix(key))
        });
        // In a bare query, as CodeCogs takes it, a plus is a plus.
        let source =
            named.map_or_else(|| query.replace("&space;", " ").replace("&plus;", "+"), |value| value.replace('+', " "));
        Some(percent_decode_str(&source).decode_utf8_lossy().into_owned()).filter(|tex| is_drawn && !tex.is_empty())
    };
    let in_file_name = || {
        let name = path.rsplit('/').next().filter(|name| name.contains("%5C"))?;
        Some(percent_decode_str(name).decode_utf8_lossy().into_owned()).filter(|tex| has_commands(tex))
    };
    let stated = custom(image, &SOURCES).or(alt.filter(|alt| is_named || has_commands(alt)));
    stated
        .map(String::from)
        .or_else(in_address)
        .or_else(in_file_name)
        .or_else(|| alt.filter(|_| is_drawn).map(String::from))
}
