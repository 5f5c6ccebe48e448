//! The shell commands in a skill's text, whose output takes their place: `` !`command` ``, or a block fenced with ` ```! `.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Command(&'a str),
}

/// Each command once, as it is written.
pub fn commands(body: &str) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let command = |piece| match piece {
        Piece::Command(command) if seen.insert(command) => Some(command.to_string()),
        _ => None,
    };
    pieces(body).into_iter().filter_map(command).collect()
}

pub fn pieces(body: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (mark, _) in body.match_indices('!') {
        let Some(before) = body.get(done..mark) else { continue };
        let after = &body[mark + 1..];
        let found = match before.strip_suffix("```") {
            Some(before) => block(before, after),
            None => line(before, after),
        };
        if let Some((text, command, rest)) = found.filter(|(_, command, _)| !command.trim().is_empty()) {
            pieces.extend([Piece::Text(text), Piece::Command(command.trim())]);
            done = body.len() - rest.len();
        }
    }
    pieces.push(Piece::Text(&body[done..]));
    pieces
}

/// The text before a command, the command, and the text after it.
type Found<'a> = Option<(&'a str, &'a str, &'a str)>;

fn block<'a>(before: &'a str, after: &'a str) -> Found<'a> {
    let indented = before.trim_end_matches([' ', '\t']);
    let opens_line = indented.is_empty() || indented.ends_with('\n');
    let (command, rest) = after.strip_prefix(char::is_whitespace).filter(|_| opens_line)?.split_once("```")?;
    Some((before, command, rest))
}

fn line<'a>(before: &'a str, after: &'a str) -> Found<'a> {
    let opens_word = before.chars().next_back().is_none_or(char::is_whitespace);
    let (command, rest) = after.strip_prefix('`').filter(|_| opens_word)?.split_once('`')?;
    // Prose such as "`a !`, or `b`" has the same marks, with no command right after them.
    let is_prose = command.starts_with([' ', ',', '.', ')', '\n', '\r']) && !command.starts_with("./");
    (!is_prose && !command.contains("\n\n")).then_some((before, command, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_lines_and_blocks_and_nothing_that_only_looks_like_one() {
        let body =
            "!`a`\n- Now: !`b ! c`, !`./d` and !`a`\n  ```!\r\ne\n!`f`\n```\nKEY=!`no` `!` hi!`no` `x !`, `y` !``";
        assert_eq!(commands(body), ["a", "b ! c", "./d", "e\n!`f`"]);
        assert_eq!(pieces("中 !`a`。"), [Piece::Text("中 "), Piece::Command("a"), Piece::Text("。")]);
    }
}
