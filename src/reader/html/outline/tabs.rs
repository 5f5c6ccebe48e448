//! Tabs have their labels in one row and their panels in another. Read in order, a panel needs its label beside it.

use ego_tree::NodeId;
use html5ever::local_name as name;
use scraper::node::Element;

use crate::reader::html::dom::{NodeAt, attribute, element_of, elements, glance, has_class, label};

/// How far out from the row of labels its panels may be, and how many elements are looked at on each level.
const LEVELS: usize = 3;
const MAX_SIBLINGS: usize = 32;

/// Each panel with its label, if `row` is a row of labels and every one has its panel.
pub fn labels(row: NodeAt, element: &Element) -> Option<Vec<(NodeId, String)>> {
    // By ARIA, Material for MkDocs, and VitePress.
    if !has_role(element, "tablist") && !has_class(element, &["tabbed-labels", "tabs"]) {
        return None;
    }
    let is_tab = |element: &Element| has_role(element, "tab") || element.name.local == name!("label");
    let labels: Vec<String> = glance(row).filter(|(_, inner)| is_tab(inner)).map(|(tab, _)| label(tab)).collect();
    let mut levels = [row].into_iter().chain(row.ancestors()).take(LEVELS);
    let panels = levels.find_map(|at| Some(panels_after(at)).filter(|panels| !panels.is_empty()))?;
    (panels.len() == labels.len() && !labels.contains(&String::new())).then(|| panels.into_iter().zip(labels).collect())
}

fn panels_after(node: NodeAt) -> Vec<NodeId> {
    let after = node.next_siblings().take(MAX_SIBLINGS);
    let candidates = after.flat_map(|next| [next].into_iter().chain(next.children().take(MAX_SIBLINGS)));
    let is_panel = |(node, element): &(NodeAt, &Element)| {
        has_role(element, "tabpanel")
            || node.parent().and_then(element_of).is_some_and(|set| has_class(set, &["tabbed-content", "blocks"]))
    };
    elements(candidates).filter(is_panel).map(|(panel, _)| panel.id()).collect()
}

fn has_role(element: &Element, role: &str) -> bool {
    attribute(element, name!("role")) == Some(role)
}
