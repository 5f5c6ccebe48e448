//! What the page works out in the browser with the host's own code.

mod markdown;
mod reading;

use super::App;
use crate::base::table::Table;
use crate::base::terms::Terms;
use crate::search::query::Market;

/// A number as people type it. A comma parts thousands where it can ("1,000"), and is else a decimal mark ("2,5").
fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace('。', ".");
    let whole = text.split('.').next()?;
    let is_grouped = !whole.starts_with(['0', ',']) && whole.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(',', if is_grouped { "" } else { "." }).parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) fn declare(table: &mut impl Table<App>) {
    table.call("page.reading", |_, (page, fragment): (_, String)| reading::of(&page, &fragment));
    table.call("page.copyFor", |_, fragment: String| Ok(reading::copy_for(&fragment)));
    table.call("page.moved", |_, (from, piece): (String, String)| Ok(reading::moved(&from, &piece)));
    table.call("page.number", |_, text: String| Ok(number(&text)));
    // Which of a query's words are worth marking in a result.
    table.call("page.weighty", |_, (query, mut words): (String, Vec<String>)| {
        let terms = Terms::of(&query);
        words.retain(|word| terms.find(word).strengths.iter().any(|strength| *strength > 0.0));
        Ok(words)
    });
    table.call("page.markets", |_, ()| Ok(Market::all().map(|market| market.tag()).collect::<Vec<_>>()));
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_a_number_as_it_was_meant() {
        let cases = [("1,000", 1000.0), ("1,000.5", 1000.5), ("2,5", 2.5), ("0,500", 0.5), ("2。5", 2.5), (" 8 ", 8.0)];
        for (text, number) in cases {
            assert_eq!(super::number(text), Some(number), "{text}");
        }
        for text in ["soon", "1,2,3", "0x10", "inf", "NaN", "1 0"] {
            assert_eq!(super::number(text), None, "{text}");
        }
    }
}
