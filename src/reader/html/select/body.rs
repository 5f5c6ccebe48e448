//! The body of a text: the boxes in which the model found it. Inside one, nothing goes for being short or made of
//! links; a block goes only for what its markup says that it is.

use std::collections::HashSet;
use std::ops::Range;

use html5ever::local_name as name;

use super::Selection;
use super::sums::Sums;
use crate::reader::html::Scope;
use crate::reader::html::dom::hints::{Hint, Hints};
use crate::reader::html::dom::visible::heading_level;
use crate::reader::html::dom::{attribute, class, class_mentions, glance, has_class};
use crate::reader::html::outline::{Block, Container, Content, Outline};

/// Parts of a page that are seldom its content.
const FURNITURE: Hints =
    Hints::of(&[Hint::Menu, Hint::Footer, Hint::Sidebar, Hint::Consent, Hint::Dialog, Hint::Related]);
/// What sites put even into a box that holds only what an author wrote.
const INSERTS: Hints = Hints::of(&[
    Hint::Menu,
    Hint::Consent,
    Hint::Sharing,
    Hint::Advertisement,
    Hint::SignUp,
    Hint::Breadcrumbs,
    Hint::Pager,
    Hint::TableOfContents,
    Hint::Button,
    Hint::Related,
    Hint::Author,
]);
/// What they put among the text in any other box.
const WIDGETS: Hints = Hints::of(&[
    Hint::Footer,
    Hint::Sidebar,
    Hint::Dialog,
    Hint::Comment,
    Hint::Metadata,
    Hint::Tags,
    Hint::Date,
    Hint::Review,
    Hint::Card,
    Hint::Carousel,
    Hint::Form,
    Hint::Widget,
    Hint::Product,
    Hint::Noscript,
]);
/// The classes or ids of the box into which a generator or a site puts what an author wrote, and nothing else.
const BODIES: [&str; 23] = [
    "markdown-body",
    "theme-doc-markdown",
    "md-content__inner",
    "vp-doc",
    "theme-default-content",
    "sl-markdown-content",
    "markdown-section",
    "td-content",
    "nextra-content",
    "mw-parser-output",
    "devsite-article-body",
    "main-page-content",
    "reference-layout__body",
    "project-description",
    "Documentation-content",
    "bodywrapper",
    "bd-article",
    "docContent",
    "rst-content",
    "ltx_document",
    "content_views",
    "cnblogs_post_body",
    "Post-RichText",
];
const NOTES: [&str; 13] = [
    "admonition",
    "callout",
    "alert",
    "warning",
    "caution",
    "notecard",
    "footnote",
    "deprecat",
    "versionmodified",
    "versionadded",
    "versionchanged",
    "custom-block",
    "ingredient",
];
/// A container is main text if the model keeps this share of it.
const MOSTLY: f32 = 0.6;
const MAX_ANNOUNCED_BLOCKS: usize = 24;

/// Where a container stands towards what the model found.
#[derive(Clone, Default)]
pub struct Place {
    /// The hints of it and the containers around it.
    pub named: Hints,
    /// It is furniture by the standard or beyond doubt, and not only by a class.
    pub is_apart: bool,
    /// The nearest container that has any main text is mostly that.
    pub is_amid_main: bool,
    /// From the first block of main text in that container to the last.
    between: Range<usize>,
    /// Only an author's tags, such as lists and tables, lie between that container and this.
    is_authored: bool,
    /// That container has paragraphs of main text of its own, and is not just a box around others.
    pub is_beside_prose: bool,
    /// It is in one of the [`BODIES`].
    pub is_in_body: bool,
    /// It is something that the site put into the text.
    pub is_insert: bool,
    pub is_in_form: bool,
    /// It is a warning or a note.
    is_note: bool,
}

impl Place {
    pub fn is_furniture(&self) -> bool {
        self.named.meets(FURNITURE)
    }

    /// In a manual, a box that is called `result`, `date`, `label` or `metadata` is part of an entry.
    pub fn is_foreign_to_manual(&self) -> bool {
        const SUBJECTS: Hints = Hints::of(&[Hint::Card, Hint::Date, Hint::Tags, Hint::Metadata]);
        self.is_furniture() || self.is_insert && self.named.meets((INSERTS | WIDGETS).without(SUBJECTS))
    }
}

/// The place of each container, given the blocks that the model `found`.
pub fn places(outline: &Outline, found: &[bool], title: Option<usize>) -> Vec<Place> {
    let blocks = &outline.blocks;
    let lengths = Sums::kept(blocks, found);
    let is_judged = |(block, &found): (&Block, &bool)| {
        found || matches!(block.content, Content::Paragraph(_)) && block.is_unlinked()
    };
    let judged = Sums::kept(blocks, &blocks.iter().zip(found).map(is_judged).collect::<Vec<_>>());
    let found_at: Vec<usize> = (0..blocks.len()).filter(|&at| found[at]).collect();
    let mut has_prose = vec![false; outline.containers.len()];
    for block in found_at.iter().map(|&at| &blocks[at]).filter(|block| super::is_sentence(block)) {
        for at in outline.around(block.container) {
            if std::mem::replace(&mut has_prose[at], true) || !is_authors_tag(&outline.containers[at]) {
                break;
            }
        }
    }

    let starts_with_heading = |container: &Container| blocks[container.blocks.start].heading_level().is_some();
    outline.inherit(Place::default(), |outer, at, container| {
        let range = &container.blocks;
        let mut place = outer.clone();
        let is_note = (outer.is_amid_main || outer.is_in_body) && !outer.is_apart && is_note(container);
        let hints = match () {
            // Sphinx makes a class of a note's title.
            _ if is_note && has_class(container.element, &["admonition"]) => Hints::NONE,
            _ if is_note => container.class_hints.without(FURNITURE.without(Hints::of(&[Hint::Consent]))),
            _ if outer.is_in_body || has_subject_as_id(container, &lengths, &judged) => container.class_hints,
            _ => container.hints,
        };
        // A class such as `with-sidebar` can name a box that holds the main text too.
        let is_layout = lengths.share(range) >= 0.5;
        place.named |= if is_layout { hints.without(FURNITURE) } else { hints };
        place.is_apart |= [Hint::Menu, Hint::Footer, Hint::Sidebar, Hint::Dialog]
            .into_iter()
            .any(|hint| place.named.has(hint) && container.tag_hints.has(hint))
            || place.named.has(Hint::Consent);
        place.is_note |= is_note;
        place.is_in_form |= container.is(name!("form")) && !is_layout;

        let is_control = matches!(container.element.name.local, name!("form") | name!("footer")) && !is_note;
        let is_widget = !outer.is_in_body && !place.is_note && hints.meets(WIDGETS);
        place.is_insert |= !is_layout && (is_control || is_widget || hints.meets(INSERTS));
        let length = lengths.of(range);
        if is_body(container)
            && (is_layout || title.is_some_and(|title| range.contains(&title)) || length > 0.0 && !place.is_furniture())
        {
            (place.is_in_body, place.is_insert, place.is_apart) = (true, false, false);
            place.named = place.named.without(FURNITURE);
        }
        if length > 0.0 {
            let found_before = |block: usize| found_at.partition_point(|&at| at < block);
            place.between = found_at[found_before(range.start)]..found_at[found_before(range.end) - 1];
            // The model often doubts one section of a text, such as a row of examples.
            let is_section = is_authors_tag(container)
                || is_note
                || outer.between.contains(&range.start) && starts_with_heading(container);
            place.is_amid_main = length >= MOSTLY * judged.of(range) || outer.is_amid_main && is_section;
            place.is_beside_prose = has_prose[at] || outer.is_beside_prose && is_section;
            place.is_authored = true;
            // What the model keeps of such a box shows that it is text after all.
            place.is_insert &= !(has_prose[at] && place.is_amid_main && range.len() > 2 && !place.is_furniture());
        } else {
            place.is_authored &= is_authors_tag(container) || is_note;
        }
        place
    })
}

/// An id such as `for-update-share` or `auth.login` names what a section is about, not what kind of box it is.
fn has_subject_as_id(container: &Container, found: &Sums, judged: &Sums) -> bool {
    let id = attribute(container.element, name!("id")).unwrap_or_default();
    let is_text = found.of(&container.blocks) > MOSTLY * judged.of(&container.blocks);
    is_text || is_authors_tag(container) && (id.contains('.') || id.split(['-', '_']).count() > 2)
}

fn is_body(container: &Container) -> bool {
    let id = attribute(container.element, name!("id")).unwrap_or_default();
    let parent = || container.node.parent().and_then(|parent| parent.value().as_element());
    has_class(container.element, &BODIES)
        || BODIES.contains(&id)
        // By rustdoc, and by mdBook.
        || id == "main-content" && parent().is_some_and(|parent| class(parent) == "width-limiter")
        || container.is(name!("main")) && parent().is_some_and(|parent| matches!(attribute(parent, name!("id")), Some("content" | "mdbook-content")) && class(parent) == "content")
}

fn is_note(container: &Container) -> bool {
    matches!(attribute(container.element, name!("role")), Some("note" | "doc-footnote" | "doc-endnotes" | "doc-tip"))
        // Notes in the margin, numbered on from those before.
        || container.is(name!("aside")) && glance(container.node).next().is_some_and(|(_, list)| attribute(list, name!("start")).is_some())
        || class_mentions(container.element, &NOTES)
        || attribute(container.element, name!("itemprop")) == Some("recipeIngredient")
        || has_class(container.element, &["note", "tip", "hint", "stab", "item-info", "seealso"])
}

/// What Markdown or an editor makes, as opposed to a site's own boxes.
fn is_authors_tag(container: &Container) -> bool {
    match container.element.name.local {
        name!("p") | name!("li") | name!("dl") | name!("dt") | name!("dd") | name!("table") | name!("blockquote") => {
            true
        }
        name!("tr") | name!("td") | name!("details") | name!("summary") | name!("figure") => true,
        name!("ul") | name!("ol") | name!("section") => class(container.element).len() < 24,
        // Sphinx's list of further pages, and its box around a table or around code with a caption.
        _ => {
            heading_level(container.element).is_some()
                || has_class(
                    container.element,
                    &["toctree-wrapper", "table-wrapper", "literal-block-wrapper", "code-block-caption"],
                )
        }
    }
}

/// Keeps all that stands in the body of the text and is not an insert.
pub fn keep_whole(selection: &mut Selection) {
    let is_story = selection.head.is_story();
    selection.keep_where(|it, at, block| {
        let place = it.place(at);
        let is_after_title = it.title.block.is_none_or(|title| title < at) || it.flow.contains(&at);
        let belongs = match () {
            _ if place.is_in_body => true,
            _ if place.is_furniture() || !place.is_amid_main => false,
            _ if place.is_note => true,
            // A button, or a line of the site's own.
            _ if block.hints.meets(INSERTS) => false,
            // In a story, links in a box of the site's own lead to other stories.
            _ if is_story && !place.is_authored && !block.is_unlinked() => is_term(it, block),
            _ if place.between.contains(&at) => place.is_beside_prose || is_term(it, block),
            _ => place.is_authored && place.is_beside_prose || is_term(it, block),
        };
        belongs && is_after_title && !place.is_insert
    });
}

/// A term, or a heading that ends in a colon, says nothing without what follows it in its box, be that only links.
pub fn keep_announced(selection: &mut Selection) {
    let (outline, blocks) = (selection.outline, selection.blocks);
    for at in 1..blocks.len() {
        let (label, own) = (&blocks[at - 1], &outline.containers[blocks[at - 1].container]);
        let is_label = own.is(name!("dt")) || label.heading_level().is_some() && label.text().ends_with([':', '：']);
        if !is_label || !selection.kept[at - 1] {
            continue;
        }
        let mut around = outline.around(blocks[at].container).map(|at| &outline.containers[at]);
        let Some(next) = around.find(|next| next.parent == own.parent && next.blocks.start == at) else { continue };
        let is_site_s = selection.is_furniture(at) || selection.place(at).named.meets(INSERTS);
        if !is_site_s && next.blocks.len() <= MAX_ANNOUNCED_BLOCKS {
            selection.kept[next.blocks.clone()].fill(true);
        }
    }
}

/// The name of what a `<dd>` describes.
fn is_term(selection: &Selection, block: &Block) -> bool {
    let outline = selection.outline;
    let term = outline.around(block.container).take(3).map(|at| &outline.containers[at]).find(|it| it.is(name!("dt")));
    term.is_some_and(|term| selection.kept.get(term.blocks.end) == Some(&true))
}

/// For each picture, whether it is kept: those in the body of the text are, once each.
pub fn pictures(selection: &Selection, scope: Scope) -> Vec<bool> {
    let mut seen = HashSet::new();
    // A button around a picture enlarges it.
    let not_of_text = (INSERTS | Hints::of(&[Hint::Carousel, Hint::Card])).without(Hints::of(&[Hint::Button]));
    let is_kept = |block: usize| selection.kept.get(block) == Some(&true);
    let pictures = selection.outline.pictures.iter().map(|picture| {
        let (place, previous) = (&selection.places[picture.container], picture.before.wrapping_sub(1));
        let is_in_text = place.is_in_body || place.is_amid_main && place.is_beside_prose && !place.is_furniture();
        let follows_text = is_kept(previous) || selection.title.block == Some(previous);
        let is_insert = place.is_insert || picture.hints.meets(not_of_text);
        (scope == Scope::All || is_in_text && follows_text && !is_insert) && seen.insert(picture.address)
    });
    pictures.collect()
}
