//! The user's own secrets: what DSH's store of keys, the environment and DSH's `.env` files hold.

use serde_json::Value;

use super::words::{is_location, is_made_up, is_plain_word, names_a_secret, names_a_setting};
use super::{Purpose, forms};
use crate::base::env::Env;
use crate::base::yaml;

pub fn values(Env { place, fs, .. }: &Env) -> Vec<String> {
    let read = |folder: &str, name: &str| {
        let bytes = fs.read(&format!("{folder}/{name}")).unwrap_or_default();
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    };
    let files = [&place.cwd, &place.dsh_home].map(|folder| read(folder, ".env"));
    let inherited = place.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let variables = inherited.chain(files.iter().flat_map(|file| assignments(file, '=')));
    let mut values: Vec<String> = variables.filter_map(in_variable).map(Into::into).collect();

    let store = read(&place.dsh_home, ".credentials.yaml");
    match yaml::parse(&store) {
        Ok(store) => {
            // DSH 0.1 has a flat mapping where 0.2 has `refs`.
            let keys = store.get("refs").unwrap_or(&store).as_object().into_iter().flatten();
            let keys = keys.filter_map(|(name, value)| Some((name.as_str(), value.as_str()?)));
            values.extend(keys.filter_map(in_store).map(Into::into));
            in_record("", &store["records"], &mut values);
        }
        // A running DSH goes on using the keys of a file that was damaged since.
        Err(_) => values.extend(assignments(&store, ':').filter_map(in_store).map(Into::into)),
    }
    values
}

fn assignments(text: &str, sign: char) -> impl Iterator<Item = (&str, &str)> {
    let pairs = text.lines().filter_map(move |line| line.split_once(sign));
    pairs.map(|(name, value)| (name.trim(), value.split(" #").next().unwrap_or(value).trim().trim_matches(['"', '\''])))
}

fn in_variable<'a>((name, value): (&str, &'a str)) -> Option<&'a str> {
    let is_secret = names_a_secret(name) && name != "PWD" && !is_location(value);
    if is_secret { Some(value) } else { password_in_address(value) }.filter(|secret| !is_plain_word(secret))
}

/// The store also holds settings that go with a key, such as `AWS_REGION`.
fn in_store<'a>((name, value): (&str, &'a str)) -> Option<&'a str> {
    // The name of a package's key ends in a hash.
    let is_hash = |end: &str| end.len() >= 16 && end.bytes().all(|byte| byte.is_ascii_hexdigit());
    let name = name.rsplit_once('_').filter(|(_, end)| is_hash(end)).map_or(name, |(start, _)| start);
    if names_a_setting(name) && !is_made_up(value) { password_in_address(value) } else { Some(value) }
}

/// A record, such as a sign-in's, has tokens beside an account's name and a service's address.
fn in_record(name: &str, value: &Value, values: &mut Vec<String>) {
    match value {
        Value::String(text) if names_a_secret(name) || is_made_up(text) => values.push(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| in_record(name, item, values)),
        Value::Object(fields) => fields.iter().for_each(|(name, field)| in_record(name, field, values)),
        _ => {}
    }
}

fn password_in_address(value: &str) -> Option<&str> {
    forms::login(value, Purpose::Log).filter(|_| value.contains("://")).map(|range| &value[range])
}

/// A value, and whatever within it is a secret by itself.
pub fn parts(value: &str) -> Vec<String> {
    let value = value.trim();
    // A form's encoding writes a space as `+`.
    let mut parts = vec![value.to_string(), value.replace(' ', "+")];
    if let Ok(record @ Value::Object(_)) = serde_json::from_str(value) {
        in_record("", &record, &mut parts);
        return parts;
    }
    let password = match value.split_once(':') {
        Some((_, rest)) if rest.starts_with("//") => password_in_address(value),
        login => login.map(|(_, password)| password),
    };
    let listed = value.split([',', '，']).map(str::trim).filter(|key| !is_plain_word(key));
    let after_scheme = value.split_once(' ').map(|(_, token)| token.trim());
    parts.extend(listed.chain(password).chain(after_scheme).map(Into::into));
    parts
}
