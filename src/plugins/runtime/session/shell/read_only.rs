//! The programs that only look. As in Claude Code, a skill may run them without naming them in `allowed-tools`.

use super::syntax::Call;

const PROGRAMS: &str = ": [ [[ basename cat cd cmp cut diff dirname du echo egrep exit false fgrep grep head id jq ls \
    printf pwd readlink realpath stat tail test tr true type uname wc which whoami";
const GIT_COMMANDS: &str = "blame cat-file check-ignore describe diff for-each-ref grep log ls-files ls-tree merge-base \
    rev-list rev-parse shortlog show show-ref status";
/// The options with which `git branch`, `git tag` and `git remote` still only list.
const GIT_LISTING: &str = "-a --all -r --remotes -v -vv --verbose --show-current --merged --no-merged --sort --format";

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

pub fn is_read_only(call: &Call) -> bool {
    let words: Vec<&str> = call.words.iter().map(String::as_str).collect();
    let has = |starts: &[&str]| words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
    !call.writes
        && match words[..] {
            ["git", "--no-pager", ref rest @ ..] | ["git", "-C", _, ref rest @ ..] | ["git", ref rest @ ..] => {
                git_only_looks(rest) && !has(&["--output", "--open-files-in-pager", "-O"])
            }
            ["find", ..] => !has(&["-exec", "-ok", "-delete", "-fprint", "-fls"]),
            ["sort" | "tree", ..] => !has(&["-o", "--output", "--compress-program"]),
            ["uniq", ref rest @ ..] => rest.iter().all(|word| word.starts_with('-')),
            ["date", ref rest @ ..] => rest.iter().all(|word| word.starts_with(['+', '-'])) && !has(&["-s", "--set"]),
            ["command", "-v", ..] | ["node" | "npm" | "python" | "python3", "--version"] => true,
            [program, ..] => is_in(PROGRAMS, program),
            [] => true,
        }
}

fn git_only_looks(words: &[&str]) -> bool {
    match words {
        ["branch" | "tag", "-l" | "--list", ..] | ["remote", "get-url", ..] | ["stash" | "worktree", "list", ..] => {
            true
        }
        ["config", "--get" | "--list", ..] => true,
        ["config", name] => name.contains('.'),
        ["branch" | "tag" | "remote", options @ ..] => {
            options.iter().all(|option| is_in(GIT_LISTING, option.split('=').next().unwrap_or_default()))
        }
        ["symbolic-ref", rest @ ..] => rest.len() == 1 || rest.len() == 2 && rest.contains(&"--short"),
        [command, ..] => is_in(GIT_COMMANDS, command),
        [] => false,
    }
}

/// Whether exit code 1 of this call means "no match" or "they differ", and not that it failed.
pub fn answers_no_with_1(call: &Call) -> bool {
    match &call.words[..] {
        [git, command, ..] if git == "git" => is_in("diff grep", command),
        [program, ..] => is_in("grep rg egrep fgrep find diff test [ [[", program),
        [] => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::syntax::parse;
    use super::*;

    #[test]
    fn a_program_that_can_write_is_read_only_without_those_options() {
        let only_looks = |line: &str| parse(line).calls.iter().all(is_read_only);
        for line in ["git diff HEAD 2>/dev/null | head", "git branch --show-current", "find . -name a", "date -u +%Y"] {
            assert!(only_looks(line), "{line}");
        }
        for line in ["git branch -D a", "git branch a", "git diff --output=a", "find -delete", "ls > a", "echo $(rm a)"]
        {
            assert!(!only_looks(line), "{line}");
        }
    }
}
