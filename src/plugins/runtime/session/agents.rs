//! The packages' agents: one tool through which the model reaches them all, and the prompt and the tools that each gets.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::placeholders::Placeholders;
use super::rule::{Cover, Rule, cover};
use super::skills::{self, Opened};
use super::tools::{self, ToolCall};
use super::{Session, environment, still_approved};
use crate::base::error::{Error, Result};
use crate::base::fs::sha256;
use crate::base::message::Message;
use crate::base::text::clip;
use crate::plugins::package::agent::Agent;
use crate::plugins::package::manifest::slug;
use crate::plugins::package::skill;
use crate::plugins::package::tree::base_name;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

/// How many bytes the list of agents may add to every request.
const MAX_LISTING: usize = 4000;
const MAX_MATCHES: usize = 12;
/// Begins the id of each subagent that we start. The rest says which agent it is, so that one which DSH resumes after
/// a restart has its limits again, with nothing stored.
const ID_PREFIX: &str = "sextant-agent-";
const GENERAL: &str = "general-purpose";
/// Claude Code's own agents that only read, to which skills hand work as well.
const READERS: [&str; 2] = ["explore", "plan"];
/// Every agent has these: it reports through the one, and in DSH's code mode calls all other tools through the other.
const ALWAYS_ALLOWED: [&str; 2] = ["send_message", "run_code"];

const DESCRIPTION: &str = "Hand a task to a specialist agent from an installed plugin, and get its report. Use it where \
    instructions say to launch an agent by name or give a `subagent_type`, or when an agent below suits the task. The \
    agent does not see this conversation, so put all that it needs in `prompt`. Calls in one message run side by side.";

#[derive(Serialize, TS)]
pub struct AgentTool {
    name: &'static str,
    description: String,
    #[ts(type = "unknown")]
    parameters: Value,
}

#[derive(Deserialize, TS)]
pub struct DelegationRequest {
    session: Session,
    #[ts(type = "unknown")]
    arguments: Value,
    /// Makes the subagent's id unique.
    nonce: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Delegation {
    Answer { text: String },
    Start { child_id: String, label: String, prompt: String, in_background: bool },
}

#[derive(Deserialize, TS)]
pub struct RoleRequest {
    session: Session,
    /// Those that DSH offers the subagent.
    tools: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct AgentRole {
    prompt: String,
    /// The tools that it may not use at all.
    hidden: Vec<String>,
}

#[derive(Deserialize, TS)]
pub struct AgentCall {
    session: Session,
    tool: String,
    #[ts(type = "unknown")]
    arguments: Value,
    /// Counts the model's requests in this turn, from 1.
    step: u32,
}

/// An agent of a package, or one of Claude Code's own.
struct Known<'a> {
    /// `package:agent`.
    name: String,
    agent: Agent,
    /// Its package and its file.
    source: Option<(&'a Listed, &'a str)>,
}

impl Known<'_> {
    fn id_prefix(&self) -> String {
        let package = self.source.map_or("", |(listed, _)| &listed.id);
        format!("{ID_PREFIX}{}-", &sha256(format!("{package} {}", self.name).as_bytes())[..12])
    }

    fn line(&self, length: usize) -> String {
        format!("- {}: {}", self.name, clip(&self.agent.description, length))
    }

    fn may_see(&self, tool: &str, packages: &[Listed]) -> bool {
        let names = tools::names_of(tool, packages);
        let (barring, granting) = (barring(tool, &names), granting(tool, &names));
        let is_barred =
            rules(&self.agent.disallowed_tools).iter().any(|rule| !rule.has_pattern() && rule.names(&barring));
        let is_listed =
            self.agent.tools.as_deref().is_none_or(|list| rules(list).iter().any(|rule| rule.names(&granting)));
        ALWAYS_ALLOWED.contains(&tool) || is_listed && !is_barred
    }
}

fn rules(list: &[String]) -> Vec<Rule<'_>> {
    list.iter().map(|rule| Rule::new(rule)).collect()
}

/// The names in `disallowedTools` that withhold `tool`: Claude Code's `names` for it, and DSH's own.
fn barring(tool: &str, names: &[String]) -> Vec<String> {
    [names, &[tool.to_string()]].concat()
}

/// The names in `tools` that grant it.
fn granting(tool: &str, names: &[String]) -> Vec<String> {
    barring(tool, names).into_iter().chain(tools::stand_ins(tool).iter().map(|name| name.to_string())).collect()
}

fn of_packages(packages: &[Listed]) -> impl Iterator<Item = Known<'_>> {
    packages.iter().flat_map(|listed| {
        listed.agents_on().map(move |(component, agent)| Known {
            name: format!("{}:{}", listed.name(), component.name),
            agent: agent.clone(),
            source: Some((listed, &component.file)),
        })
    })
}

fn all(packages: &[Listed]) -> impl Iterator<Item = Known<'_>> {
    let built_in = |name: &str| {
        let reading = ["Read", "Glob", "Grep", "WebFetch", "WebSearch", "Skill"].map(String::from);
        let agent = Agent { tools: (name != GENERAL).then(|| reading.into()), ..Agent::default() };
        Known { name: name.into(), agent, source: None }
    };
    [GENERAL].into_iter().chain(READERS).map(built_in).chain(of_packages(packages))
}

pub fn are_any(packages: &[Listed]) -> bool {
    packages.iter().any(|listed| listed.agents_on().next().is_some())
}

fn running_as<'a>(packages: &'a [Listed], subagent: &str) -> Option<Known<'a>> {
    all(packages).find(|known| subagent.starts_with(&known.id_prefix()))
}

/// What hooks are told that a subagent is.
pub fn type_of(packages: &[Listed], subagent: &str) -> String {
    running_as(packages, subagent).map_or(GENERAL.into(), |known| known.name)
}

/// For the model: how to reach those agents of `listed` that `text` names.
pub fn mentioned(listed: &Listed, text: &str) -> Option<String> {
    let named = of_packages(std::slice::from_ref(listed)).filter(|known| text.contains(&known.agent.name));
    let names: Vec<String> = named.map(|known| known.name).collect();
    (!names.is_empty())
        .then(|| format!("Launch its agents with the `agent` tool, with the subagent_type {}.", names.join(" or ")))
}

/// The fullest list that fits: descriptions, shorter ones, names alone, or only the packages.
fn listing(packages: &[Listed]) -> String {
    // It is made before every step, so each try ends at the line that overflows.
    fn fitting(head: &str, mut lines: impl Iterator<Item = String>) -> Option<String> {
        lines
            .try_fold(head.to_string(), |text, line| Some(text + "\n" + &line).filter(|text| text.len() <= MAX_LISTING))
    }
    let described = |length| fitting("Agents:", of_packages(packages).map(|known| known.line(length)));
    let with_agents = || packages.iter().filter(|listed| listed.agents_on().next().is_some());
    let names = with_agents().map(|listed| {
        let names: Vec<&str> = listed.agents_on().map(|(component, _)| component.name.as_str()).collect();
        format!("- {}: {}", listed.name(), names.join(", "))
    });
    let named = || fitting("Agents, by plugin. `search` gives their descriptions.", names);
    described(400).or_else(|| described(120)).or_else(named).unwrap_or_else(|| {
        let plugins: Vec<&str> = with_agents().map(Listed::name).collect();
        clip(&format!("Find an agent with `search`. These plugins have some: {}", plugins.join(", ")), MAX_LISTING)
    })
}

pub fn tool(packages: &[Listed]) -> Option<AgentTool> {
    let field = |kind, description| json!({ "type": kind, "description": description });
    are_any(packages).then(|| AgentTool {
        name: "agent",
        description: format!("{DESCRIPTION}\n\n{}", listing(packages)),
        parameters: json!({
            "type": "object",
            "properties": {
                "subagent_type": field("string", "The agent, as `plugin:name` or by its name alone. `general-purpose` has no specialty."),
                "description": field("string", "The task in 3-5 words, for display."),
                "prompt": field("string", "The whole task."),
                "run_in_background": field("boolean", "Return at once; the report arrives later as a message."),
                "search": field("string", "In place of a task: English keywords, to list the agents that match them."),
            },
        }),
    })
}

pub fn delegate(
    store: &mut Store,
    DelegationRequest { session, arguments, nonce }: DelegationRequest,
) -> Result<Delegation> {
    let packages = store.in_force(Some(&session.project))?;
    let field = |name| arguments[name].as_str().map(str::trim).filter(|text| !text.is_empty());
    let refused = |text: String| Error::invalid(Message::verbatim(text));
    let Some(prompt) = field("prompt") else {
        let words = field("search").ok_or_else(|| refused("Give `prompt` and `subagent_type`, or `search`.".into()))?;
        return Ok(Delegation::Answer { text: search(&packages, words) });
    };
    let known = resolve(&packages, &session, field("subagent_type").unwrap_or(GENERAL)).map_err(refused)?;
    if let Some((listed, _)) = known.source
        && !still_approved(store, listed)?
    {
        return Err(refused(format!("The plugin {} has changed, and waits for the user's approval.", listed.name())));
    }
    Ok(Delegation::Start {
        child_id: known.id_prefix() + &nonce,
        label: clip(&field("description").map_or(known.name.clone(), |task| format!("{}: {task}", known.name)), 120),
        prompt: prompt.into(),
        in_background: arguments["run_in_background"] == true,
    })
}

/// Of several agents with one name, that of the package whose skill was used last is meant.
fn resolve<'a>(packages: &'a [Listed], session: &Session, wanted: &str) -> Result<Known<'a>, String> {
    let package = wanted.split_once(':').and_then(|(package, _)| slug(package));
    let name = wanted.rsplit(':').next().and_then(slug);
    let is_in_package =
        |known: &Known| package.is_none() || known.source.and_then(|(listed, _)| slug(listed.name())) == package;
    let by_name = |known: &Known| known.name.rsplit(':').next() == name.as_deref();
    let by_file = |known: &Known| {
        known.source.is_some_and(|(_, file)| base_name(file).rsplit_once('.').and_then(|(stem, _)| slug(stem)) == name)
    };
    let last_used = |known: &Known| {
        let start = skills::key(known.source?.0, "");
        session.skills_used.iter().rposition(|key| key.starts_with(&start))
    };
    let mut found: Vec<Known> =
        all(packages).filter(|known| is_in_package(known) && (by_name(known) || by_file(known))).collect();
    let rank = |known: &Known| (last_used(known), by_name(known), known.source.is_none());
    let best = found.iter().map(rank).max();
    found.retain(|known| Some(rank(known)) == best);
    match &found[..] {
        [] => Err(format!("There is no agent {wanted:?}. {}", search(packages, wanted))),
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => Ok(found.swap_remove(0)),
        _ => Err(format!(
            "Several plugins have that agent. Name one:\n{}",
            found.iter().map(|known| known.line(120)).collect::<Vec<_>>().join("\n")
        )),
    }
}

fn search(packages: &[Listed], words: &str) -> String {
    let words = words.to_lowercase();
    let words: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1).collect();
    let score = |known: &Known| {
        let description = known.agent.description.to_lowercase();
        words
            .iter()
            .map(|word| 3 * usize::from(known.name.contains(word)) + usize::from(description.contains(word)))
            .sum::<usize>()
    };
    let mut found: Vec<(usize, Known)> =
        of_packages(packages).map(|known| (score(&known), known)).filter(|(score, _)| *score > 0).collect();
    found.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let lines: Vec<String> = found.iter().take(MAX_MATCHES).map(|(_, known)| known.line(400)).collect();
    if lines.is_empty() {
        format!("No agent matches. `{GENERAL}` takes any task.")
    } else {
        format!("The closest agents:\n{}", lines.join("\n"))
    }
}

const WITHDRAWN: &str =
    "This agent's plugin was switched off, changed or removed, so it has no tools. Say so, and stop.";

/// `None` for a subagent that we did not start.
pub fn role(store: &mut Store, RoleRequest { session, tools }: RoleRequest) -> Result<Option<AgentRole>> {
    let Some(subagent) = session.subagent.as_deref().filter(|id| id.starts_with(ID_PREFIX)) else { return Ok(None) };
    let packages = store.in_force(Some(&session.project))?;
    let known = running_as(&packages, subagent);
    let prompt = match known.as_ref().map(|known| (known, known.source)) {
        Some((_, None)) => String::new(),
        Some((known, Some(source))) if still_approved(store, source.0)? => {
            prompt_of(store, &packages, &session, &known.agent, source)?
        }
        _ => WITHDRAWN.into(),
    };
    let hidden = tools.into_iter().filter(|tool| known.as_ref().is_some_and(|known| !known.may_see(tool, &packages)));
    Ok(Some(AgentRole { prompt, hidden: hidden.collect() }))
}

fn prompt_of(
    store: &mut Store,
    packages: &[Listed],
    session: &Session,
    agent: &Agent,
    (listed, file): (&Listed, &str),
) -> Result<String> {
    let text = listed.package.text(&store.disk(), file)?;
    let placeholders =
        Placeholders { variables: environment::variables(store, listed, session), ..Placeholders::default() };
    let body = placeholders.fill(skill::body(&text));
    let glossary = tools::glossary(&body, store.disk().windows, false);
    let mut parts: Vec<String> = [body].into_iter().chain(glossary).collect();
    for name in &agent.skills {
        let spellings = [format!("{}:{name}", listed.name()), name.clone()];
        let found = spellings.iter().find_map(|name| skills::named(store, packages, session, name));
        let Some(found @ (owner, skill)) = found.filter(|(_, skill)| skill.head.model_invocable) else { continue };
        if let Some(opened) = Opened::new(store, packages, found, session, None)? {
            parts.push(format!(
                "# The skill {name}\nIts files are in {}.\n\n{}",
                skills::folder_of(owner, skill),
                opened.text()
            ));
        }
    }
    Ok(parts.join("\n\n"))
}

/// Why a subagent that we started may not make this call.
pub fn refusal(store: &mut Store, AgentCall { session, tool, arguments, step }: AgentCall) -> Result<Option<String>> {
    let Some(subagent) = session.subagent.as_deref().filter(|id| id.starts_with(ID_PREFIX)) else { return Ok(None) };
    if ALWAYS_ALLOWED.contains(&tool.as_str()) {
        return Ok(None);
    }
    let packages = store.in_force(Some(&session.project))?;
    let Some(Known { agent, name, .. }) = running_as(&packages, subagent) else { return Ok(Some(WITHDRAWN.into())) };
    if agent.max_turns.is_some_and(|most| step > most) {
        return Ok(Some(format!("{name} has used all its steps. Give your report now.")));
    }
    let call = ToolCall::new(&tool, &arguments, &packages, &store.disk(), &session.cwd);
    let covered = |list, names| cover(&rules(list), &ToolCall { names, input: call.input.clone() }, &session.cwd);
    let is_listed =
        agent.tools.as_deref().is_none_or(|list| covered(list, granting(&tool, &call.names)) == Cover::Whole);
    let is_allowed = is_listed && covered(&agent.disallowed_tools, barring(&tool, &call.names)) == Cover::Nothing;
    Ok((!is_allowed).then(|| format!("{name} may not make this call ({}).", agent.details().join("; "))))
}
