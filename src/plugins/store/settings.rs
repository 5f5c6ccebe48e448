//! The `plugins` settings, and the places that they name.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Store;
use crate::base::fs::{Disk, is_absolute};
use crate::base::message::Message;
use crate::base::section::Section;
use crate::plugins::messages;
use crate::plugins::package::component::ComponentKind;
use crate::plugins::package::mcp;

pub const HOME: &str = "$DSH_HOME";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PluginSettings {
    pub enabled: bool,
    /// Folders of packages. A relative one belongs to the project.
    pub stores: Vec<String>,
    /// Skills, commands and agents.
    pub skills_enabled: bool,
    /// Hooks, and the `!` lines of commands.
    pub hooks_enabled: bool,
    pub mcp_enabled: bool,
    /// Watch the stores.
    pub sync_on_change: bool,
    /// The patch file that holds the servers as rows. Empty or `null` for none.
    pub managed_patch: Option<String>,
    /// Stands in for `https://github.com` in every download. Empty or `null` for none.
    pub github_mirror: Option<String>,
}

impl Default for PluginSettings {
    fn default() -> Self {
        Self {
            enabled: true,
            stores: vec![format!("{HOME}/agent-plugins"), "./agent-plugins".into()],
            skills_enabled: true,
            hooks_enabled: true,
            mcp_enabled: true,
            sync_on_change: true,
            managed_patch: None,
            github_mirror: None,
        }
    }
}

impl Section for PluginSettings {
    const PAGE_WRITABLE: &[&str] = &["enabled", "skillsEnabled", "hooksEnabled", "mcpEnabled", "syncOnChange"];

    fn validate(&self) -> Result<(), Message> {
        if self.stores.iter().any(|store| store.trim().is_empty()) {
            return Err(messages::empty_store());
        }
        if self.patch().is_some_and(is_relative) {
            return Err(messages::relative_patch(HOME));
        }
        self.mirror().map_or(Ok(()), mcp::check_url)
    }
}

impl PluginSettings {
    /// Whether components of this kind are used. Servers are weighed apart, since the managed patch may follow the
    /// settings of another profile.
    pub fn allows(&self, kind: ComponentKind) -> bool {
        match kind {
            ComponentKind::Skill | ComponentKind::Command | ComponentKind::Agent => self.skills_enabled,
            ComponentKind::Hook | ComponentKind::Shell => self.hooks_enabled,
            ComponentKind::Server | ComponentKind::Setup => true,
        }
    }

    pub fn patch(&self) -> Option<&str> {
        self.managed_patch.as_deref().filter(|path| !path.is_empty())
    }

    pub fn mirror(&self) -> Option<&str> {
        self.github_mirror.as_deref().map(|url| url.trim_end_matches('/')).filter(|url| !url.is_empty())
    }
}

/// The first name in a path, and the rest with its separator.
fn split_first(path: &str) -> (&str, &str) {
    path.split_at(path.find(['/', '\\']).unwrap_or(path.len()))
}

fn is_relative(path: &str) -> bool {
    !is_absolute(path) && !matches!(split_first(path).0, HOME | "~")
}

/// A folder of packages.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackageStore {
    /// Real, though it need not exist.
    pub path: String,
    pub is_project: bool,
    /// For a project's store, the real folder of the sessions that get its packages.
    pub scope: Option<String>,
}

impl PackageStore {
    /// Whether its packages are for the sessions in the real folder `scope`; with `None`, for all sessions.
    pub fn serves(&self, scope: Option<&str>) -> bool {
        self.scope.as_deref().is_none_or(|own| Some(own) == scope)
    }
}

impl Store {
    pub fn disk(&self) -> Disk {
        Disk { fs: self.env.fs.clone(), windows: self.env.place.platform == "win32" }
    }

    /// The real path of what a setting or the command line names, read from the folder `from`.
    fn locate_from(&self, path: &str, from: &str) -> String {
        self.disk().planned(&match split_first(path) {
            (HOME, rest) => format!("{}{rest}", self.env.place.dsh_home),
            ("~", rest) => format!("{}{rest}", self.env.place.user_home),
            _ if is_absolute(path) => path.into(),
            _ => format!("{}/{path}", self.disk().tidy(from)),
        })
    }

    pub fn locate(&self, path: &str) -> String {
        self.locate_from(path, &self.env.place.cwd)
    }

    /// The scope of a session in `cwd`, or of one in this process's own folder.
    pub fn scope_of(&self, cwd: Option<&str>) -> String {
        self.disk().planned(cwd.unwrap_or(&self.env.place.cwd))
    }

    /// The stores in order of precedence: those of `settings`, then those of the sessions' projects.
    pub fn stores(&self, settings: &PluginSettings) -> Vec<PackageStore> {
        let mut stores: Vec<PackageStore> = Vec::new();
        for (index, project) in [&self.scope_of(None)].into_iter().chain(&self.projects).enumerate() {
            for name in settings.stores.iter().filter(|name| index == 0 || is_relative(name)) {
                let (path, is_project) = (self.locate_from(name, project), is_relative(name));
                match stores.iter_mut().find(|store| store.path == path) {
                    Some(known) if !is_project => (known.is_project, known.scope) = (false, None),
                    Some(_) => {}
                    None => stores.push(PackageStore { path, is_project, scope: is_project.then(|| project.clone()) }),
                }
            }
        }
        stores
    }
}
