//! TeX from a formula of KaTeX's that has lost its MathML, as when a site strips tags that it does not know.

use super::mathml::group;
use crate::reader::html::dom::{NodeAt, element_of, elements, glance, has_class, texts};

/// Deeper parts are run together, which bounds the stack.
const MAX_DEPTH: usize = 96;

pub fn to_tex(wrapper: NodeAt) -> Option<String> {
    let part =
        |class| elements(wrapper.descendants()).find(|(_, inner)| has_class(inner, &[class])).map(|(node, _)| node);
    // Without its tags, the MathML is each symbol on a line, and then the source.
    let stripped = part("katex-mathml").map(|mathml| texts(mathml).collect::<String>());
    let source =
        stripped.as_deref().and_then(|text| text.trim().rsplit_once("\n ")).map(|(_, last)| last.trim().into());
    source.or_else(|| Some(drawn(part("katex-html")?, 0)))
}

fn drawn(node: NodeAt, depth: usize) -> String {
    let Some(element) = element_of(node).filter(|_| depth < MAX_DEPTH) else {
        return texts(node).collect::<String>().replace('\u{200B}', "");
    };
    let is = |class| has_class(element, &[class]);
    if !(is("mfrac") || is("msupsub") || is("op-limits") || is("sqrt") || is("mtable")) {
        return node.children().map(|child| drawn(child, depth + 1)).collect();
    }
    if is("mtable") {
        let columns: Vec<Vec<String>> =
            node.children().map(|column| stack(column, depth)).filter(|cells| !cells.is_empty()).collect();
        let row = |at: usize| columns.iter().filter_map(|cells| cells.get(at).cloned()).collect::<Vec<_>>().join(" & ");
        let rows: Vec<String> = (0..columns.first().map_or(0, Vec::len)).map(row).collect();
        return format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.join(" \\\\ "));
    }
    // Only a stack that reaches below the line has a second row.
    let hangs = glance(node).next().is_some_and(|(_, first)| has_class(first, &["vlist-t2"]));
    let script = |mark: char, tex: &String| format!("{mark}{}", group(tex.clone()));
    match &stack(node, depth)[..] {
        [below, above] if is("mfrac") => format!("\\frac{{{above}}}{{{below}}}"),
        [inside] if is("sqrt") => format!("\\sqrt{{{inside}}}"),
        [below, above] if is("msupsub") => script('_', below) + &script('^', above),
        [only] if is("msupsub") => script(if hangs { '_' } else { '^' }, only),
        [below, sign, above] => format!("{sign}{}{}", script('_', below), script('^', above)),
        [below, sign] if hangs => format!("{sign}{}", script('_', below)),
        others => others.join(" "),
    }
}

/// What KaTeX piles up in a `vlist`: from the bottom up, but a table's column from the top.
fn stack(node: NodeAt, depth: usize) -> Vec<String> {
    let list = glance(node).find(|(_, inner)| has_class(inner, &["vlist"]));
    let layers = list.into_iter().flat_map(|(list, _)| list.children());
    layers.map(|layer| drawn(layer, depth + 1)).filter(|tex| !tex.trim().is_empty()).collect()
}
