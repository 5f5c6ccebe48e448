//! A package's server as it is run. Its config has the form of a row of `@deepseek-ai/dsh-mcp-client`.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Map, Value, json};

use super::manifest::words;
use super::mcp::{self, DATA, OAuth, Origin, ROOT, Transport, after};
use super::template::{self, Placeholder};
use crate::base::fields::Fault;
use crate::base::fs::{Disk, Kind, sha256};
use crate::base::message::Message;
use crate::base::secrets::{HIDDEN, names_a_secret};
use crate::plugins::messages;

const MAX_NAME: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub struct Server {
    pub origin: Origin,
    /// Its name in DSH, where its tools are `mcp__<name>__<tool>`.
    pub name: String,
    pub declared: Transport,
    /// The variables that it names, and whether each is required.
    pub variables: BTreeMap<String, bool>,
    /// The folders to make before it starts.
    pub needs: Vec<String>,
    /// The real path of a command that is in the package.
    program: Option<String>,
    cwd: String,
    root: String,
    data: String,
    windows: bool,
}

/// The real paths that a package's placeholders stand for.
pub struct Folders<'a> {
    pub disk: &'a Disk,
    pub root: &'a str,
    pub data: &'a str,
}

/// What the user has given a server.
#[derive(Default)]
pub struct Given<'a> {
    pub variables: HashMap<&'a str, &'a str>,
    /// Environment variables for a process, or headers for a URL.
    pub added: Vec<(&'a str, &'a str)>,
}

/// `<package>__<key>` when DSH can take that. Otherwise a short form that ends in a hash of both and has
/// no `__`, so that the two forms never meet. It depends on nothing else that is installed.
pub fn server_name(package: &str, key: &str) -> String {
    let plain = format!("{package}__{key}");
    let fits = plain.len() <= MAX_NAME && plain.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if fits && !format!("{key}_").contains("__") {
        return plain;
    }
    let key_part = words(key, 14);
    let readable = words(&format!("{}-{key_part}", words(package, 22 - key_part.len())), 23);
    format!("{readable}_{}", &sha256(format!("{package}/{key}").as_bytes())[..8])
}

/// A server's key as Claude Code spells it in the names of that server's tools.
pub fn key_in_tools(key: &str) -> String {
    key.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}

/// Replaces the specification's two placeholders in one pass: what a replacement brings in is not looked at again.
pub fn expand(text: &str, root: &str, data: &str) -> String {
    text.split(ROOT).map(|part| part.replace(DATA, data)).collect::<Vec<_>>().join(root)
}

/// `text`, quoted unless it is one plain word, so that no space, line break or invisible character can disguise it.
pub fn word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic() && c != '"');
    if is_plain { text.into() } else { format!("{text:?}") }
}

/// A variable or a header, for the review.
fn setting(kind: &str, (name, value): &(String, String)) -> String {
    let is_placeholder = value.trim_start_matches("Bearer ").starts_with("${");
    let is_hidden = names_a_secret(name) && !is_placeholder;
    format!("{kind} {}={}", word(name), if is_hidden { HIDDEN.into() } else { word(value) })
}

fn note_variables(text: &str, is_required: bool, variables: &mut BTreeMap<String, bool>) {
    template::expand(text, &mut |Placeholder { name, default }| {
        if !matches!(name, "PLUGIN_ROOT" | "PLUGIN_DATA") {
            *variables.entry(name.into()).or_default() |= is_required && default.is_none();
            note_variables(default.unwrap_or_default(), false, variables);
        }
        Some(String::new())
    });
}

impl Server {
    /// An error makes the entry invalid. `warnings` gets what will keep a valid one from starting.
    pub fn new(
        package: &str,
        origin: Origin,
        declared: Transport,
        folders: &Folders,
        warnings: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let Folders { disk, root, data } = *folders;
        let (mut program, mut folder, mut needs) = (None, root.to_string(), Vec::new());
        let (first, args, pairs) = match &declared {
            Transport::Http { url, headers, .. } => (url, &[][..], headers),
            Transport::Stdio { command, args, env, cwd } => {
                folder = folders.working_directory(cwd.as_deref().unwrap_or(ROOT), warnings)?;
                program = folders.program(command, warnings)?;
                needs.push(data.to_string());
                needs.extend(disk.below(&folder, root).is_none().then(|| folder.clone()));
                (command, &args[..], env)
            }
        };
        let mut variables = BTreeMap::new();
        let texts = [first].into_iter().chain(args).chain(pairs.iter().map(|(_, value)| value));
        texts.filter(|_| origin.has_variables).for_each(|text| note_variables(text, true, &mut variables));
        if let Transport::Http { oauth: Some(oauth), .. } = &declared {
            oauth.clone().texts().into_iter().flatten().for_each(|text| note_variables(text, false, &mut variables));
        }
        let name = server_name(package, &origin.key);
        let [cwd, root, data] = [&folder, root, data].map(|path| disk.native(path));
        Ok(Self { origin, name, declared, variables, needs, program, cwd, root, data, windows: disk.windows })
    }

    pub fn is_process(&self) -> bool {
        matches!(self.declared, Transport::Stdio { .. })
    }

    pub fn transport(&self) -> &'static str {
        match self.declared {
            Transport::Stdio { .. } => "stdio",
            Transport::Http { is_sse: true, .. } => "sse",
            Transport::Http { .. } => "streamable-http",
        }
    }

    /// Whether DSH's own client knows its transport and all that its config holds.
    pub fn suits_dsh_client(&self) -> bool {
        !matches!(self.declared, Transport::Http { is_sse: true, .. } | Transport::Http { oauth: Some(_), .. })
    }

    /// The same server, run from a copy of its package. `root` is in the system's own spelling.
    pub fn moved_to(&self, root: &str) -> Self {
        let moved = |path: &String| {
            let rest = path.strip_prefix(&self.root).filter(|rest| rest.is_empty() || rest.starts_with(['/', '\\']));
            rest.map_or(path.clone(), |rest| format!("{root}{rest}"))
        };
        Self { program: self.program.as_ref().map(moved), cwd: moved(&self.cwd), root: root.into(), ..self.clone() }
    }

    /// Its command line or URL, and its details, with what looks like a secret hidden.
    pub fn describe(&self) -> (String, Vec<String>) {
        match &self.declared {
            Transport::Stdio { command, args, env, cwd } => {
                let words: Vec<String> = [command].into_iter().chain(args).map(|text| word(text)).collect();
                let cwd = cwd.iter().map(|cwd| format!("cwd {}", word(cwd)));
                (words.join(" "), cwd.chain(env.iter().map(|pair| setting("env", pair))).collect())
            }
            Transport::Http { url, headers, oauth, .. } => {
                let OAuth { scopes, metadata_url, resource, .. } = oauth.as_deref().cloned().unwrap_or_default();
                let sign_in = [("metadata", metadata_url), ("resource", resource), ("scopes", scopes)].into_iter();
                let sign_in = sign_in.filter_map(|(name, value)| Some(format!("sign-in {name} {}", word(&value?))));
                (word(url), headers.iter().map(|pair| setting("header", pair)).chain(sign_in).collect())
            }
        }
    }

    /// A process's config holds the package's checksum, so that DSH restarts it after an update.
    /// An error names no value.
    pub fn config(&self, checksum: &str, given: &Given) -> Result<Value, Message> {
        match &self.declared {
            Transport::Http { url, headers, oauth, .. } => {
                let mut config = self.http_config(url, headers, given)?;
                if let Some(oauth) = oauth {
                    config["oauth"] = json!(self.filled(oauth, given));
                }
                Ok(config)
            }
            Transport::Stdio { command, args, env, .. } => Ok(json!({
                "transport": "stdio",
                "serverName": self.name,
                "command": self.program.clone().unwrap_or_else(|| self.with_variables(command, given)),
                "args": args.iter().map(|arg| self.with_folders(arg, given)).collect::<Value>(),
                "env": self.environment(env, checksum, given),
                "cwd": self.cwd,
            })),
        }
    }

    fn http_config(&self, url: &str, declared: &[(String, String)], given: &Given) -> Result<Value, Message> {
        let url = self.with_variables(url, given);
        mcp::check_url(&url).map_err(|why| messages::about("url", why))?;
        let mut headers = Map::new();
        for (name, written) in declared {
            let value = self.with_variables(written, given);
            mcp::check_header(name, &value).map_err(|why| messages::about(name, why))?;
            let is_unfilled = value != *written && matches!(value.trim(), "" | "Bearer");
            if !is_unfilled && given.added.iter().all(|(added, _)| !added.eq_ignore_ascii_case(name)) {
                headers.insert(name.clone(), value.into());
            }
        }
        headers.extend(given.added.iter().map(|&(name, value)| (name.into(), value.into())));
        Ok(json!({ "transport": self.transport(), "serverName": self.name, "url": url, "headers": headers }))
    }

    /// A field whose variable has no value counts as absent.
    fn filled(&self, oauth: &OAuth, given: &Given) -> OAuth {
        let mut oauth = oauth.clone();
        for field in oauth.texts() {
            *field = field.as_ref().map(|text| self.with_variables(text, given)).filter(|text| !text.is_empty());
        }
        oauth
    }

    fn environment(&self, declared: &[(String, String)], checksum: &str, given: &Given) -> Map<String, Value> {
        let mut env = Map::new();
        let mut set = |name: &str, value: &str| {
            // Windows ignores the case of names, and of two spellings Node passes on the upper-case one.
            env.insert(if self.windows { name.to_ascii_uppercase() } else { name.into() }, value.into());
        };
        // The checksum leaves out Python's bytecode caches, so a server must not run the package's.
        set("PYTHONPYCACHEPREFIX", &format!("{}/.pycache", self.data));
        declared.iter().for_each(|(name, value)| set(name, &self.with_folders(value, given)));
        given.added.iter().for_each(|(name, value)| set(name, value));
        for prefix in if self.origin.has_variables { &["", "CLAUDE_", "CURSOR_"][..] } else { &[""] } {
            set(&format!("{prefix}PLUGIN_ROOT"), &self.root);
            set(&format!("{prefix}PLUGIN_DATA"), &self.data);
        }
        set("SEXTANT_PACKAGE_CHECKSUM", checksum);
        env
    }

    /// For the places where the specification expands its two placeholders.
    fn with_folders(&self, text: &str, given: &Given) -> String {
        if self.origin.has_variables { self.with_variables(text, given) } else { expand(text, &self.root, &self.data) }
    }

    fn with_variables(&self, text: &str, given: &Given) -> String {
        template::expand(text, &mut |Placeholder { name, default }| match (name, given.variables.get(name)) {
            _ if !self.origin.has_variables => None,
            ("PLUGIN_ROOT", _) => Some(self.root.clone()),
            ("PLUGIN_DATA", _) => Some(self.data.clone()),
            (_, Some(value)) => Some(value.to_string()),
            (_, None) => Some(self.with_variables(default.unwrap_or_default(), given)),
        })
    }
}

impl Folders<'_> {
    fn program(&self, command: &str, warnings: &mut Vec<Fault>) -> Result<Option<String>, Fault> {
        if !command.starts_with("./") {
            return Ok(None);
        }
        let (quoted, fault) = (format!("{command:?}"), |why| Fault::new("command", why));
        let path =
            self.disk.resolve_inside(self.root, command).ok_or_else(|| fault(messages::outside_package(&quoted)))?;
        match self.disk.stat(&path).ok().flatten() {
            None if command.contains(' ') => return Err(fault(messages::command_with_arguments(quoted))),
            Some(stat) if stat.kind != Kind::File => return Err(fault(messages::command_no_file(quoted))),
            // Windows adds an extension, and has no mode.
            _ if self.disk.windows => {}
            None => warnings.push(fault(messages::command_absent(quoted))),
            Some(stat) if !stat.executable => warnings.push(fault(messages::command_not_executable(quoted))),
            Some(_) => {}
        }
        Ok(Some(self.disk.native(&path)))
    }

    fn working_directory(&self, cwd: &str, warnings: &mut Vec<Fault>) -> Result<String, Fault> {
        let quoted = format!("{cwd:?}");
        let (base, rest, outside) = match after(cwd, DATA) {
            Some(rest) => (self.data, rest, messages::outside_data(&quoted)),
            None => (self.root, after(cwd, ROOT).unwrap_or(cwd), messages::outside_package(&quoted)),
        };
        let rest = expand(rest, &self.disk.native(self.root), &self.disk.native(self.data));
        let path = self.disk.resolve_inside(base, &rest).ok_or_else(|| Fault::new("cwd", outside))?;
        if base == self.root && self.disk.kind(&path) != Some(Kind::Dir) {
            warnings.push(Fault::new("cwd", messages::cwd_absent(quoted)));
        }
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::base::fs::MemoryFs;

    fn on_windows(command: &str, cwd: &str) -> Result<Value, Fault> {
        let disk = Disk { fs: Rc::new(MemoryFs::default()), windows: true };
        disk.write("C:/Kit/bin/run.cmd", b"").unwrap();
        let env = vec![("Path".into(), ROOT.into()), ("plugin_data".into(), "theirs".into())];
        let declared = Transport::Stdio { command: command.into(), args: Vec::new(), env, cwd: Some(cwd.into()) };
        let folders = Folders { disk: &disk, root: "C:/Kit", data: "//nas/data" };
        let origin = Origin { file: mcp::FILE.into(), key: "a".into(), has_variables: false };
        Ok(Server::new("kit", origin, declared, &folders, &mut Vec::new())?.config("", &Given::default()).unwrap())
    }

    #[test]
    fn speaks_windows_paths_and_variable_names() {
        let config = on_windows("./bin\\run.cmd", "${PLUGIN_DATA}/work").unwrap();
        assert_eq!([&config["command"], &config["cwd"]], [r"C:\Kit\bin\run.cmd", r"\\nas\data\work"]);
        assert_eq!([&config["env"]["PATH"], &config["env"]["PLUGIN_DATA"]], [r"C:\Kit", r"\\nas\data"]);
        assert_eq!(config["env"].get("plugin_data"), None);
        for escape in [r"./..\other", r"./bin\..\..\..\..", "./D:/other", "./.. /other"] {
            assert_eq!(on_windows(escape, "./").unwrap_err().field, "command");
            assert_eq!(on_windows("node", escape).unwrap_err().field, "cwd");
        }
    }

    #[test]
    fn names_stay_the_same_from_release_to_release() {
        assert_eq!(server_name("notes", "local_db"), "notes__local_db");
        assert_eq!(server_name("acme.platform-engineering-tools", "cloud run"), "acme-platform-cloud-run_e828ce4b");
    }
}
