//! Finds the user's Chrome, Edge or Chromium, and says how to run it.

use serde::Serialize;
use ts_rs::TS;

use super::engines::USER_AGENT;
use crate::base::env::Place;
use crate::base::fs::{Fs, Kind};
use crate::base::request::Request;

pub const VARIABLES: [&str; 2] = ["DSH_SEXTANT_CHROME", "CHROME_PATH"];

#[derive(Clone)]
pub struct Browser {
    pub path: String,
    /// Its sandbox does not start for root.
    as_root: bool,
}

/// A request that the browser makes, and whose page it prints. The shim adds a fresh `--user-data-dir` and the proxy.
#[derive(Serialize, TS)]
pub struct Render {
    pub id: u32,
    program: String,
    args: Vec<String>,
    pub url: String,
}

fn candidates(place: &Place) -> Vec<String> {
    if let Some(path) = VARIABLES.iter().find_map(|name| place.var(name)) {
        // Windows users copy paths with their quotes.
        return vec![path.trim_matches('"').into()];
    }
    let apps = format!("{}/Applications", place.user_home);
    let (folders, programs): (Vec<&str>, &[&str]) = match place.platform.as_str() {
        "win32" => (
            ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].iter().filter_map(|name| place.var(name)).collect(),
            &[
                "Google/Chrome/Application/chrome.exe",
                "Microsoft/Edge/Application/msedge.exe",
                "Chromium/Application/chrome.exe",
            ],
        ),
        "darwin" => (
            vec!["/Applications", &apps],
            &[
                "Google Chrome.app/Contents/MacOS/Google Chrome",
                "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
                "Chromium.app/Contents/MacOS/Chromium",
            ],
        ),
        // A relative entry in PATH would run whatever the current project holds.
        _ => (
            place
                .var("PATH")
                .unwrap_or_default()
                .split(':')
                .chain(["/usr/bin"])
                .filter(|dir| dir.starts_with('/'))
                .collect(),
            &[
                "google-chrome",
                "google-chrome-stable",
                "microsoft-edge",
                "microsoft-edge-stable",
                "chromium",
                "chromium-browser",
            ],
        ),
    };
    programs.iter().flat_map(|program| folders.iter().map(move |folder| format!("{folder}/{program}"))).collect()
}

impl Browser {
    /// Looks only at the file system; no browser is started.
    pub fn find(place: &Place, fs: &dyn Fs) -> Option<Self> {
        let is_file = |path: &String| fs.stat(path).is_ok_and(|stat| stat.is_some_and(|stat| stat.kind == Kind::File));
        candidates(place).into_iter().find(is_file).map(|path| Self { path, as_root: place.root })
    }

    pub fn render(&self, id: u32, request: &Request, timeout_ms: u64) -> Render {
        let args = arguments(request, timeout_ms, self.as_root);
        Render { id, program: self.path.clone(), args, url: request.url.to_string() }
    }
}

fn arguments(request: &Request, timeout_ms: u64, root: bool) -> Vec<String> {
    let flags = "headless=new dump-dom no-first-run no-default-browser-check mute-audio use-mock-keychain \
        password-store=basic blink-settings=imagesEnabled=false disable-gpu disable-extensions disable-sync disable-quic \
        disable-background-networking disable-component-update disable-crash-reporter disable-breakpad \
        edge-skip-compat-layer-relaunch";
    let language = request
        .headers
        .iter()
        .find(|(name, _)| *name == "accept-language")
        .and_then(|(_, list)| list.split(',').next());
    let chosen = [
        Some(format!("user-agent={USER_AGENT}")),
        language.map(|language| format!("accept-lang={language}")),
        // Prints what has loaded by then, before we would give up on it.
        Some(format!("timeout={}", timeout_ms * 2 / 3)),
        root.then(|| "no-sandbox".into()),
    ];
    let flags = flags.split(' ').map(String::from).chain(chosen.into_iter().flatten());
    flags.map(|flag| format!("--{flag}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::fs::MemoryFs;

    fn found(platform: &str, env: &[(&str, &str)], installed: &str) -> Option<String> {
        let env = env.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        let place = Place { platform: platform.into(), user_home: "/Users/li".into(), env, ..Place::default() };
        let fs = MemoryFs::default();
        fs.write(installed, b"").unwrap();
        Browser::find(&place, &fs).map(|browser| browser.path)
    }

    #[test]
    fn finds_a_browser_on_each_system() {
        let edge = r"C:\Program Files (x86)/Microsoft/Edge/Application/msedge.exe";
        assert_eq!(found("win32", &[("PROGRAMFILES(X86)", r"C:\Program Files (x86)")], edge).as_deref(), Some(edge));
        let chrome = "/Users/li/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
        assert_eq!(found("darwin", &[], chrome).as_deref(), Some(chrome));
        assert_eq!(
            found("linux", &[("PATH", "/snap/bin")], "/snap/bin/chromium").as_deref(),
            Some("/snap/bin/chromium")
        );
        assert_eq!(found("linux", &[("PATH", "bin")], "bin/chromium"), None);
    }

    #[test]
    fn a_path_that_is_set_is_the_only_one_tried() {
        let env = [("DSH_SEXTANT_CHROME", "/gone"), ("CHROME_PATH", "/usr/bin/chromium")];
        assert_eq!(found("linux", &env, "/usr/bin/chromium"), None);
    }

    #[test]
    fn keeps_the_sandbox_except_as_root() {
        let request = Request { url: "https://example.com/?q=--x".parse().unwrap(), headers: Vec::new(), body: None };
        let unsandboxed = |root| arguments(&request, 9000, root).contains(&"--no-sandbox".into());
        assert!(unsandboxed(true) && !unsandboxed(false));
    }
}
