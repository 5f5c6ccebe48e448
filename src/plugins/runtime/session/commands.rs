//! A skill or a command that the user invokes with `/name`: its arguments, and its `!` lines.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::placeholders::Variables;
use super::rule::Rule;
use super::shell::find;
use super::shell::read_only::{answers_no_with_1, is_read_only};
use super::shell::syntax::{self, Call};
use super::skills::{self, Opened};
use super::{Ending, MAX_OUTPUT_MEGABYTES, Notice, Session, environment, messages};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::text::clip;
use crate::plugins::package::agent;
use crate::plugins::package::inline::Piece;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Standing;

const TIMEOUT_SECONDS: u32 = 120;
/// Of one line's output, in characters.
const MAX_OUTPUT: usize = 30_000;
/// Of the skills that one message names.
const MAX_INVOCATIONS: usize = 16;

/// Has Git's Bash run `SEXTANT_SCRIPT` from DSH's PowerShell. It has no double quote, which Windows PowerShell would
/// drop, so Bash is told to leave the unquoted script whole, and the script begins by undoing that.
const THROUGH_POWERSHELL: &str = "& $env:SEXTANT_BASH -c 'IFS=; set -f; eval $SEXTANT_SCRIPT'; exit $LASTEXITCODE";
const UNDO_QUOTING: &str = "unset IFS; set +f\n";

#[derive(Deserialize, TS)]
pub struct UserMessage {
    session: Session,
    text: String,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[ts(rename = "SkillInvocation")]
pub struct Invocation {
    /// As the user spelled it.
    name: String,
    /// What follows the names that open the message. `null` for a name within a sentence, which runs nothing.
    typed: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct InvocationRequest {
    session: Session,
    invocation: Invocation,
}

#[derive(Serialize, TS)]
pub struct InvokedSkill {
    key: String,
    folder: String,
    /// Joined, with each command's output in its place, they are the skill's text.
    parts: Vec<Part>,
    notices: Vec<Notice>,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "SkillPart")]
enum Part {
    Text(String),
    Command(ShellJob),
}

/// For DSH's own shell, which applies its sandbox and withholds its keys.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShellJob {
    package: String,
    /// As the skill has it.
    line: String,
    command: String,
    #[ts(type = "Record<string, string>")]
    env: Variables,
    timeout_ms: u32,
    max_bytes: u32,
}

#[derive(Serialize, TS)]
pub struct ShellOutput {
    text: String,
    notice: Option<Notice>,
}

/// The packages' skills that a message names.
pub fn find(store: &mut Store, UserMessage { session, text }: UserMessage) -> Result<Vec<Invocation>> {
    let packages = store.in_force(Some(&session.project))?;
    let is_skill =
        |name: &str| skills::named(store, &packages, &session, name).is_some_and(|(_, it)| it.head.user_invocable);
    let (mut leading, mut rest) = (Vec::new(), text.trim());
    while let Some(name) =
        rest.split_whitespace().next().and_then(|word| word.strip_prefix('/')).filter(|name| is_skill(name))
    {
        leading.push(name);
        rest = rest[1 + name.len()..].trim_start();
    }
    // A path has a second slash, and is not looked up.
    let later = rest.split_whitespace().filter_map(|word| word.strip_prefix('/')).filter(|name| !name.contains('/'));
    let later = later.take(MAX_INVOCATIONS).filter(|name| is_skill(name)).map(|name| (name, None));
    let mut found: Vec<Invocation> = Vec::new();
    for (name, typed) in leading.into_iter().map(|name| (name, Some(rest))).chain(later) {
        if found.len() < MAX_INVOCATIONS && !found.iter().any(|known| known.name == name) {
            found.push(Invocation { name: name.into(), typed: typed.map(String::from) });
        }
    }
    Ok(found)
}

pub fn prepare(store: &mut Store, request: InvocationRequest) -> Result<Option<InvokedSkill>> {
    let InvocationRequest { session, invocation: Invocation { name, typed } } = request;
    let packages = store.in_force(Some(&session.project))?;
    let Some(found @ (listed, skill)) = skills::named(store, &packages, &session, &name) else { return Ok(None) };
    let Some(opened) = Opened::new(store, &packages, found, &session, typed.as_deref())? else { return Ok(None) };
    let (key, folder) = (skills::key(listed, &skill.head.name), store.disk().native(&skills::folder_of(listed, skill)));
    let mut invoked = InvokedSkill { key, folder, parts: Vec::new(), notices: Vec::new() };
    if typed.is_none() {
        invoked.parts.push(Part::Text(opened.text()));
        return Ok(Some(invoked));
    }
    for piece in opened.pieces() {
        invoked.parts.push(match piece {
            Piece::Text(text) => Part::Text(opened.placeholders.fill(text)),
            Piece::Command(line) => job(store, &opened, &session, line).map(Part::Command).unwrap_or_else(|why| {
                let message = messages::line_not_run(line, why);
                let text = format!("[{}]", opened.placeholders.fill(&message.en));
                invoked.notices.push(Notice::error(listed.name(), message));
                Part::Text(text)
            }),
        });
    }
    if invoked.parts.iter().any(|part| matches!(part, Part::Command(_))) {
        store.disk().make_dir(&listed.data)?;
    }
    invoked.parts.push(Part::Text(opened.footer()));
    Ok(Some(invoked))
}

/// An error says why `line` does not run.
fn job(store: &Store, opened: &Opened, session: &Session, line: &str) -> Result<ShellJob, Message> {
    let Opened { listed, skill, placeholders, .. } = opened;
    match listed.shell_standing(&skill.head.name, line) {
        Standing::On => check(opened, line)?,
        Standing::Off => return Err(messages::line_is_off()),
        Standing::Waiting => return Err(messages::line_waits()),
    }
    let (disk, mut env) = (store.disk(), environment::exported(&placeholders.variables, session));
    let wanted = skill.head.fields.get("shell").and_then(|shell| shell.as_str());
    let script = line.replace("\r\n", "\n");
    let command = match (disk.windows, wanted, find::bash(&disk, &store.env.place)) {
        (false, Some("powershell"), _) => return Err(messages::needs_windows_powershell()),
        (false, ..) => for_bash(store, opened, session, &script, &mut env),
        _ if suits_any_shell(line) => script,
        (true, Some("bash"), None) => return Err(messages::no_git_bash()),
        (true, Some("powershell"), _) | (true, _, None) => placeholders.fill_powershell(&script, &mut env),
        (true, _, Some(bash)) => {
            let script = UNDO_QUOTING.to_string() + &for_bash(store, opened, session, &script, &mut env);
            env.extend([("SEXTANT_BASH".into(), disk.native(&bash)), ("SEXTANT_SCRIPT".into(), script)]);
            THROUGH_POWERSHELL.into()
        }
    };
    Ok(ShellJob {
        package: listed.name().into(),
        line: line.into(),
        command,
        env,
        timeout_ms: TIMEOUT_SECONDS * 1000,
        max_bytes: MAX_OUTPUT_MEGABYTES << 20,
    })
}

/// Most lines are one plain call of `git` or `gh`, for which PowerShell need not start Bash.
fn suits_any_shell(line: &str) -> bool {
    (line.starts_with("git ") || line.starts_with("gh "))
        && line.chars().all(|c| c.is_ascii_alphanumeric() || " -_/=".contains(c))
}

fn for_bash(
    store: &Store,
    Opened { listed, placeholders, .. }: &Opened,
    session: &Session,
    line: &str,
    env: &mut Variables,
) -> String {
    let mut script = String::new();
    if environment::has_exports(store, session) {
        env.insert("CLAUDE_ENV_FILE".into(), environment::exports_file(store, session));
        script += ". \"$CLAUDE_ENV_FILE\"; ";
    }
    if listed.package.tree.has("bin") {
        // `pwd` spells a Windows path without the colon that would split it.
        script += "PATH=\"$PATH:$(cd \"$CLAUDE_PLUGIN_ROOT/bin\" && pwd)\"; ";
    }
    script + &placeholders.fill_bash(line, env)
}

/// Each program in `line` must only look, or be one that `allowed-tools` names.
fn check(Opened { skill, placeholders, .. }: &Opened, line: &str) -> Result<(), Message> {
    if let Some(option) = environment::missing_option(line, &placeholders.variables) {
        return Err(messages::option_withheld(option));
    }
    let allowed: Vec<String> =
        agent::list(skill.head.fields.get("allowed-tools")).iter().map(|rule| placeholders.fill(rule)).collect();
    let shells = ["Bash".to_string(), "PowerShell".to_string()];
    let rules: Vec<Rule> = allowed.iter().map(|rule| Rule::new(rule)).filter(|rule| rule.names(&shells)).collect();
    let script = syntax::parse(line);
    if script.calls.iter().flat_map(evaluated).any(|word| placeholders.takes_arguments(word)) {
        return Err(messages::line_evaluates_arguments());
    }
    let is_allowed = |call: &Call| {
        let words = call.words.iter().map(|word| placeholders.fill(word)).filter(|word| !word.is_empty());
        // An option that the user typed is a word of its own to the program.
        let words = words.flat_map(|word| word.split(' ').map(String::from).collect::<Vec<_>>());
        let call = Call { words: words.collect(), writes: call.writes };
        is_read_only(&call) || rules.iter().any(|rule| rule.covers_program(&call))
    };
    let allows_all = rules.iter().any(|rule| !rule.has_pattern());
    if allows_all || !script.is_unclear && script.calls.iter().all(is_allowed) {
        Ok(())
    } else {
        Err(messages::line_not_allowed())
    }
}

/// The words of `call` that a shell reads a second time, as a script.
fn evaluated(call: &Call) -> &[String] {
    match &call.words[..] {
        [program, script @ ..] if program == "eval" => script,
        [program, option, script, ..]
            if program.ends_with("sh") && option.starts_with('-') && option.ends_with('c') =>
        {
            std::slice::from_ref(script)
        }
        _ => &[],
    }
}

/// What takes the place of a line that has run.
pub fn output((job, ending): (ShellJob, Ending)) -> ShellOutput {
    let why = match ending {
        Ending::Exited { code, stdout, stderr } => {
            let streams: Vec<&str> =
                [&stdout, &stderr].map(|text| text.trim_end()).into_iter().filter(|text| !text.is_empty()).collect();
            let (whole, start) = (streams.join("\n"), clip(&streams.join("\n"), MAX_OUTPUT));
            let text =
                if start == whole { whole } else { format!("{start}\n[Cut here. Run `{}` for the rest.]", job.line) };
            let answers_no = || syntax::parse(&job.line).calls.last().is_some_and(answers_no_with_1);
            match code {
                Some(code) if code == 0 || code == 1 && answers_no() => return ShellOutput { text, notice: None },
                Some(code) => messages::exited_with(code, text),
                None => messages::ended_by_signal(text),
            }
        }
        Ending::TimedOut => messages::ran_too_long(TIMEOUT_SECONDS),
        Ending::Overflowed => messages::wrote_too_much(MAX_OUTPUT_MEGABYTES),
        Ending::Unstarted { why } => messages::could_not_start(why),
    };
    let message = messages::line_failed(&job.line, why);
    let text = format!("[{message}\nIf these instructions depend on it, tell the user and do not go on with them.]");
    ShellOutput { text, notice: Some(Notice::error(&job.package, message)) }
}
