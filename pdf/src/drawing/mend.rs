//! Rewrites what the library would misread. It has no option for any of this, and gives only the text that it has joined.

use std::ops::Range;

use lopdf::content::Operation;
use lopdf::{Document, Object};
use pdf_inspector::TextItem;

use super::marks::{Marks, Shown};

/// In ems of the text beside it: the sizes that the library does not take for a script's, and one that it does.
const TOO_LARGE: Range<f32> = 0.75..0.88;
const SMALL: f32 = 0.7;
/// How far a script is raised or lowered, in the same ems.
const SHIFT: Range<f32> = 0.15..0.6;
/// The library joins text across a gap of this many ems.
const JOINED_GAP: f32 = 0.5;
/// The name of a font that no page has.
const WEDGE: &str = "SextantWedge";

/// Chrome draws many fonts, most Chinese ones among them, as Type 3 fonts whose shapes and matrix are both upside down.
/// The library sees only the matrix, and puts such text a line below the numbers and Latin words within it. It also takes
/// the size from the box around a font's shapes, which may be those of `一` alone. Returns whether there was such a font.
pub fn fonts(document: &mut Document) -> bool {
    let dictionaries = document.objects.values_mut().filter_map(|object| object.as_dict_mut().ok());
    let mut is_changed = false;
    // The standard gives a Type 3 font no such map, and Chrome does.
    for font in dictionaries.filter(|font| font.has(b"CharProcs") && font.has(b"CIDToGIDMap")) {
        font.remove(b"FontBBox");
        if let Ok(Object::Array(matrix)) = font.get_mut(b"FontMatrix")
            && let Some(Object::Real(height)) = matrix.get_mut(3)
        {
            *height = height.abs();
        }
        is_changed = true;
    }
    is_changed
}

/// `None` if the page needs no change.
pub fn text(operations: &[Operation], marks: &Marks) -> Option<Vec<Operation>> {
    let follows_rule = |shown: &&Shown| {
        shown.left.is_some_and(|left| marks.rules.runs_down(left - JOINED_GAP * shown.size..left, shown.baseline))
    };
    let mut mended: Vec<Operation> = marks.shown.iter().filter(follows_rule).flat_map(wedge).collect();
    let mut copied = 0;
    for (shown, factor) in scripts(&marks.shown) {
        mended.extend_from_slice(&operations[copied..shown.at]);
        mended.extend([&sized(shown, factor)[..], &[operations[shown.at].clone()], &sized(shown, 1.0)].concat());
        copied = shown.at + 1;
    }
    (!mended.is_empty()).then(|| [&mended, &operations[copied..]].concat())
}

/// Browsers print raised and lowered text at five sixths of its line's size. The library joins text of so near a size,
/// and 10⁶ becomes 106. Gives such text, with the factor that makes it small enough.
fn scripts<'a>(shown: &'a [Shown]) -> Vec<(&'a Shown<'a>, f32)> {
    let runs: Vec<&[Shown]> = shown.chunk_by(|a, b| a.size == b.size && a.baseline == b.baseline).collect();
    let factor_of = |at: usize| {
        [at.wrapping_sub(1), at + 1].into_iter().find_map(|beside| {
            let (script, text) = (&runs[at][0], &runs.get(beside)?[0]);
            let (size, shift) = (script.size / text.size, (script.baseline - text.baseline).abs() / text.size);
            (TOO_LARGE.contains(&size) && SHIFT.contains(&shift)).then_some(SMALL / size)
        })
    };
    let scripts = (0..runs.len()).filter_map(|at| Some((runs[at], factor_of(at)?)));
    scripts.flat_map(|(run, factor)| run.iter().map(move |shown| (shown, factor))).collect()
}

/// Sets the font to `factor` times its size, at its own width.
fn sized(shown: &Shown, factor: f32) -> [Operation; 2] {
    [
        Operation::new("Tf", vec![shown.font.name.clone(), (shown.font.size * factor).into()]),
        Operation::new("Tz", vec![(shown.stretch / factor).into()]),
    ]
}

/// A letter where the text starts, which keeps that from being joined to the cell before it. It is so large that no text
/// is joined to it, or taken for its script.
fn wedge(shown: &Shown) -> [Operation; 5] {
    [
        Operation::new("BT", vec![]),
        Operation::new("Tf", vec![WEDGE.into(), (shown.font.size * 3.0).into()]),
        Operation::new("Tm", shown.matrix.0.map(Object::from).into()),
        Operation::new("Tj", vec![Object::string_literal("|")]),
        Operation::new("ET", vec![]),
    ]
}

pub fn is_wedge(item: &TextItem) -> bool {
    item.font_tag == WEDGE
}
