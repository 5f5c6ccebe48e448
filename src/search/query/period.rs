//! The value of `after:` or `before:`.

use chrono::{Datelike, Days, Months, NaiveDate as Date};

/// A year, a month or a day.
#[derive(Clone, Copy)]
pub struct Period {
    start: Date,
    is_day: bool,
}

/// How a period was written, which decides what else the text might have meant.
pub enum Written {
    /// Such as `7d`, back from today.
    Span(Period),
    Year(Period),
    /// `None` for one that the calendar lacks, or whose order is unclear.
    Date(Option<Period>),
}

impl Period {
    fn day(start: Date) -> Self {
        Self { start, is_day: true }
    }

    fn of(year: u32, month: u32, day: Option<u32>) -> Option<Self> {
        Some(Self { start: Date::from_ymd_opt(year as i32, month, day.unwrap_or(1))?, is_day: day.is_some() })
    }

    pub fn first_day(self) -> Date {
        self.start
    }

    /// `before:` keeps a day that it names, so that one day can be asked for, but none of a month or year.
    pub fn last_day_before(self) -> Date {
        if self.is_day { self.start } else { self.start.pred_opt().unwrap_or(self.start) }
    }
}

/// How much of `text` may be a period, without the prose that may follow it unspaced.
pub fn length(text: &str) -> usize {
    if let Some(word) = ["今天", "昨天"].into_iter().find(|word| text.starts_with(word)) {
        return word.len();
    }
    let within = |c: char| c.is_ascii_alphanumeric() || c.is_numeric() || "-/.:+_年月日号".contains(c);
    let value = &text[..text.find(|c| !within(c)).unwrap_or(text.len())];
    value.find(['日', '号']).map_or(value.len(), |at| at + '日'.len_utf8())
}

/// `None` unless `value` has the form of a period.
pub fn read(value: &str, today: Date) -> Option<Written> {
    let narrow = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        c => c.to_ascii_lowercase(),
    };
    let value: String = value.trim_end_matches('.').chars().map(narrow).collect();
    match &*value {
        "today" | "今天" => Some(Written::Date(Some(Period::day(today)))),
        "yesterday" | "昨天" => Some(Written::Date(today.pred_opt().map(Period::day))),
        value => span(value, today).map(|start| Written::Span(Period::day(start))).or_else(|| date(value, today)),
    }
}

/// Hours reach back by whole days, since that is all that engines and rows know.
fn span(value: &str, today: Date) -> Option<Date> {
    let (count, unit) = value.split_at(value.find(|c: char| !c.is_ascii_digit()).filter(|digits| *digits <= 3)?);
    let count: u32 = count.parse().ok()?;
    let days = |days: u32| today.checked_sub_days(Days::new(days.into()));
    match unit {
        "h" => days(count.div_ceil(24)),
        "d" => days(count),
        "w" => days(count * 7),
        "m" => today.checked_sub_months(Months::new(count)),
        "y" => today.checked_sub_months(Months::new(count * 12)),
        _ => None,
    }
}

fn date(value: &str, today: Date) -> Option<Written> {
    let value = value.split_once('t').filter(|(_, time)| time.contains(':')).map_or(value, |(day, _)| day);
    let parts: Vec<&str> = match value.len() {
        8 if value.bytes().all(|b| b.is_ascii_digit()) => vec![&value[..4], &value[4..6], &value[6..]],
        _ => value.split_terminator(['-', '/', '.', '年', '月', '日', '号']).collect(),
    };
    let numbers: Vec<u32> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // A number by itself is a year only if pages could be of it; `3600` and `2048` are something else.
    let recent = |year: u32| (1970..=today.year() + 10).contains(&(year as i32));
    match numbers[..] {
        [year] if recent(year) => Period::of(year, 1, None).map(Written::Year),
        [year, month @ ..=99] if recent(year) => Some(Written::Date(Period::of(year, month, None))),
        [year @ 1900..=2999, month @ ..=99, day @ ..=99] if recent(year) || parts.concat() != value => {
            Some(Written::Date(Period::of(year, month, Some(day))))
        }
        [..=31, ..=31, year] if recent(year) => Some(Written::Date(None)),
        _ => None,
    }
}
