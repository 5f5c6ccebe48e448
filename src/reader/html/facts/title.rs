//! A page's title, and the block that shows it.

use crate::base::text::{clip, one_line};
use crate::reader::html::dom::fold;
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::outline::{Block, Outline};

const MAX_CHARS: usize = 300;
const SEPARATORS: [char; 9] = ['|', '｜', '-', '–', '—', '·', '•', '_', '»'];

pub struct Title {
    pub text: String,
    /// Where the page's own content most likely starts.
    pub block: Option<usize>,
    /// Whether `text` is that block's.
    pub is_shown: bool,
}

/// The block that repeats most of the declared title is the title without the site's name.
pub fn find(head: &Head, outline: &Outline) -> Title {
    let tidy = |text: &str| clip(&one_line(text.trim_end_matches(['#', '¶', '§'])), MAX_CHARS);
    let site = head.property("og:site_name").unwrap_or_default();
    let declared =
        [head.property("og:title").unwrap_or_default(), head.title].map(|text| tidy(without_site(text, site)));
    let folded = declared.each_ref().map(|text| fold(text));
    let longest = declared[0].len().max(declared[1].len());
    // One that is all link is the site's name.
    let first_heading =
        outline.blocks.iter().position(|block| block.heading_level() == Some(1) && block.linked < block.length);
    let likeness = |(at, block): (usize, &Block)| {
        let level = block.heading_level();
        if block.text().len() > longest + 8 || level.is_none() && (block.length < 15 || block.linked > 0) {
            return 0;
        }
        let text = fold(block.text());
        // A site's name usually comes last.
        let share = |title: &String| match title.find(&text) {
            Some(0) => 300 * text.len() / title.len().max(1),
            Some(_) => 100 * text.len() / title.len(),
            None => 0,
        };
        let share = share(&folded[0]).max(share(&folded[1]));
        let is_in_menu = outline.containers[block.container].hints.has(Hint::Menu)
            || share > 0
                && level != Some(1)
                && outline.around(block.container).any(|at| outline.containers[at].tag_hints.has(Hint::Menu));
        match level {
            _ if is_in_menu => 0,
            Some(1) if share >= 40 => 8 * share,
            // Under the page's own heading, "GIT" is a section of `git-config(1)`.
            Some(2..) if share < 150 && first_heading.is_some_and(|first| first + 2 < at) => 0,
            Some(_) if share >= 70 => 4 * share,
            None if share >= 120 => share,
            _ => 0,
        }
    };
    let scored = outline.blocks.iter().enumerate().map(likeness).enumerate().filter(|(_, likeness)| *likeness > 0);
    let matching = scored.rev().max_by_key(|(_, likeness)| *likeness).map(|(at, _)| at);
    let block = matching.filter(|&at| outline.blocks[at].heading_level().is_some()).or(first_heading).or(matching);
    let declared = declared.into_iter().find(|text| !text.is_empty()).filter(|_| matching.is_none());
    let is_shown = declared.is_none() && matching.or(block) == block;
    let text = declared.or_else(|| Some(tidy(outline.blocks[matching.or(block)?].text()))).unwrap_or_default();
    Title { text, block, is_shown }
}

/// `title` without a separator and the site's name at its end.
fn without_site<'a>(title: &'a str, site: &str) -> &'a str {
    let rest = title.trim_end().strip_suffix(site.trim()).filter(|_| !site.trim().is_empty());
    rest.and_then(|rest| rest.trim_end().strip_suffix(SEPARATORS)).unwrap_or(title)
}
