//! Where a package is installed from: a folder, a `.zip` or a repository, and how its files are got.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use crate::base::error::{Error, Result};
use crate::base::fs::{Kind, is_absolute};
use crate::plugins::messages;
use crate::plugins::package::{skill, tree};
use crate::plugins::store::Store;

const GITHUB: &str = "https://github.com";
/// All that git may speak. This shuts out `ext::` and every other remote helper, after a redirect too.
const PROTOCOLS: [&str; 5] = ["https", "http", "ssh", "git", "file"];
/// For the clone's `info/attributes`, which outranks the repository's: no filter program runs on its files.
pub const ATTRIBUTES: &str = "* -filter -text\n";
/// Too many repositories have these names for one to name a package.
const COMMON_NAMES: [&str; 6] = ["skills", "skill", "agent-skills", "claude-skills", "plugins", "plugin"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackageSource {
    /// A real path, or the address of a repository or of a `.zip`.
    pub location: String,
    pub git: bool,
    /// Empty when the package is at the top.
    pub subfolder: String,
    /// A branch, a tag or a commit.
    pub branch: Option<String>,
    /// Its name in the marketplace that is there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<String>,
}

/// How the shim is to fill the folder `into`: from the archive, or failing that with git.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PackageFetch")]
pub struct Fetch {
    pub into: String,
    pub archive: Option<Archive>,
    pub git: Option<GitCommands>,
    #[ts(type = "number")]
    pub max_bytes: u64,
    pub max_entries: usize,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "PackageArchive")]
pub struct Archive {
    /// To be downloaded to `file` first.
    pub url: Option<String>,
    pub file: String,
}

#[derive(Debug, Serialize, TS)]
pub struct GitCommands {
    pub url: String,
    /// The arguments of each run.
    pub runs: Vec<Vec<String>>,
    pub cwd: String,
    /// For `GIT_ALLOW_PROTOCOL`.
    pub protocols: String,
}

impl std::fmt::Display for PackageSource {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let subfolder = if self.subfolder.is_empty() { String::new() } else { format!("#{}", self.subfolder) };
        let branch = self.branch.as_ref().map(|branch| format!(" @{branch}")).unwrap_or_default();
        let plugin = self.plugin.as_ref().map(|plugin| format!(" ({plugin})")).unwrap_or_default();
        write!(out, "{}{subfolder}{branch}{plugin}", self.location)
    }
}

fn is_archive(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| ["zip", "skill"].contains(&ending.to_ascii_lowercase().as_str()))
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
}

impl PackageSource {
    /// Reads `LOCATION[#SUBFOLDER]` as the user typed or pasted it.
    pub fn parse(store: &Store, text: &str, branch: Option<String>) -> Result<Self> {
        // Windows puts quotes around a path that is copied.
        let text = text.trim().trim_matches('"');
        let on_disk = |text: &str| {
            let path = store.locate(text);
            let kind = store.disk().kind(&path).filter(|_| !text.is_empty())?;
            (kind == Kind::Dir || is_archive(&path)).then_some(path)
        };
        let (location, subfolder) = text.split_once('#').filter(|_| on_disk(text).is_none()).unwrap_or((text, ""));
        match on_disk(location) {
            Some(location) => {
                let git = branch.is_some() || location.ends_with(".git");
                Ok(Self { location, git, subfolder: subfolder.into(), branch, plugin: None })
            }
            None => Self::remote(location, subfolder, branch),
        }
    }

    /// An address, or `owner/repo[@REF]` on GitHub.
    pub fn remote(address: &str, subfolder: &str, branch: Option<String>) -> Result<Self> {
        let mut source =
            Self { location: address.into(), git: true, subfolder: subfolder.into(), branch, plugin: None };
        let host = address.trim_start_matches("https://").trim_start_matches("www.");
        if Url::parse(address).is_ok_and(|url| {
            url.scheme().starts_with("http") && is_archive(url.path()) && !url.path().contains("/tree/")
        }) {
            check_address(address)?;
            source.git = false;
        } else if let Some(page) = host.strip_prefix("github.com/") {
            source
                .read_github_page(page)
                .ok_or_else(|| Error::invalid(messages::bad_source(format!("{address:?}"))))?;
        } else {
            let short = address.trim_start_matches("github:");
            let (repository, reference) = short.split_once('@').map_or((short, None), |(name, at)| (name, Some(at)));
            match repository.split_once('/') {
                Some((owner, name)) if is_word(owner) && !owner.contains('.') && is_word(name) && !is_archive(name) => {
                    source.location = format!("{GITHUB}/{repository}");
                    source.branch = source.branch.or(reference.map(Into::into));
                }
                _ => check_address(address)?,
            }
        }
        Ok(source)
    }

    /// A repository's page, or the page of a folder or a file in it.
    fn read_github_page(&mut self, page: &str) -> Option<()> {
        let path = percent_decode_str(page.split('?').next()?).decode_utf8().ok()?;
        let [owner, name, ref rest @ ..] = path.trim_end_matches('/').split('/').collect::<Vec<_>>()[..] else {
            return None;
        };
        self.location = (is_word(owner) && is_word(name.trim_start_matches(['.', '_', '-'])))
            .then(|| format!("{GITHUB}/{owner}/{name}"))?;
        let (branch, folders) = match rest {
            ["tree", branch, folders @ ..] | ["blob", branch, folders @ .., skill::FILE] => (branch, folders),
            ["blob", branch, folders @ .., last, _] if last.starts_with('.') => (branch, folders),
            ["blob", branch, folders @ .., _] => (branch, folders),
            _ => return Some(()),
        };
        self.branch.get_or_insert(branch.to_string());
        if !folders.is_empty() {
            self.subfolder = folders.join("/");
        }
        Some(())
    }

    fn repository(&self) -> &str {
        self.location.trim_end_matches('/').trim_end_matches(".git")
    }

    /// Whether both are one package, perhaps at different versions.
    pub fn has_origin_of(&self, other: &Self) -> bool {
        (self.repository(), &self.subfolder, &self.plugin) == (other.repository(), &other.subfolder, &other.plugin)
    }

    /// For a package that has no name of its own.
    pub fn name(&self) -> String {
        let location = self.repository().split('?').next().unwrap_or_default();
        let location = location.rsplit_once('.').filter(|_| is_archive(location)).map_or(location, |(stem, _)| stem);
        let mut names =
            self.subfolder.rsplit('/').chain(location.rsplit(['/', ':'])).filter(|name| !matches!(*name, "" | "."));
        let name = names.next().unwrap_or_default();
        let is_common = |name: &str| COMMON_NAMES.contains(&name.to_ascii_lowercase().as_str());
        match names.find(|above| !is_common(above) && !above.starts_with('.')) {
            Some(above) if is_common(name) => format!("{above}-{name}"),
            _ => name.into(),
        }
    }

    /// `None` for a folder, which is read where it is. `staging` holds a `template` with only [`ATTRIBUTES`].
    pub fn fetch(&self, store: &Store, staging: &str, into: &str) -> Option<Fetch> {
        let settings = store.settings.get();
        let on_github = self.repository().strip_prefix(GITHUB).filter(|path| self.git && path.starts_with('/'));
        let on_github = on_github.map(|path| format!("{}{path}", settings.mirror().unwrap_or(GITHUB)));
        let download = |url| Some(Archive { url: Some(url), file: format!("{into}.zip") });
        let archive = match &on_github {
            Some(repository) => {
                let encoded = |part: &str| url::form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>();
                let reference: Vec<String> = self.branch.as_deref().unwrap_or("HEAD").split('/').map(encoded).collect();
                download(format!("{repository}/archive/{}.zip", reference.join("/").replace("..", "")))
            }
            None if self.git => None,
            None if !is_absolute(&self.location) => download(self.location.clone()),
            None if store.disk().kind(&self.location) == Some(Kind::File) => {
                Some(Archive { url: None, file: self.location.clone() })
            }
            None => return None,
        };
        let git = self.git.then(|| self.git_commands(on_github.unwrap_or(self.location.clone()), staging, into));
        Some(Fetch { into: into.into(), archive, git, max_bytes: tree::MAX_BYTES, max_entries: tree::MAX_ENTRIES })
    }

    /// Nothing of the source is read as an option. The clone keeps its `-c` settings for the later runs.
    fn git_commands(&self, url: String, staging: &str, into: &str) -> GitCommands {
        let (hooks, template) =
            (format!("-ccore.hooksPath={staging}/template"), format!("--template={staging}/template"));
        let mut clone = vec![
            "clone",
            "--quiet",
            "--depth=1",
            "--no-recurse-submodules",
            "-ccore.fsmonitor=false",
            &hooks,
            &template,
        ];
        let commit =
            self.branch.as_deref().filter(|name| name.len() == 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let branch = self.branch.as_ref().filter(|_| commit.is_none()).map(|branch| format!("--branch={branch}"));
        clone.extend(branch.as_deref().into_iter().chain(["--", &url, into]));
        let mut runs = vec![clone];
        if let Some(commit) = commit {
            runs.push(vec!["-C", into, "fetch", "--quiet", "--depth=1", "--no-recurse-submodules", "origin", commit]);
            runs.push(vec!["-C", into, "checkout", "--quiet", "--no-recurse-submodules", "--detach", "FETCH_HEAD"]);
        }
        let runs = runs.into_iter().map(|args| args.into_iter().map(String::from).collect()).collect();
        GitCommands { runs, url, cwd: staging.into(), protocols: PROTOCOLS.join(":") }
    }
}

fn check_address(address: &str) -> Result<()> {
    let is_valid = match Url::parse(address) {
        _ if address.contains(char::is_control) => false,
        Ok(url) if url.password().is_some() || (url.scheme().starts_with("http") && !url.username().is_empty()) => {
            return Err(Error::invalid(messages::source_with_login()));
        }
        Ok(url) => {
            PROTOCOLS.contains(&url.scheme())
                && address.starts_with(&format!("{}://", url.scheme()))
                && ![url.username(), url.host_str().unwrap_or_default()].iter().any(|part| part.starts_with(['-', '%']))
        }
        // ssh's short form, `user@host:path`.
        Err(_) => address.split_once('@').is_some_and(|(user, rest)| {
            rest.split_once(':')
                .is_some_and(|(host, path)| is_word(user) && is_word(host) && !path.starts_with(['-', ':']))
        }),
    };
    if is_valid { Ok(()) } else { Err(Error::invalid(messages::bad_source(format!("{address:?}")))) }
}
