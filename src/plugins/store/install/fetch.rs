//! How the files of a source are got: what to try, in which order, and what a failure means. The shim runs each
//! step and reports on it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::links::{self, Link};
use super::messages;
use super::source::{GITHUB, PROTOCOLS, PackageSource};
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind, is_absolute};
use crate::base::message::Message;
use crate::base::request::Head;
use crate::base::request::redirect::{self, Downgrade};
use crate::base::text::without_bom;
use crate::plugins::package::layout::marketplace;
use crate::plugins::package::problem::shown;
use crate::plugins::package::tree;

const SILENCE_SECONDS: u32 = 30;
const GIT_MINUTES: u32 = 10;
/// For the clone's `info/attributes`, which outranks the repository's: no filter program runs on its files.
const ATTRIBUTES: &str = "* -filter -text\n";

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "action", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum FetchStep {
    /// One request, with no redirect followed. The body of a 2xx reply goes into `file`.
    Download {
        url: String,
        file: String,
        max_bytes: u32,
        silence_ms: u32,
    },
    /// `protocols` is for `GIT_ALLOW_PROTOCOL`.
    Clone {
        url: String,
        args: Vec<String>,
        cwd: String,
        protocols: String,
        timeout_ms: u32,
    },
    Unpack {
        file: String,
        into: String,
        max_entries: usize,
    },
}

#[derive(Deserialize, TS)]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub enum FetchReport {
    /// With the first bytes of the file.
    Saved {
        start: Vec<u8>,
    },
    /// With any status but 2xx.
    Answered {
        head: Head,
    },
    Cloned,
    /// All is written but the `links`.
    Unpacked {
        links: Vec<Link>,
    },
    Failed {
        why: Message,
    },
    /// The proxy cannot be used, so no other way can.
    Blocked {
        why: Message,
    },
    TimedOut,
    TooLarge,
    NoGit,
}

enum Attempt {
    Download {
        url: String,
        followed: usize,
    },
    /// The runs of git that are left.
    Clone(VecDeque<FetchStep>),
    Unpack {
        file: String,
    },
}

/// Fills one folder.
pub struct Fetch {
    pub into: String,
    /// What came is a lone `marketplace.json`, without the folders beside it.
    pub is_lone_list: bool,
    /// The first is under way.
    attempts: VecDeque<Attempt>,
    /// The address that was first asked for a download.
    address: String,
    sha256: Option<String>,
    download_failure: Option<Message>,
    clone_failure: Option<Message>,
}

fn failure(why: Message) -> Error {
    Error::new(502, "FETCH_FAILED", why)
}

impl Fetch {
    /// `None` for a folder, which is read where it is. `mirror` stands in for GitHub.
    pub fn of(
        disk: &Disk,
        source: &PackageSource,
        mirror: Option<&str>,
        staging: &str,
        into: &str,
    ) -> Result<Option<Self>> {
        let mirrored = |address: &str| {
            let path = address.strip_prefix(GITHUB).filter(|path| path.starts_with('/'))?;
            Some(format!("{}{path}", mirror.unwrap_or(GITHUB)))
        };
        let download = |url: String| Attempt::Download { url, followed: 0 };
        let clone = |url: &str| Attempt::Clone(git_runs(url, source.branch.as_deref(), staging, into));
        let location = &source.location;
        let attempts = match (source.git, mirrored(source.repository())) {
            // An archive needs no git. Git has the user's logins.
            (true, Some(repository)) => vec![download(archive_of(&repository, source)), clone(&repository)],
            // An address need not say that it leads to a file.
            (true, None) if location.starts_with("http") && !location.ends_with(".git") && source.branch.is_none() => {
                vec![clone(location), download(location.clone())]
            }
            (true, None) => vec![clone(location)],
            _ if !is_absolute(location) => vec![download(mirrored(location).unwrap_or(location.clone()))],
            _ if disk.kind(location) == Some(Kind::File) => vec![Attempt::Unpack { file: location.clone() }],
            _ => return Ok(None),
        };
        disk.write(&format!("{staging}/template/info/attributes"), ATTRIBUTES.as_bytes())?;
        let url =
            |attempt: &Attempt| if let Attempt::Download { url, .. } = attempt { Some(url.clone()) } else { None };
        Ok(Some(Self {
            into: into.into(),
            is_lone_list: false,
            address: attempts.iter().find_map(url).unwrap_or_default(),
            attempts: attempts.into(),
            sha256: None,
            download_failure: None,
            clone_failure: None,
        }))
    }

    /// The download must have this digest.
    pub fn pinned(self, sha256: Option<String>) -> Self {
        Self { sha256, ..self }
    }

    fn file(&self) -> String {
        format!("{}.download", self.into)
    }

    /// `None` once the folder is filled.
    pub fn step(&self) -> Option<FetchStep> {
        Some(match self.attempts.front()? {
            Attempt::Download { url, .. } => FetchStep::Download {
                url: url.clone(),
                file: self.file(),
                max_bytes: tree::MAX_BYTES as u32,
                silence_ms: SILENCE_SECONDS * 1000,
            },
            Attempt::Clone(runs) => runs.front()?.clone(),
            Attempt::Unpack { file } => {
                FetchStep::Unpack { file: file.clone(), into: self.into.clone(), max_entries: tree::MAX_ENTRIES }
            }
        })
    }

    pub fn handle(&mut self, disk: &Disk, report: FetchReport) -> Result<()> {
        match (self.attempts.pop_front(), report) {
            (_, FetchReport::Blocked { why }) => Err(Error::new(502, "PROXY", why)),
            (Some(Attempt::Download { url, followed }), report) => self.downloaded(disk, &url, followed, report),
            (Some(Attempt::Clone(runs)), report) => self.cloned(disk, runs, report),
            (_, FetchReport::Unpacked { links }) => {
                let made = links::make(disk, &disk.real(&self.into)?, links);
                made.map(drop).map_err(|why| failure(messages::not_unpacked(why.message)))
            }
            (_, FetchReport::Failed { why }) => Err(failure(messages::not_unpacked(why))),
            _ => Err(super::not_begun()),
        }
    }

    fn downloaded(&mut self, disk: &Disk, url: &str, followed: usize, report: FetchReport) -> Result<()> {
        let why = match report {
            FetchReport::Saved { start } if self.take_file(disk, &start)? => return Ok(()),
            FetchReport::Saved { .. } => {
                self.download_failure = Some(messages::unknown_file(&self.address));
                return self.try_next();
            }
            FetchReport::Answered { head } => {
                let from = Url::parse(url).map_err(|_| Error::invalid(messages::bad_source(url)))?;
                match redirect::next(&from, &head, followed, Downgrade::Refused) {
                    Ok(Some(next)) => {
                        self.attempts.push_front(Attempt::Download { url: next.into(), followed: followed + 1 });
                        return Ok(());
                    }
                    Ok(None) if head.status == 404 => messages::download_not_found(),
                    Ok(None) => messages::download_status(head.status),
                    Err(bad) => bad.message(),
                }
            }
            FetchReport::TimedOut => messages::download_silent(SILENCE_SECONDS),
            FetchReport::TooLarge => messages::download_too_large(),
            FetchReport::Failed { why } => why,
            _ => return Err(super::not_begun()),
        };
        self.download_failure = Some(messages::not_downloaded(&self.address, why));
        self.try_next()
    }

    /// Whether the file that begins with `start` is an archive or a marketplace, and so ends the search.
    fn take_file(&mut self, disk: &Disk, start: &[u8]) -> Result<bool> {
        let file = self.file();
        if let Some(wanted) = &self.sha256 {
            let found = disk.digest(&file)?;
            if found != *wanted {
                return Err(failure(messages::wrong_digest(&self.address, found, shown(wanted, 64))));
            }
        }
        if start.starts_with(b"PK") {
            self.attempts = [Attempt::Unpack { file }].into();
            return Ok(true);
        }
        if without_bom(start).trim_ascii_start().starts_with(b"{") {
            disk.make_dir(&self.into)?;
            disk.rename(&file, &format!("{}/{}", self.into, marketplace::FILE_NAME))?;
            self.is_lone_list = !marketplace::listed(disk, &disk.real(&self.into)?)?.is_empty();
            if self.is_lone_list { self.attempts.clear() } else { disk.remove(&self.into)? }
        }
        Ok(self.is_lone_list)
    }

    fn cloned(&mut self, disk: &Disk, mut runs: VecDeque<FetchStep>, report: FetchReport) -> Result<()> {
        self.clone_failure = match report {
            FetchReport::Cloned => {
                runs.pop_front();
                self.attempts = (!runs.is_empty()).then_some(Attempt::Clone(runs)).into_iter().collect();
                return Ok(());
            }
            // GitHub's own answer says more than that git is missing.
            FetchReport::NoGit if self.download_failure.is_some() => None,
            FetchReport::NoGit => Some(messages::no_git()),
            FetchReport::TimedOut => Some(messages::not_cloned(messages::git_slow(GIT_MINUTES))),
            FetchReport::Failed { why } => Some(messages::not_cloned(explain_git(&why.en))),
            _ => return Err(super::not_begun()),
        };
        disk.remove(&self.into)?;
        self.try_next()
    }

    fn try_next(&mut self) -> Result<()> {
        if !self.attempts.is_empty() {
            return Ok(());
        }
        Err(failure(match (self.download_failure.take(), self.clone_failure.take()) {
            (Some(first), Some(second)) => messages::both_failed(first, second),
            (first, second) => first.or(second).unwrap_or_else(messages::no_git),
        }))
    }
}

fn archive_of(repository: &str, source: &PackageSource) -> String {
    let encoded = |part: &str| url::form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>();
    let reference: Vec<String> = source.branch.as_deref().unwrap_or("HEAD").split('/').map(encoded).collect();
    format!("{repository}/archive/{}.zip", reference.join("/").replace("..", ""))
}

/// The common failures in plain words, and any other in git's own. The shim has git speak English.
fn explain_git(stderr: &str) -> Message {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    if says(&["not found in upstream", "couldn't find remote ref", "not our ref"]) {
        messages::no_such_ref()
    } else if says(&["could not read Username", "Authentication failed", "Permission denied (publickey"]) {
        messages::git_needs_login()
    } else if says(&["' not found", "Repository not found", "a git repository", "' does not exist"]) {
        messages::no_repository()
    } else {
        Message::verbatim(shown(stderr, 500))
    }
}

/// Nothing of the source is read as an option. The clone keeps its `-c` settings for the later runs.
fn git_runs(url: &str, reference: Option<&str>, staging: &str, into: &str) -> VecDeque<FetchStep> {
    let (hooks, template) = (format!("-ccore.hooksPath={staging}/template"), format!("--template={staging}/template"));
    let mut clone =
        vec!["clone", "--quiet", "--depth=1", "--no-recurse-submodules", "-ccore.fsmonitor=false", &hooks, &template];
    let commit = reference.filter(|name| name.len() == 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let branch = reference.filter(|_| commit.is_none()).map(|branch| format!("--branch={branch}"));
    clone.extend(branch.as_deref().into_iter().chain(["--", url, into]));
    let mut runs = vec![clone];
    if let Some(commit) = commit {
        runs.push(vec!["-C", into, "fetch", "--quiet", "--depth=1", "--no-recurse-submodules", "origin", commit]);
        runs.push(vec!["-C", into, "checkout", "--quiet", "--no-recurse-submodules", "--detach", "FETCH_HEAD"]);
    }
    let step = |args: Vec<&str>| FetchStep::Clone {
        url: url.into(),
        args: args.into_iter().map(String::from).collect(),
        cwd: staging.into(),
        protocols: PROTOCOLS.join(":"),
        timeout_ms: GIT_MINUTES * 60_000,
    };
    runs.into_iter().map(step).collect()
}
