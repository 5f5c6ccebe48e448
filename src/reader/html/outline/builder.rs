//! Cuts what is visible of a page into blocks.

use std::collections::HashMap;

use ego_tree::NodeId;
use html5ever::local_name as name;
use scraper::Html;
use scraper::node::Element;

use super::line::{Line, LineWriter, Style};
use super::picture::{self, Picture};
use super::table::Table;
use super::{Block, Container, Content, Mark, Outline, Target, code, icon, length, table, tabs};
use crate::reader::html::dom::hints::{self, Hints};
use crate::reader::html::dom::visible::{Visitor, heading_level, hiding, is_block, is_set_apart, walk};
use crate::reader::html::dom::{NodeAt, attribute, class, element_of, elements, glance, has_class, is_tag, label};

/// No id spells a longer heading.
const MAX_ANCHOR_BYTES: usize = 200;

pub fn build(html: &Html) -> Outline<'_> {
    let root = html.root_element();
    let containers = vec![container(*root, root.value(), 0, 0)];
    let mut builder = Builder {
        outline: Outline { blocks: Vec::new(), containers, pictures: Vec::new(), marks: Vec::new() },
        current: 0,
        writer: LineWriter::default(),
        hints: Hints::NONE,
        heading: None,
        signature: None,
        version: None,
        tab_labels: HashMap::new(),
    };
    walk(*root, &mut builder);
    builder.end_line();
    builder.outline.containers[0].blocks.end = builder.outline.blocks.len();
    code::mark_frames(&mut builder.outline);
    builder.outline
}

fn container<'a>(node: NodeAt<'a>, element: &'a Element, parent: usize, start: usize) -> Container<'a> {
    let none = Hints::NONE;
    Container { node, element, parent, blocks: start..start, hints: none, class_hints: none, tag_hints: none }
}

struct Builder<'a> {
    outline: Outline<'a>,
    current: usize,
    writer: LineWriter<'a>,
    /// Of the inline elements in the line so far.
    hints: Hints,
    heading: Option<u8>,
    /// The declaration of an API's item that is being read.
    signature: Option<&'a Element>,
    /// The version that is to follow the next signature.
    version: Option<String>,
    /// For the panels that are still to come.
    tab_labels: HashMap<NodeId, String>,
}

impl<'a> Builder<'a> {
    fn end_line(&mut self) {
        let line = self.writer.take();
        if line.text.is_empty() {
            self.hints = Hints::NONE;
            return;
        }
        self.add(match self.heading {
            Some(level) => Content::Heading(level, line),
            None => Content::Paragraph(line),
        });
    }

    fn add(&mut self, content: Content<'a>) {
        let linked_in = |line: &Line| -> usize {
            let links = line.spans.iter().filter(|span| span.style.is_link());
            links.map(|link| length(&line.text[link.range.clone()])).sum()
        };
        let (length, linked) = (content.texts().map(length).sum(), content.lines().map(linked_in).sum());
        let hints = std::mem::take(&mut self.hints);
        if length > 0 {
            let block = Block { content, container: self.current, hints, length, linked, is_needless: false };
            self.outline.blocks.push(block);
        }
    }

    fn add_paragraph(&mut self, text: &str) {
        self.writer.text(text);
        self.end_line();
    }

    fn mark(&mut self, element: &'a Element, target: Target) {
        self.outline.marks.extend(ids(element).map(|id| Mark { id, container: self.current, target }));
    }

    /// For an element that is no container.
    fn mark_here(&mut self, element: &'a Element) {
        self.mark(element, Target::Block(self.outline.blocks.len()));
    }

    fn enter(&mut self, node: NodeAt<'a>, element: &'a Element) {
        self.end_line();
        self.outline.containers.push(container(node, element, self.current, self.outline.blocks.len()));
        self.current = self.outline.containers.len() - 1;
        self.mark(element, Target::Container);
        if let Some(label) = self.tab_labels.remove(&node.id()) {
            self.add_paragraph(&format!("{label}:"));
        }
        self.heading = heading_level(element).or(self.heading);
        if is_signature(element) {
            self.signature = Some(element);
            self.writer.open_as(element, Style::Code);
        }
    }

    fn leave(&mut self) {
        let (at, element) = (self.current, self.outline.containers[self.current].element);
        let ends_signature = self.signature.take().is_some();
        if ends_signature {
            self.writer.close(element);
        }
        self.end_line();
        let container = &mut self.outline.containers[at];
        container.blocks.end = self.outline.blocks.len();
        self.current = container.parent;
        if heading_level(element).is_some() {
            self.heading = None;
        }
        if container.blocks.is_empty() {
            self.forget(at);
        } else if !container.is(name!("body")) {
            // The classes of `<body>` describe the whole layout: `has-sidebar`.
            let first = &self.outline.blocks[container.blocks.start];
            let heading = first.heading_level().map(|_| first.text()).filter(|text| text.len() <= MAX_ANCHOR_BYTES);
            container.class_hints = hints::of_classes(element);
            container.hints = container.class_hints | hints::of_id(element, heading);
            container.tag_hints = hints::of_tag(element);
        }
        if ends_signature {
            self.add_version();
        }
    }

    fn add_version(&mut self) {
        if let Some(version) = self.version.take() {
            self.add_paragraph(&format!("Since {version}"));
        }
    }

    /// Removes the last container, which has no text, and gives its marks and pictures to the one around it.
    fn forget(&mut self, container: usize) {
        let Outline { blocks, containers, pictures, marks } = &mut self.outline;
        let inside = pictures.iter_mut().rev().take_while(|picture| picture.container == container);
        for picture in inside {
            picture.container = self.current;
            picture.hints |= hints::of_classes(containers[container].element);
        }
        for mark in marks.iter_mut().rev().take_while(|mark| mark.container == container) {
            (mark.container, mark.target) = (self.current, Target::Block(blocks.len()));
        }
        containers.pop();
    }

    fn open_inline(&mut self, node: NodeAt<'a>, element: &'a Element) {
        if is_set_apart(node) {
            self.writer.space();
        }
        match element.name.local {
            name!("br") if self.writer.is_broken() && self.signature.is_none() => self.end_line(),
            name!("img") => self.add_picture(node, element),
            // An item of a task list.
            name!("input") if is_task(node, element) => {
                self.writer.text(if attribute(element, name!("checked")).is_some() { "[x] " } else { "[ ] " });
            }
            name!("abbr") | name!("span") | name!("i") => {
                if let Some(status) = icon::status(node, element) {
                    self.writer.space();
                    self.writer.text(&format!("({status})"));
                }
            }
            _ => {}
        }
        if !element.attrs.is_empty() || element.name.local == name!("time") {
            self.hints |= hints::of_element(element);
            self.mark_here(element);
        }
        self.writer.open(node, element);
    }

    fn add_picture(&mut self, node: NodeAt<'a>, image: &'a Element) {
        if let Some(emoji) = picture::emoji(image) {
            self.writer.text(emoji);
        } else {
            self.note_picture(picture::read(node, image, self.writer.link()));
        }
    }

    fn note_picture(&mut self, picture: Option<(&'a str, &'a str)>) {
        if let Some((address, description)) = picture {
            // One amid a line follows that line.
            let before = self.outline.blocks.len() + usize::from(!self.writer.is_empty());
            let picture = Picture { address, description, before, container: self.current, hints: Hints::NONE };
            self.outline.pictures.push(picture);
        }
    }

    /// Element and Ant Design put the head in a table of its own, so that it stays in view.
    fn under_its_head(&mut self, mut body: Table<'a>) -> Table<'a> {
        if let Some(Block { content: Content::Table(head), is_needless, .. }) = self.outline.blocks.last_mut()
            && head.rows.len() == 1
            && [&head.caption, &body.caption].iter().all(|caption| caption.text.is_empty())
            && head.rows[0].len() == body.rows[0].len()
        {
            *is_needless = true;
            body.rows.insert(0, head.rows[0].clone());
            body.marked.iter_mut().for_each(|(_, row)| *row += 1);
        }
        body
    }

    /// Reads an element that is one block, whatever it holds. Returns whether it is one.
    fn add_whole(&mut self, node: NodeAt<'a>, element: &'a Element, is_code: bool) -> bool {
        let at = self.outline.blocks.len();
        if is_code {
            elements(node.descendants().skip(1)).for_each(|(_, inner)| self.mark_here(inner));
            self.add(Content::Code(code::read(node)));
        } else if let Some(table) = table::read(node, element) {
            let table = self.under_its_head(table);
            table.marked.iter().for_each(|&(inner, row)| self.mark(inner, Target::Row(at, row)));
            self.add(Content::Table(table));
        } else {
            return false;
        }
        true
    }
}

impl<'a> Visitor<'a> for Builder<'a> {
    fn open(&mut self, node: NodeAt<'a>, element: &'a Element) -> bool {
        let starts_line = starts_line(node, element);
        if self.writer.formula(node, element) {
            self.mark_here(element);
            return false;
        }
        if is_entry_control(element) {
            return false;
        }
        if self.signature.is_some() {
            if starts_line {
                self.writer.space();
            }
            self.open_inline(node, element);
            return true;
        }
        if is_rustdoc_margin(node, element) {
            let since = [(node, element)].into_iter().chain(glance(node)).find(|(_, it)| has_class(it, &["since"]));
            self.version = since.map(|(since, _)| label(since));
            if !class(element).ends_with("rightside") {
                self.add_version();
            }
            return false;
        }
        let is_code = code::is_listing(node, element);
        if !is_code && !starts_line {
            self.open_inline(node, element);
            return true;
        }
        if let Some(labels) = tabs::labels(node, element) {
            self.tab_labels.extend(labels);
            return false;
        }
        self.enter(node, element);
        let is_whole = self.add_whole(node, element, is_code);
        if is_whole {
            self.leave();
        }
        !is_whole
    }

    fn close(&mut self, element: &'a Element) {
        if std::ptr::eq(self.outline.containers[self.current].element, element) {
            self.leave();
        } else {
            self.writer.close(element);
        }
    }

    fn text(&mut self, text: &'a str) {
        self.writer.text(text);
    }

    fn hidden(&mut self, node: NodeAt<'a>, element: &'a Element) {
        match element.name.local {
            name!("script") | name!("img") => _ = self.writer.formula(node, element),
            name!("a") | name!("span") => self.mark_here(element),
            name!("object") if hiding(node, element).is_none() => self.note_picture(picture::embedded(node, element)),
            _ => {}
        }
    }
}

/// The names by which a fragment can point at an element. GitHub prefixes those that its users write.
pub fn ids(element: &Element) -> impl Iterator<Item = &str> {
    let name = if element.name.local == name!("a") { attribute(element, name!("name")) } else { None };
    let all = attribute(element, name!("id")).into_iter().chain(name);
    all.map(|id| id.strip_prefix("user-content-").unwrap_or(id)).filter(|id| !id.is_empty())
}

fn starts_line(node: NodeAt, element: &Element) -> bool {
    if element.name.local == name!("button") {
        // One in a sentence is a word of it.
        return !node.parent().is_some_and(|parent| is_tag(parent, name!("p")));
    }
    // Custom elements are inline by default, but those that hold blocks are the page's own boxes.
    is_block(element) || element.name.local.contains('-') && node.children().filter_map(element_of).any(is_block)
}

/// The declaration of a function or type, by Sphinx, rustdoc or Doxygen. It is code, and a link on each type in it
/// would make it several times as long.
fn is_signature(element: &Element) -> bool {
    match element.name.local {
        name!("dt") => has_class(element, &["sig"]),
        name!("div") => class(element) == "memproto",
        _ => heading_level(element).is_some() && class(element) == "code-header",
    }
}

/// Where rustdoc has an item's version. That is before its signature, and would seem to end the item above.
fn is_rustdoc_margin(node: NodeAt, element: &Element) -> bool {
    let mut following = elements(node.next_siblings()).take(2);
    class(element).ends_with("rightside") && following.any(|(_, next)| is_signature(next))
        || class(element) == "sub-heading" && glance(node).any(|(_, inner)| class(inner) == "src")
}

/// "Source" and "ⓘ", by rustdoc, and "[source]", by Sphinx.
fn is_entry_control(element: &Element) -> bool {
    match class(element) {
        "src" => element.name.local == name!("a"),
        "viewcode-link" | "viewcode-link pre" => true,
        "tooltip" => attribute(element, name!("href")) == Some("#"),
        _ => false,
    }
}

/// The box before an item of a task list.
fn is_task(node: NodeAt, input: &Element) -> bool {
    attribute(input, name!("type")) == Some("checkbox")
        && attribute(input, name!("disabled")).is_some()
        && node.ancestors().take(3).any(|outer| is_tag(outer, name!("li")))
}
