//! `.mcp.json` and its kin. Each entry is rewritten as the specification would have it, variables aside.

use serde_json::{Value, json};

use super::Layout;
use super::vendor::Reading;
use crate::base::fields::{Fault, Fields};
use crate::base::fs::is_absolute;
use crate::plugins::messages;
use crate::plugins::package::mcp::{self, DATA, OAuth, Origin, ROOT, Transport, after};
use crate::plugins::package::problem::Effect;
use crate::plugins::package::template::{self, Placeholder};

const FIELD: &str = "mcpServers";

pub fn read(reading: &mut Reading) -> Vec<(Origin, Transport)> {
    let mut entries: Vec<(Origin, Value)> = Vec::new();
    let mut keys = std::collections::HashSet::new();
    for (file, mut fields) in files(reading) {
        // The servers may be the whole file.
        let servers = match fields.remove(FIELD).or_else(|| fields.remove("mcp_servers")) {
            Some(Value::Object(servers)) => servers,
            _ => fields,
        };
        for (key, entry) in servers.into_iter().filter(|(key, _)| key != "$schema" && keys.insert(key.clone())) {
            let origin = Origin { file: file.clone(), key, has_variables: true };
            if entry["disabled"] == true || entry["enabled"] == false {
                reading.problems.push(origin.problem(Effect::Skipped, Fault::whole(messages::disabled_by_package())));
                continue;
            }
            if entry["url"] == "" && entry["command"].is_null() {
                let fault = Fault::new("url", messages::placeholder_server());
                reading.problems.push(origin.problem(Effect::Warning, fault));
                continue;
            }
            if !entry["headersHelper"].is_null() {
                let fault = Fault::new("headersHelper", messages::helper_not_run());
                reading.problems.push(origin.problem(Effect::Warning, fault));
            }
            entries.push((origin, standard_entry(reading, &entry)));
        }
    }
    mcp::check_all(entries, &mut reading.problems)
}

/// What the manifest holds or names, then the default file. Only Claude Code reads both.
fn files(reading: &mut Reading) -> Vec<(String, Fields)> {
    let (mut files, mut places) = (Vec::new(), Vec::new());
    let items = reading.items(FIELD);
    for item in &items {
        match item {
            Value::Object(inline) => files.push((reading.file_of(FIELD).into(), inline.clone())),
            path => places.extend(reading.place(FIELD, path)),
        }
    }
    if items.is_empty() || reading.layout == Layout::Claude {
        let defaults = match reading.layout {
            Layout::Cursor => &[mcp::FILE, ".mcp.json"][..],
            _ => &[".mcp.json"],
        };
        let default = defaults.iter().find_map(|file| reading.tree.resolve(reading.disk, file));
        places.extend(default.filter(|default| !places.contains(default)));
    }
    files.extend(reading.json_files(places));
    files
}

fn standard_entry(reading: &Reading, entry: &Value) -> Value {
    let kind = match entry["type"].as_str() {
        _ if !entry.is_object() => return entry.clone(),
        Some("http" | "streamable_http" | "streamableHttp") => "streamable-http",
        Some("local") => "stdio",
        Some(kind) => kind,
        None if entry["url"].is_null() => "stdio",
        None => "streamable-http",
    };
    let mut standard = if kind == "stdio" { process(reading, entry) } else { address(reading, entry) };
    standard.retain(|_, value| !value.is_null());
    standard.insert("type".into(), kind.into());
    standard.into()
}

fn process(reading: &Reading, entry: &Value) -> Fields {
    let [mut command, mut args, mut env, mut cwd] =
        ["command", "args", "env", "cwd"].map(|field| rewrite(reading, &entry[field]));
    if let Some(line) = command.as_str().map(String::from) {
        let words: Vec<&str> = line.split_whitespace().collect();
        // Cursor takes a whole command line.
        if words.len() > 1 && mcp::is_bare(words[0]) && !line.contains(['"', '\'']) {
            let given = args.as_array().cloned().unwrap_or_default();
            (command, args) = (words[0].into(), words[1..].iter().map(|word| json!(word)).chain(given).collect());
        } else if !mcp::is_bare(&line) {
            command = in_package(&line).into();
        }
    }
    // Codex passes on the variables that `env_vars` names, if they are set.
    for item in entry["env_vars"].as_array().into_iter().flatten() {
        if let Some(name) = item.as_str().or(item["name"].as_str()) {
            add(&mut env, name, format!("${{{name}:-}}"));
        }
    }
    if let Some(env) = env.as_object_mut() {
        env.retain(|name, _| !matches!(name.as_str(), "PLUGIN_ROOT" | "PLUGIN_DATA"));
    }
    let is_file = |arg: &str| !arg.starts_with(['/', '$']) && reading.tree.resolve(reading.disk, arg).is_some();
    let names_a_file = args.as_array().into_iter().flatten().filter_map(Value::as_str).any(is_file);
    if let Some(folder) = cwd.as_str() {
        cwd = in_package(folder).into();
    } else if cwd.is_null() && !names_a_file {
        // Such a server expects a folder that it may write in, and writing in the package would end its approval.
        cwd = DATA.into();
    }
    Fields::from_iter(
        [("command", command), ("args", args), ("env", env), ("cwd", cwd)].map(|(name, value)| (name.into(), value)),
    )
}

/// A path in the package, written with `./`. Any other is left as it is.
fn in_package(path: &str) -> String {
    match after(path, ROOT) {
        Some(rest) => format!("./{}", rest.trim_start_matches('/')),
        None if is_absolute(path) || path.starts_with("./") || path.starts_with("${") => path.into(),
        None => format!("./{path}"),
    }
}

fn address(reading: &Reading, entry: &Value) -> Fields {
    let mut headers = rewrite(reading, entry.get("headers").unwrap_or(&entry["http_headers"]));
    for (name, variable) in entry["env_http_headers"].as_object().into_iter().flatten() {
        add(&mut headers, name, format!("${{{}:-}}", variable.as_str().unwrap_or_default()));
    }
    if let Some(variable) = entry["bearer_token_env_var"].as_str() {
        add(&mut headers, "Authorization", format!("Bearer ${{{variable}}}"));
    }
    let oauth = json!(Some(oauth(reading, entry)).filter(|oauth| *oauth != OAuth::default()));
    Fields::from_iter([
        ("url".into(), rewrite(reading, &entry["url"])),
        ("headers".into(), headers),
        ("oauth".into(), oauth),
    ])
}

/// From Claude Code's or Codex's `oauth`, or Cursor's `auth`. Each field is looked for under all their names for it.
fn oauth(reading: &Reading, entry: &Value) -> OAuth {
    let text = |names: &[&str]| {
        let places = [&entry["oauth"], &entry["auth"], entry];
        let value = places.into_iter().find_map(|place| names.iter().find_map(|name| place.get(name)))?;
        match rewrite(reading, value) {
            Value::Array(items) => Some(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")),
            other => other.as_str().map(String::from),
        }
    };
    OAuth {
        client_id: text(&["clientId", "client_id", "CLIENT_ID"]),
        client_secret: text(&["clientSecret", "client_secret", "CLIENT_SECRET"]),
        callback_port: text(&["callbackPort", "callback_port"]).and_then(|port| port.parse().ok()),
        scopes: text(&["scopes"]),
        metadata_url: text(&["authServerMetadataUrl"]),
        resource: text(&["oauth_resource"]),
    }
}

/// A `map` of the wrong type is left for the checks to name.
fn add(map: &mut Value, name: &str, value: String) {
    if (map.is_null() || map.is_object()) && map[name].is_null() {
        map[name] = value.into();
    }
}

/// `value` with numbers and switches as text, and with each vendor's placeholders in one spelling.
fn rewrite(reading: &Reading, value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::String(text) => respell(reading, text).into(),
        Value::Array(items) => items.iter().map(|item| rewrite(reading, item)).collect(),
        Value::Object(map) => map.iter().map(|(name, value)| (name.clone(), rewrite(reading, value))).collect(),
        other => other.to_string().into(),
    }
}

fn respell(reading: &Reading, text: &str) -> String {
    template::expand(text, &mut |Placeholder { name, default }| {
        let bare = ["CLAUDE_", "CODEX_", "CURSOR_"].iter().find_map(|vendor| name.strip_prefix(vendor));
        Some(match bare.unwrap_or(name) {
            "PLUGIN_ROOT" => ROOT.into(),
            "PLUGIN_DATA" => DATA.into(),
            _ => {
                let name = name.trim_start_matches("env:").trim_start_matches("user_config.");
                match default
                    .map(|default| respell(reading, default))
                    .or_else(|| declared_default(&reading.fields, name))
                {
                    Some(default) => format!("${{{name}:-{default}}}"),
                    None => format!("${{{name}}}"),
                }
            }
        })
    })
}

/// From Claude Code's `userConfig` or Cursor's `variables`. One that is declared and not required may stay empty.
fn declared_default(manifest: &Fields, name: &str) -> Option<String> {
    let claude = manifest.get("userConfig").and_then(|config| config.get(name)).map(|it| (it, it["required"] == true));
    let (declared, is_required) = claude.or_else(|| {
        let schema = manifest.get("variables")?;
        Some((
            schema["properties"].get(name)?,
            schema["required"].as_array().is_some_and(|all| all.contains(&name.into())),
        ))
    })?;
    match &declared["default"] {
        Value::Null => (!is_required).then(String::new),
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}
