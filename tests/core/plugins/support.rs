//! A DSH home on the real disk.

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
    /// As for an account that may make no link.
    pub refuses_links: Cell<bool>,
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
            name: entry.file_name().to_string_lossy().into(),
            kind: entry.file_name().to_str().map_or(Kind::Unnamed, |_| kind_of(entry.file_type().unwrap())),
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
        if self.refuses_links.get() {
            return Err(FsError { code: "EPERM".into(), message: "not permitted".into() });
        }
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

    /// What `folder` would load, then each problem as `effect file field`.
    pub fn outcome(&self, folder: &str) -> String {
        let result = self.cli().call("validate", self.at(folder).into());
        let loaded = [&result["skills"], &result["servers"]].into_iter().flat_map(|names| names.as_array().unwrap());
        let problems = result["problems"].as_array().unwrap().iter().map(|problem| {
            assert_ne!(problem["message"]["en"], problem["message"]["zh"]);
            let parts = ["effect", "file", "field"].into_iter().filter_map(|part| problem[part].as_str());
            format!("; {}", parts.collect::<Vec<_>>().join(" "))
        });
        loaded.map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(" ") + &problems.collect::<String>()
    }

    /// A new process, started in `project`, whose row has `plugins` as that part of its config.
    pub fn process(&self, plugins: Value) -> Process {
        let place = Place {
            dsh_home: self.path.clone(),
            user_home: self.path.clone(),
            cwd: self.at("project"),
            platform: "linux".into(),
            env: [("FROM_SHELL".into(), "of-the-shell".into())].into(),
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

    /// The text that the model gets for a skill, in a session of its own.
    pub fn skill_text(&mut self, name: &str) -> String {
        let session = json!({ "id": "s", "project": "/", "cwd": "/", "scratch": "/", "skillsUsed": [] });
        self.call("skillBody", json!({ "name": name, "session": session }))["content"].as_str().unwrap().into()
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

    /// Takes an install to where it needs the user, or the network.
    pub fn begin(&mut self, request: Value) -> Result<Value, Error> {
        let step = self.attempt("begin", json!([next().to_string(), request]))?;
        self.copy_from(step)
    }

    /// Tells how a `fetch` step went, and goes on as [`Self::begin`] does.
    pub fn report(&mut self, report: Value) -> Result<Value, Error> {
        let step = self.attempt("advance", report)?;
        self.copy_from(step)
    }

    pub fn copy_from(&mut self, mut step: Value) -> Result<Value, Error> {
        while step["step"] == "copy" {
            step = self.attempt("advance", Value::Null)?;
        }
        Ok(step)
    }

    /// Says yes to whatever is asked. The result is the preview, with `kept` and `staleKeys` if it was committed.
    pub fn install_by(&mut self, request: Value) -> Result<Value, Error> {
        let done = self.begin(request).and_then(|mut step| {
            let mut preview = step["preview"].take();
            if preview["upToDate"] == false {
                let mut moved = self.attempt("commit", preview["package"]["stamp"].clone())?;
                (preview["kept"], preview["staleKeys"]) = (moved["kept"].take(), self.drop_keys());
            }
            Ok(preview)
        });
        self.call("cancel", Value::Null);
        for staging in self.attempt("leftovers", Value::Null)?.as_array().unwrap() {
            self.0.env.fs.remove(staging.as_str().unwrap())?;
        }
        done
    }

    pub fn install(&mut self, source: &str) -> Result<Value, Error> {
        self.install_by(json!({ "source": source }))
    }

    pub fn uninstall(&mut self, request: Value) -> Result<Value, Error> {
        let mut moved = self.attempt("uninstall", json!([next().to_string(), request]))?;
        moved["staleKeys"] = self.drop_keys();
        Ok(moved)
    }

    /// The names that the shim would delete from the credential store.
    pub fn drop_keys(&mut self) -> Value {
        let names = self.call("staleKeys", json!([]));
        self.call("keysDropped", names.clone());
        names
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
