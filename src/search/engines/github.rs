//! GitHub's own search, for a query whose `site:` is GitHub: repositories, issues, and a repository's latest release.

use serde_json::Value;

use super::ask::PRODUCT;
use super::json::{self, Fields};
use super::reply::usable;
use super::{Ask, Counts, Engine, Filters, FollowUp, Key, KeyKind, Kind, Limit, Reading, Reply, Request, Service};
use crate::reader::sites::github::is_own_page;
use crate::search::outcome::{Failure, Outcome};
use crate::search::query::{Query, as_keywords};
use crate::search::row::Row;

/// Ten searches a minute for each address, and thirty with a token.
const SERVICE: Service = Service::at("https://api.github.com", Filters { sites: 1, ..Filters::ALL }).paced(2, 0);
const ISSUE: Fields =
    Fields { title: "title", url: "html_url", snippet: &["body"], text: &["body"], date: &["created_at"] };
/// With fewer repositories than this, the words are more likely those of a problem, and issues are searched too.
const FEW: usize = 3;
const RELEASE_WORDS: &str = "latest newest current release releases version notes changelog 最新 版本 最新版 最新版本";
const ISSUE_WORDS: &str = "issue issues is:issue";
const FILLERS: &str = "what is the of for";

pub const ENGINE: Engine = Engine {
    key: Some(Key {
        kind: KeyKind::Free,
        names: &["GITHUB_TOKEN"],
        link: "https://github.com/settings/personal-access-tokens",
        without: Some(SERVICE),
    }),
    only_for: Some(|query| Wish::of(query).is_some()),
    limit: Limit::chars(256),
    counts: Counts::up_to(30),
    follow_up: Some(FollowUp { requests: follow_up, read: read_follow_up }),
    ..Engine::new("github", "GitHub", Kind::Api, SERVICE, request, read)
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Wanted {
    #[default]
    Repositories,
    Issues,
    PullRequests,
    LatestRelease,
}

/// What a query asks of GitHub.
#[derive(Default)]
struct Wish {
    wanted: Wanted,
    owner: Option<String>,
    /// `owner/name`.
    repository: Option<String>,
    /// Without those that only say what is wanted.
    words: String,
}

fn is_name(name: &str) -> bool {
    !name.trim_matches('.').is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b))
}

fn is_repository(name: &str) -> bool {
    name.split('/').map(is_name).eq([true, true])
}

fn without<'a>(words: &[&'a str], list: &str) -> Vec<&'a str> {
    words.iter().copied().filter(|word| !list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))).collect()
}

/// The project whose latest release `words` ask for, or `""` for that of `repository`. `semantic release` is a name
/// and `release build fails` a problem, so little else may be said. `implied` is for a `site:` that names releases.
fn release_subject<'a>(words: &[&'a str], repository: Option<&str>, implied: bool) -> Option<&'a str> {
    let words = without(words, FILLERS);
    let rest = without(&words, RELEASE_WORDS);
    let said = words.len() - rest.len();
    let asks = |enough| implied || said >= enough || words.iter().any(|word| word.starts_with("最新版"));
    match (repository, &rest[..]) {
        (Some(name), _) => {
            let names = format!("{name} {}", name.replace('/', " "));
            (asks(1) && without(&rest, &names).is_empty()).then_some("")
        }
        (None, [project]) if asks(2) => Some(project),
        (None, _) => None,
    }
}

impl Wish {
    /// `None` for another site, and for what GitHub's keyless search does not cover, such as code and wikis.
    fn of(query: &Query) -> Option<Self> {
        let site = query.sites.iter().find(|site| site.host == "github.com")?;
        let segments: Vec<&str> = site.path.split('/').skip(1).collect();
        let (names, section) = match segments[..] {
            [first, ..] if is_own_page(first) => return None,
            ["*", section] | [_, _, section] => (&segments[..segments.len() - 1], Some(section)),
            [] | [_] | [_, _] => (&segments[..], None),
            _ => return None,
        };
        let owner = names.first().filter(|name| is_name(name)).map(|name| name.to_string());
        let repository = Some(names.join("/")).filter(|name| is_repository(name));

        let all: Vec<&str> = query.text.split_whitespace().collect();
        let problem = without(&all, ISSUE_WORDS);
        let release = release_subject(&all, repository.as_deref(), section.is_some());
        let (wanted, words) = match (section, release) {
            (None | Some("releases"), Some(project)) => (Wanted::LatestRelease, project.into()),
            (Some("pull"), _) => (Wanted::PullRequests, all.join(" ")),
            (Some("issues"), _) => (Wanted::Issues, problem.join(" ")),
            (Some(_), _) => return None,
            (None, None) if problem != all || (repository.is_some() && !all.is_empty()) => {
                (Wanted::Issues, problem.join(" "))
            }
            (None, None) => (Wanted::Repositories, all.join(" ")),
        };
        let repository = repository.or(release.filter(|project| is_repository(project)).map(Into::into));
        (owner.is_some() || !words.is_empty()).then_some(Self { wanted, owner, repository, words })
    }

    fn search(&self, ask: &Ask, wanted: Wanted) -> Request {
        let (path, kind, date) = match wanted {
            Wanted::Issues => ("search/issues", Some("is:issue"), "created"),
            Wanted::PullRequests => ("search/issues", Some("is:pull-request"), "created"),
            Wanted::Repositories | Wanted::LatestRelease => ("search/repositories", None, "pushed"),
        };
        let words = as_keywords(&self.words);
        let parts = [
            Some(ask.limit.fit(&words).into()),
            self.repository
                .as_ref()
                .map(|name| format!("repo:{name}"))
                .or(self.owner.as_ref().map(|name| format!("user:{name}"))),
            kind.filter(|_| !words.contains("is:pr")).map(Into::into),
            ask.range().map(|(from, to)| format!("{date}:{from}..{to}")),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<String>>().join(" ");
        get(ask, path).param("q", text.trim_start()).param("per_page", ask.count.to_string())
    }
}

fn get(ask: &Ask, path: &str) -> Request {
    let request = if ask.key.is_some() { ask.with_bearer(path) } else { ask.at(path) };
    request.header("user-agent", PRODUCT).header("accept", "application/vnd.github+json")
}

fn latest_release(ask: &Ask, repository: &str) -> Request {
    get(ask, &format!("repos/{repository}/releases/latest"))
}

/// A test of the engine asks it any query, which is then a search for repositories.
fn wish(ask: &Ask) -> Wish {
    Wish::of(ask.query).unwrap_or_else(|| Wish { words: ask.text(), ..Wish::default() })
}

fn request(ask: &Ask) -> Request {
    match wish(ask) {
        Wish { wanted: Wanted::LatestRelease, repository: Some(name), .. } => latest_release(ask, &name),
        wish => wish.search(ask, wish.wanted),
    }
}

fn follow_up(ask: &Ask, reply: &Reply) -> Vec<Request> {
    let (wish, body) = (wish(ask), json::parse(reply.body));
    let next = body["items"].as_array().and_then(|found| match wish.wanted {
        Wanted::LatestRelease => {
            let best = found.first()?["full_name"].as_str().filter(|name| is_repository(name))?;
            Some(latest_release(ask, best))
        }
        Wanted::Repositories if found.len() < FEW && !wish.words.is_empty() => Some(wish.search(ask, Wanted::Issues)),
        _ => None,
    });
    next.into_iter().collect()
}

/// A release is the answer, and goes first; issues go after the repositories.
fn read_follow_up(reply: &Reply, rows: &mut Vec<Row>) -> Result<(), Failure> {
    let at = if json::has_any(&json::parse(reply.body), &["tag_name"]) { 0 } else { rows.len() };
    rows.splice(at..at, read(reply)?);
    Ok(())
}

fn read(reply: &Reply) -> Reading {
    let body = json::parse(reply.body);
    let message = json::complaint(&body);
    let spent = reply.header("x-ratelimit-remaining") == Some("0");
    match reply.status {
        403 | 429 if spent || message.contains("rate limit") => {
            let reset = reply.header("x-ratelimit-reset").filter(|_| spent).and_then(|at| at.parse::<f64>().ok());
            let wait = reset.map_or(60.0, |at| at - reply.now as f64 / 1000.0);
            return Err(reply.refusal(Outcome::RateLimited, &message).retry_after(Some(wait)));
        }
        // The repository has no release, or there is no such repository or owner.
        404 if message == "Not Found" => return Ok(Vec::new()),
        422 if json::text(&body["errors"][0]["message"]).contains("cannot be searched") => return Ok(Vec::new()),
        _ => reply.check_status(&message)?,
    }
    if json::has_any(&body, &["tag_name"]) {
        return usable([release(&body, reply.now)]);
    }
    let row = |item: &Value| if item["full_name"].is_string() { repository(item) } else { issue(item, reply.now) };
    usable(json::items(&body["items"], false)?.iter().map(row))
}

/// `owner/name`, from the address of one of a repository's pages.
fn repository_of(row: &Row) -> String {
    row.url.split('/').skip(3).take(2).collect::<Vec<_>>().join("/")
}

fn repository(item: &Value) -> Option<Row> {
    let field = |name| Some(json::text(&item[name])).filter(|text| !text.is_empty());
    let facts = [
        field("description"),
        field("language"),
        field("stargazers_count").map(|stars| format!("{stars} stars")),
        field("pushed_at").map(|at| format!("last push {at:.10}")),
        (item["archived"] == true).then(|| "archived".into()),
    ];
    Row::new(&field("full_name")?, &field("html_url")?, &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn issue(item: &Value, now: u64) -> Option<Row> {
    let row = ISSUE.row(item, now)?;
    let [number, state] = ["number", "state"].map(|name| json::text(&item[name]));
    let title = format!("{:.150} · {}#{number} · {state}", row.title, repository_of(&row));
    Some(Row { title: Row::new(&title, &row.url, "")?.title, ..row })
}

fn release(item: &Value, now: u64) -> Option<Row> {
    let [url, tag, notes, date] = ["html_url", "tag_name", "body", "published_at"].map(|name| json::text(&item[name]));
    let title = format!("Latest release of {}: {tag}", repository_of(&Row::new("", &url, "")?));
    Some(Row::new(&title, &url, "")?.with_text(&notes).dated(&date, now))
}
