//! The shim's part: carries out a visit's commands against canned replies, and reads their bodies with the real reader.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::fs::{Fs, MemoryFs};
use sextant::base::message::Message;
use sextant::reader::Page;
use sextant::reader::html::Scope;
use sextant::reader::reading::{Job, Received, read_replies};

/// 2026-03-10T12:00Z.
const START: u64 = 1_773_144_000_000;
const SETTINGS: &str = "/home/sextant/settings.json";
pub const LATENCY: u64 = 100;
pub const PROSE: &str = "The tide comes in twice a day, and the harbour dries at low water. Boats that draw more than a \
    metre should wait at the outer buoy until two hours before high water, and then keep the church ahead of them.";

#[derive(Clone, Default)]
pub struct Canned {
    status: u16,
    headers: Vec<(String, String)>,
    body: Vec<u8>,
    /// The code with which it fails: before the head if it has no status, else after the body.
    fault: Option<&'static str>,
    hangs: bool,
}

pub fn reply(status: u16, content_type: &str, body: impl AsRef<[u8]>) -> Canned {
    Canned { status, body: body.as_ref().into(), ..Canned::default() }.header("content-type", content_type)
}

pub fn html(body: impl AsRef<[u8]>) -> Canned {
    reply(200, "text/html", body)
}

pub fn text(body: impl AsRef<[u8]>) -> Canned {
    reply(200, "text/plain", body)
}

pub fn redirect(to: &str) -> Canned {
    reply(302, "", "").header("location", to)
}

pub fn failure(code: &'static str) -> Canned {
    Canned::default().failing(code)
}

pub fn silence() -> Canned {
    Canned { hangs: true, ..Canned::default() }
}

impl Canned {
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    pub fn failing(self, code: &'static str) -> Self {
        Self { fault: Some(code), ..self }
    }
}

pub struct Sent {
    pub url: String,
    pub headers: HashMap<String, String>,
}

#[derive(Debug)]
pub struct Got {
    pub page: Page,
    pub status: u64,
    pub fragment: String,
    /// The visit's and the page's, in English.
    pub notes: String,
}

#[derive(Debug)]
pub struct Refused {
    pub code: String,
    pub message: String,
    pub hand_over: bool,
}

pub struct Sim {
    pub now: u64,
    pub sent: Vec<Sent>,
    /// The addresses that the browser was given.
    pub rendered: Vec<String>,
    /// What the browser shows; with `None` it hangs.
    pub shown: Option<String>,
    pub key: Value,
    /// By caller, with the time.
    pub answers: BTreeMap<u32, (u64, Result<Got, Refused>)>,
    app: App,
    fs: Rc<MemoryFs>,
    site: HashMap<String, Canned>,
    due: Vec<(u64, u64, Value)>,
    bodies: HashMap<u64, Vec<u8>>,
    pages: HashMap<u64, Page>,
    wake_at: Option<u64>,
    callers: u32,
}

impl Sim {
    pub fn new() -> Self {
        let fs = Rc::new(MemoryFs::default());
        fs.write("/usr/bin/chromium", b"").unwrap();
        let app =
            App::new(fs.clone(), Place { dsh_home: "/home".into(), platform: "linux".into(), ..Place::default() });
        let (sent, rendered, shown, key, answers, site, due, bodies, pages, wake_at) = Default::default();
        Self { now: 0, sent, rendered, shown, key, answers, app, fs, site, due, bodies, pages, wake_at, callers: 0 }
    }

    /// `address` may end in ` as Markdown`, ` if changed` or ` with a key`, for the requests that ask so. Any other gets a 404.
    pub fn serve(&mut self, address: &str, canned: Canned) -> &mut Self {
        self.site.insert(address.into(), canned);
        self
    }

    pub fn write_settings(&self, text: &str) {
        self.fs.write(SETTINGS, text.as_bytes()).unwrap();
    }

    pub fn call(&mut self, name: &str, input: Value) -> Result<Value, Refused> {
        self.app.env.set_time(START + self.now);
        self.app.call(name, input).map_err(|error| Refused {
            code: error.code.into(),
            message: error.message.en,
            hand_over: false,
        })
    }

    /// Returns the caller.
    pub fn begin(&mut self, url: &str, purpose: &str) -> u32 {
        self.callers += 1;
        match self
            .call("reader.start", json!({ "caller": self.callers, "url": url, "purpose": purpose, "key": self.key }))
        {
            Ok(step) => self.carry_out(&step),
            Err(refused) => drop(self.answers.insert(self.callers, (self.now, Err(refused)))),
        }
        self.callers
    }

    pub fn leave(&mut self, caller: u32) {
        self.tell("reader.leave", json!(caller));
    }

    pub fn answer(&mut self, caller: u32) -> Result<Got, Refused> {
        while !self.answers.contains_key(&caller) {
            assert!(self.advance(u64::MAX), "caller {caller} would wait for ever");
        }
        self.answers.remove(&caller).unwrap().1
    }

    pub fn get(&mut self, url: &str, purpose: &str) -> Result<Got, Refused> {
        let caller = self.begin(url, purpose);
        self.answer(caller)
    }

    pub fn fetch(&mut self, url: &str) -> Got {
        self.get(url, "fetch").unwrap()
    }

    pub fn refusal(&mut self, url: &str) -> Refused {
        self.get(url, "fetch").unwrap_err()
    }

    pub fn pass(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.advance(until) {}
        self.now = until;
    }

    /// How many requests, bodies and pages the shim would hold.
    pub fn held(&self) -> usize {
        self.bodies.len() + self.pages.len()
    }

    pub fn urls(&self) -> Vec<&str> {
        self.sent.iter().map(|sent| &*sent.url).collect()
    }

    fn advance(&mut self, until: u64) -> bool {
        let first = (0..self.due.len()).min_by_key(|at| self.due[*at].0);
        let next = first.map(|at| self.due[at].0).into_iter().chain(self.wake_at).min();
        let Some(time) = next.filter(|time| *time <= until) else { return false };
        self.now = time;
        match first.filter(|at| self.due[*at].0 == time).map(|at| self.due.remove(at)) {
            Some((_, id, event)) => self.tell("reader.event", json!([id, event])),
            None => self.tell("reader.wake", Value::Null),
        }
        true
    }

    fn tell(&mut self, name: &str, input: Value) {
        let step = self.call(name, input).unwrap();
        self.carry_out(&step);
    }

    fn carry_out(&mut self, step: &Value) {
        let each = |name: &str| step[name].as_array().unwrap().iter();
        each("answers").for_each(|answer| self.take_answer(answer[0].as_u64().unwrap() as u32, &answer[1]));
        for command in each("commands").chain(each("requests")) {
            let id = command["id"].as_u64().unwrap();
            match command["kind"].as_str().unwrap() {
                "fetch" => self.send(id, command),
                "read" => self.read(id, command),
                "render" => self.render(id, command["request"]["url"].as_str().unwrap()),
                "take" => {}
                _ => {
                    self.due.retain(|(_, due, _)| *due != id);
                    self.bodies.remove(&id);
                    self.pages.remove(&id);
                }
            }
        }
        self.wake_at = step["wakeInMs"].as_u64().map(|ms| self.now + ms);
    }

    fn take_answer(&mut self, caller: u32, answer: &Value) {
        let text = |value: &Value| value.as_str().unwrap().to_string();
        let result = match answer["id"].as_u64() {
            Some(id) => {
                let page = self.pages[&id].clone();
                let notes = answer["notes"].as_array().unwrap().iter().map(|note| text(&note["en"]));
                let notes = notes.chain(page.notes.iter().map(|note| note.en.clone())).collect::<Vec<_>>().join(" ");
                Ok(Got { page, status: answer["status"].as_u64().unwrap(), fragment: text(&answer["fragment"]), notes })
            }
            None => Err(Refused {
                code: text(&answer["error"]["code"]),
                message: text(&answer["error"]["message"]["en"]),
                hand_over: answer["handOver"] == true,
            }),
        };
        self.answers.insert(caller, (self.now, result));
    }

    fn send(&mut self, id: u64, command: &Value) {
        let url = command["url"].as_str().unwrap().to_string();
        let headers: HashMap<_, _> =
            serde_json::from_value::<Vec<(String, String)>>(command["headers"].clone()).unwrap().into_iter().collect();
        let forms = [
            (" as Markdown", headers["accept"].starts_with("text/markdown")),
            (" if changed", headers.contains_key("if-none-match")),
            (" with a key", headers.contains_key("authorization")),
            ("", true),
        ];
        let known =
            forms.iter().filter(|(_, applies)| *applies).find_map(|(form, _)| self.site.get(&format!("{url}{form}")));
        let Canned { status, headers: given, body, fault, hangs } =
            known.cloned().unwrap_or(reply(404, "text/plain", "Not Found"));
        self.sent.push(Sent { url, headers });

        let fault = fault.map(|code| json!({ "code": code, "message": Message::verbatim(code) }));
        let events = [
            (status > 0).then(|| json!({ "kind": "head", "head": { "status": status, "headers": given } })),
            (!body.is_empty()).then(|| json!({ "kind": "opening", "bytes": body[..body.len().min(1024)] })),
            (!hangs).then(|| json!({ "kind": "end", "size": body.len(), "fault": fault })),
        ];
        let at = self.now + LATENCY;
        self.due
            .extend(events.into_iter().flatten().map(|event| (at, id, json!({ "kind": "download", "event": event }))));
        self.bodies.insert(id, body);
    }

    fn read(&mut self, id: u64, command: &Value) {
        let job: Job = serde_json::from_value(command["job"].clone()).unwrap();
        let bodies =
            command["bodies"].as_array().unwrap().iter().map(|id| id.as_u64().map_or(&[][..], |id| &self.bodies[&id]));
        let mut replies: Vec<_> = job.replies.iter().zip(bodies).collect();
        let converted = Received { content_type: "text/plain".into(), ..job.replies[0].clone() };
        if job.is_pdf {
            replies[0] = (&converted, b"A PDF.");
        }
        let reading = read_replies(&replies, Scope::Main);
        self.due.push((self.now + 1, id, json!({ "kind": "read", "findings": reading.findings })));
        self.pages.insert(id, reading.page);
    }

    fn render(&mut self, id: u64, url: &str) {
        self.rendered.push(url.into());
        self.bodies.insert(id, self.shown.clone().unwrap_or_default().into());
        let event = json!({ "kind": "rendered", "url": url, "status": 200, "isSettled": true });
        self.due.extend(self.shown.is_some().then_some((self.now + 2000, id, event)));
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?}, or not in this order, in:\n{text}")).1;
    }
}
