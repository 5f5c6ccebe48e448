//! The values that a package's text and processes get. No key is among them.

use super::Session;
use super::placeholders::Variables;
use crate::plugins::package::layout::Layout;
use crate::plugins::package::template;
use crate::plugins::store::Store;
use crate::plugins::store::listed::Listed;

const OPTION: &str = "user_config.";
/// A variable with one of these in its name is not inherited. DSH keeps the first four from its own shell too.
const SECRET_WORDS: [&str; 6] = ["KEY", "PASSWORD", "SECRET", "TOKEN", "CREDENTIAL", "PASSPHRASE"];
/// Ours, DSH's, and those by which a hook tells which agent runs it.
const HOST_PREFIXES: [&str; 6] = ["SEXTANT_", "DSH_", "CLAUDE_PLUGIN_", "CLAUDE_ENV_", "CURSOR_PLUGIN_", "COPILOT_CLI"];

/// What `${NAME}` stands for. Paths have forward slashes on Windows too: Bash needs them, and all else takes them.
pub fn variables(store: &Store, listed: &Listed, session: &Session) -> Variables {
    let project = store.disk().tidy(&session.project);
    let (root, data) = (listed.root(), listed.data.as_str());
    let mut known = vec![
        ("CLAUDE_PLUGIN_ROOT", root),
        ("CLAUDE_PLUGIN_DATA", data),
        ("CLAUDE_PROJECT_DIR", &project),
        ("CLAUDE_SESSION_ID", &session.id),
    ];
    if matches!(listed.package.layout, Layout::Codex | Layout::Copilot) {
        known.extend([("PLUGIN_ROOT", root), ("PLUGIN_DATA", data)]);
    }
    let known =
        known.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.into(), value.into()));
    let options = store.user_config(listed).into_iter().filter(|(_, option)| !option.sensitive);
    let optional = listed.package.options.iter().filter(|option| !option.required && !option.sensitive);
    let options =
        optional.map(|option| (option.name.clone(), String::new())).chain(options.map(|(name, it)| (name, it.value)));
    known.chain(options.map(|(name, value)| (format!("{OPTION}{name}"), value))).collect()
}

/// The first option that `text` names and `variables` lacks.
pub fn missing_option(text: &str, variables: &Variables) -> Option<String> {
    let mut missing = None;
    template::expand(text, &mut |placeholder| {
        let option = placeholder.name.strip_prefix(OPTION).filter(|_| !variables.contains_key(placeholder.name));
        missing = missing.take().or(option.map(String::from));
        None
    });
    missing
}

/// `variables` as a process finds them in its environment.
pub fn exported(variables: &Variables, session: &Session) -> Variables {
    let name = |name: &String| match name.strip_prefix(OPTION) {
        Some(option) => format!("CLAUDE_PLUGIN_OPTION_{}", option.replace(['-', '.'], "_").to_uppercase()),
        None => name.clone(),
    };
    // Python would otherwise write its cache into the package, and so end the package's approval.
    let more = [("CLAUDE_CODE_SESSION_ID", session.id.as_str()), ("PYTHONDONTWRITEBYTECODE", "1")];
    let more = more.map(|(name, value)| (name.to_string(), value.to_string()));
    variables.iter().map(|(known, value)| (name(known), value.clone())).chain(more).collect()
}

/// What a hook inherits of DSH's own environment.
pub fn inherited(store: &Store) -> Variables {
    let is_kept = |name: &str| {
        let name = name.to_ascii_uppercase();
        !SECRET_WORDS.iter().any(|word| name.contains(word))
            && !HOST_PREFIXES.iter().any(|start| name.starts_with(start))
    };
    let kept = store.env.place.env.iter().filter(|(name, _)| is_kept(name));
    kept.map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// Where SessionStart hooks write `export` lines for the session's later commands.
pub fn exports_file(store: &Store, session: &Session) -> String {
    format!("{}/environment.sh", store.disk().tidy(&session.scratch))
}

pub fn has_exports(store: &Store, session: &Session) -> bool {
    store.disk().stat(&exports_file(store, session)).is_ok_and(|stat| stat.is_some_and(|stat| stat.size > 0))
}
