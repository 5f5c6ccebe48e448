//! Dates as people type them in operators, and as engines print them beside results.

use chrono::{Days, NaiveDate as Date};

pub const EPOCH: Date = Date::from_ymd_opt(1970, 1, 1).unwrap();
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

pub fn days_since_epoch(day: Date) -> i64 {
    day.signed_duration_since(EPOCH).num_days()
}

fn day(year: u32, month: u32, day: u32) -> Option<Date> {
    (1000..=9999).contains(&year).then(|| Date::from_ymd_opt(year as i32, month, day))?
}

/// A year, a month or a day, named in `after:` or `before:`.
pub struct Period {
    start: Date,
    is_day: bool,
}

impl Period {
    /// The part of `text` that is an operator's value, without the prose that may follow it unspaced.
    pub fn value_in(text: &str) -> &str {
        let within = |c: char| c.is_ascii_alphanumeric() || c.is_numeric() || "-/.:+年月日号".contains(c);
        let value = &text[..text.find(|c| !within(c)).unwrap_or(text.len())];
        value.find(['日', '号']).map_or(value, |at| &value[..at + '日'.len_utf8()])
    }

    pub fn parse(value: &str) -> Option<Self> {
        let narrow =
            |c: char| if ('０'..='９').contains(&c) { (b'0' + (c as u32 - '０' as u32) as u8) as char } else { c };
        let value: String = value.split('T').next()?.chars().map(narrow).collect();
        let parts: Vec<&str> = match value.len() {
            8 if value.bytes().all(|b| b.is_ascii_digit()) => vec![&value[..4], &value[4..6], &value[6..]],
            _ => value.split_terminator(['-', '/', '.', '年', '月', '日', '号']).collect(),
        };
        let numbers: Vec<u32> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let start = match numbers[..] {
            [year] => day(year, 1, 1),
            [year, month] => day(year, month, 1),
            [year, month, date] => day(year, month, date),
            _ => None,
        }?;
        Some(Self { start, is_day: numbers.len() == 3 })
    }

    pub fn first_day(&self) -> Date {
        self.start
    }

    /// `before:` keeps a day that it names, so that one day can be asked for, but none of a month or year.
    pub fn last_day_before(&self) -> Date {
        if self.is_day { self.start } else { self.start.pred_opt().unwrap_or(self.start) }
    }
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

/// Reads `text` when all of it is a date: `Jul 16, 2025`, `9. Juni 2024`, `2024年1月10日`, `3 days ago`,
/// or an ISO 8601 or RFC 1123 time. `2/8/2020` is month first, as in the market that we ask Latin queries in.
pub fn printed(text: &str, now: u64) -> Option<Date> {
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
        ([], &[first, second, year]) if first > 12 || !text.contains('/') => day(year, second, first),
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

/// Splits `Jul 16, 2025 · Text` or `5小时前 - Text` into the date and the text.
pub fn leading(snippet: &str, now: u64) -> Option<(Date, &str)> {
    let head = &snippet.as_bytes()[..snippet.len().min(52)];
    let mark_at =
        |at: usize| Some((at, ["·", "—", "- "].into_iter().find(|mark| head[at..].starts_with(mark.as_bytes()))?));
    let (at, separator) = memchr::memchr3_iter("·".as_bytes()[0], "—".as_bytes()[0], b'-', head).find_map(mark_at)?;
    let head = &snippet[..at];
    // `Today - 20% off` is prose: only a date with a number is moved.
    let date = printed(head, now).filter(|_| head.contains(|c: char| c.is_ascii_digit()))?;
    Some((date, snippet[at + separator.len()..].trim_start()))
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
            assert_eq!(leading(text, NOW), None, "{text}");
        }
        assert_eq!(leading("Jul 12, 2025· A · B", NOW), Some((day(2025, 7, 12).unwrap(), "A · B")));
    }
}
