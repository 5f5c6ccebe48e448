//! Dates as engines and pages print them.

use chrono::{Days, NaiveDate as Date};

pub const EPOCH: Date = Date::from_ymd_opt(1970, 1, 1).unwrap();
/// No engine dates a page earlier, so such a date in a snippet is that of an event.
const FIRST_WEB_DAY: Date = Date::from_ymd_opt(1991, 8, 6).unwrap();
const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;

/// The day in UTC at `ms` since 1970.
pub fn day_at(ms: u64) -> Date {
    EPOCH.checked_add_days(Days::new(ms / DAY_MS)).unwrap_or(Date::MAX)
}

/// The day in China, which is "today" for the engines there.
pub fn day_in_china(ms: u64) -> Date {
    day_at(ms + 8 * HOUR_MS)
}

/// The latest day that it is anywhere.
pub fn latest_day(ms: u64) -> Date {
    day_at(ms + 14 * HOUR_MS)
}

pub fn days_since_epoch(day: Date) -> i64 {
    day.signed_duration_since(EPOCH).num_days()
}

fn day(year: u32, month: u32, day: u32) -> Option<Date> {
    (1000..=9999).contains(&year).then(|| Date::from_ymd_opt(year as i32, month, day))?
}

/// Each month's names in the languages that result pages come in, as far as they are abbreviated.
const MONTHS: [&[&str]; 12] = [
    &["january", "januar", "januari", "janvier", "enero", "janeiro", "gennaio", "января"],
    &["february", "februar", "februari", "février", "febrero", "fevereiro", "febbraio", "февраля"],
    &["march", "märz", "maart", "mrt", "mars", "marzo", "março", "марта"],
    &["april", "avril", "abril", "aprile", "апреля"],
    &["may", "mai", "mei", "mayo", "maio", "maggio", "мая"],
    &["june", "juni", "juin", "junio", "junho", "giugno", "июня"],
    &["july", "juli", "juillet", "julio", "julho", "luglio", "июля"],
    &["august", "augustus", "août", "agosto", "августа"],
    &["september", "septembre", "septiembre", "setembro", "settembre", "сентября"],
    &["october", "oktober", "octobre", "octubre", "outubro", "ottobre", "октября"],
    &["november", "novembre", "noviembre", "novembro", "ноября"],
    &["december", "dezember", "décembre", "diciembre", "dezembro", "dicembre", "декабря"],
];

/// Words that may stand in a date without changing it.
const FILLERS: &[&str] = &["年", "月", "日", "년", "월", "일", "г", "de", "thg", "st", "nd", "rd", "th"];
const AGO: &[&str] = &["ago", "vor", "il", "hace", "há", "geleden", "fa", "назад", "trước", "前", "전"];
const UNITS: [(&[&str], u64); 6] = [
    (&["min", "分", "분", "мин", "phút"], HOUR_MS / 60),
    (&["hour", "hr", "stund", "heure", "hora", "uur", "or", "小时", "小時", "時間", "시간", "ч", "giờ"], HOUR_MS),
    (&["day", "tag", "jour", "día", "dia", "dag", "giorn", "天", "日", "일", "д", "ngày"], DAY_MS),
    (&["week", "woche", "semain", "semana", "周", "週", "星期", "주", "нед"], 7 * DAY_MS),
    (&["month", "monat", "mois", "mes", "个月", "個月", "か月", "개월", "мес"], 30 * DAY_MS),
    (&["year", "jahr", "año", "年", "년"], 365 * DAY_MS),
];

/// What `2/8/2020` means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    MonthFirst,
    DayFirst,
}

impl Order {
    /// The order in a language, such as `pt` or `en-GB`.
    pub fn of_locale(tag: &str) -> Self {
        let month_first =
            ["en", "en-US", "en-CA", "en-PH", "es-US"].iter().any(|known| known.eq_ignore_ascii_case(tag));
        if month_first { Self::MonthFirst } else { Self::DayFirst }
    }

    /// The order that the date before `snippet` proves, as `21/01/2024` does.
    pub fn proved_by(snippet: &str) -> Option<Self> {
        let (stamp, ..) = split_stamp(snippet)?;
        match stamp.split('/').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?[..] {
            [13..=31, ..=12, 1000..=9999] => Some(Self::DayFirst),
            [..=12, 13..=31, 1000..=9999] => Some(Self::MonthFirst),
            _ => None,
        }
    }
}

/// Reads `text` when all of it is a date: `Jul 16, 2025`, `9. Juni 2024`, `2024年1月10日`, `3 days ago`,
/// or an ISO 8601 or RFC 1123 time. `2/8/2020` is month first.
pub fn printed(text: &str, now: u64) -> Option<Date> {
    printed_in(text, Order::MonthFirst, now)
}

fn printed_in(text: &str, order: Order, now: u64) -> Option<Date> {
    let text = text.trim();
    if text.is_empty() || text.len() > 48 {
        return None;
    }
    let text = without_time(text).to_lowercase();
    let numbers: Vec<u32> = text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect();
    let mut words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();

    if let [count] = numbers[..] {
        words.iter().find(|word| AGO.contains(word) || word.ends_with('前')).filter(|_| words.len() <= 4)?;
        let unit =
            |(names, _): &&(&[&str], u64)| names.iter().any(|name| words.iter().any(|word| word.starts_with(name)));
        return Some(day_at(now.checked_sub(u64::from(count).checked_mul(UNITS.iter().find(unit)?.1)?)?));
    }
    words.retain(|word| !FILLERS.contains(word));
    match (&words[..], &numbers[..]) {
        (["today" | "今天"], []) => Some(day_at(now)),
        (["yesterday" | "昨天"], []) => Some(day_at(now.saturating_sub(DAY_MS))),
        ([], &[year @ 1000..=9999, month, date]) => day(year, month, date),
        ([], &[first, second, year])
            if first > 12 || !text.contains('/') || (order == Order::DayFirst && second <= 12) =>
        {
            day(year, second, first)
        }
        ([], &[month, date, year]) => day(year, month, date),
        ([name] | ["mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun", name], &[date, year]) => {
            let named = |names: &&[&str]| name.len() >= 3 && names.iter().any(|full| full.starts_with(name));
            day(year, MONTHS.iter().position(named)? as u32 + 1, date)
        }
        _ => None,
    }
}

fn without_time(text: &str) -> &str {
    let Some((head, _)) = text.split_once(':') else { return text };
    head.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix([' ', 'T']).unwrap_or(text)
}

/// What stands before the first mark that may follow a date, the mark, and the rest.
fn split_stamp(snippet: &str) -> Option<(&str, &str, &str)> {
    let mark_at = |at: usize| Some((at, ["·", "—", "- "].into_iter().find(|mark| snippet[at..].starts_with(mark))?));
    let (at, mark) = snippet.char_indices().take(32).find_map(|(at, _)| mark_at(at))?;
    Some((snippet[..at].trim_end(), mark, snippet[at + mark.len()..].trim_start()))
}

/// Splits the date that an engine put before a snippet from the page's own words.
///
/// Pages start sentences with a date and a dash too, so before a dash only an age (`5小时前 - `) or Google's own
/// form (`Jul 16, 2025 — `) counts.
pub fn stamped(snippet: &str, order: Order, now: u64) -> Option<(Date, &str)> {
    let (stamp, mark, rest) = split_stamp(snippet)?;
    let numbers = stamp.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_googles = mark == "—" && stamp.find(' ') == Some(3) && stamp.contains(", ");
    let is_engines = match numbers {
        // `Today · 20% off` is prose.
        0 => false,
        1 => true,
        _ => mark == "·" || is_googles,
    };
    let day = printed_in(stamp, order, now).filter(|_| is_engines)?;
    (FIRST_WEB_DAY..=latest_day(now)).contains(&day).then_some((day, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2026-03-10T12:00Z.
    const NOW: u64 = 1_773_144_000_000;

    #[test]
    fn reads_dates_as_engines_print_them() {
        for text in [
            "Mar 7, 2026",
            "March 7th, 2026",
            "7. März 2026",
            "7 de mar. de 2026",
            "7 мар. 2026 г.",
            "2026年3月7日",
            "2026. 3. 7.",
            "3/7/2026",
            "07.03.2026",
            "2026-03-07 10:00:00",
            "2026-03-07T09:16:00+08:00",
            "Sat, 07 Mar 2026 10:00:00 GMT",
            "3 days ago",
            "vor 3 Tagen",
            "3 天之前",
            "72小时前",
            "3일 전",
        ] {
            assert_eq!(printed(text, NOW), day(2026, 3, 7), "{text}");
        }
    }

    #[test]
    fn leaves_prose_in_the_snippet() {
        for text in ["Top 10 of 2026 · x", "Python 3.12.1 - x", "1.2.3 · x", "Feb 30, 2026 · x", "3 day trips · x"]
        {
            assert_eq!(stamped(text, Order::MonthFirst, NOW), None, "{text}");
        }
        assert_eq!(stamped("Jul 12, 2025· A · B", Order::MonthFirst, NOW), Some((day(2025, 7, 12).unwrap(), "A · B")));
    }
}
