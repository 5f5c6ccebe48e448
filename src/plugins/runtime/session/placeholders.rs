//! Fills in `${CLAUDE_PLUGIN_ROOT}`, `${user_config.NAME}`, `$ARGUMENTS`, `$0` and named arguments, in one pass.

use std::collections::BTreeMap;

use super::shell::syntax::{self, Quoting};
use crate::plugins::package::template;

pub type Variables = BTreeMap<String, String>;

#[derive(Default)]
pub struct Placeholders<'a> {
    /// By the name between `${` and `}`.
    pub variables: Variables,
    /// What the user typed after a skill's name. `None` leaves the placeholders for arguments as they are.
    pub typed: Option<&'a str>,
    /// The names that the skill gives to its first arguments.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Variable,
    AllArguments,
    Numbered,
    Named,
}

/// Splits at spaces outside quotes. People write prose here, so `#`, `\` and an apostrophe are plain characters.
pub fn split_arguments(typed: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), typed.trim_start());
    while !rest.is_empty() {
        let plain = rest.find(char::is_whitespace).unwrap_or(rest.len());
        // A quote opens a word, or the value in `--name="a b"`.
        let starts = [Some(0), rest[..plain].find('=').map(|at| at + 1)];
        let quoted = starts.into_iter().flatten().find_map(|start| {
            let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
            let (inside, closer) = pairs.into_iter().find_map(|(a, b)| Some((rest[start..].strip_prefix(a)?, b)))?;
            let (inside, after) = inside.split_once(closer)?;
            let ends_word = after.chars().next().is_none_or(char::is_whitespace);
            ends_word.then(|| (format!("{}{inside}", &rest[..start]), after))
        });
        let (word, after) = quoted.unwrap_or_else(|| (rest[..plain].into(), &rest[plain..]));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

impl Placeholders<'_> {
    /// For text that no shell reads.
    pub fn fill(&self, text: &str) -> String {
        self.replace(text, |_, _, value| Some(value.into()))
    }

    /// For a Bash script. A value is put in `env` and the script only names it, so that it is never read as syntax.
    pub fn fill_bash(&self, script: &str, env: &mut Variables) -> String {
        let parsed = syntax::parse(script);
        self.replace(script, |at, source, value| {
            let mut variable = |value: &str| format!("${{{}}}", bind(env, value));
            Some(match (*parsed.quoting.get(&at)?, source) {
                // This `$1` belongs to the program that is quoted, such as awk's.
                (Quoting::Single, Source::Numbered) => return None,
                (Quoting::Arguments, Source::AllArguments) => {
                    let words = split_arguments(value).into_iter().map(|word| format!("\"{}\"", variable(&word)));
                    words.collect::<Vec<_>>().join(" ")
                }
                (Quoting::Arguments | Quoting::Word, _) => format!("\"{}\"", variable(value)),
                (Quoting::Double, _) => variable(value),
                (Quoting::Single, _) => format!("'\"{}\"'", variable(value)),
                // No variable is expanded there, and only the delimiter could end the text.
                (Quoting::Verbatim(index), _) if value.contains(&parsed.delimiters[index]) => return None,
                (Quoting::Verbatim(_), _) => value.into(),
            })
        })
    }

    /// The same for PowerShell, which never splits a variable's value.
    pub fn fill_powershell(&self, script: &str, env: &mut Variables) -> String {
        self.replace(script, |_, _, value| Some(format!("${{env:{}}}", bind(env, value))))
    }

    /// Whether `text` has a placeholder for the user's words.
    pub fn takes_arguments(&self, text: &str) -> bool {
        let mut is_found = false;
        self.replace(text, |_, source, _| {
            is_found |= source != Source::Variable;
            None
        });
        is_found
    }

    /// `write` gets a placeholder's offset, source and value. Where it gives nothing, the placeholder stays.
    fn replace(&self, text: &str, mut write: impl FnMut(usize, Source, &str) -> Option<String>) -> String {
        let words = self.typed.map(split_arguments).unwrap_or_default();
        let (mut filled, mut done) = (String::new(), 0);
        for (at, _) in text.match_indices('$') {
            let (Some(before), after) = (text.get(done..at), &text[at + 1..]) else { continue };
            let Some((source, value, rest)) = self.variable(after).or_else(|| self.argument(after, &words)) else {
                continue;
            };
            let escaped = before.strip_suffix('\\').filter(|before| !before.ends_with('\\'));
            if let Some(before) = escaped.filter(|_| source != Source::Variable) {
                // In a script the backslash is the shell's to read, and there `write` gives nothing.
                if write(at, source, "").is_some() {
                    (filled, done) = (filled + before, at);
                }
            } else if let Some(written) = value.and_then(|value| write(at, source, value)) {
                (filled, done) = (filled + before + &written, text.len() - rest.len());
            }
        }
        filled + &text[done..]
    }

    fn variable<'t>(&self, after: &'t str) -> Option<(Source, Option<&str>, &'t str)> {
        let (placeholder, rest) = template::read(after.strip_prefix('{')?)?;
        Some((Source::Variable, Some(self.variables.get(placeholder.name)?), rest))
    }

    fn argument<'v, 't>(&'v self, after: &'t str, words: &'v [String]) -> Option<(Source, Option<&'v str>, &'t str)> {
        let typed = self.typed?;
        let (name, rest) = after.split_at(after.find(|c| !is_in_name(c)).unwrap_or(after.len()));
        let word = |index: usize| words.get(index).map(String::as_str);
        let indexed = rest.strip_prefix('[').and_then(|rest| {
            let (index, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            Some((index.parse().ok()?, rest.strip_prefix(']')?))
        });
        match (name, indexed, name.parse()) {
            ("ARGUMENTS", Some((index, rest)), _) => Some((Source::Numbered, word(index), rest)),
            ("ARGUMENTS", None, _) => Some((Source::AllArguments, Some(typed), rest)),
            (_, _, Ok(index)) => Some((Source::Numbered, word(index), rest)),
            _ => self.names.iter().enumerate().find_map(|(index, name)| {
                let rest = after.strip_prefix(name.as_str()).filter(|rest| !rest.starts_with(is_in_name))?;
                Some((Source::Named, word(index).or(Some("")), rest))
            }),
        }
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Puts `value` in `env`, and gives the name that it has there.
fn bind(env: &mut Variables, value: &str) -> String {
    let name = format!("SEXTANT_VALUE_{}", env.len());
    env.insert(name.clone(), value.into());
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(typed: &str) -> Placeholders<'_> {
        let variables = Variables::from([("ROOT".into(), "/a b".into())]);
        Placeholders { variables, typed: Some(typed), names: vec!["issue".into(), "to-do".into(), "last".into()] }
    }

    #[test]
    fn arguments_are_split_as_people_type_them() {
        let words = split_arguments(r#" #12 don't C:\a "b c" --to='d e' “你 好” "open "#);
        assert_eq!(words, ["#12", "don't", r"C:\a", "b c", "--to=d e", "你 好", "\"open"]);
    }

    #[test]
    fn text_is_filled_once() {
        let text = r"$ARGUMENTS|$0|$ARGUMENTS[1]|$issue|$to-do|$last|$2|$issues|\$0|\\$0|\$5|${ROOT}|${OTHER}";
        assert_eq!(given("'a b' $0").fill(text), r"'a b' $0|a b|$0|a b|$0||$2|$issues|$0|\\a b|$5|/a b|${OTHER}");
    }

    #[cfg(unix)]
    #[test]
    fn the_shell_gets_the_users_words_as_text_wherever_they_stand() {
        let typed = "it's \"a b\" $(echo no); `x` *";
        let printed = |script: &str| {
            let mut env = Variables::new();
            let script = given(typed).fill_bash(script, &mut env);
            let output = std::process::Command::new("bash").args(["-c", &script]).envs(env).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{script}");
            String::from_utf8(output.stdout).unwrap().trim_end().to_string()
        };
        assert_eq!(printed("printf '<%s>' $ARGUMENTS ${ROOT}/c"), "<it's><a b><$(echo><no);><`x`><*></a b/c>");
        let whole = ["echo \"$ARGUMENTS\"", "echo '$ARGUMENTS'", "A=$ARGUMENTS; echo \"$A\"", "cat <<< $ARGUMENTS"];
        let nested = ["cat <<E\n$ARGUMENTS\nE", "cat <<'END'\n$ARGUMENTS\nEND", "echo \"$(echo '$ARGUMENTS')\""];
        for script in whole.into_iter().chain(nested) {
            assert_eq!(printed(script), typed, "{script}");
        }
        assert_eq!(printed(r"echo x y | awk '{print $1}'; echo \$ARGUMENTS # $ARGUMENTS"), "x\n$ARGUMENTS");
    }
}
