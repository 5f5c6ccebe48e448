//! Keeps the servers as rows in the managed patch.
//!
//! Profiles and the CLI can have different row configs, yet must agree on the section. So each reads all the
//! configs from the patch files, picks the same one to lead, and writes what that one asks for.

use std::rc::Rc;

use serde_json::{Map, Value, json};

use super::servers::{InUse, in_use};
use super::{State, setup, sign_in};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::patch::{self, ROW_PREFIX};
use crate::base::yaml;
use crate::plugins::messages;
use crate::plugins::store::Store;
use crate::plugins::store::ledger::Ledger;
use crate::plugins::store::listed::Listed;
use crate::plugins::store::settings::{HOME, PluginSettings};

const MCP_CLIENT: &str = "@deepseek-ai/dsh-mcp-client";
/// Ends the id and the name of the row that holds the servers of DSH's own manager.
const MCP_MANAGER: &str = "mcp-manager";
const PATCH_FILE: &str = "cordis.patch.yml";

pub struct PatchFile {
    pub path: String,
    /// `None` when it is missing.
    pub bytes: Result<Option<Vec<u8>>>,
    /// Its entries, as far as they can be read.
    entries: Value,
}

/// What it takes to bring the patch files in line.
#[derive(Default)]
pub struct Plan {
    /// The file that is to hold the section.
    pub target: Option<String>,
    /// The names of the servers in it.
    pub servers: Vec<String>,
    /// New contents, in the order of writing.
    pub edits: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<Message>,
    unseen_rows: Map<String, Value>,
    /// The ledger already says all this.
    is_recorded: bool,
}

/// Writes whatever is out of date. After a failure no file is half-changed, and none has a second section.
pub fn sync(store: &mut Store, state: &State) -> Result<Plan> {
    // Without the lock first: usually there is nothing to do, and otherwise this does the slow reading.
    let first = plan(store, state)?;
    if first.target.is_none() && first.edits.is_empty() && first.is_recorded {
        return Ok(first);
    }
    store.exclusively(|store| {
        let plan = plan(store, state)?;
        let (added, cleared): (Vec<_>, Vec<_>) =
            plan.edits.iter().partition(|(path, _)| plan.target.as_ref() == Some(path));
        cleared.into_iter().try_for_each(|(path, bytes)| store.env.fs.write(path, bytes))?;
        if !plan.is_recorded {
            store.edit_ledger(&mut |ledger| {
                (ledger.patch, ledger.unseen_rows) = (plan.target.clone(), plan.unseen_rows.clone())
            })?;
        }
        added.into_iter().try_for_each(|(path, bytes)| store.env.fs.write(path, bytes))?;
        Ok(plan)
    })
}

/// Changes no patch file, but makes the folders that the rows' servers need.
pub fn plan(store: &mut Store, state: &State) -> Result<Plan> {
    store.settings.usable()?;
    let ledger = store.ledger()?;
    let mut files = known_files(store, &ledger);
    let mut plan = Plan::default();
    let leader = leader(store, state, &ledger, &files, &mut plan.unseen_rows);
    plan.target = leader.as_ref().and_then(|settings| store.patch_of(settings));
    plan.is_recorded = plan.target == ledger.patch && plan.unseen_rows == ledger.unseen_rows;
    if let Some(target) = &plan.target {
        add_file(store, &mut files, target);
    }
    let own = store.patch_of(&store.settings.get());
    if let Some((own, target)) = own.zip(plan.target.as_ref()).filter(|(own, target)| own != *target) {
        plan.warnings.push(messages::patch_not_used(own, target));
    }
    for file in &files {
        let bytes = file.bytes.as_ref().map(|bytes| bytes.as_deref().unwrap_or_default());
        let rows = match &leader {
            Some(settings) if plan.target.as_ref() == Some(&file.path) => {
                rows(store, settings, bytes.map_err(Error::clone)?, &files, &mut plan)?
            }
            _ if bytes.is_ok_and(patch::mentions_us) => Vec::new(),
            _ => continue,
        };
        let bytes = bytes.map_err(Error::clone)?;
        let edited = patch::with_rows(bytes, &rows);
        let edited =
            edited.map_err(|why| Error::new(409, "BROKEN_PATCH", messages::patch_not_changed(&file.path, why)))?;
        if edited != bytes {
            plan.edits.push((file.path.clone(), edited));
        }
    }
    Ok(plan)
}

/// The home's patch first, then each profile's, then any other that may hold our section.
pub fn known_files(store: &Store, ledger: &Ledger) -> Vec<PatchFile> {
    let profiles = format!("{}/profiles", store.env.place.dsh_home);
    let names = store.disk().names_in(&profiles);
    let paths = [format!("{HOME}/{PATCH_FILE}")].into_iter();
    let paths = paths.chain(names.iter().map(|name| format!("{profiles}/{name}/{PATCH_FILE}")));
    let mut files = Vec::new();
    for path in paths.chain(ledger.patch.clone()).chain(store.patch_of(&store.settings.get())) {
        add_file(store, &mut files, &store.locate(&path));
    }
    files
}

fn add_file(store: &Store, files: &mut Vec<PatchFile>, path: &str) {
    if files.iter().any(|file| file.path == path) {
        return;
    }
    let bytes = match store.env.fs.read(path) {
        Err(error) if error.is_missing() => Ok(None),
        read => read.map(Some).map_err(|why| Error::storage(messages::unreadable(path, Error::from(why)))),
    };
    let text = String::from_utf8_lossy(bytes.as_ref().ok().and_then(Option::as_deref).unwrap_or_default());
    files.push(PatchFile { path: path.into(), entries: yaml::parse(&text).unwrap_or_default(), bytes });
}

/// The settings that decide the section: the first that name the home's patch, or else the first that name any.
fn leader(
    store: &Store,
    state: &State,
    ledger: &Ledger,
    files: &[PatchFile],
    unseen: &mut Map<String, Value>,
) -> Option<Rc<PluginSettings>> {
    let config_in = |file: &PatchFile| Some(patch::our_config(&file.entries)?["plugins"].clone());
    // The home's patch comes last in DSH, and replaces the whole config.
    let seen: Vec<Value> = match files.first().and_then(config_in) {
        Some(config) => vec![config],
        None => files.iter().filter_map(config_in).collect(),
    };
    let own = store.settings.row();
    *unseen = ledger.unseen_rows.clone();
    if let Some(profile) = state.profile.clone() {
        if !own.is_null() && !seen.contains(&own) && store.settings.get().patch().is_some() {
            unseen.insert(profile, own);
        } else {
            unseen.shift_remove(&profile);
        }
    }
    let configs = unseen.values().chain(&seen).filter(|config| !config.is_null());
    let candidates = configs.map(|config| store.settings.under_row(config)).chain([store.settings.get()]);
    candidates
        .filter(|settings| settings.patch().is_some())
        .min_by_key(|settings| store.patch_of(settings).as_ref() != files.first().map(|file| &file.path))
}

/// The servers that the user has in rows of their own, and in DSH's manager.
fn their_servers(files: &[PatchFile]) -> Vec<&str> {
    let mut names = Vec::new();
    for row in files.iter().flat_map(|file| patch::rows(&file.entries)) {
        let text = |field| row[field].as_str().unwrap_or_default();
        if [text("id"), text("name")].iter().any(|text| text.ends_with(MCP_MANAGER)) {
            names.extend(row["config"]["servers"].as_object().into_iter().flatten().map(|(name, _)| name.as_str()));
        } else if !text("id").starts_with(ROW_PREFIX) {
            names.extend(row["config"]["serverName"].as_str());
        }
    }
    names
}

/// Whether DSH's own client can run a server from a row. It has no `sse` and no sign-in, keys must not be written down,
/// and an install step must come first.
fn can_be_row(used: &InUse) -> bool {
    let InUse { listed, server, .. } = used;
    server.suits_dsh_client()
        && !listed.takes_keys(server)
        && !sign_in::is_noted(used)
        && setup::step_of(used).is_none()
}

/// A row for each server in use that can be one, but those of projects, which are no business of other profiles.
fn rows(
    store: &mut Store,
    settings: &PluginSettings,
    file: &[u8],
    files: &[PatchFile],
    plan: &mut Plan,
) -> Result<Vec<Value>> {
    if !(settings.enabled && settings.mcp_enabled) {
        return Ok(Vec::new());
    }
    let written = patch::read(file).unwrap_or_default().ours;
    // A second row with one server name would stop DSH from booting.
    let taken = their_servers(files);

    let mut stores = store.stores(settings);
    stores.retain(|place| !place.is_project);
    let has_new_row = |store: &Store, listed: &Listed| {
        let servers = in_use(std::slice::from_ref(listed)).into_iter().filter(can_be_row);
        let mut configs = servers.filter_map(|used| store.config(listed, used.server).ok());
        configs.any(|config| written.iter().all(|row| row["config"] != config))
    };
    let packages = store.survey_to_start(&stores, &has_new_row)?;
    let mut rows = Vec::new();
    for InUse { listed, server, .. } in in_use(&packages).into_iter().filter(can_be_row) {
        let name = &server.name;
        let config = match taken.contains(&name.as_str()) {
            true => Err(messages::name_taken()),
            false => {
                store.prepare(listed, server).map_err(|why| why.message).and_then(|()| store.config(listed, server))
            }
        };
        match config {
            Ok(config) => {
                plan.servers.push(name.into());
                rows.push(json!({ "id": format!("{ROW_PREFIX}{name}"), "name": MCP_CLIENT, "config": config }));
            }
            Err(why) => plan.warnings.push(messages::no_row(name, why)),
        }
    }
    Ok(rows)
}

impl Store {
    pub(in crate::plugins) fn patch_of(&self, settings: &PluginSettings) -> Option<String> {
        Some(self.locate(settings.patch()?))
    }
}
