//! A page's title, and the block that shows it.

use super::head::Head;
use super::outline::{Block, Outline};
use crate::base::text::{clip, one_line};

const MAX_CHARS: usize = 300;

pub struct Title {
    pub text: String,
    /// Where the page's own content most likely starts.
    pub block: Option<usize>,
}

/// The block that repeats most of the declared title is the title without the site's name.
pub fn find(head: &Head, outline: &Outline) -> Title {
    let declared =
        [head.property("og:title").unwrap_or_default(), head.title].map(|text| clip(&one_line(text), MAX_CHARS));
    let folded = declared.each_ref().map(|text| fold(text));
    let likeness = |block: &Block| {
        let level = block.heading_level();
        if block.text().len() > declared[0].len().max(declared[1].len()) + 8 || level.is_none() && block.length < 15 {
            return 0;
        }
        let text = fold(block.text());
        let share = |title: &String| match title.find(&text) {
            Some(0) => 200 * text.len() / title.len().max(1),
            Some(_) => 100 * text.len() / title.len(),
            None => 0,
        };
        let share = share(&folded[0]).max(share(&folded[1]));
        match level {
            Some(1) if share >= 20 => 4 * share,
            Some(_) if share >= 60 => 2 * share,
            None if share >= 80 && block.linked == 0 => share / 2,
            _ => 0,
        }
    };
    let scored = outline.blocks.iter().map(likeness).enumerate().filter(|(_, likeness)| *likeness > 0);
    let matching = scored.rev().max_by_key(|(_, likeness)| *likeness);
    // A heading that is all link is the site's name.
    let first_heading =
        outline.blocks.iter().position(|block| block.heading_level() == Some(1) && block.linked < block.length);
    let block = match matching {
        Some((at, _)) if outline.blocks[at].heading_level() == Some(1) => Some(at),
        other => first_heading.or(other.map(|(at, _)| at)),
    };
    let text = match block {
        Some(at) => clip(&one_line(outline.blocks[at].text().trim_end_matches(['#', '¶'])), MAX_CHARS),
        None => declared.into_iter().find(|text| !text.is_empty()).unwrap_or_default(),
    };
    Title { text, block }
}

/// Letters and digits only, since a title's punctuation is often typeset differently in the page.
fn fold(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
