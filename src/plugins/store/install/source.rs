//! Where a package is installed from: a folder, a file or a repository, read as people paste it.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use url::Url;

use super::messages;
use crate::base::error::{Error, Result};
use crate::base::fs::{Disk, Kind, is_absolute};
use crate::plugins::package::layout::marketplace;
use crate::plugins::package::{manifest, skill};

pub const GITHUB: &str = "https://github.com";
/// All that git may speak. This shuts out `ext::` and every other remote helper, after a redirect too.
pub const PROTOCOLS: [&str; 5] = ["https", "http", "ssh", "git", "file"];
/// Too many repositories have these names for one to name a package.
const COMMON_NAMES: [&str; 6] = ["skills", "skill", "agent-skills", "claude-skills", "plugins", "plugin"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackageSource {
    /// A real path, or the address of a repository or of a file.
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

/// Such as `v2`, `1.4.0` or a browser's `(1)`. A bare number may as well tell two packages apart.
fn is_version(word: &str) -> bool {
    let number = word.trim_start_matches(['v', '(']).trim_end_matches(')');
    number.starts_with(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || c == '.')
        && (number != word || number.contains('.'))
}

/// The folder of the package or the marketplace that the file at `path` belongs to.
fn folder_of(path: &str) -> &str {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let above = |place: &&str| folder.strip_suffix(place).filter(|rest| rest.is_empty() || rest.ends_with('/'));
    let hidden = marketplace::FOLDERS.iter().chain(&[".codex-plugin"]).find_map(above);
    hidden.filter(|_| name.ends_with(".json")).unwrap_or(folder).trim_end_matches('/')
}

impl PackageSource {
    /// Reads `LOCATION[#SUBFOLDER]` as the user typed or pasted it. `locate` gives the real path of a local one.
    pub fn parse(disk: &Disk, locate: &dyn Fn(&str) -> String, text: &str) -> Result<Self> {
        // Windows puts quotes around a path that is copied.
        let text = text.trim().trim_matches('"');
        let on_disk = |text: &str| {
            let path = locate(text);
            let kind = disk.kind(&path).filter(|_| !text.is_empty())?;
            let name = path.rsplit('/').next().unwrap_or_default();
            let is_inside = [marketplace::FILE_NAME, manifest::FILE, skill::FILE].contains(&name);
            (kind == Kind::Dir || is_archive(&path))
                .then(|| path.clone())
                .or(is_inside.then(|| folder_of(&path).into()))
        };
        let (location, subfolder) = text.split_once('#').filter(|_| on_disk(text).is_none()).unwrap_or((text, ""));
        match on_disk(location) {
            Some(location) => {
                Ok(Self { git: location.ends_with(".git"), location, subfolder: subfolder.into(), ..Self::default() })
            }
            None => Self::remote(location, subfolder),
        }
    }

    /// The address of a file to download, whatever its name.
    pub fn file_at(address: &str) -> Result<Self> {
        check_address(address)?;
        Ok(Self { location: address.into(), ..Self::default() })
    }

    /// An address, or `owner/repo[@REF]` on GitHub.
    pub fn remote(address: &str, subfolder: &str) -> Result<Self> {
        let mut source = Self { location: address.into(), git: true, subfolder: subfolder.into(), ..Self::default() };
        let host = address.trim_start_matches("https://").trim_start_matches("www.");
        let raw = host.strip_prefix("raw.githubusercontent.com/").and_then(|path| {
            let [owner, name, rest] = path.splitn(3, '/').collect::<Vec<_>>()[..] else { return None };
            Some(format!("{owner}/{name}/blob/{rest}"))
        });
        let page = host.strip_prefix("github.com/").or(raw.as_deref());
        let path =
            Url::parse(address).ok().filter(|url| url.scheme().starts_with("http")).map(|url| url.path().to_string());
        let path = path.unwrap_or_default();
        if (is_archive(&path) && !path.contains("/tree/")) || (path.ends_with(".json") && page.is_none()) {
            // GitHub's `blob` is a page about the file.
            let file =
                if host.starts_with("github.com/") { address.replacen("/blob/", "/raw/", 1) } else { address.into() };
            source = Self { subfolder: source.subfolder, ..Self::file_at(&file)? };
        } else if let Some(page) = page {
            source
                .read_github_page(page)
                .ok_or_else(|| Error::invalid(messages::bad_source(format!("{address:?}"))))?;
        } else {
            let short = address.trim_start_matches("github:");
            let (repository, reference) = short.split_once('@').map_or((short, None), |(name, at)| (name, Some(at)));
            match repository.split_once('/') {
                Some((owner, name)) if is_word(owner) && !owner.contains('.') && is_word(name) && !is_archive(name) => {
                    (source.location, source.branch) = (format!("{GITHUB}/{repository}"), reference.map(Into::into));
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
        let (branch, folder) = match rest {
            ["tree", branch, folders @ ..] | ["releases", "tag", branch, folders @ ..] => (branch, folders.join("/")),
            ["blob" | "raw", "refs", "heads" | "tags", branch, file @ ..] | ["blob" | "raw", branch, file @ ..] => {
                (branch, folder_of(&file.join("/")).into())
            }
            _ => return Some(()),
        };
        self.branch = Some(branch.to_string());
        if !folder.is_empty() {
            self.subfolder = folder;
        }
        Some(())
    }

    /// At a branch, a tag or a commit, if one is given. A folder is then taken for a repository.
    pub fn at(self, branch: Option<String>) -> Result<Self> {
        match branch {
            None => Ok(self),
            Some(_) if self.is_archive() || !(self.git || is_absolute(&self.location)) => {
                Err(Error::invalid(messages::ref_of_file(&self.location)))
            }
            branch => Ok(Self { git: true, branch, ..self }),
        }
    }

    pub fn is_archive(&self) -> bool {
        !self.git && is_archive(self.location.split('?').next().unwrap_or_default())
    }

    pub fn repository(&self) -> &str {
        self.location.trim_end_matches('/').trim_end_matches(".git")
    }

    /// Its location, without what tells one version of an archive from the next.
    fn origin(&self) -> String {
        if !self.is_archive() {
            return self.repository().into();
        }
        let (path, query) = self.location.split_once('?').unwrap_or((&self.location, ""));
        let (folder, file) = path.rsplit_once('/').unwrap_or_default();
        // The first three names of an address end with its host, which may be all numbers.
        let folders = folder.split('/').enumerate().filter(|(at, name)| *at < 3 || !is_version(name));
        let words = file.rsplit_once('.').unwrap_or_default().0.split(['-', '_', ' ']).filter(|word| !is_version(word));
        format!(
            "{}/{}?{query}",
            folders.map(|(_, name)| name).collect::<Vec<_>>().join("/"),
            words.collect::<Vec<_>>().join("-")
        )
    }

    /// Whether both are one package, perhaps at different versions.
    pub fn has_origin_of(&self, other: &Self) -> bool {
        (&self.subfolder, &self.plugin) == (&other.subfolder, &other.plugin) && self.origin() == other.origin()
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
