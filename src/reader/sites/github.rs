//! GitHub: issues, pull requests, repositories, folders, files and releases.
//!
//! Each is read from the data that its page embeds where that is whole, because the API allows 60 requests an hour without
//! a key. That data is undocumented and has moved several times, so it is found by the names of its fields, at any depth.

use std::collections::HashSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;
use url::Url;

use super::compose::{Composer, code, day, text};
use super::{Found, Reply, Site, Sources};
use crate::base::message::messages;
use crate::reader::body::{self, BodyKind};
use crate::reader::decode::{Media, decode};
use crate::reader::page::{self, MAX_BYTES, Page};
use crate::reader::{embedded, reading};

pub(super) const SITE: Site = Site {
    reads: |url| Target::of(url).is_some(),
    mark: ".embeddedData",
    key_name: "GITHUB_TOKEN",
    key_origin: API,
    read,
};

const API: &str = "https://api.github.com";
const RAW: &str = "https://raw.githubusercontent.com";
/// The first segments of addresses that are GitHub's own pages, and no user's.
const OWN_PAGES: &str = "about account advisories apps blog codespaces collections contact copilot customer-stories \
    dashboard discussions education enterprise enterprises events explore features gist issues login marketplace mcp \
    models new notifications organizations orgs pricing pulls readme resources search security settings signup site \
    solutions sponsors stars team topics trending trust-center user-attachments users";
const PER_PAGE: usize = 100;
/// Of one list. A longer one is read at both ends, since the outcome of a thread is at its end.
const MAX_PAGES: usize = 10;
/// The API lists no more of a folder.
const MAX_ENTRIES: usize = 1000;
/// How much of the code above a review comment is shown with it.
const HUNK_LINES: usize = 4;
const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

messages! { "github";
    limited(status) =>
        "GitHub's API refused (HTTP {status}), so this has only what could be read without it. `dsh-sextant keys set github` raises its limit.",
        "GitHub API 拒绝了请求（HTTP {status}），这里只有不依赖它能读到的内容。运行 `dsh-sextant keys set github` 可提高限额。";
    unanswered() =>
        "GitHub's API did not answer, so this has only what could be read without it.",
        "GitHub API 没有响应，这里只有不依赖它能读到的内容。";
    replies_left_out(count, all) => "{count} of the {all} replies are left out.", "共 {all} 条回复，其中 {count} 条未包含。";
    timeline_left_out(count, all) =>
        "{count} of the {all} entries of the thread are left out. Each is a reply, or an event such as a new label.",
        "此讨论共 {all} 条记录，其中 {count} 条未包含；每条是一个回复或事件（如添加标签）。";
    reply_count(all) => "The thread has {all} replies, and the page may not show them all.", "此讨论共 {all} 条回复，网页可能没有全部显示。";
    reviews_left_out() => "Reviews may be left out.", "可能有评审未包含。";
    entries_left_out(count, all) => "{count} of the folder's {all} entries are left out.", "文件夹共 {all} 项，其中 {count} 项未列出。";
    entries_cut(limit) => "Only the folder's first {limit} entries are listed.", "只列出了文件夹的前 {limit} 项。";
    as_rendered() => "This is the file as GitHub shows it, not its exact text.", "这是 GitHub 显示的文件内容，不是原始文本。";
}

pub fn is_own_page(segment: &str) -> bool {
    OWN_PAGES.split(' ').any(|own| own.eq_ignore_ascii_case(segment))
}

/// Paths are percent-encoded, as in the address.
enum Target {
    Repository,
    Issue(u64),
    Pull(u64),
    /// A branch, tag or commit, and a path under it. Only GitHub knows where the first ends.
    Folder(String),
    File(String),
    /// What follows `releases/` in the API.
    Release(String),
}

impl Target {
    /// With its repository, as `owner/name`.
    fn of(url: &Url) -> Option<(String, Self)> {
        if !matches!(url.host_str()?, "github.com" | "www.github.com") || url.port().is_some() {
            return None;
        }
        let segments: Vec<&str> = url.path_segments()?.filter(|segment| !segment.is_empty()).collect();
        let [owner, name, rest @ ..] = &segments[..] else { return None };
        let target = match rest {
            _ if is_own_page(owner) => return None,
            [] => Self::Repository,
            ["issues", number] => Self::Issue(number.parse().ok()?),
            ["pull", number] => Self::Pull(number.parse().ok()?),
            ["tree", place @ ..] if !place.is_empty() => Self::Folder(place.join("/")),
            ["blob", place @ ..] if place.len() > 1 => Self::File(place.join("/")),
            ["releases", "latest"] => Self::Release("latest".into()),
            ["releases", "tag", tag @ ..] if !tag.is_empty() => Self::Release(format!("tags/{}", tag.join("/"))),
            _ => return None,
        };
        Some((format!("{owner}/{}", name.strip_suffix(".git").unwrap_or(name)), target))
    }
}

struct Reader<'a> {
    url: &'a Url,
    repository: String,
    sources: &'a Sources<'a>,
    embedded: Vec<Value>,
}

enum Lack {
    NoSuchThing,
    /// The API refused, or has yet to be asked.
    NoAnswer,
}

/// The opening post of a thread, or a reply.
struct Post {
    anchor: String,
    author: String,
    /// In RFC 3339, so that it sorts.
    time: String,
    /// What kind of reply it is, unless it is a plain comment.
    remark: String,
    body: String,
}

fn read(url: &Url, sources: &Sources) -> Option<Found> {
    let (repository, target) = Target::of(url)?;
    let scripts = sources.select("script[data-target$='.embeddedData']");
    let embedded = scripts.iter().filter_map(|script| serde_json::from_str(&script.text().collect::<String>()).ok());
    let reader = Reader { url, repository, sources, embedded: embedded.collect() };
    match target {
        Target::Repository => reader.repository().map(Found::Page),
        Target::Issue(number) => reader.issue(number).map(Found::Page),
        Target::Pull(number) => reader.pull(number).map(Found::Page),
        Target::Folder(place) => reader.folder(&place).map(Found::Page),
        Target::File(place) => reader.file(&place),
        Target::Release(which) => reader.release(&which).map(Found::Page),
    }
}

impl Reader<'_> {
    /// The shallowest field of this name in the embedded data that `fits`.
    fn find(&self, name: &str, fits: impl Fn(&Value) -> bool) -> Option<&Value> {
        let mut level: Vec<&Value> = self.embedded.iter().collect();
        while !level.is_empty() {
            if let Some(found) = level.iter().filter_map(|value| value.get(name)).find(|found| fits(found)) {
                return Some(found);
            }
            let fields = level.iter().filter_map(|value| value.as_object()).flat_map(|fields| fields.values());
            level = fields.chain(level.iter().flat_map(|value| list(value))).collect();
        }
        None
    }

    /// `path` follows the repository's own address in the API.
    fn ask(&self, path: &str) -> Result<Value, Lack> {
        match self.sources.get(&format!("{API}/repos/{}{path}", self.repository), "application/vnd.github+json") {
            Reply::Body(body) if let Ok(answer) = serde_json::from_slice(body) => return Ok(answer),
            Reply::Refused(Some(404)) => return Err(Lack::NoSuchThing),
            Reply::Refused(Some(status @ (401 | 403 | 429))) => self.sources.note(limited(status)),
            Reply::Body(_) | Reply::Refused(_) => self.sources.note(unanswered()),
            Reply::Pending => {}
        }
        Err(Lack::NoAnswer)
    }

    fn list_page(&self, path: &str, page: usize) -> Option<Vec<Value>> {
        match self.ask(&format!("{path}?per_page={PER_PAGE}&page={page}")) {
            Ok(Value::Array(items)) => Some(items),
            _ => None,
        }
    }

    /// A list of `count` items. Its first page is asked for before that is known.
    fn whole_list(&self, path: &str, count: Option<usize>) -> Vec<Value> {
        let mut items = if count == Some(0) { Vec::new() } else { self.list_page(path, 1).unwrap_or_default() };
        let pages = if items.is_empty() { 0 } else { count.unwrap_or(0).div_ceil(items.len()) };
        for page in
            (2..=pages.min(MAX_PAGES / 2)).chain((MAX_PAGES / 2).max(pages.saturating_sub(MAX_PAGES / 2)) + 1..=pages)
        {
            items.extend(self.list_page(path, page).unwrap_or_default());
        }
        items
    }

    /// From the API's fields, or from the embedded ones.
    fn post(&self, item: &Value, anchor: &str) -> Post {
        let rendered = || item["bodyHTML"].as_str().map(|markup| embedded::markup(markup, Some(self.url)).text);
        let is_hidden = item["isHidden"] == true || item["minimized"].is_object();
        let id = item["databaseId"].as_u64().or(item["id"].as_u64());
        Post {
            anchor: id.map(|id| format!("{anchor}{id}")).unwrap_or_default(),
            // GitHub's own name for a deleted account.
            author: either(&item["user"]["login"], &item["author"]["login"]).unwrap_or("ghost").into(),
            time: ["created_at", "submitted_at", "createdAt"]
                .iter()
                .find_map(|name| item[name].as_str())
                .unwrap_or_default()
                .into(),
            remark: if is_hidden { "marked as hidden".into() } else { String::new() },
            body: item["body"].as_str().map(String::from).or_else(rendered).unwrap_or_default(),
        }
    }

    fn issue(&self, number: u64) -> Option<Page> {
        let embedded = self.find("issue", |issue| issue["number"] == number && issue["title"].is_string());
        let timelines: Vec<&Value> = (embedded.iter())
            .flat_map(|issue| ["frontTimelineItems", "timelineItems", "backTimelineItems"].map(|name| &issue[name]))
            .collect();
        // The two ends of a short timeline overlap.
        let mut seen = HashSet::new();
        let entries = timelines.iter().flat_map(|timeline| list(&timeline["edges"])).map(|edge| &edge["node"]);
        let entries: Vec<&Value> =
            entries.filter(|node| seen.insert(node.get("id").unwrap_or(node).to_string())).collect();
        let total = timelines.iter().filter_map(|timeline| count(&timeline["totalCount"])).max();
        // The back has no next page, however much lies before it.
        let is_whole = (timelines.iter().take(2))
            .any(|timeline| timeline["pageInfo"]["hasNextPage"] == false && !list(&timeline["edges"]).is_empty())
            || total.is_some_and(|total| entries.len() >= total);
        let comments = entries.iter().filter(|node| node["__typename"] == "IssueComment");
        let mut replies: Vec<Post> = comments.map(|comment| self.post(comment, "issuecomment-")).collect();
        if let Some(issue) = embedded.filter(|_| is_whole) {
            return Some(self.thread("Issue", issue, Vec::new(), replies, None));
        }

        let asked = self.ask(&format!("/issues/{number}"));
        match &asked {
            Ok(issue) if issue["pull_request"].is_object() => return self.pull(number),
            Err(Lack::NoSuchThing) if embedded.is_none() => return None,
            _ => {}
        }
        let all = asked.as_ref().ok().and_then(|issue| count(&issue["comments"]));
        let listed = self.whole_list(&format!("/issues/{number}/comments"), all);
        replies.splice(0..0, listed.iter().map(|comment| self.post(comment, "issuecomment-")));
        if all.is_none() && embedded.is_some() && !(1..PER_PAGE).contains(&listed.len()) {
            let missing =
                total.map(|total| timeline_left_out(total.saturating_sub(entries.len().max(listed.len())), total));
            missing.into_iter().for_each(|note| self.sources.note(note));
        }
        let issue = asked.as_ref().ok().or(embedded)?;
        self.is_worth_it(&replies, all).then(|| self.thread("Issue", issue, Vec::new(), replies, all))
    }

    /// A pull request's page embeds none of its thread.
    fn pull(&self, number: u64) -> Option<Page> {
        let pull = self.ask(&format!("/pulls/{number}")).ok()?;
        let (comments, on_code) = (count(&pull["comments"]), count(&pull["review_comments"]));
        let mut replies: Vec<Post> = (self.whole_list(&format!("/issues/{number}/comments"), comments).iter())
            .map(|comment| self.post(comment, "issuecomment-"))
            .collect();
        replies
            .extend(self.whole_list(&format!("/pulls/{number}/comments"), on_code).iter().map(|it| self.on_code(it)));
        let reviews = self.reviews(number);
        let all = comments.map(|comments| comments + on_code.unwrap_or(0));
        if !self.is_worth_it(&replies, all) {
            return None;
        }
        let all = all.map(|all| all + reviews.len());
        replies.extend(reviews);

        let [from, into] = ["head", "base"].map(|end| either(&pull[end]["label"], &pull[end]["ref"]).map(code));
        let changes = ["changed_files", "additions", "deletions"].map(|name| count(&pull[name]));
        let diff = format!("https://github.com/{}/pull/{number}.diff", self.repository);
        let facts = vec![
            ("Branches", from.zip(into).map(|(from, into)| format!("{from} into {into}")).unwrap_or_default()),
            match changes {
                [Some(files), Some(added), Some(removed)] => {
                    ("Changes", format!("+{added} −{removed}, files: {files}; {diff}"))
                }
                _ => ("Changes", diff),
            },
        ];
        Some(self.thread("Pull request", &pull, facts, replies, all))
    }

    /// With none of its replies, a thread is better read from its plain page, if that came.
    fn is_worth_it(&self, replies: &[Post], all: Option<usize>) -> bool {
        let missing = all.filter(|all| *all > 0 && replies.is_empty() && self.sources.has_page);
        missing.inspect(|all| self.sources.note(reply_count(all))).is_none()
    }

    fn on_code(&self, comment: &Value) -> Post {
        let post = self.post(comment, "discussion_r");
        let line = count(&comment["line"]).or(count(&comment["original_line"]));
        let place = format!("{}{}", text(&comment["path"]), line.map(|line| format!(":{line}")).unwrap_or_default());
        // The hunk ends with the line that is meant. A reply to a comment has the same one.
        let hunk = comment["diff_hunk"].as_str().filter(|_| comment["in_reply_to_id"].is_null()).unwrap_or_default();
        let lines: Vec<&str> = hunk.lines().filter(|line| !line.starts_with("@@")).collect();
        let quoted: String =
            lines[lines.len().saturating_sub(HUNK_LINES)..].iter().map(|line| format!("    {line}\n")).collect();
        Post { remark: format!("on {}", code(&place)), body: format!("{quoted}\n{}", post.body), ..post }
    }

    /// Those that say something: every comment on code comes inside a review, which is often empty.
    fn reviews(&self, number: u64) -> Vec<Post> {
        let mut reviews = Vec::new();
        for page in 1.. {
            let listed =
                (page <= MAX_PAGES / 2).then(|| self.list_page(&format!("/pulls/{number}/reviews"), page)).flatten();
            let Some(listed) = listed else {
                self.sources.note(reviews_left_out());
                break;
            };
            let says = |review: &&Value| review["state"] != "COMMENTED" || !text(&review["body"]).is_empty();
            reviews.extend(listed.iter().filter(says).filter(|review| review["state"] != "PENDING").map(|review| {
                Post {
                    remark: format!("review: {}", in_words(&review["state"])),
                    ..self.post(review, "pullrequestreview-")
                }
            }));
            if listed.len() < PER_PAGE {
                break;
            }
        }
        reviews
    }

    /// `all` is how many replies there are, if that is known.
    fn thread(
        &self,
        kind: &str,
        head: &Value,
        facts: Vec<(&str, String)>,
        mut replies: Vec<Post>,
        all: Option<usize>,
    ) -> Page {
        let mut seen = HashSet::new();
        replies.retain(|reply| reply.anchor.is_empty() || seen.insert(reply.anchor.clone()));
        replies.sort_by(|one, other| one.time.cmp(&other.time));
        if let Some(all) = all.filter(|all| *all > replies.len()) {
            self.sources.note(replies_left_out(all - replies.len(), all));
        }
        let labels =
            list(&head["labels"]).iter().chain(list(&head["labels"]["edges"]).iter().map(|edge| &edge["node"]));
        let opening = self.post(head, "issue-");

        let mut page = Composer::default();
        let known = [
            ("State", state(head)),
            ("Labels", labels.map(|label| text(label.get("name").unwrap_or(label))).collect::<Vec<_>>().join(", ")),
            ("Milestone", text(&head["milestone"]["title"])),
        ];
        let replied = ("Replies", all.map_or(replies.len(), |all| all.max(replies.len())).to_string());
        let is_counted = all.is_some() || self.sources.notes.borrow().is_empty();
        page.facts(known.into_iter().chain(facts).chain(is_counted.then_some(replied)));
        let published = day(&opening.time);
        let opening = Post { remark: "opened".into(), ..opening };
        let is_anonymous = head.get("user").or(head.get("author")).is_none();
        for (at, Post { anchor, author, time, remark, body }) in [opening].into_iter().chain(replies).enumerate() {
            let author = Some(author).filter(|_| at > 0 || !is_anonymous);
            let heading: Vec<String> =
                [author, day(&time), Some(remark)].into_iter().flatten().filter(|it| !it.is_empty()).collect();
            page.section(&heading.join(" · "), &anchor, &body);
        }
        let title = format!("{} · {kind} #{} · {}", text(&head["title"]), head["number"], self.repository);
        page.finish(&title, published)
    }

    fn repository(&self) -> Option<Page> {
        let about = self.find("sidebarAbout", |about| about["stargazerCount"].is_number());
        let asked = if about.is_some() { None } else { self.ask("").ok() };
        let tree = self.tree();
        let empty = Value::Null;
        let facts = about.or(asked.as_ref()).or(tree.map(|_| &empty))?;
        let own = facts.get("repo").unwrap_or(facts);

        let release = match self.ask("/releases/latest") {
            Ok(release) => {
                let date = day(&text(&release["published_at"])).map(|day| format!(" ({day})")).unwrap_or_default();
                format!("{}{date} {}", text(&release["tag_name"]), text(&release["html_url"]))
            }
            Err(Lack::NoSuchThing) => "none".into(),
            Err(Lack::NoAnswer) => String::new(),
        };
        let shown_stars =
            || self.sources.attribute("#repo-stars-counter-star", "title").map(|stars| stars.replace(',', ""));
        let stars =
            count(&facts["stargazers_count"]).or(count(&facts["stargazerCount"])).map(|stars| stars.to_string());
        let shown_description =
            || self.sources.attribute("meta[property='og:title']", "content")?.split_once(": ").map(|it| it.1);
        let licence = either(&own["license"]["spdx_id"], &own["license"]["spdxId"]).filter(|id| *id != "NOASSERTION");
        let topics = list(&facts["topics"]).iter().map(|topic| text(topic.get("name").unwrap_or(topic)));

        let mut page = Composer::default();
        page.facts([
            ("Description", facts["description"].as_str().or_else(shown_description).unwrap_or_default().into()),
            ("Archived", if own["archived"] == true || own["isArchived"] == true { "yes" } else { "" }.into()),
            ("Fork of", text(&facts["parent"]["full_name"])),
            ("Licence", licence.map_or_else(|| text(&own["license"]["name"]), String::from)),
            ("Stars", stars.or_else(shown_stars).unwrap_or_default()),
            ("Latest release", release),
            ("Last push", day(&text(&facts["pushed_at"])).unwrap_or_default()),
            ("Language", text(&facts["language"])),
            ("Topics", topics.collect::<Vec<_>>().join(", ")),
            ("Website", either(&facts["homepage"], &facts["website"]).unwrap_or_default().into()),
        ]);
        let branch = self.branch().or(facts["default_branch"].as_str()).unwrap_or("HEAD");
        match tree {
            Some(tree) => self.entries(&mut page, &encoded(branch), list(&tree["items"]), count(&tree["totalCount"])),
            None => self.entries(&mut page, &encoded(branch), list(&self.ask("/contents").unwrap_or_default()), None),
        }
        let readme = self.shown_readme().or_else(|| {
            // The page lists the README among its files if there is one.
            let is_readme = |item: &Value| text(&item["name"]).to_ascii_lowercase().starts_with("readme");
            tree.is_none_or(|tree| list(&tree["items"]).iter().any(is_readme)).then_some(())?;
            Some(String::from_utf8_lossy(&content(&self.ask("/readme").ok()?)?).into())
        });
        readme.into_iter().for_each(|readme| page.section("README", "readme", &readme));
        Some(page.finish(&self.repository, None))
    }

    fn tree(&self) -> Option<&Value> {
        self.find("tree", |tree| tree["items"].is_array())
    }

    fn branch(&self) -> Option<&str> {
        self.find("refInfo", |info| info["name"].is_string())?["name"].as_str()
    }

    fn shown_readme(&self) -> Option<String> {
        let is_readme = |file: &&Value| file["preferredFileType"] == "readme";
        let at_top = self.find("overviewFiles", Value::is_array).and_then(|files| list(files).iter().find(is_readme));
        let markup = at_top.or_else(|| self.tree().map(|tree| &tree["readme"]))?["richText"].as_str()?;
        Some(embedded::markup(markup, Some(self.url)).text)
    }

    /// `place` is the folder's branch and path. The items are the API's or the page's.
    fn entries(&self, page: &mut Composer, place: &str, items: &[Value], total: Option<usize>) {
        let is_folder = |item: &&Value| item["type"] == "dir" || item["contentType"] == "directory";
        let (folders, files): (Vec<&Value>, Vec<&Value>) = items.iter().partition(is_folder);
        let named =
            folders.iter().map(|item| text(&item["name"]) + "/").chain(files.iter().map(|item| text(&item["name"])));
        let lines: String = named.map(|name| format!("- {}\n", code(&name))).collect();
        let [file, folder] =
            ["blob", "tree"].map(|kind| format!("https://github.com/{}/{kind}/{place}/", self.repository));
        if !items.is_empty() {
            page.section(
                "Files",
                "files",
                &format!("A file is at {file}NAME, and a folder at {folder}NAME.\n\n{lines}"),
            );
        }
        match total {
            Some(total) if total > items.len() => self.sources.note(entries_left_out(total - items.len(), total)),
            None if items.len() >= MAX_ENTRIES => self.sources.note(entries_cut(MAX_ENTRIES)),
            _ => {}
        }
    }

    /// What the API has at `place`. A branch's name may have slashes, which only the page can tell for sure.
    fn contents(&self, place: &str) -> Option<Value> {
        let segments: Vec<&str> = place.split('/').collect();
        let known = self.branch().filter(|branch| decoded(place).starts_with(branch)).map(|it| it.split('/').count());
        for length in known.map_or(1..=3, |known| known..=known).filter(|length| *length <= segments.len()) {
            let (branch, path) = segments.split_at(length);
            let path: String = path.iter().map(|segment| format!("/{segment}")).collect();
            match self.ask(&format!("/contents{path}?ref={}", encoded(&decoded(&branch.join("/"))))) {
                Err(Lack::NoSuchThing) => {}
                answer => return answer.ok(),
            }
        }
        None
    }

    fn folder(&self, place: &str) -> Option<Page> {
        let mut page = Composer::default();
        match self.tree() {
            Some(tree) => self.entries(&mut page, place, list(&tree["items"]), count(&tree["totalCount"])),
            None => self.entries(&mut page, place, self.contents(place)?.as_array()?, None),
        }
        self.shown_readme().into_iter().for_each(|readme| page.section("README", "readme", &readme));
        Some(page.finish(&format!("{} · {}", decoded(place), self.repository), None))
    }

    fn file(&self, place: &str) -> Option<Found> {
        let raw = format!("{RAW}/{}/{place}", self.repository);
        let as_page = |text: &str| Page {
            title: page::title(&format!("{} · {}", decoded(place), self.repository)),
            ..Page::of_text(text, reading::is_markdown("", Some(self.url)).or(Some(false)))
        };
        let of_bytes = |bytes: &[u8]| match (BodyKind::of("", bytes), body::media("", bytes)) {
            (Ok(BodyKind::Text), media) if media != Media::Binary => {
                let text = decode(&bytes[..bytes.len().min(MAX_BYTES)], "text/plain; charset=utf-8", Media::Text);
                Found::Page(Page { truncated: bytes.len() > MAX_BYTES, ..as_page(&text) })
            }
            _ => Found::At(raw.clone()),
        };
        if place.to_ascii_lowercase().ends_with(".pdf") {
            return Some(Found::At(raw));
        }
        let is_cut =
            self.find("blob", Value::is_object).is_some_and(|blob| blob["truncated"] == true || blob["large"] == true);
        if let Some(lines) = self.find("rawLines", Value::is_array).filter(|_| !is_cut) {
            let text: String = list(lines).iter().flat_map(|line| [line.as_str().unwrap_or_default(), "\n"]).collect();
            return Some(Found::Page(as_page(&text)));
        }
        // The raw file costs none of the API's limit, but its host is blocked in places and takes no key.
        let exact = match self.sources.get(&raw, "*/*") {
            Reply::Body(bytes) => Some(of_bytes(bytes)),
            Reply::Refused(_) => self.contents(place).as_ref().and_then(content).map(|bytes| of_bytes(&bytes)),
            Reply::Pending => None,
        };
        exact.or_else(|| {
            let shown = embedded::markup(self.find("richText", Value::is_string)?.as_str()?, Some(self.url));
            self.sources.note(as_rendered());
            Some(Found::Page(Page { title: as_page("").title, ..shown }))
        })
    }

    /// A release's page embeds no data.
    fn release(&self, which: &str) -> Option<Page> {
        let release = self.ask(&format!("/releases/{which}")).ok().filter(|release| release["tag_name"].is_string())?;
        let mut page = Composer::default();
        page.facts([
            ("Tag", text(&release["tag_name"])),
            ("Pre-release", if release["prerelease"] == true { "yes" } else { "" }.into()),
            ("Author", text(&release["author"]["login"])),
        ]);
        page.section("Notes", "notes", release["body"].as_str().unwrap_or_default());
        let assets: String = (list(&release["assets"]).iter())
            .map(|asset| format!("- {} ({} bytes)\n", text(&asset["browser_download_url"]), asset["size"]))
            .collect();
        if !assets.is_empty() {
            page.section("Assets", "assets", &assets);
        }
        let name = either(&release["name"], &release["tag_name"]).unwrap_or_default();
        Some(page.finish(&format!("Release {name} · {}", self.repository), day(&text(&release["published_at"]))))
    }
}

fn state(head: &Value) -> String {
    let on = |name| day(&text(&head[name])).map(|day| format!(" on {day}")).unwrap_or_default();
    let reason = in_words(head.get("state_reason").unwrap_or(&head["stateReason"]));
    match &*in_words(&head["state"]) {
        _ if head["merged"] == true || head["merged_at"].is_string() => format!("merged{}", on("merged_at")),
        "closed" if head.get("merged").is_some() => format!("closed without merging{}", on("closed_at")),
        "closed" if reason.is_empty() => format!("closed{}", on("closed_at")),
        "closed" => format!("closed as {reason}{}", on("closed_at")),
        "open" if head["draft"] == true => "open, as a draft".into(),
        state => state.into(),
    }
}

/// `NOT_PLANNED` as `not planned`.
fn in_words(constant: &Value) -> String {
    text(constant).to_lowercase().replace('_', " ")
}

/// The bytes of a file in the API, which leaves out those of one over 1 MB.
fn content(file: &Value) -> Option<Vec<u8>> {
    let encoded = file["content"].as_str().filter(|_| file["encoding"] == "base64")?;
    BASE64_STANDARD.decode(encoded.replace('\n', "")).ok()
}

fn either<'a>(one: &'a Value, other: &'a Value) -> Option<&'a str> {
    [one, other].into_iter().filter_map(Value::as_str).find(|text| !text.is_empty())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn count(value: &Value) -> Option<usize> {
    // No list is longer, and sums of these cannot overflow.
    value.as_u64().map(|count| count.min(1 << 28) as usize)
}

fn encoded(path: &str) -> String {
    utf8_percent_encode(path, IN_PATH).to_string()
}

fn decoded(path: &str) -> String {
    percent_decode_str(path).decode_utf8_lossy().into()
}
