//! A DSH home on the real disk, driven through the calls that the shims make.
#![allow(dead_code)]

use std::cell::{Cell, RefCell};
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io};

use serde_json::{Value, json};
use sextant::app::App;
use sextant::base::env::Place;
use sextant::base::error::Error;
use sextant::base::fs::{Entry, Fs, FsError, FsResult, Kind, Stat};

pub const PLUGIN_SCHEMA: &str = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";
pub const MCP_SCHEMA: &str = "https://agent-plugins.org/schemas/1.0.0/mcp.schema.json";

static COUNTER: AtomicU64 = AtomicU64::new(1);

fn next() -> u64 {
    COUNTER.fetch_add(1, Ordering::Relaxed)
}

#[derive(Default)]
pub struct RealFs {
    /// Every path that was read or listed.
    pub looked_at: RefCell<Vec<String>>,
    /// One change fails after this many more have been made.
    pub fail_after: Cell<Option<u32>>,
}

fn converted<T>(result: io::Result<T>) -> FsResult<T> {
    result.map_err(|error| {
        let is_missing = matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        FsError { code: if is_missing { "ENOENT" } else { "EIO" }.into(), message: error.to_string() }
    })
}

fn kind_of(kind: fs::FileType) -> Kind {
    let kinds = [(kind.is_file(), Kind::File), (kind.is_dir(), Kind::Dir), (kind.is_symlink(), Kind::Link)];
    kinds.into_iter().find(|(is, _)| *is).map_or(Kind::Other, |(_, kind)| kind)
}

impl RealFs {
    fn change(&self, work: impl FnOnce() -> io::Result<()>) -> FsResult<()> {
        let left = self.fail_after.get();
        self.fail_after.set(left.and_then(|left| left.checked_sub(1)));
        converted(if left == Some(0) { Err(io::Error::other("the disk is full")) } else { work() })
    }
}

impl Fs for RealFs {
    fn read(&self, path: &str) -> FsResult<Vec<u8>> {
        self.looked_at.borrow_mut().push(path.into());
        converted(fs::read(path))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> FsResult<()> {
        self.change(|| {
            fs::create_dir_all(Path::new(path).parent().unwrap())?;
            // Through a new file, so that its stamp differs within one tick of the clock.
            fs::write(format!("{path}.new"), bytes)?;
            fs::rename(format!("{path}.new"), path)
        })
    }

    fn rename(&self, from: &str, to: &str) -> FsResult<()> {
        self.change(|| fs::rename(from, to))
    }

    fn remove(&self, path: &str) -> FsResult<()> {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        Ok(())
    }

    fn stat(&self, path: &str) -> FsResult<Option<Stat>> {
        Ok(fs::metadata(path).ok().map(|meta| Stat {
            kind: kind_of(meta.file_type()),
            size: meta.len(),
            executable: meta.mode() & 0o100 != 0,
            stamp: format!("{}:{}:{}.{}", meta.ino(), meta.len(), meta.ctime(), meta.ctime_nsec()),
        }))
    }

    fn list(&self, path: &str) -> FsResult<Vec<Entry>> {
        self.looked_at.borrow_mut().push(path.into());
        let entry = |entry: fs::DirEntry| Entry {
            name: entry.file_name().into_string().unwrap(),
            kind: kind_of(entry.file_type().unwrap()),
        };
        Ok(converted(fs::read_dir(path))?.flatten().map(entry).collect())
    }

    fn make_dir(&self, path: &str) -> FsResult<()> {
        self.change(|| fs::create_dir_all(path))
    }

    fn copy(&self, from: &str, to: &str) -> FsResult<()> {
        self.change(|| fs::copy(from, to).map(drop))
    }

    fn link(&self, target: &str, path: &str) -> FsResult<()> {
        self.change(|| symlink(target, path))
    }

    fn read_link(&self, path: &str) -> FsResult<String> {
        Ok(converted(fs::read_link(path))?.display().to_string())
    }

    fn real_path(&self, path: &str) -> FsResult<String> {
        Ok(converted(fs::canonicalize(path))?.display().to_string())
    }

    fn lock(&self, _: &str) -> FsResult<()> {
        Ok(())
    }

    fn unlock(&self, _: &str) {}
}

/// Paths are relative to the home, whose store is `agent-plugins`.
pub struct Home {
    pub path: String,
    pub fs: Rc<RealFs>,
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

impl Home {
    pub fn new() -> Self {
        let temp = fs::canonicalize(std::env::temp_dir()).unwrap();
        let path = format!("{}/sextant-test-{}-{}", temp.display(), std::process::id(), next());
        fs::create_dir(&path).unwrap();
        Self { path, fs: Rc::default() }
    }

    pub fn at(&self, path: &str) -> String {
        format!("{}/{path}", self.path)
    }

    pub fn write(&self, path: &str, text: impl ToString) {
        self.fs.write(&self.at(path), text.to_string().as_bytes()).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.at(path)).unwrap_or_default()
    }

    pub fn link(&self, target: &str, path: &str) {
        self.fs.remove(&self.at(path)).unwrap();
        fs::create_dir_all(Path::new(&self.at(path)).parent().unwrap()).unwrap();
        symlink(self.at(target), self.at(path)).unwrap();
    }

    /// Writes a package that is named after its folder.
    pub fn package(&self, folder: &str, skills: &[&str], servers: Value) {
        let name = folder.rsplit('/').next().unwrap();
        self.write(&format!("{folder}/plugin.json"), json!({ "$schema": PLUGIN_SCHEMA, "name": name }));
        self.write(&format!("{folder}/mcp.json"), json!({ "$schema": MCP_SCHEMA, "mcpServers": servers }));
        for skill in skills {
            let text = format!("---\nname: {skill}\ndescription: Of {folder}\n---\nSteps.\n");
            self.write(&format!("{folder}/skills/{skill}/SKILL.md"), text);
        }
    }

    /// A new process, started in `project`, whose row has `plugins` as that part of its config.
    pub fn process(&self, plugins: Value) -> Process {
        let place = Place {
            dsh_home: self.path.clone(),
            user_home: self.path.clone(),
            cwd: self.at("project"),
            platform: "linux".into(),
            row_config: json!({ "plugins": plugins }),
            ..Place::default()
        };
        Process(App::new(self.fs.clone(), place))
    }

    pub fn cli(&self) -> Process {
        self.process(Value::Null)
    }
}

pub struct Process(pub App);

impl Process {
    pub fn attempt(&mut self, name: &str, input: Value) -> Result<Value, Error> {
        self.0.env.set_time(next());
        self.0.call(&format!("plugins.{name}"), input)
    }

    pub fn call(&mut self, name: &str, input: Value) -> Value {
        self.attempt(name, input).unwrap()
    }

    pub fn packages(&mut self) -> Value {
        self.call("list", Value::Null)["packages"].take()
    }

    pub fn approve_all(&mut self) {
        let packages = self.packages();
        let seen =
            packages.as_array().unwrap().iter().map(|view| json!({ "package": view["id"], "stamp": view["stamp"] }));
        self.call("approve", seen.collect());
    }

    /// The configs that a host of `profile` would mount as children.
    pub fn children(&mut self, profile: &str) -> Value {
        self.call("plan", json!({ "profile": profile, "changed": [] }))["servers"].take()
    }

    pub fn install(&mut self, source: &str) -> Result<Value, Error> {
        let done = (|| {
            self.attempt("begin", json!({ "nonce": next().to_string(), "source": source }))?;
            self.attempt("stage", Value::Null)?;
            self.attempt("commit", Value::Null)
        })();
        self.attempt("finish", Value::Null).and(done)
    }
}

pub fn node() -> Value {
    json!({ "type": "stdio", "command": "node" })
}

/// One field of each item of a list, or the keys of an object.
pub fn each(value: &Value, field: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.keys().cloned().collect(),
        list => list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or_default().into()).collect(),
    }
}
