//! The numbers by which the model judges a block. The trainer gets them from this same code.
//!
//! None depends on the language: lengths weigh Chinese characters more, and labels are listed in both.

use std::collections::HashMap;
use std::ops::Range;

use html5ever::local_name as name;

use super::sums::Sums;
use crate::reader::html::dom::class;
use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::hints::{self, Hint, Hints, LABELS, MARKUP, hash};
use crate::reader::html::outline::{Block, Container, Content, Outline};

/// A block with at least this much unlinked text is prose.
const PROSE_LENGTH: usize = 80;
/// Labels are looked for in blocks up to this length.
const LABEL_LENGTH: usize = 160;
/// How many of the boxes around a block are described.
const LEVELS: usize = 4;

/// A block's features, which the model numbers with one byte.
pub struct Row {
    values: [f32; 256],
    length: usize,
}

impl Default for Row {
    fn default() -> Self {
        Self { values: [0.0; 256], length: 0 }
    }
}

impl Row {
    pub fn get(&self, feature: u8) -> f32 {
        self.values[usize::from(feature)]
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn values(&self) -> &[f32] {
        &self.values[..self.length]
    }

    fn push(&mut self, value: f32) {
        self.values[self.length] = value;
        self.length += 1;
    }

    fn extend(&mut self, values: impl IntoIterator<Item = f32>) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

/// What a container has from those around it.
#[derive(Clone)]
struct Setting {
    /// For each group of [`MARKUP`], the share of the page's text in the nearest container that it names, or -1.
    /// `sidebar` on a tenth of the page is a sidebar, and on all of it is a layout that has one.
    named: [f32; MARKUP.len()],
    /// What the tags and roles alone say.
    tags: Hints,
    /// The nearest container that has more blocks than this one.
    wider: usize,
    /// The nearest container, this one included, that holds the title.
    with_title: usize,
    depth: f32,
    /// A hash of the tags down to here and the last classes: alike for the same part of each post or card.
    path: u64,
    tag_path: u64,
}

/// The blocks that have one path.
#[derive(Default, Clone)]
struct Family {
    count: f32,
    length: f32,
    linked: f32,
    prose: f32,
}

pub struct Features<'a> {
    outline: &'a Outline<'a>,
    title: Option<usize>,
    lengths: Sums,
    linked: Sums,
    prose: Sums,
    headings: Sums,
    labelled: Sums,
    labels: Vec<Hints>,
    settings: Vec<Setting>,
    /// For each block, the number of its family: the blocks in the same place of each post or card.
    pub family_of: Vec<usize>,
    families: Vec<Family>,
    /// For each block, a number that it shares with those that have the same text.
    pub text_of: Vec<usize>,
    /// For each block, how many earlier ones have the same text, and how many in all.
    repeats: Vec<(f32, f32)>,
    /// For each block, the last heading up to it.
    heading_of: Vec<Option<usize>>,
    /// The blocks of the container that has the most prose directly in it.
    densest: Range<usize>,
    page: Vec<f32>,
}

fn prose(block: &Block) -> f32 {
    let unlinked = block.length - block.linked;
    if unlinked >= PROSE_LENGTH { unlinked as f32 } else { 0.0 }
}

fn flag(value: bool) -> f32 {
    f32::from(u8::from(value))
}

fn flags(hints: Hints, count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(move |bit| flag(hints.has_group(bit)))
}

fn kind(block: &Block) -> f32 {
    match block.content {
        Content::Paragraph(_) => 0.0,
        Content::Heading(level, _) => f32::from(level),
        Content::Code(_) => -1.0,
        Content::Table(_) => -2.0,
    }
}

fn tag(container: &Container) -> f32 {
    match container.element.name.local {
        name!("p") => 0.0,
        name!("dd") | name!("dt") | name!("dl") => 1.0,
        name!("li") => 2.0,
        name!("ul") | name!("ol") => 3.0,
        name!("td") | name!("th") | name!("tr") => 4.0,
        name!("section") | name!("article") | name!("main") => 5.0,
        name!("div") => 6.0,
        name!("button") => 8.0,
        _ => 7.0,
    }
}

/// Numbers the distinct keys in order of first appearance.
fn group(keys: impl Iterator<Item = u64>) -> (Vec<usize>, usize) {
    let mut numbers = HashMap::new();
    let groups = keys.map(|key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    });
    (groups.collect(), numbers.len())
}

impl<'a> Features<'a> {
    pub fn new(outline: &'a Outline<'a>, head: &Head, title: Option<usize>) -> Self {
        let blocks = &outline.blocks;
        let lengths = Sums::new(blocks.iter().map(|block| block.length as f32));
        let label =
            |block: &Block| if block.length <= LABEL_LENGTH { hints::of_line(block.text()) } else { Hints::NONE };
        let labels: Vec<Hints> = blocks.iter().map(label).collect();
        let settings = settings(outline, &lengths, title);

        let (family_of, count) = group(blocks.iter().map(|block| settings[block.container].path));
        let mut families = vec![Family::default(); count];
        for (block, &at) in blocks.iter().zip(&family_of) {
            let family = &mut families[at];
            family.count += 1.0;
            family.length += block.length as f32;
            family.linked += block.linked as f32;
            family.prose += prose(block);
        }

        let text_of = group(blocks.iter().map(text_key)).0;
        let mut heading = None;
        let heading_of = blocks.iter().enumerate().map(|(at, block)| {
            heading = block.heading_level().map(|_| at).or(heading);
            heading
        });
        let mut features = Self {
            outline,
            title,
            linked: Sums::new(blocks.iter().map(|block| block.linked as f32)),
            prose: Sums::new(blocks.iter().map(prose)),
            headings: Sums::new(blocks.iter().map(|block| flag(block.heading_level().is_some()))),
            labelled: Sums::new(labels.iter().map(|&labels| flag(labels != Hints::NONE))),
            repeats: repeats(&text_of),
            text_of,
            heading_of: heading_of.collect(),
            densest: 0..0,
            page: Vec::new(),
            lengths,
            labels,
            settings,
            family_of,
            families,
        };
        features.densest = features.densest();
        features.page = features.page(head);
        features
    }

    /// How many blocks have the text of this one.
    pub fn copies(&self, at: usize) -> usize {
        self.repeats[at].1 as usize
    }

    pub fn is_repeat(&self, at: usize) -> bool {
        self.repeats[at].0 > 0.0
    }

    fn densest(&self) -> Range<usize> {
        let mut direct = vec![0.0; self.settings.len()];
        for (at, block) in self.outline.blocks.iter().enumerate() {
            direct[self.box_around(at)] += prose(block);
        }
        let best = (0..direct.len()).max_by(|&a, &b| f32::total_cmp(&direct[a], &direct[b]));
        self.outline.containers[best.unwrap_or(0)].blocks.clone()
    }

    fn page(&self, head: &Head) -> Vec<f32> {
        let all = 0..self.outline.blocks.len();
        let share_in = |hint: Hint| {
            let inside = |block: &&Block| self.settings[block.container].named[hint as usize] >= 0.0;
            self.outline.blocks.iter().filter(inside).map(prose).sum::<f32>() / (self.prose.of(&all) + 1.0)
        };
        vec![
            self.prose.of(&all),
            self.prose.of(&all) / (self.lengths.of(&all) + 1.0),
            self.linked.of(&all) / (self.lengths.of(&all) + 1.0),
            self.prose.share(&self.densest),
            self.prose.of(&self.densest),
            flag(head.property("og:type") == Some("article")),
            flag(head.declares(&["Article", "BlogPosting"])),
            flag(head.declares(&["Product"]) || hints::of_address(head.address).has(Hint::Product)),
            flag(head.is_thread),
            share_in(Hint::Answer),
            share_in(Hint::Main),
            share_in(Hint::Article),
            share_in(Hint::Comment),
        ]
    }

    /// The nearest container that holds more than this block.
    fn box_around(&self, at: usize) -> usize {
        let own = self.outline.blocks[at].container;
        if self.outline.containers[own].blocks.len() > 1 { own } else { self.settings[own].wider }
    }

    /// The blocks of ever wider boxes around a block, without wrappers that add nothing.
    fn boxes(&self, at: usize) -> impl Iterator<Item = &Range<usize>> {
        let boxes = std::iter::successors(Some(self.box_around(at)), |&inner| Some(self.settings[inner].wider));
        boxes.take(LEVELS).map(|container| &self.outline.containers[container].blocks)
    }

    /// The blocks before and after one, near and far.
    fn windows(&self, at: usize) -> [Range<usize>; 4] {
        let after = |count: usize| at + 1..(at + 1 + count).min(self.outline.blocks.len());
        [at.saturating_sub(3)..at, after(3), at.saturating_sub(12)..at, after(12)]
    }

    /// Fills `row` with the features of block `at`.
    pub fn describe(&self, at: usize, row: &mut Row) {
        row.length = 0;
        self.describe_text(at, row);
        self.describe_place(at, row);
        self.describe_surroundings(at, row);
        row.extend(self.page.iter().copied());
    }

    fn describe_text(&self, at: usize, row: &mut Row) {
        let block = &self.outline.blocks[at];
        let (text, length) = (block.text(), block.length as f32);
        let (mut stops, mut commas, mut digits, mut prices) = (0.0, 0.0, 0.0, 0.0);
        for c in text.chars() {
            match c {
                '.' | '!' | '?' | '。' | '！' | '？' => stops += 1.0,
                ',' | ';' | '，' | '；' | '、' => commas += 1.0,
                '0'..='9' => digits += 1.0,
                '$' | '€' | '£' | '¥' | '￥' => prices += 1.0,
                _ => {}
            }
        }
        let ending = match text.chars().next_back() {
            _ if text.ends_with("...") => -1.0,
            Some('…' | ']' | '»' | '→' | '>') => -1.0,
            Some('?' | '？' | '!' | '！') => 1.0,
            Some(':' | '：') => 2.0,
            Some('.' | '。' | '”' | '；') => 3.0,
            _ => 0.0,
        };
        let (earlier, copies) = self.repeats[at];
        row.extend([length, block.linked as f32 / length, kind(block), stops, commas, digits / length, prices, ending]);
        row.extend([earlier, copies]);
        row.extend(flags(self.labels[at], LABELS.len()));
    }

    fn describe_place(&self, at: usize, row: &mut Row) {
        let block = &self.outline.blocks[at];
        let (container, setting) = (&self.outline.containers[block.container], &self.settings[block.container]);
        row.extend([tag(container), tag(&self.outline.containers[container.parent]), setting.depth]);
        row.extend([self.lengths.share(&(0..at)), self.prose.share(&(0..at))]);
        let own = |(share, group): (&f32, usize)| if block.hints.has_group(group) { 0.0 } else { *share };
        row.extend(setting.named.iter().zip(0..).map(own));
        row.extend([Hint::Menu, Hint::Footer, Hint::Sidebar].map(|hint| flag(setting.tags.has(hint))));

        let signed_prose =
            |from: usize| if at < from { -self.prose.of(&(at..from)) } else { self.prose.of(&(from..at)) };
        let with_title = &self.outline.containers[setting.with_title].blocks;
        row.extend(match self.title {
            Some(title) => [
                at as f32 - title as f32,
                signed_prose(title),
                self.prose.share(with_title),
                self.lengths.share(with_title),
            ],
            None => [0.0, 0.0, -1.0, -1.0],
        });
        let nearest = at.clamp(self.densest.start, self.densest.end.max(self.densest.start + 1) - 1);
        row.extend([at as f32 - nearest as f32, signed_prose(nearest)]);

        let family = &self.families[self.family_of[at]];
        let all = 0..self.outline.blocks.len();
        row.extend([family.count, family.length / family.count, family.linked / family.length]);
        row.extend([family.length / self.lengths.of(&all), family.prose / (self.prose.of(&all) + 1.0)]);

        let heading = self.heading_of[at];
        row.push(heading.map_or(-1.0, |heading| (at - heading) as f32));
        row.push(heading.map_or(0.0, |heading| kind(&self.outline.blocks[heading])));
        row.push(heading.map_or(0.0, |heading| self.outline.blocks[heading].linked as f32));
        row.extend(flags(heading.map_or(Hints::NONE, |heading| self.labels[heading]), LABELS.len()));
    }

    fn describe_surroundings(&self, at: usize, row: &mut Row) {
        let describe = |blocks: &Range<usize>| {
            let (length, count) = (self.lengths.of(blocks), blocks.len().max(1) as f32);
            [length / count, self.linked.of(blocks) / (length + 1.0), self.labelled.of(blocks) / count]
        };
        for blocks in self.boxes(at) {
            row.extend(describe(blocks));
            row.extend([
                self.prose.share(blocks),
                self.lengths.share(blocks),
                blocks.len() as f32,
                self.headings.of(blocks),
            ]);
        }
        for blocks in self.windows(at) {
            row.extend(describe(&blocks));
        }
        for neighbour in [at.wrapping_sub(1), at + 1] {
            row.extend(self.outline.blocks.get(neighbour).map_or([0.0; 4], |block| {
                let is_alike = self.family_of[neighbour] == self.family_of[at];
                [block.length as f32, block.linked as f32 / block.length as f32, kind(block), flag(is_alike)]
            }));
        }
    }
}

fn settings(outline: &Outline, lengths: &Sums, title: Option<usize>) -> Vec<Setting> {
    let root = Setting {
        named: [-1.0; MARKUP.len()],
        tags: Hints::NONE,
        wider: 0,
        with_title: 0,
        depth: 0.0,
        path: 0,
        tag_path: 1,
    };
    outline.inherit(root, |outer, at, container| {
        let mut setting = outer.clone();
        let share = lengths.share(&container.blocks);
        container.hints.groups().for_each(|group| setting.named[group] = share);
        setting.tags |= container.tag_hints;
        if outline.containers[container.parent].blocks != container.blocks {
            setting.wider = container.parent;
            setting.depth += 1.0;
        }
        if title.is_some_and(|title| container.blocks.contains(&title)) {
            setting.with_title = at;
        }
        setting.tag_path = hash(outer.tag_path, container.element.name.local.bytes());
        // Digits in a class tell one post from the next.
        let class = class(container.element).bytes().take(24);
        setting.path = match class.len() {
            0 => hash(outer.path, container.element.name.local.bytes()),
            _ => hash(setting.tag_path, class.filter(|byte| !byte.is_ascii_digit())),
        };
        setting
    })
}

fn text_key(block: &Block) -> u64 {
    block.content.texts().fold(1, |seed, text| hash(seed, text.bytes()))
}

fn repeats(text_of: &[usize]) -> Vec<(f32, f32)> {
    let mut copies = vec![0.0; text_of.len()];
    let earlier = text_of.iter().map(|&text| {
        copies[text] += 1.0;
        copies[text] - 1.0
    });
    let earlier: Vec<f32> = earlier.collect();
    earlier.into_iter().zip(text_of).map(|(earlier, &text)| (earlier, copies[text])).collect()
}
