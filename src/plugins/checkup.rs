//! `doctor`'s checks: the ledger against the stores, every patch file, and the ledger against our section.

use super::Plugins;
use super::install::STAGING;
use super::ledger::{self, Ledger};
use super::managed::{self, PatchFile};
use super::problem::Effect;
use super::view::{self, PackageState};
use crate::base::error::Result;
use crate::base::finding::Finding;
use crate::base::patch;
use crate::base::store::Loaded;

const AREA: &str = "plugins";
const FIX: &str = "Run `dsh-sextant doctor --fix`.";

pub fn findings(plugins: &mut Plugins, fix: bool) -> Vec<Finding> {
    let mut found = Vec::new();
    for check in [check_ledger, check_packages, check_patches] {
        if let Err(why) = check(plugins, fix, &mut found) {
            let finding = Finding::error(AREA, why.message, "Correct that, then run `dsh-sextant doctor` again.");
            found.extend(Some(finding).filter(|finding| !found.contains(finding)));
        }
    }
    found
}

/// Reports something of ours that is wrong, or mends it and reports that.
fn mend(fix: bool, what: String, work: &mut dyn FnMut() -> Result<()>) -> Result<Finding> {
    if fix {
        work().map(|()| Finding::ok(AREA, format!("Mended: {what}")))
    } else {
        Ok(Finding::warning(AREA, what, FIX))
    }
}

fn check_ledger(plugins: &mut Plugins, fix: bool, found: &mut Vec<Finding>) -> Result<()> {
    let (disk, settings) = (plugins.disk(), plugins.settings.get());
    if let Loaded::Damaged(why) = plugins.env.store.load::<Ledger>(ledger::FILE)? {
        let message =
            format!("{} cannot be read, so no package is approved: {why}.", plugins.env.store.path(ledger::FILE));
        found.push(Finding::error(AREA, message, "Correct it, or run `dsh-sextant plugins approve --all`."));
    }
    for id in plugins.ledger()?.packages.into_keys() {
        let folder = plugins.folder_of(&id);
        if disk.kind(&folder).is_none() {
            let mut forget = || {
                plugins.edit_ledger(&mut |ledger| {
                    ledger.packages.retain(|other, _| *other != id || disk.kind(&folder).is_some())
                })
            };
            found.push(mend(fix, format!("The ledger lists {folder}, which is gone."), &mut forget)?);
        }
    }
    for store in plugins.stores(&settings) {
        for entry in disk.list(&store.path).unwrap_or_default().iter().filter(|entry| entry.name.starts_with(STAGING)) {
            let path = format!("{}/{}", store.path, entry.name);
            // Moved under the lock first, so that an install that is still running fails whole.
            let mut remove = || {
                plugins.exclusively(|_| Ok(disk.rename(&path, &format!("{path}-old"))?))?;
                Ok(disk.remove(&format!("{path}-old"))?)
            };
            found.push(mend(fix, format!("An install that did not finish left {path}."), &mut remove)?);
        }
    }
    Ok(())
}

fn check_packages(plugins: &mut Plugins, _: bool, found: &mut Vec<Finding>) -> Result<()> {
    let settings = plugins.settings.get();
    let unreadable = plugins.store_problems(&settings).into_iter();
    found.extend(unreadable.map(|why| Finding::warning(AREA, why, "Correct its permissions, or `plugins.stores`.")));
    let packages = view::all(&plugins.disk(), &plugins.packages_afresh()?);
    let approved = packages.iter().filter(|package| package.state == PackageState::Approved).count();
    found.push(Finding::ok(AREA, format!("Packages: {}, of which {approved} approved.", packages.len())));
    for package in packages {
        let name = &package.name;
        if package.state == PackageState::Waiting {
            let why = if package.changed { "has changed since it was approved" } else { "is waiting for approval" };
            let advice = format!("Look it over, then run `dsh-sextant plugins approve {name}`.");
            found.push(Finding::warning(AREA, format!("{name} {why}, so it is not used."), advice));
        }
        let mut losses = package.problems.iter().filter(|problem| problem.effect != Effect::Warning);
        if let Some(first) = losses.next() {
            let more = Some(losses.count()).filter(|&more| more > 0).map(|more| format!(" (and {more} more)"));
            let message = format!("{name}: {first}{}", more.unwrap_or_default());
            found.push(Finding::warning(AREA, message, "`dsh-sextant plugins list` shows all that is left out."));
        }
    }
    Ok(())
}

fn check_patches(plugins: &mut Plugins, fix: bool, found: &mut Vec<Finding>) -> Result<()> {
    let ledger = plugins.ledger()?;
    let mut all_valid = true;
    for PatchFile { path, bytes, .. } in managed::known_files(plugins, &ledger) {
        let Some(bytes) = bytes? else { continue };
        let Err(why) = patch::read(&bytes) else { continue };
        let what = format!("{path}, {why}.");
        let mended = patch::without_ours(&bytes).ok().filter(|_| patch::mentions_us(&bytes));
        match mended {
            Some(mended) if fix => {
                let write = |plugins: &mut Plugins| {
                    if plugins.env.fs.read(&path)? == bytes {
                        Ok(plugins.env.fs.write(&path, &mended)?)
                    } else {
                        Ok(())
                    }
                };
                found.push(mend(fix, what, &mut || plugins.exclusively(write))?);
                continue;
            }
            Some(_) => found.push(Finding::error(AREA, what, FIX)),
            None => {
                found.push(Finding::error(AREA, what, "Correct that line: DSH does not boot with a bad patch file."))
            }
        }
        all_valid = false;
    }
    let plan = match managed::plan(plugins) {
        Err(why) if why.code == "BROKEN_PATCH" && !all_valid => return Ok(()),
        plan => plan?,
    };
    found.extend(plan.warnings.iter().map(|why| Finding::warning(AREA, why, "Correct the row or the setting.")));
    for (path, _) in &plan.edits {
        let what = format!("Our section of {path} does not match the ledger.");
        found.push(mend(fix, what, &mut || managed::sync(plugins).map(drop))?);
    }
    if let Some(target) = plan.target.filter(|_| fix || plan.edits.is_empty()) {
        found.push(Finding::ok(AREA, format!("Servers kept as rows in {target}: {}.", plan.servers.len())));
    }
    Ok(())
}
