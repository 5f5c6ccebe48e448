//! Lines in a typewriter's font, with their spaces as they stand.

use super::line::{self, Line, Piece};

/// Lines further apart than this many ems are two blocks.
const MAX_DISTANCE: f32 = 2.9;
const MAX_SPACES: f32 = 200.0;

pub fn is_code(line: &Line) -> bool {
    line.share(Piece::is_typed) >= 0.75
}

/// The code at the start of `lines`, if any, and how many lines it takes.
pub fn block(lines: &[Line]) -> Option<(usize, String)> {
    let first = lines.first().filter(|line| is_code(line))?;
    // Within a block, a line may hold a comment or a placeholder in another font.
    let goes_on = |pair: &&[Line]| {
        let (distance, next) = (pair[0].distance(&pair[1]), &pair[1]);
        let is_alike = (next.size - first.size).abs() < 0.5 && next.left >= first.left - 1.0;
        distance <= MAX_DISTANCE && (is_code(next) || distance < 1.5 && is_alike && next.pieces[0].fixed_pitch)
    };
    let lines = &lines[..1 + lines.windows(2).take_while(goes_on).count()];

    let typed = lines.iter().flat_map(|line| &line.pieces).filter(|piece| piece.is_typed());
    // The library makes one space of several, so a piece without any gives the truest width of a letter.
    let truest = typed.max_by_key(|piece| (!piece.text.trim().contains(' '), piece.text.len()));
    let pitch = truest?.pitch();
    let leading = lines.windows(2).map(|pair| pair[0].distance(&pair[1])).fold(f32::MAX, f32::min).max(1.0);
    let margin = line::extent(lines).start;
    let mut text = String::new();
    for (at, line) in lines.iter().enumerate() {
        if at > 0 && lines[at - 1].distance(line) > leading * 1.7 {
            text.push('\n');
        }
        text += &typed_out(line, margin, pitch);
        text.push('\n');
    }
    let longest_ticks = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_ticks.max(2) + 1);
    Some((lines.len(), format!("{fence}\n{text}{fence}")))
}

fn typed_out(line: &Line, margin: f32, pitch: f32) -> String {
    let (mut text, mut end) = (String::new(), margin);
    for piece in &line.pieces {
        text += &" ".repeat(((piece.left - end) / pitch + 0.55).clamp(0.0, MAX_SPACES) as usize);
        text += &piece.text.replace('\u{A0}', " ");
        end = piece.right;
    }
    text.trim_end().into()
}
