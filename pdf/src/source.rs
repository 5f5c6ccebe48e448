//! What the library gives: a file's metadata, and the text of its pages.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use pdf_inspector::types::ItemType;
use pdf_inspector::{DetectionConfig, PdfError, PositionFrame, PositionOptions, ScanStrategy, TextItem};

use crate::drawing::{Survey, is_wedge};
use crate::layout::{Page, Piece};

/// The library parses the whole file at each call. So each takes more pages than the one before, within these bounds.
const READ_AHEAD: RangeInclusive<usize> = 16..=512;
/// A region that covers a page of any size.
const WHOLE_PAGE: [f32; 4] = [0.0, 0.0, 15_000.0, 15_000.0];

pub enum Fault {
    Password,
    /// No page has text.
    Scan,
    Damaged(String),
}

impl From<PdfError> for Fault {
    fn from(error: PdfError) -> Self {
        match error {
            PdfError::Encrypted => Self::Password,
            other => Self::Damaged(other.to_string()),
        }
    }
}

pub struct Source {
    bytes: Vec<u8>,
    pub page_count: u32,
    pub title: String,
    pub created: Option<NaiveDate>,
    pub hyphenates: bool,
    decoded: BTreeMap<u32, Page>,
}

impl Source {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let briefly = DetectionConfig { strategy: ScanStrategy::Sample(1), ..DetectionConfig::default() };
        let about = pdf_inspector::detect_pdf_type_mem_with_config(&bytes, briefly)?;
        if about.page_count == 0 {
            return Err(PdfError::InvalidStructure.into());
        }
        let title = about.title.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        let mut source = Self {
            bytes,
            page_count: about.page_count,
            title: if title.eq_ignore_ascii_case("untitled") { String::new() } else { title },
            created: about.creation_date.as_deref().and_then(day_of),
            hyphenates: ![about.producer, about.creator].iter().flatten().any(|maker| keeps_words_whole(maker)),
            decoded: BTreeMap::new(),
        };
        for number in 1..=source.page_count {
            if source.pages(number..=number)?.iter().any(|page| !page.is_empty()) {
                return Ok(source);
            }
        }
        Err(Fault::Scan)
    }

    pub fn pages(&mut self, numbers: RangeInclusive<u32>) -> Result<Vec<&Page>, Fault> {
        let is_new = |number: &u32| !self.decoded.contains_key(number);
        let missing = numbers.clone().filter(is_new).count();
        if missing > 0 {
            // One who has read on twice is likely to want the rest.
            let ahead = (self.decoded.len().pow(2) / READ_AHEAD.start()).clamp(*READ_AHEAD.start(), *READ_AHEAD.end());
            let wanted = (*numbers.start()..=self.page_count).filter(is_new).take(missing.max(ahead)).collect();
            self.decode(&wanted)?;
        }
        Ok(numbers.filter_map(|number| self.decoded.get(&number)).collect())
    }

    fn decode(&mut self, numbers: &HashSet<u32>) -> Result<(), Fault> {
        let options = PositionOptions::new().frame(PositionFrame::Display);
        let Survey { mut rules, mended } = Survey::of(&self.bytes, numbers);
        let bytes = mended.as_ref().unwrap_or(&self.bytes);
        let items = pdf_inspector::extract_text_with_positions_mem_with_options(bytes, Some(numbers), options)?;
        let page =
            |number: &u32| (*number, Page { rules: rules.remove(number).unwrap_or_default(), ..Page::default() });
        let mut pages: BTreeMap<u32, Page> = numbers.iter().map(page).collect();
        let mut pictured = HashSet::new();
        for item in items.into_iter().filter(|item| !item.text.trim().is_empty() && !is_wedge(item)) {
            let Some(page) = pages.get_mut(&item.page) else { continue };
            match item.item_type {
                ItemType::Text if item.is_horizontal() => page.pieces.push(piece(item)),
                ItemType::Text | ItemType::FormField => page.unplaced.push(item.text),
                ItemType::Image => _ = pictured.insert(item.page),
                ItemType::Link(_) => {}
            }
        }
        pictured.retain(|number| pages[number].is_empty());
        for (number, text) in self.recognised_text(&pictured)? {
            pages.entry(number).or_default().unplaced.push(text);
        }
        self.decoded.append(&mut pages);
        Ok(())
    }

    /// The invisible text that a scanner lays over its pictures. The library gives it only without places.
    fn recognised_text(&self, numbers: &HashSet<u32>) -> Result<Vec<(u32, String)>, Fault> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let regions: Vec<_> = numbers.iter().map(|number| (number - 1, vec![WHOLE_PAGE])).collect();
        let found = pdf_inspector::extract_text_in_regions_mem(&self.bytes, &regions)?.into_iter();
        let texts = found.flat_map(|page| page.regions.into_iter().map(move |region| (page.page + 1, region.text)));
        let without_pictures =
            |text: String| text.split("[Image: ").enumerate().map(after_placeholder).collect::<String>();
        Ok(texts
            .map(|(number, text)| (number, without_pictures(text)))
            .filter(|(_, text)| !text.trim().is_empty())
            .collect())
    }
}

/// Chrome, Word and WPS break a line only at a hyphen that the text has, unless the author asks for more.
fn keeps_words_whole(maker: &str) -> bool {
    ["Skia/PDF", "Microsoft", "WPS"].iter().any(|name| maker.starts_with(name))
}

fn after_placeholder((at, text): (usize, &str)) -> &str {
    text.split_once(']').filter(|_| at > 0).map_or(text, |(_, rest)| rest)
}

fn piece(item: TextItem) -> Piece {
    Piece {
        left: item.x,
        right: item.x + item.width,
        baseline: item.line_y(),
        size: item.font_size.max(1.0),
        shift: item.baseline_shift,
        bold: item.is_bold,
        fixed_pitch: item.fixed_pitch == Some(true),
        is_table: false,
        text: item.text,
    }
}

/// From `D:20240115103000+01'00'`.
fn day_of(date: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(date.trim_start_matches("D:").get(..8)?, "%Y%m%d").ok()
}
