//! The searcher against made-up engines, on a simulated clock.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::{Value, json};
use sextant::base::env::{Place, Time};
use sextant::base::fs::{Fs, MemoryFs};
use sextant::base::message::Message;
use sextant::base::request::{Command, Event, Fault, Head};
use sextant::search::SearchSettings;
use sextant::search::answer::Answer;
use sextant::search::browser::Browser;
use sextant::search::engines::ENGINES;
use sextant::search::keys::{Credential, Keys};
use sextant::search::searcher::{Circumstances, SearchRequest, Searcher, Start, Step};
use url::Url;

/// 2026-03-10T12:00Z.
pub const START: u64 = 1_773_144_000_000;
pub const LATENCY: u64 = 300;
/// The engines that the simulation can answer for. Serper stands for the billed ones.
pub const KNOWN: [&str; 6] = ["serper", "bing", "bing-rss", "tavily", "duckduckgo", "browser"];

#[derive(Debug, Clone, PartialEq)]
pub enum Behaviour {
    /// Answers after this many milliseconds.
    Good(u64),
    /// Rows at these addresses.
    Rows(Vec<&'static str>),
    Doubtful,
    Decoy,
    Empty,
    Status(u16),
    RetryAfter(&'static str),
    Redirect(&'static str),
    Refuse,
    ProxyDown,
    /// One after the other, the last for good.
    Then(Vec<Behaviour>),
    Hang,
    /// Sends its headers, then nothing.
    Stall,
    Raw {
        body: Vec<u8>,
        chunk: usize,
    },
}

enum Due {
    Head(u16, Vec<(String, String)>),
    Body(Vec<u8>, usize),
    Failed(&'static str, &'static str),
}

pub struct Sent {
    pub at: u64,
    /// `home` for Bing's home page.
    pub engine: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Sim {
    pub now: u64,
    pub settings: SearchSettings,
    pub keys: Keys,
    pub sent: Vec<Sent>,
    /// By caller: when, and what.
    pub answers: BTreeMap<u32, (u64, Answer)>,
    pub open: BTreeSet<u32>,
    pub most_open: usize,
    searcher: Searcher,
    behaviours: BTreeMap<&'static str, Behaviour>,
    queue: BTreeMap<(u64, usize), (u32, Due)>,
    wake_at: Option<u64>,
    serial: usize,
    browser: Option<Browser>,
}

fn body(engine: &str, rows: Vec<(String, String)>) -> Vec<u8> {
    let each = |row: &dyn Fn(&str, &str) -> String| rows.iter().map(|(title, url)| row(title, url)).collect::<String>();
    let objects =
        |field: &str| rows.iter().map(|(title, url)| json!({ "title": title, field: url })).collect::<Value>();
    let page = match engine {
        "bing-rss" => format!(
            "<rss>{}</rss>",
            each(&|title, url| format!("<item><title>{title}</title><link>{url}</link></item>"))
        ),
        "duckduckgo" => {
            each(&|title, url| format!("<div class=result><a class=result__a href={url}>{title}</a>"))
                + "<p class=no-results>"
        }
        "tavily" => json!({ "results": objects("url") }).to_string(),
        "serper" => json!({ "organic": objects("link") }).to_string(),
        _ => format!(
            "<ol id=b_results>{}<li class=b_no></ol>",
            each(&|title, url| format!("<li class=b_algo><h2><a href={url}>{title}</a></h2>"))
        ),
    };
    page.into_bytes()
}

pub fn stored(key: &str) -> Credential {
    Credential { value: key.into(), source: "file".into(), read_only: None }
}

impl Sim {
    /// With just these engines switched on, each answering well.
    pub fn only(engines: &[&str]) -> Self {
        let mut settings = SearchSettings::default();
        for engine in ENGINES {
            settings.engines.entry(engine.id.into()).or_default().enabled = Some(engines.contains(&engine.id));
        }
        let fs = MemoryFs::default();
        fs.write("/usr/bin/chromium", b"").unwrap();
        Self {
            now: START,
            settings,
            keys: [("SERPER_API_KEY".into(), stored("first-secret"))].into(),
            sent: Vec::new(),
            answers: BTreeMap::new(),
            open: BTreeSet::new(),
            most_open: 0,
            searcher: Searcher::default(),
            browser: Browser::find(&Place::default(), &fs),
            behaviours: BTreeMap::new(),
            queue: BTreeMap::new(),
            wake_at: None,
            serial: 0,
        }
    }

    pub fn keyless() -> Self {
        Self::only(&KNOWN[1..])
    }

    pub fn set(&mut self, engine: &'static str, behaviour: Behaviour) -> &mut Self {
        self.behaviours.insert(engine, behaviour);
        self
    }

    /// The engines asked since the last call.
    pub fn asked(&mut self) -> Vec<&'static str> {
        self.sent.drain(..).map(|sent| sent.engine).filter(|engine| *engine != "home").collect()
    }

    /// Returns the caller's number.
    pub fn start(&mut self, query: &str) -> u32 {
        self.try_start(query).unwrap()
    }

    pub fn try_start(&mut self, query: &str) -> Result<u32, String> {
        self.serial += 1;
        let caller = self.serial as u32;
        let request = SearchRequest { query: query.into(), ..SearchRequest::default() };
        let start = Start { caller, request, keys: self.keys.clone(), even_if_off: false };
        let (place, today) = (&Place::default(), "2026-03-10".parse().unwrap());
        self.searcher.follow(Rc::new(self.settings.clone()), self.now);
        let around = Circumstances { place, browser: self.browser.as_ref(), today, secrets: Default::default() };
        self.searcher.start(start, around, self.time()).map_err(|error| error.message.en)?;
        self.step();
        Ok(caller)
    }

    pub fn abort(&mut self, caller: u32) {
        self.searcher.abort(caller, self.now);
        self.step();
    }

    fn time(&self) -> Time {
        Time { wall: self.now, steady: self.now }
    }

    /// Runs one search to its answer, and returns how long that took.
    pub fn search(&mut self, query: &str) -> (u64, Answer) {
        let (began, caller) = (self.now, self.start(query));
        while !self.answers.contains_key(&caller) {
            assert!(self.tick(u64::MAX), "the search is stuck");
        }
        (self.now - began, self.answers[&caller].1.clone())
    }

    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.tick(until) {}
        self.now = until;
    }

    pub fn is_idle(&self) -> bool {
        self.open.is_empty() && self.wake_at.is_none()
    }

    fn tick(&mut self, until: u64) -> bool {
        let next_event = self.queue.keys().next().map(|(at, _)| *at);
        let Some(at) = next_event.into_iter().chain(self.wake_at).min().filter(|at| *at <= until) else { return false };
        self.now = at;
        if next_event != Some(at) {
            self.step();
            return true;
        }
        match self.queue.pop_first().unwrap().1 {
            (id, Due::Head(status, headers)) => self.tell(id, Event::Head(Head { status, headers })),
            (id, Due::Failed(code, why)) => {
                self.tell(id, Event::Failed(Fault { code: Some(code.into()), message: Message::verbatim(why) }))
            }
            (id, Due::Body(bytes, chunk)) => {
                bytes.chunks(chunk).for_each(|chunk| self.tell(id, Event::Bytes(chunk)));
                self.tell(id, Event::End);
            }
        }
        true
    }

    fn tell(&mut self, id: u32, event: Event) {
        let open = if matches!(event, Event::End | Event::Failed(_)) {
            self.open.remove(&id)
        } else {
            self.open.contains(&id)
        };
        if open && self.searcher.handle(id, event, self.time()) {
            self.step();
        }
    }

    fn step(&mut self) {
        self.searcher.follow(Rc::new(self.settings.clone()), self.now);
        let Step { renders, requests, answers, wake_in_ms } = self.searcher.step(self.time());
        assert_ne!(wake_in_ms, Some(0), "a timer that is due at once would spin");
        self.wake_at = wake_in_ms.map(|ms| self.now + ms);
        for render in renders {
            self.serve(render.id, Some("browser"), render.page.url, Vec::new(), None);
        }
        for command in requests {
            match command {
                Command::Fetch { id, url, headers, body, .. } => self.serve(id, None, url, headers, body),
                Command::Cancel { id } => assert!(self.open.remove(&id), "cancelled a request that is not open"),
            }
        }
        for (caller, answer) in answers {
            assert!(self.answers.insert(caller, (self.now, answer)).is_none(), "finished twice");
        }
    }

    fn next_behaviour(&mut self, engine: &str) -> Behaviour {
        match self.behaviours.get_mut(engine) {
            Some(Behaviour::Then(list)) if list.len() > 1 => list.remove(0),
            Some(Behaviour::Then(list)) => list[0].clone(),
            other => other.cloned().unwrap_or(Behaviour::Good(LATENCY)),
        }
    }

    fn serve(
        &mut self,
        id: u32,
        engine: Option<&'static str>,
        url: String,
        headers: Vec<(&'static str, String)>,
        sent: Option<String>,
    ) {
        let address = Url::parse(&url).unwrap();
        let by_host = [
            ("tavily", "tavily"),
            ("serper", "serper"),
            ("searxng", "searxng"),
            ("duckduckgo", "duckduckgo"),
            ("so.com", "so360"),
            ("api.stackexchange.com", "stackexchange"),
            ("format=rss", "bing-rss"),
        ];
        let engine =
            engine.or(by_host.iter().find(|(mark, _)| url.contains(mark)).map(|(_, id)| *id)).unwrap_or("bing");
        let home = address.path() == "/";
        let text = format!("{}&{}", address.query().unwrap_or_default(), sent.as_deref().unwrap_or_default());
        let query = url::form_urlencoded::parse(text.as_bytes())
            .find(|(name, _)| name == "q")
            .map_or(text.clone(), |(_, q)| q.into());
        self.sent.push(Sent { at: self.now, engine: if home { "home" } else { engine }, url: url.clone(), headers });
        self.open.insert(id);
        self.most_open = self.most_open.max(self.open.len());

        let rows = |title: &str| {
            body(engine, (0..8).map(|at| (title.into(), format!("https://{engine}.example/{at}"))).collect())
        };
        let header = |name: &str, value: &str| vec![(name.to_string(), value.to_string())];
        let (mut delay, mut status, mut head, mut chunk) = (LATENCY, 200, Vec::new(), usize::MAX);
        let bytes = match self.next_behaviour(engine) {
            Behaviour::Then(_) => unreachable!(),
            Behaviour::Hang => return,
            Behaviour::Refuse => return self.later(1, id, Due::Failed("ECONNREFUSED", "connect ECONNREFUSED")),
            Behaviour::ProxyDown => return self.later(1, id, Due::Failed("PROXY", "the proxy proxy.example is down")),
            Behaviour::Redirect(host) if address.host_str() != Some(host) => {
                (status, head) = (302, header("location", &url.replacen(address.host_str().unwrap(), host, 1)));
                Vec::new()
            }
            _ if home => {
                head = header("set-cookie", "MUID=1; Path=/; Expires=Sun, 04-Apr-2027 12:00:00 GMT");
                Vec::new()
            }
            Behaviour::Stall => return self.later(LATENCY, id, Due::Head(200, head)),
            Behaviour::Good(ms) => {
                delay = ms;
                rows(&query)
            }
            Behaviour::Redirect(_) => rows(&query),
            Behaviour::Rows(urls) => {
                body(engine, urls.into_iter().map(|url| ("Harbour tides".into(), url.into())).collect())
            }
            Behaviour::Doubtful => rows("完全是另一种语言写成的标题"),
            Behaviour::Decoy => rows("Parcel tracking and postage"),
            Behaviour::Empty => body(engine, Vec::new()),
            Behaviour::Status(code) => {
                status = code;
                json!({ "message": format!("refused: {}", self.keys["SERPER_API_KEY"].value) }).to_string().into_bytes()
            }
            Behaviour::RetryAfter(value) => {
                (status, head) = (429, header("retry-after", value));
                Vec::new()
            }
            Behaviour::Raw { body, chunk: size } => {
                chunk = size;
                body
            }
        };
        self.later(delay, id, Due::Head(status, head));
        self.later(delay, id, Due::Body(bytes, chunk));
    }

    fn later(&mut self, ms: u64, id: u32, due: Due) {
        self.serial += 1;
        self.queue.insert((self.now + ms, self.serial), (id, due));
    }
}

/// Searches for something new each time, and returns how long it took and who answered.
pub fn fresh(sim: &mut Sim) -> (u64, &'static str) {
    sim.serial += 1;
    let (took, answer) = sim.search(&format!("harbour tides {}", sim.serial));
    (took, KNOWN.into_iter().find(|id| answer.engine.as_deref() == Some(id)).unwrap_or("nobody"))
}
