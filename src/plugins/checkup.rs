//! `doctor`'s checks: the ledger against the stores, the servers, every patch file, and the ledger against our section.

use super::messages;
use super::package::problem::Effect;
use super::runtime::health;
use super::runtime::managed::{self, PatchFile};
use super::runtime::{State, session};
use super::store::Store;
use super::store::install::{Installer, STAGING};
use super::store::view::{self, PackageState, PackageView};
use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::message::Message;
use crate::base::patch;

const AREA: &str = "plugins";

pub fn findings(store: &mut Store, servers: &State, installer: &Installer, fix: bool) -> Vec<Finding> {
    let mut found = Vec::new();
    let checked = [
        check_ledger(store, installer, fix, &mut found),
        check_packages(store, servers, &mut found),
        session::findings(store).map(|findings| found.extend(findings)),
        check_patches(store, servers, fix, &mut found),
    ];
    for why in checked.into_iter().filter_map(Result::err) {
        let finding = Finding::error(AREA, why.message, messages::fix_and_rerun());
        found.extend(Some(finding).filter(|finding| !found.contains(finding)));
    }
    found
}

/// For `count` keys that no package has. Only the shim can reach the credential store, so it is the one to delete them.
pub fn stale_keys(count: usize, are_deleted: bool) -> Result<Vec<Finding>> {
    (count > 0).then(|| mend(are_deleted, messages::keys_left(count), &mut || Ok(()))).into_iter().collect()
}

/// Reports something of ours that is wrong, or mends it and reports that.
fn mend(fix: bool, what: Message, work: &mut dyn FnMut() -> Result<()>) -> Result<Finding> {
    if fix {
        work().map(|()| Finding::ok(AREA, messages::mended(what)))
    } else {
        Ok(Finding::warning(AREA, what, messages::run_fix()))
    }
}

fn check_ledger(store: &mut Store, installer: &Installer, fix: bool, found: &mut Vec<Finding>) -> Result<()> {
    let disk = store.disk();
    found.extend(store.ledger_damage()?.map(|why| Finding::error(AREA, why, messages::fix_ledger())));
    for id in store.ledger()?.packages.into_keys() {
        let folder = store.folder_of(&id);
        if disk.kind(&folder).is_none() {
            let mut forget = || {
                store.edit_ledger(&mut |ledger| {
                    ledger.packages.retain(|other, _| *other != id || disk.kind(&folder).is_some())
                })
            };
            found.push(mend(fix, messages::folder_gone(&folder), &mut forget)?);
        }
    }
    for folder in store.stores(&store.settings.get()) {
        for name in disk.names_in(&folder.path).iter().filter(|name| name.starts_with(STAGING)) {
            let path = format!("{}/{name}", folder.path);
            if installer.is_using(&path) {
                continue;
            }
            // Moved under the lock first, so that an install that is still running fails whole.
            let mut remove = || {
                store.exclusively(|_| Ok(disk.rename(&path, &format!("{path}-old"))?))?;
                Ok(disk.remove(&format!("{path}-old"))?)
            };
            found.push(mend(fix, messages::install_left(&path), &mut remove)?);
        }
    }
    Ok(())
}

fn check_packages(store: &mut Store, servers: &State, found: &mut Vec<Finding>) -> Result<()> {
    let unreadable = store.store_problems(&store.settings.get()).into_iter();
    found.extend(unreadable.map(|why| Finding::warning(AREA, why, messages::fix_store())));
    let packages = store.packages_afresh()?;
    let views = view::all(store, &packages);
    let approved = views.iter().filter(|view| view.state == PackageState::Approved).count();
    found.push(Finding::ok(AREA, messages::package_count(views.len(), approved)));
    for PackageView { name, state, changed, unreviewed, problems, notes, .. } in views {
        if unreviewed {
            found.push(Finding::warning(AREA, messages::has_unreviewed(&name), messages::fix_approve(&name)));
        }
        found.extend(
            notes.iter().map(|note| Finding::warning(AREA, messages::about(&name, note), messages::see_list())),
        );
        if state == PackageState::Waiting {
            let why = if changed { messages::has_changed(&name) } else { messages::is_waiting(&name) };
            found.push(Finding::warning(AREA, why, messages::fix_approve(&name)));
        }
        let mut losses = problems.iter().filter(|problem| problem.effect != Effect::Warning);
        if let Some(first) = losses.next().map(|problem| messages::about(&name, problem.line())) {
            let message = match losses.count() {
                0 => first,
                more => messages::and_more(first, more),
            };
            found.push(Finding::warning(AREA, message, messages::see_list()));
        }
    }
    found.extend(health::findings(store, servers, &packages));
    Ok(())
}

fn check_patches(store: &mut Store, servers: &State, fix: bool, found: &mut Vec<Finding>) -> Result<()> {
    let ledger = store.ledger()?;
    let mut all_valid = true;
    for PatchFile { path, bytes, .. } in managed::known_files(store, &ledger) {
        let Some(bytes) = bytes? else { continue };
        let Err(why) = patch::read(&bytes) else { continue };
        let what = messages::bad_patch(&path, why);
        match patch::without_ours(&bytes).ok().filter(|_| patch::mentions_us(&bytes)) {
            Some(mended) if fix => {
                let write = |store: &mut Store| {
                    let fs = &store.env.fs;
                    if fs.read(&path)? == bytes { Ok(fs.write(&path, &mended)?) } else { Ok(()) }
                };
                found.push(mend(fix, what, &mut || store.exclusively(write))?);
                continue;
            }
            Some(_) => found.push(Finding::error(AREA, what, messages::run_fix())),
            None => found.push(Finding::error(AREA, what, messages::fix_patch_line())),
        }
        all_valid = false;
    }
    let plan = match managed::plan(store, servers) {
        // Both are reported already.
        Err(why) if (why.code == "BROKEN_PATCH" && !all_valid) || store.settings.usable().is_err() => return Ok(()),
        plan => plan?,
    };
    found.extend(plan.warnings.iter().map(|why| Finding::warning(AREA, why.clone(), messages::fix_row())));
    for (path, _) in &plan.edits {
        found.push(mend(fix, messages::section_differs(path), &mut || managed::sync(store, servers).map(drop))?);
    }
    if let Some(target) = plan.target.filter(|_| fix || plan.edits.is_empty()) {
        found.push(Finding::ok(AREA, messages::row_count(target, plan.servers.len())));
    }
    Ok(())
}
