//! Reads as much of Bash's grammar as two questions need: which programs does a script start, and how is each `$` quoted?

use std::collections::HashMap;
use std::mem::take;

const MAX_DEPTH: usize = 32;
/// Words that may stand before a program's name.
const KEYWORDS: [&str; 13] =
    ["if", "then", "elif", "else", "fi", "while", "until", "do", "done", "time", "!", "{", "}"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    /// Unquoted, where an argument begins.
    Arguments,
    /// Unquoted, where only one word fits: within a word, or after `>`.
    Word,
    /// In double quotes, or in a here-document that expands variables.
    Double,
    Single,
    /// In a here-document that expands nothing. Its delimiter is `Script::delimiters[_]`.
    Verbatim(usize),
}

/// One program with its arguments, without quotes, redirections or the variables that are set before it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Call {
    pub words: Vec<String>,
    /// Its output is sent to a file.
    pub writes: bool,
}

#[derive(Debug, Default)]
pub struct Script {
    /// Those in `$(…)` and in backticks too.
    pub calls: Vec<Call>,
    /// By the offset of each `$` that is not escaped, in a comment or in arithmetic.
    pub quoting: HashMap<usize, Quoting>,
    pub delimiters: Vec<String>,
    /// It sets a variable, and some of those choose what a program runs, as `PATH` and `GIT_PAGER` do.
    pub assigns: bool,
    /// It has a form that is not read here, such as `case` or an open quote, so `calls` may be incomplete.
    pub is_unclear: bool,
}

pub fn parse(text: &str) -> Script {
    let mut reader = Reader { text, at: 0, depth: 0, documents: Vec::new(), script: Script::default() };
    reader.list(None);
    reader.script
}

/// What the word that is being read is for.
#[derive(Default, PartialEq)]
enum Role {
    #[default]
    Argument,
    Input,
    Output,
    /// After `>&`: the number of a stream, or else a file.
    Stream,
    Delimiter,
}

/// The call that is being read.
#[derive(Default)]
struct Partial {
    call: Call,
    word: Option<String>,
    role: Role,
    is_quoted: bool,
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    /// The here-documents that begin on the next line: each one's delimiter, and whether that was quoted.
    documents: Vec<(String, bool)>,
    script: Script,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.text[self.at..].chars().next()?;
        self.at += c.len_utf8();
        Some(c)
    }

    fn eat(&mut self, start: &str) -> bool {
        let is_there = self.text[self.at..].starts_with(start);
        self.at += if is_there { start.len() } else { 0 };
        is_there
    }

    fn line_end(&self) -> usize {
        self.text[self.at..].find('\n').map_or(self.text.len(), |length| self.at + length)
    }

    /// Reads calls up to `closer`, or to the end.
    fn list(&mut self, closer: Option<char>) {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            self.at = self.text.len();
        }
        let mut partial = Partial::default();
        loop {
            match self.next() {
                c if c == closer => break,
                Some(c) => self.unquoted(c, &mut partial),
                None => {
                    self.script.is_unclear = true;
                    break;
                }
            }
        }
        self.end_call(&mut partial);
        self.depth -= 1;
    }

    fn unquoted(&mut self, c: char, partial: &mut Partial) {
        match c {
            ' ' | '\t' | '\r' => self.end_word(partial),
            '#' if partial.word.is_none() => self.at = self.line_end(),
            '<' | '>' if self.eat("(") => self.list(Some(')')),
            '<' | '>' => self.redirection(c, partial),
            '&' if self.eat(">") => self.redirection('>', partial),
            ';' | '&' | '|' => self.end_call(partial),
            '\n' => {
                self.end_call(partial);
                self.here_documents();
            }
            '(' => {
                self.end_call(partial);
                self.list(Some(')'));
            }
            ')' => self.script.is_unclear = true,
            '\\' if self.eat("\n") => {}
            _ => {
                let opens_argument = partial.word.is_none() && partial.role == Role::Argument;
                partial.is_quoted |= matches!(c, '\\' | '\'' | '"');
                let word = partial.word.get_or_insert_default();
                match c {
                    '\'' => self.single_quoted(word),
                    '"' => self.double_quoted(word),
                    _ => self.character(c, if opens_argument { Quoting::Arguments } else { Quoting::Word }, word),
                }
            }
        }
    }

    /// One of a word, in a place where the shell expands.
    fn character(&mut self, c: char, quoting: Quoting, word: &mut String) {
        match c {
            '\\' => word.extend(self.next()),
            '$' if self.eat("((") => {
                let sum = self.text[self.at..].split_inclusive("))").next().unwrap_or_default();
                self.script.is_unclear |= sum.contains("$(") || sum.contains('`');
                self.at += sum.len();
                word.push_str("$(())");
            }
            '$' | '`' if c == '`' || self.eat("(") => {
                self.list(Some(if c == '`' { '`' } else { ')' }));
                word.push_str("$()");
            }
            _ => {
                self.script.quoting.extend((c == '$').then(|| (self.at - 1, quoting)));
                word.push(c);
            }
        }
    }

    fn single_quoted(&mut self, word: &mut String) {
        let has_escapes = word.ends_with('$');
        while let Some(c) = self.next() {
            if c == '\'' {
                self.script.is_unclear |= has_escapes && word.ends_with('\\');
                return;
            }
            self.script.quoting.extend((c == '$').then(|| (self.at - 1, Quoting::Single)));
            word.push(c);
        }
        self.script.is_unclear = true;
    }

    fn double_quoted(&mut self, word: &mut String) {
        while let Some(c) = self.next() {
            if c == '"' {
                return;
            }
            self.character(c, Quoting::Double, word);
        }
        self.script.is_unclear = true;
    }

    fn redirection(&mut self, c: char, partial: &mut Partial) {
        // The number in `2>` is no argument.
        partial.word.take_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        self.end_word(partial);
        partial.role = match c {
            '>' if self.eat("&") => Role::Stream,
            '>' => Role::Output,
            _ if !self.eat("<<") && (self.eat("<-") || self.eat("<")) => Role::Delimiter,
            _ => Role::Input,
        };
    }

    fn here_documents(&mut self) {
        for (delimiter, is_verbatim) in take(&mut self.documents) {
            let verbatim = Quoting::Verbatim(self.script.delimiters.len());
            self.script.delimiters.push(delimiter.clone());
            while self.at < self.text.len() && self.text[self.at..self.line_end()].trim() != delimiter {
                while let Some(c) = self.next().filter(|c| *c != '\n') {
                    match is_verbatim {
                        true => self.script.quoting.extend((c == '$').then(|| (self.at - 1, verbatim))),
                        false => self.character(c, Quoting::Double, &mut String::new()),
                    }
                }
            }
            self.at = self.line_end();
            self.eat("\n");
        }
    }

    fn end_word(&mut self, partial: &mut Partial) {
        let Some(word) = partial.word.take() else { return };
        let is_quoted = take(&mut partial.is_quoted);
        match take(&mut partial.role) {
            Role::Argument if partial.call.words.is_empty() && KEYWORDS.contains(&&*word) => {}
            Role::Argument if partial.call.words.is_empty() && is_assignment(&word) => self.script.assigns = true,
            Role::Argument => partial.call.words.push(word),
            Role::Input => {}
            Role::Stream if word == "-" || word.parse::<u8>().is_ok() => {}
            Role::Output | Role::Stream => partial.call.writes |= word != "/dev/null",
            Role::Delimiter => self.documents.push((word, is_quoted)),
        }
    }

    fn end_call(&mut self, partial: &mut Partial) {
        self.end_word(partial);
        let call = take(partial).call;
        if call.writes || call.words.first().is_some_and(|first| first != "for") {
            self.script.calls.push(call);
        }
    }
}

fn is_assignment(word: &str) -> bool {
    let name = word.split_once('=').map_or("", |(name, _)| name);
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calls(text: &str) -> Vec<String> {
        let line = |call: &Call| call.words.join("·") + if call.writes { ">" } else { "" };
        parse(text).calls.iter().map(line).collect()
    }

    #[test]
    fn finds_every_program_that_a_script_starts() {
        assert_eq!(calls("A=1 git 'a b' 2>&1 | wc -l >/dev/null && x >> f # y"), ["git·a b", "wc·-l", "x>"]);
        assert_eq!(calls("a >&2; b >&f; c 2>&-"), ["a", "b>", "c"]);
        assert_eq!(calls("echo \"$(rm `id`)\"; (a; diff <(b))"), ["id", "rm·$()", "echo·$()", "a", "b", "diff"]);
        assert_eq!(calls("for d in $(ls); do\n if a; then b \\\n c; fi; done"), ["ls", "a", "b·c"]);
        assert_eq!(calls("cat <<'E'\n$(no)\nE\ncat <<E\n$(yes)\nE\nend"), ["cat", "cat", "yes", "end"]);
    }

    #[test]
    fn says_when_it_cannot_tell() {
        for text in [
            "echo 'a",
            r"echo $'it\'s' $'it\'s'",
            "case a in b) c;; esac",
            "echo $(a",
            "echo $((`a`))",
            &"$(a ".repeat(10_000),
        ] {
            assert!(parse(text).is_unclear, "{text:.40}");
        }
        assert!(!parse("echo $((1 + 2))").is_unclear);
    }

    #[cfg(not(target_arch = "wasm32"))]
    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn any_text_is_read_and_only_dollars_are_marked(text in "[a中 \n$()`'\"\\\\<>&|;#=-]{0,40}") {
            assert!(parse(&text).quoting.keys().all(|at| text[*at..].starts_with('$')));
        }
    }
}
