//! The skills that a session is offered, and their text.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::placeholders::Placeholders;
use super::{Session, agents, environment, still_approved, tools};
use crate::base::error::Result;
use crate::base::text::{clip, one_line};
use crate::plugins::package::component::ComponentKind;
use crate::plugins::package::inline::{self, Piece};
use crate::plugins::package::layout::{Layout, Skill, UnusedKind};
use crate::plugins::package::manifest::slug;
use crate::plugins::package::{agent, skill};
use crate::plugins::store::Store;
use crate::plugins::store::catalog::skills_in_use;
use crate::plugins::store::listed::Listed;

pub const FOLDER_VARIABLE: &str = "CLAUDE_SKILL_DIR";
/// Where DSH cuts a description in the model's catalogue.
const CATALOGUE_LENGTH: usize = 500;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SkillOffer {
    pub name: String,
    pub description: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
    pub folder: String,
    pub file: String,
}

#[derive(Deserialize, TS)]
pub struct SkillRequest {
    /// Its name in DSH, or `package:skill`.
    pub name: String,
    pub session: Session,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LoadedSkill")]
pub struct SkillText {
    /// See [`key`].
    pub key: String,
    pub folder: String,
    pub model_invocable: bool,
    pub content: String,
}

/// Names a skill among all packages.
pub fn key(listed: &Listed, skill: &str) -> String {
    format!("{} {skill}", listed.id)
}

pub fn folder_of(listed: &Listed, skill: &Skill) -> String {
    listed.package.tree.path(&skill.folder).trim_end_matches('/').into()
}

/// The skills of a session in `cwd`: valid ones only, and one of each name.
pub fn offers(store: &mut Store, cwd: Option<String>) -> Result<Vec<SkillOffer>> {
    let (disk, packages) = (store.disk(), store.in_force(cwd.as_deref())?);
    let offer = |(name, listed, skill): (String, &Listed, &Skill)| SkillOffer {
        name,
        description: catalogue_entry(skill),
        model_invocable: skill.head.model_invocable,
        user_invocable: skill.head.user_invocable,
        folder: disk.native(&folder_of(listed, skill)),
        file: disk.native(&listed.package.tree.path(&skill.file)),
    };
    Ok(skills_in_use(&packages, Some(&store.scope_of(cwd.as_deref()))).into_iter().map(offer).collect())
}

/// DSH shows only the description, so `when_to_use` joins it. If both are long, each gets half.
fn catalogue_entry(skill: &Skill) -> String {
    let when = ["when_to_use", "when-to-use"].iter().find_map(|name| skill.head.fields.get(*name)?.as_str());
    let Some(when) = when.map(one_line).filter(|when| !when.is_empty()) else { return skill.head.description.clone() };
    let room = CATALOGUE_LENGTH.saturating_sub(when.chars().count() + 1).max(CATALOGUE_LENGTH / 2);
    format!("{} {when}", clip(&skill.head.description, room))
}

/// The skill that has `name` in DSH, or that `name` spells as `package:skill`.
pub fn named<'a>(
    store: &Store,
    packages: &'a [Listed],
    session: &Session,
    name: &str,
) -> Option<(&'a Listed, &'a Skill)> {
    let Some((package, own)) = name.split_once(':') else {
        let in_use = skills_in_use(packages, Some(&store.scope_of(Some(&session.project))));
        return in_use.into_iter().find(|(known, ..)| known == name).map(|(_, listed, skill)| (listed, skill));
    };
    let (package, own) = (slug(package)?, slug(own)?);
    let mut named = packages.iter().filter(|listed| slug(listed.name()).as_ref() == Some(&package));
    named.find_map(|listed| Some((listed, listed.skills_on().find(|skill| skill.head.name == own)?)))
}

/// A skill that is being written out for a session.
pub struct Opened<'a> {
    pub listed: &'a Listed,
    pub skill: &'a Skill,
    pub placeholders: Placeholders<'a>,
    body: String,
    notes: Vec<String>,
}

impl<'a> Opened<'a> {
    /// `None` unless its package is at this moment still the approved one. `typed` is what the user wrote after its name.
    pub fn new(
        store: &mut Store,
        packages: &[Listed],
        (listed, skill): (&'a Listed, &'a Skill),
        session: &Session,
        typed: Option<&'a str>,
    ) -> Result<Option<Self>> {
        if !still_approved(store, listed)? {
            return Ok(None);
        }
        let body = skill::body(&listed.package.text(&store.disk(), &skill.file)?).to_string();
        let mut opened = Self { listed, skill, placeholders: Placeholders::default(), body, notes: Vec::new() };
        // The specification gives a skill's text no placeholders and no commands.
        if listed.package.layout != Layout::Standard {
            let mut variables = environment::variables(store, listed, session);
            variables.insert(FOLDER_VARIABLE.into(), folder_of(listed, skill));
            variables.insert("CURSOR_PLUGIN_ROOT".into(), listed.root().into());
            let names = agent::list(skill.head.fields.get("arguments"));
            opened.placeholders = Placeholders { variables, typed, names };
            opened.notes = opened.differences(packages, store.disk().windows);
        }
        Ok(Some(opened))
    }

    pub fn pieces(&self) -> Vec<Piece<'_>> {
        if self.listed.package.layout == Layout::Standard {
            vec![Piece::Text(&self.body)]
        } else {
            inline::pieces(&self.body)
        }
    }

    /// Follows its text.
    pub fn footer(&self) -> String {
        let notes: String = self.notes.iter().map(|note| format!("\n- {note}")).collect();
        if notes.is_empty() {
            notes
        } else {
            format!("\n\n---\nThis was written for another agent. In DeepSeek Harness:{notes}")
        }
    }

    /// Its text with no command run. Only the user's own `/name` runs them unasked: the model has its shell tool.
    pub fn text(&self) -> String {
        let has_commands = self.pieces().iter().any(|piece| matches!(piece, Piece::Command(_)));
        let note = "\n\nA !`command`, or a block fenced with ```!, stands for that command's output. None has been run. \
            Unless it is only an example, run it yourself.";
        self.placeholders.fill(&self.body) + &self.footer() + if has_commands { note } else { "" }
    }

    /// What the model would otherwise look for in vain.
    fn differences(&self, packages: &[Listed], windows: bool) -> Vec<String> {
        let Self { listed, skill, body, placeholders, .. } = self;
        let has_agents = agents::are_any(packages);
        let field = |name| skill.head.fields.get(name).and_then(Value::as_str);
        let takes_arguments = body.contains("$ARGUMENTS") || !placeholders.names.is_empty();
        let arguments = (takes_arguments && placeholders.typed.is_none())
            .then(|| "$ARGUMENTS, and $0, $1 or a $name for its parts, stand for what the user asked for.".into());
        let fork = (field("context") == Some("fork")).then(|| match field("agent").filter(|_| has_agents) {
            Some(agent) => format!(
                "These instructions are meant for a subagent. Hand them to `agent`, with the subagent_type {agent:?}."
            ),
            None => "These instructions are meant for a subagent. Hand them to `subagent`.".into(),
        });
        let option = environment::missing_option(body, &placeholders.variables).map(|_| {
            "An option that still reads ${user_config.…} is not set, or is a secret that you do not get.".into()
        });
        let programs = listed.package.tree.has("bin").then(|| {
            format!("The plugin's programs are not on PATH. Call them by their path in {}/bin.", listed.root())
        });
        let notes = [tools::glossary(body, windows, has_agents), agents::mentioned(listed, body), fork, arguments];
        notes.into_iter().chain([option, programs, left_out(listed)]).flatten().collect()
    }
}

/// Names the parts of a package that do not work in this session.
fn left_out(listed: &Listed) -> Option<String> {
    let unused = listed.package.unused.iter().filter_map(|unused| {
        Some(match unused.kind {
            UnusedKind::Hooks => format!("its hooks for {}", unused.names.join(", ")),
            UnusedKind::Rules => "rules".into(),
            UnusedKind::Apps => "ChatGPT apps".into(),
            UnusedKind::LspServers => "language servers (there is no LSP tool)".into(),
            UnusedKind::OutputStyles => "output styles".into(),
            UnusedKind::Monitors => "monitors".into(),
            UnusedKind::Workflows => "workflows".into(),
            UnusedKind::Channels => "channels".into(),
            UnusedKind::CopilotExtensions => "Copilot's extensions and canvases".into(),
            UnusedKind::Themes | UnusedKind::Executables => return None,
        })
    });
    let is_idle = |kind| {
        listed.package.components.iter().any(|it| it.kind() == kind) && !listed.active().any(|it| it.kind() == kind)
    };
    let idle = [(ComponentKind::Hook, "hooks"), (ComponentKind::Agent, "agents")].into_iter();
    let idle = idle.filter(|(kind, _)| is_idle(*kind)).map(|(_, name)| format!("{name} (off, or not yet approved)"));
    let parts: Vec<String> = unused.chain(idle).collect();
    (!parts.is_empty())
        .then(|| format!("These parts of the plugin do not run, so do not count on them: {}.", parts.join("; ")))
}

/// A skill's instructions, as the model gets them when it loads the skill.
pub fn load(store: &mut Store, SkillRequest { name, session }: SkillRequest) -> Result<Option<SkillText>> {
    let packages = store.in_force(Some(&session.project))?;
    let Some(found @ (listed, skill)) = named(store, &packages, &session, &name) else { return Ok(None) };
    Ok(Opened::new(store, &packages, found, &session, None)?.map(|opened| SkillText {
        key: key(listed, &skill.head.name),
        folder: store.disk().native(&folder_of(listed, skill)),
        model_invocable: skill.head.model_invocable,
        content: opened.text(),
    }))
}
