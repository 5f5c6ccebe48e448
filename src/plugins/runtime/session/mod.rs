//! What a session gets of the packages, other than their servers.

mod agents;
mod commands;
mod environment;
mod hooks;
mod messages;
mod placeholders;
mod rule;
mod shell;
pub mod shim;
mod skills;
mod tools;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::table::Table;
use crate::plugins::Plugins;
use crate::plugins::package::hook::{Event, Form};
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

/// What a hook or a `!` line may write before it counts as failed.
const MAX_OUTPUT_MEGABYTES: u32 = 4;

/// What the shim knows of a session, and keeps for it between calls.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PluginSession")]
pub struct Session {
    /// That of the chat, also in one of its subagents.
    pub id: String,
    /// The subagent's own id.
    pub subagent: Option<String>,
    /// The folder in which it was opened, and the one in which it works now.
    pub project: String,
    pub cwd: String,
    /// A folder for its files, which need not exist yet and goes when the session does.
    pub scratch: String,
    /// The [`skills::SkillText::key`] of each skill that it has used, the latest last.
    pub skills_used: Vec<String>,
}

/// A row in the chat, for the user alone.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PluginNotice")]
pub struct Notice {
    /// The package's name.
    pub title: String,
    pub message: Message,
    pub is_error: bool,
}

impl Notice {
    fn error(package: &str, message: Message) -> Self {
        Self { title: package.into(), message, is_error: true }
    }
}

/// How a process ended.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ProcessEnd")]
pub enum Ending {
    /// `code` is `null` when a signal ended it.
    Exited {
        code: Option<i32>,
        stdout: String,
        stderr: String,
    },
    TimedOut,
    /// It wrote more than it may.
    Overflowed,
    Unstarted {
        why: String,
    },
}

/// What the shim must be ready for in a session's next step.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct SessionPlan {
    /// Those that have a hook. No other event costs a call.
    events: Vec<Event>,
    agent_tool: Option<agents::AgentTool>,
}

fn plan(store: &mut Store, project: String) -> Result<SessionPlan> {
    let packages = store.in_force(Some(&project))?;
    let has_hook = |event: &Event| packages.iter().flat_map(Listed::hooks_on).any(|(_, hook)| hook.event == *event);
    Ok(SessionPlan { events: Event::ALL.into_iter().filter(has_hook).collect(), agent_tool: agents::tool(&packages) })
}

/// Whether the files of `listed` are, on disk and at this moment, the ones that the user approved.
fn still_approved(store: &mut Store, listed: &Listed) -> Result<bool> {
    let now = store.pick_afresh(&listed.id)?;
    Ok(now.approved && now.approved_checksum() == listed.approved_checksum())
}

/// For `doctor`: each package with a hook that this system has no shell for.
pub fn findings(store: &mut Store) -> Result<Vec<Finding>> {
    if shell::find::bash(&store.disk(), &store.env.place).is_some() {
        return Ok(Vec::new());
    }
    let needs_bash = |listed: &&Listed| listed.hooks_on().any(|(_, hook)| hook.form == Form::Bash);
    let finding = |listed: &Listed| {
        Finding::warning("plugins", messages::hooks_need_bash(listed.name()), messages::install_git())
    };
    Ok(store.packages()?.iter().filter(needs_bash).map(finding).collect())
}

pub fn declare(table: &mut impl Table<Plugins>) {
    table.call("plugins.sessionPlan", |plugins, project| plan(&mut plugins.store, project));

    table.call("plugins.skills", |plugins, cwd| skills::offers(&mut plugins.store, cwd));
    table.call("plugins.skillBody", |plugins, request| skills::load(&mut plugins.store, request));
    table.call("plugins.invocations", |plugins, message| commands::find(&mut plugins.store, message));
    table.call("plugins.invoke", |plugins, request| commands::prepare(&mut plugins.store, request));
    table.call("plugins.shellOutput", |_, ran| Ok(commands::output(ran)));

    table.call("plugins.startHooks", |plugins, request| hooks::start(&mut plugins.store, request));
    table.call("plugins.judgeHooks", |plugins, request| hooks::verdict::judge(&mut plugins.store, request));
    table.call("plugins.transcript", |plugins, request| hooks::transcript::lines(&mut plugins.store, request));

    table.call("plugins.delegate", |plugins, request| agents::delegate(&mut plugins.store, request));
    table.call("plugins.agentRole", |plugins, request| agents::role(&mut plugins.store, request));
    table.call("plugins.agentRefusal", |plugins, request| agents::refusal(&mut plugins.store, request));
}
