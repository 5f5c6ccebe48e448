//! Batches through the core's calls, on an in-memory disk and a simulated agent.

use std::rc::Rc;

use proptest::prelude::*;
use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::error::Result;
use sextant::base::fs::{Fs, MemoryFs};

const SESSION: &str = "session-1";
const FILE: &str = "/home/sextant/questions/session-1.json";
const MINUTE: u64 = 60 * 1000;
const DAY: u64 = 24 * 60 * MINUTE;

struct Host {
    fs: Rc<MemoryFs>,
    app: App,
    sessions: Value,
}

impl Host {
    fn on(fs: Rc<MemoryFs>) -> Self {
        let place = Place { dsh_home: "/home".into(), row_config: json!({}), ..Place::default() };
        Self { app: App::new(fs.clone(), place), fs, sessions: json!({ "live": [SESSION], "archived": [] }) }
    }

    /// With one open batch, `b`.
    fn asked() -> Self {
        let mut host = Self::on(Rc::default());
        host.ask("b", json!([choice("db", "Which database?")])).unwrap();
        host
    }

    fn call(&mut self, name: &str, input: Value) -> Result<Value> {
        self.app.call(&format!("questions.{name}"), input)
    }

    fn ask(&mut self, id: &str, questions: Value) -> Result<Value> {
        self.call("ask", json!({ "sessionId": SESSION, "id": id, "args": { "questions": questions } }))
    }

    fn answer(&mut self, id: &str) -> Result<Value> {
        self.change(id, json!({ "answer": [{ "id": "db", "selected": ["A"] }] }))
    }

    fn change(&mut self, id: &str, action: impl Into<Value>) -> Result<Value> {
        self.call("change", json!({ "batchId": id, "action": action.into(), "sessions": self.sessions }))
    }

    fn pass(&mut self, ms: u64) {
        self.app.env.set_time(self.app.env.now() + ms);
    }

    fn inbox(&mut self) -> Value {
        self.call("list", self.sessions.clone()).unwrap()
    }

    fn status(&mut self, id: &str) -> Value {
        let inbox = self.inbox();
        let mut all = ["batches", "ended"].iter().flat_map(|list| inbox[list].as_array().unwrap());
        all.find(|batch| batch["id"] == id).unwrap()["status"].clone()
    }

    fn notice(&mut self, id: &str, text: &str, asked: &[&str]) {
        self.call("notice", json!({ "sessionId": SESSION, "id": id, "text": text, "asked": asked })).unwrap();
    }

    fn listed(&mut self) -> Vec<String> {
        let inbox = self.inbox();
        inbox["batches"].as_array().unwrap().iter().map(|batch| batch["id"].as_str().unwrap().into()).collect()
    }

    fn plan(&mut self, trigger: &str, running: bool, pending: &[String], logged: &[String]) -> Value {
        let archived = self.sessions["archived"] != json!([]);
        let agent =
            json!({ "running": running, "archived": archived, "pending": pending, "logged": logged, "complete": true });
        self.call("plan", json!({ "sessionId": SESSION, "trigger": trigger, "agent": agent })).unwrap()
    }
}

fn choice(id: &str, question: &str) -> Value {
    json!({ "id": id, "question": question, "options": [{ "label": "A" }, { "label": "B" }] })
}

#[test]
fn bad_arguments_name_their_field() {
    let with = |key: &str, value: Value| {
        let mut question = choice("db", "Which?");
        question[key] = value;
        json!([question])
    };
    let cases = [
        (json!([]), "questions must hold at least one"),
        (json!("[]"), "questions: invalid type: string"),
        (json!(["Which?"]), "questions[0]: invalid type: string \"Which?\", expected an object"),
        (json!(vec![choice("a", "?"); 11]), "questions has 11 items; the limit is 10"),
        (json!([choice("a", "?"), choice(" a", "!")]), "questions[1].id repeats"),
        (with("id", json!(1)), "questions[0].id: invalid type: integer `1`, expected a string"),
        (with("question", json!(" ")), "questions[0].question is required"),
        (with("question", json!("问".repeat(2001))), "questions[0].question is longer than 2000"),
        (with("multiSelect", json!("yes")), "questions[0].multiSelect: invalid type"),
        (with("choices", json!([])), "questions[0].choices: unknown field `choices`, expected one of `id`"),
        (with("options", json!([{ "label": "A" }, { "label": "A " }])), "questions[0].options[1].label repeats"),
    ];
    let mut host = Host::on(Rc::default());
    for (questions, expected) in cases {
        let message = host.ask("b", questions).unwrap_err().message.en;
        assert!(message.starts_with(expected), "{message}");
    }
    assert!(host.listed().is_empty());
    host.ask("b", with("header", Value::Null)).unwrap();
}

#[test]
fn a_repeat_returns_the_open_batch_even_at_the_limit() {
    let mut host = Host::asked();
    for n in 1..20 {
        host.ask(&format!("b{n}"), json!([choice("db", &format!("Question {n}?"))])).unwrap();
    }
    assert_eq!(host.ask("x", json!([choice("db", "One more?")])).unwrap_err().code, "TOO_MANY_OPEN");
    assert_eq!(host.ask("x", json!([choice("other", "which  database?")])).unwrap()["batchId"], "b");
}

#[test]
fn a_bad_answer_leaves_the_batch_open() {
    let mut host = Host::asked();
    for (answers, expected) in [
        (json!([]), "needs exactly one entry"),
        (json!([{ "id": "x", "selected": ["A"] }]), "no question `x`"),
        (json!([{ "id": "db", "selected": ["C"] }]), "no option labelled `C`"),
        (json!([{ "id": "db", "selected": ["A", "B"] }]), "one option only"),
        (json!([{ "id": "db", "selected": [], "custom": " " }]), "every answer is empty"),
    ] {
        let message = host.change("b", json!({ "answer": answers })).unwrap_err().message.en;
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(host.answer("nothing").unwrap_err().status, 404);
    host.answer("b").unwrap();
}

#[test]
fn an_answer_that_cannot_be_saved_is_not_acknowledged() {
    let mut host = Host::asked();
    host.fs.read_only.set(true);
    assert_eq!(host.answer("b").unwrap_err().code, "STORAGE");
    host.fs.read_only.set(false);
    host.answer("b").unwrap();
}

#[test]
fn of_two_processes_one_wins() {
    let mut first = Host::asked();
    let mut second = Host::on(first.fs.clone());
    assert_eq!(second.listed(), ["b"]);
    first.answer("b").unwrap();
    assert_eq!(second.answer("b").unwrap_err().code, "ALREADY_ANSWERED");
    assert_eq!(second.change("b", "cancel").unwrap_err().code, "ALREADY_ANSWERED");
    assert_eq!(first.plan("change", false, &[], &[])["steer"][0]["batch"]["id"], "b");
    assert_eq!(second.plan("change", false, &[], &[])["steer"], json!([]));
}

#[test]
fn only_an_answer_that_is_not_on_its_way_can_be_discarded() {
    let mut host = Host::asked();
    assert_eq!(host.change("b", "discard").unwrap_err().code, "NOT_ANSWERED");
    host.answer("b").unwrap();
    host.plan("change", true, &[], &[]);
    assert_eq!(host.change("b", "discard").unwrap_err().status, 409);
    host.sessions["live"] = json!([]);
    host.change("b", "discard").unwrap();
    assert_eq!(host.plan("live", false, &[], &[])["steer"], json!([]));
}

#[test]
fn nothing_expires_but_finished_batches() {
    let mut host = Host::asked();
    for _ in 0..2 {
        host.pass(365 * DAY);
        host.call("sweep", Value::Null).unwrap();
        assert_eq!(host.listed(), ["b"]);
        host.answer("b").ok();
    }
    host.call("delivered", json!("b")).unwrap();
    host.call("sweep", Value::Null).unwrap();
    assert_eq!(host.answer("b").unwrap_err().code, "ALREADY_ANSWERED");
    host.pass(DAY + 1);
    host.call("sweep", Value::Null).unwrap();
    assert!(host.fs.read(FILE).is_err());
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_lost() {
    for text in ["{\"batches\":", "{\"version\":2}"] {
        let mut host = Host::on(Rc::default());
        host.fs.write(FILE, text.as_bytes()).unwrap();
        host.call("sweep", Value::Null).unwrap();
        assert!(host.listed().is_empty());
        assert!(host.app.questions.findings()[0].message.en.contains(FILE));
        let kept = if host.ask("b", json!([choice("db", "?")])).is_ok() { ".damaged-0" } else { "" };
        assert_eq!(host.fs.read(&format!("{FILE}{kept}")).unwrap(), text.as_bytes());
    }
}

#[test]
fn prose_does_not_repeat_the_tool_and_keeps_only_its_newest_batch() {
    let mut host = Host::asked();
    host.notice("same turn", "I have asked. Do you want A or B?", &["b"]);
    host.notice("same words", "Which database?", &[]);
    assert_eq!(host.listed(), ["b"]);
    host.notice("older", "Should I add tests?", &[]);
    host.notice("newer", "Should I add docs?", &[]);
    assert_eq!(host.listed(), ["b", "newer"]);
    host.call("replied", json!(SESSION)).unwrap();
    assert_eq!(host.listed(), ["b"]);
}

#[test]
fn a_dismissed_question_in_prose_wakes_no_one() {
    let mut host = Host::on(Rc::default());
    host.notice("p", "Should I add tests?", &[]);
    host.change("p", "cancel").unwrap();
    host.pass(MINUTE);
    assert_eq!(host.plan("change", false, &[], &[])["steer"], json!([]));
    assert_eq!(host.plan("waking", true, &[], &[])["steer"][0]["batch"]["id"], "p");
}

#[test]
fn the_listing_holds_no_prompt_variable() {
    let mut host = Host::on(Rc::default());
    host.ask("b", json!([choice("db", "Use {{{x}}} or {{{{y}}}}?")])).unwrap();
    let listing = host.call("context", json!(SESSION)).unwrap();
    let (_, questions) = listing.as_str().unwrap().split_once("batch b: ").unwrap();
    assert!(!questions.contains("{{"));
    assert_eq!(serde_json::from_str::<Value>(questions).unwrap(), json!(["Use {{{x}}} or {{{{y}}}}?"]));
}

#[test]
fn a_cancellation_can_be_undone_until_the_agent_is_told() {
    let mut host = Host::asked();
    let undo_ms = host.change("b", "cancel").unwrap()["undoMs"].as_u64().unwrap();
    host.pass(undo_ms);
    assert_eq!(host.plan("waking", true, &[], &[])["steer"], json!([]));
    assert_eq!(host.change("b", "reopen").unwrap()["state"], "open");
    host.pass(MINUTE);
    assert_eq!(host.plan("change", false, &[], &[])["steer"], json!([]));

    host.change("b", "cancel").unwrap();
    let again = host.plan("change", false, &[], &[])["againInMs"].as_u64().unwrap();
    host.pass(again);
    assert_eq!(host.plan("change", false, &[], &[])["steer"][0]["batch"]["outcome"], "cancelled");
    assert_eq!(host.change("b", "reopen").unwrap_err().message.code, "questions.cancellation_sent");
}

#[test]
fn a_window_that_lost_can_read_the_answer_that_won() {
    let mut host = Host::asked();
    host.answer("b").unwrap();
    host.call("delivered", json!("b")).unwrap();
    let inbox = host.inbox();
    assert_eq!((&inbox["batches"], &inbox["ended"][0]["answers"][0]["selected"]), (&json!([]), &json!(["A"])));
}

#[test]
fn an_answer_waits_while_its_session_is_closed_or_archived() {
    let mut host = Host::asked();
    host.sessions["archived"] = json!([SESSION]);
    assert_eq!(host.status("b"), "archived");
    host.answer("b").unwrap();
    assert_eq!(host.plan("change", false, &[], &[])["steer"], json!([]));
    let revision = host.inbox()["revision"].clone();

    host.sessions = json!({ "live": [], "archived": [] });
    assert_eq!(host.status("b"), "sessionClosed");
    assert_ne!(host.inbox()["revision"], revision);
    host.sessions["live"] = json!([SESSION]);
    assert_eq!(host.plan("live", false, &[], &[])["steer"][0]["batch"]["outcome"], "delivered");
    assert_eq!(host.status("b"), "onItsWay");
}

#[test]
fn the_agent_closes_only_its_own_unanswered_batch() {
    let mut host = Host::asked();
    host.ask("answered", json!([choice("db", "Which cache?")])).unwrap();
    host.answer("answered").unwrap();
    let mut close = |session: &str, id: &str| {
        host.call("close", json!({ "sessionId": session, "id": "", "args": { "batchId": id } }))
    };
    assert_eq!(close("session-2", "b").unwrap_err().status, 404);
    assert_eq!(close(SESSION, "answered").unwrap()["status"], "answered");
    assert_eq!(close(SESSION, "b").unwrap()["status"], "closed");
    assert_eq!(host.status("b"), "closedByAgent");
    assert_eq!(host.call("owed", json!(SESSION)).unwrap(), json!(["answered"]));
}

#[test]
fn the_card_stays_away_from_a_dock_that_is_in_use() {
    let place = Place {
        dsh_home: "/home".into(),
        row_config: json!({ "questions": { "nativeCard": true } }),
        ..Place::default()
    };
    let mut host = Host::asked();
    host.app = App::new(host.fs.clone(), place);
    host.ask("next", json!([choice("db", "Which cache?")])).unwrap();
    let card =
        |host: &mut Host| host.call("card", json!({ "sessionId": SESSION, "running": false, "closed": [] })).unwrap();
    assert_eq!(card(&mut host)["id"], "b");
    for action in ["begin", "cancel"] {
        host.change("b", action).unwrap();
        assert_eq!(card(&mut host), Value::Null, "{action}");
    }
    host.pass(MINUTE);
    assert_eq!(card(&mut host)["id"], "next");
}

#[test]
fn a_clock_set_ahead_and_corrected_loses_and_pins_nothing() {
    let mut host = Host::on(Rc::default());
    host.app.env.set_time(400 * DAY);
    for id in ["open", "answered", "cancelled"] {
        host.ask(id, json!([choice("db", id)])).unwrap();
    }
    host.answer("answered").unwrap();
    host.call("delivered", json!("answered")).unwrap();
    host.change("cancelled", "cancel").unwrap();

    host.app.env.set_time(DAY);
    assert_eq!(host.inbox()["batches"][0]["createdAt"], DAY);
    host.call("sweep", Value::Null).unwrap();
    host.pass(MINUTE);
    assert_eq!(host.plan("change", false, &[], &[])["steer"][0]["batch"]["id"], "cancelled");
    host.notice("later", "Should I add tests?", &[]);
    assert_eq!(host.listed(), ["open", "later"]);
    host.pass(DAY);
    host.call("replied", json!(SESSION)).unwrap();
    assert_eq!(host.answer("answered").unwrap_err().status, 404);
    assert_eq!(host.listed(), ["open"]);
}

#[test]
fn a_file_from_the_first_release_opens_whole() {
    let written = include_str!("../fixtures/questions/state-0.1.0.json");
    let mut host = Host::on(Rc::default());
    host.fs.write(FILE, written.as_bytes()).unwrap();
    host.pass(MINUTE + 1_800_000_000_000);
    host.ask("new", json!([choice("db", "And now?")])).unwrap();
    assert!(host.app.questions.findings().is_empty());

    let batches = |text: &[u8]| serde_json::from_slice::<Value>(text).unwrap()["batches"].as_array().unwrap().clone();
    let (before, after) = (batches(written.as_bytes()), batches(&host.fs.read(FILE).unwrap()));
    assert_eq!(after.len(), before.len() + 1);
    for (before, after) in before.iter().zip(&after) {
        assert!(before.as_object().unwrap().iter().all(|(field, value)| after[field] == *value), "{after}");
    }
    assert_eq!(host.listed(), ["open", "answer-committed", "queued", "prose", "new"]);
    assert_eq!(host.plan("live", false, &[], &[])["steer"].as_array().unwrap().len(), 4);
}

/// DSH's agent, as far as delivery goes: a message moves from the inbox to a claim to the log.
#[derive(Default, Clone)]
struct Agent {
    running: bool,
    inbox: Vec<String>,
    claimed: Vec<String>,
    log: Vec<String>,
}

#[derive(Debug, Clone, Copy)]
enum Step {
    End(usize),
    Undo,
    Wait,
    Trigger(&'static str),
    Prompt,
    Claim,
    Log,
    Flush,
    Stop,
    Crash,
    /// A crash between saving a plan and carrying it out.
    CrashInPlan,
    Shutdown,
}

struct World {
    host: Host,
    agent: Agent,
    flushed: Agent,
}

impl World {
    fn deliver(&mut self, trigger: &str) {
        let plan = self.host.plan(trigger, self.agent.running, &self.agent.inbox, &self.agent.log);
        for message in plan["steer"].as_array().unwrap() {
            let id = message["batch"]["id"].as_str().unwrap().to_owned();
            self.agent.inbox.retain(|pending| !(message["withdraw"] == true && *pending == id));
            assert!(!self.agent.inbox.contains(&id), "steering a pending id throws");
            self.agent.inbox.push(id);
            self.agent.running = true;
        }
        for id in plan["confirm"].as_array().unwrap() {
            self.flushed = self.agent.clone();
            self.host.call("delivered", id.clone()).unwrap();
        }
    }

    fn restart(&mut self) {
        let now = self.host.app.env.now();
        self.host = Host::on(self.host.fs.clone());
        self.host.pass(now);
        self.agent = Agent { running: false, claimed: Vec::new(), ..self.flushed.clone() };
    }

    fn take(&mut self, step: Step) {
        let agent = &mut self.agent;
        match step {
            Step::End(0) => drop(self.host.change("0", "cancel")),
            Step::Undo => drop(self.host.change("0", "reopen")),
            Step::Wait => self.host.pass(MINUTE),
            Step::End(batch) => drop(self.host.answer(&batch.to_string())),
            Step::Trigger(trigger) => self.deliver(trigger),
            Step::Prompt if !agent.running => {
                agent.running = true;
                self.deliver("waking");
            }
            Step::Claim if agent.running => agent.claimed.append(&mut agent.inbox),
            Step::Prompt | Step::Claim => {}
            Step::Log => agent.log.append(&mut agent.claimed),
            Step::Flush => self.flushed = agent.clone(),
            Step::Stop => {
                (agent.running, agent.claimed) = (false, Vec::new());
                self.deliver("idle");
            }
            Step::Crash => self.restart(),
            Step::CrashInPlan => {
                self.host.plan("change", agent.running, &agent.inbox, &agent.log);
                self.restart();
            }
            Step::Shutdown => {
                self.flushed = Agent { log: agent.log.clone(), ..Agent::default() };
                self.restart();
            }
        }
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Step::*;
    let triggers = ["live", "retry", "change"].map(Trigger);
    let others =
        [End(0), End(1), End(2), Undo, Wait, Prompt, Claim, Claim, Log, Flush, Stop, Crash, CrashInPlan, Shutdown];
    prop::collection::vec(prop::sample::select([&triggers[..], &others].concat()), 0..40)
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn every_outcome_reaches_the_log_exactly_once(steps in steps()) {
        use Step::*;
        let mut world = World { host: Host::on(Rc::default()), agent: Agent::default(), flushed: Agent::default() };
        for id in ["0", "1", "2"] {
            world.host.ask(id, json!([choice("db", id)])).unwrap();
        }
        let settle = [End(0), End(1), End(2), Wait, Stop, Stop, Trigger("live"), Claim, Log, Trigger("change"), Crash];
        steps.into_iter().chain(settle).for_each(|step| world.take(step));
        world.agent.log.sort();
        prop_assert_eq!(&world.agent.log, &["0", "1", "2"]);
        prop_assert_eq!(world.host.call("owed", json!(SESSION)).unwrap(), json!([]));
    }
}
