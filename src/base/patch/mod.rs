//! Our section of a Cordis patch file. DSH does not boot with a bad patch, so every edit is made on the
//! bytes, and the whole result is read back and compared before it is handed out.

mod layout;
mod messages;

use layout::{BEGIN, END, Layout, Lines};
use serde_json::{Value, json};

use crate::base::yaml::{JS_EXPR, YamlError};

/// The ids of our rows start with this.
pub const ROW_PREFIX: &str = "sextant-mcp-";

/// What a valid patch file holds.
#[derive(Debug, Default, PartialEq)]
pub struct Patch {
    /// The entries outside our section.
    pub theirs: Vec<Value>,
    /// The rows that our section inserts.
    pub ours: Vec<Value>,
}

/// Each entry of a parsed patch file, followed by the rows that it inserts, in groups too.
pub fn rows(entries: &Value) -> Vec<&Value> {
    let entries = entries.as_array().into_iter().flatten();
    entries.flat_map(|row| [vec![row], rows(&row["insert"]), rows(&row["config"])].concat()).collect()
}

/// The config that a parsed patch file gives Sextant's own row. As in DSH, the last one replaces the rest.
pub fn our_config(entries: &Value) -> Option<&Value> {
    rows(entries).into_iter().filter(|row| row["id"] == "sextant").filter_map(|row| row.get("config")).next_back()
}

/// Whether the file has a marker or a row of ours. It need not be valid.
pub fn mentions_us(file: &[u8]) -> bool {
    Lines::of(file).all.iter().any(|line| is_generated(line))
}

/// Reads a file as DSH does: one YAML array of mappings. Our markers must be sound too.
pub fn read(file: &[u8]) -> Result<Patch, YamlError> {
    let layout = Layout::of(file)?;
    if layout.list.is_none() {
        return Err(YamlError::new(1, messages::no_list()));
    }
    Ok(layout.patch)
}

/// The file with exactly `rows` in our section, and every other byte as it was. With no rows there is no
/// section. A missing file is passed as an empty one.
pub fn with_rows(file: &[u8], rows: &[Value]) -> Result<Vec<u8>, YamlError> {
    let layout = Layout::of(file)?;
    if layout.patch.ours == rows && (!rows.is_empty() || layout.section.is_none()) {
        return Ok(file.into());
    }
    let Layout { lines, section, list, patch } = layout;
    let (flow, indent) = list.as_ref().map_or((false, 0), |list| (list.flow, list.indent));
    let eol = lines.eol();
    let text = |flow, indent| section_text(rows, flow, indent, eol);
    let (range, text) = match (section, list) {
        (Some(section), _) if !rows.is_empty() => (lines.span(section), text(flow, indent)),
        (Some(section), _) if !flow && patch.theirs.is_empty() => (lines.span(section), "[]".into()),
        (Some(section), _) => (lines.span_with_breaks(section), String::new()),
        (None, Some(list)) if lines.content(list.line) == b"[]" => (lines.span(list.line..=list.line), text(false, 0)),
        (None, Some(list)) if flow => (list.inside..list.inside, format!("{eol}{}{eol}", text(true, indent))),
        (None, _) => match lines.end_of_document() {
            (at, true) => (at..at, format!("{}{eol}", text(false, indent))),
            // The file has no final line break, and has none again once the section goes.
            (at, false) => (at..at, format!("{eol}{}", text(false, indent))),
        },
    };
    let edited = [&file[..range.start], text.as_bytes(), &file[range.end..]].concat();
    let expected = Patch { theirs: patch.theirs, ours: rows.into() };
    if rows.iter().any(holds_code) || read(&edited).ok() != Some(expected) {
        let line = lines.number_at(range.start);
        return Err(YamlError::new(line, messages::cannot_write()));
    }
    Ok(edited)
}

/// The file without our markers and the lines that we generated, wherever they have got to.
/// This mends a broken section; it fails when something else is wrong.
pub fn without_ours(file: &[u8]) -> Result<Vec<u8>, YamlError> {
    let lines = Lines::of(file);
    let kept = lines.all.iter().filter(|line| !is_generated(line));
    let mut mended: Vec<u8> = lines.bom.iter().chain(kept.copied().flatten()).copied().collect();
    let layout = Layout::of(&mended)?;
    if layout.list.is_none() {
        let (at, on_new_line) = layout.lines.end_of_document();
        let eol = lines.eol();
        mended.splice(at..at, format!("{}[]{eol}", if on_new_line { "" } else { eol }).bytes());
    }
    read(&mended).map(|_| mended)
}

fn is_generated(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let line = line.trim();
    let row = line.strip_prefix("- insert: ").or_else(|| line.strip_prefix("{insert: "));
    let id = row.and_then(|row| row.strip_prefix("[{\"id\":\""));
    line == BEGIN || line == END || id.is_some_and(|id| id.starts_with(ROW_PREFIX))
}

fn holds_code(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.contains_key(JS_EXPR) || fields.values().any(holds_code),
        Value::Array(items) => items.iter().any(holds_code),
        _ => false,
    }
}

/// From the first marker to the last, with no line break after it. A row is one line of JSON, in which
/// all text is quoted and nothing can become a tag, a comment or another line.
fn section_text(rows: &[Value], flow: bool, indent: usize, eol: &str) -> String {
    let line = |row: &Value| {
        let mut list = String::new();
        for c in json!([row]).to_string().chars() {
            match c {
                '#' | '\u{7F}'..='\u{9F}' | '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => {
                    list += &format!("\\u{:04x}", c as u32);
                }
                c => list.push(c),
            }
        }
        if flow { format!("{{insert: {list}}},") } else { format!("- insert: {list}") }
    };
    let lines = [BEGIN.into()].into_iter().chain(rows.iter().map(line)).chain([END.into()]);
    lines.map(|line| " ".repeat(indent) + &line).collect::<Vec<_>>().join(eol)
}
