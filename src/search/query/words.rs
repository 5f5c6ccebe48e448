//! The words of a query, and how they are written for an engine that has a syntax of its own.

/// An engine must find every quoted phrase, so a whole command line is not quoted flag by flag.
const MAX_QUOTED: usize = 2;

/// The length of the quoted phrase that starts `text`. A quote that is never closed is an ordinary character.
pub fn quoted(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = match open {
        '"' | '`' => open,
        '“' => '”',
        '「' => '」',
        _ => return None,
    };
    Some(open.len_utf8() + text[open.len_utf8()..].find(close)? + close.len_utf8())
}

/// Splits `text` at the spaces that are outside double quotes, the only quotes that engines know.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut phrase_end = 0;
    let spaces = text.char_indices().filter_map(move |(at, c)| {
        if at >= phrase_end && matches!(c, '"' | '“') {
            phrase_end = at + quoted(&text[at..]).unwrap_or(0);
        }
        (at >= phrase_end && c == ' ').then_some(at)
    });
    spaces.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// `-"word"` and `-词语` can only mean "without". `-word` is far more often a flag.
pub fn is_exclusion(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c == '"' || !c.is_ascii()))
}

/// A word that an engine would take for an operator: its opening punctuation, that part, and the rest.
fn misread(word: &str) -> Option<[&str; 3]> {
    let (lead, rest) = word.split_at(word.find(|c| !"([`'".contains(c))?);
    let run = &rest[..rest.find(|c: char| !c.is_ascii() || c == '"').unwrap_or(rest.len())];
    let part = run.trim_end_matches(|c| ",.;:=?!)]`'".contains(c));
    let is_flag = part.starts_with('-') && part.contains(|c: char| c.is_ascii_alphanumeric());
    let is_site = part.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("site:"));
    (is_flag || is_site).then_some([lead, part, &rest[part.len()..]])
}

/// `text` for an engine that reads operators, such that `--force` is looked for and not left out.
pub fn as_keywords(text: &str) -> String {
    let few = split(text).filter_map(misread).count() <= MAX_QUOTED;
    let write = |word| match misread(word) {
        Some([lead, flag, rest]) if flag.starts_with('-') && !few => {
            [lead, flag.trim_start_matches('-'), rest].concat()
        }
        Some([lead, part, rest]) => format!("{lead}\"{part}\"{rest}"),
        None => word.to_string(),
    };
    split(text).map(write).collect::<Vec<_>>().join(" ")
}
