//! `${NAME}` and `${NAME:-default}`, as other agents' packages write them.

/// The longest placeholder. It bounds both the search for its end and the nesting of defaults.
const MAX_BYTES: usize = 512;

pub struct Placeholder<'a> {
    pub name: &'a str,
    /// As written: it may hold placeholders of its own.
    pub default: Option<&'a str>,
}

/// Replaces each placeholder for which `value` has one. What a replacement brings in is not looked at again.
pub fn expand(text: &str, value: &mut dyn FnMut(Placeholder) -> Option<String>) -> String {
    let (mut expanded, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("${") {
        expanded += before;
        let found = read(after).and_then(|(placeholder, after)| Some((value(placeholder)?, after)));
        let (replacement, after) = found.unwrap_or(("${".into(), after));
        expanded += &replacement;
        rest = after;
    }
    expanded + rest
}

/// The placeholder whose `${` came just before `text`, and what follows it.
pub fn read(text: &str) -> Option<(Placeholder<'_>, &str)> {
    let mut depth = 1;
    let end = text.bytes().take(MAX_BYTES).position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    let inside = &text[..end];
    let (name, default) = inside.split_once(":-").map_or((inside, None), |(name, default)| (name, Some(default)));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.:-".contains(c));
    is_name.then_some((Placeholder { name, default }, &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_names_and_nested_defaults_and_leaves_the_rest() {
        let marked =
            |text| expand(text, &mut |found| Some(format!("<{}|{}>", found.name, found.default.unwrap_or("?"))));
        assert_eq!(marked("a${B}${env:C:-}中${D:-${E}/x}"), "a<B|?><env:C|>中<D|${E}/x>");
        for plain in ["$A", "${", "${}", "${1}", "${A B}", "${A#x}", "${A:-{"] {
            assert_eq!(marked(plain), plain);
        }
    }
}
