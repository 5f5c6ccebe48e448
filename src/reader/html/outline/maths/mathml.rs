//! MathML as TeX. What MathJax draws, in HTML or SVG, has the same tree under other names, and is read too.
//!
//! Symbols stay as they are: `α ≤ β` is as plain as its commands would be.

use scraper::node::Element;

use crate::reader::html::dom::{NodeAt, class, custom, element_of, elements, texts};

/// Deeper parts are run together, which bounds the stack.
const MAX_DEPTH: usize = 64;
const FUNCTIONS: &str =
    "sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan log ln lg exp lim max min sup inf det dim gcd arg";

pub fn to_tex(root: NodeAt) -> String {
    let tex = row(&parts(root), 0);
    if tex.is_empty() { texts(root).collect() } else { tex }
}

/// The MathML element that this is or draws. `None` for a box that only lays others out.
fn kind(element: &Element) -> Option<&str> {
    let name = custom(element, &["data-mml-node"]).unwrap_or(&element.name.local);
    let name = name.strip_prefix("mjx-").unwrap_or(name);
    (name.starts_with('m')
        || matches!(name, "none" | "TeXAtom" | "texatom" | "surd" | "semantics")
        || name.starts_with("annotation"))
    .then_some(name)
}

/// The nearest MathML elements inside `node`.
fn parts(node: NodeAt<'_>) -> Vec<NodeAt<'_>> {
    let (mut parts, mut pending) = (Vec::new(), Vec::from_iter(node.children().rev()));
    while let Some(next) = pending.pop() {
        match element_of(next).map(kind) {
            // The root sign, which `\sqrt` draws, and the source in other notations.
            Some(Some("surd" | "annotation" | "annotation-xml")) | None => {}
            // MathJax draws `munderover` as a box that holds one of these.
            Some(Some("munder"))
                if next.parent().and_then(element_of).is_some_and(|outer| &*outer.name.local == "mjx-box")
                    && element_of(node).and_then(kind) == Some("munderover") =>
            {
                pending.extend(next.children().rev())
            }
            Some(Some(_)) => parts.push(next),
            Some(None) => pending.extend(next.children().rev()),
        }
    }
    parts
}

fn row(parts: &[NodeAt], depth: usize) -> String {
    let mut tex = String::new();
    for part in parts.iter().map(|&part| convert(part, depth + 1)) {
        // `2` and `3` are not `23`, nor `x^2` and `3` a power of 23.
        if tex.ends_with(|c: char| c.is_ascii_digit()) && part.starts_with(|c: char| c.is_ascii_digit() || c == '\\') {
            tex.push(' ');
        }
        tex.push_str(&part);
    }
    tex
}

fn convert(node: NodeAt, depth: usize) -> String {
    let Some((element, kind)) = element_of(node).and_then(|element| Some((element, kind(element)?))) else {
        return String::new();
    };
    if depth > MAX_DEPTH || matches!(kind, "mi" | "mn" | "mo" | "mtext" | "ms") {
        return token(node, element, kind);
    }
    let parts = in_mathml_order(node, element, kind);
    let part = |at: usize| parts.get(at).map(|&part| convert(part, depth + 1)).unwrap_or_default();
    let joined = |parts: &[NodeAt], separator: &str| {
        parts.iter().map(|&part| convert(part, depth + 1)).collect::<Vec<_>>().join(separator)
    };
    let base = || match parts.first().and_then(|&base| element_of(base)).and_then(self::kind) {
        Some("mi" | "mn" | "mo") => part(0).trim_end().into(),
        _ => group(part(0)),
    };
    match kind {
        "mfrac" if matches!(custom(element, &["linethickness"]), Some("0" | "0px" | "0pt" | "0em")) => {
            format!("{{{} \\atop {}}}", part(0), part(1))
        }
        "mfrac" => format!("\\frac{{{}}}{{{}}}", part(0), part(1)),
        "msqrt" => format!("\\sqrt{{{}}}", row(&parts, depth)),
        "mroot" => format!("\\sqrt[{}]{{{}}}", part(1), part(0)),
        "msup" => format!("{}^{}", base(), group(part(1))),
        "msub" | "munder" => format!("{}_{}", base(), group(part(1))),
        "msubsup" | "munderover" => format!("{}_{}^{}", base(), group(part(1)), group(part(2))),
        "mover" => {
            let over = part(1);
            accent(&over).map_or_else(
                || format!("\\overset{{{over}}}{{{}}}", part(0)),
                |accent| format!("\\{accent}{{{}}}", part(0)),
            )
        }
        "mmultiscripts" => {
            let is_divider = |part: &NodeAt| element_of(*part).and_then(self::kind) == Some("mprescripts");
            let divider = parts.iter().position(is_divider).unwrap_or(parts.len());
            let scripts = |from: usize, to: usize| -> String {
                (from..to).step_by(2).map(|at| format!("_{{{}}}^{{{}}}", part(at), part(at + 1))).collect()
            };
            format!("{{}}{}{}{}", scripts(divider + 1, parts.len()), base(), scripts(1, divider))
                .replace("_{}", "")
                .replace("^{}", "")
        }
        "mfenced" => {
            let given = |name, usual| element.attr(name).unwrap_or(usual);
            let separator = given("separators", ",").chars().next().map(String::from).unwrap_or_default();
            format!("{}{}{}", escaped(given("open", "(")), joined(&parts, &separator), escaped(given("close", ")")))
        }
        "mtable" => format!("\\begin{{matrix}}{}\\end{{matrix}}", joined(&parts, " \\\\ ")),
        "mtr" => joined(&parts, " & "),
        "mlabeledtr" => format!("{} \\quad {}", joined(parts.get(1..).unwrap_or_default(), " & "), part(0)),
        "menclose" => {
            let command = match element.attr("notation").unwrap_or_default() {
                "top" => "overline",
                "bottom" => "underline",
                "radical" => "sqrt",
                notation if notation.contains("strike") => "cancel",
                _ => "boxed",
            };
            format!("\\{command}{{{}}}", row(&parts, depth))
        }
        "maction" => part(0),
        "mspace" => " ".into(),
        "mphantom" => String::new(),
        _ => row(&parts, depth),
    }
}

/// MathJax lays parts out in the order in which it draws them.
fn in_mathml_order<'a>(node: NodeAt<'a>, element: &Element, kind: &str) -> Vec<NodeAt<'a>> {
    let mut parts = parts(node);
    let (is_html, is_svg) = (element.name.local.starts_with("mjx-"), &*element.name.local == "g");
    let height = |part: &NodeAt| {
        let (_, y) = custom(element_of(*part)?, &["transform"])?.split_once(')')?.0.split_once([',', ' '])?;
        y.trim().parse::<f32>().ok()
    };
    let starts_above = || elements(node.children()).next().is_some_and(|(_, first)| &*first.name.local == "mjx-over");
    match (kind, parts.len()) {
        ("msqrt" | "mroot", 2..) if is_svg => _ = parts.pop(),
        ("msubsup" | "munderover", 3) if is_svg && height(&parts[1]) > height(&parts[2]) => parts.swap(1, 2),
        ("munderover" | "mover", 2..) if is_html && starts_above() => parts.rotate_left(1),
        ("msubsup" | "munderover", 3) if is_html => parts.swap(1, 2),
        ("mroot", 2) if is_html => parts.swap(0, 1),
        _ => {}
    }
    parts
}

fn token(node: NodeAt, element: &Element, kind: &str) -> String {
    let mut text: String = texts(node).collect();
    if text.trim().is_empty() {
        // MathJax draws each character as an element that names its code point.
        let code = |glyph: &'_ Element| {
            let hex = custom(glyph, &["data-c"]).or_else(|| class(glyph).split(' ').next()?.strip_prefix("mjx-c"))?;
            char::from_u32(u32::from_str_radix(hex, 16).ok()?)
        };
        text.extend(elements(node.descendants()).filter_map(|(_, glyph)| code(glyph)));
    }
    // The invisible "times" and "applied to".
    let text: String = text.chars().filter(|c| !('\u{2061}'..='\u{2064}').contains(c)).map(upright).collect();
    let word = escaped(text.trim());
    let font = match element.attr("mathvariant") {
        Some("bold" | "bold-italic") => Some("mathbf"),
        Some("double-struck") => Some("mathbb"),
        Some("script") => Some("mathcal"),
        Some("fraktur") => Some("mathfrak"),
        _ => None,
    };
    match (kind, font) {
        ("mtext" | "ms", _) if word.is_empty() => " ".into(),
        ("mtext" | "ms", _) => format!("\\text{{{}}}", escaped(&text)),
        (_, Some(font)) => format!("\\{font}{{{word}}}"),
        _ if FUNCTIONS.split(' ').any(|name| name == word) => format!("\\{word} "),
        _ if word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) => format!("\\mathrm{{{word}}}"),
        _ => word,
    }
}

/// An italic letter of Unicode's mathematical alphabet as the letter that one would search for.
fn upright(c: char) -> char {
    match c {
        '𝐴'..='𝑍' => char::from(b'A' + (c as u32 - '𝐴' as u32) as u8),
        '𝑎'..='𝑧' => char::from(b'a' + (c as u32 - '𝑎' as u32) as u8),
        '𝛼'..='𝜔' => char::from_u32('α' as u32 + (c as u32 - '𝛼' as u32)).unwrap_or(c),
        'ℎ' => 'h',
        _ => c,
    }
}

fn accent(mark: &str) -> Option<&'static str> {
    Some(match mark {
        "^" | "ˆ" | "\u{302}" => "hat",
        "¯" | "‾" | "ˉ" | "―" | "\\_" | "\u{304}" | "\u{305}" => "overline",
        "→" | "\u{20D7}" => "vec",
        "~" | "˜" | "\u{303}" => "tilde",
        "˙" | "\u{307}" => "dot",
        "¨" | "\u{308}" => "ddot",
        _ => return None,
    })
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| "{}%#&_$".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// In braces, unless it is one character.
pub fn group(tex: String) -> String {
    if tex.chars().count() == 1 { tex } else { format!("{{{tex}}}") }
}
