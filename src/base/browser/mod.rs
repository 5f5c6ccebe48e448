//! Finds the user's Chrome, Edge or Chromium, and says how to run it.

pub mod settling;

use serde::Serialize;
use ts_rs::TS;
use url::Url;

use super::env::Place;
use super::fs::{Fs, Kind};

pub const VARIABLES: [&str; 2] = ["DSH_SEXTANT_CHROME", "CHROME_PATH"];

/// An ordinary Chrome's. Sites refuse the one that says `HeadlessChrome`.
pub const USER_AGENT: &str =
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/144.0.0.0 Safari/537.36";

/// How long a page's text may take to settle, from the browser's start.
pub const SETTLE_LIMIT_MS: u64 = 15_000;

const FLAGS: &[&str] = &[
    "--headless=new",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--edge-skip-compat-layer-relaunch",
    // Nothing of the user's is read, and nothing shows or sounds.
    "--use-mock-keychain",
    "--password-store=basic",
    "--disable-extensions",
    "--disable-sync",
    "--mute-audio",
    "--deny-permission-prompts",
    "--block-new-web-contents",
    // Only text is wanted. In a narrow window, many sites leave out their navigation.
    "--blink-settings=imagesEnabled=false",
    "--disable-remote-fonts",
    "--disable-gpu",
    "--window-size=1280,2000",
    // UDP would pass by the page's proxy.
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    // The browser's own services get no proxy, and the shim lets them resolve no host.
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-crash-reporter",
    "--disable-breakpad",
    // These would use the page's connections, or the local network.
    "--disable-client-side-phishing-detection",
    "--disable-domain-reliability",
    "--disable-features=AutofillServerCommunication,OptimizationHints,Translate,PreconnectToSearch,AimEnabled,\
        HttpsUpgrades,MediaRouter,WebRtcHideLocalIpsWithMdns",
];

/// A page may open the user's mail or news program without asking, even from a headless browser. Other schemes ask first.
const PREFERENCES: &str = r#"{"policy":{"url_blocklist":["mailto:*","news:*","snews:*"]}}"#;

#[derive(Clone)]
pub struct Browser {
    pub path: String,
    /// Its sandbox does not start for root.
    as_root: bool,
}

/// A page for the shim to load in the browser. The shim adds a fresh profile and the way out.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageToRender {
    program: String,
    args: Vec<String>,
    /// The text of the profile's `Preferences` file.
    preferences: &'static str,
    pub url: String,
    /// The hosts that the page may reach although they are not public.
    allow_hosts: Vec<String>,
    max_bytes: usize,
    /// After this long, the page is taken as it is.
    #[ts(type = "number")]
    pub limit_ms: u64,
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

    /// `language` is a value of `Accept-Language`.
    pub fn page(&self, url: &Url, language: Option<&str>, allow_hosts: &[String], max_bytes: usize) -> PageToRender {
        let chosen = [
            Some(format!("--user-agent={USER_AGENT}")),
            language.and_then(|list| list.split([',', ';']).next()).map(|first| format!("--accept-lang={first}")),
            self.as_root.then(|| "--no-sandbox".into()),
        ];
        PageToRender {
            program: self.path.clone(),
            args: FLAGS.iter().map(|flag| flag.to_string()).chain(chosen.into_iter().flatten()).collect(),
            preferences: PREFERENCES,
            url: url.to_string(),
            allow_hosts: allow_hosts.into(),
            max_bytes,
            limit_ms: SETTLE_LIMIT_MS,
        }
    }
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
        let url = "https://example.com/".parse().unwrap();
        let page = |as_root| Browser { path: "chrome".into(), as_root }.page(&url, None, &[], 1);
        let unsandboxed = |as_root| page(as_root).args.contains(&"--no-sandbox".into());
        assert!(unsandboxed(true) && !unsandboxed(false));
    }
}
