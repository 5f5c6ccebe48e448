//! Which hooks run at a moment of a session, and how each is started. [`verdict`] reads what they say.

mod input;
mod reply;
pub mod transcript;
pub mod verdict;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use self::input::Moment;
use super::placeholders::{Placeholders, Variables};
use super::rule::{Cover, Rule, cover};
use super::shell::find;
use super::tools::ToolCall;
use super::{MAX_OUTPUT_MEGABYTES, Notice, Session, agents, environment, messages, skills, still_approved};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::plugins::package::hook::{Event, Form, Hook, Timing};
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

/// What a session remembers of its hooks. The shim hands it back with each call.
#[derive(Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "HookMemory")]
pub struct Memory {
    /// The [`HookName::key`] of each `once` hook that has run.
    spent: Vec<String>,
    /// The keys of the failures that the user has been shown.
    shown: Vec<String>,
    /// The arguments that hooks last asked the model to use in place of its own.
    #[ts(type = "unknown[]")]
    proposed: Vec<Value>,
}

impl Memory {
    /// A hook that fails at every tool call is shown once.
    fn failure(&mut self, hook: &HookName, why: Message) -> Option<Notice> {
        let key = format!("{} {}", hook.key, why.code);
        (!self.shown.contains(&key)).then(|| {
            self.shown.push(key);
            Notice::error(&hook.package, messages::hook_failed(hook.event.name(), why))
        })
    }
}

/// Says whose a process is. The shim hands it back with the process's end.
#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HookName {
    key: String,
    package: String,
    event: Event,
    timeout_ms: u32,
    in_background: bool,
    wakes: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HookProcess {
    hook: HookName,
    program: String,
    args: Vec<String>,
    #[ts(type = "Record<string, string>")]
    env: Variables,
    cwd: String,
    stdin: String,
    max_bytes: u32,
}

#[derive(Deserialize, TS)]
pub struct HookRequest {
    session: Session,
    moment: Moment,
    memory: Option<Memory>,
}

#[derive(Serialize, TS)]
pub struct HookStart {
    /// To be run side by side, once the transcript is written.
    processes: Vec<HookProcess>,
    transcript: String,
    notices: Vec<Notice>,
    memory: Memory,
}

pub fn start(store: &mut Store, HookRequest { session, moment, memory }: HookRequest) -> Result<HookStart> {
    let (disk, packages) = (store.disk(), store.in_force(Some(&session.project))?);
    let call = moment.tool_call(&packages, &disk, &session);
    let agent_type = session.subagent.as_deref().map(|id| agents::type_of(&packages, id));
    let transcript = disk.native(&transcript::path(&disk, &session));
    let (mut processes, mut notices, mut memory) = (Vec::new(), Vec::new(), memory.unwrap_or_default());
    for listed in &packages {
        let due = listed.hooks_on().filter_map(|(component, hook)| {
            let (name, subject) =
                (name_of(listed, &component.name, hook), subject(hook, &moment, call.as_ref(), &session)?);
            let is_in_use = |skill: &String| session.skills_used.contains(&skills::key(listed, skill));
            (hook.skill.as_ref().is_none_or(is_in_use) && !memory.spent.contains(&name.key))
                .then_some((name, hook, subject))
        });
        let due: Vec<_> = due.collect();
        if due.is_empty() {
            continue;
        }
        if !still_approved(store, listed)? {
            notices.push(Notice::error(listed.name(), messages::hooks_not_approved()));
            continue;
        }
        disk.make_dir(&listed.data)?;
        for (name, hook, subject) in due {
            memory.spent.extend((hook.once && hook.skill.is_some()).then(|| name.key.clone()));
            match command_line(store, listed, hook, &session) {
                Ok((program, args, env)) => {
                    let call = call.as_ref().map(|call| (subject, call));
                    let stdin = moment.input(&session, &transcript, agent_type.as_deref(), call).to_string() + "\n";
                    let (cwd, max_bytes) = (session.cwd.clone(), MAX_OUTPUT_MEGABYTES << 20);
                    processes.push(HookProcess { hook: name, program, args, env, cwd, stdin, max_bytes });
                }
                Err(why) => notices.extend(memory.failure(&name, why)),
            }
        }
    }
    Ok(HookStart { processes, transcript, notices, memory })
}

fn name_of(listed: &Listed, component: &str, hook: &Hook) -> HookName {
    HookName {
        key: format!("{} {component}", listed.id),
        package: listed.name().into(),
        event: hook.event,
        timeout_ms: hook.timeout_ms,
        in_background: hook.timing != Timing::Awaited,
        wakes: hook.timing == Timing::Waking,
    }
}

/// `None` if `hook` is not for this moment. For a tool's call, the first of the tool's names that the hook matches.
fn subject<'a>(hook: &Hook, moment: &Moment, call: Option<&'a ToolCall>, session: &Session) -> Option<&'a str> {
    match (moment, call) {
        _ if moment.event() != Some(hook.event) => None,
        (Moment::SessionStart { source }, _) => hook.matcher.matches(source.name()).then_some(""),
        (_, Some(call)) => {
            let name = call.names.iter().find(|name| hook.matcher.matches(name))?;
            let holds = |rule: &String| cover(&[Rule::new(rule)], call, &session.cwd) != Cover::Nothing;
            hook.condition.as_ref().is_none_or(holds).then_some(name)
        }
        _ => Some(""),
    }
}

/// The program, its arguments and its environment, or why the hook cannot run here.
fn command_line(
    store: &Store,
    listed: &Listed,
    hook: &Hook,
    session: &Session,
) -> Result<(String, Vec<String>, Variables), Message> {
    let (disk, place) = (store.disk(), &store.env.place);
    let mut variables = environment::variables(store, listed, session);
    if let Some(skill) = hook.skill.as_deref().and_then(|name| listed.package.skill(name)) {
        variables.insert(skills::FOLDER_VARIABLE.into(), skills::folder_of(listed, skill));
    }
    if let Some(option) = environment::missing_option(&hook.describe().0, &variables) {
        return Err(messages::option_withheld(option));
    }
    let mut env = environment::exported(&variables, session);
    if hook.event == Event::SessionStart {
        env.insert("CLAUDE_ENV_FILE".into(), environment::exports_file(store, session));
    }
    // A pipe's encoding would otherwise be the system's code page, which garbles a Chinese prompt.
    env.extend(disk.windows.then(|| ("PYTHONUTF8".into(), "1".into())));
    let placeholders = Placeholders { variables, ..Placeholders::default() };
    let (program, args) = match &hook.form {
        Form::Bash => {
            let bash = find::bash(&disk, place).ok_or_else(messages::no_git_bash)?;
            (bash, vec!["-c".into(), placeholders.fill_bash(&hook.command, &mut env)])
        }
        Form::PowerShell => {
            let powershell = find::powershell(&disk, place).ok_or_else(|| messages::no_such_program("pwsh"))?;
            let script = placeholders.fill_powershell(&hook.command, &mut env);
            (powershell, vec!["-NoProfile".into(), "-NonInteractive".into(), "-Command".into(), script])
        }
        Form::Program(args) => {
            let program = match placeholders.fill(&hook.command) {
                path if path.contains(['/', '\\']) => path,
                name if name == "bash" => find::bash(&disk, place).ok_or_else(messages::no_git_bash)?,
                name => find::on_path(&disk, place, &name).ok_or_else(|| messages::no_such_program(&name))?,
            };
            (program, args.iter().map(|arg| placeholders.fill(arg)).collect())
        }
    };
    Ok((disk.native(&program), args, environment::inherited(store).into_iter().chain(env).collect()))
}
