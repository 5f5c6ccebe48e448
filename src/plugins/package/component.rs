//! A package is one list of components. The review, the switches and the changes since an approval know no more of
//! a component than is here.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::agent::Agent;
use super::hook::Hook;
use super::layout::Skill;
use super::server::Server;
use super::setup::Setup;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ComponentKind {
    Skill,
    /// A skill that is one file, and that only the user invokes.
    Command,
    Agent,
    Hook,
    /// A `!` line of a skill or a command.
    Shell,
    Server,
    /// An install step, which a server needs before it can start.
    Setup,
}

pub struct Component {
    /// Unique in its [`ComponentKind::group`].
    pub name: String,
    /// Where it is declared, relative to the package.
    pub file: String,
    pub part: Part,
}

pub enum Part {
    Skill(Skill),
    Command(Skill),
    Agent(Agent),
    Hook(Box<Hook>),
    Shell(ShellLine),
    Server(Box<Server>),
    Setup(Setup),
}

pub struct ShellLine {
    pub skill: String,
    pub command: String,
}

/// What a review says of a component.
#[derive(Default)]
pub struct Summary {
    /// What it is for, or when it runs.
    pub description: String,
    /// The command line that it runs, or the URL that it connects to. `None` if it is only text for the model.
    pub target: Option<String>,
    pub details: Vec<String>,
}

impl ComponentKind {
    /// The kind under which it is named and switched. DSH has commands and skills in one list.
    pub fn group(self) -> Self {
        if self == Self::Command { Self::Skill } else { self }
    }

    /// It starts a program or reaches a host, so an approval covers it only if the review showed it.
    pub fn runs(self) -> bool {
        !matches!(self, Self::Skill | Self::Command | Self::Agent)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Command => "command",
            Self::Agent => "agent",
            Self::Hook => "hook",
            Self::Shell => "shell",
            Self::Server => "server",
            Self::Setup => "setup",
        }
    }

    /// The [`Component::id`] of the component of this kind that has `name`.
    pub fn id(self, name: &str) -> String {
        format!("{}:{name}", self.group().name())
    }
}

impl Component {
    pub fn kind(&self) -> ComponentKind {
        match self.part {
            Part::Skill(_) => ComponentKind::Skill,
            Part::Command(_) => ComponentKind::Command,
            Part::Agent(_) => ComponentKind::Agent,
            Part::Hook(_) => ComponentKind::Hook,
            Part::Shell(_) => ComponentKind::Shell,
            Part::Server(_) => ComponentKind::Server,
            Part::Setup(_) => ComponentKind::Setup,
        }
    }

    /// Unique in its package, such as `hook:Stop-1`.
    pub fn id(&self) -> String {
        self.kind().id(&self.name)
    }

    pub fn summary(&self) -> Summary {
        let text = |description: &str, details| Summary { description: description.into(), target: None, details };
        let running =
            |when: &str, (target, details)| Summary { description: when.into(), target: Some(target), details };
        match &self.part {
            Part::Skill(skill) | Part::Command(skill) => text(&skill.head.description, Vec::new()),
            Part::Agent(agent) => text(&agent.description, agent.details()),
            Part::Hook(hook) => running(hook.event.name(), hook.describe()),
            Part::Shell(line) => running(&line.skill, (line.command.clone(), Vec::new())),
            Part::Server(server) => running("", server.describe()),
            Part::Setup(setup) => running("", setup.describe()),
        }
    }

    /// A skill or a command.
    pub fn as_skill(&self) -> Option<&Skill> {
        if let Part::Skill(skill) | Part::Command(skill) = &self.part { Some(skill) } else { None }
    }

    pub fn as_server(&self) -> Option<&Server> {
        if let Part::Server(server) = &self.part { Some(server) } else { None }
    }
}

impl From<Server> for Component {
    fn from(server: Server) -> Self {
        Self { name: server.origin.key.clone(), file: server.origin.file.clone(), part: Part::Server(server.into()) }
    }
}

impl From<Setup> for Component {
    fn from(setup: Setup) -> Self {
        Self { name: setup.name.clone(), file: setup.file.clone(), part: Part::Setup(setup) }
    }
}

impl Skill {
    /// `part` is [`Part::Skill`] or [`Part::Command`].
    pub fn into_component(self, part: fn(Skill) -> Part) -> Component {
        Component { name: self.head.name.clone(), file: self.file.clone(), part: part(self) }
    }
}
