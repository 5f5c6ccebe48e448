//! Where things are in a patch file: its lines, its list and our section.

use std::ops::{Range, RangeInclusive};

use serde_json::Value;

use super::{Patch, ROW_PREFIX, messages};
use crate::base::text::without_bom;
use crate::base::yaml::{self, YamlError};

pub const BEGIN: &str = "# >>> dsh-sextant: MCP servers of Agent Plugins packages. Generated; do not edit.";
pub const END: &str = "# <<< dsh-sextant";

/// Lines are counted from 0 here, and from 1 in errors.
pub struct Lines<'a> {
    pub bom: &'a [u8],
    /// Each with its line break.
    pub all: Vec<&'a [u8]>,
}

impl<'a> Lines<'a> {
    pub fn of(file: &'a [u8]) -> Self {
        let (bom, text) = file.split_at(file.len() - without_bom(file).len());
        let all = text.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n')).collect();
        Self { bom, all }
    }

    pub fn eol(&self) -> &'static str {
        if self.all.first().is_some_and(|line| line.ends_with(b"\r\n")) { "\r\n" } else { "\n" }
    }

    /// The line without its break.
    pub fn content(&self, line: usize) -> &'a [u8] {
        let line = self.all.get(line).copied().unwrap_or_default();
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    }

    fn start(&self, line: usize) -> usize {
        self.bom.len() + self.all.iter().take(line).map(|line| line.len()).sum::<usize>()
    }

    fn end(&self, line: usize) -> usize {
        self.start(line) + self.content(line).len()
    }

    /// The number, from 1, of the line that holds the byte at `offset`.
    pub fn number_at(&self, offset: usize) -> usize {
        let mut end = self.bom.len();
        let before = |line: &&&[u8]| {
            end += line.len();
            end <= offset
        };
        1 + self.all.iter().take_while(before).count()
    }

    /// The bytes of `lines`, without the last one's break.
    pub fn span(&self, lines: RangeInclusive<usize>) -> Range<usize> {
        self.start(*lines.start())..self.end(*lines.end())
    }

    /// The bytes of a section, with the line breaks that were added along with it.
    pub fn span_with_breaks(&self, lines: RangeInclusive<usize>) -> Range<usize> {
        let (first, last) = lines.into_inner();
        let end = self.start(last + 1);
        let opens_list = |line| self.content(line).ends_with(b"[") && !self.content(line).contains(&b'#');
        match first.checked_sub(1) {
            Some(above) if end == self.end(last) => self.end(above)..end,
            Some(above) if opens_list(above) && self.content(first + 1).ends_with(b",") => self.end(above)..end,
            _ => self.start(first)..end,
        }
    }

    /// The offset of a closing `...` or else of the file's end, and whether a line starts there.
    pub fn end_of_document(&self) -> (usize, bool) {
        let closes = |line: &&[u8]| line.starts_with(b"...") && line.get(3).is_none_or(u8::is_ascii_whitespace);
        let line = self.all.iter().position(closes).unwrap_or(self.all.len());
        (self.start(line), line == 0 || self.end(line - 1) < self.start(line))
    }

    fn section(&self) -> Result<Option<RangeInclusive<usize>>, YamlError> {
        let (mut begin, mut section) = (None, None);
        for (at, line) in self.all.iter().map(|line| line.trim_ascii()).enumerate() {
            if line == BEGIN.as_bytes() && (section.is_some() || begin.replace(at).is_some()) {
                return Err(YamlError::new(at + 1, messages::second_section()));
            }
            if line == END.as_bytes() {
                let stray = || YamlError::new(at + 1, messages::never_began());
                section = Some(begin.take().ok_or_else(stray)?..=at);
            }
        }
        match begin {
            Some(at) => Err(YamlError::new(at + 1, messages::never_ends(END))),
            None => Ok(section),
        }
    }
}

pub struct List {
    pub line: usize,
    /// Written in brackets, not with dashes.
    pub flow: bool,
    /// How far our lines are indented in it.
    pub indent: usize,
    /// The offset after its first character.
    pub inside: usize,
}

pub struct Layout<'a> {
    pub lines: Lines<'a>,
    /// From marker to marker.
    pub section: Option<RangeInclusive<usize>>,
    /// `None` in a file of nothing but comments.
    pub list: Option<List>,
    pub patch: Patch,
}

impl<'a> Layout<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, YamlError> {
        let lines = Lines::of(file);
        let section = lines.section()?;
        // As DSH decodes it: a comment in another encoding does no harm.
        let document = yaml::parse_document(&String::from_utf8_lossy(file))?;
        let (line, column) = (document.start.line().saturating_sub(1), document.start.col());
        let entries = match document.value {
            Value::Array(entries) => entries,
            Value::Null => return Ok(Self { lines, section, list: None, patch: Patch::default() }),
            _ => return Err(YamlError::new(line + 1, messages::not_a_list())),
        };
        let mut patch = Patch::default();
        for (entry, number) in entries.into_iter().zip(document.item_lines) {
            let inside = section.as_ref().is_some_and(|section| section.contains(&(number - 1)));
            let refuse = |why| Err(YamlError::new(number, why));
            match (our_row(&entry), inside) {
                _ if !entry.is_object() => return refuse(messages::not_a_mapping()),
                (Some(row), true) => patch.ours.push(row.clone()),
                (None, false) => patch.theirs.push(entry),
                (None, true) => return refuse(messages::theirs_inside()),
                (Some(_), false) => return refuse(messages::ours_outside()),
            }
        }
        let flow = lines.content(line).get(column) == Some(&b'[');
        let list = List { line, flow, indent: if flow { 2 } else { column }, inside: lines.start(line) + column + 1 };
        Ok(Self { lines, section, list: Some(list), patch })
    }
}

fn our_row(entry: &Value) -> Option<&Value> {
    let [row] = entry["insert"].as_array()?.as_slice() else { return None };
    (entry.as_object()?.len() == 1 && row["id"].as_str()?.starts_with(ROW_PREFIX)).then_some(row)
}
