//! Batches through the core's calls, on an in-memory disk and a simulated agent.
#![cfg(not(target_arch = "wasm32"))]

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::error::Result;
use sextant::base::fs::{Fs, MemoryFs};

const SESSION: &str = "session-1";
const FILE: &str = "/home/sextant/questions/session-1.json";
const DAY: u64 = 24 * 60 * 60 * 1000;

struct Host {
    fs: Rc<MemoryFs>,
    app: App,
}

impl Host {
    fn on(fs: Rc<MemoryFs>) -> Self {
        let place = Place { dsh_home: "/home".into(), row_config: json!({}), ..Place::default() };
        Self { app: App::new(fs.clone(), place), fs }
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
        self.call("answer", json!({ "batchId": id, "answers": [{ "id": "db", "selected": ["A"] }] }))
    }

    fn notice(&mut self, id: &str, text: &str, woke_at: u64) {
        self.call("notice", json!({ "sessionId": SESSION, "id": id, "text": text, "wokeAt": woke_at })).unwrap();
    }

    fn listed(&mut self) -> Vec<String> {
        let inbox = self.call("list", Value::Null).unwrap();
        inbox["batches"].as_array().unwrap().iter().map(|batch| batch["id"].as_str().unwrap().into()).collect()
    }

    fn plan(&mut self, cue: &str, running: bool, pending: &[String], logged: &[String]) -> Value {
        let agent = json!({ "running": running, "pending": pending, "logged": logged, "complete": true });
        self.call("plan", json!({ "sessionId": SESSION, "cue": cue, "agent": agent })).unwrap()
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
        (json!("[]"), "questions must be an array"),
        (json!(["Which?"]), "questions[0] must be an object"),
        (json!(vec![choice("a", "?"); 11]), "questions has 11 items; the limit is 10"),
        (json!([choice("a", "?"), choice(" a", "!")]), "questions[1].id repeats"),
        (with("id", json!(1)), "questions[0].id must be a string"),
        (with("question", json!(" ")), "questions[0].question is required"),
        (with("question", json!("问".repeat(2001))), "questions[0].question is longer than 2000"),
        (with("multiSelect", json!("yes")), "questions[0].multiSelect must be true or false"),
        (with("choices", json!([])), "questions[0] has an unknown field `choices`"),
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
        let message = host.call("answer", json!({ "batchId": "b", "answers": answers })).unwrap_err().message.en;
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
    assert_eq!(second.call("cancel", json!({ "batchId": "b" })).unwrap_err().code, "ALREADY_ANSWERED");
    assert_eq!(first.plan("change", false, &[], &[])["steer"][0]["id"], "b");
    assert_eq!(second.plan("change", false, &[], &[])["steer"], json!([]));
}

#[test]
fn only_an_answer_that_is_not_on_its_way_can_be_discarded() {
    let mut host = Host::asked();
    let batch = json!({ "batchId": "b" });
    assert_eq!(host.call("discard", batch.clone()).unwrap_err().code, "NOT_ANSWERED");
    host.answer("b").unwrap();
    host.plan("change", true, &[], &[]);
    assert_eq!(host.call("discard", batch.clone()).unwrap_err().status, 409);
    host.call("retry", json!({ "batchId": "b", "live": [] })).unwrap();
    host.call("discard", batch).unwrap();
    assert_eq!(host.plan("live", false, &[], &[])["steer"], json!([]));
}

#[test]
fn nothing_expires_but_finished_batches() {
    let mut host = Host::asked();
    for _ in 0..2 {
        host.app.env.set_time(host.app.env.now() + 365 * DAY);
        host.call("sweep", Value::Null).unwrap();
        assert_eq!(host.listed(), ["b"]);
        host.answer("b").ok();
    }
    host.call("delivered", json!("b")).unwrap();
    host.call("sweep", Value::Null).unwrap();
    assert_eq!(host.answer("b").unwrap_err().code, "ALREADY_ANSWERED");
    host.app.env.set_time(host.app.env.now() + DAY + 1);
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
    host.notice("same turn", "I have asked. Do you want A or B?", 0);
    host.notice("same words", "Which database?", 1);
    assert_eq!(host.listed(), ["b"]);
    host.notice("older", "Should I add tests?", 1);
    host.notice("newer", "Should I add docs?", 1);
    assert_eq!(host.listed(), ["b", "newer"]);
    host.call("replied", json!(SESSION)).unwrap();
    assert_eq!(host.listed(), ["b"]);
}

#[test]
fn a_dismissed_question_in_prose_wakes_no_one() {
    let mut host = Host::on(Rc::default());
    host.notice("p", "Should I add tests?", 0);
    host.call("cancel", json!({ "batchId": "p" })).unwrap();
    assert_eq!(host.plan("change", false, &[], &[])["steer"], json!([]));
    assert_eq!(host.plan("waking", true, &[], &[])["steer"][0]["id"], "p");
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
    Cue(&'static str),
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
    fn deliver(&mut self, cue: &str) {
        let plan = self.host.plan(cue, self.agent.running, &self.agent.inbox, &self.agent.log);
        for message in plan["steer"].as_array().unwrap() {
            let id = message["id"].as_str().unwrap().to_owned();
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
        self.host = Host::on(self.host.fs.clone());
        self.agent = Agent { running: false, claimed: Vec::new(), ..self.flushed.clone() };
    }

    fn take(&mut self, step: Step) {
        let agent = &mut self.agent;
        match step {
            Step::End(0) => drop(self.host.call("cancel", json!({ "batchId": "0" }))),
            Step::End(batch) => drop(self.host.answer(&batch.to_string())),
            Step::Cue(cue) => self.deliver(cue),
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
    let cues = ["live", "retry", "change"].map(Cue);
    let others = [End(0), End(1), End(2), Prompt, Claim, Claim, Log, Flush, Stop, Crash, CrashInPlan, Shutdown];
    prop::collection::vec(prop::sample::select([&cues[..], &others].concat()), 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_outcome_reaches_the_log_exactly_once(steps in steps()) {
        use Step::*;
        let mut world = World { host: Host::on(Rc::default()), agent: Agent::default(), flushed: Agent::default() };
        for id in ["0", "1", "2"] {
            world.host.ask(id, json!([choice("db", id)])).unwrap();
        }
        let settle = [End(0), End(1), End(2), Stop, Stop, Cue("live"), Claim, Log, Cue("change"), Crash];
        steps.into_iter().chain(settle).for_each(|step| world.take(step));
        world.agent.log.sort();
        prop_assert_eq!(&world.agent.log, &["0", "1", "2"]);
        prop_assert_eq!(world.host.call("owed", json!(SESSION)).unwrap(), json!([]));
    }
}
