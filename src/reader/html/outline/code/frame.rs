//! What stands around code, outside its element: a label, buttons, a column of numbers, a copy in other colours.

use html5ever::local_name as name;
use scraper::node::Element;

use super::{FRAME_BLOCKS, FRAME_LEVELS, MAX_BAR_BYTES, language};
use crate::reader::html::dom::visible::hiding;
use crate::reader::html::dom::{class, class_mentions};
use crate::reader::html::outline::{Content, Outline};

const CONTROLS: [&str; 17] = [
    "copy",
    "copied",
    "code",
    "to",
    "clipboard",
    "select",
    "all",
    "plain",
    "text",
    "view",
    "raw",
    "复制",
    "复制代码",
    "代码解读",
    "登录后复制",
    "运行",
    "ai写代码",
];

/// Marks the blocks that only frame a block of code, and gives the code the language that they name.
pub fn mark_frames(outline: &mut Outline) {
    for at in 0..outline.blocks.len() {
        let Content::Code(code) = &outline.blocks[at].content else { continue };
        let boxes = || outline.around(outline.blocks[at].container).map(|container| &outline.containers[container]);
        let Some(frame) =
            boxes().map(|around| around.blocks.clone()).take_while(|blocks| blocks.len() <= FRAME_BLOCKS).last()
        else {
            continue;
        };
        let is_other_theme = || {
            let mut near = boxes().take(FRAME_LEVELS);
            near.any(|around| {
                class_mentions(around.element, &["dark"]) || hiding(around.node, around.element).is_some()
            })
        };
        let (mut named, mut framing) = (None, Vec::new());
        for other in frame.filter(|&other| other != at) {
            let block = &outline.blocks[other];
            let is_frame = match &block.content {
                Content::Code(before) if other + 1 == at && before.text == code.text => {
                    framing.extend(is_other_theme().then_some(at));
                    false
                }
                Content::Code(column) => other.abs_diff(at) == 1 && numbers_lines(&column.text, &code.text),
                // A label is a box of its own. A paragraph or a list item that says "Python" is the author's.
                Content::Paragraph(line)
                    if line.text.len() <= MAX_BAR_BYTES
                        && !is_authored(outline.containers[block.container].element) =>
                {
                    let words = || line.text.split([' ', '\n']);
                    let is_control = |word: &str| {
                        CONTROLS.iter().any(|control| word.trim_end_matches([':', '!']).eq_ignore_ascii_case(control))
                    };
                    let names_language = |word: &str| {
                        language::known(word).is_some()
                            || code.language.is_some_and(|name| name.eq_ignore_ascii_case(word))
                    };
                    let is_frame = words().all(|word| is_control(word) || names_language(word))
                        || numbers_lines(&line.text, &code.text);
                    named = named.or(words().find_map(language::known).filter(|_| is_frame && other < at));
                    is_frame
                }
                _ => false,
            };
            framing.extend(is_frame.then_some(other));
        }
        framing.into_iter().for_each(|at| outline.blocks[at].is_needless = true);
        if let Content::Code(code) = &mut outline.blocks[at].content {
            code.language = code.language.or(named);
        }
    }
}

fn is_authored(element: &Element) -> bool {
    matches!(element.name.local, name!("li") | name!("dt") | name!("summary"))
        || element.name.local == name!("p") && class(element).is_empty()
}

/// Whether `column` counts the lines of `code`, from 1.
fn numbers_lines(column: &str, code: &str) -> bool {
    let numbers = column.split_ascii_whitespace().map(|number| number.parse::<usize>().ok());
    code.contains('\n') && numbers.eq((1..=code.lines().count()).map(Some))
}
