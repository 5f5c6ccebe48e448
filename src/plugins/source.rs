//! Where a package is installed from: a folder or a git repository.

use serde::{Deserialize, Serialize};
use url::Url;

use super::Plugins;
use crate::base::error::{Error, Result};
use crate::base::fs::Kind;

/// All that git may speak. This shuts out `ext::` and every other remote helper, after a redirect too.
pub const PROTOCOLS: [&str; 5] = ["https", "http", "ssh", "git", "file"];
/// For the clone's `info/attributes`, which outranks the repository's: no filter program runs on its files.
pub const ATTRIBUTES: &str = "* -filter -text\n";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// A real path, or a repository's address.
    pub location: String,
    pub git: bool,
    /// Empty when the package is at the top.
    pub subfolder: String,
    /// A branch or a tag.
    pub branch: Option<String>,
}

impl std::fmt::Display for Source {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let subfolder = if self.subfolder.is_empty() { String::new() } else { format!("#{}", self.subfolder) };
        let branch = self.branch.as_ref().map(|branch| format!(" at {branch}")).unwrap_or_default();
        write!(out, "{}{subfolder}{branch}", self.location)
    }
}

impl Source {
    /// Reads `LOCATION[#SUBFOLDER]`, or the address of a folder's page on GitHub.
    pub fn parse(plugins: &Plugins, text: &str, branch: Option<String>) -> Result<Self> {
        let folder = |text| {
            Some(plugins.locate(text, &plugins.env.place.cwd))
                .filter(|path| plugins.disk().kind(path) == Some(Kind::Dir))
        };
        let (location, subfolder) = text.split_once('#').filter(|_| folder(text).is_none()).unwrap_or((text, ""));
        let mut source = Self { location: location.into(), git: true, subfolder: subfolder.into(), branch };
        if let Some(path) = folder(location).filter(|_| !location.is_empty()) {
            source.git = source.branch.is_some() || path.ends_with(".git");
            source.location = path;
            return Ok(source);
        }
        check_address(location)?;
        let page = location.strip_prefix("https://github.com/").unwrap_or_default();
        if let [owner, repository, "tree", branch, ref rest @ ..] = page.splitn(5, '/').collect::<Vec<_>>()[..] {
            source.location = format!("https://github.com/{owner}/{repository}");
            source.branch.get_or_insert(branch.into());
            source.subfolder = rest.first().unwrap_or(&subfolder).trim_end_matches('/').into();
        }
        Ok(source)
    }

    /// The arguments of a `git` that clones into `target`, with nothing of the source read as an option.
    /// `template` is a folder that holds only [`ATTRIBUTES`].
    pub fn clone_args(&self, template: &str, target: &str) -> Vec<String> {
        let options = [format!("-ccore.hooksPath={template}"), format!("--template={template}")];
        let fixed = ["clone", "--quiet", "--depth=1", "--no-recurse-submodules", "-ccore.fsmonitor=false"];
        let branch = self.branch.iter().map(|branch| format!("--branch={branch}"));
        let places = ["--", &self.location, target].map(String::from);
        fixed.map(String::from).into_iter().chain(options).chain(branch).chain(places).collect()
    }
}

fn check_address(address: &str) -> Result<()> {
    let is_word = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
    };
    let is_valid = match Url::parse(address) {
        _ if address.contains(char::is_control) => false,
        Ok(url) if url.password().is_some() || (url.scheme().starts_with("http") && !url.username().is_empty()) => {
            return Err(Error::invalid(
                "a source is kept and shown, so it must hold no credentials; let git supply them",
            ));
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
    if is_valid { Ok(()) } else { Err(Error::invalid(format!("{address:?} is neither a folder nor a git URL"))) }
}
