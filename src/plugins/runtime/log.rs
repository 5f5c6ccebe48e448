//! The part of a program's error output that is worth showing, without its secrets.

use crate::base::secrets::Secrets;
use crate::plugins::package::problem::shown;

const LINES: usize = 12;
const LINE_CHARACTERS: usize = 300;

#[derive(Default)]
pub struct Log {
    pub lines: Vec<String>,
    /// The last line that states an error.
    pub cause: Option<String>,
}

impl Log {
    /// The last lines, with only the first frame of each stack, and with the cause even if it came earlier.
    pub fn of(stderr: &str, secrets: &Secrets) -> Self {
        let plain = without_colours(stderr);
        let text = secrets.redact(&plain);
        let mut lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
        lines.dedup_by(|line, before| is_frame(line) && is_frame(before));
        let cause = lines.iter().rposition(|line| states_an_error(line));
        let start = lines.len().saturating_sub(LINES);
        let kept = match cause {
            Some(at) if at < start => [&[lines[at], "…"], &lines[start + 2..]].concat(),
            _ => lines[start..].to_vec(),
        };
        Self {
            lines: kept.iter().map(|line| shown(line, LINE_CHARACTERS)).collect(),
            cause: cause.map(|at| shown(lines[at], LINE_CHARACTERS)),
        }
    }
}

/// Of Node, Bun, Java or .NET. Python prints its cause last, where it is seen anyway.
fn is_frame(line: &str) -> bool {
    line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ")
}

/// Such as `Error: …`, `Error [ERR_X]: …`, `java.io.IOException: …` or `panic: …`.
fn states_an_error(line: &str) -> bool {
    let Some((label, _)) = line.split_once(": ") else { return false };
    let label = label.split(" [").next().unwrap_or_default().to_ascii_lowercase();
    let is_one_word = !label.contains(' ') || label == "fatal error";
    is_one_word && ["error", "exception", "panic", "fatal"].iter().any(|word| label.ends_with(word))
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1B}[");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| text + part.split_once(|c: char| c.is_ascii_alphabetic()).unwrap_or_default().1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn log(stderr: &str) -> Log {
        Log::of(stderr, &Secrets::default().with(["open sesame/\"1\""]))
    }

    #[test]
    fn a_long_stack_does_not_hide_its_cause() {
        let frames = "    at Module._load (node:internal/modules/cjs/loader:1:2)\n".repeat(20);
        let Log { lines, cause } =
            log(&format!("\u{1B}[31mError\u{1B}[0m: Cannot find module 'x'\n{frames}Node.js v22"));
        assert_eq!((lines.len(), cause.as_deref()), (3, Some("Error: Cannot find module 'x'")));

        let Log { lines, .. } = log(&format!("Error [ERR_X]: first\n{}", "  field: 1\n".repeat(30)));
        assert_eq!((lines.len(), &lines[..2]), (LINES, &["Error [ERR_X]: first".to_string(), "…".into()][..]));
    }

    #[test]
    fn only_a_line_that_states_an_error_is_a_cause() {
        for line in ["ModuleNotFoundError: No module named 'x'", "panic: nil map", "fatal error: out of memory"] {
            assert_eq!(log(&format!("starting\n{line}\nbye")).cause.as_deref(), Some(line));
        }
        for line in ["listening on: 8080", "recovered from an error: timeout", "  error: undefined,"] {
            assert_eq!(log(line).cause, None);
        }
    }

    #[test]
    fn a_key_is_hidden_however_it_is_escaped() {
        for form in ["open sesame/\"1\"", "open%20sesame%2F%221%22", "open+sesame%2f%221%22", r#"open sesame\/\"1\""#] {
            assert_eq!(log(&format!("tried <{form}>")).lines, ["tried <(hidden)>"]);
        }
    }
}
