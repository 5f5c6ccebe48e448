//! Where one post of a thread ends and the next begins. Without that, two answers read as one.

use std::collections::HashMap;

use html5ever::local_name as name;

use super::outline::{Content, Outline};
use super::parse::attribute;

/// For each block, whether a post starts with it.
pub fn starts(outline: &Outline, kept: &[bool]) -> Vec<bool> {
    let containers = &outline.containers;
    // A post is the widest box around its words that does not hold its neighbour's.
    let post = |body: usize, neighbour: usize| {
        let around = std::iter::successors(Some(body), |&at| Some(containers[at].parent));
        let boxes = around.map(|at| &containers[at].blocks);
        boxes.take_while(|blocks| !blocks.contains(&containers[neighbour].blocks.start)).last()
    };
    let mut starts = vec![false; outline.blocks.len()];
    for pair in bodies(outline, kept).windows(2) {
        // A box of one line, with no author or date, is a paragraph.
        for blocks in [post(pair[0], pair[1]), post(pair[1], pair[0])].into_iter().flatten() {
            starts[blocks.start] |= blocks.len() > 1;
        }
    }
    starts
}

/// The containers of the posts' own words, in order. They have one class, the one under which most is said.
fn bodies(outline: &Outline, kept: &[bool]) -> Vec<usize> {
    let named = outline.inherit(None, |&outer, at, container| match container.element.name.local {
        // A post may have any number of these.
        name!("p") | name!("ul") | name!("ol") | name!("li") | name!("blockquote") => outer,
        _ => attribute(container.element, name!("class")).map(|class| (class, at)).or(outer),
    });
    let words = outline
        .blocks
        .iter()
        .zip(kept)
        .filter(|(block, kept)| **kept && matches!(block.content, Content::Paragraph(_)));
    let mut by_class: HashMap<&str, (usize, Vec<usize>)> = HashMap::new();
    for (block, _) in words {
        let Some((class, body)) = named[block.container] else { continue };
        let (length, bodies) = by_class.entry(class).or_default();
        *length += block.length;
        bodies.extend((bodies.last() != Some(&body)).then_some(body));
    }
    by_class.into_values().max().unwrap_or_default().1
}
