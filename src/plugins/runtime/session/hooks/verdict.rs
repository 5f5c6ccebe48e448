//! What follows from all that the hooks of one moment said.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::super::{Ending, Notice, Session, agents, environment, messages, tools};
use super::input::Moment;
use super::reply::{self, Reply};
use super::{HookName, Memory};
use crate::base::error::Result;
use crate::base::fields::Fields;
use crate::base::fs::{Disk, sha256};
use crate::base::message::Message;
use crate::base::text::clip;
use crate::plugins::package::hook::Event;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

/// Of one text from a hook, in characters, as in Claude Code. The rest goes to a file.
const MAX_TEXT: usize = 10_000;
/// How often hooks may send the model back to work: in a row without its using a tool, and between two messages of the user's.
const MAX_IDLE_ROUNDS: u32 = 8;
const MAX_ROUNDS: u32 = 100;
const MAX_PROPOSALS: usize = 16;

/// How often hooks have sent the model back to work.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[ts(rename = "HookRounds")]
pub struct Rounds {
    /// Since the user's last message.
    all: u32,
    /// Since the model last used a tool.
    idle: u32,
}

#[derive(Deserialize, TS)]
pub struct HookResults {
    session: Session,
    moment: Moment,
    memory: Option<Memory>,
    rounds: Rounds,
    ended: Vec<(HookName, Ending)>,
}

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "HookVerdict")]
pub struct Verdict {
    /// For the model's next step.
    context: Vec<String>,
    notices: Vec<Notice>,
    /// Why the tool may not be called.
    deny: Option<String>,
    /// What to ask the user before it is.
    ask: Option<Message>,
    /// Takes the place of the tool's result.
    output: Option<String>,
    /// The model must take another step.
    resume: bool,
    /// It must take none.
    halt: bool,
    memory: Memory,
}

struct Judge<'a> {
    disk: Disk,
    packages: &'a [Listed],
    session: &'a Session,
    moment: &'a Moment,
    rounds: Rounds,
    verdict: Verdict,
}

pub fn judge(
    store: &mut Store,
    HookResults { session, moment, memory, rounds, ended }: HookResults,
) -> Result<Verdict> {
    let (packages, verdict) =
        (store.in_force(Some(&session.project))?, Verdict { memory: memory.unwrap_or_default(), ..Verdict::default() });
    let mut judge =
        Judge { disk: store.disk(), packages: &packages, session: &session, moment: &moment, rounds, verdict };
    for (hook, ending) in ended {
        match reply::read(&hook, ending) {
            Ok(reply) => judge.hear(&hook, reply),
            Err(why) => judge.verdict.notices.extend(judge.verdict.memory.failure(&hook, why)),
        }
    }
    let mut verdict = judge.verdict;
    // DSH lets no plugin add to the environment of its shell tool, whose shell on Windows could not read the file.
    if moment.event() == Some(Event::SessionStart) && !store.disk().windows && environment::has_exports(store, &session)
    {
        let file = environment::exports_file(store, &session).replace('\'', r"'\''");
        verdict.context.push(format!("Hooks have set environment variables for this session. Begin each shell command with `. '{file}';` to have them."));
    }
    verdict.resume &= !verdict.halt;
    Ok(verdict)
}

impl Judge<'_> {
    fn hear(&mut self, hook: &HookName, reply: Reply) {
        if let Some(text) = reply.message {
            let message = Message::verbatim(clip(&text, MAX_TEXT));
            self.verdict.notices.push(Notice { title: hook.package.clone(), message, is_error: false });
        }
        // The moment of a hook in the background has passed, so it can decide nothing about it.
        if hook.in_background {
            self.tell_model(hook, reply.context);
            return self.send_back(hook, reply.block.filter(|_| hook.wakes));
        }
        if let Some(reason) = reply.halt.filter(|_| hook.event != Event::SessionStart) {
            let message = match self.moment {
                Moment::UserPromptSubmit { prompt } => messages::prompt_refused(clip(&reason, MAX_TEXT), prompt),
                _ => messages::hook_halted(hook.event.name(), clip(&reason, MAX_TEXT)),
            };
            self.tell_user(hook, message);
            self.deny(hook, "ended the turn.");
            self.verdict.halt = true;
            return;
        }
        match (self.moment, reply.block) {
            (Moment::Stop { .. }, block) => {
                return self.send_back(hook, block.into_iter().chain(reply.context).reduce(|a, b| a + "\n\n" + &b));
            }
            (Moment::UserPromptSubmit { prompt }, Some(reason)) => {
                self.verdict.halt = true;
                return self.tell_user(hook, messages::prompt_refused(clip(&reason, MAX_TEXT), prompt));
            }
            (Moment::SessionStart { .. }, Some(reason)) => {
                self.tell_user(hook, messages::hook_objects(hook.event.name(), clip(&reason, MAX_TEXT)))
            }
            (Moment::PreToolUse { .. }, Some(reason)) => {
                self.deny(hook, &format!("refused this call. {}", self.bounded(reason)))
            }
            (Moment::PostToolUse { .. }, Some(reason)) => {
                self.tell_model(hook, Some(format!("It objects to this result. {reason}")))
            }
            (_, None) => self.propose(hook, reply.updated_input),
        }
        self.tell_model(hook, reply.context);
        let ask = reply.ask.map(|reason| messages::hook_asks(&hook.package, clip(&reason, MAX_TEXT)));
        self.verdict.ask = self.verdict.ask.take().or(ask);
        self.verdict.output = reply.updated_output.or(self.verdict.output.take());
    }

    fn tell_user(&mut self, hook: &HookName, message: Message) {
        self.verdict.notices.push(Notice::error(&hook.package, message));
    }

    fn tell_model(&mut self, hook: &HookName, text: Option<String>) {
        let Some(text) = text else { return };
        let glossary = tools::glossary(&text, self.disk.windows, agents::are_any(self.packages));
        let head = format!("From a {} hook of the plugin {}:", hook.event.name(), hook.package);
        let parts: Vec<String> = [head, self.bounded(text)].into_iter().chain(glossary).collect();
        self.verdict.context.push(parts.join("\n\n"));
    }

    fn deny(&mut self, hook: &HookName, sentence: &str) {
        let earlier = self.verdict.deny.take().map_or(String::new(), |earlier| earlier + "\n");
        self.verdict.deny = Some(format!("{earlier}A hook of the plugin {} {}", hook.package, sentence.trim_end()));
    }

    /// DSH does not let a plugin change a call's arguments, so the model is asked to.
    fn propose(&mut self, hook: &HookName, updated: Option<Fields>) {
        let Some((updated, call)) = updated.zip(self.moment.call()) else { return };
        let known = self.moment.tool_call(self.packages, &self.disk, self.session);
        let changed: Option<Value> = known.and_then(|known| known.with_changes(&call.tool, &call.arguments, &updated));
        let proposed = &mut self.verdict.memory.proposed;
        // A hook that changes its own proposal again would never let the call through.
        let Some(changed) = changed.filter(|_| !proposed.contains(&call.arguments)) else { return };
        proposed.insert(0, changed.clone());
        proposed.truncate(MAX_PROPOSALS);
        self.deny(
            hook,
            &format!("changes this call. Call `{}` again with exactly these arguments: {changed}", call.tool),
        );
    }

    fn send_back(&mut self, hook: &HookName, reason: Option<String>) {
        let Some(reason) = reason else { return };
        if self.rounds.idle >= MAX_IDLE_ROUNDS || self.rounds.all >= MAX_ROUNDS {
            return self.tell_user(hook, messages::too_many_rounds(self.rounds.all));
        }
        self.verdict.resume = true;
        self.tell_model(hook, Some(if reason.is_empty() { "The work is not finished. Go on.".into() } else { reason }));
    }

    fn bounded(&self, text: String) -> String {
        let start = clip(&text, MAX_TEXT);
        if start == text {
            return text;
        }
        let file = format!("{}/output-{}.txt", self.disk.tidy(&self.session.scratch), &sha256(text.as_bytes())[..12]);
        match self.disk.write(&file, text.as_bytes()) {
            Ok(()) => format!("{start}\n\n[Cut here. The whole text is in {}]", self.disk.native(&file)),
            Err(_) => format!("{start}\n\n[The rest is left out.]"),
        }
    }
}
