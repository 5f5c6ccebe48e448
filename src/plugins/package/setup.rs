//! The install step of a package whose servers need Node.js packages that it does not bring.

use super::mcp::{ROOT, Transport};
use super::problem::{Problem, json_object};
use super::server::Server;
use super::tree::Tree;
use crate::base::fields::Fault;
use crate::base::fs::Disk;

const MANIFEST: &str = "package.json";
const NPM: &[&str] = &["npm", "ci", "--ignore-scripts"];
const BUN: &[&str] = &["bun", "install", "--frozen-lockfile", "--ignore-scripts"];
/// In order of preference. Yarn and pnpm are absent because a package can make them run its code in spite of any flag.
const LOCKFILES: [(&str, &[&str]); 4] =
    [("npm-shrinkwrap.json", NPM), ("package-lock.json", NPM), ("bun.lock", BUN), ("bun.lockb", BUN)];
/// These run the scripts of the `package.json` in their working folder.
const SCRIPT_RUNNERS: [&str; 4] = ["npm", "bun", "pnpm", "yarn"];

mod messages {
    crate::base::message::messages! { "plugins";
        git_dependency() =>
            "names a git repository, which npm would build by running its scripts, so no dependency is installed",
            "引用了 git 仓库，npm 会运行其中的脚本来构建，因此不会安装任何依赖";
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub name: String,
    /// The lockfile.
    pub file: String,
    /// The program, then its arguments.
    pub command: &'static [&'static str],
    /// The keys of the servers that run the package's own files, and so need it.
    pub servers: Vec<String>,
}

impl Setup {
    /// Its command line, and its details.
    pub fn describe(&self) -> (String, Vec<String>) {
        (self.command.join(" "), vec![format!("lockfile {}", self.file)])
    }
}

/// At most one step, for the `package.json` at the top.
pub fn find(disk: &Disk, tree: &Tree, servers: &[Server], problems: &mut Vec<Problem>) -> Vec<Setup> {
    let servers = servers.iter().filter(|server| runs_own_files(disk, tree, &server.declared));
    let servers: Vec<String> = servers.map(|server| server.origin.key.clone()).collect();
    let Some((file, command)) = LOCKFILES.into_iter().find(|(file, _)| tree.has(file)) else { return Vec::new() };
    if servers.is_empty() || tree.has("node_modules") || !has_dependencies(disk, tree) {
        return Vec::new();
    }
    if command == NPM && names_a_repository(disk, tree, file) {
        problems.push(Problem::warning(file, Fault::whole(messages::git_dependency())));
        return Vec::new();
    }
    vec![Setup { name: "dependencies".into(), file: file.into(), command, servers }]
}

fn has_dependencies(disk: &Disk, tree: &Tree) -> bool {
    let manifest = tree.file(disk, MANIFEST).ok().flatten().and_then(|bytes| json_object(&bytes).ok());
    let names = manifest.as_ref().and_then(|fields| fields.get("dependencies")?.as_object());
    names.is_some_and(|names| !names.is_empty())
}

/// A search of the bytes, because a lockfile can be several megabytes.
fn names_a_repository(disk: &Disk, tree: &Tree, lockfile: &str) -> bool {
    let bytes = tree.follow(disk, lockfile).and_then(|real| disk.read(&tree.path(&real)).ok()).unwrap_or_default();
    [&b"\"git+"[..], b"\"git://", b"\"github:"].iter().any(|scheme| memchr::memmem::find(&bytes, scheme).is_some())
}

fn runs_own_files(disk: &Disk, tree: &Tree, transport: &Transport) -> bool {
    let Transport::Stdio { command, args, cwd, .. } = transport else { return false };
    let folder = cwd.as_deref().unwrap_or(ROOT).replacen(ROOT, ".", 1);
    let is_in_package = |path: &str| tree.resolve(disk, &format!("{folder}/{path}")).is_some();
    command.starts_with("./")
        || args.iter().any(|arg| arg.contains(ROOT) || is_in_package(arg))
        || (SCRIPT_RUNNERS.contains(&command.as_str()) && is_in_package(MANIFEST))
}
