//! What a registry states beside a package's README: its version, its licence and what it needs.

use html5ever::local_name as name;
use scraper::node::Element;

use super::title::Title;
use crate::base::text::clip;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::dom::{class, mentions};
use crate::reader::html::outline::{Block, Content, Outline};

const MAX_LINE_BYTES: usize = 160;
const MAX_BARE_BYTES: usize = 60;
const MAX_LIST_CHARS: usize = 400;
/// Labels as PyPI, npm, docs.rs, RubyGems, NuGet, pub.dev, Packagist and pkg.go.dev print them, by kind.
const VERSIONS: [&str; 5] = ["version", "latest version", "current version", "版本", "最新版本"];
const LICENCES: [&str; 7] = ["license", "licence", "licenses", "license expression", "许可证", "开源协议", "授权协议"];
const REQUIREMENTS: [&str; 9] = [
    "requires",
    "requires python",
    "requirements",
    "required ruby version",
    "rust version",
    "msrv",
    "engines",
    "depends",
    "requires php",
];
const OTHERS: [&str; 11] = [
    "released",
    "published",
    "last publish",
    "last updated",
    "repository",
    "homepage",
    "dependencies",
    "runtime dependencies",
    "platforms",
    "provides-extra",
    "unpacked size",
];
/// A registry's warning that a package or this version of it should not be used.
const WARNINGS: [&str; 6] = [
    "This package has been deprecated",
    "This version has been deprecated",
    "This release has been yanked",
    "This project has been archived",
    "This package is abandoned",
    "Newer version available",
];

/// Lines such as `License: MIT`, from the blocks that are not `kept`. A page is a package's if it states a version and a
/// licence or what it needs, or both of those.
pub fn facts(outline: &Outline, kept: &[bool], title: &Title) -> Vec<String> {
    let blocks = &outline.blocks;
    let mut stated: Vec<(&str, String, bool)> = Vec::new();
    for at in 0..blocks.len() {
        let mut found = in_one_line(&blocks[at], at);
        if found.len() < 2 {
            found = labelled(blocks, at).into_iter().chain(in_rows(&blocks[at], at)).collect();
        }
        for (label, value, last) in found {
            if !stated.iter().any(|(known, ..)| known.eq_ignore_ascii_case(label)) {
                let value = if last > at { whole_list(outline, last).unwrap_or(value.into()) } else { value.into() };
                stated.push((label, value, kept[at] && kept[last]));
            }
        }
    }
    for (labels, label, find) in
        [(&LICENCES[..], "License", bare_licence as Bare), (&VERSIONS, "Version", bare_version)]
    {
        let short = blocks.iter().zip(kept).filter(|(block, _)| block.text().len() <= MAX_BARE_BYTES);
        let mut found = short.filter_map(|(block, kept)| {
            let value = find(block, outline.containers[block.container].element)?;
            // A footer has the site's own.
            let mut around = outline.around(block.container).map(|at| outline.containers[at].hints);
            (!around.any(|hints| hints.has(Hint::Footer))).then_some((value, *kept))
        });
        // Where they differ, they are other packages' or older releases'.
        if !stated.iter().any(|(known, ..)| is_among(known, labels))
            && let Some((value, is_kept)) = found.next()
            && found.all(|(other, _)| other == value)
        {
            stated.push((label, value.into(), is_kept));
        }
    }
    let states = |labels: &[&str]| stated.iter().any(|(label, ..)| is_among(label, labels));
    // PyPI has the version only in the heading, after the package's name.
    let heading = blocks
        .iter()
        .zip(kept)
        .find(|(block, _)| matches!(block.heading_level(), Some(1 | 2)) && names_release(block.text()));
    let has_terms = states(&LICENCES) || states(&REQUIREMENTS) || states(&["dependencies"]);
    if !(has_terms && (states(&VERSIONS) || heading.is_some()) || states(&LICENCES) && states(&REQUIREMENTS)) {
        return Vec::new();
    }
    let release = heading
        .filter(|(block, kept)| !**kept && block.text() != title.text)
        .map(|(block, _)| format!("Package: {}", block.text()));
    let missing = blocks.iter().zip(kept).filter(|(_, kept)| !**kept).map(|(block, _)| block.text());
    let warnings =
        missing.filter(|text| text.len() <= MAX_LINE_BYTES && WARNINGS.iter().any(|warning| text.starts_with(warning)));
    let lines = stated.iter().filter(|(.., is_kept)| !is_kept).map(|(label, value, _)| format!("{label}: {value}"));
    release
        .into_iter()
        .chain(warnings.take(2).map(String::from))
        .chain(lines)
        .map(|line| line.replace('\n', " "))
        .collect()
}

/// Finds a value that has no label, given its block and the element around that.
type Bare = for<'a> fn(&'a Block, &Element) -> Option<&'a str>;

/// As in `BSD-3-Clause license`, or beside an icon.
fn bare_licence<'a>(block: &'a Block, around: &Element) -> Option<&'a str> {
    const FAMILIES: [&str; 9] = ["MIT", "ISC", "Apache", "BSD", "GPL", "LGPL", "AGPL", "MPL", "MulanPSL"];
    let is_name = |word: &&str| {
        word.starts_with(char::is_uppercase) && FAMILIES.contains(&word.split('-').next().unwrap_or_default())
    };
    let name = block.text().split_ascii_whitespace().find(is_name)?;
    // `Apache License 2.0` is not named by one word.
    let is_whole = name.contains('-') || FAMILIES[..2].contains(&name);
    let mut words = [block.text(), class(around)].into_iter().chain(block.links().map(|(href, _)| href));
    (is_whole && words.any(|words| mentions(words, &["licen", "许可", "协议"]))).then_some(name)
}

fn bare_version<'a>(block: &'a Block, _: &Element) -> Option<&'a str> {
    Some(block.text()).filter(|text| text.starts_with('v') && is_version(text))
}

fn is_among(label: &str, labels: &[&str]) -> bool {
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
}

fn is_label(label: &str) -> bool {
    [&VERSIONS[..], &LICENCES, &REQUIREMENTS, &OTHERS].iter().any(|labels| is_among(label, labels))
}

/// The rows of a table that are a known label and its value.
fn in_rows<'a>(block: &'a Block, at: usize) -> impl Iterator<Item = (&'a str, &'a str, usize)> {
    let rows = if let Content::Table(table) = &block.content { &table.rows[..] } else { &[] };
    rows.iter().filter_map(move |row| {
        let [label, value] = &row[..] else { return None };
        let label = label.text.trim_end_matches([':', '：']);
        (is_label(label) && (1..=MAX_LINE_BYTES).contains(&value.text.len())).then_some((label, &*value.text, at))
    })
}

/// As in `v1.9.4 Published: Aug 14, 2025 License: MIT Imports: 3`, where the word before each colon is a label.
fn in_one_line<'a>(block: &'a Block, at: usize) -> Vec<(&'a str, &'a str, usize)> {
    let Some((start, rest)) = Some(block.text())
        .filter(|line| line.len() <= 2 * MAX_LINE_BYTES && line.contains(':'))
        .and_then(|it| it.split_once(": "))
    else {
        return Vec::new();
    };
    let last_word = |text: &'a str| text.rsplit_once(' ').unwrap_or(("", text));
    let (before, mut label) = last_word(start);
    let version = before.split(' ').next().filter(|word| word.starts_with('v') && is_version(word));
    let mut found = Vec::from_iter(version.map(|version| ("Version", version, at)));
    let mut parts = rest.split(": ").peekable();
    while let Some(part) = parts.next() {
        let (value, next) = if parts.peek().is_some() { last_word(part) } else { (part, "") };
        found.extend((is_label(label) && !value.is_empty()).then_some((label, value, at)));
        label = next;
    }
    found
}

/// The items of the list that block `first` starts, if it starts one.
fn whole_list(outline: &Outline, first: usize) -> Option<String> {
    let mut around = outline.around(outline.blocks[first].container).take(3).map(|at| &outline.containers[at]);
    let list = around.find(|list| list.is(name!("ul")) && list.blocks.start == first)?;
    let items: Vec<&str> = outline.blocks[list.blocks.clone()].iter().map(Block::text).collect();
    Some(clip(&items.join(", "), MAX_LIST_CHARS))
}

/// A known label at block `at`, its value, and the block that has the value: the same or the next.
fn labelled<'a>(blocks: &'a [Block], at: usize) -> Option<(&'a str, &'a str, usize)> {
    let line = Some(blocks[at].text()).filter(|line| line.len() <= MAX_LINE_BYTES)?;
    let (label, value) = line.split_once([':', '：']).map_or((line, ""), |(label, value)| (label.trim(), value.trim()));
    // As in `Dependencies (2)`.
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || " ()".contains(c));
    // Alone and as a link, "License" is an item of a menu.
    if !is_label(label) || value.is_empty() && !blocks[at].is_unlinked() {
        return None;
    }
    let (value, last) = if value.is_empty() { (blocks.get(at + 1)?.text(), at + 1) } else { (value, at) };
    // npm's text for screen readers runs into the value.
    let value = value.strip_prefix("Git").filter(|rest| rest.starts_with("git")).unwrap_or(value);
    let fits = !is_among(label, &VERSIONS) || value.contains(|c: char| c.is_ascii_digit());
    ((1..=MAX_LINE_BYTES).contains(&value.len())
        && fits
        && !is_label(value)
        && (blocks[last].heading_level().is_none() || last == at || line.ends_with([':', '：'])))
    .then_some((label, value, last))
}

/// As in `requests 2.32.3`.
fn names_release(heading: &str) -> bool {
    heading.split_once(' ').is_some_and(|(_, version)| is_version(version))
}

fn is_version(word: &str) -> bool {
    let version = word.trim_start_matches('v');
    version.starts_with(|c: char| c.is_ascii_digit()) && version.contains('.') && !version.contains(' ')
}
