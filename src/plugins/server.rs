//! A package's server as DSH runs it: the config of one `@deepseek-ai/dsh-mcp-client`.

use serde_json::{Map, Value, json};

use super::mcp::{DATA, ROOT, Transport, after};
use super::problem::Fault;
use crate::base::fs::{Disk, Kind, sha256};

const MAX_NAME: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub struct Server {
    /// Its name in `mcp.json`.
    pub key: String,
    /// Its name in DSH, where its tools are `mcp__<name>__<tool>`.
    pub name: String,
    pub declared: Transport,
    /// The folders to make before it starts.
    pub needs: Vec<String>,
    config: Value,
}

/// The real paths that a package's placeholders stand for.
pub struct Folders<'a> {
    pub disk: &'a Disk,
    pub root: &'a str,
    pub data: &'a str,
}

/// `<package>__<key>` when DSH can take that. Otherwise a short form that ends in a hash of both and has
/// no `__`, so that the two forms never meet. It depends on nothing else that is installed.
pub fn server_name(package: &str, key: &str) -> String {
    let plain = format!("{package}__{key}");
    let fits = plain.len() <= MAX_NAME && plain.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if fits && !format!("{key}_").contains("__") {
        return plain;
    }
    let short = |text: &str, max| -> String {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").chars().take(max).collect()
    };
    let key_part = short(key, 14);
    let readable = short(&format!("{}-{key_part}", short(package, 22 - key_part.len())), 23);
    format!("{readable}_{}", &sha256(format!("{package}/{key}").as_bytes())[..8])
}

/// Replaces both placeholders in one pass: what a replacement brings in is not looked at again.
pub fn expand(text: &str, root: &str, data: &str) -> String {
    text.split(ROOT).map(|part| part.replace(DATA, data)).collect::<Vec<_>>().join(root)
}

impl Server {
    /// An error makes the entry invalid. `warnings` gets what will keep a valid one from starting.
    pub fn new(
        package: &str,
        key: &str,
        declared: Transport,
        folders: &Folders,
        warnings: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let Folders { disk, root, data } = *folders;
        let name = server_name(package, key);
        let (config, needs) = match &declared {
            Transport::Http { url, headers } => {
                let headers: Value = headers.iter().cloned().collect();
                (json!({ "transport": "streamable-http", "serverName": name, "url": url, "headers": headers }), vec![])
            }
            Transport::Stdio { command, args, env, cwd } => {
                let cwd = folders.working_directory(cwd.as_deref().unwrap_or(ROOT), warnings)?;
                let config = json!({
                    "transport": "stdio",
                    "serverName": name,
                    "command": folders.program(command, warnings)?,
                    "args": args.iter().map(|arg| folders.expand(arg)).collect::<Value>(),
                    "env": folders.environment(env),
                    "cwd": disk.native(&cwd),
                });
                let in_data = disk.below(&cwd, root).is_none().then_some(cwd);
                (config, [data.to_string()].into_iter().chain(in_data).collect())
            }
        };
        Ok(Self { key: key.into(), name, declared, needs, config })
    }

    /// A process's config holds the package's checksum, so that DSH restarts it after an update.
    pub fn config(&self, checksum: &str) -> Value {
        let mut config = self.config.clone();
        if let Some(env) = config.get_mut("env") {
            env["SEXTANT_PACKAGE_CHECKSUM"] = checksum.into();
        }
        config
    }
}

impl Folders<'_> {
    fn expand(&self, text: &str) -> String {
        expand(text, &self.disk.native(self.root), &self.disk.native(self.data))
    }

    fn program(&self, command: &str, warnings: &mut Vec<Fault>) -> Result<String, Fault> {
        if !command.starts_with("./") {
            return Ok(command.into());
        }
        let fault = |why: &str| Fault::new("command", format!("{command:?} {why}"));
        let path = self.disk.resolve_inside(self.root, command).ok_or_else(|| fault("leads outside the package"))?;
        match self.disk.stat(&path).ok().flatten() {
            None if command.contains(' ') => return Err(fault("is not a file; arguments belong in `args`")),
            Some(stat) if stat.kind != Kind::File => return Err(fault("is not a file")),
            // Windows adds an extension, and has no mode.
            _ if self.disk.windows => {}
            None => warnings.push(fault("is not in the package, so the server cannot start")),
            Some(stat) if !stat.executable => warnings.push(fault("is not executable, so the server cannot start")),
            Some(_) => {}
        }
        Ok(self.disk.native(&path))
    }

    fn working_directory(&self, cwd: &str, warnings: &mut Vec<Fault>) -> Result<String, Fault> {
        let (base, rest, place) = match after(cwd, DATA) {
            Some(rest) => (self.data, rest, "its data folder"),
            None => (self.root, after(cwd, ROOT).unwrap_or(cwd), "the package"),
        };
        let outside = || Fault::new("cwd", format!("{cwd:?} leads outside {place}"));
        let path = self.disk.resolve_inside(base, &self.expand(rest)).ok_or_else(outside)?;
        if base == self.root && self.disk.kind(&path) != Some(Kind::Dir) {
            warnings.push(Fault::new("cwd", format!("{cwd:?} is not a folder, so the server cannot start")));
        }
        Ok(path)
    }

    fn environment(&self, declared: &[(String, String)]) -> Map<String, Value> {
        let mut env = Map::new();
        let mut set = |name: &str, value: &str| {
            // Windows ignores the case of names, and of two spellings Node passes on the upper-case one.
            let name = if self.disk.windows { name.to_ascii_uppercase() } else { name.into() };
            env.insert(name, self.expand(value).into());
        };
        // The checksum leaves out Python's bytecode caches, so a server must not run the package's.
        set("PYTHONPYCACHEPREFIX", &format!("{DATA}/.pycache"));
        declared.iter().for_each(|(name, value)| set(name, value));
        set("PLUGIN_ROOT", ROOT);
        set("PLUGIN_DATA", DATA);
        env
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
        Ok(Server::new("kit", "a", declared, &folders, &mut Vec::new())?.config)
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
